import { wording } from './lang';

export const liveCheckText = wording(
  {
    forbidden: (verb: string, what: string) => `The user lacks the right to ${verb} ${what} (403).`,
    failed: (what: string, why: string) => `Could not read ${what}: ${why}`,
  },
  {
    forbidden: (verb, what) => `ユーザーに ${what} を ${verb} する権限がありません（403）。`,
    failed: (what, why) => `${what} を読み取れません: ${why}`,
  },
);
