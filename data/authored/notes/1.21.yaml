- pr: 92938
  impact: breaking
  audience: [nodes]
  en: |-
    In IPVS mode, kube-proxy now leaves the `net.ipv4.conf.all.route_localnet` sysctl alone, as a further mitigation of CVE-2020-8558. An upgraded node will still have the value 1, whereas a new node gets the system default, which is usually 0. If anything of yours depends on this sysctl, you must enable it yourself.
  ja: |-
    CVE-2020-8558 をさらに緩和するため、IPVS モードの kube-proxy は sysctl の `net.ipv4.conf.all.route_localnet` を設定しなくなりました。アップグレードしたノードでは値が 1 のままですが、新しいノードではシステムのデフォルト (通常は 0) になります。この sysctl に依存している場合は、自分で有効にする必要があります。
- pr: 96447
  impact: breaking
  audience: [control-plane]
  en: |-
    `scheduling_algorithm_preemption_evaluation_seconds` and `binding_duration_seconds`, both deprecated metrics, are removed. The suggested replacement is `scheduler_framework_extension_point_duration_seconds`.
  ja: |-
    非推奨だったメトリクス `scheduling_algorithm_preemption_evaluation_seconds` と `binding_duration_seconds` が削除されました。代わりに `scheduler_framework_extension_point_duration_seconds` の利用が推奨されています。
- pr: 96531
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    This release removes `WindowsGMSA` and `WindowsRunAsUserName`, two feature gates that reached GA in v1.18.
  ja: |-
    v1.18 で GA になったフィーチャーゲート `WindowsGMSA` と `WindowsRunAsUserName` が削除されました。
- pr: 96539
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    `AttachVolumeLimit` is removed as a feature gate. The feature reached GA in v1.17 and is now always on.
  ja: |-
    `AttachVolumeLimit` フィーチャーゲートが削除されました。この機能は v1.17 で GA になっており、常に有効です。
- pr: 96561
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    `--feature-gates` no longer accepts `CSINodeInfo`. That feature gate reached GA in v1.17, and the feature is always on.
  ja: |-
    `--feature-gates` に `CSINodeInfo` を指定できなくなりました。このフィーチャーゲートは v1.17 で GA になっており、機能は常に有効です。
- pr: 96736
  impact: deprecation
  audience: [workloads]
  en: |-
    `topologyKeys` on Service is deprecated. Forthcoming work on Topology Aware Subsetting and on Service Internal Traffic Policy will take over what the field does.
  ja: |-
    Service の `topologyKeys` フィールドが非推奨になりました。この機能は、今後開発される Topology Aware Subsetting と Service Internal Traffic Policy に置き換えられます。
- pr: 96987
  impact: breaking
  audience: [workloads, developers]
  en: |-
    CronJob in `batch/v2alpha1` is gone: its type definitions and clients are both deprecated and removed.
  ja: |-
    `batch/v2alpha1` の CronJob の型定義とクライアントが非推奨となり、削除されました。
- pr: 97086
  impact: breaking
  audience: [workloads]
  en: |-
    With a plugin that is not CSI, creation of a PVC that has a `DataSource` is now meant to fail.
  ja: |-
    CSI 以外のプラグインでは、`DataSource` を指定した PVC の作成は失敗する仕様になりました。
- pr: 97096
  impact: breaking
  audience: [workloads]
  en: |-
    The `MixedProtocolLBService` feature replaces the deprecated annotation for mixed protocols, `service.beta.kubernetes.io/azure-load-balancer-mixed-protocols`, which is removed.
  ja: |-
    プロトコルを混在させるための非推奨のアノテーション `service.beta.kubernetes.io/azure-load-balancer-mixed-protocols` が削除されました。代わりに `MixedProtocolLBService` 機能を使います。
- pr: 97141
  impact: breaking
  audience: [nodes]
  en: |-
    Windows containers can no longer use Hyper-V with Docker: that experimental support is removed.
  ja: |-
    Docker で Windows コンテナに Hyper-V を使う実験的なサポートが削除されました。
