export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const YEAR = 366 * 24 * HOUR;

export function later(moment: string, milliseconds: number): string {
  return new Date(Date.parse(moment) + milliseconds).toISOString();
}

export function between(first: string, second: string): number {
  return Date.parse(second) - Date.parse(first);
}
