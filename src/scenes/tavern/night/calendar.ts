// A day's night is numbered by the date on the player's own calendar, so friends far apart share it.

const WEEK = 7;

export function numberOfDay(day: Date): number {
  return day.getFullYear() * 10_000 + (day.getMonth() + 1) * 100 + day.getDate();
}

/** `null` for a number that is no date. */
export function dayOfNumber(number: number): Date | null {
  const day = new Date(Math.floor(number / 10_000), (Math.floor(number / 100) % 100) - 1, number % 100, 12);
  return day.getFullYear() >= 2000 && numberOfDay(day) === number ? day : null;
}

/** Seven days, of which the last is today. */
export function weekUpTo(nowMs: number): Date[] {
  const now = new Date(nowMs);
  return Array.from(
    { length: WEEK },
    (_, place) => new Date(now.getFullYear(), now.getMonth(), now.getDate() + place + 1 - WEEK, 12),
  );
}
