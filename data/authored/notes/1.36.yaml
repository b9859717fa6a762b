- pr: 129664
  impact: info
  audience: [control-plane]
  en: |-
    kube-controller-manager now cleans up VolumeAttachment objects correctly after the CSI setting `attachRequired` is changed from `true` to `false`.
  ja: |-
    CSI の設定 `attachRequired` を `true` から `false` に変更したあと、kube-controller-manager が VolumeAttachment を正しくクリーンアップするようになりました。
- pr: 130231
  impact: behaviour
  audience: [control-plane, workloads]
  en: |-
    Images used by an `ImageVolume` now count toward the score that the scheduler's `ImageLocality` plugin gives each node for a Pod.
  ja: |-
    スケジューラーの `ImageLocality` プラグインが Pod の配置先ノードをスコアリングする際に、`ImageVolume` のイメージも考慮するようになりました。
- pr: 131068
  impact: info
  audience: [developers]
  en: |-
    `fake.NewClientset()` now uses the right schema and works as it should.
  ja: |-
    `fake.NewClientset()` が正しいスキーマを使い、正常に動作するようになりました。
- pr: 131317
  impact: info
  audience: [nodes]
  en: |-
    A static Pod no longer shows the status `Init:0/1` when the state of its init container cannot be fetched from the container runtime.
  ja: |-
    コンテナランタイムから Init コンテナの状態を取得できないときに、static Pod のステータスが `Init:0/1` と表示される問題が修正されました。
- pr: 131744
  impact: info
  audience: [workloads]
  en: |-
    On clusters that have the ResourceSlice API, the output of `kubectl describe node` now includes an aggregated list of ResourceSlices with the name, driver and pool of each.
  ja: |-
    ResourceSlice API があるクラスターでは、`kubectl describe node` の出力に ResourceSlice を集約した一覧（スライス名、ドライバー、プール）が表示されるようになりました。
- pr: 131950
  impact: behaviour
  audience: [nodes]
  en: |-
    What the `kubelet_pod_start_sli_duration_seconds_bucket` metric reports now agrees with the documented SLI/SLO for Pod startup latency.
  ja: |-
    `kubelet_pod_start_sli_duration_seconds_bucket` メトリクスの内容が、Pod 起動レイテンシーの SLI/SLO のドキュメントと一致するようになりました。
- pr: 132120
  impact: info
  audience: [control-plane]
  en: |-
    With the `RequestedToCapacityRatio` scoring strategy, the scheduler could dereference a nil pointer while validating `NodeResourcesFitArgs`. This is fixed.
  ja: |-
    スコアリング戦略に `RequestedToCapacityRatio` を使うと、スケジューラーが `NodeResourcesFitArgs` の検証中に nil ポインターを参照する可能性があった問題が修正されました。
- pr: 132402
  impact: behaviour
  audience: [workloads]
  en: |-
    `kubectl get node -o wide` prints a new column, `ARCH`.
  ja: |-
    `kubectl get node -o wide` の出力に `ARCH` 列が追加されました。
- pr: 132807
  impact: info
  audience: [workloads, nodes]
  en: |-
    With the new `ImageVolumeWithDigest`, a container's status reports the digest of each image volume.
  ja: |-
    コンテナのステータスにイメージボリュームのダイジェストを含める `ImageVolumeWithDigest` が追加されました。
- pr: 132922
  impact: behaviour
  audience: [developers]
  en: |-
    Root CA certificates given to `k8s.io/client-go/transport` as a file path are now re-read from disk automatically. This is on by default; turn off the `ClientsAllowCARotation` feature gate to stop it.
  ja: |-
    `k8s.io/client-go/transport` にファイルパスで渡したルート CA 証明書が、ディスクから自動で再読み込みされるようになりました。デフォルトで有効で、`ClientsAllowCARotation` フィーチャーゲートで無効にできます。
- pr: 133335
  impact: info
  audience: [nodes]
  en: |-
    When a plugin fails to register, the kubelet's plugin manager now removes it from the actual state and tries again with exponential backoff. The wait starts at `500ms` and doubles after every failure, to a maximum of about 2 minutes. A broken plugin is thus kept from causing a denial of service, and a transient failure can still recover.
  ja: |-
    プラグインの登録に失敗した場合、kubelet のプラグインマネージャーはそのプラグインを実際の状態（actual state）から削除し、指数バックオフで再試行するようになりました。待ち時間は `500ms` から始まり、失敗のたびに 2 倍になります（最大約 2 分）。壊れたプラグインによるサービス拒否を防ぎつつ、一時的な障害からは復旧できます。
- pr: 133654
  impact: info
  audience: [nodes]
  en: |-
    The kubelet now picks up server certificate files that changed on disk even when clients connect to it by IP address rather than by DNS name or hostname.
  ja: |-
    DNS 名やホスト名ではなく IP アドレスで接続される場合にも、kubelet がディスク上で更新されたサーバー証明書ファイルを再読み込みするようになりました。
- pr: 133845
  impact: info
  audience: [nodes]
  en: |-
    Documentation and comments now say clearly that you need the `CustomCPUCFSQuotaPeriod` feature gate to give `cpuCFSQuotaPeriod` in the kubelet configuration anything other than its default. Behaviour is unchanged.
  ja: |-
    kubelet の設定 `cpuCFSQuotaPeriod` をデフォルト以外の値にするには `CustomCPUCFSQuotaPeriod` フィーチャーゲートが必要であることが、ドキュメントとコメントに明記されました。動作に変更はありません。
- pr: 134044
  impact: breaking
  audience: [developers]
  en: |-
    The API server's admission code now uses `sets.Set[string]` where it used the deprecated `sets.String`. Code that calls `NewLifecycle` breaks as a result.
  ja: |-
    API サーバーのアドミッションのコードで、非推奨の `sets.String` が `sets.Set[string]` に置き換えられました。`NewLifecycle` を呼び出しているコードにとっては互換性のない変更です。
- pr: 134290
  impact: info
  audience: [control-plane]
  en: |-
    For CSI volumes, the PV controller in kube-controller-manager sends fewer requests to get PersistentVolumes.
  ja: |-
    CSI ボリュームについて、kube-controller-manager の PV コントローラーが送る PersistentVolume の取得リクエストが減りました。
- pr: 134422
  impact: info
  audience: [workloads]
  en: |-
    The default IngressClass is now marked `(default)` in the output of `kubectl get ingressclass`.
  ja: |-
    `kubectl get ingressclass` の出力で、デフォルトの IngressClass に `(default)` と表示されるようになりました。
- pr: 134556
  impact: breaking
  audience: [control-plane]
  en: |-
    The `VolumeAttributesClass` feature gate can no longer be turned off: it is locked to `true`. The preferred storage version is now `storage.k8s.io/v1`.
  ja: |-
    `VolumeAttributesClass` フィーチャーゲートが `true` に固定され、無効にできなくなりました。また、優先されるストレージバージョンが `storage.k8s.io/v1` になりました。
- pr: 134627
  impact: info
  audience: [nodes]
  en: |-
    The kubelet has a new gRPC service from which you can get information on the node's running Pods.
  ja: |-
    ノード上で実行中の Pod の情報を取得できる gRPC サービスが kubelet に追加されました。
- pr: 134660
  impact: behaviour
  audience: [nodes, workloads]
  en: |-
    The `PodReadyToStartContainers` condition turns `True` sooner, because the kubelet now sets it as soon as the sandbox exists and no longer waits for the image pull.
  ja: |-
    kubelet が `PodReadyToStartContainers` コンディションを、イメージの取得後ではなくサンドボックスの作成直後に設定するようになり、`True` になるまでの時間が短くなりました。
- pr: 134675
  impact: info
  audience: [control-plane, developers]
  en: |-
    The OpenAPI schema of the API server's internal API group is now more accurate about which fields are required and which are optional.
  ja: |-
    API サーバーの内部 API グループの OpenAPI スキーマで、各フィールドが必須か任意かの記述がより正確になりました。
- pr: 134701
  impact: info
  audience: [control-plane]
  en: |-
    You can set how many ResourceClaims are reconciled at once with the new kube-controller-manager flag `--concurrent-resourceclaim-syncs`.
  ja: |-
    kube-controller-manager の新しいフラグ `--concurrent-resourceclaim-syncs` で、ResourceClaim のリコンサイルの並列数を設定できるようになりました。
- pr: 134768
  impact: info
  audience: [nodes, workloads]
  en: |-
    `pod.spec.resources` is now understood and acted on by the Topology Manager, CPU Manager and Memory Manager, which makes two flexible models of resource management possible. In either model, a `guaranteed` Pod can mix containers that may qualify for exclusive resources with containers that use the shared pool allocated to the Pod.
  ja: |-
    Topology Manager、CPU Manager、Memory Manager が `pod.spec.resources` を認識して動作に反映するようになり、2 種類の柔軟なリソース管理モデルを利用できるようになりました。どちらのモデルでも、`guaranteed` の Pod の中に、リソースの排他的な割り当ての対象になり得るコンテナと、Pod に割り当てられた共有プールを使うコンテナを混在させられます。
- pr: 134827
  impact: info
  audience: [developers]
  en: |-
    Informer stores in client-go have a new method, `LastStoreSyncResourceVersion`, which returns the `resourceVersion` that the store has synced up to. The store follows that version through add, update, delete and bookmark events and through replace calls. The method needs the `AtomicFIFO` feature to be on, and may return `""` before the first sync.
  ja: |-
    client-go の Informer のストアに、どの `resourceVersion` まで同期済みかを返すメソッド `LastStoreSyncResourceVersion` が追加されました。ストアは追加、更新、削除、ブックマークの各イベントと replace の呼び出しを通じてこのバージョンを追跡します。このメソッドには `AtomicFIFO` 機能が有効である必要があり、まだ同期されていない場合は `""` を返すことがあります。
- pr: 134849
  impact: info
  audience: [workloads]
  en: |-
    `kubectl label` now reports `modified` when a single run adds some labels and removes others.
  ja: |-
    `kubectl label` でラベルの追加と削除を同時に行った場合、`modified` と表示されるようになりました。
- pr: 134937
  impact: behaviour
  audience: [control-plane]
  en: |-
    A stale cache no longer leads the DaemonSet controller in kube-controller-manager to create duplicate Pods for a node: it puts off syncing a DaemonSet until it has seen the DaemonSet and Pod writes of that object's previous sync. Each sync put off in this way is logged and counted in the `daemonset_controller_stale_sync_skips_total` metric. To turn this off for the time being, set the feature gate `StaleControllerConsistencyDaemonSet` to `false`.
  ja: |-
    kube-controller-manager の DaemonSet コントローラーは、前回の同期で行った DaemonSet や Pod への書き込みを観測できるまで、その DaemonSet の同期を見送るようになりました。これにより、キャッシュが古いためにノードに対して Pod を重複して作成することを防ぎます。同期を見送るたびにログが出力され、`daemonset_controller_stale_sync_skips_total` メトリクスが加算されます。一時的に無効にするには、`StaleControllerConsistencyDaemonSet` フィーチャーゲートを `false` にしてください。
- pr: 134947
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    Updating the status of a ResourceClaim now takes finer-grained RBAC permissions for Dynamic Resource Allocation (DRA) drivers and controllers, if the `DRAResourceClaimGranularStatusAuthorization` feature gate (beta in v1.36) is on. Grant the following:

    - To schedulers and controllers: `update`/`patch` on `resourceclaims/binding`.
    - To DRA drivers: `associated-node:update` or `arbitrary-node:update` (or the matching patch verbs) on `resourceclaims/driver`, limited to the driver's own `resourceNames`.
  ja: |-
    `DRAResourceClaimGranularStatusAuthorization` フィーチャーゲート（v1.36 でベータ）が有効な場合、Dynamic Resource Allocation（DRA）のドライバーやコントローラーが ResourceClaim のステータスを更新するには、より細かい RBAC 権限が必要になりました。次の権限を付与してください。

    - スケジューラーとコントローラー: `resourceclaims/binding` に対する `update`/`patch`。
    - DRA ドライバー: `resourceclaims/driver` に対する `associated-node:update` または `arbitrary-node:update`（あるいは対応する patch の権限）。対象はそのドライバー固有の `resourceNames` に限定します。
- pr: 134981
  impact: breaking
  audience: [nodes]
  en: |-
    Three cAdvisor metrics are removed: `container_cpu_load_average_10s`, `container_cpu_load_d_average_10s` and `cpu_tasks_state`. They only ever read 0, since the kubelet left a flag that they need turned off.
  ja: |-
    cAdvisor のメトリクス `container_cpu_load_average_10s`、`container_cpu_load_d_average_10s`、`cpu_tasks_state` が削除されました。必要なフラグが kubelet で有効になっておらず、値が常に 0 だったためです。
- pr: 134997
  impact: info
  audience: [workloads]
  en: |-
    `kubectl attach` and `kubectl run` accept a new flag, `--detach-keys`, so that you can detach and leave the container running.
  ja: |-
    `kubectl attach` と `kubectl run` に `--detach-keys` フラグが追加され、コンテナを終了させずにデタッチできるようになりました。
- pr: 135048
  impact: behaviour
  audience: [workloads, control-plane, nodes]
  en: |-
    Extended resources backed by DRA are beta as of v1.36.
  ja: |-
    DRA の拡張リソース機能が v1.36 でベータになりました。
- pr: 135118
  impact: info
  audience: [workloads, control-plane]
  en: |-
    With the `HPAScaleToZero` feature gate on, the HorizontalPodAutoscaler is better at scaling down to zero and back up from it.
  ja: |-
    `HPAScaleToZero` フィーチャーゲートが有効な場合の、HorizontalPodAutoscaler によるゼロへのスケールインとゼロからのスケールアウトが改善されました。
- pr: 135126
  impact: info
  audience: [control-plane]
  en: |-
    A new alpha metric, `scheduler_pod_scheduled_after_flush_total`, counts the Pods that got scheduled after a timeout had flushed them out of the `unschedulablePods` queue.
  ja: |-
    タイムアウトで `unschedulablePods` キューからフラッシュされたあとにスケジュールに成功した Pod を数える、アルファのメトリクス `scheduler_pod_scheduled_after_flush_total` が追加されました。
- pr: 135148
  impact: info
  audience: [kubeadm]
  en: |-
    `kubeadm config validate` warns about deprecated APIs by default, and its new `--allow-deprecated-api` flag silences the warning. That command and `kubeadm config migrate` also handle the `v1beta4` `UpgradeConfiguration` now, which they did not before.
  ja: |-
    `kubeadm config validate` は非推奨の API に対してデフォルトで警告を表示し、新しい `--allow-deprecated-api` フラグを指定すると警告が出なくなります。また、このコマンドと `kubeadm config migrate` が、これまで未対応だった `v1beta4` の `UpgradeConfiguration` に対応しました。
- pr: 135227
  impact: behaviour
  audience: [nodes]
  en: |-
    The `is_error` label of the `dra_operations_duration_seconds` metric had its values the wrong way round. Failed operations are now recorded as `is_error=true` and successful ones as `is_error=false`.
  ja: |-
    `dra_operations_duration_seconds` メトリクスの `is_error` ラベルの値が逆になっていた問題が修正されました。失敗した操作は `is_error=true`、成功した操作は `is_error=false` として記録されます。
- pr: 135262
  impact: info
  audience: [control-plane]
  en: |-
    A resource rule in the audit policy that kube-apiserver reads from `--audit-policy-file` can now cover every API group with `group: "*"`.
  ja: |-
    kube-apiserver の `--audit-policy-file` で指定する監査ポリシーのリソースルールで、`group: "*"` によりすべての API グループを対象にできるようになりました。
- pr: 135281
  impact: behaviour
  audience: [workloads]
  en: |-
    `kubectl describe -f` no longer lists events for a Pod that is in the file but has been deleted. NotFound errors are now handled the same way for every resource type.
  ja: |-
    `kubectl describe -f` で指定したファイル内の Pod がすでに削除されている場合に、イベントを一覧表示しなくなりました。これにより、NotFound エラーの扱いがすべてのリソースタイプで統一されます。
- pr: 135283
  impact: info
  audience: [workloads]
  en: |-
    You can now shorten `--recursive` and write `kubectl explain -r`.
  ja: |-
    `--recursive` の短縮形として `kubectl explain -r` と書けるようになりました。
- pr: 135297
  impact: behaviour
  audience: [control-plane]
  en: |-
    A migration by the StorageVersionMigrator now removes stored versions from the status of the CustomResourceDefinition.
  ja: |-
    StorageVersionMigrator による移行の際に、CustomResourceDefinition のステータスから保存済みバージョンが削除されるようになりました。
- pr: 135309
  impact: info
  audience: [control-plane, nodes]
  en: |-
    The `/statusz` and `/flagz` endpoints can now answer in YAML.
  ja: |-
    `/statusz` と `/flagz` エンドポイントが YAML 形式に対応しました。
- pr: 135322
  impact: breaking
  audience: [workloads, nodes, control-plane]
  en: |-
    Portworx has finished its move to CSI: the in-tree volume plugin is removed and every operation goes to CSI. Two feature gates are removed with it: `CSIMigrationPortworx` (GA, locked since v1.33) and `InTreePluginPortworxUnregister` (alpha).
  ja: |-
    Portworx の CSI への移行が完了し、ツリー内（in-tree）のボリュームプラグインが削除されました。すべての操作は CSI にリダイレクトされます。あわせて、フィーチャーゲート `CSIMigrationPortworx`（GA、v1.33 から固定）と `InTreePluginPortworxUnregister`（アルファ）も削除されました。
- pr: 135325
  impact: info
  audience: [control-plane]
  en: |-
    Scheduling might have been delayed when a Pod was deleted whose anti-affinity matched a pending Pod. The inter-pod anti-affinity queue hint now handles this case.
  ja: |-
    削除された Pod のアンチアフィニティが保留中の Pod に一致する場合に、スケジューリングが遅れる可能性がありました。Pod 間アンチアフィニティのキューヒントが修正され、このケースを扱えるようになりました。
- pr: 135331
  impact: info
  audience: [control-plane, developers]
  en: |-
    The client library for etcd moves to v3.6.6.
  ja: |-
    etcd のクライアントライブラリが v3.6.6 に更新されました。
