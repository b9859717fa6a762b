- pr: 77979
  impact: breaking
  audience: [control-plane]
  en: |-
    The OpenAPI controller's rate limiting metric `APIServiceOpenAPIAggregationControllerQueue1` is now called `open_api_aggregation_controller`. The new name drops the final `1` and follows Prometheus best practice.
  ja: |-
    OpenAPI コントローラーのレート制限のメトリクス `APIServiceOpenAPIAggregationControllerQueue1` は、`open_api_aggregation_controller` に名前が変わりました。末尾の `1` をなくし、Prometheus のベストプラクティスに合わせた名前です。
- pr: 86968
  impact: deprecation
  audience: [nodes, developers]
  en: |-
    For CSI volumes, calling `NodeExpandVolume` after `NodeStage` but before `NodePublish` is now deprecated. A driver with the `EXPAND_VOLUME` node capability should be able to handle `NodeExpandVolume` once `NodePublish` is done. Also, CSI node expansion calls now always include the fields for volume capability and staging target.
  ja: |-
    CSI ボリュームで、`NodeStage` と `NodePublish` の間に `NodeExpandVolume` を呼び出す動作が非推奨になりました。ノードのケーパビリティ `EXPAND_VOLUME` を持つドライバーは、`NodePublish` の後の `NodeExpandVolume` の呼び出しに対応してください。また、CSI のノード側の拡張呼び出しに、ボリュームのケーパビリティとステージング先のフィールドが必ず含まれるようになりました。
- pr: 87498
  impact: breaking
  audience: [workloads]
  en: |-
    `kubectl top` no longer works with Heapster, and its Heapster flags are deprecated.
  ja: |-
    `kubectl top` は Heapster をサポートしなくなり、Heapster 関連のフラグは非推奨になりました。
- pr: 88156
  impact: breaking
  audience: [control-plane]
  en: |-
    The kube-aggregator metric `aggregator_unavailable_apiservice_count` is now called `aggregator_unavailable_apiservice_total`.
  ja: |-
    kube-aggregator のメトリクス `aggregator_unavailable_apiservice_count` は、`aggregator_unavailable_apiservice_total` に名前が変わりました。
- pr: 88649
  impact: breaking
  audience: [workloads]
  en: |-
    `kubectl get` no longer takes `--export`: the flag is removed.
  ja: |-
    `kubectl get` の `--export` フラグが削除されました。
- pr: 88676
  impact: breaking
  audience: [control-plane, nodes, developers]
  en: |-
    Support for building hyperkube images has ended.
  ja: |-
    hyperkube イメージのビルドはサポートされなくなりました。
- pr: 89069
  impact: breaking
  audience: [control-plane]
  en: |-
    Basic authentication with `--basic-auth-file` is removed. Move to `--token-auth-file`, which does a similar job.
  ja: |-
    `--basic-auth-file` による Basic 認証が削除されました。同様の機能を持つ `--token-auth-file` に移行してください。
- pr: 89275
  impact: breaking
  audience: [developers]
  en: |-
    Building the `kube-cross` image is removed from the build, and Go moves to 1.13.9.
  ja: |-
    `kube-cross` イメージのビルド処理が削除されました。また、Go が 1.13.9 に更新されました。
- pr: 89298
  impact: breaking
  audience: [control-plane]
  en: |-
    The scheduler config version `kubescheduler.config.k8s.io/v1alpha1` is removed.
  ja: |-
    スケジューラーの設定バージョン `kubescheduler.config.k8s.io/v1alpha1` が削除されました。
- pr: 89462
  impact: deprecation
  audience: [workloads, nodes]
  en: |-
    Removal of `beta.kubernetes.io/arch`, deprecated back in v1.14, is planned for v1.18.
  ja: |-
    v1.14 から非推奨の `beta.kubernetes.io/arch` は、v1.18 での削除が予定されています。
- pr: 89540
  impact: breaking
  audience: [nodes]
  en: |-
    Two metrics on the kubelet's `/metrics/resource` endpoint get their `_total` suffix back. This undoes part of #86282, which dropped the suffix in 1.18.0.

    - `node_cpu_usage_seconds` becomes `node_cpu_usage_seconds_total`.
    - `container_cpu_usage_seconds` becomes `container_cpu_usage_seconds_total`.
  ja: |-
    kubelet の `/metrics/resource` エンドポイントの 2 つのメトリクスに、サフィックス `_total` が戻りました。1.18.0 でこのサフィックスを外した #86282 の一部を取り消す変更です。

    - `node_cpu_usage_seconds` は `node_cpu_usage_seconds_total` になります。
    - `container_cpu_usage_seconds` は `container_cpu_usage_seconds_total` になります。
- pr: 89588
  impact: behaviour
  audience: [kubeadm]
  en: |-
    An etcd version that you set in ClusterConfiguration is now the one kubeadm really uses. If you would rather not stay on it, delete the version from the `kubeadm-config` ConfigMap.
  ja: |-
    ClusterConfiguration で指定した etcd のバージョンを、kubeadm が実際に使うようになりました。そのバージョンに固定したくない場合は、`kubeadm-config` ConfigMap を編集してバージョンの指定を削除してください。
