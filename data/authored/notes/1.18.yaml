- pr: 76496
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    A set of deprecated metrics is removed, so switch to their successors. These successors have existed since v1.14.0:

    - `rest_client_request_latency_seconds` → `rest_client_request_duration_seconds`
    - `scheduler_scheduling_latency_seconds` → `scheduler_scheduling_duration_seconds`
    - `docker_operations` → `docker_operations_total`
    - `docker_operations_latency_microseconds` → `docker_operations_duration_seconds`
    - `docker_operations_errors` → `docker_operations_errors_total`
    - `docker_operations_timeout` → `docker_operations_timeout_total`
    - `network_plugin_operations_latency_microseconds` → `network_plugin_operations_duration_seconds`
    - `kubelet_pod_worker_latency_microseconds` → `kubelet_pod_worker_duration_seconds`
    - `kubelet_pod_start_latency_microseconds` → `kubelet_pod_start_duration_seconds`
    - `kubelet_cgroup_manager_latency_microseconds` → `kubelet_cgroup_manager_duration_seconds`
    - `kubelet_pod_worker_start_latency_microseconds` → `kubelet_pod_worker_start_duration_seconds`
    - `kubelet_pleg_relist_latency_microseconds` → `kubelet_pleg_relist_duration_seconds`
    - `kubelet_pleg_relist_interval_microseconds` → `kubelet_pleg_relist_interval_seconds`
    - `kubelet_eviction_stats_age_microseconds` → `kubelet_eviction_stats_age_seconds`
    - `kubelet_runtime_operations` → `kubelet_runtime_operations_total`
    - `kubelet_runtime_operations_latency_microseconds` → `kubelet_runtime_operations_duration_seconds`
    - `kubelet_runtime_operations_errors` → `kubelet_runtime_operations_errors_total`
    - `kubelet_device_plugin_registration_count` → `kubelet_device_plugin_registration_total`
    - `kubelet_device_plugin_alloc_latency_microseconds` → `kubelet_device_plugin_alloc_duration_seconds`
    - `scheduler_e2e_scheduling_latency_microseconds` → `scheduler_e2e_scheduling_duration_seconds`
    - `scheduler_scheduling_algorithm_latency_microseconds` → `scheduler_scheduling_algorithm_duration_seconds`
    - `scheduler_scheduling_algorithm_predicate_evaluation` → `scheduler_scheduling_algorithm_predicate_evaluation_seconds`
    - `scheduler_scheduling_algorithm_priority_evaluation` → `scheduler_scheduling_algorithm_priority_evaluation_seconds`
    - `scheduler_scheduling_algorithm_preemption_evaluation` → `scheduler_scheduling_algorithm_preemption_evaluation_seconds`
    - `scheduler_binding_latency_microseconds` → `scheduler_binding_duration_seconds`
    - `kubeproxy_sync_proxy_rules_latency_microseconds` → `kubeproxy_sync_proxy_rules_duration_seconds`
    - `apiserver_request_latencies` → `apiserver_request_duration_seconds`
    - `apiserver_dropped_requests` → `apiserver_dropped_requests_total`
    - `etcd_request_latencies_summary` → `etcd_request_duration_seconds`
    - `apiserver_storage_transformation_latencies_microseconds` → `apiserver_storage_transformation_duration_seconds`
    - `apiserver_storage_data_key_generation_latencies_microseconds` → `apiserver_storage_data_key_generation_duration_seconds`
    - `apiserver_request_count` → `apiserver_request_total`
    - `apiserver_request_latencies_summary` (no successor is named)

    This one has existed since v1.15.0:

    - `apiserver_storage_transformation_failures_total` → `apiserver_storage_transformation_operations_total`
  ja: |-
    非推奨だった一連のメトリクスが削除されました。後継のメトリクスに切り替えてください。次の後継は v1.14.0 から利用できます。

    - `rest_client_request_latency_seconds` → `rest_client_request_duration_seconds`
    - `scheduler_scheduling_latency_seconds` → `scheduler_scheduling_duration_seconds`
    - `docker_operations` → `docker_operations_total`
    - `docker_operations_latency_microseconds` → `docker_operations_duration_seconds`
    - `docker_operations_errors` → `docker_operations_errors_total`
    - `docker_operations_timeout` → `docker_operations_timeout_total`
    - `network_plugin_operations_latency_microseconds` → `network_plugin_operations_duration_seconds`
    - `kubelet_pod_worker_latency_microseconds` → `kubelet_pod_worker_duration_seconds`
    - `kubelet_pod_start_latency_microseconds` → `kubelet_pod_start_duration_seconds`
    - `kubelet_cgroup_manager_latency_microseconds` → `kubelet_cgroup_manager_duration_seconds`
    - `kubelet_pod_worker_start_latency_microseconds` → `kubelet_pod_worker_start_duration_seconds`
    - `kubelet_pleg_relist_latency_microseconds` → `kubelet_pleg_relist_duration_seconds`
    - `kubelet_pleg_relist_interval_microseconds` → `kubelet_pleg_relist_interval_seconds`
    - `kubelet_eviction_stats_age_microseconds` → `kubelet_eviction_stats_age_seconds`
    - `kubelet_runtime_operations` → `kubelet_runtime_operations_total`
    - `kubelet_runtime_operations_latency_microseconds` → `kubelet_runtime_operations_duration_seconds`
    - `kubelet_runtime_operations_errors` → `kubelet_runtime_operations_errors_total`
    - `kubelet_device_plugin_registration_count` → `kubelet_device_plugin_registration_total`
    - `kubelet_device_plugin_alloc_latency_microseconds` → `kubelet_device_plugin_alloc_duration_seconds`
    - `scheduler_e2e_scheduling_latency_microseconds` → `scheduler_e2e_scheduling_duration_seconds`
    - `scheduler_scheduling_algorithm_latency_microseconds` → `scheduler_scheduling_algorithm_duration_seconds`
    - `scheduler_scheduling_algorithm_predicate_evaluation` → `scheduler_scheduling_algorithm_predicate_evaluation_seconds`
    - `scheduler_scheduling_algorithm_priority_evaluation` → `scheduler_scheduling_algorithm_priority_evaluation_seconds`
    - `scheduler_scheduling_algorithm_preemption_evaluation` → `scheduler_scheduling_algorithm_preemption_evaluation_seconds`
    - `scheduler_binding_latency_microseconds` → `scheduler_binding_duration_seconds`
    - `kubeproxy_sync_proxy_rules_latency_microseconds` → `kubeproxy_sync_proxy_rules_duration_seconds`
    - `apiserver_request_latencies` → `apiserver_request_duration_seconds`
    - `apiserver_dropped_requests` → `apiserver_dropped_requests_total`
    - `etcd_request_latencies_summary` → `etcd_request_duration_seconds`
    - `apiserver_storage_transformation_latencies_microseconds` → `apiserver_storage_transformation_duration_seconds`
    - `apiserver_storage_data_key_generation_latencies_microseconds` → `apiserver_storage_data_key_generation_duration_seconds`
    - `apiserver_request_count` → `apiserver_request_total`
    - `apiserver_request_latencies_summary` (後継の記載はありません)

    次の後継は v1.15.0 から利用できます。

    - `apiserver_storage_transformation_failures_total` → `apiserver_storage_transformation_operations_total`
