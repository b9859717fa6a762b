- pr: 70672
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    By default, the API server has stopped serving these APIs:

    - `apps/v1beta1` and `apps/v1beta2`, every resource: move to `apps/v1`.
    - DaemonSet, Deployment and ReplicaSet (`daemonsets`, `deployments`, `replicasets`) in `extensions/v1beta1`: move to `apps/v1`.
    - NetworkPolicy (`networkpolicies`) in `extensions/v1beta1`: move to `networking.k8s.io/v1`.
    - PodSecurityPolicy (`podsecuritypolicies`) in `extensions/v1beta1`: move to `policy/v1beta1`.

    As a stopgap, these values of the API server's `--runtime-config` flag bring them back:

    - `apps/v1beta1=true`
    - `apps/v1beta2=true`
    - `extensions/v1beta1/daemonsets=true,extensions/v1beta1/deployments=true,extensions/v1beta1/replicasets=true,extensions/v1beta1/networkpolicies=true,extensions/v1beta1/podsecuritypolicies=true`

    In v1.18 they will be removed for good, with no way to serve them.
  ja: |-
    次の API がデフォルトでは提供されなくなりました。

    - `apps/v1beta1` と `apps/v1beta2` の全リソース: `apps/v1` に移行してください。
    - `extensions/v1beta1` の DaemonSet、Deployment、ReplicaSet (`daemonsets`、`deployments`、`replicasets`): `apps/v1` に移行してください。
    - `extensions/v1beta1` の NetworkPolicy (`networkpolicies`): `networking.k8s.io/v1` に移行してください。
    - `extensions/v1beta1` の PodSecurityPolicy (`podsecuritypolicies`): `policy/v1beta1` に移行してください。

    一時的な回避策として、API サーバーの `--runtime-config` フラグに次の値を指定すると提供を再開できます。

    - `apps/v1beta1=true`
    - `apps/v1beta2=true`
    - `extensions/v1beta1/daemonsets=true,extensions/v1beta1/deployments=true,extensions/v1beta1/replicasets=true,extensions/v1beta1/networkpolicies=true,extensions/v1beta1/podsecuritypolicies=true`

    v1.18 では完全に削除され、提供する手段がなくなります。
- pr: 72420
  impact: breaking
  audience: [nodes]
  en: |-
    Nodes no longer have the `OutOfDisk` condition type, which was deprecated and is now removed. Check `DiskPressure` in its place.
  ja: |-
    非推奨だった Node の condition タイプ `OutOfDisk` が削除されました。代わりに `DiskPressure` を参照してください。
- pr: 75593
  impact: breaking
  audience: [developers]
  en: |-
    The e2e tests have stopped registering their flags straight on the command line. A test suite that wants them there and does not call `HandleFlags` has to be updated. Also, naming a config file with its suffix, as in `-viper-config=e2e.yaml` (possible since 1.13), is fixed and covered by a regression test.
  ja: |-
    e2e テストは、フラグをコマンドラインに直接登録しなくなりました。直接の登録が必要で、`HandleFlags` を使っていないテストスイートは修正が必要です。また、`-viper-config=e2e.yaml` のように拡張子付きで設定ファイルを指定する方法 (1.13 で導入) が再び動作するようになり、リグレッションテストも追加されました。
- pr: 78098
  impact: breaking
  audience: [workloads]
  en: |-
    The `kubectl log` command is removed. Run `kubectl logs`.
  ja: |-
    `kubectl log` コマンドが削除されました。`kubectl logs` を使ってください。
- pr: 78294
  impact: breaking
  audience: [nodes]
  en: |-
    kube-proxy now fails with an error when given `--resource-container`, as this deprecated flag is removed. It always acts as it did with `--resource-container=""`; from Kubernetes 1.16 on, there is no way to set a non-empty value.
  ja: |-
    kube-proxy の非推奨フラグ `--resource-container` が削除され、指定するとエラーになります。今後は常に `--resource-container=""` を指定した場合と同じ動作になり、Kubernetes 1.16 以降は空でない値を設定できません。
- pr: 78447
  impact: breaking
  audience: [control-plane]
  en: |-
    The scheduler now records its events through the `v1beta1` Event API. Tools that consume scheduler events have to switch to that API too.
  ja: |-
    スケジューラーがイベントの記録に `v1beta1` の Event API を使うようになりました。スケジューラーのイベントを扱うツールも、この API に切り替える必要があります。
