- pr: 95128
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    When a request goes to the `/proxy` subresource of a Node, Service or Pod with no further path, kube-apiserver now redirects it automatically only if its method is `GET` or `HEAD`.
  ja: |-
    Node、Service、Pod の `/proxy` サブリソースに対する追加パスのないリクエストについて、kube-apiserver が自動でリダイレクトするのは、メソッドが `GET` または `HEAD` の場合だけになりました。
- pr: 96345
  impact: breaking
  audience: [control-plane]
  en: |-
    `--port` and `--address` no longer do anything, and v1.24 is to remove them; the original note names controller-manager as the component. The only value allowed for the insecure `--port` is 0.

    In `kubescheduler.config.k8s.io/v1beta1`, `metricsBindAddress` and `healthzBindAddress` do nothing and should be left empty. `kubescheduler.config.k8s.io/v1beta2` removes both fields altogether.
  ja: |-
    `--port` と `--address` は効果がなくなり、v1.24 で削除される予定です。原文では対象のコンポーネントは controller-manager とされています。非セキュアポートの `--port` には 0 しか指定できません。

    `kubescheduler.config.k8s.io/v1beta1` の `metricsBindAddress` と `healthzBindAddress` も効果がないため、空にしておいてください。`kubescheduler.config.k8s.io/v1beta2` では、どちらのフィールドも完全に削除されています。
- pr: 96684
  impact: breaking
  audience: [workloads]
  en: |-
    To create a dual-stack Service, or update one to be dual-stack, you must now set `Service.spec.ipFamilyPolicy` to `PreferDualStack` or `RequireDualStack`. This breaks with the beta, in which the server tried to work the value out from `ipFamilies` or `clusterIPs`; that made updates ambiguous.
  ja: |-
    Service をデュアルスタックとして作成または更新するには、`Service.spec.ipFamilyPolicy` に `PreferDualStack` か `RequireDualStack` を指定することが必須になりました。これはベータの動作と互換性のない変更です。従来はサーバーが `ipFamilies` や `clusterIPs` から値を推測していましたが、更新時に解釈があいまいになっていました。
- pr: 102242
  impact: breaking
  audience: [control-plane]
  en: |-
    `EgressSelectorConfiguration` no longer accepts `master` for the `EgressSelection` type: that value is removed.
  ja: |-
    `EgressSelectorConfiguration` で、`EgressSelection` のタイプから `master` が削除され、指定できなくなりました。
- pr: 102507
  impact: deprecation
  audience: [nodes]
  en: |-
    The kubelet's in-tree credential providers can be switched off with a new feature gate, `DisableKubeletCloudCredentialProviders`. It is alpha, and so off by default. When it reaches beta, those providers will be off by default and you will have to move to external ones.
  ja: |-
    kubelet の in-tree のクレデンシャルプロバイダーを無効にできる `DisableKubeletCloudCredentialProviders` フィーチャーゲートが追加されました。現在はアルファのため、デフォルトでは無効です。ベータになると in-tree のプロバイダーがデフォルトで無効になり、外部のクレデンシャルプロバイダーへの移行が必要になります。
- pr: 103172
  impact: breaking
  audience: [nodes]
  en: |-
    Use `--bootstrap-kubeconfig` in place of `--experimental-bootstrap-kubeconfig`, which was deprecated and is now removed.
  ja: |-
    非推奨だった `--experimental-bootstrap-kubeconfig` が削除されました。代わりに `--bootstrap-kubeconfig` を使ってください。
- pr: 103538
  impact: deprecation
  audience: [control-plane]
  en: |-
    v1.24 will remove `--deployment-controller-sync-period`, which is now deprecated.
  ja: |-
    `--deployment-controller-sync-period` が非推奨になりました。v1.24 で削除されます。
