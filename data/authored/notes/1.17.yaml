- pr: 72170
  impact: behaviour
  audience: [control-plane, developers]
  en: |-
    A list call can no longer fetch a snapshot at one exact resource version, as it could for resources whose watch cache was disabled. The resource version that you pass always means the oldest version you will accept. Asking for one beyond the current state gives a `TimeoutError`, which advises trying again after a few seconds. Single-item reads and lists now behave alike, with or without the watch cache.
  ja: |-
    これまで watch キャッシュが無効なリソースでは、list で指定したリソースバージョンちょうどのスナップショットを取得できましたが、これはできなくなりました。指定したリソースバージョンは、常に許容する最小のバージョンとして解釈されます。現在の状態より新しいバージョンを要求すると、数秒後の再試行を促す `TimeoutError` が返ります。単一項目の取得か list か、watch キャッシュが有効かどうかにかかわらず、同じ動作になります。
- pr: 74026
  impact: breaking
  audience: [nodes]
  en: |-
    Drain any node on which a CSI raw block volume is in use before you upgrade its kubelet to 1.17.
  ja: |-
    CSI の raw ブロックボリュームを使用しているノードは、kubelet を 1.17 にアップグレードする前に drain してください。
- pr: 75588
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    Keyrings (`/etc/ceph/ceph.client.lvs01cinder.keyring`, `/etc/ceph/ceph.keyring`, `/etc/ceph/keyring`, `/etc/ceph/keyring.bin`) play no part any more in how the Ceph RBD volume plugin authenticates. Supply the Ceph user's credentials through the PersistentVolume and the Secrets it refers to.
  ja: |-
    Ceph RBD ボリュームプラグインは、認証にキーリング (`/etc/ceph/ceph.client.lvs01cinder.keyring`、`/etc/ceph/ceph.keyring`、`/etc/ceph/keyring`、`/etc/ceph/keyring.bin`) を一切使わなくなりました。Ceph ユーザーの認証情報は、PersistentVolume とそこから参照する Secret で渡す必要があります。
- pr: 79223
  impact: behaviour
  audience: [kubeadm]
  en: |-
    The kubelet and kube-proxy component configs now get neither defaulting nor validation from kubeadm.
  ja: |-
    kubeadm は、kubelet と kube-proxy のコンポーネント設定に対して、デフォルト値の補完も検証も行わなくなりました。
- pr: 81431
  impact: deprecation
  audience: [workloads, nodes]
  en: |-
    The beta zone and region labels are deprecated, and v1.21 will remove them. Move to the GA labels:

    - from `failure-domain.beta.kubernetes.io/zone` to `topology.kubernetes.io/zone`
    - from `failure-domain.beta.kubernetes.io/region` to `topology.kubernetes.io/region`
  ja: |-
    ゾーンとリージョンのベータ版ラベルが非推奨になりました。v1.21 で削除されるため、GA のラベルに移行してください。

    - `failure-domain.beta.kubernetes.io/zone` は `topology.kubernetes.io/zone` へ
    - `failure-domain.beta.kubernetes.io/region` は `topology.kubernetes.io/region` へ
- pr: 81517
  impact: behaviour
  audience: [nodes]
  en: |-
    firewalld is no longer watched by Kubernetes. Where firewalld manages the firewall and a disruptive operation wipes kube-proxy's iptables rules, recovery takes a little more time.

    This also affects the kube-proxy metric `sync_proxy_rules_last_timestamp_seconds`. It used to advance at a steady interval, such as every 60 seconds, and now moves only on a real change to Services or endpoints. To detect failing iptables updates, `sync_proxy_rules_iptables_restore_failures_total` may serve you better.
  ja: |-
    Kubernetes は firewalld を監視しなくなりました。firewalld でファイアウォールを管理している環境では、firewalld の操作で kube-proxy の iptables ルールが消えた場合の復旧に、少し時間がかかるようになります。

    この影響で、kube-proxy のメトリクス `sync_proxy_rules_last_timestamp_seconds` の挙動も変わります。これまでは 60 秒ごとなど一定の間隔で更新されていましたが、今後は Service やエンドポイントが実際に変化したときにだけ更新されます。iptables の更新失敗を監視する目的には、`sync_proxy_rules_iptables_restore_failures_total` のほうが適している可能性があります。
