import type { Drawings } from '../../battle/icons/icon';
import { RAMPS } from '../../lib/palette';
import { Sheet } from '../../lib/sheet';
import { picture } from '../../monstrinhos/rig/colours';
import { beads } from '../../terrain/sketch';

const { gold, cream } = RAMPS;

export const BASKET_BOWL = picture(`
  RwwRRwwRRwwRRwwrrq JRwwRJJwwRRJJwrrEe EJRRJEEJwRJEEJrEed .EeeEeeEEeeEEeeed. .JJEeJJEeJJEeEEed. .eeJJEeeJJEeeEEdd.
  ..JEeJJEeJJEeEed.. ..eeEEeeEEeeeedd.. ...dddddddddddd...`);

const HANDLE = `
  ......JJJJEE...... ....JJEe..eEEe.... ...JEe......eEe... ..JE..........Ee.. ..Je..........Ee.. .JE............Ee. .Je............Ee.
  .JE............Ee.`;

/** What each stop's new friend gives. */
export const PRIZES: Drawings = {
  basket: new Sheet(18, 17).stamp(picture(HANDLE), 0, 0).stamp(BASKET_BOWL, 0, 8),
  oar: `
    ..............JJ.. ..............JEE. ..............JEEe .............JEeee ............JEe... ...........JEe....
    ..........JEe..... .........JEe...... .....JJJJEe....... ....BJJJEe........ ...wBBJEEe........ ..JJwBbEEe........
    .JJJJwbbEe........ JJJJEE4bv......... JJJEEEe4.......... JJEEEee........... .EEEee............ ..eee.............`,
  mango: new Sheet(18, 18)
    .limb(gold, beads('10,9.5,6.5 8,12,5.8 4,15,2.6'))
    .map((colour, x, y) =>
      colour !== gold[4] && Math.hypot(x - 15, y - 7) < 4 + ((x + y) & 1) ? RAMPS.amber[2] : colour,
    )
    .stamp(picture('..MMML...e .MMLlLL.e. MLlllLlle. ..lll..ee.'), 3, 0)
    .stamp(picture('.w. www .w.'), 6, 6),
  compass: new Sheet(18, 18)
    .limb(gold, beads('9,10,8'))
    .ellipse(9, 10, 6.4, 6.4, gold[1])
    .ellipse(9, 10, 5.6, 5.6, cream[4])
    .stamp(picture('.YG. Y..g .Gg.'), 7, 0)
    .stamp(
      picture(
        '....cc.... ........r. ......RRr. .....RRr.. c...RRrr.c c..BB#r..c ..BBbb.... .Bbbv..... .bv....... ....cc....',
      ),
      4,
      5,
    ),
  bell: `
    ....RRr..Rrr.... ....RFRrrRRq.... ....rrqYGrqq.... ......YYGg...... ....YYYGGGgg.... ...YYwYGGGGgh... ...YwYGGGGGgh...
    ...YwYGGGGGgh... ...YwYGGGGGgh... ...YYGGGGGggh... ..YYYGGGGGgggh.. ..gggggggghhhh.. .YYwYGGGGGGgggh. YYYYGGGGGGgggghh
    .HHHHHHHHHHHHHH. ......YGgh...... .......gh.......`,
  lily: `
    ........ww........ .......wwwA....... ...w...wwAA...A... ...wwA.wwAi.wAi... ...wwAiwAAimwAi... w..wwAAmAimwAAi..i wwAmwAAiYGmAAimAAi
    .wwAmAAYYGGAimAAi. .wAAAmiGGggimAAii. ..AAAimwwAAmAAim.. ...iiimwAAimiim... .MMLlnnAAiinnlLLl. MMLLLLlniinlLLLLll
    MLLLLLLLlLLLLLLllk .lLLLLl..lLLLlllk. ...lll....llkkk...`,
  lantern: `
    .....3322..... ....3....1.... ....2....1.... .....8877..... ...88T87776... .88TT88777766. ..6666666665.. ..7GYYYYYGg6..
    ..7YYYwYYYG6.. ..7YYwwjYYG6.. ..7YYwjjYYG6.. ..7YwjRajYG6.. ..7YYjRajYG6.. ..7GYYwwYGg6.. ..7gGGwCGgg6.. .88T887777766.
    .777766666655.`,
  ladle: `
    .............444.. ............43.32. ............43..2. ............43.... ............Rr.... ............Rr.... ............Rr....
    ............rq.... ............43.... ............43.... ..44444444443..... 44jtjLjjRjjj32.... 4w4jjjjjaaa332.... 4ww44444433322....
    .4w4444333322..... .344433333221..... ...33322221.......`,
  crystal: `
    ........wU........ .......wUUP....... ......wUUPPp...... ......UwUPpp...... ......UwPPpo...... .I....UUPPpo...... .wIB..UUPPpo...A..
    .IIBb.UUPPpo..Aim. .IwBbvUUPPpo.AAim. ..IBBvUPPPpoNAimn. ..IBBbUPPPpoAimn.. ...IBbUPPppoAimn.. ...IBbPPPppoimn...
    ....BbPPpppoimn... ..33322Pppo33221.. .3322221122222111.`,
  feather: `
    .............AAii. ...........AAiiim. .........RRiiiAmm. ........RFRRiAmmn. ......jjRRRRYmmn.. .....jtjjRRYrrn... .....tjjjjYrrrq...
    ....YGGjjYaar..... ...YYGGGYaaaaf.... ...8GGGYggaaf..... ..8T88Ygggh....... ..888W77gg........ ..BBW7776......... ..BWbbv...........
    ..Wbv............. .WC............... WC................`,
};
