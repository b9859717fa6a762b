- pr: 116255
  impact: breaking
  audience: [control-plane]
  en: |-
    External cloud providers no longer have the `IPv6DualStack` feature gate: it is removed. If you still turn it on by hand, take that setting out now. Dual-stack has been GA since 1.23, and every other component lost the gate a few releases earlier.
  ja: |-
    外部クラウドプロバイダー向けの `IPv6DualStack` フィーチャーゲートが削除されました。まだ手動で有効にしている場合は、今すぐその設定を外してください。デュアルスタックは 1.23 で GA になっており、ほかのコンポーネントでは数リリース前にこのゲートがなくなっています。
- pr: 107826
  impact: deprecation
  audience: [developers]
  en: |-
    Several parts of the Go `wait` package are deprecated or behave differently.

    - `wait.Poll*` and `wait.ExponentialBackoff*` are deprecated, with removal to follow in a later release. Pick whichever fits of `wait.PollUntilContextCancel`, `wait.PollUntilContextTimeout` and `wait.ExponentialBackoffWithContext`.
    - `ErrWaitTimeout` is not returned by `PollWithContext(Cancel|Deadline)` any more. Where you test `err == ErrWaitTimeout`, call the helper `Interrupted(error) bool`, or test for the specific context errors you need. `Interrupted()` will become mandatory when a later release makes `ErrWaitTimeout` private.
    - Your own methods that return `ErrWaitTimeout` should build a `cause err` specific to that place and wrap it with the new `wait.ErrorInterrupted(cause) error`, so that `Interrupted()` is true for your loop.
    - `wait.NewExponentialBackoffManager` and `wait.NewJitteringBackoffManager` are deprecated too, in favour of `Backoff{...}.DelayWithReset(clock, resetInterval)`; there, `Factor` requires `Steps` to be set. `Timer()` on `BackoffManager` serves as a stopgap, pending the deprecation and removal of those managers. Each deprecated function's godoc shows how to replace it.
  ja: |-
    Go の `wait` パッケージで、複数の関数の非推奨化と動作の変更がありました。

    - `wait.Poll*` と `wait.ExponentialBackoff*` は非推奨になり、今後のリリースで削除されます。用途に応じて `wait.PollUntilContextCancel`、`wait.PollUntilContextTimeout`、`wait.ExponentialBackoffWithContext` のいずれかに移行してください。
    - `PollWithContext(Cancel|Deadline)` は `ErrWaitTimeout` を返さなくなります。`err == ErrWaitTimeout` で判定している箇所は、ヘルパーの `Interrupted(error) bool` を使うか、必要に応じてコンテキストのエラーと直接比較してください。今後のリリースで `ErrWaitTimeout` は非公開になり、`Interrupted()` の使用が必須になります。
    - 自作のメソッドで `ErrWaitTimeout` を返している場合は、その箇所に固有の `cause err` を作り、新しい `wait.ErrorInterrupted(cause) error` に渡してください。これにより、そのループに対して `Interrupted()` が true を返します。
    - `wait.NewExponentialBackoffManager` と `wait.NewJitteringBackoffManager` も非推奨になりました。移行先は `Backoff{...}.DelayWithReset(clock, resetInterval)` で、`Factor` を使うときは `Steps` の設定が必須です。バックオフマネージャーが非推奨となり削除されるまでは、暫定策として `BackoffManager` の `Timer()` も使えます。置き換えの例は、非推奨になった各関数の godoc にあります。
- pr: 108095
  impact: info
  audience: [control-plane]
  en: |-
    A change of `NodeIP` now makes the route controller update its routes.
  ja: |-
    `NodeIP` が変わったときに、ルートコントローラーがルートを更新するよう修正されました。
- pr: 110566
  impact: info
  audience: [nodes]
  en: |-
    On Windows, Pod DNS policies now take effect as intended when the kubelet is configured with `--resolv-conf=Host`.
  ja: |-
    Windows で kubelet に `--resolv-conf=Host` を設定すると、Pod の DNS ポリシーが意図どおりに適用されるようになりました。
- pr: 110723
  impact: info
  audience: [nodes]
  en: |-
    The `iptables` utility logged wrong information; this is corrected.
  ja: |-
    `iptables` ユーティリティが誤った情報をログに出力する問題が修正されました。
