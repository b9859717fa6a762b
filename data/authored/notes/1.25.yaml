- pr: 105797
  impact: breaking
  audience: [developers]
  en: |-
    `k8s.io/component-base/logs/api/v1` is the new home of the logging configuration Go API of `k8s.io/component-base`. Neither the flags nor the format of the configuration file change.
  ja: |-
    `k8s.io/component-base` のログ設定用の Go API が、`k8s.io/component-base/logs/api/v1` に移動しました。コマンドラインフラグと設定ファイルの形式は変わりません。
- pr: 108476
  impact: breaking
  audience: [control-plane]
  en: |-
    The deprecated `--experimental-cluster-signing-duration` is removed from kube-controller-manager. Change your tooling to pass `--cluster-signing-duration`, which has existed since 1.19.
  ja: |-
    非推奨だった kube-controller-manager の `--experimental-cluster-signing-duration` フラグが削除されました。1.19 から利用できる `--cluster-signing-duration` を使うよう、ツール類を変更してください。
- pr: 108554
  impact: deprecation
  audience: [workloads]
  en: |-
    Beta node labels now draw a deprecation warning when used in a PV, SC, RC or CSIStorageCapacity.
  ja: |-
    PV、SC、RC、CSIStorageCapacity でベータ版のノードラベルを使うと、非推奨の警告が出るようになりました。
- pr: 108624
  impact: breaking
  audience: [control-plane]
  en: |-
    Pass `--api-audiences` to the API server in place of `--service-account-api-audiences`, a deprecated flag that is now removed.
  ja: |-
    非推奨だった API サーバーの `--service-account-api-audiences` フラグが削除されました。代わりに `--api-audiences` を使ってください。
