import { grid } from '../lib/grid';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { Figure, shifted } from '../people/figure';
import { DROP, GLINT, HELD_COIN, SHOUT } from '../people/props';

const { teal, steel, blue } = RAMPS;
const SHROUD = [teal[1], teal[3], teal[4], WHITE, WHITE];

const HAT = grid('..221110.. ..211100.. ..211100.. ..PPGppo.. 2221111100');
const FACES = {
  gloomy: grid('66...66. .#5.GGG. .#5.G#G. ....GGG. ......g. ..666.g. .6...6..'),
  moaning: grid('.66..66. .#5.GGG. .#5.G#G. ....GGG. ..55..g. .5##5.g. .5##5... ..55....'),
  greedy: grid('55....55 .Y5.GGG. .YY.GYG. ....GGG. 5......5 5wwwwww5 .5m5555. ..55....'),
  bashful: grid('........ ........ ........ ........ mi....im ...66... ........'),
  peeking: grid('........ ....GGG. ....G#G. ....GGG. mi....g. ..5555.. ........'),
  blissful: grid('........ .55..55. 5..55..5 ........ i5....5i ..5555.. ...mm...'),
};
const HAND = grid('.ww. wwwT wwTT .T8.');
const BILL = grid('cCCCCc WWWWW. W111W. WWWWW. W11WW. WWWWW. WrrrW. WWWWC. .CWWWC');
const STRONGBOX = grid('33221 2G110 21100');
const HALO = grid('.YGGGGY. G......g .gggggg.');

interface Pose {
  face: keyof typeof FACES;
  /** Of the tail's wave, out of six. */
  beat: number;
  hands: readonly Point[];
  lean?: number;
  hatLift?: number;
  bill?: boolean;
  free?: boolean;
}

function posed({ face, beat, hands, lean = 0, hatLift = 0, bill, free }: Pose): Figure {
  const wave = (lag: number): number => Math.sin((beat / 6) * Math.PI * 2 - lag);
  const bob = Math.round(wave(0));
  const on = (point: Point): Point => shifted(point, lean, bob);
  const shroud = new Sheet(32, 28).limb(SHROUD, [
    [17 + lean, 9 + bob, 7],
    [16, 15 + bob, 6.4],
    [13 - lean, 21, 3.8],
    [8 - lean, 23 + wave(1) * 1.4, 2.2],
    [4 - lean, 21 + wave(2) * 2, 1],
  ]);
  const figure = new Figure(52, 44);
  // He drags his strongbox on a chain, until he is paid.
  if (!free) {
    const box: Point = [-16 - lean, -12 + Math.round(wave(1.5) * 1.5)];
    figure.rod([-4, -9 + bob], shifted(box, 4, 1), steel[3]).put(STRONGBOX, box);
  }
  figure.put(shroud, [-16, -26]).put(FACES[face], on([-1, -20]));
  if (!free) figure.put(grid('32.......... .2323.....32 ....232323..'), [-6, -11 + bob]);
  if (free) figure.glow(HALO, on([-3, -28 - hatLift]));
  else figure.put(HAT, on([-5, -27 - hatLift]));
  if (bill) figure.edged(BILL, on(shifted(hands[0]!, 1, 2)), teal[0]);
  for (const hand of hands) figure.edged(HAND, on(hand), teal[1]);
  return figure;
}

export function ghost(): Record<string, Animation> {
  const acted = (fps: number, draw: (beat: number) => Figure): Animation =>
    loop(
      fps,
      times(6, (beat) =>
        draw(beat)
          .drawn()
          .map((colour) => (colour === RAMPS.night[0] ? blue[0] : colour)),
      ),
    );
  return {
    lurk: acted(7, (beat) => posed({ face: 'gloomy', beat, hands: [[7, -13]], bill: true })),
    moan: acted(11, (beat) =>
      posed({
        face: 'moaning',
        beat,
        lean: -1,
        hatLift: 2 + (beat % 2),
        hands: [
          [9, -23 + (beat % 2)],
          [-11, -22 - (beat % 2)],
        ],
      }).glow(SHOUT[beat % 2]!, [14, -18]),
    ),
    drift: acted(12, (beat) =>
      posed({
        face: 'greedy',
        beat,
        lean: 2,
        bill: true,
        hands: [
          [10, -16 + (beat % 3 ? 0 : 1)],
          [4, -11 - (beat % 3 ? 0 : 1)],
        ],
      }),
    ),
    shy: acted(8, (beat) =>
      posed({
        face: 'bashful',
        beat,
        lean: -1,
        hatLift: -1,
        hands: [
          [4, -20],
          [-2, -20],
        ],
      }).glow(DROP, [-10 - (beat >> 1), -24 + beat]),
    ),
    peek: acted(12, (beat) =>
      posed({
        face: 'peeking',
        beat,
        hands: [
          [7, -15],
          [-2, -20],
        ],
      }),
    ),
    count: acted(10, (beat) =>
      posed({
        face: 'blissful',
        beat,
        hands: [
          [8, -12],
          [2, -11],
        ],
      }).edged(HELD_COIN, [9, -18 - [0, 4, 6, 6, 4, 0][beat]!]),
    ),
    paid: acted(10, (beat) =>
      posed({
        face: 'blissful',
        beat,
        free: true,
        hatLift: 2,
        hands: [
          [9, -22 - (beat % 2)],
          [-10, -19 + (beat % 2)],
        ],
      }).glow(GLINT, [beat % 2 ? 10 : -14, -32 + beat * 3]),
    ),
  };
}
