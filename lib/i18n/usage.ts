import { wording } from './lang';

export const usageText = wording(
  {
    uses: (n: number) => `affects you: ${n}`,
    marked: 'Changes that affect your checked manifests are marked.',
    forget: 'Clear',
  },
  {
    uses: (n) => `該当 ${n} 件`,
    marked: 'チェックしたマニフェストに関係する変更に印を付けています。',
    forget: 'クリア',
  },
);