- pr: 89778
  impact: deprecation
  audience: [workloads]
  en: |-
    Ingress and IngressClass are now available as `networking.k8s.io/v1`, through which stored objects can be accessed too. Their `extensions/v1beta1` and `networking.k8s.io/v1beta1` versions are deprecated, and from 1.22 on they will not be served. The main differences in a `v1` Ingress are below; `v1beta1` keeps its field names.

    - `spec.backend` becomes `spec.defaultBackend`.
    - `serviceName` becomes `service.name`.
    - `servicePort` becomes `service.port.name` for a string, or `service.port.number` for a number.
    - `pathType` has no default. Set it to `Exact`, `Prefix` or `ImplementationSpecific`.

    Two more changes to the Ingress API: a backend may be either a resource or a Service, and `path` need not be a valid regular expression.
  ja: |-
    Ingress と IngressClass が `networking.k8s.io/v1` に昇格し、保存済みのオブジェクトにもこの API でアクセスできます。`extensions/v1beta1` と `networking.k8s.io/v1beta1` のものは非推奨となり、1.22 以降は提供されません。`v1` の Ingress の主な変更点は次のとおりです。`v1beta1` のフィールド名は変わりません。

    - `spec.backend` は `spec.defaultBackend` になります。
    - `serviceName` は `service.name` になります。
    - `servicePort` は、文字列なら `service.port.name` に、数値なら `service.port.number` になります。
    - `pathType` にデフォルト値はありません。`Exact`、`Prefix`、`ImplementationSpecific` のいずれかを指定してください。

    このほか Ingress API では、バックエンドにリソースと Service のどちらも指定できるようになり、`path` は有効な正規表現である必要がなくなりました。
- pr: 90018
  impact: breaking
  audience: [developers]
  en: |-
    In `k8s.io/apimachinery`, `scheme.Convert()` has lost its default conversion by reflection and applies just the conversions that were explicitly registered. You can generate those with `k8s.io/code-generator` and `+k8s:conversion-gen` tags.
  ja: |-
    `k8s.io/apimachinery` の `scheme.Convert()` で、リフレクションによるデフォルトの変換が使えなくなり、明示的に登録した変換だけが使われるようになりました。変換処理は、`k8s.io/code-generator` と `+k8s:conversion-gen` タグで生成できます。
- pr: 90099
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    `PodShareProcessNamespace` is always on, and its feature gate is removed.
  ja: |-
    `PodShareProcessNamespace` フィーチャーゲートが削除されました。この機能は常に有効です。
- pr: 90143
  impact: breaking
  audience: [kubeadm]
  en: |-
    `kubeadm alpha certs renew` no longer takes `--use-api`: this deprecated flag is removed.
  ja: |-
    `kubeadm alpha certs renew` の非推奨フラグ `--use-api` が削除されました。
- pr: 90191
  impact: breaking
  audience: [control-plane, developers]
  en: |-
    The conditions of a CertificateSigningRequest have new rules and fields:

    - Once present, an `Approved`, `Denied` or `Failed` condition cannot be removed.
    - A request cannot be both `Approved` and `Denied`.
    - `Failed` is a new type with which a signer reports a permanent failure. It can be set through the `certificatesigningrequests/status` subresource.
    - `status` is a new field. Its default is `True`, which is also the only value allowed on `Approved`, `Denied` and `Failed`.
    - `lastTransitionTime` is a new field.
  ja: |-
    CertificateSigningRequest の condition に、新しい規則とフィールドが加わりました。

    - 一度付いた `Approved`、`Denied`、`Failed` の condition は削除できません。
    - `Approved` と `Denied` は同時に設定できません。
    - 署名者が恒久的な失敗を示すためのタイプ `Failed` が追加されました。`certificatesigningrequests/status` サブリソースから設定できます。
    - `status` フィールドが追加されました。デフォルトは `True` で、`Approved`、`Denied`、`Failed` ではこの値しか指定できません。
    - `lastTransitionTime` フィールドが追加されました。
- pr: 90307
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    When a kubelet creates a Node, kube-apiserver's `NodeRestriction` admission plugin now allows only those labels that `--node-labels` accepts on kubelets of 1.16 and later.
  ja: |-
    kubelet が Node を新規作成する際、kube-apiserver の `NodeRestriction` アドミッションプラグインは、1.16 以降の kubelet が `--node-labels` で受け付けるラベルだけを許可するようになりました。
- pr: 90394
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm has stopped writing `--resolv-conf` to `/var/lib/kubelet/kubeadm-flags.env`, and it honours your `resolvConf` value even while `systemd-resolved` is running. Should the flag still be in that file or in `/etc/default/kubelet` (`/etc/sysconfig/kubelet` with RPMs), delete it and put the value in KubeletConfiguration.
  ja: |-
    kubeadm は `/var/lib/kubelet/kubeadm-flags.env` に `--resolv-conf` を書き込まなくなり、`systemd-resolved` が動作中でもユーザーが設定した `resolvConf` の値を使うようになりました。このファイルや `/etc/default/kubelet` (RPM では `/etc/sysconfig/kubelet`) にこのフラグが残っている場合は削除し、値を KubeletConfiguration で設定してください。
- pr: 90408
  impact: deprecation
  audience: [nodes]
  en: |-
    Two kubelet options are deprecated: `--cloud-provider` and `--cloud-config`.
  ja: |-
    kubelet の `--cloud-provider` と `--cloud-config` オプションが非推奨になりました。
