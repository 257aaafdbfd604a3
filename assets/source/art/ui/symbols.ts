import { grid } from '../lib/grid';
import { loop, once, times, type Animation } from '../lib/pack';
import { INK, RAMPS } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';

const { gold, night } = RAMPS;

/** Outlined, and grown to an even size. */
export function symbol(text: string): Sheet {
  const lined = grid(text).outline();
  return new Sheet(lined.w + (lined.w % 2), lined.h + (lined.h % 2)).stamp(lined, 0, 0);
}

const turned = (sheet: Sheet): Sheet => Sheet.of(sheet.h, sheet.w, (x, y) => sheet.get(y, x));
const upsideDown = (sheet: Sheet): Sheet => turned(turned(sheet).flipped());
const emptied = (sheet: Sheet): Sheet => sheet.map((colour) => (colour === INK ? INK : night[3]));

const STAR = symbol(
  '....YG.... ....YG.... ...YYGG... YYYYGGGGGg .YGGGGGGg. ..GGGGGg.. ..GGGGgg.. .GGgggggh. .Ggh..hgh. .g......h.',
);

/** Each arm is a ridge with a lit side and a shaded one. */
function bigStar(): Sheet {
  const tip = (index: number): Point => {
    const [angle, reach] = [(index * Math.PI) / 5, index % 2 ? 7 : 15.5];
    return [15 + Math.sin(angle) * reach, 15.5 - Math.cos(angle) * reach];
  };
  const shades = [3, 4, 2, 3, 1, 2, 3, 2, 4, 4];
  const star = new Sheet(30, 28);
  shades.forEach((shade, index) => star.polygon([[15, 15.5], tip(index), tip(index + 1)], gold[shade]));
  return star.outline();
}

const RIGHT = symbol('Y..... YG.... YGG... YGGG.. YGGGG. GGGgg. GGgg.. Ggg... gh.... h.....');
const DOWN = symbol('RRRRRRR .rrrrq. ..rrq.. ...q...');

/** Diamonds that grow until they cover the tile. */
function wipe(): Animation {
  return once(
    30,
    times(9, (step) => Sheet.of(16, 16, (x, y) => (Math.abs(x - 7.5) + Math.abs(y - 7.5) < step * 2 ? INK : null))),
  );
}

export function symbols(): Record<string, Sheet | Animation> {
  return {
    'star/full': STAR,
    'star/empty': emptied(STAR),
    'star/big': bigStar(),
    'star/bigEmpty': emptied(bigStar()),
    coin: symbol('..YYGG.. .YGGGGg. YGGYgGgh YGGYgGgh YGGYgGgh GGGYgGgh .Gggggh. ..hhhh..'),
    purse: symbol(`
      ...YG.Gg.... ..JEYGgEe... ...JEEEe.... ....rrq..... ...JEEEer... ..JEEEEEeq.. .JEEEGgEEe..
      JEEEGYGgEee. JEEEGGggEee. EEEEEghEEed. .EEEEEEeed.. ..eeeeedd...`),
    'arrow/right': RIGHT,
    'arrow/left': RIGHT.flipped(),
    'arrow/down': turned(RIGHT),
    'arrow/up': upsideDown(turned(RIGHT)),
    more: loop(3, [new Sheet(10, 8).stamp(DOWN, 0, 0), new Sheet(10, 8).stamp(DOWN, 0, 2)]),
    pause: symbol('ww4..ww4 w44..w44 w44..w44 w44..w44 w44..w44 w44..w44 w44..w44 433..433'),
    tick: symbol('.......ML ......MLl M....MLl. LM..MLl.. lLMMLl... .lLLl.... ..ll.....'),
    cross: symbol('RR...RR rRR.RRr .rRRRr. ..RRr.. .RRrrr. RRr.rrr rr...rq'),
    lock: symbol('..3333.. .3....2. .3....2. YGGGGGGg GGG##Ggh GGG##Ggh GGGG#Ggh gggggghh'),
    secret: symbol('..IIBB.. .IwBBBb. IBBBBBbv bbbbbbvv .bBBbvv. ..bBvv.. ...bv...'),
    'pip/on': grid('.####. #BBBb# #Bbbv# #Bbbv# #Bbbv# #Bbbv# #Bbbv# #Bbbv# #bvvv# .####.'),
    'pip/off': grid('...... ...... ...... .xxxx. .xccx. .xccx. .xxxx. ...... ...... ......'),
    wipe: wipe(),
  };
}
