- pr: 122550
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    The `StrictIPCIDRValidation` feature gate slightly narrows what counts as a valid IP address or CIDR block. With it on, leading zeros in an IPv4 octet are refused, as are IPv4-mapped IPv6 values such as `::ffff:192.168.0.1`. Components may disagree on which address such a string means, which can become a security problem, as CVE-2021-29923 showed.

    Only fields of built-in API kinds are affected; custom resources, Kubernetes configuration files and command-line arguments are not. With the gate off, the API server accepts a new object that has such a value but warns that it will be refused in the future.
  ja: |-
    `StrictIPCIDRValidation` フィーチャーゲートを有効にすると、IP アドレスや CIDR ブロックとして受け付けられる値が少し厳しくなります。IPv4 のオクテットの先頭にゼロを付けた値と、`::ffff:192.168.0.1` のような IPv4 射影 IPv6 アドレスは拒否されます。このような文字列はコンポーネントによって別のアドレスと解釈されることがあり、CVE-2021-29923 のようなセキュリティ上の問題につながるおそれがあるためです。

    対象は組み込みの API の種類のフィールドだけで、カスタムリソース、Kubernetes の設定ファイル、コマンドライン引数には適用されません。ゲートが無効な場合、このような値を持つオブジェクトは作成できますが、将来は拒否されるという警告を API サーバーが返します。
- pr: 127053
  impact: behaviour
  audience: [control-plane]
  en: |-
    API server tracing in kube-apiserver now honours the trace context that arrives with an authenticated request.
  ja: |-
    kube-apiserver の API サーバートレーシングで、認証済みリクエストに付与されたトレースコンテキストが引き継がれるようになりました。
- pr: 127709
  impact: info
  audience: [developers]
  en: |-
    `client-go/rest` now supports contextual logging throughout. It uses `BackoffManagerWithContext` in place of `BackoffManager`, which lets a caller cut the sleep short.
  ja: |-
    `client-go/rest` がコンテキストロギングに全面的に対応しました。呼び出し側がスリープを中断できるよう、`BackoffManager` の代わりに `BackoffManagerWithContext` が使われます。
