- pr: 88759
  impact: breaking
  audience: [nodes]
  en: |-
    The kubelet has stopped creating the `target_path` of `NodePublishVolume` for CSI drivers, which brings it in line with the CSI spec. It has also stopped testing whether the staging and target paths are mounts or are corrupted. A CSI driver must therefore be idempotent and verify mounts itself where that is needed.
  ja: |-
    CSI 仕様に合わせて、kubelet は CSI ドライバーの `NodePublishVolume` 用に `target_path` を作成しなくなりました。ステージングパスとターゲットパスがマウントされているか、破損していないかの確認も行いません。そのため、CSI ドライバーは冪等に動作し、必要なマウントの検証を自身で行う必要があります。
- pr: 91824
  impact: behaviour
  audience: [workloads]
  en: |-
    Dual-stack Services arrive in alpha, entirely behind the `IPv6DualStack` feature gate, and they change the alpha API incompatibly. Three Service fields take the place of the single `ipFamily` field:

    - `ipFamilyPolicy`: `SingleStack`, `PreferDualStack` or `RequireDualStack`
    - `ipFamilies`: the list of assigned families
    - `clusterIPs`: includes `clusterIP`

    Defaulting fills these in, so most users have nothing to set. A Service stays single-stack until dual-stack is requested for it.
  ja: |-
    デュアルスタックの Service がアルファとして追加されました。すべて `IPv6DualStack` フィーチャーゲートで制御され、アルファ API に対する互換性のない変更を含みます。Service の単一の `ipFamily` フィールドは、次の 3 つのフィールドに置き換わります。

    - `ipFamilyPolicy`: `SingleStack`、`PreferDualStack`、`RequireDualStack` のいずれか
    - `ipFamilies`: 割り当てられたファミリーのリスト
    - `clusterIPs`: `clusterIP` を含みます

    値はデフォルトで補完されるため、ほとんどのユーザーは何も設定する必要がありません。デュアルスタックを要求しない限り、Service はシングルスタックのままです。
- pr: 92669
  impact: breaking
  audience: [developers]
  en: |-
    The network proxy is now started with `KUBE_ENABLE_KONNECTIVITY_SERVICE=true ./hack/kube-up.sh`. The former command was `KUBE_ENABLE_EGRESS_VIA_KONNECTIVITY_SERVICE ./cluster/kube-up.sh`.
  ja: |-
    ネットワークプロキシの起動コマンドが `KUBE_ENABLE_KONNECTIVITY_SERVICE=true ./hack/kube-up.sh` に変わりました。従来のコマンドは `KUBE_ENABLE_EGRESS_VIA_KONNECTIVITY_SERVICE ./cluster/kube-up.sh` でした。
- pr: 92998
  impact: deprecation
  audience: [workloads]
  en: |-
    In `kubectl autoscale`, the `--generator` flag does nothing and is deprecated. A future release will remove it.
  ja: |-
    `kubectl autoscale` の `--generator` フラグは非推奨になり、指定しても効果はありません。将来のリリースで削除されます。
