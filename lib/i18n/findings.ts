import type { Problem, Rule } from '@/lib/check/finding';
import type { KindRef } from '@/lib/source/api';
import { wording } from './lang';

/** `q` puts a user's text in code marks, where nothing in it can end them. */
export interface Helpers {
  target: string;
  q: (text: string) => string;
}

type ProblemOf<R extends Rule> = Problem extends infer P
  ? P extends { rule: infer Rules }
    ? R extends Rules
      ? P
      : never
    : never
  : never;

/** What is wrong, then what to do. A rule without its wording does not compile. */
export type FindingWords = { [R in Rule]: (problem: ProblemOf<R>, helpers: Helpers) => [message: string, fix: string] };

const ref = ({ apiVersion, kind }: KindRef): string => `${apiVersion} ${kind}`;
const groupName = ({ apiVersion }: KindRef): string =>
  apiVersion.includes('/') ? (apiVersion.split('/')[0] ?? '') : '""';
const next = (api: KindRef, replacement: KindRef): string =>
  replacement.kind === api.kind ? replacement.apiVersion : ref(replacement);

const en: FindingWords = {
  'api-unserved': ({ api, why, release, replacement }, { target, q }) => [
    `${q(ref(api))} ` +
      {
        removed: `was removed in ${release}.`,
        'not-yet': `is not served until ${release}.`,
        'opt-in': `is off by default in ${target}.`,
        'no-such-api': 'is not an API of any release from the catalog.',
        crd: 'is not served by its CRD.',
        cluster: `is not served by ${target}.`,
      }[why],
    replacement
      ? `Use ${q(next(api, replacement))}.`
      : {
          removed: 'No API replaces it.',
          'not-yet': 'Upgrade first.',
          'opt-in': 'Turn it on with `--runtime-config`.',
          'no-such-api': 'Check the spelling.',
          crd: 'Serve a version in the CRD.',
          cluster: 'Install its CRD or add-on, or turn it on.',
        }[why],
  ],
  'api-deprecated': ({ api, release, removal, warning, replacement }, { q }) => [
    `${q(ref(api))} is deprecated${release ? ` since ${release}` : ''}${removal ? `, and goes in ${removal}` : ''}${warning ? `: ${q(warning)}` : ''}.`,
    replacement ? `Use ${q(next(api, replacement))}.` : 'No API replaces it yet.',
  ],
  'api-not-listed': ({ api, resource }, { target, q }) => [
    `Whether ${q(ref(api))} is in use is unknown. ${target} does not serve it, and listing it here would count as a request for a deprecated API.`,
    `Look with ${q(`kubectl get ${resource} -A`)}.`,
  ],
  'field-unknown': ({ why, release, similar }, { target, q }) => [
    {
      removed: `This field was removed${release ? ` in ${release}` : ''}.`,
      'not-yet': `This field does not exist until ${release}.`,
      never: `${target} does not know this field.`,
    }[why],
    similar
      ? `Did you mean ${q(similar)}?`
      : why === 'never'
        ? 'Check its spelling and indentation, or take it out.'
        : 'Take it out.',
  ],
  'field-deprecated': ({ release }) => [
    `This field is deprecated${release ? ` since ${release}` : ''}.`,
    'Move off it; `kubectl explain` names its successor.',
  ],
  'field-type': ({ expected, actual }, { q }) => [
    `This must be ${q(expected)}, but reads as ${expected === 'bytes' || (actual === 'string' && /quantity|time/.test(expected)) || (actual === 'number' && /^int/.test(expected)) ? 'an invalid ' : ''}${q(actual)}.`,
    expected === 'bytes'
      ? 'Encode it as base64.'
      : expected === 'string' && /boolean|number/.test(actual)
        ? 'Put it in quotes: YAML reads `yes`, `no`, `on` and `1e3` as booleans and numbers.'
        : 'Mend the value.',
  ],
  'scale-target': ({ api, release, replacement }, { q }) => [
    `The scale target is ${q(ref(api))}, removed in ${release}.`,
    replacement ? `Use ${q(replacement.apiVersion)}.` : 'No API replaces it.',
  ],
  'rbac-rule': ({ api, resource, release, replacement }, { q }) => [
    `This rule grants ${q(resource)} only in group ${q(groupName(api))}, which lost them in ${release}.`,
    replacement ? `Add the group ${q(groupName(replacement))}.` : 'No API replaces them: take the rule out.',
  ],
  'webhook-rule': ({ api, resource, release, replacement }, { q }) => [
    `This rule matches ${q(resource)} only at ${q(api.apiVersion)}, removed in ${release}, so it stops being called.`,
    replacement ? `Add ${q(replacement.apiVersion)}.` : 'No API replaces them: take the rule out.',
  ],
  'ip-address': ({ why, value, fixed, release }, { q }) => [
    `${q(value)} ${{ 'leading-zeros': `has leading zeros, which servers refuse from ${release}`, 'host-bits': `has bits set past its prefix, which servers refuse from ${release}`, mapped: `is IPv4 written as IPv6, which servers refuse from ${release}`, 'non-canonical': `is not in canonical form, which servers warn of from ${release}` }[why]}.`,
    `Write ${q(fixed)}.`,
  ],
  'annotation-deprecated': ({ key, release, instead }, { q }) => [
    `The annotation ${q(key)} is deprecated since ${release}.`,
    `Use ${q(instead)}.`,
  ],
  'node-label-deprecated': ({ key, release, instead }, { q }) => [
    `The node label ${q(key)} is deprecated since ${release}.`,
    `Use ${q(instead)}.`,
  ],
  'image-registry': ({ image, fixed }, { q }) => [`${q(image)} is on a frozen registry.`, `Use ${q(fixed)}.`],
  'gate-removed': ({ gate, release, certain }, { q }) => [
    `The feature gate ${q(gate)} was removed in ${release}. ${certain ? 'A component that sets it will not start.' : "If this program takes Kubernetes' gates, it will not start."}`,
    'Take it out.',
  ],
  'gate-locked': ({ gate, release, value, certain }, { q }) => [
    `The feature gate ${q(gate)} is locked to ${q(String(!value))} since ${release}. ${certain ? 'A component that overrides it will not start.' : "If this program takes Kubernetes' gates, it will not start."}`,
    'Take it out.',
  ],
  'helm-revisions': ({ revisions }) => [
    `Revisions ${revisions.join(' and ')} all claim to be deployed. Only the last was checked.`,
    'Look at `helm history`.',
  ],
};

