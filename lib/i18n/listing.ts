import { wording } from './lang';

export const listingText = wording(
  {
    unrecognised:
      'it is not a snapshot, discovery JSON, swagger, CRD manifests, or the output of "kubectl api-resources" or "kubectl api-versions".',
    noApis: 'The input names no API. Add the output of "kubectl api-resources".',
    mixed: 'The input is of more than one cluster. Give each cluster on its own.',
    cutRow: (line: number) =>
      `line ${line} is cut short. Copy the listing again from a wider terminal, or redirect it to a file.`,
    badYaml: (line: number) =>
      `it is not valid YAML at line ${line}. If it is a Helm template, give the output of "helm template".`,
    fits: (releases: string) => `The input does not say its release. It fits ${releases}.`,
    nearest: (releases: string) =>
      `The input does not say its release, and fits none exactly. The nearest: ${releases}.`,
  },
  {
    unrecognised:
      'スナップショット、ディスカバリーの JSON、swagger、CRD のマニフェスト、「kubectl api-resources」や「kubectl api-versions」の出力のいずれでもありません。',
    noApis: '入力に API が含まれていません。「kubectl api-resources」の出力を追加してください。',
    mixed: '入力に複数のクラスターが含まれています。クラスターごとに分けて指定してください。',
    cutRow: (line) =>
      `${line} 行目が途中で切れています。幅の広い端末からコピーし直すか、ファイルにリダイレクトしてください。`,
    badYaml: (line) =>
      `${line} 行目が YAML として正しくありません。Helm のテンプレートであれば、「helm template」の出力を指定してください。`,
    fits: (releases) => `入力にリリースが書かれていません。内容は ${releases} に一致します。`,
    nearest: (releases) =>
      `入力にリリースが書かれておらず、完全に一致するリリースもありません。最も近いのは ${releases} です。`,
  },
);
