import { expect, test } from 'vitest';
import { Actor } from '../../../../src/rules/road/classes';
import { Road } from '../../../../src/rules/road/road';
import { inputOf } from '../road-from';
import { folkRoad } from './folk';

type Scene = [picture: string, ...presses: [buttons: string, ticks: number][]];

const JUMP_AND_THRUST: [string, number][] = [
  ['right jump', 16],
  ['down attack', 240],
];
const SWINGS = Array(20).fill(['attack', 16]);
const PERCH = '....M... ........ K....... ########';
const BROOM = '..w..... ........ ........ ...K.... ########';

/** Between them, each one's scenes pass through all of its modes. */
const SCENES: Record<string, Scene[]> = {
  Goose: [
    ['....K...G', ['', 300]],
    ['K.I..G', ['', 120]],
    ['....K...G', ['', 74], ['jump', 100]],
    ['KG', ['right jump', 10], ['', 60], ['attack', 30]],
    ['K..G.W', ['', 400]],
    ['.G. Kx. ###', ['attack', 200]],
    ['KG', ['attack', 30]],
  ],
  Magpie: [
    [PERCH, ['', 400]],
    ['KM', ['attack', 200]],
  ],
  TaxCollector: [
    ['K....$', ['', 400]],
    ['...K....$', ...SWINGS],
    ['$.K', ['left', 8], ['attack', 200]],
  ],
  Pickpocket: [
    ['#.......K..p ####..######', ['', 340]],
    [`${'.'.repeat(30)}K..p`, ['', 340]],
    ['...K...p', ['', 84], ['jump', 200]],
    ['Kp', ['attack', 200]],
  ],
  BroomWitch: [
    [BROOM, ['', 260], ['right', 20], ['left', 40], ['', 300]],
    ['...w.... ........ ........ ........ K....... ##......', ['', 400]],
  ],
  Ghost: [
    ['K.g', ['', 60], ['use', 120]],
    ['g..K', ['', 640]],
    ['K..g', ['', 60], ['left', 40]],
  ],
  PiggyBank: [
    ['KY.......', ['use', 200]],
    ['............KY', ['use', 1], ['left', 200]],
    ['K..Y', ...JUMP_AND_THRUST],
  ],
  Apprentice: [
    ['K....A', ['', 300]],
    ['KA...', ['attack', 100]],
  ],
};

test.each(Object.entries(SCENES))('a save and a reload in each mode of a %s goes on the same', (kind, scenes) => {
  const seen = new Set<string>();
  for (const [picture, ...presses] of scenes) {
    const [kept, reloaded] = [folkRoad(picture, { talent: 'mirror' }), folkRoad(picture, { talent: 'mirror' })];
    for (const [buttons, ticks] of presses)
      for (let tick = 0; tick < ticks; tick++) {
        const { mode, broom } = kept.step(inputOf(buttons, tick === 0)).actor(kind);
        seen.add(mode).add(broom?.mode ?? mode);
        reloaded.step(inputOf(buttons, tick === 0));
        Object.assign(reloaded.state, Road.parse(JSON.parse(JSON.stringify(reloaded.state))));
      }
    expect([reloaded.state, reloaded.events]).toEqual([kept.state, kept.events]);
  }

  const { mode, broom } = Actor.options.find(({ shape }) => shape.kind.value === kind).shape;
  const modes = [...mode.options, ...(broom?.unwrap().shape.mode.options ?? [])];
  expect(modes.filter((one) => !seen.has(one))).toEqual([]);
});