const ja: FindingWords = {
  'api-unserved': ({ api, why, release, replacement }, { target, q }) => [
    `${q(ref(api))} は` +
      {
        removed: ` ${release} で削除されました。`,
        'not-yet': ` ${release} より前では提供されません。`,
        'opt-in': ` ${target} ではデフォルトで無効です。`,
        'no-such-api': 'カタログのどのリリースにもない API です。',
        crd: ' CRD で提供されていません。',
        cluster: ` ${target} で提供されていません。`,
      }[why],
    replacement
      ? `${q(next(api, replacement))} を使ってください。`
      : {
          removed: '代替の API はありません。',
          'not-yet': '先にアップグレードしてください。',
          'opt-in': '`--runtime-config` で有効にしてください。',
          'no-such-api': 'つづりを確認してください。',
          crd: 'CRD でバージョンを提供してください。',
          cluster: 'CRD やアドオンをインストールするか、有効にしてください。',
        }[why],
  ],
  'api-deprecated': ({ api, release, removal, warning, replacement }, { q }) => [
    `${q(ref(api))} は${release ? ` ${release} から` : ''}非推奨です${removal ? `（${removal} で削除）` : ''}${warning ? `: ${q(warning)}` : '。'}`,
    replacement ? `${q(next(api, replacement))} を使ってください。` : '代替の API はまだありません。',
  ],
  'api-not-listed': ({ api, resource }, { target, q }) => [
    `${q(ref(api))} が使われているかは不明です。${target} では提供されませんが、一覧を取得すると非推奨 API へのリクエストとして記録されるため、取得していません。`,
    `${q(`kubectl get ${resource} -A`)} で確認してください。`,
  ],
  'field-unknown': ({ why, release, similar }, { target, q }) => [
    {
      removed: `このフィールドは${release ? ` ${release} で` : ''}削除されました。`,
      'not-yet': `このフィールドは ${release} より前にはありません。`,
      never: `${target} にこのフィールドはありません。`,
    }[why],
    similar
      ? `${q(similar)} の誤りではありませんか。`
      : why === 'never'
        ? 'つづりとインデントを確認するか、取り除いてください。'
        : '取り除いてください。',
  ],
  'field-deprecated': ({ release }) => [
    `このフィールドは${release ? ` ${release} から` : ''}非推奨です。`,
    '`kubectl explain` で後継を確認して移行してください。',
  ],
  'field-type': ({ expected, actual }, { q }) => [
    `${q(expected)} が必要ですが、これは ${q(actual)} で、その型として読み取れません。`,
    expected === 'bytes'
      ? 'base64 でエンコードしてください。'
      : expected === 'string' && /boolean|number/.test(actual)
        ? '引用符で囲んでください。YAML は `yes`、`no`、`on`、`1e3` を真偽値や数値として読みます。'
        : '値を修正してください。',
  ],
  'scale-target': ({ api, release, replacement }, { q }) => [
    `スケール対象の ${q(ref(api))} は ${release} で削除されました。`,
    replacement ? `${q(replacement.apiVersion)} を使ってください。` : '代替の API はありません。',
  ],
  'rbac-rule': ({ api, resource, release, replacement }, { q }) => [
    `このルールは ${q(resource)} をグループ ${q(groupName(api))} でしか許可していませんが、そこからは ${release} で削除されました。`,
    replacement
      ? `グループ ${q(groupName(replacement))} を追加してください。`
      : '代替の API はないため、ルールを取り除いてください。',
  ],
  'webhook-rule': ({ api, resource, release, replacement }, { q }) => [
    `このルールは ${q(resource)} を ${release} で削除された ${q(api.apiVersion)} でしか対象にしていないため、呼び出されなくなります。`,
    replacement
      ? `${q(replacement.apiVersion)} を追加してください。`
      : '代替の API はないため、ルールを取り除いてください。',
  ],
  'ip-address': ({ why, value, fixed, release }, { q }) => [
    `${q(value)} は${{ 'leading-zeros': `先頭にゼロがあり、${release} から拒否されます`, 'host-bits': `プレフィックスより後のビットが立っており、${release} から拒否されます`, mapped: `IPv4 を IPv6 の形式で書いており、${release} から拒否されます`, 'non-canonical': `正規形ではなく、${release} から警告されます` }[why]}。`,
    `${q(fixed)} と書いてください。`,
  ],
  'annotation-deprecated': ({ key, release, instead }, { q }) => [
    `アノテーション ${q(key)} は ${release} から非推奨です。`,
    `${q(instead)} を使ってください。`,
  ],
  'node-label-deprecated': ({ key, release, instead }, { q }) => [
    `ノードラベル ${q(key)} は ${release} から非推奨です。`,
    `${q(instead)} を使ってください。`,
  ],
  'image-registry': ({ image, fixed }, { q }) => [
    `${q(image)} は更新が止まったレジストリにあります。`,
    `${q(fixed)} を使ってください。`,
  ],
  'gate-removed': ({ gate, release, certain }, { q }) => [
    `フィーチャーゲート ${q(gate)} は ${release} で削除されました。${certain ? '指定しているコンポーネントは起動しません。' : 'このプログラムが Kubernetes のゲートを使う場合は起動しません。'}`,
    '指定を外してください。',
  ],
  'gate-locked': ({ gate, release, value, certain }, { q }) => [
    `フィーチャーゲート ${q(gate)} は ${release} から ${q(String(!value))} に固定されています。${certain ? '上書きしているコンポーネントは起動しません。' : 'このプログラムが Kubernetes のゲートを使う場合は起動しません。'}`,
    '指定を外してください。',
  ],
  'helm-revisions': ({ revisions }) => [
    `リビジョン ${revisions.join('、')} がいずれも deployed になっています。最後のものだけをチェックしました。`,
    '`helm history` を確認してください。',
  ],
};

export const findingsText = wording(en, ja);
