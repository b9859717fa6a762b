- pr: 114672
  impact: info
  audience: [nodes, control-plane]
  en: |-
    Kubernetes components now write text logs through [textlogger](https://pkg.go.dev/k8s.io/klog/v2@v2.120.0/textlogger). Text output thereby gains something that only JSON had: separate streams for info and error entries, with the info entries buffered. That is an alpha feature and off by default; logging is faster even without it.
  ja: |-
    Kubernetes の各コンポーネントが、テキストログの出力に [textlogger](https://pkg.go.dev/k8s.io/klog/v2@v2.120.0/textlogger) を使うようになりました。これまで JSON でしか使えなかった、info と error のストリームを分けて info をバッファリングする機能を、テキスト出力でも使えます。これはアルファ機能で、デフォルトでは無効です。ストリームを分けない場合でも性能は向上しています。
- pr: 120246
  impact: breaking
  audience: [workloads]
  en: |-
    `kubectl apply` no longer has the deprecated `--prune-whitelist` flag, which is removed. Pass `--prune-allowlist` in its place.
  ja: |-
    `kubectl apply` の非推奨フラグ `--prune-whitelist` が削除されました。代わりに `--prune-allowlist` を指定してください。
- pr: 121720
  impact: info
  audience: [nodes, developers]
  en: |-
    To help developers find where latency comes from when a node starts, the kubelet has a new internal metric, `kubelet_first_network_pod_start_sli_duration_second`.
  ja: |-
    ノード起動時の遅延の原因を開発者が調べられるよう、kubelet に内部メトリクス `kubelet_first_network_pod_start_sli_duration_second` が追加されました。
- pr: 121919
  impact: info
  audience: [workloads, nodes]
  en: |-
    `externalIPs` work again together with `externalTrafficPolicy: Local`. A kube-proxy regression had broken this from 1.26.0 on.
  ja: |-
    `externalTrafficPolicy: Local` との組み合わせで `externalIPs` が再び動作するようになりました。1.26.0 以降の kube-proxy にあったリグレッションの修正です。
- pr: 121954
  impact: breaking
  audience: [developers]
  en: |-
    Several scheduler interfaces have new signatures that use `NodeInfo`:

    - `PluginsRunner`: `RunPreScorePlugins` and `RunScorePlugins`
    - `PreScorePlugin`: `PreScore`
    - `Extender`: `Filter` and `Prioritize`
  ja: |-
    スケジューラーの次のインターフェースで、シグネチャが `NodeInfo` を使う形に変更されました。

    - `PluginsRunner`: `RunPreScorePlugins` と `RunScorePlugins`
    - `PreScorePlugin`: `PreScore`
    - `Extender`: `Filter` と `Prioritize`
- pr: 122013
  impact: deprecation
  audience: [control-plane]
  en: |-
    The plan to remove the deprecated `--pod-max-in-unschedulable-pods-duration` flag in v1.26 has been changed. Nothing else works around [a problem](https://github.com/kubernetes/kubernetes/issues/110175) that can leave Pods sitting in the unschedulable pool for 5 minutes. That problem can arise only with custom plugins, or when the scheduler configuration alters the set of plugins in use.
  ja: |-
    非推奨のフラグ `--pod-max-in-unschedulable-pods-duration` を v1.26 で削除するという当初の計画は変更されました。Pod がスケジュール不可のプールに 5 分間とどまることがある[問題](https://github.com/kubernetes/kubernetes/issues/110175)が見つかり、このフラグが唯一の回避策であるためです。この問題が起こり得るのは、カスタムプラグインを使っている場合か、スケジューラーの設定で使用するプラグインの構成を変更している場合だけです。
- pr: 122032
  impact: breaking
  audience: [control-plane]
  en: |-
    The `APISelfSubjectReview` feature gate, already GA, is removed. What it controlled is always on.
  ja: |-
    GA 済みの `APISelfSubjectReview` フィーチャーゲートが削除されました。機能自体は常に有効です。
- pr: 122086
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    The `ExpandedDNSConfig` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `ExpandedDNSConfig` フィーチャーゲートが削除されました。
- pr: 122088
  impact: breaking
  audience: [nodes]
  en: |-
    1.30 removes the `ExperimentalHostUserNamespaceDefaulting` feature gate.
  ja: |-
    1.30 で `ExperimentalHostUserNamespaceDefaulting` フィーチャーゲートが削除されました。
- pr: 122134
  impact: breaking
  audience: [nodes]
  en: |-
    The `ProxyTerminatingEndpoints` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `ProxyTerminatingEndpoints` フィーチャーゲートが削除されました。
- pr: 122136
  impact: breaking
  audience: [nodes]
  en: |-
    The `MinimizeIPTablesRestore` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `MinimizeIPTablesRestore` フィーチャーゲートが削除されました。
- pr: 122137
  impact: breaking
  audience: [nodes]
  en: |-
    1.30 removes the `IPTablesOwnershipCleanup` feature gate, which was already GA.
  ja: |-
    GA 済みの `IPTablesOwnershipCleanup` フィーチャーゲートが 1.30 で削除されました。
- pr: 122138
  impact: breaking
  audience: [nodes]
  en: |-
    The `KubeletPodResourcesGetAllocatable` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `KubeletPodResourcesGetAllocatable` フィーチャーゲートが削除されました。
- pr: 122139
  impact: breaking
  audience: [nodes]
  en: |-
    The `KubeletPodResources` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `KubeletPodResources` フィーチャーゲートが削除されました。
- pr: 122197
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy now logs through [contextual logging](https://k8s.io/docs/concepts/cluster-administration/system-logs/#contextual-logging).
  ja: |-
    kube-proxy が[コンテキストロギング](https://k8s.io/docs/concepts/cluster-administration/system-logs/#contextual-logging)に移行しました。
- pr: 122204
  impact: info
  audience: [nodes]
  en: |-
    Since 1.27, kube-proxy's iptables mode could lose updates through a race condition, now fixed. The rules for a Service's new endpoint, for example, might only appear much later.
  ja: |-
    1.27 以降の kube-proxy の iptables モードで、競合状態により一部の更新が失われることがある問題が修正されました。たとえば、Service にエンドポイントが追加されても、そのルールがかなり後まで作成されないことがありました。
- pr: 122276
  impact: behaviour
  audience: [workloads, developers]
  en: |-
    A strategic merge patch can now add single entries to `status.reservedFor` of a ResourceClaim (an alpha API in `resource.k8s.io`). Such a patch used to replace the whole array, so clients that count on this when they update the status may break.
  ja: |-
    ResourceClaim (`resource.k8s.io` のアルファ API) の `status.reservedFor` に、strategic merge patch でエントリを個別に追加できるようになりました。これまでは配列全体が置き換えられていたため、その動作を前提にステータスを更新しているクライアントは動かなくなる可能性があります。
- pr: 122293
  impact: behaviour
  audience: [control-plane]
  en: |-
    The broadcaster in kube-controller-manager now logs at level 3 throughout. To cut noise, you can hide event messages by running at a lower log level.
  ja: |-
    kube-controller-manager のブロードキャスターのログレベルが、全体で 3 に引き上げられました。ログレベルをそれより低くすればイベントのメッセージが出なくなり、ノイズを減らせます。
- pr: 122296
  impact: info
  audience: [nodes]
  en: |-
    Kernel 5.4 can now run kube-proxy in nftables mode.
  ja: |-
    kube-proxy の nftables モードがカーネル 5.4 でも動作するようになりました。
- pr: 122339
  impact: behaviour
  audience: [workloads]
  en: |-
    A PersistentVolume with the `Recycle` reclaim policy now draws a warning.
  ja: |-
    回収ポリシーが `Recycle` の PersistentVolume に対して、警告が出るようになりました。
- pr: 122409
  impact: breaking
  audience: [control-plane]
  en: |-
    The `LegacyServiceAccountTokenTracking` feature gate is removed. What it controlled reached GA in 1.28 and is always on.
  ja: |-
    `LegacyServiceAccountTokenTracking` フィーチャーゲートが削除されました。機能自体は 1.28 で GA になっており、常に有効です。
- pr: 122468
  impact: breaking
  audience: [control-plane]
  en: |-
    The `RemoveSelfLink` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `RemoveSelfLink` フィーチャーゲートが削除されました。
- pr: 122576
  impact: deprecation
  audience: [workloads, nodes]
  en: |-
    The in-tree storage plugin `azureFile` is deprecated.
  ja: |-
    in-tree のストレージプラグイン `azureFile` が非推奨になりました。
- pr: 122578
  impact: breaking
  audience: [nodes]
  en: |-
    The `ConsistentHTTPGetHandlers` feature gate, which is GA, can no longer be changed from its default.
  ja: |-
    GA 済みの `ConsistentHTTPGetHandlers` フィーチャーゲートがデフォルト値に固定されました。
- pr: 122612
  impact: breaking
  audience: [control-plane]
  en: |-
    The `SecurityContextDeny` admission plugin is removed, after being deprecated in v1.27. Pod Security Admission, available from v1.25, is the recommended replacement. The [admission controller reference](https://kubernetes.io/docs/reference/access-authn-authz/admission-controllers/#securitycontextdeny) has more.
  ja: |-
    v1.27 から非推奨だったアドミッションプラグイン `SecurityContextDeny` が削除されました。代わりに、v1.25 から利用できる Pod Security Admission プラグインの使用が推奨されています。詳しくは[アドミッションコントローラーのリファレンス](https://kubernetes.io/docs/reference/access-authn-authz/admission-controllers/#securitycontextdeny)を参照してください。
- pr: 122614
  impact: info
  audience: [workloads, nodes]
  en: |-
    `LoadBalancerSourceRanges` now takes effect in kube-proxy's nftables mode, where it did not work before.
  ja: |-
    kube-proxy の nftables モードで `LoadBalancerSourceRanges` が機能しない問題が修正されました。
- pr: 122635
  impact: breaking
  audience: [control-plane]
  en: |-
    The `LegacyServiceAccountTokenCleanUp` feature gate is now GA and can no longer be changed from its default.
  ja: |-
    `LegacyServiceAccountTokenCleanUp` フィーチャーゲートが GA になり、デフォルト値に固定されました。
- pr: 122724
  impact: behaviour
  audience: [nodes]
  en: |-
    By default, `--nodeport-addresses` now covers just the node's primary IP or IPs, where it used to cover every IP of the node.
  ja: |-
    `--nodeport-addresses` のデフォルトの動作が、ノードのすべての IP ではなく、プライマリ IP だけを対象とするように変わりました。
- pr: 122745
  impact: breaking
  audience: [nodes]
  en: |-
    `UnlimitedSwap` is no longer a valid value of `.memorySwap.swapBehavior` in the kubelet configuration. A new value, `NoSwap`, is the default when the field is unset.
  ja: |-
    kubelet の設定の `.memorySwap.swapBehavior` に `UnlimitedSwap` を指定できなくなりました。新しい値 `NoSwap` が追加され、未指定の場合のデフォルトになります。
- pr: 122830
  impact: info
  audience: [control-plane]
  en: |-
    For a request with `sendInitialEvents`, the watch cache now holds off until it has caught up to the given `requestedWatchRV` or beyond.
  ja: |-
    `sendInitialEvents` が要求された場合、ウォッチキャッシュは、指定された `requestedWatchRV` 以上に新しい状態になるまで待機するようになりました。
- pr: 122857
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    Azure's in-tree cloud provider is removed. Switch to the external provider and the CSI driver, both from [cloud-provider-azure](https://github.com/kubernetes/cloud-provider-azure).
  ja: |-
    Azure の in-tree クラウドプロバイダーが削除されました。[cloud-provider-azure](https://github.com/kubernetes/cloud-provider-azure) の外部クラウドプロバイダーと CSI ドライバーに切り替えてください。
- pr: 122870
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    Pods now always offer `status.hostIPs`, which has reached GA. Setting the `PodHostIPs` feature gate changes nothing any more.
  ja: |-
    Pod の `status.hostIPs` フィールドが GA になり、常に利用できるようになりました。`PodHostIPs` フィーチャーゲートは、設定しても効果がなくなりました。
- pr: 122874
  impact: info
  audience: [control-plane]
  en: |-
    Accidentally patching the ready condition to `nil` no longer makes the node lifecycle controller panic.
  ja: |-
    ready コンディションが誤って `nil` にパッチされると、ノードライフサイクルコントローラーがパニックする問題が修正されました。
- pr: 122914
  impact: info
  audience: [nodes]
  en: |-
    `KubeProxyDrainingTerminatingNodes` is now beta.
  ja: |-
    `KubeProxyDrainingTerminatingNodes` がベータになりました。
- pr: 122937
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    vSphere's in-tree cloud provider is deprecated and has now been removed. The advice is to switch to the external provider and the CSI driver, both from [cloud-provider-vsphere](https://github.com/kubernetes/cloud-provider-vsphere).
  ja: |-
    vSphere の in-tree クラウドプロバイダーが非推奨となり、削除されました。[cloud-provider-vsphere](https://github.com/kubernetes/cloud-provider-vsphere) の外部クラウドプロバイダーと CSI ドライバーへの切り替えが推奨されています。
- pr: 122961
  impact: info
  audience: [control-plane]
  en: |-
    The `StableLoadBalancerNodeSet` feature gate is now GA.
  ja: |-
    `StableLoadBalancerNodeSet` フィーチャーゲートが GA になりました。
- pr: 123011
  impact: deprecation
  audience: [control-plane]
  en: |-
    A later release will deprecate and remove `CloudAllocator` as a value of kube-controller-manager's `--cidr-allocator-type`. If you use it, look into what your external cloud provider offers and move to that.
  ja: |-
    kube-controller-manager の `--cidr-allocator-type` に指定する値 `CloudAllocator` は、今後のリリースで非推奨となり、削除されます。使用している場合は、外部クラウドプロバイダーが提供する選択肢を確認して移行してください。
- pr: 123038
  impact: info
  audience: [control-plane]
  en: |-
    The version recorded for the deprecation of `pod_scheduling_duration_seconds` is corrected. Because it was wrong, 1.29 hid this metric by default.
  ja: |-
    `pod_scheduling_duration_seconds` が非推奨になったバージョンの設定が修正されました。この値が誤っていたため、1.29 ではこのメトリクスがデフォルトで非表示になっていました。
- pr: 123098
  impact: behaviour
  audience: [control-plane]
  en: |-
    The handler of `…/serviceaccounts/<name>/token` now records the identifier of an issued credential under a different audit annotation key, `authentication.kubernetes.io/issued-credential-id`.
  ja: |-
    `…/serviceaccounts/<name>/token` のハンドラーが、発行した認証情報の識別子を記録する監査アノテーションのキーが `authentication.kubernetes.io/issued-credential-id` に変更されました。
- pr: 123134
  impact: breaking
  audience: [nodes]
  en: |-
    The `CloudDualStackNodeIPs` feature gate is now permanently on: giving dual-stack addresses to `kubelet --node-ip` alongside a cloud provider has reached GA.
  ja: |-
    クラウドプロバイダーの使用時に `kubelet --node-ip` へデュアルスタックのアドレスを渡す機能が GA になり、`CloudDualStackNodeIPs` フィーチャーゲートは常に有効になりました。
- pr: 123179
  impact: deprecation
  audience: [control-plane]
  en: |-
    Two metrics are deprecated: `apiserver_encryption_config_controller_automatic_reload_success_total` and `apiserver_encryption_config_controller_automatic_reload_failure_total`. Switch to the new `apiserver_encryption_config_controller_automatic_reloads_total`, which counts every reload of the API server's encryption configuration and tells them apart by a `status` label of `success` or `failure`.
  ja: |-
    メトリクス `apiserver_encryption_config_controller_automatic_reload_success_total` と `apiserver_encryption_config_controller_automatic_reload_failure_total` が非推奨になりました。新しい `apiserver_encryption_config_controller_automatic_reloads_total` に切り替えてください。API サーバーの暗号化設定のリロード回数を数えるもので、成否は `status` ラベルの値 `success` または `failure` で区別できます。
- pr: 123216
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    A Pod with `hostUsers=false` is now refused by the kubelet when the CRI runtime lacks user namespace support.
  ja: |-
    CRI ランタイムがユーザー名前空間に対応していない場合、kubelet は `hostUsers=false` の Pod の作成を拒否するようになりました。
- pr: 123261
  impact: info
  audience: [developers]
  en: |-
    `--verify-only` works again in the wrappers for code generation.
  ja: |-
    コード生成のラッパーで `--verify-only` が再び使えるようになりました。
- pr: 123372
  impact: deprecation
  audience: [kubeadm]
  en: |-
    Version `v1alpha2` of kubeadm's output API is deprecated, and a later release will remove it; move to `v1alpha3`. In addition, `kubeadm certs check-expiration` can now print machine-readable results with `-o yaml` or `-o json`, as the new kind CertificateExpirationInfo of `output.kubeadm.k8s.io/v1alpha3`. Its unstructured format stays as it was.
  ja: |-
    kubeadm の出力 API の `v1alpha2` が非推奨になりました。今後のリリースで削除されるため、`v1alpha3` に移行してください。また、`kubeadm certs check-expiration` が `-o yaml` と `-o json` による機械可読な出力に対応しました。出力には `output.kubeadm.k8s.io/v1alpha3` の新しい kind である CertificateExpirationInfo が使われます。従来の構造化されていない出力形式もそのまま残ります。
- pr: 123418
  impact: info
  audience: [workloads, nodes]
  en: |-
    `LoadBalancerIPMode` has reached beta.
  ja: |-
    `LoadBalancerIPMode` がベータになりました。
- pr: 123435
  impact: deprecation
  audience: [workloads, nodes]
  en: |-
    The beta annotations for AppArmor are deprecated, now that `PodSecurityContext` and a container's `SecurityContext` have fields for choosing a profile. The ready condition of a node also stops reporting AppArmor status.
  ja: |-
    AppArmor のプロファイルを `PodSecurityContext` とコンテナの `SecurityContext` のフィールドで設定できるようになり、ベータの AppArmor アノテーションは非推奨になりました。また、ノードの ready コンディションに AppArmor の状態が含まれなくなりました。
- pr: 123464
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm's preflight checks for `bridge-nf-call-iptables=1` and `bridge-nf-call-ip6tables=1` are removed, because some network implementations do not need those settings. Getting them right is the job of the network plugin, according to whether it attaches containers to a Linux bridge or works some other way.
  ja: |-
    kubeadm のプリフライトチェックから `bridge-nf-call-iptables=1` と `bridge-nf-call-ip6tables=1` の確認が削除されました。この設定を必要としないネットワーク実装もあるためです。コンテナを Linux ブリッジに接続するか別の方式を使うかに応じて、ネットワークプラグインが正しく設定する責任を持ちます。
- pr: 123481
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    Pods and PodTemplates can now always use `minDomains` in topology spread constraints, as the field has reached GA. Setting the `MinDomainsInPodTopologySpread` feature gate changes nothing any more.
  ja: |-
    トポロジー分散制約の `minDomains` が GA になり、Pod と PodTemplate で常に利用できるようになりました。`MinDomainsInPodTopologySpread` フィーチャーゲートは、設定しても効果がなくなりました。
- pr: 123487
  impact: info
  audience: [workloads, nodes]
  en: |-
    A Service can state how it prefers traffic to be spread over its endpoints in `trafficDistribution`, a new alpha field of `spec`. Turn on the `ServiceTrafficDistribution` feature gate to use it.
  ja: |-
    Service の `spec` にアルファのフィールド `trafficDistribution` が追加され、エンドポイントへのトラフィックの振り分け方の希望を指定できるようになりました。利用するには `ServiceTrafficDistribution` フィーチャーゲートを有効にします。
- pr: 123520
  impact: behaviour
  audience: [workloads]
  en: |-
    A Pod must now have `spec.hostUsers=false` before any of its containers may use `Unmasked` in the alpha field `procMount`.
  ja: |-
    コンテナでアルファのフィールド `procMount` を `Unmasked` にするには、Pod に `spec.hostUsers=false` も設定することが必須になりました。
- pr: 123529
  impact: breaking
  audience: [developers]
  en: |-
    Flags of the `k8s.io/code-generator` tools have changed incompatibly, as a result of the Kubernetes repository adopting Go workspaces. Developers of downstream projects can see what differs in `staging/src/k8s.io/code-generator/kube_codegen.sh`. End users should notice nothing.
  ja: |-
    Kubernetes のリポジトリが Go ワークスペースを採用したことに伴い、`k8s.io/code-generator` の各ツールのフラグに互換性のない変更が入りました。ダウンストリームのプロジェクトの開発者は、`staging/src/k8s.io/code-generator/kube_codegen.sh` で変更内容を確認してください。エンドユーザーには影響しないはずです。
- pr: 123543
  impact: behaviour
  audience: [control-plane]
  en: |-
    ValidatingAdmissionPolicy no longer applies to TokenReview, SelfSubjectReview, LocalSubjectAccessReview or SubjectAccessReview, in any version of the `authentication.k8s.io` and `authorization.k8s.io` groups.
  ja: |-
    `authentication.k8s.io` グループと `authorization.k8s.io` グループのすべてのバージョンで、TokenReview、SelfSubjectReview、LocalSubjectAccessReview、SubjectAccessReview が ValidatingAdmissionPolicy の対象外になりました。
- pr: 123560
  impact: breaking
  audience: [control-plane]
  en: |-
    The `AdmissionWebhookMatchConditions` feature gate can no longer be changed from its default, as the feature has reached GA.
  ja: |-
    `AdmissionWebhookMatchConditions` が GA になり、フィーチャーゲートがデフォルト値に固定されました。
- pr: 123561
  impact: breaking
  audience: [control-plane]
  en: |-
    An issuer conflict between a JWT authenticator and the service account configuration now stops the API server from starting. Such a setup used to run, although its effect could vary from one credential to another.
  ja: |-
    JWT 認証の設定とサービスアカウントの設定で発行者 (issuer) が競合していると、API サーバーが起動に失敗するようになりました。これまではそのような構成でも動作しましたが、認証情報によって効果が一貫しないことがありました。
- pr: 123568
  impact: breaking
  audience: [control-plane]
  en: |-
    When a configured CEL expression yields an empty username, OIDC authentication now fails. Such a request used to be authenticated, with an empty string as its username.
  ja: |-
    設定した CEL 式から得られるユーザー名が空文字列の場合、OIDC 認証が失敗するようになりました。これまでは、ユーザー名が空文字列のままリクエストが認証されていました。
- pr: 123575
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    Pods and PodTemplates can now always use `.spec.schedulingGates`, as scheduling gates have reached GA. Setting the `PodSchedulingReadiness` feature gate changes nothing any more.
  ja: |-
    Pod のスケジューリングゲートが GA になり、Pod と PodTemplate で `.spec.schedulingGates` を常に利用できるようになりました。`PodSchedulingReadiness` フィーチャーゲートは、設定しても効果がなくなりました。
- pr: 123730
  impact: behaviour
  audience: [workloads, developers]
  en: |-
    In DRA, object metadata can no longer be altered through a status update of a ResourceClaim or PodSchedulingContext.
  ja: |-
    DRA で、ResourceClaim と PodSchedulingContext のステータス更新によってオブジェクトのメタデータを変更することはできなくなりました。
- pr: 123737
  impact: breaking
  audience: [control-plane]
  en: |-
    A JWT authenticator whose `username.expression` refers to `claims.email` must now also refer to `claims.email_verified`, in `username.expression`, `extra[*].valueExpression` or `claimValidationRules[*].expression`. For example, the claim validation rule `claims.?email_verified.orValue(true)` does the same check that you get automatically with a `username.claim` of `email`.
  ja: |-
    JWT 認証の設定で `username.expression` が `claims.email` を参照している場合、`username.expression`、`extra[*].valueExpression`、`claimValidationRules[*].expression` のいずれかで `claims.email_verified` も参照することが必須になりました。たとえば、クレーム検証ルール `claims.?email_verified.orValue(true)` は、`username.claim` を `email` にしたときに自動で行われる検証と同じ内容になります。
- pr: 123738
  impact: breaking
  audience: [nodes]
  en: |-
    On a cgroup v1 node, combining `NodeSwap` with `LimitedSwap` makes the kubelet fail.
  ja: |-
    cgroup v1 のノードで `NodeSwap` と `LimitedSwap` を併用すると、kubelet がエラーになります。
- pr: 123758
  impact: info
  audience: [nodes, control-plane, developers]
  en: |-
    CVE-2024-24786 is addressed by moving `google.golang.org/protobuf` to v1.33.0.
  ja: |-
    CVE-2024-24786 に対処するため、`google.golang.org/protobuf` が v1.33.0 に更新されました。
- pr: 124283
  impact: breaking
  audience: [control-plane]
  en: |-
    On the `apiserver_storage_size_bytes` metric, the `cluster` label is now called `storage_cluster_id`.
  ja: |-
    `apiserver_storage_size_bytes` メトリクスの `cluster` ラベルの名前が `storage_cluster_id` に変更されました。
- pr: 122697
  impact: info
  audience: [nodes]
  en: |-
    A known problem has sent `EventedPLEG` back to alpha. It had been beta, though off by default.
  ja: |-
    既知の問題のため、`EventedPLEG` がベータ（デフォルトで無効）からアルファに戻されました。
- pr: 123570
  impact: behaviour
  audience: [control-plane, developers]
  en: |-
    Of an aggregated API server's OpenAPI, only the group version that its APIService specifies is now published in OpenAPI v2.
  ja: |-
    集約 API サーバーの OpenAPI のうち、APIService で指定されたグループバージョンと一致しないものは、OpenAPI v2 で公開されなくなりました。