- pr: 135335
  impact: breaking
  audience: [control-plane]
  en: |-
    The `HonorPVReclaimPolicy` feature gate is removed. It was GA and had been locked on since v1.33.
  ja: |-
    `HonorPVReclaimPolicy` フィーチャーゲートが削除されました。すでに GA で、v1.33 から有効に固定されていたものです。
- pr: 135340
  impact: info
  audience: [developers]
  en: |-
    Clients no longer fail to decode large lists encoded in CBOR.
  ja: |-
    CBOR でエンコードされた大きなリストのデコード時に、クライアントがエラーになる不具合が修正されました。
- pr: 135358
  impact: info
  audience: [nodes]
  en: |-
    The runtime handlers that the CRI runtime reports are now sorted, so a mere change in their order no longer causes an update of the Node object.
  ja: |-
    CRI ランタイムが返すランタイムハンドラーの一覧がソートされるようになり、順序が変わっただけで Node オブジェクトが更新されることはなくなりました。
- pr: 135367
  impact: info
  audience: [control-plane]
  en: |-
    The `apiserver_watch_events_sizes` metric once more covers all outgoing watch traffic, which fixes a regression from v1.29.
  ja: |-
    v1.29 で生じたリグレッションを修正し、`apiserver_watch_events_sizes` メトリクスが再び watch の送信トラフィック全体を報告するようになりました。
- pr: 135368
  impact: info
  audience: [control-plane]
  en: |-
    The metric for Gated Pods now reflects a Pod that an update moves from Unschedulable to Gated; it used to miss that change.
  ja: |-
    更新によって Pod が Unschedulable から Gated に移ったときに、Gated な Pod のメトリクスに反映されない不具合が修正されました。
- pr: 135391
  impact: info
  audience: [workloads, developers]
  en: |-
    Two bugs are fixed in server-side apply and in the client-go functions `Extract{TypeName}()` and `Extract{TypeName}From()`: an empty array or map was taken to be absent, and atomic elements of associative lists were duplicated.
  ja: |-
    Server-Side Apply と、client-go の関数 `Extract{TypeName}()` および `Extract{TypeName}From()` で、2 つの不具合が修正されました。空の配列やマップが存在しないものとして扱われる問題と、連想リストのアトミックな要素が重複する問題です。
- pr: 135392
  impact: info
  audience: [control-plane]
  en: |-
    The queue hints of some plugins now respond correctly when a Pod that has a nominated node changes.
  ja: |-
    ノミネートされたノードを持つ Pod が変更されたときの、一部のプラグインのキューヒントが修正されました。
- pr: 135393
  impact: breaking
  audience: [developers]
  en: |-
    The scheduler framework can now run PreBind plugins in parallel, which cuts binding latency. If you implement a PreBind plugin, change its `PreBindPreFlight` method to return a `PreBindPreFlightResult`. Return `AllowParallel: true` to opt in to running in parallel, or nil to keep running sequentially as before.
  ja: |-
    バインドのレイテンシーを短縮するため、スケジューラーフレームワークで PreBind プラグインを並列実行できるようになりました。PreBind プラグインを実装している場合は、`PreBindPreFlight` メソッドが `PreBindPreFlightResult` を返すように変更してください。`AllowParallel: true` を返すと並列実行になり、nil を返すと従来どおり順番に実行されます。
- pr: 135394
  impact: info
  audience: [control-plane]
  en: |-
    The `interpodaffinity` plugin's queue hint now copes with a change to the labels of the target Pod.
  ja: |-
    対象の Pod のラベルが変更された場合の、`interpodaffinity` プラグインのキューヒントが修正されました。
- pr: 135400
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm now keeps your `extraArgs` overrides in the order you wrote them. It sorts just the default arguments, where it used to sort the whole list alphanumerically. This gives you more control over order-sensitive flags, for example kube-apiserver's `--service-account-issuer`.
  ja: |-
    kubeadm が、`extraArgs` で上書き指定した引数の順序を保持するようになりました。これまでは引数全体を英数字順にソートしていましたが、今後ソートされるのはデフォルトの引数だけです。kube-apiserver の `--service-account-issuer` など、順序に意味があるフラグをより細かく制御できます。
- pr: 135418
  impact: behaviour
  audience: [control-plane, workloads]
  en: |-
    Three cluster roles gain access to `workloads`: `admin` can read and write them, `edit` can write them, and `view` can read them.
  ja: |-
    3 つの ClusterRole に `workloads` への権限が追加されました。`admin` には読み取りと書き込み、`edit` には書き込み、`view` には読み取りの権限が付与されます。
- pr: 135428
  impact: info
  audience: [workloads]
  en: |-
    StatefulSet rollouts progress faster, because `.status.availableReplicas` is now always counted on time rather than late.
  ja: |-
    StatefulSet の `.status.availableReplicas` が常に遅延なく正しいタイミングで集計されるようになり、ロールアウトが速く進むようになりました。
- pr: 135434
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    Users can no longer get around the quota that an administrator sets on DRA extended resources; the loophole is closed.
  ja: |-
    管理者が設定した DRA 拡張リソースのクォータをユーザーが回避できてしまう抜け穴をふさぎました。
- pr: 135462
  impact: behaviour
  audience: [developers]
  en: |-
    On a list or relist, client-go informers now, by default, put all of the objects into the store first, and only then call the `OnDelete`, `OnAdd` or `OnUpdate` handlers for the items that changed. A handler that looks at the store therefore sees a set of objects that really existed on the server at one resource version. The `AtomicFIFO` feature gate controls this. It is on by default in v1.36; turn it off if you need the old behaviour for a while.
  ja: |-
    client-go の Informer はデフォルトで、list や再 list の際にまず全オブジェクトをストアに反映し、そのあとで変更のあった各項目について `OnDelete`、`OnAdd`、`OnUpdate` ハンドラーを呼び出すようになりました。そのため、ハンドラーから見えるストアの内容は、あるリソースバージョンの時点でサーバーに実在したオブジェクトの集合と一致します。この動作は `AtomicFIFO` フィーチャーゲートで制御されます。v1.36 ではデフォルトで有効ですが、必要であれば無効にして一時的に従来の動作に戻せます。
- pr: 135485
  impact: info
  audience: [developers]
  en: |-
    Device plugin tests no longer fail once the kubelet has been restarted.
  ja: |-
    kubelet の再起動後にデバイスプラグインのテストが失敗する問題が修正されました。
- pr: 135502
  impact: behaviour
  audience: [control-plane, workloads]
  en: |-
    A Pod that is preempted while in the `PreBind` phase now goes back to the backoff queue and is no longer deleted through the API server, so preemption in the middle of binding is handled more gracefully.
  ja: |-
    `PreBind` フェーズ中にプリエンプトされた Pod は、API サーバー経由で削除されるのではなく、バックオフキューに戻されるようになりました。バインド中のプリエンプションがより穏やかに処理されます。
- pr: 135511
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy deletes stale UDP conntrack entries with lower time complexity, which makes cleanup much faster when stale connections are numerous.
  ja: |-
    kube-proxy が古い UDP の conntrack エントリを削除する処理の計算量が減り、古い接続が大量にある場合のクリーンアップが大幅に速くなりました。
- pr: 135513
  impact: info
  audience: [workloads]
  en: |-
    For a resource that already exists, `kubectl apply --dry-run=client` now prints the result of merging in the manifest's values. It used to print just what was on the server.
  ja: |-
    既存のリソースに対する `kubectl apply --dry-run=client` が、マニフェストの値をマージした結果を出力するようになりました。これまではサーバー上の状態だけが出力されていました。
- pr: 135515
  impact: info
  audience: [control-plane, nodes]
  en: |-
    The components' `--help` now lists the `ChangeContainerStatusOnKubeletRestart` and `StatefulSetSemanticRevisionComparison` feature gates.
  ja: |-
    各コンポーネントの `--help` に、フィーチャーゲート `ChangeContainerStatusOnKubeletRestart` と `StatefulSetSemanticRevisionComparison` が表示されるようになりました。
- pr: 135522
  impact: info
  audience: [control-plane, developers]
  en: |-
    The workqueue metrics, alpha until now, are beta.
  ja: |-
    workqueue のメトリクスがアルファからベータに昇格しました。
- pr: 135563
  impact: info
  audience: [workloads]
  en: |-
    Deleting several Pods of a StatefulSet with `kubectl delete` now works correctly, and the command exits normally.
  ja: |-
    `kubectl delete` で StatefulSet の Pod を複数削除した場合に、正しく処理されてコマンドが正常に終了するようになりました。
- pr: 135573
  impact: behaviour
  audience: [control-plane, workloads]
  en: |-
    `NodeResourcesBalancedAllocation` now scores as its documentation describes: it looks at the balance both with the requested Pod and without it, where it used to look only at the former. Some Pods may be placed differently as a result.
  ja: |-
    `NodeResourcesBalancedAllocation` のスコア計算がドキュメントの記述どおりになりました。これまでは対象の Pod を配置した場合のバランスだけを見ていましたが、配置しない場合のバランスも考慮します。そのため、スケジューリングの結果が変わる場合があります。
- pr: 135593
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy now behaves correctly when a new Pod takes over the IP address of a Pod that has terminated but has not been completely deleted yet.
  ja: |-
    終了済みでまだ完全には削除されていない Pod の IP アドレスが新しい Pod に割り当てられた場合を、kube-proxy が正しく処理するようになりました。
- pr: 135611
  impact: info
  audience: [control-plane]
  en: |-
    After evicting a Pod, the eviction controller for DRA device taints now waits for the informer cache to catch up before it updates the status, so confusing interim messages no longer appear there.
  ja: |-
    DRA のデバイス taint による退避を行うコントローラーが、Pod の退避後、Informer のキャッシュが更新されるのを待ってからステータスを更新するようになりました。これにより、紛らわしい途中経過のメッセージが出なくなります。
- pr: 135623
  impact: info
  audience: [developers]
  en: |-
    The e2e test for `ReadWriteOncePod` preemption now runs serially, so it stops making unrelated e2e tests flaky.
  ja: |-
    `ReadWriteOncePod` のプリエンプションの e2e テストが直列に実行されるようになり、ほかの e2e テストを不安定にすることがなくなりました。
- pr: 135629
  impact: info
  audience: [control-plane]
  en: |-
    Pods that have finished, whether Succeeded or Failed, no longer get events from the SELinux warning controller.
  ja: |-
    SELinux 警告コントローラーが、完了した Pod（Succeeded または Failed）に対してイベントを発行しなくなりました。
- pr: 135631
  impact: behaviour
  audience: [nodes]
  en: |-
    The `ipvs` and `winkernel` backends of kube-proxy once again recheck every rule periodically, even if no Service or EndpointSlice has changed, as they did before v1.34. This fixes a regression in that release.
  ja: |-
    kube-proxy の `ipvs` と `winkernel` バックエンドが、v1.34 より前と同じく、Service や EndpointSlice に変更がなくても定期的にすべてのルールを再確認するようになりました。同リリースで生じたリグレッションの修正です。
- pr: 135636
  impact: info
  audience: [control-plane, developers]
  en: |-
    `DeepEqualWithNilDifferentFromEmpty` no longer finds an empty slice or map equal to a non-empty one; it had used `||` (OR) where `&&` (AND) was needed. Because of the bug, the timestamps in managed fields could stay unchanged if an update did nothing but add or remove all the elements of a list or map.
  ja: |-
    `DeepEqualWithNilDifferentFromEmpty` が、空のスライスやマップを空でないものと等しいと判定する不具合が修正されました。`&&`（AND）とすべき箇所で `||`（OR）を使っていたことが原因です。この不具合により、リストやマップの全要素の追加または削除だけを行う変更では、managed fields のタイムスタンプが更新されないことがありました。
- pr: 135683
  impact: info
  audience: [workloads]
  en: |-
    In the field names of a custom resource, `kubectl describe` now keeps an uppercase acronym together as one word.
  ja: |-
    `kubectl describe` がカスタムリソースのフィールド名を表示する際に、大文字の略語を 1 つの単語として扱うようになりました。
- pr: 135685
  impact: info
  audience: [control-plane]
  en: |-
    For requests slower than `500ms`, kube-apiserver now records the `apiserver.latency.k8s.io/total` latency annotation correctly in its audit log.
  ja: |-
    `500ms` を超えたリクエストについて、kube-apiserver がレイテンシーのアノテーション `apiserver.latency.k8s.io/total` を監査ログに正しく記録するようになりました。
- pr: 135694
  impact: info
  audience: [nodes]
  en: |-
    `cri-tools` is now at v1.35.0.
  ja: |-
    `cri-tools` が v1.35.0 に更新されました。
- pr: 135701
  impact: breaking
  audience: [kubeadm]
  en: |-
    This kubeadm's mapping of Kubernetes versions to etcd versions no longer supports etcd older than v3.6.0. Accordingly, kubeadm has stopped passing the deprecated `--experimental-initial-corrupt-check` and `--experimental-watch-progress-notify-interval` flags that it used for those versions. Their replacements are `--feature-gates=InitialCorruptCheck=true` and `--watch-progress-notify-interval`.
  ja: |-
    このバージョンの kubeadm では、Kubernetes と etcd のバージョン対応において v3.6.0 より前の etcd はサポートされません。これに伴い、それらのバージョン向けに使っていた非推奨のフラグ `--experimental-initial-corrupt-check` と `--experimental-watch-progress-notify-interval` を指定しなくなりました。代わりのフラグは `--feature-gates=InitialCorruptCheck=true` と `--watch-progress-notify-interval` です。
- pr: 135719
  impact: behaviour
  audience: [control-plane]
  en: |-
    When the scheduler's default preemption plugin preempts a Pod in the `WaitOnPermit` phase, the Pod now goes to the backoff queue. It used to be marked unschedulable.
  ja: |-
    スケジューラーのデフォルトのプリエンプションプラグインが `WaitOnPermit` フェーズの Pod をプリエンプトした場合、その Pod はスケジュール不可とされるのではなく、バックオフキューに移されるようになりました。
- pr: 135725
  impact: info
  audience: [nodes]
  en: |-
    The kubelet now admits a Pod that asks for extended resources backed by DRA even if the node's allocatable capacity does not list them.
  ja: |-
    DRA で提供される拡張リソースを要求する Pod を、そのリソースがノードの割り当て可能な容量に含まれていなくても、kubelet が受け入れるようになりました。
- pr: 135742
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's `NodeLocalCRISocket` feature gate is GA and locked on, so it can no longer be disabled.
  ja: |-
    kubeadm の `NodeLocalCRISocket` フィーチャーゲートが GA になり、有効に固定されました。無効にはできません。
- pr: 135744
  impact: info
  audience: [workloads]
  en: |-
    `kubectl describe service` now shows `appProtocol`.
  ja: |-
    `kubectl describe service` の出力に `appProtocol` が表示されるようになりました。
- pr: 135749
  impact: behaviour
  audience: [control-plane, nodes]
  en: |-
    Four metrics now record real durations rather than values close to zero: `event_handling_duration_seconds`, `preemption_goroutines_duration_seconds`, `run_podsandbox_duration_seconds` and `store_schedule_results_duration_seconds`. A deferred call had been evaluating `SinceInSeconds(startTime)` too early.
  ja: |-
    `event_handling_duration_seconds`、`preemption_goroutines_duration_seconds`、`run_podsandbox_duration_seconds`、`store_schedule_results_duration_seconds` の各メトリクスが、ほぼゼロの値ではなく実際の所要時間を記録するようになりました。defer した呼び出しで `SinceInSeconds(startTime)` の評価が早すぎたことが原因でした。
- pr: 135759
  impact: info
  audience: [control-plane]
  en: |-
    Under heavy load, a race while compiling CEL admission policies could bring kube-apiserver down with `concurrent map read and map write`. The race is fixed.
  ja: |-
    CEL のアドミッションポリシーのコンパイル時の競合状態により、高負荷時に kube-apiserver が `concurrent map read and map write` エラーでクラッシュすることがある問題が修正されました。
- pr: 135773
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's `ControlPlaneKubeletLocalMode` feature gate is removed. It had been GA since v1.35 and was locked on.
  ja: |-
    kubeadm の `ControlPlaneKubeletLocalMode` フィーチャーゲートが削除されました。v1.35 で GA になり、有効に固定されていたものです。
- pr: 135776
  impact: info
  audience: [kubeadm]
  en: |-
    If patching a Node fails with an API error that is unknown (not on the allowlist), kubeadm now keeps retrying for the polling period rather than giving up early.
  ja: |-
    Node へのパッチ適用が未知の（許可リストにない）API エラーで失敗した場合、kubeadm は途中で終了せず、ポーリング期間内は再試行するようになりました。
- pr: 135777
  impact: behaviour
  audience: [control-plane]
  en: |-
    The `WatchCacheInitializationPostStartHook` feature gate is now on by default.
  ja: |-
    `WatchCacheInitializationPostStartHook` フィーチャーゲートがデフォルトで有効になりました。
- pr: 135782
  impact: info
  audience: [control-plane]
  en: |-
    kube-controller-manager reports the length of informer queues in a new alpha gauge metric, `informer_queued_items`. It takes the form `informer_queued_items{name=kube-controller-manager,group=<group>,resource=<resource>,version=<version>} <count>`.
  ja: |-
    kube-controller-manager に、Informer のキューの長さを示すアルファのゲージメトリクス `informer_queued_items` が追加されました。`informer_queued_items{name=kube-controller-manager,group=<group>,resource=<resource>,version=<version>} <count>` の形式で公開されます。
- pr: 135794
  impact: info
  audience: [nodes]
  en: |-
    When several Pods were unmounted at once, errors could get lost through a data race in `WaitForAllPodsUnmount` of the kubelet's volume manager. The race is fixed.
  ja: |-
    kubelet のボリュームマネージャーの `WaitForAllPodsUnmount` にデータ競合があり、複数の Pod のアンマウントを同時に行うとエラーが失われることがある問題が修正されました。
- pr: 135800
  impact: info
  audience: [nodes]
  en: |-
    In `nftables` mode, kube-proxy needs less CPU to load a very large ruleset.
  ja: |-
    `nftables` モードの kube-proxy が非常に大きなルールセットを読み込む際の CPU 使用量が減りました。
