import { describe, expect, test } from 'vitest';
import { BEW } from '../../../src/content/bew';
import { Card, playBattle, Team, teamProblems, type RuleInput } from '../../../src/rules/bew';
import { fight, fights, marking, percentOf, setUp } from './lab';

describe('basic rules', () => {
  test('the player decides nothing in battle: two teams and a seed give the whole log', () => {
    const teams = [BEW.startingTeam, BEW.keepers[5]!.team] as const;
    expect(playBattle(teams, 7, BEW).event_log).toEqual(playBattle(teams, 7, BEW).event_log);
    expect(playBattle(teams, 8, BEW).event_log).not.toEqual(playBattle(teams, 7, BEW).event_log);
  });

  test('a team has at most 4 bews', () => {
    const { teams, content } = setUp([{}, {}, {}, {}], [{}, {}, {}, {}, {}]);
    expect(teams.map((team) => Team.safeParse(team).success)).toEqual([true, false]);
    expect(teams.map((team) => teamProblems(team, content))).toEqual([[], [{ reason: 'tooManyBews' }]]);
    expect(() => playBattle(teams, 1, content)).toThrow('tooManyBews');
  });

  test('bews fight one against one, and when one falls the next comes in', () => {
    expect(fight([{ atk: 100, spd: 11 }], [{}, {}], 5).only(/^[AB]\d (enters|hits|faints|leaves)/)).toEqual([
      ...['A1 enters', 'B1 enters', 'A1 hits', 'B1 faints', 'B1 leaves'],
      ...['B2 enters', 'A1 hits', 'B2 faints'],
    ]);
  });

  test('the faster strikes first', () => {
    expect(fight([{ spd: 11 }], [{}]).only(/hits/)).toEqual(['A1 hits', 'B1 hits']);
    expect(fight([{}], [{ spd: 11 }]).only(/hits/)).toEqual(['B1 hits', 'A1 hits']);
  });

  test.each([
    [19, 1],
    [20, 2],
    [29, 2],
    [30, 3],
    [90, 3],
  ])('the faster sometimes strikes more than once: SPD %i against 10 gives %i', (spd, times) => {
    expect(fight([{ spd }], [{}]).only(/hits/)).toEqual([...Array(times).fill('A1 hits'), 'B1 hits']);
  });

  test('an effective strike does 20% more', () => {
    const battle = fight([{ atk: 50, spd: 11 }], [{ types: ['CL', 'GE'] }]);
    expect(battle.all('strike')[0]).toMatchObject({ effectiveness: 'effective', damage: 60 });
    expect(battle.view.sides[1].bews[0]!.life).toBe(40);
  });

  test('an ineffective strike does 20% less', () => {
    const battle = fight([{ atk: 50, spd: 11 }], [{ types: ['MU', 'GE'] }]);
    expect(battle.all('strike')[0]).toMatchObject({ effectiveness: 'ineffective', damage: 40 });
  });

  test('the chance of a critical is 5%', () => {
    const strikes = fights([{ rst: 999 }], [{ rst: 999 }], 30, 200).flatMap((battle) => battle.all('strike'));
    expect(percentOf(strikes, ({ critical }) => critical)).toBeCloseTo(5, 0);
  });

  test.each(['GE', 'CL', 'MU'] as const)('a critical does double damage and ignores types (against %s)', (type) => {
    const criticals = fights([{ atk: 25 }], [{ types: [type, 'GE'] }], 1, 150)
      .flatMap((battle) => battle.all('strike'))
      .filter(({ critical, bew }) => critical && bew.side === 0);
    expect(new Set(criticals.map(({ damage, effectiveness }) => `${damage} ${effectiveness}`))).toEqual(
      new Set(['50 neutral']),
    );
  });

  test('a bew that passes goes to the last place of its team', () => {
    const { view } = fight([{ personality: 'ALE' }, {}, {}], [{ atk: 30 }], 2);
    expect(view.sides[0]).toMatchObject({ queue: [1, 2, 0], onField: 1 });
  });

  test('a bew may pass only after two turns on the field', () => {
    const battle = fight([{ personality: 'ALE' }, { personality: 'ALE' }], [{ atk: 25, spd: 9 }], 5);
    expect(battle.dated(/passes/)).toEqual(['2: A1 passes hurt', '4: A2 passes hurt']);
  });

  test('each personality has its own behaviour for passes', () => {
    const rules = Object.values(BEW.personalities).map(({ passes, forcesLowFoe }) =>
      JSON.stringify([passes, forcesLowFoe]),
    );
    expect(new Set(rules).size).toBe(8);
  });
});