- pr: 103685
  impact: breaking
  audience: [control-plane]
  en: |-
    This release removes `ServiceAccountIssuerDiscovery`, a feature gate that has been GA since Kubernetes 1.21.
  ja: |-
    Kubernetes 1.21 で GA になった `ServiceAccountIssuerDiscovery` フィーチャーゲートが削除されました。
- pr: 103724
  impact: behaviour
  audience: [developers]
  en: |-
    E2E and CI tests switch to `k8s.gcr.io/e2e-test-images` and stop using `gcr.io/kubernetes-e2e-test-images`.
  ja: |-
    E2E テストと CI テストでは `gcr.io/kubernetes-e2e-test-images` を使わなくなり、`k8s.gcr.io/e2e-test-images` に切り替わります。
- pr: 103793
  impact: deprecation
  audience: [control-plane]
  en: |-
    `apiserver_longrunning_gauge` and `apiserver_register_watchers` are deprecated as of 1.23.0.
  ja: |-
    `apiserver_longrunning_gauge` と `apiserver_register_watchers` は 1.23.0 から非推奨です。
- pr: 103796
  impact: breaking
  audience: [control-plane]
  en: |-
    This release removes `AllowInsecureBackendProxy`, a feature gate that has been GA since Kubernetes 1.21.
  ja: |-
    Kubernetes 1.21 で GA になった `AllowInsecureBackendProxy` フィーチャーゲートが削除されました。
- pr: 103799
  impact: deprecation
  audience: [control-plane]
  en: |-
    `apiserver_longrunning_gauge` will soon be deprecated, and a new metric, `apiserver_longrunning_requests`, takes its place.
  ja: |-
    まもなく非推奨になる `apiserver_longrunning_gauge` の後継として、メトリクス `apiserver_longrunning_requests` が追加されました。
- pr: 103801
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm has stopped applying IDNA encoding (Punycode) to external etcd endpoints in `ClusterConfiguration` that contain Unicode characters. It only URL-encodes them, following Go's implementation of RFC-3986, and removes repeated `/` from their paths before handing them to `--etcd-servers` on kube-apiserver. You are advised to encode such endpoints beforehand with a tool that fully complies with IDNA. Otherwise Go's standard library, which Kubernetes and etcd use, encodes them when it sends requests.
  ja: |-
    kubeadm は、`ClusterConfiguration` の外部 etcd エンドポイントに Unicode 文字が含まれていても、IDNA エンコード (Punycode への変換) を行わなくなりました。Go の RFC-3986 実装に従って URL エンコードし、パスの重複した `/` を削除するだけで、kube-apiserver の `--etcd-servers` に渡します。該当するエンドポイントは、IDNA に完全準拠したツールで事前にエンコードしておくことが推奨されます。そうしない場合は、Kubernetes と etcd が使う Go の標準ライブラリがリクエスト時にエンコードします。
- pr: 103813
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's version matching no longer recognises the `ci-cross` prefix, removed because the new `gs://k8s-release-dev` bucket has no such thing. References to the legacy artifact locations are updated.
  ja: |-
    kubeadm のバージョン照合から `ci-cross` プレフィックスが削除されました。新しい `gs://k8s-release-dev` バケットには存在しないためです。併せて、アーティファクトの古い配置場所への参照が更新されました。
- pr: 103941
  impact: breaking
  audience: [nodes]
  en: |-
    The `--seccomp-profile-root` flag and the `seccompProfileRoot` setting, both deprecated, are removed.
  ja: |-
    非推奨だった `--seccomp-profile-root` フラグと `seccompProfileRoot` 設定が削除されました。
- pr: 104065
  impact: breaking
  audience: [kubeadm]
  en: |-
    `kubeadm init`, `kubeadm join` and `kubeadm upgrade` lose `--experimental-patches`: the deprecated flag is removed. `--patches` is also refused together with `--config`. Give a node's patches in the configuration, as `{Init|Join}Configuration.patches`.
  ja: |-
    `kubeadm init`、`kubeadm join`、`kubeadm upgrade` から、非推奨だった `--experimental-patches` フラグが削除されました。また、`--patches` と `--config` は併用できなくなりました。ノードのパッチは、設定の `{Init|Join}Configuration.patches` で指定してください。