- pr: 79262
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    You can no longer turn off `PodPriority`: the feature is GA and enabled by default. Its feature gate is due for removal in v1.18.
  ja: |-
    GA の `PodPriority` はデフォルトで有効で、無効にできなくなりました。このフィーチャーゲートは v1.18 で削除されます。
- pr: 79263
  impact: breaking
  audience: [developers]
  en: |-
    Three Go types are removed. Code that uses them must switch:

    - from `DirectCodecFactory` to `serializer.WithoutConversionCodecFactory`
    - from `DirectEncoder` to `runtime.WithVersionEncoder`
    - from `DirectDecoder` to `runtime.WithoutVersionDecoder`
  ja: |-
    Go の型が 3 つ削除されました。使用しているコードは次のように置き換えてください。

    - `DirectCodecFactory` は `serializer.WithoutConversionCodecFactory` へ
    - `DirectEncoder` は `runtime.WithVersionEncoder` へ
    - `DirectDecoder` は `runtime.WithoutVersionDecoder` へ
- pr: 79305
  impact: breaking
  audience: [nodes]
  en: |-
    With `--node-labels`, the kubelet now accepts `kubernetes.io` and `k8s.io` labels only if they are on the [list of permitted labels and prefixes](https://github.com/kubernetes/enhancements/blob/master/keps/sig-auth/0000-20170814-bounding-self-labeling-kubelets.md#proposal).

    Three add-ons also select nodes by a different label, and new nodes do not get the old one:

    - ip-masq-agent: `beta.kubernetes.io/masq-agent-ds-ready` becomes `node.kubernetes.io/masq-agent-ds-ready`.
    - kube-proxy: `beta.kubernetes.io/kube-proxy-ds-ready` becomes `node.kubernetes.io/kube-proxy-ds-ready`.
    - metadata-proxy: `beta.kubernetes.io/metadata-proxy-ready` becomes `cloud.google.com/metadata-proxy-ready`.
  ja: |-
    kubelet の `--node-labels` で設定できる `kubernetes.io` と `k8s.io` のラベルは、[許可されたラベルとプレフィックス](https://github.com/kubernetes/enhancements/blob/master/keps/sig-auth/0000-20170814-bounding-self-labeling-kubelets.md#proposal)だけになりました。

    また、次の 3 つのアドオンでノードセレクターに使うラベルが変わり、新しいノードには旧ラベルが付かなくなりました。

    - ip-masq-agent: `beta.kubernetes.io/masq-agent-ds-ready` から `node.kubernetes.io/masq-agent-ds-ready` へ
    - kube-proxy: `beta.kubernetes.io/kube-proxy-ds-ready` から `node.kubernetes.io/kube-proxy-ds-ready` へ
    - metadata-proxy: `beta.kubernetes.io/metadata-proxy-ready` から `cloud.google.com/metadata-proxy-ready` へ
- pr: 79307
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    Four feature gates are removed: `HugePages`, `VolumeScheduling`, `CustomPodDNS` and `PodReadinessGates`.
  ja: |-
    `HugePages`、`VolumeScheduling`、`CustomPodDNS`、`PodReadinessGates` の 4 つのフィーチャーゲートが削除されました。
- pr: 79309
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The `CSIPersistentVolume` feature gate is removed.
  ja: |-
    `CSIPersistentVolume` フィーチャーゲートが削除されました。
- pr: 79310
  impact: breaking
  audience: [nodes]
  en: |-
    The `KubeletPluginsWatcher` feature gate is removed.
  ja: |-
    `KubeletPluginsWatcher` フィーチャーゲートが削除されました。
- pr: 79504
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    Objects no longer have `metadata.initializers`. This alpha field is removed, following its deprecation in 1.13.
  ja: |-
    1.13 で非推奨になっていたアルファのフィールド `metadata.initializers` が削除されました。
- pr: 79549
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    MutatingWebhookConfiguration and ValidatingWebhookConfiguration are now available as `admissionregistration.k8s.io/v1`. Their `admissionregistration.k8s.io/v1beta1` version is deprecated, and serving it will end in v1.19. What differs in `v1`:

    - `failurePolicy` defaults to `Fail` (it was `Ignore`).
    - `matchPolicy` defaults to `Equivalent` (it was `Exact`).
    - `timeout` defaults to `10s` (it was `30s`).
    - `sideEffects` has no default and must be set, to either `None` or `NoneOnDryRun`.
    - `admissionReviewVersions` has no default and must be set. AdmissionReview supports `v1` and `v1beta1`.
    - In an object created through `admissionregistration.k8s.io/v1`, no two webhooks may share a `name`.
  ja: |-
    MutatingWebhookConfiguration と ValidatingWebhookConfiguration が `admissionregistration.k8s.io/v1` に昇格しました。`admissionregistration.k8s.io/v1beta1` は非推奨となり、v1.19 で提供が終了します。`v1` での変更点は次のとおりです。

    - `failurePolicy` のデフォルトは `Fail` です (従来は `Ignore`)。
    - `matchPolicy` のデフォルトは `Equivalent` です (従来は `Exact`)。
    - `timeout` のデフォルトは `10s` です (従来は `30s`)。
    - `sideEffects` はデフォルト値がなくなり必須です。指定できる値は `None` と `NoneOnDryRun` だけです。
    - `admissionReviewVersions` はデフォルト値がなくなり必須です。AdmissionReview でサポートされるバージョンは `v1` と `v1beta1` です。
    - `admissionregistration.k8s.io/v1` で作成するオブジェクトでは、Webhook の `name` を重複させられません。
- pr: 79604
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    CustomResourceDefinition is now available as `apiextensions.k8s.io/v1`. Its `apiextensions.k8s.io/v1beta1` version is deprecated, and serving it will end in v1.19. What differs in `v1`:

    - Only this version lets validation schemas use the new `default` feature.
    - You have to set `spec.scope`, which used to default to `Namespaced`.
    - Four fields are removed. `spec.versions` replaces `spec.version`, `spec.versions[*].schema` replaces `spec.validation`, `spec.versions[*].subresources` replaces `spec.subresources`, and `spec.versions[*].additionalPrinterColumns` replaces `spec.additionalPrinterColumns`.
    - Two fields have moved: `spec.conversion.webhookClientConfig` to `spec.conversion.webhook.clientConfig`, and `spec.conversion.conversionReviewVersions` to `spec.conversion.webhook.conversionReviewVersions`.
    - On creation, `spec.versions[*].schema.openAPIV3Schema` must be present.
    - On creation, `spec.preserveUnknownFields: true` is refused. Put `x-kubernetes-preserve-unknown-fields: true` in the schema instead.
    - Entries of `additionalPrinterColumns` spell `JSONPath` as `jsonPath` ([upstream report](https://github.com/kubernetes/kubernetes/issues/66531)).
  ja: |-
    CustomResourceDefinition が `apiextensions.k8s.io/v1` に昇格しました。`apiextensions.k8s.io/v1beta1` は非推奨となり、v1.19 で提供が終了します。`v1` での変更点は次のとおりです。

    - バリデーションスキーマの新機能 `default` は、このバージョンでのみ使えます。
    - `spec.scope` はデフォルトで `Namespaced` にならなくなり、明示的な指定が必要です。
    - 4 つのフィールドが削除されました。`spec.version` の代わりに `spec.versions`、`spec.validation` の代わりに `spec.versions[*].schema`、`spec.subresources` の代わりに `spec.versions[*].subresources`、`spec.additionalPrinterColumns` の代わりに `spec.versions[*].additionalPrinterColumns` を使います。
    - `spec.conversion.webhookClientConfig` は `spec.conversion.webhook.clientConfig` に、`spec.conversion.conversionReviewVersions` は `spec.conversion.webhook.conversionReviewVersions` に移動しました。
    - 作成時には `spec.versions[*].schema.openAPIV3Schema` が必須です。
    - 作成時に `spec.preserveUnknownFields: true` は指定できません。代わりにスキーマ内に `x-kubernetes-preserve-unknown-fields: true` を記述してください。
    - `additionalPrinterColumns` の各項目の `JSONPath` は `jsonPath` に名前が変わりました ([アップストリームの報告](https://github.com/kubernetes/kubernetes/issues/66531))。
- pr: 79992
  impact: breaking
  audience: [workloads]
  en: |-
    A CustomResourceDefinition in a `k8s.io` or `kubernetes.io` group now needs `api-approved.kubernetes.io`. Its value either links to the pull request in which the schema was approved or matches `unapproved.*`. The [enhancement proposal](https://github.com/kubernetes/enhancements/pull/1111) has the details.
  ja: |-
    `k8s.io` または `kubernetes.io` 配下のグループの CustomResourceDefinition には、`api-approved.kubernetes.io` の設定が必須になりました。値には、スキーマを承認したプルリクエストへのリンクか、`unapproved.*` に一致する文字列を指定します。詳細は[機能拡張の提案](https://github.com/kubernetes/enhancements/pull/1111)を参照してください。
- pr: 80017
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    hyperkube no longer has `--make-symlinks`. The flag is removed, following its deprecation in v1.14.
  ja: |-
    v1.14 で非推奨になっていた hyperkube の `--make-symlinks` フラグが削除されました。
- pr: 80037
  impact: breaking
  audience: [control-plane]
  en: |-
    Support for etcd2 is gone from the etcd migration image.
  ja: |-
    etcd のマイグレーション用イメージは etcd2 をサポートしなくなりました。
- pr: 80043
  impact: breaking
  audience: [nodes]
  en: |-
    1.16 removes `--containerized` from the kubelet, a flag deprecated since 1.14.
  ja: |-
    1.14 で非推奨になっていた kubelet の `--containerized` フラグが、1.16 で削除されました。
- pr: 80099
  impact: deprecation
  audience: [workloads, control-plane, nodes]
  en: |-
    The volume providers for Cinder and ScaleIO are now deprecated. A later release will remove both.
  ja: |-
    Cinder と ScaleIO のボリュームプロバイダーが非推奨になりました。どちらも今後のリリースで削除されます。
- pr: 80266
  impact: behaviour
  audience: [control-plane, nodes]
  en: |-
    In the tar files of `amd64` container images, the `RepoTags` section of `manifest.json` now includes the architecture. Users of Docker manifests see no difference.
  ja: |-
    `amd64` 向けコンテナイメージの tar ファイルで、`manifest.json` の `RepoTags` セクションにアーキテクチャが含まれるようになりました。Docker マニフェストを使っている場合、目に見える変化はありません。
- pr: 80277
  impact: info
  audience: [workloads]
  supersededBy: 80342
  en: |-
    This reverts an earlier change, which removed the `scheduler.alpha.kubernetes.io/critical-pod` annotation and told users to mark critical Pods through Pod priority (`spec.priorityClassName`).
  ja: |-
    `scheduler.alpha.kubernetes.io/critical-pod` アノテーションを削除し、クリティカルな Pod の指定には Pod の優先度 (`spec.priorityClassName`) を使うよう求めた変更が取り消されました。
- pr: 80294
  impact: breaking
  audience: [nodes]
  en: |-
    The kubelet now fails if `--cpu-manager-policy` names a policy that is not valid. It used to disregard such a value and run with the default policy of `cpumanager`.
  ja: |-
    `--cpu-manager-policy` に無効なポリシー名を指定すると、kubelet がエラーで停止するようになりました。これまでは指定が無視され、`cpumanager` のデフォルトのポリシーで動作していました。
- pr: 80337
  impact: breaking
  audience: [workloads]
  en: |-
    The `--include-uninitialized` flag, previously deprecated, is removed.
  ja: |-
    非推奨だった `--include-uninitialized` フラグが削除されました。
- pr: 80342
  impact: breaking
  audience: [workloads]
  en: |-
    A Pod can no longer be made critical with `scheduler.alpha.kubernetes.io/critical-pod`, as that annotation is removed. Give it a Pod priority through `spec.priorityClassName`.
  ja: |-
    `scheduler.alpha.kubernetes.io/critical-pod` アノテーションが削除されました。Pod をクリティカルとして扱うには、`spec.priorityClassName` で Pod の優先度を指定してください。
- pr: 80361
  impact: breaking
  audience: [developers]
  en: |-
    `pkg/api/ref` loses `GetReference()` and `GetPartialReference()`. They are removed because `staging/src/k8s.io/client-go/tools/ref` offers the same functions.
  ja: |-
    `pkg/api/ref` から `GetReference()` と `GetPartialReference()` が削除されました。同じ関数が `staging/src/k8s.io/client-go/tools/ref` にあるためです。
- pr: 80376
  impact: breaking
  audience: [nodes]
  en: |-
    cAdvisor metrics no longer carry the `pod_name` and `container_name` labels, which are removed in line with the instrumentation guidelines. Rewrite every Prometheus query that matches on them, such as those over cAdvisor or kubelet probe metrics, with `pod` and `container`.
  ja: |-
    計装ガイドラインに合わせて、cAdvisor のメトリクスから `pod_name` と `container_name` ラベルが削除されました。cAdvisor や kubelet のプローブのメトリクスなどで、これらのラベルを条件にしている Prometheus クエリは、すべて `pod` と `container` に書き換えてください。
- pr: 80568
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    Support for ephemeral inline volumes now has to be declared. Such a CSI driver needs a CSIDriver object with `ephemeral` or `persistent+ephemeral` in the new `mode` field.
  ja: |-
    エフェメラルなインラインボリュームへの対応は、明示的な宣言が必須になりました。該当する CSI ドライバーは、新しい `mode` フィールドに `ephemeral` または `persistent+ephemeral` を設定した CSIDriver オブジェクトを用意する必要があります。
- pr: 80676
  impact: breaking
  audience: [kubeadm]
  en: |-
    Once TLS bootstrap is done, kubeadm deletes `bootstrap-kubelet.conf`. If you depend on that file, use `kubelet.conf`, which holds the node's credentials.
  ja: |-
    kubeadm は、TLS ブートストラップの完了後に `bootstrap-kubelet.conf` を削除するようになりました。このファイルに依存している場合は、ノードの認証情報が入っている `kubelet.conf` に切り替えてください。
- pr: 80930
  impact: breaking
  audience: [control-plane, developers]
  en: |-
    The scheduler framework's config API no longer has a `NormalizeScore` plugin set. With it removed, `ScorePlugin` is the only one to use.
  ja: |-
    スケジューラーフレームワークの設定 API から `NormalizeScore` プラグインセットが削除されました。`ScorePlugin` だけを使ってください。
- pr: 80978
  impact: deprecation
  audience: [workloads, developers]
  en: |-
    `metadata.selfLink` is now deprecated, on single objects and on lists alike. The API will stop returning it in v1.20, and v1.21 will remove the field itself.
  ja: |-
    単一のオブジェクトとリストの両方で、`metadata.selfLink` が非推奨になりました。v1.20 からは API の応答に含まれなくなり、v1.21 でフィールド自体が削除されます。
- pr: 81029
  impact: breaking
  audience: [control-plane]
  en: |-
    Kubernetes releases have stopped including cloud-controller-manager, both its binaries and its Docker images.
  ja: |-
    Kubernetes のリリースに、cloud-controller-manager のバイナリと Docker イメージが含まれなくなりました。
- pr: 81094
  impact: deprecation
  audience: [control-plane]
  en: |-
    kube-apiserver's `--cloud-provider-gce-lb-src-cidrs` flag is deprecated. Its removal will follow when kube-apiserver drops the GCE cloud provider.
  ja: |-
    kube-apiserver の `--cloud-provider-gce-lb-src-cidrs` フラグが非推奨になりました。kube-apiserver から GCE クラウドプロバイダーがなくなった時点で削除されます。
- pr: 81152
  impact: deprecation
  audience: [control-plane]
  en: |-
    Basic authentication in kube-apiserver is deprecated together with its flag, `--basic-auth-file`, and a later release will remove them. Avoid this mode in production.
  ja: |-
    kube-apiserver の Basic 認証と、そのフラグ `--basic-auth-file` が非推奨になりました。今後のリリースで削除されます。本番環境での使用は避けてください。
- pr: 81219
  impact: deprecation
  audience: [control-plane]
  en: |-
    A later release will end hyperkube's support for cloud-controller-manager.
  ja: |-
    今後のリリースで、hyperkube は cloud-controller-manager をサポートしなくなります。
- pr: 81413
  impact: breaking
  audience: [control-plane]
  en: |-
    An ID token that carries an `nbf` (not before) claim is now checked against it.
  ja: |-
    ID トークンに `nbf` (not before) クレームが含まれている場合、その制限が適用されるようになりました。
- pr: 81668
  impact: deprecation
  audience: [control-plane]
  en: |-
    Relying on `10.0.0.0/24`, the default CIDR for Service IPs, is deprecated: this default is to be removed after 6 months, or 2 releases. Cluster administrators have to choose a range and pass it to kube-apiserver in `--service-cluster-ip-range`.
  ja: |-
    Service IP のデフォルトの CIDR (`10.0.0.0/24`) が非推奨になりました。このデフォルト値は 6 か月後 (2 リリース後) に削除されます。クラスター管理者は、使用する範囲を kube-apiserver の `--service-cluster-ip-range` で指定する必要があります。
- pr: 81800
  impact: breaking
  audience: [developers]
  en: |-
    Three names in the scheduling framework change their capitalisation: `Postfilter` is now `PostFilter`, `Prefilter` is now `PreFilter`, and `Prebind` is now `PreBind`.
  ja: |-
    スケジューリングフレームワークの 3 つの名前で、大文字と小文字の表記が変わりました。`Postfilter` は `PostFilter` に、`Prefilter` は `PreFilter` に、`Prebind` は `PreBind` になります。
- pr: 81965
  impact: deprecation
  audience: [control-plane]
  en: |-
    Four feature gates are deprecated because their features reached GA: `CustomResourceValidation`, `CustomResourceSubresources`, `CustomResourceWebhookConversion` and `CustomResourcePublishOpenAPI`. v1.18 will remove them.
  ja: |-
    `CustomResourceValidation`、`CustomResourceSubresources`、`CustomResourceWebhookConversion`、`CustomResourcePublishOpenAPI` の各機能が GA になり、対応するフィーチャーゲートは非推奨になりました。これらのゲートは v1.18 で削除されます。
- pr: 82127
  impact: breaking
  audience: [kubeadm]
  en: |-
    The CoreDNS that kubeadm ships is now 1.6.2, with these changes:

    - Readiness of the CoreDNS Deployment is checked with the `ready` plugin.
    - `forward` takes over from the `proxy` plugin, which is deprecated.
    - The `resyncperiod` option is removed from the `kubernetes` plugin.
    - `upstream` is a deprecated option and has no effect when set.
  ja: |-
    kubeadm に含まれる CoreDNS が 1.6.2 になりました。変更点は次のとおりです。

    - CoreDNS の Deployment は、`ready` プラグインで readiness を確認します。
    - `proxy` プラグインは非推奨です。代わりに `forward` を使ってください。
    - `kubernetes` プラグインから `resyncperiod` オプションが削除されました。
    - `upstream` オプションは非推奨で、指定しても無視されます。
- pr: 82143
  impact: breaking
  audience: [workloads]
  en: |-
    Symbolic links can no longer be copied out of a container with `kubectl cp`. Run `tar` yourself for that; `kubectl exec --help` shows examples.
  ja: |-
    `kubectl cp` で、コンテナからシンボリックリンクをコピーできなくなりました。必要な場合は `tar` を直接使ってください。使用例は `kubectl exec --help` で確認できます。
- pr: 82146
  impact: breaking
  audience: [control-plane]
  en: |-
    Discovery requests to an aggregated API server now have a timeout: the server has five seconds to answer them. Its other requests may run longer. If you really cannot live with the limit, set `EnableAggregatedDiscoveryTimeout=false`, but the next release will remove this feature gate.
  ja: |-
    アグリゲーション API サーバーへのディスカバリーリクエストにタイムアウトが設けられ、5 秒以内の応答が必須になりました。ほかのリクエストは、これより時間がかかってもかまいません。どうしてもこの制限を外す必要がある場合は `EnableAggregatedDiscoveryTimeout=false` を指定できますが、このフィーチャーゲートは次のリリースで削除されます。
- pr: 82669
  impact: breaking
  audience: [nodes, workloads]
  en: |-
    A 10 MB limit now applies to each static Pod file and to Pod files fetched from HTTP endpoints. The payload of an HTTP probe is cut off at 10KB.
  ja: |-
    個々の static Pod のファイルと、HTTP エンドポイントから取得する Pod のファイルに、10 MB の上限が設けられました。また、HTTP プローブのペイロードは 10KB で切り詰められます。
- pr: 81791
  impact: info
  audience: [kubeadm]
  en: |-
    IPVS is no longer among the things that kubeadm's preflight checks look at.
  ja: |-
    kubeadm のプリフライトチェックで、IPVS が確認されなくなりました。
