import { grid } from '../lib/grid';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS, WHITE, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { Figure, turned } from '../people/figure';
import { BREATH } from '../people/gait';
import { dizzy, withFaces, type Person } from '../people/person';
import { DROP } from '../people/props';
import { flyingApart } from './flying-apart';

const { earth, steel, cloud, skin, blue } = RAMPS;

const HEADS = withFaces(
  grid(`
    ..wwwww4..
    .wwwwww44.
    .bBbBbbvv.
    RRFRSSRRS.
    RRsSSSSSSS
    RsSSSSSSSS
    .sSwSSSSwS
    .zsSSSSSS.
    ..zsssss..`),
  [3, 4],
  {
    eager: '.#..#. .#..#. ...... .#ww#. ..##..',
    blink: '...... ##..## ...... .#ww#. ..##..',
    scared: 'ww.ww. w#.w#. ...... ..##.. ..Qr..',
    dazed: '#w.ww. ww.w#. ...... ..#... ..m...',
  },
);
/** His face fills the barrel's mouth as it spins. */
const SPINNING = grid(`
  ..wwww4...
  .bBbBbbv..
  RRFSSSRRS.
  RwwSSwwSSs
  Sw#SSw#SSs
  SSSSSSSSSs
  SiS####Sis
  .SS#Qr#Ss.
  ..sSSSSs..
  ...ssss...`);
const HAND = grid('SS sz');
const BOOT = grid('JE.. EEEe');
const RADIUS = 9.5;

/** Seen from its end. `turn` is in staves. */
function barrel(turn: number): Sheet {
  return Sheet.of(20, 20, (x, y) => {
    const [across, down] = [x - 9.5, y - 9.5];
    const far = Math.hypot(across, down);
    const light = -(across + down) / (far * 1.42);
    if (far > RADIUS + 0.3) return null;
    if (far > RADIUS - 1) return steel[light > 0.4 ? 4 : light > -0.4 ? 3 : 2];
    if (far < 5.6) return light > 0.3 && far > 4.4 ? cloud[1] : far > 4.4 ? cloud[2] : WHITE;
    const stave = (Math.atan2(down, across) / Math.PI + 2) * 4 - turn + 16;
    return stave % 1 < 0.22 ? earth[1] : earth[light > 0.4 ? 4 : light > -0.5 ? 3 : 2];
  });
}

function perched(face: keyof typeof HEADS, rock: number, sink: number, flail = 0): Figure {
  return new Figure(48, 36)
    .put(BOOT, [-12 + rock, -2 - flail])
    .put(grid('.wwrrw4. wwwwr444 wwwww444'), [-4 + rock * 2, -20 + sink])
    .put(HEADS[face], [-5 + rock * 2, -28 + sink])
    .edged(barrel(rock / 2), [-10 + rock, -19])
    .edged(HAND, [-8 + rock * 2, -19 - flail * 2])
    .edged(HAND, [7 + rock * 2, -19 - (flail ? 5 - flail * 2 : 0)]);
}

function rolling(i: number): Sheet {
  const angle = (i / 8) * Math.PI * 2;
  const figure = new Figure(48, 36);
  for (const apart of [2.6, 3.5]) {
    const [x, y] = [Math.cos(angle + apart) * 10.5, Math.sin(angle + apart) * 10.5];
    figure.put(turned(BOOT, i >> 1), [Math.round(x - 2), Math.min(-2, Math.round(y - 11))]);
  }
  return figure
    .edged(barrel(i / 2), [-10, -19])
    .put(turned(SPINNING, i >> 1), [-5, -14])
    .drawn();
}

const APPRENTICE: Person<keyof typeof HEADS> = {
  canvas: [48, 36],
  heads: HEADS,
  headAt: [-5, -18],
  torso: grid('.wwrrw4. wwwwr444 wwwww444 ww4ww443 4vvvvvV3 .bbbbvv.'),
  torsoAt: [-4, -9],
  shoulders: [
    [-3, -8],
    [2, -8],
  ],
  sleeve: [WHITE, cloud[1]],
  hand: HAND,
  legwear: { near: [blue[2], blue[1]], far: [blue[1], blue[0]], nearShoe: BOOT, farShoe: grid('Ee.. eeed') },
};

const floured = (colour: Colour): Colour => cloud[(skin as readonly Colour[]).indexOf(colour)] ?? colour;

export function apprentice(): Record<string, Animation> {
  const dazed = dizzy(APPRENTICE);
  const stave = grid('.JJEEEe. JE....ed');
  return {
    wait: loop(
      5,
      [...BREATH, ...BREATH].map((sink, i) => perched(i === 5 ? 'blink' : 'eager', 0, sink).drawn()),
    ),
    teeter: loop(
      12,
      [-2, -1, 1, 2, 1, -1].map((rock, i) =>
        perched('scared', rock, -1, 1 + (i % 2))
          .glow(DROP, [-11 - i, -28 + i])
          .drawn(),
      ),
    ),
    roll: loop(18, times(8, rolling)),
    dizzy: { ...dazed, frames: dazed.frames.map((frame) => frame.map(floured)) },
    staves: flyingApart([stave, grid('.433. 4...2 3...2 .221.'), stave, stave, grid('ww. ww4 .44'), stave]),
  };
}
