import { puff } from '../effects/shapes';
import { noise } from '../lib/noise';
import { loop, times, type Animation, type Pack } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { cucaldeira } from '../monstrinhos/rare/cucaldeira';
import { flame, pale, type Figure } from '../monstrinhos/rig';
import { debris } from '../road-things/bread';
import { cycle, poserOf, sketches, type Stance } from './poser';

const { cloud, gold, leaf, plum, rose, teal } = RAMPS;
/** Harmful brew is purple, and the steam that helps is not. */
const POISON = pale(plum);
const STEAMY = new Map<string, string>(
  [leaf, gold, plum].flatMap((ramp) => ramp.map((colour, i) => [colour, pale(teal)[i]!] as const)),
);

const aloft = (wave: number, lagging: number): Stance => ({
  breath: Math.round(wave * 1.4) - 2,
  sway: lagging,
  feet: [
    [-2, 2 - wave],
    [2, 2 - wave],
  ],
});
const flying = cycle(6, (wave, lagging) => ({ ...aloft(wave, lagging), pitch: 3, swing: wave * 0.3, mouth: 0.3 }));
const tasting = cycle(6, (wave, lagging, frame) => ({
  ...aloft(wave, lagging),
  eyes: frame < 3 ? 'blink' : 'happy',
  swing: -1.9 + wave * 0.25,
  nod: 5 + wave * 3,
  mouth: frame % 2 ? 0.35 : 0.05,
}));

function fireBelow(f: Figure): void {
  f.planted(() => [-12, 8, -2].forEach((x) => flame(f, x, 1, 0, 19)));
}

/** Of steam, from the rim up. */
function doubled({ frames, fps }: Animation): Animation {
  return loop(
    fps,
    frames.map((frame) => frame.map((colour) => STEAMY.get(colour) ?? colour)),
  );
}

/** Arrowheads run up it, as up every lift of steam. */
function geyser(frame: number): Sheet {
  const sheet = Sheet.of(44, 108, (x, y) => {
    const far = Math.abs(x - 21.5) - Math.sin((y + frame * 8) / 5.1) * 1.3 - Math.max(0, y - 98) * 0.7;
    if (y < 10 || far > 14) return null;
    if ((y + frame * 8 - Math.floor(Math.abs(x - 21.5)) + 64) % 32 < 3 && far < 9) return WHITE;
    return far > 12.6
      ? teal[4]
      : `${teal[noise(x >> 1, ((y + frame * 8) % 32) >> 3) > 0.6 ? 4 : 3]}${far > 8 ? 'd0' : '90'}`;
  });
  [8, 35, 16, 28, 22].forEach((x, i) =>
    puff(sheet, [teal[4], WHITE], [x, i < 2 ? 14 : 9], 6 + ((frame + i) % 3) * 0.9),
  );
  return sheet;
}

export function cucaldeiraDuel(): Pack {
  const { looping, held } = poserOf(cucaldeira);
  const fierce = { eyes: 'fierce' } as const;
  const cold = (stances: Stance[]): Stance[] => stances.map((stance) => ({ ...stance, uprooted: true }));
  const hot = (stances: Stance[]): Stance[] => stances.map((stance) => ({ ...stance, holding: fireBelow }));
  // A twin is given away only by the lack of fire under her cauldron.
  const twin = { fly: looping(10, cold(flying)), taste: looping(7, cold(tasting)) };
  return {
    sprites: {
      fly: looping(10, hot(flying)),
      taste: looping(7, hot(tasting)),
      'twin/fly': twin.fly,
      'twin/taste': twin.taste,
      'double/fly': doubled(twin.fly),
      'double/taste': doubled(twin.taste),
      sweep: looping(
        12,
        hot(
          cycle(4, (wave, lagging) => ({
            ...aloft(wave, lagging),
            pitch: 13,
            eyes: 'happy',
            mouth: 1,
            sway: -2,
            swing: 2,
          })),
        ),
      ),
      quake: looping(
        20,
        cold(
          cycle(4, (wave) => ({
            ...fierce,
            lean: wave * 2.5,
            breath: -5,
            pitch: wave * 3,
            swing: -2,
            mouth: 1,
            sway: 2,
          })),
        ),
      ),
      sit: held(8, [
        {
          eyes: 'hurt',
          slump: 1,
          lag: 7,
          mouth: 1,
          swing: 2,
          sway: -2,
          uprooted: true,
          feet: [
            [7, 0],
            [-7, 0],
          ],
        },
        {
          eyes: 'hurt',
          slump: 1,
          lag: 2,
          mouth: 0.5,
          swing: 1,
          sway: 2,
          uprooted: true,
          feet: [
            [7, 0],
            [-7, 0],
          ],
        },
        {
          eyes: 'blink',
          slump: 0.6,
          lag: 1,
          feet: [
            [3, 0],
            [-3, 0],
          ],
        },
        fierce,
      ]),
      stir: looping(
        14,
        hot(
          cycle(6, (wave, lagging) => ({
            ...aloft(wave, lagging),
            ...fierce,
            swing: 4.6 + wave,
            nod: 9,
            pitch: lagging * 3,
          })),
        ),
      ),
      ladle: held(
        10,
        hot([
          { ...aloft(0, 1), ...fierce, swing: -2.4, pitch: -8, mouth: 0.5 },
          { ...aloft(1, -1), ...fierce, swing: 0.6, pitch: 8, mouth: 1, striking: true },
          { ...aloft(0, -1), eyes: 'happy', swing: 1.2, pitch: 4, nod: -8, mouth: 1 },
          { ...aloft(-1, 0), eyes: 'happy', swing: 0.4, nod: -4, mouth: 0.5 },
        ]),
      ),
      brew: sketches(14, 4, [18, 22], (f, frame) => {
        const wobble = [0, 0.8, 0, -0.8][frame]!;
        f.limb(POISON, `0,6,${5.6 + wobble} 0,11,3 ${wobble * 2},16,1`)
          .stamp('w. ..', '-2,7')
          .stamp('#.# ...', '1,5');
      }),
      vent: sketches(10, 4, [38, 20], (f, frame) => {
        f.limb(pale(teal), '-13,0,4 0,0,5 13,0,4');
        [-9, 1, 9].forEach((x, i) => {
          const age = (frame + i * 3) % 4;
          f.limb(age > 2 ? cloud : pale(teal), `${x},${4 + age * 3.4},${[1.6, 2.6, 3, 1.6][age]}`);
        });
      }),
      geyser: loop(16, times(4, geyser)),
      bubble: sketches(10, 4, [16, 16], (f, frame) =>
        f.limb(frame % 2 ? POISON : pale(rose), `0,7,${5 + (frame % 2) * 0.8}`).stamp('ww w.', '-2,9'),
      ),
      splash: debris(44, 8, (index) =>
        new Sheet(4, 4).limb(POISON, [[2, 2, 1.3 + (index % 2) * 0.6]]).outline(plum[0]),
      ),
    },
  };
}