- pr: 81056
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm no longer lets a node join under a name that another node in the cluster already has.
  ja: |-
    クラスターに同じ名前のノードがすでに存在する場合、kubeadm はノードの参加を拒否するようになりました。
- pr: 83841
  impact: breaking
  audience: [nodes]
  en: |-
    These metrics are now disabled:

    - `kubelet_pod_worker_latency_microseconds`
    - `kubelet_pod_start_latency_microseconds`
    - `kubelet_cgroup_manager_latency_microseconds`
    - `kubelet_pod_worker_start_latency_microseconds`
    - `kubelet_pleg_relist_latency_microseconds`
    - `kubelet_pleg_relist_interval_microseconds`
    - `kubelet_eviction_stats_age_microseconds`
    - `kubelet_runtime_operations`
    - `kubelet_runtime_operations_latency_microseconds`
    - `kubelet_runtime_operations_errors`
    - `kubelet_device_plugin_registration_count`
    - `kubelet_device_plugin_alloc_latency_microseconds`
    - `kubelet_docker_operations`
    - `kubelet_docker_operations_latency_microseconds`
    - `kubelet_docker_operations_errors`
    - `kubelet_docker_operations_timeout`
    - `network_plugin_operations_latency_microseconds`
  ja: |-
    次のメトリクスが無効になりました。

    - `kubelet_pod_worker_latency_microseconds`
    - `kubelet_pod_start_latency_microseconds`
    - `kubelet_cgroup_manager_latency_microseconds`
    - `kubelet_pod_worker_start_latency_microseconds`
    - `kubelet_pleg_relist_latency_microseconds`
    - `kubelet_pleg_relist_interval_microseconds`
    - `kubelet_eviction_stats_age_microseconds`
    - `kubelet_runtime_operations`
    - `kubelet_runtime_operations_latency_microseconds`
    - `kubelet_runtime_operations_errors`
    - `kubelet_device_plugin_registration_count`
    - `kubelet_device_plugin_alloc_latency_microseconds`
    - `kubelet_docker_operations`
    - `kubelet_docker_operations_latency_microseconds`
    - `kubelet_docker_operations_errors`
    - `kubelet_docker_operations_timeout`
    - `network_plugin_operations_latency_microseconds`