- pr: 90449
  impact: breaking
  audience: [workloads, developers]
  en: |-
    Event no longer has `series.state`, in either `events.k8s.io/v1beta1` or `v1`. The removed field was not in use and had been deprecated since v1.14.
  ja: |-
    `events.k8s.io/v1beta1` と `v1` の Event から `series.state` が削除されました。このフィールドは使われておらず、v1.14 から非推奨でした。
- pr: 90458
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    1.19 deprecates `authentication.k8s.io/v1beta1` and `authorization.k8s.io/v1beta1`, and 1.22 will remove them. Move to `v1` of each group.
  ja: |-
    `authentication.k8s.io/v1beta1` と `authorization.k8s.io/v1beta1` が 1.19 で非推奨になり、1.22 で削除されます。各グループの `v1` に移行してください。
- pr: 90463
  impact: deprecation
  audience: [workloads]
  en: |-
    `autoscaling/v2beta1` is now deprecated. Move to `autoscaling/v2beta2`.
  ja: |-
    `autoscaling/v2beta1` が非推奨になりました。`autoscaling/v2beta2` に移行してください。
- pr: 90499
  impact: deprecation
  audience: [nodes]
  en: |-
    Two kubelet options are deprecated: `--really-crash-for-testing` and `--chaos-chance`.
  ja: |-
    kubelet の `--really-crash-for-testing` と `--chaos-chance` オプションが非推奨になりました。
- pr: 90513
  impact: deprecation
  audience: [kubeadm]
  en: |-
    kubeadm now writes the cgroup driver to the kubelet's `config.yaml`, leaving the deprecated `--cgroup-driver` flag out of `/var/lib/kubelet/kubeadm-flags.env`. Should the flag still be in the latter file or in `/etc/default/kubelet` (`/etc/sysconfig/kubelet` with RPMs), delete it and put the value in KubeletConfiguration.
  ja: |-
    kubeadm は、非推奨の `--cgroup-driver` フラグを `/var/lib/kubelet/kubeadm-flags.env` に書き込まなくなり、cgroup ドライバーを kubelet の `config.yaml` で設定するようになりました。前者のファイルや `/etc/default/kubelet` (RPM では `/etc/sysconfig/kubelet`) にこのフラグが残っている場合は削除し、値を KubeletConfiguration で設定してください。
- pr: 90559
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    1.19 deprecates `coordination.k8s.io/v1beta1`, whose removal is planned for 1.22. Move to `coordination.k8s.io/v1`.
  ja: |-
    `coordination.k8s.io/v1beta1` が 1.19 で非推奨になり、1.22 での削除が予定されています。`coordination.k8s.io/v1` に移行してください。
- pr: 90628
  impact: breaking
  audience: [nodes, developers]
  en: |-
    Malformed values of `status.podIP` and `status.podIPs` no longer pass validation when a Pod is updated through its status subresource.
  ja: |-
    status サブリソースで Pod を更新する際、`status.podIP` と `status.podIPs` の形式が正しくないとバリデーションを通らなくなりました。
- pr: 90671
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    `storage.k8s.io/v1beta1` is now deprecated. Move to `storage.k8s.io/v1`.
  ja: |-
    `storage.k8s.io/v1beta1` が非推奨になりました。`storage.k8s.io/v1` に移行してください。
- pr: 90672
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    `apiregistration.k8s.io/v1beta1` is now deprecated. Move to `apiregistration.k8s.io/v1`.
  ja: |-
    `apiregistration.k8s.io/v1beta1` が非推奨になりました。`apiregistration.k8s.io/v1` に移行してください。
- pr: 90673
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    `apiextensions.k8s.io/v1beta1` is now deprecated. Move to `apiextensions.k8s.io/v1`.
  ja: |-
    `apiextensions.k8s.io/v1beta1` が非推奨になりました。`apiextensions.k8s.io/v1` に移行してください。
- pr: 90788
  impact: deprecation
  audience: [kubeadm]
  en: |-
    `kubeadm upgrade apply` has stopped pre-pulling control plane images with a DaemonSet. Each node fetches the images it needs in a preflight check of its own upgrade. The command's `--image-pull-timeout` flag is deprecated, and a later release will remove it under the deprecation policy for GA features.
  ja: |-
    `kubeadm upgrade apply` は、コントロールプレーンのイメージの事前取得に DaemonSet を使わなくなりました。必要なイメージは、各ノードのアップグレード時にプリフライトチェックで取得されます。このコマンドの `--image-pull-timeout` フラグは非推奨となり、GA 機能の非推奨ポリシーに従って今後のリリースで削除されます。
- pr: 90823
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    Marking a node unschedulable no longer keeps it out of Service load balancers; the exclusion label is the way to do that. If you are on 1.18 and want your cordoned nodes to stay out, label them `node.kubernetes.io/exclude-from-external-load-balancers` before you upgrade.
  ja: |-
    ノードをスケジュール不可にしても、Service のロードバランサーの対象から除外されなくなりました。除外するには専用のラベルを使います。1.18 からのアップグレードで、cordon 済みのノードを除外したままにしたい場合は、事前にそのノードへ `node.kubernetes.io/exclude-from-external-load-balancers` ラベルを付けてください。
