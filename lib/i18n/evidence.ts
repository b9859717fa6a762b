import type { Evidence } from '@/lib/check/finding';
import type { Helpers } from './findings';
import { wording } from './lang';

type EvidenceWords = { [T in Evidence['type']]: (evidence: Evidence & { type: T }, q: Helpers['q']) => string };

export const evidenceText = wording<EvidenceWords>(
  {
    manifest: () => 'the manifest',
    template: () => 'an unrendered template that spells out this apiVersion',
    'live-object': () => 'the live cluster',
    'last-applied': () =>
      'the last-applied annotation. The object survives the upgrade; fix the source that it was applied from',
    metrics: () =>
      "`apiserver_requested_deprecated_apis`: requested since this API server started. The metric names no caller, and the control plane's own controllers can set it",
    'managed-fields': ({ manager, time }, q) =>
      `managedFields: ${q(manager)} wrote it in this version${time ? ` on ${q(time)}` : ''}. The object survives the upgrade; update that client`,
    'helm-release': ({ name, revision }, q) =>
      `the stored Helm release ${q(name)}, revision ${revision}. \`helm upgrade\` fails once an API in it is gone`,
  },
  {
    manifest: () => 'マニフェスト',
    template: () => 'この apiVersion が直接書かれた、展開前のテンプレート',
    'live-object': () => '稼働中のクラスター',
    'last-applied': () =>
      'last-applied アノテーション。オブジェクトはアップグレード後も残ります。適用元のファイルを修正してください',
    metrics: () =>
      '`apiserver_requested_deprecated_apis`。この API サーバーの起動後にリクエストされています。呼び出し元は分からず、コントロールプレーン自身のコントローラーの場合もあります',
    'managed-fields': ({ manager, time }, q) =>
      `managedFields。${q(manager)} が${time ? ` ${q(time)} に` : ''}このバージョンで書き込みました。オブジェクトはアップグレード後も残ります。そのクライアントを更新してください`,
    'helm-release': ({ name, revision }, q) =>
      `保存済みの Helm リリース ${q(name)}（リビジョン ${revision}）。含まれる API がなくなると \`helm upgrade\` が失敗します`,
  },
);
