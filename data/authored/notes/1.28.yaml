- pr: 94021
  impact: info
  audience: [control-plane, developers]
  en: |-
    The period after which a cloud load balancer operation is retried can now be customised.
  ja: |-
    クラウドのロードバランサー操作について、リトライ間隔を独自に指定できるようになりました。
- pr: 113245
  impact: behaviour
  audience: [workloads]
  en: |-
    An update or patch now draws a warning when it involves duplicate ports, among either the container ports of a Pod or the ports of a Service.
  ja: |-
    Pod のコンテナポートや Service のポートに重複がある場合、更新やパッチの際に警告が出るようになりました。
- pr: 114068
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    v1.28 removes two feature gates, `DisableAcceleratorUsageMetrics` and `PodSecurity`. Both were already GA and always on.
  ja: |-
    v1.28 で `DisableAcceleratorUsageMetrics` と `PodSecurity` の 2 つのフィーチャーゲートが削除されました。どちらもすでに GA で、常に有効になっていたものです。
- pr: 114606
  impact: info
  audience: [workloads, nodes]
  en: |-
    HTTP liveness and readiness probes now keep a custom `Accept` header whose name is written in lowercase. A bug used to overwrite it.
  ja: |-
    HTTP の liveness プローブと readiness プローブで、独自の `Accept` ヘッダーを小文字で指定しても維持されるようになりました。これまでは不具合により上書きされていました。
