import {
  bewIdOf,
  byId,
  PersonalityCode,
  personalityOf,
  RESPONSE_SLOTS,
  rowOf,
  TEAM_SIZE,
  teamProblems,
  type BewContent,
  type Team,
  type TeamReason,
} from '../rules/bew';
import { at } from '../rules/common/lists';
import { refuse } from '../rules/common/outcome';

/** Crockford's base 32, which leaves out the letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const PREFIX = 'BEW';
/**
 * A short code holds six bits of each race's and card's number. A long one, for a team with a higher number, is a short
 * one with a tail that holds the rest. So a game that knows only short codes calls it too new, and not damaged.
 */
const SHORT = { version: 1, length: 20 };
const LONG = { version: 2, length: 35 };
const BITS = { version: 2, personality: 3, row: 6, rowInTail: 5, check: 20 };
/** A prime just under 2²⁰. No slip in one character, nor a swap of two neighbours, keeps the remainder. */
const CHECK_PRIME = 1_048_573n;
const MAX_PASTED_LENGTH = 2000;
/** The name of the code in a link's address. */
export const TEAM_PARAMETER = 'team';
/** Looks ahead, so that a "bew" earlier in a message or an address does not hide the code. */
const AFTER_PREFIX = new RegExp(`(?=${PREFIX}([0-9A-Z]{1,${LONG.length}}))`, 'g');
/** What typing, mail and chat put in or around a code. */
const PADDING = /%20|%0A|%0D|[\s\p{Cf}\p{Pd}\p{Pi}\p{Pf}"'+>]/gu;
/** A code with no prefix stands alone, but for the marks of a sentence around it. */
const ALONE = /^[\p{P}<`]*([0-9A-Z]+)[\p{P}`]*$/u;

export type TeamCodeReason = 'codeEmpty' | 'notACode' | 'codeWrongLength' | 'codeDamaged' | 'codeTooNew' | TeamReason;
type ReadTeam = { ok: true; team: Team } | { ok: false; reason: TeamCodeReason };

function bitsOf(value: number | bigint, width: number): string {
  return value.toString(2).padStart(width, '0');
}

function checked(payload: string): string {
  return payload + bitsOf(BigInt(`0b${payload}${bitsOf(0, BITS.check)}`) % CHECK_PRIME, BITS.check);
}

function chunks(text: string, size: number): string[] {
  return text.match(new RegExp(`.{${size}}`, 'g')) ?? [];
}

/** `BEW-` and four or seven groups of five characters. Throws on an illegal team. */
export function writeTeamCode(team: Team, content: BewContent): string {
  const [problem] = teamProblems(team, content);
  if (problem) throw new RangeError(`An illegal team has no code: ${problem.reason}`);

  const numberOf = (card: string | null | undefined): number => (card ? byId(content.cards, card).number : 0);
  const highs: number[] = [];
  const row = (number: number): string => {
    highs.push(number >> BITS.row);
    return bitsOf(number % 2 ** BITS.row, BITS.row);
  };
  let rows = '';
  for (let slot = 0; slot < TEAM_SIZE; slot++) {
    const member = team.bews[slot];
    rows += bitsOf(member ? PersonalityCode.options.indexOf(personalityOf(member.bewId)) : 0, BITS.personality);
    rows += row(member ? rowOf(member.bewId) : 0) + row(numberOf(member?.item));
  }
  rows += row(numberOf(team.map));
  for (let slot = 0; slot < RESPONSE_SLOTS; slot++) rows += row(numberOf(team.responses[slot]));

  const isLong = highs.some(Boolean);
  const head = checked(bitsOf((isLong ? LONG : SHORT).version, BITS.version) + rows);
  const whole = isLong ? checked(head + highs.map((high) => bitsOf(high, BITS.rowInTail)).join('')) : head;
  const letters = chunks(whole, 5).map((bits) => at(ALPHABET, parseInt(bits, 2)));
  return [PREFIX, ...chunks(letters.join(''), 5)].join('-');
}

/** The game's address with the code as its only parameter. */
export function teamLink(address: string, code: string): string {
  return new URL(`?${TEAM_PARAMETER}=${code}`, address).href;
}

/** The runs of characters in a pasted text that could be a code: those after a prefix, or else all of it. */
function candidatesIn(text: string): string[] {
  const packed = text.toUpperCase().replace(PADDING, '');
  const runs = [...packed.matchAll(AFTER_PREFIX)].map((match) => at(match, 1));
  if (runs.length > 0) return runs;
  // With no prefix nothing marks where it begins, so only its length makes it a code.
  const alone = ALONE.exec(packed)?.slice(1) ?? [];
  return alone.map((run) => (run.length === SHORT.length || run.length === LONG.length ? run : ''));
}

/** A code's bits less its check, or `null` if the check fails. */
function payloadOf(code: string): string | null {
  const digits = [...code.replace(/O/g, '0').replace(/[IL]/g, '1')].map((letter) => ALPHABET.indexOf(letter));
  if (digits.includes(-1)) return null;
  const bits = digits.map((digit) => bitsOf(digit, 5)).join('');
  const payload = bits.slice(0, -BITS.check);
  return checked(payload) === bits ? payload : null;
}

/** Takes numbers of any width from the front of some bits, and 0 once there are none. */
function readerOf(bits: string): (width: number) => number {
  let position = 0;
  return (width) => parseInt(bits.slice(position, (position += width)) || '0', 2);
}

/** `code` begins with a sound short code, and may run on into the text after it. */
function unpack(code: string, head: string, content: BewContent): ReadTeam {
  const read = readerOf(head);
  const version = read(BITS.version);
  if (version === 0 || version > LONG.version) return refuse(version === 0 ? 'codeDamaged' : 'codeTooNew');
  if (version === LONG.version && code.length !== LONG.length) return refuse('codeWrongLength');
  const tail = version === LONG.version ? payloadOf(code)?.slice(head.length + BITS.check) : '';
  if (tail === undefined) return refuse('codeDamaged');

  const readTail = readerOf(tail);
  const readRow = (): number => read(BITS.row) + (readTail(BITS.rowInTail) << BITS.row);
  const readCard = (): string | null => {
    const row = readRow();
    return row === 0 ? null : (content.cards.find(({ number }) => number === row)?.id ?? String(row));
  };
  const bews = Array.from({ length: TEAM_SIZE }, () => {
    const personality = at(PersonalityCode.options, read(BITS.personality));
    return { bewId: bewIdOf(personality, { number: readRow() }), item: readCard() };
  }).filter(({ bewId }) => rowOf(bewId) > 0);
  const map = readCard();
  const responses = Array.from({ length: RESPONSE_SLOTS }, readCard).filter((id) => id !== null);

  const team = { bews, map, responses };
  const [problem] = teamProblems(team, content);
  return problem ? refuse(problem.reason) : { ok: true, team };
}

/** Takes a code, a link or a message that holds one, in any letter case, with any spaces, dashes and line breaks. */
export function readTeamCode(text: string, content: BewContent): ReadTeam {
  if (text.length > MAX_PASTED_LENGTH) return refuse('notACode');
  if (text.trim() === '') return refuse('codeEmpty');
  const candidates = candidatesIn(text);
  if (candidates.length === 0) return refuse('notACode');
  const codes = candidates.filter(({ length }) => length >= SHORT.length);
  for (const code of codes) {
    const head = payloadOf(code.slice(0, SHORT.length));
    if (head) return unpack(code, head, content);
  }
  return refuse(codes.length > 0 ? 'codeDamaged' : 'codeWrongLength');
}
