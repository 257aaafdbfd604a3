import { grid } from '../lib/grid';
import { loop, type Animation } from '../lib/pack';
import { RAMPS, WHITE, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';

const { blue, gold, earth, night } = RAMPS;

const MUG =
  '.ww.www.... wwwwwwwww.. wWwwwWwwW.. YGwGGGGgg.. YGwGGGGgggg YGGGGGGgg.g YGYGGGGgg.g YGYGGGGgg.g YGYGGGGgggh YGGGGGGgg.. ggggggghh..';
const WAX = '..X... .WWWC. .WWWC. .WWCC. .WWCC. .WWCC. GGGggh .ggh..';
const FLAMES = [
  '..R... ..RR.. .RGR.. .RYGR. .GwG..',
  '...R.. ..RR.. .RGGR. .RYGR. ..wG..',
  '...... ..R... .RGR.. .RYGR. .GwG..',
  '.R.... .RR... .RGR.. .RYG.. .GwG..',
];
const SMOKE = '...2.. ..2... ..2... ...2.. ......';
const MOON =
  '...YYG...... ..YYG....w.. .YYG....wYw. .YGG.....w.. YYGG........ YGGG........ YGGGg....... YGGGGg.....g .GGGGGg...gg .gGGGGGGGgg. ..ggGGGggg.. ....gggg....';
// prettier-ignore
const STARS = [[30, 11], [36, 20], [27, 22], [33, 29], [21, 7]] as const;

function candle(top: string): Sheet {
  return new Sheet(10, 16).stamp(grid(WAX).outline(), 1, 5).stamp(grid(top), 2, 1);
}

/** A round window on the moon. One star after another twinkles. */
function moonWindow(beat: number): Sheet {
  const sky = (x: number, y: number): Colour => (y + ((x + y) & 1) * 3 > 31 ? blue[1] : blue[0]);
  const moon = (x: number, y: number): Colour => {
    const fromShadow = Math.hypot(x - 25, y - 17);
    return fromShadow < 10.5 ? sky(x, y) : gold[fromShadow < 12 ? 2 : fromShadow < 15 ? 3 : 4];
  };
  const sheet = new Sheet(46, 46)
    .ellipse(23, 23, 22, 22, (x, y) => earth[x + y < 40 ? 4 : x + y < 56 ? 3 : 2])
    .ellipse(23, 23, 19.5, 19.5, night[0])
    .ellipse(23, 23, 18.5, 18.5, sky)
    .ellipse(20, 22, 12, 12, moon);
  STARS.forEach(([x, y], star) =>
    star === beat ? sheet.stamp(grid('.Y. YwY .Y.'), x - 1, y - 1) : sheet.fill(x, y, 1, 1, WHITE),
  );
  return new Sheet(48, 48).stamp(sheet.outline(), 0, 0);
}

/** A Tavern Night counts wins in mugs and lives in candles. */
export function nightArt(): Record<string, Sheet | Animation> {
  const framed = (drawn: Sheet): Sheet => new Sheet(14, 14).stamp(drawn, 0, 0);
  return {
    'night/mug': framed(grid(MUG).outline()),
    'night/mugToWin': framed(
      grid(MUG)
        .map(() => night[4])
        .outline(),
    ),
    'night/candle': loop(6, FLAMES.map(candle)),
    'night/candleOut': candle(SMOKE).map((colour) => (colour === night[0] ? colour : night[4])),
    'night/moon': framed(grid(MOON).outline()),
    'night/window': loop(
      3,
      STARS.map((_, beat) => moonWindow(beat)),
    ),
  };
}
