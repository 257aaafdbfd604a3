import { describe, expect, test } from 'vitest';
import { TABLE } from '../../../src/content/table';
import { blowDamage, foeSlot, monsterAt, seatSlot, statOf } from '../../../src/rules/monstrinhomon';
import { boosters, eraseChild, flawOf, foeRoller, helpfulGift, upNext } from '../../../src/rules/table';
import { AWKWARD } from '../../support/table';
import { Circle, FOUR } from './circle';

function together(children = FOUR, config = {}) {
  const circle = new Circle(children);
  Object.assign(circle.group.config, { together: true, round: true, rolls: 'players' }, config);
  const act = (action) => circle.step({ type: 'battle', action });
  const boost = (place: number, kind = 'cheer') => act({ type: 'boost', boost: kind, from: circle.id(place) });
  const called = () =>
    boosters(circle.group, TABLE).map(({ id }) => circle.group.players.findIndex((one) => one.id === id));
  return { circle, act, boost, called };
}

test('a released group has none of it until it is turned on', () => {
  const { circle, act, boost } = together(FOUR, { together: undefined, round: undefined });
  circle.start('boss');
  expect([act({ type: 'pass' }).reason, act({ type: 'join', seat: 1 }).reason, boost(1).reason]).toEqual([
    'wrongPhase',
    'wrongPhase',
    'notNow',
  ]);
  expect(JSON.stringify(circle.group)).not.toMatch(/opener|opened|waited|joinedIn/);
});

describe('a boost', () => {
  test('is one for each waiting child, does not use the turn, and earns no share of the battle', () => {
    const { circle, boost, called } = together();
    circle.start('wild', 0);
    const fighter = monsterAt(circle.field, seatSlot(0));
    const atk = statOf(fighter, 'atk');
    expect([called(), boost(0).reason, boost(1, 'snack').reason]).toEqual([[1, 2, 3], 'notNow', 'noEffect']);
    expect(boost(1).ok).toBe(true);
    const cheered = statOf(fighter, 'atk');
    expect(boost(2).ok).toBe(true);
    expect([cheered > atk, statOf(fighter, 'atk') - cheered]).toEqual([true, cheered - atk]);
    expect([circle.battle.phase, called(), boost(1).reason]).toEqual([{ type: 'choose', seat: 0 }, [3], 'notNow']);

    const team = structuredClone(circle.child(1).team);
    circle.playUntil();
    expect(circle.child(1).team).toEqual(team);
    expect(circle.attendance(1)).toMatchObject({ battles: 0, helps: 1 });
  });

  test('as a shield lasts through the foe’s turn, and as a snack heals a fifth', () => {
    const { circle, act, boost } = together(FOUR, { rolls: 'all' });
    circle.start('wild', 0);
    const fighter = monsterAt(circle.field, seatSlot(0));
    fighter.hp = 10;
    boost(1, 'snack');
    expect(fighter.hp).toBe(10 + Math.floor(fighter.hpMax / 5));
    boost(2, 'shield');
    act({ type: 'pass' });
    expect(foeRoller(circle.group)).toBe(circle.child(3));
    const hit = act({ type: 'roll', natural: 19 }).events.find(({ event }) => event.type === 'hit');
    expect(hit.event.guarded).toBe(true);
  });

  test('in a battle for everyone is only for a child who would wait too long', () => {
    const { circle, act, called } = together(AWKWARD);
    circle.start('boss');
    expect(called()).toEqual([]);
    act({ type: 'pass' });
    act({ type: 'pass' });
    expect(called()).toEqual([3, 4, 5]);
  });
});

