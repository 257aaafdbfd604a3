import { Sheet } from '../../lib/sheet';
import { picture } from '../../monstrinhos/rig/colours';

const STAT_SIGNS = {
  atk: '.w. w43 w43 w43 w43 GGg .e. .G.',
  def: '44433 4IBb2 4BBb2 4Bbv2 .3b2. ..2..',
  spd: '..YG .YG. YGGg .Gg. Gg.. g...',
};
const ARROWS = { Up: '..M.. .MML. MMLLL', Down: 'FRRRr .RRr. ..r..' };

/** Each stat's sign beside an arrow, which is high when it points up and low when it points down. */
const CHANGES = Object.entries(STAT_SIGNS).flatMap(([stat, sign]) =>
  Object.entries(ARROWS).map(([way, arrow]): [string, Sheet] => {
    const [art, up] = [picture(sign), way === 'Up'];
    const sheet = new Sheet(8, 8).stamp(art, 0, up ? 8 - art.h : 0);
    return [stat + way, sheet.stamp(picture(arrow).outline(), 2, up ? -1 : 4)];
  }),
);

export const STATUSES = {
  stun: '.YYYYG.. Y.....G. Y.YGG..g G.G..g.g G.G.gg.g G..g...h .g..ghh. ..g.....',
  root: '.ML..LL. .LLlLll. ...Je... ..JEee.. .JEEeee. JE.Ee.ed E..Ee..d E...e..d',
  weaken: '.ii..im. iAim.mmn iii.mmmn immm.mnn .mm.mmn. ..mm.n.. ...n....',
  poison: '..UUPP.. .UUPPPp. UUPPPPpp U##PP##p P##Pp##p .PPpppo. .P.Pp.o.',
  regen: '..ML.... ..ML.... MMwLLl.. LLLLll.. ..Ll..M. ..ll.MwL ......L.',
  taunt: 'R.RRRr.r .RRwwrr. RRrwwrrq .Rrwwrq. Rrrrrrqq .rrwwqq. r.rqqq.q',
  shield: '..4443.. .4JJEE2. 4JJEEEe2 4JEw3Ee2 3JE32ee1 3EEEeed1 .2eeed1. ..2211..',
  ...Object.fromEntries(CHANGES),
};

export const STATS = {
  hp: '.RR..Rr. RwFRRrrq RFRrrrrq Rrrrrrqq .rrrrqq. ..rrqq.. ...qq...',
  ene: '...wI... ...IB... ..IIBb.. .IwIBBb. .IIBBbb. .BBBbbv. ..bbvv..',
  atk: '......ww .....w43 ....w43. .G.w43.. .GG43... ..Gg.... .Eegh... Ge......',
  def: '44444332 4IIBbbv2 4IBBbbv2 4BBBbbv2 3BBBbvv2 .3bBbv2. ..3bv2.. ...22...',
  spd: '....YYG. ...YYG.. ..YYG... .YYYGGg. ...GGg.. ..GGg... ..Gg.... .g......',
  xp: '...UP... ...UP... UUUwPPPp .UUPPPp. ..PPPp.. .PPpppo. .Pp..oo.',
};

export const RARITIES = {
  comum: '.443. 4w332 43322 33221 .221.',
  incomum: '..ML.. .MwLl. MMLLll LLLllk .Lllk. ..lk..',
  raro: '.IIIBBb. IwwIBBbb BBBBbbvv .BIBbbv. ..BBbv.. ...bv...',
  mistico: '...UP... ...UP... ..UwPp.. UUwwUPpp PPPUPpoo ..PPpo.. ...Po... ...po...',
  lendario: 'Y..YG..G YG.YG.Gg YYGwYGGg YGFRRrgg GGRwrqgh GGrrqqgh .Ggqqgh. ..gghh..',
};

export const SIGNS = {
  'advantage/up': '...ML... ..MMLL.. .MMLLLl. MMLLLLll ..MLLl.. ..MLLl.. ..Llll..',
  'advantage/down': '..FRRr.. ..RRrr.. ..Rrrr.. FRRrrrrq .Rrrrrq. ..rrqq.. ...qq...',
  warning: '...YG... ..YGGG.. ..Y##G.. .YG##Gg. .YG##Gg. YGGGGGgg YGG##Ggg Gggggggh',
  caught: '..IIBB.. .IwIBBb. YIIBBBbG GBBBBbbg GgbYGvgh .hgGggh. ...gh... ..Gggh..',
  companion: '..Ai.Ai. ..im.im. Ai...... im.Aii.i ..Aiiim. .Aiiimmn .iimmmnn ..mn.nn.',
};