- pr: 81670
  impact: breaking
  audience: [developers]
  en: |-
    In the example API server, the API group `wardle.k8s.io` is now called `wardle.example.com`.
  ja: |-
    サンプルの API サーバーで、API グループ名が `wardle.k8s.io` から `wardle.example.com` に変わりました。
- pr: 82049
  impact: deprecation
  audience: [workloads, nodes]
  en: |-
    `beta.kubernetes.io/instance-type`, the beta label for the instance type, is deprecated. Its GA successor is `node.kubernetes.io/instance-type`.
  ja: |-
    インスタンスタイプを表すベータ版ラベル `beta.kubernetes.io/instance-type` が非推奨になりました。後継の GA のラベルは `node.kubernetes.io/instance-type` です。
- pr: 82472
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    Components no longer accept three deprecated feature gates: `GCERegionalPersistentDisk`, `EnableAggregatedDiscoveryTimeout` and `PersistentLocalVolumes`. Their features are always on.
  ja: |-
    非推奨だったフィーチャーゲート `GCERegionalPersistentDisk`、`EnableAggregatedDiscoveryTimeout`、`PersistentLocalVolumes` は、コンポーネントの起動時に指定できなくなりました。これらの機能は常に有効です。
- pr: 82511
  impact: breaking
  audience: [developers]
  en: |-
    Two misspelt `KeyUsage` constants of `certificates.k8s.io/v1beta1` are renamed: `UsageContentCommittment` to `UsageContentCommitment`, and `UsageNetscapSGC` to `UsageNetscapeSGC`.
  ja: |-
    `certificates.k8s.io/v1beta1` の `KeyUsage` 定数のうち、綴りが誤っていた 2 つの名前が変わりました。`UsageContentCommittment` は `UsageContentCommitment` に、`UsageNetscapSGC` は `UsageNetscapeSGC` になります。
- pr: 82578
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    `VolumeSubpathEnvExpansion` is now GA and always on. v1.19 will remove its feature gate.
  ja: |-
    `VolumeSubpathEnvExpansion` が GA になり、常に有効になりました。このフィーチャーゲートは v1.19 で削除されます。
- pr: 82616
  impact: breaking
  audience: [kubeadm]
  en: |-
    Authorization modes that you give kubeadm as extra API server settings can now replace the defaults completely. kubeadm has stopped putting `Node,RBAC` in front of them in the static Pod manifests it generates.
  ja: |-
    kubeadm で API サーバーの認可モードを追加指定した場合に、デフォルトを完全に上書きできるようになりました。生成される static Pod のマニフェストで、指定した値の前に `Node,RBAC` が付加されることはなくなります。
- pr: 82690
  impact: breaking
  audience: [control-plane]
  en: |-
    `ResourceQuotaScopeSelectors` is now GA and always on. 1.18 will remove its feature gate.
  ja: |-
    `ResourceQuotaScopeSelectors` が GA になり、常に有効になりました。このフィーチャーゲートは 1.18 で削除されます。
- pr: 82703
  impact: deprecation
  audience: [control-plane]
  en: |-
    `TaintNodesByCondition` is GA as of 1.17, and 1.18 will remove its feature gate.
  ja: |-
    `TaintNodesByCondition` が 1.17 で GA になりました。このフィーチャーゲートは 1.18 で削除されます。
- pr: 82795
  impact: deprecation
  audience: [control-plane]
  en: |-
    `ScheduleDaemonSetPods` is now GA, and 1.18 will remove its feature gate.
  ja: |-
    `ScheduleDaemonSetPods` が GA になりました。このフィーチャーゲートは 1.18 で削除されます。
