// The fifth stop: a town at dusk that waits for its bell, and the loft where the bell hangs.
import { glow, mixed, sky, stars, streaks, washed } from '../endings/painting';
import { house } from '../kingdom/miniatures';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, type Animation } from '../lib/pack';
import { RAMPS, tone, WHITE, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { stand } from '../rooms/light';
import { arch, archStones, block, boards, masonry, ROOM, shades, WOOD } from '../rooms/materials';
import { barrel, sack } from '../rooms/props';
import { brace } from '../terrain/materials';
import { beads, points } from '../terrain/sketch';
import { still } from '../terrain/vista';
import { PROPS } from '../town/props';
import { farSummit, plant, shading, wovenNest } from './countryside';
import type { StopArt } from './stop-pack';
import { saying } from './saying';
import { afterSundown, bellTower, cobble, terrace } from './townscape';

const { amber, blue, cream, earth, gold, night, plum, red, rose, steel, teal } = RAMPS;
const FLOOR = 204;
const SILL = 190;
/** The middle, height and width of each opening. */
const ARCHES = beads('60,96,84 184,104,92 320,128,132 456,104,92 580,96,84');
const LANTERNS = points('122,128 242,128 398,128 518,128');

function dusk(horizon: number): Sheet {
  const room = stars(sky([blue[0], plum[1], plum[2], rose[2], red[4]], 20, horizon), 150, 110);
  streaks(room, beads('190,112,50 440,104,44 60,90,50 590,80,46'), rose[1], rose[3]);
  return farSummit(room, [462, horizon - 56], horizon + 20, plum[2], 0.55);
}

function darkStreet(): Sheet {
  const town = cobble(terrace(210, 72, 92), 210);
  plant(town, bellTower(152), '380,216');
  plant(town, still(PROPS.ipe()), '90,226 570,230');
  plant(town, still(PROPS.catOnBarrel()), '470,224');
  plant(town, still(PROPS.crates()), '60,310 590,320');
  return dusk(140).stamp(afterSundown(town, mixed(plum[0], blue[1], 0.3), 0.58, night[0]), 0, 0);
}

function townBelow(panes: Colour): Sheet {
  const room = dusk(152);
  room.fill(0, 164, ROOM.w, 34, plum[0]);
  [0.78, 0.68, 0.58].forEach((distance, row) => {
    for (let x = row * 7; x < ROOM.w; x += 19) {
      const home = house(x % 3 ? red : amber, 14 + (x % 3) * 2, 1 + (x % 2)).map((colour) =>
        colour === blue[1] ? panes : mixed(colour, plum[row ? 0 : 1], distance),
      );
      stand(room, home, x, 166 + row * 12 + Math.round(noise(x, row) * 5));
    }
  });
  return room;
}

function stonework(): Sheet {
  const wall = new Sheet(ROOM.w, ROOM.h).fill(0, 0, ROOM.w, FLOOR, masonry(shades(RAMPS.skin, 2), 22, 11, 0.75));
  for (const [x, h, w] of ARCHES) stand(wall, archStones(w + 14, h + 7, shades(cream, 3), 11), x, SILL + 1);
  for (const [x, h, w] of ARCHES) {
    const opening = arch(w, h, WHITE);
    for (let v = 0; v < h; v++)
      for (let u = 0; u < w; u++) if (opening.get(u, v)) wall.erase(x - w / 2 + u, SILL - h + v);
  }
  wall
    .stamp(block(ROOM.w, 5, shades(cream, 3)), 0, SILL)
    .fill(0, FLOOR, ROOM.w, ROOM.h, boards(shades(earth, 3), 9, 130));
  wall.fill(0, FLOOR, ROOM.w, 5, shading(wall, 0.4));
  for (const [left, y, w] of beads('0,26,640 250,68,140 408,126,50'))
    wall.stamp(block(w, y > 100 ? 5 : 10, WOOD).outline(earth[0]), left - 1, y);
  brace(wall, 406, 154, 428, 132);
  plant(wall, barrel(26, 32), '96,222 566,226 590,300');
  plant(wall, sack(gold), '66,226 60,306');
  return wall;
}

function loft(isLit: boolean): Sheet {
  const room = townBelow(isLit ? gold[3] : night[0]).stamp(
    washed(stonework(), isLit ? rose[0] : mixed(plum[0], blue[1], 0.25), isLit ? 0.24 : 0.58),
    0,
    0,
  );
  glow(room, [320, 226], 210, 36, isLit ? amber[3] : rose[3], 0.07);
  for (const [x, y] of LANTERNS) {
    if (isLit) glow(room, [x, y], 34, 38, amber[3], 0.15);
    room.fill(x, y - 16, 1, 10, night[0]);
    stand(
      room,
      arch(8, 13, (u, v) => (v < 3 || v > 11 ? steel[1] : !isLit ? night[3] : gold[u > 1 && u < 6 ? 4 : 3])).outline(),
      x,
      y + 7,
    );
  }
  return room;
}

/** Hung from the middle of its top edge, and swung by `angle` radians. */
function greatBell(angle: number): Sheet {
  return Sheet.of(86, 64, (x, y) => {
    const dx = x - 42.5;
    const [u, v] = [dx * Math.cos(angle) - y * Math.sin(angle), dx * Math.sin(angle) + y * Math.cos(angle)];
    if (v < 7) return Math.abs(u) < 4 ? steel[u < 0 ? 2 : 1] : null;
    if (v > 52) return Math.hypot(u + angle * 36, v - 54) < 5 ? steel[v < 55 ? 1 : 2] : null;
    const half = Math.min(Math.sqrt(v - 6.5) * 5.4, 13 + v * 0.11 + (Math.max(0, v - 32) / 20) ** 2 * 8);
    if (Math.abs(u) > half) return null;
    const isBand = [17, 42, 46].some((band) => Math.abs(v - band) < 0.7);
    return tone(gold.slice(1), 0.9 - Math.abs(u / half + 0.4) * 0.56 - (isBand ? 0.3 : 0));
  }).outline();
}

function pigeon(): Animation {
  return loop(
    2,
    [0, 1].map((nod) =>
      new Sheet(22, 18)
        .limb(steel, beads('20,9,1.5 13,12,5.5 9,12,5.5'))
        .limb(teal, beads('7,9,3.4'), { edge: false })
        .limb(steel, [[6, 5 + nod, 3.8]], { edge: false })
        .fill(0, 5 + nod, 3, 2, amber[3])
        .fill(4, 3 + nod, 2, 2, WHITE)
        .set(4, 4 + nod, night[0])
        .line([11, 12], [16, 13], steel[1])
        .outline(),
    ),
  );
}

function woollenBall(): Sheet {
  return new Sheet(10, 10)
    .limb(red, beads('5,5,5'))
    .line([1, 6], [6, 1], cream[4])
    .line([3, 8], [8, 3], cream[3])
    .outline();
}

export function belfryArt(): StopArt {
  return {
    paintings: { room: stand(loft(false), greatBell(0), 320, 143), later: loft(true), street: darkStreet() },
    props: {
      bell: loop(8, [0, 0.16, 0.26, 0.16, 0, -0.16, -0.26, -0.16].map(greatBell)),
      ball: woollenBall(),
      pigeon: pigeon(),
      hush: saying(
        grid(
          '...hh.....rrr. ..YGGg...r...r .YGGGgg......r .YGGGgg.....r. .YGGGgg....r.. .GGGGgg....r.. GGGGGggh...... hhhhhhhh...r.. ...11.........',
        ),
      ),
      peep: saying(
        grid('...pppppp ...pppppp ...p....p ...p....p ...p....p ...p....p .ppp..ppp pPpp.pPpp pppp.pppp .pp...pp.'),
      ),
      nest: wovenNest(30, 10, gold),
    },
  };
}