- pr: 97148
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    Take `TokenRequest` and `TokenRequestProjection` out of any command line that names them. Both feature gates are removed; the features are GA and always on.
  ja: |-
    GA 済みのフィーチャーゲート `TokenRequest` と `TokenRequestProjection` が削除され、機能は常に有効になりました。コマンドラインでこれらを明示している場合は、指定を外してください。
- pr: 97171
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    1.21 deprecates PodSecurityPolicy. Serving of the API will stop with 1.25.
  ja: |-
    PodSecurityPolicy API が 1.21 で非推奨になりました。1.25 以降は提供されなくなります。
- pr: 97306
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    Components no longer accept four deprecated feature gates, whose features are now always on: `RotateKubeletClientCertificate`, `AttachVolumeLimit`, `VolumePVCDataSource` and `EvenPodsSpread`.
  ja: |-
    非推奨だった 4 つのフィーチャーゲート `RotateKubeletClientCertificate`、`AttachVolumeLimit`、`VolumePVCDataSource`、`EvenPodsSpread` は、コンポーネントの起動時に指定できなくなりました。これらの機能は常に有効です。
- pr: 97336
  impact: breaking
  audience: [nodes]
  en: |-
    `--cleanup` on kube-proxy now flushes IPVS every time, and the deprecated `--cleanup-ipvs` flag is removed.
  ja: |-
    kube-proxy の `--cleanup` が常に IPVS をフラッシュするようになり、非推奨だった `--cleanup-ipvs` フラグは削除されました。
- pr: 97543
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    Three features reach GA and can no longer be switched: `ServiceNodeExclusion` and `NodeDisruptionExclusion` are always on, and `LegacyNodeRoleBehavior` is always off. When you upgrade, label your control plane nodes with `node.kubernetes.io/exclude-from-external-load-balancers` to keep them from joining load balancers automatically.
  ja: |-
    3 つの機能が GA になり、切り替えられなくなりました。`ServiceNodeExclusion` と `NodeDisruptionExclusion` は常に有効、`LegacyNodeRoleBehavior` は常に無効です。アップグレードする場合は、コントロールプレーンノードがロードバランサーに自動で追加されないように、これらのノードに `node.kubernetes.io/exclude-from-external-load-balancers` ラベルを付けてください。
- pr: 97583
  impact: deprecation
  audience: [kubeadm]
  en: |-
    `kubeadm alpha kubeconfig user` is deprecated, having graduated to `kubeadm kubeconfig user`.
  ja: |-
    `kubeadm alpha kubeconfig user` は `kubeadm kubeconfig user` に昇格し、従来のコマンドは非推奨になりました。
- pr: 97627
  impact: breaking
  audience: [kubeadm]
  en: |-
    This release removes `alpha selfhosting pivot`, a deprecated command, from kubeadm.
  ja: |-
    kubeadm から、非推奨だった `alpha selfhosting pivot` コマンドが削除されました。
- pr: 97706
  impact: breaking
  audience: [kubeadm]
  en: |-
    Run `kubeadm certs` in place of `kubeadm alpha certs`, which has been removed.
  ja: |-
    `kubeadm alpha certs` が削除されました。代わりに `kubeadm certs` を実行してください。
- pr: 97935
  impact: breaking
  audience: [developers]
  en: |-
    Building Kubernetes through docker-machine or a remote Docker is no longer officially supported; that support is removed. Builds with a local Docker work as before.
  ja: |-
    docker-machine やリモートの Docker を使った Kubernetes のビルドの公式サポートが削除されました。ローカルの Docker でのビルドには影響しません。
- pr: 98021
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    You can no longer pass `CSIDriverRegistry`, `BlockVolume` or `CSIBlockVolume` to a component. These feature gates were deprecated, and their features are now always on.
  ja: |-
    非推奨だったフィーチャーゲート `CSIDriverRegistry`、`BlockVolume`、`CSIBlockVolume` は、コンポーネントに指定できなくなりました。これらの機能は常に有効です。
