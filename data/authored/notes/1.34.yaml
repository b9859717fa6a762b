- pr: 122384
  impact: breaking
  audience: [nodes]
  en: |-
    The kubelet no longer accepts `--register-schedulable`: the deprecated flag is removed.
  ja: |-
    非推奨だった kubelet の `--register-schedulable` フラグが削除され、指定できなくなりました。
- pr: 122634
  impact: breaking
  audience: [control-plane]
  en: |-
    The `SeparateTaintEvictionController` feature gate is GA and now always on.
  ja: |-
    `SeparateTaintEvictionController` フィーチャーゲートが GA になり、常に有効になりました。
- pr: 125271
  impact: breaking
  audience: [workloads]
  en: |-
    A probe or lifecycle handler that sets `host` is now refused by Pod Security admission at the `baseline` and `restricted` levels.
  ja: |-
    Pod Security アドミッションの `baseline` と `restricted` レベルで、プローブやライフサイクルハンドラーに `host` フィールドを設定できなくなりました。
- pr: 127667
  impact: info
  audience: [control-plane, nodes]
  en: |-
    kube-log-runner has three new parameters:

    - `-log-file-size` starts a new log file when the output reaches a given size.
    - `-log-file-age` removes old output files automatically.
    - `-flush-interval` flushes at regular intervals.
  ja: |-
    kube-log-runner に 3 つのパラメーターが追加されました。

    - `-log-file-size`: ログ出力が一定のサイズに達すると、新しいファイルにローテーションします。
    - `-log-file-age`: 古い出力ファイルを自動で削除します。
    - `-flush-interval`: 定期的にフラッシュします。
- pr: 128653
  impact: breaking
  audience: [developers]
  en: |-
    `k8s.io/cri-api` now uses `google.golang.org/protobuf`; its deprecated gogo protocol definitions are removed.
  ja: |-
    `k8s.io/cri-api` が `google.golang.org/protobuf` に移行し、非推奨だった gogo のプロトコル定義は削除されました。
- pr: 129373
  impact: deprecation
  audience: [workloads]
  en: |-
    The deprecation of `--cpu-percent` in `kubectl autoscale` has begun, and the command gains the flags `--cpu` and `--memory`.
  ja: |-
    `kubectl autoscale` で `--cpu-percent` の非推奨化が始まり、`--cpu` と `--memory` フラグが追加されました。
- pr: 129501
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The `PodDisruptionConditions` feature gate, which was GA, is removed.
  ja: |-
    GA 済みの `PodDisruptionConditions` フィーチャーゲートが削除されました。
- pr: 129837
  impact: breaking
  audience: [control-plane, workloads]
  en: |-
    kube-apiserver now finds an aggregated API server that it proxies to through the EndpointSlices of the registered `service`, and no longer through Endpoints.

    This matters if you maintain the endpoints of such a server manually, and do not leave it to kube-controller-manager to derive Endpoints and EndpointSlices from the Service. In that case you should create an EndpointSlice, either beside the Endpoints object or in its place.
  ja: |-
    kube-apiserver が集約 API サーバーにプロキシする際、Endpoints ではなく、登録された `service` の EndpointSlice を使うようになりました。

    Service から Endpoints と EndpointSlice を kube-controller-manager に自動生成させず、集約 API サーバーのエンドポイントを手動で作成している場合は影響を受けます。Endpoints オブジェクトの代わりに、またはそれに加えて、EndpointSlice を作成してください。
- pr: 130161
  impact: breaking
  audience: [nodes]
  en: |-
    The kubelet no longer accepts `--cloud-config`: the deprecated flag is removed.
  ja: |-
    非推奨だった kubelet の `--cloud-config` フラグが削除され、指定できなくなりました。
- pr: 130542
  impact: info
  audience: [nodes]
  en: |-
    When it clears out stale flow entries, the `conntrack` reconciler now takes the target port of the Service into account.
  ja: |-
    `conntrack` のリコンサイラーが、古いフローエントリをクリーンアップする際に Service のターゲットポートを考慮するようになりました。
- pr: 130606
  impact: info
  audience: [workloads, nodes]
  en: |-
    Under the `ResourceHealthStatus` feature gate, the kubelet can watch the health of devices that Dynamic Resource Allocation (DRA) has allocated, and shows it in `pod.status.containerStatuses.allocatedResourcesStatus`. The DRA plugin must provide `NodeHealth`, a new `v1alpha1` gRPC service.
  ja: |-
    kubelet が、Dynamic Resource Allocation（DRA）で割り当てられたデバイスの健全性を監視し、`pod.status.containerStatuses.allocatedResourcesStatus` に報告できるようになりました。`ResourceHealthStatus` フィーチャーゲートで制御されます。DRA プラグインは、新しい `v1alpha1` の gRPC サービス `NodeHealth` を実装する必要があります。
- pr: 130720
  impact: breaking
  audience: [developers]
  en: |-
    PreFilter plugins now take the list of `NodeInfo` as an argument, which is how the scheduling framework gives them the `NodeInfos`.
  ja: |-
    スケジューリングフレームワークが PreFilter プラグインに `NodeInfos` を公開するようになりました。PreFilter プラグインは、`NodeInfo` のリストを引数で受け取ります。
- pr: 130989
  impact: behaviour
  audience: [workloads, developers]
  en: |-
    JSON, YAML and CBOR output now leaves out `metadata.creationTimestamp` when it has the zero value, where it used to write `null`.
  ja: |-
    JSON、YAML、CBOR の出力で、ゼロ値の `metadata.creationTimestamp` が `null` として書き出されず、省略されるようになりました。