- pr: 115295
  impact: info
  audience: [control-plane]
  en: |-
    In kube-controller-manager, [contextual logging](https://k8s.io/docs/concepts/cluster-administration/system-logs/#contextual-logging) now covers the `EndpointSlice` and `EndpointSliceMirroring` controllers.
  ja: |-
    kube-controller-manager の `EndpointSlice` コントローラーと `EndpointSliceMirroring` コントローラーが[コンテキストロギング](https://k8s.io/docs/concepts/cluster-administration/system-logs/#contextual-logging)に移行しました。
- pr: 115843
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    The `NetworkPolicyStatus` feature, which had been withdrawn, is now removed.
  ja: |-
    取り下げられていた `NetworkPolicyStatus` 機能が削除されました。
- pr: 116335
  impact: behaviour
  audience: [workloads, developers]
  en: |-
    In the status of a PersistentVolumeClaim (`pvc.Status`), `AllocatedResourceStatus` takes the place of the `resizeStatus` enum, which is removed.
  ja: |-
    PersistentVolumeClaim のステータス (`pvc.Status`) から列挙型の `resizeStatus` が削除され、`AllocatedResourceStatus` に置き換えられました。
- pr: 116470
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy can now drain connections from nodes that are terminating.
  ja: |-
    kube-proxy が、終了処理中のノードのコネクションドレインに対応しました。
- pr: 116530
  impact: info
  audience: [nodes]
  en: |-
    The kubelet's `--provider-id` flag is no longer deprecated.
  ja: |-
    kubelet の `--provider-id` フラグの非推奨が取り消されました。
- pr: 116720
  impact: breaking
  audience: [workloads]
  en: |-
    The `--short` flag of `kubectl version` is removed. By default the command now prints exactly the output that `kubectl version --short` used to give.
  ja: |-
    `kubectl version` の `--short` フラグが削除されました。デフォルトの出力が、従来の `kubectl version --short` と同じ内容になります。
- pr: 116723
  impact: deprecation
  audience: [nodes]
  en: |-
    The `ExperimentalHostUserNamespaceDefaulting` feature gate is now deprecated, so that a later release can remove it. Turning it on was already doing nothing.
  ja: |-
    `ExperimentalHostUserNamespaceDefaulting` フィーチャーゲートが非推奨になり、今後のリリースで削除できるようになりました。このゲートは、以前から有効にしても効果がありませんでした。
- pr: 116741
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    The `ExpandedDNSConfig` feature gate is locked to its default now that the feature is GA, and v1.30 will remove it. If your configuration sets the gate, take that setting out now.
  ja: |-
    `ExpandedDNSConfig` が GA になり、フィーチャーゲートがデフォルト値に固定されました。このゲートは v1.30 で削除されます。明示的に指定している場合は、今すぐその設定を外してください。
- pr: 116749
  impact: info
  audience: [nodes]
  en: |-
    The IP configuration of each endpoint gets extra validation as the list of queried endpoints is walked.
  ja: |-
    取得したエンドポイントの一覧を順に処理する際に、各エンドポイントの IP 設定を追加で検証するようになりました。
- pr: 116755
  impact: info
  audience: [control-plane, developers]
  en: |-
    `pkg/controller/endpoint` now uses contextual logging.
  ja: |-
    `pkg/controller/endpoint` がコンテキストロギングを使うようになりました。
- pr: 116901
  impact: breaking
  audience: [nodes]
  en: |-
    The `KubeletCredentialProviders` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `KubeletCredentialProviders` フィーチャーゲートが削除されました。
- pr: 116930
  impact: info
  audience: [control-plane, developers]
  en: |-
    Functions in the controllers now log through [contextual logging](https://k8s.io/docs/concepts/cluster-administration/system-logs/#contextual-logging).
  ja: |-
    コントローラーの関数が[コンテキストロギング](https://k8s.io/docs/concepts/cluster-administration/system-logs/#contextual-logging)でログを出力するようになりました。
- pr: 117055
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    The `CSIMigrationGCE` feature gate is removed, and so is the whole `gcepd` package. The gate had been GA, and always on, since v1.25.
  ja: |-
    `CSIMigrationGCE` フィーチャーゲートと、`gcepd` パッケージ全体が削除されました。このゲートは v1.25 で GA になり、常に有効でした。
- pr: 117102
  impact: deprecation
  audience: [developers]
  en: |-
    `genericiooptions.IOStreams` is now used in place of `genericclioptions.IOStreams`, which is deprecated.
  ja: |-
    `genericclioptions.IOStreams` が非推奨になり、代わりに `genericiooptions.IOStreams` が使われるようになりました。
- pr: 117108
  impact: breaking
  audience: [developers]
  en: |-
    Applying a configuration more than once is now an error in `component-base/logs`. A binary that has to do so can override the check.
  ja: |-
    `component-base/logs` で設定を複数回適用しようとすると、エラーが返るようになりました。複数回の適用が必要なバイナリでは、この動作を上書きできます。
- pr: 117139
  impact: info
  audience: [control-plane]
  en: |-
    A race condition in the recording of timing traces is fixed. It probably had little practical effect.
  ja: |-
    タイミングトレースの記録にあった競合状態が修正されました。実際の影響はおそらく小さかったと見られます。
- pr: 117237
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    Four feature gates that had reached GA are removed: `MixedProtocolLBService`, `ServiceInternalTrafficPolicy`, `ServiceIPStaticSubrange` and `EndpointSliceTerminatingCondition`.
  ja: |-
    GA 済みの 4 つのフィーチャーゲート `MixedProtocolLBService`、`ServiceInternalTrafficPolicy`、`ServiceIPStaticSubrange`、`EndpointSliceTerminatingCondition` が削除されました。
- pr: 117245
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Topology Aware Hints now work even if a Node only gets its `topology.kubernetes.io/zone` label after it has been created.
  ja: |-
    Node の作成後に `topology.kubernetes.io/zone` ラベルを付けた場合でも、Topology Aware Hints が機能するようになりました。
- pr: 117249
  impact: info
  audience: [control-plane]
  en: |-
    Concurrent calls to `AddHints` and `SetNodes` no longer cause a data race in `TopologyCache`.
  ja: |-
    `AddHints` と `SetNodes` を同時に呼び出すと `TopologyCache` でデータ競合が起きる問題が修正されました。
- pr: 117262
  impact: deprecation
  audience: [developers]
  en: |-
    The `generate-groups` and `generate-internal-groups.sh` scripts of `k8s.io/code-generator` are deprecated, though left as they are. Projects that call them can switch to `kube_codegen.sh`, a new and simpler script.
  ja: |-
    `k8s.io/code-generator` のスクリプト `generate-groups` と `generate-internal-groups.sh` が非推奨になりました。スクリプト自体はそのまま残ります。これらを呼び出しているプロジェクトは、よりシンプルな新しいスクリプト `kube_codegen.sh` に切り替えられます。
- pr: 117295
  impact: info
  audience: [control-plane, developers]
  en: |-
    Two new client-go metrics show how it creates `http.Transport` objects for clients:

    - `rest_client_transport_cache_entries`: a gauge of how many entries the internal cache holds.
    - `rest_client_transport_create_calls_total`: a counter that goes up with every transport created, and records the outcome of the operation behind it (`hit`, `miss` or `uncacheable`).
  ja: |-
    client-go に、クライアント用の `http.Transport` を生成する処理を監視するためのメトリクスが 2 つ追加されました。

    - `rest_client_transport_cache_entries`: 内部キャッシュのエントリ数を示すゲージです。
    - `rest_client_transport_create_calls_total`: トランスポートを作成するたびに増えるカウンターで、生成に必要だった操作の結果 (`hit`、`miss`、`uncacheable`) を記録します。
- pr: 117388
  impact: behaviour
  audience: [control-plane]
  supersededBy: 117602
  en: |-
    The service controller of cloud-controller-manager now filters on `providerID` as it syncs nodes. Load balancer integrations can therefore count on `providerID` being present when they set up load balancers and their targets.
  ja: |-
    cloud-controller-manager のサービスコントローラーが、ノードの同期時に `providerID` を絞り込み条件として使うようになりました。これにより、ロードバランサー連携の実装は、ロードバランサーとターゲットを構成する時点で `providerID` が設定済みであることを保証できます。
- pr: 117570
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    The `WindowsHostProcessContainers` feature gate is removed.
  ja: |-
    `WindowsHostProcessContainers` フィーチャーゲートが削除されました。
- pr: 117602
  impact: behaviour
  audience: [control-plane]
  en: |-
    cloud-controller-manager stops filtering nodes by `providerID` during load balancer syncs; instead, a change to that field causes the load balancers to be synced again. The aim is that the service controller can still provision load balancers for cloud providers that set no `providerID`.
  ja: |-
    cloud-controller-manager は、ロードバランサーの同期時に `providerID` でノードを絞り込まなくなりました。代わりに、このフィールドが変更されるとロードバランサーを再同期します。`providerID` を設定しないクラウドプロバイダーでも、引き続きサービスコントローラーでロードバランサーをプロビジョニングできるようにするための変更です。
- pr: 117633
  impact: behaviour
  audience: [workloads]
  en: |-
    Handling of the tracking annotation is removed from both validation and defaulting.
  ja: |-
    バリデーションとデフォルト値の設定処理から、トラッキング用アノテーションの扱いが削除されました。
- pr: 117649
  impact: breaking
  audience: [control-plane]
  en: |-
    v1.28 removes the `kubescheduler.config.k8s.io/v1beta2` version of KubeSchedulerConfiguration. Move your kube-scheduler configuration files to `kubescheduler.config.k8s.io/v1`.
  ja: |-
    v1.28 で KubeSchedulerConfiguration の `kubescheduler.config.k8s.io/v1beta2` が削除されました。kube-scheduler の設定ファイルを `kubescheduler.config.k8s.io/v1` に移行してください。
- pr: 117655
  impact: breaking
  audience: [nodes]
  en: |-
    The `DelegateFSGroupToCSIDriver` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `DelegateFSGroupToCSIDriver` フィーチャーゲートが削除されました。
- pr: 117656
  impact: breaking
  audience: [nodes]
  en: |-
    The `DevicePlugins` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `DevicePlugins` フィーチャーゲートが削除されました。
- pr: 117660
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm now waits until every control plane instance is upgraded before it upgrades the CoreDNS and kube-proxy addons, which corrects a mismatch with the kube-proxy skew policy. To opt out of this wait, set the new `UpgradeAddonsBeforeControlPlane` feature gate (`false` by default) to `true`. A later release will remove the gate.
  ja: |-
    kubeadm は、すべてのコントロールプレーンインスタンスのアップグレードが終わってから CoreDNS と kube-proxy のアドオンをアップグレードするようになりました。kube-proxy のバージョンスキューポリシーとの不整合を解消するための変更です。この動作を避けるには、新しいフィーチャーゲート `UpgradeAddonsBeforeControlPlane` (デフォルトは `false`) を `true` にします。このゲートは今後のリリースで削除されます。
- pr: 117687
  impact: behaviour
  audience: [nodes, control-plane, developers]
  en: |-
    Structs, maps and slices are now written as JSON in the text output of `klog`.
  ja: |-
    `klog` のテキスト出力で、構造体、マップ、スライスが JSON としてエンコードされるようになりました。
- pr: 117696
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    `hostPort` is no longer filled in within the PodTemplate of Deployments, DaemonSets and other workload APIs. A Pod with `hostNetwork: true` and declared ports still gets it automatically, but only at the moment the Pod itself is created. Should that cause trouble, the `DefaultHostNetworkHostPortsInPodTemplates` feature gate, set to `true`, brings back the old behaviour; if you need it, report a bug to Kubernetes.
  ja: |-
    Deployment や DaemonSet などのワークロード API の PodTemplate では、`hostPort` が自動設定されなくなりました。`hostNetwork: true` でポートを宣言している Pod には引き続き自動設定されますが、設定されるのは Pod 自体の作成時だけです。問題がある場合は、`DefaultHostNetworkHostPortsInPodTemplates` フィーチャーゲートを `true` にすると従来の動作に戻せます。その必要があった場合は、Kubernetes にバグとして報告してください。
- pr: 117702
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    `PodHasNetwork` is now called `PodReadyToStartContainers`.
  ja: |-
    `PodHasNetwork` の名前が `PodReadyToStartContainers` に変更されました。
- pr: 117718
  impact: info
  audience: [workloads, nodes]
  en: |-
    Services with `ExternalTrafficPolicy=Local` can be rolled out without downtime, because kube-proxy takes the `Terminating` condition in EndpointSlices into account.
  ja: |-
    kube-proxy が EndpointSlice の `Terminating` コンディションを考慮するため、`ExternalTrafficPolicy=Local` の Service でダウンタイムなしのデプロイができます。
- pr: 117727
  impact: breaking
  audience: [control-plane]
  en: |-
    Switch to `scheduler_goroutines`: the `scheduler_scheduler_goroutines` metric has been removed.
  ja: |-
    `scheduler_scheduler_goroutines` メトリクスが削除されました。`scheduler_goroutines` に切り替えてください。
- pr: 117740
  impact: info
  audience: [control-plane]
  en: |-
    A kube-apiserver can now pass a request on to one of its peers when it cannot serve the request itself, either because of version skew or because it has the requested API turned off.
  ja: |-
    バージョンスキューや、要求された API が自身では無効になっていることが原因でリクエストを処理できない場合に、kube-apiserver がそのリクエストをピアの kube-apiserver にプロキシできるようになりました。
- pr: 117787
  impact: info
  audience: [nodes]
  en: |-
    Full and partial syncs of kube-proxy's iptables mode are now timed separately, by `sync_full_proxy_rules_duration_seconds` and `sync_partial_proxy_rules_duration_seconds`. The existing `sync_proxy_rules_duration_seconds` stays, but it only yields a weighted average across both kinds of sync.
  ja: |-
    kube-proxy の iptables モードで、完全同期と部分同期の所要時間を `sync_full_proxy_rules_duration_seconds` と `sync_partial_proxy_rules_duration_seconds` で別々に確認できるようになりました。既存の `sync_proxy_rules_duration_seconds` も残りますが、こちらで分かるのは 2 種類の同期の加重平均だけです。
- pr: 117800
  impact: info
  audience: [nodes]
  en: |-
    Structured logging is available in kube-proxy through the new `--logging-format` flag.
  ja: |-
    kube-proxy に `--logging-format` フラグが追加され、構造化ログを使えるようになりました。
- pr: 117877
  impact: behaviour
  audience: [control-plane]
  en: |-
    The `ServiceNodePortStaticSubrange` feature gate is now beta and on by default.
  ja: |-
    `ServiceNodePortStaticSubrange` フィーチャーゲートがベータになり、デフォルトで有効になりました。
- pr: 117897
  impact: deprecation
  audience: [developers]
  en: |-
    In `k8s.io/code-generator`, `kube_codegen.sh` succeeds `generate_groups.sh` and `generate_internal_groups.sh`. The two older scripts are deprecated; they keep working, but projects that rely on them should consider moving.
  ja: |-
    `k8s.io/code-generator` の `generate_groups.sh` と `generate_internal_groups.sh` が非推奨になりました。後継は同じリポジトリの `kube_codegen.sh` です。従来のスクリプトも引き続き動作しますが、利用しているプロジェクトは移行を検討してください。
- pr: 118018
  impact: breaking
  audience: [control-plane]
  en: |-
    Take `CSIStorageCapacity` out of any `--feature-gates` flag: this feature gate is removed and may not be named there any more.
  ja: |-
    `CSIStorageCapacity` フィーチャーゲートが削除されました。`--feature-gates` フラグには指定できなくなるため、設定から外してください。
- pr: 118115
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy no longer logs a warning when it runs without a config file.
  ja: |-
    設定ファイルを使わずに kube-proxy を実行しても、警告ログが出なくなりました。
- pr: 118128
  impact: deprecation
  audience: [control-plane]
  en: |-
    Two kube-controller-manager flags are deprecated: `--volume-host-cidr-denylist` and `--volume-host-allow-local-loopback`.
  ja: |-
    kube-controller-manager の `--volume-host-cidr-denylist` フラグと `--volume-host-allow-local-loopback` フラグが非推奨になりました。
- pr: 118143
  impact: deprecation
  audience: [workloads, nodes]
  en: |-
    The `kubernetes.io/cephfs` volume plugin for CephFS is now deprecated, and a later release will remove it. Clusters can run the [CephFS CSI driver](https://github.com/ceph/ceph-csi/) in its place.
  ja: |-
    CephFS ボリュームプラグイン (`kubernetes.io/cephfs`) が非推奨になりました。今後のリリースで削除されます。代わりに、クラスターで [CephFS CSI ドライバー](https://github.com/ceph/ceph-csi/)を使用してください。
- pr: 118204
  impact: info
  audience: [control-plane]
  en: |-
    The OpenAPI v2 spec is over 50% smaller, chiefly to cut CPU usage.
  ja: |-
    主に CPU 使用量を抑えるため、OpenAPI v2 仕様のサイズが 50% を超えて削減されました。
- pr: 118212
  impact: info
  audience: [control-plane]
  en: |-
    kube-apiserver uses less CPU and memory as long as no client requests OpenAPI v2. It also performs better while large numbers of CRDs are being installed.
  ja: |-
    OpenAPI v2 にアクセスするクライアントがない場合の、kube-apiserver の CPU とメモリの使用量が減りました。多数の CRD をインストールするときの性能も向上しています。
- pr: 118236
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    The in-tree storage plugin `azureFile`, which was deprecated, is removed.
  ja: |-
    非推奨だった in-tree のストレージプラグイン `azureFile` が削除されました。
- pr: 118253
  impact: breaking
  audience: [developers]
  en: |-
    The Go package `k8s.io/kubernetes/pkg/kubelet/cri/streaming` now lives at `k8s.io/kubelet/pkg/cri/streaming`.
  ja: |-
    Go パッケージ `k8s.io/kubernetes/pkg/kubelet/cri/streaming` が `k8s.io/kubelet/pkg/cri/streaming` に移動しました。
- pr: 118303
  impact: deprecation
  audience: [workloads, nodes, control-plane]
  en: |-
    CSI migration for Ceph RBD volumes is deprecated. If you depend on Kubernetes to move those volumes to an out-of-tree storage driver, finish the move before this support is removed.
  ja: |-
    Ceph RBD ボリュームの CSI 移行のサポートが非推奨になりました。out-of-tree のストレージドライバーへの移行を Kubernetes のこの機能に頼っている場合は、サポートが削除される前に移行を完了してください。
- pr: 118329
  impact: info
  audience: [nodes]
  en: |-
    `CloudDualStackNodeIPs`, an alpha feature, has received a fix.
  ja: |-
    アルファ機能 `CloudDualStackNodeIPs` の不具合が修正されました。
- pr: 118420
  impact: behaviour
  audience: [workloads]
  en: |-
    Creating an Indexed Job now returns a warning if it has both more than 10^5 completions and a parallelism above 10^4. If many indexes of such a Job fail, Kubernetes may be unable to track its termination.
  ja: |-
    完了数が 10^5 を超え、かつ並列数が 10^4 を超える Indexed Job を作成すると、警告が返るようになりました。このような Job で多数のインデックスが失敗すると、Kubernetes が Job の終了を追跡できなくなる可能性があります。
- pr: 118499
  impact: info
  audience: [nodes]
  en: |-
    With `LocalModeNodeCIDR`, kube-proxy could drop Service traffic if the Node object was recreated during its startup. The race condition behind this is fixed.
  ja: |-
    `LocalModeNodeCIDR` の使用時に、kube-proxy の起動中に Node オブジェクトが再作成されると Service のトラフィックが破棄されることがありました。原因の競合状態が修正されました。
- pr: 118507
  impact: info
  audience: [developers]
  en: |-
    The Go version that builds Kubernetes moves to 1.20.5.
  ja: |-
    Kubernetes のビルドに使う Go が 1.20.5 になりました。
- pr: 118510
  impact: breaking
  audience: [developers]
  en: |-
    The default for the e2e framework's `--non-blocking-taints` flag no longer includes `node-role.kubernetes.io/master`. If nodes in the cluster under test still carry that deprecated taint, you may have to pass the flag yourself.
  ja: |-
    e2e フレームワークの `--non-blocking-taints` フラグのデフォルト値に `node-role.kubernetes.io/master` が含まれなくなりました。テスト対象のクラスターに、この非推奨の taint が付いたノードがある場合は、フラグの明示的な指定が必要になることがあります。
- pr: 118551
  impact: breaking
  audience: [developers]
  en: |-
    Custom scheduler plugins must adapt to an incompatible change in the scheduling framework: the `EventsToRegister` method of `EnqueueExtension` now returns `ClusterEventWithHint` rather than `ClusterEvent`. The new type carries a callback, `QueueingHintFn`, with which a plugin can discard more of the events that are of no use to it.

    On a cluster event, and before any Pod leaves the unschedulable pool for `activeQ` or `backoffQ`, the queue asks the `QueueingHintFn` of the plugins that rejected that Pod in its last scheduling cycle. Their answers decide where the Pod goes:

    - More than one answers `QueueImmediately`: to `activeQ`.
    - None answers `QueueImmediately` and more than one answers `QueueAfterBackoff`: to `backoffQ` while the Pod is still backing off, otherwise to `activeQ`.
    - All answer `QueueSkip`: back to the unschedulable pool.

    To migrate with no change in behaviour, register a `ClusterEventWithHint` without a `QueueingHintFn`: for backward compatibility, a nil callback counts as always answering `QueueAfterBackoff`. Supplying a suitable callback is the better choice, as it cuts pointless retries and so improves scheduler performance.
  ja: |-
    スケジューリングフレームワークに互換性のない変更が入ったため、カスタムのスケジューラープラグインは対応が必要です。`EnqueueExtension` の `EventsToRegister` の戻り値が `ClusterEvent` から `ClusterEventWithHint` に変わりました。新しい型ではコールバック `QueueingHintFn` を使って、プラグインごとに不要なイベントをより多く除外できます。

    キューはクラスターイベントを受け取ると、Pod をスケジュール不可のプールから `activeQ` や `backoffQ` に移す前に、前回のスケジューリングサイクルでその Pod を拒否したプラグインの `QueueingHintFn` を呼び出します。Pod の移動先は、その戻り値で決まります。

    - 複数が `QueueImmediately` を返した場合は、`activeQ` に入ります。
    - `QueueImmediately` を返すものがなく、複数が `QueueAfterBackoff` を返した場合は、バックオフ中なら `backoffQ` に、バックオフが終わっていれば `activeQ` に入ります。
    - すべてが `QueueSkip` を返した場合は、スケジュール不可のプールに戻ります。

    従来の動作のまま移行するには、`QueueingHintFn` を持たない `ClusterEventWithHint` を登録します。後方互換性のため、nil のコールバックは常に `QueueAfterBackoff` を返すものとして扱われます。ただし、適切なコールバックを登録するほうが無駄なリトライが減り、スケジューラーの性能が向上します。
- pr: 118552
  impact: deprecation
  audience: [workloads, nodes]
  en: |-
    The `kubernetes.io/rbd` volume plugin for RBD is now deprecated, and a later release will remove it. Clusters can run the [RBD CSI driver](https://github.com/ceph/ceph-csi/) in its place.
  ja: |-
    RBD ボリュームプラグイン (`kubernetes.io/rbd`) が非推奨になりました。今後のリリースで削除されます。代わりに、クラスターで [RBD CSI ドライバー](https://github.com/ceph/ceph-csi/)を使用してください。
- pr: 118596
  impact: deprecation
  audience: [nodes]
  en: |-
    The kubelet's `--azure-container-registry-config` flag is deprecated, and a later release will remove it. Configure the ACR credential provider with `--image-credential-provider-config` and `--image-credential-provider-bin-dir` instead.
  ja: |-
    kubelet の `--azure-container-registry-config` フラグが非推奨になりました。今後のリリースで削除されます。代わりに `--image-credential-provider-config` と `--image-credential-provider-bin-dir` で ACR の認証情報プロバイダーを設定してください。
- pr: 118691
  impact: breaking
  audience: [workloads, nodes, control-plane]
  en: |-
    The `UserNamespacesStatelessPodsSupport` feature gate is now called `UserNamespacesSupport`, and user namespaces can be used by Pods that have volumes.
  ja: |-
    `UserNamespacesStatelessPodsSupport` フィーチャーゲートの名前が `UserNamespacesSupport` に変更されました。また、ボリュームを持つ Pod でもユーザー名前空間を使えるようになりました。
- pr: 118763
  impact: breaking
  audience: [control-plane]
  en: |-
    The `AdvancedAuditing` feature gate is removed. It had been GA since v1.12 and was always on.
  ja: |-
    `AdvancedAuditing` フィーチャーゲートが削除されました。v1.12 で GA になり、常に有効だったものです。
- pr: 118764
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    Swap support on cgroup v1 is removed, while cgroup v2 now fully supports swap in both `Limited` and `Unlimited` modes.

    Under `LimitedSwap`, Burstable Pods get a swap limit worked out automatically as `(<memory-request>/<node-memory-capacity>)*<node-swap-capacity>`, and Pods in the BestEffort and Guaranteed QoS classes get no swap. Nor does a container whose memory request equals its memory limit, which lets you keep an individual container off swap.
  ja: |-
    cgroup v1 でのスワップのサポートが削除されました。一方、cgroup v2 では `Limited` と `Unlimited` の両方のスワップに完全に対応しました。

    `LimitedSwap` では、Burstable の Pod のスワップ上限が `(<memory-request>/<node-memory-capacity>)*<node-swap-capacity>` で自動計算され、QoS クラスが BestEffort または Guaranteed の Pod ではスワップが無効になります。メモリの要求量と上限が等しいコンテナもスワップを使えないため、この方法でコンテナ単位でスワップの対象外にできます。
- pr: 118812
  impact: breaking
  audience: [control-plane]
  en: |-
    The `apiserver_storage_size_bytes` metric takes the place of `apiserver_storage_db_total_size_in_bytes`.
  ja: |-
    `apiserver_storage_db_total_size_in_bytes` メトリクスが `apiserver_storage_size_bytes` に置き換えられました。
- pr: 118895
  impact: info
  audience: [workloads, nodes]
  en: |-
    Ingress entries in a load balancer's status gain a field for the IP mode.
  ja: |-
    ロードバランサーのステータスの ingress に、IP モードを示すフィールドが追加されました。
- pr: 118915
  impact: breaking
  audience: [developers]
  en: |-
    The newer table-driven e2e tests replace the `NetworkPolicyLegacy` suite, which had been deprecated since v1.21 and is now removed.
  ja: |-
    v1.21 から非推奨だった `NetworkPolicyLegacy` テストスイートが削除され、新しいテーブル駆動の e2e テストに置き換えられました。
- pr: 118953
  impact: info
  audience: [developers]
  en: |-
    The EndpointSlice reconciler now has a staging repository of its own.
  ja: |-
    EndpointSlice のリコンサイラー用に、新しい staging リポジトリが作成されました。
- pr: 118959
  impact: deprecation
  audience: [control-plane]
  en: |-
    `apiserver_flowcontrol_request_concurrency_limit` is deprecated, and a later release will remove this metric. It reports the same thing as `apiserver_flowcontrol_nominal_limit_seats`, added in 1.26, under a name that is out of date, as its HELP string also was.
  ja: |-
    `apiserver_flowcontrol_request_concurrency_limit` メトリクスが非推奨になりました。今後のリリースで削除されます。内容は 1.26 で追加された `apiserver_flowcontrol_nominal_limit_seats` と同じですが、名前が現状に合っておらず、HELP 文字列も古いままでした。
- pr: 118960
  impact: deprecation
  audience: [control-plane]
  en: |-
    A later release will remove the confusingly named `apiserver_flowcontrol_request_concurrency_in_use` metric. The new `apiserver_flowcontrol_current_executing_seats` reports the same thing.
  ja: |-
    名前が紛らわしい `apiserver_flowcontrol_request_concurrency_in_use` メトリクスは、今後のリリースで削除されます。同じ内容を示す `apiserver_flowcontrol_current_executing_seats` が追加されました。
- pr: 118990
  impact: info
  audience: [workloads, control-plane]
  en: |-
    `CRDValidationRatcheting` is a new alpha feature. With it, a PATCH or UPDATE ignores most OpenAPI schema validation errors when they come from parts of the resource that did not change.
  ja: |-
    アルファ機能 `CRDValidationRatcheting` が追加されました。PATCH や UPDATE の際、OpenAPI スキーマ検証の大半について、リソースの変更されていない部分で発生したエラーを無視します。
- pr: 118999
  impact: info
  audience: [nodes]
  en: |-
    Responses from kube-proxy's Service health check now give the count of local endpoints in an HTTP header, `X-Load-Balancing-Endpoint-Weight`. The JSON body continues to carry that count in `payload.LocalEndpoints`.
  ja: |-
    kube-proxy の Service ヘルスチェックが、ローカルエンドポイントの数を HTTP ヘッダー `X-Load-Balancing-Endpoint-Weight` で返すようになりました。同じ値は、引き続きレスポンスボディの JSON の `payload.LocalEndpoints` でも取得できます。
- pr: 119003
  impact: behaviour
  audience: [nodes]
  en: |-
    IP families that appear to disagree in kube-proxy's configuration, such as an IPv6 `--cluster-cidr` on a node whose IP is IPv4, now produce a warning when it starts.
  ja: |-
    kube-proxy の設定で IP ファミリーが食い違っていると見られる場合 (ノード IP が IPv4 なのに `--cluster-cidr` が IPv6 の場合など)、起動時に警告が出るようになりました。
- pr: 119007
  impact: deprecation
  audience: [control-plane]
  en: |-
    Move to `KMSv2`: `KMSv1` is now deprecated and gets nothing but security updates from here on. In a later release, using it will take `--feature-gates=KMSv1=true`.
  ja: |-
    `KMSv1` が非推奨になり、今後はセキュリティ更新だけが提供されます。`KMSv2` に移行してください。今後のリリースでは、使い続けるために `--feature-gates=KMSv1=true` の指定が必要になります。
- pr: 119130
  impact: breaking
  audience: [control-plane]
  en: |-
    kube-scheduler's deprecated `--lock-object-namespace` and `--lock-object-name` flags are removed. Set these values through `--leader-elect-resource-namespace` and `--leader-elect-resource-name`, or in the ComponentConfig.
  ja: |-
    kube-scheduler の非推奨フラグ `--lock-object-namespace` と `--lock-object-name` が削除されました。これらの値は `--leader-elect-resource-namespace` と `--leader-elect-resource-name`、または ComponentConfig で設定してください。
- pr: 119140
  impact: behaviour
  audience: [nodes]
  en: |-
    As it did before 1.27, kube-proxy's `sync_proxy_rules_iptables_total` metric again counts all the iptables rules that kube-proxy manages. The count of just those rules re-synced in the latest sync moves to a new metric, `sync_proxy_rules_iptables_last`.
  ja: |-
    kube-proxy の `sync_proxy_rules_iptables_total` メトリクスが 1.27 より前の動作に戻り、kube-proxy が管理する iptables ルールの総数を示すようになりました。直近の同期で再同期したルールの数は、新しいメトリクス `sync_proxy_rules_iptables_last` で確認できます。
- pr: 119250
  impact: info
  audience: [control-plane]
  en: |-
    All of kube-controller-manager now uses [contextual logging](https://k8s.io/docs/concepts/cluster-administration/system-logs/#contextual-logging), following the conversion of the `podgc` controller and the last few other log calls.
  ja: |-
    `podgc` コントローラーと残っていたログ呼び出しの移行が終わり、kube-controller-manager 全体が[コンテキストロギング](https://k8s.io/docs/concepts/cluster-administration/system-logs/#contextual-logging)を使うようになりました。
- pr: 119286
  impact: breaking
  audience: [workloads]
  en: |-
    `KUBECTL_EXPLAIN_OPENAPIV3` was no longer needed and is removed.
  ja: |-
    不要になっていた `KUBECTL_EXPLAIN_OPENAPIV3` が削除されました。
- pr: 119374
  impact: breaking
  audience: [nodes]
  en: |-
    With `IPTablesOwnershipCleanup` (KEP-3178) reaching GA, the kubelet stops creating two chains. `KUBE-MARK-DROP` had gone unused for several releases, and `KUBE-MARK-MASQ` now comes from kube-proxy alone.
  ja: |-
    `IPTablesOwnershipCleanup` (KEP-3178) が GA になり、kubelet は 2 つのチェーンを作成しなくなりました。`KUBE-MARK-DROP` は数リリース前から使われておらず、`KUBE-MARK-MASQ` は kube-proxy だけが作成するようになります。
