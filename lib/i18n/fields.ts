import type { FieldChangeType } from '@/lib/schema/diff';
import { count, wording } from './lang';

const changes: Record<FieldChangeType | 'reworded', string> = {
  removed: 'removed',
  retyped: 'retyped',
  required: 'now required',
  deprecated: 'deprecated',
  optional: 'now optional',
  added: 'added',
  reworded: 'reworded',
};

export const fieldsText = wording(
  {
    title: 'Field changes',
    field: 'Field',
    change: 'Change',
    reaches: 'Reaches',
    changes,
    kinds: (n: number) => count(n, 'kind'),
    unavailable: (name: string) => `There is no field data for ${name}, so its fields are unknown.`,
    noSuchKind: (source: string, kind: string, others: string) =>
      `${source} has no ${kind}.${others && ` It has: ${others}.`}`,
    none: 'No field changes.',
    reworded: (n: number) => `Only the description changed (${n})`,
  },
  {
    title: 'フィールドの変更',
    field: 'フィールド',
    change: '変更',
    reaches: '影響する種類',
    changes: {
      removed: '削除',
      retyped: '型の変更',
      required: '必須に変更',
      deprecated: '非推奨',
      optional: '任意に変更',
      added: '追加',
      reworded: '説明の変更',
    },
    kinds: (n) => `${n} 種類`,
    unavailable: (name) => `${name} のフィールドのデータがないため、状況は不明です。`,
    noSuchKind: (source, kind, others) => `${source} に ${kind} はありません。${others && `あるのは ${others} です。`}`,
    none: 'フィールドの変更はありません。',
    reworded: (n) => `説明だけの変更 (${n})`,
  },
);
