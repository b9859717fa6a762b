- pr: 120696
  impact: behaviour
  audience: [developers]
  en: |-
    Initializing klog through `component-base/logs` now also sets up the default `slog` logger automatically, provided the code is built with Go 1.21 or later.
  ja: |-
    Go 1.21 以降でビルドした場合、`component-base/logs` が klog を初期化する際に `slog` のデフォルトロガーも自動で設定するようになりました。
- pr: 121970
  impact: breaking
  audience: [developers]
  en: |-
    In `k8s.io/apimachinery/pkg/util/runtime`, `PanicHandlers` and `ErrorHandlers` are now required to take a context parameter. This serves new calls that deal with a panic or an error within the context that produced it. The logs also change from unstructured to structured.
  ja: |-
    `k8s.io/apimachinery/pkg/util/runtime` の `PanicHandlers` と `ErrorHandlers` は、コンテキストをパラメーターとして受け取ることが必須になりました。パニックやエラーを発生元のコンテキストで処理する呼び出しが追加されたためです。ログ出力も非構造化形式から構造化形式に変わります。
- pr: 122082
  impact: breaking
  audience: [nodes]
  en: |-
    `--keep-terminated-pod-volumes`, a kubelet flag deprecated since 2017, is removed.
  ja: |-
    2017 年から非推奨だった kubelet のフラグ `--keep-terminated-pod-volumes` が削除されました。
- pr: 122234
  impact: behaviour
  audience: [control-plane, developers]
  en: |-
    With the `SchedulerQueueingHints` feature gate on, an update to an unschedulable Pod no longer requeues it unconditionally. The scheduling queue asks the `QueueingHint` functions registered for the Pod/Update event whether the change could make the Pod schedulable, and moves it to `activeQ` or `backoffQ` only if one or more of them answer `Queue`. Until now every update requeued the Pod, although not every update helps, particularly as many scheduling constraints are immutable.

    Authors of custom scheduler plugins must provide a `QueueingHint` for Pod/Update whenever a change to the unscheduled Pod itself can clear their plugin's rejection. For instance, a plugin that rejects Pods labelled `schedulable=false` needs a hint that returns `Queue` when that label is taken off an unscheduled Pod.
  ja: |-
    `SchedulerQueueingHints` フィーチャーゲートが有効な場合、スケジュールできない Pod が更新されても、無条件にはキューへ戻されなくなりました。スケジューリングキューは、Pod/Update イベントに登録された `QueueingHint` を使って、その更新でスケジュール可能になりうるかを確認し、1 つ以上が `Queue` を返した場合にだけ Pod を `activeQ` または `backoffQ` に戻します。これまでは更新のたびに戻していましたが、スケジューリング制約の多くが変更不可であることもあり、どの更新でも状況が改善するわけではありません。

    カスタムスケジューラープラグインの開発者は、未スケジュールの Pod 自体の更新でプラグインによる拒否が解消されうる場合、Pod/Update 用の `QueueingHint` を必ず実装してください。たとえば `schedulable=false` ラベル付きの Pod を拒否するプラグインには、未スケジュールの Pod からそのラベルが外されたときに `Queue` を返すヒントが必要です。
- pr: 122363
  impact: breaking
  audience: [nodes]
  en: |-
    The kubelet no longer has `--iptables-masquerade-bit` or `--iptables-drop-bit`. Both flags had been deprecated since 1.28 and are now fully removed.
  ja: |-
    kubelet の `--iptables-masquerade-bit` と `--iptables-drop-bit` がなくなりました。どちらも 1.28 から非推奨だったフラグで、今回完全に削除されています。
- pr: 122791
  impact: breaking
  audience: [developers]
  en: |-
    The reflector's `ENABLE_CLIENT_GO_WATCH_LIST_ALPHA` environment variable is removed. Turn the feature on with the `KUBE_FEATURE_WatchListClient` environment variable instead, or with the matching command-line option if the binary explicitly offers one.
  ja: |-
    リフレクターの環境変数 `ENABLE_CLIENT_GO_WATCH_LIST_ALPHA` が削除されました。この機能を有効にするには、環境変数 `KUBE_FEATURE_WatchListClient` を設定してください。対応するコマンドラインオプションを明示的に提供しているバイナリでは、そのオプションも使えます。
- pr: 122812
  impact: info
  audience: [nodes]
  en: |-
    A new metric for kube-proxy in iptables mode, `kubeproxy_iptables_ct_state_invalid_dropped_packets_total`, counts packets dropped because conntrack mistakenly judged them invalid.
  ja: |-
    kube-proxy の iptables モードに、メトリクス `kubeproxy_iptables_ct_state_invalid_dropped_packets_total` が追加されました。conntrack が誤って無効と判定したために破棄されたパケットを数えます。
- pr: 122892
  impact: breaking
  audience: [developers]
  en: |-
    When `Get()`, `Create()` or a similar call fails, a fake client produced by `client-gen` now gives back a pointer to a zero-valued object rather than `nil`, matching how real clients behave on error. Some downstream unit tests that check `result == nil` instead of `err != nil` will break, and bugs that those faulty tests were masking may come to light.
  ja: |-
    `client-gen` が生成するフェイククライアントは、`Get()` や `Create()` などが失敗したときに `nil` ではなくゼロ値のオブジェクトへのポインターを返すようになり、エラー時の動作が実際のクライアントと同じになりました。`err != nil` ではなく `result == nil` で判定している利用側のユニットテストの一部は失敗するようになります。誤ったテストに隠れていたバグが表面化する可能性もあります。
