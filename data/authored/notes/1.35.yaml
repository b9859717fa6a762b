- pr: 117160
  impact: behaviour
  audience: [workloads]
  en: |-
    The number of referenced tokens and secrets is gone from the human-readable output of `kubectl get` and `kubectl describe`.
  ja: |-
    `kubectl get` と `kubectl describe` の人間向けの出力に、参照しているトークンやシークレットの件数が表示されなくなりました。
- pr: 122140
  impact: info
  audience: [workloads]
  en: |-
    Several volumes of one Pod can now point at a single `PersistentVolumeClaim`.
  ja: |-
    1 つの Pod の複数のボリュームから、同じ `PersistentVolumeClaim` を参照できるようになりました。
- pr: 123642
  impact: info
  audience: [control-plane]
  en: |-
    With the `StructuredAuthenticationConfiguration` feature gate on, two new metrics come from kube-apiserver's JWT authenticator:

    - `apiserver_authentication_jwt_authenticator_jwks_fetch_last_timestamp_seconds`
    - `apiserver_authentication_jwt_authenticator_jwks_fetch_last_key_set_info`
  ja: |-
    `StructuredAuthenticationConfiguration` フィーチャーゲートが有効な場合、kube-apiserver の JWT オーセンティケーターが次の 2 つのメトリクスを出力するようになりました。

    - `apiserver_authentication_jwt_authenticator_jwks_fetch_last_timestamp_seconds`
    - `apiserver_authentication_jwt_authenticator_jwks_fetch_last_key_set_info`
- pr: 125912
  impact: info
  audience: [nodes]
  en: |-
    `CPUManager` now uses contextual logging.
  ja: |-
    `CPUManager` がコンテキストロギングを使うようになりました。
- pr: 130548
  impact: info
  audience: [control-plane]
  en: |-
    The `kubectl` that the addon manager uses is now v1.32.2.
  ja: |-
    アドオンマネージャーが使う `kubectl` が v1.32.2 になりました。
- pr: 130951
  impact: info
  audience: [control-plane]
  en: |-
    StatefulSet's `MaxUnavailable` feature now has metrics.
  ja: |-
    StatefulSet の `MaxUnavailable` 機能にメトリクスが追加されました。
- pr: 131092
  impact: behaviour
  audience: [control-plane]
  en: |-
    The `apiserver_request_sli_duration_seconds` metric no longer counts `dryRun` requests.
  ja: |-
    `apiserver_request_sli_duration_seconds` メトリクスの集計に、`dryRun` リクエストが含まれなくなりました。
- pr: 131220
  impact: info
  audience: [control-plane]
  en: |-
    There is a new feature gate, `CloudControllerManagerWatchBasedRoutesReconciliation`.
  ja: |-
    新しいフィーチャーゲート `CloudControllerManagerWatchBasedRoutesReconciliation` が追加されました。
- pr: 131411
  impact: breaking
  audience: [control-plane]
  en: |-
    kube-apiserver now requires `--requestheader-allowed-names` if the certificates in `--requestheader-client-ca-file` overlap with those in `--client-ca-file`. This stops the holder of an ordinary client certificate from naming any user they like in the authenticating proxy headers.
  ja: |-
    kube-apiserver で、`--requestheader-client-ca-file` と `--client-ca-file` に含まれる証明書が重複している場合、`--requestheader-allowed-names` の指定が必須になりました。通常のクライアント証明書を使って、認証プロキシのヘッダーに任意のユーザーを設定されるのを防ぐためです。
- pr: 131755
  impact: info
  audience: [developers]
  en: |-
    API authors can now declare the OpenAPI model package they want, so it need not follow from the Go package path of their API types. The model packages are generated into `zz_generated.model_name.go` files, and `OpenAPIModelName()` gives access to them.
  ja: |-
    API の作成者は、API 型の Go パッケージパスに頼らず、使いたい OpenAPI モデルパッケージを宣言できるようになりました。モデルパッケージは `zz_generated.model_name.go` ファイルに生成され、`OpenAPIModelName()` で取得できます。
- pr: 132157
  impact: breaking
  audience: [control-plane]
  en: |-
    The `UserNamespacesPodSecurityStandards` feature gate is removed. It has no purpose now that the oldest supported kubelet is v1.31.
  ja: |-
    `UserNamespacesPodSecurityStandards` フィーチャーゲートが削除されました。サポート対象の kubelet の最小バージョンが v1.31 になり、不要になったためです。
- pr: 132240
  impact: info
  audience: [control-plane, developers]
  en: |-
    Watch events are now handled in batches in the `real-FIFO` queue, which raises the throughput of this queue behind informers and controllers.
  ja: |-
    informer やコントローラーが使う `real-FIFO` キューで watch イベントをバッチ処理するようになり、スループットが向上しました。
- pr: 132288
  impact: info
  audience: [control-plane]
  en: |-
    CoreDNS moves to v1.12.3.
  ja: |-
    CoreDNS が v1.12.3 に更新されました。
- pr: 132441
  impact: info
  audience: [workloads]
  en: |-
    As an alpha feature, the resources of a suspended Job can be resized.
  ja: |-
    アルファ機能として、一時停止中の Job のリソースをリサイズできるようになりました。
- pr: 132549
  impact: info
  audience: [control-plane]
  en: |-
    An update to a PersistentVolumeClaim, VolumeAttachment or VolumeAttributesClass no longer goes through duplicate validation.
  ja: |-
    PersistentVolumeClaim、VolumeAttachment、VolumeAttributesClass の更新時に、バリデーションが重複して実行される不具合が修正されました。
- pr: 132550
  impact: info
  audience: [control-plane]
  en: |-
    An update to a Role or RoleBinding no longer goes through duplicate validation.
  ja: |-
    Role と RoleBinding の更新時に、バリデーションが重複して実行される不具合が修正されました。
- pr: 132578
  impact: info
  audience: [nodes]
  en: |-
    If image garbage collection cannot reclaim enough disk space, the `FreeDiskSpaceFailed` warning event now says more about what to do. Its message gives the usage of the node's image filesystem (95.0% of 10.0 GiB, for example), explains that deleting unused images did not free enough, and suggests resizing the disk or deleting unused files.
  ja: |-
    イメージのガベージコレクションで十分なディスク容量を確保できなかったときの警告イベント `FreeDiskSpaceFailed` に、対処に役立つ情報が増えました。メッセージには、ノードのイメージファイルシステムの使用状況（例: 10.0 GiB のうち 95.0%）、未使用イメージを削除しても容量が足りなかったこと、ディスクのサイズ変更や未使用ファイルの削除の提案が含まれます。
- pr: 132579
  impact: info
  audience: [nodes]
  en: |-
    `ImagePullIntent` and `ImagePulledRecord`, the objects in which the kubelet keeps track of image pulls, are now at API version `v1beta1`.
  ja: |-
    kubelet がイメージの pull の追跡に使う `ImagePullIntent` と `ImagePulledRecord` オブジェクトの API バージョンが `v1beta1` になりました。
- pr: 132606
  impact: info
  audience: [control-plane]
  en: |-
    The scheduler's `statusz` endpoint gains a `paths` section.
  ja: |-
    スケジューラーの `statusz` エンドポイントに `paths` セクションが追加されました。
- pr: 132644
  impact: info
  audience: [nodes]
  en: |-
    A new counter metric, `kubelet_image_manager_ensure_image_requests_total{present_locally, pull_policy, pull_required}`, shows what happens when the kubelet makes sure that an image is present on the node.
  ja: |-
    カウンターメトリクス `kubelet_image_manager_ensure_image_requests_total{present_locally, pull_policy, pull_required}` が追加されました。kubelet がノード上にイメージを用意する処理の詳細を確認できます。
- pr: 132663
  impact: info
  audience: [developers]
  en: |-
    Code that `applyconfiguration-gen` generates now keeps the comments on the source types' structs and fields.
  ja: |-
    `applyconfiguration-gen` が生成するコードに、元の型の構造体やフィールドのコメントが引き継がれるようになりました。
- pr: 132665
  impact: info
  audience: [developers]
  en: |-
    Every subresource now gets an extract function from `applyconfiguration-gen`.
  ja: |-
    `applyconfiguration-gen` が、すべてのサブリソースについて extract 関数を生成するようになりました。
- pr: 132798
  impact: info
  audience: [workloads, control-plane]
  en: |-
    When a custom resource fails a CEL validation rule, kube-apiserver's error message now shows the offending value.
  ja: |-
    カスタムリソースが CEL のバリデーションルールに違反したとき、kube-apiserver のエラーメッセージに原因となった値が含まれるようになりました。
- pr: 132812
  impact: info
  audience: [nodes]
  en: |-
    The Ensure Secret Pulled Images KEP brings new kubelet metrics. Among them are:

    - `kubelet_imagemanager_ondisk_pullintents`: pull intent records held on disk
    - `kubelet_imagemanager_ondisk_pulledrecords`: records of pulled images held on disk
    - `kubelet_imagemanager_image_mustpull_checks_total{result}`: the number of checks on whether an image must be pulled
  ja: |-
    Ensure Secret Pulled Images の KEP に関連して、kubelet に次のようなメトリクスが追加されました。

    - `kubelet_imagemanager_ondisk_pullintents`: ディスク上の pull インテントのレコード
    - `kubelet_imagemanager_ondisk_pulledrecords`: ディスク上の pull 済みイメージのレコード
    - `kubelet_imagemanager_image_mustpull_checks_total{result}`: イメージの pull が必須かどうかを検証した回数
- pr: 132825
  impact: info
  audience: [developers]
  en: |-
    `apis/core/validation` now uses `WithOrigin`, and its tests were changed to match.
  ja: |-
    `apis/core/validation` に `WithOrigin` が追加され、それに合わせてテストも調整されました。
- pr: 132919
  impact: info
  audience: [workloads, nodes]
  en: |-
    Pod-level resources can now be resized in place. `PodStatus` gains two fields:

    - `Resources` holds what is set in the pod-level cgroup.
    - `AllocatedResources` holds what the `PodSpec` requests.
  ja: |-
    Pod レベルのリソースをインプレースでリサイズできるようになりました。`PodStatus` には次の 2 つのフィールドが追加されています。

    - `Resources`: Pod レベルの cgroup に設定されているリソースを示します。
    - `AllocatedResources`: `PodSpec` で要求されたリソースを示します。
- pr: 132927
  impact: info
  audience: [workloads, control-plane]
  en: |-
    With `DRADeviceTaints` off, the DRA API now correctly drops `tolerations` from exact requests and subrequests.
  ja: |-
    `DRADeviceTaints` が無効な場合に、DRA API の exact リクエストとサブリクエストから `tolerations` フィールドが正しく除去されるようになりました。
- pr: 132960
  impact: info
  audience: [control-plane]
  en: |-
    With client-go's alpha feature gate `ClientsPreferCBOR` on, API servers put an unsuitable `Content-Type` header on their requests to four kinds of webhook: authorization, token authentication, imagepolicy admission and audit. This is fixed.
  ja: |-
    client-go のアルファのフィーチャーゲート `ClientsPreferCBOR` が有効な場合に、API サーバーが認可、トークン認証、imagepolicy アドミッション、監査の各 Webhook へ不適切な `Content-Type` リクエストヘッダーを送る不具合が修正されました。
- pr: 133026
  impact: breaking
  audience: [developers]
  en: |-
    `k8s.io/kubelet/pkg/apis/dra` now uses `google.golang.org/protobuf`; its deprecated gogo protocol definitions are removed.
  ja: |-
    `k8s.io/kubelet/pkg/apis/dra` が `google.golang.org/protobuf` に移行し、非推奨だった gogo のプロトコル定義は削除されました。