- pr: 128184
  impact: breaking
  audience: [control-plane]
  en: |-
    A new feature gate, `StorageCapacityScoring` (alpha, off by default), replaces the alpha `VolumeCapacityPriority`. It scores nodes on how much storage they have available, and the default preference is reversed: the old feature favoured the node with the least allocatable capacity, and the new one favours the node with the most. [KEP-4049](https://github.com/kubernetes/enhancements/blob/master/keps/sig-storage/4049-storage-capacity-scoring-of-nodes-for-dynamic-provisioning/README.md) has the details.
  ja: |-
    アルファ機能の `VolumeCapacityPriority` が、新しいフィーチャーゲート `StorageCapacityScoring` (アルファ、デフォルトで無効) に置き換わりました。利用可能なストレージ容量でノードをスコアリングする機能で、デフォルトの優先順位は逆になります。従来は割り当て可能な容量が最も少ないノードを優先していましたが、新しい機能では最も多いノードを優先します。詳細は [KEP-4049](https://github.com/kubernetes/enhancements/blob/master/keps/sig-storage/4049-storage-capacity-scoring-of-nodes-for-dynamic-provisioning/README.md) を参照してください。
- pr: 128212
  impact: breaking
  audience: [workloads]
  en: |-
    The values of a `NodeSelectorRequirement` are now validated on Pod creation.
  ja: |-
    Pod の作成時に、`NodeSelectorRequirement` の値が検証されるようになりました。
- pr: 128786
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    Creating an object with an invalid IP or CIDR value, such as `192.168.000.005` with its surplus zeros, now draws a warning from the API server. Such non-standard notation may be a security risk, and a later release will probably prohibit it.
  ja: |-
    余分なゼロを含む `192.168.000.005` のような不正な IP や CIDR の値でオブジェクトを作成すると、API サーバーが警告を返すようになりました。標準的でない表記はセキュリティ上のリスクになるおそれがあり、今後のリリースで禁止される見込みです。
- pr: 128810
  impact: deprecation
  audience: [control-plane]
  en: |-
    The metric `scheduler_scheduler_cache_size` is deprecated, with removal to come in 1.34. The new `scheduler_cache_size` replaces it.
  ja: |-
    メトリクス `scheduler_scheduler_cache_size` が非推奨になりました。1.34 で削除されます。後継として `scheduler_cache_size` が追加されています。
- pr: 128850
  impact: info
  audience: [workloads]
  en: |-
    A Service can now reach named ports that a sidecar container (an init container whose restart policy is `Always`) exposes. A bug prevented this before.
  ja: |-
    サイドカーコンテナ (再起動ポリシーが `Always` の init コンテナ) が公開する名前付きポートに、Service 経由でアクセスできない問題が修正されました。
- pr: 128856
  impact: info
  audience: [developers]
  en: |-
    A lint finding in `TestNodeDeletionReleaseCIDR` is resolved.
  ja: |-
    `TestNodeDeletionReleaseCIDR` に対する lint の指摘が修正されました。
- pr: 128886
  impact: info
  audience: [nodes]
  en: |-
    At log level 4 and above, kube-proxy in `nftables` mode now logs failed transactions and the whole table. So that performance does not suffer, it writes at most one such entry in 24 hours.
  ja: |-
    `nftables` モードの kube-proxy は、ログレベルが 4 以上のとき、失敗したトランザクションとテーブル全体をログに出力するようになりました。性能への影響を避けるため、出力は 24 時間に 1 件までに制限されます。
- pr: 128906
  impact: breaking
  audience: [control-plane]
  en: |-
    `pod_scheduling_duration_seconds`, a deprecated metric, is removed. Switch to `pod_scheduling_sli_duration_seconds`.
  ja: |-
    非推奨のメトリクス `pod_scheduling_duration_seconds` が削除されました。`pod_scheduling_sli_duration_seconds` に切り替えてください。
- pr: 128929
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy's `EndpointSliceCache` no longer leaks memory.
  ja: |-
    kube-proxy の `EndpointSliceCache` のメモリリークが修正されました。
- pr: 128971
  impact: behaviour
  audience: [control-plane]
  en: |-
    `MultiCIDRServiceAllocator` is GA, and `DisableAllocatorDualWrite` is beta and off by default. Users can now set the cluster's Service CIDR through a new API object, ServiceCIDR.

    Distributions that manage the Service CIDR need to act. They, or administrators, may wish to keep added Service CIDRs from overlapping the cluster's other networks, to confine them to a given IP range, or to go on allowing just one ServiceCIDR in a cluster. This [sample ValidatingAdmissionPolicy](https://raw.githubusercontent.com/kubernetes/website/refs/heads/main/content/en/examples/policy/service-cluster-cidr-address-range.yaml) shows how.
  ja: |-
    `MultiCIDRServiceAllocator` が GA に、`DisableAllocatorDualWrite` がベータ (デフォルトで無効) になりました。ユーザーは、新しい API オブジェクトの ServiceCIDR でクラスターの Service CIDR を定義できます。

    Service CIDR を管理しているディストリビューションでは対応が必要です。ディストリビューションや管理者によっては、追加される Service CIDR がクラスター内のほかのネットワークと重複しないようにする、特定の IP 範囲に限定する、従来どおり ServiceCIDR をクラスターごとに 1 つだけにする、といった制御が必要になることがあります。その方法は [ValidatingAdmissionPolicy のサンプル](https://raw.githubusercontent.com/kubernetes/website/refs/heads/main/content/en/examples/policy/service-cluster-cidr-address-range.yaml)を参照してください。
- pr: 128985
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy gains a `/flagz` endpoint.
  ja: |-
    kube-proxy に `/flagz` エンドポイントが追加されました。
- pr: 128989
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy gains a `/status` endpoint.
  ja: |-
    kube-proxy に `/status` エンドポイントが追加されました。
- pr: 129017
  impact: breaking
  audience: [workloads]
  en: |-
    A StatefulSet with a negative `.spec.revisionHistoryLimit` now fails validation.
  ja: |-
    StatefulSet の `.spec.revisionHistoryLimit` に負の値を指定すると、検証で拒否されるようになりました。
- pr: 129023
  impact: breaking
  audience: [developers]
  en: |-
    The action type `UpdatePodTolerations` is now called `UpdatePodToleration`. Custom plugins must use the new name.
  ja: |-
    アクションタイプ `UpdatePodTolerations` の名前が `UpdatePodToleration` に変わりました。カスタムプラグインのコードは、新しい名前に合わせて修正してください。
- pr: 129131
  impact: info
  audience: [kubeadm]
  en: |-
    On Linux nodes, kubeadm's preflight checks no longer look for `ip`, `iptables`, `ethtool` or `tc`. Where `iptables` is needed, the kubelet and kube-proxy still report errors about it. The kubelet once used `ip`, `ethtool` and `tc` but does not need them any more.
  ja: |-
    Linux ノードでの kubeadm のプリフライトチェックで、`ip`、`iptables`、`ethtool`、`tc` を確認しなくなりました。`iptables` が必要な場合は、引き続き kubelet と kube-proxy がエラーを報告します。`ip`、`ethtool`、`tc` は以前 kubelet が使っていたツールで、現在は不要です。
- pr: 129142
  impact: breaking
  audience: [developers]
  en: |-
    `PublishResources()` for ResourceSlices no longer takes `Resources`; its parameter is now a `resourceslice.DriverResources`.
  ja: |-
    ResourceSlice 用の `PublishResources()` のパラメーターが、`Resources` から `resourceslice.DriverResources` に変わりました。
- pr: 129173
  impact: behaviour
  audience: [nodes]
  en: |-
    The IP family is now part of the schema of kube-proxy's metrics and endpoints.
  ja: |-
    kube-proxy のメトリクスとエンドポイントのスキーマに、対応する IP ファミリーの情報が加わりました。
- pr: 129174
  impact: behaviour
  audience: [workloads]
  en: |-
    A Service may now expose port 10250 externally; the restriction is lifted.
  ja: |-
    Service でポート 10250 を外部に公開できないという制限がなくなりました。
- pr: 129175
  impact: breaking
  audience: [control-plane]
  en: |-
    CoreDNS metrics have new names, given in the [forward plugin's README](https://github.com/coredns/coredns/blob/v1.11.0/plugin/forward/README.md#metrics).
  ja: |-
    CoreDNS のメトリクスの名前が変更されました。詳細は [forward プラグインの README](https://github.com/coredns/coredns/blob/v1.11.0/plugin/forward/README.md#metrics) を参照してください。
- pr: 129186
  impact: info
  audience: [control-plane]
  en: |-
    The code for serving `authentication.k8s.io/v1alpha1`, which was not in use, is removed from kube-apiserver.
  ja: |-
    `authentication.k8s.io/v1alpha1` の API を提供するための、使われていなかったコードが kube-apiserver から削除されました。
- pr: 129207
  impact: breaking
  audience: [workloads, control-plane]
  en: |-
    ValidatingAdmissionPolicy and ValidatingAdmissionPolicyBinding are no longer available as `v1alpha1`; that version is removed.
  ja: |-
    ValidatingAdmissionPolicy と ValidatingAdmissionPolicyBinding の `v1alpha1` が削除され、利用できなくなりました。
- pr: 129219
  impact: behaviour
  audience: [control-plane, developers]
  en: |-
    Stricter validation applies to the IP addresses in `NetworkDeviceData` under the alpha feature `DRAResourceClaimDeviceStatus`.
  ja: |-
    アルファ機能の `DRAResourceClaimDeviceStatus` を使う場合、`NetworkDeviceData` の IP アドレスがより厳密に検証されるようになりました。
- pr: 129232
  impact: breaking
  audience: [control-plane]
  en: |-
    Several CoreDNS metrics now go by different names. The CoreDNS v1.11.0 [README](https://github.com/coredns/coredns/blob/v1.11.0/plugin/forward/README.md#metrics) has the details.
  ja: |-
    CoreDNS に関する一部のメトリクスの名前が変わりました。詳細は CoreDNS v1.11.0 の [README](https://github.com/coredns/coredns/blob/v1.11.0/plugin/forward/README.md#metrics) を参照してください。
- pr: 129271
  impact: behaviour
  audience: [nodes]
  en: |-
    The IP family is now part of the schema of kube-proxy's HTTP endpoints `healthz` and `livez`.
  ja: |-
    kube-proxy の HTTP エンドポイント `healthz` と `livez` のスキーマに、対応する IP ファミリーの情報が加わりました。
- pr: 129278
  impact: behaviour
  audience: [kubeadm]
  en: |-
    With the `NodeLocalCRISocket` feature gate on, `kubeadm upgrade` removes `--container-runtime-endpoint` from `/var/lib/kubelet/kubeadm-flags.env`.
  ja: |-
    `NodeLocalCRISocket` フィーチャーゲートが有効な場合、`kubeadm upgrade` は `/var/lib/kubelet/kubeadm-flags.env` から `--container-runtime-endpoint` を削除します。
- pr: 129279
  impact: behaviour
  audience: [kubeadm]
  en: |-
    With the `NodeLocalCRISocket` feature gate on, `kubeadm upgrade` removes the node's `kubeadm.alpha.kubernetes.io/cri-socket` annotation.
  ja: |-
    `NodeLocalCRISocket` フィーチャーゲートが有効な場合、`kubeadm upgrade` は対象ノードのアノテーション `kubeadm.alpha.kubernetes.io/cri-socket` を削除します。
- pr: 129295
  impact: breaking
  audience: [control-plane]
  en: |-
    The `PersistentVolumeLastPhaseTransitionTime` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `PersistentVolumeLastPhaseTransitionTime` フィーチャーゲートが削除されました。
- pr: 129296
  impact: breaking
  audience: [nodes]
  en: |-
    The `CPUManager` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `CPUManager` フィーチャーゲートが削除されました。
- pr: 129297
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The `CSIMigrationPortworx` feature gate is now GA. While it is on, the `pxd.portworx.com` CSI driver handles every operation on in-tree `portworxVolume` volumes. Clusters whose applications use Portworx volumes must therefore have that driver in place before an upgrade to 1.31 or any later version.
  ja: |-
    `CSIMigrationPortworx` フィーチャーゲートが GA になりました。このゲートが有効な場合、in-tree の `portworxVolume` タイプに対する操作は、すべて CSI ドライバー `pxd.portworx.com` にリダイレクトされます。アプリケーションが Portworx のボリュームを使っている場合は、1.31 以降にアップグレードする前に、このドライバーがクラスターにインストールされていることを確認してください。
- pr: 129317
  impact: info
  audience: [kubeadm]
  en: |-
    On Linux nodes, kubeadm's preflight checks no longer look for `touch`.
  ja: |-
    Linux ノードでの kubeadm のプリフライトチェックで、`touch` を確認しなくなりました。
- pr: 129370
  impact: behaviour
  audience: [developers]
  en: |-
    A `false` result from `IsLikelyNotMountPoint` should not be taken as proof that a path is a mount point, since the path may be an irregular file that is not one. Every CSI driver that calls the function needs to check that it uses the result correctly.
  ja: |-
    `IsLikelyNotMountPoint` が `false` を返しても、そのパスがマウントポイントであると決めつけないでください。マウントポイントではない、通常とは異なる種類のファイル (irregular file) の場合もあるためです。この関数を呼び出す各 CSI ドライバーで、戻り値を正しく扱っているか確認する必要があります。
- pr: 129375
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The `AppArmor` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `AppArmor` フィーチャーゲートが削除されました。
- pr: 129407
  impact: behaviour
  audience: [control-plane]
  en: |-
    The API server needs far less memory to return a large collection as Protobuf, because it now marshals a list response item by item. Turn off the `StreamingCollectionEncodingToProtobuf` feature gate to stop this streaming.
  ja: |-
    API サーバーが Protobuf 形式の list レスポンスを 1 要素ずつマーシャルするようになり、大きなコレクションを返すのに必要なメモリが大幅に減りました。このストリーミングは、`StreamingCollectionEncodingToProtobuf` フィーチャーゲートで無効にできます。
- pr: 129450
  impact: behaviour
  audience: [kubeadm]
  en: |-
    On Linux nodes, kubeadm's preflight checks now look for `losetup`, which the kubelet needs to hold a block device open, and no longer look for `nsenter`.
  ja: |-
    Linux ノードでの kubeadm のプリフライトチェックに `losetup` の確認が加わり、`nsenter` は確認しなくなりました。`losetup` は、kubelet がブロックデバイスを開いたままにするために必要です。
- pr: 129497
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    The `AppArmorFields` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `AppArmorFields` フィーチャーゲートが削除されました。
- pr: 129498
  impact: breaking
  audience: [control-plane]
  en: |-
    The `JobPodFailurePolicy` feature gate is removed. It had reached GA in 1.31 and was always on.
  ja: |-
    `JobPodFailurePolicy` フィーチャーゲートが削除されました。1.31 で GA になり、常に有効になっていたゲートです。
- pr: 129500
  impact: breaking
  audience: [control-plane]
  en: |-
    The `PDBUnhealthyPodEvictionPolicy` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `PDBUnhealthyPodEvictionPolicy` フィーチャーゲートが削除されました。
- pr: 129543
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    In DRA, up to 256 Pods can now share one ResourceClaim, where the limit was 32. Downgrading to 1.32.0 is unsupported once a cluster makes use of the higher limit, since that version rejects updates to a ResourceClaim whose `status.reservedFor` lists over 32 entries.
  ja: |-
    DRA で、1 つの ResourceClaim を共有できる Pod の上限が 32 から 256 に増えました。緩和後の上限を利用しているクラスターの 1.32.0 へのダウングレードはサポートされません。このバージョンは、`status.reservedFor` のエントリが 32 件を超える ResourceClaim の更新を拒否するためです。
- pr: 129589
  impact: breaking
  audience: [kubeadm]
  en: |-
    kubeadm's `EtcdLearnerMode` feature gate, GA since 1.32, is removed.
  ja: |-
    1.32 で GA になった kubeadm の `EtcdLearnerMode` フィーチャーゲートが削除されました。
- pr: 129591
  impact: breaking
  audience: [control-plane]
  en: |-
    kube-apiserver's `ServiceAccountTokenNodeBinding` feature gate is GA and can no longer be turned off.
  ja: |-
    kube-apiserver の `ServiceAccountTokenNodeBinding` フィーチャーゲートが GA になり、無効にできなくなりました。
- pr: 129653
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy's nftables mode has reached GA, though iptables is still the default. To choose nftables, use `--proxy-mode nftables` on the command line or `mode: nftables` in a configuration file. The kube-proxy documentation explains further.
  ja: |-
    kube-proxy の nftables モードが GA になりました。デフォルトは引き続き iptables モードです。nftables モードを使うには、コマンドラインで `--proxy-mode nftables` を指定するか、設定ファイルに `mode: nftables` と記述してください。詳細は kube-proxy のドキュメントを参照してください。
- pr: 129688
  impact: info
  audience: [developers]
  en: |-
    The Go version used to build Kubernetes moves to 1.24.0.
  ja: |-
    Kubernetes のビルドに使う Go が 1.24.0 になりました。
- pr: 129692
  impact: breaking
  audience: [nodes]
  en: |-
    The `KubeProxyDrainingTerminatingNodes` feature gate, already GA, is removed.
  ja: |-
    GA 済みの `KubeProxyDrainingTerminatingNodes` フィーチャーゲートが削除されました。
- pr: 129713
  impact: behaviour
  audience: [nodes]
  en: |-
    The kubelet stops trying to fill in `.status.kubeProxyVersion` on its Node, as the `DisableNodeKubeProxyVersion` feature gate is now on by default.
  ja: |-
    `DisableNodeKubeProxyVersion` フィーチャーゲートがデフォルトで有効になり、kubelet は自身の Node の `.status.kubeProxyVersion` を設定しなくなりました。
- pr: 129731
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    `SidecarContainers` is GA, and its feature gate can no longer be changed from the default. The gate's removal will come in 1.36, so drop any explicit setting of it now.
  ja: |-
    `SidecarContainers` が GA になり、フィーチャーゲートはデフォルト値から変更できなくなりました。このゲートは 1.36 で削除されます。明示的に指定している場合は、今のうちに設定から外してください。
- pr: 129826
  impact: info
  audience: [nodes]
  en: |-
    A host without any iptables binaries no longer causes a series of errors in the kubelet's log.
  ja: |-
    iptables のバイナリがインストールされていないホストで、kubelet が複数のエラーをログに出力することがなくなりました。
- pr: 129872
  impact: info
  audience: [workloads, developers]
  en: |-
    WebSocket connections can now go through an HTTPS proxy.
  ja: |-
    WebSocket の接続で、HTTPS プロキシがサポートされました。
- pr: 129923
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    The `git-repo` volume plugin is now off by default. You can still turn it back on.
  ja: |-
    `git-repo` ボリュームプラグインがデフォルトで無効になりました。再び有効にすることもできます。
- pr: 129929
  impact: deprecation
  audience: [control-plane]
  en: |-
    `SeparateCacheWatchRPC` is now a deprecated feature gate, and it is off by default.
  ja: |-
    `SeparateCacheWatchRPC` フィーチャーゲートが非推奨になり、デフォルトで無効になりました。
- pr: 129930
  impact: breaking
  audience: [control-plane]
  en: |-
    You cannot turn on `WatchFromStorageWithoutResourceVersion` any more; the feature is deprecated.
  ja: |-
    `WatchFromStorageWithoutResourceVersion` が非推奨になり、有効にできなくなりました。
- pr: 129933
  impact: deprecation
  audience: [control-plane]
  en: |-
    The `StorageNamespaceIndex` feature gate is deprecated, and its value switches to `false`.
  ja: |-
    `StorageNamespaceIndex` フィーチャーゲートが非推奨になり、値が `false` に切り替わりました。
- pr: 129956
  impact: behaviour
  audience: [kubeadm]
  en: |-
    kubeadm's `ControlPlaneKubeletLocalMode` feature gate is now beta. `kubeadm init`, and `kubeadm join` for a control plane node, by default point the kubelet at the kube-apiserver on the same host. With the gate on, `kubeadm init phase kubeconfig kubelet` also changes: `--control-plane-endpoint` stops having any effect on the `Server` field of the kubeconfig it writes, and you can set that with `--apiserver-advertise-address` instead.
  ja: |-
    kubeadm の `ControlPlaneKubeletLocalMode` フィーチャーゲートがベータになりました。`kubeadm init` でのクラスター作成時と、`kubeadm join` でのコントロールプレーンノードの追加時に、kubelet はデフォルトでローカルの kube-apiserver に接続するよう設定されます。ゲートが有効な場合は `kubeadm init phase kubeconfig kubelet` の動作も変わり、生成される kubeconfig の `Server` フィールドに `--control-plane-endpoint` が反映されなくなります。代わりに `--apiserver-advertise-address` で指定できます。
- pr: 129970
  impact: deprecation
  audience: [workloads, control-plane]
  en: |-
    Move from `resource.k8s.io/v1beta1` to `v1beta2`: the older version is deprecated, with removal to come in 1.36.
  ja: |-
    `resource.k8s.io/v1beta1` API が非推奨になりました。1.36 で削除されるため、`v1beta2` に移行してください。
- pr: 130017
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    1.33 turns on kube-apiserver's `ServiceAccountNodeAudienceRestriction` feature gate by default. When a kubelet asks for a service account token, `NodeRestriction` admission checks that the requested audience appears in a volume of the Pod's spec.
  ja: |-
    1.33 では、kube-apiserver の `ServiceAccountNodeAudienceRestriction` フィーチャーゲートがデフォルトで有効です。kubelet がサービスアカウントトークンを要求したとき、その audience が Pod の spec のボリュームに含まれているかを `NodeRestriction` アドミッションが検証します。
- pr: 130032
  impact: info
  audience: [nodes]
  en: |-
    kube-proxy could leak memory in clusters that handle a great deal of UDP. This is fixed.
  ja: |-
    UDP の通信が多いクラスターで、kube-proxy がメモリリークを起こす可能性がある問題が修正されました。
- pr: 130058
  impact: deprecation
  audience: [nodes]
  en: |-
    A temporary feature gate, `LegacySidecarContainers`, switches back to the code that was used before `SidecarContainers` existed. It is off by default and exists in 1.33 alone; 1.34 will remove it.
  ja: |-
    `SidecarContainers` の導入前のコードパスを使うための一時的なフィーチャーゲート `LegacySidecarContainers` が追加されました。デフォルトでは無効です。利用できるのは 1.33 だけで、1.34 で削除されます。
- pr: 130098
  impact: deprecation
  audience: [workloads, developers]
  en: |-
    Endpoints (`v1`) is formally deprecated, and everyone should move to EndpointSlice. It keeps full support and is not going to be removed.
  ja: |-
    Endpoints (`v1`) が正式に非推奨になり、すべてのユーザーに EndpointSlice への移行が推奨されます。Endpoints は引き続き完全にサポートされ、削除されることはありません。
- pr: 130101
  impact: behaviour
  audience: [control-plane]
  en: |-
    IP addresses and CIDRs that several controllers put into API objects are now always in canonical form.
  ja: |-
    各種コントローラーが API オブジェクトに書き込む IP アドレスや CIDR の値が、常に正規の形式にそろえられるようになりました。
- pr: 130128
  impact: info
  audience: [workloads]
  en: |-
    `RelaxedDNSSearchValidation` is now beta. It lets a Pod's search domain include an underscore (`_`) or consist of just a dot (`.`).
  ja: |-
    `RelaxedDNSSearchValidation` がベータになりました。Pod の検索ドメインに、アンダースコア (`_`) を含む値や、ドット 1 つだけ (`.`) の値を指定できます。
- pr: 130162
  impact: breaking
  audience: [control-plane, nodes]
  en: |-
    kube-apiserver's deprecated `--cloud-provider` and `--cloud-config` flags are removed. So are two feature gates that were already GA, `DisableCloudProviders` and `DisableKubeletCloudCredentialProviders`.
  ja: |-
    kube-apiserver の非推奨フラグ `--cloud-provider` と `--cloud-config` が削除されました。GA 済みのフィーチャーゲート `DisableCloudProviders` と `DisableKubeletCloudCredentialProviders` も削除されています。
- pr: 130183
  impact: behaviour
  audience: [workloads]
  en: |-
    Under `InPlacePodVerticalScaling`, a container's `resizePolicy` is now immutable, and you can lower a memory limit only when the resize restart policy for memory is `RestartContainer`.
  ja: |-
    `InPlacePodVerticalScaling` で、コンテナの `resizePolicy` を変更できなくなりました。また、メモリの limits を引き下げられるのは、メモリのリサイズ時の再起動ポリシーが `RestartContainer` の場合だけです。
- pr: 130200
  impact: info
  audience: [nodes]
  en: |-
    The time that conntrack reconciliation takes is now visible in the metric `kubeproxy_conntrack_reconciler_sync_duration_seconds`.
  ja: |-
    conntrack のリコンサイルにかかる時間を、メトリクス `kubeproxy_conntrack_reconciler_sync_duration_seconds` で確認できるようになりました。
- pr: 130204
  impact: info
  audience: [nodes]
  en: |-
    The running total of conntrack flows that the reconciler has cleared is visible in the metric `kubeproxy_conntrack_reconciler_deleted_entries_total`.
  ja: |-
    リコンサイラーが消去した conntrack フローの累計を、メトリクス `kubeproxy_conntrack_reconciler_deleted_entries_total` で確認できます。
- pr: 130210
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    The fine-grained policy for supplemental groups (KEP-3619) is now beta. If a Pod with `.spec.securityContext.supplementalGroupsPolicy: Strict` lands on a node without support for it (`.status.features.supplementalGroupsPolicy: false`), the kubelet now rejects the Pod.
  ja: |-
    補助グループを細かく制御するポリシー (KEP-3619) がベータになりました。`.spec.securityContext.supplementalGroupsPolicy: Strict` を指定した Pod が、この機能に対応していないノード (`.status.features.supplementalGroupsPolicy: false`) にスケジュールされると、kubelet がその Pod を拒否するようになります。
- pr: 130225
  impact: behaviour
  audience: [workloads, control-plane]
  en: |-
    From 1.33, DRA confines `adminAccess` to admin namespaces, those labelled `kubernetes.io/dra-admin-access`. You need access to such a namespace both to create a ResourceClaim or ResourceClaimTemplate there that uses the field and to refer to one from a Pod or Deployment spec.
  ja: |-
    1.33 以降の DRA では、`adminAccess` を使えるのは、`kubernetes.io/dra-admin-access` ラベルが付いた管理用の名前空間に限られます。このフィールドを使う ResourceClaim や ResourceClaimTemplate をそこに作成できるのも、それらを Pod や Deployment の spec から参照できるのも、その名前空間にアクセスできるユーザーだけです。
- pr: 130233
  impact: breaking
  audience: [workloads]
  en: |-
    If a new StatefulSet sets `.spec.serviceName`, the value has to be a valid DNS1123 name. Delete any existing StatefulSet whose value is invalid; it was never able to create Pods. The published OpenAPI schema now also correctly shows `.spec.serviceName` as optional.
  ja: |-
    新しく作成する StatefulSet で `.spec.serviceName` を指定する場合、値は DNS1123 の検証を通る必要があります。値が不正な既存の StatefulSet は、もともと Pod を作成できないため、削除してください。また、公開されている OpenAPI スキーマが修正され、`.spec.serviceName` が省略可能と示されるようになりました。
- pr: 130250
  impact: breaking
  audience: [workloads, nodes]
  en: |-
    HostNetwork containers on Windows, an alpha feature, are no longer supported: the feature is removed.
  ja: |-
    アルファ機能だった Windows の HostNetwork コンテナのサポートが削除されました。
- pr: 130256
  impact: info
  audience: [nodes]
  en: |-
    A heavily loaded host could, on rare occasions, suffer intermittent network problems. This is fixed.
  ja: |-
    ホストの負荷が高いときに、まれに断続的なネットワークの問題が起きる不具合が修正されました。
- pr: 130347
  impact: breaking
  audience: [control-plane, developers]
  en: |-
    By default, `apidiscovery.k8s.io/v2beta1` is now turned off.
  ja: |-
    `apidiscovery.k8s.io/v2beta1` がデフォルトで無効になりました。
- pr: 130401
  impact: breaking
  audience: [nodes]
  en: |-
    The nftables proxier now bypasses its kernel version check only if you explicitly give the environment variable `KUBE_PROXY_NFTABLES_SKIP_KERNEL_VERSION_CHECK` a value that is not empty. This fixes how the variable was handled. Set it if you want the check skipped.
  ja: |-
    nftables プロキシでの環境変数 `KUBE_PROXY_NFTABLES_SKIP_KERNEL_VERSION_CHECK` の扱いが修正され、空でない値を明示的に設定した場合にだけ、カーネルバージョンのチェックが省略されるようになりました。チェックを省略したい場合は、この環境変数を設定してください。
- pr: 130484
  impact: info
  audience: [nodes]
  en: |-
    In 1.32, kube-proxy used a great deal of CPU for UDP Services that have external or LoadBalancer IPs: it attempted to delete every UDP entry of the Service instead of filtering on the destination port. This regression is fixed.
  ja: |-
    外部 IP や LoadBalancer IP を持つ UDP の Service があると kube-proxy が CPU を大量に消費する、1.32 のリグレッションが修正されました。Service の宛先ポートで絞り込まずに、その Service に関連するすべての UDP エントリを削除しようとしていたことが原因です。
- pr: 130564
  impact: info
  audience: [workloads, control-plane]
  en: |-
    The Endpoints controller now labels the Endpoints it creates as its own. You can put the same label on Endpoints that you create by hand, but consider switching to EndpointSlices.
  ja: |-
    Endpoints コントローラーが作成した Endpoints に、そのことを示すラベルが付くようになりました。手動で作成する Endpoints にも同じラベルを付けられますが、EndpointSlice への切り替えを検討してください。
- pr: 130574
  impact: behaviour
  audience: [workloads]
  en: |-
    Under `InPlacePodVerticalScaling`, a resize request no longer makes the API server report `Proposed` as the resize status.
  ja: |-
    `InPlacePodVerticalScaling` で、API サーバーはリサイズのリクエストを受け取っても、リサイズのステータスを `Proposed` に設定しなくなりました。
- pr: 130591
  impact: behaviour
  audience: [control-plane]
  en: |-
    Frequent log messages of little value now need a higher verbosity: `V(2)` in the Job controller, and `V(4)` in the IPAM and ReplicaSet controllers. Logs are quieter, and the messages are still there if you need them.
  ja: |-
    頻度が高く重要度の低いログの出力レベルが、Job コントローラーでは `V(2)` に、IPAM コントローラーと ReplicaSet コントローラーでは `V(4)` に変更されました。ログのノイズが減り、必要なときには引き続き確認できます。
- pr: 130599
  impact: behaviour
  audience: [nodes]
  en: |-
    The `pod_status_manager_state` file gives way to two others for checkpointing Pod resources, `allocated_pods_state` and `actuated_pods_state`.
  ja: |-
    Pod のリソースのチェックポイントを記録するファイルが、`pod_status_manager_state` から `allocated_pods_state` と `actuated_pods_state` の 2 つに置き換わりました。
- pr: 130673
  impact: info
  audience: [workloads]
  en: |-
    `trafficDistribution` on a Service is now GA, and so is its `PreferClose` value. Nothing changes for a Service that leaves the field unset. See the [traffic distribution documentation](https://kubernetes.io/docs/concepts/services-networking/service/#traffic-distribution).
  ja: |-
    Service の `trafficDistribution` が、値 `PreferClose` とともに GA になりました。このフィールドを設定していない Service の動作は変わりません。詳細は[トラフィック分散のドキュメント](https://kubernetes.io/docs/concepts/services-networking/service/#traffic-distribution)を参照してください。
- pr: 130711
  impact: info
  audience: [nodes]
  en: |-
    Containers in `CrashLoopBackOff` can now be restarted sooner throughout the cluster, with the recommended delays of `1s` at first and `60s` at most. Enable the `ReduceDefaultCrashLoopBackOffDecay` feature gate on a node to apply them there. Where `KubeletCrashLoopBackOffMax` is on as well and the node has its own `CrashLoopBackOff.MaxContainerRestartPeriod`, the [documented rules for resolving the conflict](https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#reduced-container-restart-delay) decide which settings the kubelet ends up with.
  ja: |-
    `CrashLoopBackOff` 状態のコンテナを再起動するまでの待ち時間を、クラスター全体で推奨値 (初回 `1s`、最大 `60s`) に短縮できるようになりました。ノードに適用するには、そのノードで `ReduceDefaultCrashLoopBackOffDecay` フィーチャーゲートを有効にしてください。`KubeletCrashLoopBackOffMax` も有効で、ノードごとの `CrashLoopBackOff.MaxContainerRestartPeriod` を設定している場合、kubelet に実際に適用される設定は[ドキュメントに記載された競合解決のルール](https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#reduced-container-restart-delay)で決まります。
- pr: 130725
  impact: info
  audience: [control-plane, developers]
  en: |-
    Declarative validation now covers `replicas` and `minReadySeconds` of a ReplicationController, both their minimum values and whether they are required. With the `DeclarativeValidation` feature gate on, metrics record any disagreement with the existing validation. With `DeclarativeValidationTakeover` on, errors for the migrated fields come primarily from declarative validation.
  ja: |-
    ReplicationController の `replicas` と `minReadySeconds` について、最小値の検証が宣言的バリデーションに移行し、必須かどうかも宣言的に検証されるようになりました。`DeclarativeValidation` フィーチャーゲートが有効な場合は、既存の検証との不一致がメトリクスで報告されます。`DeclarativeValidationTakeover` が有効な場合は、移行済みフィールドのエラーとして宣言的バリデーションの結果が優先されます。
- pr: 130733
  impact: deprecation
  audience: [workloads]
  en: |-
    Two new Pod conditions, `PodResizeInProgress` and `PodResizePending`, now report how a resize is going. They replace `status.resize`, which is deprecated and is not populated any more.
  ja: |-
    Pod のリサイズの状況は、新しい 2 つのコンディション `PodResizeInProgress` と `PodResizePending` で示されるようになりました。従来の `status.resize` は非推奨となり、値が設定されなくなります。
- pr: 130742
  impact: deprecation
  audience: [workloads]
  en: |-
    `service.kubernetes.io/topology-mode`, a beta annotation, is deprecated and will never reach GA, although it keeps working for backward compatibility. The recommended way to configure topology-aware routing is a Service's `spec.trafficDistribution`. The `hints` field of EndpointSlice is now GA.
  ja: |-
    ベータのアノテーション `service.kubernetes.io/topology-mode` が非推奨になりました。GA になることはありませんが、後方互換性のため引き続き動作します。トポロジーを考慮したルーティングの設定には、Service の `spec.trafficDistribution` の使用が推奨されます。また、EndpointSlice の `hints` フィールドが GA になりました。
- pr: 130764
  impact: info
  audience: [workloads, control-plane]
  en: |-
    Dynamic Resource Allocation can allocate partitionable devices once you turn on the new `DRAPartitionableDevices` feature gate.
  ja: |-
    新しいフィーチャーゲート `DRAPartitionableDevices` を有効にすると、Dynamic Resource Allocation で分割可能なデバイスを割り当てられます。
- pr: 130814
  impact: behaviour
  audience: [control-plane, developers]
  en: |-
    DRA drivers can report the status of every allocated device, as `DRAResourceClaimDeviceStatus` is now enabled by default.
  ja: |-
    `DRAResourceClaimDeviceStatus` がデフォルトで有効になり、DRA ドライバーが割り当て済みの各デバイスのステータスを報告できるようになりました。
- pr: 130831
  impact: behaviour
  audience: [workloads, nodes]
  en: |-
    A container with swap enabled can no longer be resized in place unless its `ResizePolicy` for memory is `RestartContainer`.
  ja: |-
    スワップが有効なコンテナは、メモリの `ResizePolicy` が `RestartContainer` でない限り、インプレースでリサイズできなくなりました。
- pr: 130844
  impact: info
  audience: [workloads, nodes]
  en: |-
    The `PreferSameTrafficDistribution` feature gate adds two values for `trafficDistribution`. `PreferSameNode` tries always to send a Service's connections to an endpoint on the client's own node, and `PreferSameZone` is another name for `PreferClose`.
  ja: |-
    `PreferSameTrafficDistribution` フィーチャーゲートを有効にすると、`trafficDistribution` に 2 つの値が追加されます。`PreferSameNode` は、Service への接続を常にクライアントと同じノード上のエンドポイントへ送ろうとします。`PreferSameZone` は `PreferClose` の別名です。
- pr: 130880
  impact: deprecation
  audience: [control-plane, nodes]
  en: |-
    `InPlacePodVerticalScaling` now controls the `AllocatedResources` field of `ContainerStatus`. The `InPlacePodVerticalScalingAllocatedStatus` feature gate has no use any more and is deprecated.
  ja: |-
    `ContainerStatus` の `AllocatedResources` フィールドは、`InPlacePodVerticalScaling` で制御されるようになりました。`InPlacePodVerticalScalingAllocatedStatus` フィーチャーゲートは使われなくなり、非推奨になっています。
- pr: 130908
  impact: breaking
  audience: [developers]
  en: |-
    The Ginkgo labels `Feature:Alpha` and `Feature:Beta` are gone from the e2e framework. `framework.WithFeatureGate` now gives each of the tags `[Alpha]`, `[Beta]` and `[Feature:OffByDefault]` exactly one matching label: `Alpha`, `Beta` and `Feature:OffByDefault`. A further label, `BetaOffByDefault`, is applied only to beta features that are off by default.
  ja: |-
    e2e フレームワークで、Ginkgo ラベルの `Feature:Alpha` と `Feature:Beta` が置き換えられました。`framework.WithFeatureGate` のタグ `[Alpha]`、`[Beta]`、`[Feature:OffByDefault]` には、それぞれラベル `Alpha`、`Beta`、`Feature:OffByDefault` が 1 対 1 で設定されます。さらに、デフォルトで無効なベータ機能に限り、`BetaOffByDefault` ラベルも付きます。
- pr: 131103
  impact: info
  audience: [control-plane, developers]
  en: |-
    The etcd client library moves to v3.5.21.
  ja: |-
    etcd のクライアントライブラリが v3.5.21 に更新されました。
- pr: 131263
  impact: info
  audience: [control-plane]
  en: |-
    Switching kube-apiserver's `--service-cluster-ip-range` from single-stack to dual-stack caused trouble with updating the default ServiceCIDR and with creating dual-stack Services. This is fixed.
  ja: |-
    kube-apiserver の `--service-cluster-ip-range` をシングルスタックからデュアルスタックに変更したときに、デフォルトの ServiceCIDR の更新とデュアルスタックの Service の作成で起きていた問題が修正されました。
- pr: 131359
  impact: behaviour
  audience: [control-plane]
  supersededBy: 132704
  en: |-
    In 1.33 the beta `WatchList` feature is off by default in kube-apiserver, which relies on `StreamingCollectionEncodingToJSON` and `StreamingCollectionEncodingToProtobuf` instead. kube-controller-manager also stops turning on `WatchListClient` in this release.
  ja: |-
    1.33 の kube-apiserver では、`StreamingCollectionEncodingToJSON` と `StreamingCollectionEncodingToProtobuf` を優先し、ベータ機能の `WatchList` がデフォルトで無効になりました。kube-controller-manager も、このリリースでは `WatchListClient` を有効にしなくなりました。
