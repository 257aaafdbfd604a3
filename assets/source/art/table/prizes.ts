import { grid } from '../lib/grid';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS, WHITE, type Colour, type Ramp } from '../lib/palette';
import { noise } from '../lib/noise';
import { Sheet, type Point } from '../lib/sheet';
import { picture } from '../monstrinhos/rig/colours';

const { amber, steel, gold, blue, red, leaf, rose, plum, teal, earth, cream, night, cloud } = RAMPS;

export const METALS = {
  bronze: { metal: amber, ribbon: leaf },
  prata: { metal: [steel[1], steel[2], steel[3], steel[4], WHITE], ribbon: blue },
  ouro: { metal: gold, ribbon: red },
} as const satisfies Record<string, { metal: Ramp; ribbon: Ramp }>;
type Metal = (typeof METALS)[keyof typeof METALS];

function star(cx: number, cy: number, radius: number): Point[] {
  return times(10, (i) => {
    const far = i % 2 ? radius * 0.45 : radius;
    return [cx + Math.sin((i * Math.PI) / 5) * far, cy - Math.cos((i * Math.PI) / 5) * far];
  });
}

function strap(sheet: Sheet, ribbon: Ramp, width: number, drop: number): void {
  for (let y = 0; y < drop; y++) {
    const inward = Math.round(((sheet.w / 2 - width / 2 - 1) * y) / drop) + 1;
    const stripe = (along: number, shade: 1 | 2): Colour =>
      Math.abs(along - (width - 1) / 2) < width / 6 ? cream[shade + 2]! : ribbon[shade];
    for (let along = 0; along < width; along++) sheet.set(sheet.w - 1 - inward - along, y, stripe(along, 1));
    for (let along = 0; along < width; along++) sheet.set(inward + along, y, stripe(along, 2));
  }
}

/** A disc of this radius on its ribbon. */
export function medal({ metal, ribbon }: Metal, radius: number): Sheet {
  const drop = Math.round(radius / 2) * 2;
  const sheet = new Sheet(radius * 2, radius * 2 + drop);
  const cy = drop + radius;
  strap(sheet, ribbon, Math.round(radius * 0.7), drop + 2);
  sheet.ellipse(
    radius,
    cy,
    radius,
    radius,
    (x, y) => metal[x - radius + y - cy < -2 ? 4 : x - radius + y - cy < radius * 0.7 ? 3 : 1],
  );
  sheet.ellipse(radius, cy, radius * 0.78, radius * 0.78, metal[2]);
  sheet.polygon(star(radius + 0.7, cy + 1.2, radius * 0.72), metal[1]);
  return sheet.polygon(star(radius, cy + 0.3, radius * 0.72), (x) => metal[x < radius ? 4 : 3]).outline();
}

const blank = (): Sheet => new Sheet(18, 18);

function sunflower(): Sheet {
  const sheet = blank().stamp(grid('...Ll.ML ML.LlLl. .LlLl... ...Ll...'), 5, 13);
  for (let i = 0; i < 10; i++)
    sheet.limb(gold, [[9 + Math.sin(i * 0.63) * 5, 7 + Math.cos(i * 0.63) * 5, 2]], { edge: false });
  return sheet.limb(earth.slice(0, 4), [[9, 7, 3.6]], { rough: 0.4 });
}

function bear(): Sheet {
  const fur = [earth[1], earth[2], earth[3], earth[3], earth[4]];
  const sheet = blank().limb(fur, [[9, 13, 4.6]]);
  for (const x of [4, 14])
    sheet
      .limb(fur, [[x, 2.5, 2.4]])
      .limb(fur, [[x, 15.5, 2.4]])
      .limb(fur, [[x - (9 - x) / 5, 11.5, 1.8]]);
  return sheet
    .limb(fur, [[9, 6, 5.6]], { squash: 0.85 })
    .stamp(grid('#....# ..CC.. .C##C. ..CC.. ...... rr..rr rrRRrr'), 6, 5);
}

function rainbow(): Sheet {
  const bands = [plum[3], blue[3], leaf[3], gold[3], red[2]];
  return Sheet.of(18, 18, (x, y) => (y < 14 ? bands[Math.floor(Math.hypot(x - 8.5, (y - 13) * 0.85) - 4)] : null))
    .limb(cloud, [[3.5, 14, 3.5]], { squash: 0.7 })
    .limb(cloud, [[14.5, 14, 3.5]], { squash: 0.7 });
}

function planet(): Sheet {
  const ring = (front: boolean): Sheet =>
    Sheet.of(18, 18, (x, y) => {
      const down = y - 8.5 + (x - 8.5) * 0.35;
      const far = Math.hypot((x - 8.5) / 9, down / 3.2);
      return far < 1 && far > 0.62 && down > 0 === front ? gold[front ? 3 : 2] : null;
    });
  return ring(false)
    .limb(teal, [[9, 9, 6]])
    .stamp(ring(true), 0, 0)
    .stamp(grid('.w. www .w.'), 0, 1);
}

