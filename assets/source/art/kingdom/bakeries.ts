import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS, tone, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { bakeryRoom } from '../rooms/bakery';
import { hang, pool, shift, stand } from '../rooms/light';
import { arch, masonry, ROOM, shades, uprightBoards, type Texture } from '../rooms/materials';
import { bunting } from '../rooms/outdoors';
import { DEAD_TREE, house, TOADSTOOL } from './miniatures';
import { peak } from './relief';

const { cream, earth, amber, cloud, blue, red, teal, night, plum, steel, sky, leaf, far, rose } = RAMPS;
const [CEILING, WAINSCOT, FLOOR] = [58, 186, 228];

interface Refit {
  wall: Texture;
  /** What becomes of the floor's browns and of the oven's bricks. */
  floor: readonly Colour[];
  bricks: readonly Colour[];
  outside: Sheet;
}

/** The meadow's shop with other walls, floor and oven, and another view from its window. */
function refit({ wall, floor, bricks, outside }: Refit): Sheet {
  const plaster = masonry([cream[1], cream[2], cream[3]], 18, 8, 0.1);
  const swap = (colour: Colour, from: readonly Colour[], to: readonly Colour[]): Colour =>
    to[from.indexOf(colour)] ?? colour;
  const room = bakeryRoom().map((colour, x, y) => {
    const onRack = x > 129 && x < 395 && y > 71 && y < 231;
    const onShelf = (y < 92 && (x < 484 || x > 538)) || (y > 122 && y < 136 && x > 513 && x < 556);
    if (y >= FLOOR && !onRack) return swap(colour, earth, floor);
    if (x > 456 && x < 566 && !onShelf && swap(colour, amber.slice(0, 3), bricks) !== colour)
      return swap(colour, amber, bricks);
    if (onRack || y < CEILING || y >= WAINSCOT) return colour;
    if (colour === plaster(x, y)) return wall(x, y);
    if (x < 112 && y > 168 && colour === shift(plaster(x, y), 1)) return shift(wall(x, y), 1);
    return colour === cream[1] ? floor[1] : colour;
  });
  const pane = arch(44, 66, (x, y) => (x % 15 === 14 || y % 17 === 16 ? earth[1] : outside.get(x, y)));
  return room.stamp(pane, 41, 96);
}

function town(): Sheet {
  const outside = Sheet.of(44, 66, (_, y) => tone(sky.slice(1), y / 60));
  stand(stand(outside, house(red, 20, 5), 10, 68), house(teal, 22, 4), 33, 68);
  const tiles: Texture = (x, y) => {
    const petal = Math.abs((x % 12) - 6) + Math.abs((y % 12) - 6);
    return x % 12 === 0 || y % 12 === 0 ? cloud[1] : petal === 3 || petal === 0 || petal > 8 ? blue[2] : cloud[3];
  };
  const room = refit({ wall: tiles, floor: [night[2], ...far.slice(1)], bricks: red, outside });
  for (let x = 0; x < ROOM.w; x += 106) bunting(room, [x, 58], [x + 106, 58], 12);
  return room;
}

function marsh(): Sheet {
  const outside = Sheet.of(44, 66, (_, y) => tone([plum[0], plum[1], teal[1], teal[2]], y / 60)).ellipse(
    22,
    24,
    7,
    7,
    teal[4],
  );
  stand(stand(outside, DEAD_TREE, 8, 62), DEAD_TREE.flipped(), 35, 58).fill(0, 58, 44, 8, teal[0]);
  const room = refit({ wall: uprightBoards(shades(teal, 1), 13), floor: night, bricks: plum, outside });
  for (let x = 0; x < ROOM.w; x += 2)
    room.fill(x, CEILING, 2, Math.floor(noise(x, 4) ** 3 * 24) + 2, (_, y) => leaf[(x + y) % 5 ? 1 : 2]);
  const jar = grid('..eee.. .TTTT8. T8M8887 T888M87 T8M8887 .87777.').outline();
  for (const x of [104, 404, 468, 548]) hang(pool(room, [x, 86], 12).fill(x, CEILING, 1, 24, earth[0]), jar, x, 82);
  for (const x of [108, 410, 420, 516, 540, 70]) stand(room, TOADSTOOL, x, 274 + (x % 7) * 3);
  return room;
}

function mountain(): Sheet {
  const outside = Sheet.of(44, 66, (_, y) => tone([far[1], rose[3], amber[4]], y / 50));
  peak(outside, { x: 24, top: 22, foot: 74, half: 36, rock: far.slice(0, 3), snow: cloud.slice(2), snowline: 0.5 });
  const room = refit({ wall: masonry(shades(steel, 2), 22, 11, 0.8), floor: steel, bricks: amber, outside });
  for (let x = 0; x < ROOM.w; x += 5) {
    const length = 4 + Math.floor(noise(x, 8) ** 2 * 16);
    if (x < 470 || x > 545)
      room.fill(x, CEILING, 4, length, (u, y) =>
        u - x < 4.4 * (1 - (y - CEILING) / length) ? blue[u === x ? 4 : 3] : null,
      );
  }
  room.fill(0, CEILING - 2, 486, 3, (x, y) => (noise(x >> 2, y) > 0.2 ? cloud[4] : null));
  return room;
}

export const BAKERIES = { town, marsh, mountain };
