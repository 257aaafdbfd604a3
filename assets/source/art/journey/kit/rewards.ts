import { icon } from '../../battle/icons/icon';
import { around, glint } from '../../effects/shapes';
import { times } from '../../lib/pack';
import { RAMPS, WHITE, type Ramp } from '../../lib/palette';
import { Sheet } from '../../lib/sheet';
import { picture } from '../../monstrinhos/rig/colours';
import { points } from '../../terrain/sketch';
import { SKILL_SIGNS, smallStar } from './symbols';

const { gold, blue, rose, leaf, plum, teal, amber, red, cream } = RAMPS;

const ROSETTES: Record<keyof typeof SKILL_SIGNS, Ramp> = {
  waiting: blue,
  asking: rose,
  sharing: amber,
  choosing: teal,
  again: plum,
};

function badge(ramp: Ramp, sign: string | Sheet): Sheet {
  const tail = new Sheet(30, 30).polygon(
    points('7,19 15,23 10,30.5 8,27 2.5,28'),
    (x, y) => ramp[x + y * 0.55 < 21 ? 2 : 1],
  );
  const sheet = tail.flipped().stamp(tail, 0, 0);
  for (let i = 0; i < 12; i++) sheet.ellipse(...around([15, 13], i / 12, 10.2), 3, 3, ramp[i > 4 && i < 11 ? 3 : 2]);
  return sheet
    .ellipse(15, 13, 11, 11, (x, y) => gold[x + y < 22 ? 4 : x + y < 33 ? 3 : 1])
    .ellipse(15, 13, 9.6, 9.6, (x, y) => cream[Math.hypot(x - 15.5, y - 13.5) > 9.4 ? 3 : 4])
    .stamp(icon(sign, 16), 7, 5)
    .outline();
}

/** In the order in which they drop in. */
const STAR_PLACES = points('8,22 1,20 14,20 4,14 11,14 1,8 14,8 8,7');
const STAR_COLOURS = [gold, rose, teal, red, leaf, plum, blue, gold];

function jar(count: number): Sheet {
  const full = count === STAR_PLACES.length;
  const inside = (x: number, y: number): boolean =>
    Math.abs((x - 11.5) / 12) ** 5 + Math.abs((y - 18.5) / 13.2) ** 5 < 1;
  const [lit, shaded, air, depths] = full ? [WHITE, gold[2], gold[4], gold[3]] : [blue[4], blue[3], blue[1], blue[0]];
  const sheet = Sheet.of(24, 32, (x, y) => {
    if (!inside(x, y)) return null;
    if (!inside(x - 1, y) || !inside(x, y - 1)) return lit;
    if (!inside(x, y) || !inside(x, y + 1)) return shaded;
    return inside(x + 3, y + 3) ? air : depths;
  });
  sheet.stamp(picture('.ww w.. w.. w.. w.. ... w..'), 2, 8);
  STAR_PLACES.slice(0, count).forEach(([x, y], i) => {
    const ramp = STAR_COLOURS[i]!;
    sheet.stamp(smallStar(ramp).outline(full ? ramp[0] : blue[0]), x + 1, y);
  });
  sheet.stamp(
    picture('..JJJJJJJEEEEe.. ..JEEEEEEEEeed.. ..EEeEEEeEeedd.. wwwwwIIIIIIIBBBb .IIBBBBBBBBBbbb. ..rRRRRRRRrrrq..'),
    4,
    0,
  );
  const outlined = sheet.outline(full ? gold[0] : undefined);
  if (full) for (const place of points('2,3 23,2')) glint(outlined, place, 2, gold[3], WHITE);
  return outlined;
}

/** A badge for each social skill, and the group's jar of stars from empty to full. */
export function rewards(): Record<string, Sheet> {
  const skills = Object.keys(ROSETTES) as (keyof typeof ROSETTES)[];
  return Object.fromEntries([
    ...skills.map((skill): [string, Sheet] => [`skill/${skill}`, badge(ROSETTES[skill], SKILL_SIGNS[skill])]),
    ...times(STAR_PLACES.length + 1, (count): [string, Sheet] => [`jar/${count}`, jar(count)]),
  ]);
}