- pr: 104103
  impact: breaking
  audience: [control-plane, nodes, developers]
  en: |-
    Code that uses `LogFormatRegistry` from component-base has to move to the API of logr v1.0.0. JSON logs now follow the `go-logr/zapr` format, in which error messages lack the `v` field and invalid calls carry extra information. Among the fixes, a warning about an invalid log call now points at the right place in the source.
  ja: |-
    component-base の `LogFormatRegistry` を使うコードは、logr v1.0.0 の API に移行する必要があります。JSON ログは `go-logr/zapr` の形式になり、エラーメッセージには `v` フィールドが付かず、不正な呼び出しには追加情報が付きます。また、不正なログ呼び出しの警告がソースコードの正しい位置を示すようになるなどの修正も入っています。
- pr: 104157
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm no longer writes `--port` into the kube-controller-manager manifest. The flag has done nothing since 1.22, and the component's insecure serving has been removed.
  ja: |-
    kubeadm は kube-controller-manager のマニフェストに `--port` を書き込まなくなりました。このフラグは 1.22 から効果がなく、同コンポーネントの非セキュアな待ち受けも削除されているためです。
- pr: 104163
  impact: breaking
  audience: [nodes]
  en: |-
    `--feature-gates` no longer accepts `SupportPodPidsLimit` or `SupportNodePidsLimit`. Both feature gates reached GA in v1.20, and the features are always on.
  ja: |-
    `--feature-gates` に `SupportPodPidsLimit` と `SupportNodePidsLimit` を指定できなくなりました。どちらのフィーチャーゲートも v1.20 で GA になっており、機能は常に有効です。
- pr: 104167
  impact: breaking
  audience: [control-plane]
  en: |-
    `--feature-gates` no longer accepts `BoundServiceAccountTokenVolume`. That feature gate reached GA in v1.22, and the feature is always on.
  ja: |-
    `--feature-gates` に `BoundServiceAccountTokenVolume` を指定できなくなりました。このフィーチャーゲートは v1.22 で GA になっており、機能は常に有効です。
- pr: 104168
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    `--feature-gates` no longer accepts `StartupProbe`. That feature gate reached GA in v1.20, and the feature is always on.
  ja: |-
    `--feature-gates` に `StartupProbe` を指定できなくなりました。このフィーチャーゲートは v1.20 で GA になっており、機能は常に有効です。
- pr: 104248
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    Two API versions are removed from kube-apiserver:

    - `rbac.authorization.k8s.io/v1alpha1`: move to `rbac.authorization.k8s.io/v1`, which has existed since v1.8.
    - `scheduling.k8s.io/v1alpha1`: move to `scheduling.k8s.io/v1`, which has existed since v1.14.
  ja: |-
    kube-apiserver から次の 2 つの API バージョンが削除されました。

    - `rbac.authorization.k8s.io/v1alpha1`: v1.8 から利用できる `rbac.authorization.k8s.io/v1` に移行してください。
    - `scheduling.k8s.io/v1alpha1`: v1.14 から利用できる `scheduling.k8s.io/v1` に移行してください。
- pr: 104251
  impact: behaviour
  audience: [control-plane]
  en: |-
    The scheduler gains a `v1beta3` API, which drops the `HealthzBindAddress` and `MetricsBindAddress` fields and gives more weight to the priorities that users can specify:

    - `TaintTolerations` rises to 3, because grouping a cluster's nodes by taints is becoming common.
    - `NodeAffinity` and `InterPodAffinity` each rise to 2.
  ja: |-
    スケジューラーに `v1beta3` API が追加されました。このバージョンには `HealthzBindAddress` と `MetricsBindAddress` のフィールドがなく、ユーザーが指定できる優先度の重みが次のように引き上げられています。

    - `TaintTolerations` は 3 になります。taint でクラスターのノードをグループ分けする運用が広まっているためです。
    - `NodeAffinity` と `InterPodAffinity` はそれぞれ 2 になります。
