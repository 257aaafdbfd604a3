import { grid } from '../lib/grid';
import type { Sheet } from '../lib/sheet';

const TOKENS: Record<string, string> = {
  psytal: `
    ....Y....YG....G.... ....YG..YGGg..Gg.... ....YGGYGrrGGGgg.... ....GGGGGrqGGggg.... ....hhhhhhhhhhhh....
    ...WWWWWWWWWWWWWC.TT ..UPoPPPPPPPPPPGC.87 ..PpoGGGGGGGGGpgC.e. ..GgoGWWWWWWWWgoC.e. .rPpoGWW#WWW#WgoC.e.
    .rPpoGWW#WWW#WgoCGG. RrPpoGWiWWWWWigoCGg. RrGgoGWWW###WWgoC.e. RrPpoGggggggggpoC.e. wwPpoppprrpppppGc.e.
    w4ooOooorrooooog.... .....Gg.rq..gh...... .....GGg....ggh.....`,
  rulio: `
    ...I.....w....I..... ...IB....w4..IB..... ...BmB..ww3.Bmb..... ...BmmB.w43Bmmb..... ...BBBBBw43BBbb.....
    ..IBBbbbbbbbbbbb.... .IBBb4wwwwwww4bbb... ..Bbbww#www#wwbv..w. .BBbbww#www#wwbbv.w4 ..bbbwwwwwwwwwbv.ww3
    w..vb4ww#w#w#4v.w4w3 w4..vvvvv#v#vv..w43. 4Bb...bBBbbbb.BB43.. .Bbb.bBbwwwbbbBbv... ..bbbbbbww4bv.vv....
    .....vbbbbbbv....... .....Bbb..bbv....... .....Bwbw.bwvw......`,
  brasito: `
    .......R............ ......RR.........w.. ......RRr...R...ww3. ..R..RRGr..Rr...ww3. ..RR.RRGRrRRr...ww3.
    ..RRRRGGGRRRrq..ww3. .RRRRGGYGGGRrq..ww3. .RRRGYYYYYYGRrq.ww3. .RRGYYYYYYYYGrq.ww3. .RRGYY#YYY#YGrqYGGGg
    .RRGYY#YYY#YGrrrRR.. .rRGYRYYYYYRGrq.rq.. .rrRGYY###YGRrq..G.. .2rrRGYYYYGRrq1..... .1221rr11rr1110.....
    ..11R1111R1100...... ....21....10........ ....211...100.......`,
  tuim: `
    .......G..G......... ......GGg.Gg........ .......GGGg......... .......MMMMLL....... .....MMLLLLLLLl.....
    ....MMLLYYYYYYLl.... ....MLLYYYYYYYYl.... G444LLLYY#YYY#YFRR.. G3#3LLLYY#YYY#YRRRr. g222LLLYiYYYYYiqqrr.
    ...IBBLLYYY##YLl..q. ..IBBBbLLYYYYLll.... ..BBbbllLLLLlll..... ..b.wwwlRllRlww..... ..wwwwwwwwwwwwwww...
    .wwwwwwwwwwwwwwww4.. .4wwww44wwww44ww43.. ..4444334444334433..`,
  latao: `
    ..........44w4...... ......44ww433....... ....4w4332...G.G.... ....32......GGgGg... ....4000000000gh3...
    ....4wwww44444332... GG..FRRRRRrrrrrrq... G.g.RrWWWWWWWWWrq... GGg.RrWW#WWW#WWrq... .GGGRrWW#WWW#WWrq.GG
    GGg.RrWWWWWWWWWrq.G. G.g.RrWW#####WWrq3G. gg..Rrrrrrrrrrrqq2gg ....GGGGGGGgggghh... ....4w44333333e21...
    .....32222222ee1.... ......Ee....ed...... .....EEee...edd.....`,
  ourico: `
    .........M.......... ....i...ML...M...... ...iAi..MLl.ML...... ..iAGAiMLLlMLl..M... ...iAiLLLELLLlMLl...
    MM..iLLLEEeLLLLl.... .MLLLLlEJEeelLLlLLL. ..LLLlEEEeeeedlLll.. ..MLlEeSSSSSSedlL... MMLLEeSSSSSSSSedlLL.
    .lLLEeSS#SSS#Sedll.W ..LlEeSS#SSS#Sedl.WC .MLleeSiSSSSSiddlWC. LllleeeSS###SeddEE.. ...LleeeSSSSeddlee..
    ..Ll.ldddddddl.l.... ......Ee...ed....... ......EEe..edd......`,
  sapeca: `
    ....W.........W..... ...WW.........WC.... ...WWC...R...WCC.... ....WCRRRRRrrCc..... .R..RRRrrrrrrrq..R..
    .RRRRrFFFFFFFrqqrq.. ..rqRFFFFFFFFFrqq... ...rRFF#FFF#FFrq.... ....RFF#FFF#FFrG.G.G .R..rFFFFFFFFFqG.G.g
    RRr.rrF#www#FrqGGGgg .r...qqF###Fqq...G.. .r.....GGqGg....RR.. .rq..RrRGrgrrrrrrq.. ..rq.rqRrrrq.....g..
    ...qqqqPpppo.....g.. ......Pp..po........ ......Ppp.poo.......`,
  cururu: `
    ........JEe.....U... ........Eee....UPp.. .......TTT87....p... ........w87......... ...MML..w87..MLL....
    ..MLLLlTT877MLLLl... ..MLTTTT88888887l... ...TT8TTTTTTTT877... ..Tw8TT#TTTT#TT877.. ..T88TT#TTTT#TT877..
    ..T88TTTTTTTTTT876.. ..UP8T#TTTTTT#TPpo.. .MLPPpT######TppoLl. MLLlpppTTTTTTpppLLll LGLlpUpppppppUpoLGll
    LLllpMLppppppLlolllk .lll.LLooooooLl.llk. LLLlLLLl....LLllLllk`,
  breu: `
    ...G...........G.... ...Gg....T....Gg.... ...GGg..T87..Ggg.... ....GGg.176.Ggh..... .....22211111110....
    ....2110000000#0.... ....210UUUUUUU00..P. ....210U#UUU#U00.PUp ....210U#UUU#U00.PPp ..GG210UUUUUUU00Gg..
    ..G.g10UU###UU0G.h.. ..ggh10PPPPPPP0ghh.. .....2100000000..... .....21210012100.... ......100000000.....
    ....2221111111100... ...21880880880800... ...10080880880880...`,
  dengo: `
    .......iAAiii....... .....iAinnnnimm..... ...iAmininimnmnim... ..iAiimnimmnmniimn.. ..iAiiimnnnnniimmn..
    ..iiiiAAAAAAAAimmn.. ..miiAAAAAAAAAAmmn.. ..nmiAA#AAAA#AAmnn.. ..nmiAA#AAAA#AAmn.GG ..nmmAiAAAAAAiAnn.Gg
    ...nmmAAA##AAAmn..G. ....nnmmAAAAmnn.YGG. .MML..nnnnnnn...Ggg. MLLLLl..MLl.LLLl.... ..lll..MLLLl........
    ......MLLLLll....... .....MLlLLlLll...... .......Ll..lk.......`,
  gosma: `
    ..w4................ .w432......M........ .4432.....ML....M... ..324....MLL...MLl.. ....43.MMLLLl...l...
    .....MMLLLLLLLl..... ....MwwLLLLLLLLl.... ...MwLLMMMMMMMLLl... ...MLLMM#MMM#MMLl... ...MLLMM#MMM#MMLlML.
    ...MLLMiMMMMMiMLLLl. ...MLLMMM###MMMLll.. ..MLMLLMMMrMMMLLl... .MLLLLLLLLLLLLLLLl.. MLRrLLllLLLllLLLLLl.
    lllqllllllllllllllk.`,
  bigorna: `
    ..........R......... .........RGr........ ........RGYGr....... .......FGYYGRr...... www44444444444443...
    .433333333333332.RRr ..2322FFFFFFFF21.Rrq ....12FF#FFF#F21.rqq .....2FF#FFF#F21..E. .....2FFFFFFFF21..E.
    .....2FFF###FF21.33. ......1222222211122. .......12GGg210...e. .......32Grg21...... .....3322ggh2221....
    ...33222211122221... ...2221111..111110..`,
  pisca: `
    .........Y.......... ..T.....YYG.....T... .T8T....YwG....T8T.. ..T....YwRGG....T... .YYYYYYYRYRGGGGGGg..
    ..YwwYYYYYYYYYGGg... ...YYYY#YYY#YYGg.... ....YYY#YYY#YYg..... ....YYRYYYYYRYg..... ....YYYY###YYGg.....
    ...YYGGYYYYYGGgg.... G.GYGg.44332.gggg... 888....32221........ .7.....44332........ .77....32221........
    ..66777.110......... ......87...76....... ......877..766......`,
  neblina: `
    .....wwww........... ....w4.wwww......... .......wwwww........ .....wwwwwwwww...... ....wwwwwwwwwww4....
    ww44wwwwwwwwwwww4... ....wwww#www#www4... ....wwww#www#ww44... .ww44wwiwwwwwiw43... .....wwwww#wwww4ww4.
    .....4wwww#www43..2. ..44..4wwwww443..222 ......U44444UP...T81 P.....UUUUUPPp...T81 PP...UUPPPPpp....111
    .PPPPPPPppp......... ..ppppppp...4444....`,
  trova: `
    .RRr................ ..Rrr.8888877....... ....r887777776...... .....GGGGGGgggg..... .JWWWWWWWWWWWWWWE...
    .eCCCCCCCCCCCCCce... ...cccccccccccc..... ...WWWWWWWWWWWC...Ee ...WWWW#WWW#WWC..Eed ...WWWW#WWW#WWC.Ee..
    ...WWWiWWWWWiWCEe... ...WWWWW##WWgGgd.... ..RrWWWWWWgGGGgh.... ...rRRrWWgGGDggh.... ...WxxrrgGGDDggh....
    .JWWWWWWWgGggghE.... .eCCCCCCCChhhhce.... .....Rrr...rqq......`,
  vovo: `
    .M..........RwR..... MLl........Rrrwq.... .Ll..JJJJJJJJWJ..... .e..JJEEEEEEEJJE.... .ee.EJJJJJJJJJEd....
    ..eeEeeeeeeeeedd.... ...eEwwwJJJwwwed.JJ. ....EeJ#JJJ#JJedJ..E ....EeJ#JJJ#JJedJ.E. ....EwJJJEEJJJwdJ...
    ....wwwwwEewwww4E... ....wwwww##wwww4ee.. ....4ww4wwww4w44E... ....E4w4wwww4w4dE... ...EEe44www444edE...
    ..EEeee.4w44eeddE... .EEeed...43..eddE...`,
  pipoco: `
    .G.......wW......wW. GYR...wWwWWC.wW..WG. .Rc..wWWCWGwWWWC.... ...c.WWGwWWCWGCC.... ....cRwwRrwwrr4.....
    .....Rwwrrw4rq4..... ....22111111110..... ...2w21111111100.... ..2221WWWWWWW1100... ..221WW#WWW#WW100...
    GG211WW#WWW#WW100Gg. Gg211WiWWWWWiW100gh. ..111WWW###WWW000... ..1111WWWrWWW1000... ...1011111110000....
    ....00000000000..... ......Gg...gh....... ......GGg..ghh......`,
  tostao: `
    ...LLl.............. ..LLLl............w. ..GGgglYYYGG.....www .LlllYYGGGGGGg....w. ...hYGGGGwGGGGg.....
    ..gYGGggwwwggGGg.... ..hYGgYYYYYYYgGg.... .gYGgYYYYYYYYYgGh... .hYGgYY#YYY#YYgGh... .gYGgYY#YYY#YYgGh...
    wwYGgYRYYYYYRYgGhww. w4GGgYYY###YYYgghw4. ..gGGgYYYYYYYggh.... ..hhGGgggggggggh.... ...hhgGGGGGgggh.....
    .....hhhhhhhh....... ......Ee...ed....... ......Eee..edd......`,
  bento: `
    .......YYGGGg....... ......G......g...... .......GGgggg....... ..........I......... .........IB.........
    ........IwBB........ w......IwBBBb......w ww....IIBBBBBb....ww www..IBIIIIIIBb..ww4 .wwwIBIIIIIIIIBbww4.
    .4wwIBI#IIII#IBbw43. ..44IBI#IIII#IBb43.. ....BBiIIIIIIiBb.... ....BBIII##IIIbb.... .....bBBIIIIBbb.....
    ......bbbbbbbb...... ......Gg...gh....... ......GGg..ghh......`,
  chip: `
    ............RR...... ............rq...... .....44.....3....... .....Bb.....2....... ....8888888888877...
    ...877G7777777776... .GG87555555555576Gg. ...875TTTTTTTTT56... .GG875TT#TTT#TT56Gg. ...875TT#TTT#TT56...
    .GG875TTTTTTTTT56Gg. ...875TTT###TTT56... .GG87555555555574.4. ...87TT7G7TT7774433. ...76666666666443.32
    ......Gg...gh..3322. ......GGg..ghh.3.2..`,
  marola: `
    .......wwwwww....... .....wwwwwwwwwww.... ....wwww4ww4wwwww... ...ww4BB4BB44w4www.. ...w4BBBbbbbbv.4w4..
    ...IBBbbbbbbv...4... ...IBbIIIIIIIb...... ..IBBIIIIIIIIIb...I. ..IBBII#III#IIb..IBb ..IBbII#III#IIb...b.
    ..BBbIiIIIIIiIbBB... .IBBbIII###IIIbbv... .BBbbbIIIIIIIbv..... IBbbbbbbbbbbbbbv.... wwbwwwbbbwwbbwwww...
    4wwww4wwww4wwww443..`,
  duque: `
    ...221..221..210.... ...211..211..110.... ...2111111111110.... ...YGGGGGGGggggh.... ....WWWWWWWGGGC.....
    ....WWWWWWGwwwG..... ....WWW#WWGw#wG..... ....WWW#WWGw#wG..... ....WWWWWWWGGGCg.YG. ....CWWW###WWWCg.Gg.
    ....wwwwwwwwww4..1.. ....P44w44w443..ww.. ...PpprRWWWC.44.w4.. ..PppoWrrWWC.....1.. .PpppoWWWrrCc....1..
    .GGggWWWWWWrqc...1.. ...WWWWWWWWWCCCc.1.. ...GGGGGGGGggggh.1..`,
  traca: `
    ....YG........Gg.... .....GG......Gg..... WW.....g....g.....WC WWWW....g..g....WWWC WxxWW..UPPPPp..WWxxC
    WWWWWWUPPPPPppWWWWWC .WxxWUPUUUUUUppWxxC. WWWWWPUUUUUUUUpWWWWC .WxxWPU#UUUU#UpWxxC. .WWWCPU#UUUU#UpCWCC.
    ..CCCpUUU##UUUoCCc.. ...PPwpUUUUUUo4Pp... ..PPpwwwwwwww44ppo.. ..PGpo4w44w443pGpo.. ..Ppo..cCCCcx..poo..
    ..po....xxxx....oo.. .........cx.........`,
  mimo: `
    ....YGG.....YGg..... ...YGhGG...GGhgg.... ...GGhhGYGGGhhgh.... ....gggGGGgggghh.... .TTTTTTTYGg888887...
    .8877777GGg777776... ..NNNNNNhhhNNNNN.... ..imAAAAAAAAAAmn.R.r ..imAAA#AAA#AAmn.Rrq ..imAAA#AAA#AAmn..q.
    iiimAAiAAAAAiAmnim.. mnimAAAA###AAAmnmn.. ..imAAAAArAAAAmn.... ..immmmmGGgmmmmn.... ..mnnnnnggHnnnnn....
    ....Gg......gh...... ....GGg.....ghh.....`,
};

/** A race in small, with a face of its own, for queues and lists. */
export const token = (race: string): Sheet => grid(TOKENS[race]!).outline().padded(22, 22);
