- pr: 97252
  impact: breaking
  audience: [nodes]
  en: |-
    1.24 removes dockershim entirely, and with it the kubelet's support for Docker as a runtime through that module. dockershim provided CRI for Docker, and the Kubernetes community had trouble maintaining it. For 1.24 and later, switch to a runtime that implements CRI in full (`v1alpha1` or `v1`) as such runtimes become available.
  ja: |-
    1.24 で、dockershim による kubelet の Docker ランタイムサポートが完全に削除されました。dockershim は Docker 向けに CRI を実装するモジュールで、Kubernetes コミュニティでは保守上の問題を抱えていました。1.24 以降は、CRI（`v1alpha1` または `v1` 準拠）を完全に実装したコンテナランタイムが利用可能になり次第、そちらへ移行してください。
- pr: 97966
  impact: behaviour
  audience: [nodes]
  en: |-
    The check that an AppArmor profile is loaded on the node is removed; that job is left to the container runtime.
  ja: |-
    AppArmor プロファイルがノードにロードされているかどうかの検証が削除されました。この確認はコンテナランタイムに委ねられます。
- pr: 101028
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    Nodes no longer turn `Not-ready` when you use the Zones feature and keep the vCenter credentials in a Secret. In that setup kube-controller-manager now sets the zone labels and the kubelet skips the step at startup, so `kube-system:vsphere-legacy-cloud-provider` needs permission to update Node objects. Nothing changes, and nothing needs doing, if the credentials are plain text in the cloud provider's config file.
  ja: |-
    vCenter の認証情報を Secret に保存して Zones 機能を使っていると、Node が `Not-ready` になる不具合が修正されました。この構成では kube-controller-manager がゾーンラベルを設定し、kubelet は起動時にその処理を省略します。そのため、`kube-system:vsphere-legacy-cloud-provider` に Node オブジェクトの更新を許可する必要があります。認証情報をクラウドプロバイダーの設定ファイルに平文で保存している場合は、動作は変わらず、対応も不要です。
- pr: 101719
  impact: breaking
  audience: [nodes]
  en: |-
    `--really-crash-for-testing`, a deprecated flag, is removed.
  ja: |-
    非推奨だった `--really-crash-for-testing` フラグが削除されました。
- pr: 103061
  impact: breaking
  audience: [workloads]
  en: |-
    RuntimeClass stops being served as `node.k8s.io/v1alpha1`. Switch to `node.k8s.io/v1`, which has existed since 1.20.
  ja: |-
    `node.k8s.io/v1alpha1` の RuntimeClass は提供されなくなりました。1.20 から利用できる `node.k8s.io/v1` に移行してください。
- pr: 104732
  impact: breaking
  audience: [nodes]
  en: |-
    The kubelet's deprecated `--experimental-check-node-capabilities-before-mount` flag is removed, so delete it from your scripts and manifests. CSI, now GA, offers a better way.
  ja: |-
    非推奨だった kubelet の `--experimental-check-node-capabilities-before-mount` フラグが削除されました。スクリプトやマニフェストから外してください。CSI が GA になり、より良い代替手段があります。
- pr: 104846
  impact: behaviour
  audience: [workloads]
  en: |-
    An `ExternalName` Service gets no default for `spec.internalTrafficPolicy` any more, and the field is left out when such a Service is read.
  ja: |-
    `ExternalName` タイプの Service では、`spec.internalTrafficPolicy` にデフォルト値が設定されなくなりました。このタイプの Service を読み取る際にも、このフィールドは除去されます。
- pr: 106366
  impact: deprecation
  audience: [control-plane]
  en: |-
    The metric `evictions_number` has a new, stable name: `evictions_total`. The old name is marked deprecated, and the upstream note also describes it as removed in Kubernetes 1.23.
  ja: |-
    メトリクス `evictions_number` の名前が `evictions_total` に変わり、安定版になりました。旧名は非推奨とされており、アップストリームのノートには Kubernetes 1.23 で削除済みとも記載されています。
- pr: 106539
  impact: breaking
  audience: [control-plane, nodes, developers]
  en: |-
    The metrics `rest_client_request_duration_seconds` and `rest_client_rate_limiter_duration_seconds` now carry a `host` label where they had `url`. That keeps just the useful information and stops cardinality from exploding. The change is incompatible, but security required it.
  ja: |-
    メトリクス `rest_client_request_duration_seconds` と `rest_client_rate_limiter_duration_seconds` の `url` ラベルが、`host` ラベルに置き換えられました。有用な情報だけを残し、カーディナリティの爆発を防ぎます。セキュリティ上の理由で必要になった破壊的変更です。
- pr: 106648
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's `IPv6DualStack` feature gate is removed. Since 1.23 the feature has been GA and impossible to turn off.
  ja: |-
    kubeadm の `IPv6DualStack` フィーチャーゲートが削除されました。この機能は 1.23 から GA で、有効に固定されています。