- pr: 122979
  impact: info
  audience: [nodes, developers]
  en: |-
    `pkg/proxy` now writes its logs with [contextual logging](https://k8s.io/docs/concepts/cluster-administration/system-logs/#contextual-logging).
  ja: |-
    `pkg/proxy` のログ出力が[コンテキストロギング](https://k8s.io/docs/concepts/cluster-administration/system-logs/#contextual-logging)に移行しました。
- pr: 123105
  impact: behaviour
  audience: [nodes]
  en: |-
    `primary` is a new value for kube-proxy's `nodePortAddresses` / `--nodeport-addresses`. It limits NodePort connections to the primary IPv4 and/or IPv6 address recorded in the Node object. If you have not been setting `--nodeport-addresses`, this value is strongly advised, as it prevents unexpected behaviour.

    The nftables backend works this way by default. To make it listen on every interface as has been traditional, pass `--nodeport-addresses 0.0.0.0/0,::/0` explicitly.
  ja: |-
    kube-proxy の `nodePortAddresses` / `--nodeport-addresses` に、値 `primary` を指定できるようになりました。NodePort への接続を、Node オブジェクトに記録されたプライマリの IPv4 アドレス、IPv6 アドレス、またはその両方でのみ待ち受けます。これまで `--nodeport-addresses` を指定していなかった場合は、想定外の動作を避けるため、この値の使用が強く推奨されます。

    nftables バックエンドでは、これがデフォルトの動作です。従来どおりすべてのインターフェースで待ち受けるには、`--nodeport-addresses 0.0.0.0/0,::/0` を明示的に指定してください。
- pr: 123315
  impact: breaking
  audience: [nodes]
  en: |-
    The `DevicePluginCDIDevices` feature gate is now always on, because Container Device Interface (CDI) device ID support has reached GA.
  ja: |-
    Container Device Interface (CDI) のデバイス ID のサポートが GA になり、`DevicePluginCDIDevices` フィーチャーゲートは常に有効になりました。
- pr: 123398
  impact: breaking
  audience: [nodes]
  en: |-
    A device manager state file that predates 1.20 can no longer be used by the kubelet for recovery. This should cause no trouble if you upgrade along the recommended path.
  ja: |-
    kubelet は、1.20 より古いデバイスマネージャーの状態ファイルからは復旧できなくなりました。推奨される手順でアップグレードしていれば、問題は起きないはずです。
- pr: 123545
  impact: info
  audience: [nodes]
  en: |-
    The text describing the defaults of `--healthz-bind-address` and `--metrics-bind-address` is revised.
  ja: |-
    `--healthz-bind-address` と `--metrics-bind-address` のデフォルト値の説明が更新されました。
- pr: 123587
  impact: info
  audience: [developers]
  en: |-
    The e2e flag `-kube-test-repo-list` could be ignored; this is fixed.
  ja: |-
    e2e のフラグ `-kube-test-repo-list` が反映されないことがある問題が修正されました。
- pr: 123809
  impact: behaviour
  audience: [workloads]
  en: |-
    StatefulSets no longer emit `RecreatingFailedPod` or `RecreatingTerminatedPod` events during their lifecycle.
  ja: |-
    StatefulSet のライフサイクルで、`RecreatingFailedPod` イベントと `RecreatingTerminatedPod` イベントが発行されなくなりました。
- pr: 123845
  impact: behaviour
  audience: [nodes]
  supersededBy: 126720
  en: |-
    The kubelet by default stops trying to fill in `.status.kubeProxyVersion` on its Node, as the `DisableNodeKubeProxyVersion` feature gate is now beta.
  ja: |-
    `DisableNodeKubeProxyVersion` フィーチャーゲートがベータになり、kubelet はデフォルトで自身の Node の `.status.kubeProxyVersion` を設定しなくなりました。
- pr: 124017
  impact: breaking
  audience: [control-plane]
  en: |-
    kube-controller-manager's deprecated `--volume-host-cidr-denylist` and `--volume-host-allow-local-loopback` flags are removed.
  ja: |-
    kube-controller-manager の非推奨フラグ `--volume-host-cidr-denylist` と `--volume-host-allow-local-loopback` が削除されました。
- pr: 124061
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    If a CustomResourceDefinition is created with a `caBundle` that is not empty but is invalid or holds no certificate, it stays out of discovery and its endpoints are not served until you supply a valid `caBundle`. An update that turns a valid `caBundle` into an invalid one is now refused, since it would stop the existing CustomResourceDefinition from being served.
  ja: |-
    空ではないものの不正な、または証明書を含まない `caBundle` を指定して作成した CustomResourceDefinition は、正しい `caBundle` を設定するまでディスカバリーに表示されず、エンドポイントも提供されません。また、正しい `caBundle` を不正な値に変える更新は、既存の CustomResourceDefinition を提供できなくなるため、拒否されるようになりました。
- pr: 124092
  impact: behaviour
  audience: [nodes]
  en: |-
    Two things change in kube-proxy on Windows:

    - Load balancers are modified through the update API rather than being deleted and created again.
    - A remote endpoint is deleted only once it has terminated, that is, when the old endpoints map lists it and the new one does not. Endpoints that were still terminating used to be deleted too.
  ja: |-
    Windows の kube-proxy で、次の 2 点が変わりました。

    - ロードバランサーの変更時に、削除して作成し直すのではなく、更新用の API を使います。
    - リモートエンドポイントを削除するのは、終了済みの場合 (古いエンドポイントマップにあり、新しいマップにはない場合) だけになります。これまでは終了処理中のエンドポイントも削除していました。
- pr: 124131
  impact: info
  audience: [control-plane]
  en: |-
    When an EndpointSlice that the EndpointSliceMirroring controller mirrored from Endpoints is modified, it now gets reconciled. A bug prevented this before.
  ja: |-
    EndpointSliceMirroring コントローラーが Endpoints からミラーリングした EndpointSlice が、変更されてもリコンサイルされないバグが修正されました。
- pr: 124152
  impact: behaviour
  audience: [nodes]
  en: |-
    Kernel 5.13 or newer and the `nft` command 1.0.1 or newer are now prerequisites for kube-proxy's nftables mode (alpha). Setting `nftables.skipKernelVersionCheck` in the kube-proxy configuration lets you test or develop on kernels down to 5.4. That is discouraged for production, as it may interfere with other software that uses nftables on the host.
  ja: |-
    kube-proxy の nftables モード (アルファ) には、カーネル 5.13 以降と `nft` コマンド 1.0.1 以降が必要になりました。テストや開発の用途では、kube-proxy の設定で `nftables.skipKernelVersionCheck` を指定すれば、5.4 までの古いカーネルも使えます。ただし、同じホストで nftables を使うほかのソフトウェアに問題を起こす可能性があるため、本番環境には推奨されません。
- pr: 124210
  impact: breaking
  audience: [control-plane]
  en: |-
    The `SkipReadOnlyValidationGCE` feature gate is removed. Nobody reported a problem in the 2 releases it was active, and none was expected for so narrow a feature.
  ja: |-
    `SkipReadOnlyValidationGCE` フィーチャーゲートが削除されました。有効だった 2 リリースの間に問題の報告はなく、用途がごく限られるため、もともと問題は想定されていませんでした。
- pr: 124316
  impact: breaking
  audience: [nodes, developers]
  en: |-
    Support ends for the `v1alpha2` kubelet gRPC API in Dynamic Resource Allocation (DRA). Update any driver that still uses it.
  ja: |-
    Dynamic Resource Allocation (DRA) で、kubelet の gRPC API `v1alpha2` のサポートが終了しました。この API を使っているドライバーは更新が必要です。
- pr: 124328
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    In CEL (Common Expression Language), the optional type is now called `optional_type` rather than `optional`.
  ja: |-
    CEL (Common Expression Language) のオプショナル型の名前が、`optional` から `optional_type` に変わりました。
- pr: 124329
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The `ReadWriteOncePod` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `ReadWriteOncePod` フィーチャーゲートが削除されました。
- pr: 124361
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm now mounts `/etc/pki/ca-trust` and `/etc/pki/tls/certs` into the kube-apiserver and kube-controller-manager Pods as extra Linux system CA locations, and no longer mounts `/etc/pki` itself. Support is unchanged for `/etc/ca-certificate`, `/usr/share/ca-certificates`, `/usr/local/share/ca-certificates` and `/etc/ssl/certs`.
  ja: |-
    kubeadm は、Linux のシステム CA の追加の場所として `/etc/pki/ca-trust` と `/etc/pki/tls/certs` を kube-apiserver と kube-controller-manager の Pod にマウントするようになり、`/etc/pki` 自体はマウントしなくなりました。`/etc/ca-certificate`、`/usr/share/ca-certificates`、`/usr/local/share/ca-certificates`、`/etc/ssl/certs` は引き続きサポートされます。
- pr: 124373
  impact: breaking
  audience: [kubeadm]
  en: |-
    The phase `kubeadm join control-plane-join update-status`, which was deprecated and did nothing, is removed.
  ja: |-
    非推奨で何も処理していなかったフェーズ `kubeadm join control-plane-join update-status` が削除されました。
- pr: 124383
  impact: info
  audience: [nodes]
  en: |-
    The nftables mode of kube-proxy reaches beta, so `--proxy-mode=nftables` can be selected by default.
  ja: |-
    kube-proxy の nftables モードがベータになり、デフォルトで `--proxy-mode=nftables` を選択できるようになりました。
- pr: 124393
  impact: deprecation
  audience: [kubeadm]
  en: |-
    kubeadm's `--experimental-output` flag is deprecated, with removal to come in a later release. The new `--output` flag does the same job. This applies to `kubeadm config images list`, `kubeadm token list`, `kubeadm upgrade plan` and `kubeadm certs check-expiration`.
  ja: |-
    kubeadm の `--experimental-output` フラグが非推奨になりました。今後のリリースで削除されます。同じ役割の `--output` フラグが追加されています。対象は `kubeadm config images list`、`kubeadm token list`、`kubeadm upgrade plan`、`kubeadm certs check-expiration` です。
- pr: 124417
  impact: breaking
  audience: [control-plane]
  en: |-
    The `DefaultHostNetworkHostPortsInPodTemplates` feature gate is removed. No problem has been reported since its behaviour was deprecated in 1.28.
  ja: |-
    `DefaultHostNetworkHostPortsInPodTemplates` フィーチャーゲートが削除されました。この動作は 1.28 で非推奨になり、それ以降、問題は報告されていません。
- pr: 124419
  impact: deprecation
  audience: [kubeadm]
  en: |-
    In kubeadm's `init kubelet-finalize`, the new sub-phase `enable-client-cert-rotation` replaces `experimental-cert-rotation`. The old one is deprecated, warns when you call it directly, and will be removed in a later release.
  ja: |-
    kubeadm の `init kubelet-finalize` に、`experimental-cert-rotation` の後継となるサブフェーズ `enable-client-cert-rotation` が追加されました。従来のサブフェーズは非推奨となり、直接実行すると警告が表示されます。今後のリリースで削除されます。
- pr: 124462
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The `CSINodeExpandSecret` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `CSINodeExpandSecret` フィーチャーゲートが削除されました。
- pr: 124463
  impact: breaking
  audience: [nodes]
  en: |-
    The `ConsistentHTTPGetHandlers` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `ConsistentHTTPGetHandlers` フィーチャーゲートが削除されました。
- pr: 124465
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm 1.31 cannot deploy a custom etcd below 3.5.11; if yours is older, move to a supported version. The reason is that the probes now call endpoints that first appeared in etcd 3.5.11: `/livez` for liveness, and `/readyz` for readiness and startup.
  ja: |-
    kubeadm 1.31 では、3.5.11 より古いカスタムバージョンの etcd をデプロイできません。該当する場合は、サポート対象のバージョンにアップグレードしてください。etcd 3.5.11 で導入されたエンドポイントをプローブに使うようになったためです (liveness プローブは `/livez`、readiness プローブと startup プローブは `/readyz`)。
- pr: 124496
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's structured output API `output.kubeadm.k8s.io/v1alpha2`, previously deprecated, is removed. Switch to `v1alpha3`.
  ja: |-
    kubeadm の構造化出力用 API のうち、非推奨だった `output.kubeadm.k8s.io/v1alpha2` が削除されました。`v1alpha3` に切り替えてください。
- pr: 124500
  impact: deprecation
  audience: [control-plane]
  en: |-
    kube-scheduler's non-CSI volume limit plugins, namely `AzureDiskLimits`, `CinderLimits`, `EBSLimits` and `GCEPDLimits`, are all deprecated and no longer among the default plugins. Their removal will come in 1.32. Because those volume types have migrated to CSI, `NodeVolumeLimits` covers what they did. If your scheduler configuration names any of them, swap it for `NodeVolumeLimits`.
  ja: |-
    kube-scheduler の CSI 以外のボリューム数制限プラグイン (`AzureDiskLimits`、`CinderLimits`、`EBSLimits`、`GCEPDLimits`) がすべて非推奨になり、デフォルトのプラグインから外されました。1.32 で削除されます。これらのボリュームタイプは CSI に移行済みのため、同じ機能は `NodeVolumeLimits` でまかなえます。スケジューラーの設定で明示的に指定している場合は、`NodeVolumeLimits` に置き換えてください。
- pr: 124505
  impact: breaking
  audience: [control-plane]
  en: |-
    The `PersistentVolumeLabel` admission plugin is removed. For comparable behaviour, turn to [cloud-pv-admission-labeler](https://github.com/kubernetes-sigs/cloud-pv-admission-labeler).
  ja: |-
    アドミッションプラグイン `PersistentVolumeLabel` が削除されました。同様の機能が必要な場合は、[cloud-pv-admission-labeler](https://github.com/kubernetes-sigs/cloud-pv-admission-labeler) を使用してください。
- pr: 124519
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    GCP's cloud provider and credential provider, the last ones left in-tree, are removed. Move to their external counterparts in [cloud-provider-gcp](https://github.com/kubernetes/cloud-provider-gcp).
  ja: |-
    in-tree に最後まで残っていた GCP のクラウドプロバイダーと認証情報プロバイダーが削除されました。[cloud-provider-gcp](https://github.com/kubernetes/cloud-provider-gcp) で提供されている外部プロバイダーに移行してください。
- pr: 124530
  impact: info
  audience: [developers]
  en: |-
    The first stage of refactoring kube-apiserver into a generic control plane is complete. A sample binary shows how to build a control plane that resembles Kubernetes yet has no resources for orchestrating containers.
  ja: |-
    kube-apiserver を汎用コントロールプレーン化するリファクタリングの最初の段階が完了しました。コンテナオーケストレーション用のリソースを持たない、Kubernetes に似たコントロールプレーンを構築するサンプルバイナリが提供されています。
- pr: 124544
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    Volumes of type `cephfs` stop working: the CephFS volume plugin, `kubernetes.io/cephfs`, is removed. The [CephFS CSI driver](https://github.com/ceph/ceph-csi/) is the alternative. Applications that used `kubernetes.io/cephfs` before the cluster's upgrade to 1.31 or later have to be redeployed to use the new driver.
  ja: |-
    CephFS ボリュームプラグイン (`kubernetes.io/cephfs`) が削除され、`cephfs` タイプのボリュームは動作しなくなりました。代わりに [CephFS CSI ドライバー](https://github.com/ceph/ceph-csi/)を使用してください。クラスターを 1.31 以降にアップグレードする前に `kubernetes.io/cephfs` を使っていたアプリケーションは、新しいドライバーを使うように再デプロイする必要があります。
- pr: 124546
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    Volumes of type `rbd` stop working: the Ceph RBD volume plugin, `kubernetes.io/rbd`, is removed together with its CSI migration support. The [RBD CSI driver](https://github.com/ceph/ceph-csi/) is the alternative. Applications that used `kubernetes.io/rbd` before the cluster's upgrade to 1.31 or later have to be redeployed to use the new driver.
  ja: |-
    Ceph RBD ボリュームプラグイン (`kubernetes.io/rbd`) が CSI 移行のサポートとともに削除され、`rbd` タイプのボリュームは動作しなくなりました。代わりに [RBD CSI ドライバー](https://github.com/ceph/ceph-csi/)を使用してください。クラスターを 1.31 以降にアップグレードする前に `kubernetes.io/rbd` を使っていたアプリケーションは、新しいドライバーを使うように再デプロイする必要があります。
- pr: 124557
  impact: behaviour
  audience: [nodes]
  en: |-
    kube-proxy in nftables mode now has metrics of its own and stops reporting under names that contain `iptables`.
  ja: |-
    nftables モードの kube-proxy に専用のメトリクスが追加され、名前に `iptables` を含むメトリクスでは報告しなくなりました。
- pr: 124598
  impact: behaviour
  audience: [workloads]
  en: |-
    EndpointSlices replace Endpoints as the data source for `kubectl describe service` and `kubectl describe ingress`.
  ja: |-
    `kubectl describe service` と `kubectl describe ingress` が、Endpoints ではなく EndpointSlice を参照するようになりました。
- pr: 124612
  impact: info
  audience: [control-plane]
  en: |-
    When `ConsistentListFromCache` is on, the etcd version is now checked, and a deprecated one produces a warning.
  ja: |-
    `ConsistentListFromCache` が有効な場合に etcd のバージョンを確認し、非推奨のバージョンであれば警告を出すようになりました。
- pr: 124634
  impact: breaking
  audience: [developers]
  en: |-
    The remote CRI implementation now lives in the `k8s.io/cri-client` repository rather than in the kubelet.
  ja: |-
    リモート CRI の実装が、kubelet から `k8s.io/cri-client` リポジトリに移動しました。
- pr: 124685
  impact: deprecation
  audience: [kubeadm]
  en: |-
    kubeadm now talks to CRI endpoints through the CRI client library and no longer runs the `crictl` binary. Its deb and rpm packages keep pulling in `cri-tools` for one further release. From 1.32 that dependency is dropped, so installing `kubeadm` will not bring `crictl` with it. Change your scripts to install `crictl` yourself, from the [cri-tools releases](https://github.com/kubernetes-sigs/cri-tools/releases) or elsewhere.
  ja: |-
    kubeadm は CRI エンドポイントの操作に CRI クライアントライブラリを使うようになり、`crictl` バイナリを実行しなくなりました。deb/rpm パッケージは、あと 1 リリースの間は `cri-tools` もインストールします。1.32 でこの依存関係がなくなり、`kubeadm` をインストールしても `crictl` は自動では入らなくなります。[cri-tools のリリースページ](https://github.com/kubernetes-sigs/cri-tools/releases)などから `crictl` を別途インストールするよう、スクリプトを修正してください。
- pr: 124715
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's deprecated `UpgradeAddonsBeforeControlPlane` feature gate is removed. The CoreDNS and kube-proxy addons are upgraded only after every control plane instance has been.
  ja: |-
    kubeadm の非推奨のフィーチャーゲート `UpgradeAddonsBeforeControlPlane` が削除されました。CoreDNS と kube-proxy のアドオンは、コントロールプレーンの全インスタンスのアップグレードが終わってからアップグレードされます。
- pr: 124738
  impact: breaking
  audience: [control-plane]
  en: |-
    The `ServiceNodePortStaticSubrange` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `ServiceNodePortStaticSubrange` フィーチャーゲートが削除されました。
- pr: 124767
  impact: breaking
  audience: [developers]
  en: |-
    Staging no longer contains `k8s.io/legacy-cloud-providers`; it is removed.
  ja: |-
    `k8s.io/legacy-cloud-providers` が staging から削除されました。
- pr: 124815
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    Six feature gates are removed: `InTreePluginAWSUnregister`, `InTreePluginAzureDiskUnregister`, `InTreePluginAzureFileUnregister`, `InTreePluginGCEUnregister`, `InTreePluginOpenStackUnregister` and `InTreePluginvSphereUnregister`.
  ja: |-
    `InTreePluginAWSUnregister`、`InTreePluginAzureDiskUnregister`、`InTreePluginAzureFileUnregister`、`InTreePluginGCEUnregister`、`InTreePluginOpenStackUnregister`、`InTreePluginvSphereUnregister` の 6 つのフィーチャーゲートが削除されました。
- pr: 124819
  impact: deprecation
  audience: [workloads]
  en: |-
    You now get a warning if a PersistentVolume (PV) that you create or update carries `volume.beta.kubernetes.io/mount-options`, a deprecated annotation.
  ja: |-
    非推奨のアノテーション `volume.beta.kubernetes.io/mount-options` が付いた PersistentVolume (PV) を作成または更新すると、警告が表示されるようになりました。
- pr: 124864
  impact: info
  audience: [developers]
  supersededBy: 124886
  en: |-
    The legacy cloud providers are back in staging: their removal is reverted.
  ja: |-
    レガシークラウドプロバイダーを staging から削除した変更が取り消されました。
- pr: 124886
  impact: breaking
  audience: [control-plane, developers]
  en: |-
    The code that integrated legacy cloud providers is removed, which cancels an earlier revert.
  ja: |-
    レガシークラウドプロバイダーとの連携コードが削除されました。以前に行われた差し戻しを取り消す変更です。
- pr: 124912
  impact: breaking
  audience: [control-plane]
  en: |-
    Duplicate or unknown fields now make kube-apiserver fail to load the `--encryption-provider-config` file, because it is deserialized strictly. The aim is to keep a malformed file, wrong indentation or a misspelt field name from going unnoticed and causing surprises. With `--encryption-provider-config-automatic-reload`, a running kube-apiserver regards a new file with typos as invalid and keeps the most recent valid configuration.
  ja: |-
    kube-apiserver が `--encryption-provider-config` のファイルを厳密にデシリアライズするようになり、重複したフィールドや不明なフィールドがあると読み込みに失敗します。形式の誤り、インデントのずれ、フィールド名の誤記に気付かないまま稼働し、想定外の動作になるのを防ぐためです。`--encryption-provider-config-automatic-reload` を使っている場合、起動後に置かれた新しいファイルに誤記があると無効とみなされ、直前の有効な設定が使われます。
- pr: 124948
  impact: breaking
  audience: [control-plane]
  en: |-
    `--horizontal-pod-autoscaler-upscale-delay` and `--horizontal-pod-autoscaler-downscale-delay` are removed from kube-controller-manager. Since 1.12 these flags had been deprecated and had no effect.
  ja: |-
    kube-controller-manager から `--horizontal-pod-autoscaler-upscale-delay` と `--horizontal-pod-autoscaler-downscale-delay` が削除されました。どちらも 1.12 以降は非推奨で、指定しても効果のないフラグでした。
- pr: 124997
  impact: deprecation
  audience: [kubeadm]
  en: |-
    kubeadm's `RootlessControlPlane` feature gate, alpha until now, is deprecated because the core Kubernetes gate `UserNamespacesSupport` reached beta in 1.30. Its complete removal will follow when user namespaces are GA in Kubernetes and kubeadm can run the control plane in Pods that use them. Until kubeadm has that built in, you can either stay on `RootlessControlPlane` or adopt `UserNamespacesSupport` by applying kubeadm patches to the static Pod manifests.
  ja: |-
    Kubernetes 本体の `UserNamespacesSupport` が 1.30 でベータになったことを受け、これまでアルファだった kubeadm の `RootlessControlPlane` フィーチャーゲートが非推奨になりました。Kubernetes でユーザー名前空間が GA になり、それを使う Pod でのコントロールプレーンの実行に kubeadm が対応した時点で、完全に削除されます。kubeadm が標準で対応するまでは、`RootlessControlPlane` を使い続けることも、static Pod のマニフェストに kubeadm のパッチを適用して `UserNamespacesSupport` を利用することもできます。
- pr: 125015
  impact: info
  audience: [nodes]
  en: |-
    A new metric for kube-proxy in iptables mode, `kubeproxy_iptables_localhost_nodeports_accepted_packets_total`, counts the packets accepted for node ports on localhost. It shows whether you depend on `iptables.localhostNodePorts`, which helps when moving from iptables to nftables.
  ja: |-
    kube-proxy の iptables モードに、localhost の NodePort 宛てに受け入れたパケットを数えるメトリクス `kubeproxy_iptables_localhost_nodeports_accepted_packets_total` が追加されました。`iptables.localhostNodePorts` に依存しているかどうかを確認できるため、iptables から nftables への移行に役立ちます。
- pr: 125016
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The `CSIMigrationPortworx` feature gate, beta but off since 1.25, is on by default in 1.31. Portworx users must have the matching Portworx CSI driver in place before the upgrade to 1.31.
  ja: |-
    1.25 でベータになった後も無効のままだった `CSIMigrationPortworx` フィーチャーゲートが、1.31 でデフォルトで有効になりました。Portworx を使っている場合は、1.31 にアップグレードする前に、対応する Portworx CSI ドライバーがインストールされていることを確認してください。
- pr: 125021
  impact: info
  audience: [control-plane]
  en: |-
    `MultiCIDRServiceAllocator`, which lets you change Service CIDR ranges dynamically, is now beta but stays off by default. Using it takes both the feature gate and the networking `v1beta1` API group.
  ja: |-
    Service の CIDR 範囲を動的に変更できる `MultiCIDRServiceAllocator` がベータになりました。デフォルトでは無効です。利用するには、フィーチャーゲートと networking の `v1beta1` API グループの両方を有効にしてください。
- pr: 125029
  impact: deprecation
  audience: [kubeadm]
  en: |-
    kubeadm's `v1beta4` API is enabled and `v1beta3` is deprecated, although support for it lasts until at least 1.34. Convert existing `v1beta3` configuration with `kubeadm config migrate`. The `kube-system/kubeadm-config` ConfigMap now stores its ClusterConfiguration as `v1beta4`.

    Some changes in the new version are incompatible:

    - A component's `extraArgs` changes from a string-to-string map to a list of `name`/`value` pairs, so that an argument can be repeated where necessary.
    - `JoinConfiguration.discovery.timeout` becomes `JoinConfiguration.timeouts.discovery`.
    - `ClusterConfiguration.timeoutForControlPlane` becomes `{Init|Join}Configuration.timeouts.controlPlaneComponentHealthCheck`.

    The [API reference](https://kubernetes.io/docs/reference/config-api/kubeadm-config.v1beta4/) lists every difference from `v1beta3`.
  ja: |-
    kubeadm の `v1beta4` API が有効になり、`v1beta3` は非推奨になりました。ただし、少なくとも 1.34 まではサポートされます。既存の `v1beta3` の設定は `kubeadm config migrate` で変換してください。`kube-system/kubeadm-config` ConfigMap に保存される ClusterConfiguration は `v1beta4` になります。

    新しいバージョンには、互換性のない変更がいくつかあります。

    - 必要に応じて同じ引数を複数回指定できるよう、各コンポーネントの `extraArgs` が、文字列同士のマップから `name`/`value` の組のリストに変わります。
    - `JoinConfiguration.discovery.timeout` は `JoinConfiguration.timeouts.discovery` に置き換わります。
    - `ClusterConfiguration.timeoutForControlPlane` は `{Init|Join}Configuration.timeouts.controlPlaneComponentHealthCheck` に置き換わります。

    `v1beta3` からのすべての変更点は、[API リファレンス](https://kubernetes.io/docs/reference/config-api/kubeadm-config.v1beta4/)を参照してください。
- pr: 125082
  impact: info
  audience: [nodes]
  en: |-
    The `KubeProxyDrainingTerminatingNodes` feature gate is now GA.
  ja: |-
    `KubeProxyDrainingTerminatingNodes` フィーチャーゲートが GA になりました。
- pr: 125113
  impact: info
  audience: [nodes]
  en: |-
    The CNI plugins move to v1.5.0.
  ja: |-
    CNI プラグインが v1.5.0 に更新されました。
- pr: 125116
  impact: behaviour
  audience: [workloads]
  en: |-
    Entries of `pod.spec.resourceClaims` in Dynamic Resource Allocation (DRA) can do without the intermediate `source` level. What was `source: resourceClaimTemplateName: my-template`, for example, can be written `resourceClaimTemplateName: my-template`.
  ja: |-
    Dynamic Resource Allocation (DRA) の `pod.spec.resourceClaims` の各要素で、中間の `source` 階層が不要になりました。たとえば `source: resourceClaimTemplateName: my-template` は、`resourceClaimTemplateName: my-template` と書けます。
- pr: 125117
  impact: info
  audience: [workloads]
  en: |-
    The output of `kubectl describe service` gains the internal traffic policy and the IP mode of the load balancer's address.
  ja: |-
    `kubectl describe service` の出力に、内部トラフィックポリシーとロードバランサー IP の IP モードが表示されるようになりました。
- pr: 125163
  impact: behaviour
  audience: [nodes, developers]
  en: |-
    A Dynamic Resource Allocation (DRA) driver now needs permission to write ResourceSlices and read ResourceClaims. Run its DaemonSet under a service account that grants both.
  ja: |-
    Dynamic Resource Allocation (DRA) のドライバーに、ResourceSlice の書き込み権限と ResourceClaim の読み取り権限が必要になりました。ドライバーの DaemonSet は、両方の権限を持つサービスアカウントでデプロイしてください。
- pr: 125168
  impact: breaking
  audience: [control-plane]
  en: |-
    The Job controller's `JobReadyPods` feature gate, deprecated as of 1.31, is removed.
  ja: |-
    Job コントローラーの `JobReadyPods` フィーチャーゲート (1.31 から非推奨) が削除されました。
- pr: 125179
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm now accepts only the klog flags it supports. The hidden ones, which worked but were discouraged, are refused. Among them are `--alsologtostderr`, `--log-backtrace-at`, `--log-dir`, `--logtostderr`, `--log-file`, `--log-file-max-size`, `--one-output`, `--skip-log-headers`, `--stderrthreshold` and `--vmodule`.
  ja: |-
    kubeadm は、サポート対象の klog フラグだけを受け付けるようになりました。推奨されないものの使用はできた隠しフラグは、指定できなくなります。`--alsologtostderr`、`--log-backtrace-at`、`--log-dir`、`--logtostderr`、`--log-file`、`--log-file-max-size`、`--one-output`、`--skip-log-headers`、`--stderrthreshold`、`--vmodule` などが該当します。
- pr: 125197
  impact: behaviour
  audience: [control-plane, developers]
  en: |-
    Scheduling is faster in clusters with many nodes when PreFilter narrows the candidates to 1 or 2, as with a DaemonSet.

    If you maintain an out-of-tree PostFilter plugin, the meaning of `NodeToStatusMap` changes: treat any node missing from the map as `UnschedulableAndUnresolvable`.
  ja: |-
    ノード数が多いクラスターで、DaemonSet のように PreFilter が候補を 1〜2 ノードに絞り込む場合のスケジューリング性能が向上しました。

    out-of-tree の PostFilter プラグインを開発している場合は、`NodeToStatusMap` の意味が変わる点に注意してください。マップに値がないノードは、`UnschedulableAndUnresolvable` として扱う必要があります。
- pr: 125218
  impact: behaviour
  audience: [workloads]
  en: |-
    Dynamic Resource Allocation (DRA) checks `ResourceClaimParametersReference` and `ResourceClassParametersReference` more strictly:

    - `apiGroup`, when given, has to be a valid DNS subdomain such as `example.com`.
    - `kind` and `name` have to be usable as a path segment, which rules out the values `.` and `..` and the characters `/` and `%`.
  ja: |-
    Dynamic Resource Allocation (DRA) で、`ResourceClaimParametersReference` と `ResourceClassParametersReference` の検証が厳しくなりました。

    - `apiGroup` を指定する場合は、`example.com` のような有効な DNS サブドメインにする必要があります。
    - `kind` と `name` は、パスセグメントとして有効な名前にする必要があります。`.` や `..` という値は使えず、`/` と `%` も含められません。
- pr: 125225
  impact: info
  audience: [control-plane]
  en: |-
    A change could fail to reach `service.Status`, because the Service LoadBalancer controller, in deciding whether the status had changed, mishandled the new `IPMode` field and left out `Ports`. This is fixed.
  ja: |-
    Service の LoadBalancer コントローラーが、ステータスの変更の有無を判定する際に新しい `IPMode` フィールドを正しく考慮せず、`Ports` も対象外にしていたため、変更が `service.Status` に正しく反映されないことがある問題が修正されました。
- pr: 125257
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The `AppArmor` feature gate can no longer be turned off, now that AppArmor support is GA.
  ja: |-
    AppArmor のサポートが GA になり、`AppArmor` フィーチャーゲートは無効にできなくなりました。
- pr: 125277
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    On Linux, containers in high-priority Pods lose access to swap. A new Pod with node-critical or cluster-critical priority cannot use it, whatever the cluster and node settings would permit.
  ja: |-
    Linux で、優先度の高い Pod のコンテナはスワップを使えなくなりました。node-critical または cluster-critical の優先度を持つ新しい Pod は、クラスターやノードの設定で許可されていてもスワップを利用できません。
- pr: 125328
  impact: deprecation
  audience: [nodes]
  en: |-
    The kubelet's cgroup v1 support is in maintenance mode, meaning limited bug fixes and no new features, so consider moving to cgroup v2. Use of cgroup v1 now produces a warning in the log and an event, and a new metric reports the cgroup version. [KEP-4569](https://github.com/kubernetes/enhancements/blob/7c97898249d1ec040610aead30d41bab18c3f9e4/keps/sig-node/4569-cgroup-v1-maintenance-mode/README.md#introduce-a-kubelet-flag-to-disable-cgroup-v1-support) has the details.
  ja: |-
    kubelet の cgroup v1 サポートはメンテナンスモードに入っており、新機能は追加されず、バグ修正も限定的になります。cgroup v2 への移行を検討してください。cgroup v1 を使っていると警告ログとイベントが出力されるようになり、cgroup のバージョンを示すメトリクスも追加されました。詳細は [KEP-4569](https://github.com/kubernetes/enhancements/blob/7c97898249d1ec040610aead30d41bab18c3f9e4/keps/sig-node/4569-cgroup-v1-maintenance-mode/README.md#introduce-a-kubelet-flag-to-disable-cgroup-v1-support) を参照してください。
- pr: 125359
  impact: info
  audience: [control-plane]
  en: |-
    An EndpointSlice was not created properly if someone deleted and recreated its Endpoints by hand while kube-controller-manager was restarting. This is fixed.
  ja: |-
    kube-controller-manager の再起動中に Endpoints を手動で削除して作成し直すと、対応する EndpointSlice が正常に作成されない問題が修正されました。
- pr: 125374
  impact: deprecation
  audience: [control-plane]
  en: |-
    `StatefulSetStartOrdinal` is GA, so kube-apiserver and kube-controller-manager no longer need `--feature-gates=StatefulSetStartOrdinal=true`. The gate will soon be removed under the [deprecation policy](https://kubernetes.io/docs/reference/using-api/deprecation-policy/#deprecation).
  ja: |-
    `StatefulSetStartOrdinal` が GA になり、kube-apiserver と kube-controller-manager に `--feature-gates=StatefulSetStartOrdinal=true` を指定する必要はなくなりました。このゲートは、[非推奨ポリシー](https://kubernetes.io/docs/reference/using-api/deprecation-policy/#deprecation)に従って近く削除されます。
- pr: 125437
  impact: breaking
  audience: [workloads]
  en: |-
    `kubectl exec` now insists on the `--` separator: write `kubectl exec [POD] -- [COMMAND]`, as the form `kubectl exec [POD] [COMMAND]` is removed. The old form was deprecated in 1.18, and the separator has been the advice ever since. Enforcing it is meant to improve compatibility and follow recommended practice.
  ja: |-
    `kubectl exec` で区切りの `--` が必須になりました。`kubectl exec [POD] [COMMAND]` の形式は削除されたため、`kubectl exec [POD] -- [COMMAND]` と記述してください。古い形式は 1.18 で非推奨となり、それ以降は区切りの使用が推奨されていました。互換性を高め、推奨される使い方にそろえるための変更です。
- pr: 125442
  impact: breaking
  audience: [control-plane]
  en: |-
    `JobPodFailurePolicy` is GA, and the gate can no longer be changed from its default.
  ja: |-
    `JobPodFailurePolicy` が GA になり、ゲートはデフォルト値から変更できなくなりました。
- pr: 125461
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The `PodDisruptionConditions` gate is now locked, the feature having reached GA.
  ja: |-
    `PodDisruptionConditions` が GA になり、ゲートの値が固定されました。
- pr: 125488
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    The `resource.k8s.io` API group of Dynamic Resource Allocation (DRA) moves to `v1alpha3`, a heavily reworked version that is incompatible with its predecessor. ResourceClaim is still the main type that users deal with.
  ja: |-
    Dynamic Resource Allocation (DRA) の API グループ `resource.k8s.io` が `v1alpha3` になりました。大幅に変更されており、以前のバージョンとは互換性がありません。ユーザーが主に扱う型は、引き続き ResourceClaim です。
- pr: 125549
  impact: breaking
  audience: [control-plane, developers]
  en: |-
    kube-apiserver now checks that the `data` field of a ControllerRevision holds valid JSON.
  ja: |-
    kube-apiserver が、ControllerRevision の `data` フィールドの内容が正しい JSON かどうかを検証するようになりました。
- pr: 125661
  impact: deprecation
  audience: [developers]
  en: |-
    `ctx` takes the place of the deprecated `context.StopCh` in a code cleanup.
  ja: |-
    非推奨の `context.StopCh` が整理され、代わりに `ctx` を使うようになりました。
- pr: 125675
  impact: info
  audience: [control-plane]
  en: |-
    Rapid changes in a Pod's state no longer leave the status of its endpoints out of step.
  ja: |-
    Pod の状態が短時間に次々と変わると、エンドポイントのステータスが同期されなくなる問題が修正されました。
- pr: 125776
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    On a node that lacks AppArmor, a Pod that uses it is now rejected outright by the kubelet.
  ja: |-
    AppArmor を利用できないノードでは、AppArmor を使う Pod を kubelet が完全に拒否するようになりました。
- pr: 125779
  impact: deprecation
  audience: [kubeadm]
  en: |-
    Three flags of `kubeadm upgrade diff` are deprecated, with removal to come in a later release: `--api-server-manifest`, `--controller-manager-manifest` and `--scheduler-manifest`. Also fixed is a bug that made it impossible to give the command a manifest path together with a configuration file.
  ja: |-
    `kubeadm upgrade diff` の `--api-server-manifest`、`--controller-manager-manifest`、`--scheduler-manifest` の 3 つのフラグが非推奨になりました。今後のリリースで削除されます。あわせて、このコマンドで設定ファイルを指定するとマニフェストのパスを指定できないバグが修正されました。
- pr: 125787
  impact: breaking
  audience: [control-plane]
  en: |-
    kube-apiserver no longer serves logs by default: the already deprecated `--enable-logs-handler` flag now starts out off. Removal of the flag and the feature is planned for 1.33.
  ja: |-
    kube-apiserver がデフォルトではログを配信しなくなりました。すでに非推奨だった `--enable-logs-handler` フラグが、デフォルトで無効になっています。フラグと機能は 1.33 で削除される予定です。
- pr: 125797
  impact: deprecation
  audience: [kubeadm]
  en: |-
    `kubeadm upgrade apply` and `kubeadm upgrade plan` now ignore `--feature-gates`. The flag is deprecated there, with removal to come in a later release, because upgrading is not meant to reconfigure a cluster. Change `featureGates` in the ClusterConfiguration held by the `kube-system/kubeadm-config` ConfigMap instead.
  ja: |-
    `kubeadm upgrade apply` と `kubeadm upgrade plan` の `--feature-gates` フラグが非推奨になり、指定しても効果がなくなりました。今後のリリースで削除されます。アップグレードの手順は、クラスターの設定変更を想定したものではないためです。代わりに、`kube-system/kubeadm-config` ConfigMap にある ClusterConfiguration の `featureGates` を編集してください。
- pr: 125813
  impact: behaviour
  audience: [nodes]
  en: |-
    The kubelet now holds off requesting a serving certificate until `.status.addresses` on its Node lists an IP address. That way it does not ask for a certificate with only DNS names while addresses are still to be set externally. Setting the kubelet's deprecated `AllowDNSOnlyNodeCSR` feature gate to `true` brings back the old behaviour, an option that lasts until 1.33.
  ja: |-
    kubelet は、自身の Node の `.status.addresses` に IP アドレスが 1 つ以上登録されるまで、サーバー証明書を要求しなくなりました。外部からアドレスが設定される前に、DNS 名だけの証明書を要求してしまうのを防ぐためです。1.33 までは、kubelet で非推奨のフィーチャーゲート `AllowDNSOnlyNodeCSR` を `true` にすると、以前の動作に戻せます。
- pr: 125838
  impact: info
  audience: [workloads]
  en: |-
    `trafficDistribution` on a Service is now beta, and you can set it by default with no feature gate to turn on. Nothing changes for a Service that leaves it unset. See the [traffic distribution documentation](https://kubernetes.io/docs/concepts/services-networking/service/#traffic-distribution).
  ja: |-
    Service の `trafficDistribution` がベータになり、フィーチャーゲートを有効にしなくてもデフォルトで設定できるようになりました。このフィールドを設定していない Service の動作は変わりません。詳細は[トラフィック分散のドキュメント](https://kubernetes.io/docs/concepts/services-networking/service/#traffic-distribution)を参照してください。
- pr: 125842
  impact: breaking
  audience: [workloads]
  en: |-
    Several deprecated kubectl flags are no longer accepted:

    - `kubectl run` loses `--filename`, `--force`, `--grace-period`, `--kustomize`, `--recursive`, `--timeout` and `--wait`, which were already unsupported.
    - `kubectl drain` loses `--delete-local-data`. Its replacement is `--delete-emptydir-data`.
  ja: |-
    kubectl の非推奨フラグのうち、次のものが指定できなくなりました。

    - `kubectl run` の `--filename`、`--force`、`--grace-period`、`--kustomize`、`--recursive`、`--timeout`、`--wait`。いずれも、すでにサポート対象外でした。
    - `kubectl drain` の `--delete-local-data`。代わりに `--delete-emptydir-data` を使用してください。
- pr: 125846
  impact: breaking
  audience: [control-plane]
  en: |-
    1.31 removes the `APIPriorityAndFairness` feature gate. API Priority and Fairness has been GA since 1.29.
  ja: |-
    `APIPriorityAndFairness` フィーチャーゲートが 1.31 で削除されました。API Priority and Fairness は 1.29 で GA になっています。
- pr: 126031
  impact: deprecation
  audience: [nodes]
  en: |-
    The kubelet gains a boolean flag, `--fail-cgroupv1`. Its cgroup v1 support is in maintenance mode, meaning limited bug fixes and no new features, so consider moving to cgroup v2. [KEP-4569](https://github.com/kubernetes/enhancements/blob/7c97898249d1ec040610aead30d41bab18c3f9e4/keps/sig-node/4569-cgroup-v1-maintenance-mode/README.md#introduce-a-kubelet-flag-to-disable-cgroup-v1-support) has the details.
  ja: |-
    kubelet に、真偽値のフラグ `--fail-cgroupv1` が追加されました。kubelet の cgroup v1 サポートはメンテナンスモードに入っており、新機能は追加されず、バグ修正も限定的になります。cgroup v2 への移行を検討してください。詳細は [KEP-4569](https://github.com/kubernetes/enhancements/blob/7c97898249d1ec040610aead30d41bab18c3f9e4/keps/sig-node/4569-cgroup-v1-maintenance-mode/README.md#introduce-a-kubelet-flag-to-disable-cgroup-v1-support) を参照してください。
- pr: 126072
  impact: info
  audience: [nodes]
  en: |-
    The new `windowsRunAsService` field in kube-proxy's `v1alpha1` component configuration controls integration with the Windows service control manager, as `--windows-service` does.
  ja: |-
    kube-proxy と Windows サービスコントロールマネージャーとの連携 (`--windows-service`) を、`v1alpha1` のコンポーネント設定の `windowsRunAsService` フィールドでも指定できるようになりました。
- pr: 126108
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    A failed volume expansion now causes fewer needless state changes, and some failures are flagged as infeasible.

    Users of the alpha feature gate `RecoverVolumeExpansionFailure` have work to do after the upgrade: clear `status.allocatedResourceStatus` on every existing PersistentVolumeClaim where it is `ControllerResizeFailed` or `NodeResizeFailed`.
  ja: |-
    ボリュームの拡張に失敗したときの余計な状態変化が減り、一部の失敗は実行不可能 (infeasible) として記録されるようになりました。

    アルファのフィーチャーゲート `RecoverVolumeExpansionFailure` を使っている場合は、アップグレード後に対応が必要です。既存の PersistentVolumeClaim のうち、`status.allocatedResourceStatus` が `ControllerResizeFailed` または `NodeResizeFailed` のものすべてで、このフィールドをクリアしてください。
- pr: 126113
  impact: breaking
  audience: [developers]
  en: |-
    The signature of `EventsToRegister` on the `EnqueueExtensions` interface changes: it now takes `ctx` and also returns an `error`. Custom scheduler plugins must be adapted to match.
  ja: |-
    `EnqueueExtensions` インターフェースの `EventsToRegister` のシグネチャが変わり、引数に `ctx`、戻り値に `error` が追加されました。カスタムスケジューラープラグインは、これに合わせて実装を修正してください。
- pr: 126136
  impact: breaking
  audience: [control-plane]
  en: |-
    The `CustomResourceValidationExpressions` feature gate is removed.
  ja: |-
    `CustomResourceValidationExpressions` フィーチャーゲートが削除されました。
- pr: 126293
  impact: breaking
  audience: [nodes]
  en: |-
    `--proxy-port-range` is removed from kube-proxy. The flag was already deprecated and had no effect.
  ja: |-
    kube-proxy から `--proxy-port-range` が削除されました。すでに非推奨で、指定しても効果のないフラグでした。
- pr: 126441
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The Node admission plugin now refuses a CSR from a node identity if its CN begins with `system:node:` yet differs from `system:node:${node-name}`. This applies to the signers `kubernetes.io/kubelet-serving` and `kubernetes.io/kube-apiserver-client-kubelet`. To get the old behaviour back, turn on the `AllowInsecureKubeletCertificateSigningRequests` feature gate, which is `false` by default and whose removal will come in 1.33.
  ja: |-
    ノードの ID で作成された CSR のうち、CN が `system:node:` で始まるものの `system:node:${node-name}` と一致しないものを、Node アドミッションプラグインが拒否するようになりました。対象の署名者は `kubernetes.io/kubelet-serving` と `kubernetes.io/kube-apiserver-client-kubelet` です。以前の動作に戻すには、`AllowInsecureKubeletCertificateSigningRequests` フィーチャーゲート (デフォルトは `false`) を有効にしてください。このゲートは 1.33 で削除されます。
