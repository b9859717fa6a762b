import type { PlannedStage } from '@/lib/gates/features';
import type { GateChangeType } from '@/lib/gates/gates';
import { wording } from './lang';

const changes: Record<GateChangeType, string> = {
  removed: 'Removed: a component that still sets it will not start',
  flipped: 'Default flipped',
  locked: 'Locked to its default',
  added: 'New',
  staged: 'Other changes of stage',
};
const stages: Record<PlannedStage, string> = {
  alpha: 'alpha',
  beta: 'beta',
  stable: 'GA',
  deprecated: 'deprecated',
  removed: 'removed',
};

export const gatesText = wording(
  {
    title: 'Feature gates',
    intro: 'The stage and default of every gate, by release.',
    gate: 'Gate',
    changes,
    stages,
    on: 'on',
    off: 'off',
    locked: 'locked',
    unavailable: (name: string) => `There is no feature gate data for ${name}, so its gates are unknown.`,
    searchHint: 'Gate or KEP number',
    stage: 'Stage',
    noGates: 'No gate matches.',
    plansHint: 'These are plans from KEPs and deprecation notices. Plans often move.',
    otherSig: 'No KEP known',
    plannedRemovals: 'API removals',
  },
  {
    title: 'フィーチャーゲート',
    intro: '各フィーチャーゲートの段階とデフォルト値をリリースごとに示します。',
    gate: 'ゲート',
    changes: {
      removed: '削除（指定が残っているとコンポーネントが起動しません）',
      flipped: 'デフォルト値が反転',
      locked: 'デフォルト値に固定',
      added: '新規',
      staged: 'その他の段階の変更',
    },
    stages: { alpha: 'アルファ', beta: 'ベータ', stable: 'GA', deprecated: '非推奨', removed: '削除' },
    on: '有効',
    off: '無効',
    locked: '固定',
    unavailable: (name) => `${name} のフィーチャーゲートのデータがないため、状況は不明です。`,
    searchHint: 'ゲート名、KEP 番号',
    stage: '段階',
    noGates: '該当するゲートはありません。',
    plansHint: 'KEP と非推奨の告知に基づく計画です。計画はよく変更されます。',
    otherSig: '対応する KEP が不明',
    plannedRemovals: 'API の削除',
  },
);