- pr: 135807
  impact: behaviour
  audience: [kubeadm]
  en: |-
    During an upgrade, kubeadm no longer strips the kubelet flag `--pod-infra-container-image` out of `/var/lib/kubelet/kubeadm-flags.env`. That step was needed for the upgrade to v1.35.
  ja: |-
    kubeadm はアップグレード時に、`/var/lib/kubelet/kubeadm-flags.env` から kubelet のフラグ `--pod-infra-container-image` を取り除く処理を行わなくなりました。この処理は v1.35 へのアップグレードで必要だったものです。
- pr: 135808
  impact: breaking
  audience: [control-plane]
  en: |-
    You can no longer override the `SeparateCacheWatchRPC` feature gate: it is deprecated and locked at its default, `false`. A future release will remove it.
  ja: |-
    `SeparateCacheWatchRPC` フィーチャーゲートが非推奨になり、デフォルト値の `false` に固定されて変更できなくなりました。将来のリリースで削除されます。
- pr: 135828
  impact: behaviour
  audience: [nodes, workloads]
  en: |-
    There is a new runtime handler, `UserNamespacesHostNetwork`, and the `UserNamespacesHostNetworkSupport` feature gate is now tied to the `NodeDeclaredFeatures` gate. `UserNamespacesHostNetworkSupport` has an effect only if `NodeDeclaredFeatures` is on and the container runtime returns `true` for that handler.
  ja: |-
    ランタイムハンドラー `UserNamespacesHostNetwork` が追加され、`UserNamespacesHostNetworkSupport` フィーチャーゲートが `NodeDeclaredFeatures` ゲートと連動するようになりました。`UserNamespacesHostNetworkSupport` が効果を持つのは、`NodeDeclaredFeatures` が有効で、かつコンテナランタイムがこのハンドラーで `true` を返す場合だけです。
- pr: 135829
  impact: info
  audience: [nodes]
  en: |-
    The vendored cAdvisor is now v0.55.0.
  ja: |-
    ベンダリングされている cAdvisor が v0.55.0 に更新されました。
- pr: 135874
  impact: deprecation
  audience: [workloads]
  en: |-
    Debugging now uses the `general` profile by default, in place of `legacy`. Removal of `legacy` is planned for v1.39.
  ja: |-
    デフォルトのデバッグプロファイルが `legacy` から `general` に変わりました。`legacy` は v1.39 で削除される予定です。
- pr: 135903
  impact: behaviour
  audience: [control-plane]
  en: |-
    The `SchedulerAsyncAPICalls` feature gate is turned off, because throttling in the API client led to performance problems.
  ja: |-
    API クライアントのスロットリングによって性能上の問題が生じるため、`SchedulerAsyncAPICalls` フィーチャーゲートが無効になりました。
- pr: 135918
  impact: info
  audience: [workloads]
  en: |-
    `kubectl exec` no longer panics if the delegate of the terminal size queue has not been initialized.
  ja: |-
    ターミナルサイズのキューのデリゲートが初期化されていない場合に、`kubectl exec` がパニックする問題が修正されました。
- pr: 135919
  impact: info
  audience: [nodes]
  en: |-
    With Dynamic Resource Allocation (DRA), the kubelet now deals correctly with a set of ResourceClaims of which one has been prepared already.
  ja: |-
    Dynamic Resource Allocation（DRA）で、複数の ResourceClaim のうち 1 つがすでに準備済みの場合にも、kubelet が正しく処理するようになりました。
- pr: 135930
  impact: info
  audience: [nodes]
  en: |-
    Creating and deleting Pods in quick succession no longer leaves global mount paths behind. To achieve this, `nodeGetCapabilities` of `csiDriverClient` now answers a non-final gRPC error with `NewUncertainProgressError`.
  ja: |-
    Pod の作成と削除を短時間に繰り返すとグローバルマウントパスが残る問題が修正されました。`csiDriverClient` の `nodeGetCapabilities` は、最終的でない gRPC エラーを受け取ると `NewUncertainProgressError` を返すようになりました。
- pr: 135955
  impact: behaviour
  audience: [control-plane]
  en: |-
    The `scheduler_preemption_victims` metric now means the same thing whether preemption is synchronous or asynchronous: how many Pods were picked as victims.
  ja: |-
    `scheduler_preemption_victims` メトリクスの定義が同期と非同期のプリエンプションで統一され、どちらでもプリエンプト対象に選ばれた Pod の数を示すようになりました。
- pr: 135965
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    Two feature gates are now on by default: `MutablePodResourcesForSuspendedJobs` and `MutableSchedulingDirectivesForSuspendedJobs`.
  ja: |-
    フィーチャーゲート `MutablePodResourcesForSuspendedJobs` と `MutableSchedulingDirectivesForSuspendedJobs` がデフォルトで有効になりました。
- pr: 135981
  impact: info
  audience: [control-plane]
  en: |-
    A leak in the `scheduler_unschedulable_pods` metric is fixed. The count could grow too high when a Pod already marked unschedulable went on to fail `PreEnqueue` plugins.
  ja: |-
    `scheduler_unschedulable_pods` メトリクスのリークが修正されました。すでにスケジュール不可とされた Pod がその後 `PreEnqueue` プラグインで失敗すると、値が実際より大きくなることがありました。
- pr: 135997
  impact: breaking
  audience: [nodes]
  en: |-
    Validation now rejects a negative duration in `imageMinimumGCAge`.
  ja: |-
    `imageMinimumGCAge` に負の期間を指定すると、バリデーションで拒否されるようになりました。
- pr: 136008
  impact: behaviour
  audience: [developers]
  en: |-
    During an informer resync in client-go, incoming events and handler updates now compete less for the store's locks. You may notice that handlers are called with different timing. The `AtomicFIFO` feature gate controls this. It is on by default in v1.36; turn it off if you need the old behaviour for a while.
  ja: |-
    client-go の Informer の再同期処理が改善され、受信イベントとハンドラーの更新との間でのストアのロック競合が減りました。ハンドラーが呼び出されるタイミングが変わる場合があります。この動作は `AtomicFIFO` フィーチャーゲートで制御されます。v1.36 ではデフォルトで有効ですが、必要であれば無効にして一時的に従来の動作に戻せます。
- pr: 136010
  impact: info
  audience: [workloads]
  en: |-
    `kubectl run` with `-i` or `-it` no longer loses what the container printed before kubectl had attached.
  ja: |-
    `-i` または `-it` を付けた `kubectl run` で、アタッチが確立する前のコンテナの出力を取りこぼす問題が修正されました。
- pr: 136014
  impact: info
  audience: [kubeadm]
  en: |-
    `kubeadm join` now promotes an etcd learner member only once that member has started.
  ja: |-
    `kubeadm join` が、etcd の learner メンバーの起動を待ってから昇格させるようになりました。
- pr: 136028
  impact: info
  audience: [nodes]
  en: |-
    The kubelet's logs now follow the verbosity you configure. Some debug and info messages written with `V().Error()` used to appear at any verbosity.
  ja: |-
    kubelet のログが、設定した詳細度に従うようになりました。これまでは、`V().Error()` を使う一部のデバッグメッセージや情報メッセージが、詳細度にかかわらず出力されていました。
- pr: 136037
  impact: info
  audience: [nodes]
  en: |-
    With the `NodeDeclaredFeatures` feature gate on, an update to a mirror Pod no longer makes the kubelet dereference a nil pointer.
  ja: |-
    `NodeDeclaredFeatures` フィーチャーゲートが有効な場合に、ミラー Pod の更新処理で kubelet が nil ポインターを参照する問題が修正されました。
- pr: 136039
  impact: behaviour
  audience: [control-plane, workloads]
  en: |-
    `MutatingAdmissionPolicy` is GA (`v1`) as of v1.36 and is on by default.
  ja: |-
    `MutatingAdmissionPolicy` が v1.36 で GA（`v1`）になり、デフォルトで有効になりました。
- pr: 136040
  impact: info
  audience: [control-plane]
  en: |-
    In `controller/resourcequota` and `controller/garbagecollector`, some messages that were logged as errors are now info messages with a verbosity level.
  ja: |-
    `controller/resourcequota` と `controller/garbagecollector` の一部のエラーログが、詳細度付きの情報ログに変更されました。
- pr: 136042
  impact: behaviour
  audience: [nodes, control-plane]
  en: |-
    `NodeDeclaredFeatures` is now beta.
  ja: |-
    `NodeDeclaredFeatures` がベータになりました。
- pr: 136043
  impact: breaking
  audience: [workloads]
  en: |-
    Admission now rejects a Pod resize that asks for more than the node can allocate, or whose node has an OS without resize support. Such a request used to show up afterwards as `Infeasible` in the Pod's status.
  ja: |-
    ノードの割り当て可能な容量を超える Pod のリサイズや、リサイズに対応していない OS のノード上でのリサイズは、アドミッションで拒否されるようになりました。これまでは、あとから Pod のステータスで `Infeasible` と示されていました。
- pr: 136044
  impact: behaviour
  audience: [control-plane, nodes]
  en: |-
    What `/configz` returns now includes `APIVersion` and `Kind` and is built from the public types, not the internal ones. This applies to the kubelet, kube-scheduler, cloud-controller-manager and kube-proxy.
  ja: |-
    kubelet、kube-scheduler、cloud-controller-manager、kube-proxy の `/configz` エンドポイントが、`APIVersion` と `Kind` を出力に含め、内部型ではなく公開型を使うようになりました。
- pr: 136046
  impact: info
  audience: [control-plane]
  en: |-
    The storage version migrator has stopped logging messages that are not errors at the error level.
  ja: |-
    Storage Version Migrator が、エラーではないメッセージをエラーレベルでログに出力しなくなりました。
- pr: 136050
  impact: info
  audience: [control-plane]
  en: |-
    The SELinux warning controller has stopped logging messages that are not errors at the error level.
  ja: |-
    SELinux 警告コントローラーが、エラーではないメッセージをエラーレベルでログに出力しなくなりました。
- pr: 136052
  impact: info
  audience: [developers]
  en: |-
    The metrics of client-go now have tests that they lacked.
  ja: |-
    client-go のメトリクスに、不足していたテストが追加されました。
- pr: 136066
  impact: breaking
  audience: [control-plane]
  en: |-
    As of v1.36, the feature gate `WatchFromStorageWithoutResourceVersion` is removed.
  ja: |-
    `WatchFromStorageWithoutResourceVersion` フィーチャーゲートが v1.36 で削除されました。
- pr: 136084
  impact: info
  audience: [control-plane]
  en: |-
    The log line `Starting watch` now carries the `audit-id`.
  ja: |-
    `Starting watch` のログ行に `audit-id` が含まれるようになりました。
- pr: 136085
  impact: info
  audience: [control-plane]
  en: |-
    A log message now marks the end of the initial listing of a `WatchList` request.
  ja: |-
    `WatchList` リクエストが最初の一覧取得を終えた時点で、ログが出力されるようになりました。
- pr: 136086
  impact: info
  audience: [control-plane]
  en: |-
    `watch_list_duration_seconds`, an alpha metric until now, is beta.
  ja: |-
    `watch_list_duration_seconds` メトリクスがアルファからベータに昇格しました。
- pr: 136110
  impact: info
  audience: [workloads]
  en: |-
    `kubectl get ... --output-watch-events -o kyaml` now prints correct `kyaml`.
  ja: |-
    `kubectl get ... --output-watch-events -o kyaml` が正しい `kyaml` を出力するようになりました。
- pr: 136111
  impact: info
  audience: [workloads, developers]
  en: |-
    The OpenAPI spec no longer requires `endpoints` in a `discovery.k8s.io/v1` EndpointSlice. The spec now agrees with what the server does, which clears up validation problems.
  ja: |-
    OpenAPI 仕様で、`discovery.k8s.io/v1` の EndpointSlice の `endpoints` が任意のフィールドになりました。サーバーの実際の動作と一致し、バリデーションの問題が解消されます。
- pr: 136116
  impact: info
  audience: [nodes]
  en: |-
    Fine-grained authorization for the kubelet API is now stable.
  ja: |-
    kubelet API のきめ細かな認可が安定版（GA）になりました。
- pr: 136118
  impact: info
  audience: [control-plane]
  en: |-
    kube-apiserver's `ExternalServiceAccountTokenSigner` feature gate is now GA.
  ja: |-
    kube-apiserver の `ExternalServiceAccountTokenSigner` フィーチャーゲートが GA になりました。
- pr: 136127
  impact: info
  audience: [kubeadm]
  en: |-
    `kubeadm upgrade` no longer fails when `/var/lib/kubelet/kubeadm-flags.env` holds just `KUBELET_KUBEADM_ARGS=""`.
  ja: |-
    `/var/lib/kubelet/kubeadm-flags.env` の内容が `KUBELET_KUBEADM_ARGS=""` の場合に、`kubeadm upgrade` が失敗する不具合が修正されました。
- pr: 136143
  impact: behaviour
  audience: [developers]
  en: |-
    The fake clients of client-go, meaning whatever is built on `k8s.io/client-go/testing`, can now handle a List followed by a separate Watch, and check the Watch's `ResourceVersion`. This ends a race in which an informer never received an object created after its cache had synced (the List had finished) but before the Watch call had finished. You may notice two side effects: the metadata of a List has a `ResourceVersion`, which is 1 for the empty set and goes up by one with every add or update, and a Watch may deliver objects that it did not before.

    This is different from the single-call `ListWatch` feature, which the fake clients still do not support.
  ja: |-
    client-go のフェイククライアント（`k8s.io/client-go/testing` を使うものすべて）が、List と Watch を別々に呼び出す使い方に対応し、Watch で `ResourceVersion` を確認するようになりました。これにより、Informer のキャッシュの同期後（List の完了後）から Watch の呼び出しの完了までの間に作成したオブジェクトが Informer に届かない競合が解消されます。目に見える副作用は 2 つあります。List のメタデータに `ResourceVersion`（空の状態で 1、追加や更新のたびに 1 ずつ増加）が入ることと、これまで返されなかったオブジェクトを Watch が返す場合があることです。

    これは 1 回の呼び出しで済む `ListWatch` 機能とは別のものです。そちらはフェイククライアントでは引き続きサポートされません。
- pr: 136154
  impact: info
  audience: [control-plane, nodes]
  en: |-
    Four component-base metrics move from alpha to beta, so their API and labels are more firmly guaranteed to stay stable: `kubernetes_build_info`, `rest_client_requests_total`, `rest_client_request_duration_seconds` and `running_managed_controllers`.
  ja: |-
    component-base のメトリクス `kubernetes_build_info`、`rest_client_requests_total`、`rest_client_request_duration_seconds`、`running_managed_controllers` がアルファからベータに昇格し、API とラベルの安定性がより強く保証されるようになりました。
- pr: 136155
  impact: info
  audience: [control-plane]
  en: |-
    Six scheduler metrics move from alpha to beta, so their API and labels are more firmly guaranteed to stay stable: `scheduler_goroutines`, `scheduler_permit_wait_duration_seconds`, `scheduler_plugin_evaluation_total`, `scheduler_plugin_execution_duration_seconds`, `scheduler_scheduling_algorithm_duration_seconds` and `scheduler_unschedulable_pods`.
  ja: |-
    スケジューラーのメトリクス `scheduler_goroutines`、`scheduler_permit_wait_duration_seconds`、`scheduler_plugin_evaluation_total`、`scheduler_plugin_execution_duration_seconds`、`scheduler_scheduling_algorithm_duration_seconds`、`scheduler_unschedulable_pods` がアルファからベータに昇格し、API とラベルの安定性がより強く保証されるようになりました。
- pr: 136178
  impact: info
  audience: [control-plane]
  en: |-
    Four metrics of the HPA are now beta: `reconciliations_total`, `reconciliation_duration_seconds`, `metric_computation_total` and `metric_computation_duration_seconds`.
  ja: |-
    HPA のメトリクス `reconciliations_total`、`reconciliation_duration_seconds`、`metric_computation_total`、`metric_computation_duration_seconds` がベータになりました。
- pr: 136205
  impact: info
  audience: [nodes]
  en: |-
    The kubelet's status manager had a data race, which is now fixed.
  ja: |-
    kubelet のステータスマネージャーのデータ競合が修正されました。
- pr: 136206
  impact: info
  audience: [nodes]
  en: |-
    The kubelet's container manager had a data race, which is now fixed.
  ja: |-
    kubelet のコンテナマネージャーのデータ競合が修正されました。
- pr: 136226
  impact: info
  audience: [nodes]
  en: |-
    The kubelet had a data race over the resources allocated to Pods, which is now fixed.
  ja: |-
    Pod に割り当て済みのリソースに関する kubelet のデータ競合が修正されました。
- pr: 136229
  impact: info
  audience: [control-plane]
  en: |-
    kube-apiserver's authorization check for unsafe deletes now logs at Info level; it had been using Error by mistake.
  ja: |-
    kube-apiserver の安全でない削除（unsafe delete）の認可チェックが、誤って使っていた Error レベルではなく Info レベルでログを出力するようになりました。
- pr: 136230
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    The mutable allocatable count for CSI nodes is GA. Its feature gate, `MutableCSINodeAllocatableCount`, is locked on and can no longer be disabled.
  ja: |-
    CSI ノードの割り当て可能数を変更できる機能が GA になりました。`MutableCSINodeAllocatableCount` フィーチャーゲートは有効に固定され、無効にはできません。
- pr: 136241
  impact: info
  audience: [nodes]
  en: |-
    `PreferDualStack` and `RequireDualStack` Services now work properly on Windows nodes, because kube-proxy (`winkernel`) keeps track of load balancers separately for each IP family. Before, a Service load balancer could be wrongly shared between IPv4 and IPv6, which broke dual-stack Services.
  ja: |-
    Windows の kube-proxy（`winkernel`）がロードバランサーを IP ファミリーごとに管理するようになり、Windows ノードで `PreferDualStack` と `RequireDualStack` の Service が正しく動作するようになりました。これまでは、Service のロードバランサーが IPv4 と IPv6 で誤って共有され、デュアルスタックの Service が正常に動作しないことがありました。
