- pr: 90368
  impact: breaking
  audience: [control-plane]
  en: |-
    The horizontal pod autoscaler no longer works with Heapster. That support and the `--horizontal-pod-autoscaler-use-rest-clients` flag of kube-controller-manager are removed, after being deprecated in 1.12.
  ja: |-
    1.12 から非推奨だった、水平 Pod オートスケーラーの Heapster サポートと kube-controller-manager の `--horizontal-pod-autoscaler-use-rest-clients` フラグが削除されました。
- pr: 95286
  impact: deprecation
  audience: [workloads, developers]
  en: |-
    This release deprecates `PodUnknown` as a phase.
  ja: |-
    `PodUnknown` フェーズが非推奨になりました。
- pr: 95387
  impact: breaking
  audience: [control-plane]
  en: |-
    A new audit log file now gets mode `0600`; files that already exist keep their permissions. To let a user other than root read the log, create the file beforehand with the permissions that you want.
  ja: |-
    監査ログファイルがモード `0600` で作成されるようになりました。既存のファイルのパーミッションは変わりません。root 以外のユーザーが読めるようにするには、必要なパーミッションでファイルを事前に作成してください。
- pr: 95396
  impact: deprecation
  audience: [control-plane]
  en: |-
    Two new metrics, `apiserver_kube_aggregator_x509_missing_san_total` and `apiserver_webhooks_x509_missing_san_total`, count connections to aggregated API servers and webhooks whose certificates lack Subject Alternative Names. Treat any value above zero as a warning: Go is going to deprecate checking a server's hostname against the Common Name of the x509 subject, and those connections will then stop working.
  ja: |-
    Subject Alternative Name のない証明書を使う集約 API サーバーや Webhook への接続数を数えるメトリクス `apiserver_kube_aggregator_x509_missing_san_total` と `apiserver_webhooks_x509_missing_san_total` が追加されました。値が 0 でない場合は注意が必要です。Go は x509 サブジェクトの Common Name によるサーバーのホスト名検証を非推奨にする予定で、該当する接続は将来機能しなくなります。
- pr: 96216
  impact: breaking
  audience: [control-plane]
  en: |-
    `--port` and `--address` no longer do anything on controller-manager, and v1.24 is to remove them. The only value allowed for the insecure `--port` is 0. Take care of the following as well:

    - Authentication and authorization work only if controller-manager is started with correct `--authentication-kubeconfig` and `--authorization-kubeconfig` values.
    - Its liveness and readiness probes have to use HTTPS, and the default port is now 10257.
    - An application that scrapes its metrics should have a service account of its own, with access to `/metrics` under `nonResourceURLs`.
  ja: |-
    controller-manager の `--port` と `--address` は効果がなくなり、v1.24 で削除される予定です。非セキュアポートの `--port` には 0 しか指定できません。併せて次の点に注意してください。

    - 認証と認可を機能させるには、`--authentication-kubeconfig` と `--authorization-kubeconfig` を正しく設定して controller-manager を起動する必要があります。
    - liveness プローブと readiness プローブは HTTPS を使う必要があります。デフォルトのポートは 10257 に変わりました。
    - メトリクスを取得するアプリケーションには、`nonResourceURLs` の `/metrics` へのアクセスを許可した専用のサービスアカウントを使ってください。
- pr: 98866
  impact: deprecation
  audience: [workloads]
  en: |-
    Avoid a negative `TerminationGracePeriodSeconds` in a Pod spec or a container probe: a future release will refuse it. For now, deletion treats a negative value as `1s`, and the check on immutable fields is loosened so that you can correct one.
  ja: |-
    Pod の spec やコンテナのプローブの `TerminationGracePeriodSeconds` には負の値を指定しないでください。将来のリリースでは許可されなくなります。現時点では、負の値は削除処理で `1s` として扱われます。また、負の値を修正できるように、変更不可フィールドの検証が緩和されます。
- pr: 99023
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    An ephemeral container may now have its own `securityContext`, different from the Pod's. Before turning the feature on in a cluster, administrators should confirm that their security policy controllers handle `EphemeralContainers`.
  ja: |-
    エフェメラルコンテナに、Pod とは異なる `securityContext` を設定できるようになりました。クラスター管理者は、この機能を有効にする前に、セキュリティポリシーのコントローラーが `EphemeralContainers` に対応していることを確認してください。
- pr: 99178
  impact: deprecation
  audience: [developers]
  en: |-
    Calling `/run_e2e.sh` or `/gorunner` by hand in the conformance image is deprecated, and 1.25 will remove both. The image is now based on Distroless; run conformance tests through its entrypoint. You can still call `ginkgo` and `e2e.test`, by overriding the entrypoint in Docker or by setting the container's `spec.command` in Kubernetes.
  ja: |-
    適合性テストのイメージで `/run_e2e.sh` や `/gorunner` を直接呼び出す方法は非推奨になり、どちらも 1.25 で削除されます。イメージは Distroless ベースになりました。適合性テストはコンテナのエントリーポイントから実行してください。`ginkgo` と `e2e.test` は、Docker ではエントリーポイントの上書き、Kubernetes ではコンテナの `spec.command` の指定により、引き続き呼び出せます。