- pr: 93258
  impact: deprecation
  audience: [control-plane, kubeadm]
  en: |-
    `TokenRequest` and `TokenRequestProjection` are GA, and v1.21 will remove both feature gates. With these features you can issue service account tokens that live only as long as a Pod and never show up in a Secret. The [token volume projection guide](https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/#service-account-token-volume-projection) explains setup and use.

    By default, kubeadm now puts `--service-account-key-file`, `--service-account-signing-key-file` and `--service-account-issuer` in the Pod manifest of kube-apiserver.
  ja: |-
    `TokenRequest` と `TokenRequestProjection` が GA になりました。どちらのフィーチャーゲートも v1.21 で削除されます。この機能を使うと、Pod の存続期間に紐付き、Secret には現れないサービスアカウントトークンを発行できます。設定方法と使い方は[トークンのボリューム投影のガイド](https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/#service-account-token-volume-projection)を参照してください。

    また、kubeadm は kube-apiserver の Pod マニフェストに `--service-account-key-file`、`--service-account-signing-key-file`、`--service-account-issuer` をデフォルトで含めるようになりました。
- pr: 93626
  impact: breaking
  audience: [kubeadm]
  en: |-
    The `ci/k8s-master` version label no longer works in kubeadm, as its support is removed. Switch to `ci/latest`. For background, see `kubernetes/test-infra#18517`.
  ja: |-
    kubeadm からバージョンラベル `ci/k8s-master` のサポートが削除されました。`ci/latest` に切り替えてください。経緯は `kubernetes/test-infra#18517` を参照してください。
- pr: 94028
  impact: info
  audience: [workloads, control-plane]
  en: |-
    A new feature gate, `MixedProtocolLBService`, lets one Service of type `LoadBalancer` mix protocols. It is off by default; to use it, turn it on in the API server.
  ja: |-
    新しいフィーチャーゲート `MixedProtocolLBService` により、`LoadBalancer` タイプの 1 つの Service で複数のプロトコルを混在させられるようになりました。デフォルトでは無効のため、使う場合は API サーバーで有効にしてください。
- pr: 94090
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    PodPreset is removed, both its `v1alpha1` API and its admission plugin, and nothing built in takes its place. To alter Pods as they are created, you can use an admission webhook.
  ja: |-
    PodPreset の `v1alpha1` API とアドミッションプラグインが削除されました。組み込みの代替機能はありません。作成時に Pod を変更するには、アドミッション Webhook を利用できます。
- pr: 94115
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    The kubelet now enforces the timeout of exec probes, which a bug had made it ignore. Update any Pod that depended on the old behaviour so that it copes with probe timeouts properly.

    If the change catches your cluster out, turning off the `ExecProbeTimeout` feature gate brings the old behaviour back. Future releases will lock and then remove the gate, after which the timeouts always apply.
  ja: |-
    kubelet が exec プローブのタイムアウトを無視していたバグが修正され、タイムアウトが適用されるようになりました。従来の動作に依存している Pod は、プローブのタイムアウトを正しく扱えるように更新してください。

    この変更がクラスターにとって想定外の場合は、`ExecProbeTimeout` フィーチャーゲートを無効にすると従来の動作に戻せます。このゲートは今後のリリースで固定されたうえで削除され、それ以降はタイムアウトが常に適用されます。
- pr: 94272
  impact: breaking
  audience: [nodes]
  en: |-
    The kubelet no longer serves `metrics/resource/v1alpha1`: that deprecated endpoint is removed. Move to `metrics/resource`.
  ja: |-
    非推奨だった kubelet のエンドポイント `metrics/resource/v1alpha1` が削除されました。`metrics/resource` に移行してください。
- pr: 94297
  impact: breaking
  audience: [workloads]
  en: |-
    TCP resets are now always on for every Standard load balancer, and `service.beta.kubernetes.io/azure-load-balancer-disable-tcp-reset` is removed.
  ja: |-
    すべての Standard ロードバランサーで TCP リセットが常に有効になり、`service.beta.kubernetes.io/azure-load-balancer-disable-tcp-reset` は削除されました。
- pr: 94309
  impact: behaviour
  audience: [workloads]
  en: |-
    For Ingress, `kubectl get ingress` picks `networking.k8s.io/v1` ahead of `extensions/v1beta1`, which has been deprecated since v1.14. Run `kubectl get ingress.v1beta1.extensions` if you want the older version.
  ja: |-
    `kubectl get ingress` は、v1.14 から非推奨の `extensions/v1beta1` よりも `networking.k8s.io/v1` の Ingress を優先するようになりました。古いバージョンで取得したい場合は `kubectl get ingress.v1beta1.extensions` を実行してください。
- pr: 94397
  impact: breaking
  audience: [workloads, control-plane, developers]
  en: |-
    kube-apiserver no longer propagates `SelfLink`, which has been deprecated since 1.16.
  ja: |-
    kube-apiserver は、1.16 で非推奨になった `SelfLink` を伝播しなくなりました。
- pr: 94581
  impact: breaking
  audience: [nodes]
  en: |-
    The `ExternalPolicyForExternalIP` feature gate can now only have its default value. Its removal will follow in 1.22.
  ja: |-
    `ExternalPolicyForExternalIP` フィーチャーゲートがデフォルト値に固定されました。このゲートは 1.22 で削除されます。
- pr: 94624
  impact: deprecation
  audience: [nodes]
  en: |-
    Running the kubelet with Docker is deprecated, and a future release will remove that support. Docker gets its CRI support from a kubelet module named dockershim, which the Kubernetes community has had trouble maintaining. You are encouraged to assess a move to a container runtime that implements CRI in full (compliant with `v1alpha1` or `v1`) as such runtimes become available.
  ja: |-
    kubelet の Docker サポートが非推奨になり、将来のリリースで削除されます。Docker 向けの CRI サポートは kubelet の dockershim というモジュールが実装していますが、Kubernetes コミュニティではその保守が課題になっていました。CRI を完全に実装した (`v1alpha1` または `v1` に準拠する) コンテナランタイムが利用可能になり次第、移行を検討することが推奨されています。
- pr: 94668
  impact: breaking
  audience: [kubeadm]
  en: |-
    `kubeadm alpha kubelet config enable-dynamic`, a deprecated command, is removed. Its parent `kubeadm alpha kubelet` goes too, having no sub-commands left for now. If you still want the feature, follow the Dynamic Kubelet Configuration guide on k8s.io.
  ja: |-
    非推奨だった `kubeadm alpha kubelet config enable-dynamic` コマンドが削除されました。現時点でサブコマンドがなくなったため、親コマンドの `kubeadm alpha kubelet` も削除されています。この機能を引き続き使う場合は、k8s.io の Dynamic Kubelet Configuration のガイドに従ってください。
- pr: 94687
  impact: breaking
  audience: [nodes]
  en: |-
    A kubelet configuration may give `cpuCFSQuotaPeriod` a value other than the default only when the `CustomCPUCFSQuotaPeriod` feature gate is on.
  ja: |-
    kubelet の設定で `cpuCFSQuotaPeriod` にデフォルト以外の値を指定するには、`CustomCPUCFSQuotaPeriod` フィーチャーゲートの有効化が必須になりました。
- pr: 94869
  impact: breaking
  audience: [kubeadm]
  en: |-
    `kubeadm upgrade node` no longer takes `--kubelet-config`: the deprecated flag is removed.
  ja: |-
    `kubeadm upgrade node` から、非推奨だった `--kubelet-config` フラグが削除されました。
- pr: 94871
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm commands lose `--experimental-kustomize`, which was deprecated and is now removed. Its replacement, available since 1.19, is `--experimental-patches`; the `--help` text of that flag explains how to migrate.
  ja: |-
    kubeadm の各コマンドから、非推奨だった `--experimental-kustomize` が削除されました。代わりに 1.19 で導入された `--experimental-patches` を使ってください。移行方法は `--help` に表示されるこのフラグの説明に記載されています。
- pr: 94879
  impact: breaking
  audience: [kubeadm]
  en: |-
    `kubeadm alpha kubeconfig user` now takes `--config`, and these flags are removed in favour of configuration fields:

    - `--apiserver-advertise-address` and `--apiserver-bind-port`: set `localAPIEndpoint` in `InitConfiguration`, or `controlPlaneEndpoint` in `ClusterConfiguration`.
    - `--cluster-name`: set `clusterName` in `ClusterConfiguration`.
    - `--cert-dir`: set `certificatesDir` in `ClusterConfiguration`.
  ja: |-
    `kubeadm alpha kubeconfig user` が `--config` を受け付けるようになり、次のフラグは削除されました。代わりに設定のフィールドを使ってください。

    - `--apiserver-advertise-address` と `--apiserver-bind-port`: `InitConfiguration` の `localAPIEndpoint`、または `ClusterConfiguration` の `controlPlaneEndpoint` を設定します。
    - `--cluster-name`: `ClusterConfiguration` の `clusterName` を設定します。
    - `--cert-dir`: `ClusterConfiguration` の `certificatesDir` を設定します。
- pr: 94884
  impact: breaking
  audience: [control-plane]
  en: |-
    The scheduler no longer exposes three deprecated metrics, now removed: `DeprecatedSchedulingDuration`, `DeprecatedSchedulingAlgorithmPredicateEvaluationSecondsDuration` and `DeprecatedSchedulingAlgorithmPriorityEvaluationSecondsDuration`.
  ja: |-
    非推奨だったスケジューラーの 3 つのメトリクス `DeprecatedSchedulingDuration`、`DeprecatedSchedulingAlgorithmPredicateEvaluationSecondsDuration`、`DeprecatedSchedulingAlgorithmPriorityEvaluationSecondsDuration` が削除されました。
- pr: 94938
  impact: deprecation
  audience: [kubeadm]
  en: |-
    `kubeadm certs` is the new, graduated parent command for what was `kubeadm alpha certs`. Switch to it: the old form is deprecated, and a future release will remove it.
  ja: |-
    `kubeadm alpha certs` が親コマンドの `kubeadm certs` に昇格しました。従来の形式は非推奨となり、将来のリリースで削除されるため、新しいコマンドに移行してください。
- pr: 95001
  impact: deprecation
  audience: [control-plane]
  en: |-
    Two alpha metrics of the scheduler are deprecated, with removal planned for 1.21: `binding_duration_seconds` and `scheduling_algorithm_preemption_evaluation_seconds`. What they measure is now found in `framework_extension_point_duration_seconds`, under the `Bind` and `PostFilter` plugins.
  ja: |-
    スケジューラーのアルファのメトリクス `binding_duration_seconds` と `scheduling_algorithm_preemption_evaluation_seconds` が非推奨になりました。どちらも 1.21 で削除される予定です。これらの計測内容は、`framework_extension_point_duration_seconds` の `Bind` および `PostFilter` プラグインの値として取得できます。
- pr: 95069
  impact: breaking
  audience: [developers]
  en: |-
    `pkg/scheduler/framework` is the new home of the scheduler framework interface, which used to be in `pkg/scheduler/framework/v1alpha`.
  ja: |-
    スケジューラーフレームワークのインターフェースが、`pkg/scheduler/framework/v1alpha` から `pkg/scheduler/framework` に移動しました。
- pr: 95076
  impact: deprecation
  audience: [workloads]
  en: |-
    The `--delete-local-data` flag of kubectl is now deprecated.
  ja: |-
    kubectl の `--delete-local-data` フラグが非推奨になりました。
- pr: 95125
  impact: deprecation
  audience: [kubeadm]
  en: |-
    Self-hosting with kubeadm is deprecated, and so is its experimental command `kubeadm alpha self-hosting`, which a future release will remove.
  ja: |-
    kubeadm のセルフホスティングのサポートが非推奨になりました。実験的なコマンド `kubeadm alpha self-hosting` も非推奨となり、将来のリリースで削除されます。
- pr: 95184
  impact: breaking
  audience: [nodes]
  en: |-
    By default, the kubelet no longer reports GPU metrics.
  ja: |-
    kubelet が提供する GPU のメトリクスが、デフォルトで無効になりました。
- pr: 95235
  impact: deprecation
  audience: [control-plane]
  en: |-
    In `EgressSelectorConfiguration`, the `EgressSelection` type `Master` is deprecated, and v1.22 will remove it. `controlplane` is now accepted as a type.
  ja: |-
    `EgressSelectorConfiguration` で、`EgressSelection` のタイプ `Master` が非推奨になりました。v1.22 で削除されます。タイプとして新たに `controlplane` を指定できます。
- pr: 95253
  impact: breaking
  audience: [workloads]
  en: |-
    An `APIVERSION` column replaces `APIGROUP` in the output of `kubectl api-resources`. It shows the API version in group/version form, just as `kubectl api-versions` does.
  ja: |-
    `kubectl api-resources` の出力で、`APIGROUP` 列が `APIVERSION` 列に置き換わりました。この列には、`kubectl api-versions` と同じ「グループ/バージョン」の形式で API バージョンが表示されます。
- pr: 95256
  impact: breaking
  audience: [workloads]
  en: |-
    kubectl no longer has generators for Services: they are removed.
  ja: |-
    kubectl から Service 用のジェネレーターが削除されました。
- pr: 95382
  impact: deprecation
  audience: [kubeadm, workloads]
  en: |-
    kubeadm deprecates the `node-role.kubernetes.io/master` label and the `node-role.kubernetes.io/master:NoSchedule` taint of control-plane nodes. A future release will remove each once a GA deprecation period has passed.

    - Label: until the old label is removed, nodes get the new `node-role.kubernetes.io/control-plane` label alongside it. During an upgrade, `kubeadm upgrade apply` adds the new label to existing nodes that carry only the old one. Switch any tooling built on kubeadm to the new label.
    - Taint: the future taint is `node-role.kubernetes.io/control-plane:NoSchedule`. kubeadm does not put it on control-plane nodes yet, but the CoreDNS and kube-dns manifests that it manages already tolerate it. Add that toleration to your workloads ahead of time.

    The [KEP](http://git.k8s.io/enhancements/keps/sig-cluster-lifecycle/kubeadm/2067-rename-master-label-taint/README.md) has the details.
  ja: |-
    kubeadm がコントロールプレーンノードに付与する `node-role.kubernetes.io/master` ラベルと `node-role.kubernetes.io/master:NoSchedule` taint が非推奨になりました。どちらも GA の非推奨期間を経て、将来のリリースで削除されます。

    - ラベル: 古いラベルが削除されるまでは、新しい `node-role.kubernetes.io/control-plane` ラベルが併せて付与されます。アップグレード時には、古いラベルしか持たない既存のノードに `kubeadm upgrade apply` が新しいラベルを追加します。kubeadm を前提としたツールは、新しいラベルを使うように変更してください。
    - taint: 将来は `node-role.kubernetes.io/control-plane:NoSchedule` が使われます。この taint はまだコントロールプレーンノードに付与されませんが、kubeadm が管理する CoreDNS と kube-dns のマニフェストには対応する toleration が追加されています。ワークロードにも同じ toleration をあらかじめ追加してください。

    詳細は [KEP](http://git.k8s.io/enhancements/keps/sig-cluster-lifecycle/kubeadm/2067-rename-master-label-taint/README.md) を参照してください。
- pr: 95505
  impact: deprecation
  audience: [nodes]
  en: |-
    1.20 deprecates the feature gate for Hyper-V containers on Windows, and 1.21 will remove it.
  ja: |-
    Windows の Hyper-V コンテナ用のフィーチャーゲートが 1.20 で非推奨になりました。1.21 で削除されます。
- pr: 95531
  impact: breaking
  audience: [developers]
  en: |-
    Go code must now take the `MatchNodeSelectorTerms` function from `k8s.io/component-helpers`, where it has moved.
  ja: |-
    Go の関数 `MatchNodeSelectorTerms` は `k8s.io/component-helpers` に移動したため、今後はそちらから参照する必要があります。
- pr: 95723
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm validates `serviceSubnet` and `podSubnet` more strictly.

    - For implementation reasons, `serviceSubnet` has a size limit: its mask may allocate 20 bits at most.
    - `podSubnet` is checked against the cluster's `--node-cidr-mask-size` on kube-controller-manager, and validation fails when the two do not fit together.
    - On IPv6 deployments, the node mask is not chosen for you any more. Make sure that the mask of your IPv6 service subnet works with the default node mask of /64, or set it to suit. Until now, given an IPv6 `podSubnet` with a mask below /112, kubeadm worked out a node mask that was a multiple of eight and divided the available bits so that as many as possible went to nodes.
  ja: |-
    kubeadm による `serviceSubnet` と `podSubnet` の検証が厳しくなりました。

    - 実装上の理由で `serviceSubnet` にはサイズの上限があり、マスクで割り当てられるのは最大 20 ビットです。
    - `podSubnet` は、クラスターの kube-controller-manager の `--node-cidr-mask-size` と照合され、両者が整合しない場合は検証に失敗します。
    - IPv6 の環境で、ノードマスクが自動設定されなくなりました。IPv6 のサービスサブネットのマスクがデフォルトのノードマスク /64 と整合することを確認するか、適切な値を設定してください。従来は、IPv6 の `podSubnet` のマスクが /112 より小さい場合、kubeadm が 8 の倍数になるノードマスクを計算し、ノード用のビット数が最大になるように利用可能なビットを分割していました。
- pr: 95871
  impact: breaking
  audience: [developers]
  en: |-
    The arguments of `v1helpers.MatchNodeSelectorTerms` are reduced to two: a Node and a list of terms.
  ja: |-
    `v1helpers.MatchNodeSelectorTerms` の引数が、Node と条件 (term) のリストの 2 つだけになりました。
- pr: 95935
  impact: breaking
  audience: [nodes]
  en: |-
    Setting `--redirect-container-streaming` now does nothing, and v1.22 will remove the flag.
  ja: |-
    `--redirect-container-streaming` は指定しても機能しなくなりました。このフラグは v1.22 で削除されます。
- pr: 96033
  impact: deprecation
  audience: [workloads, nodes]
  en: |-
    As a reminder, two labels are deprecated, and everyone who uses them should move to their successors:

    - `failure-domain.beta.kubernetes.io/zone`: use `topology.kubernetes.io/zone`.
    - `failure-domain.beta.kubernetes.io/region`: use `topology.kubernetes.io/region`.
  ja: |-
    改めての周知です。次の 2 つのラベルは非推奨のため、使用している場合は後継のラベルに切り替えてください。

    - `failure-domain.beta.kubernetes.io/zone`: `topology.kubernetes.io/zone` を使います。
    - `failure-domain.beta.kubernetes.io/region`: `topology.kubernetes.io/region` を使います。
- pr: 96061
  impact: breaking
  audience: [control-plane, developers]
  supersededBy: 96727
  en: |-
    The API server aborts a request with HTTP 400 when the timeout in its URL is invalid, or is longer than the maximum request deadline that the server allows.
  ja: |-
    リクエスト URL に指定されたタイムアウトが不正な場合や、API サーバーが許可するリクエスト期限の上限を超える場合、そのリクエストは HTTP 400 で中断されます。
- pr: 96127
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    HTTP probes no longer send `Accept-Encoding` by default, as that default header is removed. See the [HTTP probe documentation](https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/#http-probes).
  ja: |-
    HTTP プローブがデフォルトで送信していた `Accept-Encoding` ヘッダーが削除されました。[HTTP プローブのドキュメント](https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/#http-probes)を参照してください。
- pr: 96185
  impact: deprecation
  audience: [workloads, developers]
  en: |-
    When a create, update or patch request repeats an owner reference, the API server now drops the duplicates and returns a warning header to the client. Fix clients that send them: from 1.24 at the earliest, these requests may be refused.
  ja: |-
    create、update、patch のリクエストでオーナー参照が重複している場合、API サーバーは重複を取り除き、クライアントに警告ヘッダーを返すようになりました。早ければ 1.24 でこうしたリクエストが拒否される可能性があるため、重複を送らないようにクライアントを修正してください。
- pr: 96236
  impact: breaking
  audience: [control-plane]
  en: |-
    Label names are now written in `snake_case` on the metrics of API Priority and Fairness.
  ja: |-
    API Priority and Fairness のメトリクスのラベル名が `snake_case` 表記になりました。
- pr: 96327
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    1.21 will deprecate the `ServiceAppProtocol` feature gate, as `AppProtocol` on Service and Endpoints has reached GA.
  ja: |-
    Service と Endpoints の `AppProtocol` が GA になりました。`ServiceAppProtocol` フィーチャーゲートは 1.21 で非推奨になります。
- pr: 96397
  impact: deprecation
  audience: [developers]
  en: |-
    For external cloud providers, the `Zones` interface is deprecated and `InstancesV2` succeeds it. The updated documentation and guidance also remove the warning that `InstancesV2` is experimental, and state that `Zones` is not called once a provider implements `InstancesV2`.
  ja: |-
    外部クラウドプロバイダー向けの `Zones` インターフェースが非推奨になりました。後継は `InstancesV2` です。ドキュメントとガイダンスも更新され、`InstancesV2` が実験的であるという警告が削除されたほか、`InstancesV2` を実装すると `Zones` が呼び出されなくなることが明記されました。
- pr: 96440
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    EndpointSlice changes in four ways:

    - The `IP` address type, deprecated in Kubernetes 1.17, is now formally removed.
    - `discovery.k8s.io/v1alpha1` is deprecated, and Kubernetes 1.21 will remove it.
    - An upcoming release will deprecate the `topology` field.
    - A `NodeName` field is added, behind the `EndpointSliceNodeName` feature gate.
  ja: |-
    EndpointSlice に次の 4 つの変更があります。

    - Kubernetes 1.17 で非推奨になったアドレスタイプ `IP` が正式に削除されました。
    - `discovery.k8s.io/v1alpha1` が非推奨になりました。Kubernetes 1.21 で削除されます。
    - `topology` フィールドは今後のリリースで非推奨になります。
    - `EndpointSliceNodeName` フィーチャーゲートで制御される `NodeName` フィールドが追加されました。
- pr: 96525
  impact: behaviour
  audience: [control-plane]
  en: |-
    At GA, non-alpha levels, kube-apiserver stops serving any API that was due to have been deleted. Those removed APIs are still served at alpha levels, to keep CI from breaking at once.
  ja: |-
    アルファではない GA のレベルでは、kube-apiserver は削除されているはずの API を提供しなくなります。アルファのレベルでは、CI がすぐに壊れないように、削除対象の API が引き続き提供されます。
- pr: 96527
  impact: breaking
  audience: [control-plane]
  en: |-
    API Priority and Fairness (APF) is now beta. In a cluster with several servers, do not mix servers of 1.20 or later with 1.19 servers that have APF enabled.
  ja: |-
    API Priority and Fairness (APF) がベータになりました。複数のサーバーで構成するクラスターでは、APF を有効にした 1.19 のサーバーと 1.20 以降のサーバーを混在させないでください。
- pr: 96727
  impact: info
  audience: [control-plane, developers]
  en: |-
    The timeout parameter is handled as it was before `1.20.0-beta.2` changed it. The change was reverted so that existing clients stay compatible.
  ja: |-
    既存のクライアントとの後方互換性を保つため、`1.20.0-beta.2` で入ったタイムアウトパラメーターの扱いの変更が取り消されました。
- pr: 94506
  impact: info
  audience: [kubeadm]
  en: |-
    When kubeadm applies the CoreDNS add-on, it no longer compares the image with known digests: that check is removed.
  ja: |-
    kubeadm が CoreDNS アドオンを適用する際の、既知のイメージダイジェストとの照合が削除されました。