- pr: 136256
  impact: behaviour
  audience: [control-plane, nodes]
  en: |-
    WebSocket requests for `exec`, `attach` and `portforward` can now be passed straight through to the kubelet, with no translation or tunneling in the API server. The new `ExtendWebSocketsToKubelet` feature gate controls this; it is beta and on by default in v1.36. The handlers that ran in the API server now run in the kubelet, translating WebSocket streams to SPDY for `exec` and `attach` and tunneling WebSocket for `portforward`. The API server takes the direct route only to kubelets that have announced support through `NodeDeclaredFeatures`.

    Routing decisions and the volume of WebSocket streaming appear in two new alpha metrics: `apiserver_websocket_streaming_requests_total`, labelled by `subresource` and `proxy_type`, and `kubelet_streaming_websocket_requests_total`, labelled by `subresource`.
  ja: |-
    `exec`、`attach`、`portforward` の WebSocket リクエストを、API サーバーで変換やトンネリングをせずに kubelet へ直接プロキシできるようになりました。新しい `ExtendWebSocketsToKubelet` フィーチャーゲート（v1.36 でベータ、デフォルトで有効）で制御されます。これまで API サーバーで使われていたものと同じハンドラーを kubelet が使い、`exec` と `attach` では WebSocket から SPDY へのストリーム変換を、`portforward` では WebSocket のトンネリングを行います。API サーバーが直接プロキシするのは、`NodeDeclaredFeatures` で対応を通知した kubelet に対してだけです。

    ルーティングの判断と WebSocket ストリーミングの量は、新しい 2 つのアルファのメトリクス `apiserver_websocket_streaming_requests_total`（ラベルは `subresource` と `proxy_type`）と `kubelet_streaming_websocket_requests_total`（ラベルは `subresource`）で確認できます。
- pr: 136257
  impact: info
  audience: [developers]
  en: |-
    The Go version used to build Kubernetes is now v1.25.6.
  ja: |-
    Kubernetes のビルドに使う Go が v1.25.6 になりました。
- pr: 136264
  impact: behaviour
  audience: [developers]
  en: |-
    A burst of events no longer makes client-go informers drop watches because slow processing holds them up: new watch events can join the queue while earlier ones are still being handled. The client-go feature gate for this, `UnlockWhileProcessingFIFO`, is on by default.
  ja: |-
    client-go の Informer が、キュー内のイベントを処理している間も新しい watch イベントをキューに追加できるようになりました。イベントが集中したときに、遅い処理との競合で watch が切断されることを防ぎます。この動作は client-go の `UnlockWhileProcessingFIFO` フィーチャーゲートで制御され、デフォルトで有効です。
- pr: 136269
  impact: info
  audience: [control-plane, workloads]
  en: |-
    When many Pods were scheduled in very quick succession, a race in Dynamic Resource Allocation (DRA) could give one device to two different ResourceClaims. This is fixed. The effect depended on whether the DRA driver checks for it in `NodePrepareResources`, as drivers should but may not all do correctly: the second Pod could be unable to start until the first had finished or, worse, both could run at once.
  ja: |-
    多数の Pod を非常に短い間隔でスケジュールすると、Dynamic Resource Allocation（DRA）の競合状態により、同じデバイスが別々の ResourceClaim に二重に割り当てられることがある問題が修正されました。影響は、DRA ドライバーが `NodePrepareResources` でこれを確認するかどうかによって異なります（確認すべきですが、すべてのドライバーが正しく実装しているとは限りません）。2 つ目の Pod が 1 つ目の終了まで起動できないか、さらに悪い場合には両方が同時に実行される可能性がありました。
- pr: 136273
  impact: info
  audience: [kubeadm]
  en: |-
    The `CreateJob` preflight check of `kubeadm upgrade` now has a longer timeout, 1 minute, to give Windows worker nodes more time for it. It runs the `pause` image. If pulls are slow, either pull the image on the worker beforehand with `kubeadm config images pull --kubernetes-version TARGET`, or use `--ignore-preflight-errors` to skip the check.
  ja: |-
    Windows のワーカーノードでも時間に余裕を持てるよう、`kubeadm upgrade` のプリフライトチェック `CreateJob` のタイムアウトが 1 分に延長されました。このチェックは `pause` イメージを使います。イメージの取得が遅い場合は、`kubeadm config images pull --kubernetes-version TARGET` でワーカーに事前に取得しておくか、`--ignore-preflight-errors` でチェックをスキップしてください。
- pr: 136279
  impact: info
  audience: [control-plane]
  en: |-
    A new feature gate, `ControllerManagerReleaseLeaderElectionLockOnExit`, decides whether kube-controller-manager gives up its leader election lock when it exits.
  ja: |-
    kube-controller-manager が終了時にリーダー選出のロックを解放するかどうかを制御する、`ControllerManagerReleaseLeaderElectionLockOnExit` フィーチャーゲートが追加されました。
- pr: 136314
  impact: info
  audience: [control-plane]
  en: |-
    The `apiserver_storage_events_received_total` metric is now beta.
  ja: |-
    `apiserver_storage_events_received_total` メトリクスがベータになりました。
- pr: 136325
  impact: info
  audience: [workloads, nodes]
  en: |-
    A regression from v1.34 is fixed that affected the start of Pods in which an environment variable's value has a multi-byte character right after `$`.
  ja: |-
    環境変数の値で `$` の直後にマルチバイト文字がある Pod の起動時に発生していた、v1.34 のリグレッションが修正されました。
- pr: 136344
  impact: breaking
  audience: [developers]
  en: |-
    `PodGroupInfo` is now called `PodGroupState`. If your own scheduler plugin uses `Handle.WorkloadManager`, the new name may break it.
  ja: |-
    `PodGroupInfo` の名前が `PodGroupState` に変わりました。`Handle.WorkloadManager` を使う独自のスケジューラープラグインは動作しなくなる可能性があります。
- pr: 136355
  impact: behaviour
  audience: [developers]
  en: |-
    Once a transport falls out of use, `k8s.io/client-go/transport` now garbage-collects its TLS cache entry and the goroutines that rotate its client certificate. This is on by default, under the `ClientsAllowTLSCacheGC` feature gate. In a binary that embeds `k8s.io/client-go` without wiring up the gates, the environment variable `KUBE_FEATURE_ClientsAllowTLSCacheGC=false` turns it off. With it off, those goroutines leak and nothing bounds the size of the TLS cache.

    For debugging, two counter metrics join the existing `rest_client_transport_*` ones: `rest_client_transport_cert_rotation_gc_calls_total{}` and `rest_client_transport_cache_gc_calls_total{result: deleted/skipped}`.
  ja: |-
    `k8s.io/client-go/transport` が、使われなくなったトランスポートの TLS キャッシュエントリと、クライアント証明書をローテーションする goroutine をガベージコレクションするようになりました。デフォルトで有効で、`ClientsAllowTLSCacheGC` フィーチャーゲートで制御できます。`k8s.io/client-go` を組み込んでいてもゲートの設定手段を用意していないバイナリでは、環境変数 `KUBE_FEATURE_ClientsAllowTLSCacheGC=false` で無効にできます。無効にすると、これらの goroutine がリークし、TLS キャッシュが際限なく大きくなる可能性があります。

    デバッグには、既存の `rest_client_transport_*` に加えて、新しいカウンターメトリクス `rest_client_transport_cert_rotation_gc_calls_total{}` と `rest_client_transport_cache_gc_calls_total{result: deleted/skipped}` を利用できます。
- pr: 136360
  impact: info
  audience: [control-plane, nodes]
  en: |-
    The generated metrics reference now gives the component and the endpoint of each metric.
  ja: |-
    自動生成されるメトリクスのリファレンスに、各メトリクスのコンポーネントとエンドポイントが記載されるようになりました。
- pr: 136367
  impact: info
  audience: [control-plane]
  en: |-
    Two metrics of the Job controller move from alpha to beta, so their API and labels are more firmly guaranteed to stay stable.
  ja: |-
    Job コントローラーの 2 つのメトリクスがアルファからベータに昇格し、API とラベルの安定性がより強く保証されるようになりました。
- pr: 136368
  impact: info
  audience: [control-plane]
  en: |-
    A number of alpha metrics for EndpointSlices are now beta.
  ja: |-
    EndpointSlice に関する複数のメトリクスがアルファからベータに昇格しました。
- pr: 136389
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    The rules for Service names are looser than before, as `NameIsDNSLabel()` now checks them. The feature gate for this, `RelaxedServiceNameValidation`, is beta and on by default.
  ja: |-
    `RelaxedServiceNameValidation` フィーチャーゲートがベータになり、デフォルトで有効になりました。Service 名は `NameIsDNSLabel()` で検証されるようになり、従来より制約が緩くなります。
- pr: 136397
  impact: info
  audience: [developers]
  en: |-
    A PyTorch Wide-Deep workload replaces TensorFlow in the e2e tests of node performance.
  ja: |-
    ノード性能の e2e テストのワークロードが、TensorFlow から PyTorch の Wide-Deep に変わりました。
- pr: 136398
  impact: info
  audience: [developers]
  en: |-
    The e2e tests of node performance now run Wide-Deep on PyTorch and no longer on TensorFlow.
  ja: |-
    ノード性能の e2e テストで、TensorFlow の代わりに PyTorch の Wide-Deep ワークロードを実行するようになりました。
- pr: 136399
  impact: breaking
  audience: [control-plane]
  en: |-
    kube-controller-manager's `volume_operation_total_errors` metric is now called `volume_operation_errors_total`. Switch any dashboards and alerting rules of your own that use the old name to the new one.
  ja: |-
    kube-controller-manager のメトリクス `volume_operation_total_errors` の名前が `volume_operation_errors_total` に変わりました。独自のダッシュボードやアラートルールで旧名を使っている場合は、新しい名前に変更してください。
- pr: 136400
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    The `git-repo` volume plugin is now off by default, and there is no way to enable it again.
  ja: |-
    `git-repo` ボリュームプラグインがデフォルトで無効になりました。再び有効にする方法はありません。
- pr: 136407
  impact: info
  audience: [control-plane, developers]
  en: |-
    The client library for etcd moves to v3.6.7.
  ja: |-
    etcd のクライアントライブラリが v3.6.7 に更新されました。
- pr: 136411
  impact: behaviour
  audience: [workloads]
  en: |-
    If a Pod is still in `ContainerCreating` or `PodInitializing`, `kubectl logs -f` now waits until its containers start; it used to fail at once.
  ja: |-
    Pod が `ContainerCreating` や `PodInitializing` の状態でも、`kubectl logs -f` がすぐに失敗せず、コンテナの起動を待つようになりました。
- pr: 136423
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's built-in support for flex-volumes is removed; SIG Storage has recommended moving off them since v1.22. kubeadm no longer mounts the plugin directory for you when you pass the flag below. To go on using flex-volumes, do all of this before you upgrade to v1.36:

    - Use a custom kube-controller-manager image that is not distroless-based.
    - Pass `--flex-volume-plugin-dir` to kube-controller-manager.
    - With kubeadm's `extraVolumes`, mount `/usr/libexec/kubernetes/kubelet-plugins/volume/exec` into the kube-controller-manager static Pod.
  ja: |-
    kubeadm に組み込まれていた FlexVolume のサポートが削除されました。SIG Storage は v1.22 から FlexVolume からの移行を推奨しています。下記のフラグを指定しても、kubeadm はプラグインのディレクトリを自動ではマウントしなくなります。引き続き使う場合は、v1.36 にアップグレードする前に次のすべてを行ってください。

    - distroless ベースではない kube-controller-manager のカスタムイメージを使います。
    - kube-controller-manager に `--flex-volume-plugin-dir` を指定します。
    - kubeadm の `extraVolumes` を使って、kube-controller-manager の static Pod に `/usr/libexec/kubernetes/kubelet-plugins/volume/exec` をマウントします。
- pr: 136424
  impact: info
  audience: [workloads, developers]
  en: |-
    In `scheduling.k8s.io/v1alpha1`, the OpenAPI schema of the `PodGroupPolicy` struct now has correct union validation.
  ja: |-
    `scheduling.k8s.io/v1alpha1` の `PodGroupPolicy` 構造体について、OpenAPI スキーマのユニオンのバリデーションが修正されました。
- pr: 136441
  impact: info
  audience: [developers]
  en: |-
    Comments in the API now describe Dynamic Resource Allocation (DRA) as stable.
  ja: |-
    API のコメントが更新され、Dynamic Resource Allocation（DRA）が安定版であることが反映されました。
- pr: 136450
  impact: info
  audience: [control-plane]
  en: |-
    A ResourceClaim's `status.reservedFor` may now hold unknown references, to things other than Pods. Such an entry used to stop the controller's sync; it is now passed over, so stale references to Pods still get cleaned up.
  ja: |-
    ResourceClaim の `status.reservedFor` に、Pod 以外への未知の参照があっても扱えるようになりました。コントローラーは同期を止めずにそのエントリをスキップするため、古い Pod への参照は引き続きクリーンアップされます。
- pr: 136465
  impact: info
  audience: [developers]
  en: |-
    Builds of Kubernetes now use Go v1.25.6.
  ja: |-
    Kubernetes が Go v1.25.6 でビルドされるようになりました。
- pr: 136477
  impact: behaviour
  audience: [control-plane]
  en: |-
    Once its loopback client certificate has expired, kube-apiserver now fails its liveness probes.
  ja: |-
    ループバッククライアント証明書の有効期限が切れると、kube-apiserver の Liveness Probe が失敗するようになりました。
- pr: 136478
  impact: breaking
  audience: [control-plane]
  en: |-
    kube-apiserver now prunes rotated audit logs by default, so that they cannot fill the disk and cause an outage: the default of `--audit-log-maxage` becomes `366` (1 year) and that of `--audit-log-maxbackup` becomes `100`. To keep every rotated log, turn off pruning by age and by count with an explicit `--audit-log-maxage=0` and `--audit-log-maxbackup=0`. Also, `--audit-log-maxsize=0` now means that the audit log is not rotated; the default size is still 100 MB.
  ja: |-
    監査ログが増え続けてディスクが埋まり障害になるのを防ぐため、kube-apiserver はローテーション済みの監査ログをデフォルトで削除するようになりました。`--audit-log-maxage` のデフォルトは `366`（1 年）、`--audit-log-maxbackup` のデフォルトは `100` になります。ローテーション済みのログをすべて残したい場合は、`--audit-log-maxage=0` と `--audit-log-maxbackup=0` を明示して、期間と個数による削除を無効にしてください。また、`--audit-log-maxsize=0` を指定すると監査ログのローテーションが無効になります（デフォルトは 100 MB のままです）。
- pr: 136483
  impact: breaking
  audience: [control-plane]
  en: |-
    The `etcd_bookmark_counts` metric is now called `etcd_bookmark_total`. Switch any dashboards and alerting rules of your own that use the old name to the new one.
  ja: |-
    メトリクス `etcd_bookmark_counts` の名前が `etcd_bookmark_total` に変わりました。独自のダッシュボードやアラートルールで旧名を使っている場合は、新しい名前に変更してください。
- pr: 136502
  impact: info
  audience: [control-plane, workloads]
  en: |-
    A headless Service that defines no ports no longer causes churn in its EndpointSlices.
  ja: |-
    ポートを定義していないヘッドレス Service で、EndpointSlice の更新が不必要に繰り返される不具合が修正されました。
- pr: 136509
  impact: info
  audience: [developers]
  en: |-
    In rare cases, a client-go informer could deadlock as it started. This is fixed.
  ja: |-
    client-go の Informer が起動時にまれにデッドロックする問題が修正されました。
- pr: 136534
  impact: info
  audience: [workloads]
  en: |-
    kubectl no longer panics on a Pod whose resource requests are nil while its container status does list resources.
  ja: |-
    リソース要求が nil で、コンテナのステータスにはリソースが設定されている Pod を処理すると、kubectl がパニックする問題が修正されました。
- pr: 136537
  impact: deprecation
  audience: [developers]
  en: |-
    `kube-aggregator` and `sample-apiserver` now have a generated `fake.NewClientset`, to be used in place of the deprecated `NewSimpleClientset`.
  ja: |-
    `kube-aggregator` と `sample-apiserver` に、非推奨の `NewSimpleClientset` の代わりとなる `fake.NewClientset` が生成されました。
- pr: 136539
  impact: info
  audience: [control-plane]
  en: |-
    cloud-controller-manager counts its route syncs with the cloud provider in a new alpha metric, `route_controller_route_sync_total`.
  ja: |-
    cloud-controller-manager に、クラウドプロバイダーとのルートの同期回数を数えるアルファのメトリクス `route_controller_route_sync_total` が追加されました。
- pr: 136548
  impact: info
  audience: [nodes]
  en: |-
    `KubeletPSI` is GA and on by default. Through its Summary API, the kubelet serves Pressure Stall Information (PSI) metrics from Linux cgroups, which show in more detail how the system and each Pod contend for CPU, memory and I/O.
  ja: |-
    `KubeletPSI` が GA になりました（デフォルトで有効）。kubelet は Summary API を通じて Linux cgroup の Pressure Stall Information（PSI）メトリクスを公開し、システム全体および Pod 単位での CPU、メモリ、I/O の競合をより詳しく把握できます。
- pr: 136582
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    Where a CustomResourceDefinition's schema gives a numeric format (`int32`, `int64`, `float` or `double`), values must now fall strictly within that format's range. Thanks to validation ratcheting, objects that already hold a value outside it are kept.
  ja: |-
    CustomResourceDefinition のスキーマで数値フォーマット（`int32`、`int64`、`float`、`double`）を指定している場合、値がその範囲内であることが厳密に検証されるようになりました。範囲外の値を持つ既存のオブジェクトは、バリデーションのラチェッティングによって保持されます。
- pr: 136583
  impact: info
  audience: [developers]
  en: |-
    A watch that starts at a `resourceVersion` of 0 or `""` opens with synthetic `ADDED` events. While those arrived, client-go's Reflector could lose track of which resource version to restart the watch from. This is fixed.
  ja: |-
    `resourceVersion` を 0 または `""` として開始した watch では、最初に合成された `ADDED` イベントが届きます。その受信中に、client-go の Reflector が watch の再開に使うリソースバージョンを取り違えることがある問題が修正されました。
