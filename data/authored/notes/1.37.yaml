- pr: 117119
  impact: breaking
  audience: [nodes]
  en: |-
    An `eventRecordQPS` of 0 in the kubelet configuration now means no rate limit at all, as the documentation says. If you depend on the default behaviour that applied until now, set a value other than zero explicitly, such as 50.
  ja: |-
    kubelet の設定で `eventRecordQPS` を 0 にすると、ドキュメントの記載どおり無制限（レート制限なし）として扱われるようになりました。これまでのデフォルトの動作に依存している場合は、50 など 0 以外の値を明示的に設定してください。
- pr: 138572
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    `scheduling.k8s.io/v1alpha2` is gone completely, and the group moves on to `scheduling.k8s.io/v1alpha3`. Before you update the cluster, delete every `v1alpha2` object from kube-apiserver. In addition, the `DisruptionMode` field is now a struct rather than an enum, so that it can be extended later.
  ja: |-
    `scheduling.k8s.io/v1alpha2` は完全に削除され、この API グループは `scheduling.k8s.io/v1alpha3` に移行しました。クラスターを更新する前に、kube-apiserver から `v1alpha2` のオブジェクトをすべて削除してください。あわせて、今後拡張できるように `DisruptionMode` フィールドが列挙型から構造体に変わりました。
- pr: 139837
  impact: behaviour
  audience: [nodes]
  en: |-
    At startup the kubelet now writes the configuration in effect to its log. That can reveal details of the configuration, so cluster administrators should grant the `nodes/logs` ClusterRole only to users they trust. This mostly restates an established best practice: other log messages and the way the kubelet behaves already let one work out most of these values.
  ja: |-
    kubelet が起動時に、実際に適用されている設定をログへ出力するようになりました。ログから設定の詳細が見える可能性があるため、クラスター管理者は `nodes/logs` の ClusterRole を信頼できるユーザーだけに付与してください。設定値の大半はほかのログメッセージや kubelet の挙動からすでに推測できるため、基本的には従来のベストプラクティスの再確認です。
