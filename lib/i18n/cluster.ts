import { wording } from './lang';

// No phrase here takes a server's address or a credential: these reach logs and pages.
export const clusterText = wording(
  {
    cannotRead: (context: string, why: string) => `Cannot read context "${context}": ${why}`,
    noKubeconfig: 'No kubeconfig was found. Pass --kubeconfig or set KUBECONFIG.',
    noCurrentContext: 'The kubeconfig has no current context. Name one with --context.',
    noContext: (known: string) => `the kubeconfig has no such context. It has: ${known || 'none'}.`,
    noEntry: (what: string, name: string) => `the kubeconfig has no ${what} named "${name}". Mend the context's entry.`,
    badAddress: (key: string) => `its ${key} is missing or not a valid URL. Mend the kubeconfig.`,
    unreadableFile: (key: string, code: string) =>
      `the file in its ${key} cannot be read (${code}). Mend the kubeconfig.`,
    removedProvider: (name: string, plugin: string) =>
      `its "${name}" auth provider was removed from Kubernetes clients in 1.26. Install ${plugin} and fetch the credentials again.`,
    unknownProvider: (name: string) =>
      `its "${name}" auth provider has no token. Log in with kubectl once, or use an exec plugin.`,
    execAlpha:
      'its exec plugin uses client.authentication.k8s.io/v1alpha1, removed in 1.24. Update the plugin and write the kubeconfig again (EKS: "aws eks update-kubeconfig").',
    execMissing: (command: string, hint: string) =>
      `its exec plugin "${command}" was not found. ${hint || 'Install it, or put it on PATH.'}`,
    execFailed: (command: string, status: string) =>
      `its exec plugin "${command}" failed (${status}). Log in again; "kubectl version" shows the plugin's own message.`,
    execTimeout: (command: string, seconds: number) =>
      `its exec plugin "${command}" gave no answer in ${seconds} s. Log in first, or raise --timeout.`,
    execOutput: (command: string) =>
      `its exec plugin "${command}" printed no ExecCredential with a token or certificate. Check the plugin's arguments.`,
    execNeedsTerminal: (command: string) =>
      `its exec plugin "${command}" needs a terminal (interactiveMode: Always). Run "kubedelta snapshot" for this context alone in one.`,
    unauthorized: 'the server refused the credentials (401). Log in again.',
    forbidden: (path: string) => `the server forbids ${path} (403). The user needs the system:discovery role.`,
    status: (path: string, status: number) =>
      `${path} answered HTTP ${status}. Check that the context names a healthy API server.`,
    redirect: (path: string, status: number) =>
      `${path} redirects elsewhere (${status}), which is not followed with credentials. Log in to the gateway, or mend the server in the kubeconfig.`,
    badAnswer: (path: string, why: string) => `the answer to ${path} is not from a Kubernetes API server: ${why}`,
  },
  {
    cannotRead: (context, why) => `コンテキスト「${context}」を読み取れません: ${why}`,
    noKubeconfig: 'kubeconfig が見つかりません。--kubeconfig を指定するか、KUBECONFIG を設定してください。',
    noCurrentContext: 'kubeconfig に現在のコンテキストがありません。--context で指定してください。',
    noContext: (known) => `kubeconfig にこのコンテキストはありません。あるのは次のとおりです: ${known || 'なし'}。`,
    noEntry: (what, name) =>
      `kubeconfig に「${name}」という ${what} がありません。コンテキストの設定を修正してください。`,
    badAddress: (key) => `${key} がないか、URL として正しくありません。kubeconfig を修正してください。`,
    unreadableFile: (key, code) => `${key} のファイルを読み込めません（${code}）。kubeconfig を修正してください。`,
    removedProvider: (name, plugin) =>
      `認証プロバイダー「${name}」は 1.26 でクライアントから削除されました。${plugin} をインストールし、認証情報を取得し直してください。`,
    unknownProvider: (name) =>
      `認証プロバイダー「${name}」にトークンがありません。kubectl で一度ログインするか、exec プラグインを使ってください。`,
    execAlpha:
      'exec プラグインが、1.24 で削除された client.authentication.k8s.io/v1alpha1 を使っています。プラグインを更新し、kubeconfig を作り直してください（EKS では「aws eks update-kubeconfig」）。',
    execMissing: (command, hint) =>
      `exec プラグイン「${command}」が見つかりません。${hint || 'インストールするか、PATH に追加してください。'}`,
    execFailed: (command, status) =>
      `exec プラグイン「${command}」が失敗しました（${status}）。ログインし直してください。プラグインのメッセージは「kubectl version」で確認できます。`,
    execTimeout: (command, seconds) =>
      `exec プラグイン「${command}」が ${seconds} 秒以内に応答しませんでした。先にログインするか、--timeout を延ばしてください。`,
    execOutput: (command) =>
      `exec プラグイン「${command}」が、トークンまたは証明書を含む ExecCredential を出力しませんでした。プラグインの引数を確認してください。`,
    execNeedsTerminal: (command) =>
      `exec プラグイン「${command}」には端末が必要です（interactiveMode: Always）。端末でこのコンテキストだけを指定して「kubedelta snapshot」を実行してください。`,
    unauthorized: 'サーバーが認証情報を拒否しました（401）。ログインし直してください。',
    forbidden: (path) =>
      `${path} へのアクセスが禁止されています（403）。ユーザーに system:discovery ロールが必要です。`,
    status: (path, status) =>
      `${path} が HTTP ${status} を返しました。コンテキストが正常な API サーバーを指しているか確認してください。`,
    redirect: (path, status) =>
      `${path} が別の場所へリダイレクトされました（${status}）。認証情報を付けたまま転送先へは進みません。ゲートウェイにログインするか、kubeconfig の server を修正してください。`,
    badAnswer: (path, why) => `${path} の応答は Kubernetes API サーバーのものではありません: ${why}`,
  },
);
