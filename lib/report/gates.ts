import { groupBy } from '@/lib/base/collections';
import type { GateChange, GateState } from '@/lib/gates/gates';
import { apiText } from '@/lib/i18n/api';
import { gatesText } from '@/lib/i18n/gates';
import type { Lang } from '@/lib/i18n/lang';
import { code, heading, rich, table, type Rich } from '@/lib/rich/rich';

export function gateStateWords(state: GateState | null, lang: Lang): string {
  const t = gatesText[lang];
  return state
    ? [t.stages[state.stage], state.default ? t.on : t.off, state.locked && t.locked]
        .filter(Boolean)
        .join(apiText[lang].separator)
    : '–';
}

export function gatesSection(changes: readonly GateChange[], lang: Lang): Rich {
  const [t, words] = [gatesText[lang], apiText[lang]];
  return rich(
    heading(2, `${t.title} (${changes.length})`),
    [...groupBy(changes, ({ change }) => change)].map(([change, gates]) => [
      heading(3, `${t.changes[change]} (${gates.length})`),
      table(
        [t.gate, words.state, words.release],
        gates.map(({ name, from, to, release }) => [
          code(name),
          `${gateStateWords(from, lang)} → ${gateStateWords(to, lang)}`,
          release,
        ]),
      ),
    ]),
  );
}
