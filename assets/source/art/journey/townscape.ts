// What the stops in town share: painted houses, cobbles and the bell tower.
import { mixed } from '../endings/painting';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS, type Colour, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { stand } from '../rooms/light';
import { arch, archStones, block, paving, ROOM, shades } from '../rooms/materials';
import { door, shadow, shingles } from '../terrain/materials';
import { cone, turned } from '../terrain/sketch';
import { SANDSTONE } from '../town/buildings';

const { amber, blue, cream, gold, night, plum, red, rose, teal } = RAMPS;
/** Used for nothing else, so that a painting can light its windows. */
const GLASS = '2c3a6e';
const PAINTS: readonly (readonly [wall: Ramp, trim: Ramp])[] = [
  [rose, teal],
  [gold, blue],
  [teal, red],
  [cream, plum],
  [amber, teal],
  [RAMPS.sky, red],
];
const WINDOW_BOX = grid('.i.R.w.i.R.i lLlLlLlLlLlL EEEEEEEEEEEe .eeeeeeeeed.');

function shutteredWindow(trim: Ramp): Sheet {
  return Sheet.of(18, 18, (x, y) => (y > 2 && y < 15 ? trim[y % 3 || x === 0 || x === 17 ? 2 : 1] : null))
    .stamp(arch(10, 16, cream[4]), 4, 0)
    .stamp(
      arch(8, 14, (x, y) => (y === 6 || (x === 4 && y > 6) ? cream[3] : GLASS)),
      5,
      1,
    )
    .stamp(WINDOW_BOX, 3, 14);
}

export function tiledRoof(w: number, h: number, tiles: Ramp): Sheet {
  return Sheet.of(w, h, (x, y) => {
    if (Math.min(x, w - 1 - x) < (h - y) * 0.45) return null;
    return y < 2 ? tiles[4 - y] : shingles(tiles)(x, y);
  });
}

/** `paint` picks its colours. */
export function paintedHouse(w: number, h: number, paint: number): Sheet {
  const [wall, trim] = PAINTS[paint % PAINTS.length]!;
  const house = new Sheet(w + 8, h).fill(4, 20, w, h, (x, y) => wall[x > w + 1 ? 2 : noise(x >> 2, y) > 0.97 ? 4 : 3]);
  house.fill(4, h - 8, w, 8, SANDSTONE);
  const columns = Math.floor(w / 26);
  for (let y = 29; y < h - 52; y += 27)
    for (let i = 0; i < columns; i++) house.stamp(shutteredWindow(trim), 4 + ((i + 0.5) * w) / columns - 9, y);
  house.stamp(door(trim), 8, h - 35).stamp(shutteredWindow(trim), w - 19, h - 33);
  return shadow(house, 4, 20, w, 4).stamp(tiledRoof(w + 8, 20, paint % 2 ? amber : red), 0, 0);
}

/** Houses shoulder to shoulder across the whole room, between `lowest` and `tallest` high. */
export function terrace(ground: number, lowest: number, tallest: number): Sheet {
  const row = new Sheet(ROOM.w, ROOM.h);
  for (let i = 0; i < 12; i++)
    stand(row, paintedHouse(58, Math.round(lowest + noise(i, ground) * (tallest - lowest)), i), i * 58 + 2, ground);
  return row;
}

export function cobble(room: Sheet, top: number): Sheet {
  const setts = paving(top - 40, (column, row, joint) => {
    const own = noise(column, row);
    return joint
      ? mixed(cream[2], cream[3], 0.3)
      : own > 0.88
        ? cream[4]
        : own < 0.16
          ? mixed(cream[3], amber[3], 0.25)
          : cream[3];
  });
  return room.fill(0, top, ROOM.w, ROOM.h, (x, y) => (y < top + 3 ? cream[y === top ? 1 : 2] : setts(x, y)));
}

export function bellTower(h: number): Sheet {
  const tower = turned(new Sheet(60, h).fill(6, 30, 48, h, SANDSTONE), 0.78);
  stand(tower, archStones(32, 36, shades(amber, 2), 7), 30, 73);
  stand(tower, arch(24, 31, night[1]), 30, 72);
  stand(
    tower,
    grid(
      '.....hh..... ....YGGg.... ...YGGGgg... ...YGGGgg... ..GYGGGggh.. ..GYGGGggh.. ..GYGGGggh.. ..GGGGGggh.. .GYGGGGgggh. GGGGGGgggghh .....11.....',
    ),
    30,
    62,
  );
  for (let y = 86; y < h - 54; y += 24) stand(tower, arch(8, 14, GLASS).outline(cream[1]), 30, y + 14);
  stand(tower, door(red), 30, h);
  return tower.stamp(block(56, 5, shades(cream, 3)), 2, 72).stamp(turned(cone(60, 32, shingles(teal), 1.3)), 0, 0);
}

/** The picture after sundown, with `panes` in its windows. */
export function afterSundown(picture: Sheet, dusk: Colour, share: number, panes: Colour): Sheet {
  return picture.map((colour) => (colour === GLASS ? panes : mixed(colour, dusk, share)));
}