- pr: 104389
  impact: deprecation
  audience: [workloads]
  en: |-
    1.25 will end support for the seccomp annotations, deprecated since 1.19: `seccomp.security.alpha.kubernetes.io/pod` and `container.seccomp.security.alpha.kubernetes.io/[name]`. Move to the `seccompProfile` field.
  ja: |-
    1.19 から非推奨の seccomp アノテーション `seccomp.security.alpha.kubernetes.io/pod` と `container.seccomp.security.alpha.kubernetes.io/[name]` は、1.25 でサポートが終了します。`seccompProfile` フィールドに移行してください。
- pr: 104518
  impact: breaking
  audience: [control-plane]
  en: |-
    `scheduler_volume_scheduling_duration_seconds`, a deprecated metric, is removed.
  ja: |-
    非推奨だったメトリクス `scheduler_volume_scheduling_duration_seconds` が削除されました。
- pr: 104590
  impact: deprecation
  audience: [workloads]
  en: |-
    The annotation `volume.beta.kubernetes.io/storage-provisioner` is deprecated. A PVC that needs dynamic provisioning now gets `volume.kubernetes.io/storage-provisioner`.
  ja: |-
    アノテーション `volume.beta.kubernetes.io/storage-provisioner` が非推奨になりました。動的プロビジョニングが必要な PVC には `volume.kubernetes.io/storage-provisioner` が付与されます。
- pr: 104613
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    The kubelet now reconciles the `kubernetes.io/os` and `kubernetes.io/arch` labels of its Node. As a result, it refuses to admit a Pod whose `nodeSelector` gives either label a value other than the host's real OS or architecture. The labels are reconciled during the periodic status update, whose interval you can set with `--node-status-update-frequency`.
  ja: |-
    kubelet が Node の `kubernetes.io/os` と `kubernetes.io/arch` ラベルを実際の値に合わせるようになりました。その結果、`nodeSelector` でこれらのラベルにホストの実際の OS やアーキテクチャと異なる値を指定した Pod は、kubelet に受け入れを拒否されます。ラベルの調整は定期的なステータス更新の一部として行われ、その間隔は `--node-status-update-frequency` で設定できます。
- pr: 104624
  impact: breaking
  audience: [nodes, developers]
  en: |-
    `ResolverConfig` in the kubelet's `v1beta1` `KubeletConfiguration` now has the type `*string`, where it was `string`.
  ja: |-
    kubelet の `v1beta1` の `KubeletConfiguration` で、`ResolverConfig` の型が `string` から `*string` に変わりました。
