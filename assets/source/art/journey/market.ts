// The fourth stop: the market's two gates, the way behind each, and the little square where both ways meet.
import { mixed, sky, toned, washed } from '../endings/painting';
import { swell } from '../kingdom/relief';
import { RAMPS, WHITE, type Colour, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { stand } from '../rooms/light';
import { arch, archStones, block, boards, PALE_WOOD, ROOM, shades, uprightBoards } from '../rooms/materials';
import { battlements, bunting } from '../rooms/outdoors';
import { loaf } from '../rooms/props';
import { beam } from '../terrain/materials';
import { beads, points, scatter } from '../terrain/sketch';
import { still } from '../terrain/vista';
import { backdrop } from '../town/backdrop';
import { SANDSTONE } from '../town/buildings';
import { PROPS } from '../town/props';
import { fairClouds, farSummit, plant, shading } from './countryside';
import type { StopArt } from './stop-pack';
import { saying } from './saying';
import { bellTower, cobble, paintedHouse, terrace, tiledRoof } from './townscape';

const { amber, blue, cream, earth, gold, red, rose, teal } = RAMPS;
const OPENING = { w: 60, h: 76 };
const STREET = 198;
const prop = (name: keyof typeof PROPS): Sheet => still(PROPS[name]());

function skyline(roofsAt: number, low: Colour = blue[4]): Sheet {
  const room = sky([RAMPS.sky[0], RAMPS.sky[1], RAMPS.sky[2], low], 0, roofsAt + 30);
  fairClouds(room, '130,70 330,46 560,56 270,100', RAMPS.sky[3]);
  return farSummit(room, [470, roofsAt - 44], roofsAt + 60, low, 0.25).stamp(
    backdrop()['backdrop/middle']!,
    0,
    roofsAt - 20,
  );
}

function stairsBeyond(): Sheet {
  const view = Sheet.of(OPENING.w, OPENING.h, RAMPS.sky[2])
    .stamp(tiledRoof(40, 22, amber), 28, 12)
    .stamp(tiledRoof(44, 20, red), -8, 17);
  return view.fill(0, 34, OPENING.w, 42, (x, y) => {
    if (Math.abs(x - 29.5) > 11 + Math.floor((y - 34) / 6) * 3) return rose[x < 30 ? 2 : 3];
    return cream[[4, 4, 3, 2, 2, 1][(y - 34) % 6]!];
  });
}

function canalBeyond(): Sheet {
  return Sheet.of(OPENING.w, OPENING.h, (x, y) => (y < 42 ? RAMPS.sky[3] : blue[swell(x / 6, y) > 0.7 ? 3 : 2])).stamp(
    prop('boat'),
    0,
    16,
  );
}

/** A gate of one colour, with a view of where it leads. */
function gate(colour: Ramp, beyond: Sheet): Sheet {
  const sheet = new Sheet(104, 128).fill(6, 22, 92, 106, SANDSTONE);
  sheet
    .fill(6, 22, 92, 4, shading(sheet))
    .fill(94, 26, 4, 102, shading(sheet))
    .stamp(tiledRoof(104, 22, colour), 0, 0);
  stand(sheet, archStones(OPENING.w + 18, OPENING.h + 9, shades(colour, 2), 9), 52, 129);
  const view = arch(OPENING.w, OPENING.h, (x, y) => beyond.get(x, y));
  return stand(sheet, view.outline(colour[0]), 52, 129);
}

function twoGates(): Sheet {
  const room = skyline(104).stamp(
    terrace(STREET, 104, 140).map((colour, x) => (Math.abs(x - 320) > 170 ? colour : null)),
    0,
    0,
  );
  room.stamp(battlements(160, 66, shades(cream, 3)), 240, STREET - 66);
  cobble(room, STREET);
  stand(room, gate(red, stairsBeyond()), 200, STREET + 1);
  stand(room, gate(blue, canalBeyond()), 440, STREET + 1);
  bunting(bunting(bunting(room, [246, 94], [396, 94], 14), [0, 70], [154, 94], 12), [486, 94], [640, 70], 12);
  plant(room, prop('fruitStall'), '286,204 590,236');
  plant(room, prop('cheeseStall'), '356,204');
  plant(room, prop('fishStall'), '96,214');
  plant(room, prop('sacks'), '526,212 70,310');
  plant(room, prop('crates'), '30,240 530,320');
  plant(room, prop('catOnBarrel'), '580,310');
  return scatter(room, prop('pigeons'), '210,286 390,316');
}

function overTheRoofs(): Sheet {
  const room = skyline(150).stamp(washed(terrace(310, 96, 116), RAMPS.far[3], 0.55), 0, 0);
  room.stamp(washed(terrace(372, 100, 110), RAMPS.far[2], 0.35), 0, 0);
  stand(room, washed(bellTower(170), RAMPS.far[3], 0.3), 560, 250);
  for (const [x, y] of points('150,222 500,222 20,222')) stand(room, prop('smokingChimney'), x, y);
  stand(stand(room, prop('washingLine'), 216, 216), prop('weathercock'), 450, 218);
  for (const [left, w, paint] of beads('-30,330,0 344,330,1')) {
    for (let i = 0; i < 4; i++) room.stamp(paintedHouse(78, 102, paint * 4 + i), left + 5 + i * 78, 262);
    room.stamp(tiledRoof(w, 70, paint ? amber : red), left, 214);
  }
  for (let x = 262; x < 384; x += 17) beam(room, x, 196, 3, 18);
  return beam(room, 260, 196, 124, 3).stamp(
    block(124, 6, PALE_WOOD, boards(PALE_WOOD, 6, 20)).outline(earth[0]),
    260,
    213,
  );
}

function alongTheCanal(): Sheet {
  const quay = 178;
  const room = skyline(84)
    .stamp(washed(terrace(quay, 84, 112), blue[4], 0.22), 0, 0)
    .fill(0, quay, ROOM.w, 14, SANDSTONE);
  bunting(bunting(room, [120, 112], [320, 112], 14), [320, 112], [520, 112], 14);
  for (const [x, y] of points('204,180 436,180')) stand(room, prop('streetLamp'), x, y);
  const shore = quay + 14;
  const reflection = toned(room, [blue[1], blue[1], blue[2], mixed(blue[2], teal[3], 0.5), blue[3]]);
  room.fill(0, shore, ROOM.w, ROOM.h, (x, y) => {
    const water = swell(x / 18, y / 1.7) > 0.84 ? blue[3] : y > 300 + swell(x / 30, y / 2) * 30 ? blue[1] : blue[2];
    const mirrored = reflection.get(x + Math.round(Math.sin(y / 2) * 2), shore * 2 - y - 1);
    return y === shore ? blue[4] : mirrored && swell(x / 26, y / 1.3) > (y - shore) / 70 ? mirrored : water;
  });
  for (const [x, y] of points('96,262 548,262')) stand(room, prop('flagPole'), x, y);
  return stand(room, prop('boat'), 500, 340);
}

function meetingSquare(): Sheet {
  const room = skyline(130, rose[4]);
  stand(room, washed(bellTower(140), rose[4], 0.3), 340, 206);
  room.stamp(battlements(ROOM.w, 30, shades(cream, 3)), 0, STREET - 30);
  for (const [x, h, paint] of beads('30,130,2 92,112,3 152,124,0 548,120,4 610,136,5'))
    stand(room, paintedHouse(60, h, paint), x, STREET);
  cobble(room, STREET);
  plant(room, prop('ipe'), '104,208 520,206');
  plant(room, prop('barrels'), '70,290 580,270');
  const cloth = Sheet.of(56, 10, (x, y) => (y > 7 && x % 4 > 1 ? null : ((x >> 2) + (y >> 2)) & 1 ? teal[3] : WHITE));
  const table = beam(beam(new Sheet(56, 22), 5, 4, 4, 18), 47, 4, 4, 18).stamp(cloth, 0, 0);
  return plant(room, table.outline(earth[0]), '330,230').stamp(prop('pigeons'), 280, 290);
}

function arrow(colour: Ramp): Sheet {
  return new Sheet(28, 20)
    .polygon(points('0,6 15,6 15,0 28,10 15,20 15,14 0,14'), (_, y) => colour[y < 9 ? 3 : 2])
    .outline(WHITE)
    .outline();
}

/** Long enough for six children. */
function barge(): Sheet {
  return Sheet.of(166, 26, (x, y) => {
    const end = Math.abs(x - 82.5) / 83;
    const down = y - 14 + end ** 8 * 16;
    if (down < 0 || y > 25 - end ** 10 * 22) return null;
    return down < 2 ? gold[3] : down < 6 ? red[2] : earth[y % 3 ? 2 : 1];
  }).outline();
}

function washtub(): Sheet {
  const staves = uprightBoards(PALE_WOOD, 7);
  return Sheet.of(86, 24, (x, y) => {
    if (Math.abs(x - 42.5) > 43 - y / 4) return null;
    return y % 13 > 3 && y % 13 < 7 ? RAMPS.steel[y % 13 === 4 ? 3 : 2] : staves(x, y);
  }).outline();
}

function spiral(): Sheet {
  const sheet = new Sheet(14, 14);
  for (let turn = 0; turn < 14; turn += 0.05)
    sheet.set(7 + Math.cos(turn) * turn * 0.48, 7 + Math.sin(turn) * turn * 0.48, RAMPS.plum[2]);
  return sheet;
}

const CHEESE = new Sheet(18, 12)
  .polygon(points('0,5 13,0 18,4 18,12 0,12'), (x, y) => gold[y < 5 ? 4 : x % 6 > 3 && (y + (x >> 2)) % 4 > 1 ? 2 : 3])
  .outline(gold[0]);

function sandwich(): Sheet {
  const filling = Sheet.of(40, 9, (x, y) => (y < 5 + Math.abs((x % 8) - 4) ? gold[y < 3 ? 4 : 3] : null)).outline(
    gold[1],
  );
  return new Sheet(42, 26).stamp(loaf(36, 9), 2, 15).stamp(filling, 0, 9).stamp(loaf(36, 9), 2, 0);
}

export function marketArt(): StopArt {
  return {
    paintings: { room: twoGates(), roofs: overTheRoofs(), canal: alongTheCanal(), later: meetingSquare() },
    props: {
      'arrow/red': arrow(red).flipped(),
      'arrow/blue': arrow(blue),
      dizzy: saying(spiral()),
      barge: barge(),
      tub: washtub(),
      cat: PROPS.cat(),
      bread: loaf(24, 10),
      cheese: CHEESE,
      sandwich: sandwich(),
    },
  };
}