- pr: 82809
  impact: breaking
  audience: [developers]
  en: |-
    Building Kubernetes takes Go 1.13.4 or later.
  ja: |-
    Kubernetes のビルドには Go 1.13.4 以降が必要になりました。
- pr: 82927
  impact: breaking
  audience: [nodes]
  supersededBy: 84143
  en: |-
    kube-proxy now decodes its `--config` file strictly, so a repeated or unrecognised field makes loading fail. The aim is to keep a malformed file, wrong indentation or a misspelt field name from going unnoticed and causing surprises.
  ja: |-
    kube-proxy は `--config` のファイルを厳密にデコードするようになり、重複したフィールドや未知のフィールドがあると読み込みに失敗します。形式の不備、インデントのずれ、フィールド名の誤記に気付かないまま起動して、想定外の動作になるのを防ぐためです。
- pr: 83030
  impact: breaking
  audience: [control-plane]
  supersededBy: 84129
  en: |-
    kube-scheduler now decodes its `--config` file strictly, so a repeated or unrecognised field makes loading fail. The aim is to keep a malformed file, wrong indentation or a misspelt field name from going unnoticed and causing surprises.
  ja: |-
    kube-scheduler は `--config` のファイルを厳密にデコードするようになり、重複したフィールドや未知のフィールドがあると読み込みに失敗します。形式の不備、インデントのずれ、フィールド名の誤記に気付かないまま起動して、想定外の動作になるのを防ぐためです。
- pr: 83042
  impact: breaking
  audience: [developers]
  en: |-
    `ScoreWithNormalizePlugin` is no longer separate: it is now part of the `ScorePlugin` interface.
  ja: |-
    `ScoreWithNormalizePlugin` は `ScorePlugin` インターフェースに統合されました。
- pr: 83093
  impact: breaking
  audience: [developers]
  en: |-
    The build has stopped producing the deprecated all-in-one `kubernetes-test` tarball. To run the Kubernetes e2e tests, take `kubernetes-test-portable` together with `kubernetes-test-{OS}-{ARCH}`.
  ja: |-
    非推奨だった一体型の tarball `kubernetes-test` はビルドされなくなりました。Kubernetes の e2e テストを実行する場合は、`kubernetes-test-portable` と `kubernetes-test-{OS}-{ARCH}` を使ってください。
- pr: 83204
  impact: breaking
  audience: [nodes]
  en: |-
    The kubelet now decodes its `--config` file strictly, so a repeated or unrecognised field makes loading fail. The aim is to keep a malformed file, wrong indentation or a misspelt field name from going unnoticed and causing surprises.
  ja: |-
    kubelet は `--config` のファイルを厳密にデコードするようになり、重複したフィールドや未知のフィールドがあると読み込みに失敗します。形式の不備、インデントのずれ、フィールド名の誤記に気付かないまま起動して、想定外の動作になるのを防ぐためです。
- pr: 83262
  impact: breaking
  audience: [developers]
  en: |-
    `pkg/scheduler/apis/extender/v1` is the new home of some fields of the scheduler extender API that were in `pkg/scheduler/api`.
  ja: |-
    スケジューラーエクステンダー API の一部のフィールドが、`pkg/scheduler/api` から `pkg/scheduler/apis/extender/v1` に移動しました。
- pr: 83276
  impact: deprecation
  audience: [kubeadm]
  en: |-
    The kubeadm config version `kubeadm.k8s.io/v1beta1` is now deprecated. Migrate your configuration to a later API version that is not.
  ja: |-
    kubeadm の設定バージョン `kubeadm.k8s.io/v1beta1` が非推奨になりました。非推奨ではない新しい API バージョンに設定を移行してください。
- pr: 83386
  impact: breaking
  audience: [developers]
  en: |-
    `MaxPriority` is removed from the scheduler API. Its replacements are `MaxNodeScore` and `MaxExtenderPriority`.
  ja: |-
    スケジューラー API から `MaxPriority` が削除されました。代わりに `MaxNodeScore` または `MaxExtenderPriority` を使ってください。
