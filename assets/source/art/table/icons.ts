import type { OBJECTIVE_ICONS } from '../../../../src/rules/table';

export const OBJECTIVES: Record<(typeof OBJECTIVE_ICONS)[number], string> = {
  hourglass: `
    JJJJJJEEEe .EEEEEeee. .IwIIIIIB. .IYYYGGGB. ..IYYGGB.. ...IYGB... ....GG....
    ...IIGB... ..IIIGIB.. .IwIYGGIB. .IYYYGGgB. .JJJJEEEe. EEEEEeeeed`,
  voice: `
    ...wwwwwwww... .wwwwwwwwwwww. wwwwwwwwwwwww4 wwwbbwwwwwwww4 wwbwwbwwwwbww4 wwwwwwbwwbwww4
    wwwwwwwbbwwww4 .wwwwwwwwwww4. ...wwww44444.. ...www4....... ..ww4.........`,
  heart: `
    ..RRR...RRr.. .RFFRR.RRRrr. RFwFRRRRRRrrq RFFRRRRRRRrrq RRRRRRRRRrrrq .RRRRRRRrrrq.
    ..RRRRRrrrq.. ...RRRrrrq... ....Rrrrq.... .....rrq..... ......q......`,
  hand: `
    ......JE..... ...JE.JE.JE.. ...JE.JE.JE.. ...JE.JE.JE.J ...JE.JE.JE.J JE.JJJJJJJJJE JJEJJJJJJJJJE
    .JJJJJEEJJJE. ..JJJJJJEJJE. ...JJJJJJJE.. ....JJJJEE... ...BBBBBBbb.. ...BBBBBbbv..`,
  ear: `
    ......SSSSs.. .....SSssSSs. .B..SSszzsSSs B...SszSSzsSs B.B.SsSSSszSs B.B...zzSszSs B.B...yzSsSs.
    B.....SSsSSs. .B.....SSSs.. ....S.SSSs... ....SSSSs.... .....sss.....`,
  breath: `
    .......TT8.... ......T...8... ..........8... TTTTTTTT88.... .............. ..TTTTTTTTT88.
    .............8 TTTTTT88..8..8 ........8..88. .....8..8..... ......88......`,
  smile: `
    ....YYYGG.... ..YYYYGGGGG.. .YYwYGGGGGGg. .YYGHGGGHGGg. YYGGHGGGHGGGg YGGGGGGGGGGGg YRRGGGGGGGRRg
    GGGHGGGGGHGGg .GGGHHHHHGGg. .GGGGGGGGGgg. ..gGGGGGggg.. ....ggggg....`,
  gift: `
    ..YG....YG.. .Y..G..Y..g. ..YGGGGGGg.. UUUUUYGUUUPP PPPPPYGPPPpp .ooooghoooo. .UPPPYGPPPp.
    .UPPPYGPPPp. .UPPPYGPPPp. .PPPPYGPPpp. .ppppGgpppo.`,
  bulb: `
    ...YYYG... .YYwwYYGG. .YwwYYYGG. YYwYYYYGGg YYYYYYYGGg YYYhYYhGGg .YYYhhGGg. ..YYhhGg..
    ...YGGg... ...4432... ...2221... ...4432... ....21....`,
  sprout: `
    .........MMML MML.....MMLLl MMLL...MMLlLl MLlLL..MLlLl. .LLlLl.LlLl.. ..LllllLll... ......Ll.....
    ......Ll..... ......Ll..... ...EEELleE... .EEJEEEEeeed. EEEEeeeeeeddd`,
  puzzle: `
    ...ttj....... ...tjj....... ....j........ ttttjtttj.... tjjjjjjja.... tjjjjjjja.tj. ..jjjjjjjjjja
    ...jjjjja.ja. ..jjjjjja.... ttjjjjjja.... tjjjjjjja.... jaaaaaaaf....`,
  eye: `
    ....wwwwww.... ..wwwBBbbwww.. .wwwBw##bbww4. wwwwB####bwww4 wwwwb####vww44 .wwwbb##vvw44.
    ..44wbvvv444.. ....444444....`,
};