- pr: 136585
  impact: info
  audience: [workloads]
  en: |-
    If you try to change `status.startTime` on a Job (`batch.Job`) that is not suspended, the error now says that the field cannot change once set. It used to call the change a `removal`, which was misleading.
  ja: |-
    一時停止されていない Job（`batch.Job`）の `status.startTime` を更新しようとしたときのエラーが、一度設定したら変更できないフィールドであることを示すようになりました。これまでは操作を `removal` と表現しており、誤解を招いていました。
- pr: 136589
  impact: info
  audience: [workloads, control-plane]
  en: |-
    For workload-aware preemption under the `WorkloadAwarePreemption` feature gate, Workload and PodGroup gain three fields: `DisruptionMode`, `PriorityClassName` and `Priority`.
  ja: |-
    `WorkloadAwarePreemption` フィーチャーゲートが有効な場合のワークロードを考慮したプリエンプションのために、Workload と PodGroup に `DisruptionMode`、`PriorityClassName`、`Priority` フィールドが追加されました。
- pr: 136596
  impact: info
  audience: [nodes, control-plane]
  en: |-
    The `CSIServiceAccountTokenSecrets` feature gate is now GA.
  ja: |-
    `CSIServiceAccountTokenSecrets` フィーチャーゲートが GA になりました。
- pr: 136598
  impact: info
  audience: [nodes, workloads]
  en: |-
    A Pod's lifecycle hooks could keep running to their full length even though the Pod had been terminated. This is fixed.
  ja: |-
    Pod が終了されても、ライフサイクルフックが所定の時間いっぱいまで実行され続けることがある不具合が修正されました。
- pr: 136601
  impact: deprecation
  audience: [developers]
  en: |-
    `InOrderInformers`, which is implemented with `RealFIFO`, is GA. Internal implementations will therefore move to `RealFIFO`, and `DeltaFIFO` will be deprecated step by step.
  ja: |-
    `RealFIFO` を使う `InOrderInformers` が GA になりました。これに伴い、内部実装は `RealFIFO` に移行し、`DeltaFIFO` は段階的に非推奨になります。
- pr: 136611
  impact: behaviour
  audience: [control-plane, nodes, workloads]
  en: |-
    `DRAConsumableCapacity` is now among the feature gates that are on by default.
  ja: |-
    `DRAConsumableCapacity` フィーチャーゲートがデフォルトで有効になりました。
- pr: 136618
  impact: info
  audience: [control-plane]
  en: |-
    kube-scheduler can now schedule every Pod of a PodGroup in one cycle, as its main loop has gained a scheduling cycle for PodGroups.
  ja: |-
    kube-scheduler のメインループに PodGroup 用のスケジューリングサイクルが追加され、PodGroup 内のすべての Pod を 1 回のサイクルでスケジュールできるようになりました。
- pr: 136633
  impact: info
  audience: [developers]
  en: |-
    The setcap image used to build kube-apiserver can now do without a shell (`sh`, `dash` or `bash`).
  ja: |-
    kube-apiserver のビルドに使う setcap イメージに、シェル（`sh`、`dash`、`bash`）が不要になりました。
- pr: 136640
  impact: info
  audience: [control-plane]
  en: |-
    In the `TLSConfig` of an `EgressSelectorConfiguration`, the new `tlsServerName` field overrides the server name that the TLS certificate is checked against.
  ja: |-
    `EgressSelectorConfiguration` の `TLSConfig` に `tlsServerName` フィールドが追加され、TLS 証明書の検証に使うサーバー名を上書きできるようになりました。
- pr: 136641
  impact: behaviour
  audience: [control-plane, developers]
  en: |-
    You can now steer allocation priority: the ResourceSlice controller builds names from an index, and allocation goes through ResourceSlices and pools in lexicographic order.
  ja: |-
    ResourceSlice コントローラーがインデックスに基づいて名前を付け、割り当ての前に ResourceSlice とプールが辞書順にソートされるようになりました。これにより、割り当ての優先順位を制御できます。
- pr: 136643
  impact: info
  audience: [workloads]
  en: |-
    The `kubectl kuberc` commands are now beta.
  ja: |-
    `kubectl kuberc` コマンドがベータになりました。
- pr: 136652
  impact: info
  audience: [control-plane]
  en: |-
    `NodeResourcesFit` now also implements `PlacementScore`, an extension point that is used only under the `TopologyAwareWorkloadScheduling` feature gate.
  ja: |-
    `NodeResourcesFit` が `PlacementScore` 拡張ポイントも実装するようになりました。この拡張ポイントは `TopologyAwareWorkloadScheduling` フィーチャーゲートが有効な場合にだけ使われます。
- pr: 136663
  impact: info
  audience: [workloads]
  en: |-
    For a CronJob, `kubectl describe` now shows the `timezone` field.
  ja: |-
    CronJob に対する `kubectl describe` の出力に、`timezone` フィールドが表示されるようになりました。
- pr: 136673
  impact: breaking
  audience: [nodes]
  en: |-
    The `DisableNodeKubeProxyVersion` feature gate is on by default and now locked, so it can no longer be turned off.
  ja: |-
    `DisableNodeKubeProxyVersion` フィーチャーゲートがデフォルトの有効の状態で固定され、無効にできなくなりました。
- pr: 136681
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    `RestartAllContainersOnContainerExits` is now a beta feature gate and is on by default.
  ja: |-
    `RestartAllContainersOnContainerExits` フィーチャーゲートがベータになり、デフォルトで有効になりました。
- pr: 136689
  impact: info
  audience: [workloads]
  en: |-
    On Windows, `kubectl plugin list` now notices when one plugin overshadows another.
  ja: |-
    Windows で、ほかのプラグインに隠されているプラグインを `kubectl plugin list` が検出できない不具合が修正されました。
- pr: 136711
  impact: info
  audience: [workloads, nodes]
  en: |-
    `ImageVolume` is now a stable feature.
  ja: |-
    `ImageVolume` 機能が安定版（GA）になりました。
- pr: 136716
  impact: behaviour
  audience: [control-plane]
  en: |-
    Part of what `--concurrent-node-syncs` controlled now has its own flag, `--concurrent-node-status-updates`.
  ja: |-
    `--concurrent-node-syncs` フラグから分離した、新しいフラグ `--concurrent-node-status-updates` が追加されました。
- pr: 136725
  impact: info
  audience: [control-plane, nodes, workloads]
  en: |-
    A new alpha feature, `DRANodeAllocatableResources` (`DRANativeResources` in the pull request), connects DRA devices to native Kubernetes resources such as `cpu` and `memory`:

    - A DRA driver states which native resources a device's resources correspond to in the new `ResourceSlice.Spec.Devices[*].NodeAllocatableResourceMappings` field (`NativeResourceMappings` in the pull request).
    - The scheduler framework and its `DynamicResources` plugin correctly count native resources that are requested by way of resource claims.
    - The kubelet's admission handler validates DRA requests for native resources together with the ordinary requests of the Pod spec.
  ja: |-
    DRA のデバイスを `cpu` や `memory` などの Kubernetes ネイティブのリソースに対応付ける、アルファの機能 `DRANodeAllocatableResources`（プルリクエストでの名前は `DRANativeResources`）が追加されました。

    - DRA ドライバーは、新しい `ResourceSlice.Spec.Devices[*].NodeAllocatableResourceMappings` フィールド（プルリクエストでの名前は `NativeResourceMappings`）で、デバイスのリソースとネイティブリソースの対応を宣言します。
    - スケジューラーフレームワークと `DynamicResources` プラグインは、リソースクレーム経由で要求されたネイティブリソースを正しく計上します。
    - kubelet のアドミッションハンドラーは、DRA によるネイティブリソースの要求を、Pod の spec にある通常の要求とあわせて検証します。
- pr: 136728
  impact: info
  audience: [nodes]
  en: |-
    Two feature gates are now GA: `KubeletPodResourcesDynamicResources` and `KubeletPodResourcesGet`.
  ja: |-
    フィーチャーゲート `KubeletPodResourcesDynamicResources` と `KubeletPodResourcesGet` が GA になりました。
- pr: 136729
  impact: deprecation
  audience: [control-plane, developers]
  en: |-
    In the beta API for Pod certificates, `spec.pkixPublicKey` and `spec.proofOfPossession` are deprecated; use the new `spec.stubPKCS10Request`. It works better with existing certificate authorities that want a signing request in PKCS#10 form.
  ja: |-
    Pod 証明書のベータ API で `spec.pkixPublicKey` と `spec.proofOfPossession` が非推奨になりました。代わりに新しい `spec.stubPKCS10Request` を使ってください。PKCS#10 形式の証明書署名要求を前提とする既存の認証局の実装との互換性が高まります。
- pr: 136734
  impact: info
  audience: [nodes]
  en: |-
    With `DRAConsumableCapacity` on, the DRA manager now initializes `sharedID` from its cache, which it had failed to do.
  ja: |-
    `DRAConsumableCapacity` が有効な場合に、DRA マネージャーがキャッシュから `sharedID` を初期化しない問題が修正されました。
- pr: 136743
  impact: info
  audience: [nodes]
  en: |-
    A Service none of whose endpoints is ready no longer makes kube-proxy flood its log.
  ja: |-
    Service のエンドポイントがどれも Ready でないときに、kube-proxy が大量のログを出力する問題が修正されました。
- pr: 136750
  impact: info
  audience: [developers]
  en: |-
    The Go version used to build Kubernetes is now v1.25.7.
  ja: |-
    Kubernetes のビルドに使う Go が v1.25.7 になりました。
- pr: 136759
  impact: behaviour
  audience: [nodes]
  en: |-
    `GuaranteedQoSPodCPUResize` is removed from the features that a node declares.
  ja: |-
    ノードが宣言する機能（node declared features）から `GuaranteedQoSPodCPUResize` が削除されました。
- pr: 136762
  impact: behaviour
  audience: [nodes]
  en: |-
    When the file behind `--client-ca-file` changes under a running kubelet, the authorities that its endpoints announce to TLS clients as accepted now come from the new root certificates. The `ReloadKubeletClientCAFile` feature gate controls this and is on by default.
  ja: |-
    kubelet の実行中に `--client-ca-file` のファイルが更新されると、kubelet のエンドポイントが TLS クライアントに通知する受け入れ可能な認証局に、更新後のルート証明書が正しく使われるようになりました。この動作は `ReloadKubeletClientCAFile` フィーチャーゲートで制御され、デフォルトで有効です。
- pr: 136763
  impact: info
  audience: [control-plane]
  en: |-
    With the relevant feature gate on, kube-apiserver serves its histograms as Prometheus native histograms as well as in the classic format. The buckets are exponential, with a factor of 1.1 and at most 160 buckets.
  ja: |-
    対応するフィーチャーゲートを有効にすると、kube-apiserver がヒストグラムを従来の形式に加えて Prometheus のネイティブヒストグラム形式でも公開します。バケットは指数型で、係数は 1.1、最大バケット数は 160 です。
- pr: 136792
  impact: info
  audience: [workloads, nodes]
  en: |-
    The `UserNamespacesSupport` feature gate is now GA.
  ja: |-
    `UserNamespacesSupport` フィーチャーゲートが GA になりました。
- pr: 136793
  impact: info
  audience: [developers, control-plane]
  en: |-
    Declarative validation now has a lifecycle with three stability levels: alpha, beta and stable. For the `v1alpha1` scheduling Workload, declarative enforcement is now explicit.
  ja: |-
    宣言的バリデーションに、安定度（アルファ、ベータ、安定版）に基づくライフサイクルが導入されました。スケジューリングの `v1alpha1` の Workload では、宣言的バリデーションが明示的に適用されます。
- pr: 136802
  impact: info
  audience: [control-plane, developers]
  en: |-
    `PopulateRefs` in `k8s.io/apiserver/pkg/cel/openapi/resolver` no longer has a data race. A shallow copy of a schema struct left pointer fields shared, and several goroutines could write to them at once.
  ja: |-
    `k8s.io/apiserver/pkg/cel/openapi/resolver` の `PopulateRefs` のデータ競合が修正されました。シャローコピーされたスキーマ構造体で共有されるポインターフィールドを、複数の goroutine が同時に変更する可能性がありました。
- pr: 136816
  impact: info
  audience: [control-plane, developers]
  en: |-
    The webhook serving options of `k8s.io/cloud-provider` now have flags that they lacked.
  ja: |-
    `k8s.io/cloud-provider` の Webhook サービングのオプションに、不足していたフラグが追加されました。
- pr: 136817
  impact: info
  audience: [control-plane]
  en: |-
    An object deleted by something other than the garbage collector is now handled properly and no longer makes the collector log false errors.
  ja: |-
    ガベージコレクターが外部で削除されたオブジェクトを正しく扱うようになり、不要なエラーログが出なくなりました。
- pr: 136846
  impact: deprecation
  audience: [nodes]
  supersededBy: 139121
  en: |-
    The kubelet's deprecated configuration flags, and the fallback behaviour that goes with them, are now to be removed in 1.37 rather than 1.36, to coincide with the end of support for containerd v1.7.
  ja: |-
    kubelet の非推奨の設定フラグと、それに関連するフォールバック動作の削除が、containerd v1.7 のサポート終了に合わせて 1.36 から 1.37 に延期されました。
- pr: 136855
  impact: info
  audience: [workloads]
  en: |-
    `kubectl wait` can now take more than one condition.
  ja: |-
    `kubectl wait` で複数の条件を指定できるようになりました。
- pr: 136892
  impact: info
  audience: [workloads]
  en: |-
    The kustomize that Kubernetes depends on is now v5.8.1.
  ja: |-
    依存する kustomize が v5.8.1 に更新されました。
- pr: 136898
  impact: behaviour
  audience: [kubeadm]
  supersededBy: 139122
  en: |-
    kubeadm's `ContainerRuntimeVersion` preflight check tests whether the container runtime on the node implements the gRPC method `RuntimeConfig`. With a kubelet before v1.37, the outcome is a preflight warning.
  ja: |-
    kubeadm のプリフライトチェック `ContainerRuntimeVersion` は、インストールされているコンテナランタイムが gRPC メソッド `RuntimeConfig` に対応しているかを確認します。kubelet が v1.37 より前の場合は、プリフライトの警告として扱われます。
- pr: 136912
  impact: breaking
  audience: [nodes, workloads]
  en: |-
    `SELinuxChangePolicy` and `SELinuxMountReadWriteOncePod` are GA and always on, with no way to disable them.
  ja: |-
    `SELinuxChangePolicy` と `SELinuxMountReadWriteOncePod` が GA になり、常に有効になりました。無効にはできません。
- pr: 136924
  impact: info
  audience: [workloads, control-plane]
  en: |-
    `DRAPrioritizedList` is now GA.
  ja: |-
    `DRAPrioritizedList` が GA になりました。
- pr: 136937
  impact: info
  audience: [developers]
  en: |-
    The reflector now spots unsupported `Table` objects in every List and Watch, so it no longer mishandles resources that come back in that format.
  ja: |-
    サポート対象外の `Table` オブジェクトがすべての List と Watch で検出されるようになり、この形式で返されたリソースを Reflector が誤って処理することがなくなりました。
- pr: 136944
  impact: info
  audience: [control-plane]
  en: |-
    Under the `TopologyAwareWorkloadScheduling` feature gate, the scheduler has a new algorithm that schedules a PodGroup on the basis of placements.
  ja: |-
    スケジューラーに、配置（placement）に基づいて PodGroup をスケジュールするアルゴリズムが追加されました。`TopologyAwareWorkloadScheduling` フィーチャーゲートで制御されます。
- pr: 136945
  impact: info
  audience: [workloads]
  en: |-
    What `kubectl scale` prints now shows the expected number of replicas.
  ja: |-
    `kubectl scale` の出力に、期待されるレプリカ数が反映されるようになりました。
- pr: 136952
  impact: info
  audience: [nodes]
  en: |-
    The new `kubelet_metrics_provider` metric tells you the source of the kubelet's metrics.
  ja: |-
    kubelet のメトリクスの取得元を確認できる `kubelet_metrics_provider` メトリクスが追加されました。
- pr: 136954
  impact: info
  audience: [control-plane, developers]
  en: |-
    In the server images, `go-runner` gives way to `staging/src/k8s.io/component-base/logs/kube-log-runner`. It is fully compatible, and the executable is still at `/go-runner`. Later on, Kubernetes will move to base images that do not contain `go-runner`.
  ja: |-
    サーバーのイメージで、`go-runner` の代わりに `staging/src/k8s.io/component-base/logs/kube-log-runner` が使われるようになりました。完全な互換性があり、実行ファイルのパスも `/go-runner` のままです。将来、Kubernetes は `go-runner` を含まないベースイメージに移行します。
- pr: 136963
  impact: info
  audience: [workloads, nodes]
  en: |-
    A container that `RestartAllContainers` restarts now keeps its logs.
  ja: |-
    `RestartAllContainers` によって再起動されたコンテナのログが保持されるようになりました。
- pr: 136964
  impact: info
  audience: [workloads, nodes]
  en: |-
    After a restart by the `RestartAllContainers` action, a container's `lastTerminationStatus` now reflects that action.
  ja: |-
    `RestartAllContainers` アクションで再起動されたコンテナの `lastTerminationStatus` が、そのアクションに合った内容になりました。
- pr: 136966
  impact: info
  audience: [workloads, nodes]
  en: |-
    The `RestartAllContainers` action now restarts a Pod quickly when the Pod has only one container.
  ja: |-
    コンテナが 1 つだけの Pod でも、`RestartAllContainers` アクションですばやく再起動できるようになりました。
- pr: 136973
  impact: info
  audience: [workloads]
  en: |-
    If you name a container that does not exist, `kubectl exec` and `kubectl logs` now tell you which container names you can use.
  ja: |-
    `kubectl exec` や `kubectl logs` で存在しないコンテナ名を指定すると、指定できるコンテナ名の一覧が表示されるようになりました。
- pr: 136976
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    The Workload API in `scheduling.k8s.io/v1alpha1` is removed. The new `scheduling.k8s.io/v1alpha2` has Workload and PodGroup, with which you state the scheduling needs of a workload as a whole for kube-scheduler to follow.
  ja: |-
    `scheduling.k8s.io/v1alpha1` の Workload API が削除されました。新しい `scheduling.k8s.io/v1alpha2` の Workload と PodGroup でワークロード単位のスケジューリング要件を記述でき、kube-scheduler がそれに従って動作します。
