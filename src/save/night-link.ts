import { NightNumber } from '../rules/tavern';

export const NIGHT_PARAMETER = 'night';
const IN_A_LINK = new RegExp(`[?&]${NIGHT_PARAMETER}=(\\d+)`);

/** The game's address with the night's number as its only parameter. */
export function nightLink(address: string, number: number): string {
  return new URL(`?${NIGHT_PARAMETER}=${number}`, address).href;
}

/** The number in a link, in a message that holds one, or typed by itself with any spaces, dots and dashes. */
export function readNightNumber(text: string): number | null {
  const digits = IN_A_LINK.exec(text)?.[1] ?? text.replace(/[\s.,-]/g, '');
  return /^\d+$/.test(digits) ? (NightNumber.safeParse(Number(digits)).data ?? null) : null;
}
