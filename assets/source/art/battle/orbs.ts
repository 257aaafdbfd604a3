import { around, easeOut } from '../effects/shapes';
import { noise } from '../lib/noise';
import { loop, once, times, type Animation } from '../lib/pack';
import { RAMPS, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { picture } from '../monstrinhos/rig/colours';
import { icon } from './icons/icon';
import { ORBS } from './icons/items';
import { CENTRE, effect, mix, TURN } from './light';
import { impact } from './motifs';

const GLASS = { orbe: RAMPS.blue, orbeReforcado: RAMPS.teal, orbeRaro: RAMPS.plum };
const RESTING = 22;
const BURSTING = 48;

/** The orb turned about its middle and outlined, in a square. */
function turned(art: Sheet, turns: number, size: number, shift = 0): Sheet {
  const [sin, cos] = [Math.sin(turns * TURN), Math.cos(turns * TURN)];
  return Sheet.of(size - 2, size - 2, (x, y) => {
    const [u, v] = [x + 1.5 - size / 2 - shift, y + 1.5 - size / 2];
    return art.get(art.w / 2 + u * cos + v * sin, art.h / 2 - u * sin + v * cos);
  }).outline();
}

const lit = (art: Sheet, glass: Ramp): Sheet =>
  art.map((colour) => (glass.includes(colour) ? glass[Math.min(4, glass.indexOf(colour) + 1)] : colour));

function opening(art: Sheet, glass: Ramp): Animation {
  return effect(
    18,
    (l) => {
      l.during(1, 7, (t) =>
        times(3, (i) => l.arc(glass, CENTRE, mix(24, 11, t * t), [i / 3 + t, i / 3 + t + 0.27], mix(7, 3, t))),
      );
      l.during(2, 5, (t) => l.flash(glass, CENTRE, mix(24, 17, t), 8));
      l.sheet.stamp(icon(l.frame % 8 ? lit(art, glass) : art, BURSTING), 0, 0);
      l.during(1, 6, (t) =>
        l.sign(glass, new Sheet(8, 8).ellipse(4, 4, 4 - t * 2, 4 - t * 2, RAMPS.cloud[4]), [0, -1]),
      );
    },
    [BURSTING, BURSTING],
  );
}

function breaking(art: Sheet, glass: Ramp): Animation {
  const cracked = lit(art, glass)
    .line([7, 1], [5, 4], glass[0])
    .line([5, 4], [9, 6], glass[0])
    .line([9, 6], [6, 9], glass[0]);
  return effect(
    18,
    (l) => {
      l.during(0, 2, (t) =>
        l.sparks(glass, CENTRE, 1 - t, 5, 14 + t * 8).sheet.stamp(icon(cracked, BURSTING), l.frame % 2, 0),
      );
      impact(l, glass, CENTRE, 22, 9);
      l.during(4, 7, (t) =>
        times(9, (i) => {
          const [x, y] = around(CENTRE, i / 9, mix(9, mix(15, 20, noise(i)), easeOut(t)));
          const shard = art.crop(2 + (i % 3) * 3, 2 + Math.floor(i / 3) * 3, 4, 4);
          l.sign(
            glass,
            shard.map((colour, u, v) => (u + v < 5 - t * 3 ? colour : null)),
            [x, y + t * t * 4],
          );
        }),
      );
    },
    [BURSTING, BURSTING],
  );
}

export const ORB_SPRITES = Object.fromEntries(
  (Object.keys(ORBS) as (keyof typeof ORBS)[]).flatMap((id) => {
    const [art, glass] = [picture(ORBS[id]), GLASS[id]];
    const sprites = {
      fly: loop(
        20,
        times(8, (i) => turned(art, i / 8, 18)),
      ),
      open: opening(art, glass),
      shake: once(
        16,
        [0, -1, -2, -1, 1, 2, 1, 0].map((tilt) =>
          turned(Math.abs(tilt) > 1 ? lit(art, glass) : art, tilt * 0.04, RESTING, tilt),
        ),
      ),
      sealed: icon(lit(art, glass), RESTING).stamp(picture('..Y.. ..w.. YwwwY ..w.. ..Y..'), 14, 1),
      break: breaking(art, glass),
    };
    return Object.entries(sprites).map(([name, sprite]) => [`orb/${id}/${name}`, sprite] as const);
  }),
);
