import { icon } from '../../battle/icons/icon';
import { MENUS } from '../../battle/icons/menus';
import { RAMPS, type Ramp } from '../../lib/palette';
import { Sheet } from '../../lib/sheet';
import { picture } from '../../monstrinhos/rig/colours';
import { SIGNS } from '../../table/icons';
import { beads } from '../../terrain/sketch';

const { gold, blue, leaf, rose, plum, teal, amber, red, cream, steel } = RAMPS;

/** A rounded card, 24 × 24, with its picture in the middle. */
function card(ramp: Ramp, drawing: string | Sheet): Sheet {
  const rim = (x: number, y: number): number => Math.min(x, 21 - x, y, 21 - y);
  return Sheet.of(22, 22, (x, y) => {
    if (Math.min(x, 21 - x) + Math.min(y, 21 - y) < 1) return null;
    return ramp[rim(x, y) > 0 ? 4 : x + y < 21 ? 3 : 2];
  })
    .stamp(icon(drawing, 22), 0, 0)
    .outline();
}

const STEPS: Record<string, readonly [Ramp, string | Sheet]> = {
  hello: [
    blue,
    `.............J.J.J ...dddd......J.J.J .ddeeeddd..J.JJJJE ddeedddddd.JJJJJJE ddJJJJJJdd..JJJJE. dJJ#JJ#JJd...JJE.. JJJ#JJ#JJE...JE...
     JRJJJJJJRE...JE... .JJQwwQJE....JE... ..JJQQJE....RRr... ....EE.....RRrr... .RFRRRRRRRRRrr.... RFRRRRRRRRrrr..... RRRRRRRRrq........
     JErRRRRrrq........ JErrrrrrqq........`,
  ],
  story: [
    amber,
    `..wwww......wwww.. .wwwwwww..wwwwwww. vwIIIIwww4wwwwwwwv vwIIIGIww4w33333wv vwIIIIIww4wwwwwwwv vwILIIIww4w33333wv vwLLlLLww4wwwwwwwv
     vwwwLllww4w3333wwv vwwwwwwww4wwwwwwwv v44444www4ww44444v bbbbbb444344bbbbbb .vvvvvbbrrbbvvvvv. ........rr........`,
  ],
  wild: [
    leaf,
    `...tj......ja... ...tij....jia... ...tijjjjjjia... ...tjjjjjjjja... ..tjw#jjjjw#ja.. ..tj##jjjj##ja.. L.jijjjQQjjjia.L LL.jjjWWWWjja.Ll
     .LLjjLjWWjLjaLl. LLlLjLLjjLLjLllL lLlLLlLLLLlLLlLl .llLllLllLllLll. .kllklllklllklk.`,
  ],
  trainer: [
    teal,
    `.....bBBBBb..... ....BIBBwBbb.... ...BIBBwwwbbv... ...BBBBBwbbbv... ...vvvvbbbbbbbbb ...dEEEEEEEEd... ..EEEw#EEw#EEE.. ..EEEw#EEw#EEe..
     ...EEEEEEEEEe... ...eEEQEEQEEe... ....eEEQQEEe.... ......eeee...... ...RRRwwwwRrr... ..RFRRRwwRRrrq.. ..RRRRRwwRrrrq..`,
  ],
  boss: [
    red,
    `....Y..YG..G.... ....YG.YG.Gg.... W...YYGRrGGg...W WC..GGGGGggg..WC WCCUUPPPPPPPpWCc .CUUPPPPPPPPPpc. ..UPooPPPPooPp.. .UPPww#PP#wwPpp.
     .UPPww#PP#wwPpp. .PPPPPPPPPPPPpp. .PPoPPPPPPPPopp. .PPPowoooowoppo. ..PPPooiiooppo.. ...ppppppppoo...`,
  ],
  trade: [plum, SIGNS.trade],
  shop: [gold, MENUS.shop],
  rest: [
    [steel[0], blue[0], blue[1], blue[2], blue[1]],
    `............wwwww. ...............w.. ..............w... JE...........w.... JE..........wwwww. JE..jjjj.......... JE.jtjjja.........
     JEwj##j##AiiAii.JE JEwjjjjjiiAiiAimJE JE44aaaaimmimmimJE JEJJJJJJmmmmmmmnJE JEEEEEEEEEEEEEEEJE Ee..............Ee`,
  ],
  pause: [
    teal,
    `.........wrwr ........r.... ........w.... .wIIIIIIrIIB. .wIIIIIIwIIB. .wtttttttjjB. .wtwtjjjjjaB. .wtwjjjjjjaB. ..wwjjjjjaB..
     ..wtjjjjjaB.. ..wtjjjjjaB.. ..wjjjjjaaB.. ..wjjjjaaaB.. ..wIIIIIBBB..`,
  ],
  questions: [
    rose,
    `..UUUUPP.. .UUPPPPPP. UUPp..UPPp UPp....PPp .pp...UPPp .....UPPp. ....UPPp.. ...UPPp... ...UPp.... ...ppp.... ..........
     ...UUP.... ...UPp.... ...ppp....`,
  ],
  goodbye: [
    cream,
    `.......RR..22... ......RFRr.21... .....RFRRrr21... ....RFRRRRrr1... ...RFRRRRRrrr... ..RFRRRRRRRrrr.. .RRRRRRRRRrrrrq. rrrrrrrrrrrrqqqq
     ..cccccccccccc.. ..wwwwwwwwwww4.. ..wEEEewwIBBw4.. ..wEEEewwBBbw4.. ..wEEGewwwwww4.. ..wEEEewwwwww4.. .LlEEEeLLlLLlll.`,
  ],
};