- pr: 106721
  impact: breaking
  audience: [control-plane]
  en: |-
    An API server that is set to reconcile the endpoints of the `kubernetes.default` Service now refuses to start when its public address and the configured Service IP range belong to different IP families.
  ja: |-
    `kubernetes.default` Service のエンドポイントを調整するよう設定された API サーバーは、自身の公開アドレスと設定済みの Service IP 範囲とで IP ファミリーが異なると、起動に失敗するようになりました。
- pr: 106824
  impact: breaking
  audience: [workloads]
  en: |-
    Two deprecated flags, `--generator` and `--container-port`, are removed.
  ja: |-
    非推奨だった `--generator` フラグと `--container-port` フラグが削除されました。
- pr: 106830
  impact: breaking
  audience: [control-plane]
  en: |-
    `ValidateProxyRedirects` and `StreamingProxyRedirects`, both deprecated feature gates, are removed.
  ja: |-
    非推奨だったフィーチャーゲート `ValidateProxyRedirects` と `StreamingProxyRedirects` が削除されました。
- pr: 106838
  impact: breaking
  audience: [control-plane]
  en: |-
    This release removes the feature gate `NamespaceDefaultLabelName`, whose feature reached GA in 1.22.
  ja: |-
    1.22 で GA になった `NamespaceDefaultLabelName` フィーチャーゲートが削除されました。
- pr: 106850
  impact: deprecation
  audience: [developers]
  en: |-
    Move from `k8s.io/apimachinery/util/clock`, whose types are now deprecated, to `k8s.io/utils/clock`.
  ja: |-
    `k8s.io/apimachinery/util/clock` の型が非推奨になりました。`k8s.io/utils/clock` に移行してください。
- pr: 106859
  impact: breaking
  audience: [control-plane]
  en: |-
    `--address`, `--insecure-bind-address`, `--port` and `--insecure-port` are removed from kube-apiserver. These flags for the insecure address had done nothing since 1.20.
  ja: |-
    kube-apiserver から `--address`、`--insecure-bind-address`、`--port`、`--insecure-port` が削除されました。いずれも非セキュアなアドレス用のフラグで、1.20 以降は効果がありませんでした。
- pr: 106860
  impact: breaking
  audience: [control-plane]
  en: |-
    1.24 removes `--address` and `--port` from kube-controller-manager. These flags for the insecure address had done nothing since 1.20.
  ja: |-
    1.24 で、kube-controller-manager から `--address` と `--port` が削除されました。どちらも非セキュアなアドレス用のフラグで、1.20 以降は効果がありませんでした。
- pr: 106865
  impact: breaking
  audience: [control-plane]
  en: |-
    The insecure flags of kube-scheduler are removed; `--bind-address` and `--secure-port` are the alternatives.
  ja: |-
    kube-scheduler の非セキュアなフラグが削除されました。代わりに `--bind-address` と `--secure-port` を使えます。
- pr: 106882
  impact: breaking
  audience: [nodes]
  en: |-
    Take the `RuntimeClass` feature gate off the kubelet's command line if you set it there: the gate is dropped. The feature has been enabled by default from 1.14 and GA from 1.20.
  ja: |-
    `RuntimeClass` フィーチャーゲートがなくなりました。kubelet のコマンドラインで指定している場合は外してください。この機能は 1.14 からデフォルトで有効で、1.20 で GA になっています。
- pr: 106907
  impact: breaking
  audience: [nodes]
  en: |-
    With dockershim gone, the kubelet flags tied to it are removed too: `--experimental-dockershim-root-directory`, `--docker-endpoint`, `--image-pull-progress-deadline`, `--network-plugin`, `--cni-conf-dir`, `--cni-bin-dir`, `--cni-cache-dir` and `--network-plugin-mtu`.
  ja: |-
    dockershim とともに、関連する kubelet のフラグも削除されました。対象は `--experimental-dockershim-root-directory`、`--docker-endpoint`、`--image-pull-progress-deadline`、`--network-plugin`、`--cni-conf-dir`、`--cni-bin-dir`、`--cni-cache-dir`、`--network-plugin-mtu` です。
- pr: 106932
  impact: breaking
  audience: [nodes]
  en: |-
    The kubelet no longer has `DynamicKubeletConfig`: the feature is removed.
  ja: |-
    kubelet から `DynamicKubeletConfig` 機能が削除されました。
- pr: 106973
  impact: behaviour
  audience: [kubeadm]
  en: |-
    For new clusters, kubeadm 1.24 and later allows for the removal of the dockershim flags according to the kubelet on the host.

    - With a kubelet older than 1.24, the built-in dockershim stays usable: set `{Init|Join}Configuration.nodeRegistration.criSocket` to `unix:///var/run/dockershim.sock` (Unix) or `npipe:////./pipe/dockershim` (Windows). kubeadm 1.25 will remove this special case.
    - With kubelet 1.24 or later, every runtime counts as remote, and the kubelet gets `--container-runtime=remote --container-runtime-endpoint=scheme://some/path`.
  ja: |-
    kubeadm 1.24 以降は、新規クラスターで dockershim 関連フラグの削除に対応し、ホスト上の kubelet のバージョンに応じて次のように動作します。

    - kubelet が 1.24 より古い場合は、`{Init|Join}Configuration.nodeRegistration.criSocket` に `unix:///var/run/dockershim.sock`（Unix）または `npipe:////./pipe/dockershim`（Windows）を設定すれば、組み込みの dockershim を使い続けられます。この特別扱いは kubeadm 1.25 で削除されます。
    - kubelet が 1.24 以降の場合は、すべてのランタイムをリモートとして扱い、kubelet に `--container-runtime=remote --container-runtime-endpoint=scheme://some/path` を渡します。