- pr: 130994
  impact: info
  audience: [workloads]
  en: |-
    The incorrect claim that a Pod spec with `hostNetwork` must specify ports is removed.
  ja: |-
    Pod の spec で `hostNetwork` を設定した場合はポートの指定が必須である、という不正確な記述が削除されました。
- pr: 131085
  impact: behaviour
  audience: [control-plane]
  en: |-
    cloud-provider now honours the label `exclude-from-external-load-balancers=false`.
  ja: |-
    cloud-provider が、`exclude-from-external-load-balancers=false` というラベルの指定に従うようになりました。
- pr: 131215
  impact: breaking
  audience: [control-plane, workloads]
  en: |-
    The default APF configuration no longer has the FlowSchemas `endpoint-controller` and `workload-leader-election`; both are removed. If a workload does leader election with the lock type `configmapsleases` or `endpointsleases`, you must switch it to `leases`.
  ja: |-
    APF のデフォルト設定から、FlowSchema の `endpoint-controller` と `workload-leader-election` が削除されました。リーダー選出のロックタイプに `configmapsleases` または `endpointsleases` を使っているワークロードは、`leases` に移行する必要があります。
- pr: 131265
  impact: info
  audience: [nodes]
  en: |-
    On Linux, kube-proxy now uses IPv6 only after confirming that it is available.
  ja: |-
    Linux の kube-proxy が、IPv6 を使う前に利用可能かどうかを確認するようになりました。
- pr: 131318
  impact: breaking
  audience: [control-plane]
  en: |-
    `MultiCIDRServiceAllocator` is locked to its default, on, and `DisableAllocatorDualWrite` is now on by default.
  ja: |-
    `MultiCIDRServiceAllocator` がデフォルトの有効で固定されました。また、`DisableAllocatorDualWrite` がデフォルトで有効になりました。
- pr: 131354
  impact: info
  audience: [workloads]
  en: |-
    The documentation now says that you may leave out `podSelector`, and what happens by default if you do.
  ja: |-
    ドキュメントが修正され、`podSelector` が省略可能であることと、省略時のデフォルトの動作が明記されました。
- pr: 131425
  impact: breaking
  audience: [control-plane]
  en: |-
    kube-scheduler's deprecated metric `scheduler_scheduler_cache_size` is removed. Use `scheduler_cache_size`.
  ja: |-
    非推奨だった kube-scheduler のメトリクス `scheduler_scheduler_cache_size` が削除されました。代わりに `scheduler_cache_size` を使ってください。
- pr: 131463
  impact: breaking
  audience: [nodes]
  en: |-
    `LegacySidecarContainers`, a deprecated feature gate, is now removed altogether.
  ja: |-
    非推奨だった `LegacySidecarContainers` フィーチャーゲートが完全に削除されました。
- pr: 131562
  impact: info
  audience: [control-plane, nodes]
  en: |-
    Some flag descriptions and log messages get the spaces that they lacked.
  ja: |-
    一部のフラグの説明とログで、抜けていた空白が補われました。
