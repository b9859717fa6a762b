- pr: 124003
  impact: breaking
  audience: [control-plane]
  en: |-
    Four kube-scheduler plugins are removed: `AzureDiskLimits`, `CinderLimits`, `EBSLimits` and `GCEPDLimits`. Take them out of your scheduler configuration if it enables them explicitly. The scheduler learns a node's volume limit from CSINode, where the kubelet records the number that the relevant CSI driver gives in `NodeGetInfoResponse`.
  ja: |-
    kube-scheduler の 4 つのプラグイン `AzureDiskLimits`、`CinderLimits`、`EBSLimits`、`GCEPDLimits` が削除されました。スケジューラーの設定で明示的に有効にしている場合は、設定から外してください。ノードで扱えるボリューム数の上限は、対応する CSI ドライバーが `NodeGetInfoResponse` で報告し、kubelet が CSINode に保存するため、スケジューラーはそこから把握できます。
- pr: 125337
  impact: info
  audience: [nodes]
  en: |-
    A kubelet running with `--cloud-provider=external` can be given an unspecified address, `0.0.0.0` or `::`, as `--node-ip`. It then creates the Node using the default gateway's IP for that IP family and leaves the rest to the external cloud provider. Out-of-tree cloud providers that run as Pods inside the cluster thereby avoid their bootstrap problems.
  ja: |-
    `--cloud-provider=external` で動作する kubelet では、`--node-ip` に未指定アドレス (`0.0.0.0` または `::`) を指定できます。この場合、該当する IP ファミリーのデフォルトゲートウェイの IP で Node を作成し、以降の管理を外部クラウドプロバイダーに任せます。これにより、クラスター内の Pod として動作する out-of-tree のクラウドプロバイダーのブートストラップの問題が解消されます。
- pr: 125577
  impact: info
  audience: [control-plane]
  en: |-
    kube-apiserver gains a `/statusz` endpoint.
  ja: |-
    kube-apiserver に `/statusz` エンドポイントが追加されました。
- pr: 125995
  impact: behaviour
  audience: [control-plane]
  en: |-
    The ClusterRoles `system:controller:persistent-volume-binder` and `system:controller:expand-controller` have had permissions they did not need removed.
  ja: |-
    ClusterRole の `system:controller:persistent-volume-binder` と `system:controller:expand-controller` から、不要な権限が削除されました。
- pr: 126022
  impact: breaking
  audience: [developers]
  en: |-
    `NodeToStatusMap` is now a struct with accessor methods for its entries, no longer a map, so out-of-tree PostFilter plugins that use it must be updated. The new `absentNodesStatus` holds the status of any node without an entry. A later rename of `NodeToStatusMap` to `NodeToStatusReader` is planned.
  ja: |-
    `NodeToStatusMap` がマップから構造体に変わり、エントリにアクセスするためのメソッドが公開されました。これを使っている out-of-tree の PostFilter プラグインは修正が必要です。エントリのないノードのステータスを表す `absentNodesStatus` も追加されています。`NodeToStatusMap` は、今後 `NodeToStatusReader` に改名される予定です。
- pr: 126336
  impact: breaking
  audience: [nodes]
  en: |-
    The kubelet's `--runonce` mode is removed. Passing `--runonce` on the command line now causes an error, and so does setting `runOnce` in the kubelet configuration file. Giving that option any value at all is deprecated.
  ja: |-
    kubelet の `--runonce` モードが削除されました。コマンドラインで `--runonce` を指定した場合も、kubelet の設定ファイルで `runOnce` を設定した場合もエラーになります。この設定項目は、どの値であっても指定すること自体が非推奨です。
- pr: 126374
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's `EtcdLearnerMode` feature gate is GA and locked on, so the etcd that kubeadm deploys always has learner mode enabled.
  ja: |-
    kubeadm の `EtcdLearnerMode` フィーチャーゲートが GA になり、有効に固定されました。kubeadm がデプロイする etcd では、learner モードが常に有効になります。
- pr: 126435
  impact: breaking
  audience: [nodes]
  en: |-
    The device manager no longer hands CDI device information to the runtime in annotations. Upgrade containerd if it is below v1.7.2, as those versions cannot receive the information over CRI.
  ja: |-
    デバイスマネージャーは、CDI のデバイス情報をアノテーションでランタイムに渡さなくなりました。v1.7.2 より古い containerd は CRI 経由でこの情報を受け取れないため、アップグレードが必要です。
- pr: 126460
  impact: info
  audience: [workloads, nodes]
  en: |-
    The `hostAliases` of a `hostNetwork` Pod are now applied without waiting for its `PodIPs` to be assigned.
  ja: |-
    `hostNetwork` の Pod では、`PodIPs` の割り当てを待たずに `hostAliases` が設定されるようになりました。
- pr: 126465
  impact: breaking
  audience: [developers]
  en: |-
    The `preemption` interface's `PodEligibleToPreemptOthers` now takes a `ctx` parameter. Custom scheduler plugins must be adapted to match.
  ja: |-
    `preemption` インターフェースの `PodEligibleToPreemptOthers` に、パラメーター `ctx` が追加されました。カスタムスケジューラープラグインは、これに合わせて実装を修正してください。