describe('a joined move', () => {
  test('uses both turns, is rolled by the friend, and takes more than the two attacks', () => {
    const { circle, act } = together();
    circle.start('boss');
    const apart = [0, 2].map((seat) => blowDamage(circle.field, seatSlot(seat), foeSlot(0), null, false).damage);
    const boss = circle.battle.foes[0].monster;
    act({ type: 'join', seat: 2 });
    expect(circle.battle.phase.attempt.by).toEqual(seatSlot(2));
    act({ type: 'roll', natural: 19 });
    expect(boss.hpMax - boss.hp).toBe(Math.floor((apart[0] + apart[1]) * 1.75));
    expect([circle.battle.phase.seat, circle.battle.queue]).toEqual([1, [3]]);
    expect(act({ type: 'join', seat: 3 }).reason).toBe('badTarget');
  });

  test('needs a friend who has yet to act, and can', () => {
    const { circle, act } = together();
    circle.start('boss');
    act({ type: 'pass' });
    circle.child(2).team[0].activeEffects = [{ kind: 'stun', turns: 1 }];
    expect([0, 1, 2, 5].map((seat) => act({ type: 'join', seat }).reason)).toEqual(Array(4).fill('badTarget'));
  });

  test.each([0, 1, 2])('goes on when child %i is deleted before the roll', (place) => {
    const { circle, act } = together();
    circle.start('boss');
    act({ type: 'join', seat: 2 });
    const dossier = { group: circle.group, sittings: [], notes: [] };
    eraseChild(dossier, circle.id(place), TABLE);
    expect(flawOf(dossier, TABLE)).toBeNull();
    expect(circle.battle.phase.attempt?.partner).toBe(place === 1 ? 0 : undefined);
    circle.playUntil();
    expect(circle.battle.result).toBe('won');
  });
});

test('a fallen friend is helped up once, with two fifths of their health, and acts from the next round', () => {
  const { circle, act } = together();
  circle.start('boss');
  const fall = () => {
    circle.faint(3);
    circle.battle.seats[3].state = 'out';
    circle.battle.queue = circle.battle.queue.filter((seat) => seat !== 3);
  };
  expect(act({ type: 'lift', seat: 3 }).reason).toBe('badTarget');
  fall();
  act({ type: 'lift', seat: 3 });
  const { hp, hpMax } = circle.child(3).team[0];
  expect([hp, circle.battle.seats[3].state, circle.battle.queue]).toEqual([Math.floor(hpMax * 0.4), 'fighting', [2]]);
  fall();
  expect(act({ type: 'lift', seat: 3 }).reason).toBe('badTarget');
});

test('turns go round the table with a new opener each round and each battle, and the next face is the next child', () => {
  const { circle, act } = together();
  const turns = (count: number) =>
    Array.from({ length: count }, () => {
      const [{ seat }, next] = [circle.battle.phase, upNext(circle.group, circle.group.currentEncounter!, TABLE)];
      act({ type: 'pass' });
      expect(circle.child(circle.battle.phase.seat)).toBe(next);
      return seat;
    });
  circle.start('boss');
  expect(turns(9)).toEqual([0, 1, 2, 3, 1, 2, 3, 0, 2]);
  circle.must({ type: 'leaveBattle' });
  circle.start('boss');
  expect(turns(4)).toEqual([3, 0, 1, 2]);
});

describe('a present', () => {
  test('moves a catch to the friend who can fight with it, and an item to a bag', () => {
    const { circle } = together();
    const owl = circle.give(0, 'corujuz');
    expect(helpfulGift(circle.group)).toEqual({ giver: circle.child(0), taker: circle.child(1), monster: owl });
    for (const gift of [{ monster: owl.id }, { item: 'petisco' }])
      circle.must({ type: 'give', from: circle.id(0), to: circle.id(1), gift });
    expect(circle.child(1).team[1]).toMatchObject({ id: owl.id, ownerId: circle.id(1) });
    expect([circle.child(0).team.length, circle.child(0).bag.petisco, circle.child(1).bag.petisco]).toEqual([1, 2, 4]);
    expect([circle.attendance(0).gifts, helpfulGift(circle.group)]).toEqual([2, undefined]);
  });

  test('is never the last fighter, what is not there, or more than a bag holds', () => {
    const { circle } = together();
    circle.give(0, 'corujuz');
    circle.child(1).bag.petisco = 99;
    const gifts = [
      { monster: circle.child(0).team[0].id },
      { monster: 'x' },
      { item: 'constructor' },
      { item: 'petisco' },
    ];
    expect(
      gifts.map((gift) => circle.step({ type: 'give', from: circle.id(0), to: circle.id(1), gift }).reason),
    ).toEqual(['lastFighter', 'unknownMonster', 'noItem', 'bagFull']);
  });
});

test('a fallen child who steps out and comes back can still be helped up', () => {
  const { circle, act } = together();
  circle.start('boss');
  circle.faint(3);
  for (const here of [false, true]) circle.must({ type: 'attend', child: circle.id(3), here });
  expect(act({ type: 'lift', seat: 3 }).ok).toBe(true);
});