- pr: 131647
  impact: breaking
  audience: [kubeadm]
  en: |-
    Of klog's flags, kubeadm now offers just the two that are not deprecated, `-v` and `-vmodule`, following [KEP-2845](https://features.k8s.io/2845).
  ja: |-
    [KEP-2845](https://features.k8s.io/2845) に従い、kubeadm で使える klog のフラグが、非推奨ではない `-v` と `-vmodule` だけになりました。
- pr: 131741
  impact: deprecation
  audience: [workloads]
  en: |-
    kubeconfig's `preferences` field is deprecated; `kuberc` takes its place.
  ja: |-
    kubeconfig の `preferences` フィールドが非推奨になりました。代わりに `kuberc` を使います。
- pr: 131837
  impact: breaking
  audience: [nodes, workloads]
  en: |-
    The kubelet now refuses to admit a static Pod that refers to an API object. Such a Pod can thus no longer run unnoticed after its mirror Pod has failed to be created. Before you upgrade, check that no static Pod refers to a ServiceAccount, ConfigMap, Secret, ResourceClaim, CSIDriver, PersistentVolumeClaim, ClusterTrustBundle or other API object.
  ja: |-
    API オブジェクトを参照する static Pod は、kubelet のアドミッションで拒否されるようになりました。ミラー Pod の作成に失敗した後も、static Pod が気付かれないまま動き続けるのを防ぐためです。アップグレードの前に、static Pod が ServiceAccount、ConfigMap、Secret、ResourceClaim、CSIDriver、PersistentVolumeClaim、ClusterTrustBundle などの API オブジェクトを参照していないことを確認してください。
- pr: 131844
  impact: behaviour
  audience: [nodes]
  en: |-
    The kubelet now explicitly forbids a static Pod to refer to ResourceClaims. A loophole had let it name any of them, although a sanity check then kept the Pod from running.
  ja: |-
    static Pod からの ResourceClaim の参照が、kubelet で明示的に禁止されました。これまでは任意の ResourceClaim を参照できる抜け穴がありました（ただし、そうした Pod は整合性チェックにより実行には失敗していました）。
- pr: 131845
  impact: breaking
  audience: [control-plane]
  en: |-
    Many metrics change their labels:

    - The API `group` and `resource` labels take the place of `resource_prefix` in `apiserver_cache_list_fetched_objects_total`, `apiserver_cache_list_returned_objects_total` and `apiserver_cache_list_total`.
    - The API `group` and `resource` labels take the place of `type` in `etcd_request_duration_seconds`, `etcd_requests_total` and `etcd_request_errors_total`.
    - An API `group` label is new in `apiserver_selfrequest_total`.
    - `resource` takes the place of the API `kind` label in `apiserver_watch_events_sizes` and `apiserver_watch_events_total`.
    - The API group moves out of `resource` into a new `group` label in `apiserver_request_body_size_bytes`, `apiserver_storage_events_received_total`, `apiserver_storage_list_evaluated_objects_total`, `apiserver_storage_list_fetched_objects_total`, `apiserver_storage_list_returned_objects_total`, `apiserver_storage_list_total`, `apiserver_watch_cache_events_dispatched_total`, `apiserver_watch_cache_events_received_total`, `apiserver_watch_cache_initializations_total`, `apiserver_watch_cache_resource_version`, `watch_cache_capacity`, `apiserver_init_events_total`, `apiserver_terminated_watchers_total`, `watch_cache_capacity_increase_total`, `watch_cache_capacity_decrease_total`, `apiserver_watch_cache_read_wait_seconds`, `apiserver_watch_cache_consistent_read_total`, `apiserver_storage_consistency_checks_total`, `etcd_bookmark_counts` and `storage_decode_errors_total`.
  ja: |-
    多くのメトリクスでラベルが変更されました。

    - `apiserver_cache_list_fetched_objects_total`、`apiserver_cache_list_returned_objects_total`、`apiserver_cache_list_total` では、`resource_prefix` が API の `group` と `resource` ラベルに置き換わりました。
    - `etcd_request_duration_seconds`、`etcd_requests_total`、`etcd_request_errors_total` では、`type` が API の `group` と `resource` ラベルに置き換わりました。
    - `apiserver_selfrequest_total` には、API の `group` ラベルが追加されました。
    - `apiserver_watch_events_sizes` と `apiserver_watch_events_total` では、API の `kind` ラベルが `resource` に置き換わりました。
    - 次のメトリクスでは、API グループが `resource` から新しい `group` ラベルに分離されました: `apiserver_request_body_size_bytes`、`apiserver_storage_events_received_total`、`apiserver_storage_list_evaluated_objects_total`、`apiserver_storage_list_fetched_objects_total`、`apiserver_storage_list_returned_objects_total`、`apiserver_storage_list_total`、`apiserver_watch_cache_events_dispatched_total`、`apiserver_watch_cache_events_received_total`、`apiserver_watch_cache_initializations_total`、`apiserver_watch_cache_resource_version`、`watch_cache_capacity`、`apiserver_init_events_total`、`apiserver_terminated_watchers_total`、`watch_cache_capacity_increase_total`、`watch_cache_capacity_decrease_total`、`apiserver_watch_cache_read_wait_seconds`、`apiserver_watch_cache_consistent_read_total`、`apiserver_storage_consistency_checks_total`、`etcd_bookmark_counts`、`storage_decode_errors_total`
- pr: 131887
  impact: breaking
  audience: [developers]
  en: |-
    `CycleState`, `StateData`, `StateKey` and `ErrNotFound` have left `pkg/scheduler/framework` for `k8s.io/kube-scheduler/framework`. The `CycleState` that every scheduler plugin receives is now a new interface of that name in the latter package.
  ja: |-
    `CycleState`、`StateData`、`StateKey`、`ErrNotFound` が `pkg/scheduler/framework` から `k8s.io/kube-scheduler/framework` に移動しました。各スケジューラープラグインに渡される `CycleState` は、移動先のパッケージにある同名の新しいインターフェースに変わりました。
- pr: 131961
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy no longer uses the wait interval flag of the iptables CLI.
  ja: |-
    kube-proxy が、iptables CLI の待機間隔（wait interval）のフラグを使わなくなりました。
- pr: 131962
  impact: info
  audience: [workloads]
  en: |-
    `kubectl explain` accepts the short form of `--output` again; it had been dropped by mistake.
  ja: |-
    誤って削除されていた `kubectl explain` の `--output` の短縮形が、再び使えるようになりました。
- pr: 131981
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm's `NodeLocalCRISocket` feature gate is now beta and on by default. While it is on:

    - Each node's kubelet configuration gets its `containerRuntimeEndpoint` from `/var/lib/kubelet/instance-config.yaml`, a file that kubeadm generates.
    - An upgrade removes the nodes' `kubeadm.alpha.kubernetes.io/cri-socket` annotation.
    - An upgrade also removes `--container-runtime-endpoint` from `/var/lib/kubelet/kubeadm-flags.env`.
  ja: |-
    kubeadm の `NodeLocalCRISocket` フィーチャーゲートがベータになり、デフォルトで有効になりました。有効な場合、kubeadm は次のように動作します。

    - `/var/lib/kubelet/instance-config.yaml` を生成し、ノードごとの kubelet 設定の `containerRuntimeEndpoint` を指定します。
    - アップグレード時に、ノードから `kubeadm.alpha.kubernetes.io/cri-socket` アノテーションを削除します。
    - アップグレード時に、`/var/lib/kubelet/kubeadm-flags.env` から `--container-runtime-endpoint` を削除します。
- pr: 131989
  impact: breaking
  audience: [workloads]
  en: |-
    Setting an AppArmor profile in the `SecurityContext` of a Pod or container no longer produces the matching deprecated annotation (those that start with `container.apparmor.security.beta.kubernetes.io/`). If any of your tools read these annotations, you must change them to read the `SecurityContext` fields.
  ja: |-
    Pod やコンテナの `SecurityContext` で指定した AppArmor プロファイルが、非推奨のアノテーション（`container.apparmor.security.beta.kubernetes.io/` で始まるもの）にコピーされなくなりました。このアノテーションを参照しているツールなどは、`SecurityContext` のフィールドを参照するよう変更する必要があります。
- pr: 131992
  impact: deprecation
  audience: [nodes]
  en: |-
    In the kubelet's configuration, `StreamingConnectionIdleTimeout` is now deprecated.
  ja: |-
    kubelet の設定の `StreamingConnectionIdleTimeout` フィールドが非推奨になりました。
- pr: 131996
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    DRA's alpha label `resource.k8s.io/admin-access` is renamed `resource.kubernetes.io/admin-access` in 1.34. If you use this alpha feature on 1.33, you can put both labels in place before the upgrade, and remove the old one once you are sure that you will not downgrade.
  ja: |-
    DRA のアルファのラベル `resource.k8s.io/admin-access` が、1.34 から `resource.kubernetes.io/admin-access` に変わりました。1.33 でこのアルファ機能を使っている場合は、両方のラベルを設定してからアップグレードし、ダウングレードの可能性がなくなった時点で古いラベルを削除する方法で移行できます。
- pr: 132000
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    Every type but DeviceTaintRule is removed from DRA's `resource.k8s.io/v1alpha3`; `v1beta1` made them obsolete in 1.32. If a Kubernetes older than 1.32 might have stored any ResourceClaim, ResourceClaimTemplate, DeviceClass or ResourceSlice in your cluster, delete them all before you upgrade, and create the ones you need again on 1.32 or later.
  ja: |-
    DRA の `resource.k8s.io/v1alpha3` から、DeviceTaintRule 以外のすべての型が削除されました。1.32 で `v1beta1` が導入され、不要になったためです。ResourceClaim、ResourceClaimTemplate、DeviceClass、ResourceSlice が 1.32 より前の Kubernetes で保存された可能性があるクラスターでは、アップグレードの前にそれらをすべて削除し、必要なものを 1.32 以降の Kubernetes で作り直してください。
- pr: 132019
  impact: info
  audience: [nodes, developers]
  en: |-
    Conformance now includes two EndpointSlice tests, which check that a service proxy works from EndpointSlices and not from Endpoints.
  ja: |-
    EndpointSlice の 2 つのテストが適合性テストに昇格しました。サービスプロキシの実装が、Endpoints ではなく EndpointSlice を使っていることを確認します。
- pr: 132034
  impact: info
  audience: [developers]
  en: |-
    An error from `IsDNS1123SubdomainWithUnderscore` now cites the right regular expression, `dns1123SubdomainFmtWithUnderscore`.
  ja: |-
    `IsDNS1123SubdomainWithUnderscore` が返すエラーに、正しい正規表現 `dns1123SubdomainFmtWithUnderscore` の情報が含まれるようになりました。
- pr: 132036
  impact: info
  audience: [workloads]
  en: |-
    The looser validation of DNS search strings is GA. An entry in a Pod's `.spec.dnsConfig.searches` may be just a dot (`.`), and may have `_` in any position that permits `-`.
  ja: |-
    DNS 検索文字列のバリデーションの緩和が GA になりました。Pod の `.spec.dnsConfig.searches` には、ドット（`.`）だけの値を指定でき、`-` を使える位置には `_` も使えます。
- pr: 132054
  impact: breaking
  audience: [control-plane]
  en: |-
    The `RelaxedEnvironmentVariableValidation` feature gate is GA and locked to its default, on.
  ja: |-
    `RelaxedEnvironmentVariableValidation` フィーチャーゲートが GA になり、デフォルトの有効で固定されました。
- pr: 132080
  impact: behaviour
  audience: [kubeadm]
  en: |-
    Every error that kubeadm prints now starts with `error:`.
  ja: |-
    kubeadm が出力するエラーの先頭に、一貫して `error:` が付くようになりました。
- pr: 132083
  impact: breaking
  audience: [nodes]
  en: |-
    The `DevicePluginCDIDevices` feature gate, which was GA, is removed.
  ja: |-
    GA 済みの `DevicePluginCDIDevices` フィーチャーゲートが削除されました。
- pr: 132087
  impact: breaking
  audience: [developers]
  en: |-
    The scheduler types `Code` and `Status` are now in a staging repository. Import them from `k8s.io/kube-scheduler/framework` in place of `k8s.io/kubernetes/pkg/scheduler/framework`.
  ja: |-
    スケジューラーの型 `Code` と `Status` が staging リポジトリに移動しました。インポートパスを `k8s.io/kubernetes/pkg/scheduler/framework` から `k8s.io/kube-scheduler/framework` に変更してください。
- pr: 132108
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy's `WinDSR` is GA, with its feature gate on by default.
  ja: |-
    kube-proxy の `WinDSR` が GA になりました。フィーチャーゲートはデフォルトで有効です。
- pr: 132127
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    Services can now use `PreferSameNode` for traffic distribution, because the `PreferSameTrafficDistribution` feature gate is on by default.
  ja: |-
    `PreferSameTrafficDistribution` フィーチャーゲートがデフォルトで有効になり、Service のトラフィック分散に `PreferSameNode` を指定できるようになりました。
- pr: 132149
  impact: breaking
  audience: [developers]
  en: |-
    `List()` in the metadata client no longer supports API streaming.
  ja: |-
    メタデータクライアントの `List()` が、API ストリーミングをサポートしなくなりました。
- pr: 132173
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    The Pod replacement policy for Jobs is GA. Its feature gate, `JobPodReplacementPolicy`, is locked at `true`, and a later Kubernetes release will remove it.
  ja: |-
    Job の Pod 置換ポリシーが GA になりました。`JobPodReplacementPolicy` フィーチャーゲートは `true` に固定され、Kubernetes の将来のリリースで削除されます。
- pr: 132190
  impact: breaking
  audience: [developers]
  en: |-
    Six types have left `pkg/scheduler/framework` for `k8s.io/kube-scheduler/framework`: `ClusterEvent`, `ActionType`, `EventResource`, `ClusterEventWithHint`, `QueueingHint` and `QueueingHintFn`.
  ja: |-
    `ClusterEvent`、`ActionType`、`EventResource`、`ClusterEventWithHint`、`QueueingHint`、`QueueingHintFn` の 6 つの型が、`pkg/scheduler/framework` から `k8s.io/kube-scheduler/framework` に移動しました。
- pr: 132214
  impact: behaviour
  audience: [workloads]
  en: |-
    You now get a warning if you create a headless Service that sets any of `loadBalancerIP`, `externalIPs` and `SessionAffinity`.
  ja: |-
    `loadBalancerIP`、`externalIPs`、`SessionAffinity` のいずれかを設定したヘッドレス Service を作成すると、警告が表示されるようになりました。
- pr: 132229
  impact: breaking
  audience: [developers]
  en: |-
    `List()` in the dynamic client no longer supports API streaming.
  ja: |-
    動的クライアントの `List()` が、API ストリーミングをサポートしなくなりました。
- pr: 132238
  impact: breaking
  audience: [control-plane]
  en: |-
    Two deprecated kube-apiserver metrics are removed: `apiserver_encryption_config_controller_automatic_reload_success_total` and `apiserver_encryption_config_controller_automatic_reload_failure_total`. Use `apiserver_encryption_config_controller_automatic_reloads_total`.
  ja: |-
    非推奨だった kube-apiserver のメトリクス `apiserver_encryption_config_controller_automatic_reload_success_total` と `apiserver_encryption_config_controller_automatic_reload_failure_total` が削除されました。代わりに `apiserver_encryption_config_controller_automatic_reloads_total` を使ってください。
- pr: 132257
  impact: breaking
  audience: [developers]
  en: |-
    `List()` in the typed client no longer supports API streaming.
  ja: |-
    型付きクライアントの `List()` が、API ストリーミングをサポートしなくなりました。
- pr: 132285
  impact: breaking
  audience: [developers]
  en: |-
    The REST client no longer supports API streaming.
  ja: |-
    REST クライアントが、API ストリーミングをサポートしなくなりました。
- pr: 132326
  impact: breaking
  audience: [developers]
  en: |-
    In a watch stream, the synthetic Bookmark event no longer carries `kubernetes.io/initial-events-list-blueprint`: that annotation is removed.
  ja: |-
    watch ストリームのリクエストで合成される Bookmark イベントから、`kubernetes.io/initial-events-list-blueprint` アノテーションが削除されました。
- pr: 132339
  impact: info
  audience: [workloads]
  en: |-
    Under the `RelaxedServiceNameValidation` feature gate, a new Service's name is checked by `NameIsDNSLabel()`, which is less strict than the earlier validation.
  ja: |-
    `RelaxedServiceNameValidation` フィーチャーゲートが有効な場合、新しい Service の名前は `NameIsDNSLabel()` で検証され、従来より制約が緩くなります。
- pr: 132352
  impact: info
  audience: [nodes]
  en: |-
    Use of the deprecated `--wait-interval` flag with `ip6tables-legacy-restore` is removed.
  ja: |-
    `ip6tables-legacy-restore` に対する、非推奨の `--wait-interval` フラグの指定が削除されました。
- pr: 132376
  impact: deprecation
  audience: [developers]
  en: |-
    `MessageCountMap` and `CreateAggregateFromMessageCountMap` in apimachinery are now deprecated.
  ja: |-
    apimachinery の `MessageCountMap` と `CreateAggregateFromMessageCountMap` が非推奨になりました。
- pr: 132456
  impact: behaviour
  audience: [nodes]
  en: |-
    In `nftables` mode, traffic for a Service that has no endpoints is now rejected or dropped by kube-proxy in filter chains whose priority is 0 (`NF_IP_PRI_FILTER`).
  ja: |-
    `nftables` モードの kube-proxy が、エンドポイントのない Service 宛てのトラフィックを、優先度 0（`NF_IP_PRI_FILTER`）のフィルターチェーンで拒否または破棄するようになりました。
- pr: 132457
  impact: breaking
  audience: [developers]
  en: |-
    These scheduler types are now in a staging repository: `NodeInfo`, `PodInfo`, `QueuedPodInfo`, `PodResource`, `AffinityTerm`, `WeightedAffinityTerm`, `Resource`, `ImageStateSummary`, `ProtocolPort` and `HostPortInfo`. Import them from `k8s.io/kube-scheduler/framework` in place of `k8s.io/kubernetes/pkg/scheduler/framework`, and switch from direct field access to getters and setters where necessary.
  ja: |-
    スケジューラーの型 `NodeInfo`、`PodInfo`、`QueuedPodInfo`、`PodResource`、`AffinityTerm`、`WeightedAffinityTerm`、`Resource`、`ImageStateSummary`、`ProtocolPort`、`HostPortInfo` が staging リポジトリに移動しました。インポートパスを `k8s.io/kubernetes/pkg/scheduler/framework` から `k8s.io/kube-scheduler/framework` に変更し、必要に応じてフィールドへの直接アクセスを getter と setter に置き換えてください。
- pr: 132472
  impact: info
  audience: [workloads]
  en: |-
    The validation error for a required field is shorter, with its redundant text gone.
  ja: |-
    必須フィールドのバリデーションエラーから冗長な文言がなくなり、メッセージが簡潔になりました。
- pr: 132504
  impact: info
  audience: [workloads]
  en: |-
    The schema of a CustomResourceDefinition can now use the OpenAPI formats `k8s-short-name` and `k8s-long-name`.
  ja: |-
    CustomResourceDefinition のスキーマで、OpenAPI のフォーマット `k8s-short-name` と `k8s-long-name` を使えるようになりました。
- pr: 132509
  impact: breaking
  audience: [developers]
  en: |-
    `make vet`, a target that no longer worked, is removed. Run `make lint`.
  ja: |-
    機能していなかった `make vet` ターゲットが削除されました。代わりに `make lint` を使ってください。
- pr: 132522
  impact: info
  audience: [workloads, control-plane]
  en: |-
    ResourceSlice and ResourceClaim gain fields for sharing a device:

    - In a ResourceSlice, the driver can say whether several resource claims (or requests) may share a device, and how each of its capacities is divided among requests.
    - In a ResourceClaim, the user can say how much of each device capacity is needed.
    - In `ResourceClaim.Status`, the scheduler records the amount of capacity that it reserved for a request.
    - `ResourceClaim.Status` also has one more identifier, for a device that can be allocated several times.
    - A new type of constraint requires given attributes to be unique among all the devices allocated.
  ja: |-
    ResourceSlice と ResourceClaim に、デバイスを共有するためのフィールドが追加されました。

    - ResourceSlice では、デバイスを複数のリソースクレーム（またはリクエスト）で共有できるかどうかと、各キャパシティをリクエスト間でどう分け合うかを、ドライバーが指定できます。
    - ResourceClaim では、デバイスの各キャパシティに対する必要量をユーザーが指定できます。
    - `ResourceClaim.Status` には、リクエストごとに予約したキャパシティの量をスケジューラーが記録します。
    - `ResourceClaim.Status` には、複数回の割り当てに対応するデバイス用の識別子も追加されました。
    - 割り当てられた全デバイスの間で、指定した属性が一意であることを強制する新しい種類の制約が追加されました。
- pr: 132558
  impact: info
  audience: [workloads]
  en: |-
    A Pod's hostname can be any DNS subdomain valid under RFC 1123, given in the `hostnameOverride` field of `PodSpec`. The new `HostnameOverride` feature gate turns this on.
  ja: |-
    `PodSpec` の `hostnameOverride` フィールドで、RFC 1123 に準拠した任意の DNS サブドメインを Pod のホスト名に指定できるようになりました。新しい `HostnameOverride` フィーチャーゲートで有効にします。
- pr: 132574
  impact: breaking
  audience: [nodes, developers]
  en: |-
    The kubelet's `v1alpha4` gRPC API for DRA, which arrived in 1.31 and was replaced in 1.32, is removed. A DRA driver built on the helper package of Kubernetes 1.32 or later speaks `v1beta1` and is still supported.
  ja: |-
    DRA 向けの kubelet の gRPC API `v1alpha4`（1.31 で追加、1.32 で後継に置き換え）が削除されました。Kubernetes 1.32 以降のヘルパーパッケージを使っている DRA ドライバーは `v1beta1` を使うため、引き続きサポートされます。
- pr: 132581
  impact: info
  audience: [control-plane]
  en: |-
    kube-apiserver gains some endpoints. The pull request says which.
  ja: |-
    kube-apiserver にエンドポイントが追加されました。詳細はプルリクエストを参照してください。
- pr: 132594
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's own feature gate `WaitForAllControlPlaneComponents` is GA and locked on. When it initialises a node, kubeadm checks the health of every control plane component, not just kube-apiserver.
  ja: |-
    kubeadm 固有のフィーチャーゲート `WaitForAllControlPlaneComponents` が GA になり、有効で固定されました。kubeadm はノードの初期化時に、kube-apiserver だけでなく、すべてのコントロールプレーンコンポーネントのヘルスチェックを行います。
- pr: 132604
  impact: info
  audience: [workloads]
  en: |-
    `kubectl api-resources` can now print JSON or YAML for programs to read.
  ja: |-
    `kubectl api-resources` が、プログラムで処理しやすい JSON と YAML での出力に対応しました。
- pr: 132617
  impact: breaking
  audience: [nodes]
  en: |-
    A credential provider that obtains registry credentials with a service account must now set `tokenAttributes.cacheType`, a new field of the `v1` credential provider configuration, to `ServiceAccount` or `Token`.
  ja: |-
    `v1` の認証情報プロバイダーの設定に `tokenAttributes.cacheType` フィールドが追加されました。サービスアカウントを使ってレジストリの認証情報を取得するプロバイダーでは必須で、`ServiceAccount` または `Token` を指定する必要があります。
- pr: 132647
  impact: behaviour
  audience: [nodes]
  en: |-
    When it routes internal traffic, kube-proxy on Windows now uses the port given in the EndpointSlice, as it does on Linux.
  ja: |-
    Windows の kube-proxy が、Linux と同様に、内部トラフィックのルーティングで EndpointSlice に指定されたポートを正しく使うようになりました。
- pr: 132656
  impact: breaking
  audience: [control-plane]
  en: |-
    Two feature gates are now stable and can no longer be turned off: `AuthorizeWithSelectors` and `AuthorizeNodeWithSelectors`.
  ja: |-
    フィーチャーゲート `AuthorizeWithSelectors` と `AuthorizeNodeWithSelectors` が安定版になり、無効にできなくなりました。
- pr: 132700
  impact: deprecation
  audience: [nodes, developers]
  en: |-
    The kubelet's gRPC API for DRA reaches `v1`, and `v1beta1` is deprecated as of 1.34. A DRA driver supports both versions once it moves to the 1.34 release of the helper `k8s.io/dynamic-resource-allocation/kubeletplugin`.
  ja: |-
    DRA 向けの kubelet の gRPC API が `v1` に昇格し、`v1beta1` は 1.34 から非推奨になりました。DRA ドライバーのヘルパー `k8s.io/dynamic-resource-allocation/kubeletplugin` を 1.34 のものに更新すると、両方のバージョンに対応できます。
- pr: 132720
  impact: info
  audience: [developers]
  en: |-
    cloud-provider now imports `k8s.io/utils/ptr` in place of the deprecated `k8s.io/utils/pointer`.
  ja: |-
    cloud-provider が、非推奨の `k8s.io/utils/pointer` の代わりに `k8s.io/utils/ptr` を使うようになりました。
- pr: 132764
  impact: info
  audience: [developers]
  en: |-
    Code in `./test/e2e` now imports `k8s.io/utils/ptr` in place of the deprecated `k8s.io/utils/pointer`.
  ja: |-
    `./test/e2e` のコードが、非推奨の `k8s.io/utils/pointer` の代わりに `k8s.io/utils/ptr` を使うようになりました。
- pr: 132772
  impact: breaking
  audience: [developers]
  en: |-
    `k8s.io/externaljwt` now uses `google.golang.org/protobuf`; its deprecated gogo protocol definitions are removed.
  ja: |-
    `k8s.io/externaljwt` が `google.golang.org/protobuf` に移行し、非推奨だった gogo のプロトコル定義は削除されました。
- pr: 132773
  impact: breaking
  audience: [developers]
  en: |-
    `k8s.io/kubelet/pkg/apis/pluginregistration` now uses `google.golang.org/protobuf`; its deprecated gogo protocol definitions are removed.
  ja: |-
    `k8s.io/kubelet/pkg/apis/pluginregistration` が `google.golang.org/protobuf` に移行し、非推奨だった gogo のプロトコル定義は削除されました。
- pr: 132776
  impact: breaking
  audience: [kubeadm]
  en: |-
    Every probe in the static Pod manifests that kubeadm writes for kube-apiserver, kube-controller-manager, kube-scheduler and related components now refers to a port by name, `probe-port`. If your kubeadm patches change a probe's port, they must now change that named port in the container's `ports` as well.
  ja: |-
    kubeadm が kube-apiserver、kube-controller-manager、kube-scheduler と関連コンポーネント向けに生成する static Pod のマニフェストで、すべてのプローブが名前付きポート `probe-port` を使うようになりました。kubeadm のパッチでプローブのポートを変更している場合は、コンテナの `ports` にある対応する名前付きポートにもパッチを当てる必要があります。
- pr: 132778
  impact: info
  audience: [developers]
  en: |-
    In the first of two changes, `pkg/apis` switches from the deprecated `k8s.io/utils/pointer` to `k8s.io/utils/ptr`.
  ja: |-
    `pkg/apis` で、非推奨の `k8s.io/utils/pointer` が `k8s.io/utils/ptr` に置き換えられました（全 2 回の変更の 1 回目）。
- pr: 132781
  impact: info
  audience: [developers]
  en: |-
    In the first of two changes, `pkg/controller` switches from the deprecated `k8s.io/utils/pointer` to `k8s.io/utils/ptr`.
  ja: |-
    `pkg/controller` で、非推奨の `k8s.io/utils/pointer` が `k8s.io/utils/ptr` に置き換えられました（全 2 回の変更の 1 回目）。
- pr: 132784
  impact: info
  audience: [developers]
  en: |-
    In the second of two changes, `pkg/controller` switches from the deprecated `k8s.io/utils/pointer` to `k8s.io/utils/ptr`.
  ja: |-
    `pkg/controller` で、非推奨の `k8s.io/utils/pointer` が `k8s.io/utils/ptr` に置き換えられました（全 2 回の変更の 2 回目）。
- pr: 132833
  impact: breaking
  audience: [developers]
  en: |-
    `k8s.io/kms/apis` now uses `google.golang.org/protobuf`; its deprecated gogo protocol definitions are removed.
  ja: |-
    `k8s.io/kms/apis` が `google.golang.org/protobuf` に移行し、非推奨だった gogo のプロトコル定義は削除されました。
- pr: 132838
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm stops passing two experimental flags to etcd. The etcd feature gate `InitialCorruptCheck=true` takes over from the deprecated `--experimental-initial-corrupt-check`, and `--experimental-watch-progress-notify-interval` gives way to its graduated form, `--watch-progress-notify-interval`.
  ja: |-
    kubeadm が etcd に 2 つの実験的フラグを渡さなくなりました。非推奨の `--experimental-initial-corrupt-check` の代わりに etcd のフィーチャーゲート `InitialCorruptCheck=true` を、`--experimental-watch-progress-notify-interval` の代わりに正式版の `--watch-progress-notify-interval` を使います。
- pr: 132868
  impact: breaking
  audience: [workloads]
  en: |-
    A Pod that uses user namespaces (`hostUsers: false`) together with `volumeDevices` is now refused with an error.
  ja: |-
    ユーザー名前空間（`hostUsers: false`）と `volumeDevices` を併用する Pod は許可されなくなり、エラーが返されます。
- pr: 132942
  impact: info
  audience: [workloads]
  en: |-
    kubectl can print a new format, `kyaml`. KYAML looks like a cross between JSON and YAML, and leaves less room for mistakes because it spells out more than the default YAML style does. Being a strict YAML subset, it should work with every YAML processor.
  ja: |-
    kubectl に新しい出力形式 `kyaml` が追加されました。KYAML は JSON と YAML の中間のような書式で、デフォルトの YAML スタイルより明示的なため、誤りが起きにくくなります。YAML の厳密なサブセットなので、どの YAML 処理系でも読み込めるはずです。
- pr: 132965
  impact: deprecation
  audience: [control-plane]
  en: |-
    The `apiserver_storage_objects` metric is deprecated. Its successor, `apiserver_resource_objects`, has labels that match those of other metrics.
  ja: |-
    `apiserver_storage_objects` メトリクスが非推奨になりました。後継は、ほかのメトリクスとラベルをそろえた `apiserver_resource_objects` です。
- pr: 133027
  impact: breaking
  audience: [developers]
  en: |-
    `k8s.io/kubelet/pkg/apis/podresources` now uses `google.golang.org/protobuf`; its deprecated gogo protocol definitions are removed.
  ja: |-
    `k8s.io/kubelet/pkg/apis/podresources` が `google.golang.org/protobuf` に移行し、非推奨だった gogo のプロトコル定義は削除されました。
- pr: 133028
  impact: breaking
  audience: [developers]
  en: |-
    `k8s.io/kubelet/pkg/apis/deviceplugin` now uses `google.golang.org/protobuf`; its deprecated gogo protocol definitions are removed.
  ja: |-
    `k8s.io/kubelet/pkg/apis/deviceplugin` が `google.golang.org/protobuf` に移行し、非推奨だった gogo のプロトコル定義は削除されました。
- pr: 133042
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy's `WinOverlay` is GA, with its feature gate on by default.
  ja: |-
    kube-proxy の `WinOverlay` が GA になりました。フィーチャーゲートはデフォルトで有効です。
- pr: 133046
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    Windows does not support `PodLevelResources`, so Pods that use it there are now refused. The API server turns away a Pod that has pod-level resources and names Windows in `Pod.spec.os.name`, and the kubelet of a Windows node refuses any Pod with pod-level resources at admission.
  ja: |-
    Windows は `PodLevelResources` に対応していないため、Windows でこの機能を使う Pod は拒否されるようになりました。API サーバーは、Pod レベルのリソースを持ち `Pod.spec.os.name` に Windows を指定した Pod を拒否します。Windows ノードの kubelet も、Pod レベルのリソースを持つ Pod をアドミッションの段階で拒否します。
- pr: 133570
  impact: info
  audience: [developers]
  en: |-
    The documentation now sends anyone who wants to contribute to a staging repository to the main Kubernetes repository.
  ja: |-
    staging リポジトリへのコントリビュート方法として、Kubernetes のメインリポジトリに案内する説明がドキュメントに追加されました。
- pr: 129874
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    In `topologySpreadConstraints`, the API server now adds the selectors derived from `matchLabelKeys` to `labelSelector`, as it does for inter-Pod affinity. Controllers can therefore read `labelSelector` and need not process `matchLabelKeys` themselves. A new feature gate that is on by default, `MatchLabelKeysInPodTopologySpreadSelectorMerge`, governs this.

    So that existing Pods with `matchLabelKeys` keep working, the scheduler retains its own handling until v1.34. Coming from v1.32, you should go through v1.33, and see that such Pods created on v1.32 have been scheduled before you arrive at v1.34.
  ja: |-
    `topologySpreadConstraints` で、`matchLabelKeys` から作られるセレクターを API サーバーが `labelSelector` にマージするようになり、Pod 間アフィニティと同じ動作になりました。コントローラーは `matchLabelKeys` を自分で処理する必要がなくなり、`labelSelector` を参照できます。この動作は、デフォルトで有効な新しいフィーチャーゲート `MatchLabelKeysInPodTopologySpreadSelectorMerge` で制御されます。

    `matchLabelKeys` を使う既存の Pod に影響しないよう、スケジューラー側の処理は v1.34 まで維持されます。v1.32 からは v1.33 を経由して段階的にアップグレードし、v1.32 で作成された該当の Pod が、v1.34 にする前にスケジュールされるようにしてください。
- pr: 132704
  impact: behaviour
  audience: [control-plane]
  en: |-
    kube-apiserver's `WatchList` feature gate is promoted to beta, and kube-controller-manager turns on `WatchListClient`.
  ja: |-
    kube-apiserver の `WatchList` フィーチャーゲートがベータに昇格し、kube-controller-manager で `WatchListClient` が有効になりました。
- pr: 133012
  impact: info
  audience: [workloads, nodes]
  en: |-
    You can now lower a memory limit when the resize restart policy is `NotRequired`. A best-effort check tries to keep the limit from falling below current usage, which would cause an OOM kill.
  ja: |-
    リサイズ時の再起動ポリシーが `NotRequired` でも、メモリの limits を引き下げられるようになりました。引き下げの際には、limits が使用量を下回って OOM kill が起きないよう、ベストエフォートで確認されます。
