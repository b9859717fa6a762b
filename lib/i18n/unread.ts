import { wording } from './lang';

export const unreadText = wording(
  {
    badYaml: (detail: string) =>
      `This is not valid YAML or JSON (${detail}). Mend it; a value that starts with { or * needs quotes.`,
    tooDeep: (limit: number) => `This nests deeper than the limit of ${limit} levels.`,
    aliasBomb: (limit: number) => `Its aliases expand past the limit of ${limit.toLocaleString('en')} values.`,
    binary: 'This is a binary file, not text.',
    noType:
      'This looks like a Kubernetes object, but has no valid apiVersion and kind. Add them, or render the placeholders.',
    noSeparator: 'A second object starts here without "---" before it, so the first is lost. Add the separator.',
    toolError:
      'The tool that wrote this reported an error here, so its output may be incomplete. Mend that and run it again.',
    helmTemplate: (chart: string) =>
      `This is an unrendered Helm template. Check its output instead: helm template ${chart} | kubedelta check - --to TARGET`,
    capabilities:
      '. It chooses by what the cluster serves, so also give helm --api-versions "$(kubedelta api-versions TARGET)": with --kube-version alone it picks the fallback.',
    placeholder: (file: string) =>
      `${file} has a placeholder where a typed value belongs. Fill it in, and check the output.`,
    otherTemplate: 'This is an unrendered template. Render it, and check the output.',
    lastApplied: (name: string) =>
      `The last-applied annotation of ${name} is not JSON, so the version that it was applied as is unknown.`,
    helmRelease: (name: string, megabytes: number) =>
      `The Helm release ${name} cannot be decoded, or is larger than ${megabytes} MB.`,
    insideRelease: (name: string, why: string) => `In the Helm release ${name}: ${why}`,
    targetUnknown: (target: string, api: string, why: string) =>
      `${target} cannot tell whether it serves ${api}: ${why}. Take a whole snapshot of it.`,
    noFieldData: (target: string) =>
      `There is no field data for ${target}, so fields were not checked. Give its release.`,
    noGateData: (target: string) =>
      `There is no feature gate data for ${target}, so the gates set here were not checked.`,
  },
  {
    badYaml: () =>
      'YAML または JSON として正しくありません。構文を修正してください。{ や * で始まる値には引用符が必要です。',
    tooDeep: (limit) => `入れ子が上限の ${limit} 階層を超えています。`,
    aliasBomb: (limit) => `エイリアスを展開すると、上限の ${limit.toLocaleString('ja')} 個の値を超えます。`,
    binary: 'テキストではなくバイナリファイルです。',
    noType:
      'Kubernetes のオブジェクトのようですが、正しい apiVersion と kind がありません。追加するか、プレースホルダーを展開してください。',
    noSeparator: '「---」なしで 2 つ目のオブジェクトが始まっているため、1 つ目が失われます。区切りを追加してください。',
    toolError:
      '出力したツールがここでエラーを報告しているため、内容が不完全な可能性があります。修正して実行し直してください。',
    helmTemplate: (chart) =>
      `展開前の Helm テンプレートです。展開した結果をチェックしてください: helm template ${chart} | kubedelta check - --to 移行先`,
    capabilities:
      '。クラスターの API で分岐しているため、helm に --api-versions "$(kubedelta api-versions 移行先)" も渡してください。--kube-version だけではフォールバック側が選ばれます。',
    placeholder: (file) =>
      `${file} には、型のある値の位置にプレースホルダーがあります。展開した結果をチェックしてください。`,
    otherTemplate: '展開前のテンプレートです。展開した結果をチェックしてください。',
    lastApplied: (name) => `${name} の last-applied アノテーションが JSON ではないため、適用時のバージョンは不明です。`,
    helmRelease: (name, megabytes) => `Helm リリース ${name} をデコードできないか、${megabytes} MB を超えています。`,
    insideRelease: (name, why) => `Helm リリース ${name} の中: ${why}`,
    targetUnknown: (target, api, why) =>
      `${target} が ${api} を提供しているかは不明です（${why}）。完全なスナップショットを取得してください。`,
    noFieldData: (target) =>
      `${target} のフィールドのデータがないため、フィールドはチェックしていません。リリースを指定してください。`,
    noGateData: (target) =>
      `${target} のフィーチャーゲートのデータがないため、ここで指定されているゲートはチェックしていません。`,
  },
);