const FEELINGS: Record<string, readonly [Ramp, string]> = {
  great: [
    [leaf[1], leaf[2], leaf[3], leaf[3], leaf[4]],
    `..##........##.. .#..#......#..#. #....#....#....# . ii............ii ..############.. ..#wwwwwwwwww#.. ...#QQQQQQQQ#... ...#QQmiimQQ#...
     ....##iiii##.... ......####......`,
  ],
  good: [
    [gold[1], gold[2], gold[3], gold[3], gold[4]],
    `...##......##... ...w#......w#... ...##......##... ...##......##... RR............RR . ...#........#... ....#......#.... .....######.....`,
  ],
  okay: [
    [amber[1], amber[2], amber[3], amber[3], amber[4]],
    `...##......##... ...w#......w#... ...##......##... ...##......##... . . . ....########....`,
  ],
  hard: [
    [blue[1], blue[2], blue[3], blue[3], blue[4]],
    `...vv......vv... .vv..........vv. ...w#......w#... ...##......##... ...##......##... . . ......####...... .....#....#..... ....#......#....`,
  ],
};

/** Each feeling has its own mouth as well as its own colour. */
function feeling(ramp: Ramp, face: string): Sheet {
  return new Sheet(22, 22).limb(ramp, beads('11,11,11')).stamp(picture(face), 3, 7).outline();
}

const THERAPIST = `
  .......eEEe....... .......eeed....... .....eeEEeeed..... ....eEEeeeeeed.... ...eEeeJJJeeeed... ...eeJJJJJJJJed...
  ...eJJ#JJJJ#JJd... ...JJJ#JJJJ#JJE... ...GJRJJJJJJRJG... ....JJJQJJQJJE.... .....JJJQQJJE..... .......EEEE.......
  ...T88rwEEwr887... .TT8888rwwr888877. T8888888rr88888877 T887888wwww8887877 8887888wbb48887777 887788844448877776`;

const BY_MYSELF = `
  ....IIIIBB.... ...IIIIIIIB... ...IIVIIVIB... ...IIVIIVIB... ...IIIIIIIB... ...IIVIIVIB... ....IIVVIB.... ......bb......
  ...BBBBBBBb... .BBBBBBBBBbbb. BBb.BBBBBb.bbb BB..BBBBBb..bb .BBIBBBBBbIbb. ....bbbbbb.... ....Bb..Bb.... ....Bb..Bb.... ...BBb..BBb...`;

/** The picture schedule, and the answers to "how was it?" and "who helped you?". */
export function cards(): Record<string, Sheet> {
  return Object.fromEntries([
    ...Object.entries(STEPS).map(([id, [ramp, drawing]]): [string, Sheet] => [`step/${id}`, card(ramp, drawing)]),
    ...Object.entries(FEELINGS).map(([id, [ramp, face]]): [string, Sheet] => [`feeling/${id}`, feeling(ramp, face)]),
    ['helper/therapist', card(gold, THERAPIST)],
    ['helper/nobody', card(cream, BY_MYSELF)],
  ]);
}
