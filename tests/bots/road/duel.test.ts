import { describe, expect, test } from 'vitest';
import { duelInput } from '../../../src/bots/road/duel';
import { LateHands, LATEST_TICKS } from '../../../src/bots/road/late-hands';
import { sum } from '../../../src/rules/common/lists';
import { roll, seeded } from '../../../src/rules/common/random';
import { ARENA } from '../../../src/rules/road/duels/arena';
import { NO_INPUT } from '../../../src/rules/road/knight/body';
import { Talent } from '../../../src/rules/road/knight/knight';
import { Road, stepRoad } from '../../../src/rules/road/road';
import { TICKS_A_SECOND } from '../../../src/rules/road/space';
import { arenaFrom, DUELLISTS } from '../../rules/road/duels/arena-from';

/** Every width, from both sides, each with a seed and a talent of its own. The purse is a retry's: three thefts. */
const PLANS = Array.from({ length: 2 * (ARENA.widest - ARENA.narrowest + 1) }, (_, index) => ({
  tiles: ARENA.narrowest + (index >> 1),
  mirrored: index % 2 === 1,
  talent: Talent.options[index] ?? null,
  seed: index + 1,
  purse: 19,
  theft: 6,
}));

const HANDS = {
  'up to': (seed: number) => {
    const hands = new LateHands(seed);
    return (input) => hands.press(input);
  },
  always: () => {
    const pending = Array(LATEST_TICKS).fill(NO_INPUT);
    return (input) => pending.push(input) && pending.shift();
  },
};

describe.each(DUELLISTS)('against %s', (species) => {
  test('the bot wins in any arena at the first try, without a blow, in about a minute', () => {
    for (const plan of PLANS) {
      const road = arenaFrom(species, plan);
      expect(duelInput(road.state, road.context)).toBeUndefined();
      const seconds = road.walkIn().play() / TICKS_A_SECOND;
      expect([plan, road.duel.stage, road.duel.blows]).toEqual([plan, 'won', 0]);
      expect(Math.abs(seconds - 60)).toBeLessThan(15);
      expect(duelInput(road.state, road.context)).toBeUndefined();
    }
  });

  test.each(Object.keys(HANDS))('with presses %s 100 ms late it wins within three tries', (lateness) => {
    for (const plan of PLANS) {
      const road = arenaFrom(species, plan);
      while (road.duel.stage !== 'won' && road.duel.losses < 3)
        road.walkIn().play(undefined, HANDS[lateness](plan.seed));
      expect([plan, road.duel.stage]).toEqual([plan, 'won']);
    }
  });

  test.each([false, true])('one who stands and swings does not win (with the assist: %s)', (keepsCoins) => {
    for (const plan of PLANS) {
      const road = arenaFrom(species, { ...plan, keepsCoins });
      road.walkIn().play(undefined, () => ({ ...NO_INPUT, attack: true }));
      expect([plan, road.duel.losses]).toEqual([plan, 1]);
    }
  });

  test('a duel that is saved and loaded at every tick goes on the same', () => {
    const road = arenaFrom(species).walkIn();
    let loaded = structuredClone(road.state);
    const late = HANDS.always();
    const events = [];
    const before = road.events.length;
    road.play(undefined, (meant) => {
      const input = late(meant);
      loaded = Road.parse(JSON.parse(JSON.stringify(loaded)));
      events.push(...stepRoad(loaded, input, road.context));
      return input;
    });
    expect([loaded, events]).toEqual([road.state, road.events.slice(before)]);
  });

  test('whatever he presses, he stays in the arena, it ends, and every coin is in the purse, the air or the boss', () => {
    for (const plan of PLANS.slice(0, 4)) {
      const road = arenaFrom(species, plan).walkIn();
      const random = seeded(plan.seed);
      let wild;
      const faults = [];
      const check = () => {
        const coins = road.purse + road.duel.coins + sum(road.state.loose.map((loose) => loose.coins));
        const { x, y } = road.body;
        if (coins !== plan.purse || x <= road.arena.left || x >= road.arena.right || y > road.arena.floor)
          faults.push(road.state.tick);
        return false;
      };
      road.play(check, (meant) => {
        const coin = () => roll(random, 0, 1) === 1;
        if (road.state.tick % 20 === 0)
          wild = coin() && {
            x: roll(random, -1, 1),
            y: roll(random, 0, 1),
            jump: coin(),
            jumpHeld: coin(),
            attack: coin(),
          };
        return { ...meant, ...wild };
      });
      expect(faults).toEqual([]);
    }
  });
});