- pr: 99597
  impact: deprecation
  audience: [control-plane]
  en: |-
    The scheduler plugins `NodeLabel`, `ServiceAffinity` and `NodePreferAvoidPods` are deprecated. kube-scheduler also gains version `v1beta2` of its component config API.
  ja: |-
    スケジューラープラグインの `NodeLabel`、`ServiceAffinity`、`NodePreferAvoidPods` が非推奨になりました。また、kube-scheduler のコンポーネント設定 API で `v1beta2` が利用できるようになりました。
- pr: 99647
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm no longer detects Docker's cgroup driver and matches it for you; that logic is removed. On a new cluster with no driver set explicitly, the kubelet might fail because the drivers differ. Clusters built with kubeadm should use `systemd`. The `IsDockerSystemdCheck` preflight check, which warned when Docker's driver was not `systemd`, is removed too.

    Ideally the kubelet and CRI implementations would detect and agree on the driver themselves ([tracking issue](https://github.com/kubernetes/kubernetes/issues/99808)). To set it by hand, follow the [cgroup driver guide](https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/configure-cgroup-driver/).
  ja: |-
    Docker の cgroup ドライバーを自動検出して合わせる処理が kubeadm から削除されました。新規クラスターでドライバーを明示していない場合、ドライバーの不一致で kubelet が失敗する可能性があります。kubeadm のクラスターでは `systemd` を使ってください。Docker のドライバーが `systemd` でないときに警告するプリフライトチェック `IsDockerSystemdCheck` も削除されました。

    こうした検出や調整は、本来 kubelet と CRI の実装側で行うのが理想とされています ([追跡用の issue](https://github.com/kubernetes/kubernetes/issues/99808))。手動での設定方法は [cgroup ドライバーのガイド](https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/configure-cgroup-driver/)を参照してください。
- pr: 99729
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    Only Pods of the `system-node-critical` priority class now get a low OOM score. Until now, `system-cluster-critical` Pods shared the score of -997, which put them among the last processes to be OOM-killed. They can move to another node when resources run short, whereas `system-node-critical` Pods cannot, which is also why the latter class has the higher priority value.

    If a `system-cluster-critical` Pod must still be killed last, change its class to `system-node-critical`.
  ja: |-
    低い OOM スコアが与えられるのは、優先度クラスが `system-node-critical` の Pod だけになりました。従来は `system-cluster-critical` の Pod もスコアが -997 で、最後に OOM Kill されるプロセスの 1 つでした。これらの Pod はリソースが逼迫したときに別のノードへ移せますが、`system-node-critical` の Pod は移せません。後者の優先度の値が高いのもそのためです。

    `system-cluster-critical` の Pod を引き続き最後まで OOM Kill されないようにしたい場合は、クラスを `system-node-critical` に変更してください。
- pr: 99900
  impact: breaking
  audience: [workloads]
  en: |-
    `kubectl autoscale` no longer takes `--generator`: the deprecated flag is removed.
  ja: |-
    `kubectl autoscale` から、非推奨だった `--generator` フラグが削除されました。
- pr: 99915
  impact: breaking
  audience: [workloads]
  en: |-
    `kubectl create deployment` no longer takes `--generator`: the deprecated flag is removed.
  ja: |-
    `kubectl create deployment` から、非推奨だった `--generator` フラグが削除されました。
- pr: 100136
  impact: deprecation
  audience: [control-plane, nodes]
  en: |-
    The new `DisableCloudProviders` feature gate turns off cloud provider initialization in kube-apiserver, kube-controller-manager and the kubelet. It is alpha, and so off by default. When it reaches beta, in-tree cloud providers are to be off by default: those three components will refuse `--cloud-provider=<aws|openstack|azure|gcp|vsphere>` and accept only `--cloud-provider=external`, and cloud-controller-manager will have to run out of tree, with CSI.
  ja: |-
    kube-apiserver、kube-controller-manager、kubelet でクラウドプロバイダーの初期化を無効にする `DisableCloudProviders` フィーチャーゲートが追加されました。現在はアルファのため、デフォルトでは無効です。ベータになると in-tree のクラウドプロバイダーがデフォルトで無効になる予定です。その際、これら 3 つのコンポーネントには `--cloud-provider=<aws|openstack|azure|gcp|vsphere>` を指定できなくなり、`--cloud-provider=external` だけが許可されます。cloud-controller-manager は CSI とともに out-of-tree で実行する必要があります。
- pr: 100754
  impact: breaking
  audience: [control-plane]
  en: |-
    The `WarningHeader` feature gate has no effect any more, as the feature is GA and always on; v1.24 will remove the gate. `apiserver_requested_deprecated_apis` is now a stable metric.
  ja: |-
    `WarningHeader` 機能が GA になって常に有効になり、フィーチャーゲートは効果がなくなりました。このゲートは v1.24 で削除されます。また、メトリクス `apiserver_requested_deprecated_apis` が安定版になりました。
- pr: 100959
  impact: breaking
  audience: [developers]
  en: |-
    In `DelegatingAuthenticationOptions`, the timeout field is now called `TokenRequestTimeout` and affects the token review client alone. It used to cover watches too, which made them reconnect every 10 seconds.
  ja: |-
    `DelegatingAuthenticationOptions` のタイムアウトのフィールドが `TokenRequestTimeout` に改名され、トークンレビューのクライアントにのみ適用されるようになりました。従来は watch にも適用されていたため、10 秒ごとに再接続が発生していました。
- pr: 101034
  impact: behaviour
  audience: [workloads, developers]
  en: |-
    Requests to and responses from `pods/ephemeralcontainers` now carry a Pod, where they used to carry an `EphemeralContainers` object. Clients of the earlier alpha API are not compatible with this.
  ja: |-
    `pods/ephemeralcontainers` のリクエストとレスポンスで、`EphemeralContainers` オブジェクトの代わりに Pod を使うようになりました。従来のアルファ API とは互換性がありません。
- pr: 101057
  impact: breaking
  audience: [nodes]
  en: |-
    `--chaos-chance` is removed from the kubelet, its deprecation period having ended.
  ja: |-
    非推奨期間が終了したため、kubelet から `--chaos-chance` が削除されました。
- pr: 101082
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    To migrate AWS EBS volumes to CSI, you need version 1.0 of the AWS EBS CSI driver, which understands the StorageClass parameter `allowAutoIOPSPerGBIncrease`.
  ja: |-
    AWS EBS ボリュームの CSI 移行には、StorageClass のパラメーター `allowAutoIOPSPerGBIncrease` に対応した AWS EBS CSI ドライバーのバージョン 1.0 が必要です。
- pr: 101129
  impact: breaking
  audience: [kubeadm]
  en: |-
    Version `v1beta1` of the kubeadm API, which was deprecated, is removed, and `v1beta3` is added. The [v1beta3 reference](https://pkg.go.dev/k8s.io/kubernetes/cmd/kubeadm/app/apis/kubeadm/v1beta3) lists what differs from `v1beta2`. A future release will deprecate `v1beta2`; this one does not.
  ja: |-
    非推奨だった kubeadm API の `v1beta1` が削除され、`v1beta3` が追加されました。`v1beta2` からの変更点は [v1beta3 のリファレンス](https://pkg.go.dev/k8s.io/kubernetes/cmd/kubeadm/app/apis/kubeadm/v1beta3)にまとめられています。`v1beta2` はまだ非推奨ではありませんが、将来のリリースで非推奨になります。
- pr: 101272
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    From now on, use `InTreePluginvSphereUnregister`: the `CSIMigrationvSphereComplete` feature gate has been removed.
  ja: |-
    `CSIMigrationvSphereComplete` フィーチャーゲートが削除されました。今後は `InTreePluginvSphereUnregister` を使ってください。
- pr: 101441
  impact: deprecation
  audience: [nodes]
  en: |-
    Relying on the kubelet to remove the CSI `NodePublish` path is deprecated. The CSI spec makes that the job of the CSI plugin.
  ja: |-
    kubelet が CSI の `NodePublish` のパスを削除する動作は非推奨になりました。CSI 仕様では、この削除は CSI プラグインが行う必要があります。
- pr: 101531
  impact: breaking
  audience: [control-plane]
  en: |-
    `--feature-gates` no longer accepts `VolumeSnapshotDataSource`. That feature gate reached GA in v1.20, and the feature is always on.
  ja: |-
    `--feature-gates` に `VolumeSnapshotDataSource` を指定できなくなりました。このフィーチャーゲートは v1.20 で GA になっており、機能は常に有効です。
- pr: 101534
  impact: breaking
  audience: [workloads]
  en: |-
    The Azure disk volume plugin now puts the GA topology label on the PVs that it provisions, and leaves off the beta `FailureDomain` label.
  ja: |-
    Azure Disk ボリュームプラグインが新しくプロビジョニングする PV には、ベータの `FailureDomain` ラベルが付かなくなり、代わりに GA のトポロジーラベルが付きます。
- pr: 101537
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm's `v1beta3` has no `ClusterConfiguration.UseHyperKubeImage`, because support for the deprecated hyperkube image is removed in that version.
  ja: |-
    kubeadm の `v1beta3` では、非推奨だった hyperkube イメージのサポートが削除されました。これに伴い `ClusterConfiguration.UseHyperKubeImage` もなくなっています。
- pr: 101542
  impact: breaking
  audience: [developers]
  en: |-
    `Lock()` and `Unlock()` are removed from the scheduler's `CycleState`, so authors of scheduler plugins must delete their calls to them. `Read()` and `Write()` now take a read/write lock internally and are thread-safe on their own.
  ja: |-
    スケジューラーの `CycleState` から `Lock()` と `Unlock()` が削除されました。スケジューラープラグインの開発者は、これらの呼び出しを取り除く必要があります。`Read()` と `Write()` は内部で読み書きロックを取るようになり、単独でスレッドセーフです。
- pr: 101547
  impact: behaviour
  audience: [kubeadm]
  en: |-
    As kubeadm supports no DNS type but CoreDNS, `ClusterConfiguration.DNS.Type` is removed from `v1beta3`.
  ja: |-
    kubeadm がサポートする DNS タイプは CoreDNS だけのため、`v1beta3` から `ClusterConfiguration.DNS.Type` が削除されました。
- pr: 101578
  impact: breaking
  audience: [nodes]
  en: |-
    This release removes `CRIContainerLogRotation`, a deprecated feature gate. Its feature has been GA and always on since 1.21.
  ja: |-
    非推奨だった `CRIContainerLogRotation` フィーチャーゲートが削除されました。この機能は 1.21 で GA になり、常に有効になっています。
- pr: 101579
  impact: breaking
  audience: [control-plane]
  en: |-
    This release removes `RootCAConfigMap`, a deprecated feature gate. Its feature reached GA in 1.21 and is always on.
  ja: |-
    非推奨だった `RootCAConfigMap` フィーチャーゲートが削除されました。この機能は 1.21 で GA になっており、常に有効です。
- pr: 101581
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    This release removes `RunAsGroup`, a deprecated feature gate whose feature reached GA in 1.21.
  ja: |-
    機能が 1.21 で GA になったため、非推奨だった `RunAsGroup` フィーチャーゲートが削除されました。
- pr: 101600
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm now refuses `--cri-socket` together with `--config`. Give a node's CRI socket in the configuration, as `{Init|Join}Configuration.nodeRegistration.criSocket`.
  ja: |-
    kubeadm で `--cri-socket` と `--config` を併用できなくなりました。ノードの CRI ソケットは、設定の `{Init|Join}Configuration.nodeRegistration.criSocket` で指定してください。
- pr: 101647
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    `StreamingProxyRedirects` is now off by default. That breaks nodes which are two or more versions behind the control plane and have `--redirect-container-streaming` enabled. If you have such nodes, you can still turn `StreamingProxyRedirects` on by hand.
  ja: |-
    `StreamingProxyRedirects` がデフォルトで無効になりました。コントロールプレーンより 2 バージョン以上古く、`--redirect-container-streaming` を有効にしているノードは、この変更で正常に動作しなくなります。該当する場合は、引き続き `StreamingProxyRedirects` を手動で有効にできます。
- pr: 101685
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    Kubernetes no longer supports the in-tree ScaleIO volume plugin, which is removed in full.
  ja: |-
    in-tree の ScaleIO ボリュームプラグインのサポートが、Kubernetes から完全に削除されました。
- pr: 101773
  impact: deprecation
  audience: [workloads, nodes]
  en: |-
    Three volume plugins are deprecated, and a later release will remove them: `storageos`, `quobyte` and `flocker`.
  ja: |-
    `storageos`、`quobyte`、`flocker` の 3 つのボリュームプラグインが非推奨になりました。今後のリリースで削除されます。
- pr: 101822
  impact: deprecation
  audience: [control-plane]
  en: |-
    From `v1beta2`, the plugins `NodeResourcesLeastAllocated`, `NodeResourcesMostAllocated` and `RequestedToCapacityRatio` are deprecated. What they do is combined in a new score extension of the `NodeResourcesFit` plugin. `v1beta1` still allows all three, provided that you do not also use that extension.
  ja: |-
    `NodeResourcesLeastAllocated`、`NodeResourcesMostAllocated`、`RequestedToCapacityRatio` の各プラグインが `v1beta2` から非推奨になりました。これらの機能は、`NodeResourcesFit` プラグインの新しいスコア拡張に統合されています。`v1beta1` では 3 つとも引き続き使えますが、このスコア拡張との併用はできません。
- pr: 101915
  impact: deprecation
  audience: [kubeadm]
  en: |-
    `ClusterStatus` is removed from kubeadm's `v1beta3` API, and kubeadm no longer maintains it in the `kube-system/kubeadm-config` ConfigMap. It recorded the cluster's API endpoints, a job that an earlier release moved to annotations on the etcd Pods that kubeadm creates in stacked etcd clusters.

    Two sub-phases are deprecated and now do nothing: `control-plane-join/update-status` of `kubeadm join` and `update-cluster-status` of `kubeadm reset`. This should matter only if you call them explicitly.
  ja: |-
    kubeadm の `v1beta3` API から `ClusterStatus` が削除され、`kube-system/kubeadm-config` ConfigMap での管理も行われなくなりました。これはクラスターの API エンドポイントを記録する仕組みでしたが、以前のリリースで、stacked etcd 構成のクラスターに kubeadm が作成する etcd の Pod にアノテーションを付ける方式へ置き換えられています。

    `kubeadm join` の `control-plane-join/update-status` と `kubeadm reset` の `update-cluster-status` の 2 つのサブフェーズは非推奨になり、何も実行しなくなりました。これらを明示的に呼び出していなければ、影響はないはずです。
- pr: 101938
  impact: breaking
  audience: [kubeadm]
  en: |-
    Run `kubeadm kubeconfig` in place of `kubeadm alpha kubeconfig`, which was deprecated and has been removed.
  ja: |-
    非推奨だった `kubeadm alpha kubeconfig` が削除されました。代わりに `kubeadm kubeconfig` を実行してください。
- pr: 101966
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm's kube-proxy DaemonSet no longer tolerates `CriticalAddonsOnly` explicitly: that toleration is removed.
  ja: |-
    kubeadm の kube-proxy の DaemonSet から、`CriticalAddonsOnly` の toleration が削除されました。
- pr: 101992
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    `BoundServiceAccountTokenVolume` is now GA and cannot be turned off. 1.23 will remove its feature gate.
  ja: |-
    `BoundServiceAccountTokenVolume` が GA になり、無効にできなくなりました。このフィーチャーゲートは 1.23 で削除されます。
- pr: 102030
  impact: deprecation
  audience: [workloads]
  en: |-
    Version `v1beta1` of Ingress is deprecated.
  ja: |-
    Ingress の `v1beta1` は非推奨になっています。
- pr: 102071
  impact: breaking
  audience: [kubeadm]
  en: |-
    `kubeadm config view`, a deprecated command, is removed. In its place you can run `kubectl get cm -n kube-system kubeadm-config -o=jsonpath="{.data.ClusterConfiguration}"`.
  ja: |-
    非推奨だった `kubeadm config view` コマンドが削除されました。代わりに `kubectl get cm -n kube-system kubeadm-config -o=jsonpath="{.data.ClusterConfiguration}"` を利用できます。
- pr: 102093
  impact: breaking
  audience: [kubeadm]
  en: |-
    `kubeadm upgrade apply` no longer takes `--image-pull-timeout`: the deprecated flag is removed.
  ja: |-
    `kubeadm upgrade apply` から、非推奨だった `--image-pull-timeout` フラグが削除されました。
- pr: 102108
  impact: breaking
  audience: [kubeadm]
  en: |-
    `--csr-only` and `--csr-dir` are removed from `kubeadm init phase certs`, where they were deprecated, and become deprecated in `kubeadm certs renew`. For either use, switch to `kubeadm certs generate-csr`.
  ja: |-
    `kubeadm init phase certs` から非推奨だった `--csr-only` と `--csr-dir` が削除され、`kubeadm certs renew` でも同じフラグが非推奨になりました。どちらの場合も `kubeadm certs generate-csr` に切り替えてください。
- pr: 102121
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm no longer writes `--insecure-port` into its kube-apiserver manifest. The deprecated flag is removed from there because it has done nothing since 1.20, when kube-apiserver's insecure serving was turned off.
  ja: |-
    kubeadm が管理する kube-apiserver のマニフェストから、非推奨の `--insecure-port` フラグが削除されました。1.20 で kube-apiserver の非セキュアな待ち受けが無効になって以来、このフラグには効果がありませんでした。
- pr: 102133
  impact: breaking
  audience: [kubeadm]
  en: |-
    If you have not set `cgroupDriver` in `KubeletConfiguration` yourself, `kubeadm init`, `kubeadm join` and `kubeadm upgrade` now all set it to `systemd`. The [cgroup driver guide](https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/configure-cgroup-driver/) has more.
  ja: |-
    `KubeletConfiguration` の `cgroupDriver` を明示していない場合、`kubeadm init`、`kubeadm join`、`kubeadm upgrade` のいずれでも `systemd` が設定されるようになりました。詳細は [cgroup ドライバーのガイド](https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/configure-cgroup-driver/)を参照してください。
- pr: 102181
  impact: deprecation
  audience: [workloads, developers]
  en: |-
    `azure` and `gcp`, the in-tree auth plugins, are deprecated. Their out-of-tree successors are the [kubelogin](https://github.com/Azure/kubelogin) and `gcloud` commands, which work as credential plugins of kubectl and client-go.
  ja: |-
    in-tree の認証プラグイン `azure` と `gcp` が非推奨になりました。out-of-tree の後継は [kubelogin](https://github.com/Azure/kubelogin) と `gcloud` コマンドで、kubectl や client-go のクレデンシャルプラグインとして動作します。
- pr: 102239
  impact: breaking
  audience: [control-plane]
  en: |-
    kube-scheduler no longer takes `--algorithm-provider`: the deprecated flag is removed. Choose which plugins are enabled through `ComponentConfig`.
  ja: |-
    kube-scheduler から、非推奨だった `--algorithm-provider` フラグが削除されました。有効にするプラグインは `ComponentConfig` で設定してください。
- pr: 102297
  impact: breaking
  audience: [control-plane]
  en: |-
    Switch to the API server network proxy if you use `--ssh-user` or `--ssh-key`. Both options, which worked only in-tree and only on GCE, are removed.
  ja: |-
    GCE 上の in-tree 構成でのみ機能していた `--ssh-user` と `--ssh-key` オプションが削除されました。使っている場合は API サーバーのネットワークプロキシに切り替えてください。
- pr: 102412
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    Service no longer supports `topologyKeys`: this alpha field, deprecated several cycles ago, is removed along with its implementation in kube-proxy. Two alpha features together take its place: automatic topology hints on each endpoint, and the `internalTrafficPolicy` field of Service.
  ja: |-
    数サイクル前に非推奨になった Service のアルファのフィールド `topologyKeys` のサポートが、kube-proxy 側の実装とともに削除されました。この機能は、エンドポイントごとの自動トポロジーヒントと Service の `internalTrafficPolicy` フィールド (どちらもアルファ) の組み合わせに置き換えられます。
- pr: 102414
  impact: breaking
  audience: [workloads]
  en: |-
    The in-tree vSphere volume plugin now puts the GA topology label on the PVs that it provisions, and leaves off the beta `FailureDomain` label.
  ja: |-
    in-tree の vSphere ボリュームプラグインが新しくプロビジョニングする PV には、ベータの `FailureDomain` ラベルが付かなくなり、代わりに GA のトポロジーラベルが付きます。
- pr: 102443
  impact: breaking
  audience: [control-plane]
  en: |-
    The feature that balanced the volumes attached to nodes is removed.
  ja: |-
    ノードにアタッチされるボリュームを均等化する機能が削除されました。
- pr: 102502
  impact: breaking
  audience: [kubeadm]
  en: |-
    With a custom image repository, kubeadm again names the CoreDNS image `coredns`, as it did before v1.21, and not `coredns/coredns`. If you depend on the nested path, include it in `clusterConfiguration.dns.imageRepository`: for example, the value `registry.company.xyz/coredns` yields the image `registry.company.xyz/coredns/coredns`. Users of the default registry, `k8s.gcr.io`, have nothing to do.
  ja: |-
    カスタムのイメージリポジトリを使う場合、kubeadm が付加する CoreDNS のイメージ名が `coredns/coredns` ではなく、v1.21 より前と同じ `coredns` に戻りました。ネストしたパスに依存している場合は、そのパスを `clusterConfiguration.dns.imageRepository` に含めてください。たとえば `registry.company.xyz/coredns` を指定すると、イメージは `registry.company.xyz/coredns/coredns` になります。デフォルトのレジストリ `k8s.gcr.io` を使っている場合、対応は不要です。
- pr: 102529
  impact: deprecation
  audience: [control-plane]
  en: |-
    `CronJobControllerV2` is now GA, and 1.23 will remove the flag.
  ja: |-
    `CronJobControllerV2` が GA になりました。このフラグは 1.23 で削除されます。
- pr: 102598
  impact: breaking
  audience: [developers]
  en: |-
    `e2e.test` can no longer read its flags from a file, as `--viper-config` is removed. Put them on the command line, as in `e2e.test --e2e-output-dir`.
  ja: |-
    `--viper-config` が削除され、`e2e.test` のフラグをファイル経由で渡せなくなりました。`e2e.test --e2e-output-dir` のように、コマンドラインで直接指定してください。
- pr: 102677
  impact: deprecation
  audience: [workloads]
  en: |-
    The `--ignore-errors` flag now comes with a deprecation warning.
  ja: |-
    `--ignore-errors` フラグを使うと、非推奨であることを示す警告が表示されるようになりました。
- pr: 102805
  impact: breaking
  audience: [control-plane]
  en: |-
    kube-scheduler no longer takes `--hard-pod-affinity-symmetric-weight` or `--scheduler-name`: both deprecated flags are removed. Set these parameters through `ComponentConfig`.
  ja: |-
    kube-scheduler から、非推奨だった `--hard-pod-affinity-symmetric-weight` と `--scheduler-name` フラグが削除されました。これらのパラメーターは `ComponentConfig` で設定してください。
- pr: 102869
  impact: breaking
  audience: [developers]
  en: |-
    Outside the core Kubernetes components, the JSON log format is not offered by default any more. A component's owners have to opt in to it.
  ja: |-
    Kubernetes のコア以外のコンポーネントでは、JSON ログ形式がデフォルトでは利用できなくなりました。使うには、コンポーネントの所有者がオプトインする必要があります。
- pr: 102873
  impact: deprecation
  audience: [workloads]
  en: |-
    kubectl's `--record` flag is deprecated. Taking its place is a [mechanism](https://github.com/kubernetes/enhancements/tree/master/keps/sig-cli/859-kubectl-headers) that attaches details of the kubectl command to each HTTP request.
  ja: |-
    kubectl の `--record` フラグが非推奨になりました。kubectl コマンドの詳細を HTTP リクエストに付加する[仕組み](https://github.com/kubernetes/enhancements/tree/master/keps/sig-cli/859-kubectl-headers)への置き換えが進められています。
- pr: 102964
  impact: breaking
  audience: [kubeadm, developers]
  en: |-
    kubeadm's `BootstrapToken*` API and its utilities are no longer part of `v1beta3`. They now have a group and version of their own, `bootstraptoken/v1`.
  ja: |-
    kubeadm の `BootstrapToken*` API と関連ユーティリティが、`v1beta3` から独立した API グループ/バージョン `bootstraptoken/v1` に移動しました。
- pr: 102966
  impact: breaking
  audience: [nodes]
  en: |-
    The `DynamicKubeletConfig` feature gate is now off by default, so you must turn it on yourself to use it. Dynamic Kubelet Configuration is deprecated, and passing `--dynamic-config-dir` makes the kubelet issue a warning.
  ja: |-
    `DynamicKubeletConfig` フィーチャーゲートがデフォルトで無効になり、使うには明示的な有効化が必要になりました。Dynamic Kubelet Configuration は非推奨となり、`--dynamic-config-dir` を指定すると kubelet が警告を出します。
- pr: 103063
  impact: deprecation
  audience: [kubeadm]
  en: |-
    A new `--patches` flag succeeds `--experimental-patches`, which is deprecated and which a future release will remove. The new `{Init|Join}Configuration.patches.directory` field does the same job, and is the recommended way for `init` and `join`.

    For now both flags may be combined with `--config`, though that might change. The patches flag that comes last on the command line overrides earlier ones and the configured value. As `upgrade` cannot read a configuration file yet, `kubeadm upgrade --patches` remains its only option.
  ja: |-
    `--experimental-patches` が非推奨になり、将来のリリースで削除されます。移行先は新しい `--patches` フラグです。同じ用途のフィールド `{Init|Join}Configuration.patches.directory` も追加され、`init` と `join` ではこちらへの移行が推奨されます。

    当面はどちらのフラグも `--config` と併用できますが、今後変わる可能性があります。コマンドラインで最後に指定したパッチ用フラグが、それより前のフラグや設定ファイルの値より優先されます。`upgrade` はまだ設定ファイルに対応していないため、引き続き `kubeadm upgrade --patches` が唯一の指定方法です。
- pr: 103168
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    The kubelet no longer has a feature flag for termination grace periods set on probes: it is removed there. To turn the feature off for Pods that already exist, delete them and create them again.
  ja: |-
    プローブ単位の終了猶予期間に関するフィーチャーフラグが kubelet から削除されました。作成済みの Pod でこの機能を無効にするには、Pod を削除して作り直す必要があります。
- pr: 103172
  impact: breaking
  audience: [nodes]
  en: |-
    Use `--bootstrap-kubeconfig` in place of `--experimental-bootstrap-kubeconfig`, which was deprecated and is now removed.
  ja: |-
    非推奨だった `--experimental-bootstrap-kubeconfig` が削除されました。代わりに `--bootstrap-kubeconfig` を使ってください。
- pr: 103190
  impact: breaking
  audience: [control-plane]
  en: |-
    This release removes `ServiceAppProtocol`, a feature gate that had reached GA.
  ja: |-
    GA 済みの `ServiceAppProtocol` フィーチャーゲートが削除されました。
- pr: 103245
  impact: behaviour
  audience: [workloads]
  en: |-
    If you turned on the alpha `ProbeTerminationGracePeriod` feature in 1.21, then before the upgrade update or delete every workload and Pod that has a probe with a termination grace period below 1.
  ja: |-
    1.21 でアルファの `ProbeTerminationGracePeriod` 機能を有効にしていた場合は、プローブの終了猶予期間が 1 未満のワークロードと Pod を、アップグレード前に更新または削除してください。
- pr: 103292
  impact: behaviour
  audience: [workloads]
  en: |-
    Because the API changed, a kubectl older than 1.22 cannot create ephemeral containers on a cluster of 1.22 or later. The current `kubectl debug` can create them on clusters older than 1.22 that have `EphemeralContainers` turned on.
  ja: |-
    API が変更されたため、1.22 より前の kubectl は 1.22 以降のクラスターでエフェメラルコンテナを作成できません。このリリースの `kubectl debug` は、`EphemeralContainers` を有効にした 1.22 より前のクラスターでも作成できます。
- pr: 103457
  impact: breaking
  audience: [workloads]
  en: |-
    On the line of a YAML document separator (`---`), only whitespace and a comment (`# ....`) may follow it; anything else now causes an error. Accepting comments there fixes a bug that skipped any document whose separator had one.
  ja: |-
    YAML のドキュメント区切り (`---`) と同じ行には、空白とコメント (`# ....`) を続けられるようになりました。それ以外の内容があるとエラーになります。これにより、区切りの後ろにコメントがあるドキュメントが無視されるバグが修正されました。
- pr: 103520
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    An Endpoints resource is now cut short when it has over 1000 endpoints, and its `endpoints.kubernetes.io/over-capacity` annotation then reads `truncated`.
  ja: |-
    エンドポイントが 1000 個を超える Endpoints リソースは切り詰められ、アノテーション `endpoints.kubernetes.io/over-capacity` が `truncated` に設定されるようになりました。
- pr: 103538
  impact: deprecation
  audience: [control-plane]
  en: |-
    `--deployment-controller-sync-period` no longer does anything and is deprecated. v1.24 will remove it.
  ja: |-
    `--deployment-controller-sync-period` は効果がなくなり、非推奨になりました。v1.24 で削除されます。
- pr: 103553
  impact: behaviour
  audience: [nodes]
  en: |-
    Use `NodeSwap` from now on: it is the new name of the `NodeSwapEnabled` feature gate. The old name existed in `1.22.0-beta.1` only.
  ja: |-
    `NodeSwapEnabled` フィーチャーゲートが `NodeSwap` に改名されました。今後は新しい名前を使ってください。旧名が存在したのは `1.22.0-beta.1` だけです。
- pr: 103685
  impact: breaking
  audience: [control-plane]
  en: |-
    This release removes `ServiceAccountIssuerDiscovery`, a feature gate that has been GA since Kubernetes 1.21.
  ja: |-
    Kubernetes 1.21 で GA になった `ServiceAccountIssuerDiscovery` フィーチャーゲートが削除されました。
- pr: 103704
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    Write access to Endpoints is gone from the `system:aggregate-to-edit` role, so on a cluster newly created with Kubernetes 1.22 the `edit` and `admin` roles lack it. Existing clusters that upgrade to 1.22 are unaffected. To keep the access in those aggregated roles on a new cluster, see [this documentation change](https://github.com/kubernetes/website/pull/29025).
  ja: |-
    `system:aggregate-to-edit` ロールに Endpoints への書き込み権限が含まれなくなりました。そのため、Kubernetes 1.22 で新規作成したクラスターでは、`edit` と `admin` ロールにこの権限がありません。1.22 にアップグレードする既存のクラスターには影響しません。新規クラスターでこれらの集約ロールに権限を残す方法は、[こちらのドキュメントの変更](https://github.com/kubernetes/website/pull/29025)を参照してください。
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
- pr: 104065
  impact: breaking
  audience: [kubeadm]
  en: |-
    `kubeadm init`, `kubeadm join` and `kubeadm upgrade` lose `--experimental-patches`: the deprecated flag is removed. `--patches` is also refused together with `--config`. Give a node's patches in the configuration, as `{Init|Join}Configuration.patches`.
  ja: |-
    `kubeadm init`、`kubeadm join`、`kubeadm upgrade` から、非推奨だった `--experimental-patches` フラグが削除されました。また、`--patches` と `--config` は併用できなくなりました。ノードのパッチは、設定の `{Init|Join}Configuration.patches` で指定してください。
- pr: 99144
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    `HugePageStorageMediumSize` is now GA and can no longer be turned off. A container can always use huge pages of several sizes.
  ja: |-
    `HugePageStorageMediumSize` が GA になり、無効にできなくなりました。コンテナ単位で複数のサイズの huge page を常に利用できます。
- pr: 101294
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    `SetHostnameAsFQDN` is now GA and can no longer be turned off.
  ja: |-
    `SetHostnameAsFQDN` が GA になり、無効にできなくなりました。
- pr: 103001
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    `CSIServiceAccountToken` is now GA and can no longer be turned off.
  ja: |-
    `CSIServiceAccountToken` が GA になり、無効にできなくなりました。
- pr: 103451
  impact: breaking
  audience: [nodes]
  en: |-
    kube-proxy takes its endpoint information from EndpointSlices: the feature gates `EndpointSliceProxying` and `WindowsEndpointSliceProxying` are now GA and always on.
  ja: |-
    フィーチャーゲート `EndpointSliceProxying` と `WindowsEndpointSliceProxying` が GA になり、常に有効になりました。kube-proxy はエンドポイントの情報を EndpointSlice から取得します。
- pr: 101747
  impact: behaviour
  audience: [nodes]
  en: |-
    Windows nodes on GCE that run containerd do not get Docker installed any more.
  ja: |-
    GCE の Windows ノードのうち containerd を使うものには、Docker がインストールされなくなりました。
- pr: 102067
  impact: behaviour
  audience: [control-plane]
  en: |-
    The suggested bootstrap objects of API Priority and Fairness cannot be deleted for good any more: the API server recreates any that an operator removes.
  ja: |-
    API Priority and Fairness の推奨（suggested）ブートストラップ設定オブジェクトを、恒久的には削除できなくなりました。運用者が削除しても、API サーバーが復元します。
- pr: 102673
  impact: behaviour
  audience: [kubeadm]
  en: |-
    On control plane nodes with stacked etcd, the `ephemeral_storage` request is removed from kubeadm's etcd static Pod. Some setups failed now and then because of it, through a kubelet problem that involves cAdvisor and the `LocalStorageCapacityIsolation` feature gate ([details](https://github.com/kubernetes/kubernetes/issues/99305)).
  ja: |-
    stacked etcd 構成のコントロールプレーンノードで、kubeadm が配置する etcd の static Pod から `ephemeral_storage` のリクエストが削除されました。cAdvisor と `LocalStorageCapacityIsolation` フィーチャーゲートに関する kubelet の問題により、このリクエストが一部の環境で散発的な障害を引き起こしていたためです（[詳細](https://github.com/kubernetes/kubernetes/issues/99305)）。
- pr: 102731
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    kubectl's `last-applied-configuration` annotation is no longer copied to EndpointSlices by the mirroring controller.
  ja: |-
    kubectl が付ける `last-applied-configuration` アノテーションを、ミラーリングコントローラーが EndpointSlice にコピーしなくなりました。
- pr: 103703
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Write access to EndpointSlices is taken out of the aggregated roles, which partly undoes a change made earlier in the development of 1.22.
  ja: |-
    集約ロールから、EndpointSlice への書き込み権限が外されました。1.22 の開発中に入った変更を一部取り消すものです。
- pr: 103747
  impact: info
  audience: [workloads]
  en: |-
    The change that gave the StatefulSet API a `PersistentVolumeClaimDeletePolicy` is undone.
  ja: |-
    StatefulSet の API に `PersistentVolumeClaimDeletePolicy` を追加した変更が取り消されました。
- pr: 104033
  impact: info
  audience: [control-plane]
  en: |-
    Because of cardinality problems, the change that gave the admission metrics a `namespace` label and a larger histogram is undone.
  ja: |-
    カーディナリティの問題により、アドミッションのメトリクスに `namespace` ラベルを追加してヒストグラムを拡張した変更が取り消されました。
