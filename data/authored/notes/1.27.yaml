- pr: 116255
  impact: breaking
  audience: [control-plane]
  en: |-
    External cloud providers no longer have the `IPv6DualStack` feature gate: it is removed. If you still turn it on by hand, take that setting out now. Dual-stack has been GA since 1.23, and every other component lost the gate a few releases earlier.
  ja: |-
    外部クラウドプロバイダー向けの `IPv6DualStack` フィーチャーゲートが削除されました。まだ手動で有効にしている場合は、今すぐその設定を外してください。デュアルスタックは 1.23 で GA になっており、ほかのコンポーネントでは数リリース前にこのゲートがなくなっています。
