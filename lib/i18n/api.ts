import type { ChangeType } from '@/lib/compare/diff';
import type { Mark } from '@/lib/compare/matrix';
import type { Stability } from '@/lib/source/api';
import type { GapReason, Origin } from '@/lib/source/source';
import { wording } from './lang';

const changes: Record<ChangeType, string> = {
  removed: 'Removed',
  needsOptIn: 'Off by default in the target',
  mayLose: 'Gone in the target; unknown whether served now',
  unknown: 'Unknown',
  deprecated: 'Newly deprecated',
  added: 'Added',
  addons: 'Add-ons, which Kubernetes does not ship',
};
const marks: Record<Mark, string> = {
  stable: 'stable',
  beta: 'beta',
  alpha: 'alpha',
  deprecated: 'deprecated',
  removed: 'removed',
  absent: 'absent',
  unknown: 'unknown',
};
const stabilities: Record<Stability, string> = { stable: 'Stable', beta: 'Beta', alpha: 'Alpha' };
const origins: Record<Origin, string> = {
  measured: 'measured',
  derived: 'derived',
  'pre-release': 'pre-release',
  pulled: 'pulled',
  live: 'cluster',
  file: 'file',
};
const originDetails: Record<Origin, (version: string) => string> = {
  measured: (version) => `measured on a real kube-apiserver ${version}`,
  derived: () => "derived from upstream's files",
  'pre-release': () => "derived from upstream's pre-release sources",
  pulled: () => 'derived from a pulled swagger file',
  live: (version) => `read from a cluster running ${version}`,
  file: () => 'read from a file',
};
const gaps: Record<GapReason, string> = {
  failed: 'discovery of the group is unavailable',
  stale: 'discovery of the group is stale',
  'not-listed': 'the input does not cover it',
  'version-only': 'the input names group versions without their resources',
  'no-version': 'the input names no version for it',
  'preferred-only': 'the input lists only preferred versions',
  swagger: 'swagger cannot tell whether it is turned on',
};

export const apiText = wording(
  {
    changes,
    marks,
    stabilities,
    origins,
    originDetails,
    gaps,
    optIn: 'off by default',
    kind: 'Kind',
    resource: 'Resource',
    release: 'Release',
    remedy: 'What to do',
    state: 'State',
    use: (ref: string) => `Use \`${ref}\``,
    noReplacement: 'No replacement is served',
    turnOn: 'Turn it on with `--runtime-config`',
    reinstall: "Check the add-on's own support",
    removedIn: (release: string) => `removed in ${release}`,
    deprecatedIn: (release: string) => `deprecated in ${release}`,
    removalPlanned: (release: string) => `removal announced for ${release}`,
    separator: ', ',
    matrixTitle: 'API matrix',
  },
  {
    changes: {
      removed: '削除',
      needsOptIn: '移行先ではデフォルトで無効',
      mayLose: '移行先にはなく、現在の提供状況は不明',
      unknown: '不明',
      deprecated: '新たに非推奨',
      added: '追加',
      addons: 'Kubernetes に含まれないアドオン',
    },
    marks: {
      stable: '安定版',
      beta: 'ベータ',
      alpha: 'アルファ',
      deprecated: '非推奨',
      removed: '削除',
      absent: 'なし',
      unknown: '不明',
    },
    stabilities: { stable: '安定版', beta: 'ベータ', alpha: 'アルファ' },
    origins: {
      measured: '実測',
      derived: '導出',
      'pre-release': 'プレリリース',
      pulled: '取得済み',
      live: 'クラスター',
      file: 'ファイル',
    },
    originDetails: {
      measured: (version) => `実際の kube-apiserver ${version} で測定`,
      derived: () => 'アップストリームのファイルから導出',
      'pre-release': () => 'アップストリームのプレリリース版ソースから導出',
      pulled: () => '取得した swagger ファイルから導出',
      live: (version) => `${version} のクラスターから取得`,
      file: () => 'ファイルから読み込み',
    },
    gaps: {
      failed: 'グループのディスカバリーを取得できません',
      stale: 'グループのディスカバリーが古いままです',
      'not-listed': '入力の対象外です',
      'version-only': '入力にはグループバージョンだけがあり、リソースがありません',
      'no-version': '入力にバージョンがありません',
      'preferred-only': '入力には優先バージョンしかありません',
      swagger: 'swagger からは有効かどうかを判断できません',
    },
    optIn: 'デフォルトで無効',
    kind: '種類',
    resource: 'リソース',
    release: 'リリース',
    remedy: '対応',
    state: '状態',
    use: (ref) => `\`${ref}\` に移行`,
    noReplacement: '代替 API なし',
    turnOn: '`--runtime-config` で有効化',
    reinstall: 'アドオン側の対応状況を確認',
    removedIn: (release) => `${release} で削除`,
    deprecatedIn: (release) => `${release} で非推奨`,
    removalPlanned: (release) => `${release} で削除予定`,
    separator: '、',
    matrixTitle: 'API マトリクス',
  },
);
