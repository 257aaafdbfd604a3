import { around, easeOut } from '../effects/shapes';
import { times } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet, type Bead, type Point } from '../lib/sheet';
import { CENTRE, effect, mix, TURN, type Light } from './light';
import { chevron, drift, groundDust, groundRing, smoke, solidStar, swell } from './motifs';

const { blue, earth, gold, leaf, plum, red, steel } = RAMPS;
const SKULL = '..UUUUU.. .UwwUUUP. UwUUUUUUP UOOOUOOOP UOOOUOOOP UUUUOUUPP .PUUUUPP. ..U.U.P..';

const down = effect(16, (l) => {
  drift(l, 5, [-14, 18], (at, size) => chevron(l, blue, at, size, 1));
  groundRing(l, blue, 4, 8);
});

const poison = effect(14, (l) => {
  l.during(0, 8, (t) =>
    times(5, (i) =>
      smoke(
        l,
        [plum[0], plum[0], plum[2], plum[2], plum[3]],
        [(i - 2) * mix(6, 12, t), 22 - (i % 2) * 4 - t * 4],
        10 * swell(t * 0.7),
        t * t,
      ),
    ),
  );
  drift(l, 7, [14, -18], (at, size, i) => {
    if (size < 0.35) return l.sparks(plum, at, 0.8, 6, 8);
    const radius = size * (i % 2 ? 4 : 6);
    return l.ring(plum, at, radius, 1.4, [1, 1], 0.6).ball(leaf, [at[0] - radius / 3, at[1] - radius / 3], 1.8);
  });
  l.during(3, 7, (t) => l.sign(plum, SKULL, [0, mix(-2, -22, easeOut(t))]));
});

const stun = effect(14, (l) => {
  const head: Point = [0, -16];
  l.during(0, 1, (t) => l.flash(gold, head, mix(9, 16, t), 7, t * 0.25));
  l.during(1, 8, (t) =>
    times(3, (i) => {
      const [angle, far] = [i / 3 + t * 0.8, mix(14, 23, swell(t))];
      l.arc(gold, head, far + 2, [angle - 0.27, angle], 5, 0.36);
      solidStar(l, gold, around(head, angle, far, 0.36), 2.5 + swell(t) * (3.5 + Math.sin(angle * TURN)), t / 2);
    }),
  );
});

const root = effect(14, (l) => {
  const grown = [0.12, 0.25, 0.7, 1, 0.92, 0.95, 0.85, 0.5, 0.2][l.frame]!;
  [-22, 22, -9, 10].forEach((x, i) => {
    const beads = times(10, (k): Bead => {
      const up = (k / 9) * grown;
      const at = l.onSheet([
        x * (1 - up * up * 0.5) + Math.sin(up * 8) * Math.sign(x) * 5,
        27 - up * (i < 2 ? 48 : 30),
      ]);
      return [...at, mix(4, 1, k / 9)];
    });
    l.sheet.limb(earth, beads);
    if (grown > 0.6) [4, 8].forEach((k) => l.sign(leaf, '..MM MMLL LLl.', [beads[k]![0] - 29, beads[k]![1] - 34]));
  });
  groundDust(l, 0, 4);
});

const provocar = effect(15, (l) => {
  [0, 2, 4].forEach((first) =>
    l.during(first, first + 4, (t) =>
      [0, 0.5].forEach((side) => l.arc(red, CENTRE, mix(13, 32, easeOut(t)), [side - 0.15, side + 0.15], mix(7, 2, t))),
    ),
  );
  l.during(2, 6, () => l.flash(red, [0, -10], [12, 24, 20, 22, 19][l.frame - 2]!, 11, l.frame === 6 ? 0.45 : 0));
  l.during(3, 6, () =>
    l.sign(red, 'rrrrr rrrrq rrrrq rrrrq .rrq. .rrq. .rrq. .rrq. ..... ..... .rrq. .rrq.', [0, -10 - (l.frame % 2)]),
  );
});

const enfraquecer = effect(14, (l) => {
  l.during(0, 6, (t) =>
    times(3, (i) =>
      l.arc(plum, [0, mix(-20, 2, t) + i * 9], mix(30, 17, t) - i * 2, [t + i / 3, t + i / 3 + 0.7], 8 * swell(t), 0.3),
    ),
  );
  l.during(3, 4, (t) => l.flash(plum, [0, -6], mix(19, 25, t), 7, t * 0.35));
  l.during(1, 7, () => {
    const apart = Math.max(0, l.frame - 3);
    l.sign(steel, `..w.. .ww3. ${'ww433 '.repeat(9)} w.43. ...3.`, [apart * 4, -15 + apart ** 2 * 2]);
    l.sign(
      steel,
      `....w...... ...ww4.3... ${'...ww433... '.repeat(5)} YYGGGGGGggg GGggggggghh ${'....EEe.... '.repeat(4)} ....YGg....`,
      [-apart * 3, -2 + apart ** 2],
    );
  });
  l.during(5, 8, (t) => [-21, 21].forEach((x) => chevron(l, plum, [x, mix(-8, 20, t)], swell(t), 1)));
});

/** Half of a trap: a toothed bow hinged on the ground, lying flat at 0 turns and upright at a quarter. */
function jaw(l: Light, side: number, raised: number): void {
  const at = (along: number, inward: number): Point => {
    const [x, y] = around(
      around([2, 25], -raised, along * mix(27, 42, (raised * 4) ** 3)),
      -raised - 0.25,
      inward - Math.sin(along * Math.PI) * mix(3, 17, raised * 4),
    );
    return l.onSheet([side * x, y]);
  };
  const iron = new Sheet(l.sheet.w, l.sheet.h);
  [0.22, 0.42, 0.62, 0.82].forEach((along) =>
    iron.polygon([at(along - 0.09, 0), at(along, 11), at(along + 0.09, 0)], steel[4]),
  );
  l.sign(
    steel,
    iron.limb(
      steel,
      times(9, (i): Bead => [...at(i / 8, 0), 2.4]),
    ),
    CENTRE,
  );
}

const armadilha = effect(15, (l) => {
  l.during(2, 3, () => l.arc(plum, [0, 24], 31, [0.52, 0.72], 9).arc(plum, [0, 24], 31, [0.78, 0.98], 9));
  l.during(3, 4, (t) => l.flash(gold, [0, -13], mix(17, 20, t), 9, t * 0.3));
  l.during(0, 6, () => {
    [-1, 1].forEach((side) => jaw(l, side, [0.02, 0, 0.12, 0.255, 0.225, 0.25, 0.25][l.frame]!));
    l.sign(gold, '.YYGGGg. YGGRrGgg GGgrqggh', [0, 27]);
  });
  l.during(4, 8, (t) => l.sparks(gold, [0, -6], t, 10, 27));
  l.during(7, 8, (t) => times(6, (i) => smoke(l, plum, around([0, 6], i / 6, 14 + t * 5), 8, mix(0.35, 0.85, t))));
});

export const BANES = {
  'fx/down': down,
  'fx/poison': poison,
  'fx/stun': stun,
  'fx/root': root,
  'skill/provocar': provocar,
  'skill/enfraquecer': enfraquecer,
  'skill/armadilha': armadilha,
};
