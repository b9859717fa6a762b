import { wording } from './lang';

export const commentsText = wording(
  {
    title: 'Team comments and known issues',
    comment: 'Team comment',
    knownIssue: 'Known issue (team)',
    on: (where: string) => `on ${where}`,
    fixedIn: (version: string) => `fixed in ${version}`,
    details: 'Details',
    noProviderIssues:
      "kubedelta bundles no provider issues of its own. Your team adds them as Markdown files in the workspace's `comments/`.",
    noTarget: 'it does not say what it is about. Start it with front matter that has "pr", "api" or "release".',
    badFrontMatter: (line: number) => `its front matter is not valid YAML at line ${line}.`,
    badValue: (key: string, value: string) => `"${value}" is not a valid ${key}.`,
    tooLong: (limit: number) => `it is longer than the limit of ${limit} characters.`,
  },
  {
    title: 'チームのコメントと既知の問題',
    comment: 'チームのコメント',
    knownIssue: '既知の問題（チーム）',
    on: (where) => `${where} で発生`,
    fixedIn: (version) => `${version} で修正`,
    details: '詳細',
    noProviderIssues:
      'kubedelta 自体はプロバイダー固有の問題を同梱していません。ワークスペースの `comments/` に Markdown ファイルとして追加できます。',
    noTarget: '対象が書かれていません。「pr」「api」「release」のいずれかを含むフロントマターを先頭に付けてください。',
    badFrontMatter: (line) => `フロントマターの ${line} 行目が YAML として正しくありません。`,
    badValue: (key, value) => `「${value}」は ${key} として正しくありません。`,
    tooLong: (limit) => `上限の ${limit} 文字を超えています。`,
  },
);
