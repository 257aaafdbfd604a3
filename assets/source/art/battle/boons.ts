import { around, easeOut } from '../effects/shapes';
import { noise } from '../lib/noise';
import { times } from '../lib/pack';
import { RAMPS, WHITE, type Ramp } from '../lib/palette';
import type { Point } from '../lib/sheet';
import { picture } from '../monstrinhos/rig/colours';
import { SKILLS } from './icons/skills';
import { CENTRE, effect, mix, TURN, type Light } from './light';
import { chevron, column, drift, FEET, FLAT, gather, groundRing, swell } from './motifs';

const { amber, blue, gold, leaf, red, rose, teal } = RAMPS;
const PLUS = '..MM.. ..wM.. MwwwMM MMwMML ..MM.. ..ML..';
const HEART = '.AA.Ai. AwAiiim Aiiiiim .iiiim. ..iim.. ...m...';
const QUAVER = '...wT.. ...wTT. ...T.T8 ...T..8 ...T... .wwT... wTT8... .88....';
const QUAVERS = '...wwYYYYG ...YGGGGGG ...Y.....G ...Y.....G ...Y.....G .wwY...wwG wYYG..wYYG .GG....GG.';

const heal = effect(14, (l) => {
  groundRing(l, leaf, 0, 5);
  drift(l, 9, [16, -19], (at, size, i) =>
    i % 2 || size < 0.5 ? l.twinkle(leaf, at, size * 8) : l.sign(leaf, PLUS, at),
  );
});

const energy = effect(16, (l) => {
  gather(l, blue, CENTRE, 31);
  l.during(0, 4, (t) => l.ball(blue, CENTRE, mix(3, 11, swell(t))));
  l.during(3, 7, (t) =>
    times(3, (i) => l.arc(blue, CENTRE, mix(18, 30, easeOut(t)), [i / 3 + t / 2, i / 3 + t / 2 + 0.28], mix(8, 2, t))),
  );
  l.during(3, 8, (t) => times(5, (i) => l.twinkle(blue, around(CENTRE, i / 5 - t / 6, mix(12, 26, t)), mix(9, 3, t))));
});

const shield = effect(15, (l) => {
  l.during(0, 2, (t) =>
    [0, 0.5].forEach((from) => l.arc(teal, CENTRE, 30, [from + t / 4, from + t / 4 + mix(0.2, 0.5, t)], 5)),
  );
  l.during(3, 7, (t) => {
    l.ring(teal, CENTRE, 28, mix(3.5, 1, t));
    l.glow(teal, CENTRE, 28, (x, y) => {
      const bulge = 1 / Math.sqrt(1.5 - (x * x + y * y) / 784);
      const onGrid = times(3, (i) =>
        Math.abs((((x * Math.cos((i * TURN) / 6) + y * Math.sin((i * TURN) / 6)) * bulge + 104) % 13) - 6.5),
      ).some((d) => d > 5.85);
      const shine = 1 - Math.abs(x + y - mix(-22, 34, t)) / mix(44, 14, t);
      return onGrid && Math.hypot(x, y) < 28 && shine > 0 ? 0.3 + shine * 0.7 : 0;
    });
  });
  l.during(3, 8, (t) =>
    [0.62, 0.12].forEach((angle) => l.twinkle(teal, around(CENTRE, angle + t / 5, 25), swell(t) * 9)),
  );
});

/** How far inside a knight's shield of the given half-width a point lies. */
function insideShield(x: number, y: number, half: number): number {
  const taper = Math.max(0, y / half + 0.1) / 1.4;
  return Math.min(half * (1 - taper ** 2.2) - Math.abs(x), y + half * 1.1 - Math.abs(x) * 0.22);
}

const escudo = effect(14, (l) => {
  gather(l, blue, CENTRE, 31);
  l.during(1, 7, () => {
    const half = [7, 14, 23, 20, 20, 22, 24][l.frame - 1]!;
    l.glow(blue, CENTRE, 32, (x, y) => {
      const depth = insideShield(x, y, half);
      if (depth < 0 || (l.frame > 5 && depth > 14.5 - l.frame * 1.9)) return 0;
      if (depth < 1) return 0.05;
      if (depth < 3.5 || l.frame === 3 || Math.abs(x + y - (l.frame - 4.5) * 22) < 3)
        return depth > 3.5 || x < 0 ? 0.9 : 0.6;
      return Math.abs(x) < 2 || Math.abs(y + 4) < 2 ? 0.6 : x < 0 === y < -4 ? 0.4 : 0.2;
    });
  });
  l.during(4, 8, (t) =>
    [0.6, 0.9, 0.12, 0.38].forEach((angle) => l.twinkle(gold, around(CENTRE, angle, mix(25, 31, t)), swell(t) * 8)),
  );
});

const cura = effect(14, (l) => {
  l.during(0, 2, (t) => l.streak(leaf, [0, -32], [0, mix(-18, 6, t)], mix(3, 6, t)));
  groundRing(l, leaf, 3, 8);
  l.during(3, 6, (t) => {
    const [arm, thick] = [[21, 18, 19, 22][l.frame - 3]!, mix(8, 5, t)];
    l.glow(leaf, [0, -t * 5], 24, (x, y) => {
      const [near, far] = [Math.min(Math.abs(x), Math.abs(y)), Math.max(Math.abs(x), Math.abs(y))];
      const depth = Math.min(thick - near, arm - far);
      return t === 1 && depth > 2 ? 0 : depth / mix(4, 6, t);
    });
  });
  l.during(2, 8, (t) =>
    times(6, (i) => {
      const at = around([0, mix(18, -20, t)], i / 6 + t * 0.5, 25, 0.35);
      return i % 2 ? l.twinkle(gold, at, swell(t) * 7) : l.sign(leaf, '...MM .MMML MMLL. ML...', at);
    }),
  );
});

