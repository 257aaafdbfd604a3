import { describe, expect, test } from 'vitest';
import { BEW } from '../../../src/content/bew';
import { editTeam, matchupGrid, teamProblems, type Team, type TeamEdit } from '../../../src/rules/bew';
import { setUp } from './lab';

const team: Team = {
  bews: [
    { bewId: 'COR001', item: 'dagger' },
    { bewId: 'COR002', item: 'bone' },
    { bewId: 'COR003', item: null },
  ],
  map: null,
  responses: ['soup'],
};
const brief = (edited: Team | null) =>
  edited &&
  [...edited.bews.map(({ bewId, item }) => bewId + (item ? `+${item}` : '')), edited.map ?? [], edited.responses]
    .flat()
    .join(' ');

describe('legality', () => {
  test.each<[string, Partial<Team>, string?]>([
    ['noBews', { bews: [] }],
    ['raceTwice', { bews: [...team.bews, { bewId: 'VIO001', item: null }] }, 'VIO001'],
    ['unknownRace', { bews: [{ bewId: 'COR099', item: null }] }, 'COR099'],
    ['cardTwice', { bews: [...team.bews, { bewId: 'COR004', item: 'bone' }] }, 'bone'],
    ['cardTwice', { responses: ['soup', 'soup'] }, 'soup'],
    ['unknownCard', { map: 'moon' }, 'moon'],
    ['wrongCardKind', { map: 'cape' }, 'cape'],
    ['tooManyResponses', { responses: ['soup', 'boo', 'mirror'] }],
  ])('%s', (reason, change, id) => {
    expect(teamProblems({ ...team, ...change }, BEW)).toEqual([{ reason, id }]);
  });
});

describe('edits', () => {
  test.each<[TeamEdit, string | null]>([
    [{ type: 'placeBew', slot: 0, bewId: 'MED009' }, 'MED009+dagger COR002+bone COR003 soup'],
    [{ type: 'placeBew', slot: 3, bewId: 'MED009' }, 'COR001+dagger COR002+bone COR003 MED009 soup'],
    [{ type: 'placeBew', slot: 3, bewId: 'COR001' }, 'COR003 COR002+bone COR001+dagger soup'],
    [{ type: 'placeBew', slot: 1, bewId: 'VIO002' }, 'COR001+dagger VIO002+bone COR003 soup'],
    [{ type: 'removeBew', slot: 1 }, 'COR001+dagger COR003 soup'],
    [{ type: 'moveBew', slot: 0, to: 3 }, 'COR002+bone COR003 COR001+dagger soup'],
    [{ type: 'setItem', slot: 1, card: 'dagger' }, 'COR001+bone COR002+dagger COR003 soup'],
    [{ type: 'setItem', slot: 0, card: null }, 'COR001 COR002+bone COR003 soup'],
    [{ type: 'setMap', card: 'gym' }, 'COR001+dagger COR002+bone COR003 gym soup'],
    [{ type: 'setResponse', slot: 1, card: 'boo' }, 'COR001+dagger COR002+bone COR003 soup boo'],
    [{ type: 'setResponse', slot: 1, card: 'soup' }, 'COR001+dagger COR002+bone COR003 soup'],
    [{ type: 'setResponse', slot: 0, card: null }, 'COR001+dagger COR002+bone COR003'],
    [{ type: 'placeBew', slot: 4, bewId: 'MED009' }, null],
    [{ type: 'setItem', slot: 3, card: 'cape' }, null],
    [{ type: 'removeBew', slot: -1 }, null],
    [{ type: 'setResponse', slot: 2, card: 'boo' }, null],
  ])('%j', (edit, expected) => {
    expect(brief(editTeam(team, edit))).toBe(expected);
    expect(brief(team)).toBe('COR001+dagger COR002+bone COR003 soup');
  });
});

test('the grid shows types both ways, who is first, and double strikes with items counted', () => {
  const { teams, content } = setUp(
    [{ spd: 17, item: 'cape' }, { types: ['CL', 'CL'] }],
    [{ types: ['CL', 'CL'] }, { spd: 30 }],
  );
  expect(matchupGrid(...teams, content)).toEqual([
    [
      { deals: 'effective', takes: 'neutral', first: 'ours', strikes: 2, foeStrikes: 1 },
      { deals: 'neutral', takes: 'neutral', first: 'theirs', strikes: 1, foeStrikes: 1 },
    ],
    [
      { deals: 'ineffective', takes: 'ineffective', first: 'coin', strikes: 1, foeStrikes: 1 },
      { deals: 'neutral', takes: 'effective', first: 'theirs', strikes: 1, foeStrikes: 3 },
    ],
  ]);
});

test('a team still being built has an empty grid', () => {
  expect(matchupGrid({ ...team, bews: [] }, team, BEW)).toEqual([]);
});