export const KEEPSAKES: Record<string, Sheet> = {
  marble: blank()
    .limb(blue, [[9, 10, 6]])
    .stamp(grid('....GY ...GG. .rrR.. rR.... r.....'), 6, 8)
    .fill(6, 6, 2, 2, WHITE),
  shell: picture(`
    .....AAiAi..... ...AiAAmAAmi... ..AAmAAmAimii.. .AAAmAAmAimiim. AiAAAmAmAmiiimn AAiAAmAmimiimin
    .AAiAAmmmiimin. ..AAiAmmmimin.. ....AiimiimN... .....Aiimn..... ...AAiiimmmn... ...iimmmmnnn...`),
  boat: picture(`
    ........w........ .......ww4....... ......www44...... .....wwww444..... ww..wwwww4444..43 .wwwww33333w4443.
    ..wwwwwwww44443.. ...wwwwww44443... .IBB4444443333BI. IBBbBBIBBbbBBIBbb`),
  top: picture(`
    ......JE...... ......JE...... ...JJJJEEEe... .FFRRRRRRrrrq. FRRRRRRRrrrrqq YYYGGGGGGggghh .IBBBBBbbbbvv.
    ..JJJEEEEeed.. ...JJEEEeed... ....JEEeed.... .....EEed..... ......42...... ......3.......`),
  kite: picture(`
    ......RG...... .....RRGG..... ....RFRGYG.... ...RFRRGGGG... ..RRRRRGGGGg.. .rrrrrrgggggg. ..BBBBBLLLLl..
    ...BIBBLLLl... ....BBBLLl.... .....BbLl..... ......bl...... ......w....... ....iiwii..... .......w..B...
    ........wwwww. ..........B...`),
  sunflower: sunflower(),
  drum: picture(`
    JW............WJ .JE..........EJ. ...E.WWWWWW.E... ..WWWEWWWWEWCC.. .WWWWWWWWWWWCCC. .GGWWWWWWWCCCgg. .RYGGGGGGGgggqq.
    .RwRRRwRrrwrrqq. .RRwRwRwrwrwrwq. .RRRwRRrwrrrwqq. .GGRRRRrrrrqqgh. ..YGGGGGGggggh..`),
  bear: bear(),
  jar: picture(`
    ..JJJJEEEe.. ..EEEEeeed.. ...IBBBBb... .IIvvvvvvBb. IwvvvvvYvvvb IwvvvvYwYvvb IwvYvvvYvvvb IvvvvvvvvvVb
    IvvvYvvvvYVb IvvYwYvvvvVb IvvvYvvMvVVb BvvvvvvvVVVb .BBBbbbbbbb.`),
  rainbow: rainbow(),
  rocket: picture(`
    ......R...... .....RRr..... ....RFRrq.... ....www43.... ...wwww443... ...wwVVV43... ...wVIBbV3... ...wVBbbV3...
    ...wwVVV43... ..Rwwww443q.. .RRwwwr443rq. RRrwwwr443rrq Rr..22r11..rq .....YwG..... .....jYa..... ......j......`),
  egg: blank()
    .limb(plum, [
      [9, 6, 4.6],
      [9, 11, 6.6],
    ])
    .stamp(grid('..Y.. YYYGG .YGG. .G.G.'), 6, 9)
    .stamp(grid('w..... ...... .....Y'), 7, 4),
  crown: picture(`
    .......w....... w.....YYG.....G YG....YGg....Gg YYG..YYGGg..GGg YYGGYYGGGGgGGgg YYGGGGGRGGGGGgg YGBGGGRFrGGGLgh
    YGbGGGGrGGGglgh YGGGGGGGGGggggh ggggggggghhhhhh wwww2wwww2www44`),
  planet: planet(),
};

/** The afterlife corner: a patch of night sky, where the moon keeps shop. */
export function corner(): Animation {
  const [w, h] = [84, 172];
  const moon = new Sheet(52, 60)
    .limb([gold[1], gold[2], gold[3], gold[4], gold[4]], [[25, 37, 21]])
    .ellipse(38, 47, 3, 2, gold[2])
    .ellipse(14, 49, 2, 1.5, gold[3])
    .stamp(
      grid(
        'H...H.......H...H .HHH.........HHH. ................. iii...........iii ......H...H...... .......HHH.......',
      ),
      15,
      35,
    )
    .limb(
      plum,
      [
        [26, 17, 12],
        [34, 7, 5],
        [45, 12, 2],
      ],
      { squash: 0.8 },
    )
    .limb(cloud, [
      [9, 25, 3],
      [25, 22, 3.2],
      [41, 27, 3],
    ])
    .limb(rose, [[47, 16, 3.4]])
    .outline();
  const frames = times(4, (frame) => {
    const sky = Sheet.of(
      w,
      h,
      (x, y) => [night[1], plum[0], plum[0], plum[1], plum[2]][Math.floor((y + ((x + y) & 1) * 5) / 38)],
    );
    for (let i = 0; i < 26; i++) {
      const twinkle = (i + frame) % 4 === 0 && i % 3 === 0;
      sky.stamp(grid(twinkle ? '.Y. YwY .Y.' : '... .U. ...'), noise(i, 1) * (w - 4), noise(i, 2) * (h - 30));
    }
    sky.stamp(moon, 14, 92 + (frame >> 1));
    for (const [x, y, radius] of [
      [8, 162, 13],
      [76, 160, 14],
      [30, 164, 13],
      [54, 166, 14],
    ] as const)
      sky.limb([plum[2], plum[3], plum[4], cloud[3], cloud[4]], [[x, y, radius]], { squash: 0.8 });
    return sky.crop(1, 1, w - 2, h - 2).outline();
  });
  return loop(2, frames);
}
