import { wording } from './lang';

export const inputText = wording(
  {
    empty: 'it is empty.',
    tooLarge: (megabytes: number) => `it is larger than the limit of ${megabytes} MB.`,
    badGzip: 'its gzip data is cut short or damaged. Fetch it again.',
    notJson: 'it is not valid JSON: it may be cut short or damaged.',
    htmlNotJson: 'it is an HTML page, not JSON: a login or error page may have taken its place.',
    wrongShape: (path: string, expected?: string) =>
      `the value at ${path} is missing or not valid${expected ? ` (expected: ${expected})` : ''}.`,
    newerFormat: (found: number, newest: number) =>
      `it has format version ${found}, and this kubedelta reads up to ${newest}. Upgrade kubedelta to open it.`,
    unknownRelease: (release: string, first: string, last: string, meant?: string) =>
      `Unknown release ${release}: the catalog has ${first} to ${last}. ` +
      (meant ? `Did you mean ${meant}?` : `Choose one of those, or add a newer one with "kubedelta pull".`),
    unknownSource: (name: string) =>
      `"${name}" is not a release or a saved snapshot. Choose a release such as 1.33, or save the cluster with "kubedelta snapshot".`,
    unknownSourceOrFile: (name: string) =>
      `"${name}" is not a release, a saved snapshot or a file. Give a release such as 1.33, or context:NAME for a live cluster.`,
    damagedSnapshot: (why: string) =>
      `Cannot read the snapshot ${why} Restore the file, or take the snapshot again with "kubedelta snapshot".`,
  },
  {
    empty: '内容が空です。',
    tooLarge: (megabytes) => `上限の ${megabytes} MB を超えています。`,
    badGzip: 'gzip のデータが途中で切れているか壊れています。取得し直してください。',
    notJson: 'JSON として読み取れません。途中で切れているか、壊れている可能性があります。',
    htmlNotJson: 'JSON ではなく HTML ページです。ログインページやエラーページが返された可能性があります。',
    wrongShape: (path, expected) =>
      `${path} の値がないか、正しくありません${expected ? `（期待する型: ${expected}）` : ''}。`,
    newerFormat: (found, newest) =>
      `形式のバージョンが ${found} ですが、この kubedelta が読めるのは ${newest} までです。kubedelta を更新してください。`,
    unknownRelease: (release, first, last, meant) =>
      `リリース ${release} はカタログにありません（${first}〜${last} を収録）。` +
      (meant
        ? `${meant} の誤りではありませんか。`
        : '収録済みのリリースを選ぶか、「kubedelta pull」で新しいリリースを追加してください。'),
    unknownSource: (name) =>
      `「${name}」はリリースでも保存済みのスナップショットでもありません。1.33 などのリリースを選ぶか、「kubedelta snapshot」でクラスターを保存してください。`,
    unknownSourceOrFile: (name) =>
      `「${name}」はリリース、保存済みのスナップショット、ファイルのいずれでもありません。1.33 などのリリースか、稼働中のクラスターなら context:名前 を指定してください。`,
    damagedSnapshot: (why) =>
      `スナップショットを読み込めません。${why}ファイルを復元するか、「kubedelta snapshot」で取得し直してください。`,
  },
);
