import { around, easeOut } from '../effects/shapes';
import { noise } from '../lib/noise';
import { times } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { between, CENTRE, effect, mix, type Light } from './light';
import { gather, groundDust, groundRing, impact, smoke, solidStar, starRing, zigzag } from './motifs';

const { amber, blue, cloud, cream, earth, gold, leaf, plum, red, steel, teal } = RAMPS;

const strike = effect(20, (l) => {
  l.during(0, 2, (t) =>
    [-7, 0, 7].forEach((y) => {
      const head = mix(-20, 2, t) - Math.abs(y);
      l.streak(
        cloud,
        [Math.max(-31, head - 24), y * (1.5 - t * 0.4)],
        [head, y * (1.2 - t * 0.6)],
        y ? 1.5 : 2 + t * 2,
      );
    }),
  );
  impact(l, gold, CENTRE, 27, 8);
});

const critical = effect(16, (l) => {
  gather(l, red, CENTRE, 31);
  l.during(0, 2, (t) => l.twinkle(gold, CENTRE, mix(6, 20, t)));
  l.during(3, 5, (t) => {
    l.flash(red, CENTRE, 33, 13, t * 0.45);
    [-1, 1].forEach((y) => l.streak(gold, [-30, y * 28], [30, -y * 28], mix(7, 2, t)));
  });
  l.during(5, 8, (t) => l.sparks(red, CENTRE, t, 14, 31));
  l.during(5, 8, (t) => starRing(l, [gold], 7, 28, mix(0.3, 1, t)));
});

const miss = effect(18, (l) => {
  l.during(0, 6, (t) =>
    [0, 1, 2].forEach((i) => {
      const head = mix(0.6, 0.92, easeOut(t)) - i * 0.03;
      l.arc(cloud, [0, 10], 32 - i * 7, [Math.max(0.56, head - mix(0.34, 0.08, t)), head], mix(6, 2.5, t) - i);
    }),
  );
  l.during(4, 8, (t) => [0, 1, 2].forEach((i) => smoke(l, cloud, [16 + i * 3 + t * 4, -8 + i * 7 - t * 7], 6 - i, t)));
});

const golpeEspada = effect(17, (l) => {
  l.during(0, 1, (t) => l.twinkle(blue, [-18, -20], mix(6, 12, t)));
  l.during(1, 5, (t) => {
    const sweep: Point = [mix(-0.3, -0.12, t ** 3), mix(-0.2, 0.24, Math.min(1, t * 2))];
    l.arc(blue, [-15, 0], 35, sweep, [5, 12, 17, 9, 4][l.frame - 1]!, 0.88);
  });
  l.during(3, 7, (t) => l.streak(blue, between([-28, 22], [18, -14], t * t), [31, -24], mix(6, 1, t)));
  l.during(3, 4, (t) => l.flash(gold, [8, -5], mix(17, 23, t), 7, t * 0.3));
  l.during(5, 8, (t) => l.sparks(gold, [4, -3], t, 9, 27).twinkle(blue, [20, 14], mix(9, 3, t)));
});

const magiaElemental = effect(15, (l) => {
  const source: Point = [-20, -19];
  gather(l, plum, source, 13);
  l.during(0, 4, (t) => l.ball(plum, source, [4, 7, 10, 8, 4][l.frame]!).ring(plum, source, mix(8, 11, t), 0.9));
  l.during(2, 6, (t) => {
    l.band(plum, zigzag(source, [8, 14], 5, l.frame), [1.5, 5, 3.6, 2, 1.1][l.frame - 2]!);
    if (t > 0)
      times(4, (i) => l.band(blue, zigzag([5, 8], around([3, 3], i / 5 - 0.27 + t / 9, 26), 4, i + l.frame), 1.5));
  });
  impact(l, plum, [7, 9], 22, 11);
  l.during(7, 8, (t) =>
    [-14, 16].forEach((x) => l.band(blue, zigzag([x, x - 4], [x + 8, x - 14], 3, l.frame), 1.3 - t / 3)),
  );
});

const explosaoElemental = effect(14, (l) => {
  [red, blue, leaf, plum].forEach((ramp, i) => {
    l.during(0, 2, (t) => {
      const [angle, far] = [i / 4 + t * 0.22, mix(24, 9, t)];
      l.arc(ramp, CENTRE, far + 3, [angle - 0.2, angle], 5).ball(ramp, around(CENTRE, angle, far), 6);
    });
    l.during(4, 8, (t) =>
      times(3, (k) => {
        const at = around(CENTRE, i / 4 + k / 12, mix(14, 25, easeOut(t)));
        l.flash(ramp, at, mix(17, 5, t), 5 + k, t > 0.6 ? t * 0.3 : 0).ball(ramp, at, mix(11, 0, t), 0.6);
      }),
    );
  });
  l.during(3, 4, (t) => l.flash(gold, CENTRE, mix(34, 24, t), 12).ring(amber, CENTRE, 28, mix(2.5, 0, t)));
  l.during(5, 8, (t) => l.twinkle(gold, CENTRE, mix(20, 4, t)).sparks(gold, CENTRE, t, 8, 31));
});

