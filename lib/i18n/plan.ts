import { count, wording } from './lang';

export const planText = wording(
  {
    title: (from: string, to: string) => `Upgrade plan: ${from} → ${to}`,
    summary: (hops: number, edits: number) =>
      `${count(hops, 'hop')}, as a control plane may skip no minor release, with ${count(edits, 'API edit')}.`,
    nothing: 'Both sides are on the same release, so there is no hop to plan.',
    downgrade: (from: string, to: string) =>
      `${from} to ${to} is a downgrade, which Kubernetes does not support. Swap the two to plan the way up.`,
    noRelease: (name: string) =>
      `${name} has no known release, so it cannot be planned. Save it again with its release.`,
    nodesAssumed: (release: string) => `No node versions were read, so nodes are taken to start at ${release}.`,
    crdsUnread: 'CRDs were not read, so their stored versions are unknown.',
    before: 'Before',
    upgrade: (to: string) => `Upgrade the control plane to ${to}`,
    upgrading: 'Upgrade',
    after: 'After',
    tally: (edits: number, nodes: number, notes: number) =>
      [count(edits, 'API edit'), nodes && 'node upgrade', count(notes, 'note')].filter(Boolean).join(' · '),
    move: (kind: string, from: string, to: string) => `Move ${kind} from \`${from}\` to \`${to}\``,
    window: (first: string, last: string) =>
      first === last ? `, while on ${first}` : `, while on ${first} to ${last}`,
    noWindow: (to: string) => `. No release serves both: export the objects now, and apply them again on ${to}`,
    stopUsing: (kind: string, apiVersion: string) => `Stop using ${kind} (\`${apiVersion}\`): no API replaces it`,
    upgradeNodes: (n: number | null, from: string, to: string, lag: number) =>
      `Upgrade ${n === null ? 'the nodes' : count(n, 'node')} on ${from} to ${to}: a ${from} kubelet may be at most ${lag} releases behind`,
    finishNodes: (to: string) => `Upgrade the nodes to ${to}`,
    migrate: (name: string, old: string, storage: string) =>
      `Rewrite the objects of \`${name}\` as \`${storage}\`, then drop \`${old}\` from its \`status.storedVersions\``,
    dropGates: 'Stop setting these feature gates, as a component that still does will not start: ',
    lockedGates: 'Stop overriding these feature gates, which become locked: ',
    flippedGates: 'Feature gates with a new default: ',
    unknownGates: (to: string) => `Check the feature gates yourself: there is no gate data for ${to}`,
    unknownApis: (n: number, to: string) => `Check ${count(n, 'API')} yourself: the data for ${to} does not cover them`,
    deprecatedApis: 'Newly deprecated: ',
    addedApis: 'Newly served: ',
    readNotes: 'Urgent and breaking notes',
    foldedNotes: (n: number) =>
      `${count(n, 'more note')} for kubeadm users and developers ${n === 1 ? 'is' : 'are'} left out for a managed provider.`,
    download: 'Download as one HTML file',
  },
  {
    title: (from, to) => `アップグレード計画: ${from} → ${to}`,
    summary: (hops, edits) =>
      `コントロールプレーンはマイナーリリースを飛ばせないため ${hops} 段階になり、API の書き換えは ${edits} 件です。`,
    nothing: '比較元と比較先が同じリリースのため、計画する段階はありません。',
    downgrade: (from, to) =>
      `${from} から ${to} はダウングレードで、Kubernetes ではサポートされていません。比較元と比較先を入れ替えてください。`,
    noRelease: (name) => `${name} のリリースが不明なため、計画を作れません。リリースを指定して保存し直してください。`,
    nodesAssumed: (release) =>
      `ノードのバージョンを取得していないため、ノードは ${release} から始まるものとしています。`,
    crdsUnread: 'CRD を取得していないため、保存済みのバージョンは不明です。',
    before: '事前の作業',
    upgrade: (to) => `コントロールプレーンを ${to} にアップグレードする`,
    upgrading: 'アップグレード',
    tally: (edits, nodes, notes) =>
      [`API の書き換え ${edits} 件`, nodes && 'ノードの更新', `ノート ${notes} 件`].filter(Boolean).join(' · '),
    after: 'アップグレード後',
    move: (kind, from, to) => `${kind} を \`${from}\` から \`${to}\` に書き換える`,
    window: (first, last) => (first === last ? `（${first} の間に実施）` : `（${first}〜${last} の間に実施）`),
    noWindow: (to) => `（両方を提供するリリースがないため、先にオブジェクトを書き出し、${to} で適用し直す）`,
    stopUsing: (kind, apiVersion) => `${kind}（\`${apiVersion}\`）の使用をやめる（代替 API なし）`,
    upgradeNodes: (n, from, to, lag) =>
      `${from} のノード${n === null ? '' : ` ${n} 台`}を ${to} にアップグレードする（${from} の kubelet が遅れてよいのは ${lag} リリースまで）`,
    finishNodes: (to) => `ノードを ${to} にアップグレードする`,
    migrate: (name, old, storage) =>
      `\`${name}\` のオブジェクトを \`${storage}\` で保存し直し、\`status.storedVersions\` から \`${old}\` を外す`,
    dropGates: '次のフィーチャーゲートの指定を外す（残っているとコンポーネントが起動しません）: ',
    lockedGates: '固定される次のフィーチャーゲートの上書きをやめる: ',
    flippedGates: 'デフォルトが変わるフィーチャーゲート: ',
    unknownGates: (to) => `フィーチャーゲートを自分で確認する（${to} のデータがありません）`,
    unknownApis: (n, to) => `${n} 件の API を自分で確認する（${to} のデータに含まれていません）`,
    deprecatedApis: '新たに非推奨: ',
    addedApis: '新たに提供: ',
    readNotes: '緊急・破壊的変更のノート',
    foldedNotes: (n) => `マネージドプロバイダーのため、kubeadm 利用者と開発者向けのノート ${n} 件は省いています。`,
    download: '1 つの HTML ファイルで保存',
  },
);
