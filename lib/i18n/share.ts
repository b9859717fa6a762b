import { wording } from './lang';

export const shareText = wording(
  {
    damagedLink: 'The cluster in this link is cut short or damaged. Ask for the whole link, or for the snapshot file.',
    carries: 'The link itself carries the API list of each cluster, so whoever has it can read them.',
    tooLong: (limit: number) =>
      `With its clusters the link would pass ${limit.toLocaleString('en')} characters, which chat tools cut. Send the file instead: it can be dropped on the Clusters page.`,
    download: (name: string) => `Download ${name}`,
  },
  {
    damagedLink:
      'このリンクに含まれるクラスターの情報が、途中で切れているか壊れています。リンク全体かスナップショットのファイルを送ってもらってください。',
    carries: 'リンク自体に各クラスターの API 一覧が含まれるため、リンクを知っている人は誰でも読めます。',
    tooLong: (limit) =>
      `クラスターを含めるとリンクが ${limit.toLocaleString('ja')} 文字を超え、チャットツールなどで切れてしまいます。代わりにファイルを送ってください。クラスターのページにドロップすれば開けます。`,
    download: (name) => `${name} をダウンロード`,
  },
);