describe('advanced rules', () => {
  test('a battle has three phases: construction, turns and result', () => {
    expect(fight([{}], [{}], 3).only(/^phase/)).toEqual(['phase construction', 'phase turns', 'phase result']);
  });

  test('a turn has three steps: initial, combat and final', () => {
    const steps = [1, 2].flatMap((turn) => ['initial', 'combat', 'final'].map((step) => `${turn}: step ${step}`));
    expect(fight([{}], [{}], 2).dated(/^step/)).toEqual(steps);
  });

  test('item cards act at the end of the construction phase', () => {
    const battle = fight([{ item: 'dagger', spd: 11 }, { item: 'bone' }], [{ ability: 'psytal', item: 'cape' }]);
    expect(battle.only(/uses|phase/).slice(0, -1)).toEqual([
      ...['phase construction', 'B1 uses psytal'],
      ...['A1 uses dagger', 'A2 uses bone', 'B1 uses cape', 'phase turns'],
    ]);
  });

  test('map cards act in the initial step', () => {
    const battle = fight({ bews: [{}], map: 'casino' }, [{}]);
    expect(battle.only(/uses|step/)).toEqual(['step initial', 'A1 uses casino', 'step combat', 'step final']);
  });

  test.each(['poison', 'fear', 'passion'] as const)('markers act in the final step: %s', (marker) => {
    const battle = fight([{ ability: marking(marker) }], [{}]);
    expect(battle.only(/step|acted/)).toEqual(['step initial', 'step combat', 'step final', `B1 ${marker} acted`]);
  });

  const boost = (trigger: RuleInput['trigger']): RuleInput => ({
    trigger,
    effects: [{ kind: 'stat', stat: 'atk', by: 1 }],
  });
  const moments = [
    ['build', 'phase construction'],
    ['enter', 'phase turns'],
    ['start', 'step initial'],
    ['hit', 'step combat'],
    ['end', 'step final'],
  ] as const;
  const response = (rule: RuleInput) => ({
    id: 'retort',
    number: 63,
    kind: 'response',
    name: 'cards.a.name',
    rule,
  });

  test.each(moments)('response cards may fire at any moment of the battle: %s', (trigger, moment) => {
    const { teams, content } = setUp({ bews: [{}], responses: ['retort'] }, [{}]);
    const { event_log } = playBattle(teams, 1, { ...content, cards: [Card.parse(response(boost(trigger)))] });
    const before = event_log.slice(
      0,
      event_log.findIndex(({ kind }) => kind === 'rule'),
    );
    const [kind, name] = moment.split(' ');
    expect(before.findLast((event) => event.kind === 'phase' || event.kind === 'step')).toMatchObject({
      [kind!]: name,
    });
  });

  test('response cards never fire in the result phase', () => {
    const card = response(byTheResult);
    expect(Card.safeParse(card).error?.message).toContain('No card acts in the result phase');
    const { teams, content } = setUp({ bews: [{ atk: 50 }], responses: ['retort'] }, [{}]);
    const unchecked = { ...card, rule: BEW.races.find(({ id }) => id === 'tostao')!.ability.rule } as Card;
    const { result, event_log } = playBattle(teams, 1, { ...content, cards: [unchecked] });
    expect(result.winner).toBe(0);
    expect(event_log.filter(({ kind }) => kind === 'rule')).toEqual([]);
  });

  const byTheResult: RuleInput = { trigger: 'result', effects: [{ kind: 'rewbs', percent: 1 }] };
  test.each([...moments, ['result', 'phase result'] as const])(
    'abilities may fire at any moment of the battle: %s',
    (trigger, moment) => {
      const lines = fight([{ ability: trigger === 'result' ? byTheResult : boost(trigger) }], [{}]).only(
        /phase|step|uses/,
      );
      expect(lines[lines.indexOf('A1 uses dummy') - 1]).toBe(moment);
    },
  );

  test('a bew has only one marker at a time', () => {
    const battle = fight([{ ability: marking('fear'), rst: 1 }, { ability: marking('poison') }], [{ spd: 11 }], 2);
    expect(battle.only(/gained|failed/)).toEqual(['B1 fear gained', 'B1 poison failed']);
    expect(battle.armies[1].bews[0]!.counter).toBe('fear');
  });

  test('a bew that passes loses its marker', () => {
    const battle = fight([{ personality: 'ALE' }, {}], [{ ability: marking('poison') }], 2);
    expect(battle.only(/A1 (passes|leaves|poison lost)/)).toEqual(['A1 passes hurt', 'A1 poison lost', 'A1 leaves']);
    expect(battle.armies[0].bews[0]!.counter).toBe('');
  });
});

