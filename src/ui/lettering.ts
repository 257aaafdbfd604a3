import { BASIC_LETTERS, MORE_LETTERS } from '../../assets/letters';

const BEYOND_THE_FONT = new RegExp(`[^${BASIC_LETTERS}${MORE_LETTERS}]`, 'gu');
const IN_THE_FONT = new RegExp(`[${BASIC_LETTERS}${MORE_LETTERS}]`, 'gu');
const STAND_INS: Partial<Record<string, string>> = { '–': '-', '—': '-', '‘': '’', ʻ: '’', ʼ: '’' };

/** A name in the canvas's letters: emoji and other scripts are left out. Empty if that leaves nothing to call it by. */
export function lettered(name: string): string {
  const kept = name
    .normalize()
    .replace(BEYOND_THE_FONT, (sign) => STAND_INS[sign] ?? sign.normalize('NFKD').match(IN_THE_FONT)?.join('') ?? '')
    .replace(/ +/g, ' ')
    .trim();
  return /\p{L}/u.test(name) && !/\p{L}/u.test(kept) ? '' : kept;
}

export function cut(text: string, longest: number): string {
  const letters = [...text];
  return letters.length > longest
    ? `${letters
        .slice(0, longest - 1)
        .join('')
        .trimEnd()}…`
    : text;
}

/** “Maria Eduarda” becomes “Maria E.”, as a teacher would write it. */
export function shortName(name: string, longest: number): string {
  const [, first, initial] = /^(\p{L}\S*) (?:\p{Ll}{1,3} )?(\p{L})/u.exec(name) ?? [];
  return cut(initial && [...name].length > longest ? `${first} ${initial}.` : name, longest);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
