import { stripDecoration } from '@/lib/base/noisy-text';

/** Prompts, and what Helm, kustomize and kubectl print beside manifests. */
const NOISE_LINE =
  /^(?:\$ |PS [A-Z]:|[\w.-]+@[\w.-]+[: ].*[$#%] |(?:WARNING|Warning|Pulled|Digest|NAME|LAST DEPLOYED|NAMESPACE|STATUS|REVISION|DESCRIPTION|TEST SUITE|HOOKS|MANIFEST):|Release "|(?:Templating|Building dependency) release=|\w+\.go:\d+:|[IWE]\d{4} \d\d:|\d{4}\/\d\d\/\d\d \d\d:).*/gm;

/** Helm prints a chart's notes straight after its last manifest. */
const HELM_NOTES = /^(?:NOTES|USER-SUPPLIED VALUES):\n(?:(?!---\n).*\n?)*/gm;

/** Blanks what is not the manifests' own. Line numbers stay as they were. */
export function stripNoise(text: string): string {
  const plain = stripDecoration(text).replace(NOISE_LINE, '');
  return /^(NOTES|USER-SUPPLIED VALUES):$/m.test(plain)
    ? plain.replace(HELM_NOTES, (notes) => notes.replace(/.+/g, ''))
    : plain;
}
