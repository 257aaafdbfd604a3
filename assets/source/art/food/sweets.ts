import { RAMPS } from '../lib/palette';
import type { Sheet } from '../lib/sheet';
import { CRUST } from '../rooms/materials';
import { baked, GOLDEN, serve, STRAWBERRY, type Recipe } from './recipe';

const { amber, cream, gold } = RAMPS;

export const cake: Recipe = {
  low: serve(`
    ..cCc............ .cCCCcc.......... .ccCccxc......... .ecxeccxx........ .eEeecxeexcc..... .ddddxdeeecxx....
    .eEeeeddddxeex... .eeeeeeeeeddded.. .dddddddddddddd.d`),
  medium: serve(`
    ...........AAi.. ........AAAAAAi. .....AAAAAAAiiim ..AAAAAAiiiiiiim AAiiiiiiiiiiiimm imiimmiimmiimmim uuuuuuuuuuuuutim uuuuuuuuuuuuttim
    rrrrrrrrrrrrqqim WWWWWWWWWWWWCCim uuuuuuuuuuuuttim uuuuuuuuuuutttmm jjjjjjjjjjjjffmn`),
  high: (s) =>
    serve(
      `
    ......wwAwwAww...... ....wwwwwwwwww44.... ....wwiwww4iw443.... ....AwiiAwiim43m.... ....AAiiAiiimm3m.... ....AAiiiiiimmmn.... .rRwwrRwwrRw4rq4rq4.
    wqqwwqqwwqqw4qq4qq43 wwwwwwwwwwwwww444433 wAwwAAwwiwwwi44m443m AAwAAAiwiiwiii4mm3mn AAAAAiiiiiiiiimmmmmn uuuuuuuuuuuutttttjjj AAAAAiiiiiiiiimmmmmn .iiiiiiiimmmmmmmnnn.`,
      19,
    )(s).stamp(STRAWBERRY, 8, 0),
  icon: '.....Ll..... .....Rr..... ..wwwrqww4.. wwwwwwwww443 wAwwiwwi44m3 AAwiiiwim4mn AAiiiiiimmmn uuuuuuutttjj AAiiiiiimmmn .iiimmmmmnn.',
};

export const pie: Recipe = {
  low: serve(
    '.eEe.........ee... eEedee.....eedded. edddDDeeeDDDDdddd. 3dDDDDDDDDDoDDDd21 .3322222.2oo22211. ..221111.11o1110.. ...11110..1o100...',
  ),
  medium: serve(`
    ......tuuutt...... ...ttuuuuttttjj... ..tuufuttftttfjj.. .tuufutttfttjjfjj. .tttttttttjjjjjjf. tujtujtujtujtjftjf jjfjjfjjfjjfjffjff .3444333333222211. ..34323232322111.. ...222222211111...`),
  high: serve(
    `
    .........ww........... ........www4.L........ .......wwww44Ll....... .....uuw4ww443ut...... ...uurRu4443rrutqt.... ..uRuuuuuuuuuttttttj.. .urwrutRrutrrutrqtjqj.
    .uRrrutrrutrqutqqtjqj. .uuuuuuuuuutttttttjjj. uurrqutrqutqqttqQtjQjj uWutuWutuWutuutjutjtjf tutjtutjtutjttjftjfjff .jjfjjjfjjjfjjffjffff. ..BIBbBIBbBbbvbbvvvV.. ...BBbbBbbbbbvvvvVV...`,
    19,
  ),
  icon: '...tuuutt... .tuRruRrtqj. tuuuuuttttjj urruRrtrqtqj utututtjtjtf jfjfjfjfjfff .BIBbbbbvvv. ..BbbbvvvV..',
};

/** A sonho: a sugared bun split over custard. */
function sonho(sheet: Sheet, crust: readonly string[], radius: number, ground: number, filling: number): Sheet {
  return sheet
    .limb(crust, [[11, ground - radius * 0.42, radius]], { squash: 0.45 })
    .limb(
      [gold[1], gold[3], gold[4], gold[4], cream[4]],
      [
        [11 - radius + filling, ground - radius * 0.72, filling],
        [11, ground - radius * 0.6, filling],
        [11 + radius - filling, ground - radius * 0.72, filling],
      ],
    )
    .limb(crust, [[11, ground - radius * 0.95 - filling, radius - 0.4]], { squash: 0.52 });
}

export const doughnut: Recipe = {
  low: serve(
    '....eeEEee....... ..eEEeeeeedd..... .eEeeedeedddd.... .eddddddddDDD.... ..DcLcDDcLccLc... .eeeddddddcLddc.. ..ddddDDDDDcLLccL',
  ),
  medium: (s) => sonho(s, CRUST, 7.5, 21, 1.7).stamp(baked('..wwwwww.. .wwwwwww4. wwww.ww444 .w.w..w.4.'), 6, 8),
  high: (s) =>
    sonho(s, GOLDEN, 10, 19, 2.8)
      .stamp(baked('...wwwwwww.... .wwwwwwwwww4w. www.wwww.ww.4w .w.w.w.w..w... ..w...w....w..'), 4, 2)
      .stamp(STRAWBERRY, 9, 0),
  icon: '...wwwwwt... .twwwwwtwtj. twtwtwttttjj tttttttjjjjf .ffffffffff. YYWYYYYYYGGG GYYGYYYGYGGg tjGjjGGjjgff .jjjjjjffff.',
};

function stack(sheet: Sheet, count: number, radius: number, ground: number): Sheet {
  for (let i = 0; i < count; i++) {
    const [x, y] = [11 + (i & 1) * 0.8 - 0.4, ground - 3 - i * 3];
    sheet
      .ellipse(x, y + 0.4, radius, 3.2, amber[1])
      .ellipse(x, y - 0.6, radius, 3.2, (u) => amber[u > 15 ? 3 : 4])
      .ellipse(x, y - 1.6, radius - 0.8, 2.5, (u) => amber[u < 9 ? 3 : 2]);
  }
  return sheet;
}

export const pancakes: Recipe = {
  low: serve(
    '.....eeeee........ ..eeedDDdeee..ee.. eEedDDDDDddeeeEDd. EeeddDDDdde..eEd.. .EEeeeeeeeEE..E... ...dddddddddd.....',
  ),
  medium: (s) => stack(s, 2, 8, 21).stamp(baked('YYYG GGGg'), 9, 12),
  high: (s) =>
    stack(s, 4, 10, 19)
      .stamp(
        baked(
          '..ffffffffff.. ffjWjfffffffff fffffffffffffa .fjffa.ffffaa. ..jfa...fjf... ..ff....fjf... ..fa....ffa... ........ffa... .........a....',
        ),
        4,
        3,
      )
      .stamp(baked('.YYYY. YWYYYG GGGGgg'), 6, 2)
      .stamp(STRAWBERRY, 12, 0),
  icon: '....YYYG.... ..ttGGGgjj.. ttffffffffjj uuufuuuffutt fjjfjjjfffff uuuuuuuufutt fjjjjjjjffff uuuuuuuuuttt .ffffffffff.',
};