- pr: 98033
  impact: breaking
  audience: [control-plane]
  en: |-
    `RootCAConfigMap` is GA as of v1.21 and so cannot be turned off. v1.22 will remove the feature gate.
  ja: |-
    `RootCAConfigMap` が v1.21 で GA になり、無効にできなくなりました。このフィーチャーゲートは v1.22 で削除されます。
- pr: 98111
  impact: breaking
  audience: [workloads]
  en: |-
    `kubectl debug` must now be used in place of `kubectl alpha debug`, which was deprecated and has been removed.
  ja: |-
    非推奨だった `kubectl alpha debug` が削除されました。今後は `kubectl debug` を使ってください。
- pr: 98203
  impact: deprecation
  audience: [workloads]
  en: |-
    When it is given a list of nodes, the drain command aborts on a failure, and that behaviour will be deprecated. In future it will carry on through the whole list, even when some nodes fail to drain. You can try this today with `--ignore-errors`.
  ja: |-
    複数のノードを対象にした drain コマンドが途中で中断する動作は、今後非推奨になります。新しい動作では、一部のノードで drain に失敗しても、すべてのノードを最後まで処理します。現時点では `--ignore-errors` を指定するとこの動作を試せます。
- pr: 98243
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The alpha `CSIMigrationXXComplete` flag is removed, and an alpha `InTreePluginXXUnregister` flag is added. `CSIMigrationvSphereComplete` is deprecated for now; v1.22 will remove it.
  ja: |-
    アルファの `CSIMigrationXXComplete` フラグが削除され、アルファの `InTreePluginXXUnregister` フラグが追加されました。`CSIMigrationvSphereComplete` は非推奨となり、v1.22 で削除されます。
- pr: 98312
  impact: breaking
  audience: [workloads, developers]
  en: |-
    A request that sets the `export` query parameter now gets status 400, because the parameter is removed altogether. It was deprecated in v1.14, and API resources had not supported it consistently.
  ja: |-
    クエリパラメーター `export` が完全に削除され、これを指定したリクエストにはステータス 400 が返るようになりました。このパラメーターは API リソースによってサポート状況がまちまちで、v1.14 で非推奨になっていました。
- pr: 98332
  impact: breaking
  audience: [control-plane, nodes]
  supersededBy: 99045
  en: |-
    The storage metric `storage_operation_errors_total` is removed, as `storage_operation_status_count` already exists. `storage_operation_duration_seconds` gains a `status` field, which shows the latency of storage operations whatever their status.
  ja: |-
    すでに `storage_operation_status_count` があるため、ストレージのメトリクス `storage_operation_errors_total` が削除されました。また、`storage_operation_duration_seconds` に `status` フィールドが追加され、あらゆるステータスのストレージ操作のレイテンシを把握できるようになりました。
- pr: 98515
  impact: breaking
  audience: [workloads]
  en: |-
    A request for hugepages is accepted only if it is a whole multiple of the page size.
  ja: |-
    hugepages のリクエスト値は、ページサイズの整数倍しか受け付けられなくなりました。
- pr: 98538
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    On OpenStack, Cinder volumes now work only if the cluster has the Cinder CSI driver installed, because CSI migration for Cinder is enabled by default.
  ja: |-
    OpenStack Cinder の CSI 移行がデフォルトで有効になりました。OpenStack 上のクラスターで Cinder ボリュームを使うには、Cinder CSI ドライバーのインストールが必須です。