- pr: 136982
  impact: info
  audience: [developers]
  en: |-
    Builds of Kubernetes now use Go v1.25.7.
  ja: |-
    Kubernetes が Go v1.25.7 でビルドされるようになりました。
- pr: 136987
  impact: info
  audience: [nodes, developers]
  en: |-
    Six streaming RPCs are new. `RuntimeService` gets `StreamPodSandboxes`, `StreamContainers`, `StreamContainerStats`, `StreamPodSandboxStats` and `StreamPodSandboxMetrics`, and `ImageService` gets `StreamImages`.
  ja: |-
    6 つのストリーミング RPC が追加されました。`RuntimeService` の `StreamPodSandboxes`、`StreamContainers`、`StreamContainerStats`、`StreamPodSandboxStats`、`StreamPodSandboxMetrics` と、`ImageService` の `StreamImages` です。
- pr: 136988
  impact: info
  audience: [workloads]
  en: |-
    For a schema or field that has `externalDocs`, `kubectl explain` now prints an `EXTERNAL DOCS` section. It follows `DESCRIPTION` for a top-level resource, and the field's own description for a single field. Short mode leaves it out, and so does anything without `externalDocs`.
  ja: |-
    スキーマやフィールドに `externalDocs` がある場合、`kubectl explain` が `EXTERNAL DOCS` セクションを表示するようになりました。トップレベルのリソースでは `DESCRIPTION` のあとに、個々のフィールドではそのフィールドの説明のあとに表示されます。短縮モードの場合と `externalDocs` がない場合は表示されません。
- pr: 136989
  impact: info
  audience: [workloads, control-plane]
  en: |-
    In DRA, a PodGroup can now refer to ResourceClaims and ResourceClaimTemplates through its new `spec.resourceClaims` field. Such a claim is reserved for the group as a whole and not Pod by Pod, so one ResourceClaim can be shared among more than 256 Pods. From a ResourceClaimTemplate, the PodGroup gets a ResourceClaim of its own, which all its Pods share.
  ja: |-
    DRA で、PodGroup の新しい `spec.resourceClaims` フィールドから ResourceClaim と ResourceClaimTemplate を参照できるようになりました。このクレームは個々の Pod ではなく PodGroup 全体に対して予約されるため、256 を超える Pod で 1 つの ResourceClaim を共有できます。ResourceClaimTemplate を参照した場合は、その PodGroup 専用の ResourceClaim が作られ、グループ内のすべての Pod で共有されます。
- pr: 137001
  impact: info
  audience: [developers]
  en: |-
    The e2e test for etcd failure no longer runs SSH commands more often than it needs to.
  ja: |-
    etcd 障害の e2e テストで、SSH コマンドが余分に実行される問題が修正されました。
- pr: 137002
  impact: behaviour
  audience: [nodes]
  en: |-
    An automatically calculated `nf_conntrack_max` now goes no higher than 1,048,576, so that machines with many cores do not use too much memory.
  ja: |-
    コア数の多いマシンでメモリを使いすぎないよう、自動計算される `nf_conntrack_max` の上限が 1,048,576 になりました。
- pr: 137008
  impact: info
  audience: [nodes, control-plane]
  en: |-
    A PodCertificateRequest is now garbage-collected when the Pod that owns it is deleted. That did not happen before, because the `apiVersion` in its owner reference was `core/v1` where it should have been `v1`.
  ja: |-
    所有者の Pod が削除されると、PodCertificateRequest がガベージコレクションされるようになりました。これまでは、OwnerReference の `apiVersion` が `v1` ではなく誤って `core/v1` になっていたため、回収されませんでした。
- pr: 137019
  impact: info
  audience: [workloads]
  en: |-
    With its new `show-secret` flag, you can explicitly let the `diff` command print secret values.
  ja: |-
    `diff` コマンドに、シークレットの値の表示を明示的に許可する `show-secret` フラグが追加されました。
- pr: 137021
  impact: info
  audience: [control-plane]
  en: |-
    Requests to `/flagz` and `/statusz` now show up in the API server's request metrics, `apiserver_request_total` and `apiserver_request_duration_seconds`. Their `group` and `version` labels give the API version that content negotiation chose.
  ja: |-
    `/flagz` と `/statusz` へのリクエストが、API サーバーのリクエストメトリクス `apiserver_request_total` と `apiserver_request_duration_seconds` に記録されるようになりました。`group` と `version` ラベルには、コンテンツネゴシエーションで決まった API バージョンが入ります。
- pr: 137028
  impact: info
  audience: [control-plane, workloads]
  en: |-
    The new ResourcePoolStatusRequest API (`v1alpha1`) lets you ask what is available in DRA resource pools, so an external scheduler can find free devices in the pools before it submits a workload. It needs the alpha feature gate `DRAResourcePoolStatus`.
  ja: |-
    DRA のリソースプールの空き状況を問い合わせる ResourcePoolStatusRequest API（`v1alpha1`）が追加されました。外部のスケジューラーは、ワークロードを投入する前に各プールの利用可能なデバイスを調べられます。アルファの `DRAResourcePoolStatus` フィーチャーゲートが必要です。
- pr: 137032
  impact: info
  audience: [workloads, control-plane]
  en: |-
    For gang scheduling, the Job controllers now work with the Workload and PodGroup APIs.
  ja: |-
    ギャングスケジューリングに対応するため、Job コントローラーが Workload API および PodGroup API と連携するようになりました。
- pr: 137053
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    kube-apiserver now turns on the `StrictIPCIDRValidation` feature gate by default, so API fields reject two kinds of value:

    - An IP address or CIDR with needless leading zeros. Write `10.0.0.5`, not `010.000.000.005`.
    - A CIDR whose subnet and mask are ambiguous. Write `192.168.0.0/24` or `192.168.0.5/32`, not `192.168.0.5/24`.
  ja: |-
    kube-apiserver の `StrictIPCIDRValidation` フィーチャーゲートがデフォルトで有効になり、API のフィールドで次の 2 種類の値が拒否されるようになりました。

    - 先頭に余分なゼロが付いた IP アドレスや CIDR。`010.000.000.005` ではなく `10.0.0.5` と書いてください。
    - サブネットとマスクの意味があいまいな CIDR。`192.168.0.5/24` ではなく、`192.168.0.0/24` または `192.168.0.5/32` と書いてください。
- pr: 137063
  impact: info
  audience: [control-plane]
  en: |-
    `apiserver_rerouted_request_total`, an existing alpha metric, gains the labels `group`, `version` and `resource`.
  ja: |-
    既存のアルファのメトリクス `apiserver_rerouted_request_total` に、`group`、`version`、`resource` ラベルが追加されました。
- pr: 137064
  impact: info
  audience: [workloads]
  en: |-
    `kubectl rollout undo` now warns you if the resource is managed with `kubectl apply`, since a mismatch in annotations can lead to surprises.
  ja: |-
    `kubectl apply` で管理しているリソースに `kubectl rollout undo` を実行すると、アノテーションの不一致による予期しない動作を防ぐための警告が表示されるようになりました。
- pr: 137065
  impact: info
  audience: [control-plane]
  en: |-
    The API server has two new alpha metrics: `apiserver_peer_proxy_errors_total` for errors in proxying to peers, and `apiserver_peer_discovery_sync_errors_total` for errors in peer discovery.
  ja: |-
    API サーバーに 2 つのアルファのメトリクスが追加されました。ピアへのプロキシのエラーを記録する `apiserver_peer_proxy_errors_total` と、ピアのディスカバリーのエラーを記録する `apiserver_peer_discovery_sync_errors_total` です。
- pr: 137080
  impact: info
  audience: [developers]
  en: |-
    The Go version used to build Kubernetes is now v1.26.0.
  ja: |-
    Kubernetes のビルドに使う Go が v1.26.0 になりました。
- pr: 137083
  impact: info
  audience: [control-plane, developers]
  en: |-
    Under the `TopologyAwareWorkloadScheduling` feature gate, the scheduler has a new extension point, `PlacementGenerate`, which produces the placements that placement-based scheduling of PodGroups works from.
  ja: |-
    スケジューラーに `PlacementGenerate` 拡張ポイントが追加されました。PodGroup を配置（placement）ベースでスケジューリングする際に、その配置を生成します。`TopologyAwareWorkloadScheduling` フィーチャーゲートで制御されます。
