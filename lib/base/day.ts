/** `2026-03-01`, in UTC, from a date or an ISO timestamp. */
export function dayOf(time: Date | string): string {
  return (typeof time === 'string' ? time : time.toISOString()).slice(0, 10);
}