- pr: 83430
  impact: breaking
  audience: [developers]
  en: |-
    The scheduling framework's `PluginContext` is now called `CycleState`.
  ja: |-
    スケジューリングフレームワークの `PluginContext` は、`CycleState` に名前が変わりました。
- pr: 83442
  impact: breaking
  audience: [control-plane]
  en: |-
    kube-up no longer has the Prometheus add-on for cluster monitoring, which is removed.
  ja: |-
    kube-up から、クラスター監視用の Prometheus アドオンが削除されました。
- pr: 83454
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    Starting with 1.17, Kubernetes releases leave out hyperkube. It will be offered from a new GitHub repository.
  ja: |-
    1.17 以降、Kubernetes のリリースに hyperkube は含まれません。今後は新しい GitHub リポジトリで提供されます。
- pr: 83474
  impact: deprecation
  audience: [control-plane, nodes]
  en: |-
    With CSI Topology now GA, two things are deprecated: the `CSINodeInfo` feature gate, and CSINode in `storage.k8s.io/v1beta1`. Each will be removed at some later release.
  ja: |-
    CSI Topology が GA になり、`CSINodeInfo` フィーチャーゲートと `storage.k8s.io/v1beta1` の CSINode が非推奨になりました。どちらも今後のリリースで削除されます。
- pr: 83522
  impact: breaking
  audience: [developers]
  en: |-
    Node scores from the scheduler's priority functions and from scheduling framework plugins now span the wider range [0, 100]. The change is internal: extenders and the `RequestedToCapacityRatio` custom priority are unaffected and should keep scoring within [0, 10].
  ja: |-
    スケジューラーの優先度関数とスケジューリングフレームワークのプラグインが返すノードスコアの範囲が、[0, 100] に広がりました。これは内部的な変更です。エクステンダーとカスタム優先度の `RequestedToCapacityRatio` には影響せず、これらは引き続き [0, 10] の範囲でスコアを返す必要があります。
- pr: 83552
  impact: breaking
  audience: [workloads]
  en: |-
    Annotations that do not fit the schema now make `kubectl apply` and similar commands fail with an error. Before, all of the object's annotations were discarded without a word.
  ja: |-
    スキーマに合わないアノテーションを指定すると、`kubectl apply` などのコマンドがエラーを返すようになりました。これまでは、アノテーションのセクション全体が警告なしに破棄されていました。
- pr: 83603
  impact: breaking
  audience: [control-plane]
  en: |-
    The metric `pod_preemption_victims` is no longer a gauge but a histogram.
  ja: |-
    メトリクス `pod_preemption_victims` の型が、ゲージからヒストグラムに変わりました。
- pr: 83832
  impact: deprecation
  audience: [nodes]
  en: |-
    The `--cleanup-ipvs` flag is now deprecated.
  ja: |-
    `--cleanup-ipvs` フラグが非推奨になりました。
- pr: 83836
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    `rest_client_request_latency_seconds`, a deprecated metric, is now disabled.
  ja: |-
    非推奨のメトリクス `rest_client_request_latency_seconds` が無効になりました。
- pr: 83837
  impact: breaking
  audience: [control-plane]
  en: |-
    These API server metrics are now disabled:

    - `apiserver_request_count`
    - `apiserver_request_latencies`
    - `apiserver_request_latencies_summary`
    - `apiserver_dropped_requests`
    - `etcd_request_latencies_summary`
    - `apiserver_storage_transformation_latencies_microseconds`
    - `apiserver_storage_data_key_generation_latencies_microseconds`
    - `apiserver_storage_transformation_failures_total`
  ja: |-
    API サーバーの次のメトリクスが無効になりました。

    - `apiserver_request_count`
    - `apiserver_request_latencies`
    - `apiserver_request_latencies_summary`
    - `apiserver_dropped_requests`
    - `etcd_request_latencies_summary`
    - `apiserver_storage_transformation_latencies_microseconds`
    - `apiserver_storage_data_key_generation_latencies_microseconds`
    - `apiserver_storage_transformation_failures_total`
