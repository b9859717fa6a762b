- pr: 117119
  impact: breaking
  audience: [nodes]
  en: |-
    An `eventRecordQPS` of 0 in the kubelet configuration now means no rate limit at all, as the documentation says. If you depend on the default behaviour that applied until now, set a value other than zero explicitly, such as 50.
  ja: |-
    kubelet の設定で `eventRecordQPS` を 0 にすると、ドキュメントの記載どおり無制限（レート制限なし）として扱われるようになりました。これまでのデフォルトの動作に依存している場合は、50 など 0 以外の値を明示的に設定してください。
- pr: 138572
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    `scheduling.k8s.io/v1alpha2` is gone completely, and the group moves on to `scheduling.k8s.io/v1alpha3`. Before you update the cluster, delete every `v1alpha2` object from kube-apiserver. In addition, the `DisruptionMode` field is now a struct rather than an enum, so that it can be extended later.
  ja: |-
    `scheduling.k8s.io/v1alpha2` は完全に削除され、この API グループは `scheduling.k8s.io/v1alpha3` に移行しました。クラスターを更新する前に、kube-apiserver から `v1alpha2` のオブジェクトをすべて削除してください。あわせて、今後拡張できるように `DisruptionMode` フィールドが列挙型から構造体に変わりました。
- pr: 139837
  impact: behaviour
  audience: [nodes]
  en: |-
    At startup the kubelet now writes the configuration in effect to its log. That can reveal details of the configuration, so cluster administrators should grant the `nodes/logs` ClusterRole only to users they trust. This mostly restates an established best practice: other log messages and the way the kubelet behaves already let one work out most of these values.
  ja: |-
    kubelet が起動時に、実際に適用されている設定をログへ出力するようになりました。ログから設定の詳細が見える可能性があるため、クラスター管理者は `nodes/logs` の ClusterRole を信頼できるユーザーだけに付与してください。設定値の大半はほかのログメッセージや kubelet の挙動からすでに推測できるため、基本的には従来のベストプラクティスの再確認です。
- pr: 139956
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    The `SELinuxMount` feature gate is GA and on by default in v1.37. Where a cluster has SELinux enabled, workloads that run today may break. Before you move to v1.37, read [this Kubernetes blog post](https://kubernetes.io/blog/2026/04/22/breaking-changes-in-selinux-volume-labeling/): it explains how to find the workloads at risk while still on v1.36, and how to either fix them or opt out of the `SELinuxMount` changes. If your cluster does not have SELinux enabled, nothing here concerns you.
  ja: |-
    `SELinuxMount` フィーチャーゲートが GA になり、v1.37 ではデフォルトで有効です。SELinux が有効なクラスターでは、既存のワークロードが動かなくなる可能性があります。v1.37 へアップグレードする前に [Kubernetes のブログ記事](https://kubernetes.io/blog/2026/04/22/breaking-changes-in-selinux-volume-labeling/)を確認してください。問題になりそうなワークロードを v1.36 のクラスターで見つける方法と、それを修正する方法、`SELinuxMount` の変更をオプトアウトする方法が説明されています。SELinux を有効にしていないクラスターでは対応は不要です。
- pr: 138671
  impact: deprecation
  audience: [workloads]
  en: |-
    In `kubectl run`, the `--filename` (`-f`) flag, which the command ignores, is now deprecated.
  ja: |-
    `kubectl run` の `--filename`（`-f`）フラグが非推奨になりました。このフラグは指定しても無視されます。
- pr: 139067
  impact: deprecation
  audience: [kubeadm, nodes]
  en: |-
    kubeadm now warns, belatedly, about the `ipvs` mode of kube-proxy, which has been deprecated since v1.35. On newer Linux kernels, switch to the `nftables` mode (GA since v1.33). On older kernels you can use `iptables`, which remains the default.
  ja: |-
    kube-proxy の `ipvs` モードが v1.35 から非推奨であることを、遅ればせながら kubeadm が警告するようになりました。新しい Linux カーネルでは `nftables` モード（v1.33 で GA）に切り替えてください。古いカーネルでは、引き続きデフォルトである `iptables` を使えます。
- pr: 139212
  impact: breaking
  audience: [control-plane]
  en: |-
    You can no longer set the deprecated `DeclarativeValidationTakeover` feature gate: it is locked at its default.
  ja: |-
    非推奨の `DeclarativeValidationTakeover` フィーチャーゲートがデフォルト値に固定され、設定できなくなりました。
- pr: 139777
  impact: behaviour
  audience: [kubeadm, nodes]
  en: |-
    If you give no `KubeProxyConfiguration`, or leave its `mode` empty, kubeadm now writes `iptables` into `KubeProxyConfiguration.mode` explicitly. The plan is to make `nftables` the default mode in some later release, and as a step towards that, kube-proxy v1.37 warns when the field has no explicit value.
  ja: |-
    `KubeProxyConfiguration` を指定しない場合や `mode` が空の場合、kubeadm が `KubeProxyConfiguration.mode` に `iptables` を明示的に設定するようになりました。将来のリリースでデフォルトのモードを `nftables` に変更する計画があり、その一環として、v1.37 の kube-proxy はこのフィールドが明示されていないと警告を出します。