const bencao = effect(14, (l) => {
  l.during(0, 7, (t) =>
    l.ring(gold, [0, mix(-27, -21, Math.min(1, t * 2.4))], mix(6, 12, swell(t)), mix(1, 2.4, swell(t)), [1, 0.35]),
  );
  l.during(1, 7, (t) =>
    [-1, 1].forEach((side) =>
      times(5, (i) => {
        const open = easeOut(Math.min(1, t * 2.4));
        const [x, y] = around([7, 6], mix(0.2, -0.13 + i * 0.06, open), (30 - i * 3) * mix(0.6, 1, open));
        l.streak(gold, [side * mix(6, x, t ** 4 * 0.7), mix(6, y, t ** 4 * 0.7)], [side * x, y], 3.6 * swell(t) + 0.4);
      }),
    ),
  );
  groundRing(l, gold, 3, 7);
  drift(l, 6, [-14, 20], (at, size) => l.twinkle(blue, at, size * 6));
});

const furia = effect(15, (l) => {
  gather(l, red, [0, 4], 28);
  groundRing(l, red, 2, 6);
  l.during(1, 8, (t) =>
    [-22, 22, -14, 14, -5, 5].forEach((x, i) => {
      const power = [0.2, 0.35, 1, 0.95, 0.85, 0.62, 0.4, 0.2][l.frame - 1]!;
      const tall = [44, 56, 24][i >> 1]! * power * mix(0.8, 1, noise(i, l.frame));
      l.flame(i > 3 ? amber : red, [x, 29 - t ** 4 * (24 + i * 4)], tall, 3 + power * 5, t * 2 + i * 0.37);
    }),
  );
  l.during(3, 6, () =>
    l.sign(
      red,
      picture(SKILLS.furia).map((colour) => (colour === red[1] ? red[3] : WHITE)),
      [0, -20 - (l.frame % 2)],
    ),
  );
});

/** Notes that ride a waving stave from left to right. */
function song(l: Light, ramp: Ramp, height: (x: number) => number, signs: readonly (readonly [Ramp, string])[]): void {
  const [tail, head] = [Math.max(-31, (l.frame - 6) * 19 - 10), Math.min(31, l.frame * 16 - 16)];
  [-5, 0, 5].forEach((line) =>
    l.glow(ramp, CENTRE, 32, (x, y) => {
      const fade = Math.min(1, (x - tail) / 10, (head - x) / 6);
      return fade > 0 ? fade * (1 - Math.abs(y - height(x) - line * fade) / 1.5) : 0;
    }),
  );
  signs.forEach(([rim, sign], i) =>
    l.during(i, i + 5, (t) => {
      const x = -23 + i * 14 + t * 4;
      const at: Point = [x, Math.max(-25, height(x) - 2 - easeOut(t) * 13)];
      return t % 1 ? l.sign(rim, sign, at) : l.twinkle(rim, at, 7);
    }),
  );
}

const cancaoCoragem = effect(14, (l) => {
  groundRing(l, red, 3, 7);
  l.during(3, 8, (t) => l.sparks(red, CENTRE, t, 10, 31));
  song(
    l,
    amber,
    (x) => 8 - x * 0.42 + Math.sin(x / 6 - l.frame) * 3,
    times(4, () => [red, QUAVERS]),
  );
});

const cancaoCalmante = effect(14, (l) => {
  [0, 3].forEach((first) => groundRing(l, teal, first, first + 5));
  song(
    l,
    blue,
    (x) => 4 + Math.sin(x / 10 - l.frame * 0.4) * 8,
    times(4, (i) => (i % 2 ? [rose, HEART] : [teal, QUAVER])),
  );
});

const instintoSelvagem = effect(14, (l) => {
  l.during(0, 6, () => {
    const open = [0.15, 0.3, 0.7, 1, 1, 0.8, 0.25][l.frame]!;
    [-1, 1].forEach((side) =>
      l.glow(gold, [side * 15, -12], 14, (x, y) => {
        const lid = open * 7.5 * (1 - (x / 12) ** 2) - Math.abs(y + x * side * 0.35);
        if (lid <= 0) return 0;
        return Math.abs(x) < 2.2 * (1 - (y / 8) ** 2) ? 0 : Math.min(0.65, lid / 5);
      }),
    );
  });
  l.during(2, 8, (t) =>
    times(3, (i) => {
      const angle = t * 1.1 + i / 3;
      l.arc(leaf, [0, 21 - i * 7 - t * 6], 30 - i * 2, [angle, angle + 0.5], 9 * swell(t), FLAT[1]);
      l.sign(leaf, '...MM .MMLL MLLl. Ll...', around([0, 14 - t * 26], angle + 0.5, 26, 0.4));
    }),
  );
});

const up = effect(16, (l) => {
  groundRing(l, amber, 0, 4);
  l.during(1, 3, (t) => column(l, amber, FEET, mix(20, 50, t), mix(9, 2, t)));
  drift(l, 5, [16, -18], (at, size) => chevron(l, amber, at, size, -1));
});

export const BOONS = {
  'fx/heal': heal,
  'fx/energy': energy,
  'fx/shield': shield,
  'fx/up': up,
  'skill/escudo': escudo,
  'skill/cura': cura,
  'skill/bencao': bencao,
  'skill/furia': furia,
  'skill/cancaoCoragem': cancaoCoragem,
  'skill/cancaoCalmante': cancaoCalmante,
  'skill/instintoSelvagem': instintoSelvagem,
};