- pr: 108797
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    The API server stops serving the deprecated beta APIs whose removal was set for 1.25. The [deprecation guide](https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-25) has the details.
  ja: |-
    1.25 での削除が予定されていた非推奨のベータ API は、提供されなくなりました。詳細は[非推奨 API の移行ガイド](https://kubernetes.io/docs/reference/using-api/deprecation-guide/#v1-25)を参照してください。
- pr: 109111
  impact: breaking
  audience: [developers]
  en: |-
    The end-to-end tests now run on Ginkgo v2 instead of v1.

    - To run `test/e2e` from the Ginkgo CLI you need its v2, which `make all WHAT=github.com/onsi/ginkgo/v2/ginkgo` builds in the Kubernetes repository.
    - The default timeout drops from 24h to 1h, so you must give `-timeout=24h` or another value that suits. With `go test`, put `-ginkgo.timeout=24h` in `-args`.
    - Run specs in parallel with `ginkgo -p` or `ginkgo -procs=N`; v2 refuses the `-parallel` flag of `go test` for that.
  ja: |-
    E2E テストが Ginkgo v1 から v2 に移行しました。

    - Ginkgo CLI で `test/e2e` を実行するには、v2 の CLI が必要です。Kubernetes リポジトリでは `make all WHAT=github.com/onsi/ginkgo/v2/ginkgo` でビルドできます。
    - デフォルトのタイムアウトが 24 時間から 1 時間に短縮されたため、`-timeout=24h` などの適切な値を渡す必要があります。`go test` の場合は、`-args` に `-ginkgo.timeout=24h` を指定します。
    - spec の並列実行には `ginkgo -p` または `ginkgo -procs=N` を使ってください。v2 は `go test` の `-parallel` フラグによる並列化を受け付けません。
- pr: 109254
  impact: breaking
  audience: [workloads]
  en: |-
    Support is removed for `kubectl.kubernetes.io/default-logs-container`, which was deprecated.
  ja: |-
    非推奨だった `kubectl.kubernetes.io/default-logs-container` のサポートが削除されました。
- pr: 109263
  impact: breaking
  audience: [nodes]
  en: |-
    A malformed label in `--node-labels` is now an error, as the kubelet validates them.
  ja: |-
    kubelet が `--node-labels` のラベルを検証するようになり、形式が不正なラベルはエラーになります。
- pr: 109388
  impact: breaking
  audience: [nodes]
  en: |-
    Pass `--kernel-memcg-notification` to the kubelet in place of `--experimental-kernel-memcg-notification`, a deprecated flag that is now removed.
  ja: |-
    非推奨だった kubelet の `--experimental-kernel-memcg-notification` フラグが削除されました。代わりに `--kernel-memcg-notification` を使ってください。
- pr: 109435
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    Twelve feature gates, all GA by 1.23 and always on, are removed: `CSIServiceAccountToken`, `ConfigurableFSGroupPolicy`, `EndpointSlice`, `EndpointSliceNodeName`, `EndpointSliceProxying`, `GenericEphemeralVolume`, `IPv6DualStack`, `IngressClassNamespacedParams`, `StorageObjectInUseProtection`, `TTLAfterFinished`, `VolumeSubpath` and `WindowsEndpointSliceProxying`.
  ja: |-
    1.23 までに GA になり常に有効だった 12 個のフィーチャーゲートが削除されました。対象は `CSIServiceAccountToken`、`ConfigurableFSGroupPolicy`、`EndpointSlice`、`EndpointSliceNodeName`、`EndpointSliceProxying`、`GenericEphemeralVolume`、`IPv6DualStack`、`IngressClassNamespacedParams`、`StorageObjectInUseProtection`、`TTLAfterFinished`、`VolumeSubpath`、`WindowsEndpointSliceProxying` です。
- pr: 109579
  impact: breaking
  audience: [control-plane]
  en: |-
    `apiserver_watch_cache_watch_cache_initializations_total` is now called `apiserver_watch_cache_initializations_total`.
  ja: |-
    `apiserver_watch_cache_watch_cache_initializations_total` の名前が `apiserver_watch_cache_initializations_total` に変わりました。
- pr: 109602
  impact: info
  audience: [developers]
  en: |-
    `metadata.clusterName` is now removed for good, which users are not expected to notice.
  ja: |-
    `metadata.clusterName` フィールドが完全に削除されました。ユーザーから見える影響はない見込みです。
- pr: 109612
  impact: breaking
  audience: [control-plane]
  en: |-
    `--deleting-pods-qps`, `--deleting-pods-burst` and `--register-retry-count` are removed from kube-controller-manager.
  ja: |-
    kube-controller-manager から `--deleting-pods-qps`、`--deleting-pods-burst`、`--register-retry-count` の各フラグが削除されました。
- pr: 109680
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    Requests on namespaces no longer carry the audit annotation `pod-security.kubernetes.io/exempt=namespace`. Also, putting a `pod-security.kubernetes.io` label on a namespace that is exempt from PodSecurity now produces a warning.
  ja: |-
    名前空間に対するリクエストに、監査アノテーション `pod-security.kubernetes.io/exempt=namespace` が付かなくなりました。また、PodSecurity の適用を除外された名前空間に `pod-security.kubernetes.io` ラベルを付けると、警告が返されるようになりました。
- pr: 109752
  impact: breaking
  audience: [developers]
  en: |-
    The package `apimachinery/clock` is removed; import `k8s.io/utils/clock` in its place.
  ja: |-
    `apimachinery/clock` パッケージが削除されました。代わりに `k8s.io/utils/clock` を使ってください。
- pr: 109798
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    PodSecurityPolicy, the beta admission plugin whose deprecation dates from 1.21, is removed. Before you upgrade to 1.25, move to the built-in PodSecurity admission plugin or a third-party policy webhook, as the [migration guide](https://kubernetes.io/docs/tasks/configure-pod-container/migrate-from-psp/) explains.
  ja: |-
    1.21 から非推奨だったベータ版のアドミッションプラグイン PodSecurityPolicy が削除されました。1.25 にアップグレードする前に、[移行ガイド](https://kubernetes.io/docs/tasks/configure-pod-container/migrate-from-psp/)に従って、組み込みの PodSecurity アドミッションプラグインかサードパーティのポリシー Webhook に移行してください。
- pr: 109819
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    The alpha annotations `seccomp.security.alpha.kubernetes.io/pod` and `container.seccomp.security.alpha.kubernetes.io`, deprecated from 1.19 on, have part of their support removed. They are unsupported by the kubelet and in static Pods, and creating a Pod with seccomp fields does not add them any more. The reverse, filling in the fields from the annotations, is planned for removal in 1.27. Set `securityContext.seccompProfile` on the Pod or the container.
  ja: |-
    1.19 から非推奨だったアルファ版のアノテーション `seccomp.security.alpha.kubernetes.io/pod` と `container.seccomp.security.alpha.kubernetes.io` のサポートが一部削除されました。kubelet と static Pod ではサポートされなくなり、seccomp のフィールドを指定して Pod を作成してもアノテーションは自動設定されません。逆方向の、アノテーションからフィールドへの自動設定は 1.27 で削除される予定です。Pod またはコンテナの `securityContext.seccompProfile` を設定してください。
- pr: 109938
  impact: behaviour
  audience: [control-plane, nodes]
  en: |-
    Kubernetes images can now be pulled from a new OCI registry, `registry.k8s.io`, and you should point your clusters at it from here on. It sits in front of equivalent mirrors in other clouds, so it ought to perform better. Support for the old `k8s.gcr.io` has no end in sight.

    - If an admission or policy integration keeps an allowlist of registries, list `registry.k8s.io` next to `k8s.gcr.io`.
    - In air-gapped environments and in image garbage collection settings, the required images have to be pulled in advance and kept under both names.
  ja: |-
    Kubernetes のイメージを新しい OCI レジストリ `registry.k8s.io` から取得できるようになりました。今後はクラスターの参照先をこちらにしてください。ほかのクラウドにある同等のミラーのフロントエンドとして動作するため、性能の向上が見込まれます。従来の `k8s.gcr.io` も当面はサポートされます。

    - アドミッションやポリシーの連携でレジストリの許可リストを使っている場合は、`k8s.gcr.io` に加えて `registry.k8s.io` も含める必要があります。
    - エアギャップ環境やイメージのガベージコレクション設定は、必要なイメージを両方の名前で事前に取得して保持するよう更新する必要があります。
- pr: 110013
  impact: breaking
  audience: [workloads, developers]
  supersededBy: 111918
  en: |-
    kubectl and client-go have their `gcp` and `azure` auth plugins removed. See [kubelogin](https://github.com/Azure/kubelogin) and [the article on kubectl authentication in GKE](https://cloud.google.com/blog/products/containers-kubernetes/kubectl-auth-changes-in-gke).
  ja: |-
    kubectl と client-go から、認証プラグイン `gcp` と `azure` が削除されました。[kubelogin](https://github.com/Azure/kubelogin) と [GKE での kubectl 認証に関する記事](https://cloud.google.com/blog/products/containers-kubernetes/kubectl-auth-changes-in-gke)を参照してください。
- pr: 110022
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm sheds more of its dockershim handling, since 1.24 removed dockershim and kubeadm 1.25 works with kubelets 1.24 and 1.25.

    - Every container runtime counts as remote, through `--container-runtime=remote`.
    - New clusters do not get `--network-plugin`.
    - `kubeadm reset` leaves the dockershim directories `/var/lib/dockershim`, `/var/runkubernetes` and `/var/lib/cni` as they are.
  ja: |-
    dockershim が 1.24 で削除され、kubeadm 1.25 がサポートする kubelet は 1.24 と 1.25 であることから、kubeadm の dockershim 関連の処理がさらに整理されました。

    - `--container-runtime=remote` を使い、すべてのコンテナランタイムをリモートとして扱います。
    - 新規クラスターでは `--network-plugin` を使いません。
    - `kubeadm reset` は、dockershim 関連のディレクトリ `/var/lib/dockershim`、`/var/runkubernetes`、`/var/lib/cni` をクリーンアップしなくなります。
- pr: 110095
  impact: behaviour
  audience: [kubeadm]
  en: |-
    Control plane nodes lose the taint `node-role.kubernetes.io/master:NoSchedule`: kubeadm does not set it in a new cluster, and `kubeadm upgrade apply` removes it in an existing one.
  ja: |-
    kubeadm は、新規クラスターのコントロールプレーンノードに taint `node-role.kubernetes.io/master:NoSchedule` を付けなくなりました。既存のコントロールプレーンノードからは、`kubeadm upgrade apply` の実行時に削除されます。
- pr: 110104
  impact: breaking
  audience: [control-plane]
  en: |-
    Three API server metrics are removed: `priority_level_seat_count_watermarks`, `priority_level_request_count_watermarks` and `read_vs_write_request_count_watermarks`. Three more are replaced.

    - `priority_level_seat_count_samples` gives way to `priority_level_seat_utilization`, and `priority_level_request_count_samples` to `priority_level_request_utilization`. Sampling goes from once a millisecond to once a nanosecond. Whatever their names suggested, the old ones already reported utilization.
    - `read_vs_write_request_count_samples` gives way to `read_vs_write_current_requests`, and sampling goes from once a second to once a nanosecond. As before, the value is utilization under the max-in-flight filter and a request count under the API Priority and Fairness filter.
  ja: |-
    API サーバーのメトリクス `priority_level_seat_count_watermarks`、`priority_level_request_count_watermarks`、`read_vs_write_request_count_watermarks` が削除されました。さらに 3 つが置き換えられます。

    - `priority_level_seat_count_samples` は `priority_level_seat_utilization` に、`priority_level_request_count_samples` は `priority_level_request_utilization` になります。サンプリングはミリ秒ごとからナノ秒ごとに変わります。旧メトリクスも、名前に反して使用率を表していました。
    - `read_vs_write_request_count_samples` は `read_vs_write_current_requests` になり、サンプリングは秒ごとからナノ秒ごとに変わります。従来と同じく、max-in-flight フィルターの使用時は使用率を、API Priority and Fairness フィルターの使用時はリクエスト数を表します。
- pr: 110179
  impact: behaviour
  audience: [developers]
  en: |-
    Five duplicate schemas disappear from OpenAPI:

    - `io.k8s.apimachinery.pkg.apis.meta.v1.DeleteOptions_v2`
    - `io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta_v2`
    - `io.k8s.apimachinery.pkg.apis.meta.v1.OwnerReference_v2`
    - `io.k8s.apimachinery.pkg.apis.meta.v1.StatusDetails_v2`
    - `io.k8s.apimachinery.pkg.apis.meta.v1.Status_v2`
  ja: |-
    OpenAPI から、重複していた次の 5 つのスキーマがなくなります。

    - `io.k8s.apimachinery.pkg.apis.meta.v1.DeleteOptions_v2`
    - `io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta_v2`
    - `io.k8s.apimachinery.pkg.apis.meta.v1.OwnerReference_v2`
    - `io.k8s.apimachinery.pkg.apis.meta.v1.StatusDetails_v2`
    - `io.k8s.apimachinery.pkg.apis.meta.v1.Status_v2`
- pr: 110310
  impact: breaking
  audience: [control-plane]
  en: |-
    Switch to `apiserver_longrunning_requests`, as `apiserver_longrunning_gauge` is removed.
  ja: |-
    `apiserver_longrunning_gauge` が削除されました。`apiserver_longrunning_requests` に切り替えてください。
- pr: 110327
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's own feature gate `UnversionedKubeletConfigMap` is GA and locked to `true`. The kubelet's ConfigMap and RBAC rules are therefore always named `*kubelet-config`, never `*kubelet-config-x.yy` with the control plane version as `x.yy`. If you kept the old names through `UnversionedKubeletConfigMap=false`, you must copy `kube-system/kubelet-config-x.yy` to `kube-system/kubelet-config` by hand ahead of the upgrade to 1.25.
  ja: |-
    kubeadm 固有のフィーチャーゲート `UnversionedKubeletConfigMap` が GA になり、`true` に固定されました。kubelet の ConfigMap と RBAC ルールの名前は常に `*kubelet-config` となり、従来の `*kubelet-config-x.yy`（`x.yy` はコントロールプレーンのバージョン）は使われません。`UnversionedKubeletConfigMap=false` で古い命名を使っていた場合は、1.25 へのアップグレード前に `kube-system/kubelet-config-x.yy` を `kube-system/kubelet-config` に手動でコピーする必要があります。
- pr: 110333
  impact: info
  audience: [nodes]
  en: |-
    A new Windows image is supported. The API and the CLI stay the same, and you need not do anything.
  ja: |-
    新しい Windows イメージがサポートされました。API や CLI に変更はなく、対応は不要です。
- pr: 110337
  impact: breaking
  audience: [control-plane]
  en: |-
    Three metrics are removed, each with a replacement:

    - `apiserver_dropped_requests`: dropped requests can now be followed in `apiserver_request_total`.
    - `etcd_object_counts`: use `apiserver_storage_objects`.
    - `apiserver_registered_watchers`: use `apiserver_longrunning_requests`.
  ja: |-
    3 つのメトリクスが削除されました。それぞれの代替は次のとおりです。

    - `apiserver_dropped_requests`: 破棄されたリクエストは `apiserver_request_total` で追跡できるようになりました。
    - `etcd_object_counts`: `apiserver_storage_objects` を使ってください。
    - `apiserver_registered_watchers`: `apiserver_longrunning_requests` を使ってください。
- pr: 110343
  impact: behaviour
  audience: [kubeadm]
  en: |-
    `kubeadm upgrade apply/diff/node` swap the old `k8s.gcr.io` for the new default, `registry.k8s.io`, when they find it in `ClusterConfiguration.imageRepository` of the `kubeadm-config` ConfigMap. Only `kubeadm upgrade apply` writes that back to the ConfigMap in the cluster.
  ja: |-
    `kubeadm upgrade apply/diff/node` は、ConfigMap `kubeadm-config` の `ClusterConfiguration.imageRepository` に従来の `k8s.gcr.io` が含まれていると、新しいデフォルトの `registry.k8s.io` に変更します。クラスター内の ConfigMap に変更を反映するのは `kubeadm upgrade apply` だけです。
- pr: 110410
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    1.27 will remove the `CSIMigration` feature gate, which is now GA and locked on.
  ja: |-
    `CSIMigration` が GA になり、フィーチャーゲートは有効に固定されました。このゲートは 1.27 で削除されます。
- pr: 110491
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The `CSIMigrationAzureDisk` feature gate can no longer be changed from its default.
  ja: |-
    `CSIMigrationAzureDisk` フィーチャーゲートがデフォルト値に固定され、変更できなくなりました。
- pr: 110534
  impact: behaviour
  audience: [control-plane]
  en: |-
    kube-scheduler's component configuration reaches GA as `kubescheduler.config.k8s.io/v1`. That version has the `SelectorSpread` plugin removed.
  ja: |-
    kube-scheduler のコンポーネント設定が GA になり、`kubescheduler.config.k8s.io/v1` を利用できるようになりました。このバージョンでは `SelectorSpread` プラグインが削除されています。
- pr: 110668
  impact: breaking
  audience: [workloads]
  supersededBy: 112243
  en: |-
    Flags that `kubectl run` made no use of are removed.
  ja: |-
    `kubectl run` から、使われていなかったフラグが削除されました。
- pr: 110762
  impact: deprecation
  audience: [nodes]
  en: |-
    kube-proxy's `userspace` mode is deprecated, on Linux and also on Windows, where it is the default. Windows will default to `kernelspace` from 1.26.
  ja: |-
    kube-proxy の `userspace` モードは、Linux でも、このモードがデフォルトである Windows でも非推奨です。1.26 から、Windows のデフォルトは `kernelspace` に変わります。
- pr: 110896
  impact: deprecation
  audience: [control-plane]
  en: |-
    `minReadySeconds` of StatefulSet is GA, so kube-apiserver and kube-controller-manager can do without `--feature-gates=StatefulSetMinReadySeconds=true`. Under the [deprecation policy](https://kubernetes.io/docs/reference/using-api/deprecation-policy/#deprecation), the gate's removal will come soon.
  ja: |-
    StatefulSet の `minReadySeconds` が GA になり、kube-apiserver と kube-controller-manager で `--feature-gates=StatefulSetMinReadySeconds=true` を指定する必要がなくなりました。このゲートは[非推奨ポリシー](https://kubernetes.io/docs/reference/using-api/deprecation-policy/#deprecation)に従って、近いうちに削除されます。
- pr: 110940
  impact: breaking
  audience: [nodes]
  en: |-
    Accelerator metrics can no longer be gathered by the kubelet from cAdvisor, because the `DisableAcceleratorUsageMetrics` feature gate has reached GA and is locked on.
  ja: |-
    kubelet は、cAdvisor 経由でのアクセラレーターのメトリクス収集をサポートしなくなりました。`DisableAcceleratorUsageMetrics` フィーチャーゲートは GA になり、無効にできません。
- pr: 110957
  impact: breaking
  audience: [nodes]
  en: |-
    On Windows, kube-proxy's `winkernel` mode drops support for v1 of the HNS APIs.
  ja: |-
    Windows の kube-proxy の `winkernel` モードは、HNS v1 API をサポートしなくなりました。
- pr: 111065
  impact: deprecation
  audience: [developers]
  en: |-
    Ginkgo v2 deprecates `ginkgo.Measure`; `gomega/gmeasure` takes its place.
  ja: |-
    Ginkgo v2 で `ginkgo.Measure` が非推奨になったため、代わりに `gomega/gmeasure` を使います。
- pr: 111119
  impact: behaviour
  audience: [control-plane]
  en: |-
    KMS encryption now uses AES-GCM rather than AES-CBC when it encrypts data with the DEK. Data in either form stays readable, so you need not do anything.
  ja: |-
    KMS によるデータ暗号化で、DEK での暗号化方式が AES-CBC から AES-GCM に変わりました。どちらの方式のデータも引き続き読み取れるため、対応は不要です。
- pr: 111194
  impact: deprecation
  audience: [control-plane]
  en: |-
    `MaxSurge` of DaemonSet is GA, so kube-apiserver and kube-controller-manager can do without `--feature-gates=DaemonSetUpdateSurge=true`. Under the [deprecation policy](https://kubernetes.io/docs/reference/using-api/deprecation-policy/#deprecation), the gate's removal will come soon.
  ja: |-
    DaemonSet の `MaxSurge` が GA になり、kube-apiserver と kube-controller-manager で `--feature-gates=DaemonSetUpdateSurge=true` を指定する必要がなくなりました。このゲートは[非推奨ポリシー](https://kubernetes.io/docs/reference/using-api/deprecation-policy/#deprecation)に従って、近いうちに削除されます。
- pr: 111229
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    From 1.27, `--feature-gates` will refuse `IdentifyPodOS`. That feature gate is now always on, as the Pod field `spec.os` is GA.
  ja: |-
    Pod の `spec.os` フィールドが GA になりました。`IdentifyPodOS` フィーチャーゲートは常に有効になり、1.27 からは `--feature-gates` に指定できなくなります。
- pr: 111255
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    From Kubernetes 1.25, in-tree vSphere volumes are supported only on vSphere 7.0u2 or later. Consider bringing ESXi and vCenter alike up to at least that version.
  ja: |-
    Kubernetes 1.25 から、in-tree の vSphere ボリュームは vSphere 7.0u2 以降でのみサポートされます。ESXi と vCenter の両方を、このバージョン以降にアップグレードすることを検討してください。
- pr: 111301
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    `CSIMigrationGCE` is GA and can no longer be set to anything but `true`.
  ja: |-
    `CSIMigrationGCE` が GA になり、`true` 以外には設定できなくなりました。
- pr: 111402
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The `EphemeralContainers` feature gate is [deprecated, with removal planned](https://kubernetes.io/docs/reference/using-api/deprecation-policy/#deprecation) for a later release, now that [ephemeral containers](https://kubernetes.io/docs/concepts/workloads/pods/ephemeral-containers/) are GA. It is always on; take it out of `--feature-gates` for kube-apiserver and the kubelet.
  ja: |-
    [エフェメラルコンテナ](https://kubernetes.io/docs/concepts/workloads/pods/ephemeral-containers/)が GA になりました。`EphemeralContainers` フィーチャーゲートは[非推奨となり、今後のリリースで削除される予定](https://kubernetes.io/docs/reference/using-api/deprecation-policy/#deprecation)です。このゲートは常に有効なので、kube-apiserver と kubelet の `--feature-gates` から外してください。
- pr: 111411
  impact: deprecation
  audience: [control-plane]
  supersededBy: 113710
  en: |-
    kube-controller-manager deprecates `--enable-taint-manager`, and 1.26 will remove it. Taint-based eviction, which the flag controls, is on by default and will stay on implicitly once the flag is gone.
  ja: |-
    kube-controller-manager の `--enable-taint-manager` フラグが非推奨になり、1.26 で削除されます。このフラグが制御する taint ベースの退避はデフォルトで有効で、フラグの削除後も暗黙的に有効のままです。
- pr: 111479
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    `CSIMigrationAWS` is GA and can no longer be set to anything but `true`.
  ja: |-
    `CSIMigrationAWS` が GA になり、`true` 以外には設定できなくなりました。
- pr: 111481
  impact: deprecation
  audience: [developers]
  en: |-
    The environment variable `ENABLE_STORAGE_GCE_PD_DRIVER` is deprecated, as a new e2e test flag selects the volume drivers to install.
  ja: |-
    インストールするボリュームドライバーを指定する E2E テストのフラグが追加され、環境変数 `ENABLE_STORAGE_GCE_PD_DRIVER` が非推奨になりました。
- pr: 111485
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    This release deprecates `kubernetes.io/glusterfs`, the GlusterFS provisioner.
  ja: |-
    このリリースで、GlusterFS のプロビジョナー `kubernetes.io/glusterfs` が非推奨になりました。
- pr: 111547
  impact: deprecation
  audience: [control-plane]
  en: |-
    1.25 deprecates `kubescheduler.config.k8s.io/v1beta2`, a version of kube-scheduler's component configuration.
  ja: |-
    kube-scheduler のコンポーネント設定 `kubescheduler.config.k8s.io/v1beta2` が、1.25 で非推奨になりました。
- pr: 111618
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    Kubernetes no longer supports `flocker` volumes in-tree: the plugin is removed entirely.
  ja: |-
    in-tree のボリュームプラグイン `flocker` のサポートが、Kubernetes から完全に削除されました。
- pr: 111619
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    Kubernetes no longer supports `quobyte` volumes in-tree: the plugin is removed entirely.
  ja: |-
    in-tree のボリュームプラグイン `quobyte` のサポートが、Kubernetes から完全に削除されました。
- pr: 111620
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    Kubernetes no longer supports `storageos` volumes in-tree: the plugin is removed entirely.
  ja: |-
    in-tree のボリュームプラグイン `storageos` のサポートが、Kubernetes から完全に削除されました。
- pr: 111918
  impact: info
  audience: [workloads, developers]
  en: |-
    kubectl and client-go have their `gcp` and `azure` auth plugins back, for as long as [an outstanding issue](https://issue.k8s.io/111911) remains unfixed in the supported minor versions of kubectl.
  ja: |-
    kubectl と client-go に、認証プラグイン `gcp` と `azure` が復活しました。サポート対象の kubectl のマイナーバージョンで[未解決の問題](https://issue.k8s.io/111911)が解消されるまでの措置です。
