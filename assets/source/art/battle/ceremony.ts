import { around, easeOut } from '../effects/shapes';
import { noise } from '../lib/noise';
import { loop, once, times } from '../lib/pack';
import { INK, RAMPS } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { picture } from '../monstrinhos/rig/colours';
import { CENTRE, effect, lightFrames, mix, TURN } from './light';
import { column, FLAT, gather, groundDust, groundRing, smoke, solidStar, starRing, swell, zigzag } from './motifs';

const { blue, cloud, gold, plum, red, rose, teal } = RAMPS;

const appear = effect(18, (l) => {
  l.during(0, 2, (t) => l.twinkle(blue, CENTRE, mix(8, 30, t)).ball(blue, CENTRE, mix(2, 11, t)));
  l.during(3, 8, (t) =>
    times(9, (i) => smoke(l, cloud, around(CENTRE, i / 9, mix(15, i % 2 ? 26 : 22, easeOut(t))), i % 2 ? 9 : 12, t)),
  );
  l.during(3, 4, (t) => l.flash(blue, CENTRE, 31, 8, t * 0.35));
  l.during(5, 8, (t) => times(5, (i) => l.twinkle(gold, around(CENTRE, i / 5 + 0.1, mix(14, 27, t)), mix(9, 3, t))));
});

const levelUp = effect(
  14,
  (l) => {
    const feet: Point = [0, 35];
    groundRing(l, gold, 0, 4, feet);
    l.during(1, 6, () => column(l, gold, feet, Math.min(79, l.frame * 28), [2, 7, 21, 14, 6, 2][l.frame - 1]!));
    [2, 4].forEach((first) =>
      l.during(first, first + 4, (t) => l.ring(blue, [0, mix(28, -32, t)], mix(28, 19, t), mix(2.6, 1, t), FLAT)),
    );
    times(8, (i) => {
      const first = 2 + (i % 3);
      l.during(first, first + 4, (t) =>
        solidStar(l, gold, [mix(-24, 24, i / 7), mix(30, -14, t) - noise(i, 5) * 22], 2 + swell(t) * 4, t / 3),
      );
    });
  },
  [64, 88],
);

const RAYS = 10;
const evolve = lightFrames(8, [128, 128], (l) => {
  const t = l.frame / 8;
  [gold, blue].forEach((ramp, layer) =>
    l.glow(ramp, CENTRE, 64, (x, y) => {
      const far = Math.hypot(x, y) / (layer ? 54 : 63);
      const across = Math.abs((((Math.atan2(y, x) / TURN + 1) * RAYS - t + layer / 2) % 1) - 0.5);
      const spread = (layer ? 0.1 : 0.24) - across;
      const frayed = far > mix(0.72, 1, noise(across * 22, layer));
      return spread > 0 && !frayed ? 0.32 + Math.min(spread * 5, 0.95 - far) : 0;
    }),
  );
  l.ball(gold, CENTRE, 27 + Math.sin(t * TURN) * 2, 1.8);
  times(9, (i) => {
    const age = (t + noise(i, 2)) % 1;
    l.twinkle(rose, around(CENTRE, i / 9, mix(60, 34, age)), swell(age) * 7);
  });
});

const burst = effect(
  16,
  (l) => {
    gather(l, gold, CENTRE, 40);
    l.during(0, 2, (t) => l.twinkle(gold, CENTRE, mix(8, 26, t)));
    l.during(3, 4, (t) => l.flash(gold, CENTRE, mix(40, 47, t), 12, t * 0.36));
    l.during(4, 7, (t) => l.ring(rose, CENTRE, mix(28, 45, easeOut(t)), mix(3.4, 0.8, t)));
    l.during(3, 8, (t) => starRing(l, [gold, teal, gold, rose], 12, 43, t));
  },
  [96, 96],
);

/** Burns the wrong way round: bright at the rim and black at the heart. */
const DARK_FIRE = [red[4], red[3], rose[1], plum[1], plum[0]] as const;

const windUp = lightFrames(8, [112, 104], (l) => {
  const t = l.frame / 8;
  times(13, (i) => {
    const x = (i - 6) * 7.6;
    const tall = (92 - (i - 6) ** 2 * 1.15) * (0.9 + 0.1 * Math.sin((t + i * 0.38) * TURN));
    l.flame(DARK_FIRE, [x, 50], tall, 9, t + i * 0.38, 0.58);
    const age = (t + noise(i, 7)) % 1;
    l.streak(red, [x * 1.1, mix(10, -38, age)], [x * 1.1, mix(0, -50, age)], swell(age) * 1.6);
  });
  l.ring(red, [0, 44], mix(38, 54, (t * 2) % 1), mix(3, 1, (t * 2) % 1), [1, 0.12]);
  const side = l.frame % 4 < 2 ? 1 : -1;
  l.band(plum, zigzag([side * 47, 14], [side * 34, -34], 5, l.frame), l.frame % 2 ? 1.1 : 1.9);
});

const POINTER = picture(
  '..YYYGGg.. ..YwGGGg.. ..YGGGGg.. YYYGGGGggg .YGGGGGgh. ..GGGGgh.. ...GGgh... ....gh....',
).outline();

export const CEREMONY = {
  'fx/appear': appear,
  'fx/dust': once(
    16,
    lightFrames(7, [64, 64], (l) => groundDust(l, 0, 6)),
  ),
  'fx/levelUp': levelUp,
  'fx/evolve': loop(14, evolve),
  'fx/burst': burst,
  'fx/windUp': loop(14, windUp),
  'fx/twinkle': once(
    16,
    lightFrames(7, [24, 24], (l) => {
      l.twinkle(gold, CENTRE, [3, 6, 12, 10, 7, 4, 2][l.frame]!);
      l.during(3, 6, (t) =>
        times(4, (i) => l.twinkle(gold, around(CENTRE, i / 4 + 0.125, mix(8, 12, t)), mix(3.5, 1.2, t))),
      );
    }),
  ),
  shadow: new Sheet(44, 10).ellipse(22, 5, 22, 5, `${INK}38`).ellipse(22, 5, 17, 3.4, `${INK}58`),
  pointer: loop(
    10,
    [0, 1, 3, 4, 3, 1].map((y) => new Sheet(12, 14).stamp(POINTER, 0, y)),
  ),
  captureMark: picture('.#.... #w###. #wYGG# #wGGg# #w###. #w#... #w#... #w#... #w#... .#....'),
};