describe('how it runs', () => {
  test('the queue is in the order of the team, and each bew is built from its bewId', () => {
    const team = {
      bews: ['MED004', 'COR001', 'VIO002'].map((bewId) => ({ bewId, item: null })),
      map: null,
      responses: [],
    };
    const { armies } = playBattle([team, team], 1, { ...BEW, tuning: { ...BEW.tuning, maxTurns: 0 } });
    expect(armies[0].queue.map(({ personality, race }) => `${personality} ${race}`)).toEqual([
      'MED tuim',
      'COR psytal',
      'VIO rulio',
    ]);
  });

  test('construction adds counter, original_status, types_chart, critical_chance and field_turns', () => {
    const { armies } = fight([{ types: ['KI', 'BO'], item: 'dagger' }], [{}], 0);
    expect(armies[0].bews[0]).toMatchObject({
      counter: '',
      original_status: { atk: 10, spd: 10, acc: 100, rst: 100, def: 0 },
      types_chart: { effective: ['KI', 'SW', 'FO', 'MI'], ineffective: ['ST', 'RO', 'GO', 'KI', 'MU'] },
      critical_chance: 5,
      field_turns: 0,
    });
  });

  test('the initial step matters only to cards and abilities', () => {
    const { lines } = fight([{}], [{}]);
    expect(lines[lines.indexOf('step initial') + 1]).toBe('step combat');
  });

  test('the combat step ends once both have struck', () => {
    const { lines } = fight([{ spd: 11 }], [{}]);
    expect(lines.slice(lines.indexOf('step combat') + 1, lines.indexOf('step final'))).toEqual([
      'A1 hits',
      'B1 takes 10',
      'B1 hits',
      'A1 takes 10',
    ]);
  });

  test('the final step sees who wants to pass, and another turn begins', () => {
    const lines = fight([{ personality: 'ALE' }, {}], [{ atk: 30 }], 3).only(/step|passes/);
    expect(lines.slice(5, 8)).toEqual(['step final', 'A1 passes hurt', 'step initial']);
  });

  test('the winner gets rewbs and exp, and the loser loses exp', () => {
    const { result } = fight([{ rst: 1 }, { atk: 200 }, {}], [{ spd: 11 }], 5);
    expect(result).toMatchObject({
      winner: 0,
      by: 'knockout',
      rewards: [
        { rewbs: 25, exp: 30 },
        { rewbs: 0, exp: -20 },
      ],
    });
  });

  test('the event_log tells the battle from setup to result, and each event names its cause', () => {
    const { event_log, lines } = fight([{ atk: 100, spd: 11 }], [{}]);
    const causes = [];
    for (let at: number | null = lines.indexOf('B1 faints'); at !== null; at = event_log[at]!.cause)
      causes.push(lines[at]);
    expect(causes).toEqual(['B1 faints', 'B1 takes 100', 'A1 hits', 'step combat']);
    expect([lines[0], lines.at(-1)]).toEqual(['setup', 'result']);
  });
});
