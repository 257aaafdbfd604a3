import { loop, once, times, type Animation, type Pack } from '../lib/pack';
import { INK, RAMPS, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { bright, flat } from '../monstrinhos/rare/features';
import { fornalhao } from '../monstrinhos/rare/fornalhao';
import { flame, pale, type Figure } from '../monstrinhos/rig';
import { debris } from '../road-things/bread';
import { cycle, poserOf, sketch, sketches } from './poser';

const { amber, cream, earth, gold, night, red, rose, steel } = RAMPS;
const DOUGH: Ramp = [cream[1], cream[2], cream[3], cream[4], cream[4]];
const RISEN: Ramp = [gold[0], gold[2], gold[3], gold[4], gold[4]];
const HEATED = new Map<string, string>([
  [red[1], red[2]],
  [red[2], red[3]],
  [red[3], amber[4]],
]);
/** From flat to risen, as the rules have it. */
const DOUGH_HEIGHTS = [14, 17, 20, 23, 27];

/** His bricks glow before any fire comes. */
function heated({ frames, fps }: Animation): Animation {
  return loop(
    fps,
    frames.map((frame) => frame.map((colour) => HEATED.get(colour) ?? colour)),
  );
}

/** It sleeps while it is flat, and beams once it has risen. */
function dough(stage: number, sag: number): Sheet {
  const isRisen = stage === DOUGH_HEIGHTS.length - 1;
  const [high, wide] = [DOUGH_HEIGHTS[stage]! - sag, 18 + stage * 0.7 + sag * 0.6];
  return sketch(54, 36, 0, (f) => {
    f.limb(isRisen ? RISEN : DOUGH, `0,${high * 0.36},${wide}`, { squash: (high * 0.64) / wide });
    const y = high * 0.5;
    const eyes = isRisen ? '.#.....#. #.#...#.#' : stage > 0 ? '#w...#w ##...##' : '###...###';
    f.stamp(sag > 2 ? '##...## ..#.#.. ##...##' : eyes, `0,${y + 1}`).stamp(
      isRisen ? '#### #mm# .##.' : '##',
      `0,${y - 3}`,
    );
    for (const side of [-8, 8]) f.limb(flat(rose[3]), `${side},${y - 2},1.6`, { edge: false });
  });
}

function pillar(frame: number, high: number): Sheet {
  const body = Sheet.of(26, 98, (x, y) => {
    const up = 97 - y;
    const half = Math.min(9.5, (high - up) * 0.45) + Math.sin((y + frame * 7) / 4.4) * 1.5;
    const depth = half - Math.abs(x - 12.5 - Math.sin((y + frame * 7) / 9) * 1.2);
    return depth < 0 ? null : depth < 1.8 ? red[2] : depth < 4.2 ? amber[3] : depth < 7 ? gold[3] : gold[4];
  });
  return body.outline(red[0]);
}

function plug(f: Figure, swell: number): void {
  f.limb(RISEN, `8,33,${16 + swell} 17,33,${15 + swell}`);
  for (const x of [5, 13, 21]) f.mark(bright(amber), `${x},30,0.9 ${x + 4},39,0.9`);
}

export function fornalhaoDuel(): Pack {
  const { looping, held } = poserOf(fornalhao);
  const fierce = { eyes: 'fierce' } as const;
  const tongue = (long: number) => (f: Figure) =>
    [22, 30].forEach((y, i) => flame(f, 12, y + 2, 112 - i * 8, long - i * 8));
  return {
    sprites: {
      scoop: looping(
        10,
        cycle(4, (wave) => ({ pitch: -7, lean: -2, swing: -1.6 + wave * 0.15, sway: wave, eyes: 'happy', slump: 0.3 })),
      ),
      glow: heated(
        looping(
          14,
          cycle(4, (wave) => ({ ...fierce, pitch: -8, lean: wave - 3, breath: -2, mouth: -1, swing: -0.5 })),
        ),
      ),
      breathe: held(11, [
        { ...fierce, pitch: 9, lean: 3, slump: 0.7, mouth: 1.6, holding: tongue(36) },
        { ...fierce, pitch: 10, lean: 3, slump: 0.8, mouth: 1.6, holding: tongue(48) },
        { ...fierce, pitch: 8, lean: 2, slump: 0.6, mouth: 1.2, holding: tongue(34) },
        { ...fierce, pitch: 3, slump: 0.3, mouth: 0.6 },
        {},
      ]),
      rumble: heated(
        looping(
          20,
          cycle(4, (wave) => ({ eyes: 'hurt', slump: 0.9, lean: wave * 2, mouth: -1, sway: wave * 2 })),
        ),
      ),
      erupt: held(
        10,
        [30, 38, 32, 22, 0].map((high) => ({
          ...fierce,
          breath: high ? -4 : 0,
          mouth: high / 30,
          holding: (f: Figure) => (high ? flame(f, -13, 81, 0, high) : undefined),
        })),
      ),
      stoke: heated(
        looping(
          12,
          cycle(4, (wave) => ({
            ...fierce,
            pitch: wave * 6,
            swing: wave * 0.4,
            mouth: 0.6,
            feet: [
              [0, Math.max(0, -wave) * 8],
              [0, Math.max(0, wave) * 8],
            ],
          })),
        ),
      ),
      gasp: held(
        6,
        times(4, (i) => ({ eyes: 'blink' as const, pitch: 2 + i * 2.5, slump: i / 3, mouth: -1, swing: -0.3 })),
      ),
      inhale: looping(
        14,
        cycle(4, (wave) => ({
          ...fierce,
          pitch: -9,
          lean: wave - 3,
          breath: -3,
          mouth: 2 + wave * 0.2,
          swing: -0.8,
          sway: -3 + wave,
        })),
      ),
      stuffed: looping(
        9,
        cycle(4, (wave, lagging) => ({
          eyes: 'out',
          pitch: wave * 3,
          slump: 0.7,
          mouth: 1.5,
          swing: -1 + lagging * 0.3,
          sway: wave * 3,
          holding: (f: Figure) => plug(f, lagging * 0.8),
        })),
      ),
      lump: sketches(12, 4, [26, 24], (f, frame) => f.place(0, 11, frame * 45, () => f.limb(DOUGH, '-3,0,8 3,0,7'))),
      ...Object.fromEntries(
        DOUGH_HEIGHTS.flatMap((_, stage) => [
          [
            `dough/${stage}/idle`,
            loop(
              6,
              [0, 0, 1, 0, -1].map((sag) => dough(stage, sag)),
            ),
          ],
          [
            `dough/${stage}/bounce`,
            once(
              22,
              [7, 3, -5, -2, 2, 0].map((sag) => dough(stage, sag)),
            ),
          ],
        ]),
      ),
      flame: sketches(16, 4, [34, 24], (f) => [-8, 7, 0].forEach((x, i) => flame(f, x, 1, -14, [11, 13, 18][i]!))),
      ember: sketches(16, 4, [20, 30], (f) => {
        flame(f, 0, 6, 0, 19);
        f.limb([INK, night[2], red[1], red[2], amber[3]], '0,5,5').stamp('G.. .GG', '0,5');
      }),
      grate: sketches(14, 4, [26, 18], (f, frame) => {
        flame(f, frame % 2 ? -4 : 4, 3, 0, 6 + frame);
        f.shape(steel, '-11,0! -10,4! 10,4! 11,0!').stamp(
          frame % 2 ? 'G.G.G.G.G.G.G.G R.R.R.R.R.R.R.R' : 'R.R.R.R.R.R.R.R r.r.r.r.r.r.r.r',
          '0,2',
        );
      }),
      pillar: once(
        20,
        [40, 84, 96, 92, 96, 92, 96, 92, 88, 56].map((high, frame) => pillar(frame, high)),
      ),
      rollingPin: sketches(18, 6, [28, 24], (f, frame) =>
        f.place(0, 6 + Math.abs(Math.sin((frame * Math.PI) / 6)) * 5, frame * 30, () =>
          f.limb(red, '-10,0,1.6 10,0,1.6').limb(pale(earth), '-4,0,4 4,0,4'),
        ),
      ),
      sparks: debris(44, 9, (index) => Sheet.of(2, 2, [gold[4], amber[3], red[3]][index % 3]).outline(red[1])),
    },
  };
}
