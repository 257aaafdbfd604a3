import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { randomTeam } from '../../src/bots/bew/random-team';
import { BEW } from '../../src/content/bew';
import { byId, withoutCards, type BewContent, type Team } from '../../src/rules/bew';
import { seeded } from '../../src/rules/common/random';
import { readTeamCode, teamLink, writeTeamCode } from '../../src/save/team-code';
import { sweep } from '../sweep';

const { code, team } = JSON.parse(readFileSync(new URL('samples/team-code-v1.json', import.meta.url), 'utf8')) as {
  code: string;
  team: Team;
};
const read = (text: string) => readTeamCode(text, BEW);

test('a code of version 1 still gives its team', () => {
  expect(read(code)).toEqual({ ok: true, team });
  expect(writeTeamCode(team, BEW)).toBe(code);
  expect(code).toMatch(/^BEW(-[0-9A-Z]{5}){4}$/);
});

test('any team comes back from its code', () => {
  const random = seeded(1);
  for (let run = 0; run < sweep(200, 20_000); run++) {
    const full = randomTeam(random, BEW);
    const sent = { ...(run % 3 ? full : withoutCards(full)), bews: full.bews.slice(0, 1 + (run % 4)) };
    expect(read(writeTeamCode(sent, BEW))).toEqual({ ok: true, team: sent });
  }
});

test('a team with a race or a card numbered over 63 has a long code, in which a slip is caught too', () => {
  const higher = <Row extends { number: number }>(rows: Row[]) =>
    rows.map((row) => ({ ...row, number: row.number * 41 }));
  const content = { ...BEW, races: higher(BEW.races.slice(0, 24)), cards: higher(BEW.cards.slice(0, 24)) };
  const random = seeded(2);
  for (let run = 0; run < 100; run++) {
    const sent = randomTeam(random, content);
    const long = writeTeamCode(sent, content);
    expect(long).toMatch(/^BEW(-[0-9A-Z]{5}){7}$/);
    for (const text of [`Try ${long}, good luck`, long.slice(4)])
      expect(readTeamCode(text, content)).toEqual({ ok: true, team: sent });
    const slipped = long.replace(/.(?=.{8}$)/, (letter) => (letter === '7' ? '8' : '7'));
    expect(readTeamCode(slipped, content)).toEqual({ ok: false, reason: 'codeDamaged' });
    expect(readTeamCode(long.slice(0, -1), content)).toEqual({ ok: false, reason: 'codeWrongLength' });
  }
});

test.each([
  ['in lower case', code.toLowerCase()],
  ['with spaces', ` ${[...code].join(' ')}\u00a0`],
  ['with line breaks', `${code.replaceAll('-', '\r\n')}\n`],
  ['with no prefix or dashes', code.slice(3).replaceAll('-', '')],
  ['in quotes, with long dashes and hidden marks', `“${code.replaceAll('-', '–\u200b')}”.`],
  ['with O for 0 and l for 1', code.replaceAll('0', 'O').replaceAll('1', 'l')],
  ['with a full stop after it', `${code}.`],
  ['with no prefix and a full stop', `${code.slice(4)}.`],
  ['with no prefix, in brackets', `(${code.slice(4)})!`],
  ['quoted in a reply', `> ${code}`],
  ['quoted with no prefix', `> ${code.slice(4)}`],
  ['quoted twice and wrapped', `> > Try ${code.slice(0, 16)}\r\n> > ${code.slice(16)}.\r\n`],
  ['as a link', teamLink('https://example.org/game/index.html?debug#top', code)],
  [
    'as a broken link among other parameters',
    `http://example.org/?lang=pt&TE\nAM=${code.replaceAll('-', '%20')}&x=1#y`,
  ],
  ['in the middle of a message', `Bet you can't beat this: ${code}, good luck!`],
  ['as a link in the middle of a message', `Olha meu time (${teamLink('https://example.org/', code)}) e chora`],
])('a code pasted %s works', (_, text) => {
  expect(read(text)).toEqual({ ok: true, team });
});

test('a link keeps the folder and drops everything else', () => {
  expect(teamLink('https://example.org/game/?debug#top', code)).toBe(`https://example.org/game/?team=${code}`);
});

test('every slip in one character, and every swap of neighbours, is caught', () => {
  const body = code.slice(3).replaceAll('-', '');
  const damaged = [...body].flatMap((letter, index) => [
    ...[...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ'].map((slip) => body.slice(0, index) + slip + body.slice(index + 1)),
    body.slice(0, index) + body.charAt(index + 1) + letter + body.slice(index + 2),
  ]);
  const outcomes = damaged.filter((text) => text !== body).map((text) => JSON.stringify(read(`BEW-${text}`)));
  expect(new Set(outcomes)).toEqual(new Set(['{"ok":false,"reason":"codeDamaged"}']));
});

test.each([
  [' \n', 'codeEmpty'],
  [code.slice(0, -1), 'codeWrongLength'],
  [code.slice(0, -3), 'codeWrongLength'],
  [teamLink('https://example.org/bew/', code.replace(/.$/, 'U')), 'codeDamaged'],
  ['https://example.org/?lang=pt', 'notACode'],
  ['pão de queijo', 'notACode'],
  ['BEW-00000-00000-00000-00000', 'codeDamaged'],
  ['BEW-G000000000000000G03R', 'codeWrongLength'],
  ['BEW-R000000000000000R05M', 'codeTooNew'],
])('%j is refused: %s', (text, reason) => {
  expect(read(text)).toEqual({ ok: false, reason });
});

test('a huge paste is refused', () => {
  expect(read(code.padEnd(1_000_000))).toEqual({ ok: false, reason: 'notACode' });
});

test('a sound code for an illegal team is refused with the reason', () => {
  const cardAt = (number: number): BewContent => ({ ...BEW, cards: [{ ...byId(BEW.cards, 'dagger'), number }] });
  const solo: Team = { bews: [{ bewId: 'COR001', item: 'dagger' }], map: null, responses: [] };
  expect(read(writeTeamCode(solo, cardAt(60)))).toEqual({ ok: false, reason: 'unknownCard' });
  expect(read(writeTeamCode(solo, cardAt(9)))).toEqual({ ok: false, reason: 'wrongCardKind' });
  expect(readTeamCode(code, { ...BEW, races: [] })).toEqual({ ok: false, reason: 'unknownRace' });
  expect(() => writeTeamCode({ ...solo, bews: [] }, BEW)).toThrow('noBews');
});