- pr: 90892
  impact: behaviour
  audience: [kubeadm]
  en: |-
    In `kubeadm init`, `kubelet-start` now runs later, following the `kubeconfig` phase. The kubelet therefore starts only when its KubeletConfiguration file, `/var/lib/kubelet/config.yaml`, has been written. That fixes trouble with OpenRC and other init systems that are unable to keep the kubelet service in a crash loop.
  ja: |-
    `kubeadm init` の `kubelet-start` フェーズが、`kubeconfig` フェーズの後に実行されるようになりました。kubelet は、KubeletConfiguration のファイル `/var/lib/kubelet/config.yaml` が生成されてから起動します。これにより、kubelet サービスをクラッシュループさせられない OpenRC などの init システムで起きていた問題が解消されます。
- pr: 90896
  impact: deprecation
  audience: [workloads, control-plane, nodes]
  en: |-
    `kubernetes.io/azure-disk`, the in-tree plugin for Azure Disk, is deprecated, and 1.23 will remove it. Existing Pods and PVCs need two things to keep working then: the [Azure Disk CSI driver](https://github.com/kubernetes-sigs/azuredisk-csi-driver) installed, and `CSIMigration` and `CSIMigrationAzureDisk` turned on. Create new volumes with the CSI driver itself.

    Azure Disk migration is beta as of 1.19, as are both feature gates. `CSIMigration` is on by default; `CSIMigrationAzureDisk` is off, because it depends on that driver being installed.
  ja: |-
    Azure Disk の in-tree プラグイン `kubernetes.io/azure-disk` が非推奨になり、1.23 で削除されます。その時点で既存の Pod や PVC に影響が出ないよう、`CSIMigration` と `CSIMigrationAzureDisk` を有効にし、[Azure Disk CSI ドライバー](https://github.com/kubernetes-sigs/azuredisk-csi-driver)をインストールしてください。新しいボリュームには CSI ドライバーを直接使ってください。

    Azure Disk の移行機能は 1.19 でベータになり、この 2 つのフィーチャーゲートもベータです。`CSIMigration` はデフォルトで有効ですが、`CSIMigrationAzureDisk` はドライバーのインストールが必要なため、デフォルトでは無効です。
- pr: 90911
  impact: deprecation
  audience: [workloads, control-plane, nodes]
  en: |-
    In-tree vSphere volumes can now be migrated to the vSphere CSI driver, and a later release will deprecate and remove the in-tree plugin. If you deploy Kubernetes on vSphere yourself, turn on `CSIMigration` and `CSIMigrationvSphere` and install the [vSphere CSI driver](https://github.com/kubernetes-sigs/vsphere-csi-driver), so that existing Pods and PVCs keep working then. Create new volumes with the CSI driver itself.

    Migration needs vCenter/ESXi 7.0u1 or later, and VM hardware version 15 or later.

    The in-tree plugin's `vSAN` raw policy parameter is deprecated as of now, and a later release will remove it.
  ja: |-
    in-tree の vSphere ボリュームを vSphere CSI ドライバーに移行できるようになりました。in-tree プラグインは今後のリリースで非推奨となり、削除されます。vSphere 上に Kubernetes を自前で構築している場合は、その時点で既存の Pod や PVC に影響が出ないよう、`CSIMigration` と `CSIMigrationvSphere` を有効にし、[vSphere CSI ドライバー](https://github.com/kubernetes-sigs/vsphere-csi-driver)をインストールしてください。新しいボリュームには CSI ドライバーを直接使ってください。

    移行には、vCenter/ESXi 7.0u1 以降と、VM のハードウェアバージョン 15 以降が必要です。

    in-tree プラグインの `vSAN` の raw ポリシーパラメーターは非推奨になり、今後のリリースで削除されます。
- pr: 91046
  impact: deprecation
  audience: [workloads, nodes]
  en: |-
    Two node labels are deprecated. In node selectors, replace `beta.kubernetes.io/os` with `kubernetes.io/os`, and `beta.kubernetes.io/arch` with `kubernetes.io/arch`.
  ja: |-
    ノードのラベルが 2 つ非推奨になりました。ノードセレクターでは、`beta.kubernetes.io/os` を `kubernetes.io/os` に、`beta.kubernetes.io/arch` を `kubernetes.io/arch` に置き換えてください。
- pr: 91154
  impact: deprecation
  audience: [control-plane]
  en: |-
    In kube-controller-manager, `--cluster-signing-duration` takes over from `--experimental-cluster-signing-duration`. The old flag is deprecated and due to be removed in v1.22.
  ja: |-
    kube-controller-manager の `--experimental-cluster-signing-duration` は、`--cluster-signing-duration` に置き換わりました。旧フラグは非推奨で、v1.22 で削除される予定です。
- pr: 91182
  impact: deprecation
  audience: [nodes]
  en: |-
    The kubelet deprecates `--seccomp-profile-root`.
  ja: |-
    kubelet の `--seccomp-profile-root` が非推奨になりました。
- pr: 91308
  impact: breaking
  audience: [workloads]
  en: |-
    `kubectl apply` no longer takes `--server-dry-run`: this deprecated flag is removed.
  ja: |-
    `kubectl apply` の非推奨フラグ `--server-dry-run` が削除されました。
- pr: 91329
  impact: breaking
  audience: [control-plane]
  en: |-
    The kube-controller-manager image is now based on distroless, not Debian. For FlexVolume drivers that are scripts, you have to build an image of your own that adds the packages they need, such as bash.
  ja: |-
    kube-controller-manager のベースイメージが Debian から distroless に変わりました。スクリプトで実装された FlexVolume を使う場合は、bash など必要なパッケージを含むイメージを自分でビルドしてください。
- pr: 91349
  impact: breaking
  audience: [control-plane, nodes, kubeadm]
  en: |-
    A non-empty argument that is not a flag now makes these programs exit with an error message: cloud-controller-manager, kube-apiserver, kube-controller-manager, kube-proxy, `kubeadm {alpha|config|token|version}` and kubemark. Until now a malformed flag, such as one that begins with the non-ASCII dash `–`, counted as a positional argument and was skipped without notice. Begin a short flag with `-` and a long one with `--`.
  ja: |-
    cloud-controller-manager、kube-apiserver、kube-controller-manager、kube-proxy、`kubeadm {alpha|config|token|version}`、kubemark は、フラグ以外の空でない引数を渡されると、エラーメッセージを出力して終了するようになりました。これまでは、ASCII 以外のダッシュ `–` で始まるものなど、形式の誤ったフラグは位置引数とみなされ、警告なしに無視されていました。短い形式のフラグは `-` で、長い形式のフラグは `--` で始めてください。
- pr: 91373
  impact: deprecation
  audience: [nodes]
  en: |-
    Two kubelet options are deprecated: `--experimental-mounter-path` and `--experimental-check-node-capabilities-before-mount`.
  ja: |-
    kubelet の `--experimental-mounter-path` と `--experimental-check-node-capabilities-before-mount` オプションが非推奨になりました。
- pr: 91381
  impact: deprecation
  audience: [workloads]
  en: |-
    seccomp is now GA, with a new `seccompProfile` field in the `securityContext` of Pods and containers. The annotations `seccomp.security.alpha.kubernetes.io/pod` and `container.seccomp.security.alpha.kubernetes.io/...` are deprecated, and v1.22 will remove support for them.
  ja: |-
    seccomp が GA になり、Pod とコンテナの `securityContext` に `seccompProfile` フィールドが追加されました。アノテーション `seccomp.security.alpha.kubernetes.io/pod` と `container.seccomp.security.alpha.kubernetes.io/...` は非推奨となり、v1.22 でサポートが削除されます。
- pr: 91420
  impact: breaking
  audience: [control-plane]
  en: |-
    The scheduler config moves from `kubescheduler.config.k8s.io/v1alpha2` to `kubescheduler.config.k8s.io/v1beta1`, with these differences:

    - `.bindTimeoutSeconds` now belongs to the arguments of the `VolumeBinding` plugin, so each profile can have its own.
    - `.extenders` now follows the API standards: case matters in all of its field names, `.extenders[*].httpTimeout` is a `metav1.Duration`, and `.extenders[*].enableHttps` is spelt `.extenders[*].enableHTTPS`.
    - Case also matters in all field names of the `RequestedToCapacityRatio` arguments.
    - The `DefaultPodTopologySpread` plugin is now called `SelectorSpread`.
    - A profile no longer has an `Unreserve` extension point. It is removed, and every `Reserve` plugin implements `Unreserve`.
    - `.disablePreemption` is removed. To turn preemption off, disable `DefaultPreemption`, a `PostFilter` plugin.
  ja: |-
    スケジューラーの設定が `kubescheduler.config.k8s.io/v1alpha2` から `kubescheduler.config.k8s.io/v1beta1` に上がりました。変更点は次のとおりです。

    - `.bindTimeoutSeconds` は `VolumeBinding` プラグインの引数に移り、プロファイルごとに設定できます。
    - `.extenders` は API の標準に合わせて変更されました。すべてのフィールド名で大文字と小文字が区別され、`.extenders[*].httpTimeout` の型は `metav1.Duration` に、`.extenders[*].enableHttps` の名前は `.extenders[*].enableHTTPS` になります。
    - `RequestedToCapacityRatio` の引数でも、すべてのフィールド名で大文字と小文字が区別されます。
    - `DefaultPodTopologySpread` プラグインは `SelectorSpread` に名前が変わりました。
    - プロファイルの定義から `Unreserve` 拡張ポイントが削除されました。すべての `Reserve` プラグインが `Unreserve` を実装します。
    - `.disablePreemption` は削除されました。プリエンプションを止めるには、`PostFilter` プラグインの `DefaultPreemption` を無効にしてください。
- pr: 91448
  impact: breaking
  audience: [control-plane]
  en: |-
    The kube-scheduler metric `scheduler_total_preemption_attempts` is now called `scheduler_preemption_attempts_total`.
  ja: |-
    kube-scheduler のメトリクス `scheduler_total_preemption_attempts` は、`scheduler_preemption_attempts_total` に名前が変わりました。
- pr: 91502
  impact: breaking
  audience: [control-plane]
  en: |-
    Support for alpha dynamic auditing has ended: both the `auditregistration.k8s.io/v1alpha1` API and the `DynamicAuditing` feature gate are removed.
  ja: |-
    アルファ機能だった動的な監査のサポートが終了し、`auditregistration.k8s.io/v1alpha1` API と `DynamicAuditing` フィーチャーゲートが削除されました。
- pr: 91577
  impact: breaking
  audience: [nodes]
  en: |-
    `--bootstrap-checkpoint-path` is removed from the kubelet.
  ja: |-
    kubelet から `--bootstrap-checkpoint-path` が削除されました。
- pr: 91578
  impact: deprecation
  audience: [nodes]
  en: |-
    The kubelet deprecates `--experimental-allocatable-ignore-eviction`.
  ja: |-
    kubelet の `--experimental-allocatable-ignore-eviction` が非推奨になりました。
- pr: 91580
  impact: breaking
  audience: [control-plane]
  en: |-
    The scheduler's `KubeSchedulerConfiguration` no longer has `BindTimeoutSeconds`: the field is removed.
  ja: |-
    スケジューラーの `KubeSchedulerConfiguration` から `BindTimeoutSeconds` が削除されました。
- pr: 91625
  impact: breaking
  audience: [control-plane]
  en: |-
    The scheduler's `Extender` is written differently in `v1beta1` than in `v1alpha1` and `v1alpha2`. Case now matters, where it did not before. `httpTimeout` is a duration, such as `"1s"` for one second. `enableHttps` is spelt `enableHTTPS`.
  ja: |-
    スケジューラーの `Extender` の書き方が、`v1beta1` では `v1alpha1` や `v1alpha2` と異なります。これまで区別されなかった大文字と小文字が区別されます。`httpTimeout` は期間の形式で指定します (1 秒なら `"1s"`)。`enableHttps` は `enableHTTPS` に名前が変わりました。
- pr: 91630
  impact: deprecation
  audience: [control-plane]
  en: |-
    kube-apiserver now always reaches kubelets over `https`, and its `--kubelet-https` flag is deprecated. On the kubelet side, the endpoints that the API server uses have been `https` only from before v1.0.
  ja: |-
    kube-apiserver は kubelet への接続に常に `https` を使うようになり、`--kubelet-https` フラグは非推奨になりました。kubelet 側では、API サーバーが使うエンドポイントを v1.0 より前から常に `https` で提供しています。
- pr: 91780
  impact: deprecation
  audience: [nodes]
  en: |-
    `RotateKubeletClientCertificate` is now GA. 1.20 will remove this feature gate from what the kubelet accepts in `--feature-gates`.
  ja: |-
    `RotateKubeletClientCertificate` が GA になりました。このフィーチャーゲートは 1.20 で削除され、kubelet の `--feature-gates` に指定できなくなります。
- pr: 91805
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    In kube-apiserver, kube-scheduler, kube-proxy and kube-controller-manager, the labels of the `kubernetes_build_info` metric switch from camel case to snake case:

    - `gitVersion` → `git_version`
    - `gitCommit` → `git_commit`
    - `gitTreeState` → `git_tree_state`
    - `buildDate` → `build_date`
    - `goVersion` → `go_version`
  ja: |-
    kube-apiserver、kube-scheduler、kube-proxy、kube-controller-manager で、メトリクス `kubernetes_build_info` のラベル名がキャメルケースからスネークケースに変わりました。

    - `gitVersion` → `git_version`
    - `gitCommit` → `git_commit`
    - `gitTreeState` → `git_tree_state`
    - `buildDate` → `build_date`
    - `goVersion` → `go_version`
- pr: 91818
  impact: deprecation
  audience: [control-plane]
  en: |-
    The `--target-ram-mb` flag has no effect any more and is deprecated.
  ja: |-
    どこにも使われなくなった `--target-ram-mb` フラグが非推奨になりました。
- pr: 91883
  impact: breaking
  audience: [control-plane]
  en: |-
    `ResourceLimitsPriorityFunction`, an alpha feature of the scheduler, saw little use and is removed altogether.
  ja: |-
    スケジューラーのアルファ機能 `ResourceLimitsPriorityFunction` は、利用が少ないため完全に削除されました。
- pr: 91957
  impact: deprecation
  audience: [control-plane]
  en: |-
    `DefaultIngressClass` has reached GA, and 1.20 will remove it from `--feature-gates`.
  ja: |-
    `DefaultIngressClass` が GA になりました。1.20 で `--feature-gates` の指定対象から削除されます。
- pr: 92017
  impact: deprecation
  audience: [kubeadm]
  en: |-
    kubeadm's `--experimental-kustomize` is deprecated, and `--experimental-patches` takes its place. The new flag reads patch files from a directory, in any format that `kubectl patch` takes, and can apply them to kubeadm's components on `init`, `join` and `upgrade`. For now, static Pods are all that can be patched.
  ja: |-
    kubeadm の `--experimental-kustomize` が非推奨になり、`--experimental-patches` に置き換わります。新しいフラグは、`kubectl patch` と同じ形式のパッチファイルをディレクトリから読み込み、`init`、`join`、`upgrade` の際に kubeadm のコンポーネントへ適用できます。現時点でパッチを適用できるのは static Pod だけです。
- pr: 92183
  impact: deprecation
  audience: [kubeadm]
  en: |-
    In the subcommands of `kubeadm init phase certs`, `--csr-only` and `--csr-dir` are deprecated. Their replacement is the new `kubeadm alpha certs generate-csr`, which creates a fresh private key and certificate signing request for every control plane component, ready for an external CA to sign.
  ja: |-
    `kubeadm init phase certs` のサブコマンドで、`--csr-only` と `--csr-dir` が非推奨になりました。代わりに新しい `kubeadm alpha certs generate-csr` を使ってください。このコマンドは、外部 CA で証明書に署名できるよう、コントロールプレーンの全コンポーネントの秘密鍵と証明書署名要求を新たに生成します。
- pr: 92200
  impact: breaking
  audience: [control-plane, developers]
  en: |-
    Scheduler plugins no longer have a separate `Unreserve` extension point: it is now part of `Reserve`.
  ja: |-
    スケジューラープラグインの `Unreserve` 拡張ポイントは、`Reserve` 拡張ポイントに統合されました。
- pr: 92407
  impact: breaking
  audience: [nodes]
  en: |-
    Two kubelet metrics have new names: `kubelet_running_container_count` becomes `kubelet_running_containers`, and `kubelet_running_pod_count` becomes `kubelet_running_pods`.
  ja: |-
    kubelet の 2 つのメトリクスの名前が変わりました。`kubelet_running_container_count` は `kubelet_running_containers` に、`kubelet_running_pod_count` は `kubelet_running_pods` になります。
- pr: 92438
  impact: breaking
  audience: [developers]
  en: |-
    Building Kubernetes takes Go 1.14.4 or later.
  ja: |-
    Kubernetes のビルドには Go 1.14.4 以降が必要になりました。
- pr: 92501
  impact: breaking
  audience: [control-plane]
  en: |-
    The plugin `DefaultPodTopologySpread` is now called `SelectorSpread`, so that its name does not clash with the `DefaultPodTopologySpread` feature gate.
  ja: |-
    `DefaultPodTopologySpread` フィーチャーゲートとの名前の衝突を避けるため、`DefaultPodTopologySpread` プラグインの名前が `SelectorSpread` に変わりました。
- pr: 92610
  impact: breaking
  audience: [kubeadm]
  en: |-
    `kubeadm config upload` is removed, now that the whole deprecation period for a GA feature has passed. Its replacement is `kubeadm init phase upload-config`.
  ja: |-
    GA 機能としての非推奨期間が満了し、`kubeadm config upload` が削除されました。代わりに `kubeadm init phase upload-config` を使ってください。
- pr: 92651
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm now ships CoreDNS v1.7.0, which [renames its metrics](https://github.com/coredns/coredns/blob/master/notes/coredns-1.7.0.md#metric-changes) to follow Prometheus naming conventions. Reporting formulas written with the old names will break, so rewrite them before you upgrade. Other major changes:

    - The `kubernetes` plugin's deprecated `resyncperiod` and `upstream` options are removed.
    - The `federation` plugin, which served v1 Kubernetes federation, is removed.
    - Service record updates could come to a halt; that bug is fixed.
    - The `forward` plugin no longer picks the first upstream server every time regardless of policy.

    The [CoreDNS release announcement](https://coredns.io/2020/06/15/coredns-1.7.0-release/) has more.
  ja: |-
    kubeadm に含まれる CoreDNS が v1.7.0 になりました。このバージョンでは、Prometheus の命名規則に合わせて[メトリクス名が変更](https://github.com/coredns/coredns/blob/master/notes/coredns-1.7.0.md#metric-changes)されています。旧名を使った集計式は動かなくなるため、アップグレードの前に書き換えてください。そのほかの主な変更点は次のとおりです。

    - `kubernetes` プラグインの非推奨オプション `resyncperiod` と `upstream` が削除されました。
    - v1 の Kubernetes フェデレーション用の `federation` プラグインが削除されました。
    - Service のレコードの更新が止まることがある不具合が修正されました。
    - `forward` プラグインが、ポリシーに関係なく常に最初のアップストリームサーバーを選ぶ不具合が修正されました。

    詳細は [CoreDNS のリリース告知](https://coredns.io/2020/06/15/coredns-1.7.0-release/)を参照してください。
- pr: 92716
  impact: breaking
  audience: [control-plane]
  en: |-
    Federation data in the kube-dns ConfigMap will no longer be translated for CoreDNS.
  ja: |-
    kube-dns の ConfigMap にあるフェデレーションのデータは、CoreDNS 向けに変換されなくなります。
- pr: 92718
  impact: breaking
  audience: [control-plane]
  en: |-
    kube-up now ships CoreDNS v1.7.0. Among its major changes:

    - Metrics are renamed to follow Prometheus naming conventions, which breaks reporting formulas written with the old names.
    - The `kubernetes` plugin's deprecated `resyncperiod` and `upstream` options are removed.
    - The `federation` plugin, which served v1 Kubernetes federation, is removed.
    - Service record updates could come to a halt; that bug is fixed.
    - The `forward` plugin no longer picks the first upstream server every time regardless of policy.

    The [CoreDNS release announcement](https://coredns.io/2020/06/15/coredns-1.7.0-release/) has more.
  ja: |-
    kube-up に含まれる CoreDNS が v1.7.0 になりました。主な変更点は次のとおりです。

    - Prometheus の命名規則に合わせてメトリクス名が変更されました。旧名を使った集計式は動かなくなります。
    - `kubernetes` プラグインの非推奨オプション `resyncperiod` と `upstream` が削除されました。
    - v1 の Kubernetes フェデレーション用の `federation` プラグインが削除されました。
    - Service のレコードの更新が止まることがある不具合が修正されました。
    - `forward` プラグインが、ポリシーに関係なく常に最初のアップストリームサーバーを選ぶ不具合が修正されました。

    詳細は [CoreDNS のリリース告知](https://coredns.io/2020/06/15/coredns-1.7.0-release/)を参照してください。
- pr: 92720
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm now turns off insecure serving in kube-controller-manager and kube-scheduler, by putting the deprecated `--port=0` flag in their manifests. Otherwise both would by default expose `/metrics` and the like insecurely on the node's default interface, which `--address` controls. To get insecure serving back, give these components your own `--port=X` in kubeadm's `extraArgs`.
  ja: |-
    kubeadm は、kube-controller-manager と kube-scheduler のマニフェストに非推奨のフラグ `--port=0` を追加し、保護されていないポートでの提供を無効にするようになりました。このフラグがない場合、両コンポーネントはデフォルトで、ノードのデフォルトのインターフェース (`--address` で制御) に `/metrics` などを保護なしで公開します。保護なしでの提供を有効に戻すには、kubeadm の `extraArgs` で各コンポーネントに任意の `--port=X` を渡してください。
- pr: 92740
  impact: deprecation
  audience: [kubeadm]
  en: |-
    `kubeadm config view` is now deprecated, and a later release will remove it. Read the configuration straight from the cluster with `kubectl get cm -o yaml -n kube-system kubeadm-config`.
  ja: |-
    `kubeadm config view` が非推奨になり、今後のリリースで削除されます。設定は `kubectl get cm -o yaml -n kube-system kubeadm-config` で直接取得してください。
- pr: 92881
  impact: deprecation
  audience: [kubeadm]
  en: |-
    `kubeadm alpha kubelet config enable-dynamic` is now deprecated. If you still want the feature, follow the "Dynamic Kubelet Configuration" guide on k8s.io.
  ja: |-
    `kubeadm alpha kubelet config enable-dynamic` が非推奨になりました。この機能を引き続き使う場合は、k8s.io のガイド「Dynamic Kubelet Configuration」に従ってください。
- pr: 92905
  impact: deprecation
  audience: [workloads]
  en: |-
    Azure blob disks, those with a `kind` of `Shared` or `Dedicated`, are deprecated. In a StorageClass for `kubernetes.io/azure-disk`, set `kind` to `Managed`.
  ja: |-
    Azure の BLOB ディスク (`kind` が `Shared` または `Dedicated`) が非推奨になりました。`kubernetes.io/azure-disk` の StorageClass では、`kind` に `Managed` を指定してください。
- pr: 92941
  impact: breaking
  audience: [control-plane]
  en: |-
    When a backend answers an upgrade request with any status other than 101, the API server now refuses to proxy that response. A proxied backend that answers this way, an extension API server for example, might stop working. The change addresses [CVE-2020-8559](https://github.com/kubernetes/kubernetes/issues/92914) (medium severity), in which a compromised node could be used to gain privileges over the cluster.
  ja: |-
    アップグレードリクエストに対してバックエンドが 101 以外のステータスを返した場合、API サーバーはその応答をプロキシしなくなりました。拡張 API サーバーなど、プロキシ先のバックエンドがこのような応答を返していると、動作しなくなる可能性があります。侵害されたノードからクラスターへ権限を昇格できる脆弱性 [CVE-2020-8559](https://github.com/kubernetes/kubernetes/issues/92914) (深刻度: 中) への対処です。
- pr: 93256
  impact: breaking
  audience: [control-plane]
  en: |-
    The metric `pod_preemption_victims` is now called `preemption_victims`.
  ja: |-
    メトリクス `pod_preemption_victims` は `preemption_victims` に名前が変わりました。
- pr: 93263
  impact: info
  audience: [nodes]
  en: |-
    The device manager for Windows nodes, which arrived in 1.19rc1, has been taken out again.
  ja: |-
    1.19rc1 で追加された Windows ノード向けのデバイスマネージャーは、取り消されました。
- pr: 93264
  impact: breaking
  audience: [control-plane, nodes, workloads]
  en: |-
    By default, an X.509 serving certificate without Subject Alternative Names no longer has its `CommonName` taken as a host name. For the time being, you can get this deprecated legacy behaviour back by including `x509ignoreCN=0` in the environment variable `GODEBUG`. The change comes with building Kubernetes on Go 1.15.0-rc.1.
  ja: |-
    Subject Alternative Name のない X.509 サーバー証明書で `CommonName` をホスト名として扱う動作が、デフォルトで無効になりました。この非推奨の旧来の動作は、環境変数 `GODEBUG` に `x509ignoreCN=0` を追加すると一時的に復活させられます。Kubernetes のビルドに使う Go が 1.15.0-rc.1 になったことに伴う変更です。
- pr: 93408
  impact: breaking
  audience: [workloads]
  en: |-
    In the printer columns of custom resources, kube-apiserver now skips any JSONPath expression in which recursive descent operators follow one another.
  ja: |-
    カスタムリソースの表示列 (printer columns) で、再帰下降演算子が連続する JSONPath 式を kube-apiserver が評価しなくなりました。
- pr: 93570
  impact: deprecation
  audience: [control-plane]
  en: |-
    kube-apiserver's ComponentStatus API (`componentstatus`) is deprecated. It reported on etcd, kube-scheduler and kube-controller-manager, but depended on all of them running locally to the API server, and on the last two having unsecured health endpoints. For etcd, rely on kube-apiserver's own health check, which covers it. For the other two, query their health endpoints directly.
  ja: |-
    kube-apiserver の ComponentStatus API (`componentstatus`) が非推奨になりました。この API は etcd、kube-scheduler、kube-controller-manager の状態を返しますが、これらが API サーバーと同じホストで動作し、かつ後者の 2 つが保護されていないヘルスエンドポイントを公開している場合にしか機能しませんでした。etcd の状態は kube-apiserver のヘルスチェックに含まれているので、そちらを使ってください。残りの 2 つは、それぞれのヘルスエンドポイントを直接確認してください。
