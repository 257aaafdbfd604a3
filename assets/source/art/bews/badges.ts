import { grid } from '../lib/grid';
import { loop, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';

const TYPES = {
  KI: 'Y...YG...G YG..YG..Gg YGG.GG.GGg YGGGGGGGGg YGGGrrGGGg .GGGrqGGg. .GGGGGGgg. .hhhhhhhh. .GGGGGggg.',
  SW: '.......www ......ww43 .....ww433 .G..ww433. .GGww433.. ..GG433... ..eGG3.... .eEdgg.... GGd..gg... Gg........',
  MU: '...UUUUUUP ...PPPPPPp ...Pp...Pp ...P.....p ...P.....p ...P.....p .UPP...UPp UPPp..UPPp PPpp..PPpp .pp....pp.',
  GE: '....44.... .44.43.33. .44433332. ..43..32.. 443....322 433....221 ..33..22.. .33322221. .32.22.11. ....21....',
  SM: '...YYGG... .YYGGGGGg. .YG#GG#Gg. YGG#GG#GGg YGGGGGGGGg GG######Gg GG#qrrq#gg .GG####gg. .gGGGGggg. ...gggg...',
  GO: '..YGGGGg.. .G......g. ..GGgggg.. .......... .wAA..AAi. .AAAAAAii. .AAAAAiii. ..AAAiii.. ...Aiii... ....im....',
  BO: '.WWW..WWW. WWWWWCWWWW WccWWCWccW WWWWWCWWWW WccWWCWccW WWWWWCWWWW bCCCWCCCCb bbbbrCbbbv ...vrvv...',
  BE: '..JE..JE.. ..EE..EE.. ..Ee..Ee.. JE......JE Ee..JE..Ee ...JJEE... ..JJEEEe.. .JEEEEEee. .EEeeeeee. ..ee..ee..',
  RO: '...iAii... ..imnnmi.. .imniimnm. .imnmnnmm. .mimnnmmn. ..mmmmnn.. LL.nnnn.LL LMLl.l.LLl .Lllllll.. ....l.....',
  CA: '...wwww... ....I4.... ....I4.... ...II44... ...II44... ..MMLLLl.. .MLwLLLll. MLLLLLwLll LLLLLLLlll .llllllll.',
  MI: '..UUPPPp.. .UPpppPPp. .PP....Pp. .......Pp. .....UPpp. ....UPp... ....Pp.... .......... ....UP.... ....Pp....',
  ST: '....wY.... ....YY.... ...YYYG... wYYYwYYYYG .YYYYYYYG. ..YYYYYG.. ..YYYYGG.. .YYYGGGGG. .YGG..GGg. .G......g.',
  EM: '....R..... ....Rr.... ...RRr..r. .R.RRrr.r. .RRRGRrrr. RRRGGGRrrq RRGGYGGRrq RRGYYYGRrq .rGYwYGrq. ..rrGGrq..',
  TS: '...wwww... ..wIIIIww. .wIBBb.Iw. .IBBb...I. .BBBb..... IBBBb..... BBBbbb...I BBbbbbbIIB bbbbbbbbbb vvvvvvvvvv',
  CL: '....ww.... ...wwww... ...wwww4.. .wwwwwwww. wwwwwwwww4 wwwwwwww44 4ww44ww443 .44444433.',
  CY: '..G.GG.G.. .88888887. G87777776G .87TTTT76. G87T55T76G G87T55T76G .87TTTT76. G87777776G .76666666. ..G.GG.G..',
  FO: '.MLL..MLl. MMLLlMLLLl LLLLlLLLll .LLLlLLll. ..llkkll.. .MLLkkLLl. MLLLlLLLLl LLLllkLLll .lll.k.ll. ......k...',
  AN: 'JJEEEEEEee .WWWWWWCC. ..WggggC.. ...WggC... ....gg.... ....Wg.... ...WWgC... ..WWGggC.. .WGGGgggC. JJEEEEEEee',
};

const STATS = {
  ATK: '.....www ....ww43 .r.ww43. .rRw43.. ..rR3... .eErr... GEd.qq.. Gg......',
  SPD: '...YYGG. ..YYGG.. .YYGG... YYGGGGGg ...YGGg. ..YGg... ..Gg.... .g......',
  ACC: '..RRrr.. .Rwwwwr. Rww88wwr Rw8556wr rw8556wq rww66wwq .rwwwwq. ..rrqq..',
  RST: '.RR..Rr. RFRrRrrq RRrrrrrq rrrrrrrq .rrrrrq. ..rrrq.. ...qq...',
  DEF: '44444433 4IBBbbb2 4BBBbbb2 4BBBbbb2 3bbbBBb2 .3bbBB2. ..3bB2.. ...32...',
  CRIT: '...R...R R..RR.R. .RRGGRR. .RGYYGRR RRGYwGR. .RRGGRR. .R.RR..R R...R...',
};

const FROM_GRID = {
  effective: '...ML... ..MLLl.. .MLLLLl. MLLLLLll ..LLLl.. ..LLLl.. ..LLll..',
  ineffective: '..RRrr.. ..Rrrq.. ..Rrrq.. RRrrrrrq .rrrrrq. ..rrrq.. ...qq...',
  double: 'YG..YG.. .YG..YG. ..YG..YG ..GG..GG .Gg..Gg. Gg..Gg..',
};

const PLAY = {
  pause: 'www..www '.repeat(8),
  play: 'ww...... wwww.... wwwwww.. wwwwwwww wwwwwwww wwwwww.. wwww.... ww......',
  step: 'w.....ww ww....ww wwww..ww wwwww.ww wwwww.ww wwww..ww ww....ww w.....ww',
  back: 'ww.....w ww....ww ww..wwww ww.wwwww ww.wwwww ww..wwww ww....ww ww.....w',
  log: 'GG.wwwwwww GG.wwwwwww .......... GG.wwwww.. GG.wwwww.. .......... GG.wwwwww. GG.wwwwww.',
  skip: 'w...w...ww ww..ww..ww www.www.ww wwwwwwwwww wwwwwwwwww www.www.ww ww..ww..ww w...w...ww',
};

const TOKENS = {
  rewb: '...CCCJ... .CCJJJJJE. .CJdddJJE. CJJdJJdJJE CJJdddJJJE CJJdJdJJEe JJJdJJdJEe .JJJJJJEe. .EEEEEEee. ...eeee...',
  exp: '....TT.... ...TT87... ..TTw877.. .TTw88777. TTT8887776 8887776666 .88777666. ..877666.. ...7766... ....76....',
  ability:
    '....U...Y. ....U..YwY ...UUP..Y. ..UUwPP... UUUwwwPPp. ..PPwPp... ...PPp.... .Y..P..... YwY.p..... .Y........',
};

const MARKERS = {
  poison: '..UUPPPp.. .UPPPPPPp. .P##PP##p. .P#LPP#Lp. .PPP##PPp. ..pPPPpp.. ..P.Pp.p..',
  fear: '..wwIII... .wwIIIIB.. .w#II#IB.. .w#II#IB.. .IIIIIIB.. .III##IB.. .III##BBB. .I.IB.B.B.',
  passion: '.AAi..iim. AwAiiiiimm AAiiiiiimm iiiiiiimmn .iiiiimmn. ..iiimmn.. ...immn... ....mn....',
};

const TOOLS = {
  code: '.WWWWWWWWWWWC. WWWWWWWWWWWWCc .cccccccccccc. .WWWWWWWWWWWC. .WWbWbWWWWWWC. .WbbbbbWxxxWC. .WWbWbWWWWWWC. .WbbbbbWxxWWC. .WWbWbWWWWWWC. .WWWWWWWWRrWC. WWWWWWWWWrqWCc .ccccccccqcqc.',
  replay:
    '....TT8888.... 8.T88777777... 8T87......77.. 887........77. 8887.ww.....76 .....wwww...76 .....wwwww..76 87...wwww...76 87...ww.....76 .77........76. ..77......76.. ...77777666... ....666666....',
  shop: '..RRwwRRwwRR.. .RRwwRRRwwwRr. RRrwwwrrwwwrrq rrq444rq444rqq .q..4..q.4..q. .E..........e. .E..GG...B..e. .E.GYGg.BIb.e. .E.GGgg.Bbb.e. JJJJJJJJJJJJEe .EeEEeEEeEEed. .EeEEeEEeEEed. .dddddddddddd.',
  ladder:
    '...YYGGGGGg... YGGYGGGGGGgggh Y..YwGGGGGg..h Y..YwGGGGgg..h .G.YGGGGGgg.h. ..GGGGGGgggh.. .....GGgg..... ......Gg...... ......Gg...... ....YGGggh.... ...JEEEEEed... ...EEGGGGed... ...eeeeeddd...',
  team: '.....YGGg..... ....YGGGGg.... ....G#GG#g.... ....G#GG#g.... ....gGGGgg.... .FRRr.gg.IBBb. FRRRRr..IBBBBb R#RR#r..B#BB#b R#RR#r..B#BB#b rRRRrr..bBBBbb .rrrr....bbbb. .q..q....v..v.',
  duel: 'ww..........ww w44........ww3 .w44......ww3. ..w44....ww3.. ...w44..ww3... ....w44ww3.... .....www3..... ..G..ww344.G.. ..GGww3.44GG.. ...GG3...GG... ..rrgg..ggbb.. .rrq.g..g.vbb. GGq........vGG Gg..........Gg',
  order:
    '.........G.... .........GG... .YYGGGGGGGGG.. .GGGGGGGGGGg.. .........Gg... .........g.... ....B......... ...BB......... ..IIBBBBBBBBb. ..BBbbbbbbbbb. ...Bb......... ....b.........',
  undo: '....w......... ...ww......... ..wwwwwwww.... .wwwwwwwwww4.. ..4ww4444www4. ...4w.....ww4. ....4.....ww4. .........www4. ....wwwwwww4.. ....wwwww44... ....44444.....',
  report:
    '....4433.... EEEE3322EEEe EWWWWWWWWWWe EWWWWWWWLlWe EWWWWWWWLlWe EWWWWBbWLlWe EWWWWBbWLlWe EWRrWBbWLlWe EWRrWBbWLlWe EWxxxxxxxxWe EWWWWWWWWWCe eeeeeeeeeeed',
};

const SLOTS = {
  item: '.........www ........wwww .......wwww. ......wwww.. .ww..wwww... .wwwwwww.... ..wwwww..... ...www...... ..wwwww..... .www.www.... www...ww.... ww..........',
  map: 'www......www wwwww..wwwww w..wwwwww..w w..w....w..w w..w.w.ww..w w..w..w.w..w w..w.w.ww..w w..w....w..w www......www ..wwwwwwww..',
  response:
    '.....ww..... ....wwww.... ...wwwwww... ..www..www.. .wwww..wwww. wwwww..wwwww wwwww..wwwww .wwwwwwwwww. ..www..www.. ...wwwwww... ....wwww.... .....ww.....',
  bew: '...wwwwww... ..wwwwwwww.. .wwwwwwwwww. .ww..ww..ww. .ww..ww..ww. wwwwwwwwwwww wwww.ww.wwww .wwww..wwww. .wwwwwwwwww. ..wwwwwwww.. ..ww....ww.. .www....www.',
};

function centred(sheet: Sheet, size: number, drop = 0): Sheet {
  return new Sheet(size, size).stamp(sheet, (size - sheet.w) >> 1, ((size - sheet.h) >> 1) + drop);
}

function family<T>(prefix: string, texts: Record<string, string>, make: (drawn: Sheet) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [prefix + name, make(grid(text))]));
}

export function badges(): Record<string, Sheet | Animation> {
  const outlined = (size: number) => (drawn: Sheet) => centred(drawn.outline(), size);
  return {
    ...family('type/', TYPES, outlined(12)),
    ...family('stat/', STATS, outlined(10)),
    ...family('grid/', FROM_GRID, outlined(10)),
    ...family('play/', PLAY, outlined(12)),
    ...family('', TOKENS, outlined(12)),
    ...family('tool/', TOOLS, outlined(16)),
    ...family('slot/', SLOTS, (drawn) =>
      centred(
        drawn.map(() => `${RAMPS.cream[2]}80`),
        16,
      ),
    ),
    ...family('marker/', MARKERS, (drawn) =>
      loop(
        6,
        [0, -1, 0, 1].map((drop) => centred(drawn.outline(), 12, drop)),
      ),
    ),
  };
}
