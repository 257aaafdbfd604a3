import type { Drawings } from '../../battle/icons/icon';
import { RAMPS, WHITE } from '../../lib/palette';
import { Sheet } from '../../lib/sheet';
import { picture } from '../../monstrinhos/rig/colours';
import { bevelled, SKILL_SIGNS, smallStar } from './symbols';

const { gold, blue, red } = RAMPS;

const LOUDSPEAKER = picture('.....w4 ....ww4 ...www4 434www4 434www4 434ww44 323w443 ...4443 ....443 .....33');
const blank = (): Sheet => new Sheet(14, 14);

function lifebuoy(): Sheet {
  return Sheet.of(14, 14, (x, y) => {
    const [dx, dy] = [x - 6.5, y - 6.5];
    const far = Math.hypot(dx, dy);
    if (far > 7.1 || far < 3) return null;
    const shaded = far > 5.8 ? dx + dy > 1 : far < 4.2 && dx + dy < 0;
    if (Math.min(Math.abs(dx), Math.abs(dy)) < 2) return shaded ? RAMPS.steel[3] : WHITE;
    return red[shaded ? 1 : dx + dy < -4 ? 3 : 2];
  });
}

function roundTheTable(): Sheet {
  const arrow = picture(
    '.........M.... ....MMMMMML... ..MMLLLLLLLL.. .MLl.....Ll... .Ml......l.... ML............ Ll............',
  );
  const back = Sheet.of(14, 7, (x, y) => arrow.get(13 - x, 6 - y));
  return blank().stamp(arrow, 0, 0).stamp(back, 0, 7).stamp(picture('.JJJJ. JJJJJE JJJJEE .EEEe.'), 4, 5);
}