- pr: 126503
  impact: breaking
  audience: [developers]
  en: |-
    The structs behind fake clientsets are no longer exported, so you have to create them through their constructors. They now share one generic implementation.
  ja: |-
    フェイククライアントセットの構造体が非公開になったため、対応するコンストラクターで生成する必要があります。実装は、ジェネリクスを使った共通のものになりました。
- pr: 126532
  impact: info
  audience: [nodes]
  en: |-
    A race during kube-proxy start-up that could affect UDP traffic to a Service VIP is fixed. The pull request describes the effect.
  ja: |-
    Service の VIP 宛ての UDP トラフィックに影響することがあった、kube-proxy の初期化時の競合状態が修正されました。具体的な影響はプルリクエストを参照してください。
- pr: 126553
  impact: breaking
  audience: [control-plane]
  en: |-
    Structured authentication configuration now refuses extra keys under the `k8s.io` or `kubernetes.io` namespace.
  ja: |-
    構造化認証設定で、`k8s.io` または `kubernetes.io` の名前空間に属する extra キーを指定できなくなりました。
- pr: 126561
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy does not finish initializing until the Node and ServiceCIDR informers have delivered every pre-sync event.
  ja: |-
    kube-proxy は初期化の際、Node と ServiceCIDR の informer から同期前のイベントがすべて届くまで待機するようになりました。
- pr: 126620
  impact: behaviour
  audience: [nodes]
  en: |-
    If you use `InPlacePodVerticalScaling`, clear out `/var/lib/kubelet/pod_status_manager_state` as you upgrade the kubelet. Otherwise the state format will be incompatible and the kubelet will not start. The checkpoint format changed to fix an unmarshalling bug, and a restarted kubelet can now always read that file back.
  ja: |-
    `InPlacePodVerticalScaling` を使っている場合は、kubelet のアップグレード時に `/var/lib/kubelet/pod_status_manager_state` を削除してください。削除しないと状態の形式に互換性がなく、kubelet が起動しません。アンマーシャル時のバグを修正するためにチェックポイントの形式が変更されており、kubelet は再起動後にこのファイルを必ず読み込めるようになりました。
- pr: 126645
  impact: breaking
  audience: [control-plane]
  en: |-
    The `ValidatingAdmissionPolicy` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `ValidatingAdmissionPolicy` フィーチャーゲートが削除されました。
- pr: 126671
  impact: info
  audience: [control-plane]
  en: |-
    If etcd returns errors during bootstrap, the API server's repair controller now keeps trying for 30 seconds and only then fails.
  ja: |-
    API サーバーの修復コントローラーは、ブートストラップ中に etcd のエラーが発生してもすぐには失敗せず、30 秒間再試行するようになりました。
- pr: 126698
  impact: breaking
  audience: [control-plane]
  en: |-
    The feature gates `KMSv2` and `KMSv2KDF` are removed; their features have been GA since 1.29.
  ja: |-
    フィーチャーゲート `KMSv2` と `KMSv2KDF` が削除されました。対応する機能は 1.29 で GA になっています。
