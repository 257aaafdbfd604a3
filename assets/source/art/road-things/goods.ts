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
    .YG.......w... YG.......wYw.. YG....G...w... YGG..GG....... .GGg.Gg....... ....GGg....... ..bbGggbbbvv.. .bwGGghbbwvvv.
    bbbGghhVVVvwvv 4bbbwbbbwvvvv2 .344444333322. .....3321..... .....4332..... ...44433322...`),
  frog: grid(`
    ..www..www.. .Lww#LLww#l. .Lw##LLw##l. LMLLLLLLLLll LiLLLLLLLLil LL#LLLLLL#ll .LL######ll. .lLCWWWWClk.
    LllWWWWWClkl LLkLCWWClkll lLkLlCCllklk LLLLL..lllll`),
  dryWater: grid(`
    ...JE... ...Ee... ..IwIB.. ...wB... ...wB... ..w..B.. .w....B. w......B rrrrrrqq WWWbWWCC WWbBbWCC WWbbbWCC rrrrrrqq .IIIBBB.`)
    .fill(2, 6, 4, 1, RAMPS.cloud[2])
    .fill(3, 5, 2, 1, RAMPS.cloud[2])
    .fill(1, 7, 6, 1, RAMPS.cloud[2]),
  squareWheel: grid(`
    44444444444443 4JJJJJJJJJJJE2 4JJ...JE...Ee2 4J.J..JE..E.e2 4J..J.JE.E..e2 4J...4443...e2 4JJJJ4##2JJJe2
    4JEEE4##2EEEe2 4J...3222...e2 4J..E.JE.e..e2 4J.E..JE..e.e2 4JE...JE...ee2 4Eeeeeeeeeeee2 32222222222221`),
  forkSoup: grid(`
    ........4444.. .......4ww443. ......4w#44#32 ......44444332 ......4#44#332 ......44433322 ......443#322. .....4433222..
    ....443....... ...443....R... ..443....FRr.. .443......r... 443........... 32............`),
  chipa: new Sheet(14, 14)
    .limb(RAMPS.gold, [
      [8, 11, 2.7],
      [4, 10, 2.8],
      [2.8, 6.5, 2.8],
      [5, 3.4, 2.8],
      [9, 3.4, 2.8],
      [11.2, 6.5, 2.8],
      [10.5, 10, 2.7],
    ])
    .stamp(
      grid('...h...... .......h.. .......... h......... .........h .......... .......... ..h....... ......h...'),
      2,
      3,
    ),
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