- pr: 83838
  impact: breaking
  audience: [control-plane]
  en: |-
    These scheduler metrics are now disabled:

    - `scheduler_scheduling_latency_seconds`
    - `scheduler_e2e_scheduling_latency_microseconds`
    - `scheduler_scheduling_algorithm_latency_microseconds`
    - `scheduler_scheduling_algorithm_predicate_evaluation`
    - `scheduler_scheduling_algorithm_priority_evaluation`
    - `scheduler_scheduling_algorithm_preemption_evaluation`
    - `scheduler_scheduling_binding_latency_microseconds`
  ja: |-
    スケジューラーの次のメトリクスが無効になりました。

    - `scheduler_scheduling_latency_seconds`
    - `scheduler_e2e_scheduling_latency_microseconds`
    - `scheduler_scheduling_algorithm_latency_microseconds`
    - `scheduler_scheduling_algorithm_predicate_evaluation`
    - `scheduler_scheduling_algorithm_priority_evaluation`
    - `scheduler_scheduling_algorithm_preemption_evaluation`
    - `scheduler_scheduling_binding_latency_microseconds`
- pr: 83839
  impact: breaking
  audience: [nodes]
  en: |-
    `kubeproxy_sync_proxy_rules_latency_microseconds`, a deprecated metric, is now disabled.
  ja: |-
    非推奨のメトリクス `kubeproxy_sync_proxy_rules_latency_microseconds` が無効になりました。
- pr: 83963
  impact: breaking
  audience: [control-plane]
  en: |-
    Declaring a scheduler policy config more than once is now refused.
  ja: |-
    スケジューラーのポリシー設定を重複して宣言できなくなりました。
