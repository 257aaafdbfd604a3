// Each switch is drawn from off to on, and the game picks the frame. Red is waiting, and green is done.
import { around } from '../effects/shapes';
import { grid } from '../lib/grid';
import { loop, once, times, type Animation } from '../lib/pack';
import { INK, RAMPS, WHITE, type Ramp } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { leaning } from '../people/figure';
import { GLINT } from '../people/props';

const { cream, earth, gold, leaf, red, steel } = RAMPS;

const lampOf = (isOn: boolean): Ramp => (isOn ? leaf : red);
const lamp = (isOn: boolean): Sheet => grid(isOn ? '.ML. MwLl LLLl .ll.' : '.Rr. RFrq rrrq .qq.');
/** Outlined, with its foot on the ground. */
const stood = (sheet: Sheet): Sheet => sheet.outline().crop(0, 0, sheet.w + 2, sheet.h + 1);

const HOUSING = grid(`
  .....444433..... ...4433333322... ..433333333221.. .43333333333221. .43333333333221. 4333333333332221
  JJJJJJJJJJJJJJEE E3eeeeeeeeeeee2d`);

function lever(lean: number): Sheet {
  const pivot: Point = [14, 20];
  const [x, y] = around(pivot, lean * 0.11 - 0.25, 16);
  const sheet = new Sheet(30, 25);
  sheet
    .line(pivot, [x, y], earth[4])
    .line([15, 20], [x + 1, y], earth[3])
    .line([16, 20], [x + 2, y], earth[2]);
  sheet.limb(lampOf(lean > 0), [[x + 1, y + 0.5, 3.8]], { edge: false });
  return stood(sheet.stamp(HOUSING, 7, 17).stamp(grid('.YG. YG#g GGgh .gh.'), 13, 18));
}

const BELL = grid(`
  ......YGGg...... ....YYGGGGgh.... ...YwYGGGGggh... ...YwGGGGGggh... ..GYwGGGGGgghh.. ..GYYGGGGGgghh..
  ..GYGGGGGGgghh.. ..hhhhhhhhHHHH.. ..GYGGGGGGgghh.. .GYYGGGGGGGgghh. GYwYGGGGGGGGgghh gGGGGgggggghhhhH .HHHHHHHHHHHHHH.`);

function bell(swing: number, isOn: boolean): Sheet {
  const tilted = leaning(BELL, -swing);
  const bow = grid('ab....ba abbccbba .abccba. ..b..b..', {
    a: lampOf(isOn)[3],
    b: lampOf(isOn)[2],
    c: lampOf(isOn)[1],
  });
  const sheet = new Sheet(28, 20)
    .stamp(grid('.32. 4321 .21.'), 12 - swing, 17)
    .stamp(tilted, 14 - tilted.w / 2 + swing, 4)
    .stamp(bow, 10, 1);
  return sheet.outline();
}

function plate(height: number, isOn: boolean, width = 26): Sheet {
  const ramp = lampOf(isOn);
  const sheet = new Sheet(width + 4, 7).fill(4, 5 - height, width - 4, height, (x, y) => {
    if (y === 5 - height) return x === 4 || x === width - 1 ? null : ramp[3];
    return ramp[x > width - 3 || y === 4 ? 1 : 2];
  });
  return stood(sheet.fill(1, 5, width + 2, 2, (x, y) => (y === 5 ? gold[x % 6 === 1 ? 4 : 3] : gold[1])));
}

const COFFER = grid(`
  ...BIIBBBBBBbb... .BIBBBBBBBBBBbbv. BIBBGYYYYYYGgbbbv BBBBG#######gbbbv BBBBggggggghhbbbv YYGGGGGGGGGGGgggh
  BBbbbbbbbbbbbbbvV B4bbbbbbbbbbbb3vV BBbbbbbbbbbbbbbvV BBbbbbbbbbbbbbbvV BBbbbbbbbbbbbbbvV B4bbbbbbbbbbbb3vV
  GGgggggggggghhhhH`);

/** Its flag goes up once it is paid. */
function toll(raised: number, jolt: number): Sheet {
  const sheet = new Sheet(34, 31)
    .fill(15, 20, 4, 11, (x) => earth[[4, 3, 3, 2][x - 15]!])
    .stamp(grid('.44333332. 4333322221'), 12, 29);
  const ramp = lampOf(raised > 0.5);
  const hinge: Point = [25, 17 + jolt];
  const [x, y] = around(hinge, 0.16 - raised * 0.41, raised > 0.5 ? 14 : 9);
  sheet
    .line(hinge, [x, y], steel[4])
    .fill(Math.round(x) - (raised > 0.5 ? -1 : 3), Math.round(y), 6, 4, (_, v) => ramp[v === Math.round(y) ? 3 : 2]);
  return stood(sheet.stamp(COFFER, 8, 9 + jolt).stamp(grid('.YGG. YwGGg GGYgh GGggh .ghh.'), 14, 15 + jolt));
}

const WEIGHT = grid('...32... ..3..1.. ..3221.. .432211. .322110. 43221110 32211100');
const PURSE = grid('..J..E.. ...Gg... ..JEEe.. .JJEEEe. JJEYGEed JEEGgeed .Eeeedd.');

