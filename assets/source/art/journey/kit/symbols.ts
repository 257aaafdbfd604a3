import { around, star } from '../../effects/shapes';
import { grid } from '../../lib/grid';
import { RAMPS, type Colour, type Ramp } from '../../lib/palette';
import { Sheet } from '../../lib/sheet';
import { OBJECTIVES } from '../../table/icons';
import { points } from '../../terrain/sketch';

/** A flat shape in one material, with light on its top left edges and shade on the others. */
export function bevelled(shape: Sheet, ramp: Ramp): Sheet {
  return shape.map((_, x, y) => {
    if (!shape.get(x, y + 1) || !shape.get(x + 1, y)) return ramp[2];
    return ramp[shape.get(x, y - 1) && shape.get(x - 1, y) ? 3 : 4];
  });
}

export function smallStar(ramp: Ramp): Sheet {
  return grid('...4... ..443.. 4443333 .43332. ..332.. .33.22. .2...2.', { 2: ramp[2], 3: ramp[3], 4: ramp[4] });
}

/** A five-pointed star, cut in facets. */
export function largeStar(ramp: Ramp, radius: number): Sheet {
  const size = radius * 2;
  const [cx, cy] = [radius, radius + 0.5];
  return star(new Sheet(size, size), [cx, cy], 5, radius + 0.8, radius * 0.47, ramp[3], -0.25).map((_, x, y) => {
    const turns = Math.atan2(x + 0.5 - cx, cy - y - 0.5) / (Math.PI * 2) + 1;
    return ramp[[3, 3, 2, 3, 2, 2, 3, 3, 4, 4][Math.floor(turns * 10) % 10]!]!;
  });
}

/** Sunbeams all round a point. */
export function rays(
  sheet: Sheet,
  [cx, cy]: readonly [number, number],
  count: number,
  far: number,
  colour: Colour,
): Sheet {
  for (let i = 0; i < count; i++)
    sheet.polygon(
      [[cx, cy], around([cx, cy], (i - 0.22) / count, far), around([cx, cy], (i + 0.22) / count, far)],
      colour,
    );
  return sheet;
}

function roundArrow(): Sheet {
  const ring = Sheet.of(14, 14, (x, y) => {
    const far = Math.hypot(x - 6, y - 7.5);
    return far < 6.3 && far > 3.4 && !(x > 7 && y < 9) ? RAMPS.leaf[3] : null;
  });
  return bevelled(ring.polygon(points('7,-1.4 13,3.5 7,8.4'), RAMPS.leaf[3]), RAMPS.leaf);
}

/** One sign for each social skill, the same in a bubble, on a button and on a badge. */
export const SKILL_SIGNS = {
  waiting: OBJECTIVES.hourglass,
  asking: OBJECTIVES.hand,
  sharing: OBJECTIVES.gift,
  choosing: `
    ......JE...... ...ttttttttj.. ...jjjjjjjjjj. ...jjjjjjjjjja ...aaaaaaaaaa. ......dd...... ..IIIIIIIIB... .BBBBBBBBBB...
    bBBBBBBBBBB... .bbbbbbbbbb... ......dd...... ......JE...... ....LLJELl....`,
  again: roundArrow(),
};