- pr: 104631
  impact: deprecation
  audience: [nodes]
  en: |-
    kube-proxy now gives a deprecation notice when you run its `userspace` proxier. v1.25 will remove that proxier (see #103860).
  ja: |-
    kube-proxy で `userspace` プロキシを使うと、非推奨の通知が表示されるようになりました。このプロキシは v1.25 で削除されます (#103860 を参照)。
- pr: 104691
  impact: breaking
  audience: [control-plane]
  en: |-
    `IPv6DualStack` is now stable, and the controller manager's flags for the node IPAM controller change a little:

    - A dual-stack cluster must set its per-node mask sizes with both `--node-cidr-mask-size-ipv4` and `--node-cidr-mask-size-ipv6`, and no longer with `--node-cidr-mask-size`.
    - `--node-cidr-mask-size` cannot be combined with either of the other two.
    - A single-stack cluster needs no change. It may keep `--node-cidr-mask-size`, or take whichever of the newer flags has the same IP family as the cluster (`--cluster-cidr`).
  ja: |-
    `IPv6DualStack` が安定版になり、コントローラーマネージャーのノード IPAM コントローラー用フラグが少し変わりました。

    - デュアルスタックのクラスターでは、ノードごとのマスクサイズを従来の `--node-cidr-mask-size` ではなく、`--node-cidr-mask-size-ipv4` と `--node-cidr-mask-size-ipv6` の両方で指定する必要があります。
    - `--node-cidr-mask-size` は、ほかの 2 つのフラグとは併用できません。
    - シングルスタックのクラスターでは変更は不要です。`--node-cidr-mask-size` を使い続けることも、新しいフラグのうちクラスターの IP ファミリー (`--cluster-cidr`) に一致するほうを使うこともできます。
- pr: 104782
  impact: breaking
  audience: [control-plane]
  en: |-
    kube-scheduler no longer reads `v1beta1` configuration files, as support for that version is removed. Before you move to 1.23, convert yours to `v1beta2` ([related issue](https://github.com/kubernetes/enhancements/issues/2901)) or `v1beta3`.
  ja: |-
    kube-scheduler から、`v1beta1` の設定ファイルのサポートが削除されました。1.23 にアップグレードする前に、設定ファイルを `v1beta2` ([関連 issue](https://github.com/kubernetes/enhancements/issues/2901)) または `v1beta3` に更新してください。
- pr: 104796
  impact: breaking
  audience: [kubeadm]
  en: |-
    `kubeadm certs renew` no longer takes `--csr-only` or `--csr-dir`: both deprecated flags are removed. Switch to `kubeadm certs generate-csr`.
  ja: |-
    `kubeadm certs renew` から、非推奨だった `--csr-only` と `--csr-dir` フラグが削除されました。`kubeadm certs generate-csr` に切り替えてください。
- pr: 104854
  impact: deprecation
  audience: [kubeadm]
  en: |-
    kubeadm's `Swap` preflight check now only warns, and no longer fails, when a Linux host has swap on. The original note ties this to the kubelet's `NodeSwap` feature gate, which allows swap on Linux, becoming beta and on by default in 1.23. kubeadm 1.24 will remove the check, so you are advised to stop referring to it, for example in `--ignore-preflight-errors` or the kubeadm configuration.
  ja: |-
    kubeadm のプリフライトチェック `Swap` は、Linux ホストでスワップが有効な場合にエラーではなく警告を出すようになりました。原文では、Linux でスワップを使えるようにする kubelet の `NodeSwap` フィーチャーゲートが 1.23 でベータになり、デフォルトで有効になることに関連した変更とされています。このチェックは kubeadm 1.24 で削除されるため、`--ignore-preflight-errors` や kubeadm の設定などで指定するのをやめることが推奨されます。
- pr: 105034
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm no longer writes `--port` into the kube-scheduler manifest. The flag does nothing as of 1.23, and the component's insecure serving has been removed.
  ja: |-
    kubeadm は kube-scheduler のマニフェストに `--port` を書き込まなくなりました。このフラグは 1.23 から効果がなく、同コンポーネントの非セキュアな待ち受けも削除されているためです。
- pr: 105042
  impact: deprecation
  audience: [control-plane, nodes]
  en: |-
    `-v` and `-vmodule` are the only klog flags that are not deprecated now. `-vmodule` is sure to work with text logs only.
  ja: |-
    `-v` と `-vmodule` を除くすべての klog フラグが非推奨になりました。`-vmodule` の動作が保証されるのは、テキスト形式のログだけです。
- pr: 105076
  impact: breaking
  audience: [developers]
  en: |-
    The `component-base/logs` package has stopped registering flags in the global flag sets. A command that wants the klog flags and `--log-flush-frequency` has to call `logs.AddFlags`, or use the new `cli.Run`, which does so for it. `cli.Run` also normalizes flags and reports problems uniformly: when parsing fails, the usage text comes first and the error after it.

    This cleanup is part of a fix for two bugs. Several commands lacked or ignored `--log-flush-frequency`, and help and warning texts sometimes spelled flags in the wrong form for the command (`add_dir_header` for `add-dir-header`).
  ja: |-
    `component-base/logs` パッケージは、グローバルなフラグセットにフラグを登録しなくなりました。klog のフラグと `--log-flush-frequency` が必要なコマンドは、`logs.AddFlags` を呼び出すか、それを代行する新しい `cli.Run` を使う必要があります。`cli.Run` はフラグの正規化も行い、使用方法とエラーの表示を統一します。解析に失敗した場合は、使用方法、エラーの順に表示します。

    この整理は 2 つのバグの修正の一環です。一部のコマンドでは `--log-flush-frequency` が存在しないか効果がなく、ヘルプや警告のフラグ表記がコマンドに合わない (`add-dir-header` が `add_dir_header` になる) ことがありました。
- pr: 105213
  impact: breaking
  audience: [nodes]
  en: |-
    The metric `kubelet_started_pods_errors_total` no longer carries the error message as a label: that label is removed.
  ja: |-
    メトリクス `kubelet_started_pods_errors_total` から、エラーメッセージのラベルが削除されました。
- pr: 105222
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    This release removes `NodeLease`, a feature gate that has been stable and locked since 1.17.
  ja: |-
    1.17 で安定版になり固定されていた `NodeLease` フィーチャーゲートが削除されました。
- pr: 105295
  impact: deprecation
  audience: [kubeadm]
  en: |-
    kubeadm's `output/v1alpha1` API is deprecated, and a future release will remove it. The new `output/v1alpha2` is the same API, but tries to untangle some internal dependencies on `kubeadm/v1beta2`.
  ja: |-
    kubeadm の `output/v1alpha1` API が非推奨になり、将来のリリースで削除されます。新しい `output/v1alpha2` は内容は同一で、`kubeadm/v1beta2` との内部的な依存関係の一部を解消することを狙ったものです。
- pr: 105327
  impact: breaking
  audience: [workloads]
  supersededBy: 107003
  en: |-
    kubectl now needs the form `--dry-run=(server|client|none)`. Support for a bare `--dry-run` and for boolean values is removed.
  ja: |-
    kubectl では `--dry-run=(server|client|none)` の形式での指定が必須になりました。値なしの `--dry-run` と真偽値での指定は削除されました。
- pr: 105424
  impact: breaking
  audience: [control-plane]
  en: |-
    v1.23 removes the scheduler's legacy policy configuration, and with it `--policy-config-file`, `--policy-configmap`, `--policy-configmap-namespace` and `--use-legacy-policy-config`. Move to Component Config, which the [scheduler configuration reference](https://kubernetes.io/docs/reference/scheduling/config/) describes.
  ja: |-
    スケジューラーの従来のポリシー設定が v1.23 で削除され、関連する `--policy-config-file`、`--policy-configmap`、`--policy-configmap-namespace`、`--use-legacy-policy-config` も削除されました。Component Config に移行してください。詳細は[スケジューラー設定のリファレンス](https://kubernetes.io/docs/reference/scheduling/config/)を参照してください。
- pr: 105474
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    You can no longer turn off `VolumeSubpath`. The feature gate is deprecated, and 1.25 will remove it entirely.
  ja: |-
    `VolumeSubpath` を無効にできなくなりました。このフィーチャーゲートは非推奨となり、1.25 で完全に削除されます。
- pr: 105495
  impact: breaking
  audience: [control-plane]
  en: |-
    You can no longer turn off `StorageObjectInUseProtection`. The feature gate is deprecated, and 1.25 will remove it entirely.
  ja: |-
    `StorageObjectInUseProtection` を無効にできなくなりました。このフィーチャーゲートは非推奨となり、1.25 で完全に削除されます。
- pr: 105571
  impact: breaking
  audience: [workloads]
  en: |-
    The drain command now ignores errors by default, and the flag that asked for this is removed.
  ja: |-
    drain コマンドでエラーを無視する動作がデフォルトになり、そのためのフラグは削除されました。
- pr: 105649
  impact: breaking
  audience: [kubeadm]
  en: |-
    `kubeadm kubeconfig user` now refuses an empty path for `--config`.
  ja: |-
    `kubeadm kubeconfig user` は、`--config` に空のパスを受け付けなくなりました。
- pr: 105741
  impact: deprecation
  audience: [kubeadm]
  en: |-
    The versioned name of the ConfigMap in which kubeadm keeps `KubeletConfiguration`, such as `kube-system/kubelet-config-1.22`, is deprecated. With kubeadm's own new feature gate `UnversionedKubeletConfigMap` (alpha, off by default), the name is `kube-system/kubelet-config`, and the related RBAC rules are renamed likewise. The old format will be removed once the feature is GA.

    `init` and `upgrade apply` follow the gate when they write the ConfigMap. `join`, `reset` and `upgrade` try the new name first when they read it, and fall back to the old one if they need to.
  ja: |-
    kubeadm が `KubeletConfiguration` を保存する ConfigMap の、`kube-system/kubelet-config-1.22` のようなバージョン付きの名前が非推奨になりました。kubeadm 固有の新しいフィーチャーゲート `UnversionedKubeletConfigMap` (アルファ、デフォルトで無効) を有効にすると、名前は `kube-system/kubelet-config` になり、関連する RBAC ルールの名前も同様に変わります。古い形式は、この機能が GA になった後に削除されます。

    ConfigMap を書き込む `init` と `upgrade apply` は、ゲートの値に従います。読み取りを行う `join`、`reset`、`upgrade` は、まず新しい名前を試し、必要に応じて古い名前にフォールバックします。
- pr: 105857
  impact: behaviour
  audience: [workloads]
  en: |-
    Under the `restricted` level of PodSecurity, at policy versions 1.23 and later, admission refuses a Pod or container with `runAsUser=0`. Before, the refusal came at run time.
  ja: |-
    PodSecurity の 1.23 以降の `restricted` レベルでは、`runAsUser=0` を指定した Pod やコンテナがアドミッションの時点で拒否されます。従来は実行時に拒否されていました。
- pr: 105885
  impact: breaking
  audience: [nodes]
  en: |-
    The metric `volume_fsgroup_recursive_apply` is now called `volume_apply_access_control`, and `ConfigurableFSGroupPolicy` has reached GA.
  ja: |-
    メトリクス `volume_fsgroup_recursive_apply` が `volume_apply_access_control` に改名されました。また、`ConfigurableFSGroupPolicy` が GA になりました。
- pr: 105888
  impact: breaking
  audience: [kubeadm]
  en: |-
    `kubeadm reset` no longer has an `update-cluster-status` phase. It was deprecated and did nothing, and is now removed.
  ja: |-
    `kubeadm reset` から、非推奨で何も実行していなかった `update-cluster-status` フェーズが削除されました。
- pr: 105908
  impact: behaviour
  audience: [control-plane]
  en: |-
    The annotations of PodSecurity admission change:

    - Violations of the audit policy are reported in `pod-security.kubernetes.io/audit-violation`, no longer in `pod-security.kubernetes.io/audit`.
    - An exempt Pod or Pod controller gets `pod-security.kubernetes.io/exempt`, with `user`, `namespace` or `runtimeClass` as the reason.
    - `pod-security.kubernetes.io/enforce-policy` records the enforcement level under which a Pod was allowed or denied.
  ja: |-
    PodSecurity アドミッションのアノテーションが次のように変わりました。

    - 監査ポリシーへの違反は、`pod-security.kubernetes.io/audit` ではなく `pod-security.kubernetes.io/audit-violation` で示されます。
    - 適用を除外された Pod や Pod のコントローラーには `pod-security.kubernetes.io/exempt` が付き、除外の理由に応じて値が `user`、`namespace`、`runtimeClass` のいずれかになります。
    - Pod を許可または拒否した適用レベルは、`pod-security.kubernetes.io/enforce-policy` に記録されます。
- pr: 105941
  impact: breaking
  audience: [control-plane]
  en: |-
    The metric `e2e_scheduling_duration_seconds` is now called `scheduling_attempt_duration_seconds`, and is stable under that name. `pending_pods`, `preemption_attempts_total`, `preemption_victims` and `schedule_attempts_total` become stable as well.
  ja: |-
    メトリクス `e2e_scheduling_duration_seconds` が `scheduling_attempt_duration_seconds` に改名され、新しい名前で安定版になりました。`pending_pods`、`preemption_attempts_total`、`preemption_victims`、`schedule_attempts_total` も安定版になりました。
- pr: 106123
  impact: deprecation
  audience: [control-plane, nodes]
  en: |-
    Release tarballs now ship [kube-log-runner](https://github.com/kubernetes/kubernetes/tree/master/staging/src/k8s.io/component-base/logs/kube-log-runner), which can stand in for `--log-file`, a deprecated parameter.
  ja: |-
    リリースの tarball に [kube-log-runner](https://github.com/kubernetes/kubernetes/tree/master/staging/src/k8s.io/component-base/logs/kube-log-runner) が同梱されました。非推奨の `--log-file` パラメーターの代わりに利用できます。
- pr: 106126
  impact: breaking
  audience: [control-plane]
  en: |-
    The old CronJob controller, which was deprecated and unsupported, is removed.
  ja: |-
    非推奨でサポート対象外だった古い CronJob コントローラーが削除されました。
- pr: 106146
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    By default, JSON logs now go to stderr, as text logs do, and no longer to stdout. If you collect them from stdout, you must collect stderr too, or in its place.
  ja: |-
    JSON 形式のログのデフォルトの出力先が、標準出力から、テキスト形式と同じ標準エラー出力に変わりました。標準出力から収集している場合は、標準エラー出力に切り替えるか、両方を収集する必要があります。
- pr: 106169
  impact: breaking
  audience: [control-plane]
  en: |-
    An empty `shape` is now an error if the `ScoringStrategy` is `RequestedToCapacityRatio`.
  ja: |-
    `ScoringStrategy` が `RequestedToCapacityRatio` の場合、`shape` が空だとエラーになります。
- pr: 106172
  impact: info
  audience: [workloads]
  en: |-
    kubectl now marks each deprecated flag, several klog flags among them, with the comment `DEPRECATED: <explanation>`.
  ja: |-
    kubectl の非推奨のフラグ (klog の一部のフラグなど) に、`DEPRECATED: <explanation>` というコメントが付くようになりました。
- pr: 106301
  impact: info
  audience: [nodes]
  en: |-
    To stand in for the klog flags that are deprecated, `/go-runner` now ships in the kube-proxy image.
  ja: |-
    非推奨の klog フラグの代替として、kube-proxy のイメージに `/go-runner` が同梱されました。
- pr: 106455
  impact: deprecation
  audience: [workloads]
  en: |-
    A schedule that uses the `CRON_TZ` variable now draws a warning from the API server and from the CronJob controller. The variable is unsupported, so do not depend on it; the warnings link to the explanation in the [CronJob documentation](https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/).
  ja: |-
    スケジュールに `CRON_TZ` 変数を使うと、API サーバーと CronJob コントローラーの両方が警告を出すようになりました。この変数はサポートされていないため、依存しないでください。警告には、説明が記載された [CronJob のドキュメント](https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/)へのリンクが含まれます。
- pr: 105609
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    Generic ephemeral volumes (`GenericEphemeralVolume`) are now GA and can no longer be turned off.
  ja: |-
    汎用エフェメラルボリューム（`GenericEphemeralVolume`）が GA になり、無効にできなくなりました。
