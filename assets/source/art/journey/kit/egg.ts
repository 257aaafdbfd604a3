import { loop, type Animation } from '../../lib/pack';
import { RAMPS } from '../../lib/palette';
import { Sheet } from '../../lib/sheet';
import { picture } from '../../monstrinhos/rig/colours';
import { BASKET_BOWL } from './prizes';

const { cream, earth } = RAMPS;

const SHELL = `
  .....WWWW..... ....WwwWWC.... ...WwwwWWWC... ..WWwwWWWWWC.. ..WwwWWWWWWC.. .WWwWWWWWWWCC. .WWWWWWWWWWCC. .WWWWWWWWWWCC.
  WWWWWWWWWWWCCc WWWWWWWWWWWCCc WWWWWWWWWWCCCc WWWWWWWWWWCCCc CWWWWWWWWCCCcc .CWWWWWWCCCCc. .CCCWWCCCCCcc. ..CCCCCCCCcc..
  ...ccCCcccc... .....cccc.....`;

/** Speckled in the colours of its mother. */
function shell(): Sheet {
  const specks = picture(`
    . . ........j..... .......jja.... ........a..... . .........88... ..ii.....87... ..im.......... ......Bb...... ......bb....a.
    ...........aa. .jj........aa. .jja.......... ..a....im..... .......mm..... ....7.........`);
  return picture(SHELL).map((colour, x, y) => specks.get(x, y) ?? colour);
}

function cracked(): Sheet {
  return shell().stamp(
    picture('......d.... .....d..... d...dd...d. .d.d..d.d.d ..d....d... .......d... ........d..'),
    2,
    3,
  );
}

function peeking(blinks: boolean): Sheet {
  const face = picture(`
    ..d...dd...d.. .dRd.dRRd.drd. .RRRdRRRRdRrr. ${blinks ? '.RRRRRRRRRRrr. .RR##RYGR##rr.' : '.RRw#RRRRw#rr. .RR##RYGR##rr.'}
    dRRRRRGgRRrrrd .dRd.dRrd.drd. ..d...dd...d..`);
  return shell().stamp(face, 0, 5);
}

/** Rocked to one side on its round end. */
function leaning(egg: Sheet, lean: number): Sheet {
  const slant = lean * 0.13;
  return Sheet.of(egg.w + 2, egg.h, (x, y) => {
    const [u, v] = [x - 0.5 + (y - 12) * slant, y + 0.5 - (x - 7.5) * slant];
    // The edge is worked out afresh, since a turned drawing has a ragged one.
    const far = Math.hypot((u - 7) / 6.9, (v - 10.5) / (v < 10.5 ? 10.6 : 7.6));
    return far < 1 ? (egg.get(u, v) ?? cream[u + v < 16 ? 4 : 2]) : null;
  });
}

function inBasket(egg: Sheet): Sheet {
  return Sheet.of(22, 22, (x, y) => {
    const far = Math.hypot((x - 10.5) / 10, (y - 12) / 12.5);
    return y < 14 && far < 1 && far > 0.86 ? earth[(x + y) % 3 ? 4 : 3] : null;
  })
    .stamp(egg.outline(earth[1]), 3, 2)
    .stamp(BASKET_BOWL.crop(0, 0, 11, 9), 0, 13)
    .stamp(BASKET_BOWL.crop(7, 0, 11, 9), 11, 13)
    .outline();
}

const CHICK = `
  ........w..Y.... ........4wYG.... .......RRRRR.... .....RRFFFRRr... ....RRFRRRRRRr.. ....RRRRRRRRRr.. ....RRRRRRRRRYY.
  ....rRRRRRRRRGgg 8.8.rrRRiiRRrg.. G.G..r1w1w11r... GGGjjjjjttttj... .gajjjjjttttj... immajjjjtttja... .m.aajjjjjjaa...
  .....aaaaaaf.... ......G..G...... ......GG.GG.....`;

function chick(wing: 'folded' | 'raised', sings: boolean, hop: number): Sheet {
  const body = picture(CHICK).stamp(picture(sings ? '. .#. #.#' : '.w# .## .#6'), 9, 4);
  if (sings) body.stamp(picture('..Y YG. QQ. Ggg'), 13, 5);
  if (wing === 'folded') body.stamp(picture('..GGG BBGGg bbbg.'), 3, 10);
  else body.stamp(picture('BB... bBB.. .bBG. .bGGG ..gGG'), 2, 6);
  return new Sheet(16, 18).stamp(body, 0, 1 - hop).outline();
}

/** The Uirapuru's egg as the weeks pass, and who comes out of it. */
export function eggSprites(): Record<string, Sheet | Animation> {
  const [open, blink] = [peeking(false).outline(), peeking(true).outline()];
  return {
    'egg/whole': shell().outline(),
    'egg/wobble': loop(
      8,
      [0, -2, 0, 2, 0, -1, 0, 0].map((lean) => leaning(shell(), lean).outline()),
    ),
    'egg/cracked': cracked().outline(),
    'egg/peeking': loop(4, [open, open, open, open, open, blink]),
    'egg/basket': inBasket(shell()),
    'egg/basketCracked': inBasket(cracked()),
    'chick/idle': loop(2, [chick('folded', false, 0), chick('folded', false, 0), chick('raised', false, 0)]),
    'chick/cheer': loop(5, [chick('folded', true, 0), chick('raised', true, 1)]),
  };
}
