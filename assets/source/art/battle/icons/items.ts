/** Glass globes in brass claws: a plain one, a caged one and a crowned one with wings. */
export const ORBS = {
  orbe: `
    .....IIBB.....
    ...IIIBBBBb...
    ..IwwIBBBBBb..
    ..IwIBBBBBBb..
    Y.IIBBBBBBbb.G
    GYBBBBIIBBbbGg
    GgBBBIwwIbbbgh
    GgbBBBIIbbbvgh
    .GgbbbYGbbvgh.
    .GggvbGgvvggh.
    ..hgggGgggHh..
    ....hhgghh....
    .....Gggh.....
    ....GGgghh....`,
  orbeReforcado: `
    .....GYGg.....
    YGg..G..h..Ggh
    GggGGYGGggggHh
    .GgTT8Gg887gh.
    .GTwT8Gg8877h.
    .GTT88gh8877h.
    GYT888888777gh
    Gg888TwwT776gh
    .G8888TT7776h.
    .G7877Gg7766h.
    .Gg777Gg666gh.
    GGggggGggghhhh
    Ggh.hhgghh.ghH
    ...GGggghhh...`,
  orbeRaro: `
    ....Y.YY.G....
    ....GYRrGg....
    Y....UUPP....G
    GY.UUUPPPPp.Gg
    GYGwwUPYPPpGgh
    .GGwUPPwPPpgh.
    YGgUPYwwwYpggh
    .GgPPPPwppogh.
    ..GgPPpYpogh..
    ..GgpppppoGh..
    ...GgoYGogh...
    ....hgGggh....
    .....hggh.....
    ......gh......`,
};

export const ITEMS = {
  ...ORBS,
  petisco: `
    .........tt...
    ........ttjj..
    ........tjjjj.
    .......tjjfjja
    ......tjjjjjaa
    .....tjfjjaaa.
    ....tjjjjaf...
    .tttjjfjaf....
    ttjjjjjaf.....
    tjfjjjaf..i.i.
    .jjjjaf..iAmmm
    ..jjaaf..immmn
    ...aff....mmn.
    ...........n..`,
  pocaoGrande: `
    .....JEEe.....
    .....EEed.....
    ....IwIIBB....
    .....IIIB.....
    .....IIIB.....
    ...IIwIIIBB...
    ..IwiAAiiimB..
    .IwiimwwmmmnB.
    .IwimwwwwmmnB.
    .IimmwwwwmnnB.
    .IimmmwwmmnnB.
    ..BmmmmmnnnB..
    ...BBnnnnbb...`,
  cristal: `
    ......wI......
    .....wIBb.....
    ....wIIBbb....
    ....IIIYbv....
    ....IIYYbv..I.
    .I..IYYBbv.IBb
    IBb.IYYYYv.IBv
    IBbvIIBYYvIBbv
    .IBvIIBYbvIBv.
    .IBvIBYBbvBbv.
    ..BvBBBbvvBv..
    ...vvBbbvvv...`,
  pena: `
    ..........YYGG
    ........YYGGja
    .......YGGjWja
    .....Y.GGjWjar
    ....YGGjjWjar.
    ....GGjjWja...
    ...GGjjWjarr..
    ...GjjWaarr...
    ...jjWar......
    ...aWarrq.....
    ...Wrq........
    ..W...........
    .C............
    C.............`,
  escudo: `
    ....444433....
    ..44JJeJEe32..
    .4JeJJeEEeEe2.
    .4JeJEeEEeEe2.
    4JJeJ4443eEed2
    4JJe4ww332Eed1
    4JEe4w3322Eed1
    3JEe433221eed1
    3EEe332211eed1
    3EEeE2111deed1
    .3EeEEdeeded1.
    .2edeedeeded1.
    ..22eedeed11..
    ....221111....`,
  reroll: `
    ....LLLLL..L..
    ..LLllllLLLL..
    .Ll......LLL..
    .L......LLLl..
    Ll..wwwwC.....
    Ll.w#www#C....
    Ll.wwwwwwC....
    Ll.www#wwC..Ll
    Ll.wwwwwwC..Ll
    .L.w#www#C..l.
    .Ll.CCCCc..Ll.
    ..ll......ll..
    ...lllllllk...`,
};
