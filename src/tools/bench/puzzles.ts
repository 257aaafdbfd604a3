// A stretch of road for each thing that the knight must work to get on. Each begins and ends on a floor two tiles deep.
import type { Legend, Stretch } from './sketch';

type Entry = Legend[string];

const GATE: Entry = { class: 'Gate', tall: 3 };

export function switchOf(by: string, letter: string, more: Record<string, number | string> = {}): Entry {
  return { class: 'Switch', by, target: { letter }, ...more };
}

export function doorTo(letter: string): Entry {
  return { class: 'Door', to: { letter } };
}

/** A wall too high for two jumps, with a gate in its foot, and a ledge before it. */
function gatehouse(worker: Entry, ledge = '.'): Stretch {
  return {
    picture: `
      ...............#....
      ...............#....
      ...............#....
      ...............#....
      ...............#....
      ...${ledge}...........#....
      ..===..........g....
      ....................
      ......o..s........o.
      ####################
      ####################`,
    legend: { g: GATE, s: worker },
  };
}

/** A shut room with a gate in its left wall, and ladders over it. A `t` inside is a plate that lets him out. */
export function closet(worker: Entry, inside = '.o.'): Stretch {
  return {
    picture: `
      ....H######H
      ....Hg....#H
      ....H.....#H
      .s..H..${inside}#H
      ############
      ############`,
    legend: { g: GATE, s: worker, t: switchOf('stand', 'g', { holdTicks: 120 }) },
  };
}

export const PUZZLES = {
  lever: gatehouse(switchOf('strike', 'g')),
  plate: gatehouse(switchOf('stand', 'g', { holdTicks: 90 })),
  toll: gatehouse(switchOf('pay', 'g', { coins: 3 })),
  scales: gatehouse(switchOf('weigh', 'g', { coins: 10 })),
  lock: gatehouse(switchOf('key', 'g'), 'k'),
  bell: {
    picture: `
      ....s.................
      ......................
      ..............o.......
      ......................
      ......................
      #######b..........####
      #######~~~~~~~~~~~####`,
    legend: { s: switchOf('strike', 'b', { look: 'bell', holdTicks: 180 }), b: { class: 'Bridge', wide: 11 } },
  },
  doors: {
    picture: `
      ......#......
      ......#......
      ......#......
      ......#......
      ......#......
      ......#......
      ......#......
      ......#......
      ...a..#..b.o.
      #############
      #############`,
    legend: { a: doorTo('b'), b: doorTo('a') },
  },
  lift: {
    picture: `
      ..........o....
      ........####...
      ........####...
      ........####...
      ........####...
      ........####...
      ........####...
      ..s.....####...
      #####p..#######
      ###############`,
    legend: {
      s: switchOf('strike', 'p'),
      p: { class: 'Platform', wide: 3, acrossTiles: 0, downTiles: -7, periodTicks: 240 },
    },
  },
  bellows: {
    picture: `
      ......u...o....
      ........####...
      ........####...
      ........####...
      ........####...
      ........####...
      ........####...
      ..s.....####...
      ###############
      ###############`,
    legend: { s: switchOf('stand', 'u', { holdTicks: 150 }), u: { class: 'Updraft', wide: 2, tall: 8 } },
  },
  rail: {
    picture: `
      ............o...........
      ........................
      ........................
      ####pr..............####
      ####~~~~~~~~~~~~~~~~####`,
    legend: {
      p: { class: 'Platform', wide: 3, periodTicks: 360, rail: { letter: 'r' } },
      r: {
        class: 'Rail',
        corners: [
          [1, 0],
          [7, -2],
          [13, 0],
        ],
      },
    },
  },
  thorns: {
    picture: `
      ..........o..........
      .....................
      ####^^^^^^^^^^^^^####
      #####################`,
  },
  ham: {
    picture: `
      ........o.......
      ................
      ####........####
      ####....h...####
      ####........####`,
    legend: { h: { class: 'Hazard', look: 'ham', path: 'swing', acrossTiles: 1, downTiles: 4, periodTicks: 120 } },
  },
  ivy: {
    picture: `
      ..........o..
      ...%...%###..
      ...%...%###..
      ...%...%###..
      ...%...%###..
      ...%...%###..
      ...%...%###..
      ...%...%###..
      ...%...%###..
      .......%###..
      .......%###..
      #############
      #############`,
  },
  hill: {
    picture: String.raw`
      .........o.......................
      ......./###\.....................
      ....../#####\....................
      ...../#######\...................
      ..../#########\..................
      .../###########\.................
      ../#############\........o.......
      ##################.......########
      ##################~~~~~~~########`,
  },
  belt: {
    picture: `
      ....o..................
      ##__<<>>>>>......___###
      ###########~~~~~~######`,
  },
} satisfies Record<string, Stretch>;