- pr: 84462
  impact: breaking
  audience: [nodes]
  en: |-
    `CPUManager` writes its state file in a new format. The upgrade itself should go smoothly, but a third-party tool that reads the old format has to be adapted.
  ja: |-
    `CPUManager` の状態ファイルの形式が変わりました。アップグレード自体は問題なく行える見込みですが、旧形式を読み取っているサードパーティ製のツールは更新が必要です。
- pr: 84920
  impact: breaking
  audience: [workloads]
  en: |-
    In custom resources, a list marked `x-kubernetes-list-type: map` or `x-kubernetes-list-type: set` is now checked for duplicate items. This check used to be missing.
  ja: |-
    カスタムリソースで、`x-kubernetes-list-type: map` または `x-kubernetes-list-type: set` が指定されたリストの項目に重複がないかが検証されるようになりました。これまではこの検証が抜けていました。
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
- pr: 85512
  impact: breaking
  audience: [control-plane]
  en: |-
    The `cluster-monitoring` add-on is removed.
  ja: |-
    `cluster-monitoring` アドオンが削除されました。
- pr: 85637
  impact: deprecation
  audience: [workloads, control-plane, nodes]
  en: |-
    1.20 will remove `kubernetes.io/cinder`, the in-tree plugin for OpenStack Cinder, which has been deprecated for some time. Existing Pods and PVCs need two things to keep working then: the [OpenStack Cinder CSI driver](https://github.com/kubernetes-sigs/cloud-provider-openstack) installed, and `CSIMigration` and `CSIMigrationOpenStack` turned on. Create new volumes with the CSI driver itself.

    `CSIMigrationOpenStack` is now beta, yet stays off by default because it depends on that driver being installed.
  ja: |-
    以前から非推奨だった OpenStack Cinder の in-tree プラグイン `kubernetes.io/cinder` は、1.20 で削除されます。その時点で既存の Pod や PVC に影響が出ないよう、`CSIMigration` と `CSIMigrationOpenStack` を有効にし、[OpenStack Cinder CSI ドライバー](https://github.com/kubernetes-sigs/cloud-provider-openstack)をインストールしてください。新しいボリュームには CSI ドライバーを直接使ってください。

    `CSIMigrationOpenStack` はベータになりましたが、ドライバーのインストールが必要なため、デフォルトでは無効です。
- pr: 85639
  impact: breaking
  audience: [kubeadm]
  en: |-
    A kubelet or kube-proxy component config in an unsupported version now makes kubeadm stop with an error.
  ja: |-
    kubelet や kube-proxy のコンポーネント設定にサポート外のバージョンを指定すると、kubeadm がエラーで終了するようになりました。
- pr: 85874
  impact: breaking
  audience: [nodes]
  en: |-
    The kubelet metric `certificate_manager_server_expiration_seconds` is now called `certificate_manager_server_ttl_seconds`, and its meaning changes: it gives the seconds left at the moment it is read, where it used to give the expiry time itself. Another kubelet metric, `rest_client_exec_plugin_ttl_seconds`, is now more accurate.
  ja: |-
    kubelet のメトリクス `certificate_manager_server_expiration_seconds` は `certificate_manager_server_ttl_seconds` に名前が変わり、有効期限の時刻ではなく、読み取った時点での残り秒数を返すようになりました。また、kubelet のメトリクス `rest_client_exec_plugin_ttl_seconds` の精度が向上しました。
- pr: 85903
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    These deprecated APIs are gone from kube-apiserver:

    - `apps/v1beta1` and `apps/v1beta2`, every resource: move to `apps/v1`.
    - DaemonSet, Deployment and ReplicaSet (`daemonsets`, `deployments`, `replicasets`) in `extensions/v1beta1`: move to `apps/v1`.
    - NetworkPolicy (`networkpolicies`) in `extensions/v1beta1`: move to `networking.k8s.io/v1`.
    - PodSecurityPolicy (`podsecuritypolicies`) in `extensions/v1beta1`: move to `policy/v1beta1`.
  ja: |-
    kube-apiserver は、次の非推奨の API を提供しなくなりました。

    - `apps/v1beta1` と `apps/v1beta2` の全リソース: `apps/v1` に移行してください。
    - `extensions/v1beta1` の DaemonSet、Deployment、ReplicaSet (`daemonsets`、`deployments`、`replicasets`): `apps/v1` に移行してください。
    - `extensions/v1beta1` の NetworkPolicy (`networkpolicies`): `networking.k8s.io/v1` に移行してください。
    - `extensions/v1beta1` の PodSecurityPolicy (`podsecuritypolicies`): `policy/v1beta1` に移行してください。
- pr: 86173
  impact: breaking
  audience: [workloads, developers]
  en: |-
    kubectl has stopped falling back to `http://localhost:8080` as its default server. Owners of such legacy clusters are strongly urged to secure the server. Where that is not possible and you depended on the fallback, point kubectl at the server with `--server`, `--kubeconfig` or `KUBECONFIG`; with client-go, you can set `KUBERNETES_MASTER`.
  ja: |-
    kubectl は、デフォルトの接続先として `http://localhost:8080` を使わなくなりました。このような旧来のクラスターを運用している場合は、サーバーを保護することが強く推奨されます。保護できず、従来の動作に依存している場合、kubectl では `--server`、`--kubeconfig`、`KUBECONFIG` のいずれかで接続先を指定してください。client-go では `KUBERNETES_MASTER` を設定できます。
- pr: 86210
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    `PodPriority`, `TaintNodesByCondition`, `ResourceQuotaScopeSelectors` and `ScheduleDaemonSetPods` are removed from `--feature-gates`. All four features are always on.
  ja: |-
    `--feature-gates` から `PodPriority`、`TaintNodesByCondition`、`ResourceQuotaScopeSelectors`、`ScheduleDaemonSetPods` が削除されました。この 4 つの機能は常に有効です。
- pr: 86282
  impact: deprecation
  audience: [nodes]
  en: |-
    The kubelet's `/metrics/resource/v1alpha1` endpoint is deprecated, along with every resource metric it serves. Scrape `/metrics/resource`, where the names are as follows:

    - `node_cpu_usage_seconds_total` becomes `node_cpu_usage_seconds`.
    - `container_cpu_usage_seconds_total` becomes `container_cpu_usage_seconds`.
    - `scrape_error`, `node_memory_working_set_bytes` and `container_memory_working_set_bytes` stay the same.
  ja: |-
    kubelet の `/metrics/resource/v1alpha1` エンドポイントと、そこで提供されるすべてのリソースメトリクスが非推奨になりました。`/metrics/resource` に切り替えてください。切り替え後の名前は次のとおりです。

    - `node_cpu_usage_seconds_total` は `node_cpu_usage_seconds` になります。
    - `container_cpu_usage_seconds_total` は `container_cpu_usage_seconds` になります。
    - `scrape_error`、`node_memory_working_set_bytes`、`container_memory_working_set_bytes` は変わりません。
- pr: 86369
  impact: deprecation
  audience: [control-plane]
  en: |-
    The scheduler's Policy API deprecates `AlwaysCheckAllPredicates`.
  ja: |-
    スケジューラーの Policy API で `AlwaysCheckAllPredicates` が非推奨になりました。
- pr: 86496
  impact: info
  audience: [control-plane]
  en: |-
    The `AlwaysCheckAllPredicates` flag is supported again.
  ja: |-
    `AlwaysCheckAllPredicates` フラグが再びサポートされるようになりました。
- pr: 86574
  impact: deprecation
  audience: [kubeadm]
  en: |-
    kubeadm deprecates kube-dns, and a later version will drop support for it.
  ja: |-
    kubeadm で kube-dns が非推奨になりました。今後のバージョンでサポートされなくなります。
- pr: 86578
  impact: breaking
  audience: [workloads]
  en: |-
    A NetworkPolicy whose `except` values lie outside the CIDR range no longer passes validation. Such values used to be let through by mistake.
  ja: |-
    `except` の値が CIDR の範囲外にある NetworkPolicy は、バリデーションを通らなくなりました。これまでは誤って受け付けられていました。
- pr: 86584
  impact: deprecation
  audience: [control-plane]
  en: |-
    Two scheduler metrics are deprecated and have replacements:

    - for `scheduling_algorithm_predicate_evaluation_seconds`, use `framework_extension_point_duration_seconds[extension_point="Filter"]`
    - for `scheduling_algorithm_priority_evaluation_seconds`, use `framework_extension_point_duration_seconds[extension_point="Score"]`
  ja: |-
    スケジューラーのメトリクスが 2 つ非推奨になりました。置き換え先は次のとおりです。

    - `scheduling_algorithm_predicate_evaluation_seconds` は `framework_extension_point_duration_seconds[extension_point="Filter"]` へ
    - `scheduling_algorithm_priority_evaluation_seconds` は `framework_extension_point_duration_seconds[extension_point="Score"]` へ
- pr: 86586
  impact: deprecation
  audience: [control-plane]
  en: |-
    `scheduling_duration_seconds`, a Summary metric of the scheduler, is now deprecated.
  ja: |-
    スケジューラーの Summary 型のメトリクス `scheduling_duration_seconds` が非推奨になりました。
- pr: 86609
  impact: breaking
  audience: [kubeadm]
  en: |-
    The `ci-cross/*` version labels are gone, and kubeadm now understands `ci/k8s-master` in their place.
  ja: |-
    バージョンラベル `ci-cross/*` は存在しなくなったため、kubeadm は代わりに `ci/k8s-master` をサポートするようになりました。
- pr: 87077
  impact: breaking
  audience: [workloads]
  en: |-
    `kubectl run` creates nothing but Pods from now on, as every one of its generators is removed. The flags that this leaves without a purpose are deprecated.
  ja: |-
    `kubectl run` のジェネレーターがすべて削除され、作成できるのは Pod だけになりました。これに伴って意味を持たなくなったフラグは、すべて非推奨になりました。
- pr: 87400
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's `CoreDNS` feature gate is removed. It had been `true` ever since the feature reached GA in v1.11, and v1.13 deprecated it and hid it from the CLI.
  ja: |-
    kubeadm の `CoreDNS` フィーチャーゲートが削除されました。このゲートは、機能が GA になった v1.11 以降 `true` に設定されており、v1.13 で非推奨となって CLI にも表示されなくなっていました。
- pr: 87440
  impact: breaking
  audience: [nodes]
  en: |-
    The kubelet now leaves `--enable-cadvisor-endpoints` off by default. To keep using cAdvisor's v1 JSON API, turn the flag on in the kubelet's command line. It has been deprecated since 1.15, and 1.19 will remove it.
  ja: |-
    kubelet の `--enable-cadvisor-endpoints` がデフォルトで無効になりました。cAdvisor の v1 JSON API を引き続き使う場合は、kubelet のコマンドラインで明示的に有効にしてください。このフラグは 1.15 から非推奨で、1.19 で削除されます。
- pr: 87475
  impact: breaking
  audience: [control-plane]
  en: |-
    Five feature gates whose features were already always on are removed: `CustomResourceValidation`, `CustomResourceSubresources`, `CustomResourceWebhookConversion`, `CustomResourcePublishOpenAPI` and `CustomResourceDefaulting`.
  ja: |-
    機能がすでに常時有効になっていた 5 つのフィーチャーゲート `CustomResourceValidation`、`CustomResourceSubresources`、`CustomResourceWebhookConversion`、`CustomResourcePublishOpenAPI`、`CustomResourceDefaulting` が削除されました。
- pr: 87498
  impact: breaking
  audience: [workloads]
  en: |-
    `kubectl top` no longer works with Heapster, and its Heapster flags are deprecated.
  ja: |-
    `kubectl top` は Heapster をサポートしなくなり、Heapster 関連のフラグは非推奨になりました。
- pr: 87503
  impact: deprecation
  audience: [developers]
  en: |-
    Updates to `k8s.io/node-api` have ended. Take the RuntimeClass types from `k8s.io/api` and the generated clients from `k8s.io/client-go`.
  ja: |-
    `k8s.io/node-api` は今後更新されません。RuntimeClass の型は `k8s.io/api` のものを、生成済みのクライアントは `k8s.io/client-go` のものを使ってください。
- pr: 87580
  impact: deprecation
  audience: [workloads]
  en: |-
    Giving kubectl's `--dry-run` a boolean, or no value at all, is deprecated, and a later version will insist on a value. The flag now takes `client`, `server` or `none`, which lets you choose between a client-side and a server-side dry run.
  ja: |-
    kubectl の `--dry-run` に真偽値を渡す使い方と、値を省略する使い方が非推奨になりました。今後のバージョンでは値の指定が必須になります。このフラグには `client`、`server`、`none` を指定できるようになり、クライアント側とサーバー側のどちらでドライランを行うかを選べます。
- pr: 87597
  impact: breaking
  audience: [developers]
  en: |-
    Calls to `(*"k8s.io/client-go/rest".Request).{Do,DoRaw,Stream,Watch}` must now be given a `context.Context`. It carries timeouts, cancellation, and extra information for the round trippers that wrap the transport; `context.Background()` will do when you want none of these. Since every method that sends a request takes its own context, `(*"k8s.io/client-go/rest".Request).Context` is removed.
  ja: |-
    `(*"k8s.io/client-go/rest".Request).{Do,DoRaw,Stream,Watch}` の呼び出しには、引数として `context.Context` が必須になりました。コンテキストは、タイムアウトやキャンセルの通知と、トランスポートをラップするラウンドトリッパーへの補足情報の受け渡しに使われます。いずれも不要であれば `context.Background()` で十分です。リクエストを実行するすべてのメソッドがコンテキストを直接受け取るようになったため、`(*"k8s.io/client-go/rest".Request).Context` は削除されました。
- pr: 87656
  impact: deprecation
  audience: [kubeadm]
  en: |-
    kubeadm deprecates the `ClusterStatus` struct that it stores in the `kubeadm-config` ConfigMap. A later version will remove it, and kubeadm keeps it up to date in the meantime. Pod annotations hold the same data: `kubeadm.kubernetes.io/etcd.advertise-client-urls` on `etcd`, and `kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint` on `kube-apiserver`.
  ja: |-
    kubeadm が `kubeadm-config` ConfigMap に保存している `ClusterStatus` 構造体が非推奨になりました。今後のバージョンで削除されますが、それまでは kubeadm が更新を続けます。同じ情報は Pod のアノテーションから取得できます。`etcd` では `kubeadm.kubernetes.io/etcd.advertise-client-urls`、`kube-apiserver` では `kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint` です。
- pr: 87669
  impact: breaking
  audience: [control-plane]
  en: |-
    `apiserver_request_total` no longer has a `client` label, which is removed.
  ja: |-
    `apiserver_request_total` から `client` ラベルが削除されました。
- pr: 87751
  impact: breaking
  audience: [control-plane, developers]
  en: |-
    What the scheduler framework called `PostFilter` is now `PreScore`.
  ja: |-
    スケジューラーフレームワークの `PostFilter` は、`PreScore` に名前が変わりました。
- pr: 87904
  impact: behaviour
  audience: [control-plane]
  en: |-
    In `kubescheduler.config.k8s.io/v1alpha2`, the deprecated fields of `.leaderElection` are removed.
  ja: |-
    `kubescheduler.config.k8s.io/v1alpha2` で、`.leaderElection` の非推奨のフィールドが削除されました。
- pr: 87936
  impact: breaking
  audience: [developers]
  en: |-
    `Allow()` and `Reject()`, in the scheduler's `Permit` extension point, have lost their boolean return value.
  ja: |-
    スケジューラーの `Permit` 拡張ポイントで、`Allow()` と `Reject()` が真偽値を返さなくなりました。
- pr: 87942
  impact: deprecation
  audience: [kubeadm]
  en: |-
    The `--kubelet-version` option of `kubeadm upgrade node` is now deprecated, and a later release will remove it.
  ja: |-
    `kubeadm upgrade node` の `--kubelet-version` オプションが非推奨になりました。今後のリリースで削除されます。
- pr: 87944
  impact: breaking
  audience: [kubeadm]
  en: |-
    The command `kubeadm alpha kubelet config download` is removed. Its replacement is `kubeadm upgrade node phase kubelet-config`.
  ja: |-
    `kubeadm alpha kubelet config download` コマンドが削除されました。代わりに `kubeadm upgrade node phase kubelet-config` を使ってください。
- pr: 87975
  impact: breaking
  audience: [kubeadm]
  en: |-
    `kubeadm upgrade node config` is removed, following its deprecation in v1.15. Its replacement is `kubeadm upgrade node phase kubelet-config`.
  ja: |-
    v1.15 で非推奨になっていた `kubeadm upgrade node config` が削除されました。代わりに `kubeadm upgrade node phase kubelet-config` を使ってください。
- pr: 87999
  impact: behaviour
  audience: [control-plane]
  en: |-
    The scheduler's component config no longer has `AlgorithmSource` in `v1alpha2`: the field is removed.
  ja: |-
    スケジューラーのコンポーネント設定の `v1alpha2` から、`AlgorithmSource` が削除されました。
- pr: 88002
  impact: behaviour
  audience: [control-plane]
  en: |-
    With `kubescheduler.config.k8s.io/v1alpha2`, the only place to set `HardPodAffinityWeight` is `PluginConfig`.
  ja: |-
    `kubescheduler.config.k8s.io/v1alpha2` では、`HardPodAffinityWeight` を `PluginConfig` で設定する必要があります。
- pr: 88057
  impact: breaking
  audience: [workloads]
  en: |-
    `kubectl rolling-update`, previously deprecated, is removed.
  ja: |-
    非推奨だった `kubectl rolling-update` が削除されました。
- pr: 88076
  impact: breaking
  audience: [workloads]
  en: |-
    In a CustomResourceDefinition schema, each property that `x-kubernetes-list-map-keys` names as a unique key for list items now has to be either required or given a default. This guarantees that every item has it. The documentation on [merge strategy](https://kubernetes.io/docs/reference/using-api/api-concepts/#merge-strategy) has the details.
  ja: |-
    CustomResourceDefinition のスキーマで、リストの項目を一意に識別するキーとして `x-kubernetes-list-map-keys` に指定したプロパティは、必須にするか、デフォルト値を持たせる必要があります。すべての項目にそのプロパティが存在することを保証するためです。詳細は[マージ戦略](https://kubernetes.io/docs/reference/using-api/api-concepts/#merge-strategy)のドキュメントを参照してください。
- pr: 88189
  impact: breaking
  audience: [developers]
  en: |-
    The `PreScore` interface no longer takes `FilteredNodesStatuses`: that argument is removed.
  ja: |-
    `PreScore` のインターフェースから、引数 `FilteredNodesStatuses` が削除されました。
- pr: 88246
  impact: breaking
  audience: [control-plane, workloads]
  en: |-
    Approving a CertificateSigningRequest through `certificatesigningrequests/approval` now takes an additional permission: `approve` for the `signerName` that the request names. Grant it to whatever uses this API. The [enhancement proposal](https://github.com/kubernetes/enhancements/blob/master/keps/sig-auth/20190607-certificates-api.md#signers) explains the new `signerName` field.
  ja: |-
    `certificatesigningrequests/approval` で CertificateSigningRequest を承認するには、そのリクエストに指定された `signerName` に対する `approve` 権限も必要になりました。この API の利用者に権限を付与してください。新しい `signerName` フィールドについては、[機能拡張の提案](https://github.com/kubernetes/enhancements/blob/master/keps/sig-auth/20190607-certificates-api.md#signers)を参照してください。
- pr: 88290
  impact: deprecation
  audience: [nodes, control-plane]
  en: |-
    `--redirect-container-streaming` and the `StreamingProxyRedirects` feature are now deprecated, and a later release will remove them. Only the default, in which the kubelet proxies streaming requests, will remain supported. From v1.20 the flag cannot be turned on, so stop using `--redirect-container-streaming=true` if you do. Those who leave the flag unset have nothing to do.
  ja: |-
    `--redirect-container-streaming` と `StreamingProxyRedirects` 機能が非推奨になり、今後のリリースで削除されます。サポートされるのは、ストリーミングリクエストを kubelet がプロキシするデフォルトの動作だけになります。v1.20 以降はこのフラグを有効にできないため、`--redirect-container-streaming=true` を指定している場合は、この設定を使わない構成に移行してください。フラグを指定していなければ対応は不要です。
- pr: 88462
  impact: deprecation
  audience: [workloads]
  en: |-
    On Azure, the Service annotation `service.beta.kubernetes.io/azure-load-balancer-disable-tcp-reset` is now deprecated. A later release is expected to remove support for it.
  ja: |-
    Azure 向けの Service のアノテーション `service.beta.kubernetes.io/azure-load-balancer-disable-tcp-reset` が非推奨になりました。今後のリリースでサポートが削除される見込みです。
- pr: 88463
  impact: breaking
  audience: [control-plane]
  en: |-
    `CloudProviderBackoffMode` is removed from the cloud provider configuration, as nothing will use it any more.
  ja: |-
    今後使われることがないため、クラウドプロバイダーの設定から `CloudProviderBackoffMode` が削除されました。
- pr: 88512
  impact: deprecation
  audience: [nodes]
  en: |-
    Two kube-proxy flags are deprecated. Replace `--healthz-port` with `--healthz-bind-address`, and `--metrics-port` with `--metrics-bind-address`.
  ja: |-
    kube-proxy のフラグが 2 つ非推奨になりました。`--healthz-port` は `--healthz-bind-address` に、`--metrics-port` は `--metrics-bind-address` に置き換えてください。
- pr: 88540
  impact: breaking
  audience: [developers]
  en: |-
    The scheduler extender API has moved to `k8s.io/kube-scheduler/extender`.
  ja: |-
    スケジューラーエクステンダーの API が `k8s.io/kube-scheduler/extender` に移動しました。
- pr: 88599
  impact: breaking
  audience: [developers]
  en: |-
    Methods of the scale client now take a `context.Context` first. In addition, `Get` takes `GetOptions`, `Update` takes `UpdateOptions`, and `Patch` takes `PatchOptions`.
  ja: |-
    scale クライアントのメソッドは、第 1 引数に `context.Context` を取るようになりました。さらに、`Get` は `GetOptions` を、`Update` は `UpdateOptions` を、`Patch` は `PatchOptions` を受け取ります。
- pr: 88655
  impact: deprecation
  audience: [workloads]
  en: |-
    In the `kubectl create` commands, `--generator` is now deprecated.
  ja: |-
    `kubectl create` の各コマンドで、`--generator` が非推奨になりました。
- pr: 88676
  impact: breaking
  audience: [control-plane, nodes, developers]
  en: |-
    Support for building hyperkube images has ended.
  ja: |-
    hyperkube イメージのビルドはサポートされなくなりました。
- pr: 88702
  impact: deprecation
  audience: [developers]
  en: |-
    `debian-hyperkube-base` is on its way to deprecation and removal, so the conformance image is now based on `stretch-slim`.
  ja: |-
    `debian-hyperkube-base` は非推奨化と削除が進められているため、適合性テストのイメージのベースが `stretch-slim` に変わりました。
- pr: 88827
  impact: deprecation
  audience: [kubeadm]
  en: |-
    `--use-api`, an experimental flag of `kubeadm alpha certs renew`, is now deprecated.
  ja: |-
    `kubeadm alpha certs renew` の実験的なフラグ `--use-api` が非推奨になりました。
- pr: 88864
  impact: breaking
  audience: [control-plane]
  en: |-
    The scheduler runs with either the `Plugin`/`PluginConfig` API or the Policy API, and does not accept both together.
  ja: |-
    スケジューラーの実行時に、`Plugin`/`PluginConfig` の API と Policy API は併用できません。
- pr: 88870
  impact: breaking
  audience: [control-plane]
  en: |-
    The scheduler does not start if one plugin has several `PluginConfig` entries. It also fails if you define extenders while setting `.ignoredResources` on the `NodeResourcesFit` plugin.
  ja: |-
    同じプラグインに `PluginConfig` を複数指定すると、スケジューラーは起動に失敗します。エクステンダーを指定したうえで `NodeResourcesFit` プラグインの `.ignoredResources` を設定した場合も失敗します。
- pr: 88906
  impact: breaking
  audience: [developers]
  en: |-
    Methods of the dynamic client now take a `context.Context` first. `Delete` and `DeleteCollection` also take `DeleteOptions` as a value, no longer as a reference.
  ja: |-
    dynamic クライアントのメソッドは、第 1 引数に `context.Context` を取るようになりました。また、`Delete` と `DeleteCollection` は `DeleteOptions` を参照ではなく値で受け取ります。
- pr: 88910
  impact: breaking
  audience: [developers]
  en: |-
    Methods of the metadata client now take a `context.Context` first. `Delete` and `DeleteCollection` also take `DeleteOptions` as a value, no longer as a reference.
  ja: |-
    metadata クライアントのメソッドは、第 1 引数に `context.Context` を取るようになりました。また、`Delete` と `DeleteCollection` は `DeleteOptions` を参照ではなく値で受け取ります。
- pr: 89275
  impact: breaking
  audience: [developers]
  en: |-
    Building the `kube-cross` image is removed from the build, and Go moves to 1.13.9.
  ja: |-
    `kube-cross` イメージのビルド処理が削除されました。また、Go が 1.13.9 に更新されました。
- pr: 89462
  impact: deprecation
  audience: [workloads, nodes]
  en: |-
    Removal of `beta.kubernetes.io/arch`, deprecated back in v1.14, is planned for v1.18.
  ja: |-
    v1.14 から非推奨の `beta.kubernetes.io/arch` は、v1.18 での削除が予定されています。