/** The small icons of the journey's buttons and records. */
export const SIGNS: Drawings = {
  together: `
    .ddd......ggg. ddddd....gGGGg dEEEd....GSSSG E#E#E....S#S#S EEEEE....SSSSS .EqE.....gSqSg .BBb......iim. BBBBBb..iiiimm
    EBBb.EESS.iimS .BBb..ES..iim. .vvv.....iimmn .E.E......S.S. .r.r......p.p.`,
  ask: SKILL_SIGNS.asking,
  join: blank()
    .stamp(smallStar(gold), 0, 6)
    .stamp(smallStar(blue), 7, 6)
    .stamp(picture('....ww.... w...ww...w .w..YY..w. ..Y....Y..'), 2, 1),
  lift: `
    .......M...... ......MML..... .....MMLLL.... ....MMLLLLl... ...MLLLLLlll.. ......LLl..... ......LLl..... ..............
    ....JJJE....JJ BB.JJJEe..JJJE BbJJJJJJJJJJE. BbJJJJJJJJEE.. bvEEEEEEEEe...`,
  pass: bevelled(
    picture(`
      .......w...... .......ww..... .......www.... .......wwww... wwwwwwwwwwww.. wwwwwwwwwwwww. wwwwwwwwwwwwww wwwwwwwwwwwww.
      wwwwwwwwwwww.. .......wwww... .......www.... .......ww..... .......w......`),
    blue,
  ),
  'boost/cheer': `
    ........YG...w ......RRYG..w. ....wRRRYG.... ..RwwRFRYG.... GgRwwRRRYG.www Ggr44rrrGg.... ..r44rrrGg.... ...34rrqGg..w.
    ...Ee.qqGg...w ...Ee...gh.... ...ed.........`,
  'boost/shield': `
    .....YYG..... YYYYYYBGGGGgg YIIIBBBBbbbbg YIIBBBwbbbbbg YIBBBBwbbbbbg YBBwwwwwwwbbg YBBBwwwwwbbbg YBBBBwwwbbbvg .GBBwwbwwbvh.
    .GBBwBbbwbvh. ..GBBBbbvvh.. ...GgBbvgh... .....Ggh.....`,
  'boost/snack': `
    .......e.MML. ......e.MLLl. ..RRR.e.ll... .RFFRRdRRrr.. RFwFRRRRRrrq. RFFRRRRRRrrq. RFRRRRRRRrrq. RRRRRRRRrrrq. RRRRRRRrrrrq.
    .rRRRrrrrrq.. .rrrrrrrrqq.. ..qrrqqrqq... ...qq..qq....`,
  gift: SKILL_SIGNS.sharing,
  round: roundTheTable(),
  speaker: blank()
    .stamp(LOUDSPEAKER, 0, 2)
    .stamp(picture('...M.. ....M. M...M. .M...M .M...M .L...L .L...L L...L. ....L. ...L..'), 8, 2),
  mute: blank().stamp(LOUDSPEAKER, 0, 2).stamp(picture('RR..RR RRRRRr .RRRr. .RRrr. RRrrrr rr..rr'), 8, 4),
  pictures: `
    ....wwwwww.... ....wYYYYw.... wwwwwYGGYwwwww wAA#wGGGGw#IIw wmm#wYggYw#bIw wmm#wgYYgw#bbw wAm#wYYYYw#bIw wAA#wwwwww#IIw
    wAA#444444#IIw www########www 44444....44444`,
  hidden: `
    ww..........ww www........ww4 .wwww....www4. ..wwwwwwwww4.. .ww.4wwww4.w4. ww...4444...w4 w...ww..w4...4 ...ww....w4... ...w4....w4...`,
  timer: blank()
    .limb(blue, [[7, 8, 6.2]])
    .ellipse(7, 8, 4.6, 4.6, (x, y) => (x > 6 && y < 8 ? red[2] : WHITE))
    .stamp(picture('GGGg .gh.'), 5, 0)
    .stamp(picture('# # # ###'), 6, 5),
  schedule: `
    ....3443.... EEEE3222EEEe EwwwwwwwwwWe EwLLw2222wWe EwLlwwwwwwWe EwwwwwwwwwWe EwGGw2222wWe EwGgwwwwwwWe EwwwwwwwwwWe EwRRw222wwWe
    EwRrwwwwwwWe EWWWWWWWWWWe eeeeeeeeeeed`,
  map: `
    WWW......CWWWW WWWWWCCCCCrWrW WMMWWCCCCCWrWW MLLMWCCeCCrWrW WMLWWCeCCeWWWW WWWWWCCCCCWWWW WWWeWeCCCCWIIW WWWWWCCCBBIIII
    WbeWWCCBBBIIIW WbWWWCCCCCWWWW WWWWWCCCCC.... ...WWCCCC.....`,
  album: `
    oPUUUUUUUUUP. oPPPPPPPPPPpW opPwwwwwwwPpW opPwIIIIYwPpW opPwIIIIIwPpW opPwILIIIwPpW opPwLLlLLwPpW opPwwwwwwwPpW opPPPPPPPPPpW
    opPPGGGGGPPpW oppppppppppoW oWWWWWWrrWWWC .oooooorrooo. .......r.....`,
  again: SKILL_SIGNS.again,
  quiet: `
    ....YYYGG..... ..YYYYGGGGG... .YYwYGGGGGGg.. .YHGGHGHGGHg.. YYGHHGGGHHGGg. YGGGGGGGGGGGg. YGGGGdwdGGGGg. GGGrrdwdrrGGg. GGGGqdwdqGGgg.
    .GGGGdwddddg.. .GGGddww4w4d.. ..gGdwwwww44.. ....d4www444.. ......BBBbb...`,
  'how/alone': blank()
    .stamp(
      picture(
        '...ddd... ..ddddd.. E.dEEEd.E E.E#E#E.E B.EEEEE.B BB.EqE.BB .BBBBBBb. ...BBb... ...BBb... ...vvv... ...E.E... ..rr.rr..',
      ),
      0,
      2,
    )
    .stamp(picture('..Y.. YYYGG .YGG. .G.G.'), 9, 0),
  'how/helped': `
    .........eee.. ........eeeee. ........eJJJe. ........J#J#J. .ddd....JJJJJ. ddddd....JqJ.. dEEEd...T8887. E#E#E..T888877 EEEEE.J8.8887J
    .EqE.EJ..8887J .BBbB....1111. EBBb.....1..1. .vvv.....1..1. .r.r....ee..ee`,
  'how/notYet': `
    .MML....MML. .MLLL..MLLl. ..LLlLLLll.. .....Ll..... .....Ll..... .ttjjjjjjja. .tjjjjjjaaa. ..ffffffff.. ..jj#jj#aa..
    ..jjjjjjaa.. ..jjfjjfaa.. ...jjffaa... ...jjjaaf...`,
  'setback/getaway': `
    ......U....P.. ......UP..PP.. www...UPPPPPP. .....UPPPPPPPp .....UPPw#Pw#p .www.PPPw#Pw#p .....PPPPPPPPp .....PPPPPooPp
    www...PPPPPpp. .....Ppp..ppP. ....Pp......Pp`,
  'setback/rescue': lifebuoy(),
  'setback/giant': `
    W........W.... WC.UUPP.WC.... .UUPPPPPPp.... UUPPPPPPPPp... UPww#Pww#Pp... UPww#Pww#Pp... PPPPPPPPPPp... PPowoooowpp... PPPoooooPpp...
    PPPPPPPPppo.dd pPPPPPPpppo.EE .ppppppppo..BB .Ppo..Ppo...Bb PPpo..PPpo..vv`,
};