- pr: 98546
  impact: deprecation
  audience: [workloads, control-plane, nodes]
  en: |-
    v1.21 deprecates four things on vSphere. They stay supported until Kubernetes v1.24.

    - The `diskformat` StorageClass parameter of the in-tree vSphere volume plugin. The vSphere CSI Driver has no support for it, so consider removing it from your StorageClasses.
    - vSphere releases older than 67u3, the minimum for the vSphere CSI Driver. Consider moving to 67u3 or later.
    - VM hardware versions below 15. Consider raising node VMs to 15 or later; the vSphere CSI Driver recommends `vmx-15` at least.
    - Use of several vCenter servers. The vSphere CSI Driver cannot serve a cluster spread over more than one, so consider gathering all nodes under one vCenter Server.
  ja: |-
    vSphere に関する次の 4 項目が v1.21 で非推奨になりました。いずれも Kubernetes v1.24 まではサポートされます。

    - in-tree の vSphere ボリュームプラグインの StorageClass パラメーター `diskformat`。vSphere CSI Driver はこれをサポートしないため、StorageClass からの削除を検討してください。
    - 67u3 より前の vSphere リリース。vSphere CSI Driver には 67u3 以上が必要なため、67u3 以降へのアップグレードを検討してください。
    - 15 未満の VM ハードウェアバージョン。ノードの VM を 15 以降に上げることを検討してください。vSphere CSI Driver の推奨は `vmx-15` 以上です。
    - 複数の vCenter サーバーの利用。vSphere CSI Driver は複数の vCenter にまたがるクラスターをサポートしないため、すべてのノードを 1 つの vCenter Server に集約することを検討してください。
- pr: 98553
  impact: breaking
  audience: [control-plane]
  en: |-
    `ServiceAccountIssuerDiscovery` is now GA and cannot be turned off. 1.22 will remove its feature gate.
  ja: |-
    `ServiceAccountIssuerDiscovery` が GA になり、無効にできなくなりました。このフィーチャーゲートは 1.22 で削除されます。
- pr: 98700
  impact: breaking
  audience: [workloads]
  en: |-
    The `gce-pd` volume plugin now puts the GA topology label on the PVs that it provisions, and leaves off the beta `FailureDomain` label.
  ja: |-
    `gce-pd` ボリュームプラグインが新しくプロビジョニングする PV には、ベータの `FailureDomain` ラベルが付かなくなり、代わりに GA のトポロジーラベルが付きます。
- pr: 98730
  impact: deprecation
  audience: [nodes]
  en: |-
    The kubelet prints a deprecation message for its dockershim flags. A future release will remove them together with dockershim itself.
  ja: |-
    kubelet の dockershim 関連のコマンドラインフラグに、非推奨のメッセージが表示されるようになりました。これらのフラグは将来のリリースで dockershim とともに削除されます。
- pr: 98858
  impact: deprecation
  audience: [control-plane]
  en: |-
    Audit policies and audit events in `audit.k8s.io/v1beta1` and `audit.k8s.io/v1alpha1` are deprecated. Their successor, `audit.k8s.io/v1`, has existed since v1.13. Before v1.24, you must switch to `audit.k8s.io/v1` and accept its events if your kube-apiserver does either of these:

    - loads an alpha or beta policy through `--audit-policy-file`
    - asks for alpha or beta events through `--audit-log-version` or `--audit-webhook-version`
  ja: |-
    `audit.k8s.io/v1beta1` と `audit.k8s.io/v1alpha1` の監査ポリシー設定および監査イベントが非推奨になりました。後継の `audit.k8s.io/v1` は v1.13 から利用できます。kube-apiserver が次のいずれかに該当する場合は、v1.24 より前に `audit.k8s.io/v1` へ切り替え、そのイベントを受け取れるようにする必要があります。

    - `--audit-policy-file` でアルファまたはベータのポリシーを読み込んでいる場合
    - `--audit-log-version` や `--audit-webhook-version` でアルファまたはベータのイベントを要求している場合
