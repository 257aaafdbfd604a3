import { serve, type Recipe } from './recipe';

export const coffee: Recipe = {
  low: serve(`
    .33333..32.... 3xXxxx3.X21... 33xxxx3#321.22 333333#2221..2 3332332#221... 33c222#2211.2. 33c222221111.. .3c22222111... ..2c2211110xx.`),
  medium: serve(`
    ......w......... .....w...w...... ......w.w....... ................ ...wwwwwww4..... ..wdeEeeddd4.... ..wwdddddd43ww4. ..wwwwwww443..4. ..BBBbbbbbvv..3.
    ..wwwwww4433.43. ...wwww443333... ....4443333..... wwwwwww444444333 ..444333333322..`),
  high: serve(
    `
    .........w.......... ........ww4......... ......wwwe44........ .....wwew4w43....... ...wwwwwwwe4443..... ..www4wewww44e33.... .GJww44444443333Eg.. .GEJJEEEEEEEEEEeegYG
    .YGGGGGGGGGGGGgggh.G .IBBBBbbbbbbbbbvvv.g .IBBBbYbYbGbbbbvvv.g .BIBBbYYGGgbbbvvvVGh .BBBbbGGGggbbbvvvhh. ..BBbbbbbbbbbvvvV... ...Bbbbbbbbvvvv..... .....YGGGgggh....... YYYYYGGGGGGGGgggghhh`,
    19,
  ),
  icon: '...w..w..... ..w..w...... ............ .wwwwwww4... wdeEeeddd4.. wwdddddd43w4 wwwwwww443.4 BBBbbbbbvv.3 wwwwww44333. .wwww4433... ..443333....',
};

export const milk: Recipe = {
  low: serve(`
    ..32.2..... ..3112..... ..3112..... .311112.... 31111#12... 3111#112... 3cCLc#c2... 3CLCCcL2... 3CCCCcc2... 3cCccLc2... .322221CCc.`),
  medium: serve(`
    ..BBBbv.. ..bbbvv.. ..IIIIB.. ..Iww4B.. .Iwww44B. Iwwwww44B Iwwwww44B IBBbbbbvv IBBwwwbvv IBBbwbbvv IBBbbbbvv Iwwwww44B Iwwww443B .BBBBBbb.`),
  high: serve(
    `
    ....ww..w......... .w.wwww........... YYGwwwww4Gggg..... .YGGGGGGGggh...... ..wwwwwww443.YGg.. ...wwwww443YG...g. ...BBBbbbvv......g ..wwwwwww443.....g .ww00wwww4003....g
    ww0000www40003..gh ww000wwwww4003.gh. www0wwwww44443hh.. wwwwww000w4433.... wwwww000004433.... .wwww40004433..... ..44444443332..... ..YYGGGGggghh.....`,
    19,
  ),
  icon: '..BBbv.. ..bbvv.. ..ww43.. .wwww43. wwwww443 wwwww443 BBbbbbvv BBbwwbvv BBbbbbvv wwwww443 wwww4433 .444333.',
};

export const jam: Recipe = {
  low: serve(`
    ..xcc....... ....xccx.... .333332xcx.. 311111#112.. 31111#1112.. 31Lw11#112.. 3LlLwQ1QL2.. 3QQlQQQQl2.. 3QQQQQQQQ2Q. .32222221QQQ`),
  medium: serve(`
    .4444333322. .3333222211. ..IqqqqqqB.. .RRrrrrrrqq. RFRrrrrrrqqQ RFWWWWWWCCqQ RRWWrLWWCCqQ RrWWrrWWCCqQ RrWWWWWCCCqQ rrrrrrrqqqqQ .qqqqqqqQQQ.`),
  high: serve(
    `
    ....wrwrwrwr4q.... ...wrRrRrRrRrq4... ...YYGGGYGGgggh... ..wrwrwYgYgr4q4q.. .wr.wrYg.rYg.q.4q. ...RRrrrrrrrqqq... ..RFRrrrrrrrrqqQ.. .RwFRGGGGGGgrrqqQ. .RwRGWWWLLWWgrqqQ.
    .RFRGWWRrrqWgrqqQ. .RRrGWWrYrqWgqqqQ. .RRrGWWWrqWCgqLlL. .RrrrgggggggqRrrrq .rrrrrrrrqqqQrwrGq ..rrqqqqqqqqQQrrq. ...qqqqQQQQQQQ.q..`,
    19,
  ),
  icon: '.wrwrwrw4q. .YGGGGGggh. wrwrwrwr4q4 .RRrrrrrqq. RwRrrrrrqqQ RFWWWLWWCqQ RRWWRrqWCqQ RrWWWrWCCqQ rrrrrrqqqqQ .qqqqqqQQQ.',
};