- pr: 133072
  impact: info
  audience: [workloads, nodes]
  en: |-
    In a Pod with `restartPolicy=Never`, the main containers could stay "Initializing" if a sidecar that has a startup probe failed at first and then succeeded after a restart. The startup probe race behind this is fixed.
  ja: |-
    `restartPolicy=Never` の Pod で、startup プローブを持つサイドカーコンテナが最初は失敗し、再起動後に成功した場合に、メインコンテナが「Initializing」のまま進まないことがありました。原因だった startup プローブの競合状態が修正されました。
- pr: 133087
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    The `DeploymentReplicaSetTerminatingReplicas` feature gate is beta and on by default, so ReplicaSets and Deployments track `.status.terminatingReplicas`.
  ja: |-
    `DeploymentReplicaSetTerminatingReplicas` フィーチャーゲートがベータになり、デフォルトで有効になりました。ReplicaSet と Deployment で `.status.terminatingReplicas` が追跡されます。
- pr: 133097
  impact: info
  audience: [workloads, control-plane]
  en: |-
    An eviction that the `failSafe` mechanism of `DisruptionController` blocks now returns the right error.
  ja: |-
    `DisruptionController` の `failSafe` 機構によって退避がブロックされたときに、正しいエラーが返されるようになりました。
- pr: 133128
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    Configurable tolerance for HPAs reaches beta, and its feature gate, `HPAConfigurableTolerance`, is on by default.
  ja: |-
    HPA の許容値（tolerance）を設定できる機能がベータになり、`HPAConfigurableTolerance` フィーチャーゲートがデフォルトで有効になりました。
- pr: 133153
  impact: behaviour
  audience: [workloads, control-plane]
  supersededBy: 137904
  en: |-
    `MaxUnavailableStatefulSet` is now beta and on by default.
  ja: |-
    `MaxUnavailableStatefulSet` がベータになり、デフォルトで有効になりました。
- pr: 133172
  impact: breaking
  audience: [developers]
  en: |-
    These types now live in `k8s.io/kube-scheduler/framework` and no longer in `k/k/pkg/scheduler/framework`. The interfaces are the same, but you should update your import paths.

    - `Handle`, `Plugin`
    - `PreEnqueuePlugin`, `QueueSortPlugin`, `EnqueueExtensions`, `PreFilterExtensions`, `PreFilterPlugin`, `FilterPlugin`, `PostFilterPlugin`, `PreScorePlugin`, `ScorePlugin`, `ReservePlugin`, `PreBindPlugin`, `PostBindPlugin`, `PermitPlugin`, `BindPlugin`
    - `PodActivator`, `PodNominator`, `PluginsRunner`
    - `LessFunc`, `ScoreExtensions`, `NodeToStatusReader`, `NodeScoreList`, `NodeScore`, `NodePluginScores`, `PluginScore`, `NominatingMode`, `NominatingInfo`, `WaitingPod`, `PreFilterResult`, `PostFilterResult`
    - `Extender`
    - `NodeInfoLister`, `StorageInfoLister`, `SharedLister`, `ResourceSliceLister`, `DeviceClassLister`, `ResourceClaimTracker`, `SharedDRAManager`

    `Parallelizer`, from `k/k/pkg/scheduler/framework/parallelism`, is now two types of that name: an interface in `k8s.io/kube-scheduler/framework`, and a struct that stays where it was in k/k. If you develop plugins, import it from the staging repository.
  ja: |-
    次の型が `k/k/pkg/scheduler/framework` から `k8s.io/kube-scheduler/framework` に移動しました。インターフェースに変更はありませんが、インポートパスを更新してください。

    - `Handle`、`Plugin`
    - `PreEnqueuePlugin`、`QueueSortPlugin`、`EnqueueExtensions`、`PreFilterExtensions`、`PreFilterPlugin`、`FilterPlugin`、`PostFilterPlugin`、`PreScorePlugin`、`ScorePlugin`、`ReservePlugin`、`PreBindPlugin`、`PostBindPlugin`、`PermitPlugin`、`BindPlugin`
    - `PodActivator`、`PodNominator`、`PluginsRunner`
    - `LessFunc`、`ScoreExtensions`、`NodeToStatusReader`、`NodeScoreList`、`NodeScore`、`NodePluginScores`、`PluginScore`、`NominatingMode`、`NominatingInfo`、`WaitingPod`、`PreFilterResult`、`PostFilterResult`
    - `Extender`
    - `NodeInfoLister`、`StorageInfoLister`、`SharedLister`、`ResourceSliceLister`、`DeviceClassLister`、`ResourceClaimTracker`、`SharedDRAManager`

    `k/k/pkg/scheduler/framework/parallelism` の `Parallelizer` は、`k8s.io/kube-scheduler/framework` のインターフェースと、k/k の元の場所に残る構造体という、同名の 2 つの型に分割されました。プラグインの開発者は、インポート先を staging リポジトリに変更してください。
- pr: 133190
  impact: info
  audience: [nodes]
  en: |-
    To help with debugging and introspection, kube-proxy lists the endpoints it exposes on its `/statusz` page.
  ja: |-
    デバッグや内部状態の確認がしやすいよう、kube-proxy の `/statusz` ページに、公開しているエンドポイントの一覧が表示されるようになりました。
- pr: 133211
  impact: info
  audience: [developers]
  en: |-
    The connection to the remote runtime or image service can now be closed with a new `Close()` method.
  ja: |-
    リモートのランタイムサービスとイメージサービスに、接続を閉じるための `Close()` メソッドが追加されました。
- pr: 133239
  impact: info
  audience: [nodes]
  en: |-
    The kubelet's `statusz` endpoint gains a `paths` section.
  ja: |-
    kubelet の `statusz` エンドポイントに `paths` セクションが追加されました。
- pr: 133323
  impact: info
  audience: [workloads]
  en: |-
    After a conflict error, `kubectl auth reconcile` now tries again.
  ja: |-
    `kubectl auth reconcile` が、競合エラーの発生時にリトライするようになりました。
- pr: 133327
  impact: behaviour
  audience: [workloads]
  en: |-
    `kubectl get -o kyaml` is available by default; `KUBECTL_KYAML=false` turns it off.
  ja: |-
    `kubectl get -o kyaml` がデフォルトで使えるようになりました。無効にするには `KUBECTL_KYAML=false` を設定します。
- pr: 133338
  impact: info
  audience: [control-plane]
  en: |-
    The controller for the default ServiceCIDR records events again. It recorded none because its event broadcaster was stopped while it initialised.
  ja: |-
    デフォルトの ServiceCIDR のコントローラーがイベントを記録しない問題が修正されました。初期化中にイベントブロードキャスターが停止されていたことが原因です。
- pr: 133358
  impact: info
  audience: [control-plane]
  en: |-
    kube-apiserver answers invalid `DeleteOptions` with status 400; it used to return 500 by mistake.
  ja: |-
    kube-apiserver が、不正な `DeleteOptions` に対してステータス 400 を返すようになりました。これまでは誤って 500 を返していました。
- pr: 133363
  impact: info
  audience: [workloads]
  en: |-
    You can now request the DRA devices of a device class through an implicit extended resource name based on that class: `deviceclass.resource.kubernetes.io/<device-class-name>`.
  ja: |-
    デバイスクラスから導かれる暗黙の拡張リソース名 `deviceclass.resource.kubernetes.io/<device-class-name>` を使って、そのクラスに一致する DRA デバイスを要求できるようになりました。
- pr: 133373
  impact: behaviour
  audience: [nodes]
  en: |-
    The `userNamespaces.idsPerPod` setting now takes effect; the kubelet used to ignore it.
  ja: |-
    これまで kubelet に無視されていた `userNamespaces.idsPerPod` の設定が、反映されるようになりました。
- pr: 133389
  impact: info
  audience: [nodes, control-plane]
  en: |-
    Node Declared Features arrives as alpha. It has four parts:

    - `Node.Status.DeclaredFeatures`, a new field in which a node publishes its own features.
    - A library in `component-helpers` that registers and infers features.
    - The scheduler plugin `NodeDeclaredFeatures`, which pairs a Pod with nodes offering the features it needs.
    - The admission plugin `NodeDeclaredFeatureValidator`, which checks updates to a Pod against what the node has declared.
  ja: |-
    Node Declared Features がアルファとして導入されました。次の 4 つで構成されます。

    - ノード固有の機能を公開するための新しいフィールド `Node.Status.DeclaredFeatures`
    - 機能の登録と推論を行う `component-helpers` のライブラリ
    - Pod を、必要な機能を備えたノードに対応付けるスケジューラープラグイン `NodeDeclaredFeatures`
    - Pod の更新を、ノードが宣言した機能と照合して検証するアドミッションプラグイン `NodeDeclaredFeatureValidator`
- pr: 133394
  impact: info
  audience: [developers]
  en: |-
    New end-to-end tests check the components' invariant metrics over the whole run of the suite.
  ja: |-
    テストスイート全体を通して、コンポーネントの不変条件を表すメトリクスを検証する e2e テストが追加されました。
- pr: 133415
  impact: info
  audience: [control-plane]
  en: |-
    HPAs that use per-container resource metrics run faster: the lookup stops at the target container and no longer walks every container of the Pod.
  ja: |-
    コンテナ単位のリソースメトリクスを使う HPA のパフォーマンスが向上しました。Pod 内の全コンテナを走査せず、対象のコンテナが見つかった時点で検索を終えます。
- pr: 133425
  impact: info
  audience: [control-plane]
  en: |-
    Some SELinux label conflicts produced no event from the SELinux warning controller. They now do.
  ja: |-
    一部の SELinux ラベルの競合について、SELinux 警告コントローラーがイベントを発行しない問題が修正されました。
