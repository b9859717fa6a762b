- pr: 116252
  impact: breaking
  audience: [workloads]
  en: |-
    A new CronJob is now refused if its `.spec.schedule` contains `TZ` or `CRON_TZ`, something v1.22 had allowed by accident. Put the time zone in `.spec.timeZone`, which clusters on v1.25 or later support in their default configuration. The [CronJob documentation](https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/#unsupported-timezone-specification) has the details.
  ja: |-
    `.spec.schedule` に `TZ` または `CRON_TZ` を含む CronJob は、新規作成できなくなりました。この指定は v1.22 で誤って使えるようになっていたものです。タイムゾーンは `.spec.timeZone` で指定してください。v1.25 以降のクラスターであれば、デフォルトの構成で使えます。詳しくは [CronJob のドキュメント](https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/#unsupported-timezone-specification)を参照してください。
- pr: 116516
  impact: info
  audience: [control-plane]
  en: |-
    The range from which Services get their cluster IPs can be configured dynamically through a new type, `ServiceCIDR`.
  ja: |-
    新しい型 `ServiceCIDR` が追加され、Service の ClusterIP を割り当てるアドレス範囲を動的に設定できるようになりました。
- pr: 116897
  impact: deprecation
  audience: [nodes]
  en: |-
    The kubelet's `scrape_error` metric is deprecated, having been renamed `resource_scrape_error`. These kubelet resource metrics are now GA:

    - `container_cpu_usage_seconds_total`
    - `container_memory_working_set_bytes`
    - `container_start_time_seconds`
    - `node_cpu_usage_seconds_total`
    - `node_memory_working_set_bytes`
    - `pod_cpu_usage_seconds_total`
    - `pod_memory_working_set_bytes`
    - `resource_scrape_error`
  ja: |-
    kubelet の `scrape_error` メトリクスは `resource_scrape_error` に名前が変わり、旧名は非推奨になりました。また、kubelet の次のリソースメトリクスが GA になりました。

    - `container_cpu_usage_seconds_total`
    - `container_memory_working_set_bytes`
    - `container_start_time_seconds`
    - `node_cpu_usage_seconds_total`
    - `node_memory_working_set_bytes`
    - `pod_cpu_usage_seconds_total`
    - `pod_memory_working_set_bytes`
    - `resource_scrape_error`
- pr: 117502
  impact: deprecation
  audience: [developers]
  en: |-
    In kubectl's node drain helper, the `OnPodDeletedOrEvicted` callback is deprecated. Code that extends kubectl gets finer-grained hooks in two new callbacks, `OnPodDeletionOrEvictionStarted` and `OnPodDeletionOrEvictionFailed`.
  ja: |-
    kubectl のノードドレイン用ヘルパーで、コールバック `OnPodDeletedOrEvicted` が非推奨になりました。kubectl を拡張するコードでは、新しいコールバック `OnPodDeletionOrEvictionStarted` と `OnPodDeletionOrEvictionFailed` を使って、より細かく処理できます。
- pr: 117503
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    By default, the in-tree cloud providers are now disabled. If you still depend on them, use the `DisableCloudProviders` and `DisableKubeletCloudCredentialProviders` feature gates to keep them.
  ja: |-
    in-tree のクラウドプロバイダーがデフォルトで無効になりました。引き続き必要な場合は、フィーチャーゲート `DisableCloudProviders` と `DisableKubeletCloudCredentialProviders` で切り替えてください。
- pr: 117720
  impact: breaking
  audience: [control-plane]
  en: |-
    kube-scheduler's `selectorSpread` plugin is removed. Its replacement is the `podTopologySpread` plugin.
  ja: |-
    kube-scheduler の `selectorSpread` プラグインが削除されました。代わりに `podTopologySpread` プラグインを使用してください。
- pr: 117977
  impact: breaking
  audience: [control-plane]
  en: |-
    Two controllers now take their APIs for granted: `horizontalpodautoscaling` expects `autoscaling/v1`, and `clusterrole-aggregation` expects `rbac.authorization.k8s.io/v1`. Where you turn such an API off and want its controller off too, start kube-controller-manager with `--controllers=-horizontalpodautoscaling` or `--controllers=-clusterrole-aggregation`.
  ja: |-
    `horizontalpodautoscaling` コントローラーは `autoscaling/v1` を、`clusterrole-aggregation` コントローラーは `rbac.authorization.k8s.io/v1` を利用できる前提で動作するようになりました。これらの API を無効にしていて、コントローラーも動かしたくない場合は、kube-controller-manager に `--controllers=-horizontalpodautoscaling` または `--controllers=-clusterrole-aggregation` を指定してください。
- pr: 118146
  impact: info
  audience: [nodes]
  en: |-
    When just one IP family of a dual-stack cluster is in trouble, the health status given by kube-proxy is now more accurate.
  ja: |-
    デュアルスタックのクラスターで片方の IP ファミリーだけに問題がある場合に、kube-proxy がヘルス状態をより正確に報告するようになりました。
- pr: 118189
  impact: info
  audience: [control-plane]
  en: |-
    The `HasPopulatedHints` method of `TopologyCache` no longer has a concurrent map access bug.
  ja: |-
    `TopologyCache` の `HasPopulatedHints` メソッドで、マップへの同時アクセスが起きる問題が修正されました。
- pr: 118653
  impact: breaking
  audience: [developers]
  en: |-
    For volumes, the Go API now uses a `VolumeResourceRequirements` struct where it used `ResourceRequirements`.
  ja: |-
    Go API で、ボリュームに使う構造体が `ResourceRequirements` から `VolumeResourceRequirements` に置き換えられました。
- pr: 118846
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    `net.ipv4.tcp_keepalive_time` joins the sysctls that the kubelet permits for Pods by default, on kernel 4.5 or later. In Pod Security Admission, the baseline and restricted policies accept it from policy version v1.29 on.
  ja: |-
    kubelet がデフォルトで Pod に許可する sysctl に `net.ipv4.tcp_keepalive_time` が加わりました。カーネル 4.5 以降が必要です。Pod Security Admission でも、v1.29 以降の baseline ポリシーと restricted ポリシーで許可されます。
- pr: 118942
  impact: deprecation
  audience: [workloads]
  en: |-
    kubectl's prune v2 now uses the `contains-group-kinds` annotation instead of `contains-group-resources`; the new name matches the KEP and is easier for users to understand. The old annotation is still recognised even though the feature is alpha, but that allowance will be removed at beta or GA.
  ja: |-
    kubectl の prune v2 が使うアノテーションが `contains-group-resources` から `contains-group-kinds` に変わりました。KEP の定義に合わせたもので、ユーザーにも分かりやすい名前です。アルファ機能ではあるものの従来のアノテーションも引き続き認識されますが、この移行措置はベータまたは GA の時点で削除されます。
- pr: 119049
  impact: deprecation
  audience: [control-plane]
  en: |-
    Deprecation begins for the scheduler's `pod_scheduling_duration_seconds` metric, and `pod_scheduling_sli_duration_seconds` is new.
  ja: |-
    スケジューラーの `pod_scheduling_duration_seconds` メトリクスの非推奨化が始まり、新たに `pod_scheduling_sli_duration_seconds` が追加されました。
- pr: 119100
  impact: breaking
  audience: [control-plane]
  en: |-
    The `JobTrackingWithFinalizers` feature gate, already GA, is removed; v1.28 is the last release that has it.
  ja: |-
    GA 済みの `JobTrackingWithFinalizers` フィーチャーゲートが削除されました。指定できるのは v1.28 までです。
- pr: 119150
  impact: info
  audience: [workloads]
  en: |-
    A Service that has `ExternalIPs` may now set `ExternalTrafficPolicy`.
  ja: |-
    `ExternalIPs` を持つ Service で `ExternalTrafficPolicy` を指定できるようになりました。
- pr: 119346
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm no longer supports printing default component configs in the case of `reset` and `join`.
  ja: |-
    kubeadm は、`reset` と `join` についてデフォルトのコンポーネント設定の出力をサポートしなくなりました。
- pr: 119410
  impact: breaking
  audience: [workloads]
  en: |-
    kubectl drops support for `/swagger-2.0.0.pb-v1`, an endpoint deprecated long ago.
  ja: |-
    kubectl は、以前から非推奨だったエンドポイント `/swagger-2.0.0.pb-v1` をサポートしなくなります。
- pr: 119495
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    v1.29 stops serving FlowSchema and PriorityLevelConfiguration at `flowcontrol.apiserver.k8s.io/v1beta2`. Point manifests and API clients at `flowcontrol.apiserver.k8s.io/v1beta3`, which has existed since v1.26. See the [deprecation guide](https://kubernetes.io/docs/reference/using-api/deprecation-guide/#flowcontrol-resources-v129) for more.
  ja: |-
    v1.29 では、`flowcontrol.apiserver.k8s.io/v1beta2` の FlowSchema と PriorityLevelConfiguration が提供されなくなりました。マニフェストと API クライアントを、v1.26 から利用できる `flowcontrol.apiserver.k8s.io/v1beta3` に移行してください。詳しくは[非推奨 API の移行ガイド](https://kubernetes.io/docs/reference/using-api/deprecation-guide/#flowcontrol-resources-v129)を参照してください。
- pr: 119525
  impact: behaviour
  audience: [nodes]
  en: |-
    kube-proxy now reads the node IPs of both families from the Node object when `--bind-address` is unset or is a wildcard address (`0.0.0.0` or `::`). Despite its name, the flag opens no port; internally its value becomes `nodeIP`. Leaving it unset is recommended, and above all do not point it at localhost (`127.0.0.1` or `::1`).
  ja: |-
    kube-proxy は、`--bind-address` が未指定またはワイルドカードアドレス (`0.0.0.0` か `::`) の場合、両方の IP ファミリーのノード IP を Node オブジェクトから取得するようになりました。このフラグは名前に反してポートを開くものではなく、値は内部で `nodeIP` として扱われます。未指定のままにすることが推奨されており、特に localhost (`127.0.0.1` や `::1`) の指定は避けてください。
- pr: 119537
  impact: breaking
  audience: [workloads]
  en: |-
    Ephemeral containers are no longer supported against servers older than 1.22: the legacy support for them is removed.
  ja: |-
    エフェメラルコンテナについて、1.22 より前のサーバー向けのレガシーサポートが削除されました。
- pr: 119789
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    `status.loadBalancer` can now be set only on a Service whose `spec.type` is `LoadBalancer`. Other types used to accept it, although the next change to `metadata` or `spec` erased it. This is very unlikely to cause trouble, but the `AllowServiceLBStatusOnNonLB` feature gate brings back the old behaviour when enabled. If you need the gate, open a Kubernetes issue so that contributors can learn why.
  ja: |-
    `status.loadBalancer` は、`spec.type` が `LoadBalancer` の Service にしか設定できなくなりました。これまではほかのタイプでも設定できましたが、`metadata` や `spec` を更新すると消去されていました。影響が出る可能性は非常に低いものの、`AllowServiceLBStatusOnNonLB` フィーチャーゲートを有効にすると従来の動作に戻せます。このゲートが必要な場合は、その理由がコントリビューターに伝わるよう Kubernetes に issue を登録してください。
- pr: 119937
  impact: info
  audience: [workloads, nodes]
  en: |-
    Under the `LoadBalancerIPMode` feature gate, a Service whose `type` is `LoadBalancer` gains an `ipMode` field in its `.status`.
  ja: |-
    `type` が `LoadBalancer` の Service の `.status` に `ipMode` フィールドが追加されました。利用には `LoadBalancerIPMode` フィーチャーゲートが必要です。
- pr: 119994
  impact: breaking
  audience: [control-plane]
  en: |-
    v1.29 removes the `kubescheduler.config.k8s.io/v1beta3` version of KubeSchedulerConfiguration. Move your kube-scheduler configuration files to `kubescheduler.config.k8s.io/v1`.
  ja: |-
    v1.29 で KubeSchedulerConfiguration の `kubescheduler.config.k8s.io/v1beta3` が削除されました。kube-scheduler の設定ファイルを `kubescheduler.config.k8s.io/v1` に移行してください。
- pr: 120018
  impact: behaviour
  audience: [control-plane]
  en: |-
    etcd now stores ValidatingAdmissionPolicy and ValidatingAdmissionPolicyBinding objects as `v1beta1`. Before you go from a v1.27 server to a v1.28 one that has the beta feature and API turned on, either remove the alpha objects or turn off the alpha `ValidatingAdmissionPolicy` feature on v1.27.
  ja: |-
    ValidatingAdmissionPolicy と ValidatingAdmissionPolicyBinding のオブジェクトは、`v1beta1` として etcd に保存されるようになりました。v1.27 のサーバーを、ベータの機能と API を有効にした v1.28 にアップグレードする前に、アルファのオブジェクトを削除するか、v1.27 側でアルファ機能 `ValidatingAdmissionPolicy` を無効にしてください。
- pr: 120069
  impact: info
  audience: [developers]
  en: |-
    The conformance suite now includes the test that checks that a Service forwards nothing but its specified port and protocol.
  ja: |-
    Service が指定されたポートとプロトコルのトラフィックだけを転送することを確認するテストが、適合性テストに昇格しました。
- pr: 120105
  impact: info
  audience: [developers]
  en: |-
    kube-proxy's Windows unit tests can now use a mock framework.
  ja: |-
    kube-proxy の Windows 向けユニットテストで、モックフレームワークを使えるようになりました。
- pr: 120192
  impact: breaking
  audience: [control-plane]
  en: |-
    Three feature gates are removed, as their features are stable and permanently on: `CronJobTimeZone`, `JobMutableNodeSchedulingDirectives` and `LegacyServiceAccountTokenNoAutoGeneration`.
  ja: |-
    `CronJobTimeZone`、`JobMutableNodeSchedulingDirectives`、`LegacyServiceAccountTokenNoAutoGeneration` の 3 つのフィーチャーゲートが削除されました。いずれの機能も安定版で、常に有効です。
- pr: 120233
  impact: breaking
  audience: [control-plane]
  en: |-
    `ServiceNodePortStaticSubrange` is now stable, and can no longer be changed from its default.
  ja: |-
    `ServiceNodePortStaticSubrange` が安定版になり、デフォルト値に固定されました。
- pr: 120248
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    The `GRPCContainerProbe` feature gate is removed; what it controlled is stable and permanently on.
  ja: |-
    `GRPCContainerProbe` フィーチャーゲートが削除されました。機能自体は安定版で、常に有効です。
- pr: 120249
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    The `DownwardAPIHugePages` feature gate is removed; what it controlled is stable and permanently on.
  ja: |-
    `DownwardAPIHugePages` フィーチャーゲートが削除されました。機能自体は安定版で、常に有効です。
- pr: 120257
  impact: info
  audience: [workloads, nodes]
  en: |-
    `PodHostIPs` is now beta.
  ja: |-
    `PodHostIPs` がベータになりました。
- pr: 120274
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy's command-line documentation now explains that `--bind-address` binds to no address at all, and that you probably should not be setting it.
  ja: |-
    kube-proxy のコマンドラインのドキュメントに、`--bind-address` はアドレスへのバインドとは無関係であり、おそらく指定する必要もないことが明記されました。
- pr: 120275
  impact: info
  audience: [nodes]
  en: |-
    `CloudDualStackNodeIPs` has reached beta. Provided your external cloud provider has been updated for it, the kubelet accepts a dual-stack pair of addresses, separated by a comma, in `--node-ip`, and the provider considers both.
  ja: |-
    `CloudDualStackNodeIPs` がベータになりました。この機能に対応済みの外部クラウドプロバイダーを使っていれば、kubelet の `--node-ip` にデュアルスタックのアドレスをカンマ区切りで指定でき、プロバイダーは両方の IP を考慮します。
- pr: 120312
  impact: info
  audience: [developers]
  en: |-
    To make local debugging easier, `local-up-cluster.sh` now fetches the CNI binary by itself.
  ja: |-
    ローカルでデバッグしやすいよう、`local-up-cluster.sh` が CNI バイナリを自動でダウンロードするようになりました。
- pr: 120327
  impact: info
  audience: [workloads, control-plane]
  en: |-
    JSON patches with a negative index are handled correctly again, after a regression in v1.28.
  ja: |-
    負のインデックスを含む JSON パッチの処理について、v1.28 で発生したリグレッションが修正されました。
- pr: 120354
  impact: info
  audience: [nodes]
  en: |-
    A new kube-proxy option and flag sets `nf_conntrack_tcp_be_liberal`, a sysctl of netfilter conntrack in the kernel. With it on, kube-proxy leaves out the `DROP` rule for invalid conntrack states, a rule that at present breaks asymmetric routing.
  ja: |-
    kube-proxy に、カーネルの netfilter conntrack の sysctl `nf_conntrack_tcp_be_liberal` を設定するオプションとフラグが追加されました。有効にすると、kube-proxy は無効な conntrack 状態に対する `DROP` ルールを作成しません。このルールは現状、非対称ルーティングの環境で通信障害の原因になっています。
- pr: 120375
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy no longer panics as it exits after a change to the Node's `PodCIDR`.
  ja: |-
    Node の `PodCIDR` が変更されたときに、kube-proxy が終了時にパニックする問題が修正されました。
- pr: 120412
  impact: behaviour
  audience: [nodes]
  en: |-
    Where `nf_conntrack_tcp_be_liberal` is set, kube-proxy now skips the `DROP` rules that target invalid conntrack states.
  ja: |-
    `nf_conntrack_tcp_be_liberal` が設定されている場合、kube-proxy は無効な conntrack 状態に対する `DROP` ルールを作成しなくなりました。
- pr: 120448
  impact: behaviour
  audience: [nodes]
  en: |-
    kube-proxy can now lower a sysctl below its current value.
  ja: |-
    kube-proxy が、sysctl を現在の値より小さい値にも設定できるようになりました。
- pr: 120492
  impact: info
  audience: [control-plane]
  en: |-
    A change to a node's `ProviderID` now makes the service controller refresh the hosts of load balancers.
  ja: |-
    ノードの `ProviderID` が更新されると、サービスコントローラーがロードバランサーのホストを更新するようになりました。
- pr: 120503
  impact: breaking
  audience: [control-plane]
  en: |-
    The `apiserver_request_body_sizes` metric is now called `apiserver_request_body_size_bytes`.
  ja: |-
    `apiserver_request_body_sizes` メトリクスの名前が `apiserver_request_body_size_bytes` に変更されました。
- pr: 120574
  impact: deprecation
  audience: [nodes, control-plane]
  en: |-
    v1.31 will remove the `ComponentSLIs` feature gate. The metrics that it governs, at `/metrics/slis`, have reached GA and are always on.
  ja: |-
    `ComponentSLIs` フィーチャーゲートは v1.31 で削除されます。このゲートで制御されていた `/metrics/slis` のメトリクスは GA になり、常に有効です。
- pr: 120583
  impact: behaviour
  audience: [control-plane]
  en: |-
    So that an unhealthy KMS cannot get kube-apiserver restarted, the KMS v1 and v2 checks are removed from `/livez`. They remain part of the healthz and readiness checks.
  ja: |-
    KMS の状態が原因で kube-apiserver が再起動されないよう、`/livez` から KMS v1 と v2 のチェックが削除されました。healthz と readiness のチェックには引き続き含まれます。
- pr: 120623
  impact: info
  audience: [workloads, control-plane]
  en: |-
    When a Service's finalizer was removed through the status subresource, its `ClusterIP`, its `NodePort` or both could stay allocated longer than expected. This is fixed.
  ja: |-
    Service のファイナライザーを status サブリソース経由で削除すると、`ClusterIP` や `NodePort` が想定より長く割り当てられたままになることがある問題が修正されました。
- pr: 120682
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    kube-controller-manager now invalidates, and later deletes, unused legacy ServiceAccount tokens, because the `LegacyServiceAccountTokenCleanUp` feature gate has reached beta and is on by default. An auto-generated legacy token Secret gets the label `kubernetes.io/legacy-token-invalid-since` when all of these hold:

    - It has gone unused for the period in `--legacy-service-account-token-clean-up-period` (one year by default).
    - A ServiceAccount lists it under `.secrets`.
    - No Pod refers to it.

    Authentication refuses a token that has this label. If the same period passes once more with no use, the Secret is deleted automatically. Until then, you can make it work again by removing the label.
  ja: |-
    `LegacyServiceAccountTokenCleanUp` フィーチャーゲートがベータになってデフォルトで有効になり、kube-controller-manager が未使用のレガシーな ServiceAccount トークンを無効化し、その後削除するようになりました。自動生成されたレガシートークンの Secret は、次の条件をすべて満たすと `kubernetes.io/legacy-token-invalid-since` ラベルが付きます。

    - `--legacy-service-account-token-clean-up-period` の期間 (デフォルトは 1 年) 使われていません。
    - ServiceAccount の `.secrets` から参照されています。
    - どの Pod からも参照されていません。

    このラベルが付いたトークンは認証で拒否されます。その後、使われないまま同じ期間がもう一度経過すると、Secret は自動的に削除されます。それまでの間であれば、ラベルを削除すると再び使えるようになります。
- pr: 120723
  impact: info
  audience: [developers]
  en: |-
    The mock test framework of kube-proxy now generates incremental IDs for load balancers and endpoints correctly.
  ja: |-
    kube-proxy のモックテストフレームワークで、ロードバランサーとエンドポイントの連番 ID の生成に関する問題が修正されました。
- pr: 120735
  impact: info
  audience: [developers]
  en: |-
    OpenAPI v3 now shows some `requestBody` parameters as required, as it should have.
  ja: |-
    OpenAPI v3 で、一部の `requestBody` パラメーターが正しく必須と示されるようになりました。
- pr: 120757
  impact: info
  audience: [developers]
  en: |-
    An update of `kube-openapi` removes invalid defaults from the OpenAPI spec: some fields had a meaningless default of `{}`.
  ja: |-
    `kube-openapi` が更新され、OpenAPI 仕様から不正なデフォルト値が削除されました。一部のフィールドには、意味をなさない `{}` がデフォルト値として付いていました。
- pr: 120788
  impact: breaking
  audience: [kubeadm]
  en: |-
    `kubeadm upgrade plan --config` no longer takes kube-proxy or kubelet component configuration. Upgrades never supported this legacy behaviour well: it served only at the plan stage, to tell whether the configuration that the cluster holds for those components had to be moved to a new version by hand. kubeadm will try other ways of migrating component configuration in future.
  ja: |-
    `kubeadm upgrade plan --config` は、kube-proxy と kubelet のコンポーネント設定を受け付けなくなりました。この古い動作はアップグレードで十分にサポートされておらず、クラスターに保存された各コンポーネントの設定に手動のバージョン移行が必要かどうかを plan の段階で判定する用途にしか使えませんでした。kubeadm は今後、コンポーネント設定の別の移行方法を試みる予定です。
- pr: 120808
  impact: info
  audience: [nodes]
  en: |-
    Two netfilter conntrack variables, `nf_conntrack_udp_timeout` and `nf_conntrack_udp_timeout_stream`, can now be set through new options.
  ja: |-
    netfilter conntrack の変数 `nf_conntrack_udp_timeout` と `nf_conntrack_udp_timeout_stream` を設定するオプションが追加されました。
- pr: 120843
  impact: info
  audience: [control-plane]
  en: |-
    Errors in allocating cluster IPs and node ports are now reported by four new kube-apiserver metrics.
  ja: |-
    kube-apiserver に、ClusterIP と NodePort の割り当て処理のエラーを示すメトリクスが 4 つ追加されました。
- pr: 120861
  impact: breaking
  audience: [control-plane]
  en: |-
    v1.29 removes the `RetroactiveDefaultStorageClass` feature gate. It had been GA since v1.28 and was always on.
  ja: |-
    v1.29 で `RetroactiveDefaultStorageClass` フィーチャーゲートが削除されました。v1.28 で GA になり、常に有効だったものです。
- pr: 120864
  impact: info
  audience: [nodes]
  en: |-
    With the new `--init-only` flag, kube-proxy does just the initial setup that needs privileges and exits. Run it this way in a privileged init container, and the main container can have a tighter `securityContext`.
  ja: |-
    kube-proxy に `--init-only` フラグが追加されました。指定すると、特権が必要な初期設定だけを行って終了します。特権付きの init コンテナでこのモードを実行することで、メインのコンテナをより厳しい `securityContext` で動かせます。
- pr: 120903
  impact: deprecation
  audience: [control-plane]
  en: |-
    kube-apiserver's `--cloud-provider` and `--cloud-config` flags are deprecated, and a later release will remove them.
  ja: |-
    kube-apiserver の `--cloud-provider` フラグと `--cloud-config` フラグが非推奨になりました。今後のリリースで削除されます。
- pr: 120954
  impact: info
  audience: [nodes]
  en: |-
    A new feature gate, `DisableNodeKubeProxyVersion`, leaves the `kubeProxyVersion` field unset when you turn it on.
  ja: |-
    `DisableNodeKubeProxyVersion` フィーチャーゲートが追加されました。有効にすると、`kubeProxyVersion` フィールドが設定されなくなります。
- pr: 121008
  impact: info
  audience: [nodes]
  en: |-
    On nodes with both an IPv4 and an IPv6 address, kube-proxy could fail to start when configured for IPv6 alone. This regression is fixed.
  ja: |-
    IPv4 と IPv6 の両方のアドレスを持つノードで、IPv6 シングルスタックの設定を渡すと kube-proxy が起動しないことがあるリグレッションが修正されました。
- pr: 121046
  impact: info
  audience: [nodes]
  en: |-
    An nftables mode arrives in kube-proxy as an alpha feature. Start it with `kube-proxy --feature-gates NFTablesProxyMode=true --proxy-mode nftables`. The e2e tests pass, but it is untried in real deployments: serious damage is unlikely, though minor trouble is possible.

    In function it should nearly match iptables mode. The exception is that Service NodePorts are unavailable on `127.0.0.1`, and will stay so. Settings specific to nftables have no flags yet, so the counterparts of the `--iptables-xxx` options have to go in a config file.

    The mode is expected to outperform the iptables backend in the end, but the code is young, with little optimisation and hardly any performance testing to date.
  ja: |-
    kube-proxy に、アルファ機能として nftables モードが追加されました。`kube-proxy --feature-gates NFTablesProxyMode=true --proxy-mode nftables` で起動します。e2e テストには合格していますが実環境での利用実績はなく、深刻な被害はおそらくないものの、小さな問題は起きる可能性があります。

    機能は iptables モードとほぼ同じになるはずですが、`127.0.0.1` での Service の NodePort には対応しておらず、今後も対応しません。nftables 固有の設定にはまだフラグがないため、`--iptables-xxx` オプションに相当する設定は設定ファイルで行う必要があります。

    最終的には iptables バックエンドより高い性能になる見込みですが、コードが新しいため最適化は進んでおらず、性能テストもまだほとんど行われていません。
- pr: 121083
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    On Google Cloud, workloads such as Deployments and DaemonSets are no longer checked for using their `PersistentDisk` volumes read-only. The check gave little benefit for what it cost to implement. If your use case depends on it, set the `SkipReadOnlyValidationGCE` feature gate to `false` to get it back, and report the details to Kubernetes as a bug.
  ja: |-
    Google Cloud で、Deployment や DaemonSet などのワークロードが `PersistentDisk` ボリュームを読み取り専用で使っているかどうかの検証が行われなくなりました。実装コストに比べて得られる効果がごく小さかったためです。この検証が必要な場合は、`SkipReadOnlyValidationGCE` フィーチャーゲートを `false` にして再び有効にし、詳細を Kubernetes にバグとして報告してください。
- pr: 121089
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    FlowSchema and PriorityLevelConfiguration are now available at `flowcontrol.apiserver.k8s.io/v1`. Their `flowcontrol.apiserver.k8s.io/v1beta3` version is deprecated, and v1.32 will stop serving it, so move clients and manifests to `v1` before that upgrade. Every existing object can be reached through `v1`.

    One thing differs in PriorityLevelConfiguration: `v1` gives `.spec.limited.nominalConcurrencyShares` its default of `30` only when the field is absent, whereas `v1beta3` also turned an explicit `0` into `30`. To stay compatible with v1.28 API servers, `v1` refuses an explicit `0` in v1.29; it will accept one from v1.30.
  ja: |-
    FlowSchema と PriorityLevelConfiguration が `flowcontrol.apiserver.k8s.io/v1` に昇格しました。`flowcontrol.apiserver.k8s.io/v1beta3` は非推奨になり、v1.32 で提供されなくなるため、そのアップグレードの前にクライアントとマニフェストを `v1` に移行してください。既存のオブジェクトはすべて `v1` で利用できます。

    PriorityLevelConfiguration には変更点があります。`v1` では、`.spec.limited.nominalConcurrencyShares` を省略した場合にだけデフォルト値の `30` が設定されます (`v1beta3` では明示的な `0` も `30` になっていました)。v1.28 の API サーバーとの互換性のため、v1.29 の `v1` では `0` を明示的に指定できません。v1.30 からは指定できるようになります。
- pr: 121091
  impact: info
  audience: [control-plane]
  en: |-
    In large clusters with heavy churn, cloud-controller-manager no longer briefly adds and removes nodes as it syncs load balancers, a problem caused by #121090.
  ja: |-
    ノードの入れ替わりが激しい大規模クラスターで、cloud-controller-manager がロードバランサーの同期中にノードを一時的に追加、削除してしまう問題 (原因は #121090) が修正されました。
- pr: 121116
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Services with `externalTrafficPolicy: Local` get their readiness predicate back, which resolves [issue 121094](https://github.com/kubernetes/kubernetes/issues/121094).
  ja: |-
    `externalTrafficPolicy: Local` の Service に readiness による判定条件が再導入され、[issue 121094](https://github.com/kubernetes/kubernetes/issues/121094) が解消されました。
- pr: 121229
  impact: breaking
  audience: [control-plane]
  en: |-
    `ClusterCIDR`, an alpha API in the networking group, is removed.
  ja: |-
    ネットワーク関連のアルファ API である `ClusterCIDR` が削除されました。
- pr: 121246
  impact: breaking
  audience: [nodes]
  en: |-
    The `SeccompDefault` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `SeccompDefault` フィーチャーゲートが削除されました。
- pr: 121252
  impact: breaking
  audience: [nodes]
  en: |-
    The `TopologyManager` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `TopologyManager` フィーチャーゲートが削除されました。
- pr: 121255
  impact: breaking
  audience: [control-plane]
  en: |-
    The `OpenAPIV3` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `OpenAPIV3` フィーチャーゲートが削除されました。
- pr: 121257
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    The `ProbeTerminationGracePeriod` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `ProbeTerminationGracePeriod` フィーチャーゲートが削除されました。
- pr: 121291
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    The `CSIMigrationvSphere` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `CSIMigrationvSphere` フィーチャーゲートが削除されました。
- pr: 121302
  impact: breaking
  audience: [control-plane]
  en: |-
    Turning off the `JobReadyPods` feature gate is not possible any more, as the feature is now stable.
  ja: |-
    `JobReadyPods` が安定版になり、フィーチャーゲートを無効にできなくなりました。
- pr: 121305
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm now splits administrator credentials into two files. The user in `admin.conf` used to belong to `system:masters`, which was not desirable; it now belongs to a new RBAC group, `kubeadm:cluster-admins`, which holds the `cluster-admin` ClusterRole. The user in the new `super-admin.conf` belongs to `system:masters`, the built-in break-glass group that can bypass RBAC.

    - `kubeadm init` and `kubeadm init phase kubeconfig all` create `super-admin.conf`. It is up to the cluster administrator to leave it on the node or store it somewhere safe.
    - `kubeadm certs renew` extends its certificate to one year, or prints `MISSING` when the file is not there.
    - In this release, `kubeadm upgrade apply` converts the node on which it runs to the two-file layout. Later releases will keep renewing the certificate in `super-admin.conf`, provided the file is on disk and renewal during upgrades has not been turned off.
    - `kubeadm join --control-plane` creates just `admin.conf`, with the less privileged user.
  ja: |-
    kubeadm が管理者の認証情報を 2 つのファイルに分けるようになりました。`admin.conf` のユーザーはこれまで `system:masters` に属しており、望ましい状態ではありませんでした。今後は、ClusterRole `cluster-admin` の権限を持つ新しい RBAC グループ `kubeadm:cluster-admins` に属します。新しい `super-admin.conf` のユーザーは、RBAC を迂回できる緊急用の組み込みグループ `system:masters` に属します。

    - `kubeadm init` と `kubeadm init phase kubeconfig all` は `super-admin.conf` を生成します。ノードに残すか安全な場所に移すかは、クラスター管理者が判断できます。
    - `kubeadm certs renew` は、このファイルの証明書を有効期間 1 年で更新します。ファイルがない場合は `MISSING` と表示します。
    - このリリースの `kubeadm upgrade apply` は、実行したノードを 2 ファイル構成に移行します。以降のリリースでも、ファイルがディスク上にあり、アップグレード時の更新が無効にされていなければ、`super-admin.conf` の証明書を更新します。
    - `kubeadm join --control-plane` は、権限の小さいユーザーの `admin.conf` だけを生成します。
- pr: 121325
  impact: breaking
  audience: [developers]
  en: |-
    JSON, YAML and Protobuf are now the only data formats that the generic apiserver library accepts: setting up a new API server with any other is an error.
  ja: |-
    汎用 apiserver ライブラリが受け付けるデータ形式は JSON、YAML、Protobuf だけになりました。それ以外の形式をサポートするように新しい API サーバーを構成すると、エラーになります。
- pr: 121391
  impact: breaking
  audience: [developers]
  en: |-
    `DriverInfo.FeatureTag` can no longer be used to put tags such as `[Slow]` on e2e storage tests.
  ja: |-
    ストレージの e2e テストで、`DriverInfo.FeatureTag` を使って `[Slow]` などのタグを付けることはできなくなりました。
- pr: 121477
  impact: info
  audience: [workloads, nodes]
  en: |-
    `PodHostIPs` is now beta.
  ja: |-
    `PodHostIPs` がベータになりました。
- pr: 121485
  impact: breaking
  audience: [control-plane]
  en: |-
    `KMSv1` is now a feature gate that is off by default. KMS v2, covered by the `KMSv2` and `KMSv2KDF` gates, has reached GA.
  ja: |-
    `KMSv1` フィーチャーゲートがデフォルトで無効になりました。`KMSv2` と `KMSv2KDF` のゲートで制御される KMS v2 の機能は GA になりました。
- pr: 121571
  impact: behaviour
  audience: [developers]
  en: |-
    The scheduler now honours `EnqueueExtensions` only for `PreEnqueue`, `PreFilter`, `Filter`, `Reserve` and `Permit` plugins, and ignores it for all others. That leaves fewer kinds of cluster event for it to watch and process.
  ja: |-
    スケジューラーが `EnqueueExtensions` を考慮するのは `PreEnqueue`、`PreFilter`、`Filter`、`Reserve`、`Permit` のプラグインだけになり、それ以外では無視されます。これにより、購読して処理するクラスターイベントの種類が減ります。
- pr: 121575
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Objects whose keyed lists hold duplicates (in a Pod spec, for instance, two environment variables of one name or two ports with one `containerPort`) are now handled correctly by server-side apply, create and update:

    - `managedFields` survives a `create` or `update` that contains such duplicates.
    - A server-side apply that changes something else in the object succeeds, and does not touch the duplicates.
    - A server-side apply that changes the duplicated item removes the duplicates, leaving just the item from the request.
  ja: |-
    キー付きリストに重複した項目を持つオブジェクト (Pod の spec に同名の環境変数や、同じ `containerPort` のポートがある場合など) を、サーバーサイド適用、作成、更新で正しく扱えるようになりました。

    - 重複を含む `create` や `update` を行っても、`managedFields` が消去されなくなりました。
    - 重複とは無関係な箇所を変更するサーバーサイド適用は失敗しなくなり、既存の重複項目はそのまま残ります。
    - 重複している項目を変更するサーバーサイド適用では、重複が削除され、リクエストに含まれる 1 つの項目に置き換えられます。
- pr: 121638
  impact: deprecation
  audience: [control-plane]
  en: |-
    v1.31 will remove the feature gate for Priority and Fairness, which has become stable.
  ja: |-
    Priority and Fairness 機能が安定版になりました。そのフィーチャーゲートは v1.31 で削除されます。
- pr: 121808
  impact: info
  audience: [developers]
  en: |-
    The Go version that builds Kubernetes moves to 1.21.4.
  ja: |-
    Kubernetes のビルドに使う Go が 1.21.4 になりました。
- pr: 118647
  impact: behaviour
  audience: [workloads]
  en: |-
    The `netadmin` debug profile gains `CAP_NET_RAW`, and is no longer privileged when you debug a node.
  ja: |-
    デバッグプロファイル `netadmin` に `CAP_NET_RAW` が追加され、ノードのデバッグ時には特権が付与されなくなりました。
- pr: 119859
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm's `etcd/healthcheck-client` certificate no longer names `system:masters` as its organization.
  ja: |-
    kubeadm の `etcd/healthcheck-client` 証明書の組織（Organization）から、`system:masters` が削除されました。
- pr: 120521
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm's `apiserver-etcd-client` certificate no longer names `system:masters` as its organization.
  ja: |-
    kubeadm の `apiserver-etcd-client` 証明書の組織（Organization）から、`system:masters` が削除されました。