- pr: 98931
  impact: breaking
  audience: [developers]
  en: |-
    The Go APIs for the kubelet's labels and annotations have left `k8s.io/kubernetes/pkg/kubelet/apis`. Find them under `k8s.io/kubelet/pkg/apis/`.
  ja: |-
    kubelet のラベルとアノテーションに関する Go の API が、`k8s.io/kubernetes/pkg/kubelet/apis` から `k8s.io/kubelet/pkg/apis/` 以下に移動しました。
- pr: 99045
  impact: deprecation
  audience: [control-plane, nodes]
  en: |-
    `storage_operation_errors_total` stays as a deprecated metric rather than being removed, and `storage_operation_status_count` is deprecated as well. You can derive the same counts as either from `storage_operation_duration_seconds`; for the errors, filter on `status=fail-unknown`.
  ja: |-
    メトリクス `storage_operation_errors_total` は削除されず、非推奨として残ります。`storage_operation_status_count` も非推奨になりました。どちらも `storage_operation_duration_seconds` から同等のカウントを得られます。エラー数については `status=fail-unknown` で絞り込んでください。
- pr: 99130
  impact: breaking
  audience: [workloads]
  en: |-
    The EBS plugin now labels the PVs that it provisions with `topology.kubernetes.io/zone` and `topology.kubernetes.io/region`. New PVs do not get the deprecated `failure-domain.beta.kubernetes.io/zone` and `failure-domain.beta.kubernetes.io/region`.
  ja: |-
    EBS プラグインが新しくプロビジョニングする PV には、`topology.kubernetes.io/zone` と `topology.kubernetes.io/region` のラベルが付くようになりました。非推奨の `failure-domain.beta.kubernetes.io/zone` と `failure-domain.beta.kubernetes.io/region` は付きません。
- pr: 99236
  impact: breaking
  audience: [nodes]
  en: |-
    The kubelet no longer serves cAdvisor metrics as JSON. These paths are removed:

    - `/stats/container`
    - `/stats/<podname>/<containername>`
    - `/stats/<namespace>/<podname>/<poduid>/<containername>`
  ja: |-
    kubelet は cAdvisor の JSON 形式のメトリクスを提供しなくなりました。次のパスが削除されています。

    - `/stats/container`
    - `/stats/<podname>/<containername>`
    - `/stats/<namespace>/<podname>/<poduid>/<containername>`
- pr: 99290
  impact: deprecation
  audience: [workloads]
  en: |-
    PodDisruptionBudget is now available in `policy/v1`, with the same schema. Its `policy/v1beta1` version is deprecated, and serving of it stops from 1.25. The two behave differently in one case only: in `policy/v1`, an empty selector (`{}`) matches every Pod of the namespace. `policy/v1beta1` keeps behaving as it did.
  ja: |-
    PodDisruptionBudget がスキーマの変更なしで `policy/v1` に昇格しました。`policy/v1beta1` 版は非推奨となり、1.25 以降は提供されなくなります。動作の違いは 1 点だけで、`policy/v1` では空のセレクター (`{}`) が名前空間内のすべての Pod を選択します。`policy/v1beta1` の動作は変わりません。
