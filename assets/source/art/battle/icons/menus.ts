import { ORBS } from './items';

const BAG = `
  .....EEEe.....
  ....E....e....
  ..JJJJJEEEEe..
  .JJJEEEEEEEee.
  .JEEEEEEEEEed.
  .JEEEEYGEEeed.
  .deeeeG#edddd.
  JEddddGgdddeEd
  JeEEEEeeEeedEd
  EeEEEEEEeeeded
  EdEEEEEeeeeded
  ..eeeeeeeedd..
  ...dddddddd...`;

export const ACTIONS = {
  attack: `
    ww..........ww
    w43........w43
    .w43......w43.
    ..w43....w43..
    ...w43..w43...
    ....w43w43....
    .....ww43.....
    .....w433.....
    ..G.w43w43.G..
    ..GG43..w4Gg..
    ...Gg....Gg...
    ..Eegh..GgEe..
    GEe..h..g..EeG
    gh..........gh`,
  skills: `
    ......YG....U.
    ......YG...UwP
    .....YYGg...P.
    .....YwGg.....
    YYYYYYwGGGGGgg
    .YYwwYYGGGGgh.
    ..YYYYGGGGgh..
    ...YGGGGGgh...
    ...YGGGGGgg...
    ..YGGGggGggh..
    ..GGgh..hggh..
    .GGh......hgh.`,
  capture: ORBS.orbe,
  bag: BAG,
  swap: `
    ........M.....
    ........ML....
    ..MMMMMMMLL...
    .MLLLLLLLLLl..
    .LllllllLll...
    .Ll.....Ll....
    ........l.....
    .....t........
    ....tj.....ja.
    ...tjjttttjja.
    ..tjjjjjjjjaf.
    ...jaaaaaaff..
    ....af........
    .....f........`,
  flee: `
    ......CWWCc...
    w.....CCCcc...
    ww4...JJEEe...
    .wwww.JEEEe...
    w.4wwwwEEGe...
    .ww44w4EEEe...
    ...444JEEGe...
    ......JEEEEe..
    IIIB..JEEEEJJ.
    .....JEEEEEEEe
    .IIB.EEEeeeeee
    .....ddd.ddddd`,
};

export const MENUS = {
  team: `
    j....j..B....B
    jj..ja..BB..Bb
    tjjjja..IBBBBb
    j#jj#a..B#BB#b
    jjjjaa..BBBBbb
    .aaML....Llbv.
    ...MLL..LLl...
    ...MMLLLLLl...
    ...Mw#LLw#l...
    ...L##LL##l...
    ...LLLkkLll...
    ....Lllllk....`,
  box: `
    ..JJJJJJEEEe..
    .GJJJJEEEEEEg.
    JGJEEEEEEEEEge
    EGEEEEEEEEeegd
    dgddddYGddddhd
    GGGGGYGGgggghh
    EGEEEG##gEeegd
    EGEEEGg#hEeegd
    egeeeehheeeehd
    EGEEEEEEEeeegd
    GGgddddddddghh`,
  bag: BAG,
  shop: `
    ..RRwwRRwwRr..
    .RRwwwRRwwwrr.
    RRRwwRRRrwwrrq
    rrrCCrrrqCCqqq
    .r..C.rq.C..q.
    .E..........e.
    .E..IB......e.
    .E.IwBb.tja.e.
    .E.GBbgtjjafe.
    JJJJJJJJEEEEEe
    .EeEEeEEeEEed.
    .EeEEeEEeEeed.
    .eddeddeddedd.`,
  trader: `
    ......YG......
    .YYYGGYGGGggh.
    ..C...Gg...C..
    .C.C..Gg..C.C.
    .C.C..Gg..C.C.
    CIBbC.Gg.CiimC
    CBbvC.Gg.CmmnC
    YGGgh.Gg.YGGgh
    .ggh..Gg..ggh.
    ......Gg......
    .....YGgh.....
    ...YGGGgghh...`,
  album: `
    .qRRRRRRRRRG..
    qRqrrrrrrrrrq.
    qGqrrGrrGrrrq.
    qrqrrGrrGrrrq.
    qrqGrrrrrrGrq.
    qrqGrrYGrrgGGg
    qrqrrYGGgrrggh
    qrqrrGGggrrrq.
    qGqrrrrrrrrrq.
    qqqqqqqqqqqgq.
    qWWWWWWWBWCC..
    qCCCCCCCBCcc..
    .qqqqqqqbqqqq.
    ........b.....`,
  road: `
    ......Je......
    .JJJJJJJJJEE..
    .JEddEdddEEEe.
    .JEEEEEEEEEEed
    .Eeeeeeeeeeed.
    ......ed......
    ..WWWWWWWCCC..
    .WCxxCxxxCCc..
    ..Cccccccccc..
    ......Ee......
    ...L..Ee......
    ..LML.Ee.L....
    .LLlLLlLLlLl..`,
  tavern: `
    ..www.wwW.....
    .wwwwwwwWWC...
    .wwWwwWWWCC...
    .wWCWCCWCCc...
    ..WJeJEeEe....
    ..W4443322EEe.
    ..JJeJEeEe..Ee
    ..JJeJEeEe...e
    ..JJeJEeEe...e
    ..JEeEEeEe..ed
    ..44433221eed.
    ..JEeEEeed....
    ..EEeeeddd....`,
};

export const SAVINGS = `
  ......YG......
  .....YwGg.....
  .....YGgg.....
  ......gh..i...
  ...AAA##iiim..
  i.AAAiiiiiim..
  .iAAiiiiii#im.
  .Aiiiiiiii#iAi
  .iiiiiiiimmini
  .iiiiiiiiiimmm
  ..miiiiimmmn..
  ...mmmmmmnn...
  ...im...mn....`;