- pr: 126720
  impact: deprecation
  audience: [nodes]
  supersededBy: 129713
  en: |-
    The `DisableNodeKubeProxyVersion` feature gate goes back to being off by default. This leaves a whole year after the deprecation was announced in 1.29, as the [deprecation policy](https://kubernetes.io/docs/reference/using-api/deprecation-policy/) requires.
  ja: |-
    `DisableNodeKubeProxyVersion` フィーチャーゲートが、デフォルトで無効に戻されました。[非推奨ポリシー](https://kubernetes.io/docs/reference/using-api/deprecation-policy/)に従い、1.29 での非推奨の告知から丸 1 年の猶予を確保するためです。
- pr: 126749
  impact: behaviour
  audience: [developers]
  en: |-
    In `resource/v1alpha3.ResourceSliceList`, the field wrongly called `listMeta` now has its intended name, `metadata`.
  ja: |-
    `resource/v1alpha3.ResourceSliceList` で誤って `listMeta` という名前になっていたフィールドが、本来の `metadata` に修正されました。
- pr: 126769
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy no longer watches headless Services, which saves network bandwidth. It filters them out with the field selector `clusterIP!=None`.
  ja: |-
    kube-proxy がフィールドセレクター `clusterIP!=None` を使ってヘッドレス Service を監視対象から外すようになり、不要なネットワーク帯域の消費が減りました。
- pr: 126775
  impact: breaking
  audience: [nodes]
  en: |-
    The `NewVolumeManagerReconstruction` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `NewVolumeManagerReconstruction` フィーチャーゲートが削除されました。
- pr: 126786
  impact: breaking
  audience: [control-plane]
  supersededBy: 128139
  en: |-
    The `AllowServiceLBStatusOnNonLB` feature gate is removed, after more than a year of being stable with no change.
  ja: |-
    1 年以上変更がなく安定していた `AllowServiceLBStatusOnNonLB` フィーチャーゲートが削除されました。
- pr: 126839
  impact: breaking
  audience: [control-plane]
  en: |-
    The `LegacyServiceAccountTokenCleanUp` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `LegacyServiceAccountTokenCleanUp` フィーチャーゲートが削除されました。
- pr: 126840
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The `CloudDualStackNodeIPs` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `CloudDualStackNodeIPs` フィーチャーゲートが削除されました。
- pr: 126841
  impact: breaking
  audience: [control-plane]
  en: |-
    The `StableLoadBalancerNodeSet` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `StableLoadBalancerNodeSet` フィーチャーゲートが削除されました。
- pr: 126847
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy now clears stale UDP connections without needing the `conntrack` binary.
  ja: |-
    kube-proxy が古い UDP 接続をクリーンアップする際に、`conntrack` バイナリが不要になりました。
- pr: 126862
  impact: breaking
  audience: [control-plane]
  en: |-
    The `HPAContainerMetrics` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `HPAContainerMetrics` フィーチャーゲートが削除されました。
- pr: 126863
  impact: breaking
  audience: [control-plane]
  en: |-
    The `MinDomainsInPodTopologySpread` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `MinDomainsInPodTopologySpread` フィーチャーゲートが削除されました。
- pr: 126894
  impact: breaking
  audience: [control-plane]
  en: |-
    The `ZeroLimitedNominalConcurrencyShares` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `ZeroLimitedNominalConcurrencyShares` フィーチャーゲートが削除されました。
- pr: 126913
  impact: breaking
  audience: [kubeadm]
  en: |-
    `experimental-cert-rotation`, a deprecated sub-phase of kubeadm's `init kubelet-finalize`, is removed. Its replacement is `enable-client-cert-rotation`.
  ja: |-
    kubeadm の `init kubelet-finalize` から、非推奨のサブフェーズ `experimental-cert-rotation` が削除されました。代わりに `enable-client-cert-rotation` を使用してください。
- pr: 126914
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's deprecated `--experimental-output` flag is removed from `kubeadm config images list`, `kubeadm token list`, `kubeadm upgrade plan` and `kubeadm certs check-expiration`. Switch to `--output`, which does the same job.
  ja: |-
    `kubeadm config images list`、`kubeadm token list`、`kubeadm upgrade plan`、`kubeadm certs check-expiration` から、非推奨の `--experimental-output` フラグが削除されました。同じ役割の `--output` に切り替えてください。
- pr: 126924
  impact: behaviour
  audience: [nodes]
  en: |-
    At start-up the kubelet now removes the limits on attachable volumes from the node's capacity. The limit in CSINode objects still applies. These volume types are affected, where the matching CSI driver is installed:

    - `awsElasticBlockStore` (driver `ebs.csi.aws.com`)
    - `azureDisk` (driver `disk.csi.azure.com`)
    - `gcePersistentDisk` (driver `pd.csi.storage.googleapis.com`)
    - `cinder` (driver `cinder.csi.openstack.org`)
    - `csi`
  ja: |-
    kubelet の起動時に、アタッチ可能なボリューム数の上限がノードの capacity から削除されるようになりました。CSINode オブジェクトの上限は引き続き適用されます。対応する CSI ドライバーがインストールされている場合、次のボリュームタイプが対象です。

    - `awsElasticBlockStore` (ドライバーは `ebs.csi.aws.com`)
    - `azureDisk` (ドライバーは `disk.csi.azure.com`)
    - `gcePersistentDisk` (ドライバーは `pd.csi.storage.googleapis.com`)
    - `cinder` (ドライバーは `cinder.csi.openstack.org`)
    - `csi`
- pr: 126945
  impact: behaviour
  audience: [kubeadm]
  en: |-
    The kube-scheduler static Pod that kubeadm generates now probes `/livez` for startup and liveness, and `/readyz` for readiness. All three used to call `/healthz`, a practice that is deprecated for kube-scheduler.
  ja: |-
    kubeadm が生成する kube-scheduler の static Pod で、startup プローブと liveness プローブは `/livez` を、readiness プローブは `/readyz` を使うようになりました。これまではすべて `/healthz` を使っていましたが、kube-scheduler ではこの使い方は非推奨です。
- pr: 126953
  impact: info
  audience: [kubeadm]
  en: |-
    kubeadm's preflight checks no longer look for the `conntrack` binary, which kube-proxy does not need from 1.32 on.
  ja: |-
    kubeadm のプリフライトチェックで、`conntrack` バイナリの有無を確認しなくなりました。1.32 以降の kube-proxy には不要なためです。
- pr: 126996
  impact: behaviour
  audience: [control-plane, developers]
  en: |-
    The API server answers 406 (Not Acceptable) to an API streaming request with the content type `application/json;as=Table`, so that formats it does not support, `Table` among them, are properly refused.
  ja: |-
    コンテンツタイプに `application/json;as=Table` を指定した API ストリーミングのリクエストに対し、API サーバーが 406 (Not Acceptable) を返すようになりました。`Table` などサポート対象外の形式を正しく拒否するための変更です。
- pr: 127008
  impact: breaking
  audience: [developers]
  en: |-
    `./api/discovery` no longer holds the `v2beta1` fixture for Aggregated Discovery. Switch to `v2`.
  ja: |-
    `./api/discovery` から、Aggregated Discovery の `v2beta1` のフィクスチャが削除されました。`v2` に切り替えてください。
- pr: 127017
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    1.32 stops serving FlowSchema and PriorityLevelConfiguration at `flowcontrol.apiserver.k8s.io/v1beta3`. Move your manifests and API clients to `flowcontrol.apiserver.k8s.io/v1`, which has existed since 1.29. See the [migration guide](https://kubernetes.io/docs/reference/using-api/deprecation-guide/#flowcontrol-resources-v132).
  ja: |-
    1.32 では、`flowcontrol.apiserver.k8s.io/v1beta3` の FlowSchema と PriorityLevelConfiguration が提供されなくなりました。マニフェストと API クライアントを、1.29 から利用できる `flowcontrol.apiserver.k8s.io/v1` に移行してください。詳細は[移行ガイド](https://kubernetes.io/docs/reference/using-api/deprecation-guide/#flowcontrol-resources-v132)を参照してください。
- pr: 127019
  impact: breaking
  audience: [control-plane]
  en: |-
    The `NodeOutOfServiceVolumeDetach` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `NodeOutOfServiceVolumeDetach` フィーチャーゲートが削除されました。
- pr: 127058
  impact: breaking
  audience: [control-plane]
  en: |-
    The feature gates `ServerSideApply` and `ServerSideFieldValidation`, both already GA, are removed.
  ja: |-
    GA 済みのフィーチャーゲート `ServerSideApply` と `ServerSideFieldValidation` が削除されました。
- pr: 127093
  impact: deprecation
  audience: [control-plane]
  en: |-
    `RetryGenerateName` is GA and on by default, so kube-apiserver no longer needs `--feature-gates=RetryGenerateName=true`. A later release will remove the gate.
  ja: |-
    `RetryGenerateName` が GA になりました。デフォルトで有効なため、kube-apiserver に `--feature-gates=RetryGenerateName=true` を指定する必要はありません。このゲートは今後のリリースで削除されます。
- pr: 127096
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm commands that have subcommands, such as `kubeadm init phase`, now fail when the subcommand is unknown. They also fail when none is given, after listing the ones available.
  ja: |-
    `kubeadm init phase` のようにサブコマンドを持つ kubeadm のコマンドは、不明なサブコマンドを指定するとエラーを返すようになりました。サブコマンドを省略した場合も、利用できるコマンドを表示したうえでエラーを返します。
- pr: 127123
  impact: breaking
  audience: [kubeadm]
  en: |-
    Four deprecated kubeadm flags that did nothing are removed. `kubeadm upgrade apply` loses `--feature-gates`, and `kubeadm upgrade diff` loses `--api-server-manifest`, `--controller-manager-manifest` and `--scheduler-manifest`.
  ja: |-
    非推奨で効果のなかった kubeadm の 4 つのフラグが削除されました。`kubeadm upgrade apply` の `--feature-gates` と、`kubeadm upgrade diff` の `--api-server-manifest`、`--controller-manager-manifest`、`--scheduler-manifest` です。
- pr: 127146
  impact: info
  audience: [nodes]
  en: |-
    New metrics report how long DRA's node operations and gRPC calls take.
  ja: |-
    DRA のノード操作と gRPC 呼び出しのレイテンシーを計測するメトリクスが追加されました。
- pr: 127151
  impact: info
  audience: [kubeadm]
  en: |-
    kubeadm's preflight checks no longer look for `socat` or `ebtables`.
  ja: |-
    kubeadm のプリフライトチェックで、`socat` と `ebtables` を確認しなくなりました。
- pr: 127167
  impact: info
  audience: [workloads]
  en: |-
    A Pod's search domain may now include an underscore (`_`) or consist of just a dot (`.`).
  ja: |-
    Pod の検索ドメインに、アンダースコア (`_`) を含む値や、ドット 1 つだけ (`.`) の値を指定できるようになりました。
- pr: 127187
  impact: behaviour
  audience: [workloads]
  en: |-
    Custom profiling for `kubectl debug` is now always on.
  ja: |-
    `kubectl debug` のカスタムプロファイル機能が、常に有効になりました。
- pr: 127230
  impact: deprecation
  audience: [workloads]
  en: |-
    Deprecation of the `legacy` profile is planned, and users now see a warning saying so.
  ja: |-
    `legacy` プロファイルは非推奨になる予定で、そのことを知らせる警告が表示されるようになりました。
- pr: 127266
  impact: behaviour
  audience: [control-plane, developers]
  en: |-
    From 1.32, admin access in DRA works only with the `DRAAdminAccess` feature gate on. Code that handles an allocation should read the new `AdminAccess` field of `DeviceRequestAllocationResult`, not its counterpart in `DeviceRequest`. Also, as was always the intent, a device that is allocated solely for admin access can now be allocated once more for ordinary use.
  ja: |-
    1.32 以降、DRA の管理者アクセスを許可するには `DRAAdminAccess` フィーチャーゲートを有効にする必要があります。割り当てを扱うコードでは、`DeviceRequest` の対応するフィールドではなく、`DeviceRequestAllocationResult` に追加された `AdminAccess` フィールドを参照してください。また、当初の意図どおり、管理者アクセス用にだけ割り当てられているデバイスを、通常の用途にも割り当てられるようになりました。
- pr: 127318
  impact: behaviour
  audience: [nodes]
  en: |-
    When Services or endpoints change, kube-proxy now compares them with the conntrack table and deletes just those UDP flow entries that are stale.
  ja: |-
    kube-proxy は、Service やエンドポイントの変更を conntrack テーブルと突き合わせ、古くなった UDP フローのエントリだけを削除するようになりました。
- pr: 127341
  impact: breaking
  audience: [developers]
  en: |-
    `PostStartHookContext.StopCh` is now completely removed.
  ja: |-
    `PostStartHookContext.StopCh` が完全に削除されました。
- pr: 127348
  impact: info
  audience: [control-plane, nodes]
  en: |-
    `LoadBalancerIPMode` has reached GA.
  ja: |-
    `LoadBalancerIPMode` が GA になりました。
- pr: 127417
  impact: info
  audience: [control-plane]
  en: |-
    Once an Endpoints object had been truncated for exceeding 1000 addresses, the endpoints controller failed to reconcile it. This is fixed.
  ja: |-
    アドレスが 1000 件を超えて切り詰められた Endpoints オブジェクトを、その後 Endpoints コントローラーがリコンサイルできなくなるバグが修正されました。
- pr: 127489
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    On kernel 4.15 or later, where they are namespaced, the sysctls `net.ipv4.tcp_rmem` and `net.ipv4.tcp_wmem` are now permitted for Pods by default. The baseline and restricted policies of Pod Security admission accept them from policy version v1.32 on.
  ja: |-
    カーネル 4.15 以降では、sysctl の `net.ipv4.tcp_rmem` と `net.ipv4.tcp_wmem` を Pod でデフォルトで使えるようになりました。これらはカーネル 4.15 で名前空間に対応しています。Pod Security アドミッションの baseline ポリシーと restricted ポリシーでも、ポリシーのバージョンが v1.32 以降であれば許可されます。
- pr: 127511
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    The core of Dynamic Resource Allocation (DRA) is now beta. An upgrade needs nothing from you: `v1alpha3` remains supported, and deployments and drivers built on it keep working. Going back from 1.32 to 1.31 is unsupported, however, while the cluster holds any ResourceClaim, ResourceClaimTemplate, DeviceClass or ResourceSlice. They are now stored as `v1beta1`, which 1.31 cannot read.
  ja: |-
    Dynamic Resource Allocation (DRA) のコア機能がベータになりました。`v1alpha3` は引き続きサポートされ、それに基づく既存のデプロイやドライバーも動作するため、アップグレード時の対応は不要です。ただし、クラスターに ResourceClaim、ResourceClaimTemplate、DeviceClass、ResourceSlice がある状態での 1.32 から 1.31 へのダウングレードはサポートされません。保存バージョンが `v1beta1` になり、1.31 では読み取れないためです。
- pr: 127598
  impact: info
  audience: [control-plane]
  en: |-
    With the beta `MultiCIDRServiceAllocator` feature, a dual-stack cluster was unable to create Services that were dual-stack or had an IP from the secondary range. This is fixed. On 1.30, the workaround for dual-stack clusters was to set the `DisableAllocatorDualWrite` feature gate to `true`.
  ja: |-
    ベータ機能の `MultiCIDRServiceAllocator` を使うデュアルスタックのクラスターで、デュアルスタックの Service や、セカンダリ範囲の IP を持つ Service を作成できないバグが修正されました。1.30 のデュアルスタッククラスターでは、`DisableAllocatorDualWrite` フィーチャーゲートを `true` にすることで回避できました。
- pr: 127673
  impact: deprecation
  audience: [control-plane]
  en: |-
    `CustomResourceFieldSelectors` is GA and on by default, so kube-apiserver no longer needs `--feature-gates=CustomResourceFieldSelectors=true`. A later release will remove the gate.
  ja: |-
    `CustomResourceFieldSelectors` が GA になりました。デフォルトで有効なため、kube-apiserver に `--feature-gates=CustomResourceFieldSelectors=true` を指定する必要はありません。このゲートは今後のリリースで削除されます。
- pr: 127711
  impact: behaviour
  audience: [control-plane, nodes]
  en: |-
    If `--cloud-provider` is set to anything but `external`, the kubelet, kube-controller-manager and kube-apiserver now log a warning that internal cloud providers are disabled. The warning used to say that they were deprecated.
  ja: |-
    kubelet、kube-controller-manager、kube-apiserver の `--cloud-provider` に `external` 以外の値を指定すると、内部クラウドプロバイダーは無効化されているという警告がログに出力されるようになりました。これまでは、非推奨であることを知らせる警告でした。
- pr: 127780
  impact: info
  audience: [nodes]
  en: |-
    Since 1.29, deleting a Pod did not properly clear the conntrack entries of UDP connections to it. One possible result was DNS trouble after DNS Pods restarted. This regression is fixed.
  ja: |-
    削除された Pod への UDP 接続の conntrack エントリが正しくクリーンアップされない、1.29 からのリグレッションが修正されました。DNS の Pod が再起動したときに名前解決の問題が起きるなどの影響がありました。
- pr: 127787
  impact: breaking
  audience: [control-plane, nodes]
  supersededBy: 128317
  en: |-
    The `ComponentSLIs` feature gate, GA since 1.29, is removed.
  ja: |-
    1.29 で GA になった `ComponentSLIs` フィーチャーゲートが削除されました。
- pr: 127857
  impact: breaking
  audience: [control-plane]
  en: |-
    `coordination.v1alpha2` supersedes the `coordination.v1alpha1` API, which is removed. Delete any objects of the `coordination.v1alpha1` types before you upgrade.
  ja: |-
    `coordination.v1alpha1` API が削除され、`coordination.v1alpha2` に置き換わりました。アップグレードの前に、`coordination.v1alpha1` の型のオブジェクトを削除しておく必要があります。
- pr: 127976
  impact: info
  audience: [workloads]
  en: |-
    Endpoints now include named ports that are declared on sidecar containers. A bug left them out before.
  ja: |-
    サイドカーコンテナで指定した名前付きポートが、エンドポイントに含まれない問題が修正されました。
- pr: 128003
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    Classic Dynamic Resource Allocation (DRA) is removed entirely, along with its alpha feature gate `DRAControlPlaneController`. Structured parameters, alpha as well, is now the sole model by which Pods get dynamic resources.

    Only clusters that had classic DRA turned on need to act. Before the upgrade, delete every workload that relies on it (Pods, application deployments and so on) and confirm that no PodSchedulingContext is left. Afterwards the API server cannot delete a PodSchedulingContext, and the workloads would malfunction.
  ja: |-
    クラシック方式の Dynamic Resource Allocation (DRA) が、アルファのフィーチャーゲート `DRAControlPlaneController` とともに完全に削除されました。Pod への動的リソースの割り当てには、構造化パラメーターモデル (同じくアルファ) だけが使われます。

    対応が必要なのは、クラシック方式の DRA を有効にしていたクラスターだけです。アップグレードの前に、これに依存するワークロード (Pod やアプリケーションのデプロイなど) をすべて削除し、PodSchedulingContext が残っていないことを確認してください。アップグレード後は API サーバー経由で PodSchedulingContext を削除できず、ワークロードも正しく動作しません。
- pr: 128009
  impact: breaking
  audience: [control-plane]
  en: |-
    A duplicate or unknown field in kube-controller-manager's `--leader-migration-config` file is now an error, as the file gets strict validation (`EnableStrict`).
  ja: |-
    kube-controller-manager の `--leader-migration-config` のファイルが厳密に検証されるようになり (`EnableStrict`)、重複したフィールドや不明なフィールドがあるとエラーになります。
- pr: 128011
  impact: breaking
  audience: [control-plane]
  en: |-
    A duplicate or unknown field in kube-apiserver's `--egress-selector-config-file` is now an error, as the file gets strict validation (`EnableStrict`).
  ja: |-
    kube-apiserver の `--egress-selector-config-file` のファイルが厳密に検証されるようになり (`EnableStrict`)、重複したフィールドや不明なフィールドがあるとエラーになります。
- pr: 128013
  impact: breaking
  audience: [control-plane]
  en: |-
    A duplicate or unknown field in kube-apiserver's `--admission-control-config-file` is now an error, as the file gets strict validation (`EnableStrict`).
  ja: |-
    kube-apiserver の `--admission-control-config-file` のファイルが厳密に検証されるようになり (`EnableStrict`)、重複したフィールドや不明なフィールドがあるとエラーになります。
- pr: 128035
  impact: breaking
  audience: [developers]
  en: |-
    The `Reflector` struct's getters for `name` and `typeDescription` have new names.
  ja: |-
    `Reflector` 構造体の `name` フィールドと `typeDescription` フィールドのゲッターの名前が変更されました。
- pr: 128038
  impact: breaking
  audience: [control-plane]
  en: |-
    Strict validation (`EnableStrict`) now covers the `ResourceQuotaConfiguration` admission plugin section of kube-apiserver's `--admission-control-config-file`, so a duplicate or unknown field there is an error.
  ja: |-
    kube-apiserver の `--admission-control-config-file` のうち、アドミッションプラグイン用の `ResourceQuotaConfiguration` セクションが厳密に検証されるようになり (`EnableStrict`)、重複したフィールドや不明なフィールドがあるとエラーになります。
- pr: 128062
  impact: breaking
  audience: [nodes]
  en: |-
    Duplicate or unknown fields now make the kubelet fail to load the `--image-credential-provider-config` file, because it is deserialized strictly. The aim is to keep a malformed file, missing indentation or a misspelt field name from going unnoticed and causing surprises.
  ja: |-
    kubelet が `--image-credential-provider-config` のファイルを厳密にデシリアライズするようになり、重複したフィールドや不明なフィールドがあると読み込みに失敗します。形式の誤り、インデントの漏れ、フィールド名の誤記に気付かないまま稼働し、想定外の動作になるのを防ぐためです。
- pr: 128073
  impact: breaking
  audience: [control-plane]
  en: |-
    A duplicate or unknown field in kube-apiserver's `--tracing-config-file` is now an error, as the file gets strict validation (`EnableStrict`).
  ja: |-
    kube-apiserver の `--tracing-config-file` のファイルが厳密に検証されるようになり (`EnableStrict`)、重複したフィールドや不明なフィールドがあるとエラーになります。
- pr: 128077
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    When a kubelet asks for a service account token, `NodeRestriction` admission now checks that the requested audience appears in a volume of the Pod's spec. The check is governed by `ServiceAccountNodeAudienceRestriction`, a new kube-apiserver feature gate that is on by default.
  ja: |-
    kubelet がサービスアカウントトークンを要求したとき、その audience が Pod の spec のボリュームに含まれているかを `NodeRestriction` アドミッションが検証するようになりました。この検証は、デフォルトで有効な kube-apiserver の新しいフィーチャーゲート `ServiceAccountNodeAudienceRestriction` で制御されます。
- pr: 128139
  impact: breaking
  audience: [control-plane]
  en: |-
    For compatibility with earlier versions, `AllowServiceLBStatusOnNonLB` stays as a deprecated gate, but its value is now locked to `false`.
  ja: |-
    以前のバージョンとの互換性を保つため、`AllowServiceLBStatusOnNonLB` は非推奨のゲートとして残りますが、値は `false` に固定されました。
- pr: 128168
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    Two kube-apiserver features reach beta:

    - `AuthorizeNodeWithSelectors` tightens the node authorizer. A node's API client may get, list or watch only its own Node and the Pods bound to it. Anything that reads other Nodes or unrelated Pods with kubelet credentials has to switch to different credentials (the recommended way), change what it reads, or be granted wider read access by some means other than the node authorizer.
    - `AuthorizeWithSelectors` passes a request's field and label selectors on to authorization webhooks.
  ja: |-
    kube-apiserver の次の 2 つの機能がベータになりました。

    - `AuthorizeNodeWithSelectors` は Node オーソライザーの制限を強めます。ノードの API クライアントが get、list、watch できるのは、自身の Node と、そのノードにバインドされた Pod だけになります。kubelet の認証情報でほかの Node や無関係な Pod を読み取っているクライアントは、認証情報を変更する (推奨)、使い方を見直す、Node オーソライザーとは別の方法でより広い読み取り権限を得る、のいずれかの対応が必要です。
    - `AuthorizeWithSelectors` は、リクエストのフィールドセレクターとラベルセレクターの情報を認可 Webhook に渡します。
- pr: 128179
  impact: info
  audience: [developers]
  en: |-
    The `k8s.io/cloud-provider/service` controller could panic on a Service update, because it used its event recorder before setting it up. This is fixed. Every cloud provider built on v1.31.0 of this controller must either move to 1.32.0 or make certain that the controller's initialization finishes before the informer begins handling events.
  ja: |-
    `k8s.io/cloud-provider/service` のコントローラーが、初期化前のイベントレコーダーを使うために Service の更新時にパニックすることがあるバグが修正されました。v1.31.0 のこのコントローラーを使っているすべてのクラウドプロバイダーは、1.32.0 に更新するか、informer がイベントの処理を始める前にコントローラーの初期化が終わるようにする必要があります。
- pr: 128182
  impact: info
  audience: [control-plane]
  en: |-
    The `service-lb-controller` loop in kube-controller-manager could crash owing to a regression in 1.31, which is now fixed.
  ja: |-
    kube-controller-manager の `service-lb-controller` のループがクラッシュすることがある、1.31 のリグレッションが修正されました。
- pr: 128197
  impact: breaking
  audience: [control-plane]
  en: |-
    kube-controller-manager's `--cloud-provider` now accepts only `external` or an empty string. Its integration code for legacy cloud providers is removed, and so are `service-lb-controller`, `cloud-node-lifecycle-controller` and `node-route-controller`.
  ja: |-
    kube-controller-manager の `--cloud-provider` に指定できる値は、`external` か空文字列だけになりました。レガシークラウドプロバイダーとの連携コードと、`service-lb-controller`、`cloud-node-lifecycle-controller`、`node-route-controller` が削除されています。
- pr: 128240
  impact: info
  audience: [workloads, developers]
  en: |-
    `ResourceClaim.Status` has new fields, owned by the driver, in which it can report the status of every allocated device.
  ja: |-
    `ResourceClaim.Status` に、割り当て済みの各デバイスのステータスを報告するための、ドライバーが所有するフィールドが追加されました。
- pr: 128287
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    The beta release of in-place resize does not let you resize a Guaranteed Pod that requests whole CPUs if its node uses the static CPU and memory policy. The `InPlacePodVerticalScalingExclusiveCPUs` feature gate, `false` by default, can be turned on so that development of [#127262](https://github.com/kubernetes/kubernetes/issues/127262) can go ahead.
  ja: |-
    インプレースリサイズのベータ版では、CPU とメモリに static ポリシーを設定したノード上にある、整数の CPU を要求する Guaranteed の Pod はリサイズできません。`InPlacePodVerticalScalingExclusiveCPUs` フィーチャーゲートはデフォルトで `false` ですが、[#127262](https://github.com/kubernetes/kubernetes/issues/127262) の開発を進めるために有効にできます。
- pr: 128305
  impact: info
  audience: [control-plane]
  en: |-
    A node's `podCIDR` is no longer released ahead of the node's deletion.
  ja: |-
    ノードが削除される前に `podCIDR` が解放されてしまうバグが修正されました。
- pr: 128317
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The `ComponentSLIs` gate is now locked, with the feature designated GA.
  ja: |-
    `ComponentSLIs` が GA となり、ゲートの値が固定されました。
- pr: 128374
  impact: info
  audience: [nodes]
  en: |-
    You can now set, per node, the longest delay between restarts of a container in `CrashLoopBackOff`. Enable the `KubeletCrashLoopBackOffMax` feature gate, then give `CrashLoopBackOff.MaxContainerRestartPeriod` a value from `"1s"` to `"300s"` in the [kubelet configuration file](https://kubernetes.io/docs/tasks/administer-cluster/kubelet-config-file/).
  ja: |-
    `CrashLoopBackOff` 状態のコンテナを再起動するまでの最大の待ち時間を、ノードごとに設定できるようになりました。`KubeletCrashLoopBackOffMax` フィーチャーゲートを有効にし、[kubelet の設定ファイル](https://kubernetes.io/docs/tasks/administer-cluster/kubelet-config-file/)で `CrashLoopBackOff.MaxContainerRestartPeriod` に `"1s"` から `"300s"` までの値を指定してください。
- pr: 128396
  impact: deprecation
  audience: [workloads]
  en: |-
    The ServiceAccount annotation `kubernetes.io/enforce-mountable-secrets` is deprecated as of 1.32, with no date set for its removal. To keep access to mounted Secrets apart, using different namespaces is the preferred way.
  ja: |-
    ServiceAccount のアノテーション `kubernetes.io/enforce-mountable-secrets` が 1.32 で非推奨になりました。削除の時期は決まっていません。マウントされる Secret へのアクセスを分離するには、名前空間を分けることが推奨されます。
- pr: 128601
  impact: behaviour
  audience: [workloads]
  en: |-
    Opaque configuration parameters for DRA devices are now capped at 10KiB, checked during admission.
  ja: |-
    DRA のデバイスの opaque な設定パラメーターに 10KiB のサイズ上限が設けられ、アドミッション時に検証されるようになりました。
- pr: 128623
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    `InPlacePodVerticalScaling` is no longer supported on Windows.
  ja: |-
    Windows では `InPlacePodVerticalScaling` がサポートされなくなりました。
- pr: 128634
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The `PodHostIPs` feature gate, GA and locked since 1.30, is removed.
  ja: |-
    GA 済みで、1.30 から値が固定されていた `PodHostIPs` フィーチャーゲートが削除されました。
- pr: 128646
  impact: deprecation
  audience: [nodes, developers]
  en: |-
    A later release might remove the alpha gRPC API of Dynamic Resource Allocation (DRA), though it works for now. If you write a DRA driver, you should move it to the `v1beta1` gRPC API.
  ja: |-
    Dynamic Resource Allocation (DRA) のアルファ版の gRPC API は、現時点では利用できますが、今後のリリースで削除される可能性があります。DRA ドライバーの開発者は、`v1beta1` の gRPC API に移行してください。
- pr: 128683
  impact: behaviour
  audience: [workloads]
  en: |-
    Resizing a Pod can no longer remove its requests or limits.
  ja: |-
    Pod のリサイズ時に、requests や limits を削除することはできなくなりました。
- pr: 128932
  impact: behaviour
  audience: [workloads]
  en: |-
    Dynamic Resource Allocation now validates the labels used in node selectors. Invalid ones are unlikely in real use, and they led to errors at run time even before this.
  ja: |-
    Dynamic Resource Allocation で、ノードセレクターのラベルが検証されるようになりました。不正なラベルはこれまでも実行時エラーの原因になっており、実際に使われている可能性は低いと考えられます。
- pr: 129083
  impact: info
  audience: [nodes]
  en: |-
    The kubelet in the 1.32.0 release candidates had trouble mounting CSI volumes on Windows. This is fixed.
  ja: |-
    1.32.0 のリリース候補版の kubelet にあった、Windows ノードでの CSI ボリュームのマウントに関する問題が修正されました。
- pr: 129103
  impact: behaviour
  audience: [nodes]
  en: |-
    The Windows kubelet now always resolves a filesystem link to a volume identifier. It used to normalize links to drive letters, and not consistently.
  ja: |-
    Windows の kubelet は、ファイルシステムのリンクを常にボリューム識別子に解決するようになりました。これまではドライブ文字に正規化しており、その動作も一貫していませんでした。