- pr: 133436
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    Metrics that are deprecated will now become hidden in line with the [deprecation policy for metrics](https://kubernetes.io/docs/reference/using-api/deprecation-policy/#deprecating-a-metric).
  ja: |-
    非推奨のメトリクスは、[メトリクスの非推奨ポリシー](https://kubernetes.io/docs/reference/using-api/deprecation-policy/#deprecating-a-metric)に従って非表示になります。
- pr: 133492
  impact: info
  audience: [developers]
  en: |-
    Tests now rely on [the container-aware GOMAXPROCS of Go 1.25](https://go.dev/doc/go1.25#container-aware-gomaxprocs) in place of `go.uber.org/automaxprocs`.
  ja: |-
    テストで、`go.uber.org/automaxprocs` の代わりに [Go 1.25 のコンテナ対応 GOMAXPROCS](https://go.dev/doc/go1.25#container-aware-gomaxprocs) を使うようになりました。
- pr: 133511
  impact: info
  audience: [developers]
  en: |-
    Better-suited hash algorithms have replaced `md5`, and new uses of it are blocked.
  ja: |-
    `md5` がより適切なハッシュアルゴリズムに置き換えられ、今後も使われないよう対策されました。
- pr: 133513
  impact: info
  audience: [kubeadm]
  en: |-
    Newer versions of kubeadm, whose default is `v1beta4`, ignored the `v1beta3` setting `ClusterConfiguration.APIServer.TimeoutForControlPlane`. It is now applied.
  ja: |-
    `v1beta4` がデフォルトの新しい kubeadm で、`v1beta3` の `ClusterConfiguration.APIServer.TimeoutForControlPlane` が反映されない不具合が修正されました。
- pr: 133540
  impact: info
  audience: [control-plane, nodes]
  en: |-
    A `log-flush-frequency` that is not positive now fails validation with an error, where it used to cause a panic.
  ja: |-
    `log-flush-frequency` が正の値かどうかが検証されるようになりました。正の値でない場合は、パニックせずにエラーを返します。
- pr: 133571
  impact: info
  audience: [developers]
  en: |-
    Deprecation notices on various Go APIs are now formatted correctly for GoDoc and pkgsite, and a linter catches badly formatted ones.
  ja: |-
    各種 Go API の非推奨の記述が、GoDoc と pkgsite に適した書式に修正されました。書式の誤りを検出するリンターも有効になっています。
- pr: 133615
  impact: info
  audience: [developers]
  en: |-
    The API test for VAC is now a conformance test.
  ja: |-
    VAC の API テストが適合性テストに昇格しました。
- pr: 133627
  impact: behaviour
  audience: [workloads]
  en: |-
    Event messages in `kubectl describe pods` now show the `fieldPath` of the object involved, such as a container's name, which helps when debugging a Pod with several containers. The message format therefore differs from before for any event that has a `fieldPath`.
  ja: |-
    `kubectl describe pods` のイベントメッセージに、対象オブジェクトの `fieldPath`（コンテナ名など）が表示されるようになり、複数コンテナの Pod をデバッグしやすくなりました。これに伴い、`fieldPath` を持つイベントはメッセージの形式が従来と変わります。
- pr: 133636
  impact: info
  audience: [nodes]
  en: |-
    cri-tools moves to v1.34.0.
  ja: |-
    cri-tools が v1.34.0 に更新されました。
- pr: 133648
  impact: info
  audience: [control-plane]
  en: |-
    With `UnknownVersionInteroperabilityProxy` on, a discovery response combines the API groups and resources of every peer API server.
  ja: |-
    `UnknownVersionInteroperabilityProxy` が有効な場合、ディスカバリーのレスポンスに、すべてのピア API サーバーの API グループとリソースがマージされるようになりました。
- pr: 133697
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    You can no longer turn on a feature while one that it depends on is off: dependencies between feature gates are now declared and checked at startup. `AllAlpha=true` in particular stops working unless you also enable the beta dependencies that are off by default. Add `AllBeta=true`, or list those dependencies one by one.
  ja: |-
    フィーチャーゲート間の依存関係が明示され、起動時に検証されるようになりました。依存先の機能が無効なままでは、その機能を有効にできません。特に `AllAlpha=true` は、依存先のうちデフォルトで無効なベータ機能も有効にしないと動作しなくなります。`AllBeta=true` を併用するか、該当する依存先を個別に列挙してください。
- pr: 133706
  impact: info
  audience: [workloads, control-plane]
  en: |-
    With `DRAConsumableCapacity` in use, the next Pod could not be scheduled. This is fixed.
  ja: |-
    `DRAConsumableCapacity` の使用時に、次の Pod をスケジュールできなくなる不具合が修正されました。
- pr: 133715
  impact: behaviour
  audience: [control-plane]
  en: |-
    MutatingAdmissionPolicy objects are now stored as `v1beta1`.
  ja: |-
    MutatingAdmissionPolicy のストレージバージョンが `v1beta1` になりました。
- pr: 133720
  impact: breaking
  audience: [nodes]
  en: |-
    The `SizeMemoryBackedVolumes` feature gate, which was GA, is removed.
  ja: |-
    GA 済みの `SizeMemoryBackedVolumes` フィーチャーゲートが削除されました。
- pr: 133721
  impact: info
  audience: [control-plane]
  en: |-
    If a CustomResourceDefinition declared a status subresource while its `openAPIV3Schema` had no `status` property, kube-apiserver could panic when it validated one of the custom resources. This is fixed.
  ja: |-
    CustomResourceDefinition が status サブリソースを宣言しているのに `openAPIV3Schema` に `status` プロパティがない場合、そのカスタムリソースの検証中に kube-apiserver がパニックすることがある問題が修正されました。
- pr: 133731
  impact: info
  audience: [workloads]
  en: |-
    `kubectl wait` has long been stable, so its description no longer starts with `Experimental`.
  ja: |-
    `kubectl wait` は以前から安定しているため、コマンドの説明の先頭から `Experimental` が外されました。
- pr: 133742
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The `ComponentSLIs` feature gate, stable since v1.32, is removed.
  ja: |-
    v1.32 で安定版になった `ComponentSLIs` フィーチャーゲートが削除されました。
- pr: 133771
  impact: info
  audience: [workloads]
  en: |-
    Shell completion of API resources works again.
  ja: |-
    API リソースのシェル補完が動作しない問題が修正されました。
- pr: 133778
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm no longer passes `--pod-infra-container-image` to the kubelet, and on upgrade it will try to remove the flag from `/var/lib/kubelet/kubeadm-flags.env`. The flag was deprecated and had done nothing in the kubelet since its logic moved to the Container Runtime Interface (CRI).
  ja: |-
    kubeadm が kubelet に `--pod-infra-container-image` を渡さなくなりました。アップグレード時には、`/var/lib/kubelet/kubeadm-flags.env` からこのフラグの削除を試みます。このフラグは非推奨で、処理が Container Runtime Interface（CRI）側に移ったため、kubelet では意味を持たなくなっていました。
- pr: 133779
  impact: breaking
  audience: [nodes, kubeadm]
  en: |-
    The kubelet's `--pod-infra-container-image` flag is removed.

    - Without kubeadm: take the flag out of your kubelet configuration yourself before you upgrade the kubelet, or it will fail to start.
    - With kubeadm: if you give the flag as an extra kubelet argument, the `init` phase writes it into the kubelet's env file, and neither `init` nor `join` takes it out. You must delete it by hand from the kubelet's `extraArgs` in the configuration file.
  ja: |-
    kubelet の `--pod-infra-container-image` フラグが削除されました。

    - kubeadm を使っていないクラスター: kubelet をアップグレードする前に、kubelet の設定からこのフラグを手動で削除してください。残っていると起動に失敗します。
    - kubeadm のクラスター: このフラグを kubelet の追加引数として渡していると、`init` フェーズで kubelet の env ファイルに書き込まれ、`init` でも `join` でも取り除かれません。設定ファイルにある kubelet の `extraArgs` から手動で削除する必要があります。
- pr: 133792
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The `AllowOverwriteTerminationGracePeriodSeconds` feature gate is now locked.
  ja: |-
    `AllowOverwriteTerminationGracePeriodSeconds` フィーチャーゲートの値が固定され、変更できなくなりました。
- pr: 133817
  impact: info
  audience: [control-plane]
  en: |-
    kube-apiserver no longer logs "Error getting keys" without cause, which was a regression in v1.34.
  ja: |-
    kube-apiserver が不要な「Error getting keys」ログを出力する v1.34 のリグレッションが修正されました。
- pr: 133837
  impact: info
  audience: [nodes]
  en: |-
    The CNI plugins move to v1.8.0.
  ja: |-
    CNI プラグインが v1.8.0 に更新されました。
- pr: 133873
  impact: info
  audience: [control-plane]
  en: |-
    In v1.34, kube-apiserver could be slower at computing object size statistics for a resource that the watch cache does not serve, which usually means just Events. That regression is fixed.
  ja: |-
    watch キャッシュから配信されないリソース（通常は Event のみ）のオブジェクトサイズの統計を計算する際に、kube-apiserver の性能が低下することがある v1.34 のリグレッションが修正されました。
- pr: 133876
  impact: behaviour
  audience: [control-plane]
  en: |-
    DRA objects in `resource.k8s.io` are now stored by default as `v1`, the version added in 1.34. A downgrade to 1.33 is unsupported.
  ja: |-
    DRA の `resource.k8s.io` API で、デフォルトのストレージバージョンが、1.34 で導入された `v1` になりました。1.33 へのダウングレードはサポートされません。
- pr: 133883
  impact: info
  audience: [workloads]
  en: |-
    The OpenAPI specification no longer describes `PodObservedGenerationTracking` as alpha; the feature became beta in v1.34.
  ja: |-
    `PodObservedGenerationTracking` は v1.34 でベータになったため、OpenAPI 仕様からアルファである旨の説明が削除されました。
- pr: 133890
  impact: info
  audience: [nodes]
  en: |-
    The `kubelet_volume_stats_*` metrics, which had gone missing, are reported again.
  ja: |-
    出力されなくなっていた `kubelet_volume_stats_*` メトリクスが、再び出力されるようになりました。
- pr: 133896
  impact: info
  audience: [workloads, control-plane]
  en: |-
    kube-apiserver no longer gives false warnings that the format of a number or integer property in a CustomResourceDefinition is unrecognised. This was a regression in v1.34.
  ja: |-
    CustomResourceDefinition の number 型や integer 型のプロパティについて、kube-apiserver がフォーマットを認識できないと誤って警告する v1.34 のリグレッションが修正されました。
- pr: 133907
  impact: info
  audience: [workloads]
  en: |-
    `kubectl wait` has long been stable, so its short description no longer starts with `Experimental`.
  ja: |-
    `kubectl wait` は以前から安定しているため、コマンドの短い説明の先頭から `Experimental` が外されました。
- pr: 133917
  impact: info
  audience: [workloads, developers]
  en: |-
    Setting `CertFile`, `KeyFile` or both in `ConfigFlags` no longer fails validation if the underlying configuration has `CertFileData`, `KeyFileData` or both.
  ja: |-
    元の設定に `CertFileData` や `KeyFileData` が含まれている状態で、`ConfigFlags` に `CertFile` や `KeyFile` を指定するとバリデーションエラーになる問題が修正されました。
- pr: 133926
  impact: info
  audience: [nodes]
  en: |-
    The kubelet's connection to a DRA driver stopped working once it had sat idle for 30 minutes. The deadlock inside the kubelet that caused this is fixed.
  ja: |-
    DRA ドライバーへの接続が、30 分間アイドル状態になると使えなくなる問題がありました。原因だった kubelet 内部のデッドロックが修正されました。
- pr: 133929
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Scheduling was sometimes delayed on the creation of a static PersistentVolume. This is fixed.
  ja: |-
    静的な PersistentVolume の作成時に、スケジューリングがときどき遅れる問題が修正されました。
- pr: 133968
  impact: info
  audience: [control-plane]
  en: |-
    CoreDNS moves to v1.12.4.
  ja: |-
    CoreDNS が v1.12.4 に更新されました。
- pr: 133980
  impact: info
  audience: [control-plane]
  en: |-
    kube-apiserver, kube-controller-manager and kube-scheduler accept a new flag, `--min-compatibility-version`.
  ja: |-
    kube-apiserver、kube-controller-manager、kube-scheduler に `--min-compatibility-version` フラグが追加されました。
- pr: 134007
  impact: info
  audience: [kubeadm]
  en: |-
    kubeadm's upgrade phase now respects `KUBEADM_UPGRADE_DRYRUN_DIR` when it writes the kubelet's configuration files.
  ja: |-
    kubeadm のアップグレードフェーズで kubelet の設定ファイルを書き出す際に、`KUBEADM_UPGRADE_DRYRUN_DIR` が反映されるようになりました。
- pr: 134017
  impact: behaviour
  audience: [workloads]
  en: |-
    `kubectl scale` now reports a missing resource as `kubectl get` and other commands do, with `Error from server (NotFound): <GroupResource> "<ResourceName>" not found`. The old message was `error: no objects passed to scale <GroupResource> "<ResourceName>" not found`.
  ja: |-
    指定したリソースが見つからないときの `kubectl scale` のエラーが、`kubectl get` などと同じ `Error from server (NotFound): <GroupResource> "<ResourceName>" not found` になりました。従来のメッセージは `error: no objects passed to scale <GroupResource> "<ResourceName>" not found` でした。
- pr: 134024
  impact: info
  audience: [nodes]
  en: |-
    In `nftables` mode (GA since v1.33), kube-proxy can now tell whether traffic comes from a source local to the node. It could not before, because it matched names with the meta key `iif` where `iifname` was needed.
  ja: |-
    kube-proxy の `nftables` モード（v1.33 で GA）で、トラフィックの送信元がノードのローカルかどうかを判定できない不具合が修正されました。名前によるマッチに、`iifname` ではなく誤って meta の `iif` を使っていたことが原因です。
- pr: 134028
  impact: deprecation
  audience: [control-plane]
  en: |-
    The metrics documentation now states the version in which `apiserver_storage_objects` was deprecated.
  ja: |-
    メトリクスのドキュメントに、`apiserver_storage_objects` が非推奨になったバージョンが明記されました。
- pr: 134043
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    The events for a container being created and started no longer name the container in their message.
  ja: |-
    コンテナの作成イベントと起動イベントのメッセージに、コンテナ名が含まれなくなりました。
- pr: 134054
  impact: info
  audience: [workloads]
  en: |-
    Creating or updating a headless Service no longer brings up a mistaken warning about `SessionAffinity`.
  ja: |-
    ヘッドレス Service の作成時や更新時に、`SessionAffinity` に関する誤った警告が表示されなくなりました。
- pr: 134058
  impact: info
  audience: [control-plane]
  en: |-
    Scoring now works for extended resources that DRA provides.
  ja: |-
    DRA によって提供される拡張リソースが、スコアリングに対応しました。
- pr: 134072
  impact: info
  audience: [control-plane]
  en: |-
    `resource.k8s.io` now uses declarative validation. Under the `DeclarativeValidation` feature gate, metrics report any disagreement with the existing validation. Under `DeclarativeValidationTakeover`, errors for the migrated fields come primarily from declarative validation.
  ja: |-
    `resource.k8s.io` のバリデーションが宣言的バリデーションに移行しました。`DeclarativeValidation` フィーチャーゲートが有効な場合、既存のバリデーションとの不一致がメトリクスで報告されます。`DeclarativeValidationTakeover` が有効な場合、移行済みフィールドのエラーは主に宣言的バリデーションから返されます。
- pr: 134095
  impact: info
  audience: [developers]
  en: |-
    The build moves to Go 1.25.1.
  ja: |-
    ビルドに使う Go が 1.25.1 になりました。
- pr: 134103
  impact: info
  audience: [workloads, control-plane]
  en: |-
    With `DRAConsumableCapacity` and `DRAPartitionableDevices` both on, a device that had been consuming a `CounterSet` could not be allocated again. This is fixed.
  ja: |-
    `DRAConsumableCapacity` と `DRAPartitionableDevices` がどちらも有効な場合に、先に `CounterSet` を消費していたデバイスを再度割り当てられない不具合が修正されました。
- pr: 134106
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's own feature gate `ControlPlaneKubeletLocalMode` is GA and locked to its default, on. If you do not want this behaviour, patch `server` in `/etc/kubernetes/kubelet.conf`.

    - Under `kubeadm join phase control-plane-join`, the `etcd` subphase is deprecated and hidden, and a later release will remove it. Its replacement, `etcd-join`, does the same work.
    - `kubeadm join` now always runs its `kubelet-wait-bootstrap` subphase, which has left experimental status.
  ja: |-
    kubeadm 固有のフィーチャーゲート `ControlPlaneKubeletLocalMode` が GA になり、デフォルトの有効で固定されました。この動作を避けたい場合は、`/etc/kubernetes/kubelet.conf` の `server` にパッチを当ててください。

    - `kubeadm join phase control-plane-join` の `etcd` サブフェーズは非推奨かつ非表示になり、将来のリリースで削除されます。代わりに、同じ機能を持つ `etcd-join` を使います。
    - `kubeadm join` の `kubelet-wait-bootstrap` サブフェーズは実験的機能ではなくなり、常に実行されます。
- pr: 134120
  impact: info
  audience: [control-plane, nodes, developers]
  en: |-
    The build moves to Go 1.25, which brings [container-aware GOMAXPROCS](https://go.dev/blog/container-aware-gomaxprocs) with it.
  ja: |-
    ビルドに使う Go が 1.25 になりました。これには[コンテナ対応の GOMAXPROCS](https://go.dev/blog/container-aware-gomaxprocs) が含まれます。
- pr: 134130
  impact: breaking
  audience: [workloads]
  en: |-
    The environment variable `KUBECTL_OPENAPIV3_PATCH` is removed, because aggregated discovery became stable in v1.30.
  ja: |-
    集約ディスカバリーが v1.30 から安定版になっているため、環境変数 `KUBECTL_OPENAPIV3_PATCH` が削除されました。
- pr: 134152
  impact: info
  audience: [workloads, control-plane]
  en: |-
    For DRA device taints, a DeviceTaintRule now reports on itself in its status; for instance, the `EvictionInProgress` condition tells you if any Pods remain to be evicted. There is also a new effect, `None`. With it you can see in advance what the rule would do under `NoExecute`, or taint devices (for device health) with no immediate impact on scheduling or on Pods that are running.
  ja: |-
    DRA のデバイス taint で、DeviceTaintRule のステータスにルールの情報が表示されるようになりました。たとえば `EvictionInProgress` コンディションで、退避が必要な Pod が残っているかどうかを確認できます。また、新しい effect として `None` が追加されました。`NoExecute` にした場合のルールの動作を事前に確認したり、スケジューリングや実行中の Pod にすぐには影響を与えずにデバイスへ taint を付けたり（デバイスの健全性を示す用途）できます。
- pr: 134154
  impact: info
  audience: [control-plane]
  en: |-
    Scheduling throughput dropped when kube-apiserver was slow to respond. This is fixed.
  ja: |-
    kube-apiserver のレイテンシーが高いときにスケジューリングのスループットが低下する不具合が修正されました。
- pr: 134157
  impact: info
  audience: [control-plane]
  en: |-
    kube-scheduler no longer keeps room on a node for a Pod that was deleted during binding.
  ja: |-
    バインディングフェーズ中に削除された Pod が、kube-scheduler 上でノードの容量を占有し続ける不具合が修正されました。
- pr: 134180
  impact: behaviour
  audience: [control-plane, developers]
  en: |-
    The `WatchListClient` feature gate is now on.
  ja: |-
    `WatchListClient` フィーチャーゲートが有効になりました。
- pr: 134189
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    The alpha Partitionable Devices feature changes in a way that is not backward compatible: you must remove every ResourceSlice that uses it before you move between v1.34 and v1.35, in either direction. A counter set can now be referenced from another ResourceSlice of the same resource pool, and allocation skips the devices of a pool that is incomplete.
  ja: |-
    アルファ機能の Partitionable Devices に、後方互換性のない変更が入りました。v1.34 と v1.35 の間でアップグレードまたはダウングレードする前に、この機能を使っている ResourceSlice をすべて削除する必要があります。同じリソースプール内であれば ResourceSlice をまたいでカウンターセットを参照できるようになり、不完全なプールのデバイスは割り当ての対象外になりました。
- pr: 134193
  impact: info
  audience: [control-plane]
  en: |-
    A 64-bit IPv6 ServiceCIDR no longer hands out addresses that lie beyond its subnet.
  ja: |-
    64 ビットの IPv6 ServiceCIDR で、サブネットの範囲外のアドレスが割り当てられる不具合が修正されました。
- pr: 134210
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    With `DRAExtendedResource` on, a ResourceClaim's requests for a device class count against two more quotas in a ResourceQuota:

    - `requests.deviceclass.resource.k8s.io/<deviceclass>`, by the largest number of devices that the request could need.
    - `requests.<extended resource name>`, if the class maps to an extended resource.
  ja: |-
    `DRAExtendedResource` が有効な場合、ResourceClaim 内のデバイスクラスへのリクエストが、ResourceQuota の次の 2 つのクォータにも計上されるようになりました。

    - `requests.deviceclass.resource.k8s.io/<deviceclass>`: 要求されるデバイス数が最も多くなるケースで計上されます。
    - `requests.<extended resource name>`: デバイスクラスが拡張リソースに対応付けられている場合に消費されます。
- pr: 134230
  impact: breaking
  audience: [control-plane]
  en: |-
    `AggregatedDiscoveryRemoveBetaType` is now a deprecated feature gate, with its value locked at `true`.
  ja: |-
    `AggregatedDiscoveryRemoveBetaType` フィーチャーゲートが非推奨になり、値が `true` に固定されました。
- pr: 134245
  impact: info
  audience: [control-plane]
  en: |-
    While a preemption was still pending, kube-scheduler retried the preempting Pod more often. This bug is fixed.
  ja: |-
    プリエンプションが保留中の間、プリエンプトする側の Pod のリトライ頻度が上がってしまう kube-scheduler の不具合が修正されました。
- pr: 134251
  impact: info
  audience: [control-plane]
  en: |-
    etcd moves to v3.6.5.
  ja: |-
    etcd が v3.6.5 に更新されました。
- pr: 134256
  impact: breaking
  audience: [developers]
  en: |-
    The Go types of the Kubernetes API no longer depend on `github.com/gogo/protobuf` at run time, nor do they add themselves to gogo's global type registry. By default they also lack the `ProtoMessage()` marker method: they were never fit for `google.golang.org/protobuf`, and this keeps anyone from using them with it by accident. If you need the method, the build tag `kubernetes_protomessage_one_more_release` brings it back for this one release; v1.36 will remove it.
  ja: |-
    Kubernetes API の Go の型が、実行時に `github.com/gogo/protobuf` を使わなくなり、gogo のグローバルな型レジストリにも登録されなくなりました。また、マーカーメソッド `ProtoMessage()` もデフォルトでは実装されません。これらの型は `google.golang.org/protobuf` での利用に適しておらず、誤って組み合わせるのを防ぐためです。このメソッドが必要な場合は、ビルドタグ `kubernetes_protomessage_one_more_release` であと 1 リリースだけ復活させられますが、v1.36 で削除されます。
- pr: 134263
  impact: info
  audience: [workloads]
  en: |-
    For a HorizontalPodAutoscaler (HPA), `--dry-run=client` now prints the namespace too.
  ja: |-
    HorizontalPodAutoscaler（HPA）の `--dry-run=client` の出力に、名前空間が含まれるようになりました。
- pr: 134265
  impact: info
  audience: [kubeadm]
  en: |-
    While it waits for the API server, kubeadm now uses a client that talks straight to the local API server's endpoint and bypasses the control plane endpoint.
  ja: |-
    kubeadm が API サーバーを待機する際、コントロールプレーンのエンドポイントを経由せず、ローカルの API サーバーのエンドポイントに直接接続するクライアントを使うようになりました。
- pr: 134279
  impact: info
  audience: [developers]
  en: |-
    Uniqueness in a listmap can be controlled with `+k8s:customUnique`, a new tag for declarative validation.
  ja: |-
    listmap の一意性を制御する宣言的バリデーションのタグ `+k8s:customUnique` が追加されました。
- pr: 134294
  impact: info
  audience: [control-plane]
  en: |-
    A preempting Pod misbehaved if its victim was slow to be preempted. It should now stay out of repeated scheduling cycles until the preemption ends.
  ja: |-
    対象の Pod のプリエンプションに時間がかかる場合の、プリエンプトする側の Pod の不正な動作が修正されました。プリエンプションが終わるまでの間、スケジューリングサイクルを繰り返さなくなるはずです。
- pr: 134298
  impact: breaking
  audience: [nodes]
  en: |-
    By default, a node that uses cgroup v1 will no longer start, because `failCgroupV1` is `true` as of v1.35. With this, cgroup v1 is deprecated.
  ja: |-
    v1.35 から `failCgroupV1` が `true` になるため、cgroup v1 のノードはデフォルトでは起動しなくなります。これにより cgroup v1 は非推奨になります。
- pr: 134312
  impact: info
  audience: [workloads, control-plane]
  en: |-
    When a Pod completes, the resource claims behind its extended resources are now deallocated correctly.
  ja: |-
    Pod の完了時に、拡張リソース用のリソースクレームの割り当てが正しく解除されるようになりました。
- pr: 134313
  impact: info
  audience: [control-plane, nodes]
  en: |-
    The `statusz` endpoint can now answer in a structured, versioned form, `v1alpha1`.
  ja: |-
    `statusz` エンドポイントに、構造化されバージョン管理された `v1alpha1` のレスポンスが導入されました。
- pr: 134319
  impact: info
  audience: [kubeadm]
  en: |-
    `kubeadm upgrade node` now retrieves a node's registration information properly. Before, it could arrive at the wrong name for a node whose name differs from its host name.
  ja: |-
    `kubeadm upgrade node` がノードの登録情報を正しく取得するようになりました。これまでは、ノード名とホスト名が異なる場合に、誤ったノード名が使われることがありました。
- pr: 134330
  impact: info
  audience: [developers]
  en: |-
    A new helper in `k8s.io/apimachinery` compares the `resourceVersion` strings of two objects that belong to one resource.
  ja: |-
    `k8s.io/apimachinery` に、同じリソースの 2 つのオブジェクト間で `resourceVersion` の文字列を比較するヘルパー関数が追加されました。
- pr: 134339
  impact: info
  audience: [workloads]
  en: |-
    A PersistentVolume's node affinity can now be changed.
  ja: |-
    PersistentVolume のノードアフィニティを変更できるようになりました。
- pr: 134345
  impact: info
  audience: [workloads, nodes]
  en: |-
    With the alpha feature gate `RestartAllContainersOnContainerExits`, the exit of a restart policy rule's source container restarts every container.
  ja: |-
    アルファのフィーチャーゲート `RestartAllContainersOnContainerExits` を有効にすると、再起動ポリシーのルールの起点となるコンテナが終了したときに、すべてのコンテナが再起動されます。
- pr: 134378
  impact: info
  audience: [workloads]
  en: |-
    When impersonating with kubectl, you can supply extra arguments through a new persistent flag, `--as-user-extra`.
  ja: |-
    kubectl に、なりすまし（impersonation）の際に追加の引数を渡せる共通フラグ `--as-user-extra` が追加されました。
- pr: 134379
  impact: info
  audience: [control-plane]
  en: |-
    A data race that could occur in kube-controller-manager's garbage collection controller is fixed.
  ja: |-
    kube-controller-manager のガベージコレクションコントローラーで発生する可能性があったデータ競合が修正されました。
- pr: 134381
  impact: info
  audience: [workloads, developers]
  en: |-
    Updates to deeply nested JSON fields no longer end in a segmentation fault.
  ja: |-
    深くネストした JSON フィールドの更新時にセグメンテーション違反が発生する不具合が修正されました。
- pr: 134384
  impact: info
  audience: [workloads]
  en: |-
    `kubectl config set-context` now accepts `-n`, short for `--namespace`.
  ja: |-
    `kubectl config set-context` で、`--namespace` の短縮形として `-n` を使えるようになりました。
- pr: 134388
  impact: info
  audience: [nodes]
  en: |-
    `strict-cpu-reservation`, an option of the CPU Manager's static policy, is now GA.
  ja: |-
    CPU マネージャーの static ポリシーのオプション `strict-cpu-reservation` が GA になりました。
- pr: 134390
  impact: info
  audience: [control-plane, nodes]
  en: |-
    Registering metrics could run into a data race, which is now fixed.
  ja: |-
    メトリクスの登録中に発生する可能性があったデータ競合が修正されました。
- pr: 134400
  impact: behaviour
  audience: [control-plane]
  supersededBy: 135059
  en: |-
    The `SchedulerAsyncAPICalls` feature gate is turned off to work around a bug. Combined with asynchronous preemption, it could slow kube-scheduler down, above all when kube-apiserver was heavily loaded.
  ja: |-
    不具合を緩和するため、`SchedulerAsyncAPICalls` フィーチャーゲートが無効になりました。非同期プリエンプションとの相互作用により、特に kube-apiserver の負荷が高いときに kube-scheduler の性能が低下することがありました。
- pr: 134414
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    The `EnvFiles` feature gate is now beta and on by default. The syntax allowed for the environment variables also narrows to a subset of the POSIX shell's: every value has to be in single quotes.
  ja: |-
    `EnvFiles` フィーチャーゲートがベータになり、デフォルトで有効になりました。あわせて、環境変数の構文が POSIX シェル構文のサブセットに制限され、すべての値をシングルクォートで囲む必要があります。
- pr: 134433
  impact: info
  audience: [kubeadm]
  en: |-
    At verbosity 5, kubeadm now prints the errors it meets while retrying for `WaitForAllControlPlaneComponents`.
  ja: |-
    kubeadm が、`WaitForAllControlPlaneComponents` に関するリトライ中のエラーを、ログの詳細度 5 で出力するようになりました。
- pr: 134445
  impact: info
  audience: [workloads, nodes]
  en: |-
    An out-of-date informer cache no longer makes the kubelet refuse Pods with `NodeAffinityFailed`, a problem that had existed for a long time.
  ja: |-
    informer のキャッシュが古いために kubelet が Pod を `NodeAffinityFailed` で拒否するという、以前からあった問題が修正されました。
- pr: 134452
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    You can no longer turn off `DynamicResourceAllocation`. This feature gate, which covers the core of DRA (GA in v1.34), is locked to its default, on.
  ja: |-
    DRA のコア機能（v1.34 で GA）の `DynamicResourceAllocation` フィーチャーゲートがデフォルトの有効で固定され、無効にできなくなりました。
- pr: 134457
  impact: deprecation
  audience: [workloads]
  en: |-
    In a Service's `trafficDistribution`, `PreferClose` is deprecated; `PreferSameZone` replaces it and says more clearly what it does. `PreferSameZone` and `PreferSameNode` are both GA.
  ja: |-
    Service の `trafficDistribution` の値 `PreferClose` が非推奨になりました。代わりに、意味がより明確な `PreferSameZone` を使います。`PreferSameZone` と `PreferSameNode` はどちらも GA になりました。
- pr: 134466
  impact: info
  audience: [workloads, control-plane]
  en: |-
    `AllocationMode: All` failed when some ResourceSlices in the resource pool were not for the current node. This is fixed.
  ja: |-
    リソースプールに現在のノードを対象としない ResourceSlice が含まれていると、`AllocationMode: All` が成功しない不具合が修正されました。
- pr: 134479
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Tolerating a `NoExecute` DRA device taint now works. The eviction controller was never told of the toleration by the scheduler, so a Pod was evicted almost as soon as it had been scheduled.
  ja: |-
    DRA のデバイス taint で、`NoExecute` に対する toleration が機能するようになりました。これまではスケジューラーが toleration を退避コントローラーに伝えていなかったため、スケジュールされた Pod がほぼ即座に退避されていました。
- pr: 134481
  impact: info
  audience: [workloads]
  en: |-
    `--chunk-size` is now stable. It sets the chunk size for kubectl's `describe`, `get`, `drain` and `events`.
  ja: |-
    `--chunk-size` フラグが安定版になりました。kubectl の `describe`、`get`、`drain`、`events` でチャンクサイズを指定できます。
- pr: 134510
  impact: info
  audience: [developers]
  en: |-
    The Kubernetes build is much simpler: it runs a ready-made container image directly and does without `rsyncd`.
  ja: |-
    Kubernetes のビルドが大幅に簡素化されました。`rsyncd` を動かさず、ビルド済みのコンテナイメージを直接実行します。
- pr: 134520
  impact: info
  audience: [nodes, developers]
  en: |-
    The kubelet's plugin API now supports `ShareID`, a field that belongs to `DRAConsumableCapacity`.
  ja: |-
    kubelet のプラグイン API が、`DRAConsumableCapacity` の `ShareID` フィールドに対応しました。
- pr: 134523
  impact: info
  audience: [control-plane]
  en: |-
    `DRAExtendedResource` gets a new metric, `scheduler_resourceclaim_creates_total`, and `resourceclaim_controller_resource_claims` gains the label `source`.
  ja: |-
    `DRAExtendedResource` 向けのメトリクス `scheduler_resourceclaim_creates_total` が追加されました。また、`resourceclaim_controller_resource_claims` に `source` ラベルが追加されました。
- pr: 134539
  impact: deprecation
  audience: [nodes]
  en: |-
    kube-proxy's `ipvs` mode is deprecated, and a later Kubernetes version will remove it. Moving to `nftables` is recommended.
  ja: |-
    kube-proxy の `ipvs` モードが非推奨になりました。Kubernetes の将来のバージョンで削除されます。`nftables` への移行が推奨されています。
- pr: 134545
  impact: info
  audience: [workloads]
  en: |-
    Events about Nodes and Pods now have `involvedObject.apiVersion` filled in.
  ja: |-
    Node と Pod について作成される Event に、`involvedObject.apiVersion` が設定されるようになりました。
- pr: 134564
  impact: info
  audience: [workloads, control-plane]
  en: |-
    A new Workload API in `scheduling.k8s.io/v1alpha1` lets you state scheduling requirements for a workload as a whole, and kube-scheduler can take them into account.
  ja: |-
    `scheduling.k8s.io/v1alpha1` に Workload API が導入されました。ワークロード単位のスケジューリング要件を記述でき、kube-scheduler がそれに基づいて動作できます。
- pr: 134577
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    WebSocket requests to `pods/exec`, `pods/attach` and `pods/portforward` now need the `create` permission in kube-apiserver, as SPDY requests already did; `get` used to be enough for them. The `AuthorizePodWebsocketUpgradeCreatePermission` feature gate, on by default, controls this.

    Check that every custom Role or ClusterRole meant to allow these subresources has the verb `create` before you upgrade to 1.35.
  ja: |-
    kube-apiserver で、`pods/exec`、`pods/attach`、`pods/portforward` への WebSocket リクエストにも、SPDY リクエストと同じく `create` 権限が必要になりました。これまで WebSocket では `get` 権限だけで足りていました。この変更は、デフォルトで有効な `AuthorizePodWebsocketUpgradeCreatePermission` フィーチャーゲートで制御されます。

    1.35 にアップグレードする前に、これらのサブリソースを許可するための独自の Role と ClusterRole すべてに、verb の `create` が含まれていることを確認してください。
- pr: 134588
  impact: info
  audience: [kubeadm]
  en: |-
    On IPv6, one of kubeadm's preflight checks could fail to build a hostname. This is fixed.
  ja: |-
    IPv6 環境で、kubeadm のプリフライトチェックがホスト名の組み立てに失敗することがある問題が修正されました。
- pr: 134598
  impact: info
  audience: [developers]
  en: |-
    Kubernetes moves to Go 1.25.3.
  ja: |-
    Kubernetes が使う Go が 1.25.3 になりました。
- pr: 134601
  impact: behaviour
  audience: [control-plane, developers]
  en: |-
    API Priority and Fairness (APF) now charges more seats for a legacy watch that produces initial events, meaning one whose `ResourceVersion` is 0 or not set. Such calls might be throttled more often, but counting their true cost keeps the API server's CPU from being overloaded.
  ja: |-
    初期イベントを生成する従来方式の watch（`ResourceVersion` が 0 または未設定）が、API Priority and Fairness（APF）でより多くのシートを消費するようになりました。コストを正しく計上して API サーバーを CPU の過負荷から守るためですが、こうした呼び出しはスロットリングされやすくなる可能性があります。
- pr: 134611
  impact: info
  audience: [developers]
  en: |-
    Base images and dependencies are brought in line with Go 1.25.3.
  ja: |-
    ベースとなるイメージと依存関係が、Go 1.25.3 に対応するよう更新されました。
- pr: 134614
  impact: info
  audience: [nodes]
  en: |-
    `max-allowable-numa-nodes`, a policy option of the Topology Manager, is now GA.
  ja: |-
    トポロジーマネージャーのポリシーオプション `max-allowable-numa-nodes` が GA になりました。
- pr: 134624
  impact: info
  audience: [workloads, control-plane, nodes]
  en: |-
    Pod Certificates is now beta but off by default: using it takes both the `PodCertificateRequest` feature gate and the `v1beta1` certificates API groups. `PodCertificateProjection` gains a `UserAnnotations` field, whose counterpart in `PodCertificateRequest` is the new `UnverifiedUserAnnotations`.
  ja: |-
    Pod Certificates がベータになりました。デフォルトでは無効で、使うには `PodCertificateRequest` フィーチャーゲートと、`v1beta1` の certificates API グループの両方を有効にする必要があります。`PodCertificateProjection` に `UserAnnotations` フィールドが、`PodCertificateRequest` にはそれに対応する `UnverifiedUserAnnotations` フィールドが追加されました。
- pr: 134625
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    As of v1.35, VolumeAttributesClass is removed from `storage.k8s.io/v1alpha1`.
  ja: |-
    v1.35 で、`storage.k8s.io/v1alpha1` から VolumeAttributesClass が削除されました。
- pr: 134631
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    The `ContainerRestartRules` feature gate is now beta and on by default. A bug in the feature is fixed too: probes kept running on a container that had ended and could not be restarted.
  ja: |-
    `ContainerRestartRules` フィーチャーゲートがベータになり、デフォルトで有効になりました。この機能で、終了済みで再起動もされないコンテナに対してプローブが実行され続ける不具合も修正されています。
- pr: 134635
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    The `ExecProbeTimeout` feature gate, which is GA, is now locked at `true`.
  ja: |-
    GA 済みの `ExecProbeTimeout` フィーチャーゲートが `true` に固定されました。
- pr: 134647
  impact: behaviour
  audience: [control-plane, nodes]
  en: |-
    `MutableCSINodeAllocatableCount`, a beta feature gate, is now on by default.
  ja: |-
    ベータのフィーチャーゲート `MutableCSINodeAllocatableCount` がデフォルトで有効になりました。
- pr: 134654
  impact: info
  audience: [control-plane]
  en: |-
    Problems that kube-controller-manager could have with a Pod whose `ownerReference` holds a wrong UID are fixed.
  ja: |-
    `ownerReference` の UID が誤っている Pod を kube-controller-manager が処理する際に起こりうる問題が解消されました。
- pr: 134656
  impact: info
  audience: [developers]
  en: |-
    You no longer need `rsync` to build Kubernetes.
  ja: |-
    Kubernetes のビルドに `rsync` が不要になりました。
- pr: 134665
  impact: info
  audience: [workloads]
  en: |-
    A `Toleration` in `core/v1` can now compare numbers, with the operators `Gt` and `Lt`.
  ja: |-
    `core/v1` の `Toleration` で、数値を比較する演算子 `Gt` と `Lt` を使えるようになりました。
- pr: 134685
  impact: breaking
  audience: [workloads]
  en: |-
    kubectl no longer supports PodDisruptionBudget in `policy/v1beta1`.
  ja: |-
    kubectl が `policy/v1beta1` の PodDisruptionBudget をサポートしなくなりました。
- pr: 134691
  impact: breaking
  audience: [nodes]
  en: |-
    The `SystemdWatchdog` feature gate is locked at its default value, and a later release will remove it. You need no gate to use the kubelet's systemd watchdog: turn it on in systemd, as the [watchdog documentation](https://kubernetes.io/docs/reference/node/systemd-watchdog/) describes.
  ja: |-
    `SystemdWatchdog` フィーチャーゲートがデフォルト値に固定されました。将来のリリースで削除されます。kubelet の systemd ウォッチドッグは、ゲートを設定しなくても systemd 側で有効にできます。詳しくは[ウォッチドッグのドキュメント](https://kubernetes.io/docs/reference/node/systemd-watchdog/)を参照してください。
- pr: 134692
  impact: info
  audience: [kubeadm]
  en: |-
    For control planes at v1.31, v1.32 and v1.33, the etcd that kubeadm supports is now v3.5.23.
  ja: |-
    v1.31、v1.32、v1.33 のコントロールプレーンについて、kubeadm がサポートする etcd が v3.5.23 になりました。
- pr: 134709
  impact: info
  audience: [workloads]
  en: |-
    kubectl can now be traced: pass `--profile=trace`.
  ja: |-
    kubectl で、`--profile=trace` を指定してトレースを取得できるようになりました。
- pr: 134711
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    The prioritized list feature now scores nodes, so the choice goes to those that best meet the top-ranked subrequests.
  ja: |-
    優先順位付きリスト（prioritized list）機能にスコアリングが追加され、順位の高いサブリクエストを最もよく満たすノードが選ばれるようになりました。
- pr: 134715
  impact: info
  audience: [kubeadm]
  en: |-
    kubeadm now validates the context in the `cluster-info` ConfigMap, so a malformed kubeconfig there with no valid current context no longer makes it panic.
  ja: |-
    kubeadm が `cluster-info` ConfigMap のコンテキストを検証するようになりました。有効な現在のコンテキストを持たない不正な kubeconfig が入っていても、パニックしなくなります。
- pr: 134722
  impact: info
  audience: [workloads, control-plane]
  en: |-
    kube-scheduler has a new plugin, `GangScheduling`, which schedules on an all-or-nothing basis through the Workload API of `scheduling.k8s.io/v1alpha1`.
  ja: |-
    kube-scheduler に `GangScheduling` プラグインが追加されました。`scheduling.k8s.io/v1alpha1` の Workload API を使って、オールオアナッシングのスケジューリングを行います。
- pr: 134729
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    The `HostnameOverride` feature gate is now beta and on by default.
  ja: |-
    `HostnameOverride` フィーチャーゲートがベータになり、デフォルトで有効になりました。
- pr: 134730
  impact: info
  audience: [control-plane]
  en: |-
    In a fix to asynchronous preemption, the scheduler makes new preemption calls for a Pod only after checking whether one is already under way.
  ja: |-
    非同期プリエンプションの問題が修正されました。スケジューラーは、新しいプリエンプションの呼び出しを始める前に、その Pod のプリエンプションが進行中かどうかを確認します。
- pr: 134736
  impact: info
  audience: [nodes]
  en: |-
    `ImageMaximumGCAge` is now stable.
  ja: |-
    `ImageMaximumGCAge` が安定版になりました。
- pr: 134739
  impact: info
  audience: [control-plane]
  en: |-
    The Endpoints and EndpointSlice controllers now find a Pod's Services asynchronously, which makes them faster in a namespace that holds many Services.
  ja: |-
    Endpoints コントローラーと EndpointSlice コントローラーが、Pod に対応する Service を非同期で検索するようになり、1 つの名前空間に多数の Service がある場合の性能が向上しました。
- pr: 134740
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    If a Pod cannot be scheduled because of taints that it does not tolerate, kube-scheduler now leaves the keys and values of those taints out of the Pod's status.
  ja: |-
    許容していない taint が原因でスケジューリングに失敗した場合に、kube-scheduler が Pod のステータスへ taint の具体的なキーや値を記載しなくなりました。
- pr: 134743
  impact: info
  audience: [nodes]
  en: |-
    If the container runtime supplied the cgroup driver, `kubeletconfig.cgroupDriver` was wrong in the kubelet's `/configz` output. It is now right.
  ja: |-
    cgroup ドライバーの設定をコンテナランタイムから受け取った場合に、kubelet の `/configz` が `kubeletconfig.cgroupDriver` に誤った値を返す問題が修正されました。
- pr: 134744
  impact: breaking
  audience: [kubeadm, nodes]
  en: |-
    On a host with cgroups v1, the `SystemVerification` preflight check of `kubeadm init`, `kubeadm join` and `kubeadm upgrade` now fails if it finds a kubelet at v1.35 or later. An older kubelet only draws a warning. The cause is `k8s.io/system-validators` v1.12.1, now vendored and used by kubeadm v1.35: its cgroups validator turns the warning into an error for a `KubeletVersion` of v1.35 or later.

    To stay on cgroups v1 with kubeadm and the kubelet at v1.35 or later, do both of these:

    - Have kubeadm ignore the `SystemVerification` preflight error.
    - Before the upgrade, put `failCgroupV1: false` in the ConfigMap `kube-system/kubelet-config`.
  ja: |-
    cgroups v1 のホストで v1.35 以降の kubelet が検出されると、`kubeadm init`、`kubeadm join`、`kubeadm upgrade` のプリフライトチェック `SystemVerification` がエラーになります。それより古い kubelet では警告のみです。これは、ベンダリングされた `k8s.io/system-validators` が v1.12.1 に更新され、kubeadm v1.35 がそれを使うようになったためです。その cgroups バリデーターは、`KubeletVersion` が v1.35 以降の場合に警告ではなくエラーを返します。

    v1.35 以降の kubeadm と kubelet で cgroups v1 を使い続けるには、次の両方が必要です。

    - kubeadm で `SystemVerification` のプリフライトエラーを無視します。
    - アップグレードの前に、ConfigMap `kube-system/kubelet-config` に `failCgroupV1: false` を追加します。
- pr: 134746
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    A restart of the kubelet now leaves Pod status as it was, and Pods do not go through their startup probes again afterwards. This holds while the new `ChangeContainerStatusOnKubeletRestart` feature gate is off, as it is by default.
  ja: |-
    kubelet が再起動しても Pod のステータスは変更されず、startup プローブも再実行されなくなりました。これは、新しい `ChangeContainerStatusOnKubeletRestart` フィーチャーゲートが無効な場合の動作で、デフォルトでは無効です。
- pr: 134760
  impact: info
  audience: [developers]
  en: |-
    Tests can choose the step size by which a volume is expanded, through the test framework's new `Step` field.
  ja: |-
    テストフレームワークに `Step` フィールドが追加され、テストでボリュームを拡張する際の刻み幅を設定できるようになりました。
- pr: 134769
  impact: info
  audience: [workloads, control-plane]
  en: |-
    If a Job had been started, suspended and then resumed, updates to its status failed with `status.startTime: Required value: startTime cannot be removed for unsuspended job`. This is fixed.
  ja: |-
    開始後に一時停止した Job を再開すると、ステータスの更新が `status.startTime: Required value: startTime cannot be removed for unsuspended job` というエラーで失敗する不具合が修正されました。
- pr: 134777
  impact: info
  audience: [workloads]
  en: |-
    kubectl's command headers are now stable.
  ja: |-
    kubectl のコマンドヘッダーが安定版になりました。
- pr: 134779
  impact: info
  audience: [kubeadm]
  en: |-
    For control planes at v1.32, v1.33 and v1.34, the etcd that kubeadm supports is now v3.5.24.
  ja: |-
    v1.32、v1.33、v1.34 のコントロールプレーンについて、kubeadm がサポートする etcd が v3.5.24 になりました。
- pr: 134780
  impact: info
  audience: [control-plane, developers]
  en: |-
    The client library for etcd moves to v3.6.5.
  ja: |-
    etcd のクライアントライブラリが v3.6.5 に更新されました。
- pr: 134781
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's `WaitForAllControlPlaneComponents` feature gate is removed. It had been GA and locked to its default, on, since v1.34.
  ja: |-
    kubeadm の `WaitForAllControlPlaneComponents` フィーチャーゲートが削除されました。v1.34 で GA になり、デフォルトの有効で固定されていたものです。
- pr: 134782
  impact: breaking
  audience: [workloads]
  en: |-
    kubectl no longer supports CertificateSigningRequest in `certificates/v1beta1`.
  ja: |-
    kubectl が `certificates/v1beta1` の CertificateSigningRequest をサポートしなくなりました。
- pr: 134784
  impact: breaking
  audience: [control-plane]
  en: |-
    The `v1alpha1` API of StorageVersionMigration is removed and unsupported, and `v1beta1` is added. You must delete all `v1alpha1` resources before you upgrade.
  ja: |-
    StorageVersionMigration の `v1alpha1` API が削除されてサポート対象外になり、`v1beta1` が追加されました。アップグレードの前に、`v1alpha1` のリソースをすべて削除する必要があります。
- pr: 134790
  impact: info
  audience: [workloads, control-plane, nodes]
  en: |-
    Pod Certificates is now beta, with two new fields: `UserAnnotations` in `PodCertificateProjection` and `UnverifiedUserAnnotations` in `PodCertificateRequest`. Its feature gate, `PodCertificateRequest`, is still off by default and needs the `v1beta1` certificates API groups turned on.
  ja: |-
    Pod Certificates がベータになり、`PodCertificateProjection` に `UserAnnotations` が、`PodCertificateRequest` に `UnverifiedUserAnnotations` が追加されました。`PodCertificateRequest` フィーチャーゲートは引き続きデフォルトで無効で、使うには `v1beta1` の certificates API グループを有効にする必要があります。
- pr: 134793
  impact: info
  audience: [workloads, control-plane]
  en: |-
    In the status of a ResourceClaim, a `FromClass` config did not refer to its requests. This is fixed.
  ja: |-
    ResourceClaim のステータスで、`FromClass` の設定に対応するリクエストが参照されていない問題が修正されました。
- pr: 134803
  impact: info
  audience: [control-plane]
  en: |-
    Constrained impersonation, the design in [KEP-5284](https://kep.k8s.io/5284), is now implemented.
  ja: |-
    [KEP-5284](https://kep.k8s.io/5284) で定義されている、制約付きのなりすまし（constrained impersonation）が実装されました。
- pr: 134825
  impact: info
  audience: [workloads, nodes]
  en: |-
    More events are emitted while a Pod is resized, so changes in its resize status are easier to follow.
  ja: |-
    Pod のリサイズ中に発行されるイベントが増え、リサイズの状態の変化を把握しやすくなりました。
- pr: 134826
  impact: info
  audience: [nodes, developers]
  en: |-
    A CSI driver whose CSIDriver object has `spec.serviceAccountTokenInSecrets: true` gets service account tokens in the secrets field and not in the volume context, which keeps them out of logs and other output. This opt-in depends on the `CSIServiceAccountTokenSecrets` feature gate, beta in v1.35.
  ja: |-
    CSIDriver オブジェクトに `spec.serviceAccountTokenInSecrets: true` を設定すると、CSI ドライバーはサービスアカウントトークンを、ボリュームコンテキストではなく secrets フィールドで受け取れます。これにより、トークンがログなどの出力に露出するのを防げます。このオプトイン機能は、v1.35 でベータの `CSIServiceAccountTokenSecrets` フィーチャーゲートで制御されます。
- pr: 134833
  impact: info
  audience: [workloads]
  en: |-
    A failure of the discovery client no longer makes `kubectl api-resources` panic.
  ja: |-
    ディスカバリークライアントが失敗したときに `kubectl api-resources` がパニックする問題が修正されました。
- pr: 134870
  impact: info
  audience: [workloads]
  en: |-
    The kuberc schema has two more optional fields, `credPluginPolicy` and `credPluginAllowlist`. See [KEP-3104](https://github.com/kubernetes/enhancements/blob/master/keps/sig-cli/3104-introduce-kuberc/README.md#allowlist-design-details) for the design, and [the website's pull request](https://github.com/kubernetes/website/pull/52877) for the documentation.
  ja: |-
    kuberc のスキーマに、省略可能なフィールド `credPluginPolicy` と `credPluginAllowlist` が追加されました。設計は [KEP-3104](https://github.com/kubernetes/enhancements/blob/master/keps/sig-cli/3104-introduce-kuberc/README.md#allowlist-design-details) を、ドキュメントは[ウェブサイトのプルリクエスト](https://github.com/kubernetes/website/pull/52877)を参照してください。
- pr: 134875
  impact: info
  audience: [workloads, nodes]
  en: |-
    Pod status now shows a DRA resource's health in two cases where it was missing: when the resource claim came from a template, and when the Pod spec gave the claim another local name.
  ja: |-
    リソースクレームがテンプレートから生成された場合や、Pod の spec で別のローカル名が使われている場合に、DRA リソースの健全性が Pod のステータスに報告されない不具合が修正されました。
- pr: 134882
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    When an automatic ResourceClaim allocates the extended resources of an init container, it now reuses, where it can, the ones that later sidecar init containers or regular containers request. The Pod thus asks for as few devices as possible, just as with legacy device plugins.
  ja: |-
    init コンテナが要求する拡張リソースを自動作成の ResourceClaim で割り当てる際、後続のサイドカー init コンテナや通常のコンテナが要求する同じリソースを、可能な限り再利用するようになりました。従来のデバイスプラグインと同じ動作で、Pod が要求するデバイスの総数が最小限になります。
- pr: 134890
  impact: info
  audience: [kubeadm]
  en: |-
    In kubeadm's `v1beta4`, `ClusterConfiguration.Etcd.ExternalEtcd` has a new field, `HTTPEndpoints`, for the HTTP endpoints of etcd. Like etcd's own `--listen-client-http-urls`, it keeps HTTP traffic such as `/metrics` and `/health` apart from gRPC, for better access control. Leave it unset and both kinds of traffic go to `Endpoints`.
  ja: |-
    kubeadm の `v1beta4` で、`ClusterConfiguration.Etcd.ExternalEtcd` に etcd の HTTP エンドポイントを指定する `HTTPEndpoints` フィールドが追加されました。etcd の `--listen-client-http-urls` と同様に、`/metrics` や `/health` などの HTTP トラフィックを gRPC から分離でき、アクセス制御がしやすくなります。未設定の場合は、どちらのトラフィックにも `Endpoints` が使われます。
- pr: 134893
  impact: info
  audience: [workloads, nodes]
  en: |-
    Pods with `hostNetwork` can use user namespaces if you turn on `UserNamespacesHostNetworkSupport`, a new feature gate that is off by default.
  ja: |-
    新しいフィーチャーゲート `UserNamespacesHostNetworkSupport` を有効にすると、`hostNetwork` の Pod でユーザー名前空間を使えます。デフォルトでは無効です。
- pr: 134905
  impact: info
  audience: [control-plane]
  en: |-
    How long the scheduler waits for device binding conditions in `PreBind` can now be set with `bindingTimeout`, an argument of the `DynamicResources` plugin. With `DRADeviceBindingConditions` and `DRAResourceClaimDeviceStatus` both on, the default is 10 minutes.
  ja: |-
    スケジューラーが `PreBind` でデバイスのバインディング条件を待つ時間を、`DynamicResources` プラグインの引数 `bindingTimeout` で設定できるようになりました。`DRADeviceBindingConditions` と `DRAResourceClaimDeviceStatus` がどちらも有効な場合、デフォルトは 10 分です。
- pr: 134906
  impact: deprecation
  audience: [kubeadm, nodes]
  en: |-
    kubeadm now warns if the installed container runtime lacks the gRPC method `RuntimeConfig`, through a new preflight check, `ContainerRuntimeVersion`. From v1.36 on, the kubelet might not start with such a CRI runtime. The [Kubernetes blog](https://kubernetes.io/blog/2025/09/12/kubernetes-v1-34-cri-cgroup-driver-lookup-now-ga/) has the details.
  ja: |-
    kubeadm にプリフライトチェック `ContainerRuntimeVersion` が追加され、インストール済みのコンテナランタイムが gRPC メソッド `RuntimeConfig` に対応していない場合に警告が表示されるようになりました。v1.36 以降は、未対応の CRI ランタイムでは kubelet が起動を拒否する可能性があります。詳しくは [Kubernetes ブログ](https://kubernetes.io/blog/2025/09/12/kubernetes-v1-34-cri-cgroup-driver-lookup-now-ga/)を参照してください。
- pr: 134913
  impact: breaking
  audience: [workloads]
  en: |-
    kubectl no longer supports EndpointSlice in `discovery/v1beta1`.
  ja: |-
    kubectl が `discovery/v1beta1` の EndpointSlice をサポートしなくなりました。
- pr: 134948
  impact: info
  audience: [workloads]
  en: |-
    `PodObservedGenerationTracking` is now GA.
  ja: |-
    `PodObservedGenerationTracking` が GA になりました。
- pr: 134949
  impact: info
  audience: [workloads, nodes]
  en: |-
    `InPlacePodVerticalScaling` is now GA.
  ja: |-
    `InPlacePodVerticalScaling` が GA になりました。
- pr: 134956
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    `BlockOwnerDeletion` is no longer set on a ResourceClaim made from a ResourceClaimTemplate, nor on the `extendedResourceClaim` that the scheduler makes.
  ja: |-
    ResourceClaimTemplate から作成される ResourceClaim と、スケジューラーが作成する `extendedResourceClaim` に、`BlockOwnerDeletion` が設定されなくなりました。
- pr: 134962
  impact: info
  audience: [control-plane]
  en: |-
    With the `DRAConsumableCapacity` feature gate off, there was a problem in setting `distinctAttribute=nil`. It is fixed.
  ja: |-
    `DRAConsumableCapacity` フィーチャーゲートが無効な場合に、`distinctAttribute=nil` を設定する処理にあった問題が修正されました。
- pr: 134964
  impact: info
  audience: [control-plane]
  en: |-
    Unless they are already in use, the `DeviceBindingConditions` fields are now dropped while the `DRADeviceBindingConditions` feature gate is off.
  ja: |-
    `DRADeviceBindingConditions` フィーチャーゲートが無効な場合、`DeviceBindingConditions` のフィールドは、すでに使用中でない限り除去されるようになりました。
- pr: 134984
  impact: info
  audience: [workloads]
  en: |-
    The conditions of a CustomResourceDefinition now carry `ObservedGeneration`.
  ja: |-
    CustomResourceDefinition のコンディションに `ObservedGeneration` が追加されました。
- pr: 134994
  impact: breaking
  audience: [control-plane]
  en: |-
    Two feature gates that had been locked from v1.32 are removed: `StrictCostEnforcementForVAP` and `StrictCostEnforcementForWebhooks`.
  ja: |-
    v1.32 から固定されていたフィーチャーゲート `StrictCostEnforcementForVAP` と `StrictCostEnforcementForWebhooks` が削除されました。
- pr: 134995
  impact: info
  audience: [control-plane, nodes]
  en: |-
    The `flagz` endpoint can now answer in a structured, versioned form, `v1alpha1`.
  ja: |-
    `flagz` エンドポイントに、構造化されバージョン管理された `v1alpha1` のレスポンス形式が導入されました。
- pr: 135003
  impact: info
  audience: [workloads]
  en: |-
    You can work with the `kuberc` file through two new commands, `kubectl kuberc view` and `kubectl kuberc set`.
  ja: |-
    `kuberc` ファイルを操作するコマンド `kubectl kuberc view` と `kubectl kuberc set` が追加されました。
- pr: 135007
  impact: behaviour
  audience: [control-plane]
  en: |-
    When scheduling or binding a Pod fails, its `nominatedNodeName` is now cleared by the scheduler. Cluster Autoscaler, Karpenter and other external components should not write over the field.
  ja: |-
    Pod のスケジューリングまたはバインディングに失敗したとき、スケジューラーがその Pod の `nominatedNodeName` をクリアするようになりました。Cluster Autoscaler や Karpenter などの外部コンポーネントは、このフィールドを上書きしないようにしてください。
- pr: 135012
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    Scheduling now keeps a Pod off any node where a CSI driver that it needs is missing.
  ja: |-
    必要な CSI ドライバーがないノードには、Pod がスケジュールされないようになりました。
- pr: 135017
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Taking the control plane from v1.33 to v1.34 made kube-controller-manager roll out existing StatefulSets for no reason. That v1.34 regression is fixed, behind the `StatefulSetSemanticRevisionComparison` feature gate (on by default).
  ja: |-
    コントロールプレーンを v1.33 から v1.34 にアップグレードすると、kube-controller-manager が既存の StatefulSet を不要にロールアウトしてしまう v1.34 のリグレッションが修正されました。この修正は、デフォルトで有効な `StatefulSetSemanticRevisionComparison` フィーチャーゲートで制御されます。
- pr: 135031
  impact: info
  audience: [nodes]
  en: |-
    Restart policies and restart rules now take effect on static Pods; a bug had kept them from applying.
  ja: |-
    static Pod に再起動ポリシーと再起動ルールが適用されない問題が修正されました。
- pr: 135037
  impact: info
  audience: [workloads, control-plane]
  en: |-
    If several device classes can serve an extended resource, one of them is now picked in a deterministic way.
  ja: |-
    1 つの拡張リソースに対して複数のデバイスクラスを利用できる場合、そのうち 1 つが決定論的に選ばれるようになりました。
- pr: 135044
  impact: behaviour
  audience: [nodes]
  en: |-
    The `KubeletCrashLoopBackOffMax` feature gate is now beta and on by default.
  ja: |-
    `KubeletCrashLoopBackOffMax` フィーチャーゲートがベータになり、デフォルトで有効になりました。
- pr: 135059
  impact: behaviour
  audience: [control-plane]
  supersededBy: 135903
  en: |-
    The `SchedulerAsyncAPICalls` feature gate is on by default again, now that the regressions found in v1.34 are fixed.
  ja: |-
    v1.34 で見つかったリグレッションが修正されたため、`SchedulerAsyncAPICalls` フィーチャーゲートが再びデフォルトで有効になりました。
- pr: 135068
  impact: behaviour
  audience: [control-plane]
  en: |-
    In DRA's device taints and tolerations, support for DeviceTaintRule now has a feature gate of its own, `DRADeviceTaintRules`. You can turn it off, leave `DRADeviceTaints` on, and still taint devices through ResourceSlices.
  ja: |-
    DRA のデバイス taint と toleration の機能のうち、DeviceTaintRule のサポートが専用のフィーチャーゲート `DRADeviceTaintRules` に分離されました。これを無効にしても、`DRADeviceTaints` を有効にしておけば、ResourceSlice による taint は引き続き使えます。
- pr: 135072
  impact: info
  audience: [developers]
  en: |-
    Before a typed workqueue shuts down, its goroutines are now cleaned up.
  ja: |-
    型付きの workqueue が、シャットダウンの前に goroutine を後始末するようになりました。
- pr: 135080
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    `JobManagedBy` is GA. Its feature gate is locked at `true`, and a later Kubernetes release will remove it.
  ja: |-
    `JobManagedBy` が GA になりました。フィーチャーゲートは `true` に固定され、Kubernetes の将来のリリースで削除されます。
- pr: 135084
  impact: breaking
  audience: [workloads]
  en: |-
    Resizing a Pod is refused for any type of resource other than CPU and memory.
  ja: |-
    Pod のリサイズで変更できるリソースが CPU とメモリに限定され、それ以外の種類は禁止されました。
- pr: 135088
  impact: info
  audience: [workloads, nodes]
  en: |-
    The policy for fine-grained control of supplemental groups is now GA.
  ja: |-
    補助グループをきめ細かく制御するポリシーが GA になりました。
- pr: 135103
  impact: behaviour
  audience: [control-plane]
  en: |-
    Two features are now on by default: `NominatedNodeNameForExpectation` in kube-scheduler, and `ClearingNominatedNodeNameAfterBinding` in kube-apiserver.
  ja: |-
    kube-scheduler の `NominatedNodeNameForExpectation` と、kube-apiserver の `ClearingNominatedNodeNameAfterBinding` がデフォルトで有効になりました。
- pr: 135104
  impact: info
  audience: [workloads, control-plane]
  en: |-
    The scheduling directives of a suspended Job can be changed under `MutableSchedulingDirectivesForSuspendedJobs`, a new alpha feature gate that is off by default. It also has the Job controller clear `status.startTime` on a Job that is suspended.
  ja: |-
    アルファのフィーチャーゲート `MutableSchedulingDirectivesForSuspendedJobs`（デフォルトで無効）が追加されました。有効にすると、一時停止中の Job のスケジューリング指示を変更できます。また、Job コントローラーが一時停止中の Job の `status.startTime` をクリアするようになります。
- pr: 135108
  impact: breaking
  audience: [workloads]
  en: |-
    kubectl no longer supports IngressClass in `networking/v1beta1`.
  ja: |-
    kubectl が `networking/v1beta1` の IngressClass をサポートしなくなりました。
- pr: 135146
  impact: info
  audience: [nodes]
  en: |-
    On Windows, kube-proxy (winkernel) no longer leaves stale `RemoteEndpoints` behind when several Services refer to one Deployment. It had been emptying the `terminatedEndpoints` map too early.
  ja: |-
    Windows の kube-proxy（winkernel）で、1 つの Deployment を複数の Service が参照していると古い `RemoteEndpoints` が残る問題が修正されました。`terminatedEndpoints` マップをクリアするタイミングが早すぎたことが原因です。
- pr: 135147
  impact: info
  audience: [nodes, developers]
  en: |-
    In DRA's health monitoring API, each device can now have its own timeout for health checks.
  ja: |-
    DRA のヘルスモニタリング API で、ヘルスチェックのタイムアウトをデバイスごとに設定できるようになりました。
- pr: 135153
  impact: info
  audience: [nodes]
  en: |-
    The system watchdog no longer kills the kubelet when the container runtime is slow to initialise. That happened because the Device Manager counted as unhealthy for as long as its port was not yet listening.
  ja: |-
    コンテナランタイムの初期化が遅くても、システムのウォッチドッグが kubelet を強制終了しなくなりました。これまでは、デバイスマネージャーがポートで待ち受けを始めるまで異常とみなされていました。
- pr: 135155
  impact: info
  audience: [control-plane]
  en: |-
    A bug in ValidatingAdmissionPolicy could crash kube-controller-manager with a nil pointer error on a schema that has `additionalProperties: true`. It is fixed.
  ja: |-
    `additionalProperties: true` を含むスキーマが原因で、kube-controller-manager が nil ポインターのエラーでクラッシュすることがある ValidatingAdmissionPolicy の不具合が修正されました。
- pr: 135158
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    If a Pod's Node carries the labels `topology.kubernetes.io/zone` and `topology.kubernetes.io/region`, they are now added to the Pod automatically. This comes from the `PodTopologyLabelsAdmission` feature gate, which is now beta and on by default.
  ja: |-
    割り当て先の Node に `topology.kubernetes.io/zone` と `topology.kubernetes.io/region` のラベルがある場合、Pod にも自動で付与されるようになりました。`PodTopologyLabelsAdmission` フィーチャーゲートがベータになり、デフォルトで有効になったためです。
- pr: 135174
  impact: info
  audience: [nodes]
  en: |-
    With the `LocalStorageCapacityIsolationFSQuotaMonitoring` feature gate on, the kubelet could hit a concurrent map write as it created a Pod that has an empty volume. This is fixed.
  ja: |-
    `LocalStorageCapacityIsolationFSQuotaMonitoring` フィーチャーゲートが有効な場合に、空のボリュームを持つ Pod の作成時に kubelet でマップへの同時書き込みエラーが起きる問題が修正されました。
- pr: 135176
  impact: breaking
  audience: [workloads]
  en: |-
    kubectl no longer supports Ingress in `networking/v1beta1`.
  ja: |-
    kubectl が `networking/v1beta1` の Ingress をサポートしなくなりました。
- pr: 135187
  impact: info
  audience: [developers]
  en: |-
    The build moves to Go 1.25.4.
  ja: |-
    ビルドに使う Go が 1.25.4 に更新されました。
- pr: 135195
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    Using an image as a volume source is now beta and on by default.
  ja: |-
    イメージをボリュームソースとして使う機能がベータになり、デフォルトで有効になりました。
- pr: 135197
  impact: info
  audience: [control-plane, developers]
  en: |-
    An API's replacement tag no longer determines which storage version is chosen.
  ja: |-
    API の replacement タグが、ストレージバージョンの選択に使われないよう修正されました。
- pr: 135228
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    `KubeletEnsureSecretPulledImages` is now beta and on by default.
  ja: |-
    `KubeletEnsureSecretPulledImages` がベータになり、デフォルトで有効になりました。
- pr: 135231
  impact: info
  audience: [control-plane]
  en: |-
    Pods that have the same scheduling requirements are scheduled more efficiently, thanks to opportunistic batching (KEP-5598).
  ja: |-
    opportunistic batching（KEP-5598）が実装され、スケジューリング要件が同じ Pod をより効率よくスケジュールできるようになりました。
- pr: 135271
  impact: info
  audience: [control-plane]
  en: |-
    etcd moves to v3.6.6.
  ja: |-
    etcd が v3.6.6 に更新されました。
- pr: 135327
  impact: info
  audience: [control-plane]
  en: |-
    As it starts, kube-apiserver no longer logs needless warnings that alpha APIs are enabled.
  ja: |-
    kube-apiserver の起動時に、有効なアルファ API に関する不要な警告ログが出力される問題が解消されました。
- pr: 135359
  impact: info
  audience: [workloads, control-plane]
  en: |-
    A ValidatingAdmissionPolicy or MutatingAdmissionPolicy that intercepts objects in a namespace that was just created no longer raises a false `namespace not found` error. The error appeared with default settings from v1.30 on.
  ja: |-
    作成直後の名前空間にあるオブジェクトを ValidatingAdmissionPolicy や MutatingAdmissionPolicy で処理すると、誤って `namespace not found` エラーになる問題が修正されました。v1.30 以降のデフォルト構成で発生していました。
- pr: 135492
  impact: info
  audience: [developers]
  en: |-
    Go 1.25.4 is now the version that builds Kubernetes.
  ja: |-
    Kubernetes が Go 1.25.4 でビルドされるようになりました。
- pr: 135499
  impact: info
  audience: [control-plane]
  en: |-
    A malformed Service that has no name can no longer drive up kube-apiserver's CPU usage. The bug was in the new cluster IP allocators that come with `MultiCIDRServiceAllocator`, which has been on by default from 1.33.
  ja: |-
    名前のない不正な Service によって kube-apiserver の CPU 使用率が高くなることがある不具合が修正されました。この不具合は、`MultiCIDRServiceAllocator`（1.33 からデフォルトで有効）で使われる新しいクラスター IP アロケーターにありました。
- pr: 135560
  impact: info
  audience: [workloads, control-plane]
  en: |-
    A MutatingAdmissionPolicy now applies to an object whose lists hold duplicate items, such as environment variables; it used to fail on them.
  ja: |-
    環境変数など、リストに重複した項目を持つオブジェクトに MutatingAdmissionPolicy を適用できない不具合が修正されました。
- pr: 135580
  impact: info
  audience: [developers]
  en: |-
    Informers in `k8s.io/client-go` use their configured Transformer functions again. A regression had stopped this in 1.34 and later.
  ja: |-
    `k8s.io/client-go` の informer が、設定された Transformer 関数を使わなくなっていた 1.34 以降のリグレッションが修正されました。
- pr: 135609
  impact: info
  audience: [developers]
  en: |-
    The build moves to Go 1.25.5.
  ja: |-
    ビルドに使う Go が 1.25.5 になりました。
