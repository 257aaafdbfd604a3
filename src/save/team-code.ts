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
const VERSION = 1;
const LENGTH = 20;
const BITS = { version: 2, personality: 3, row: 6, check: 20 };
/** A prime just under 2²⁰. No slip in one character, nor a swap of two neighbours, keeps the remainder. */
const CHECK_PRIME = 1_048_573n;
const MAX_PASTED_LENGTH = 2000;
/** The name of the code in a link's address. */
export const TEAM_PARAMETER = 'team';
/** Looks ahead, so that a "bew" earlier in a message or an address does not hide the code. */
const AFTER_PREFIX = new RegExp(`(?=${PREFIX}([0-9A-Z]{1,${LENGTH}}))`, 'g');
/** What typing, mail and chat put in or around a code. */
const PADDING = /%20|%0A|%0D|[\s\p{Cf}\p{Pd}\p{Pi}\p{Pf}"'+>]/gu;
/** A code with no prefix stands alone, but for the marks of a sentence around it. */
const ALONE = /^[\p{P}<`]*([0-9A-Z]+)[\p{P}`]*$/u;

export type TeamCodeReason = 'codeEmpty' | 'notACode' | 'codeWrongLength' | 'codeDamaged' | 'codeTooNew' | TeamReason;
type ReadTeam = { ok: true; team: Team } | { ok: false; reason: TeamCodeReason };

function bitsOf(value: number | bigint, width: number): string {
  return value.toString(2).padStart(width, '0');
}

function checkOf(payload: string): string {
  return bitsOf(BigInt(`0b${payload}${bitsOf(0, BITS.check)}`) % CHECK_PRIME, BITS.check);
}

function chunks(text: string, size: number): string[] {
  return text.match(new RegExp(`.{${size}}`, 'g')) ?? [];
}

/** `BEW-` and four groups of five characters. Throws on an illegal team. */
export function writeTeamCode(team: Team, content: BewContent): string {
  const [problem] = teamProblems(team, content);
  if (problem) throw new RangeError(`An illegal team has no code: ${problem.reason}`);

  const card = (id: string | null | undefined): string => bitsOf(id ? byId(content.cards, id).number : 0, BITS.row);
  let payload = bitsOf(VERSION, BITS.version);
  for (let slot = 0; slot < TEAM_SIZE; slot++) {
    const member = team.bews[slot];
    payload += bitsOf(member ? PersonalityCode.options.indexOf(personalityOf(member.bewId)) : 0, BITS.personality);
    payload += bitsOf(member ? rowOf(member.bewId) : 0, BITS.row) + card(member?.item);
  }
  payload += card(team.map);
  for (let slot = 0; slot < RESPONSE_SLOTS; slot++) payload += card(team.responses[slot]);

  const letters = chunks(payload + checkOf(payload), 5).map((bits) => at(ALPHABET, parseInt(bits, 2)));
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
  return runs.length > 0 ? runs : (ALONE.exec(packed)?.slice(1) ?? []);
}

/** A code's bits less its check, or `null` if the check fails. */
function payloadOf(code: string): string | null {
  const digits = [...code.replace(/O/g, '0').replace(/[IL]/g, '1')].map((letter) => ALPHABET.indexOf(letter));
  if (digits.includes(-1)) return null;
  const bits = digits.map((digit) => bitsOf(digit, 5)).join('');
  const payload = bits.slice(0, -BITS.check);
  return payload + checkOf(payload) === bits ? payload : null;
}

function unpack(payload: string, content: BewContent): ReadTeam {
  let position = 0;
  const read = (width: number): number => parseInt(payload.slice(position, (position += width)), 2);
  const readCard = (): string | null => {
    const row = read(BITS.row);
    return row === 0 ? null : (content.cards.find(({ number }) => number === row)?.id ?? String(row));
  };

  const version = read(BITS.version);
  if (version !== VERSION) return refuse(version > VERSION ? 'codeTooNew' : 'codeDamaged');
  const bews = Array.from({ length: TEAM_SIZE }, () => {
    const personality = at(PersonalityCode.options, read(BITS.personality));
    return { bewId: bewIdOf(personality, { number: read(BITS.row) }), item: readCard() };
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
  const codes = candidates.filter(({ length }) => length === LENGTH);
  if (codes.length === 0) return refuse('codeWrongLength');
  const payload = codes.map(payloadOf).find(Boolean);
  return payload ? unpack(payload, content) : refuse('codeDamaged');
}
