import * as z from 'zod/mini';
import { richSchema } from '@/lib/rich/rich';
import type { Api } from '@/lib/source/api';

export const commentSchema = z.object({
  /** Its path in the workspace. */
  file: z.string(),
  prs: z.array(z.int()),
  /** A kind or resource, and perhaps the one apiVersion that is meant. */
  apis: z.array(z.object({ name: z.string(), apiVersion: z.optional(z.string()) })),
  /** The hops that it belongs to, each by the release that it arrives at. */
  releases: z.array(z.string()),
  provider: z.optional(z.string()),
  affects: z.optional(z.string()),
  fixedIn: z.optional(z.string()),
  url: z.optional(z.string()),
  author: z.optional(z.string()),
  lang: z.optional(z.string()),
  body: richSchema,
});

/** A team's remark on a PR, an API or a release. */
export type Comment = z.infer<typeof commentSchema>;

export function isKnownIssue({ provider, affects, fixedIn }: Comment): boolean {
  return Boolean(provider ?? affects ?? fixedIn);
}

function isAboutApi(comment: Comment, api: Api): boolean {
  return comment.apis.some(
    ({ name, apiVersion = api.apiVersion }) =>
      apiVersion === api.apiVersion && [api.kind.toLowerCase(), api.resource].includes(name.toLowerCase()),
  );
}

export interface CommentScope {
  releases?: readonly string[];
  apis?: readonly Api[];
  prs?: readonly number[];
  /** A managed provider's name, which leaves out the known issues of others. */
  provider?: string | null;
}

/** Known issues first. */
export function commentsOn(
  comments: readonly Comment[],
  { releases = [], apis = [], prs = [], provider }: CommentScope,
): Comment[] {
  const isElsewhere = (comment: Comment): boolean =>
    /^(eks|gke|aks)$/i.test(provider ?? '') &&
    /^(eks|gke|aks)$/i.test(comment.provider ?? '') &&
    comment.provider?.toLowerCase() !== provider;
  return comments
    .filter(
      (each) =>
        each.releases.some((release) => releases.includes(release)) ||
        each.prs.some((pr) => prs.includes(pr)) ||
        apis.some((api) => isAboutApi(each, api)),
    )
    .filter((each) => !isElsewhere(each))
    .sort((a, b) => Number(isKnownIssue(b)) - Number(isKnownIssue(a)));
}