- pr: 111658
  impact: behaviour
  audience: [control-plane]
  en: |-
    The cloud controller manager syncs `ETP=local` Services still less often, and so reconfigures load balancers less. This extends [an earlier, partial fix](https://github.com/kubernetes/kubernetes/pull/109706) of [the reported problem](https://github.com/kubernetes/kubernetes/issues/111539).
  ja: |-
    クラウドコントローラーマネージャーが `ETP=local` の Service を同期する回数がさらに減り、ロードバランサーの再設定もいっそう抑えられます。[報告されていた問題](https://github.com/kubernetes/kubernetes/issues/111539)に対する[以前の部分的な修正](https://github.com/kubernetes/kubernetes/pull/109706)を拡張したものです。
- pr: 111661
  impact: behaviour
  audience: [nodes]
  en: |-
    Load balancer health checks answered by kube-proxy now reflect its `healthz` state, so a node whose kube-proxy is unhealthy is not presented to the load balancer as usable. This resolves upstream issue 115825.
  ja: |-
    ロードバランサーのヘルスチェックに対する kube-proxy の応答に、`healthz` の状態が反映されるようになりました。kube-proxy が正常でないノードを、使用可能としてロードバランサーに伝えることがなくなります。アップストリームの issue 115825 の修正です。
- pr: 111802
  impact: breaking
  audience: [workloads]
  en: |-
    A new Pod is accepted only if the `LabelSelectors` in its `topologySpreadConstraints` are valid, a check that makes sure scheduling goes as expected. Pods that already have invalid ones can still be updated.
  ja: |-
    Pod が期待どおりにスケジュールされるよう、`topologySpreadConstraints` の `LabelSelectors` が検証されるようになりました。新しい Pod では有効な値の指定が必須です。無効な値を持つ既存の Pod は、引き続き更新できます。
- pr: 112260
  impact: info
  audience: [control-plane]
  en: |-
    Two new metrics of the node `ipam` controller, `cidrset_cidrs_max_total` and `multicidrset_cidrs_max_total`, report how many CIDRs can be allocated at most.
  ja: |-
    ノードの `ipam` コントローラーに、割り当て可能な CIDR の最大数を示すメトリクス `cidrset_cidrs_max_total` と `multicidrset_cidrs_max_total` が追加されました。
- pr: 112670
  impact: info
  audience: [control-plane]
  en: |-
    Structured logging is now used in four source files: `pkg/controller/nodeipam/ipam/cloud_cidr_allocator.go`, `pkg/controller/nodeipam/ipam/multi_cidr_range_allocator.go`, `pkg/controller/nodeipam/ipam/range_allocator.go` and `pkg/controller/nodelifecycle/node_lifecycle_controller.go`.
  ja: |-
    `pkg/controller/nodeipam/ipam/cloud_cidr_allocator.go`、`pkg/controller/nodeipam/ipam/multi_cidr_range_allocator.go`、`pkg/controller/nodeipam/ipam/range_allocator.go`、`pkg/controller/nodelifecycle/node_lifecycle_controller.go` の 4 ファイルが構造化ログに移行しました。
- pr: 112809
  impact: breaking
  audience: [control-plane]
  en: |-
    kube-apiserver now checks that each regular expression in `--cors-allowed-origins` covers the whole `hostname` in a request's `Origin` header. Both ends have to be anchored: the start with `^` or the `//` prefix, the end with `$` or the port separator `:`.
  ja: |-
    kube-apiserver は、`--cors-allowed-origins` の正規表現がリクエストの `Origin` ヘッダー内の `hostname` 全体に一致するものかを検証するようになりました。先頭は `^` またはプレフィックス `//` で、末尾は `$` またはポート区切りの `:` で固定する必要があります。
- pr: 113121
  impact: breaking
  audience: [control-plane]
  en: |-
    A KMSv2 provider in an `EncryptionConfiguration` does not support `cacheSize`.
  ja: |-
    `EncryptionConfiguration` の KMSv2 プロバイダーでは、`cacheSize` フィールドはサポートされません。
- pr: 113267
  impact: info
  audience: [control-plane]
  en: |-
    The ClusterRole `system:kubelet-api-admin` had a `nodes/spec` rule that nothing used; it is removed.
  ja: |-
    ClusterRole `system:kubelet-api-admin` から、使われていなかった `nodes/spec` のルールが削除されました。
- pr: 113534
  impact: breaking
  audience: [control-plane]
  en: |-
    The `ControllerManagerLeaderMigration` feature gate is removed. The feature reached GA in 1.24 and is always on.
  ja: |-
    `ControllerManagerLeaderMigration` フィーチャーゲートが削除されました。この機能は 1.24 で GA になっており、常に有効です。
- pr: 113742
  impact: info
  audience: [nodes]
  en: |-
    With the `Winkernel` proxier, active TCP connections are no longer cut unexpectedly when you horizontally scale the endpoints of a LoadBalancer Service whose internal traffic policy is `Local`.
  ja: |-
    `Winkernel` プロキシで、内部トラフィックポリシーが `Local` の LoadBalancer Service のエンドポイントを水平スケールすると、アクティブな TCP 接続が予期せず切断される問題が修正されました。
- pr: 113776
  impact: info
  audience: [nodes]
  en: |-
    Once every endpoint was terminating, the `Winkernel` proxier could not balance incoming traffic, for want of an ingress load balancer rule that listed endpoints. This is fixed.
  ja: |-
    `Winkernel` プロキシで、すべてのエンドポイントが終了処理中のとき、負荷分散に必要なエンドポイント付きの受信用ロードバランサールールがなくなる問題が修正されました。
- pr: 113933
  impact: behaviour
  audience: [developers]
  en: |-
    client-go now retries a request only if its body is absent or is a `string`, `[]byte` or `runtime.Object`. Retrying with a custom `io.Reader` as the body could cause data races.
  ja: |-
    client-go がリトライするのは、ボディがないリクエストと、ボディが `string`、`[]byte`、`runtime.Object` のリクエストだけになりました。独自の `io.Reader` をボディにしたリクエストのリトライでは、データ競合が起きる可能性があったためです。
- pr: 113942
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    `ExpandCSIVolumes`, `ExpandInUsePersistentVolumes` and `ExpandPersistentVolumes`, the feature gates of the GA volume expansion features, are removed. You must take them out of every `--feature-gates` flag.
  ja: |-
    GA 済みのボリューム拡張機能のフィーチャーゲート `ExpandCSIVolumes`、`ExpandInUsePersistentVolumes`、`ExpandPersistentVolumes` が削除されました。すべての `--feature-gates` フラグから外す必要があります。
- pr: 113985
  impact: info
  audience: [developers]
  en: |-
    The synced state of shared informers is now passed on correctly, and a new `HasSynced` method lets each handler check its own state. Controllers also get `AsyncTracker`, a library helper for tracking whether they have finished their own processing of the initial list's items.
  ja: |-
    共有インフォーマーの同期状態が正しく伝播されるようになりました。新しい `HasSynced` メソッドで、ハンドラーごとに同期済みかどうかを確認できます。また、初期リストの各項目に対するコントローラー自身の処理が完了したかを追跡するための `AsyncTracker` がライブラリに追加されました。
- pr: 114017
  impact: breaking
  audience: [nodes]
  en: |-
    The kubelet's `--container-runtime` flag, already deprecated, is removed.
  ja: |-
    非推奨だった kubelet の `--container-runtime` フラグが削除されました。
- pr: 114055
  impact: breaking
  audience: [control-plane]
  en: |-
    `Leases` are now the one supported means of leader election in Kubernetes components.
  ja: |-
    Kubernetes コンポーネントのリーダー選出でサポートされる方式は、`Leases` だけになりました。
- pr: 114155
  impact: info
  audience: [control-plane]
  en: |-
    Custom endpoints written in a non-canonical format sometimes made the EndpointSlice mirroring controller produce more than one slice. This is fixed.
  ja: |-
    正規形でない形式のカスタムエンドポイントに対して、EndpointSlice ミラーリングコントローラーが複数のスライスを生成することがある不具合が修正されました。
- pr: 114172
  impact: breaking
  audience: [workloads]
  en: |-
    The name of a StatefulSet is now validated as a DNS label instead of a subdomain, which rules out dots. A name with dots could never have worked: `pod.spec.hostname` is derived from `StatefulSetName` and has to be a DNS label itself.
  ja: |-
    StatefulSet の名前は、サブドメインではなく DNS ラベルとして検証されるようになり、ドットを含められなくなりました。`StatefulSetName` から設定される `pod.spec.hostname` は DNS ラベルとして検証されるため、ドットを含む名前の StatefulSet はもともと動作しませんでした。
- pr: 114407
  impact: info
  audience: [nodes]
  en: |-
    Creating a `LoadBalancer` is now optimised by making use of the internal traffic policy `Local`.
  ja: |-
    内部トラフィックポリシー `Local` の属性を利用して、`LoadBalancer` の作成が最適化されました。
- pr: 114410
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    1.27 removes eight feature gates that have been GA and always on since 1.25: `CSIInlineVolume`, `CSIMigration`, `DaemonSetUpdateSurge`, `EphemeralContainers`, `IdentifyPodOS`, `LocalStorageCapacityIsolation`, `NetworkPolicyEndPort` and `StatefulSetMinReadySeconds`.
  ja: |-
    1.25 で GA になり常に有効だった 8 つのフィーチャーゲートが、1.27 で削除されました。対象は `CSIInlineVolume`、`CSIMigration`、`DaemonSetUpdateSurge`、`EphemeralContainers`、`IdentifyPodOS`、`LocalStorageCapacityIsolation`、`NetworkPolicyEndPort`、`StatefulSetMinReadySeconds` です。
- pr: 114418
  impact: info
  audience: [control-plane]
  en: |-
    The new `ServiceNodePortStaticSubrange` feature gate switches on a different way of allocating `NodePort` ports to Services: the node port range is split, and dynamic allocation draws on the upper part first.
  ja: |-
    新しいフィーチャーゲート `ServiceNodePortStaticSubrange` で、Service の `NodePort` ポートの新しい割り当て方式を有効にできます。ノードポートの範囲が分割され、動的な割り当てには上位の範囲が優先して使われます。
- pr: 114446
  impact: breaking
  audience: [control-plane]
  en: |-
    The API server no longer takes `--master-service-namespace`: the flag is removed.
  ja: |-
    API サーバーの `--master-service-namespace` フラグが削除されました。
- pr: 114472
  impact: breaking
  audience: [nodes]
  en: |-
    By default, some legacy iptables rules are now left uncreated by the kubelet. Third-party components that wrongly relied on them may run into trouble. In that case you can start the kubelet with `--feature-gates=IPTablesOwnershipCleanup=false`; please also report a bug to the component's maintainers.
  ja: |-
    kubelet は、一部のレガシーな iptables ルールをデフォルトでは作成しなくなりました。これらのルールに不適切に依存していたサードパーティのコンポーネントでは、問題が起きる可能性があります。影響がある場合は kubelet を `--feature-gates=IPTablesOwnershipCleanup=false` で起動できますが、そのコンポーネントにもバグを報告してください。
- pr: 114497
  impact: deprecation
  audience: [control-plane]
  en: |-
    Two kube-apiserver metrics on Pod logs are deprecated. Their successors have the redundant subsystem removed from the name:

    - `kube_apiserver_pod_logs_pods_logs_backend_tls_failure_total` → `kube_apiserver_pod_logs_backend_tls_failure_total`
    - `kube_apiserver_pod_logs_pods_logs_insecure_backend_total` → `kube_apiserver_pod_logs_insecure_backend_total`
  ja: |-
    kube-apiserver の Pod ログに関する 2 つのメトリクスが非推奨になり、名前から冗長なサブシステム部分を削除した新しいメトリクスが追加されました。

    - `kube_apiserver_pod_logs_pods_logs_backend_tls_failure_total` → `kube_apiserver_pod_logs_backend_tls_failure_total`
    - `kube_apiserver_pod_logs_pods_logs_insecure_backend_total` → `kube_apiserver_pod_logs_insecure_backend_total`
- pr: 114505
  impact: behaviour
  audience: [workloads]
  en: |-
    A Service now draws an API warning if an IPv4 address in it has leading zeros, or an IPv6 address is not written in the canonical form of RFC 5952.
  ja: |-
    Service に先頭ゼロ付きの IPv4 アドレスや、RFC 5952 の正規形でない IPv6 アドレスが含まれていると、API が警告を返すようになりました。
- pr: 114540
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's `v1beta2` API, already deprecated, is removed. To convert a `v1beta2` configuration file into `v1beta3`, run `config migrate` with kubeadm 1.26.
  ja: |-
    非推奨だった kubeadm の `v1beta2` API が削除されました。`v1beta2` の設定ファイルは、kubeadm 1.26 の `config migrate` コマンドで `v1beta3` に変換できます。
- pr: 114586
  impact: behaviour
  audience: [control-plane]
  en: |-
    The label key on API server identity Leases has a new name, `apiserver.kubernetes.io/identity`.
  ja: |-
    API サーバーの識別用 Lease に付くラベルのキーが、`apiserver.kubernetes.io/identity` に変更されました。
- pr: 114623
  impact: behaviour
  audience: [control-plane, workloads]
  en: |-
    `PreemptionByKubeScheduler` is now called `PreemptionByScheduler`. Also, kube-scheduler can now preempt Pods on a node even while a Pod there is terminating for a reason other than preemption.
  ja: |-
    `PreemptionByKubeScheduler` の名前が `PreemptionByScheduler` に変わりました。また、プリエンプション以外の理由で終了処理中の Pod がノード上にあっても、kube-scheduler はそのノードの Pod をプリエンプトできるようになりました。
- pr: 114669
  impact: breaking
  audience: [nodes]
  en: |-
    Statically linked kernels now work with kube-proxy's `--proxy-mode=ipvs`. Because probing uses the address `198.51.100.0`, you must not take a `ClusterIP` or `loadBalancerIP` from `TEST-NET-2`, the IPv4 range reserved by RFC 5737.
  ja: |-
    kube-proxy の `--proxy-mode=ipvs` が、静的リンクされたカーネルでも使えるようになりました。プローブにアドレス `198.51.100.0` を使うため、RFC 5737 で予約されている IPv4 範囲 `TEST-NET-2` を `ClusterIP` や `loadBalancerIP` に使ってはいけません。
- pr: 114814
  impact: behaviour
  audience: [workloads]
  en: |-
    No `Endpoint` is created any longer for an `ExternalName` Service.
  ja: |-
    `ExternalName` タイプの Service では、`Endpoint` が作成されなくなりました。
- pr: 114878
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy now lets you choose any IPVS scheduler. As before, an unusable one makes kube-proxy restart and you have to look in the logs, though the messages printed there have changed.
  ja: |-
    kube-proxy で任意の IPVS スケジューラーを設定できるようになりました。使用できないスケジューラーを設定すると kube-proxy が再起動し、ログの確認が必要になる点は従来どおりですが、ログの出力内容は変わっています。
- pr: 114947
  impact: breaking
  audience: [workloads]
  en: |-
    The alpha annotations `seccomp.security.alpha.kubernetes.io/pod` and `container.seccomp.security.alpha.kubernetes.io`, deprecated from 1.19 on, have had their remaining support removed. Creating a Pod with them does not fill in the seccomp fields any more. Set `securityContext.seccompProfile` on the Pod or the container.
  ja: |-
    1.19 から非推奨だったアルファ版のアノテーション `seccomp.security.alpha.kubernetes.io/pod` と `container.seccomp.security.alpha.kubernetes.io` のサポートが完全に削除されました。これらを付けて Pod を作成しても、seccomp のフィールドは自動設定されません。Pod またはコンテナの `securityContext.seccompProfile` を設定してください。
- pr: 114953
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    1.28 will remove the `CSIMigrationAzureFile` feature gate. It is now always on, the feature having reached GA in 1.26.
  ja: |-
    `CSIMigrationAzureFile` フィーチャーゲートは 1.28 で削除されます。この機能は 1.26 で GA になっており、ゲートは常に有効になりました。
- pr: 114997
  impact: info
  audience: [control-plane]
  en: |-
    You can now scrape health check metrics from control plane components at `/metrics/slis`.
  ja: |-
    コントロールプレーンのコンポーネントで、`/metrics/slis` からヘルスチェックのメトリクスを収集できるようになりました。
- pr: 115075
  impact: info
  audience: [control-plane]
  en: |-
    There is a new kind, IPAddress, and a new ClusterIP allocator. With that allocator, the former limits on the size of an IPv4 Service CIDR block are gone, and an IPv6 block can be a /64 at most.
  ja: |-
    新しい種類のオブジェクト IPAddress と、新しい ClusterIP アロケーターが追加されました。このアロケーターでは、IPv4 の Service CIDR ブロックに対する従来のサイズ制限がなくなり、IPv6 のサイズは /64 までに制限されます。
- pr: 115113
  impact: breaking
  audience: [developers]
  en: |-
    `wait.ExponentialBackoffWithContext` now requires a `ConditionWithContextFunc`, which matches its signature and avoids a second context. For a condition that has no use for a context, either wrap it with `ConditionFunc.WithContext()`, which ignores the context, or call `ExponentialBackoff`.
  ja: |-
    `wait.ExponentialBackoffWithContext` には `ConditionWithContextFunc` を渡すことが必須になりました。シグネチャとの整合性を取り、コンテキストの重複作成を避けるためです。条件関数がコンテキストを必要としない場合は、`ConditionFunc.WithContext()` ヘルパーでコンテキストを無視するか、`ExponentialBackoff` を直接使ってください。
- pr: 115116
  impact: breaking
  audience: [developers]
  en: |-
    The `wait` package no longer exports `WaitFor` or `WaitForWithContext`. Call the matching `Poll*` method instead, giving it an interval of zero.
  ja: |-
    `wait` パッケージの `WaitFor` と `WaitForWithContext` が非公開になりました。代わりに、対応する `Poll*` メソッドを間隔ゼロで呼び出してください。
- pr: 115138
  impact: behaviour
  audience: [nodes]
  en: |-
    kube-proxy's iptables mode performs better in large clusters thanks to a newly enabled feature. You need not do anything, but note two points.

    - Should Services fail to sync to iptables properly, turn the feature off with `--feature-gates=MinimizeIPTablesRestore=false` on kube-proxy, and report a bug if that cures it. A rising `sync_proxy_rules_iptables_partial_restore_failures_total` metric on kube-proxy may also reveal the problem.
    - kube-proxy settings that you overrode for the sake of performance may be unneeded now; see [optimizing iptables mode](https://kubernetes.io/docs/reference/networking/virtual-ips/#optimizing-iptables-mode-performance).
  ja: |-
    大規模クラスターで kube-proxy の iptables モードの性能を改善する新機能が有効になりました。対応は不要ですが、次の 2 点に留意してください。

    - Service が iptables に正しく同期されない場合は、kube-proxy に `--feature-gates=MinimizeIPTablesRestore=false` を渡してこの機能を無効にできます。それで解消したときはバグを報告してください。この問題は、kube-proxy のメトリクス `sync_proxy_rules_iptables_partial_restore_failures_total` の増加から検知できることもあります。
    - 性能のために上書きしていた kube-proxy の設定は、不要になる可能性があります。[iptables モードの最適化](https://kubernetes.io/docs/reference/networking/virtual-ips/#optimizing-iptables-mode-performance)を参照してください。
- pr: 115140
  impact: breaking
  audience: [developers]
  en: |-
    You no longer get a cancel function back from `wait.ContextForChannel()`, which now implements `context.Context`.
  ja: |-
    `wait.ContextForChannel()` は `context.Context` インターフェースを実装するようになり、キャンセル関数を返さなくなりました。
- pr: 115143
  impact: info
  audience: [nodes]
  en: |-
    Connections made by the kubelet's TCP and HTTP probes now stay in `TIME-WAIT` for 1 second, down from the default 60 seconds. The socket, its conntrack entry and its ephemeral port can then be released, so probes use network resources more efficiently.
  ja: |-
    kubelet の TCP プローブと HTTP プローブで、接続が `TIME-WAIT` 状態にとどまる時間がデフォルトの 60 秒から 1 秒に短縮されました。ソケットと、対応する conntrack エントリやエフェメラルポートを解放できるため、ネットワークリソースの利用効率が上がります。
- pr: 115163
  impact: breaking
  audience: [control-plane]
  en: |-
    1.28 will remove the `AdvancedAuditing` feature gate altogether; as of 1.27 it is locked to `true`.
  ja: |-
    `AdvancedAuditing` フィーチャーゲートは 1.27 で `true` に固定され、1.28 で完全に削除されます。
- pr: 115204
  impact: behaviour
  audience: [control-plane]
  en: |-
    Terminating Pods can now drain their connections when the cluster autoscaler scales a node away. The cloud controller manager's service controller ignores the taint with which the autoscaler announces a node's departure, so the load balancer keeps pointing at the node until its VM is fully deleted.
  ja: |-
    クラスターオートスケーラーがノードを縮退させる際に、終了処理中の Pod のコネクションドレインができるようになりました。クラウドコントローラーマネージャーの Service コントローラーが、ノードがまもなくなくなることを示すオートスケーラーの taint に反応しなくなり、VM が完全に削除されるまでロードバランサーがそのノードを参照し続けます。
- pr: 115209
  impact: breaking
  audience: [control-plane]
  en: |-
    Two deprecated metrics are removed. Use `node_collector_evictions_total` in place of `node_collector_evictions_number`, and `scheduler_scheduling_attempt_duration_seconds` in place of `scheduler_e2e_scheduling_duration_seconds`.
  ja: |-
    非推奨だった 2 つのメトリクスが削除されました。`node_collector_evictions_number` の代わりに `node_collector_evictions_total` を、`scheduler_e2e_scheduling_duration_seconds` の代わりに `scheduler_scheduling_attempt_duration_seconds` を使ってください。
- pr: 115233
  impact: info
  audience: [nodes]
  en: |-
    `ContextualLogging`, `LoggingAlphaOptions` and `LoggingBetaOptions` can now be given to kube-proxy.
  ja: |-
    kube-proxy に `ContextualLogging`、`LoggingAlphaOptions`、`LoggingBetaOptions` を指定できるようになりました。
- pr: 115321
  impact: info
  audience: [nodes]
  en: |-
    To improve the `TIME-WAIT` situation, gRPC probes use a linger option of 1 second.
  ja: |-
    `TIME-WAIT` 状態を改善するため、gRPC プローブで linger オプションが 1 秒に設定されるようになりました。
- pr: 115331
  impact: breaking
  audience: [workloads, developers]
  en: |-
    Every Pod that is not going to restart now gets a terminal phase. One deleted while pending becomes `Failed`; one deleted while running becomes `Succeeded` or `Failed` according to how its containers exited. Pods of Jobs with a pod failure policy (feature gates `JobPodFailurePolicy` and `PodDisruptionConditions` on) therefore no longer risk staying pending after deletion.

    As a result, a Pod with `RestartPolicy=Always` can now reach `Succeeded`, either on deletion or on graceful node shutdown. If a controller of yours assumes that this never happens, it may need changing.
  ja: |-
    再起動されない Pod すべてに、終了フェーズが正しく設定されるようになりました。保留中に削除された Pod は `Failed` に、実行中に削除された Pod はコンテナの終了ステータスに応じて `Succeeded` または `Failed` になります。これにより、Pod 失敗ポリシーを使う Job（フィーチャーゲート `JobPodFailurePolicy` と `PodDisruptionConditions` が有効な場合）の Pod が、削除時に保留中のまま残ることがある問題が解消されます。

    この変更に伴い、`RestartPolicy=Always` の Pod も、Pod の削除時とノードのグレースフルシャットダウン時に `Succeeded` になることがあります。そうならないことを前提にしたコントローラーは、修正が必要になる可能性があります。
- pr: 115354
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    A `resource.k8s.io/v1alpha1` ResourceClaim that wrongly uses one UID in several entries now fails validation. The same fix stops the API server's presumably harmless error `.status.reservedFor: element 0: associative list without keys has an element that's a map type`.
  ja: |-
    `resource.k8s.io/v1alpha1` の ResourceClaim で、複数のエントリに同じ UID を誤って使うと検証で拒否されるようになりました。この修正により、おそらく無害とされる API サーバーのエラー `.status.reservedFor: element 0: associative list without keys has an element that's a map type` も出なくなります。
- pr: 115374
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    The sysctl `net.ipv4.ip_local_reserved_ports` is now permitted to Pods by default by the kubelet, given kernel 3.16 or later. The `baseline` and `restricted` policies of Pod Security admission permit it too, from policy version 1.27 on.
  ja: |-
    kubelet が、Pod での sysctl `net.ipv4.ip_local_reserved_ports` の使用をデフォルトで許可するようになりました。カーネル 3.16 以降が必要です。Pod Security アドミッションでも、バージョン 1.27 以降の `baseline` ポリシーと `restricted` ポリシーでこの sysctl が許可されます。
- pr: 115379
  impact: info
  audience: [developers]
  en: |-
    A new option of the `mount-utils` mounter caps how many format operations run at once.
  ja: |-
    `mount-utils` のマウンターに、フォーマット操作の同時実行数を制限するオプションが追加されました。
- pr: 115420
  impact: behaviour
  audience: [kubeadm]
  en: |-
    `kubeadm init` and `kubeadm join` now run the IPv4 or IPv6 file content check only for an address family that you mean the cluster to support. The IPv4 check is on by default.
  ja: |-
    `kubeadm init` と `kubeadm join` は、IPv4 と IPv6 のファイル内容チェックを、クラスターでサポートしようとしているアドレスファミリーについてのみ実行するようになりました。IPv4 のチェックはデフォルトで有効です。
- pr: 115433
  impact: info
  audience: [workloads]
  en: |-
    `AppProtocol` gains new standard values, and the field's description is redefined.
  ja: |-
    `AppProtocol` フィールドに新しい標準値が追加され、フィールドの説明が定義し直されました。
- pr: 115447
  impact: info
  audience: [workloads]
  en: |-
    You can now create an Ingress that has `IngressClassName` as well as the `ingressClass` annotation.
  ja: |-
    `ingressClass` アノテーションと `IngressClassName` の両方を設定した Ingress を作成できるようになりました。
- pr: 115503
  impact: info
  audience: [nodes]
  en: |-
    For a Service whose `ipFamilyPolicy` is `RequireDualStack`, the `Winkernel` proxier lacked the IPv6 load balancer policies. This is fixed.
  ja: |-
    `ipFamilyPolicy` が `RequireDualStack` の Service で、`Winkernel` プロキシに IPv6 のロードバランサーポリシーが欠けていた問題が修正されました。
- pr: 115569
  impact: breaking
  audience: [workloads]
  en: |-
    The rule on setting `nodeName` together with a non-empty `schedulingGates` is now enforced.
  ja: |-
    空でない `schedulingGates` と `nodeName` の同時設定に関する制約が、強制されるようになりました。
- pr: 115577
  impact: info
  audience: [nodes]
  en: |-
    For a Service whose `ipFamilyPolicy` is `RequireDualStack`, the `Winkernel` proxier lacked the IPv6 load balancer policies. This is fixed.
  ja: |-
    `ipFamilyPolicy` が `RequireDualStack` の Service で、`Winkernel` プロキシに IPv6 のロードバランサーポリシーが欠けていた問題が修正されました。
- pr: 115742
  impact: breaking
  audience: [nodes, control-plane]
  en: |-
    Kubernetes 1.27 has no `linux/arm` release, because building its artifacts with Go 1.20.2 hit problems (upstream issue 116492).
  ja: |-
    Kubernetes 1.27 では `linux/arm` 版が提供されません。Go 1.20.2 での成果物のビルドに問題が生じているためです（アップストリームの issue 116492）。
- pr: 115821
  impact: breaking
  audience: [workloads]
  en: |-
    A Pod's `.spec.schedulingGates[*].name` has to be a qualified name such as `example.com/mygate`, the same rule as for `.spec.readinessGates[*].name`. If you used alpha scheduling gates before 1.27, you must rename or delete those that break the rule ahead of the upgrade to 1.27.
  ja: |-
    Pod の `.spec.schedulingGates[*].name` には、`.spec.readinessGates[*].name` と同様に `example.com/mygate` のような修飾名が必須になりました。1.27 より前にアルファ版のスケジューリングゲートを使っていた場合、この規則に合わないものは 1.27 へのアップグレード前に名前を変更するか削除する必要があります。
- pr: 115840
  impact: breaking
  audience: [control-plane]
  en: |-
    Two deprecated command-line flags are removed: `--enable-taint-manager` and `--pod-eviction-timeout`.
  ja: |-
    非推奨だったコマンドラインフラグ `--enable-taint-manager` と `--pod-eviction-timeout` が削除されました。
- pr: 115879
  impact: deprecation
  audience: [control-plane]
  en: |-
    `SecurityContextDeny`, the admission plugin, is deprecated; a later version will remove it.
  ja: |-
    アドミッションプラグイン `SecurityContextDeny` が非推奨になりました。今後のバージョンで削除されます。
- pr: 115907
  impact: info
  audience: [control-plane]
  en: |-
    Pods sharing an IP address could be mishandled in EndpointSlices, for instance when a new Pod took an IP that a completed Pod still held. The cause, a hashing bug in the EndpointSlice controller, is fixed.
  ja: |-
    IP アドレスが重複する Pod が EndpointSlice で正しく扱われないことがある、EndpointSlice コントローラーのハッシュ処理の不具合が修正されました。たとえば、完了済みの Pod にも割り当てられている IP を新しい Pod が再利用した場合に起きることがありました。
- pr: 115919
  impact: info
  audience: [nodes]
  en: |-
    The `Winkernel` proxier no longer omits ClusterIP load balancers when only `remoteEndpoints` are available and `ExternalTrafficPolicy` is `Local`.
  ja: |-
    `ExternalTrafficPolicy` が `Local` で、利用可能なエンドポイントがすべて `remoteEndpoints` の場合に、`Winkernel` プロキシで ClusterIP のロードバランサーが欠ける問題が修正されました。
- pr: 115928
  impact: behaviour
  audience: [workloads]
  en: |-
    `resource.claims` does nothing in a PVC spec, so it is now wiped whenever you create or update a PVC, or a Pod spec that holds an inline PVC template.
  ja: |-
    PVC の spec では `resource.claims` に効果がないため、PVC や、インラインの PVC テンプレートを含む Pod の spec を作成または更新する際に、このフィールドが消去されるようになりました。
- pr: 115944
  impact: deprecation
  audience: [nodes]
  en: |-
    Setting a Node's `spec.externalID`, a deprecated field, now makes the API answer with a [warning](https://k8s.io/blog/2020/09/03/warnings/).
  ja: |-
    Node の非推奨フィールド `spec.externalID` を設定するリクエストに対して、[警告](https://k8s.io/blog/2020/09/03/warnings/)が返されるようになりました。
- pr: 115966
  impact: behaviour
  audience: [workloads]
  en: |-
    On GCE, mixing TCP and UDP ports in one LoadBalancer Service is unsupported.
  ja: |-
    GCE では、TCP と UDP のポートが混在する LoadBalancer Service はサポートされません。
- pr: 116015
  impact: breaking
  audience: [nodes]
  en: |-
    1.27 removes `--master-service-namespace`, a deprecated flag, from the kubelet.
  ja: |-
    非推奨だった kubelet の `--master-service-namespace` フラグが 1.27 で削除されました。
- pr: 116233
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    With gRPC probes reaching GA, 1.29 will remove the `GRPCContainerProbe` feature gate, which is now locked at its default. Take out any explicit setting of it now.
  ja: |-
    gRPC プローブが GA になりました。`GRPCContainerProbe` フィーチャーゲートはデフォルト値に固定され、1.29 で削除されます。明示的に設定している場合は、今のうちに外してください。
- pr: 116299
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    `resource.k8s.io/v1alpha2` takes the place of `resource.k8s.io/v1alpha1`. You must delete every ResourceClaim, ResourceClaimTemplate, ResourceClass and PodScheduling of the old version before you upgrade the cluster. As the differences are internal, manifests for Pods and resource claims only need their `apiVersion` updated.
  ja: |-
    `resource.k8s.io/v1alpha1` が `resource.k8s.io/v1alpha2` に置き換えられました。クラスターのアップグレード前に、旧バージョンの ResourceClaim、ResourceClaimTemplate、ResourceClass、PodScheduling をすべて削除する必要があります。変更は内部的なものなので、Pod やリソースクレームのマニフェストは `apiVersion` を更新するだけで済みます。
- pr: 116301
  impact: breaking
  audience: [workloads, nodes, control-plane]
  en: |-
    The in-tree storage plugin for Azure Disk is removed.
  ja: |-
    Azure Disk の in-tree ストレージプラグインが削除されました。
- pr: 116305
  impact: info
  audience: [nodes, control-plane]
  en: |-
    `--node-ip` can take a dual-stack value with an external cloud provider that supports it. Turn on the alpha feature gate `CloudDualStackNodeIPs` in both the kubelet and the cloud provider.
  ja: |-
    対応している外部クラウドプロバイダーを使う場合に、`--node-ip` にデュアルスタックの値を指定できるようになりました。kubelet とクラウドプロバイダーの両方で、アルファのフィーチャーゲート `CloudDualStackNodeIPs` を有効にしてください。
- pr: 116329
  impact: breaking
  audience: [nodes]
  en: |-
    The kubelet's AWS credential provider is removed. Switch to `ecr-credential-provider`, an external credential provider binary.
  ja: |-
    kubelet の AWS 認証情報プロバイダーが削除されました。外部の認証情報プロバイダーのバイナリ `ecr-credential-provider` に切り替えてください。
- pr: 116332
  impact: behaviour
  audience: [nodes, developers]
  en: |-
    The `AllocationResult` struct of `resource.k8s.io` has changed incompatibly, so that under `DynamicResourceAllocation` one kubelet plugin can handle allocations made by several resource driver controllers.
  ja: |-
    `resource.k8s.io` の `AllocationResult` 構造体に互換性のない変更が入りました。これにより、`DynamicResourceAllocation` の kubelet プラグインが、複数のリソースドライバーコントローラーからの割り当てを処理できるようになります。
- pr: 116342
  impact: info
  audience: [control-plane, nodes]
  supersededBy: 116610
  en: |-
    The lock on the `CSIMigrationvSphere` feature gate is lifted. You can stay on the in-tree vSphere driver while waiting for a vSphere CSI driver release in which Windows, XFS and raw block access are GA.
  ja: |-
    `CSIMigrationvSphere` フィーチャーゲートの固定が解除されました。Windows、XFS、raw ブロックアクセスを GA としてサポートする vSphere CSI ドライバーがリリースされるまで、in-tree の vSphere ドライバーを使い続けられます。
- pr: 116522
  impact: deprecation
  audience: [workloads, nodes]
  en: |-
    The annotation `service.kubernetes.io/topology-aware-hints` is deprecated, and the new `service.kubernetes.io/topology-mode` succeeds it. In either one, every value other than `disabled` is now accepted by kube-proxy, which makes room for heuristics specific to an implementation and for built-in ones to come.
  ja: |-
    `service.kubernetes.io/topology-aware-hints` アノテーションが非推奨になり、後継として `service.kubernetes.io/topology-mode` が導入されました。kube-proxy はどちらのアノテーションでも `disabled` 以外の任意の値を受け付けるようになり、実装独自のヒューリスティックや将来の組み込みヒューリスティックを利用できます。
- pr: 116523
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    CSIStorageCapacity stops being served as `storage.k8s.io/v1beta1`.
  ja: |-
    `storage.k8s.io/v1beta1` の CSIStorageCapacity は提供されなくなります。
- pr: 116535
  impact: breaking
  audience: [workloads]
  en: |-
    In `topologySpreadConstraints`, `matchLabelKeys` is refused unless `labelSelector` is set too.
  ja: |-
    `topologySpreadConstraints` で、`labelSelector` を設定せずに `matchLabelKeys` を設定することが禁止されました。
- pr: 116546
  impact: behaviour
  audience: [nodes]
  en: |-
    Windows stats are now polled every 10 seconds instead of every second. This may be a breaking change.
  ja: |-
    Windows の統計情報を収集するポーリング間隔が、1 秒から 10 秒に変更されました。互換性に影響する可能性があります。
- pr: 116556
  impact: breaking
  audience: [control-plane, developers]
  en: |-
    The kind PodScheduling of `resource.k8s.io/v1alpha1` is called PodSchedulingContext in `resource.k8s.io/v1alpha2`.
  ja: |-
    `resource.k8s.io/v1alpha1` の PodScheduling は、`resource.k8s.io/v1alpha2` の PodSchedulingContext に名前が変わりました。
- pr: 116558
  impact: breaking
  audience: [nodes, developers]
  en: |-
    Every `DynamicResourceAllocation` kubelet plugin has to move to `v1alpha2` to keep working, because the `v1alpha1` kubeletplugin API is removed.
  ja: |-
    `DynamicResourceAllocation` の kubeletplugin API `v1alpha1` のサポートが削除されました。正しく動作させるには、すべてのプラグインを `v1alpha2` に更新する必要があります。
- pr: 116576
  impact: behaviour
  audience: [workloads]
  en: |-
    A `PodSpec` that refers to a ResourceClaim or ResourceClaimTemplate by an invalid name fails validation. When a Pod uses a template, the same goes for the ResourceClaim name generated from it.
  ja: |-
    ResourceClaim や ResourceClaimTemplate の名前が無効な `PodSpec` は、検証で拒否されるようになりました。Pod でテンプレートを使う場合は、生成される ResourceClaim の名前も有効でなければなりません。
- pr: 116598
  impact: breaking
  audience: [workloads]
  en: |-
    `kubectl kustomize` moves to a new major version of kustomize; see the notes of [v5.0.0](https://github.com/kubernetes-sigs/kustomize/releases/tag/kustomize%2Fv5.0.0) and [v5.0.1](https://github.com/kubernetes-sigs/kustomize/releases/tag/kustomize%2Fv5.0.1). A few changes are incompatible. They mostly concern rare usage, side effects of bug fixes, or features deprecated several releases ago.

    - `patches` can no longer stand in for `patchesStrategicMerge`, an old style allowed in kustomize v3. Write `patchesStrategicMerge` itself, or adopt the new `patches` syntax; [the pull request](https://github.com/kubernetes-sigs/kustomize/pull/4911) has examples.
    - `ConfigMapGenerator` and `SecretGenerator` [stop reading values from the local environment](https://github.com/kubernetes-sigs/kustomize/issues/4731), which they did in some cases although `kustomize build` promises to have no side effects. That was unintended, but had been there long enough to be deprecated first and announced as breaking. The Eschewed Features documentation has more.
    - A `.git` suffix in an AWS or Azure URL [is not stripped automatically any more](https://github.com/kubernetes-sigs/kustomize/pull/4985). The URL may resolve only if you put an additional `/` in place of `.git`.
    - `gh:` as a host, as in `gh:kubernetes-sigs/kustomize`, [is no longer supported](https://github.com/kubernetes-sigs/kustomize/pull/4954). The maintainers found neither users nor a rationale for it, and think it may have been meant for a custom gitconfig shorthand.
  ja: |-
    `kubectl kustomize` が kustomize の新しいメジャーバージョンに更新されました。内容は [v5.0.0](https://github.com/kubernetes-sigs/kustomize/releases/tag/kustomize%2Fv5.0.0) と [v5.0.1](https://github.com/kubernetes-sigs/kustomize/releases/tag/kustomize%2Fv5.0.1) のリリースノートを参照してください。後方互換性のない変更がいくつかありますが、多くはまれな使い方、バグ修正の副作用、数リリース前から非推奨だった機能に関するものです。

    - `patches` を `patchesStrategicMerge` の別名として使う、kustomize v3 の古い書き方はできなくなりました。`patchesStrategicMerge` を明示するか、`patches` の新しい構文に移行してください。例は[プルリクエスト](https://github.com/kubernetes-sigs/kustomize/pull/4911)にあります。
    - `ConfigMapGenerator` と `SecretGenerator` は、[ローカル環境から値を読み込まなくなりました](https://github.com/kubernetes-sigs/kustomize/issues/4731)。従来は条件によって読み込むことがあり、副作用がないという `kustomize build` の保証に反していました。意図しない動作でしたが、長く存在していたため、非推奨化を経て破壊的変更として告知されています。Eschewed Features のドキュメントも参照してください。
    - AWS や Azure の URL に含まれるサフィックス `.git` は、[自動では取り除かれなくなりました](https://github.com/kubernetes-sigs/kustomize/pull/4985)。URL を正しく解決するには、`.git` の代わりに `/` を追加しなければならない場合があります。
    - `gh:kubernetes-sigs/kustomize` のようにホストとして `gh:` を使う書き方は、[サポートされなくなりました](https://github.com/kubernetes-sigs/kustomize/pull/4954)。メンテナーは利用例も根拠も見つけられず、gitconfig の独自の短縮記法向けだった可能性があると見ています。
- pr: 116610
  impact: behaviour
  audience: [control-plane, nodes]
  en: |-
    The value of the `CSIMigrationvSphere` feature gate is locked.
  ja: |-
    `CSIMigrationvSphere` フィーチャーゲートの値が固定されました。
- pr: 116612
  impact: deprecation
  audience: [workloads]
  en: |-
    Using the `service.kubernetes.io/topology-aware-hints` annotation now produces a deprecation warning. When `service.kubernetes.io/topology-mode` is present as well, validation requires the two values to be equal.
  ja: |-
    `service.kubernetes.io/topology-aware-hints` アノテーションを使うと、非推奨の警告が出るようになりました。`service.kubernetes.io/topology-mode` も設定されている場合は、両方の値が同じであることが検証されます。
- pr: 116866
  impact: behaviour
  audience: [workloads]
  en: |-
    `kubernetes.io/grpc` is removed from the standard values of `appProtocol`.
  ja: |-
    `appProtocol` の標準値から `kubernetes.io/grpc` が削除されました。
- pr: 114980
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    The message of a preemption event no longer gives the scheduler's name.
  ja: |-
    プリエンプションのイベントのメッセージに、スケジューラー名が含まれなくなりました。