- pr: 139956
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    The `SELinuxMount` feature gate is GA and on by default in v1.37. Where a cluster has SELinux enabled, workloads that run today may break. Before you move to v1.37, read [this Kubernetes blog post](https://kubernetes.io/blog/2026/04/22/breaking-changes-in-selinux-volume-labeling/): it explains how to find the workloads at risk while still on v1.36, and how to either fix them or opt out of the `SELinuxMount` changes. If your cluster does not have SELinux enabled, nothing here concerns you.
  ja: |-
    `SELinuxMount` フィーチャーゲートが GA になり、v1.37 ではデフォルトで有効です。SELinux が有効なクラスターでは、既存のワークロードが動かなくなる可能性があります。v1.37 へアップグレードする前に [Kubernetes のブログ記事](https://kubernetes.io/blog/2026/04/22/breaking-changes-in-selinux-volume-labeling/)を確認してください。問題になりそうなワークロードを v1.36 のクラスターで見つける方法と、それを修正する方法、`SELinuxMount` の変更をオプトアウトする方法が説明されています。SELinux を有効にしていないクラスターでは対応は不要です。
- pr: 138671
  impact: deprecation
  audience: [workloads]
  en: |-
    In `kubectl run`, the `--filename` (`-f`) flag, which the command ignores, is now deprecated.
  ja: |-
    `kubectl run` の `--filename`（`-f`）フラグが非推奨になりました。このフラグは指定しても無視されます。
- pr: 139067
  impact: deprecation
  audience: [kubeadm, nodes]
  en: |-
    kubeadm now warns, belatedly, about the `ipvs` mode of kube-proxy, which has been deprecated since v1.35. On newer Linux kernels, switch to the `nftables` mode (GA since v1.33). On older kernels you can use `iptables`, which remains the default.
  ja: |-
    kube-proxy の `ipvs` モードが v1.35 から非推奨であることを、遅ればせながら kubeadm が警告するようになりました。新しい Linux カーネルでは `nftables` モード（v1.33 で GA）に切り替えてください。古いカーネルでは、引き続きデフォルトである `iptables` を使えます。
- pr: 139212
  impact: breaking
  audience: [control-plane]
  en: |-
    You can no longer set the deprecated `DeclarativeValidationTakeover` feature gate: it is locked at its default.
  ja: |-
    非推奨の `DeclarativeValidationTakeover` フィーチャーゲートがデフォルト値に固定され、設定できなくなりました。
- pr: 139777
  impact: behaviour
  audience: [kubeadm, nodes]
  en: |-
    If you give no `KubeProxyConfiguration`, or leave its `mode` empty, kubeadm now writes `iptables` into `KubeProxyConfiguration.mode` explicitly. The plan is to make `nftables` the default mode in some later release, and as a step towards that, kube-proxy v1.37 warns when the field has no explicit value.
  ja: |-
    `KubeProxyConfiguration` を指定しない場合や `mode` が空の場合、kubeadm が `KubeProxyConfiguration.mode` に `iptables` を明示的に設定するようになりました。将来のリリースでデフォルトのモードを `nftables` に変更する計画があり、その一環として、v1.37 の kube-proxy はこのフィールドが明示されていないと警告を出します。
- pr: 121873
  impact: info
  audience: [workloads, nodes]
  en: |-
    When a volume mount fails because the host path is of the wrong type, the logged error now shows the type that was found as well as the type that was expected.
  ja: |-
    ボリュームのマウントでホストパスの種類が一致しない場合、エラーログに期待される種類だけでなく実際の種類も出力されるようになりました。
- pr: 129109
  impact: deprecation
  audience: [developers]
  en: |-
    Discovery and REST mapping in `client-go` have new APIs that take a context, in place of the blocking internal calls made with `context.TODO`. Moving to them is recommended. Their predecessors are marked deprecated, though their removal is not planned.
  ja: |-
    `client-go` のディスカバリーと REST マッピングに、コンテキストを受け取る新しい API が追加されました。`context.TODO` を使っていた内部のブロッキング呼び出しを置き換えるもので、新しい API への移行が推奨されます。従来の API は非推奨になりましたが、削除の予定はありません。
- pr: 129125
  impact: info
  audience: [developers]
  en: |-
    Almost no `context.TODO` calls are left in `client-go`, thanks to new APIs that receive the context from their caller. If the caller supplies a logger, logging goes through it.
  ja: |-
    呼び出し元からコンテキストを受け取る API が導入され、`client-go` から `context.TODO` の呼び出しがほぼなくなりました。呼び出し元がロガーを渡している場合、ログはそのロガーで出力されます。
- pr: 131176
  impact: info
  audience: [workloads]
  en: |-
    kubectl ships with a refreshed Japanese translation.
  ja: |-
    kubectl の日本語訳が更新されました。
- pr: 131599
  impact: behaviour
  audience: [workloads]
  en: |-
    Besides `NAME`, the table printed by `kubectl get crd` now has the columns `GROUP`, `SCOPE`, `VERSIONS` and `CREATED AT`, so you can take in the details of each CustomResourceDefinition (CRD) quickly from a compact listing.
  ja: |-
    `kubectl get crd` の出力に、従来の `NAME` に加えて `GROUP`、`SCOPE`、`VERSIONS`、`CREATED AT` の列が追加されました。各 CustomResourceDefinition（CRD）の詳細を簡潔な一覧ですぐに把握できます。
- pr: 133313
  impact: info
  audience: [workloads, control-plane]
  en: |-
    The CronJob controller now checks a Job's owner reference properly, so the `UnexpectedJob` warning event is no longer raised for the wrong reason.
  ja: |-
    CronJob コントローラーが Job のオーナー参照を正しく確認するようになり、`UnexpectedJob` の警告イベントが誤った理由で発生しなくなりました。
- pr: 134037
  impact: info
  audience: [control-plane]
  en: |-
    The unsafe deletion of corrupt objects can now be done as a dry run, so an administrator can try it without risk before deleting for real.
  ja: |-
    破損したオブジェクトの強制的な（unsafe な）削除がドライランに対応しました。管理者は実際に削除する前に、操作を安全に試せます。
- pr: 134151
  impact: breaking
  audience: [developers]
  en: |-
    `k8s.io/apiserver/pkg/server/options.EtcdOptions` no longer has `DefaultWatchCacheSize`. The field did nothing and is removed.
  ja: |-
    `k8s.io/apiserver/pkg/server/options.EtcdOptions` から、効果のなかった `DefaultWatchCacheSize` フィールドが削除されました。
- pr: 134639
  impact: info
  audience: [nodes]
  en: |-
    `KubeletInUserNamespace` is now a beta feature gate.
  ja: |-
    `KubeletInUserNamespace` フィーチャーゲートがベータになりました。
- pr: 134860
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    To proxy to a Service through the `service/proxy` subresource, kube-apiserver now reads EndpointSlices and not Endpoints. You are affected only if you both create a Service's Endpoints by hand and run with EndpointSlice mirroring turned off.
  ja: |-
    kube-apiserver が `service/proxy` サブリソースで Service へプロキシする際、Endpoints ではなく EndpointSlice を参照するようになりました。影響があるのは、Service の Endpoints を手動で作成していて、かつ EndpointSlice のミラーリングを無効にしているクラスターだけです。
- pr: 135160
  impact: breaking
  audience: [developers]
  en: |-
    The scheduler framework's `PatchPodStatus` now takes `[]*v1.PodCondition` where it used to take one `*v1.PodCondition`. A plugin can therefore change several Pod conditions with one API call, and when several have to change at the same time, a later call does not overwrite an earlier one.
  ja: |-
    スケジューラーフレームワークの `PatchPodStatus` の引数が、単一の `*v1.PodCondition` から `[]*v1.PodCondition` に変わりました。プラグインは 1 回の API 呼び出しで Pod の複数の Condition を更新でき、同時に更新が必要な場合に後の呼び出しが先の呼び出しを上書きすることを防げます。
- pr: 135300
  impact: info
  audience: [workloads, nodes]
  en: |-
    While its `status` is `False`, the `PodReadyToStartContainers` condition now says why the Pod sandbox is not ready, with a message such as `pod sandbox has no IP address` or `no pod sandbox exists`. That makes a Pod stuck in `ContainerCreating` easier to debug when you cannot read the node's logs.
  ja: |-
    `PodReadyToStartContainers` Condition の `status` が `False` のとき、Pod サンドボックスの準備ができていない理由が `pod sandbox has no IP address` や `no pod sandbox exists` などのメッセージで示されるようになりました。ノードのログにアクセスしなくても、`ContainerCreating` で止まっている Pod を調査しやすくなります。
- pr: 135336
  impact: breaking
  audience: [control-plane]
  en: |-
    The `AnyVolumeDataSource` feature gate is removed. It was GA and had been locked on since v1.33.
  ja: |-
    `AnyVolumeDataSource` フィーチャーゲートが削除されました。このゲートは GA で、v1.33 から有効に固定されていました。
- pr: 135735
  impact: info
  audience: [workloads]
  en: |-
    Windows now treats a certificate authority path that lies outside the directory of `.kube/config` as other operating systems do. It used to turn such a path into a relative one.
  ja: |-
    `.kube/config` のディレクトリの外にある認証局のパスが、Windows でもほかの OS と同じように扱われるようになりました。これまでは相対パスに変換されていました。
- pr: 135905
  impact: info
  audience: [developers]
  en: |-
    The cluster event resource `Pod` now comes in three subtypes: `AssignedPod`, `UnscheduledPod` and `TargetPod`. For the sake of performance, plugins are able, and expected, to subscribe to just the Pod events they need.
  ja: |-
    クラスターイベントのリソース `Pod` に、`AssignedPod`、`UnscheduledPod`、`TargetPod` の 3 つのサブタイプが追加されました。プラグインは必要な Pod イベントだけを登録できるようになり、性能向上のためにそうすることが期待されています。
- pr: 135925
  impact: info
  audience: [developers]
  en: |-
    A nil event no longer makes `client-go` panic on a nil pointer while it builds event keys: `getEventKey`, `getSpamKey` and `EventAggregatorByReasonFunc` now check for nil.
  ja: |-
    `client-go` がイベントのキーを生成する際、nil のイベントで nil ポインター参照によるパニックを起こさなくなりました。`getEventKey`、`getSpamKey`、`EventAggregatorByReasonFunc` に nil チェックが追加されています。
- pr: 135964
  impact: info
  audience: [workloads]
  en: |-
    If more than one StorageClass is annotated as the default, `kubectl get storageclass` now puts `(default)` only on the one that actually takes effect.
  ja: |-
    複数の StorageClass にデフォルトのアノテーションが付いている場合、`kubectl get storageclass` は実際にデフォルトとして使われるものだけに `(default)` を表示するようになりました。
- pr: 135989
  impact: breaking
  audience: [workloads]
  en: |-
    A Pod template whose image volume has an empty `image.reference` now fails validation. This applies to Deployment, StatefulSet, DaemonSet, Job and other kinds with a Pod template.
  ja: |-
    イメージボリュームの `image.reference` が空の Pod テンプレートは、バリデーションで拒否されるようになりました。Deployment、StatefulSet、DaemonSet、Job など、Pod テンプレートを持つリソースが対象です。
- pr: 136016
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's `v1beta3` API, deprecated since v1.31, is removed. To convert a configuration to `v1beta4`, you can run `kubeadm config migrate` with the v1.35 kubeadm binary.

    kubeadm's own `PublicKeysECDSA` feature gate is removed as well, as it had stayed only for compatibility with `v1beta3`. In `v1beta4`, ECDSA keys are supported through `ClusterConfiguration.EncryptionAlgorithm`.

    There is also a new `v1` API, for now just a placeholder copied from `v1beta4`. It is marked experimental and is not usable yet.
  ja: |-
    v1.31 から非推奨だった kubeadm の `v1beta3` API が削除されました。設定を `v1beta4` へ移行するには、v1.35 の kubeadm バイナリで `kubeadm config migrate` を実行します。

    `v1beta3` との後方互換性のためだけに残されていた kubeadm 固有の `PublicKeysECDSA` フィーチャーゲートも削除されました。`v1beta4` では、`ClusterConfiguration.EncryptionAlgorithm` で ECDSA 鍵を利用できます。

    また、`v1beta4` をコピーした `v1` API がプレースホルダーとして追加されました。実験的な扱いで、まだ使用できません。
- pr: 136189
  impact: info
  audience: [nodes]
  en: |-
    Two volume metrics of the kubelet, `storage_operation_duration_seconds` and `volume_operation_total_seconds`, move from alpha to beta, which gives their consumers firmer guarantees that the API and labels stay stable.
  ja: |-
    kubelet のボリューム関連のメトリクス `storage_operation_duration_seconds` と `volume_operation_total_seconds` がアルファからベータになりました。利用者に対する API とラベルの安定性の保証が強くなります。
- pr: 136271
  impact: breaking
  audience: [developers]
  en: |-
    The `PodStatusResult` type is removed from the Kubernetes API. Nothing had used it since 2015, and no REST endpoint served it.
  ja: |-
    Kubernetes API から `PodStatusResult` 型が削除されました。この型には REST エンドポイントがなく、2015 年以降使われていませんでした。
- pr: 136436
  impact: info
  audience: [control-plane]
  en: |-
    Validation errors for a VolumeAttachment now state the right upper limit on message size, 1024 bytes.
  ja: |-
    VolumeAttachment のバリデーションエラーに、メッセージサイズの正しい上限（1024 バイト）が表示されるようになりました。
- pr: 136705
  impact: info
  audience: [nodes]
  en: |-
    A static Pod with an invalid `priority` or `priorityClassName` now produces a warning in the kubelet log.
  ja: |-
    static Pod の `priority` や `priorityClassName` が不正な場合、kubelet が警告をログに出力するようになりました。
- pr: 136709
  impact: info
  audience: [workloads]
  en: |-
    When a CEL expression in Dynamic Resource Allocation reads a device attribute that does not exist, the error now offers help, with a link to the documentation on using `orValue()` and `has()` for optional fields.
  ja: |-
    Dynamic Resource Allocation の CEL 式で存在しないデバイス属性を参照したとき、エラーメッセージに対処方法が示されるようになりました。`orValue()` と `has()` で省略可能なフィールドを扱う方法のドキュメントへのリンクが含まれます。
- pr: 136776
  impact: behaviour
  audience: [control-plane]
  en: |-
    The node name passed to the `pods/binding` subresource is now validated in a consistent way.
  ja: |-
    `pods/binding` サブリソースに指定したノード名が、一貫した方法で検証されるようになりました。
- pr: 136833
  impact: info
  audience: [workloads]
  en: |-
    Under the `OnDelete` update strategy, a StatefulSet's `Status.CurrentRevision` now catches up with `Status.UpdateRevision` once every Pod has been recreated at the new revision. Before, it never did.
  ja: |-
    更新戦略が `OnDelete` の StatefulSet で、すべての Pod が新しいリビジョンで再作成された後も `Status.CurrentRevision` が `Status.UpdateRevision` と同じ値に更新されない不具合が修正されました。
- pr: 136894
  impact: info
  audience: [control-plane]
  en: |-
    `apiserver_webhooks_x509_missing_san_total` and `apiserver_webhooks_x509_insecure_sha1_total`, two webhook metrics of kube-apiserver, are now beta and have revised documentation.
  ja: |-
    kube-apiserver の Webhook 関連のメトリクス `apiserver_webhooks_x509_missing_san_total` と `apiserver_webhooks_x509_insecure_sha1_total` がベータになり、ドキュメントも更新されました。
- pr: 136915
  impact: info
  audience: [control-plane]
  en: |-
    With the new beta feature gate `EtcdRangeStream`, one streaming `RangeStream` RPC to etcd fills the watch cache at initialization, replacing the page-by-page `Range` requests.
  ja: |-
    ベータのフィーチャーゲート `EtcdRangeStream` が追加されました。watch キャッシュの初期化時に、ページ分割した `Range` リクエストではなく、1 回の `RangeStream` RPC で etcd からオブジェクトをストリーミング取得します。
- pr: 136920
  impact: info
  audience: [workloads, control-plane]
  en: |-
    The CronJob controller can now adopt Jobs that already exist. It had failed to because it mistakenly took the namespace from `jobTemplate`, where it is empty.
  ja: |-
    CronJob コントローラーが `jobTemplate` の空の名前空間を誤って使い、既存の Job を管理下に取り込めなかった問題が修正されました。
- pr: 137050
  impact: info
  audience: [workloads]
  en: |-
    Requesters and responders can now work together to evict a Pod gracefully, through the new EvictionRequest and Eviction resources and the new Pod field `.spec.evictionResponders`.
  ja: |-
    EvictionRequest と Eviction の各リソース、および Pod の `.spec.evictionResponders` フィールドが追加されました。退避を要求する側と応答する側がこれらを使って連携し、Pod をグレースフルに退避できます。
- pr: 137072
  impact: info
  audience: [control-plane]
  en: |-
    These are now beta: `serviceaccount_legacy_tokens_total`, `serviceaccount_stale_tokens_total` and `serviceaccount_valid_tokens_total`.
  ja: |-
    `serviceaccount_legacy_tokens_total`、`serviceaccount_stale_tokens_total`、`serviceaccount_valid_tokens_total` がベータになりました。
- pr: 137116
  impact: info
  audience: [control-plane]
  en: |-
    Both `apiserver_watch_events_total` and `apiserver_watch_events_sizes` have reached beta.
  ja: |-
    `apiserver_watch_events_total` と `apiserver_watch_events_sizes` がベータになりました。
- pr: 137141
  impact: info
  audience: [nodes]
  en: |-
    Repeated failures no longer make the kubelet's node shutdown manager leak D-Bus connections. Over time the leak could use up all threads and cause a crash.
  ja: |-
    kubelet のノードシャットダウンマネージャーが、失敗を繰り返すと D-Bus 接続をリークすることがある不具合が修正されました。このリークは、最終的にスレッドの枯渇とクラッシュにつながっていました。
- pr: 137150
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    Pod-level resources now decide a Pod's QoS only if they contain a request or a limit. The empty forms `{}`, `{requests:{}}` and `{limits:{}}` are left out of the QoS calculation from now on.
  ja: |-
    Pod レベルのリソースは、リクエストかリミットを含む場合にのみ QoS の決定に使われるようになりました。空の指定（`{}`、`{requests:{}}`、`{limits:{}}`）は QoS の計算に影響しなくなります。
- pr: 137187
  impact: info
  audience: [workloads]
  en: |-
    StatefulSet gains a `Recreate` update strategy modelled on that of Deployment. All Pods are deleted first, and once they have fully terminated, new ones are created as `podManagementPolicy` specifies.
  ja: |-
    StatefulSet に、Deployment と同様の `Recreate` 更新戦略が追加されました。すべての Pod を削除し、完全に終了するのを待ってから、`podManagementPolicy` に従って Pod を作成します。
- pr: 137204
  impact: info
  audience: [control-plane, developers]
  en: |-
    An authorizer's decision can now be conditional, as well as one of the unconditional `Allow`, `Deny` and `NoOpinion`.
  ja: |-
    オーソライザーが、無条件の判定（`Allow`、`Deny`、`NoOpinion`）に加えて、条件付きの判定を返せるようになりました。
- pr: 137375
  impact: behaviour
  audience: [control-plane]
  en: |-
    `admissionregistration.k8s.io/v1` is now the version in which MutatingAdmissionPolicy and MutatingAdmissionPolicyBinding objects are stored in etcd.
  ja: |-
    MutatingAdmissionPolicy と MutatingAdmissionPolicyBinding が、`admissionregistration.k8s.io/v1` で etcd に保存されるようになりました。
- pr: 137513
  impact: info
  audience: [control-plane, developers]
  en: |-
    The foundations of Conditional Authorization are in place. With it, an authorizer is not limited to a flat allow or deny, and can make its permission depend on what the request contains.
  ja: |-
    条件付き認可（Conditional Authorization）の中核となる仕組みが追加されました。オーソライザーはリクエストを一律に許可または拒否するだけでなく、その内容に応じて条件付きで許可できます。
- pr: 137536
  impact: behaviour
  audience: [nodes]
  en: |-
    In `nftables` mode, kube-proxy now lists rules and chains straight through netlink by default. This is faster because it does not have to run the `nft` command and parse the output. To go back to the old way, turn off the `NFTablesNetlink` feature gate, which is beta and on by default.
  ja: |-
    `nftables` モードの kube-proxy が、デフォルトで netlink を直接使ってルールとチェーンを一覧するようになりました。`nft` コマンドの実行と出力の解析が不要になり、性能が向上します。従来の動作に戻すには、`NFTablesNetlink` フィーチャーゲート（ベータ、デフォルトで有効）を無効にしてください。
- pr: 137543
  impact: info
  audience: [workloads]
  en: |-
    `kubectl drain --disable-eviction --dry-run=server` no longer hangs forever.
  ja: |-
    `kubectl drain --disable-eviction --dry-run=server` がいつまでも終了しない不具合が修正されました。
- pr: 137546
  impact: info
  audience: [workloads, control-plane]
  en: |-
    The `DRAResourceClaimDeviceStatus` feature gate has reached GA.
  ja: |-
    `DRAResourceClaimDeviceStatus` フィーチャーゲートが GA になりました。
- pr: 137547
  impact: info
  audience: [workloads]
  en: |-
    `kubectl describe statefulset` now also prints `ServiceName`, `PodManagementPolicy` and `PersistentVolumeClaimRetentionPolicy`.
  ja: |-
    `kubectl describe statefulset` に `ServiceName`、`PodManagementPolicy`、`PersistentVolumeClaimRetentionPolicy` が表示されるようになりました。
- pr: 137582
  impact: info
  audience: [control-plane]
  en: |-
    The deletion meant for malformed objects could, in a corner case, skip admission and graceful deletion for objects that were well formed. That is no longer possible.
  ja: |-
    不正な形式のオブジェクト向けの削除処理が、特殊なケースで、正常なオブジェクトのアドミッションとグレースフルな削除を迂回できてしまう問題が解消されました。
- pr: 137652
  impact: behaviour
  audience: [nodes]
  en: |-
    Node status now gives `ephemeral-storage` capacity in `DecimalSI` format, so it is no longer formatted differently from the allocatable value.
  ja: |-
    Node のステータスで `ephemeral-storage` の capacity が `DecimalSI` 形式になり、allocatable の値との表記の不一致が解消されました。
- pr: 137660
  impact: info
  audience: [nodes]
  en: |-
    The Pod-level CPU requests that the kubelet reads back from cgroup v2 and puts in the status were wrong, and are now correct.
  ja: |-
    kubelet が cgroup v2 から読み取ってステータスに報告する、Pod レベルの CPU リクエストの値が誤っていた問題が修正されました。
- pr: 137666
  impact: info
  audience: [workloads]
  en: |-
    Under the `Parallel` Pod management policy, old-revision Pods that are unavailable no longer use up the `maxUnavailable` budget. Counting them was a regression in Kubernetes v1.35.
  ja: |-
    Pod 管理ポリシーが `Parallel` の場合に、古いリビジョンの利用不可な Pod が誤って `maxUnavailable` の枠に数えられていた、Kubernetes v1.35 のリグレッションが修正されました。
- pr: 137699
  impact: info
  audience: [nodes, developers]
  en: |-
    The version of a CDI spec is now chosen dynamically, so that incompatible specs are not generated.
  ja: |-
    CDI 仕様のバージョンが動的に選択されるようになり、互換性のない CDI 仕様が生成されなくなりました。
- pr: 137755
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    `SidecarContainers` is removed from the feature gates. It had always been on since v1.33.
  ja: |-
    v1.33 から常に有効だった `SidecarContainers` フィーチャーゲートが削除されました。
- pr: 137762
  impact: info
  audience: [workloads, nodes]
  en: |-
    The kubelet can now run a container's gRPC probes over TLS. A feature gate controls this.
  ja: |-
    kubelet がコンテナの gRPC プローブで TLS を使えるようになりました。この機能はフィーチャーゲートで制御されます。
- pr: 137767
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy on Windows (`winkernel`) now counts failed load balancer operations in three Prometheus metrics: `kubeproxy_sync_proxy_rules_winkernel_lb_create_failures_total`, `kubeproxy_sync_proxy_rules_winkernel_lb_update_failures_total` and `kubeproxy_sync_proxy_rules_winkernel_lb_delete_failures_total`. All three can be broken down by the labels `ip_family`, `lb_type` and `error`.
  ja: |-
    Windows の kube-proxy（`winkernel`）に、ロードバランサー操作の失敗を数える Prometheus メトリクス `kubeproxy_sync_proxy_rules_winkernel_lb_create_failures_total`、`kubeproxy_sync_proxy_rules_winkernel_lb_update_failures_total`、`kubeproxy_sync_proxy_rules_winkernel_lb_delete_failures_total` が追加されました。いずれも `ip_family`、`lb_type`、`error` ラベルで失敗の内訳を確認できます。
- pr: 137883
  impact: info
  audience: [developers]
  en: |-
    Integration tests can now check invariant metrics.
  ja: |-
    統合テストで、不変条件のメトリクスをテストできるようになりました。
- pr: 137964
  impact: breaking
  audience: [control-plane, developers]
  en: |-
    `KubeCloudSharedConfiguration` no longer holds `NodeSyncPeriod`. The setting now lives at `CloudControllerManagerConfiguration.NodeLifecycleController.NodeMonitorPeriod`.
  ja: |-
    `KubeCloudSharedConfiguration` にあった `NodeSyncPeriod` フィールドが、`CloudControllerManagerConfiguration.NodeLifecycleController.NodeMonitorPeriod` に移動しました。
- pr: 137981
  impact: info
  audience: [control-plane]
  en: |-
    A PodGroup can now be chosen as a victim when preemption runs for one Pod at a time.
  ja: |-
    Pod 単位のプリエンプションで、PodGroup をプリエンプションの対象にできるようになりました。
- pr: 138000
  impact: info
  audience: [nodes]
  en: |-
    In Windows L2Bridge networks, outdated remote HNS endpoints are now cleaned up properly when a Pod IP gets reused on another node. Traffic therefore does not go to the wrong node and cause DNS timeouts.
  ja: |-
    Windows の L2Bridge ネットワークで Pod の IP が別のノードで再利用されたとき、古いリモート HNS エンドポイントが正しくクリーンアップされるようになりました。トラフィックが誤ったノードに送られて DNS がタイムアウトする問題を防ぎます。
- pr: 138001
  impact: info
  audience: [developers]
  en: |-
    The DRA e2e test for multiple ResourceClaims no longer carries the `KubeletMinVersion` label.
  ja: |-
    複数の ResourceClaim を扱う DRA の e2e テストから、`KubeletMinVersion` ラベルが削除されました。
- pr: 138002
  impact: breaking
  audience: [control-plane]
  en: |-
    kube-controller-manager's `--concurrent-service-syncs` flag is removed. It had done nothing since v1.31.
  ja: |-
    v1.31 から効果のなかった kube-controller-manager の `--concurrent-service-syncs` フラグが削除されました。
- pr: 138003
  impact: info
  audience: [workloads, developers]
  en: |-
    When the eviction API answers `Forbidden` because of a PodDisruptionBudget (PDB), the error now carries a structured `CauseType`. A client can use it to tell a PDB in an invalid state from other reasons for the refusal, with no need to match text in the message.
  ja: |-
    Eviction API が PodDisruptionBudget（PDB）に関連して返す `Forbidden` エラーに、構造化された `CauseType` が含まれるようになりました。クライアントはメッセージの文字列を照合しなくても、PDB の状態が不正なことによるエラーをほかの拒否理由と区別できます。
- pr: 138070
  impact: deprecation
  audience: [developers]
  en: |-
    Three names in client-go's `resourcelock` package for leader election are now deprecated: `MultiLock`, `UnknownLeader` and `ConcatRawRecord`.
  ja: |-
    client-go のリーダー選出用パッケージ `resourcelock` で、`MultiLock`、`UnknownLeader`、`ConcatRawRecord` が非推奨になりました。
- pr: 138088
  impact: breaking
  audience: [nodes]
  en: |-
    The kubelet's log endpoints now accept only specific HTTP methods. Read-only endpoints of the kubelet server answer 405 to anything but GET, and `NodeLogQuery` answers 405 to anything but GET and POST.
  ja: |-
    kubelet のログ関連のエンドポイントで、使用できる HTTP メソッドが明示的に制限されるようになりました。kubelet サーバーの読み取り専用エンドポイントは GET 以外を、`NodeLogQuery` は GET と POST 以外を、405 で拒否します。
- pr: 138090
  impact: info
  audience: [kubeadm]
  en: |-
    `kubeadm init` and `kubeadm upgrade` can now apply patches to the kube-proxy DaemonSet. The new patch target is `kubeproxydaemonset`, a counterpart of `corednsdeployment`.
  ja: |-
    `kubeadm init` と `kubeadm upgrade` で kube-proxy の DaemonSet にパッチを適用できるようになりました。既存の `corednsdeployment` と同様のパッチターゲットとして、`kubeproxydaemonset` が追加されています。
- pr: 138094
  impact: breaking
  audience: [workloads]
  en: |-
    Combining `--label-columns` with `custom-columns` output is now an error in `kubectl get`.
  ja: |-
    `kubectl get` で `--label-columns` と `custom-columns` 出力を併用すると、エラーが返されるようになりました。
- pr: 138098
  impact: info
  audience: [nodes, developers]
  en: |-
    The log string that `MakeMountArgsSensitiveWithMountFlags` produces no longer repeats mount arguments.
  ja: |-
    `MakeMountArgsSensitiveWithMountFlags` が出力するログ用の文字列で、マウント引数が重複しなくなりました。
- pr: 138102
  impact: breaking
  audience: [control-plane]
  en: |-
    If `--endpoint-reconciler-type` is `master-count` or `lease`, kube-apiserver now checks that the IP in `--advertise-address` is one that an Endpoints object can store.
  ja: |-
    `--endpoint-reconciler-type` が `master-count` または `lease` の場合、kube-apiserver は `--advertise-address` の IP が Endpoints オブジェクトに保存できるアドレスかどうかを検証するようになりました。
- pr: 138103
  impact: info
  audience: [developers]
  en: |-
    You can now give an event your own annotations as you create it with the new events API: in `client-go/tools/events`, the `EventRecorder` and `EventRecorderLogger` interfaces have an `AnnotatedEventf` method.
  ja: |-
    新しいイベント API で、イベントの作成時に独自のアノテーションを付けられるようになりました。`client-go/tools/events` の `EventRecorder` と `EventRecorderLogger` インターフェースに `AnnotatedEventf` メソッドが追加されています。
- pr: 138127
  impact: behaviour
  audience: [nodes]
  en: |-
    On a node with hugepages, RAM set aside for them no longer counts towards `AvailableBytes` when the kubelet's eviction manager works out `memory.available`. The overstated figure had led to late evictions and OOM kills. To get the old calculation back, turn off the `HugepageAwareEviction` feature gate, which is on by default.
  ja: |-
    hugepages を使うノードで、kubelet の退避マネージャーが `memory.available` を計算する際、hugepages 用に予約された RAM を `AvailableBytes` から除外するようになりました。空きメモリが過大に報告され、退避の遅れや OOM kill が起きていた問題が解消されます。従来の計算に戻すには、デフォルトで有効な `HugepageAwareEviction` フィーチャーゲートを無効にしてください。
- pr: 138139
  impact: behaviour
  audience: [nodes]
  en: |-
    With `MemoryQoS` on, BestEffort containers now get a cgroup v2 `memory.high` value from the kubelet, as KEP-2570 specifies.
  ja: |-
    `MemoryQoS` が有効な場合、kubelet は KEP-2570 に従い、BestEffort のコンテナに cgroup v2 の `memory.high` を設定するようになりました。
- pr: 138142
  impact: info
  audience: [workloads, developers]
  en: |-
    A kubeconfig that `client-go` migrates, say from `~/.kube/.kubeconfig` to `~/.kube/config`, now keeps the permissions of the original. The new file used to be more widely accessible, so other users of the machine might have been able to see the credentials.
  ja: |-
    `client-go` が kubeconfig を移行する際（`~/.kube/.kubeconfig` から `~/.kube/config` など）、元のファイルのパーミッションを引き継ぐようになりました。これまでは移行先がより緩いパーミッションで作成され、同じシステムのほかのユーザーに認証情報が見えるおそれがありました。
- pr: 138176
  impact: info
  audience: [control-plane]
  en: |-
    Two metrics that were alpha are now beta: `scheduler_plugin_execution_duration_seconds` and `scheduler_scheduling_algorithm_duration_seconds`.
  ja: |-
    メトリクス `scheduler_plugin_execution_duration_seconds` と `scheduler_scheduling_algorithm_duration_seconds` がアルファからベータになりました。
- pr: 138183
  impact: behaviour
  audience: [nodes]
  en: |-
    kube-proxy now exits if the Node it watches is deleted or gets different IPs, so that it can start again with the node's current network state.
  ja: |-
    監視対象の Node の IP が変わったとき、または Node オブジェクトが削除されたときに、kube-proxy が終了するようになりました。これにより、ノードの最新のネットワーク状態で再起動できます。
- pr: 138188
  impact: info
  audience: [workloads]
  en: |-
    If you pass `kubectl run` a bad value for `--restart` or `--image-pull-policy`, the error now tells you which values are allowed.
  ja: |-
    `kubectl run` の `--restart` や `--image-pull-policy` に不正な値を指定すると、エラーメッセージに指定可能な値が表示されるようになりました。
- pr: 138198
  impact: info
  audience: [workloads, control-plane]
  en: |-
    The `InterPodAffinityHostnameFastPath` feature gate speeds up the scheduling of Pods whose required Pod affinity or anti-affinity uses `topologyKey: kubernetes.io/hostname`.
  ja: |-
    `topologyKey: kubernetes.io/hostname` を使う必須の Pod アフィニティとアンチアフィニティについて、スケジューリング性能が向上しました。`InterPodAffinityHostnameFastPath` フィーチャーゲートで制御されます。
- pr: 138214
  impact: info
  audience: [workloads]
  en: |-
    `kubectl exec` reports errors better.
  ja: |-
    `kubectl exec` のエラー表示が改善されました。
- pr: 138228
  impact: info
  audience: [workloads]
  en: |-
    A HorizontalPodAutoscaler now has its `metadata.generation` and `status.observedGeneration` filled in.
  ja: |-
    HorizontalPodAutoscaler に `metadata.generation` と `status.observedGeneration` が設定されるようになりました。
- pr: 138250
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm's `Port-xx` preflight checks now test the port on the address that the kubeadm configuration gives each of kube-apiserver, kube-scheduler, kube-controller-manager and etcd, either in `localAPIEndpoint.address` or as a `--bind-address` override in `extraArgs`. They used to call `net.Listen()` with no address, and so bound the port on every available unicast and anycast IP.
  ja: |-
    kubeadm のプリフライトチェック `Port-xx` が、kube-apiserver、kube-scheduler、kube-controller-manager、etcd のそれぞれについて、kubeadm の設定で指定されたアドレス（`localAPIEndpoint.address`、または `extraArgs` で上書きした `--bind-address`）にバインドするようになりました。これまではアドレスを指定せずに `net.Listen()` を呼び出し、利用可能なすべてのユニキャストおよびエニーキャスト IP でそのポートにバインドしていました。
- pr: 138260
  impact: info
  audience: [developers]
  en: |-
    In the API's Go types, an inlined `TypeMeta` now has the JSON tag `""` where it had `",inline"`. The JSON serializer never recognized `inline` as an option, so it had no effect on marshalling or unmarshalling.
  ja: |-
    API の Go 型で、インライン化された `TypeMeta` の JSON タグが `",inline"` から `""` に変わりました。`inline` は JSON シリアライザーが認識するオプションではなく、マーシャルやアンマーシャルの動作には影響していませんでした。
- pr: 138271
  impact: behaviour
  audience: [developers]
  en: |-
    For aggregated discovery, `client-go` now asks for `v2` and has no fallback to `v2beta1`.
  ja: |-
    `client-go` は集約ディスカバリーで `v2` を要求し、`v2beta1` にはフォールバックしなくなりました。
- pr: 138274
  impact: info
  audience: [developers]
  en: |-
    `PlacementScore` plugins in kube-scheduler now get state for each placement through `PlacementCycleState`, a new part of the scheduling framework. It falls under the alpha feature gate `TopologyAwareWorkloadScheduling`.
  ja: |-
    kube-scheduler のスケジューリングフレームワークに `PlacementCycleState` が追加され、`PlacementScore` プラグインが配置ごとの状態を利用できるようになりました。アルファのフィーチャーゲート `TopologyAwareWorkloadScheduling` の対象です。
- pr: 138294
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    An HPA that has just been created, or whose spec has changed, is now reconciled at once. The HPA controller used to wait out the whole resync period, 15s by default.
  ja: |-
    新しく作成された HPA や spec が変更された HPA を、HPA コントローラーが再同期の周期（デフォルトで 15 秒）を待たずに、すぐに調整するようになりました。
- pr: 138295
  impact: info
  audience: [developers]
  en: |-
    A 410 Gone (resource expired) met while `RetryWatcher` in `client-go` sets up a watch now goes to the debug log, `V(4)`, and is not logged as an ERROR.
  ja: |-
    `client-go` の `RetryWatcher` が watch の確立時に受け取る 410 Gone（リソースの期限切れ）エラーは、ERROR ではなくデバッグレベル（`V(4)`）でログに出力されるようになりました。
- pr: 138351
  impact: info
  audience: [developers]
  en: |-
    Changes to the Go API of `client-go` and `apimachinery` are now recorded in `Go-API/CHANGELOG.md`.
  ja: |-
    `client-go` と `apimachinery` の Go API の変更が、`Go-API/CHANGELOG.md` に記録されるようになりました。
- pr: 138363
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    For a Pod that belongs to a PodGroup, DRA's ResourceClaim controller now turns the referenced ResourceClaimTemplates into ResourceClaims only if the `DRAWorkloadResourceClaims` feature gate is on. A claim meant for the whole PodGroup is thus not created for a single Pod.
  ja: |-
    DRA の ResourceClaim コントローラーは、PodGroup に属する Pod が参照する ResourceClaimTemplate について、`DRAWorkloadResourceClaims` フィーチャーゲートが有効な場合にのみ ResourceClaim を作成するようになりました。PodGroup 用に作成されるべき ResourceClaim が、個々の Pod 用に作成されることを防ぎます。
- pr: 138367
  impact: info
  audience: [nodes]
  en: |-
    Windows Pods that have several `subPath` volume mounts no longer hang in `Terminating`. File handles opened to prepare the `subPath` were leaking and blocked the cleanup of the volume.
  ja: |-
    Windows で、`subPath` のボリュームマウントを複数持つ Pod が `Terminating` のまま止まる不具合が修正されました。`subPath` の準備で使ったファイルハンドルがリークし、ボリュームのクリーンアップを妨げていました。
- pr: 138389
  impact: info
  audience: [workloads, nodes]
  en: |-
    Two more sysctls count as safe and are allowed: `net.ipv4.tcp_slow_start_after_idle` and `net.ipv4.tcp_notsent_lowat`.
  ja: |-
    許可される安全な sysctl に、`net.ipv4.tcp_slow_start_after_idle` と `net.ipv4.tcp_notsent_lowat` が加わりました。
- pr: 138390
  impact: info
  audience: [kubeadm]
  en: |-
    If an etcd member can already vote, kubeadm's `MemberPromote` no longer calls etcd's promote API, which saves needless retries and a timeout.
  ja: |-
    etcd のメンバーがすでに投票メンバーである場合、kubeadm の `MemberPromote` は etcd の昇格 API を呼び出さなくなりました。不要なリトライとタイムアウトを避けられます。
- pr: 138392
  impact: info
  audience: [kubeadm]
  en: |-
    With a v1.34, v1.35 or v1.36 control plane, the etcd version that kubeadm supports is now v3.6.10.
  ja: |-
    コントロールプレーンが v1.34、v1.35、v1.36 の場合に kubeadm がサポートする etcd のバージョンが、v3.6.10 になりました。
- pr: 138393
  impact: info
  audience: [control-plane, developers]
  en: |-
    The client library for etcd is now at v3.6.10.
  ja: |-
    etcd のクライアントライブラリが v3.6.10 に更新されました。
- pr: 138403
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm now judges the status of the etcd cluster by quorum, not by whether every member is healthy. The check passes as long as enough voting members are healthy.
  ja: |-
    kubeadm が etcd クラスターの状態を、全メンバーの健全性ではなくクォーラムで判定するようになりました。正常な投票メンバーが十分にいれば、チェックは失敗しません。
- pr: 138408
  impact: info
  audience: [workloads]
  en: |-
    For a Pod that uses more than one claim, `.status.resourceClaimStatuses` no longer flips back and forth between incomplete lists of them.
  ja: |-
    複数のクレームを使う Pod で、`.status.resourceClaimStatuses` が一部のクレームだけを含むリストの間で繰り返し切り替わることがある不具合が修正されました。
- pr: 138427
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy's `nftables` backend can now serve NodePort Services on localhost, over both IPv4 and IPv6, through a userspace TCP proxy that you have to opt in to.
  ja: |-
    kube-proxy の `nftables` バックエンドに、オプトインのユーザー空間 TCP プロキシが追加されました。IPv4 と IPv6 の両方で、localhost 上で NodePort Service を提供できます。
- pr: 138432
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    A `FailedToRetrieveImagePullSecret` event now comes from the kubelet only if pulling the image actually failed.
  ja: |-
    kubelet が `FailedToRetrieveImagePullSecret` イベントを発行するのは、イメージの取得に失敗した場合だけになりました。
- pr: 138445
  impact: info
  audience: [control-plane]
  en: |-
    Once an assumed Pod gets a deletion timestamp, the scheduler cache now removes it from `PodGroupState` as it should.
  ja: |-
    スケジューラーのキャッシュで、削除タイムスタンプが付いた仮割り当て済み（assumed）の Pod が `PodGroupState` から正しく削除されない不具合が修正されました。
- pr: 138449
  impact: behaviour
  audience: [kubeadm]
  en: |-
    With `admin.conf` and `super-admin.conf` at their default paths, `kubeadm init` still loads the files, but builds kubeconfigs in memory that point at `InitConfiguration.localAPIEndpoint` and not at `ClusterConfiguration.controlPlaneEndpoint`. This fixes setups whose load balancer does not get provisioned until the first kube-apiserver is running.
  ja: |-
    `admin.conf` と `super-admin.conf` にデフォルトのパスを使う場合、`kubeadm init` はこれらのファイルを読み込んだうえで、`ClusterConfiguration.controlPlaneEndpoint` ではなく `InitConfiguration.localAPIEndpoint` を指す kubeconfig をメモリ上に作成するようになりました。最初の kube-apiserver が起動してからロードバランサーがプロビジョニングされる環境での問題が解消されます。
- pr: 138451
  impact: info
  audience: [control-plane]
  en: |-
    The skip metrics of the StatefulSet controller are now registered correctly.
  ja: |-
    StatefulSet コントローラーのスキップに関するメトリクスが、正しく登録されるようになりました。
- pr: 138456
  impact: info
  audience: [workloads, developers]
  en: |-
    The `spec.pool.name` field selector now lets you filter ResourceSlices by the name of their pool.
  ja: |-
    フィールドセレクター `spec.pool.name` を使い、ResourceSlice をプール名で絞り込めるようになりました。
- pr: 138462
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    The kubelet now holds sidecars (restartable init containers) to their per-container `ephemeral-storage` limit. Because of a bug, they could previously go over that limit without the Pod being evicted.
  ja: |-
    kubelet が、サイドカー（再起動可能な init コンテナ）にもコンテナ単位の `ephemeral-storage` のリミットを適用するようになりました。これまでは不具合により、リミットを超えても Pod が退避されませんでした。
- pr: 138482
  impact: info
  audience: [control-plane]
  en: |-
    The scheduler's `PriorityQueue` now lowers the `UnschedulableReason` metrics when a Pod is deleted from the active or backoff queue. This stops a leak in the metrics, so the per-plugin reasons for Pods being unschedulable are reported accurately.
  ja: |-
    スケジューラーの `PriorityQueue` で、アクティブキューやバックオフキューから Pod が削除されたときに `UnschedulableReason` メトリクスが減算されるようになりました。メトリクスのリークが解消され、スケジュール不可の原因となったプラグインが正確に報告されます。
- pr: 138488
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Extended resources in DRA are GA as of v1.37.
  ja: |-
    DRA の拡張リソース機能が v1.37 で GA になりました。
- pr: 138514
  impact: info
  audience: [nodes]
  en: |-
    The kubelet no longer skips init containers after recreating a Pod's sandbox. That could happen if the container runtime still knew of a main container from the old sandbox.
  ja: |-
    以前のサンドボックスのメインコンテナをコンテナランタイムがまだ認識している状態で Pod サンドボックスが再作成されると、kubelet が init コンテナをスキップすることがある不具合が修正されました。
- pr: 138530
  impact: info
  audience: [developers]
  en: |-
    `DecodeMetadataFromStream` no longer loses data silently. It passes over an entry only if the API version is unknown; in a supported version, malformed metadata or a failure to decode now yields an error.
  ja: |-
    `DecodeMetadataFromStream` が、気付かないうちにデータを失うことがなくなりました。スキップするのは API バージョンが不明なエントリーだけになり、サポート対象のバージョンでデコードに失敗した場合やメタデータが不正な場合はエラーを返します。
- pr: 138536
  impact: info
  audience: [control-plane]
  en: |-
    CoreDNS moves to v1.14.3.
  ja: |-
    CoreDNS が v1.14.3 に更新されました。
- pr: 138542
  impact: breaking
  audience: [control-plane]
  en: |-
    The count of created ResourceClaims now has one name in kube-controller-manager and kube-scheduler, `dynamic_resource_allocation_resourceclaim_creates_total`, which replaces the separate metric that each had under its own name. kube-controller-manager's `resource_claims` metric has also moved into the `dynamic_resource_allocation` subsystem.
  ja: |-
    作成された ResourceClaim の数を表すメトリクスが、kube-controller-manager と kube-scheduler で `dynamic_resource_allocation_resourceclaim_creates_total` に統一され、コンポーネントごとに名前が異なっていた従来のメトリクスを置き換えました。kube-controller-manager の `resource_claims` メトリクスも `dynamic_resource_allocation` サブシステムに移動しています。
- pr: 138550
  impact: info
  audience: [workloads]
  en: |-
    A regression in how kubectl prints resources when there are 100 or more rows is fixed.
  ja: |-
    100 行以上の大きなデータで発生していた、kubectl のリソース表示のリグレッションが修正されました。
- pr: 138560
  impact: behaviour
  audience: [control-plane]
  en: |-
    Storage version migration (the `StorageVersionMigrator` feature gate) is GA, and `storagemigration.k8s.io/v1` is served by default.
  ja: |-
    ストレージバージョンの移行（`StorageVersionMigrator` フィーチャーゲート）が GA になり、`storagemigration.k8s.io/v1` がデフォルトで有効になりました。
- pr: 138567
  impact: info
  audience: [control-plane, developers]
  en: |-
    kube-scheduler's scheduling queue can now hold PodGroups. Its active, backoff and unschedulable queues store `QueuedEntityInfo`, an abstraction that stands for one Pod or for a group of them.
  ja: |-
    kube-scheduler のスケジューリングキューが PodGroup に対応しました。アクティブ、バックオフ、スケジュール不可の各キューは、個々の Pod と Pod のグループのどちらも表せる `QueuedEntityInfo` を格納するように抽象化されています。
- pr: 138571
  impact: behaviour
  audience: [nodes]
  en: |-
    In large-cluster mode, meaning over 1000 endpoints, kube-proxy now leaves out full syncs.
  ja: |-
    大規模クラスターモード（エンドポイントが 1000 を超える場合）では、kube-proxy がフル同期をスキップするようになりました。
- pr: 138574
  impact: info
  audience: [workloads, nodes]
  en: |-
    The UID reported in Pod status for a Linux container's user may now be greater than 2147483647: validation allows the whole unsigned 32-bit UID range.
  ja: |-
    Pod のステータスに報告される Linux コンテナのユーザーの UID について、2147483647 を超える値も、符号なし 32 ビットの UID の上限までバリデーションで許可されるようになりました。
- pr: 138587
  impact: info
  audience: [nodes]
  en: |-
    The kubelet starts on ZFS again. A missing `cadvisor` plugin had kept it from doing so.
  ja: |-
    `cadvisor` のプラグインが欠けていたために、ZFS 上で kubelet が起動できなかった問題が修正されました。
- pr: 138613
  impact: info
  audience: [nodes]
  en: |-
    cri-tools is now at v1.36.0.
  ja: |-
    cri-tools が v1.36.0 に更新されました。
- pr: 138643
  impact: info
  audience: [control-plane, developers]
  en: |-
    A PodGroup's scheduling cycle can now be cut short through `PlacementFeasible`, a new extension point of the scheduler. With it, the `GangScheduling` plugin gives up on the remaining Pods as soon as `minCount` can no longer be met.
  ja: |-
    PodGroup のスケジューリングサイクルを途中で打ち切るための拡張ポイント `PlacementFeasible` が、スケジューラーに追加されました。`GangScheduling` プラグインはこれを使い、`minCount` を満たせなくなった時点で Pod の評価をやめます。
- pr: 138645
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's `NodeLocalCRISocket` feature gate is removed. An earlier release had made it GA and locked it on.
  ja: |-
    kubeadm の `NodeLocalCRISocket` フィーチャーゲートが削除されました。このゲートは以前のリリースで GA になり、有効に固定されていました。
- pr: 138653
  impact: info
  audience: [workloads]
  en: |-
    A condition on a HorizontalPodAutoscaler can now carry an optional `observedGeneration`, giving the generation as of when it was recorded.
  ja: |-
    HorizontalPodAutoscaler の Condition に、それが記録された時点の `observedGeneration` を任意で含められるようになりました。
- pr: 138655
  impact: info
  audience: [nodes]
  en: |-
    Each image volume of a Pod no longer makes the kubelet emit an event every second.
  ja: |-
    kubelet が Pod のイメージボリュームごとに毎秒イベントを生成していた不具合が修正されました。
- pr: 138676
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Device taints and tolerations in DRA are GA, and you can use them through `resource.k8s.io/v1`.
  ja: |-
    DRA のデバイスの Taint と Toleration が GA になり、`resource.k8s.io/v1` で利用できるようになりました。
- pr: 138692
  impact: info
  audience: [kubeadm]
  en: |-
    When a worker node runs `kubeadm join`, `LocalAPIEndpoint` is no longer filled with defaults.
  ja: |-
    ワーカーノードでの `kubeadm join` では、`LocalAPIEndpoint` にデフォルト値が設定されなくなりました。
- pr: 138694
  impact: info
  audience: [workloads, developers]
  en: |-
    A plugin launched by kubectl can now find where the kubectl binary is in the environment variable `KUBECTL_PATH`.
  ja: |-
    kubectl がプラグインを実行する際、環境変数 `KUBECTL_PATH` に kubectl バイナリのパスを設定するようになりました。
- pr: 138698
  impact: info
  audience: [control-plane]
  en: |-
    Before a node is declared unhealthy, a live `GET` now confirms that its lease really is stale, so an outdated cache does not cause a false alarm.
  ja: |-
    ノードを異常と判定する前に、Lease が本当に古くなっているかを `GET` で直接確認するようになりました。古いキャッシュによる誤検知を防ぎます。
- pr: 138701
  impact: info
  audience: [control-plane]
  en: |-
    The new alpha feature gate `ConsistentListFromCacheSkipTimeoutFallback` changes what happens when the watch cache cannot answer a consistent LIST before the timeout. With the gate on, kube-apiserver responds with HTTP 429 and does not fall back to storage.
  ja: |-
    アルファのフィーチャーゲート `ConsistentListFromCacheSkipTimeoutFallback` が追加されました。有効にすると、一貫性のある LIST リクエストにタイムアウトまでに watch キャッシュから応答できない場合、kube-apiserver はストレージにフォールバックせず HTTP 429 を返します。
- pr: 138710
  impact: info
  audience: [control-plane]
  en: |-
    While scheduling a PodGroup, the scheduler no longer tries preemption again if the nominated nodes already have victim Pods that are terminating.
  ja: |-
    PodGroup のスケジューリング中、ノミネートされたノードにプリエンプション対象の終了中の Pod がすでにある場合、スケジューラーは余分なプリエンプションを試みなくなりました。
- pr: 138727
  impact: info
  audience: [nodes]
  en: |-
    On Windows, a failure of `GetPerformanceInfo()` no longer makes the notifier for memory eviction thresholds dereference a nil pointer.
  ja: |-
    Windows で `GetPerformanceInfo()` が失敗したとき、メモリの退避しきい値の通知処理で nil ポインター参照が起きる問題が修正されました。
- pr: 138736
  impact: info
  audience: [control-plane]
  en: |-
    The endpoint controller no longer panics on a Service whose `IPFamilies` is empty, that is, one that predates dual-stack and has never had its spec updated. The possible panic was a regression in v1.33.
  ja: |-
    `IPFamilies` が空の Service（デュアルスタック以前に作成され、spec が一度も更新されていないもの）の処理でエンドポイントコントローラーがパニックすることがある、v1.33 のリグレッションが修正されました。
- pr: 138738
  impact: info
  audience: [nodes, developers]
  en: |-
    The `PodResources` `v1` API now gives the total allocated to a Pod in new Pod-level `cpu_ids` and `memory` fields. Per-container allocations are returned only for containers that are isolated at the container level.
  ja: |-
    `PodResources` の `v1` API に Pod レベルの `cpu_ids` と `memory` フィールドが追加され、Pod に割り当てられたリソースの合計が報告されるようになりました。コンテナレベルの割り当ては、コンテナ単位で分離されているコンテナについてのみ返されます。
- pr: 138746
  impact: info
  audience: [kubeadm]
  en: |-
    kubeadm now supports etcd v3.6.11 for control planes at v1.34, v1.35 and v1.36.
  ja: |-
    コントロールプレーンが v1.34、v1.35、v1.36 の場合に kubeadm がサポートする etcd のバージョンが、v3.6.11 になりました。
- pr: 138747
  impact: info
  audience: [control-plane, developers]
  en: |-
    The client library for etcd is now at v3.6.11.
  ja: |-
    etcd のクライアントライブラリが v3.6.11 に更新されました。
- pr: 138754
  impact: info
  audience: [control-plane]
  en: |-
    Opportunistic batching and PodGroups now agree with each other. A mismatch between the two had left every batching hint infeasible in a PodGroup's scheduling cycle.
  ja: |-
    Opportunistic batching と PodGroup の間の不整合により、PodGroup のスケジューリングサイクルでバッチ処理のヒントが常に配置不可となっていた問題が修正されました。
- pr: 138757
  impact: behaviour
  audience: [control-plane]
  en: |-
    Workload-aware preemption now evicts its victims with the aim of placing the largest possible number of the preempting Pods.
  ja: |-
    ワークロード対応のプリエンプションが、プリエンプションする側の Pod をできるだけ多くスケジュールできるように対象を退避するようになりました。
- pr: 138767
  impact: info
  audience: [control-plane]
  en: |-
    The new metric `apiserver_watch_cache_initialization_duration_seconds` shows, per group and resource, how long the watch cache last took to initialize.
  ja: |-
    メトリクス `apiserver_watch_cache_initialization_duration_seconds` が追加されました。直近の watch キャッシュの初期化にかかった時間を、グループとリソースのラベル付きで記録します。
- pr: 138771
  impact: info
  audience: [control-plane]
  en: |-
    Evaluating CEL admission policies now costs much less CPU and garbage collection while a request is handled, because objects are traversed lazily through reflection, with no allocations.
  ja: |-
    CEL のアドミッションポリシーの評価で、リフレクションを使ってメモリ割り当てなしにオブジェクトを遅延走査するようになりました。リクエスト処理中の CPU 使用量とガベージコレクションの負荷が大幅に減ります。
- pr: 138792
  impact: info
  audience: [nodes, control-plane]
  en: |-
    In theory, a node could have been refused access to the ResourceClaim synthesized for a Pod with an extended resource such as `nvidia.com/gpu`, leaving containers in `ContainerCreating`. This is fixed, although it was never seen to happen.
  ja: |-
    `nvidia.com/gpu` などの拡張リソースを使う Pod 用に自動生成された ResourceClaim へのアクセスをノードが拒否され、コンテナが `ContainerCreating` のまま止まる可能性が理論上あった問題が修正されました。実際の発生は確認されていません。
- pr: 138801
  impact: info
  audience: [developers]
  en: |-
    There is a narrower interface, `authorizer.UnconditionalAuthorizer`. A function or struct that makes only unconditional authorization requests may take it in place of `authorizer.Authorizer` to make that plain in the code. Authorizers themselves still have to implement all of `authorizer.Authorizer`.
  ja: |-
    より小さなインターフェース `authorizer.UnconditionalAuthorizer` を使えるようになりました。無条件の認可リクエストしか行わない関数や構造体は、そのことをコード上で明確にするため、`authorizer.Authorizer` の代わりにこちらを受け取る場合があります。オーソライザーの実装は、引き続き `authorizer.Authorizer` 全体を実装する必要があります。
- pr: 138808
  impact: info
  audience: [control-plane]
  en: |-
    When kube-apiserver encodes a collection as CBOR, it now handles one item at a time and not the whole collection in one go.
  ja: |-
    kube-apiserver の CBOR エンコーダーが、コレクションを一括ではなく 1 項目ずつエンコードするようになりました。
- pr: 138809
  impact: info
  audience: [workloads]
  en: |-
    With the new `--max-depth` flag, you can cap how many levels of nested fields `kubectl explain --recursive` prints.
  ja: |-
    `kubectl explain --recursive` に `--max-depth` フラグが追加され、表示するフィールドのネストの深さを制限できるようになりました。
- pr: 138834
  impact: behaviour
  audience: [workloads]
  en: |-
    An update to a Pod now passes validation even if a container's security context has both `allowPrivilegeEscalation` and `CAP_SYSADMIN` set. Creating a Pod with the two together is still refused.
  ja: |-
    コンテナのセキュリティコンテキストのバリデーションが緩和され、Pod の更新時には `allowPrivilegeEscalation` と `CAP_SYSADMIN` を同時に設定できるようになりました。Pod の作成時には、この組み合わせは引き続き拒否されます。
- pr: 138852
  impact: info
  audience: [kubeadm]
  en: |-
    During `cluster-info` discovery over HTTPS, kubeadm now looks at the HTTP status. Anything other than 200 gives a plain error, where you used to get a puzzling failure to parse the kubeconfig.
  ja: |-
    kubeadm が HTTPS での `cluster-info` ディスカバリーで HTTP ステータスコードを確認するようになりました。200 以外の応答では、分かりにくい kubeconfig の解析エラーではなく、明確なエラーが表示されます。
- pr: 138853
  impact: info
  audience: [kubeadm]
  en: |-
    If the `current-context` of the TLS bootstrap kubeconfig is missing from its `contexts`, `kubeadm join` now fails with an understandable error. It used to panic on a nil pointer.
  ja: |-
    TLS ブートストラップ用 kubeconfig の `current-context` が `contexts` に存在しない場合、`kubeadm join` は nil ポインター参照でパニックせず、明確なエラーを返すようになりました。
- pr: 138854
  impact: info
  audience: [nodes]
  en: |-
    The kubelet no longer leaks a goroutine as it shuts down: cancelling its context now stops the eviction manager's monitoring goroutine straight away.
  ja: |-
    kubelet のシャットダウン時の goroutine リークが修正されました。kubelet のコンテキストがキャンセルされると、退避マネージャーの監視用 goroutine が速やかに終了します。
- pr: 138855
  impact: info
  audience: [control-plane]
  en: |-
    After a transient error, kube-scheduler now tries its binding API call again.
  ja: |-
    一時的なエラーが発生した場合、kube-scheduler がバインドの API 呼び出しをリトライするようになりました。
- pr: 138856
  impact: info
  audience: [nodes]
  en: |-
    When a container restarts and a subpath mount point is corrupted, by a stale NFS file handle for instance, the kubelet now recovers. The Pod used to stay in `CreateContainerConfigError`.
  ja: |-
    コンテナの再起動時にサブパスのマウントポイントが壊れていても（NFS のファイルハンドルが無効になった場合など）、kubelet が復旧できるようになりました。これまでは Pod が `CreateContainerConfigError` のまま止まっていました。
- pr: 138864
  impact: info
  audience: [developers]
  en: |-
    Kubernetes is now built with Go v1.26.3.
  ja: |-
    Kubernetes のビルドに使う Go が v1.26.3 になりました。
- pr: 138874
  impact: info
  audience: [control-plane]
  en: |-
    StorageVersionMigration now works with merge patches, no longer with server-side apply (SSA).
  ja: |-
    StorageVersionMigration が、Server-Side Apply（SSA）ではなくマージパッチを使うようになりました。
- pr: 138875
  impact: info
  audience: [control-plane]
  en: |-
    The conditions of a StorageVersionMigration now show its progress, as the number of objects handled so far.
  ja: |-
    StorageVersionMigration の Condition に進捗が報告され、移行で処理済みのオブジェクト数を確認できるようになりました。
- pr: 138877
  impact: info
  audience: [developers]
  en: |-
    `test/images/glibc-dns-testing` now builds properly.
  ja: |-
    `test/images/glibc-dns-testing` のビルドが修正されました。
- pr: 138879
  impact: info
  audience: [developers]
  en: |-
    The busybox test image for Windows now gets `curl` from a stable download.
  ja: |-
    Windows 用の busybox テストイメージで、`curl` の安定したダウンロード元を使うようになりました。
- pr: 138885
  impact: info
  audience: [control-plane]
  en: |-
    kube-scheduler no longer panics if a device that draws on shared counters is picked by a DRA ResourceClaim with `allocationMode: All`.
  ja: |-
    `allocationMode: All` を使う DRA の ResourceClaim が、共有カウンターを消費するデバイスを選択すると kube-scheduler がパニックする問題が修正されました。
- pr: 138903
  impact: info
  audience: [nodes]
  en: |-
    If you turn the `MemoryQoS` feature gate off after having it on, the kubelet now clears the leftover `memory.min` and `memory.low` values in cgroup v2. A regression had left them in place.
  ja: |-
    有効だった `MemoryQoS` フィーチャーゲートを無効にしたとき、cgroup v2 の `memory.min` と `memory.low` の古い値を kubelet がクリアしないリグレッションが修正されました。
- pr: 138907
  impact: breaking
  audience: [control-plane]
  en: |-
    Eight feature gates that were GA and locked are removed: `RetryGenerateName`, `BtreeWatchCache`, `OrderedNamespaceDeletion`, `StreamingCollectionEncodingToJSON`, `StreamingCollectionEncodingToProtobuf`, `APIServerTracing`, `ResilientWatchCacheInitialization` and `ConsistentListFromCache`.
  ja: |-
    GA で値が固定されていた 8 つのフィーチャーゲート `RetryGenerateName`、`BtreeWatchCache`、`OrderedNamespaceDeletion`、`StreamingCollectionEncodingToJSON`、`StreamingCollectionEncodingToProtobuf`、`APIServerTracing`、`ResilientWatchCacheInitialization`、`ConsistentListFromCache` が削除されました。
- pr: 138908
  impact: info
  audience: [control-plane]
  en: |-
    An object that comes into being through an update or an apply now gets its metadata fields from kube-apiserver just as it would through a create. Preconditions on `UID` and `resourceVersion` continue to apply.
  ja: |-
    update や apply のリクエストでオブジェクトが作成される場合も、kube-apiserver が create リクエストと同じようにメタデータのフィールドを生成するようになりました。`UID` と `resourceVersion` の事前条件は引き続き適用されます。
- pr: 138915
  impact: info
  audience: [control-plane]
  en: |-
    The deprecation of kube-apiserver's `--enable-logs-handler` flag, which dates from v1.15, is withdrawn. The flag is still off by default.
  ja: |-
    v1.15 で非推奨になった kube-apiserver の `--enable-logs-handler` フラグは、非推奨ではなくなりました。デフォルトで無効な点は変わりません。
- pr: 138916
  impact: info
  audience: [control-plane, developers]
  en: |-
    Under the new `SchedulerPreQueueingHints` feature gate (alpha, off by default), a scheduler plugin can supply a `PreQueueingHintFn` so that fewer Pods are examined on each cluster event, which raises scheduling throughput. The DRA plugin uses it to speed up workloads built on ResourceClaimTemplates.
  ja: |-
    `SchedulerPreQueueingHints` フィーチャーゲート（アルファ、デフォルトで無効）が追加されました。有効にすると、スケジューラーのプラグインは `PreQueueingHintFn` を提供してクラスターイベントの発生時に評価する Pod を絞り込めるようになり、スケジューリングのスループットが向上します。DRA プラグインは、ResourceClaimTemplate を使うワークロードの最適化のためにこれを実装しています。
- pr: 138927
  impact: info
  audience: [nodes]
  en: |-
    In IPVS mode, kube-proxy's `syncProxyRules` is now orders of magnitude faster on large clusters. With many Services it could run for tens of seconds, since `GetAllLocalAddressesExcept` dumped all addresses over netlink once for every interface. It now does so only once for each address family.
  ja: |-
    IPVS モードの kube-proxy で、大規模クラスターにおける `syncProxyRules` のレイテンシーが桁違いに短くなりました。これまでは `GetAllLocalAddressesExcept` がインターフェースごとに netlink で全アドレスをダンプしていたため、Service が多いと数十秒かかることがありました。ダンプはアドレスファミリーごとに 1 回だけになります。
- pr: 138937
  impact: info
  audience: [nodes]
  en: |-
    Setting `maxParallelImagePulls` higher than 31 no longer makes the kubelet panic while it verifies image pull credentials.
  ja: |-
    `maxParallelImagePulls` を 31 より大きくすると、イメージ取得の認証情報の検証で kubelet がパニックする問題が修正されました。
- pr: 138939
  impact: info
  audience: [kubeadm]
  en: |-
    kubeadm no longer panics on loading PKI keys whose private and public halves are of different types.
  ja: |-
    秘密鍵と公開鍵の種類が一致しない場合に、kubeadm が PKI の鍵の読み込みでパニックする問題が修正されました。
- pr: 138940
  impact: info
  audience: [nodes]
  en: |-
    The documentation of kube-proxy's `--metrics-bind-address` no longer claims that an empty string turns off the metrics server, which was untrue.
  ja: |-
    kube-proxy の `--metrics-bind-address` のドキュメントから、空文字列を指定するとメトリクスサーバーが無効になるという誤った記述が削除されました。
- pr: 138951
  impact: info
  audience: [control-plane]
  en: |-
    `ImageLocality` no longer scores an image volume above an equivalent ordinary container image, as it sometimes did.
  ja: |-
    `ImageLocality` のスコアリングで、イメージボリュームが同等の通常のコンテナイメージより高いスコアになることがある不具合が修正されました。
- pr: 138957
  impact: behaviour
  audience: [kubeadm]
  en: |-
    With kubeadm, the client that kube-apiserver uses to reach the kubelet now has its own ClusterRole, `system:kubelet-api-admin`.
  ja: |-
    kubeadm が、kube-apiserver の kubelet クライアントに専用の ClusterRole `system:kubelet-api-admin` を使うようになりました。
- pr: 138967
  impact: info
  audience: [workloads, control-plane]
  en: |-
    When preemption for a PodGroup succeeds, its Pods now get `nominatedNodeName`, just as a lone Pod does after preemption.
  ja: |-
    PodGroup のプリエンプションが成功すると、単一の Pod の場合と同様に、その PodGroup の Pod に `nominatedNodeName` が設定されるようになりました。
- pr: 138981
  impact: info
  audience: [control-plane]
  en: |-
    Emitting SELinux metrics no longer involves expensive comparisons.
  ja: |-
    SELinux のメトリクスを出力する際に、コストの高い比較処理を行わなくなりました。
- pr: 138999
  impact: info
  audience: [developers]
  en: |-
    You can now pass your own `GenerateKey` function in the `Config` of the certificate manager in `client-go`.
  ja: |-
    `client-go` の証明書マネージャーの `Config` で、独自の `GenerateKey` 関数を指定できるようになりました。
- pr: 139008
  impact: behaviour
  audience: [control-plane]
  en: |-
    An alpha admission plugin is removed: the one that checked whether a PodGroup points to a Workload that exists and agrees with the spec declared in its PodGroupTemplate.
  ja: |-
    PodGroup が既存の Workload を参照していること、および宣言された PodGroupTemplate の spec と一致することを検証していた、アルファのアドミッションプラグインが削除されました。
- pr: 139017
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Pods that combine a shared multi-node claim with per-node claims no longer risk staying `Pending`.
  ja: |-
    複数ノードにまたがるクレームを共有し、さらにノード単位のクレームも持つ Pod が、`Pending` のまま止まることがある不具合が修正されました。
- pr: 139025
  impact: info
  audience: [control-plane]
  en: |-
    The HPA controller in kube-controller-manager now holds off syncing an HPA until it has seen the status it wrote in the previous sync of that object.
  ja: |-
    kube-controller-manager の HPA コントローラーは、前回の同期で書き込んだ HPA のステータスをまだ観測できていない場合、その HPA の同期を延期するようになりました。
- pr: 139029
  impact: info
  audience: [workloads, control-plane]
  en: |-
    When the HPA controller cannot fetch an object metric, the error is now formatted properly and shows the name of the metric, the object's kind, namespace and name, and the cause. Throughout the controller, errors are also wrapped with `%w` rather than `%v`, so that the error chain can be inspected.
  ja: |-
    HPA コントローラーがオブジェクトメトリクスの取得に失敗したときのエラーメッセージの書式が修正され、メトリクス名、オブジェクトの種類、名前空間、オブジェクト名、原因のエラーが正しく表示されるようになりました。また、コントローラー全体でエラーのラップに `%v` ではなく `%w` を使うようになり、エラーチェーンを正しくたどれます。
- pr: 139040
  impact: info
  audience: [workloads, control-plane]
  en: |-
    With Dynamic Resource Allocation (DRA), the scheduler no longer hands device partitions that exclude each other to several Pods. The bug could hit drivers that combine `SharedCounters` (`DRAPartitionableDevices`) with devices that can be allocated more than once (`DRAConsumableCapacity`). What the double allocation did depended on the device and the driver: failed workloads, device conflicts, crashes and data loss were all possible.
  ja: |-
    Dynamic Resource Allocation（DRA）で、互いに排他的なデバイスのパーティションをスケジューラーが複数の Pod に割り当てることがある不具合が修正されました。影響を受けていたのは、`SharedCounters`（`DRAPartitionableDevices`）と複数回割り当て可能なデバイス（`DRAConsumableCapacity`）を併用するドライバーです。デバイスやドライバーによっては、この二重割り当てがワークロードの失敗、デバイスの競合、クラッシュ、データ損失を引き起こす可能性がありました。
- pr: 139045
  impact: info
  audience: [nodes]
  en: |-
    The kubelet now keeps the CSI mount directory if one of the periodic `NodePublishVolume` calls, made when `CSIDriver.spec.requiresRepublish` is true, fails. It used to delete the directory, after which the Pod saw outdated volume contents even when later republishes succeeded.
  ja: |-
    `CSIDriver.spec.requiresRepublish` が true の場合に定期的に行われる `NodePublishVolume` の呼び出しがエラーになると、kubelet が CSI のマウントディレクトリを削除してしまう問題が修正されました。これまでは、その後の再公開が成功しても、Pod から見えるボリュームの内容は古いままでした。
- pr: 139054
  impact: info
  audience: [control-plane]
  en: |-
    In a PodGroup's scheduling cycle, kube-scheduler now evaluates inter-Pod affinity, anti-affinity and volume restrictions correctly. `AssumePod` and `ForgetPod` on the scheduler's snapshot keep the lists of nodes for affinity, and the record of PVC use, up to date.
  ja: |-
    PodGroup のスケジューリングサイクルで、kube-scheduler が Pod 間のアフィニティ、アンチアフィニティ、ボリュームの制約を正しく評価するようになりました。スケジューラーのスナップショットの `AssumePod` と `ForgetPod` が、アフィニティ用のノードリストと PVC の使用状況を正しく管理します。
- pr: 139057
  impact: info
  audience: [control-plane]
  en: |-
    Space nominated for a gated Pod is now protected from Pods of lower priority, which a bug had allowed to be scheduled there.
  ja: |-
    ゲートで保留中の Pod 用にノミネートされた領域に、優先度の低い Pod がスケジュールされてしまう不具合が修正されました。
- pr: 139091
  impact: info
  audience: [workloads]
  en: |-
    Logs no longer appear twice after a failed attempt to attach to a Pod.
  ja: |-
    Pod へのアタッチに失敗したときに、ログが重複して出力される問題が修正されました。
- pr: 139107
  impact: info
  audience: [workloads]
  en: |-
    In `kubectl top pod`, `--field-selector` now filters the Pod metrics.
  ja: |-
    `kubectl top pod` で、`--field-selector` が Pod のメトリクスに適用されるようになりました。
- pr: 139110
  impact: breaking
  audience: [control-plane]
  en: |-
    You can no longer turn off DRA's Prioritized List feature, GA since v1.36: its feature gate, `DRAPrioritizedList`, is now locked on.
  ja: |-
    `DRAPrioritizedList` フィーチャーゲートが有効に固定され、v1.36 で GA になった DRA の Prioritized List 機能を無効にできなくなりました。
- pr: 139116
  impact: breaking
  audience: [workloads, nodes, control-plane]
  en: |-
    Overriding a Pod's hostname is GA, and its feature gate, `HostnameOverride`, is locked on.
  ja: |-
    Pod のホスト名の上書きが GA になり、`HostnameOverride` フィーチャーゲートは有効に固定されました。
- pr: 139121
  impact: deprecation
  audience: [nodes]
  en: |-
    The removal of the kubelet's deprecated configuration flags, and of the fallback that goes with them, is put off from v1.37 until v1.38, in step with support for containerd v1.7.
  ja: |-
    kubelet の非推奨の設定フラグと、それに関連するフォールバック動作の削除が、containerd v1.7 のサポートに合わせて v1.37 から v1.38 に延期されました。
- pr: 139122
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm tests for the `RuntimeConfig` gRPC method in the installed container runtime as part of its `ContainerRuntimeVersion` preflight check. With a kubelet older than v1.38, the check gives a warning.
  ja: |-
    kubeadm のプリフライトチェック `ContainerRuntimeVersion` は、インストール済みのコンテナランタイムが gRPC メソッド `RuntimeConfig` に対応しているかを検証します。kubelet が v1.38 より古い場合、このチェックは警告を返します。
- pr: 139125
  impact: behaviour
  audience: [control-plane]
  en: |-
    New `storage` and `index` labels on the `apiserver_storage_list_*` metrics tell you which storage backend and which lookup path answered a LIST.
  ja: |-
    `apiserver_storage_list_*` メトリクスに `storage` と `index` ラベルが追加され、LIST リクエストの処理に使われたストレージバックエンドと検索経路を区別できるようになりました。
- pr: 139142
  impact: behaviour
  audience: [control-plane]
  en: |-
    The HorizontalPodAutoscaler controller now contends less for locks while it looks for overlapping selectors, so it reconciles faster when autoscalers are numerous and concurrency is high. This comes with the new `HPAOptimizedSelectorStore` feature gate, which is beta and on by default.
  ja: |-
    `HPAOptimizedSelectorStore` フィーチャーゲート（ベータ、デフォルトで有効）が追加されました。HorizontalPodAutoscaler コントローラーがセレクターの重複を検出する際のロック競合が減り、オートスケーラーの数が多く並列度が高い環境で調整のスループットが向上します。
- pr: 139154
  impact: breaking
  audience: [control-plane]
  en: |-
    Three deprecated alpha metrics are now hidden by default: `apiserver_cache_list_total`, `apiserver_cache_list_fetched_objects_total` and `apiserver_cache_list_returned_objects_total`. Use the unified `apiserver_storage_list_*` family instead, selecting `storage="watchcache"`.
  ja: |-
    非推奨のアルファメトリクス `apiserver_cache_list_total`、`apiserver_cache_list_fetched_objects_total`、`apiserver_cache_list_returned_objects_total` が、デフォルトでは公開されなくなりました。統合された `apiserver_storage_list_*` メトリクスに移行し、`storage="watchcache"` ラベルを指定してください。
- pr: 139161
  impact: info
  audience: [control-plane]
  en: |-
    The queueing hint now handles inter-Pod anti-affinity with more than one term correctly. The bug may have slowed scheduling down.
  ja: |-
    Pod 間のアンチアフィニティに複数の条件がある場合のキューイングヒントが修正されました。この不具合により、スケジューリングが遅れていた可能性があります。
- pr: 139162
  impact: info
  audience: [control-plane]
  en: |-
    A race during preemption that could leave the preempting Pod unschedulable is fixed.
  ja: |-
    プリエンプションする側の Pod がスケジュール不可のまま止まることがある競合状態が修正されました。
- pr: 139164
  impact: info
  audience: [developers]
  en: |-
    Declarative validation has a new tag, `+k8s:dependentRequired("siblingJSONName")`, which makes the named sibling field mandatory whenever the tagged field has a value.
  ja: |-
    宣言的バリデーションに `+k8s:dependentRequired("siblingJSONName")` タグが追加されました。タグを付けたフィールドが設定されている場合、指定した同階層のフィールドも必須になります。
- pr: 139168
  impact: info
  audience: [workloads, nodes]
  en: |-
    Containers whose environment variables come from a Secret with binary data that is not UTF-8 are handled correctly again. The regression affected v1.34 and later.
  ja: |-
    UTF-8 ではないバイナリデータを含む Secret から環境変数を設定するコンテナの扱いに関する、v1.34 以降のリグレッションが修正されました。
- pr: 139182
  impact: info
  audience: [control-plane]
  en: |-
    If the configured Service CIDRs are invalid, the error now says why.
  ja: |-
    設定した Service CIDR が不正な場合、エラーにその理由が表示されるようになりました。
- pr: 139217
  impact: breaking
  audience: [control-plane]
  en: |-
    The feature gate `RelaxedDNSSearchValidation` is removed.
  ja: |-
    `RelaxedDNSSearchValidation` フィーチャーゲートが削除されました。
- pr: 139218
  impact: info
  audience: [control-plane]
  en: |-
    Errors from preemption for a Pod group now begin with `pod group preemption:`.
  ja: |-
    Pod グループのプリエンプションのエラーに、`pod group preemption:` という接頭辞が付くようになりました。
- pr: 139223
  impact: info
  audience: [workloads, control-plane]
  en: |-
    `metrics.k8s.io/v1` is here, promoted from `metrics.k8s.io/v1beta1` with the same content.
  ja: |-
    `metrics.k8s.io/v1beta1` が、内容の変更なしで `metrics.k8s.io/v1` に昇格しました。
- pr: 139237
  impact: behaviour
  audience: [control-plane]
  en: |-
    When run with `--enable-aggregator-routing=true`, kube-apiserver now spreads requests evenly over the endpoints of an admission webhook, so cached connections do not funnel every concurrent request to one backend. For the time being, cluster administrators can opt out through the `WebhookRoundTripLoadBalancing` feature gate, which is beta and on by default.
  ja: |-
    `--enable-aggregator-routing=true` を指定した kube-apiserver が、アドミッション Webhook の各エンドポイントにリクエストを均等に分散するようになりました。接続のキャッシュによって同時リクエストがすべて 1 つのバックエンドに集中することを防ぎます。クラスター管理者は、`WebhookRoundTripLoadBalancing` フィーチャーゲート（ベータ、デフォルトで有効）で一時的にオプトアウトできます。
- pr: 139238
  impact: info
  audience: [control-plane]
  en: |-
    kube-scheduler is faster with Pods that mount a PersistentVolumeClaim, as it now handles only the change in counts from one scheduling cycle to the next.
  ja: |-
    kube-scheduler がスケジューリングサイクル間のカウントの差分だけを処理するようになり、PersistentVolumeClaim をマウントする Pod に対する性能が向上しました。
- pr: 139240
  impact: info
  audience: [workloads]
  en: |-
    PodGroup has a new `PreemptionPolicy` field. It governs the way kube-scheduler preempts the group's Pods in workload-aware preemption.
  ja: |-
    PodGroup に `PreemptionPolicy` フィールドが追加されました。ワークロード対応のプリエンプションで、PodGroup に属する Pod を kube-scheduler がどのようにプリエンプションするかを制御できます。
- pr: 139251
  impact: breaking
  audience: [developers]
  en: |-
    In the `api.proto` of `cri-api`, the keys of the signal enum now start with `SIGNAL_`, so that they do not clash with C++ macros. Nothing changes on the wire.
  ja: |-
    C++ のマクロとの衝突を避けるため、`cri-api` の `api.proto` でシグナルの列挙型のキーに `SIGNAL_` という接頭辞が付きました。ワイヤーフォーマットは変わりません。
- pr: 139262
  impact: behaviour
  audience: [nodes]
  en: |-
    `EventedPLEG` now has just one job: noticing sooner when a container terminates unexpectedly.
  ja: |-
    `EventedPLEG` の役割が縮小され、コンテナの予期しない終了の検出を速めることだけになりました。
- pr: 139275
  impact: info
  audience: [nodes]
  en: |-
    After an outage of a FUSE or GlusterFS network filesystem, the kubelet no longer leaves Pods that use `subPath` mounts looping on errors, as could happen before.
  ja: |-
    FUSE や GlusterFS のネットワークファイルシステムで障害が起きた後、`subPath` マウントを使う Pod がエラーを繰り返したまま復旧しないことがある kubelet の問題が修正されました。
- pr: 139279
  impact: info
  audience: [workloads]
  en: |-
    You can now change `minCount` on a PodGroup or PodGroupTemplate that already exists. Editing the template leaves PodGroups created earlier as they are.
  ja: |-
    PodGroup と PodGroupTemplate の `minCount` を、作成後に変更できるようになりました。PodGroupTemplate を変更しても、既存の PodGroup には影響しません。
- pr: 139282
  impact: info
  audience: [workloads, control-plane]
  en: |-
    The `RelaxedServiceNameValidation` feature gate has reached GA.
  ja: |-
    `RelaxedServiceNameValidation` フィーチャーゲートが GA になりました。
- pr: 139287
  impact: info
  audience: [workloads]
  en: |-
    You can again edit the scheduling directives of a suspended Job (`nodeSelector`, `tolerations` and `nodeAffinity`) before the Job controller has set the `JobSuspended` condition. A regression in v1.36 caused such edits to be refused.
  ja: |-
    一時停止中の Job で、Job コントローラーが `JobSuspended` Condition をまだ設定していないと、スケジューリングの指定（`nodeSelector`、`tolerations`、`nodeAffinity`）の変更が拒否される v1.36 のリグレッションが修正されました。
- pr: 139308
  impact: behaviour
  audience: [control-plane, developers]
  en: |-
    A client that sends `Accept-Encoding: gzip` now gets its `WatchList` responses gzip-compressed, under the new `WatchListCompression` feature gate (beta, on by default). An ordinary `Watch` works as before.
  ja: |-
    `WatchListCompression` フィーチャーゲート（ベータ、デフォルトで有効）が追加され、`Accept-Encoding: gzip` を送るクライアントへの `WatchList` のレスポンスが gzip で圧縮されるようになりました。通常の `Watch` リクエストには影響しません。
- pr: 139339
  impact: info
  audience: [kubeadm]
  en: |-
    `kubeadm init phase certs --dry-run` now copies CA files that already exist as it should.
  ja: |-
    `kubeadm init phase certs --dry-run` が、既存の CA ファイルを正しくコピーするようになりました。
- pr: 139373
  impact: info
  audience: [control-plane]
  en: |-
    There are new alpha metrics for workload preemption, under the `WorkloadAwarePreemption` feature gate.
  ja: |-
    ワークロードのプリエンプションに関するアルファのメトリクスが、`WorkloadAwarePreemption` フィーチャーゲートの対象として追加されました。
- pr: 139377
  impact: info
  audience: [nodes]
  en: |-
    Turning off the `MemoryQoS` feature gate now resets each container's `memory.high` in its cgroup. The old values used to remain and keep throttling the containers.
  ja: |-
    `MemoryQoS` フィーチャーゲートを無効にしてもコンテナごとの cgroup の `memory.high` がクリアされず、古い上限でスロットリングされ続ける不具合が修正されました。
- pr: 139395
  impact: info
  audience: [control-plane]
  en: |-
    kube-scheduler can now evaluate list-type attributes, `.includes` and CEL macros whether or not the `DRAListTypeAttributes` feature gate is on, so a rolling upgrade or a flip of the gate does not lead to errors.
  ja: |-
    `DRAListTypeAttributes` フィーチャーゲートが無効でも、kube-scheduler がリスト型の属性、`.includes` 関数、CEL マクロを評価できるようになりました。ローリングアップグレード中やゲートの切り替え時のエラーを防ぎます。
- pr: 139397
  impact: deprecation
  audience: [nodes]
  en: |-
    A new feature gate, `KubeProxyIPVS`, paves the way for kube-proxy's `ipvs` mode to be switched off first and removed afterwards.
  ja: |-
    kube-proxy の `ipvs` モードを無効化し、その後削除するための準備として、`KubeProxyIPVS` フィーチャーゲートが追加されました。
- pr: 139407
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Composite Pod groups can be switched on with a new feature gate, `CompositePodGroup`.
  ja: |-
    Composite Pod Group の機能を有効にする `CompositePodGroup` フィーチャーゲートが追加されました。
- pr: 139418
  impact: info
  audience: [workloads, control-plane]
  en: |-
    With the `GenericWorkload` feature gate on, members of one PodGroup that use a common ResourceClaim could fail to be scheduled. This is fixed.
  ja: |-
    `GenericWorkload` フィーチャーゲートが有効な場合に、同じ ResourceClaim を共有する同一 PodGroup の Pod をスケジュールできないことがある不具合が修正されました。
- pr: 139419
  impact: info
  audience: [control-plane]
  en: |-
    A patch request with a malformed body is now recorded correctly in the audit log.
  ja: |-
    ボディの形式が不正なパッチリクエストが、監査ログに正しく記録されるようになりました。
- pr: 139425
  impact: info
  audience: [workloads, nodes]
  en: |-
    Volumes backed by memory can be resized dynamically if you turn on the alpha feature gate `InPlacePodVerticalScalingMemoryBackedVolumes`.
  ja: |-
    アルファのフィーチャーゲート `InPlacePodVerticalScalingMemoryBackedVolumes` を有効にすると、メモリ上のボリュームのサイズを動的に変更できるようになりました。
- pr: 139427
  impact: info
  audience: [control-plane]
  en: |-
    etcd now defaults to `v3.7.0-rc.0`.
  ja: |-
    etcd のデフォルトのバージョンが `v3.7.0-rc.0` になりました。
- pr: 139429
  impact: info
  audience: [workloads, nodes]
  en: |-
    Liveness, readiness and startup probes can use cleartext HTTP/2 (H2C), through a new `protocol` field in `httpGet`.
  ja: |-
    `httpGet` に `protocol` フィールドが追加され、Liveness、Readiness、Startup の各プローブを平文の HTTP/2（H2C）で実行できるようになりました。
- pr: 139437
  impact: behaviour
  audience: [workloads, nodes, control-plane]
  en: |-
    Two feature gates, `ClusterTrustBundle` and `ClusterTrustBundleProjection`, are now GA and on by default.
  ja: |-
    `ClusterTrustBundle` と `ClusterTrustBundleProjection` フィーチャーゲートが GA になり、デフォルトで有効になりました。
- pr: 139452
  impact: info
  audience: [control-plane]
  en: |-
    `WatchCacheInitializationPostStartHook` has reached GA.
  ja: |-
    `WatchCacheInitializationPostStartHook` が GA になりました。
- pr: 139457
  impact: info
  audience: [workloads, control-plane]
  en: |-
    A regression in the Job controller is fixed. While the backoff after a Pod failure was holding back a replacement Pod, the controller could set `status.active` to 0, and kube-apiserver then refused the Job's status update. Flushing terminated Pods not yet counted, removing finalizers and updating the status could all be held up as a result, so until the backoff ran out, Pods stayed in `Terminating` and the Job's status was out of date.
  ja: |-
    Job コントローラーのリグレッションが修正されました。Pod の失敗によるバックオフで代替 Pod の作成が延期されている間、コントローラーが `status.active` を 0 と報告し、Job のステータス更新が kube-apiserver に拒否されることがありました。その結果、未集計の終了済み Pod の反映、ファイナライザーの削除、Job のステータス更新が遅れ、バックオフが終わるまで Pod が `Terminating` のまま残り、Job のステータスも古いままになることがありました。
- pr: 139466
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    `MaxUnavailableStatefulSet` is now on by default.
  ja: |-
    `MaxUnavailableStatefulSet` がデフォルトで有効になりました。
- pr: 139477
  impact: breaking
  audience: [nodes, developers]
  en: |-
    The kubelet's `DRAResourceHealth` gRPC API now has a `v1`, with the same schema as `v1alpha1`. `v1alpha1` is deprecated, and its removal is planned for v1.40.

    - The Go API breaks once. In the `k8s.io/dynamic-resource-allocation/kubeletplugin` helper, the optional versioned gRPC interface gives way to `DRAPlugin.WatchHealthStatus`, which the `DRAPlugin` interface requires, so an existing driver does not compile until it has that method.
    - A driver that does not report health can return `ErrHealthNotSupported` from the method, or turn the service off with `HealthService(false)`.
    - By default the helper serves `v1` and `v1alpha1` side by side, so health reporting needs no extra setup on kubelet v1.36 or earlier.
    - The kubelet picks `v1` where it can. During a transition of three releases, it also accepts `v1alpha1` from drivers released before there was a `v1`.
    - A device health stream is opened by the kubelet only if the plugin advertises the service.
  ja: |-
    kubelet の gRPC API `DRAResourceHealth` が `v1` になりました。スキーマは `v1alpha1` と同じです。`v1alpha1` は非推奨になり、v1.40 で削除される予定です。

    - Go API に一度限りの破壊的変更があります。`k8s.io/dynamic-resource-allocation/kubeletplugin` ヘルパーでは、任意実装だったバージョン付きの gRPC インターフェースに代わり、`DRAPlugin.WatchHealthStatus` が `DRAPlugin` インターフェースの必須メソッドになりました。既存のドライバーは、このメソッドを追加しないとコンパイルできません。
    - ヘルス報告に対応しないドライバーは、このメソッドで `ErrHealthNotSupported` を返すか、`HealthService(false)` でサービスを無効にします。
    - ヘルパーはデフォルトで `v1` と `v1alpha1` の両方を提供するため、v1.36 以前の kubelet にも追加の設定なしでヘルスを報告できます。
    - kubelet は `v1` を優先します。3 リリースの移行期間中は、`v1` の登場前にリリースされたドライバーの `v1alpha1` も引き続き利用します。
    - kubelet がデバイスのヘルスのストリームを開くのは、このサービスの提供を通知しているプラグインに対してだけです。
- pr: 139479
  impact: info
  audience: [developers]
  en: |-
    Kubernetes is now built with Go v1.26.4.
  ja: |-
    Kubernetes のビルドに使う Go が v1.26.4 になりました。
- pr: 139503
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy on Windows now copes with HNS being briefly down while it restarts or recovers. Such a gap could throw off the reconciliation of LoadBalancer state, so that kube-proxy tried to create a duplicate LoadBalancer and failed with `Cannot create a file when that file already exists. (0xb7)`.
  ja: |-
    Windows の kube-proxy で、再起動や復旧の際に HNS が一時的に停止すると、LoadBalancer の状態が正しく調整されないことがある問題が修正されました。この問題により、LoadBalancer を重複して作成しようとして `Cannot create a file when that file already exists. (0xb7)` エラーで失敗していました。
- pr: 139516
  impact: info
  audience: [nodes]
  en: |-
    A long Service name no longer makes kube-proxy's sync fail: before service maps are programmed, nftables comments are cut to 128 bytes, the most the kernel allows.
  ja: |-
    Service 名が長い場合に kube-proxy の同期が失敗しなくなりました。サービスのマップを設定する前に、nftables のコメントをカーネルの上限である 128 バイトに切り詰めます。
- pr: 139520
  impact: breaking
  audience: [control-plane]
  en: |-
    Two feature gates, `GangScheduling` and `WorkloadAwarePreemption`, are removed. The core of workload-aware scheduling is now turned on with `GenericWorkload`.
  ja: |-
    `GangScheduling` と `WorkloadAwarePreemption` フィーチャーゲートが削除されました。ワークロード対応スケジューリングの中核機能を有効にするには、`GenericWorkload` を使ってください。
- pr: 139522
  impact: info
  audience: [nodes]
  en: |-
    A Pod that was not admitted no longer takes up part of the allocated budget. It could do so for a moment, and Pods of a reasonable size were then refused admission for no good reason.
  ja: |-
    アドミッションを通過していない Pod が一時的に割り当て済みの枠に数えられ、妥当なサイズの Pod のアドミッションが誤って失敗することがある不具合が修正されました。
- pr: 139573
  impact: info
  audience: [workloads, developers]
  en: |-
    When the cost of a CRD's CEL rules is estimated, `metadata.name` and `metadata.generateName` are now correctly taken to be at most 253 characters long, their default limit, except where further validations are defined on those fields.
  ja: |-
    CRD の CEL のコスト見積もりで、`metadata.name` と `metadata.generateName` のデフォルトの最大長である 253 文字が正しく考慮されるようになりました。これらのフィールドに追加のバリデーションが定義されている場合は除きます。
- pr: 139579
  impact: breaking
  audience: [workloads, control-plane, developers]
  en: |-
    Pod certificates are GA, and the `PodCertificateRequest` feature gate is on by default. In `v1` of PodCertificateRequest, two fields that `v1beta1` had deprecated are removed: `PKIXPublicKey` and `ProofOfPossession`. If any of your clients still sets them, update it before you upgrade.
  ja: |-
    Pod 証明書が GA になり、`PodCertificateRequest` フィーチャーゲートがデフォルトで有効になりました。PodCertificateRequest の `v1beta1` で非推奨だった `PKIXPublicKey` と `ProofOfPossession` フィールドは、`v1` では削除されています。これらをまだ設定しているクライアントは、アップグレードの前に更新してください。
- pr: 139584
  impact: info
  audience: [developers]
  en: |-
    Kubernetes is now built with Go v1.26.4.
  ja: |-
    Kubernetes のビルドに使う Go が v1.26.4 になりました。
- pr: 139596
  impact: info
  audience: [workloads]
  en: |-
    `scheduling.k8s.io/v1alpha3` has a new API, CompositePodGroup.
  ja: |-
    `scheduling.k8s.io/v1alpha3` に CompositePodGroup API が追加されました。
- pr: 139602
  impact: info
  audience: [workloads, control-plane]
  en: |-
    A Pod that has in fact been scheduled no longer risks keeping the condition `PodScheduled=False`.
  ja: |-
    スケジュールに成功した Pod の Condition が `PodScheduled=False` のままになることがある不具合が修正されました。
- pr: 139604
  impact: info
  audience: [control-plane]
  en: |-
    With the `TopologyAwareWorkloadScheduling` feature gate on, three new scheduler metrics cover the placement phases of topology-aware scheduling (TAS): `scheduler_generated_placements_total`, `scheduler_placement_evaluations_total` and `scheduler_placement_evaluation_duration_seconds`.
  ja: |-
    トポロジー対応スケジューリング（TAS）の配置フェーズに関するスケジューラーのメトリクス `scheduler_generated_placements_total`、`scheduler_placement_evaluations_total`、`scheduler_placement_evaluation_duration_seconds` が追加されました。`TopologyAwareWorkloadScheduling` フィーチャーゲートが有効な場合に利用できます。
- pr: 139613
  impact: behaviour
  audience: [control-plane]
  en: |-
    Once a PodGroup is scheduled, any of its Pods still left over now go straight back into the active queue and skip the backoff queue. They keep their original timestamps, and with them their place in line, unless something of higher priority arrives.
  ja: |-
    PodGroup のスケジューリングが成功した後、未スケジュールのまま残った Pod は、バックオフキューではなく直接アクティブキューに戻されるようになりました。元のタイムスタンプが保持されるため、より優先度の高いエンティティが追加されない限り、スケジューリングの順番は維持されます。
- pr: 139620
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    A PersistentVolumeClaim now has an `Unused` condition that shows for how long nothing has used it, which helps you find claims to clean up. The feature gate for this, `PersistentVolumeClaimUnusedSinceTime`, is beta and on by default in v1.37.
  ja: |-
    `PersistentVolumeClaimUnusedSinceTime` フィーチャーゲートが v1.37 でベータになり、デフォルトで有効になりました。PersistentVolumeClaim に未使用の期間を示す `Unused` Condition が報告され、整理の候補を見つけやすくなります。
- pr: 139623
  impact: info
  audience: [nodes, developers]
  en: |-
    A DRA driver whose name has more than about 30 characters can now enable rolling updates with the kubelet plugin helper. Before, the path of its registration socket was too long for `AF_UNIX`. For rolling updates, the helper now chooses the shortest socket file name that fits in the configured registry directory, in this order of preference: `<driver>-<Pod UID>-reg.sock`, `<driver>-<hashed UID>-reg.sock`, `dra-<hashed driver+UID>-reg.sock`.
  ja: |-
    DRA の kubelet プラグインヘルパーで、名前が約 30 文字を超えるドライバーがローリングアップデートを有効にできない不具合が修正されました。登録用ソケットのパスが `AF_UNIX` の長さの上限を超えることが原因でした。ローリングアップデート用の登録ソケットには、設定されたレジストリディレクトリに収まる最短のファイル名が選ばれます。優先順位は `<driver>-<Pod UID>-reg.sock`、`<driver>-<hashed UID>-reg.sock`、`dra-<hashed driver+UID>-reg.sock` の順です。
- pr: 139629
  impact: info
  audience: [nodes]
  en: |-
    When the last serving endpoint of a UDP Service goes away, as on scaling to zero, kube-proxy now removes the outdated conntrack entries. One-way UDP flows set up earlier therefore do not keep vanishing forever into the IPs of deleted Pods.
  ja: |-
    ゼロへのスケールなどで UDP の Service に応答可能なエンドポイントがなくなったとき、kube-proxy が古い conntrack エントリーを削除するようになりました。確立済みの一方向の UDP フローが、削除された Pod の IP に送られ続けて失われることを防ぎます。
- pr: 139632
  impact: info
  audience: [control-plane, developers]
  en: |-
    With the `CBORServingAndStorage` feature gate on, discovery endpoints and structured error responses can now be encoded as CBOR.
  ja: |-
    `CBORServingAndStorage` フィーチャーゲートが有効な場合、ディスカバリーのエンドポイントと構造化されたエラーレスポンスで CBOR エンコーディングを使えるようになりました。
- pr: 139648
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    A HorizontalPodAutoscaler (HPA) can now scale down to zero and back up from it, as this is on by default.
  ja: |-
    HorizontalPodAutoscaler（HPA）のゼロへのスケールとゼロからのスケールが、デフォルトで有効になりました。
- pr: 139651
  impact: info
  audience: [control-plane]
  en: |-
    A kube-scheduler bug seen with the `DRADeviceTaintRules` feature gate on is fixed. The scheduler could panic if ResourceSlices changed while DeviceTaintRules existed, or could miss new changes to DeviceTaintRules.
  ja: |-
    `DRADeviceTaintRules` フィーチャーゲートが有効な場合の kube-scheduler の不具合が修正されました。DeviceTaintRule が存在する状態で ResourceSlice が変更されるとスケジューラーがパニックしたり、DeviceTaintRule の新しい変更が無視されたりすることがありました。
- pr: 139667
  impact: info
  audience: [kubeadm]
  en: |-
    `kubeadm join` is more dependable, as it now allows the whole `KubernetesAPICall` timeout, 1 minute by default, for reading the cluster's `kubeadm-config` ConfigMap. It used to apply the brief 350ms retry meant for optional component configs. That brief retry is still open to callers such as `kubeadm reset`, through the new `shortConfigMapGet` parameter of `FetchInitConfigurationFromCluster`.
  ja: |-
    `kubeadm join` がクラスターから `kubeadm-config` ConfigMap を取得する際、任意のコンポーネント設定向けの短い 350ms のリトライではなく、`KubernetesAPICall` のタイムアウト（デフォルトで 1 分）を使うようになり、信頼性が向上しました。`kubeadm reset` などの呼び出し元は、`FetchInitConfigurationFromCluster` に追加された `shortConfigMapGet` パラメーターで、引き続き短いリトライを使えます。
- pr: 139674
  impact: info
  audience: [control-plane, developers]
  en: |-
    The scheduling framework has a configurable extension point for PodGroups, `PodGroupPostFilter`, which takes over from logic for `WorkloadAwarePreemption` that was hardcoded internally.
  ja: |-
    スケジューリングフレームワークに、PodGroup 向けの設定可能な拡張ポイント `PodGroupPostFilter` が追加されました。内部にハードコードされていた `WorkloadAwarePreemption` の処理を置き換えます。
- pr: 139679
  impact: behaviour
  audience: [control-plane]
  en: |-
    `ConcurrentWatchObjectDecode` is now a beta feature gate that is on by default.
  ja: |-
    `ConcurrentWatchObjectDecode` フィーチャーゲートがベータになり、デフォルトで有効になりました。
- pr: 139684
  impact: info
  audience: [nodes]
  en: |-
    On Windows, a container is now pinned only to the CPUs that the CPU Manager gave it, in the case where the `WindowsCPUAndMemoryAffinity` feature gate is on and the Memory Manager runs alongside the CPU Manager's `static` policy. All CPUs of the chosen NUMA node used to be added to that set, and these could include CPUs reserved exclusively for other containers.
  ja: |-
    Windows で、`WindowsCPUAndMemoryAffinity` フィーチャーゲートのもと CPU マネージャーの `static` ポリシーとメモリマネージャーを併用している場合、コンテナは CPU マネージャーが割り当てた CPU だけに固定されるようになりました。これまでは選択された NUMA ノードの全 CPU との和集合に固定されており、ほかのコンテナに排他的に割り当てられた CPU と重なることがありました。
- pr: 139698
  impact: info
  audience: [control-plane]
  en: |-
    With the `DRAConsumableCapacity` feature gate on, a `validRange.step` of 0 in a capacity request policy could make the validation of a ResourceSlice panic. It no longer does.
  ja: |-
    `DRAConsumableCapacity` フィーチャーゲートが有効で、容量のリクエストポリシーの `validRange.step` が 0 の場合に、ResourceSlice のバリデーションがパニックすることがある問題が修正されました。
- pr: 139726
  impact: info
  audience: [workloads]
  en: |-
    `kubectl top` now works with `metrics.k8s.io/v1`.
  ja: |-
    `kubectl top` が `metrics.k8s.io/v1` に対応しました。
- pr: 139731
  impact: behaviour
  audience: [workloads, developers]
  en: |-
    In the status of a ResourceClaim, a configuration that covers every request now has an empty `requests` field.
  ja: |-
    ResourceClaim のステータスで、すべてのリクエストに適用される設定は `requests` フィールドが空のままになります。
- pr: 139732
  impact: info
  audience: [workloads]
  en: |-
    The status of a ResourceClaim no longer lists the same configuration entry more than once, as it sometimes did.
  ja: |-
    ResourceClaim のステータスに、設定のエントリーが重複して報告されることがある問題が修正されました。
- pr: 139735
  impact: info
  audience: [control-plane]
  en: |-
    CoreDNS moves to v1.14.4.
  ja: |-
    CoreDNS が v1.14.4 に更新されました。
- pr: 139743
  impact: behaviour
  audience: [workloads]
  en: |-
    The `PodGroupScheduled` condition of a PodGroup is now called `PodGroupInitiallyScheduled`. The new name makes clear that it is set only once the group has first been scheduled, and may say nothing about where the group's scheduling stands now.
  ja: |-
    PodGroup の Condition `PodGroupScheduled` の名前が `PodGroupInitiallyScheduled` に変わりました。この Condition は最初のスケジュールが成功した後にのみ設定され、現在のスケジューリング状態を反映するとは限らないことを明確にするための変更です。
- pr: 139755
  impact: info
  audience: [developers]
  en: |-
    In `client-go`, you can now let the running invocations of an event handler finish before the handler is closed.
  ja: |-
    `client-go` で、イベントハンドラーを閉じる前に、実行中のハンドラーの処理が完了するのを待てるようになりました。
- pr: 139760
  impact: info
  audience: [nodes]
  en: |-
    If `prefer-closest-numa-nodes` is set on a Windows node that provides no NUMA distances, the kubelet's Topology Manager now says clearly in its errors that such a node does not support this policy option.
  ja: |-
    NUMA の距離情報を公開しない Windows ノードでポリシーオプション `prefer-closest-numa-nodes` を有効にした場合、そのノードではサポートされないことが、kubelet のトポロジーマネージャーのエラーメッセージで明確に示されるようになりました。
- pr: 139763
  impact: info
  audience: [nodes, control-plane]
  en: |-
    The `NodeDeclaredFeatures` feature gate has reached GA.
  ja: |-
    `NodeDeclaredFeatures` フィーチャーゲートが GA になりました。
- pr: 139764
  impact: info
  audience: [workloads, nodes]
  en: |-
    You can now choose who owns the files that are written atomically into a volume. This is alpha and needs the `AtomicWriteVolumeUserFields` feature gate, which is off by default.
  ja: |-
    ボリュームにアトミックに書き込まれるファイルの所有者を指定できるようになりました。アルファの機能で、デフォルトでは無効な `AtomicWriteVolumeUserFields` フィーチャーゲートが必要です。
- pr: 139795
  impact: info
  audience: [control-plane, developers]
  en: |-
    DRA gains device compatibility groups, in alpha, under the `DRADeviceCompatibilityGroups` feature gate (off by default). In a ResourceSlice, a driver can put opaque `compatibilityGroups` on any entry of `device.consumesCounters[]`. Devices that use one counter set are then allocated together by the scheduler only if they have a group in common. An incompatible combination is thus refused at scheduling, where it used to fail at preparation.
  ja: |-
    DRA のデバイス互換性グループがアルファとして追加されました。`DRADeviceCompatibilityGroups` フィーチャーゲート（デフォルトで無効）で制御されます。ドライバーは ResourceSlice の `device.consumesCounters[]` の各エントリーに、不透明な値として `compatibilityGroups` を宣言できます。スケジューラーは、同じカウンターセットを使うデバイスについて、宣言されたグループに共通するものがある場合にのみ同時に割り当てます。これにより、互換性のない組み合わせは準備の段階で失敗するのではなく、スケジューリングの段階で拒否されます。
- pr: 139840
  impact: info
  audience: [control-plane]
  en: |-
    The scheduler has two new metrics about scheduling entities, meaning Pods or PodGroups: `queued_entities` is how many are in its queues now, and `queue_incoming_entities_total` is how many have entered them in all.
  ja: |-
    スケジューリングのエンティティ（Pod または PodGroup）に関する 2 つのメトリクスがスケジューラーに追加されました。`queued_entities` は現在キューにある数を、`queue_incoming_entities_total` はキューに追加された累計数を表します。
- pr: 139842
  impact: info
  audience: [kubeadm]
  en: |-
    kubeadm now copes with an etcd learner being promoted successfully while the client gets a transient error, so `etcd-join` does not fail needlessly.
  ja: |-
    etcd の learner の昇格が成功したにもかかわらずクライアント側で一時的なエラーが返るケースを、kubeadm が正しく扱うようになりました。`etcd-join` が不必要に失敗することを防ぎます。
- pr: 139850
  impact: info
  audience: [nodes]
  en: |-
    The kubelet no longer leaks contexts each time it syncs a Pod. The resulting memory leak was a regression in v1.36.
  ja: |-
    Pod を同期するたびにコンテキストがリークし、kubelet でメモリリークが起きていた v1.36 のリグレッションが修正されました。
- pr: 139862
  impact: info
  audience: [workloads]
  en: |-
    kubectl has a new `--proxy-url` flag, which takes precedence over the kubeconfig's proxy URL.
  ja: |-
    kubectl に、kubeconfig のプロキシ URL を上書きする `--proxy-url` フラグが追加されました。
- pr: 139870
  impact: breaking
  audience: [nodes]
  en: |-
    The cAdvisor built into the kubelet now comes from the slimmer `github.com/google/cadvisor/lib` module, and three things that were legacy or had long been deprecated are removed with the switch:

    - cAdvisor's deprecated flags, except `--housekeeping-interval`. The kubelet does not start if it is given any of these, so take them out of its configuration: `--application-metrics-count-limit`, `--boot-id-file`, `--container-hints`, `--containerd`, `--containerd-namespace`, `--enable-load-reader`, `--event-storage-age-limit`, `--event-storage-event-limit`, `--global-housekeeping-interval`, `--log-cadvisor-usage`, `--machine-id-file`, `--storage-driver-user`, `--storage-driver-password`, `--storage-driver-host`, `--storage-driver-db`, `--storage-driver-table`, `--storage-driver-secure`, `--storage-driver-buffer-duration`.
    - The collection of application (custom) metrics by cAdvisor. This covers `userDefinedMetrics` in `/stats/summary`, and the custom `container_application_*` families that `/metrics/cadvisor` served.
    - Three series of `/metrics/cadvisor`: `container_cpu_load_average_10s`, `container_cpu_load_d_average_10s` and `container_tasks_state`.
  ja: |-
    kubelet に組み込まれた cAdvisor が、より軽量な `github.com/google/cadvisor/lib` モジュールを使うようになりました。これに伴い、長らく非推奨またはレガシーだった次の 3 つが削除されました。

    - `--housekeeping-interval` を除く cAdvisor の非推奨フラグ。次のいずれかを指定していると kubelet が起動しないため、設定から外してください。`--application-metrics-count-limit`、`--boot-id-file`、`--container-hints`、`--containerd`、`--containerd-namespace`、`--enable-load-reader`、`--event-storage-age-limit`、`--event-storage-event-limit`、`--global-housekeeping-interval`、`--log-cadvisor-usage`、`--machine-id-file`、`--storage-driver-user`、`--storage-driver-password`、`--storage-driver-host`、`--storage-driver-db`、`--storage-driver-table`、`--storage-driver-secure`、`--storage-driver-buffer-duration`。
    - cAdvisor によるアプリケーション（カスタム）メトリクスの収集。`/stats/summary` の `userDefinedMetrics` と、`/metrics/cadvisor` のカスタムの `container_application_*` ファミリーが該当します。
    - `/metrics/cadvisor` の系列 `container_cpu_load_average_10s`、`container_cpu_load_d_average_10s`、`container_tasks_state`。
- pr: 139876
  impact: info
  audience: [workloads, control-plane]
  en: |-
    A Pod status update that leaves out the DRA fields `resourceClaimStatuses`, `extendedResourceClaimStatus` and `nodeAllocatableResourceClaimStatuses` now keeps what they held. Until now an older client could wipe them, and the Pod might then stay in `Terminating` for good.
  ja: |-
    Pod のステータス更新で DRA 関連のフィールド `resourceClaimStatuses`、`extendedResourceClaimStatus`、`nodeAllocatableResourceClaimStatuses` が省略されていても、既存のデータが保持されるようになりました。これまでは古いクライアントからの更新でこれらが消え、Pod が `Terminating` のまま永久に残るおそれがありました。
- pr: 139904
  impact: info
  audience: [control-plane]
  en: |-
    After a Pod's `NominatedNodeName` is cleared, the scheduler's nominator no longer ends up keeping the Pod under an empty node key.
  ja: |-
    `NominatedNodeName` をクリアした後、スケジューラーの nominator で Pod が空のノードキーのもとに残ることがある不具合が修正されました。
- pr: 139920
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    Scheduling a PodGroup now includes a check that each Pod under evaluation has the same priority as the group.
  ja: |-
    PodGroup のスケジューリングに、評価対象の Pod の優先度が PodGroup の優先度と一致することを確認するバリデーションが追加されました。
- pr: 139921
  impact: info
  audience: [nodes]
  en: |-
    After the node has registered, the kubelet now tries (best effort) to fill in `involvedObject.uid` on node events, so that `kubectl describe node` and the like can match them up by UID. It looks the UID up just once. Should the node be deleted and created again with another UID under a running kubelet, events carry the old UID until that kubelet is restarted.
  ja: |-
    ノードの登録後、kubelet がノードのイベントに `involvedObject.uid` をベストエフォートで設定するようになり、`kubectl describe node` などでイベントを UID で関連付けられるようになりました。UID の取得は一度だけで、その後は更新されません。kubelet が動作したままノードが削除され、新しい UID で再作成された場合、kubelet を再起動するまでイベントには元の UID が使われます。
- pr: 139929
  impact: info
  audience: [workloads, developers]
  en: |-
    DRA drivers get a new standard device attribute, `resource.kubernetes.io/numaNode`, along with helper functions built on sysfs.
  ja: |-
    DRA ドライバー向けに、標準のデバイス属性 `resource.kubernetes.io/numaNode` と、sysfs を使うヘルパー関数が追加されました。
- pr: 139933
  impact: info
  audience: [nodes, developers]
  en: |-
    With the alpha `DRAOptionalNodeOperations`, DRA can leave out preparation and cleanup on the node. This is set in the `SkipNodeOperations` field of ResourceSlice and ResourceClaim.
  ja: |-
    DRA に `DRAOptionalNodeOperations` がアルファとして追加されました。ResourceSlice と ResourceClaim の `SkipNodeOperations` フィールドで、ノード上の準備とクリーンアップの処理をスキップできます。
- pr: 139952
  impact: info
  audience: [control-plane]
  en: |-
    Pods whose PodGroup kube-scheduler has not seen yet now wait in `incompletePodGroupPods`, a new data structure in the scheduling queue.
  ja: |-
    スケジューリングキューにデータ構造 `incompletePodGroupPods` が追加されました。kube-scheduler が PodGroup オブジェクトを観測するのを待っている Pod がここに保持されます。
- pr: 139957
  impact: behaviour
  audience: [nodes]
  en: |-
    kube-proxy now warns at startup if you have not named a proxy mode (`iptables`, `ipvs` or `nftables`, for example). The reason is that a later release will make `nftables` the default on Linux, in place of `iptables`.
  ja: |-
    プロキシモード（`iptables`、`ipvs`、`nftables` など）を明示せずに kube-proxy を起動すると、警告が出るようになりました。将来のリリースで、Linux のデフォルトのモードが `iptables` から `nftables` に変わるためです。
- pr: 139964
  impact: behaviour
  audience: [nodes, developers]
  en: |-
    In `cri-api`, the value of a `KeyValue` is once again encoded in JSON as it was before v1.34, to stay compatible with older releases.
  ja: |-
    以前のリリースとの互換性のため、`cri-api` の `KeyValue` の値フィールドの JSON エンコーディングが、v1.34 より前の動作に戻されました。
- pr: 139968
  impact: info
  audience: [control-plane]
  en: |-
    kube-apiserver now has metrics on what its informers are doing.
  ja: |-
    kube-apiserver に、informer の動作状況を表すメトリクスが追加されました。
- pr: 139980
  impact: behaviour
  audience: [control-plane]
  en: |-
    `WorkloadAwarePreemption` now removes every candidate victim and then tries scheduling just once. That is much faster, though the victims it settles on may be a poorer choice.
  ja: |-
    `WorkloadAwarePreemption` は、プリエンプションの対象候補をすべて削除した状態で、スケジューリングを 1 回だけ試行するようになりました。性能は大幅に向上しますが、対象の選択が最適でなくなる場合があります。
- pr: 139989
  impact: info
  audience: [kubeadm]
  en: |-
    kubeadm has better logic for warning about a `bindAddress` in `KubeProxyConfiguration` that differs from the default.
  ja: |-
    `KubeProxyConfiguration` の `bindAddress` にデフォルト以外の値を設定したときの、kubeadm の警告のロジックが改善されました。
- pr: 139993
  impact: info
  audience: [nodes, control-plane]
  en: |-
    Node has five new lifecycle conditions: `GracefulNodeShutdownInProgress`, `DrainInProgress`, `Drained`, `MaintenancePlanned` and `MaintenanceInProgress`.
  ja: |-
    Node のライフサイクルを表す Condition として、`GracefulNodeShutdownInProgress`、`DrainInProgress`、`Drained`、`MaintenancePlanned`、`MaintenanceInProgress` が追加されました。
- pr: 140000
  impact: info
  audience: [workloads, control-plane]
  en: |-
    If the in-place resize of a Pod is `Deferred`, the scheduler can now free up space for it by preempting Pods of lower priority. This needs the alpha feature gate `InPlacePodVerticalScalingSchedulerPreemption`.
  ja: |-
    Pod のインプレースリサイズが `Deferred` になっている場合、スケジューラーが優先度のより低い Pod をプリエンプションして空きを作れるようになりました。アルファのフィーチャーゲート `InPlacePodVerticalScalingSchedulerPreemption` を有効にする必要があります。
- pr: 140001
  impact: info
  audience: [control-plane]
  en: |-
    When several ValidatingAdmissionPolicy bindings with an audit action match one request, kube-apiserver now puts all of their validation failures into one audit annotation. It used to record just the first.
  ja: |-
    監査アクションを持つ複数の ValidatingAdmissionPolicy のバインディングにリクエストが一致した場合、kube-apiserver はすべてのバリデーションの失敗を 1 つの監査アノテーションに記録するようになりました。これまでは最初の失敗しか記録されませんでした。
- pr: 140006
  impact: behaviour
  audience: [nodes, control-plane]
  en: |-
    As defence in depth, the `NodeRestriction` admission plugin now limits the signer names that a node may put in a PodCertificateRequest. One of two things must hold: the Pod really mounts a `podCertificate` projected volume source naming that signer, or the user is authorized for `verb=request-podcertificate-signer` on `resource=<signerName>`.
  ja: |-
    多層防御として、`NodeRestriction` アドミッションプラグインに PodCertificateRequest のチェックが追加されました。ノードが特定の署名者名を参照する PodCertificateRequest を作成できるのは、その署名者名を参照する `podCertificate` の projected ボリュームソースを Pod が実際にマウントしている場合か、そのユーザーに対する `verb=request-podcertificate-signer`、`resource=<signerName>` の認可チェックが成功した場合だけです。
- pr: 140007
  impact: behaviour
  audience: [nodes]
  en: |-
    `MemoryQoS` is now a beta feature gate. The default of `memoryThrottlingFactor` is nil, so you get a `memory.high` value only by configuring it explicitly.
  ja: |-
    `MemoryQoS` フィーチャーゲートがベータになりました。`memoryThrottlingFactor` のデフォルトは nil で、明示的に設定しない限り `memory.high` は設定されません。
- pr: 140009
  impact: behaviour
  audience: [workloads, nodes, control-plane]
  en: |-
    The alpha feature `DRANodeAllocatableResources` changes in several ways:

    - Two kinds of allocation can be expressed in ResourceSlice mappings and PodStatus: direct ones, where a DRA driver presents CPU, memory and hugepages as its resource, and overhead ones, for what an accelerator costs the host.
    - Resources allocated through DRA are taken into account by the kubelet in the cgroups of Pods and containers, in OOM scores and in Memory QoS thresholds.
    - A Pod with DRA claims can have its ordinary requests and limits resized in place.
    - The scheduler handles Pod-level claims that are not referenced, applies resource limits with DRA, and applies the rules on sharing claims, under which Pods may share a claim for overhead allocations.
    - The revised API's constraints are validated, and validation checks through node declared features that the `DRANodeAllocatableResources` feature gate is on at the target node.
  ja: |-
    アルファの機能 `DRANodeAllocatableResources` が次のように更新されました。

    - ResourceSlice のマッピングと PodStatus が、直接割り当て（CPU、メモリ、hugepages をリソースとしてモデル化する DRA ドライバー向け）と、オーバーヘッド割り当て（アクセラレーターによるホスト側のオーバーヘッド向け）に対応しました。
    - kubelet は、Pod とコンテナの cgroup、OOM スコア、Memory QoS のしきい値を設定する際に、DRA で割り当てられたリソースを考慮します。
    - DRA のクレームを使う Pod でも、通常のリクエストとリミットをインプレースでリサイズできます。
    - スケジューラーは、参照されていない Pod レベルのクレームに対応し、DRA 使用時のリソースのリミットと、クレームの共有ルールを適用します。オーバーヘッド割り当てでは、Pod 間でクレームを共有できます。
    - バリデーションは更新後の API の制約を適用し、ノードが宣言した機能をもとに、対象ノードで `DRANodeAllocatableResources` フィーチャーゲートが有効であることを確認します。
- pr: 140013
  impact: info
  audience: [workloads, nodes]
  en: |-
    Each volume mount of a container can now have its own bind mount options: `noexec`, `nodev` and `nosuid`.
  ja: |-
    コンテナのボリュームマウントごとに、バインドマウントのオプション（`noexec`、`nodev`、`nosuid`）を指定できるようになりました。
- pr: 140014
  impact: info
  audience: [control-plane]
  en: |-
    kube-controller-manager's new `--concurrent-disruption-syncs` flag sets how many workers the disruption controller runs at once.
  ja: |-
    kube-controller-manager に、disruption コントローラーの並列ワーカー数を設定する `--concurrent-disruption-syncs` フラグが追加されました。
- pr: 140019
  impact: breaking
  audience: [control-plane]
  en: |-
    Admission webhooks are no longer called for the virtual resources of authentication and authorization, `tokenreviews` and `subjectaccessreviews` among them. ValidatingAdmissionPolicy and MutatingAdmissionPolicy already left these out. To get the old behaviour back, opt out through the new `ExcludeAdmissionWebhookVirtualResources` feature gate, which is beta and on by default.
  ja: |-
    `tokenreviews` や `subjectaccessreviews` など、認証・認可の仮想リソースに対してアドミッション Webhook が呼び出されなくなりました。これらは ValidatingAdmissionPolicy と MutatingAdmissionPolicy ではすでに対象外です。従来の動作に戻すには、新しい `ExcludeAdmissionWebhookVirtualResources` フィーチャーゲート（ベータ、デフォルトで有効）でオプトアウトしてください。
- pr: 140029
  impact: info
  audience: [workloads]
  en: |-
    DRA now has derived attributes: a claim can compute a virtual attribute with a CEL expression and refer to it in its device constraints. Devices from different domains, such as a GPU and a NIC sharing a NUMA node, can then be allocated together even though each driver publishes the physical attributes its own way.
  ja: |-
    DRA が派生属性に対応しました。クレームで CEL 式を使って仮想的な属性を定義し、デバイスの制約に利用できます。ドライバーごとに物理的な属性の公開方法が違っていても、同じ NUMA ノード上の GPU と NIC のように、異なるドメインのデバイスをまとめて割り当てられます。
- pr: 140047
  impact: info
  audience: [workloads, nodes]
  en: |-
    While a Pod with several containers is being resized, its resource footprint is no longer put too high.
  ja: |-
    複数のコンテナを持つ Pod のリサイズ中に、Pod のリソース占有量が過大に見積もられる問題が修正されました。
- pr: 140052
  impact: info
  audience: [nodes]
  en: |-
    On Linux nodes, you can now give Pods default sysctls in the kubelet configuration, with the `DefaultPodSysctls` field. It needs the alpha feature gate of the same name, which is off by default.
  ja: |-
    Linux ノードで Pod のデフォルトの sysctl を指定する `DefaultPodSysctls` フィールドが、kubelet の設定に追加されました。同名のアルファのフィーチャーゲート（デフォルトで無効）が必要です。
- pr: 140056
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy uses less memory, as it now discards `.metadata.managedFields`, for which it has no use.
  ja: |-
    kube-proxy が不要な `.metadata.managedFields` を保持しなくなり、メモリ使用量が減りました。
- pr: 140063
  impact: info
  audience: [nodes, developers]
  en: |-
    A DRA driver could fail to recreate a ResourceSlice that something else had deleted, depending on when the deletion fell relative to the driver's updates. This is fixed.
  ja: |-
    ドライバーによる更新と削除のタイミングによっては、外部から削除された ResourceSlice を DRA ドライバーが再作成しないことがある問題が修正されました。
- pr: 140075
  impact: info
  audience: [developers]
  en: |-
    kube-scheduler's `PodGroupInfo` now has a `PodGroup` field, from which plugins get the same state for the whole of a scheduling cycle.
  ja: |-
    kube-scheduler の `PodGroupInfo` に `PodGroup` フィールドが追加され、プラグインがスケジューリングサイクル全体を通して一貫した状態を取得できるようになりました。
- pr: 140076
  impact: info
  audience: [workloads]
  en: |-
    `kubectl get -o kyaml` is now stable.
  ja: |-
    `kubectl get -o kyaml` が安定版になりました。
- pr: 140077
  impact: info
  audience: [developers]
  en: |-
    Scheduler plugins can get a consistent view of a PodGroup through new PodGroup methods on `PodGroupManager` and `SharedLister`.
  ja: |-
    `PodGroupManager` と `SharedLister` に PodGroup 用のメソッドが追加され、スケジューラーのプラグインが PodGroup の一貫した状態を取得できるようになりました。
- pr: 140080
  impact: behaviour
  audience: [workloads]
  en: |-
    A PodGroup now names its workload in `WorkloadRef`, which is simpler and more direct than the `PodGroupTemplateRef` it replaces.
  ja: |-
    PodGroup API の `PodGroupTemplateRef` が `WorkloadRef` に置き換えられ、所属するワークロードをより簡単かつ直接的に参照できるようになりました。
- pr: 140081
  impact: info
  audience: [nodes]
  en: |-
    `PodAndContainerStatsFromCRI` is now a beta feature gate, and is off by default.
  ja: |-
    `PodAndContainerStatsFromCRI` フィーチャーゲートがベータになりました。デフォルトでは無効です。
- pr: 140085
  impact: behaviour
  audience: [control-plane]
  en: |-
    `EtcdRangeStream` is now a beta feature gate that is on by default.
  ja: |-
    `EtcdRangeStream` フィーチャーゲートがベータになり、デフォルトで有効になりました。
- pr: 140089
  impact: info
  audience: [workloads, control-plane]
  en: |-
    When the Pods of a PodGroup share a ResourceClaim, they can no longer land on a Node from which that claim is unavailable.
  ja: |-
    ResourceClaim を共有する PodGroup の Pod が、その ResourceClaim を利用できない Node にスケジュールされることがある不具合が修正されました。
- pr: 140107
  impact: info
  audience: [workloads, control-plane]
  en: |-
    The `HPAConfigurableTolerance` feature gate has reached GA.
  ja: |-
    `HPAConfigurableTolerance` フィーチャーゲートが GA になりました。
- pr: 140113
  impact: info
  audience: [control-plane]
  en: |-
    An API server can now prove its identity to admission webhooks with a scoped token, as service account tokens can be bound, with attestations, to a webhook configuration. This is alpha, under the `APIServerWebhookAuthenticationToken` feature gate.
  ja: |-
    サービスアカウントのトークンを、アテステーション付きで Webhook の設定にバインドできるようになりました。これにより、API サーバーはスコープを限定したトークンでアドミッション Webhook に対して認証できます。アルファの機能で、`APIServerWebhookAuthenticationToken` フィーチャーゲートで制御されます。
- pr: 140120
  impact: info
  audience: [developers]
  en: |-
    `runtime.Scheme` has a new method, `HasValidationFunc`, that tells you if a given type has a registered function for declarative validation.
  ja: |-
    `runtime.Scheme` に、ある型に宣言的バリデーションの関数が登録されているかどうかを返す `HasValidationFunc` メソッドが追加されました。
- pr: 140122
  impact: info
  audience: [nodes]
  en: |-
    The kubelet has a new alpha histogram metric, `kubelet_pod_deferred_resize_duration_seconds`, and its `kubelet_pod_pending_resizes` gauge gains a `priority_bucket` label.
  ja: |-
    kubelet にアルファのヒストグラムメトリクス `kubelet_pod_deferred_resize_duration_seconds` が追加され、ゲージ `kubelet_pod_pending_resizes` に `priority_bucket` ラベルが加わりました。
- pr: 140124
  impact: info
  audience: [nodes, control-plane]
  en: |-
    `NativeHistograms` is now a beta feature gate.
  ja: |-
    `NativeHistograms` フィーチャーゲートがベータになりました。
- pr: 140140
  impact: behaviour
  audience: [control-plane, developers]
  en: |-
    The API server now answers a `WatchList` request with gzip compression if it carries `Accept-Encoding: gzip`. This is beta and on by default; the `WatchListCompression` feature gate turns it off. Nothing changes for an ordinary `watch`.
  ja: |-
    `WatchList` リクエストに `Accept-Encoding: gzip` が付いている場合、API サーバーが gzip で圧縮したレスポンスを返すようになりました。ベータの機能でデフォルトで有効ですが、`WatchListCompression` フィーチャーゲートで無効にできます。通常の `watch` リクエストには影響しません。
- pr: 140147
  impact: info
  audience: [control-plane]
  en: |-
    The route controller's alpha metric `route_controller_route_sync_total` has two new labels: `trigger`, either `periodic` or `node_change`, and `outcome`, either `changed` or `noop`. They show operators how many periodic reconciliations repair drifted routes and how many have nothing to do.
  ja: |-
    ルートコントローラーのアルファのメトリクス `route_controller_route_sync_total` に、`trigger`（`periodic` または `node_change`）と `outcome`（`changed` または `noop`）ラベルが追加されました。定期的な調整がルートのずれを修正した頻度と、何もせずに終わった頻度を運用者が確認できます。
- pr: 140161
  impact: info
  audience: [workloads, developers]
  en: |-
    Fractional quantities at milli scale now work in DRA's `CapacityRequestPolicyRange`.
  ja: |-
    DRA の `CapacityRequestPolicyRange` で、ミリ単位の小数の数量を扱えるようになりました。
- pr: 140163
  impact: info
  audience: [nodes]
  en: |-
    When an optional container annotation is absent, the kubelet no longer logs `Label not found` at `V(4)`.
  ja: |-
    コンテナの任意のアノテーションが存在しない場合に、kubelet が `V(4)` で `Label not found` をログに出力しなくなりました。
- pr: 140170
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    Visibility into available DRA resources (KEP-5677) enters its second alpha, under the `DRAResourcePoolStatus` feature gate, which is off by default. The ResourcePoolStatusRequest controller now gets its counts of partitionable and consumable devices right: a device counts only once, `AdminAccess` is disregarded, and a tainted device counts as unavailable. As a result, the figures differ from those of v1.36. The availability of partitions and of shareable devices is given in optional fields.
  ja: |-
    DRA のリソースの空き状況の可視化（KEP-5677）が 2 回目のアルファになりました。`DRAResourcePoolStatus` フィーチャーゲート（デフォルトで無効）で制御されます。ResourcePoolStatusRequest コントローラーは、各デバイスを 1 回だけ数え、`AdminAccess` を無視し、Taint の付いたデバイスを利用不可として扱うことで、パーティション分割可能なデバイスと消費可能なデバイスを正しく集計します。この修正により、報告される数値は v1.36 から変わります。パーティションと共有可能なデバイスの空き状況は、任意のフィールドで示されます。
- pr: 140180
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Once default preemption has found a Node that might take a Pod, both the `FailedScheduling` event and the `PodScheduled` condition now say `preemption: found a potential placement for pod on node <node_name>, preempting <victim_count> victims`.
  ja: |-
    デフォルトのプリエンプションが Pod の配置先候補となる Node を見つけると、`FailedScheduling` イベントと `PodScheduled` Condition に `preemption: found a potential placement for pod on node <node_name>, preempting <victim_count> victims` というメッセージが含まれるようになりました。
- pr: 140183
  impact: info
  audience: [workloads]
  en: |-
    If a PodGroup is refused scheduling because its Pods differ in `.spec.schedulerName`, its `status.conditions` now gives that as the reason.
  ja: |-
    グループ内の Pod の `.spec.schedulerName` が一致しないためにスケジューリングが拒否された場合、その理由が PodGroup の `status.conditions` に反映されるようになりました。
- pr: 140184
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    Workload and PodGroup, the central types of Workload-Aware Scheduling (WAS), are now in `scheduling.k8s.io/v1beta1`. Before you go from v1.36 to v1.37, delete every `scheduling.k8s.io/v1alpha2` object from kube-apiserver.
  ja: |-
    ワークロード対応スケジューリング（WAS）の中核となる型 Workload と PodGroup が `scheduling.k8s.io/v1beta1` に昇格しました。v1.36 から v1.37 へアップグレードする前に、kube-apiserver から `scheduling.k8s.io/v1alpha2` のオブジェクトをすべて削除してください。
- pr: 140188
  impact: info
  audience: [workloads, control-plane]
  en: |-
    The Job controller now supports workload-aware scheduling (WAS), building on the Workload building block APIs and the `workloadbuilder` library.
  ja: |-
    Job コントローラーが `workloadbuilder` ライブラリおよび Workload のビルディングブロック API と統合され、ワークロード対応スケジューリング（WAS）をサポートするようになりました。
- pr: 140189
  impact: behaviour
  audience: [workloads]
  en: |-
    What `kubectl cluster-info dump --output-directory` writes is no longer readable by everyone, since the Pod logs in a dump may hold sensitive data. Files get mode 0600, and directories that kubectl makes get 0700.
  ja: |-
    `kubectl cluster-info dump --output-directory` が、誰でも読めるダンプファイルを作成しなくなりました。ダンプされる Pod のログには機密データが含まれる可能性があるため、ファイルはモード 0600、kubectl が作成するディレクトリは 0700 になります。
- pr: 140193
  impact: info
  audience: [control-plane]
  en: |-
    A possible scheduler crash in DRA, from which a restart recovered, is fixed. It arose if the ResourceSlice tracker got an `OnDelete` event for a DeviceTaintRule without knowing the object that was deleted.
  ja: |-
    DRA で、削除されたオブジェクトが不明な DeviceTaintRule の `OnDelete` イベントを ResourceSlice トラッカーが受け取ると、スケジューラーがクラッシュする可能性があった問題（再起動で復旧）が修正されました。
- pr: 140194
  impact: info
  audience: [workloads, nodes]
  en: |-
    The API now has what is needed to report the health of volumes.
  ja: |-
    ボリュームのヘルスの報告に必要な変更が API に加えられました。
- pr: 140201
  impact: info
  audience: [control-plane]
  en: |-
    CEL expressions in a ValidatingAdmissionPolicy or MutatingAdmissionPolicy now give deterministic results on params. After a cache miss, the parameter object was loaded by another route and could be represented slightly differently, above all in its quantity and type meta fields.
  ja: |-
    ValidatingAdmissionPolicy と MutatingAdmissionPolicy の CEL 式が、パラメーターに対して決定的に動作するようになりました。これまでは、キャッシュミスによってパラメーターのオブジェクトが別の経路で読み込まれると、特に数量や型メタデータのフィールドで、オブジェクトの表現が微妙に異なることがありました。
- pr: 140212
  impact: info
  audience: [nodes]
  en: |-
    When a Pod is deleted, the kubelet no longer risks unpreparing DRA resources that a different Pod is still using.
  ja: |-
    Pod を削除すると、別の Pod がまだ使用している DRA のリソースの準備を kubelet が解除してしまうことがある不具合が修正されました。
- pr: 140226
  impact: breaking
  audience: [nodes]
  en: |-
    A static Pod may not refer to API resources, and there is now no way to lift that rule: the feature gate `PreventStaticPodAPIReferences` is removed.
  ja: |-
    `PreventStaticPodAPIReferences` フィーチャーゲートが削除されました。static Pod は API リソースを参照できず、この制限を無効にすることもできなくなりました。
- pr: 140241
  impact: info
  audience: [control-plane]
  en: |-
    kube-apiserver no longer hangs forever after `SIGTERM` if it was unable to create its identity Lease, as happens with a hostname longer than 63 bytes.
  ja: |-
    ホスト名が 63 バイトを超えるなどの理由で自身の識別用 Lease を作成できなかった場合に、kube-apiserver が `SIGTERM` を受けてもいつまでも終了しない問題が修正されました。
- pr: 140244
  impact: info
  audience: [workloads, nodes]
  en: |-
    An `emptyDir` volume now has a `mode` field for the Unix permission bits, from 0000 to 01777, that its directory is created with.
  ja: |-
    `emptyDir` ボリュームの `mode` フィールドで、ディレクトリ作成時の Unix パーミッションビット（0000〜01777）を指定できるようになりました。
- pr: 140262
  impact: behaviour
  audience: [nodes]
  en: |-
    Resizing a Pod in place no longer silently discards the Pod-level memory protection of `MemoryQoS`, that is, `memory.min` and `memory.low`. Also, with the `PodLevelResources` feature gate on, `memory.high` is now enforced for the Pod as a whole.
  ja: |-
    Pod のインプレースリサイズ中に、`MemoryQoS` による Pod レベルのメモリ保護（`memory.min` と `memory.low`）が通知なく失われる問題が修正されました。また、`PodLevelResources` フィーチャーゲートが有効な場合、Pod レベルの `memory.high` が適用されるようになりました。
- pr: 140267
  impact: info
  audience: [nodes]
  en: |-
    The soft protection that `memory.low` gives Burstable Pods now works. The kernel's protection model is hierarchical and needs ancestors to cover the value, which the parent cgroup did not do.
  ja: |-
    Burstable の Pod で `memory.low` によるソフトな保護が効いていなかった不具合が修正されました。カーネルの階層的な保護モデルでは上位の cgroup にも保護の設定が必要ですが、親 cgroup にそれがありませんでした。
- pr: 140269
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Scheduling no longer stalls for the Pods of a PodGroup when they have a ResourceClaim in common.
  ja: |-
    ResourceClaim を共有する PodGroup の Pod で、スケジューリングが進まなくなる不具合が修正されました。
- pr: 140274
  impact: info
  audience: [nodes]
  en: |-
    When the kubelet retries a DRA `PrepareResources` that had failed in part, the CRI runtime no longer receives the same CDI device IDs twice. The duplicates could keep a container from starting.
  ja: |-
    一部が失敗した DRA の `PrepareResources` を kubelet がリトライすると、重複した CDI デバイス ID が CRI ランタイムに渡される不具合が修正されました。この重複により、コンテナの起動に失敗することがありました。
- pr: 140286
  impact: info
  audience: [nodes]
  en: |-
    `PodsAPI`, a gRPC service of the kubelet, is now beta.
  ja: |-
    kubelet の gRPC サービス `PodsAPI` がベータになりました。
- pr: 140289
  impact: behaviour
  audience: [control-plane]
  en: |-
    In opportunistic batching, the scheduler no longer always passes over the node it picked last. If that node is still feasible, it is scored again and can win the next hint against the cached candidates.
  ja: |-
    スケジューラーの Opportunistic batching で、直前に選ばれたノードが常にスキップされることはなくなりました。そのノードがまだ配置可能であれば再度スコアリングされ、キャッシュ済みの候補とともに次のヒントの候補になります。
- pr: 140293
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    Two CEL operators are corrected for lists of type `set` and `map`. `==` does not report a match for a list with duplicates any more, and `+` now merges the appended elements by the proper set or map rules.
  ja: |-
    `set` 型と `map` 型のリストに対する CEL の動作が修正されました。`==` は重複を含むリストを一致と判定しなくなり、`+` は追加する要素に set や map のマージ規則を正しく適用します。
- pr: 140294
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Server-Side Apply requests that patch a list or a map succeed again. Because of a regression, some that used to work could fail with `422 required`.
  ja: |-
    Server-Side Apply でリストやマップにパッチを適用すると、以前は成功していたリクエストが `422 required` エラーになることがあるリグレッションが修正されました。
- pr: 140311
  impact: info
  audience: [workloads]
  en: |-
    Once workload-aware preemption has found a placement, the status of the PodGroup now says `pod group preemption found a placement for podgroup, preempting <victim_count> victims`.
  ja: |-
    ワークロード対応のプリエンプションが配置先を見つけると、PodGroup のステータスに `pod group preemption found a placement for podgroup, preempting <victim_count> victims` というメッセージが含まれるようになりました。
- pr: 140312
  impact: info
  audience: [workloads]
  en: |-
    A PodGroupTemplate can now set its policy for workload-aware preemption in a new `PreemptionPolicy` field.
  ja: |-
    PodGroupTemplate に、ワークロード対応のプリエンプションのポリシーを定義する `PreemptionPolicy` フィールドが追加されました。
- pr: 140323
  impact: info
  audience: [nodes]
  en: |-
    If the device plugins of different resources use the same device ID, the kubelet no longer writes a health update into the status of the wrong Pod. The Pods concerned show a change in device health right away, not at the next periodic sync.
  ja: |-
    異なるリソースのデバイスプラグインが同じ ID のデバイスを公開している場合に、kubelet がデバイスのヘルスの更新を別の Pod のステータスに反映してしまう問題が修正されました。該当する Pod には、次の定期的な同期を待たず、ヘルスの変化がすぐに反映されます。
- pr: 140325
  impact: info
  audience: [workloads, control-plane]
  en: |-
    With the `DRAListTypeAttributes` feature gate on, devices could go unallocated although a valid combination was there. This is fixed. The trigger was backtracking by the allocator in a multi-device allocation whose `matchAttribute` constraint involved list-type values.
  ja: |-
    `DRAListTypeAttributes` フィーチャーゲートを有効にすると、有効な組み合わせがあるのにデバイスを割り当てられないことがある不具合が修正されました。リスト型の属性値を使う `matchAttribute` 制約のもとで複数のデバイスを割り当てる際、アロケーターがバックトラックを必要とすると発生していました。
- pr: 140333
  impact: info
  audience: [control-plane]
  en: |-
    etcd now defaults to v3.7.0.
  ja: |-
    etcd のデフォルトのバージョンが v3.7.0 になりました。
- pr: 140334
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Resource claims for Workloads in DRA are now beta, although their feature gate, `DRAWorkloadResourceClaims`, is still off by default.
  ja: |-
    DRA の Workload 向けリソースクレームがベータになりました。`DRAWorkloadResourceClaims` フィーチャーゲートは、引き続きデフォルトで無効です。
- pr: 140336
  impact: info
  audience: [control-plane]
  en: |-
    A new alpha metric, `apiserver_watch_events_dispatch_duration_seconds`, times a watch event between its decoding from etcd and its arrival in the outgoing result channel of the watcher.
  ja: |-
    アルファのメトリクス `apiserver_watch_events_dispatch_duration_seconds` が追加されました。watch イベントが etcd からデコードされてから、watcher の送信用の結果チャネルに書き込まれるまでの時間を記録します。
- pr: 140357
  impact: info
  audience: [workloads]
  en: |-
    The long description of `kubectl explain` now renders properly in generated documentation and is closer in style to those of other commands.
  ja: |-
    `kubectl explain` の詳細説明が更新され、生成されるドキュメントでの書式が修正されるとともに、ほかのコマンドとの一貫性が向上しました。
- pr: 140359
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    With the `PodGroupPreemptionPolicy` feature gate on, scheduling a PodGroup now includes a check that the Pods under evaluation have preemption policies in line with the group's priority.
  ja: |-
    `PodGroupPreemptionPolicy` フィーチャーゲートが有効な場合、PodGroup のスケジューリングで、評価対象の Pod のプリエンプションポリシーが PodGroup の優先度と一致することを検証するようになりました。
- pr: 140366
  impact: info
  audience: [nodes, developers]
  en: |-
    For checkpointing and restoring a whole Pod, `RuntimeService` in CRI `v1` has two new RPCs, `CheckpointPod` and `RestorePod`.
  ja: |-
    Pod 単位のチェックポイントとリストアのため、CRI `v1` の `RuntimeService` に `CheckpointPod` と `RestorePod` の RPC が追加されました。
- pr: 140386
  impact: info
  audience: [control-plane]
  en: |-
    A typed map list that has three keys can no longer make the admission controller panic as it evaluates a CEL expression.
  ja: |-
    キーを 3 つ持つ型付きのマップリストに対して CEL 式を評価すると、アドミッションコントローラーがパニックすることがある不具合が修正されました。
- pr: 140405
  impact: info
  audience: [nodes]
  en: |-
    The kube-proxy image now ships `nft` from nftables v1.0.6.1. This solves the trouble kube-proxy had with resyncs in `nftables` mode where a recent nftables had created rules on the same system.
  ja: |-
    kube-proxy のイメージに含まれる `nft` が nftables v1.0.6.1 に更新されました。新しいバージョンの nftables で作成されたルールがあるシステムで、`nftables` モードの kube-proxy の再同期に起きていた問題が解消されます。
- pr: 140412
  impact: behaviour
  audience: [control-plane, developers]
  en: |-
    `PostFilter` plugins are no longer run for individual Pods during a PodGroup's cycle. `PodGroupPostFilter` takes their place, and runs only if the group as a whole cannot be scheduled.
  ja: |-
    PodGroup のスケジューリングサイクルでは、個々の Pod に対して `PostFilter` プラグインが実行されなくなりました。代わりに、PodGroup 全体がスケジュール不可の場合にのみ `PodGroupPostFilter` が実行されます。
- pr: 140422
  impact: info
  audience: [control-plane]
  en: |-
    Two new labels on the metric `dynamic_resource_allocation_resourceclaim_creates_total`, `owner_api_group` and `owner_api_kind`, show whether a ResourceClaim was made for a Pod or, under the `DRAWorkloadResourceClaims` feature gate, for a PodGroup.
  ja: |-
    `dynamic_resource_allocation_resourceclaim_creates_total` メトリクスに `owner_api_group` と `owner_api_kind` ラベルが追加されました。Pod 用に作成された ResourceClaim と、`DRAWorkloadResourceClaims` フィーチャーゲートのもとで PodGroup 用に作成されたものを区別できます。
- pr: 140431
  impact: info
  audience: [workloads, control-plane]
  en: |-
    DRA's structured allocator no longer miscounts the shared counters of a device as it weighs candidates. It could keep counters reserved for a candidate that it had rejected or backtracked from. It could also drop the in-use mark of a shared device, so that a later allocation was charged for the counter a second time. Either way, a counter set could look used up, and a Pod could stay pending although a node had what it needed. The allocator concerned is the one you get with the default feature configuration.
  ja: |-
    DRA の structured アロケーターが、候補の評価中にデバイスの共有カウンターを誤って数える不具合が修正されました。候補を却下またはバックトラックした後もカウンターの予約が残ったり、共有デバイスの使用中マークが消えて後の割り当てでカウンターが二重に計上されたりすることがありました。その結果、カウンターセットが枯渇したと誤って判定され、要件を満たせるノードがあるのに Pod が保留のままになることがありました。デフォルトの機能構成で使われるアロケーターが影響を受けていました。
- pr: 140435
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Two DRA drivers on one node can now use the same pool name safely. The structured allocator cached shared counters under the pool name alone, so the drivers picked up each other's counter definitions, and allocations from the second driver's pool were wrongly granted or refused.
  ja: |-
    DRA の structured アロケーターが、共有カウンターのキャッシュのキーにプール名だけを使っていた不具合が修正されました。同じノード上の 2 つのドライバーでプール名が同じ場合、互いのカウンター定義が使われ、2 つ目のドライバーのプールでデバイスの割り当てが誤って許可または拒否されていました。
- pr: 140437
  impact: info
  audience: [workloads, control-plane]
  en: |-
    With DRA consumable capacity, a device's shared counters are no longer charged twice. That could happen if the device already had a stored shared allocation that consumed no capacity; a later claim on the device was then refused in error and its Pod stayed pending.
  ja: |-
    DRA の Consumable Capacity 機能で、デバイスの共有カウンターが二重に数えられることがある不具合が修正されました。容量を消費しない共有割り当てがそのデバイスにすでに保存されている場合に発生し、同じデバイスへの後続のクレームが誤って拒否され、Pod が保留のままになっていました。
- pr: 140442
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    DRA's allocator for consumable capacity now refuses a capacity request that works out negative, or that does not fit the integer or milli-value arithmetic of the device's range. It used to regard such a request as satisfiable, and either allocated a device in error or cut the request down to a smaller value.
  ja: |-
    DRA の Consumable Capacity 機能のアロケーターは、デバイスの整数またはミリ値による範囲計算で表現できない容量リクエストや、負の値になるリクエストを拒否するようになりました。これまでは満たせるものとして扱われ、デバイスが誤って割り当てられたり、より小さい値に切り詰められたりしていました。
- pr: 140463
  impact: info
  audience: [nodes]
  en: |-
    To show how widely Pod-level resources (KEP-2837) are used, the kubelet counts them at Pod admission in a new alpha metric, `pod_level_resources_admission_total`, split by how resources are configured and by QoS class.
  ja: |-
    Pod レベルのリソース（KEP-2837）の利用状況を Pod のアドミッション時に記録する、kubelet のアルファのメトリクス `pod_level_resources_admission_total` が追加されました。リソースの設定方式と QoS クラスごとに分類されます。
- pr: 140478
  impact: info
  audience: [control-plane]
  en: |-
    The scheduler is now less likely to stall on a large PodGroup whose Pods temporarily fail to bind to their Nodes, as when one ResourceClaim is shared by many of them.
  ja: |-
    大きな PodGroup で、多数の Pod が同じ ResourceClaim を共有している場合など、メンバーの Pod が Node へのバインドに一時的に失敗しても、スケジューラーの処理が停滞しにくくなりました。
- pr: 140488
  impact: info
  audience: [workloads, nodes]
  en: |-
    The `PodReadyToStartContainers` condition has reached GA.
  ja: |-
    `PodReadyToStartContainers` Condition が GA になりました。
- pr: 140497
  impact: info
  audience: [control-plane]
  en: |-
    CoreDNS moves to v1.14.6.
  ja: |-
    CoreDNS が v1.14.6 に更新されました。
- pr: 140511
  impact: info
  audience: [control-plane]
  en: |-
    kube-scheduler now exposes three informer metrics from `client-go`, with the label `name="kube-scheduler"`: `informer_store_resource_version`, `informer_queued_items` and `informer_processing_latency_seconds`.
  ja: |-
    kube-scheduler に、`client-go` の informer のメトリクス `informer_store_resource_version`、`informer_queued_items`、`informer_processing_latency_seconds` が追加されました。`name="kube-scheduler"` ラベルが付きます。
- pr: 140518
  impact: info
  audience: [control-plane]
  en: |-
    For DRA partitionable devices, a counter that a driver publishes with a value beyond what `int64` holds is no longer altered in the informer cache. Such a change could make later allocations for Pods fail when they should not.
  ja: |-
    DRA のパーティション分割可能なデバイスで、ドライバーが公開した `int64` の範囲外のカウンターが informer のキャッシュ内で書き換えられ、その後の Pod への割り当てが誤って失敗することがある問題が修正されました。
- pr: 140527
  impact: info
  audience: [nodes]
  en: |-
    A kubelet race that could leave a Pod running on unprepared devices is fixed. `PrepareResources` could tie the Pod to a ResourceClaim at the very time that claim was being unprepared.
  ja: |-
    準備の解除が進行中の ResourceClaim に `PrepareResources` が Pod を関連付けてしまい、デバイスが準備されていないまま Pod が動作することがある、kubelet の競合状態が修正されました。
- pr: 140556
  impact: info
  audience: [workloads, control-plane]
  en: |-
    CEL's `quantity.Add` no longer changes the value it is called on.
  ja: |-
    CEL の `quantity.Add` が、レシーバーの値を書き換えてしまう不具合が修正されました。
- pr: 140559
  impact: behaviour
  audience: [control-plane]
  en: |-
    `ManifestBasedAdmissionControlConfig` is now a beta feature gate that is on by default.
  ja: |-
    `ManifestBasedAdmissionControlConfig` フィーチャーゲートがベータになり、デフォルトで有効になりました。
- pr: 140573
  impact: behaviour
  audience: [nodes]
  supersededBy: 141209
  en: |-
    `PodLevelResourceManagers` is now a beta feature gate that is on by default.
  ja: |-
    `PodLevelResourceManagers` フィーチャーゲートがベータになり、デフォルトで有効になりました。
- pr: 140576
  impact: info
  audience: [developers]
  en: |-
    Kubernetes is now built with Go v1.26.5.
  ja: |-
    Kubernetes のビルドに使う Go が v1.26.5 になりました。
- pr: 140586
  impact: info
  audience: [control-plane]
  en: |-
    kube-controller-manager no longer panics over a StorageVersionMigration for a resource that the RESTMapper does not know, such as a CRD deleted before its migration had run.
  ja: |-
    移行の待機中に CRD が削除された場合など、StorageVersionMigration の対象リソースが RESTMapper に存在しないと kube-controller-manager がパニックすることがある問題が修正されました。
- pr: 140590
  impact: info
  audience: [control-plane]
  en: |-
    When a PodGroup's scheduling cycle fails, those of its Pods that passed evaluation now take `nominatedNodeName` from the group's preemption. In one case they had been taking it from that evaluation.
  ja: |-
    失敗した PodGroup のスケジューリングサイクルで評価には成功していた Pod の `nominatedNodeName` が、PodGroup のプリエンプションではなく、その評価の結果から設定されるケースが修正されました。
- pr: 140600
  impact: info
  audience: [workloads, control-plane]
  en: |-
    With DRA consumable capacity, a request that allocates several devices now has the `DistinctAttribute` constraint applied properly to every one of them.
  ja: |-
    DRA の Consumable Capacity 機能で、1 つのリクエストが複数のデバイスを割り当てる場合に、`DistinctAttribute` 制約が各デバイスに正しく適用されない不具合が修正されました。
- pr: 140612
  impact: info
  audience: [workloads, control-plane]
  en: |-
    `VolumeLimitScaling` is now a beta feature gate. It gives CSIDriver a `preventPodSchedulingIfMissing` field, which keeps Pods off nodes that lack a CSI driver they need.
  ja: |-
    `VolumeLimitScaling` フィーチャーゲートがベータになりました。このゲートは CSIDriver に `preventPodSchedulingIfMissing` フィールドを追加し、必要な CSI ドライバーがないノードに Pod がスケジュールされないようにします。
- pr: 140623
  impact: info
  audience: [control-plane]
  en: |-
    `handleSchedulingFailure` no longer has a data race in which a map was read and written at the same time as a scheduling failure was dealt with.
  ja: |-
    スケジューリングの失敗を処理する際、`handleSchedulingFailure` でマップの読み書きが同時に行われるデータ競合が修正されました。
- pr: 140634
  impact: info
  audience: [workloads]
  en: |-
    So that workload-aware preemption works for CompositePodGroups, both Workload and CompositePodGroup now have `DisruptionMode` and `PreemptionPolicy` fields.
  ja: |-
    CompositePodGroup でワークロード対応のプリエンプションを使えるように、Workload と CompositePodGroup の API に `DisruptionMode` と `PreemptionPolicy` フィールドが追加されました。
- pr: 140641
  impact: info
  audience: [control-plane]
  en: |-
    The Pods of a PodGroup now keep their `nominatedNodeName` when preemption for the group finds that a preemption is already under way. The field used to be cleared.
  ja: |-
    PodGroup のプリエンプションが進行中のプリエンプションを検出すると、その PodGroup の Pod の `nominatedNodeName` をクリアしてしまう問題が修正されました。
- pr: 140646
  impact: info
  audience: [nodes]
  en: |-
    Deferred resizes are retried properly again, after a regression that came from changing how a Pod's resource footprint is computed.
  ja: |-
    Pod のリソース占有量の計算方法の変更によって生じた、延期されたリサイズのリトライに関するリグレッションが修正されました。
- pr: 140651
  impact: info
  audience: [developers]
  en: |-
    New scheduler benchmark suites compare how preemption performs for Pods outside any PodGroup and for PodGroups in the `single` and `all` disruption modes. The performance tests of default preemption now have a directory of their own.
  ja: |-
    PodGroup に属さない Pod と、中断モードが `single` および `all` の PodGroup とでプリエンプションの動作を比較する、スケジューラーの性能ベンチマークスイートが追加されました。デフォルトのプリエンプションの性能テストは、専用のディレクトリに整理されています。
- pr: 140654
  impact: info
  audience: [workloads, control-plane]
  en: |-
    For PodGroup, CompositePodGroup and PodCertificateRequest, server-side apply now leaves changes to the status out of its record of field ownership, as it should.
  ja: |-
    PodGroup、CompositePodGroup、PodCertificateRequest について、Server-Side Apply がフィールドの所有権を追跡する際に、ステータスの変更を正しく除外するようになりました。
- pr: 140661
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Admission now lets you update a namespaced object that has outlived its deleted namespace.
  ja: |-
    名前空間が削除された後も残っているオブジェクトの更新が、アドミッションで許可されるようになりました。
- pr: 140666
  impact: info
  audience: [control-plane]
  en: |-
    In a `validRange` of DRA consumable capacity, a `step`, `min`, `max` or `default` below zero or above 9223372036854775807 no longer leads to a panic from integer division by zero, nor to a ResourceSlice being validated wrongly at admission.
  ja: |-
    DRA の Consumable Capacity 機能で、`validRange` の `step`、`min`、`max`、`default` が負の値または 9223372036854775807 より大きい場合に、整数のゼロ除算でパニックする問題と、ResourceSlice のアドミッション時のバリデーションが正しく行われない問題が修正されました。
- pr: 140683
  impact: behaviour
  audience: [control-plane]
  en: |-
    If a PodGroup has scheduling constraints and an attempt to schedule it fails, PodGroup preemption now follows.
  ja: |-
    スケジューリングの制約を持つ PodGroup について、スケジューリングの試行が失敗した後に PodGroup のプリエンプションが実行されるようになりました。
- pr: 140687
  impact: info
  audience: [developers]
  en: |-
    Go code that uses `v1alpha1` of DRA's device metadata API can now call generated functions for declarative validation.
  ja: |-
    DRA のデバイスメタデータの `v1alpha1` API を Go から利用するコード向けに、自動生成された宣言的バリデーションの関数が追加されました。
- pr: 140697
  impact: info
  audience: [control-plane]
  en: |-
    The new metric `apiserver_storage_list_duration_seconds` gives the full time the API server spends on a list, covering both the read from etcd and the decoding of objects. A label says if etcd's `RangeStream` was used, so you can set streamed lists directly against the rest.
  ja: |-
    API サーバーの list 処理全体（etcd からの読み取りとオブジェクトのデコード）のレイテンシーを測るメトリクス `apiserver_storage_list_duration_seconds` が追加されました。etcd の `RangeStream` を使ったかどうかのラベルがあり、ストリーミングの有無による違いを直接比較できます。
- pr: 140702
  impact: info
  audience: [control-plane]
  en: |-
    While allocating DRA consumable capacity, the scheduler no longer alters a ResourceSlice in the informer cache. It could do so if a device's capacity requirement was held as a high-precision decimal, for instance a very fine fraction or a number too large for `int64`, and allocations for later Pods could then fail in error.
  ja: |-
    DRA の Consumable Capacity 機能の割り当て中に、スケジューラーが informer のキャッシュ内の ResourceSlice を書き換えることがある不具合が修正されました。デバイスの容量の要件が、細かい小数や `int64` の範囲を超える値など、高精度の 10 進数で保存されている場合に発生し、後続の Pod への割り当てが誤って失敗することがありました。
- pr: 140717
  impact: info
  audience: [developers]
  en: |-
    The `workloadbuilder` library and the building block APIs now handle CompositePodGroup.
  ja: |-
    ビルディングブロック API と `workloadbuilder` ライブラリが CompositePodGroup に対応しました。
- pr: 140722
  impact: breaking
  audience: [developers]
  en: |-
    DRA's metadata API is now beta. If your driver turns this feature on, you have to state explicitly which versions its metadata output supports.
  ja: |-
    DRA のメタデータ API がベータになりました。この機能を有効にする DRA ドライバーの作者は、メタデータの出力でサポートするバージョンを明示的に選択する必要があります。
- pr: 140723
  impact: info
  audience: [nodes]
  en: |-
    In `nftables` mode, kube-proxy programs rules faster, as a Service with just one endpoint no longer gets a map.
  ja: |-
    `nftables` モードの kube-proxy が、エンドポイントが 1 つだけの Service にマップを使わなくなり、ルールの設定が高速になりました。
- pr: 140728
  impact: info
  audience: [workloads, nodes]
  en: |-
    The `InPlacePodVerticalScalingInitContainers` feature gate has reached GA.
  ja: |-
    `InPlacePodVerticalScalingInitContainers` フィーチャーゲートが GA になりました。
- pr: 140740
  impact: behaviour
  audience: [nodes, control-plane, developers]
  en: |-
    `google.golang.org/grpc` moves to v1.82.1. In that version, servers cap floods of HTTP/2 control frames, and paths are always checked strictly, since the environment variable `GRPC_GO_EXPERIMENTAL_DISABLE_STRICT_PATH_CHECKING` is removed.
  ja: |-
    `google.golang.org/grpc` が v1.82.1 に更新されました。このバージョンでは、HTTP/2 の制御フレームの大量送信に対するサーバー側の制限が追加されています。また、環境変数 `GRPC_GO_EXPERIMENTAL_DISABLE_STRICT_PATH_CHECKING` が削除され、厳密なパスのチェックが常に有効になります。
- pr: 140747
  impact: info
  audience: [control-plane]
  en: |-
    Errors from `PodGroupPostFilter` now name the right extension point.
  ja: |-
    `PodGroupPostFilter` のエラーメッセージに、正しい拡張ポイント名が表示されるようになりました。
- pr: 140757
  impact: info
  audience: [control-plane]
  en: |-
    The metric `watch_list_duration_seconds` has four more buckets: 90s, 120s, 180s and 300s.
  ja: |-
    `watch_list_duration_seconds` メトリクスに、90 秒、120 秒、180 秒、300 秒のバケットが追加されました。
- pr: 140759
  impact: info
  audience: [workloads]
  en: |-
    If the group you name has no such resource type, kubectl's error now mentions the group, as in `the server doesn't have a resource type "pdb" in group "hpa"`.
  ja: |-
    指定したグループにリソースタイプが見つからない場合、`the server doesn't have a resource type "pdb" in group "hpa"` のように、kubectl のエラーメッセージにグループ名が含まれるようになりました。
- pr: 140769
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    A ResourceClaim that combines `allocationMode: All` with consumable capacity now stays unallocated until every device it matches can be provided. It could previously get a partial allocation if one of those devices had too little capacity left.
  ja: |-
    `allocationMode: All` と Consumable Capacity 機能を併用する ResourceClaim は、一致するすべてのデバイスで要求を満たせるようになるまで、割り当てが失敗するようになりました。これまでは、一致するデバイスの残り容量が足りないと、一部だけが割り当てられることがありました。
- pr: 140785
  impact: behaviour
  audience: [control-plane]
  en: |-
    `AllowUnsafeMalformedObjectDeletion` is now a beta feature gate that is on by default. When a list fails on objects that are unreadable in storage, the error states the first root cause.
  ja: |-
    `AllowUnsafeMalformedObjectDeletion` フィーチャーゲートがベータになり、デフォルトで有効になりました。ストレージから読み取れないオブジェクトによる list のエラーには、最初の根本原因がメッセージに含まれます。
- pr: 140805
  impact: info
  audience: [nodes]
  en: |-
    The `PLEGOnDemandRelist` feature gate has reached GA.
  ja: |-
    `PLEGOnDemandRelist` フィーチャーゲートが GA になりました。
- pr: 140824
  impact: info
  audience: [control-plane]
  en: |-
    The `route_sync_total` metric now counts route reconciles that fail under a third outcome, `error`, next to `changed` and `noop`.
  ja: |-
    `route_sync_total` メトリクスの結果に、既存の `changed` と `noop` に加えて、ルートの調整の失敗を表す `error` が追加されました。
- pr: 140831
  impact: info
  audience: [workloads, control-plane]
  en: |-
    On rare occasions in DRA, an informer update to a ResourceClaim was missed, and Pods could then stay pending up to the next flush of the unschedulable queue. This is fixed.
  ja: |-
    DRA で、まれに informer による ResourceClaim の更新を取りこぼし、スケジュール不可キューがフラッシュされるまで Pod が保留のままになることがある不具合が修正されました。
- pr: 140833
  impact: info
  audience: [control-plane]
  en: |-
    When a PersistentVolumeClaim is first bound, the PV binder and the PVC protection controller no longer run into 409 Conflict errors with each other, as the `Unused` condition is not evaluated until binding is done.
  ja: |-
    PersistentVolumeClaim の初回バインド時に、PVC 保護コントローラーと PV バインダーの間で 409 Conflict エラーが発生する問題が修正されました。`Unused` Condition は、バインドの完了後にのみ評価されます。
- pr: 140851
  impact: info
  audience: [control-plane]
  en: |-
    The alpha metric `apiserver_watch_events_dispatch_duration_seconds` has a new stage, `cache_to_watcher`, for the time it takes to push an event into the result channel of a watcher.
  ja: |-
    アルファのメトリクス `apiserver_watch_events_dispatch_duration_seconds` に、watcher の結果チャネルへイベントを送る際のレイテンシーを測る `cache_to_watcher` ステージが追加されました。
- pr: 140856
  impact: info
  audience: [nodes]
  en: |-
    With the `KubeletAllocatedPodsEndpoint` feature gate on, a new kubelet endpoint, `allocatedPods`, shows the Pod spec that the kubelet has allocated. It helps when you debug in-place resizes and other problems with Pod updates.
  ja: |-
    kubelet が割り当て済みの Pod の spec を返す `allocatedPods` エンドポイントが追加されました。インプレースリサイズなど、Pod の更新に関する問題の調査に使えます。`KubeletAllocatedPodsEndpoint` フィーチャーゲートが必要です。
- pr: 140860
  impact: info
  audience: [control-plane]
  en: |-
    The alpha metric `apiserver_watch_events_dispatch_duration_seconds` has a new stage, `storage_to_cache`, for the time between an event being decoded from the backend and its entering the watch cache.
  ja: |-
    アルファのメトリクス `apiserver_watch_events_dispatch_duration_seconds` に、バックエンドでのデコードから watch キャッシュへの取り込みまでのレイテンシーを測る `storage_to_cache` ステージが追加されました。
- pr: 140882
  impact: info
  audience: [workloads, nodes]
  en: |-
    Exec readiness probes keep running while a Pod terminates gracefully. Because of a regression in v1.35, they stopped with `context canceled` as soon as termination started, so the Pod's `Ready` condition did not change during shutdown.
  ja: |-
    Pod がグレースフルな終了を始めると exec の Readiness プローブが `context canceled` で失敗して実行されなくなり、シャットダウン中に Pod の `Ready` Condition が更新されなくなる、v1.35 のリグレッションが修正されました。
- pr: 140892
  impact: behaviour
  audience: [nodes]
  en: |-
    When the kubelet's `DefaultPodSysctls` feature considers `user.*` sysctls, a Pod that leaves `spec.hostUsers` unset now counts as having it true.
  ja: |-
    kubelet の `DefaultPodSysctls` 機能が `user.*` の sysctl を評価する際、未設定の `spec.hostUsers` を true として扱うようになりました。
- pr: 140959
  impact: info
  audience: [control-plane]
  en: |-
    Problems came to light just before the release, so the `SchedulerPreQueueingHints` feature gate goes back from beta to alpha and is off by default.
  ja: |-
    リリース直前に問題が見つかったため、`SchedulerPreQueueingHints` フィーチャーゲートはベータからアルファに戻され、デフォルトで無効になりました。
- pr: 140966
  impact: info
  audience: [developers]
  en: |-
    `FakeCustomStore` in `client-go` implements `cache.Store` once more: it now has `Bookmark` and `LastStoreSyncResourceVersion`, the methods that the interface gained in v0.36.
  ja: |-
    `client-go` の `FakeCustomStore` に `Bookmark` と `LastStoreSyncResourceVersion` メソッドが追加され、再び `cache.Store` インターフェースを満たすようになりました。これらのメソッドは v0.36 でインターフェースに追加されたものです。
- pr: 141104
  impact: info
  audience: [control-plane]
  en: |-
    If a ResourceClaimTemplate has annotations, creating a ResourceClaim from it no longer makes the ResourceClaim controller modify the shared informer cache.
  ja: |-
    アノテーションを持つ ResourceClaimTemplate から ResourceClaim を作成する際、ResourceClaim コントローラーが共有 informer のキャッシュを書き換えてしまう問題が修正されました。
- pr: 141105
  impact: info
  audience: [nodes, developers]
  en: |-
    When the kubelet plugin helper of DRA cannot start listening and also fails to remove a leftover Unix domain socket, it now gives the reason for the latter. It used to print the listen error a second time.
  ja: |-
    DRA の kubelet プラグインヘルパーがリスナーを開始できないとき、古い Unix ドメインソケットの削除に失敗した理由を報告せず、listen のエラーを繰り返していた問題が修正されました。
- pr: 141209
  impact: info
  audience: [nodes]
  en: |-
    Critical problems turned up ahead of the release, so the `PodLevelResourceManagers` feature gate is off by default.
  ja: |-
    リリース前に重大な問題が見つかったため、`PodLevelResourceManagers` フィーチャーゲートはデフォルトで無効になりました。
- pr: 141363
  impact: info
  audience: [developers]
  en: |-
    Kubernetes is now built with Go v1.26.6.
  ja: |-
    Kubernetes のビルドに使う Go が v1.26.6 になりました。
