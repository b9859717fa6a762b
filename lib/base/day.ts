/** `2026-03-01`: a date's day in UTC, or the day that an ISO timestamp states. */
export function dayOf(time: Date | string): string {
  return (typeof time === 'string' ? time : time.toISOString()).slice(0, 10);
}
