- pr: 67782
  impact: breaking
  audience: [control-plane, nodes, workloads]
  en: |-
    OpenStack's in-tree cloud provider is removed, along with the Cinder volume provider. [cloud-provider-openstack](https://github.com/kubernetes/cloud-provider-openstack) has the external provider and the CSI driver to switch to.
  ja: |-
    OpenStack の in-tree クラウドプロバイダーと、Cinder ボリュームプロバイダーが削除されました。[cloud-provider-openstack](https://github.com/kubernetes/cloud-provider-openstack) の外部クラウドプロバイダーと CSI ドライバーに切り替えてください。
- pr: 86139
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    `scheme` and `headers` now take effect in the `httpGet` of a container's `preStop` and `postStart` handlers, so these can use `HTTPS` and custom headers just as startup, readiness and liveness probes do.

    To stay compatible with earlier releases, a handler with `scheme: HTTPS` retries over HTTP if the error shows that the endpoint speaks HTTP. Each such fallback records a `LifecycleHTTPFallback` event in the Pod's namespace and raises the kubelet metric `kubelet_lifecycle_handler_http_fallbacks_total`. Administrators who do not want the new behaviour can give the kubelet `--feature-gates=ConsistentHTTPGetHandlers=false`.
  ja: |-
    コンテナの `preStop` と `postStart` ハンドラーの `httpGet` で、`scheme` と `headers` の指定が反映されるようになりました。startup、readiness、liveness の各プローブと同様に、`HTTPS` やカスタムヘッダーを使えます。

    以前のリリースとの互換性のため、`scheme: HTTPS` のハンドラーは、エンドポイントが実際には HTTP であることを示すエラーが起きると HTTP にフォールバックします。その際、Pod の名前空間に `LifecycleHTTPFallback` イベントが記録され、kubelet のメトリクス `kubelet_lifecycle_handler_http_fallbacks_total` が増加します。クラスター管理者は、kubelet に `--feature-gates=ConsistentHTTPGetHandlers=false` を設定して新しい動作を無効にできます。
- pr: 110618
  impact: breaking
  audience: [nodes]
  en: |-
    Version `v1alpha2` of the Container Runtime Interface (CRI) is no longer supported; `v1` is all that a runtime needs to implement.
  ja: |-
    Container Runtime Interface（CRI）の `v1alpha2` はサポートされなくなりました。コンテナランタイムが実装する必要があるのは `v1` だけです。
- pr: 110907
  impact: deprecation
  audience: [workloads]
  en: |-
    `kubectl apply` now warns of a coming change: in a later release, when `--namespace` is given, resources that have no namespace will not be pruned by default.
  ja: |-
    `kubectl apply` が、今後の変更について警告するようになりました。将来のリリースでは、`--namespace` を指定した場合、名前空間に属さないリソースはデフォルトで prune の対象になりません。
- pr: 111806
  impact: breaking
  audience: [nodes]
  en: |-
    When set to `ipvs` mode on a system that is not properly set up for it, kube-proxy now stops with an error. It used to fall back to `iptables` mode.
  ja: |-
    `ipvs` モードを指定したのにシステムが正しく設定されていない場合、kube-proxy は `iptables` モードにフォールバックせず、エラーで終了するようになりました。
- pr: 111866
  impact: breaking
  audience: [workloads, developers]
  en: |-
    Updates to a custom resource's status must now pass kube-apiserver's `x-kubernetes-list-type` validation.
  ja: |-
    kube-apiserver は、カスタムリソースのステータスの更新時にも `x-kubernetes-list-type` の検証を適用するようになりました。
- pr: 111973
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    The API server stops serving the deprecated beta APIs whose removal was set for 1.26. The [deprecation guide](https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-26) has the details.
  ja: |-
    1.26 での削除が予定されていた非推奨のベータ API は、提供されなくなりました。詳細は[非推奨 API の移行ガイド](https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-26)を参照してください。
- pr: 111998
  impact: breaking
  audience: [developers]
  en: |-
    `f.AddAfterEach` and `AddCleanupAction` are removed to make the e2e framework simpler; use `ginkgo.DeferCleanup`. Right after a test creates a framework instance, it can now register callbacks through `ginkgo.BeforeEach`, `ginkgo.AfterEach` or `ginkgo.DeferCleanup`, and they are sure to run between the framework's initialization and its cleanup.
  ja: |-
    E2E フレームワークを簡素化するため、`f.AddAfterEach` と `AddCleanupAction` が削除されました。代わりに `ginkgo.DeferCleanup` を使ってください。テストはフレームワークのインスタンスを作成した直後に `ginkgo.BeforeEach`、`ginkgo.AfterEach`、`ginkgo.DeferCleanup` でコールバックを登録でき、それらはフレームワークの初期化後、クリーンアップ前に呼ばれることが保証されます。
- pr: 112000
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm stops passing `--container-runtime=remote` to the kubelet on `init`, `join` and `upgrade`. Ever since the kubelet lost dockershim, the flag could have no other value.
  ja: |-
    kubeadm は、`init`、`join`、`upgrade` の際に kubelet へ `--container-runtime=remote` を渡さなくなりました。kubelet から dockershim がなくなって以降、このフラグにほかの値は指定できませんでした。
- pr: 112003
  impact: deprecation
  audience: [control-plane]
  en: |-
    The scheduler's `scheduler_goroutines` metric is succeeded by a new one, `goroutines`, which counts goroutines in more places.
  ja: |-
    スケジューラーのメトリクス `scheduler_goroutines` を置き換える `goroutines` が追加されました。従来より多くの箇所で goroutine の数を数えます。
- pr: 112008
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm's CoreDNS Deployment has its toleration of `node-role.kubernetes.io/master` removed in 1.26, since kubeadm stopped putting that taint on control plane nodes in 1.25. The manifests of your own addons can drop the toleration as well.
  ja: |-
    1.26 で、kubeadm の CoreDNS の Deployment から `node-role.kubernetes.io/master` に対する toleration が削除されました。kubeadm は 1.25 から、この taint をコントロールプレーンノードに付けていないためです。独自のアドオンのマニフェストからも、同じ toleration を削除できます。
- pr: 112011
  impact: breaking
  audience: [workloads]
  en: |-
    HorizontalPodAutoscalers that select the same Pods as one another now stop scaling, with `AmbiguousSelector` as the reason. The new selector check also catches several HPAs that target one Deployment.
  ja: |-
    複数の HorizontalPodAutoscaler が同じ Pod の集合を選択している場合、それらのスケーリングは理由 `AmbiguousSelector` で無効になります。複数の HPA が同じ Deployment を対象にしている場合も、この新しいセレクター検証に該当します。
- pr: 112015
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    1.26 removes the in-tree `GlusterFS` storage driver altogether, following its deprecation in 1.25.
  ja: |-
    1.25 で非推奨になった in-tree のストレージドライバー `GlusterFS` が、1.26 で完全に削除されました。
- pr: 112043
  impact: breaking
  audience: [developers]
  en: |-
    The core of `test/e2e/framework` has shrunk. An e2e suite now has to import the optional parts itself, such as monitoring of resources and log sizes, metrics collection and debug dumps; importing the init packages provided brings back what the core used to do. For code that stops compiling, [a commit message](https://github.com/kubernetes/kubernetes/pull/112043/commits/dfdf88d4faafa6fd39988832ea0ef6d668f490e9) contains a script that updates it.
  ja: |-
    `test/e2e/framework` のコア部分が縮小されました。リソースやログサイズの監視、メトリクスの収集、デバッグ情報のダンプなどのオプション機能は、各 E2E テストスイートでインポートする必要があります。用意されている init パッケージをインポートすると、従来コアにあった機能を再び有効にできます。コンパイルできなくなったコードは、[コミットメッセージ](https://github.com/kubernetes/kubernetes/pull/112043/commits/dfdf88d4faafa6fd39988832ea0ef6d668f490e9)にあるスクリプトで更新できます。
- pr: 112120
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    All the legacy klog flags are gone, except `-v` and `-vmodule`.
  ja: |-
    klog のレガシーなフラグは、`-v` と `-vmodule` を除いて使えなくなりました。
- pr: 112123
  impact: breaking
  audience: [nodes]
  en: |-
    `cpuCFSQuotaPeriod` now has a lower limit of 1ms, as the Linux kernel expects. Code comments now make clear that the CFS quota is 100ms.
  ja: |-
    Linux カーネルの想定に合わせて、`cpuCFSQuotaPeriod` の最小値が 1ms になりました。また、CFS クォータが 100ms であることがコードのコメントに明記されました。
- pr: 112133
  impact: breaking
  audience: [nodes]
  en: |-
    kube-proxy drops its `userspace` mode on both Linux and Windows, more than a year after deprecating it. Choose `iptables` or `ipvs` for Linux and `kernelspace` for Windows.
  ja: |-
    1 年以上前から非推奨だった kube-proxy の `userspace` モードは、Linux と Windows のどちらでもサポートされなくなりました。Linux では `iptables` または `ipvs` を、Windows では `kernelspace` を使ってください。
- pr: 112193
  impact: breaking
  audience: [control-plane]
  en: |-
    By default, kube-apiserver does not pass on a backend's redirect responses any more. To keep them forwarded, use `--aggregator-reject-forwarding-redirect=false`.
  ja: |-
    kube-apiserver は、バックエンドからのリダイレクト応答をデフォルトでは返さなくなりました。引き続き転送するには、`--aggregator-reject-forwarding-redirect=false` を設定してください。
- pr: 112243
  impact: info
  audience: [workloads]
  en: |-
    The unused flags of `kubectl run` are back, because their removal had skipped the mandatory deprecation period.
  ja: |-
    `kubectl run` の使われていないフラグが復活しました。必要な非推奨期間を経ずに削除されていたためです。
- pr: 112257
  impact: deprecation
  audience: [control-plane]
  en: |-
    1.26 deprecates `kubescheduler.config.k8s.io/v1beta3` of kube-scheduler's component configuration. Its removal will come in 1.29, and that of `kubescheduler.config.k8s.io/v1beta2` in 1.28.
  ja: |-
    kube-scheduler のコンポーネント設定 `kubescheduler.config.k8s.io/v1beta3` が 1.26 で非推奨になり、1.29 で削除されます。`kubescheduler.config.k8s.io/v1beta2` は 1.28 で削除されます。
- pr: 112261
  impact: deprecation
  audience: [workloads]
  en: |-
    Eight flags that have no effect on `kubectl run` are deprecated: `--cascade`, `--filename`, `--force`, `--grace-period`, `--kustomize`, `--recursive`, `--timeout` and `--wait`.
  ja: |-
    `kubectl run` で指定しても無視される 8 つのフラグが非推奨になりました。対象は `--cascade`、`--filename`、`--force`、`--grace-period`、`--kustomize`、`--recursive`、`--timeout`、`--wait` です。
- pr: 112306
  impact: info
  audience: [control-plane]
  en: |-
    API Priority and Fairness gains the version `flowcontrol.apiserver.k8s.io/v1beta3`. There, `assuredConcurrencyShares` in `spec.limited` is called `nominalConcurrencyShares`, and the `Conditions` of FlowSchema and PriorityLevelConfiguration carry annotations for strategic merge patch.
  ja: |-
    API Priority and Fairness に `flowcontrol.apiserver.k8s.io/v1beta3` が追加されました。このバージョンでは、`spec.limited` の `assuredConcurrencyShares` が `nominalConcurrencyShares` という名前に変わり、FlowSchema と PriorityLevelConfiguration の `Conditions` に strategic merge patch 用のアノテーションが付きます。
- pr: 112341
  impact: breaking
  audience: [workloads, developers]
  en: |-
    kubectl and client-go have their `gcp` and `azure` auth plugins removed. Each cloud has its own replacement: see [kubelogin](https://github.com/Azure/kubelogin) and [the article on kubectl authentication in GKE](https://cloud.google.com/blog/products/containers-kubernetes/kubectl-auth-changes-in-gke).
  ja: |-
    kubectl と client-go から、認証プラグイン `gcp` と `azure` が削除されました。クラウドごとの代替手段は、[kubelogin](https://github.com/Azure/kubelogin) と [GKE での kubectl 認証に関する記事](https://cloud.google.com/blog/products/containers-kubernetes/kubectl-auth-changes-in-gke)を参照してください。
- pr: 112374
  impact: behaviour
  audience: [control-plane]
  en: |-
    The fields `statusStack` and `logging error output` are left out when a request ended by the timeout handler is logged.
  ja: |-
    タイムアウトハンドラーでタイムアウトしたリクエストのログに、`statusStack` と `logging error output` のフィールドが含まれなくなりました。
- pr: 112386
  impact: breaking
  audience: [control-plane]
  en: |-
    1.26 removes the `CSRDuration` feature gate, GA since 1.24 and always on.
  ja: |-
    1.24 で GA になり常に有効だった `CSRDuration` フィーチャーゲートが、1.26 で削除されました。
- pr: 112542
  impact: breaking
  audience: [nodes]
  en: |-
    The kubelet now refuses an empty `--container-runtime-endpoint`.
  ja: |-
    kubelet は、`--container-runtime-endpoint` が空の場合に検証で拒否するようになりました。
- pr: 112567
  impact: breaking
  audience: [control-plane]
  en: |-
    1.26 removes four kube-scheduler feature gates, GA since 1.24 and always on: `DefaultPodTopologySpread`, `NonPreemptingPriority`, `PodAffinityNamespaceSelector` and `PreferNominatedNode`.
  ja: |-
    1.24 で GA になり常に有効だった kube-scheduler のフィーチャーゲート `DefaultPodTopologySpread`、`NonPreemptingPriority`、`PodAffinityNamespaceSelector`、`PreferNominatedNode` が、1.26 で削除されました。
- pr: 112577
  impact: breaking
  audience: [control-plane]
  en: |-
    `ServiceLoadBalancerClass` and `ServiceLBNodePortControl`, feature gates locked on from 1.24, are removed.
  ja: |-
    1.24 から有効に固定されていたフィーチャーゲート `ServiceLoadBalancerClass` と `ServiceLBNodePortControl` が削除されました。
- pr: 112579
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The feature gate `PodOverhead` is removed; the feature reached GA in 1.24.
  ja: |-
    1.24 で GA になった `PodOverhead` のフィーチャーゲートが削除されました。
- pr: 112589
  impact: breaking
  audience: [control-plane]
  en: |-
    1.26 removes the feature gates `IndexedJob` and `SuspendJob`, GA since 1.24 and always on.
  ja: |-
    1.24 で GA になり常に有効だったフィーチャーゲート `IndexedJob` と `SuspendJob` が、1.26 で削除されました。
- pr: 112643
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The API server also has its `DynamicKubeletConfig` feature gate removed, in keeping with the version skew policy. Even older nodes that still try to reconfigure their kubelet dynamically can no longer do so.
  ja: |-
    バージョンスキューポリシーに沿って、API サーバーからも `DynamicKubeletConfig` フィーチャーゲートが削除されました。古いノードがまだ利用しようとしていても、kubelet の動的な再設定は使えません。
- pr: 112679
  impact: deprecation
  audience: [control-plane]
  en: |-
    `apiserver_request_sli_duration_seconds` succeeds the metric `apiserver_request_slo_duration_seconds`, which is deprecated as of 1.27. The new name matches the other SLI metrics and keeps SLIs from being mistaken for SLOs.
  ja: |-
    メトリクス `apiserver_request_slo_duration_seconds` は 1.27 で非推奨となり、`apiserver_request_sli_duration_seconds` が後継になります。ほかの SLI 関連のメトリクスと名前をそろえ、SLO と SLI の混同を避けるためです。
- pr: 112748
  impact: breaking
  audience: [control-plane]
  en: |-
    The `ServerSideApply` feature gate, already GA, can no longer be set to anything but `true`.
  ja: |-
    すでに GA の `ServerSideApply` フィーチャーゲートは、`true` 以外に設定できなくなりました。
- pr: 112772
  impact: breaking
  audience: [control-plane]
  en: |-
    kube-apiserver's availability checks on `/apis/$group/$version` stop following redirects sent by backend API servers.
  ja: |-
    kube-apiserver は、`/apis/$group/$version` へのリクエストで可用性を確認する際に、バックエンドの API サーバーからのリダイレクトをたどらなくなりました。
- pr: 112797
  impact: deprecation
  audience: [control-plane]
  en: |-
    1.27 will remove `--master-service-namespace` from kube-apiserver. Nothing uses the flag, and it is now deprecated.
  ja: |-
    使われていない kube-apiserver の `--master-service-namespace` フラグが非推奨になりました。1.27 で削除されます。
- pr: 112806
  impact: info
  audience: [developers]
  en: |-
    Network plugin conformance drops the tests of Service session affinity timeouts, because existing implementations differ. Later releases will get new tests that capture conformance better.
  ja: |-
    既存の実装に差異があるため、Service のセッションアフィニティのタイムアウトに関するテストは、ネットワークプラグインの適合性の要件ではなくなりました。適合性をより適切に表す新しいテストが、今後のリリースで開発されます。
- pr: 112924
  impact: breaking
  audience: [nodes]
  en: |-
    A number of container images have their variant for Windows Server version 20H2 removed.
  ja: |-
    各種コンテナイメージから、Windows Server バージョン 20H2 向けのものが削除されました。
- pr: 113008
  impact: breaking
  audience: [control-plane]
  en: |-
    The metric `cronjob_job_creation_skew_duration_seconds` is now called `job_creation_skew_duration_seconds`, as the metrics API guidelines ask. Following the CronJob v2 controller, this `cronjob_job_creation_skew` metric is now stable.
  ja: |-
    メトリクス API のガイドラインに合わせて、`cronjob_job_creation_skew_duration_seconds` の名前が `job_creation_skew_duration_seconds` に変わりました。この `cronjob_job_creation_skew` メトリクスは、CronJob v2 コントローラーに続いて安定版になりました。
- pr: 113010
  impact: breaking
  audience: [control-plane]
  en: |-
    `job_sync_total` is now called `job_syncs_total`, and `job_finished_total` is `jobs_finished_total`, as the metrics API guidelines ask. With Indexed Jobs GA, the Job metrics are now stable.
  ja: |-
    メトリクス API のガイドラインに合わせて、`job_sync_total` は `job_syncs_total` に、`job_finished_total` は `jobs_finished_total` に名前が変わりました。Indexed Job の GA に伴い、Job 関連のメトリクスは安定版になりました。
- pr: 113116
  impact: deprecation
  audience: [workloads]
  en: |-
    For `kubectl apply --prune`, `--prune-whitelist` is deprecated. The new `--prune-allowlist` does exactly the same and takes its place.
  ja: |-
    `kubectl apply --prune` の `--prune-whitelist` フラグが非推奨になりました。同じ動作をする新しい `--prune-allowlist` がその代わりになります。
- pr: 113212
  impact: behaviour
  audience: [developers]
  en: |-
    Progress is not reported as JSON structs by `e2e.test` any more.
  ja: |-
    `e2e.test` バイナリは、進捗を示す JSON 構造体を出力しなくなりました。
- pr: 113310
  impact: breaking
  audience: [control-plane]
  en: |-
    `apiserver_storage_db_total_size_in_bytes` is the new name of the `etcd_db_total_size_in_bytes` metric.
  ja: |-
    メトリクス `etcd_db_total_size_in_bytes` の名前が `apiserver_storage_db_total_size_in_bytes` に変わりました。
- pr: 113336
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    `CSIMigrationvSphere` is GA and can no longer be set to anything but `true`. If you depend on Windows, XFS or raw block, hold off on Kubernetes 1.26 until a vSphere CSI Driver later than v2.7.x supports them.
  ja: |-
    `CSIMigrationvSphere` が GA になり、`true` 以外には設定できなくなりました。Windows、XFS、raw ブロックのいずれかが必要な場合は、v2.7.x より後の vSphere CSI ドライバーがそれらをサポートするまで、Kubernetes 1.26 にアップグレードしないでください。
- pr: 113351
  impact: breaking
  audience: [control-plane]
  en: |-
    1.28 will remove the `EndpointSliceTerminatingCondition` feature gate, which is now GA and locked.
  ja: |-
    `EndpointSliceTerminatingCondition` フィーチャーゲートが GA になり、値が固定されました。1.28 で削除されます。
- pr: 113448
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's `UnversionedKubeletConfigMap` feature gate is removed. Since 1.25 the feature has been GA and impossible to turn off.
  ja: |-
    kubeadm の `UnversionedKubeletConfigMap` フィーチャーゲートが削除されました。この機能は 1.25 から GA で、有効に固定されています。
- pr: 113510
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    The annotation `batch.kubernetes.io/job-tracking` is deprecated, as `JobTrackingWithFinalizers` is now stable. It marks the Jobs that are tracked with finalizers, and the control plane restores it if you try to remove it. From 1.27 the control plane will neither heed it nor put it on new Jobs. A Job that predates the enabling of the feature goes on being tracked without finalizers.
  ja: |-
    `JobTrackingWithFinalizers` が安定版になり、`batch.kubernetes.io/job-tracking` アノテーションが非推奨になりました。このアノテーションはファイナライザーで追跡される Job に付き、削除しようとしてもコントロールプレーンが付け直します。1.27 からは、コントロールプレーンはこれを無視し、新しい Job にも付けなくなります。この機能が有効になる前に作成された Job は、引き続きファイナライザーなしで追跡されます。
- pr: 113697
  impact: behaviour
  audience: [control-plane]
  en: |-
    Duplicate KMS provider names now fail validation when the API server reloads its encryption configuration automatically. If you use `--encryption-provider-config-automatic-reload`, give each KMS provider, v1 or v2, a name of its own.
  ja: |-
    API サーバーで暗号化設定の自動リロードが有効な場合、KMS プロバイダー名の重複が検証されるようになりました。`--encryption-provider-config-automatic-reload` を使っている場合は、v1 と v2 を通じてすべての KMS プロバイダー名を一意にしてください。
- pr: 113699
  impact: breaking
  audience: [workloads]
  en: |-
    A new API object is refused if its `metav1.LabelSelectors` hold an invalid label value, one that would fail when used. Objects that are already invalid can still be updated.
  ja: |-
    API オブジェクトの `metav1.LabelSelectors` に、使用時にエラーとなる無効なラベル値が含まれていると、新規作成が拒否されるようになりました。すでに無効な値を持つ既存のオブジェクトは、引き続き更新できます。
- pr: 113710
  impact: deprecation
  audience: [control-plane]
  en: |-
    The flag `--pod-eviction-timeout` is deprecated. 1.27 will remove both it and `--enable-taint-manager`.
  ja: |-
    `--pod-eviction-timeout` フラグが非推奨になりました。`--enable-taint-manager` とともに 1.27 で削除されます。
- pr: 113735
  impact: info
  audience: [control-plane]
  en: |-
    `ValidatingAdmissionPolicy` is the new name of the feature gate that enables CEL in admission control.
  ja: |-
    アドミッション制御で CEL を使うためのフィーチャーゲートの名前が、`ValidatingAdmissionPolicy` に変わりました。
- pr: 113754
  impact: breaking
  audience: [nodes]
  en: |-
    Two kubelet metrics have new names:

    - `kubelet_kubelet_credential_provider_plugin_duration` → `kubelet_credential_provider_plugin_duration`
    - `kubelet_kubelet_credential_provider_plugin_errors` → `kubelet_credential_provider_plugin_errors`
  ja: |-
    kubelet の 2 つのメトリクスの名前が変わりました。

    - `kubelet_kubelet_credential_provider_plugin_duration` → `kubelet_credential_provider_plugin_duration`
    - `kubelet_kubelet_credential_provider_plugin_errors` → `kubelet_credential_provider_plugin_errors`
- pr: 113819
  impact: info
  audience: [workloads]
  en: |-
    `kubectl alpha events` graduates and is now `kubectl events`.
  ja: |-
    `kubectl alpha events` が昇格し、`kubectl events` になりました。
