import { count, wording } from './lang';

export interface VerdictCounts {
  from: string;
  to: string;
  removed: number;
  deprecated: number;
  added: number;
  /** Every API that is off by default in the target counts, if the cluster serves it. */
  needsOptIn: number;
  unknown: number;
  /** Null where the notes are not part of the verdict. */
  breaking: number | null;
  /** Whether some notes of the range have no impact label, so that `breaking` is only a floor. */
  unlabelled: boolean;
}

const amount = (n: number): string => (n ? String(n) : 'none');

export const upgradeText = wording(
  {
    title: (from: string, to: string) => `Kubernetes ${from} → ${to}`,
    verdict: (v: VerdictCounts) =>
      `Going from ${v.from} to ${v.to} removes ${v.removed ? count(v.removed, 'API') : v.unknown ? 'no known API' : 'no API'}, deprecates ${amount(v.deprecated)} and adds ${amount(v.added)}` +
      (v.needsOptIn ? `; ${count(v.needsOptIn, 'API')} must be turned on again` : '') +
      (v.unknown ? `; ${count(v.unknown, 'API is', 'APIs are')} unknown` : '') +
      (v.breaking
        ? `; ${v.unlabelled ? 'at least ' : ''}${count(v.breaking, 'note describes a breaking change', 'notes describe breaking changes')}`
        : '') +
      (!v.breaking && v.unlabelled ? '; whether its notes hold breaking changes is unknown' : '') +
      '.',
    downgrade: 'This goes down, which Kubernetes does not support for a cluster. Notes describe the way up.',
    same: 'Both sides are the same. Choose a different target to see what changes.',
    folds: {
      fields: 'Field changes',
      gates: 'Feature gates',
      gains: 'What you gain',
      plans: 'Announced beyond the target (plans)',
    },
    apiChanges: 'API changes',
    none: 'None.',
    remainingBetas: (to: string) => `Beta APIs still served in ${to}`,
    remainingDeprecated: (to: string) => `Other deprecated APIs in ${to}`,
    optInChanges: 'Changes among APIs that are off by default',
    evidence: 'Evidence',
    noDeprecationEvidence: (name: string) =>
      `Deprecations in ${name} are unknown: its release is not known, or not in the catalog.`,
    hasGaps: (name: string, groups: string) => `${name} is partial: nothing is known of ${groups}.`,
  },
  {
    title: (from, to) => `Kubernetes ${from} → ${to}`,
    verdict: (v) =>
      `${v.from} から ${v.to} への移行で、API は削除 ${v.removed} 件、非推奨 ${v.deprecated} 件、追加 ${v.added} 件` +
      (v.needsOptIn ? `、再度の有効化が必要なもの ${v.needsOptIn} 件` : '') +
      (v.unknown ? `、不明 ${v.unknown} 件` : '') +
      (v.breaking
        ? `で、破壊的変更のノートが${v.unlabelled ? '少なくとも' : ''} ${v.breaking} 件あります。`
        : v.unlabelled
          ? 'で、ノートに破壊的変更があるかは不明です。'
          : 'です。'),
    downgrade:
      'ダウングレード方向の比較です。Kubernetes はクラスターのダウングレードをサポートしていません。ノートはアップグレード方向の内容です。',
    same: '比較元と比較先が同じです。別の比較先を選んでください。',
    folds: {
      fields: 'フィールドの変更',
      gates: 'フィーチャーゲート',
      gains: '使えるようになる機能',
      plans: '移行先より後の予定（計画）',
    },
    apiChanges: 'API の差分',
    none: 'ありません。',
    remainingBetas: (to) => `${to} に残るベータ API`,
    remainingDeprecated: (to) => `${to} にあるその他の非推奨 API`,
    optInChanges: 'デフォルトで無効な API の変更',
    evidence: '根拠',
    noDeprecationEvidence: (name) => `${name} のリリースが不明かカタログにないため、非推奨の状況は不明です。`,
    hasGaps: (name, groups) => `${name} は不完全です。${groups} の状況は分かりません。`,
  },
);