- pr: 107003
  impact: info
  audience: [workloads]
  en: |-
    kubectl accepts `--dry-run`, `--dry-run=true` and `--dry-run=false` again, so commands written before 1.23 keep working.
  ja: |-
    1.23 より前の呼び出し方との互換性のため、kubectl で `--dry-run`、`--dry-run=true`、`--dry-run=false` が再び使えるようになりました。
- pr: 107009
  impact: breaking
  audience: [workloads]
  en: |-
    Nodes outside a Pod's node affinity or node selector no longer count towards topology spread skew. Pods may become unschedulable where such nodes were running Pods that the spreading selector matches, above all if `topologyKey` is not at node level. To prevent that, review your node affinity, the Pod selector of your topology spread constraints, or both.
  ja: |-
    Pod トポロジー分散の skew の計算から、ノードアフィニティやノードセレクターに一致しないノードが除外されるようになりました。除外されるノード上に分散用のセレクターに一致する Pod があった場合、特に `topologyKey` がノード単位でないときに、Pod をスケジュールできなくなる可能性があります。これを避けるため、ノードアフィニティと、トポロジー分散制約の Pod セレクターの一方または両方を見直してください。
- pr: 107013
  impact: deprecation
  audience: [kubeadm]
  en: |-
    `kubeadm.k8s.io/v1beta2` is deprecated. Its removal will come in a later release, perhaps 3 releases (a year) from now. Create new clusters with `kubeadm.k8s.io/v1beta3`; `kubeadm config migrate` converts the configuration files you have on disk.
  ja: |-
    `kubeadm.k8s.io/v1beta2` が非推奨になりました。今後のリリースで削除され、その時期は 3 リリース後（1 年後）になる可能性があります。新しいクラスターでは `kubeadm.k8s.io/v1beta3` を使ってください。ディスク上の古い設定ファイルは `kubeadm config migrate` で変換できます。
- pr: 107027
  impact: deprecation
  audience: [control-plane]
  en: |-
    1.26 will remove the `ServiceLBNodePortControl` feature gate, as the feature is now GA.
  ja: |-
    `ServiceLBNodePortControl` が GA になりました。フィーチャーゲートは 1.26 で削除されます。
- pr: 107056
  impact: breaking
  audience: [nodes]
  en: |-
    The Windows pause image drops the SAC releases 1903, 1909 and 2004. Supported Windows images are now LTSC 2019 (1809), 20H2 and LTSC 2022.
  ja: |-
    Windows の pause イメージは、SAC リリースの 1903、1909、2004 をサポートしなくなりました。現在サポートされる Windows イメージは LTSC 2019（1809）、20H2、LTSC 2022 です。
- pr: 107065
  impact: breaking
  audience: [nodes]
  en: |-
    The node staging path for CSI drivers no longer depends on the PV. You must drain a node before giving it a kubelet that has this change.
  ja: |-
    CSI ドライバーのノードステージングパスが、PV に依存しないパスに変更されました。この変更を含む kubelet に更新する前に、ノードをドレインする必要があります。
- pr: 107094
  impact: deprecation
  audience: [nodes]
  en: |-
    A later release will remove the kubelet's `--container-runtime` flag, which is now deprecated.
  ja: |-
    kubelet の `--container-runtime` フラグが非推奨になりました。今後のリリースで削除されます。
- pr: 107096
  impact: breaking
  audience: [nodes]
  en: |-
    `--non-masquerade-cidr`, a deprecated flag of the kubelet, is removed.
  ja: |-
    非推奨だった kubelet の `--non-masquerade-cidr` フラグが削除されました。
- pr: 107152
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The feature gate `ImmutableEphemeralVolumes` is removed.
  ja: |-
    `ImmutableEphemeralVolumes` フィーチャーゲートが削除されました。
- pr: 107178
  impact: breaking
  audience: [control-plane]
  en: |-
    `--deployment-controller-sync-period` is removed from kube-controller-manager. The flag was deprecated, and the Deployment controller makes no use of it.
  ja: |-
    非推奨だった kube-controller-manager の `--deployment-controller-sync-period` フラグが削除されました。Deployment コントローラーはこのフラグを使っていません。
