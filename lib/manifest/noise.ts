import { stripDecoration } from '@/lib/base/noisy-text';

/** Prompts, and what Helm, kustomize and kubectl print beside manifests. */
const NOISE_LINE =
  /^(?:\$ |PS [A-Z]:|[\w.-]+@[\w.-]+[: ].*[$#%] |(?:WARNING|Warning|Pulled|Digest|NAME|LAST DEPLOYED|NAMESPACE|STATUS|REVISION|DESCRIPTION|TEST SUITE|HOOKS|MANIFEST):|Release "|\w+\.go:\d+:|[IWE]\d{4} \d\d:|\d{4}\/\d\d\/\d\d \d\d:).*/gm;

/** Helm prints a chart's notes straight after its last manifest. */
const HELM_NOTES = /^NOTES:\n(?:(?!---\n).*\n?)*/gm;

/** Blanks what is not the manifests' own. Line numbers stay as they were. */
export function stripNoise(text: string): string {
  const plain = stripDecoration(text).replace(NOISE_LINE, '');
  return plain.includes('\nNOTES:\n') ? plain.replace(HELM_NOTES, (notes) => notes.replace(/.+/g, '')) : plain;
}
