import { wording } from './lang';

export const networkText = wording(
  {
    refused:
      'the connection was refused. Check that the server is running and reachable from here (VPN, tunnel, proxy).',
    noHost: 'the host name does not resolve. Check the address, DNS and VPN.',
    reset: 'the connection was reset before the answer was complete. Try again.',
    timeout: (seconds: number) => `timed out after ${seconds} s. Check the network, or raise --timeout.`,
    tooLarge: (megabytes: number) => `the answer is larger than the limit of ${megabytes} MB. Check the address.`,
    untrusted: (code: string) =>
      `the server's TLS certificate is not trusted (${code}). Check the certificate authority.`,
    wrongName: "the server's TLS certificate is for another name. Check the address, or set tls-server-name.",
    proxy: (status: number) =>
      `the proxy refused the tunnel (HTTP ${status}). Check the proxy's address and credentials.`,
    other: (code: string) => `the connection failed (${code}). Check the address, the proxy and the certificates.`,
    notLoopback: 'Clusters can only be read through a loopback address.',
    foreignPage: "Clusters can only be read from the dashboard's own pages.",
  },
  {
    refused:
      '接続が拒否されました。サーバーが起動していて、ここから到達できるか（VPN、トンネル、プロキシ）を確認してください。',
    noHost: 'ホスト名を解決できません。アドレス、DNS、VPN を確認してください。',
    reset: '応答が完了する前に接続がリセットされました。もう一度試してください。',
    timeout: (seconds) =>
      `${seconds} 秒でタイムアウトしました。ネットワークを確認するか、--timeout を延ばしてください。`,
    tooLarge: (megabytes) => `応答が上限の ${megabytes} MB を超えています。アドレスを確認してください。`,
    untrusted: (code) => `サーバーの TLS 証明書を信頼できません（${code}）。認証局の設定を確認してください。`,
    wrongName: 'サーバーの TLS 証明書が別の名前のものです。アドレスを確認するか、tls-server-name を設定してください。',
    proxy: (status) =>
      `プロキシがトンネルを拒否しました（HTTP ${status}）。プロキシのアドレスと認証情報を確認してください。`,
    other: (code) => `接続に失敗しました（${code}）。アドレス、プロキシ、証明書を確認してください。`,
    notLoopback: 'クラスターはループバックアドレス経由でのみ読み取れます。',
    foreignPage: 'クラスターはダッシュボード自身のページからのみ読み取れます。',
  },
);
