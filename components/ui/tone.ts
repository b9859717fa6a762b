export type Tone = 'bad' | 'warn' | 'good' | 'accent' | 'quiet';

export const TONE_FILL: Record<Tone, string> = {
  bad: 'bg-bad-soft text-bad',
  warn: 'bg-warn-soft text-warn',
  good: 'bg-good-soft text-good',
  accent: 'bg-accent-soft text-accent',
  quiet: 'bg-sunken text-muted',
};

export const TONE_TEXT: Record<Tone, string> = {
  bad: 'text-bad',
  warn: 'text-warn',
  good: 'text-good',
  accent: 'text-accent',
  quiet: 'text-muted',
};