- pr: 83987
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The etcd client moves to v3.4.3. The deprecated Prometheus request meta-metrics below are removed, since the Prometheus client library dropped them:

    - `http_request_duration_microseconds`, `http_request_duration_microseconds_sum`, `http_request_duration_microseconds_count`
    - `http_request_size_bytes`, `http_request_size_bytes_sum`, `http_request_size_bytes_count`
    - `http_requests_total`
    - `http_response_size_bytes`, `http_response_size_bytes_sum`, `http_response_size_bytes_count`

    Meta-metrics on HTTP requests now come from `promhttp.InstrumentMetricHandler` ([reference](https://godoc.org/github.com/prometheus/client_golang/prometheus/promhttp#InstrumentMetricHandler)).
  ja: |-
    etcd クライアントが v3.4.3 になりました。また、Prometheus のクライアントライブラリからなくなったことに伴い、リクエストに関する次の非推奨のメタメトリクスが削除されました。

    - `http_request_duration_microseconds`、`http_request_duration_microseconds_sum`、`http_request_duration_microseconds_count`
    - `http_request_size_bytes`、`http_request_size_bytes_sum`、`http_request_size_bytes_count`
    - `http_requests_total`
    - `http_response_size_bytes`、`http_response_size_bytes_sum`、`http_response_size_bytes_count`

    HTTP リクエストのメタメトリクスは、今後 `promhttp.InstrumentMetricHandler` ([リファレンス](https://godoc.org/github.com/prometheus/client_golang/prometheus/promhttp#InstrumentMetricHandler)) が生成します。
- pr: 84118
  impact: behaviour
  audience: [kubeadm]
  en: |-
    `kubeadm init` gains a phase, `kubelet-finalize`, and an experimental sub-phase that turns on automatic rotation of the kubelet's client certificate on primary control plane nodes.

    To get rotation before 1.17, or on a node that `kubeadm init` has already created, you have to edit `/etc/kubernetes/kubelet.conf`. Take out the embedded client certificate and key, and refer to the PEM symlink used for rotation:

    - `client-certificate: /var/lib/kubelet/pki/kubelet-client-current.pem`
    - `client-key: /var/lib/kubelet/pki/kubelet-client-current.pem`
  ja: |-
    `kubeadm init` に `kubelet-finalize` フェーズと、プライマリのコントロールプレーンノードで kubelet のクライアント証明書の自動ローテーションを有効にする実験的なサブフェーズが追加されました。

    1.17 より前のバージョンや、`kubeadm init` で作成済みのノードでローテーションを使うには、`/etc/kubernetes/kubelet.conf` の編集が必要です。埋め込まれたクライアント証明書と鍵の代わりに、ローテーション用の PEM のシンボリックリンクを次のように指定してください。

    - `client-certificate: /var/lib/kubelet/pki/kubelet-client-current.pem`
    - `client-key: /var/lib/kubelet/pki/kubelet-client-current.pem`
- pr: 84129
  impact: behaviour
  audience: [control-plane]
  en: |-
    A malformed `v1alpha1` component config file now draws a warning from kube-scheduler.
  ja: |-
    `v1alpha1` のコンポーネント設定ファイルの形式に不備がある場合、kube-scheduler は警告を出力します。
- pr: 84143
  impact: behaviour
  audience: [nodes]
  en: |-
    A malformed `v1alpha1` component config file now draws a warning from kube-proxy.
  ja: |-
    `v1alpha1` のコンポーネント設定ファイルの形式に不備がある場合、kube-proxy は警告を出力します。
- pr: 84152
  impact: breaking
  audience: [control-plane]
  en: |-
    Use `CheckNodeUnschedulablePred` in place of `CheckNodeMemoryPressure`, `CheckNodePIDPressure`, `CheckNodeDiskPressure` and `CheckNodeCondition`. Those four have been missing since 1.12, when they were removed by accident, and `TaintNodesByCondition` is now GA.
  ja: |-
    `CheckNodeMemoryPressure`、`CheckNodePIDPressure`、`CheckNodeDiskPressure`、`CheckNodeCondition` の代わりに `CheckNodeUnschedulablePred` を使ってください。この 4 つは 1.12 以降、意図せず削除された状態になっていました。なお、`TaintNodesByCondition` は GA になりました。
- pr: 84260
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    Nodes have lost the ability to change a Pod's labels by updating `pod/status`.
  ja: |-
    ノードが `pod/status` の更新を通じて Pod のラベルを変更することはできなくなりました。
- pr: 84282
  impact: breaking
  audience: [control-plane, workloads]
  en: |-
    1.17 removes two built-in ClusterRoles, `system:csi-external-provisioner` and `system:csi-external-attacher`.
  ja: |-
    組み込みの ClusterRole `system:csi-external-provisioner` と `system:csi-external-attacher` が、1.17 で削除されました。
- pr: 84356
  impact: deprecation
  audience: [control-plane, nodes]
  en: |-
    Sharing the process namespace within a Pod has reached GA. That makes its feature gate, `PodShareProcessNamespace`, deprecated, with removal coming in Kubernetes 1.19.
  ja: |-
    Pod 内でのプロセス名前空間の共有が GA になりました。これに伴い `PodShareProcessNamespace` フィーチャーゲートは非推奨となり、Kubernetes 1.19 で削除されます。
- pr: 84365
  impact: breaking
  audience: [nodes]
  en: |-
    `MountContainers`, an alpha feature, is removed.
  ja: |-
    アルファ機能の `MountContainers` が削除されました。
- pr: 84533
  impact: breaking
  audience: [nodes]
  en: |-
    Support for CSI v0 is removed, and the deprecated directory `{kubelet_root_dir}/plugins` is no longer watched for plugins. Both follow [an earlier deprecation notice](https://v1-13.docs.kubernetes.io/docs/setup/release/notes/).
  ja: |-
    CSI v0 のサポートが削除され、非推奨のディレクトリ `{kubelet_root_dir}/plugins` でのプラグインの監視も行われなくなりました。どちらも[以前の非推奨の告知](https://v1-13.docs.kubernetes.io/docs/setup/release/notes/)に沿った変更です。
- pr: 84662
  impact: behaviour
  audience: [control-plane, nodes]
  en: |-
    The hyperkube image built around the Go hyperkube command has an equivalent replacement: an image that holds every binary needed and runs them from a simple script.
  ja: |-
    Go 製の hyperkube コマンドを使っていた hyperkube イメージが、同等のイメージに置き換わりました。新しいイメージは必要なバイナリをすべて同梱し、簡単なスクリプトで実行します。
- pr: 84677
  impact: breaking
  audience: [control-plane]
  en: |-
    The password for `ca.key` can no longer be handed to the certificate signer in the environment variable `CFSSL_CA_PK_PASSWORD`. No user had asked for this ability, it was never publicised, and the security audit advised against it.
  ja: |-
    環境変数 `CFSSL_CA_PK_PASSWORD` で、証明書の署名者に `ca.key` のパスワードを渡せなくなりました。この機能はユーザーの要望で入ったものではなく、告知されたこともなく、セキュリティ監査でも使わないよう勧告されていました。
- pr: 84713
  impact: deprecation
  audience: [control-plane]
  en: |-
    Defaulting for CustomResourceDefinitions has reached GA, and 1.18 will remove its feature gate, `CustomResourceDefaulting`.
  ja: |-
    CustomResourceDefinition のデフォルト値の設定機能が GA になりました。`CustomResourceDefaulting` フィーチャーゲートは 1.18 で削除されます。
- pr: 84722
  impact: breaking
  audience: [workloads]
  en: |-
    A `list-type` or `map-type` of `atomic` now refuses sub-types that are not atomic, as the API documentation says it should.
  ja: |-
    `list-type` や `map-type` が `atomic` の場合、API のドキュメントの記載どおり、アトミックでないサブタイプが拒否されるようになりました。
- pr: 84758
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    `rbac.authorization.k8s.io/v1alpha1` and `rbac.authorization.k8s.io/v1beta1` are deprecated for every resource, and serving them will end in v1.20. Move to `rbac.authorization.k8s.io/v1`.
  ja: |-
    `rbac.authorization.k8s.io/v1alpha1` と `rbac.authorization.k8s.io/v1beta1` の全リソースが非推奨になり、v1.20 で提供が終了します。`rbac.authorization.k8s.io/v1` に移行してください。
- pr: 85044
  impact: breaking
  audience: [kubeadm]
  en: |-
    `kubeadm upgrade apply` no longer takes `--cri-socket`. The flag is removed, following its deprecation in v1.14.
  ja: |-
    v1.14 から非推奨だった `kubeadm upgrade apply` の `--cri-socket` フラグが削除されました。
- pr: 85094
  impact: deprecation
  audience: [kubeadm]
  en: |-
    Using the hyperkube image with kubeadm is now deprecated.
  ja: |-
    kubeadm での hyperkube イメージの使用が非推奨になりました。
- pr: 85231
  impact: deprecation
  audience: [workloads, control-plane, nodes]
  en: |-
    `kubernetes.io/gce-pd`, the in-tree plugin for GCE PD, is deprecated, and 1.21 will remove it. Existing Pods and PVCs need two things to keep working then: the [GCE PD CSI driver](https://github.com/kubernetes-sigs/gcp-compute-persistent-disk-csi-driver) installed, and `CSIMigration` and `CSIMigrationGCE` turned on. Create new volumes with the CSI driver itself.

    Both feature gates are now beta. `CSIMigration` is on by default; `CSIMigrationGCE` is off, because it depends on that driver being installed.
  ja: |-
    GCE PD の in-tree プラグイン `kubernetes.io/gce-pd` が非推奨になり、1.21 で削除されます。その時点で既存の Pod や PVC に影響が出ないよう、`CSIMigration` と `CSIMigrationGCE` を有効にし、[GCE PD CSI ドライバー](https://github.com/kubernetes-sigs/gcp-compute-persistent-disk-csi-driver)をインストールしてください。新しいボリュームには CSI ドライバーを直接使ってください。

    この 2 つのフィーチャーゲートはベータになりました。`CSIMigration` はデフォルトで有効ですが、`CSIMigrationGCE` はドライバーのインストールが必要なため、デフォルトでは無効です。
- pr: 85237
  impact: deprecation
  audience: [workloads, control-plane, nodes]
  en: |-
    `kubernetes.io/aws-ebs`, the in-tree plugin for AWS EBS, is deprecated, and 1.21 will remove it. Existing Pods and PVCs need two things to keep working then: the [AWS EBS CSI driver](https://github.com/kubernetes-sigs/aws-ebs-csi-driver) installed, and `CSIMigration` and `CSIMigrationAWS` turned on. Create new volumes with the CSI driver itself.

    `CSIMigrationAWS` is now beta, yet stays off by default because it depends on that driver being installed.
  ja: |-
    AWS EBS の in-tree プラグイン `kubernetes.io/aws-ebs` が非推奨になり、1.21 で削除されます。その時点で既存の Pod や PVC に影響が出ないよう、`CSIMigration` と `CSIMigrationAWS` を有効にし、[AWS EBS CSI ドライバー](https://github.com/kubernetes-sigs/aws-ebs-csi-driver)をインストールしてください。新しいボリュームには CSI ドライバーを直接使ってください。

    `CSIMigrationAWS` はベータになりましたが、ドライバーのインストールが必要なため、デフォルトでは無効です。
- pr: 85260
  impact: breaking
  audience: [control-plane]
  en: |-
    The feature gate `RequestManagement` is now called `APIPriorityAndFairness`, so update every place that names it. The gate is alpha and controls nothing so far.
  ja: |-
    `RequestManagement` フィーチャーゲートの名前が `APIPriorityAndFairness` に変わりました。旧名を指定している箇所はすべて書き換えてください。このゲートはアルファで、まだ実際の機能には結び付いていません。
- pr: 85359
  impact: breaking
  audience: [control-plane]
  en: |-
    If your cluster has EndpointSlices turned on, every EndpointSlice must be given the label `endpointslice.kubernetes.io/managed-by` for the upgrade to 1.17.
  ja: |-
    EndpointSlice を有効にしているクラスターを 1.17 にアップグレードする際は、すべての EndpointSlice に `endpointslice.kubernetes.io/managed-by` ラベルを設定する必要があります。
- pr: 85363
  impact: breaking
  audience: [control-plane]
  en: |-
    A KMS provider with `CacheSize` explicitly set to 0 now fails validation. Until now that value gave a cache of as many as 1000 keys. Two related changes:

    - `CacheSize` is now a `*int32`, not an `int32`, so that defaulting can tell an explicit 0 from an unset value.
    - The provider's endpoint, a Unix socket path, is checked on loading the EncryptionConfiguration file, and no longer by `GRPCService`.
  ja: |-
    KMS プロバイダーの `CacheSize` に明示的に 0 を指定すると、バリデーションエラーになります。これまでは、0 を指定しても最大 1000 個の鍵がキャッシュされていました。関連する変更は次の 2 点です。

    - デフォルト値の補完時に明示的な 0 と未指定を区別できるよう、`CacheSize` の型が `int32` から `*int32` に変わりました。
    - プロバイダーのエンドポイント (Unix ソケットのパス) は、`GRPCService` ではなく、EncryptionConfiguration ファイルの読み込み時に検証されます。
- pr: 85639
  impact: breaking
  audience: [kubeadm]
  en: |-
    A kubelet or kube-proxy component config in an unsupported version now makes kubeadm stop with an error.
  ja: |-
    kubelet や kube-proxy のコンポーネント設定にサポート外のバージョンを指定すると、kubeadm がエラーで終了するようになりました。
- pr: 83950
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm now leaves `/etc/cni/net.d` in place, since it is not what installs that directory. Remove the files there yourself, or leave that to the component that wrote them.
  ja: |-
    `/etc/cni/net.d` は kubeadm が作成するものではないため、kubeadm はこれを削除しなくなりました。中のファイルは手動で削除するか、作成したコンポーネントに任せてください。