- pr: 137084
  impact: breaking
  audience: [developers]
  en: |-
    The REST API types in `k8s.io/api` lose their `ProtoMessage()` marker methods, a stopgap behind a build tag that is now removed. The methods made the types pass for standard `v1` proto messages, which they are not. To serialize these types as Protobuf, use [k8s.io/apimachinery/pkg/runtime/serializer/protobuf](https://pkg.go.dev/k8s.io/apimachinery/pkg/runtime/serializer/protobuf).
  ja: |-
    `k8s.io/api` の REST API 型から、ビルドタグ付きで一時的に提供されていたマーカーメソッド `ProtoMessage()` が削除されました。このメソッドにより、これらの型が標準の `v1` proto メッセージであると誤認されていました。Protobuf でシリアライズするには [k8s.io/apimachinery/pkg/runtime/serializer/protobuf](https://pkg.go.dev/k8s.io/apimachinery/pkg/runtime/serializer/protobuf) を使ってください。
- pr: 137086
  impact: info
  audience: [developers, nodes]
  en: |-
    A DRA driver built on the `kubeletplugin` framework can now opt in to an alpha feature that makes device metadata available in a Pod's CDI mounts.
  ja: |-
    `kubeletplugin` フレームワークに、DRA ドライバーがデバイスのメタデータを Pod の CDI マウントで公開できる、オプトインのアルファ機能が追加されました。
- pr: 137098
  impact: info
  audience: [nodes]
  en: |-
    On `/metrics/resource`, `container_swap_usage_bytes` now gives each container's real swap usage. It was stuck at 0 because `addCadvisorContainerCPUAndMemoryStats` did not copy cAdvisor's swap figures into the container's stats.
  ja: |-
    `/metrics/resource` の `container_swap_usage_bytes` が、コンテナごとのスワップ使用量を正しく報告するようになりました。これまでは、`addCadvisorContainerCPUAndMemoryStats` が cAdvisor のスワップの統計をコンテナの統計に渡していなかったため、常に 0 でした。
- pr: 137101
  impact: info
  audience: [control-plane, developers]
  en: |-
    How long event handlers take to run in `RealFIFO` is recorded in a new alpha histogram metric, `informer_processing_latency_seconds`.
  ja: |-
    `RealFIFO` でのイベントハンドラーの実行時間を計測する、アルファのヒストグラムメトリクス `informer_processing_latency_seconds` が追加されました。
- pr: 137102
  impact: info
  audience: [kubeadm]
  en: |-
    At a verbosity of `--v=1` or above, `kubeadm join` now shows details of the CA certificate that it uses for discovery.
  ja: |-
    ログの詳細度が `--v=1` 以上の場合、`kubeadm join` がディスカバリーに使う CA 証明書の情報を表示するようになりました。
- pr: 137107
  impact: info
  audience: [control-plane]
  en: |-
    The images for etcd move to v3.6.8.
  ja: |-
    etcd のイメージが v3.6.8 に更新されました。
- pr: 137108
  impact: info
  audience: [control-plane, nodes]
  en: |-
    Several log calls now format their parameters correctly.
  ja: |-
    パラメーターを正しくフォーマットしていなかったいくつかのログ呼び出しが修正されました。
- pr: 137115
  impact: info
  audience: [control-plane, nodes]
  en: |-
    You can choose how TLS keys are exchanged with the new `--tls-curve-preferences` flag.
  ja: |-
    TLS の鍵交換方式を設定する `--tls-curve-preferences` フラグが追加されました。
- pr: 137136
  impact: info
  audience: [workloads]
  en: |-
    Validation errors about `restartPolicyRules` and `exitCodes.values` now speak of `items`, where they wrongly said `bytes`.
  ja: |-
    `restartPolicyRules` と `exitCodes.values` のバリデーションエラーのメッセージで、誤って `bytes` と表示されていた箇所が `items` になりました。
- pr: 137145
  impact: behaviour
  audience: [workloads]
  en: |-
    To improve performance, `kubectl describe` now by default lists related events just for a single object. To see them for several objects, or for a fuzzy match on a prefix, pass `--show-events` explicitly.
  ja: |-
    性能上の理由から、`kubectl describe` はデフォルトでは対象が 1 つのオブジェクトの場合にだけ関連イベントを表示するようになりました。複数のオブジェクトやプレフィックスによるあいまい一致でもイベントを表示するには、`--show-events` を明示的に指定してください。
- pr: 137146
  impact: info
  audience: [nodes, workloads]
  en: |-
    Once the kubelet had restarted, a crashed regular container was not restarted if its Pod had a sidecar (an init container whose `restartPolicy` is `Always`) and a `startupProbe`, and the Pod stayed at `RestartCount: 0` for good. This is fixed.
  ja: |-
    サイドカー（`restartPolicy` が `Always` の Init コンテナ）と `startupProbe` を持つ Pod で、kubelet の再起動後に通常のコンテナがクラッシュしても再起動されない不具合が修正されました。該当する Pod は `RestartCount: 0` のまま止まり続けていました。
- pr: 137147
  impact: info
  audience: [control-plane]
  en: |-
    In a cluster with very many namespaces and `MultiCIDRServiceAllocator` on, kube-apiserver no longer fails to start during an upgrade. If an admission plugin is not ready yet and answers Forbidden, the controller that repairs IP addresses now tries again.
  ja: |-
    `MultiCIDRServiceAllocator` が有効で名前空間が非常に多いクラスターで、アップグレード中に kube-apiserver の起動が失敗する問題が修正されました。準備ができていないアドミッションプラグインから Forbidden エラーが返された場合、IP アドレスの修復コントローラーが再試行します。
- pr: 137157
  impact: info
  audience: [control-plane]
  en: |-
    While checking whether an APIService is available, kube-apiserver can now recover if it finds itself connected to the wrong server and the expected response never comes.
  ja: |-
    APIService の可用性チェックで、期待する応答をいつまでも返さない誤ったサーバーに接続してしまった場合でも、kube-apiserver が復旧できるようになりました。
- pr: 137167
  impact: info
  audience: [control-plane]
  en: |-
    Changing the effect of the taint in a DRA DeviceTaintRule now refreshes the taint's `TimeAdded` automatically.
  ja: |-
    DRA の DeviceTaintRule で taint の effect を変更すると、その taint の `TimeAdded` が自動で更新されるようになりました。
- pr: 137170
  impact: behaviour
  audience: [control-plane, workloads]
  en: |-
    Taints and tolerations for DRA devices (KEP-5055) are beta. Device taints in a ResourceSlice work by default. To use DeviceTaintRules, you must enable both `resource.k8s.io/v1beta2` and the `DRADeviceTaintRules` feature gate.
  ja: |-
    DRA のデバイスの taint と toleration（KEP-5055）がベータになりました。ResourceSlice 内のデバイスの taint はデフォルトで有効です。DeviceTaintRule を使うには、`resource.k8s.io/v1beta2` と `DRADeviceTaintRules` フィーチャーゲートの両方を有効にする必要があります。
- pr: 137172
  impact: behaviour
  audience: [control-plane]
  en: |-
    kube-apiserver's `UnknownVersionInteroperabilityProxy` feature gate is beta and on by default. The proxy itself runs only if you pass `--peer-ca-file`.
  ja: |-
    kube-apiserver の `UnknownVersionInteroperabilityProxy` フィーチャーゲートがベータになり、デフォルトで有効になりました。プロキシを動作させるには `--peer-ca-file` の指定が必要です。
- pr: 137173
  impact: info
  audience: [control-plane, nodes]
  en: |-
    The `config.k8s.io/statusz` API is now at `v1beta1`.
  ja: |-
    `config.k8s.io/statusz` API が `v1beta1` に昇格しました。
- pr: 137174
  impact: info
  audience: [control-plane, nodes]
  en: |-
    The `config.k8s.io/flagz` API is now at `v1beta1`.
  ja: |-
    `config.k8s.io/flagz` API が `v1beta1` に昇格しました。
- pr: 137190
  impact: info
  audience: [workloads, control-plane, developers]
  en: |-
    DRA attributes can now be lists (KEP-5491). Turning on the `DRAListTypeAttributes` feature gate, which is off by default, gives you the following:

    - In a ResourceSlice, a driver can describe device attributes with the list fields `bools`, `ints`, `strings` and `versions`. One device may have at most 48 attribute values, counting scalars and lists together.
    - A ResourceClaim's `matchAttribute` and `distinctAttribute` constraints accept lists as well as scalars, a scalar counting as a set of one. `matchAttribute` is met if the lists of all candidate devices have at least one value in common. `distinctAttribute`, which needs the `DRAConsumableCapacity` gate, is met if no two of those lists share a value.
    - A new CEL function, `.includes`, tests whether an attribute contains a value, be it a scalar or a list: `device.attributes["dra.example.com"].model.includes("model-a")`, for example. This eases migration when a driver turns a scalar attribute into a list, or the reverse.
  ja: |-
    DRA の属性でリスト型を使えるようになりました（KEP-5491）。`DRAListTypeAttributes` フィーチャーゲート（デフォルトで無効）を有効にすると、次の機能を利用できます。

    - ドライバーは、ResourceSlice のデバイス属性にリスト型のフィールド `bools`、`ints`、`strings`、`versions` を使えます。1 つのデバイスが持てる属性値は、スカラーとリストを合わせて 48 個までです。
    - ResourceClaim の制約 `matchAttribute` と `distinctAttribute` が、スカラーとリストの両方に対応します。スカラーは要素が 1 つの集合として扱われます。`matchAttribute` は、すべての候補デバイスのリストに共通する値が 1 つ以上ある場合に満たされます。`distinctAttribute`（`DRAConsumableCapacity` ゲートが必要）は、どの 2 つのリストにも共通する値がない場合に満たされます。
    - 新しい CEL 関数 `.includes` で、属性がスカラーでもリストでも、値を含むかどうかを判定できます（例: `device.attributes["dra.example.com"].model.includes("model-a")`）。ドライバーが属性の型をスカラーからリストへ、またはその逆に変更するときの移行に役立ちます。
- pr: 137201
  impact: deprecation
  audience: [developers, control-plane]
  en: |-
    `MinNodeScore` and `MaxNodeScore` are deprecated; use `MinScore` and `MaxScore`. Under the `TopologyAwareWorkloadScheduling` feature gate, the scheduler also has a new extension point, `PlacementScore`, which rates the placements when a PodGroup is scheduled by placement.
  ja: |-
    `MinNodeScore` と `MaxNodeScore` が非推奨になりました。代わりに `MinScore` と `MaxScore` を使ってください。また、配置（placement）に基づく PodGroup のスケジューリングで各配置をスコアリングする `PlacementScore` 拡張ポイントがスケジューラーに追加されました。こちらは `TopologyAwareWorkloadScheduling` フィーチャーゲートで制御されます。
- pr: 137202
  impact: info
  audience: [control-plane]
  en: |-
    `WatchList` requests can now be traced.
  ja: |-
    `WatchList` リクエストがトレーシングに対応しました。
- pr: 137210
  impact: behaviour
  audience: [control-plane]
  en: |-
    A stale cache no longer leads the Job controller in kube-controller-manager to create duplicate Pods: it puts off syncing a Job until it has seen the Job and Pod writes of that object's previous sync. Each sync put off in this way is logged and counted in the `job_controller_stale_sync_skips_total` metric. To turn this off for the time being, set the feature gate `StaleControllerConsistencyJob` to `false`.
  ja: |-
    kube-controller-manager の Job コントローラーは、前回の同期で行った Job や Pod への書き込みを観測できるまで、その Job の同期を見送るようになりました。これにより、キャッシュが古いために Pod を重複して作成することを防ぎます。同期を見送るたびにログが出力され、`job_controller_stale_sync_skips_total` メトリクスが加算されます。一時的に無効にするには、`StaleControllerConsistencyJob` フィーチャーゲートを `false` にしてください。
- pr: 137212
  impact: info
  audience: [control-plane]
  en: |-
    The ReplicaSet controller can now see what it has itself written, so it no longer reconciles needlessly while its cache lags behind recent updates.
  ja: |-
    ReplicaSet コントローラーが自身の書き込みを読み取れるようになり、キャッシュが直近の更新に追いつくまでの間に不要なリコンサイルを繰り返すことがなくなりました。
- pr: 137217
  impact: info
  audience: [nodes, developers]
  supersededBy: 137574
  en: |-
    In the CRI API, `PullImageResponse` gains an `image_id` field, in which the container runtime returns an ID that uniquely identifies the image on that node.
  ja: |-
    CRI API の `PullImageResponse` に `image_id` フィールドが追加されました。コンテナランタイムが返す、ノード上でイメージを一意に識別する ID です。
- pr: 137220
  impact: info
  audience: [developers]
  en: |-
    You can optionally pass an `fs.ReadLinkFS` to the helper `GetPCIeRootAttributeByPCIBusID`, so that it is not tied to one filesystem.
  ja: |-
    ヘルパー `GetPCIeRootAttributeByPCIBusID` に任意の引数として `fs.ReadLinkFS` を渡せるようになり、特定のファイルシステムに依存せずに使えます。
- pr: 137225
  impact: info
  audience: [control-plane, developers]
  en: |-
    The client library for etcd moves to v3.6.8.
  ja: |-
    etcd のクライアントライブラリが v3.6.8 に更新されました。
- pr: 137240
  impact: info
  audience: [control-plane, developers]
  en: |-
    The hand-written conversions for `v1beta1` of the DRA API now cover five fields that they had left out: `BindsToNode`, `BindingConditions`, `BindingFailureConditions`, `AllowMultipleAllocations` and `Capacity`.
  ja: |-
    DRA API の `v1beta1` の手書きの変換コードで、`BindsToNode`、`BindingConditions`、`BindingFailureConditions`、`AllowMultipleAllocations`、`Capacity` の各フィールドの変換が漏れていた問題が修正されました。
- pr: 137248
  impact: breaking
  audience: [developers]
  en: |-
    To initialize the `cri-api` client, you now pass a context where you used to pass a logger.
  ja: |-
    `cri-api` のクライアントの初期化時に、ロガーではなくコンテキストを渡すようになりました。
- pr: 137251
  impact: info
  audience: [kubeadm]
  en: |-
    Because an etcd learner serves no clients, kubeadm now leaves its client URL out of `c.Endpoints`.
  ja: |-
    etcd の learner メンバーはクライアントのトラフィックを処理しないため、kubeadm がそのクライアント URL を `c.Endpoints` に追加しないようになりました。
- pr: 137254
  impact: info
  audience: [control-plane]
  en: |-
    The StatefulSet controller can now see the writes that it has itself made to Pods and PVCs.
  ja: |-
    StatefulSet コントローラーが、自身による Pod と PVC への書き込みを読み取れるようになりました。
- pr: 137266
  impact: info
  audience: [workloads]
  en: |-
    Typing `kubectl list` or `kubectl ps` no longer brings up `kubectl wait` as a suggestion; the misleading `SuggestFor` entries are removed.
  ja: |-
    誤解を招く `SuggestFor` のエントリが削除され、`kubectl list` や `kubectl ps` と入力しても `kubectl wait` が候補として提示されなくなりました。
- pr: 137271
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Under the `TopologyAwareWorkloadScheduling` feature gate, you can state topology-aware scheduling (TAS) constraints for a PodGroup with the new `SchedulingConstraints`. A new plugin on the `PlacementGenerate` extension point, `TopologyPlacement`, honours them when the PodGroup is scheduled.
  ja: |-
    `TopologyAwareWorkloadScheduling` フィーチャーゲートが有効な場合、新しい `SchedulingConstraints` で、PodGroup に対するトポロジーを考慮したスケジューリング（TAS）の制約を記述できます。PodGroup のスケジューリング時には、`PlacementGenerate` 拡張ポイントを実装した新しい `TopologyPlacement` プラグインがこの制約を考慮します。
- pr: 137272
  impact: deprecation
  audience: [workloads, developers]
  en: |-
    In the allowlist for credential plugins, `AllowlistEntry.Name` is now called `AllowlistEntry.Command`.
  ja: |-
    クレデンシャルプラグインの許可リストで、`AllowlistEntry.Name` の名前が `AllowlistEntry.Command` に変わりました。
- pr: 137284
  impact: info
  audience: [control-plane]
  en: |-
    For Device Binding Conditions, the scheduler has two new metrics, on allocation attempts and on the time spent in PreBind, labelled by status and driver.
  ja: |-
    Device Binding Conditions について、割り当ての試行と PreBind の所要時間を示す 2 つのメトリクスがスケジューラーに追加されました。ステータスとドライバーのラベルが付きます。
- pr: 137293
  impact: deprecation
  audience: [workloads]
  en: |-
    A Service's `.spec.externalIPs` is deprecated, and using it now produces warnings.
  ja: |-
    Service の `.spec.externalIPs` が非推奨になり、使用すると警告が表示されるようになりました。
- pr: 137298
  impact: deprecation
  audience: [developers]
  en: |-
    The code for the Kubernetes streaming transport and for the CRI streaming server moves to two new staging modules, `k8s.io/streaming` and `k8s.io/cri-streaming`. You can still use `k8s.io/apimachinery/pkg/util/httpstream`, with `spdy` and `wsstream`, but it is deprecated and now just wraps `k8s.io/streaming` for compatibility. After the move, the SPDY round tripper still matches CIDRs in `NO_PROXY`/`no_proxy`.
  ja: |-
    Kubernetes のストリーミングトランスポートと CRI のストリーミングサーバーのコードが、新しいステージングモジュール `k8s.io/streaming` と `k8s.io/cri-streaming` に切り出されました。`k8s.io/apimachinery/pkg/util/httpstream`（`spdy` と `wsstream` を含む）は、`k8s.io/streaming` を使う非推奨の互換ラッパーとして引き続き利用できます。切り出し後の SPDY ラウンドトリッパーでも、`NO_PROXY`/`no_proxy` の CIDR マッチングは維持されます。
- pr: 137300
  impact: info
  audience: [workloads]
  en: |-
    You can now set `credentialPluginPolicy` and `credentialPluginAllowlist` through options of `kubectl kuberc set`.
  ja: |-
    `kubectl kuberc set` に、`credentialPluginPolicy` と `credentialPluginAllowlist` を設定するオプションが追加されました。
- pr: 137304
  impact: deprecation
  audience: [developers]
  en: |-
    Using `Raw` in `metav1.FieldsV1` directly is now deprecated. To build or read a `FieldsV1`, switch to the new accessors: `NewFieldsV1(string)`, `GetRawBytes()`, `GetRawString()` and `SetRawBytes()`.
  ja: |-
    `metav1.FieldsV1` の `Raw` フィールドへの直接アクセスが非推奨になりました。`FieldsV1` を生成したり読み取ったりするコードは、新しいアクセサー `NewFieldsV1(string)`、`GetRawBytes()`、`GetRawString()`、`SetRawBytes()` に移行してください。
- pr: 137321
  impact: info
  audience: [workloads]
  en: |-
    When `status.resourceClaimStatuses[].resourceClaimName` of a Pod fails validation, the message now names `resourceClaimName`; it used to name `name` by mistake.
  ja: |-
    Pod の `status.resourceClaimStatuses[].resourceClaimName` のバリデーションメッセージが、`name` ではなく正しく `resourceClaimName` フィールドを示すようになりました。
- pr: 137326
  impact: info
  audience: [nodes]
  en: |-
    On an OS without Pressure Stall Information (PSI), the kubelet no longer publishes PSI metrics full of zeros, even with the `KubeletPSI` feature gate on.
  ja: |-
    OS が Pressure Stall Information（PSI）に対応していない場合は、`KubeletPSI` フィーチャーゲートが有効でも、kubelet が値ゼロの PSI メトリクスを出力しなくなりました。
- pr: 137332
  impact: info
  audience: [nodes, workloads]
  en: |-
    The link file of a projected `serviceAccountToken` now has the right owner.
  ja: |-
    projected ボリュームの `serviceAccountToken` のリンクファイルの所有者が正しく設定されるようになりました。
- pr: 137343
  impact: info
  audience: [control-plane]
  en: |-
    CSI volumes have a new scheduling behaviour that you can opt in to. The pull request has the details.
  ja: |-
    CSI ボリューム向けに、オプトインのスケジューリング動作が追加されました。詳細はプルリクエストを参照してください。
- pr: 137346
  impact: info
  audience: [control-plane]
  en: |-
    Admission control can now be configured from manifests, as an alpha feature (KEP-5793). Turn on the `ManifestBasedAdmissionControlConfig` feature gate and set `staticManifestsDir` in the `AdmissionConfiguration` to read admission webhooks and CEL policies from static files on disk. Policies loaded this way apply from the moment the API server starts and keep working while etcd is unavailable. They can also stop changes to admission resources that are managed through the API.
  ja: |-
    マニフェストでアドミッション制御を設定するアルファの機能が追加されました（KEP-5793）。`ManifestBasedAdmissionControlConfig` フィーチャーゲートを有効にして `AdmissionConfiguration` の `staticManifestsDir` を設定すると、アドミッション Webhook と CEL ベースのポリシーをディスク上の静的なファイルから読み込めます。これらのポリシーは API サーバーの起動時から有効で、etcd が利用できない間も機能します。API で管理されるアドミッションのリソースを変更から保護することもできます。
- pr: 137347
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Combining `AllocationModeAll` with a DRA prioritized list no longer makes the allocator fail on a claim for which devices are available.
  ja: |-
    DRA の優先順位付きリスト（PrioritizedList）で `AllocationModeAll` を使うと、利用可能なデバイスがあってもアロケーターがクレームを割り当てられない問題が修正されました。
- pr: 137348
  impact: breaking
  audience: [developers]
  en: |-
    In `deepcopy-gen`, the `--bounding-dirs` flag and the `BoundingDirs` field, which did nothing, are removed.
  ja: |-
    `deepcopy-gen` から、機能していなかった `--bounding-dirs` フラグと `BoundingDirs` フィールドが削除されました。
- pr: 137350
  impact: behaviour
  audience: [control-plane, workloads]
  en: |-
    `DRAPartitionableDevices` is now beta.
  ja: |-
    `DRAPartitionableDevices` がベータになりました。
- pr: 137352
  impact: info
  audience: [workloads, nodes]
  en: |-
    A running init container that is not a sidecar can now be resized in place.
  ja: |-
    サイドカーではない実行中の Init コンテナを、インプレースでリサイズできるようになりました。
- pr: 137362
  impact: info
  audience: [nodes]
  en: |-
    Under the beta feature gate `PLEGOnDemandRelist`, the kubelet relists Pods when needed, which lowers the latency of its operations.
  ja: |-
    kubelet が必要に応じて Pod の一覧を再取得し、操作のレイテンシーを短縮できるようになりました。ベータの `PLEGOnDemandRelist` フィーチャーゲートで制御されます。
- pr: 137365
  impact: breaking
  audience: [developers]
  en: |-
    DRA's ResourceSlice controller no longer assumes "all nodes" by default: to publish devices for the whole cluster, you must now ask for that explicitly. It also has a new option, `ReconcilePoolWithName`, that reconciles pool by pool and leaves `NodeName` unset on the slices. The scheduler can then go by `NodeSelector` or `allNodes` for resources that belong to a node but are visible across the cluster, such as devices shared over the network.
  ja: |-
    DRA の ResourceSlice コントローラーで「すべてのノード」がデフォルトではなくなりました。クラスター全体にデバイスを公開する場合は、明示的に指定する必要があります。また、スライスに `NodeName` を設定せずにプール単位でリコンサイルできるオプション `ReconcilePoolWithName` が追加されました。これにより、ネットワーク経由で共有されるデバイスなど、ノードが所有しつつクラスター全体から見えるリソースに対して、スケジューラーが `NodeSelector` や `allNodes` を使えます。
- pr: 137369
  impact: info
  audience: [workloads]
  en: |-
    With the `RestartAllContainersOnContainerExits` feature gate on, the validation error for a container's restart policy now lists the right set of actions.
  ja: |-
    `RestartAllContainersOnContainerExits` フィーチャーゲートが有効な場合に、コンテナの再起動ポリシーのバリデーションエラーが、利用可能なアクションを正しく表示するようになりました。
- pr: 137371
  impact: info
  audience: [control-plane]
  en: |-
    With `DRADeviceBindingConditions` on, the scheduler no longer panics if different Pods reuse one claim at the same time as it is being deallocated.
  ja: |-
    `DRADeviceBindingConditions` が有効な場合に、割り当て解除と並行して同じクレームが別の Pod で再利用されると、スケジューラーがパニックする問題が修正されました。
- pr: 137373
  impact: info
  audience: [control-plane, workloads]
  en: |-
    The `DRAAdminAccess` feature gate is now GA.
  ja: |-
    `DRAAdminAccess` フィーチャーゲートが GA になりました。
- pr: 137374
  impact: info
  audience: [control-plane]
  en: |-
    Constrained impersonation has four new metrics, labelled by `mode` and `decision`: `apiserver_impersonation_attempts_total`, `apiserver_impersonation_attempts_duration_seconds`, `apiserver_impersonation_authorization_attempts_total` and `apiserver_impersonation_authorization_attempts_duration_seconds`.
  ja: |-
    制約付きのなりすまし（constrained impersonation）のメトリクスとして、`apiserver_impersonation_attempts_total`、`apiserver_impersonation_attempts_duration_seconds`、`apiserver_impersonation_authorization_attempts_total`、`apiserver_impersonation_authorization_attempts_duration_seconds` が追加されました。ラベルは `mode` と `decision` です。
- pr: 137379
  impact: breaking
  audience: [control-plane]
  en: |-
    The `v1alpha1` version of `WebhookAdmissionConfiguration`, deprecated since v1.17, is removed. Use `apiserver.config.k8s.io/v1`.
  ja: |-
    v1.17 から非推奨だった `v1alpha1` の `WebhookAdmissionConfiguration` が削除されました。`apiserver.config.k8s.io/v1` を使ってください。
- pr: 137384
  impact: behaviour
  audience: [control-plane, nodes]
  en: |-
    `ComponentStatusz` is now beta.
  ja: |-
    `ComponentStatusz` がベータになりました。
- pr: 137386
  impact: behaviour
  audience: [control-plane, nodes]
  en: |-
    `ComponentFlagz` is now beta.
  ja: |-
    `ComponentFlagz` がベータになりました。
- pr: 137394
  impact: info
  audience: [workloads]
  en: |-
    For a Pod that sets resources at the Pod level, `kubectl describe node` now shows the right requests and limits.
  ja: |-
    Pod レベルのリソースを使う Pod について、`kubectl describe node` がリソースの要求と上限を正しく表示するようになりました。
- pr: 137398
  impact: info
  audience: [developers]
  en: |-
    In client-go, the goroutine of `StartEventWatcher` no longer spins in a hot loop if the event broadcaster stops ahead of the context's cancellation.
  ja: |-
    client-go の `StartEventWatcher` で、コンテキストのキャンセルより先にイベントブロードキャスターが停止すると、goroutine がビジーループに陥る問題が修正されました。
- pr: 137419
  impact: info
  audience: [control-plane, developers]
  en: |-
    New alpha metrics show which resource version an informer's cache has reached.
  ja: |-
    Informer のキャッシュがどのリソースバージョンまで進んでいるかを示す、アルファのメトリクスが追加されました。
- pr: 137453
  impact: info
  audience: [nodes]
  en: |-
    A new metric, `terminated_containers_total`, counts by exit code the containers that have failed or succeeded.
  ja: |-
    失敗または成功して終了したコンテナの数を終了コード別に数える、`terminated_containers_total` メトリクスが追加されました。
- pr: 137454
  impact: info
  audience: [workloads, nodes]
  en: |-
    `ProcMountType` is now GA.
  ja: |-
    `ProcMountType` 機能が GA になりました。
- pr: 137458
  impact: breaking
  audience: [workloads]
  en: |-
    An init container that is not a sidecar may no longer have `RestartContainer` as its resize restart policy. Resizing such containers was never supported.
  ja: |-
    サイドカーではない Init コンテナでは、リサイズ時の再起動ポリシーに `RestartContainer` を指定できなくなりました。このようなコンテナのリサイズは、これまでサポートされたことがないためです。
- pr: 137464
  impact: info
  audience: [control-plane, workloads]
  supersededBy: 139008
  en: |-
    A new admission plugin checks two things about a PodGroup: that the Workload it points to exists, and that it agrees with the spec of the declared `PodGroupTemplate`.
  ja: |-
    PodGroup が参照する Workload が存在することと、宣言された `PodGroupTemplate` の spec と一致することを検証するアドミッションプラグインが追加されました。
- pr: 137466
  impact: info
  audience: [control-plane]
  en: |-
    With the relevant feature gate on, kube-scheduler serves its histograms as Prometheus native histograms as well as in the classic format. The buckets are exponential, with a factor of 1.1 and at most 160 buckets.
  ja: |-
    対応するフィーチャーゲートを有効にすると、kube-scheduler がヒストグラムを従来の形式に加えて Prometheus のネイティブヒストグラム形式でも公開します。バケットは指数型で、係数は 1.1、最大バケット数は 160 です。
- pr: 137473
  impact: info
  audience: [developers]
  en: |-
    The `SetTransform` calls that `informer-gen` writes now override per-informer transforms as they should.
  ja: |-
    `informer-gen` が生成する `SetTransform` の呼び出しが、Informer ごとの変換（transform）を正しく上書きするようになりました。
- pr: 137474
  impact: info
  audience: [developers]
  en: |-
    The Go version used to build Kubernetes is now v1.26.1.
  ja: |-
    Kubernetes のビルドに使う Go が v1.26.1 になりました。
- pr: 137488
  impact: info
  audience: [control-plane]
  en: |-
    For workload-aware scheduling, a new scheduler plugin, `PodGroupPodsCount`, favours the placements that hold more of a group's Pods.
  ja: |-
    ワークロードを考慮したスケジューリング向けに、グループ内の Pod をより多く収められる配置を優先するスケジューラープラグイン `PodGroupPodsCount` が追加されました。
- pr: 137489
  impact: info
  audience: [control-plane, workloads]
  en: |-
    Under the `TopologyAwareWorkloadScheduling` feature gate, the scheduling cycle for PodGroups now does topology-aware scheduling (TAS), so a PodGroup can be placed on nodes whose topology domains match.
  ja: |-
    `TopologyAwareWorkloadScheduling` フィーチャーゲートが有効な場合、PodGroup のスケジューリングサイクルでトポロジーを考慮したスケジューリング（TAS）が行われ、トポロジードメインが一致するノードに PodGroup を配置できるようになりました。
- pr: 137494
  impact: info
  audience: [kubeadm]
  en: |-
    During a reset, kubeadm now carries on if it gets `EINVAL` while unmounting peer mounts of `/var/lib/kubelet`.
  ja: |-
    kubeadm がリセット時に `/var/lib/kubelet` のピアマウントをアンマウントする際、`EINVAL` を無視するようになりました。
- pr: 137501
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy's nftables mode now works where `nft` v1.1.3 is installed.
  ja: |-
    `nft` v1.1.3 がインストールされたシステムで、kube-proxy の nftables モードが動作するようになりました。
- pr: 137523
  impact: info
  audience: [control-plane]
  en: |-
    With `ConstrainedImpersonation` on, the annotation `apiserver.latency.k8s.io/impersonation` on audit events lets you follow slow impersonated requests.
  ja: |-
    `ConstrainedImpersonation` が有効な場合、なりすまし（impersonation）を使う遅いリクエストを、監査イベントのアノテーション `apiserver.latency.k8s.io/impersonation` で追跡できるようになりました。
- pr: 137544
  impact: info
  audience: [nodes]
  en: |-
    The `NodeLogQuery` feature gate is now GA.
  ja: |-
    `NodeLogQuery` フィーチャーゲートが GA になりました。
- pr: 137555
  impact: info
  audience: [nodes]
  en: |-
    A resize at the Pod level can now be blocked by the CRI (and NRI).
  ja: |-
    CRI（および NRI）が Pod レベルのリサイズをブロックできるようになりました。
- pr: 137564
  impact: breaking
  audience: [control-plane, workloads]
  en: |-
    `SnapshotMetadataService` is now at `v1beta1`, and support for `v1alpha1` is removed.
  ja: |-
    `SnapshotMetadataService` が `v1beta1` に昇格し、`v1alpha1` のサポートは削除されました。
- pr: 137566
  impact: info
  audience: [nodes]
  en: |-
    For better stability, `kubeGenericRuntimeManager.GetPods()` and `GetPod()` now order containers by creation time and ID.
  ja: |-
    安定性を高めるため、`kubeGenericRuntimeManager.GetPods()` と `GetPod()` がコンテナを作成時刻と ID でソートするようになりました。
- pr: 137574
  impact: info
  audience: [nodes, developers]
  en: |-
    The change that gave `PullImageResponse` in the CRI API an `image_id` field is undone.
  ja: |-
    CRI API の `PullImageResponse` に `image_id` フィールドを追加した変更が取り消されました。
- pr: 137584
  impact: info
  audience: [nodes]
  en: |-
    For MemoryQoS on cgroup v2, `KubeletConfiguration` has a new setting, `MemoryReservationPolicy`, which covers protection through `memory.min`.
  ja: |-
    cgroup v2 の MemoryQoS 向けに、`memory.min` による保護のための設定 `MemoryReservationPolicy` が `KubeletConfiguration` に追加されました。
- pr: 137605
  impact: info
  audience: [control-plane, kubeadm]
  en: |-
    CoreDNS is now at v1.14.2.
  ja: |-
    CoreDNS が v1.14.2 に更新されました。
- pr: 137606
  impact: info
  audience: [control-plane, workloads]
  en: |-
    With the `WorkloadAwarePreemption` feature gate on, a PodGroup for which no placement can be found triggers workload-aware preemption for the group as a whole, in place of the default preemption Pod by Pod.
  ja: |-
    `WorkloadAwarePreemption` フィーチャーゲートが有効な場合、PodGroup の配置先が見つからないと、Pod ごとのデフォルトのプリエンプションではなく、グループ全体に対してワークロードを考慮したプリエンプションが実行されます。
- pr: 137607
  impact: behaviour
  audience: [control-plane, workloads]
  en: |-
    A timeout while allocating DRA devices for a node is now an error: it always shows as a failure to schedule the Pod, and the Pod is retried with its own exponential backoff. Before, the scheduler went on to any other node that had the resources, which could conceal that a node had been skipped. Worse, when scheduling was slow in general, the Pod was wrongly classed as unschedulable and had to wait for a periodic sweep to be retried.
  ja: |-
    ノードに対する DRA のデバイス割り当てのタイムアウトがエラーとして扱われるようになりました。必ず Pod のスケジューリング失敗として表示され、Pod ごとの指数バックオフで再試行されます。これまでは、必要なリソースを持つ別のノードがあればそのまま処理が進むため、ノードが無視されたことに気付けない可能性がありました。さらに、スケジューリング全体が遅い場合には Pod が誤ってスケジュール不可とされ、定期的な見直しまで再試行されませんでした。
- pr: 137609
  impact: behaviour
  audience: [control-plane]
  en: |-
    `ConstrainedImpersonation` is now beta and is on by default.
  ja: |-
    `ConstrainedImpersonation` 機能がベータになり、デフォルトで有効になりました。
- pr: 137611
  impact: info
  audience: [control-plane, workloads]
  en: |-
    A PodGroup's status now has a `PodGroupScheduled` condition, set by kube-scheduler, that tells you if the group has been scheduled or cannot be.
  ja: |-
    kube-scheduler が PodGroup のステータスに `PodGroupScheduled` コンディションを設定し、グループのスケジュールに成功したか、スケジュール不可かを示すようになりました。
- pr: 137615
  impact: info
  audience: [control-plane]
  en: |-
    To stay precise, the metric for the watch cache's resource version (RV) is now cut to 15 digits.
  ja: |-
    精度を保つため、watch キャッシュのリソースバージョン（RV）のメトリクスが 15 桁に切り詰められるようになりました。
- pr: 137629
  impact: info
  audience: [nodes]
  en: |-
    A Pod's "familiar" image name, such as `alpine`, now matches the same name listed under `preloadedImagesVerificationAllowlist` in the kubelet configuration. The comparison used to miss it.
  ja: |-
    Pod で使われている `alpine` のような短縮形（familiar）のイメージ名が、kubelet の設定の `preloadedImagesVerificationAllowlist` にある同じ名前と正しく一致しない問題が修正されました。
- pr: 137637
  impact: info
  audience: [nodes]
  en: |-
    If the requests calculated for a QoS cgroup come to zero, `memory.min=0` is now written explicitly.
  ja: |-
    QoS の cgroup について算出した要求量がゼロの場合に、`memory.min=0` が明示的に書き込まれるようになりました。
- pr: 137641
  impact: info
  audience: [workloads, control-plane]
  en: |-
    PodGroups now have protection against deletion.
  ja: |-
    PodGroup に削除保護の仕組みが追加されました。
- pr: 137647
  impact: info
  audience: [workloads, control-plane]
  en: |-
    `GangScheduling` can now schedule Pods that share ResourceClaims, which a bug had made impossible.
  ja: |-
    ResourceClaim を共有する Pod を `GangScheduling` でスケジュールできない不具合が修正されました。
- pr: 137683
  impact: info
  audience: [workloads, nodes]
  en: |-
    A Pod's total resources are now calculated correctly.
  ja: |-
    Pod のリソースの合計が正しく計算されるようになりました。
- pr: 137684
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    If a Pod sets CPU and memory at the Pod level, you can now resize them in place: the `InPlacePodLevelResourcesVerticalScaling` feature gate is beta and on by default.
  ja: |-
    `InPlacePodLevelResourcesVerticalScaling` フィーチャーゲートがベータになり、デフォルトで有効になりました。Pod レベルのリソースを設定している Pod では、Pod レベルの CPU とメモリをインプレースでリサイズできます。
- pr: 137689
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Server-side apply has two fixes to field ownership for writes to `/status`. On a CustomResourceDefinition, such a write now records the ownership of metadata correctly. On a custom resource, it no longer changes the ownership of metadata, since metadata written through that subresource is discarded.
  ja: |-
    `/status` への書き込みに関する Server-Side Apply のフィールド所有権について、2 点が修正されました。CustomResourceDefinition では、メタデータの所有権が正しく記録されるようになりました。カスタムリソースでは、このサブリソース経由のメタデータの書き込みは破棄されるため、メタデータの所有権を更新しなくなりました。
- pr: 137715
  impact: behaviour
  audience: [control-plane]
  en: |-
    As with every other Kubernetes API, changes to the status are now ignored when you write to a ServiceCIDR's main resource. For the old behaviour, turn off the `ServiceCIDRStatusFieldWiping` feature gate; a future release will lock it on.
  ja: |-
    ほかのすべての Kubernetes API と同様に、ServiceCIDR のメインリソースへの書き込みではステータスの変更が無視されるようになりました。`ServiceCIDRStatusFieldWiping` フィーチャーゲートを無効にすると従来の動作に戻せますが、このゲートは将来のリリースで有効に固定されます。
- pr: 137719
  impact: info
  audience: [nodes]
  en: |-
    With MemoryQoS on cgroup v2, the kubelet now protects memory in tiers (KEP-2570): Guaranteed Pods get `memory.min` and Burstable Pods get `memory.low`. Metrics at the node level and reconciliation on rollback come with it.
  ja: |-
    cgroup v2 の MemoryQoS で、kubelet が段階的なメモリ保護を行うようになりました（KEP-2570）。Guaranteed の Pod には `memory.min`、Burstable の Pod には `memory.low` を使います。ノードレベルのメトリクスと、ロールバック時のリコンサイルも追加されています。
- pr: 137753
  impact: info
  audience: [control-plane]
  en: |-
    At some log levels, you may no longer see the message `Failed to update lease optimistically`.
  ja: |-
    設定しているログレベルによっては、`Failed to update lease optimistically` というメッセージが表示されなくなる場合があります。
- pr: 137779
  impact: info
  audience: [control-plane]
  en: |-
    With the relevant feature gate on, kube-controller-manager serves its histograms as Prometheus native histograms as well as in the classic format. The buckets are exponential, with a factor of 1.1 and at most 160 buckets.
  ja: |-
    対応するフィーチャーゲートを有効にすると、kube-controller-manager がヒストグラムを従来の形式に加えて Prometheus のネイティブヒストグラム形式でも公開します。バケットは指数型で、係数は 1.1、最大バケット数は 160 です。
- pr: 137780
  impact: info
  audience: [nodes]
  en: |-
    With the relevant feature gate on, the kubelet serves its histograms as Prometheus native histograms as well as in the classic format. The buckets are exponential, with a factor of 1.1 and at most 160 buckets.
  ja: |-
    対応するフィーチャーゲートを有効にすると、kubelet がヒストグラムを従来の形式に加えて Prometheus のネイティブヒストグラム形式でも公開します。バケットは指数型で、係数は 1.1、最大バケット数は 160 です。
- pr: 137781
  impact: info
  audience: [nodes]
  en: |-
    With the relevant feature gate on, kube-proxy serves its histograms as Prometheus native histograms as well as in the classic format. The buckets are exponential, with a factor of 1.1 and at most 160 buckets.
  ja: |-
    対応するフィーチャーゲートを有効にすると、kube-proxy がヒストグラムを従来の形式に加えて Prometheus のネイティブヒストグラム形式でも公開します。バケットは指数型で、係数は 1.1、最大バケット数は 160 です。
- pr: 137795
  impact: behaviour
  audience: [control-plane, workloads]
  en: |-
    As of v1.36, DRA's Device Binding Conditions (KEP-5007) are beta and on by default.
  ja: |-
    DRA の Device Binding Conditions（KEP-5007）が v1.36 でベータになり、デフォルトで有効になりました。
- pr: 137827
  impact: breaking
  audience: [developers]
  en: |-
    `NewLogOptions` is removed from `cri-client`, so build a `LogOptions` yourself. Without that helper, `cri-client` is rid of its unwanted dependency on `apimachinery`.
  ja: |-
    `cri-client` からヘルパー `NewLogOptions` が削除されました。`LogOptions` は直接生成してください。これにより、`cri-client` から `apimachinery` への不要な依存がなくなります。
- pr: 137856
  impact: info
  audience: [workloads]
  en: |-
    A `v2` HorizontalPodAutoscaler that has an object metric with `averageValue` can now be updated through the `v1` API, which a bug had prevented.
  ja: |-
    `averageValue` を指定したオブジェクトメトリクスを使う `v2` の HorizontalPodAutoscaler を、`v1` の API から更新できない不具合が修正されました。
- pr: 137862
  impact: info
  audience: [workloads, control-plane]
  en: |-
    A new `Unused` condition in the status of a PersistentVolumeClaim shows that the claim is not in use. This is alpha and needs the `PersistentVolumeClaimUnusedSinceTime` feature gate. Once no Pod in a non-terminal state refers to the claim, the controller for PVC protection records `Unused=True` and a `lastTransitionTime`.
  ja: |-
    PersistentVolumeClaim が使われていないことを示す `Unused` コンディションがステータスに追加されました。アルファの機能で、`PersistentVolumeClaimUnusedSinceTime` フィーチャーゲートが必要です。終了状態でない Pod からの参照がなくなると、PVC 保護コントローラーが `Unused=True` と `lastTransitionTime` を設定します。
- pr: 137904
  impact: behaviour
  audience: [workloads, control-plane]
  supersededBy: 139466
  en: |-
    `MaxUnavailableStatefulSet` is now off by default. This fixes a regression that v1.35 brought to StatefulSets with parallel Pod management.
  ja: |-
    StatefulSet の並列 Pod 管理で v1.35 に生じたリグレッションを修正するため、`MaxUnavailableStatefulSet` がデフォルトで無効になりました。
- pr: 137909
  impact: info
  audience: [nodes]
  en: |-
    The `PLEGOnDemandRelist` feature gate is now disabled by default, though it remains beta.
  ja: |-
    `PLEGOnDemandRelist` フィーチャーゲートが、ベータのままデフォルトで無効に変更されました。
- pr: 138030
  impact: info
  audience: [nodes]
  en: |-
    The kubelet now keeps DRA's `NodeAllocatableResourceClaimStatuses` in a Pod's status as it should.
  ja: |-
    kubelet が、Pod のステータスにある DRA の `NodeAllocatableResourceClaimStatuses` を正しく保持するようになりました。
- pr: 138035
  impact: info
  audience: [nodes, developers]
  en: |-
    Discoverable metadata now uses v0.5.0 of the CDI spec.
  ja: |-
    検出可能なメタデータ（discoverable metadata）で使う CDI 仕様が v0.5.0 に更新されました。
- pr: 138049
  impact: info
  audience: [nodes, workloads]
  en: |-
    With the `InPlacePodLevelResourcesVerticalScaling` feature gate on, a newly created Pod is no longer wrongly shown as having a Pod-level resize under way.
  ja: |-
    `InPlacePodLevelResourcesVerticalScaling` フィーチャーゲートが有効な場合に、Pod の作成時に Pod レベルのリサイズが進行中であると誤って報告される問題が修正されました。
- pr: 138199
  impact: info
  audience: [nodes]
  en: |-
    The `pause` image is now at v3.10.2.
  ja: |-
    `pause` イメージが v3.10.2 に更新されました。
- pr: 138261
  impact: info
  audience: [developers]
  en: |-
    The Go version used to build Kubernetes is now v1.26.2.
  ja: |-
    Kubernetes のビルドに使う Go が v1.26.2 になりました。
- pr: 138299
  impact: info
  audience: [developers]
  en: |-
    Builds of Kubernetes now use Go v1.26.2.
  ja: |-
    Kubernetes が Go v1.26.2 でビルドされるようになりました。
- pr: 138318
  impact: info
  audience: [developers]
  en: |-
    The e2e tests for DRA now run when the cluster is air-gapped or the test images come from a private registry.
  ja: |-
    エアギャップ環境のクラスターや、テストイメージをプライベートレジストリに置いている場合でも、DRA の e2e テストを実行できるようになりました。
