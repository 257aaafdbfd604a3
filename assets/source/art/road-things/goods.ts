import { grid } from '../lib/grid';
import { RAMPS, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';

const icon = (sheet: Sheet): Sheet =>
  new Sheet(14, 14).stamp(sheet, (14 - sheet.w) >> 1, (14 - sheet.h) >> 1).outline();

/** `*`, `+` and `-` are the brew, from light to dark. Each potion has its own flask and emblem as well as its colour. */
const potion = (brew: Ramp, text: string): Sheet => grid(text, { '*': brew[3], '+': brew[2], '-': brew[1] });

const GOODS = {
  leftBoot: grid(`
    ......JJJJJJE. ......JDDDDDe. ......JJJEEEe. .......EEEee.. ......CCEEEe.. .......EEEee.. ......CCEEEe.. .....JEEEEee..
    ..JJJCCEEEeee. .JwJEEEEE87ee. JJEEEEEEE77ee. EEEEEEeeeeeed. dddddddd.dddd. .........dddd.`),
  nightSundial: grid(`
    .YYG.......... YYG........... YG.......G.... YGG.....YG.... .GGgg..YGg.... ......YGGg.... ..bbbYGGggbb..
    .bwbYGGgggVwv. bbbbbbVVVVVvvv 4bwbbbwbbwvvw2 .344444333322. .....2211..... .....4332..... ...44433322...`),
  frog: grid(`
    ..www..www.. .Lww#LLww#l. .Lw##LLw##l. LMLLLLLLLLll LiLLLLLLLLil LL#LLLLLL#ll .LL######ll. .lLCWWWWClk.
    LllWWWWWClkl LLkLCWWClkll lLkLlCCllklk LLLLL..lllll`),
  dryWater: grid(
    `
    ....JE...... ....Ee...... ...IwIB..... ....wB...... ...w**B..... .Iw****IB... Iw*******B.. w*WWWWWW*BGY
    w*WWbbWW*gYG w*WbBbbW*Bgg w*WbbbvW*Brq w*WWvvWW*Brr I********B.. .IIIIBBBB...`,
    { '*': RAMPS.cloud[1] },
  ),
  squareWheel: grid(`
    .444444444443. 4JJJJJJJJJJJE2 4JJ...JE...Ee2 4J.J..JE..E.e2 4J..J.JE.E..e2 4J...YGGg...e2 4JJJJG##hJJJe2
    4JEEEG##hEEEe2 4J...ghhh...e2 4J..E.JE.e..e2 4J.E..JE..e.e2 4JE...JE...ee2 4Eeeeeeeeeeee2 .222222222221.`),
  forkSoup: grid(`
    ........4444.. .......4ww443. ......4w#44#32 ......44444332 ......4#44#332 ......44433322 ......443#322. .....4433222..
    ....443....... ...443....R... ..443....FRr.. .443......r... 443........... 32............`),
  chipa: grid(`
    ....YYYYGG.... ..YYwYGGGGGg.. .YYGGhGGGhGGg. .YGGGgghggGGgh YGhGgh....GGgh YGGGh.....YGgh YGGgh.....YhGh
    GGGGg.....YGgh GGhGGg...YGGgh .GGGGGg.GGGgh. .gGGhGg.Ggggh. ..ggggh.hhhh.. ....hh........`),
  speedPotion: potion(
    RAMPS.red,
    `
    .....JE..... .....Ee..... ....IwIB.... .....wB..... .....wB..... ....w**B.... ....w+YY.... ...w*YY+B...
    ...wYYG+B... ..w*YYYYG-.. ..w*++YG+-.. .w*++YG++--. .I*++G+++--. ..--------..`,
  ),
  shieldPotion: potion(
    RAMPS.blue,
    `
    .....JE..... .....Ee..... ....IwIB.... .....wB..... ...IwIIIB... ..w******+.. .w*wwww44+-. I*+wwGG43+--
    I*+wGGGG3+-- I*+wwGG43+-- I*++ww43++-- .*+++w3++--. ..++++++--.. ...------...`,
  ),
  magnetPotion: potion(
    RAMPS.teal,
    `
    .....JE..... .....Ee..... ....IwIB.... .....wB..... .IwwIIIIIBB. w**********- w*+www+www+- I*+Rrq+Rrq+-
    I*+Rrq+Rrq+- I*+Rrq+Rrq+- I*+Rrrrrrq+- I*++rqqqq++- I*++++++++-- .----------.`,
  ),
};

export const good = (): Record<string, Sheet> =>
  Object.fromEntries(Object.entries(GOODS).map(([name, sheet]) => [name, icon(sheet)]));