- pr: 107180
  impact: breaking
  audience: [developers]
  en: |-
    `ServerResources` is removed, having been [deprecated since February 2019](https://github.com/kubernetes/kubernetes/commit/618050e). The suggested replacement is `ServerGroupsAndResources`.
  ja: |-
    [2019 年 2 月に非推奨になった](https://github.com/kubernetes/kubernetes/commit/618050e) `ServerResources` が削除されました。代わりに `ServerGroupsAndResources` の使用が推奨されます。
- pr: 107207
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    Dynamic log sanitization, an experimental feature, cannot be used any more: 1.24 deprecates and removes it.
  ja: |-
    実験的機能だった動的ログサニタイズは、1.24 で非推奨となり削除されました。今後は利用できません。
- pr: 107235
  impact: deprecation
  audience: [workloads]
  en: |-
    `Service.Spec.LoadBalancerIP` is deprecated, and a later API version may remove it. It was never fully specified, so implementations read it differently. From 1.24, prefer your implementation's own annotations where it has them.
  ja: |-
    `Service.Spec.LoadBalancerIP` が非推奨になりました。将来の API バージョンで削除される可能性があります。このフィールドは仕様の定義が不十分で、実装によって意味が異なっていました。1.24 以降は、実装固有のアノテーションがあればそちらの使用が推奨されます。
- pr: 107295
  impact: deprecation
  audience: [kubeadm, nodes]
  en: |-
    CRI endpoints that lack a URL scheme may one day be unsupported by the kubelet, so `kubeadm init/join` now always include one (`unix://` on Linux, `npipe://` on Windows) in the kubelet's `--container-runtime-endpoint`. The value comes from `criSocket` in the kubeadm configuration or from `--cri-socket`.

    If the scheme is missing, kubeadm adds it in memory and warns you to correct the configuration on disk yourself. Where needed, `kubeadm upgrade apply/node` also rewrite `/var/lib/kubelet/kubeadm-flags.env` and the Node's `kubeadm.alpha.kubernetes.io/cri-socket` annotation. A later release will remove these temporary automatic corrections.
  ja: |-
    kubelet は将来、URL スキームのない CRI エンドポイントをサポートしなくなる可能性があります。そのため `kubeadm init/join` は、kubelet の `--container-runtime-endpoint` に渡す値に必ずスキーム（Linux では `unix://`、Windows では `npipe://`）を付けるようになりました。値は kubeadm の設定の `criSocket` または `--cri-socket` から取得されます。

    スキームがない場合、kubeadm はメモリ上の設定に補ったうえで、ディスク上の設定も手動で直すよう警告します。`kubeadm upgrade apply/node` は、必要に応じて `/var/lib/kubelet/kubeadm-flags.env` と Node の `kubeadm.alpha.kubernetes.io/cri-socket` アノテーションも書き換えます。これらの自動補正は一時的なもので、今後のリリースで削除されます。
- pr: 107317
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's default socket is now containerd's rather than Docker's: `unix:///var/run/containerd/containerd.sock` on Unix, `npipe:////./pipe/containerd-containerd` on Windows. Take the dockershim socket out of your kubeadm configuration files on disk, unless you still pair kubeadm 1.24 or later with a kubelet older than 1.24.

    - On a host with several sockets, creating a cluster with an empty `Init|JoinConfiguration.nodeRegistration.criSocket` always fails, with an error asking you to choose one in that field.
    - Preflight has its `DockerValidor` and its `ServiceCheck` of the `docker` service removed. Host validation gives Docker no special treatment; ideally the cri-dockerd project, now external and the place where this compatibility counts, would do such checks.
    - Pulling images, listing running containers and all other use of CRI sockets go through `crictl`, even for Docker, where the docker CLI was used.
  ja: |-
    kubeadm のデフォルトのソケットが、Docker のものから containerd のもの（Unix では `unix:///var/run/containerd/containerd.sock`、Windows では `npipe:////./pipe/containerd-containerd`）に変わりました。kubeadm 1.24 以降と 1.24 より古い kubelet を組み合わせている場合を除き、ディスク上の kubeadm 設定ファイルから dockershim のソケットを外してください。

    - クラスター作成時に `Init|JoinConfiguration.nodeRegistration.criSocket` が空で、ホストに複数のソケットがある場合は必ずエラーになり、使うソケットをこのフィールドで指定するよう求められます。
    - プリフライトから `DockerValidor` と、`docker` サービスの `ServiceCheck` が削除されました。ホストの検証で Docker は特別扱いされません。こうした検証は、互換性が重要となる、外部プロジェクトになった cri-dockerd で行うのが望ましいとされています。
    - イメージの取得や実行中コンテナの一覧取得など、CRI ソケットとの通信はすべて `crictl` で行います。Docker の場合も docker CLI は使いません。
- pr: 107402
  impact: breaking
  audience: [control-plane]
  en: |-
    A request to a proxy subresource can no longer connect to `0.0.0.0` or `::`; the API server refuses the attempt.
  ja: |-
    API サーバーは、proxy サブリソースへのリクエストを処理する際に、`0.0.0.0` や `::` への接続を拒否するようになりました。
- pr: 107462
  impact: behaviour
  audience: [control-plane, nodes]
  en: |-
    CSI migration for OpenStack Cinder reaches GA and is enabled by default. As has been true since 1.21, Cinder volumes work in an OpenStack cluster only with the Cinder CSI driver installed.
  ja: |-
    OpenStack Cinder の CSI 移行が GA になり、デフォルトで有効です。1.21 以降と同様に、OpenStack 上のクラスターで Cinder ボリュームを使うには Cinder CSI ドライバーのインストールが必要です。
- pr: 107468
  impact: breaking
  audience: [kubeadm]
  en: |-
    `output/v1alpha1`, the deprecated API behind the machine-readable output of certain kubeadm commands, is removed. kubeadm has used its successor `output/v1alpha2` since 1.23.
  ja: |-
    一部の kubeadm コマンドの機械可読な出力に使われていた、非推奨の `output/v1alpha1` API が削除されました。kubeadm は 1.23 から後継の `output/v1alpha2` を使っています。
- pr: 107481
  impact: breaking
  audience: [control-plane]
  en: |-
    Dashboard is removed from the cluster addons. Follow [its own instructions](https://github.com/kubernetes/dashboard/blob/master/docs/user/README.md) to install it.
  ja: |-
    クラスターアドオンから Dashboard が削除されました。インストール方法は [Dashboard の手順](https://github.com/kubernetes/dashboard/blob/master/docs/user/README.md)を参照してください。
- pr: 107527
  impact: breaking
  audience: [control-plane, workloads]
  en: |-
    There is no longer any way to make kube-apiserver fill in `metadata.selfLink`. The field, deprecated in 1.16, has been empty by default from 1.20 on.
  ja: |-
    kube-apiserver に `metadata.selfLink` を設定させることはできなくなりました。このフィールドは 1.16 で非推奨になり、1.20 以降はデフォルトで設定されていませんでした。
- pr: 107533
  impact: breaking
  audience: [kubeadm, workloads]
  en: |-
    kubeadm takes the second step in dropping the word `master` from labels and taints, so adjust your infrastructure to the following.

    - Labels: control plane nodes of a new cluster get just `node-role.kubernetes.io/control-plane`, without `node-role.kubernetes.io/master`. When you go to 1.24 with `kubeadm upgrade apply`, the old label is removed from the existing ones.
    - Taints: control plane nodes of a new cluster get the new `node-role.kubernetes.io/control-plane:NoSchedule` as well as the old `node-role.kubernetes.io/master:NoSchedule`. The same upgrade command puts the new taint on existing ones. At the first step, in 1.20, a release note asked you to tolerate it in advance.
    - 1.25 will remove the old taint.
  ja: |-
    kubeadm のラベルと taint から `master` という語をなくす計画が、第 2 段階に進みました。次の変更に合わせてインフラを調整してください。

    - ラベル: 新規クラスターのコントロールプレーンノードには `node-role.kubernetes.io/control-plane` だけが付き、`node-role.kubernetes.io/master` は付きません。`kubeadm upgrade apply` で 1.24 にアップグレードすると、既存のコントロールプレーンノードから古いラベルが削除されます。
    - taint: 新規クラスターのコントロールプレーンノードには、新しい `node-role.kubernetes.io/control-plane:NoSchedule` と古い `node-role.kubernetes.io/master:NoSchedule` の両方が付きます。同じコマンドでアップグレードすると、既存のコントロールプレーンノードに新しい taint が追加されます。第 1 段階の 1.20 のリリースノートでは、この taint をあらかじめ許容しておくよう案内されていました。
    - 古い taint は 1.25 で削除されます。
- pr: 107553
  impact: breaking
  audience: [control-plane]
  en: |-
    The `cluster` directory has lost the `fluentd-elasticsearch` addon, which you now get from [instrumentation-addons](https://github.com/kubernetes-sigs/instrumentation-addons/tree/master/fluentd-elasticsearch).
  ja: |-
    `fluentd-elasticsearch` アドオンは `cluster` ディレクトリに含まれなくなりました。[instrumentation-addons](https://github.com/kubernetes-sigs/instrumentation-addons/tree/master/fluentd-elasticsearch) から入手できます。
- pr: 107554
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The feature gate `csiMigrationRBD` is now spelled `CSIMigrationRBD`, like those of the other migration plugins. If your configuration has the old spelling, you must change it with this release.
  ja: |-
    フィーチャーゲート `csiMigrationRBD` の表記が、ほかの移行プラグインに合わせて `CSIMigrationRBD` に修正されました。古い表記で設定している場合は、このリリースから変更が必要です。
- pr: 107607
  impact: info
  audience: [developers]
  en: |-
    Docker is removed from `build/dependencies.yaml`: without dockershim, Kubernetes itself has no need to follow which Docker version was last validated.
  ja: |-
    `build/dependencies.yaml` から Docker が削除されました。dockershim がなくなり、Kubernetes 本体で検証済みの最新 Docker バージョンを追跡する必要がなくなったためです。
- pr: 107904
  impact: deprecation
  audience: [workloads, developers]
  en: |-
    The Azure plugin built into the tree is deprecated, and a warning in the logs says so. Its out-of-tree successor is Azure kubelogin, which works as a credential plugin of kubectl and client-go.
  ja: |-
    in-tree の Azure プラグインが非推奨になり、その旨の警告がログに出るようになりました。out-of-tree の代替は Azure kubelogin で、kubectl と client-go の認証情報プラグインの仕組みで動作します。
- pr: 107967
  impact: breaking
  audience: [workloads]
  en: |-
    Passing surplus arguments to `kubectl version` is now an error.
  ja: |-
    `kubectl version` に余分な引数を渡すと、エラーになるようになりました。
- pr: 108016
  impact: behaviour
  audience: [control-plane]
  en: |-
    In `LeaderMigrationConfiguration` `v1`, leader election can use nothing but the `leases` API. Stay on `v1beta1` if you need one of the earlier mechanisms.
  ja: |-
    `LeaderMigrationConfiguration` の `v1` では、リーダー選出に `leases` API しか使えません。従来サポートされていた方式が必要な場合は、引き続き `v1beta1` を使ってください。
- pr: 108017
  impact: info
  audience: [control-plane]
  en: |-
    A new command-line flag, deprecated from the outset, sets how often Pods are flushed out of the unschedulable queue into the active or backoff queue.
  ja: |-
    Pod を unschedulable キューから active キューまたは backoff キューへ移す間隔を指定するコマンドラインフラグが、最初から非推奨の扱いで追加されました。
- pr: 108020
  impact: breaking
  audience: [workloads]
  en: |-
    The Service annotation `tolerate-unready-endpoints` is removed, having been deprecated since 1.11. `Service.spec.publishNotReadyAddresses` replaces it.
  ja: |-
    1.11 から非推奨だった Service の `tolerate-unready-endpoints` アノテーションが削除されました。代わりに `Service.spec.publishNotReadyAddresses` を使ってください。
- pr: 108027
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm's `UnversionedKubeletConfigMap` feature gate is now beta and on by default. In a new cluster, the kubelet's ConfigMap and RBAC rules are named after `kube-system/kubelet-config` rather than the old `kubelet-config-x.yy`, and an upgrade writes these objects under the new names alone.

    To opt out, put `UnversionedKubeletConfigMap: false` in a new cluster's kubeadm configuration or, when upgrading, patch the ClusterConfiguration stored in `kube-system/kubeadm-config`. The KEP has the details.
  ja: |-
    kubeadm の `UnversionedKubeletConfigMap` フィーチャーゲートがベータになり、デフォルトで有効になりました。新規クラスターでは、kubelet の ConfigMap と RBAC ルールの命名に従来の `kubelet-config-x.yy` ではなく `kube-system/kubelet-config` が使われます。アップグレード時も、新しい命名のオブジェクトだけが書き込まれます。

    無効にするには、新規クラスターでは kubeadm の設定に `UnversionedKubeletConfigMap: false` を指定し、アップグレードでは `kube-system/kubeadm-config` 内の ClusterConfiguration にパッチを当てます。詳細は KEP を参照してください。
- pr: 108038
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The `SetHostnameAsFQDN` feature gate is removed.
  ja: |-
    `SetHostnameAsFQDN` フィーチャーゲートが削除されました。
- pr: 108045
  impact: deprecation
  audience: [nodes]
  en: |-
    A later release will remove the kubelet's `--pod-infra-container-image` flag, which is now deprecated.
  ja: |-
    kubelet の `--pod-infra-container-image` フラグが非推奨になりました。今後のリリースで削除されます。
- pr: 108059
  impact: deprecation
  audience: [developers]
  en: |-
    In `k8s.io/utils/clock`, `SimpleIntervalClock` succeeds `IntervalClock`, which is deprecated.
  ja: |-
    `k8s.io/utils/clock` の `IntervalClock` が非推奨になりました。後継は `SimpleIntervalClock` です。
- pr: 108062
  impact: deprecation
  audience: [control-plane]
  en: |-
    kube-apiserver deprecates `--master-count` and the reconciler chosen with `--endpoint-reconciler-type=master-count`. Use the `lease` reconciler.
  ja: |-
    kube-apiserver の `--master-count` フラグと、`--endpoint-reconciler-type=master-count` のリコンサイラーが非推奨になりました。`lease` リコンサイラーを使ってください。
- pr: 108092
  impact: breaking
  audience: [control-plane]
  en: |-
    Audit log versions `audit.k8s.io/v1alpha1` and `audit.k8s.io/v1beta1` are removed; their deprecation dates from 1.13. That leaves the default, `audit.k8s.io/v1`, as the sole value for kube-apiserver's `--audit-log-version` and `--audit-webhook-version`.
  ja: |-
    1.13 から非推奨だった監査ログのバージョン `audit.k8s.io/v1alpha1` と `audit.k8s.io/v1beta1` が削除されました。kube-apiserver の `--audit-log-version` と `--audit-webhook-version` に指定できるのは、デフォルト値の `audit.k8s.io/v1` だけです。
- pr: 108129
  impact: breaking
  audience: [control-plane]
  en: |-
    1.26 will remove the `SuspendJob` feature gate, now locked because suspending a Job is GA.
  ja: |-
    Job の一時停止機能が GA になりました。`SuspendJob` フィーチャーゲートは固定され、1.26 で削除されます。
- pr: 108136
  impact: breaking
  audience: [control-plane]
  en: |-
    1.26 will remove the `PodAffinityNamespaceSelector` feature gate, now locked because namespace selectors in Pod affinity and the cross-namespace quota are GA.
  ja: |-
    Pod アフィニティの名前空間セレクターと、名前空間をまたぐクォータが GA になりました。`PodAffinityNamespaceSelector` フィーチャーゲートは固定され、1.26 で削除されます。
- pr: 108309
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    A ServiceAccount no longer gets a token Secret automatically, because the feature gate `LegacyServiceAccountTokenNoAutoGeneration` is beta and on by default. Obtain tokens through the [TokenRequest](https://kubernetes.io/docs/reference/kubernetes-api/authentication-resources/token-request-v1/) API. When you need one that never expires, create a Secret yourself as [the guide](https://kubernetes.io/docs/concepts/configuration/secret/#service-account-token-secrets) describes, and the token controller will fill it in.
  ja: |-
    `LegacyServiceAccountTokenNoAutoGeneration` フィーチャーゲートがベータとしてデフォルトで有効になり、ServiceAccount ごとのトークン入り Secret が自動生成されなくなりました。トークンは [TokenRequest](https://kubernetes.io/docs/reference/kubernetes-api/authentication-resources/token-request-v1/) API で取得してください。無期限のトークンが必要な場合は、[ガイド](https://kubernetes.io/docs/concepts/configuration/secret/#service-account-token-secrets)に従って Secret を作成すると、トークンコントローラーがトークンを設定します。
- pr: 108394
  impact: breaking
  audience: [control-plane]
  en: |-
    `--feature-gates` does not accept `WarningHeaders` any more. The feature reached GA in 1.22 and is always on.
  ja: |-
    `--feature-gates` に `WarningHeaders` を指定できなくなりました。この機能は 1.22 で GA になっており、常に有効です。
- pr: 108423
  impact: breaking
  audience: [control-plane]
  en: |-
    The deprecated `--experimental-encryption-provider-config` is removed from the API server. Change your tooling to pass `--encryption-provider-config`, which has existed since 1.13.
  ja: |-
    非推奨だった API サーバーの `--experimental-encryption-provider-config` フラグが削除されました。1.13 から利用できる `--encryption-provider-config` を使うよう、ツール類を変更してください。
- pr: 108445
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    CSIStorageCapacity in `storage.k8s.io/v1beta1` is deprecated, and 1.27 will remove it; `storage.k8s.io/v1` succeeds it. A CSI driver that tracks storage capacity has to run with an external-provisioner release able to use the new version.
  ja: |-
    `storage.k8s.io/v1beta1` の CSIStorageCapacity が非推奨になり、1.27 で削除されます。後継は `storage.k8s.io/v1` です。ストレージ容量の追跡に対応する CSI ドライバーは、新しいバージョンをサポートするリリースの external-provisioner とともにデプロイする必要があります。
- pr: 108448
  impact: breaking
  audience: [control-plane]
  en: |-
    `--deserialization-cache-size`, a deprecated flag, is removed from the API server.
  ja: |-
    非推奨だった API サーバーの `--deserialization-cache-size` フラグが削除されました。
- pr: 108450
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    In Endpoints and EndpointSlices, the `resourceVersion` of [`targetRef`](https://kubernetes.io/docs/reference/kubernetes-api/common-definitions/object-reference/#ObjectReference) is now left unset by their controllers.
  ja: |-
    Endpoints と EndpointSlice の各コントローラーは、[`targetRef`](https://kubernetes.io/docs/reference/kubernetes-api/common-definitions/object-reference/#ObjectReference) の `resourceVersion` を設定しなくなりました。
- pr: 108457
  impact: breaking
  audience: [control-plane]
  en: |-
    `--target-ram-mb`, a deprecated flag, is removed from the API server.
  ja: |-
    非推奨だった API サーバーの `--target-ram-mb` フラグが削除されました。
- pr: 108496
  impact: behaviour
  audience: [nodes]
  en: |-
    The node ports of Services are not kept open by kube-proxy any more. You should still avoid listening on any port in the node port range that kube-proxy uses.
  ja: |-
    kube-proxy は、Service のノードポートをノード上で開いたまま保持しなくなりました。kube-proxy が使うノードポートの範囲では、引き続きリスナーを動かさないことが推奨されます。
- pr: 108531
  impact: breaking
  audience: [developers]
  en: |-
    Redirects are not followed any more by client-go's SPDY transport.
  ja: |-
    client-go の SPDY トランスポートは、リダイレクトをたどらなくなりました。
- pr: 108614
  impact: breaking
  audience: [nodes]
  en: |-
    `node-expansion` can no longer take place after `node-stage` and before `node-publish`: that support is removed.
  ja: |-
    `node-stage` と `node-publish` の間で `node-expansion` を行う機能のサポートが削除されました。
- pr: 108616
  impact: breaking
  audience: [workloads, developers]
  en: |-
    ExecCredential is removed from `client.authentication.k8s.io/v1alpha1`. For a client-go credential plugin that depends on that version, ask whoever distributes it how to move to `client.authentication.k8s.io/v1`.
  ja: |-
    `client.authentication.k8s.io/v1alpha1` の ExecCredential が削除されました。このバージョンに依存する client-go の認証情報プラグインを使っている場合は、`client.authentication.k8s.io/v1` への移行方法をプラグインの配布元に確認してください。
- pr: 108631
  impact: behaviour
  audience: [control-plane]
  en: |-
    Because it could reveal who made a request, `apf_fd` is removed from kube-apiserver's logs.
  ja: |-
    リクエストしたユーザーを特定できるデータを含む可能性があるため、kube-apiserver のログから `apf_fd` が削除されました。
- pr: 108717
  impact: breaking
  audience: [developers]
  en: |-
    `metadata.clusterName` is deprecated, and the next release will remove it: it could never be written, was always empty, and only causes confusion. As a precaution, this release does no more than rename it in the Go struct, so that clients using it by accident come to light first.
  ja: |-
    `metadata.clusterName` が非推奨になり、次のリリースで削除されます。もともと書き込みができず常に空で、混乱のもとになっていたためです。念のため、このリリースでは Go の構造体での名前の変更にとどめ、誤って使っているクライアントを完全な削除の前に見つけられるようにしています。
- pr: 108782
  impact: breaking
  audience: [control-plane]
  en: |-
    1.26 will remove the `CSRDuration` feature gate, which is now always on: `spec.expirationSeconds` of CertificateSigningRequest is GA.
  ja: |-
    CertificateSigningRequest の `spec.expirationSeconds` が GA になりました。`CSRDuration` フィーチャーゲートは常に有効になり、1.26 で削除されます。
- pr: 108820
  impact: breaking
  audience: [workloads]
  en: |-
    `kubectl run` has four deprecated flags removed: `--serviceaccount`, `--hostport`, `--requests` and `--limits`.
  ja: |-
    `kubectl run` から、非推奨だった `--serviceaccount`、`--hostport`、`--requests`、`--limits` の 4 つのフラグが削除されました。
- pr: 108829
  impact: breaking
  audience: [developers]
  en: |-
    `runAllFilters` is removed from the options of the scheduler framework.
  ja: |-
    スケジューラーフレームワークのオプション `runAllFilters` が削除されました。
- pr: 108953
  impact: breaking
  audience: [control-plane, developers]
  en: |-
    The `cloud-provider` package, on which cloud controller managers build, has its configuration for insecure serving removed.
  ja: |-
    クラウドコントローラーマネージャーが利用する `cloud-provider` パッケージから、非セキュアな待ち受けの設定が削除されました。
- pr: 108987
  impact: deprecation
  audience: [workloads]
  en: |-
    The long output of `kubectl version` is deprecated, and what `--short` prints will take its place. For the full information, pass `--output=yaml|json`.
  ja: |-
    `kubectl version` の長い形式の出力が非推奨になり、今後 `--short` の出力に置き換えられます。すべての情報が必要な場合は `--output=yaml|json` を使ってください。
- pr: 109018
  impact: deprecation
  audience: [control-plane]
  en: |-
    The metric `apiserver_dropped_requests_total` is deprecated; `apiserver_request_terminations_total` holds the same data.
  ja: |-
    メトリクス `apiserver_dropped_requests_total` が非推奨になりました。同じデータは `apiserver_request_terminations_total` から取得できます。
- pr: 109024
  impact: breaking
  audience: [control-plane, workloads]
  en: |-
    Certificates with a SHA-1 signature no longer pass validation by default, since Kubernetes 1.24 is compiled with Go 1.18 ([details](https://golang.org/doc/go1.18#sha1)). If you use such certificates for admission or conversion, see the pull request.
  ja: |-
    Kubernetes 1.24 は Go 1.18 でビルドされているため、SHA-1 で署名された証明書はデフォルトで検証を通らなくなります（[詳細](https://golang.org/doc/go1.18#sha1)）。こうした証明書をアドミッションや変換で使っている場合は、プルリクエストを参照してください。
- pr: 109089
  impact: deprecation
  audience: [control-plane, nodes]
  en: |-
    Kubernetes 1.24 deprecates vSphere older than 7.0u2, including vSphere 6.7 Update 3. The deprecated versions stay supported until October 15, 2022, the day General Support of vSphere 6.7 ends. Upgrading ESXi and vCenter alike to 7.0u2 or later is recommended, and the vSphere CSI Driver needs at least that version. CSI migration is supported from version 2.2.3 of the driver.
  ja: |-
    Kubernetes 1.24 で、vSphere 6.7 Update 3 を含む 7.0u2 より前の vSphere が非推奨になりました。これらのサポートは、vSphere 6.7 の General Support が終了する 2022 年 10 月 15 日まで続きます。ESXi と vCenter の両方を 7.0u2 以降にアップグレードすることが推奨されます。vSphere CSI ドライバーにもこのバージョン以降が必要です。CSI 移行は、ドライバーのバージョン 2.2.3 以降でサポートされます。
- pr: 109436
  impact: info
  audience: [control-plane]
  en: |-
    ClusterCIDRConfig, a `v1alpha1` networking API, is removed.
  ja: |-
    ネットワーク関連の `v1alpha1` API である ClusterCIDRConfig が削除されました。
