import type { PhaseName, Provider } from '@/lib/support/calendar';
import { count, wording } from './lang';

const providers: Record<Provider, string> = { upstream: 'Upstream', eks: 'EKS', gke: 'GKE', aks: 'AKS' };
const phases: Record<PhaseName, string> = {
  standard: 'standard support',
  maintenance: 'maintenance support',
  extended: 'extended support',
};

export const supportText = wording(
  {
    title: 'Support calendar',
    provider: 'Provider',
    support: 'Support',
    providers,
    phases,
    supported: (phase: string, since: string | null, until: string) =>
      `in ${phase}${since ? ` since ${since}` : ''}, until ${until}`,
    upcoming: (date: string) => `due on ${date}`,
    ended: (date: string) => `support ended on ${date}`,
    lapsed: (date: string) => `ordinary support ended on ${date}; extended support unknown`,
    unknown: 'end of support unknown',
    asOf: (date: string) => `Dates from endoflife.date, as of ${date}.`,
    stale: (days: number) => `The support calendar is ${days} days old. \`kubedelta pull --calendar\` refreshes it.`,
    today: 'today',
    band: 'Underlined releases are supported upstream today.',
    tooOld: (n: number | null, nodes: string, controlPlane: string, lag: number) =>
      `Version skew: ${count(n ?? 0, 'node')} on ${nodes} under a ${controlPlane} control plane. A ${nodes} kubelet may be at most ${lag} releases behind.`,
    tooNew: (n: number | null, nodes: string, controlPlane: string) =>
      `Version skew: ${count(n ?? 0, 'node')} on ${nodes} under a ${controlPlane} control plane. A kubelet must not be newer than the API server.`,
  },
  {
    title: 'サポート期間',
    provider: 'プロバイダー',
    support: 'サポート',
    providers: { ...providers, upstream: 'アップストリーム' },
    phases: { standard: '標準サポート', maintenance: 'メンテナンスサポート', extended: '延長サポート' },
    supported: (phase, since, until) => `${phase}中（${since ? `${since} から ` : ''}${until} まで）`,
    upcoming: (date) => `${date} に提供予定`,
    ended: (date) => `${date} にサポート終了`,
    lapsed: (date) => `${date} に通常のサポートが終了（延長サポートは不明）`,
    unknown: 'サポート終了日は不明',
    asOf: (date) => `日付は endoflife.date の ${date} 時点の情報です。`,
    stale: (days) => `サポート期間の情報は ${days} 日前のものです。\`kubedelta pull --calendar\` で更新できます。`,
    today: '今日',
    band: '下線のあるリリースは、現在アップストリームでサポートされています。',
    tooOld: (n, nodes, controlPlane, lag) =>
      `バージョンスキュー: ${controlPlane} のコントロールプレーンに ${nodes} のノードが ${n} 台あります。${nodes} の kubelet が遅れてよいのは ${lag} リリースまでです。`,
    tooNew: (n, nodes, controlPlane) =>
      `バージョンスキュー: ${controlPlane} のコントロールプレーンに ${nodes} のノードが ${n} 台あります。kubelet を API サーバーより新しくすることはできません。`,
  },
);