export const SIGNS = {
  undo: `
    ....w........ ...ww........ ..wwwwwwww... .wwwwwwwwww4. ..4ww44444ww4 ...4w......w4 ....4......w4
    ..........ww4 ....wwwwwww4. ....4444444..`,
  mark: `
    ......YG...... ......YG...... .....YYGg..... .....YwGg..... YYYYYYwGGGGGgg .YYwwYYGGGGgh. ..YYYYGGGGgh..
    ...YGGGGGgh... ...YGGGGGgg... ..YGGGggGggh.. ..GGgh..hggh.. .GGh......hgh.`,
  menu: `
    wwwwwwwwwwww 444444444444 ............ ............ wwwwwwwwwwww 444444444444 ............ ............
    wwwwwwwwwwww 444444444444`,
  rest: `
    ...w...w..... ..w...w...... ...w...w..... ............. .wwwwwwww4... .weeeeeed4... .wwwwwww44w4.
    .wwiwiww44..4 .wwmmmww44..4 .wwwmww444w4. ..wwww444.... BBBBBBBBbbbv.`,
  trade: `
    .........M.... .........ML... ..MMMMMMMMLL.. ..LLLLLLLLLLl. ..llllllllLl.. .........Ll... ....t....l....
    ...tj......... ..tjjttttttt.. .tjjjjjjjjjj.. ..ajjaaaaaaa.. ...aj......... ....a.........`,
  children: `
    .dddd....ggg.. dddddd..gGGGg. dEEEEd.gGSSSGg E#EE#E.gS#S#Sg EEEEEE.gSSSSSg .EqqE..g.SqS.g ..EE......S...
    .BBBb....iim.. BBBBbb..iiimm. BBBBbb.iiiimmm BBBbbv.iiimmmn`,
  flag: `
    JE........... JEww22ww22... JEww22ww22ww. JE22ww22wwww. JE22ww22ww22. JEww22ww2222. JEww22ww22ww.
    JE........ww. JE........... JE........... JE........... Ee...........`,
  moon: `
    ....YYG...... ..YYYG....w.. .YYYG....www. .YYGG.....w.. YYYGG........ YYYGG........ YYYGGG.......
    YYYGGGG.....g .YYGGGGGGGGg. .GGGGGGGGGgg. ..gGGGGGggg.. ....ggggg....`,
  die: `
    .....UUP..... ...UUUUPPP... .UUUUUwPPPPp. UUUUUwwwPPPpp UPPPPwwwpppoo UPPPwwwwwppoo UPPPwwwwwppoo
    UPPwwwwwwwpoo PPPwwwwwwwpoo PPpPPPPpppooo .pppPPpppooo. ...pppppoo... .....ppo.....`,
  chart: `
    wwwwwwwwwwww4 wwwwwwwwwLlw4 wwwwwwwwwLlw4 wwwwwwGgwLlw4 wwwwwwGgwLlw4 wwwRrwGgwLlw4 wwwRrwGgwLlw4
    w2wRrwGgwLlw4 w22222222222. wwwwwwwwwwww4 4444444444444`,
  shelf: `
    .RR........... .Rr.BB....... .Rr.Bb.LL.G... .YG.Bb.Ll.Gg.. .Rr.ww.Ll..Gg. .Rr.Bb.ww..Gg. .Rr.Bb.Ll...Gg
    JJJJJJJJJJJJJE EEEEEEEEEEEEee .ed........ed.`,
  door: `
    ..EEEEEe.. .EJJJJEEe. EJEeEEeEEe EJEeEEeEEe EJEeEEeEEe EJEeEEeEEe EJEeEEeYGe EJEeEEeGge EJEeEEeEEe
    EJEeEEeEEe EJEeEEeEEe eeeeeeeeed`,
};

export const AFTERLIFE_COIN = `
  ...UUPP... .UUPPPPPp. .UPPYGPPp. UPPPYGPPpo UYYYYGGGgo UPPYGGgppo PPPYggGppo .PYgppggo. .ppppppoo. ...pooo...`;