/** He stands on its plate. His purse is on the left, and `tilt` runs from −1, too light, to 1. */
function scales(tilt: number, isLoaded: boolean): Sheet {
  const isOn = tilt >= 1;
  const sheet = new Sheet(50, 53).fill(23, 8, 4, 42, (x, y) => (y % 14 === 6 ? gold[1] : gold[[4, 3, 2, 1][x - 23]!]));
  for (const side of [-1, 1]) {
    const [x, y] = [24.5 + side * 17, Math.round(8 - side * tilt * 5)];
    for (const drop of [0, 1]) sheet.line([24.5, 7 + drop], [x, y - 1 + drop], gold[drop ? 1 : 3]);
    for (const out of [-6, 6]) sheet.line([x, y], [x + out, y + 13], steel[3]);
    if (side > 0 || isLoaded) sheet.stamp(side > 0 ? WEIGHT : PURSE, x - 4, y + 7);
    sheet.stamp(grid('YYGGGGGGGGgggh .GGgggggghhhh.'), x - 7, y + 14);
  }
  sheet.limb(gold, [[25, 7, 4.2]]).stamp(lamp(isOn), 23, 5);
  return stood(sheet).stamp(plate(isLoaded ? 2 : 4, isOn, 28), 9, 46);
}

const PADLOCK = grid(`
  .YYYYGGGGGGGg. YwYGGGGGGGGggh YYGGGH##HGGggh YGGGG####YGggh YGGGG####YGggh YGGGGH##YGGggh YGGGGG##YGGggh
  GGGGG####Ygggh GGGGGGYYYggghh .gghhhhhhhhhH.`);
const SHACKLE = grid('..444433.. .4w322332. 443....332 43......32 43......32 43......32 43........ 43........');
const CAPITAL = grid('w44444444444333332 433333333333322221 .1111111111111100.');
const FOOT = grid('..4433333322.. .443333333221. 43333333322221');
const KEY_IN = [grid('.w. .Y. .G. .Y. .G. .g.'), grid('..... wYGGg .....')];

/** On a pillar, so that he does not hide it. */
function lock(step: number): Sheet {
  const rise = [0, 0, 0, 5, 3][step]!;
  const sheet = new Sheet(22, 49)
    .fill(7, 26, 8, 20, (x, y) => steel[y % 7 === 4 ? 1 : [4, 3, 3, 2, 3, 2, 2, 1][x - 7]!])
    .stamp(FOOT, 4, 46)
    .stamp(SHACKLE, 6, 7 - rise)
    .stamp(CAPITAL, 2, 23)
    .stamp(PADLOCK, 4, 13)
    .stamp(lamp(step > 2), 9, 24);
  if (step > 0) sheet.stamp(KEY_IN[step > 1 ? 1 : 0]!.outline(), step > 1 ? 7 : 8, step > 1 ? 15 : 14);
  return step === 3 ? stood(sheet).stamp(GLINT, 16, 4) : stood(sheet);
}

export function switches(): Record<string, Sheet | Animation> {
  return {
    lever: once(24, [-1, -0.5, 0, 0.6, 1.15, 1].map(lever)),
    bell: once(24, [bell(0, false), bell(0, true)]),
    ringing: once(
      16,
      [3, 4, 1, -3, -4, -1, 2, 3, 0, -2, -1, 1, 0].map((swing) => bell(swing, true)),
    ),
    stand: once(24, [plate(5, false), plate(3, false), plate(2, true)]),
    pay: once(24, [toll(0, 0), toll(0, 1), toll(0.3, -1), toll(0.9, 0), toll(1, 0)]),
    weigh: once(24, [scales(-1, false), ...[-1, -0.7, -0.4, -0.15, 0.4, 1].map((tilt) => scales(tilt, true))]),
    key: once(24, times(5, lock)),
  };
}

const KEY = grid(`
  ..YYGG.. .YwGGGg. YwG..Ggh YG.rr.gh YG.rq.gh GGG..ggh .GGGggh. ..YGgh.. ...Yg... ..YGgh.. ...Yg... ...YgGg.
  ...Ygh.. ...YgGGg ...Gghhh`);

const STILL_KEY = KEY.padded(8, 16).outline();
const shone = (at: number): Sheet =>
  STILL_KEY.map((colour, x, y) => (colour !== INK && Math.abs(x + y - at) < 2 ? WHITE : colour));
export const KEY_SHINING = loop(14, [...times(10, () => STILL_KEY), ...[4, 8, 12, 16, 20].map(shone)]);

const CLOCK_FRAMES = 17;

/** From run out to full. The last quarter is red. */
export function clock(): Animation {
  const face = (left: number): Sheet => {
    const sheet = new Sheet(16, 18)
      .stamp(grid('YGGg .gh.'), 6, 0)
      .ellipse(8, 10, 8, 8, (x, y) => gold[x + y < 15 ? 3 : x + y < 21 ? 2 : 1]);
    sheet.ellipse(8, 10, 6.3, 6.3, (x, y) => {
      const gone = (Math.atan2(x - 7.5, 9.5 - y) / (2 * Math.PI) + 1) % 1;
      return gone < 1 - left ? cream[4] : left > 0.3 ? leaf[2] : red[2];
    });
    return sheet
      .line([7.5, 9.5], around([7.5, 9.5], 0.75 - left, 5), INK)
      .fill(7, 9, 2, 2, INK)
      .outline();
  };
  return once(
    8,
    times(CLOCK_FRAMES, (step) => face(step / (CLOCK_FRAMES - 1))),
  );
}

/** Repeated along its length: across, and downwards. */
export const ROPE = grid('#### WCCc Ccxx ####');
export const CORD = grid('#Wc# #Cc# #Cx# #cx#');
export const POST = grid('#JEEe# #JEee# #JEEe# #EEEd#');
export const BRACKET = grid(`
  JJJJJJJJJJJJJJJJJJJE EE3EEEEEEEEEEE3EEEEe eeeeeeeeeeeeeeeeeeed .JEEe.JEe........... .JEEeJEe............
  .JEEeEe............. .JEEee.............. .JEEe...............`).outline();
export const PURSE_ICON = PURSE.padded(8, 8).outline();