const golpeBrutal = effect(15, (l) => {
  const grip: Point = [-27, 12];
  l.during(2, 3, (t) => l.arc(red, grip, 43, [-0.22, mix(-0.08, 0, t)], 18));
  l.during(3, 6, (t) =>
    times(7, (i) =>
      l.streak(
        amber,
        around([3, 22], 0.56 + i * 0.065, (i % 2 ? 28 : 40) - Math.abs(i - 3) * 3),
        around([3, 24], 0.56 + i * 0.065, t * 18),
        mix(6, 1.5, t),
      ),
    ),
  );
  groundRing(l, amber, 3, 7);
  l.during(0, 3, () => {
    const angle = [-0.17, -0.21, -0.1, 0.01][l.frame]!;
    const along = (far: number, radius: number): [number, number, number] => [
      ...l.onSheet(around(grip, angle, far)),
      radius,
    ];
    l.sheet.limb(earth, [along(2, 2), along(16, 3.2), along(31, 8.5)]);
    [-0.04, 0, 0.04].forEach((off) => l.sign(steel, '.w. w43 .3.', around(grip, angle + off, off ? 31 : 24)));
  });
  l.during(3, 3, () => l.flash(gold, [10, 20], 19, 8));
  groundDust(l, 5, 8);
  l.during(4, 8, (t) =>
    times(6, (i) => {
      const at = l.onSheet([(i - 2.5) * mix(5, 11, t), 12 - Math.sin(mix(0.4, 2.6, t)) * mix(16, 38, noise(i, 3))]);
      l.sheet.limb(earth, [[...at, mix(4.4, 2, t) - (i % 2)]], { rough: 0.8 });
    }),
  );
});

const ataquePreciso = effect(16, (l) => {
  l.during(0, 2, (t) => {
    const radius = mix(24, 11, easeOut(t));
    l.ring(red, CENTRE, radius, 1.7, [1, 1], 0.55).ball(red, CENTRE, 2.5);
    times(4, (i) =>
      l.streak(
        red,
        around(CENTRE, (i + 0.5 - t / 2) / 4, radius - 7),
        around(CENTRE, (i + 0.5 - t / 2) / 4, radius + 7),
        2,
      ),
    );
  });
  [0, 0.08, -0.08].forEach((angle, i) =>
    l.during(3 + i, 5 + i, (t) =>
      l.streak(teal, around(CENTRE, angle, mix(-32, 10, t)), around(CENTRE, angle, 32), mix(4.5, 1.2, t)),
    ),
  );
  l.during(3, 6, (t) => l.twinkle(teal, CENTRE, mix(31, 9, t)));
  l.during(5, 8, (t) =>
    l.sparks(plum, CENTRE, t, 8, 30, [-0.22, 0.22]).ring(teal, CENTRE, mix(12, 22, t), mix(1.8, 0.5, t)),
  );
});

function arrow(): Sheet {
  return new Sheet(34, 11)
    .fill(2, 4, 24, 2, earth[4])
    .fill(2, 6, 24, 1, earth[3])
    .polygon(
      [
        [0, 0],
        [7, 1],
        [11, 5.5],
        [7, 10],
        [0, 11],
        [4, 5.5],
      ],
      (_, y) => (y < 5 ? leaf[4] : leaf[3]),
    )
    .polygon(
      [
        [22, 0],
        [34, 5.5],
        [22, 11],
        [25, 5.5],
      ],
      (_, y) => (y < 6 ? WHITE : steel[3]),
    );
}

const flechaPoderosa = effect(17, (l) => {
  [-17, -1, 15].forEach((x, i) =>
    l.during(1 + i, 4 + i, (t) => l.ring(leaf, [x, 0], mix(12, 20 + i * 4, easeOut(t)), mix(3, 0.9, t), [0.3, 1])),
  );
  l.during(2, 7, (t) => l.streak(leaf, [mix(-32, 14, t * t), 0], [Math.min(32, mix(6, 90, t)), 0], mix(10, 1, t)));
  l.during(3, 4, (t) => l.flash(gold, [12, 0], 21, 7, t * 0.35));
  l.during(0, 1, (t) => l.twinkle(gold, [mix(7, 4, t), 0], mix(7, 13, t)));
  l.during(0, 3, () => l.sign(earth, arrow(), [[-11, -14, -2, 12][l.frame]!, 0]));
  l.during(4, 8, (t) => l.sparks(gold, CENTRE, t, 9, 32, [-0.2, 0.2]));
});

/** A horned head of light, charging right. */
function beast(l: Light, x: number): void {
  [-12, -4, 5, 13].forEach((y) =>
    l.streak(amber, [Math.max(-33, x - 38) + Math.abs(y) / 2, y * 1.2], [x + 2, y * 0.7], 4, 0.6),
  );
  l.ball(amber, [x, 0], 14, 0.62).ball(amber, [x + 10, 6], 8, 0.62);
  l.arc(cream, [x + 8, -19], 14, [0.02, 0.42], 7).arc(cream, [x - 3, -20], 13, [0.2, 0.55], 6);
  l.sign(amber, 'QQ.... .QQQ.. .wwwQQ ..www.', [x + 3, 0]).sign(amber, 'Q', [x + 14, 6]);
}

const investidaBestial = effect(15, (l) => {
  l.during(0, 2, () => beast(l, [-10, -14, 4][l.frame]!));
  l.during(3, 7, (t) =>
    [0, 1, 2].forEach((i) => l.arc(amber, [-14 - i * 10 + t * 13, 0], 32 - i * 3, [-0.19, 0.19], mix(10, 3.5, t) - i)),
  );
  impact(l, red, [6, 0], 25, 10);
  groundDust(l, 3, 8);
  l.during(5, 8, (t) =>
    [-1, 1].forEach((x) => solidStar(l, gold, [x * mix(10, 19, t), mix(-14, -26, easeOut(t))], mix(6, 3, t), t / 3)),
  );
});

export const BLOWS = {
  'fx/strike': strike,
  'fx/critical': critical,
  'fx/miss': miss,
  'skill/golpeEspada': golpeEspada,
  'skill/magiaElemental': magiaElemental,
  'skill/explosaoElemental': explosaoElemental,
  'skill/golpeBrutal': golpeBrutal,
  'skill/ataquePreciso': ataquePreciso,
  'skill/flechaPoderosa': flechaPoderosa,
  'skill/investidaBestial': investidaBestial,
};