- pr: 99471
  impact: breaking
  audience: [kubeadm]
  en: |-
    `kubeadm init` now fills an empty `cgroupDriver` in `KubeletConfiguration` with `systemd`; a value that you set yourself is kept. Existing machine setups must therefore have their container runtime use the `systemd` driver, as the [container runtimes page](https://kubernetes.io/docs/setup/production-environment/container-runtimes/) describes.

    For existing clusters and nodes, `kubeadm upgrade` keeps the old `cgroupDriver` for now, but it will follow the same rule in 1.22. The [cgroup driver guide](https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/configure-cgroup-driver/) covers both moving to `systemd` and staying on `cgroupfs`.
  ja: |-
    `kubeadm init` は、`KubeletConfiguration` の `cgroupDriver` が空の場合に `systemd` を設定するようになりました。明示的に指定した値はそのまま使われます。そのため、既存のマシン構成ではコンテナランタイムが `systemd` ドライバーを使うように設定する必要があります。手順は[コンテナランタイムのページ](https://kubernetes.io/docs/setup/production-environment/container-runtimes/)を参照してください。

    既存のクラスターやノードに対する `kubeadm upgrade` では従来の `cgroupDriver` が維持されますが、1.22 ではアップグレードにも同じ規則が適用されます。`systemd` への移行方法と `cgroupfs` を使い続ける方法は、[cgroup ドライバーのガイド](https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/configure-cgroup-driver/)に記載されています。
- pr: 99561
  impact: breaking
  audience: [developers]
  en: |-
    Bazel can no longer build Kubernetes, as support for it is removed.
  ja: |-
    Bazel による Kubernetes のビルドのサポートが削除されました。
- pr: 99574
  impact: deprecation
  audience: [kubeadm]
  en: |-
    kubeadm now warns that site-local IPv6 addresses are deprecated.
  ja: |-
    kubeadm は、IPv6 のサイトローカルアドレスが非推奨であることを警告するようになりました。
- pr: 99641
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    The `storage.k8s.io/v1alpha1` versions of VolumeAttachment and CSIStorageCapacity are deprecated. Tracking of storage capacity, the `CSIStorageCapacity` feature, is now beta and on by default.
  ja: |-
    `storage.k8s.io/v1alpha1` の VolumeAttachment と CSIStorageCapacity が非推奨になりました。ストレージ容量の追跡 (`CSIStorageCapacity` 機能) はベータになり、デフォルトで有効です。
- pr: 99646
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm now fails with an error when `ClusterConfiguration.dns.type` is `kube-dns`. Support for that deprecated option has ended.
  ja: |-
    非推奨だった kube-dns のサポートが終了しました。`ClusterConfiguration.dns.type` が `kube-dns` の場合、kubeadm はエラーになります。
- pr: 99662
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    EndpointSlice reaches GA, and `discovery.k8s.io/v1alpha1` is removed. The `topology` field is removed from the GA API too; a new `Zone` field on each endpoint will take its place. Where `topology` was in use, the `v1` resource carries it as an annotation.
  ja: |-
    EndpointSlice が GA になり、`discovery.k8s.io/v1alpha1` は削除されました。GA の API からは `topology` フィールドも削除され、エンドポイントごとの新しい `Zone` フィールドに置き換えられます。`topology` を使っていた場合、その内容は `v1` のリソースではアノテーションに変換されます。
- pr: 99719
  impact: breaking
  audience: [workloads]
  en: |-
    The OpenStack Cinder plugin now labels the PVs that it provisions with `topology.kubernetes.io/zone` and `topology.kubernetes.io/region`. New PVs do not get the deprecated `failure-domain.beta.kubernetes.io/zone` and `failure-domain.beta.kubernetes.io/region`.
  ja: |-
    OpenStack Cinder プラグインが新しくプロビジョニングする PV には、`topology.kubernetes.io/zone` と `topology.kubernetes.io/region` のラベルが付くようになりました。非推奨の `failure-domain.beta.kubernetes.io/zone` と `failure-domain.beta.kubernetes.io/region` は付きません。
- pr: 99732
  impact: breaking
  audience: [workloads]
  en: |-
    `kubectl run` loses five flags, and four more are on their way out:

    - Removed, after being deprecated: `--generator`, `--replicas`, `--service-generator`, `--service-overrides`, `--schedule`
    - Newly deprecated: `--serviceaccount`, `--hostport`, `--requests`, `--limits`
  ja: |-
    `kubectl run` で 5 つのフラグが削除され、4 つのフラグが非推奨になりました。

    - 非推奨を経て削除: `--generator`、`--replicas`、`--service-generator`、`--service-overrides`、`--schedule`
    - 新たに非推奨: `--serviceaccount`、`--hostport`、`--requests`、`--limits`
- pr: 99785
  impact: deprecation
  audience: [control-plane]
  en: |-
    The metric name `etcd_object_counts` is deprecated and will be removed at some later point. The metric is renamed `apiserver_storage_object_counts` and is now stable.
  ja: |-
    メトリクス名 `etcd_object_counts` が非推奨になり、将来削除されます。このメトリクスは `apiserver_storage_object_counts` に改名され、安定版になりました。
- pr: 99788
  impact: breaking
  audience: [control-plane]
  en: |-
    `apiserver_request_total` is now a stable metric and has lost its content-type dimension. An alert or chart that expects that dimension will fail, though you are unlikely to have one, as its values were in effect unbounded.
  ja: |-
    メトリクス `apiserver_request_total` が安定版になり、content-type のディメンションがなくなりました。このディメンションを前提とするアラートやグラフは動作しなくなります。ただし、もともと値の種類に事実上上限がなかったため、該当する可能性は低いと考えられます。
- pr: 99870
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    `EndpointSliceController` leaves `deprecatedTopology` empty; `zone` and `nodeName` are the only fields in which it gives topology. The EndpointSlice controllers have reached GA.
  ja: |-
    `EndpointSliceController` は `deprecatedTopology` を設定せず、トポロジー情報を `zone` と `nodeName` のフィールドでのみ提供します。また、EndpointSlice の各コントローラーが GA になりました。
- pr: 99975
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    An Endpoints resource with over 1000 addresses now gets the annotation `endpoints.kubernetes.io/over-capacity`, with the value `warning`, from the Endpoints controller. A future release will have the controller truncate such resources. For far more addresses than that, you can use EndpointSlice.
  ja: |-
    アドレスが 1000 個を超える Endpoints リソースには、Endpoints コントローラーが値 `warning` のアノテーション `endpoints.kubernetes.io/over-capacity` を付けるようになりました。将来のリリースでは、この上限を超える Endpoints はコントローラーによって切り詰められます。これを大きく上回る数のアドレスを扱うには EndpointSlice を利用できます。
- pr: 100082
  impact: info
  audience: [control-plane]
  en: |-
    The successor of `etcd_object_counts`, named `apiserver_storage_objects`, is now stable.
  ja: |-
    `etcd_object_counts` の後継である `apiserver_storage_objects` が安定版になりました。
- pr: 100472
  impact: deprecation
  audience: [workloads]
  en: |-
    Kubernetes v1.25 will stop serving EndpointSlice in `discovery.k8s.io/v1beta1`, which is now deprecated. Its successor is `discovery.k8s.io/v1`.
  ja: |-
    `discovery.k8s.io/v1beta1` の EndpointSlice が非推奨になり、Kubernetes v1.25 で提供されなくなります。後継は `discovery.k8s.io/v1` です。
- pr: 97823
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    A migrated in-tree `gcepd` volume now has its CSI topology removed.
  ja: |-
    移行済みの in-tree の `gcepd` ボリュームから、CSI のトポロジーが削除されるようになりました。
- pr: 99158
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    `Sysctls` is now GA and can no longer be turned off.
  ja: |-
    `Sysctls` が GA になり、無効にできなくなりました。
- pr: 99651
  impact: breaking
  audience: [nodes]
  en: |-
    `CRIContainerLogRotation` is now GA and can no longer be turned off.
  ja: |-
    `CRIContainerLogRotation` が GA になり、無効にできなくなりました。
- pr: 99658
  impact: breaking
  audience: [control-plane]
  en: |-
    The `AllowInsecureBackendProxy` feature gate is now GA and always on.
  ja: |-
    `AllowInsecureBackendProxy` フィーチャーゲートが GA になり、常に有効になりました。
- pr: 99746
  impact: breaking
  audience: [control-plane]
  en: |-
    `EndpointSliceNodeName` is now GA and can no longer be turned off, so the `v1beta1` API always offers `NodeName`.
  ja: |-
    `EndpointSliceNodeName` が GA になり、無効にできなくなりました。`v1beta1` の API では `NodeName` を常に利用できます。
