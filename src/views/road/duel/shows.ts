// How each move of a duel looks and sounds.
import type { Sound } from '../../../platform/mixer';
import type { DuellistName, MoveName, MoveOf } from '../../../rules/road/duels/duel';
import type { Point } from '../../../rules/road/space';
import type { Art } from '../../../ui/art';
import { bossArt, type BossMove } from '../boss-art';

interface MoveShow {
  art: Art;
  sound?: Sound;
  /** It warns of an attack. */
  isTell?: true;
  /** In pixels, as it begins. A shake also raises dust. */
  shake?: number;
  /** He can be hit here, in pixels forward of his feet and above them. */
  weakSpot?: Point;
  /** Stars go round here. */
  dizzyAt?: Point;
  raisesDust?: true;
}

const OWN: Record<Exclude<MoveName, MoveOf<'common'>>, MoveShow> = {
  paw: { art: 'duel-touraco:paw', sound: 'bullPaw', isTell: true, raisesDust: true },
  charge: { art: 'duel-touraco:charge', sound: 'bullCharge', raisesDust: true },
  skid: { art: 'duel-touraco:paw', sound: 'bullPaw', isTell: true, raisesDust: true },
  dazed: {
    art: 'duel-touraco:dazed',
    sound: 'duelThud',
    shake: 5,
    weakSpot: { x: -12, y: 66 },
    dizzyAt: { x: 24, y: 58 },
  },
  rear: { art: 'duel-touraco:rear', sound: 'bullRear', isTell: true },
  stomp: { art: 'duel-touraco:stomp', sound: 'duelThud', shake: 3 },
  crouch: { art: 'duel-touraco:crouch', sound: 'bullRear', isTell: true },
  leap: { art: 'duel-touraco:leap', sound: 'bullLeap' },
  vault: { art: 'duel-touraco:leap', sound: 'bullLeap' },
  land: { art: 'duel-touraco:stomp', sound: 'duelThud', shake: 5 },

  heave: { art: 'duel-ratazao:heave', sound: 'ratHeave', isTell: true },
  heaveRed: { art: 'duel-ratazao:heaveRed', sound: 'ratHeave', isTell: true },
  bowl: { art: 'duel-ratazao:bowl', sound: 'ratBowl' },
  hurl: { art: 'duel-ratazao:bowl', sound: 'ratSwat' },
  aim: { art: 'duel-ratazao:aim', sound: 'ratToss' },
  serve: { art: 'duel-ratazao:swat', sound: 'ratSwat' },
  rally: { art: 'duel-ratazao:ready' },
  swat: { art: 'duel-ratazao:swat', sound: 'ratSwat' },
  loft: { art: 'duel-ratazao:loft', sound: 'ratToss', isTell: true },
  smash: { art: 'duel-ratazao:swat', sound: 'ratSwat' },
  dive: { art: 'duel-ratazao:dive', sound: 'ratLaugh' },
  burrow: { art: 'duel-ratazao:dive', sound: 'ratLid', isTell: true },
  emerge: { art: 'duel-ratazao:dive', sound: 'duelThud', shake: 3 },

  soar: { art: 'duel-cucaldeira:fly', sound: 'witchFly' },
  sweep: { art: 'duel-cucaldeira:sweep', sound: 'witchRoar' },
  stalk: { art: 'duel-cucaldeira:fly', sound: 'witchFly' },
  quake: { art: 'duel-cucaldeira:quake', sound: 'witchQuake', isTell: true },
  slam: { art: 'duel-cucaldeira:quake' },
  sit: { art: 'duel-cucaldeira:sit', sound: 'duelThud', shake: 5 },
  stir: { art: 'duel-cucaldeira:stir', sound: 'witchStir', isTell: true },
  ladle: { art: 'duel-cucaldeira:ladle', sound: 'breadThrow' },
  flit: { art: 'duel-cucaldeira:fly', sound: 'witchFly' },
  gather: { art: 'duel-cucaldeira:fly', sound: 'witchFly' },
  split: { art: 'duel-cucaldeira:fly', sound: 'witchSplit' },
  taste: { art: 'duel-cucaldeira:taste', sound: 'witchGeyser', weakSpot: { x: 8, y: 62 } },

  scoop: { art: 'duel-fornalhao:scoop' },
  toss: { art: 'species-fornalhao:fornalhao/0/attack', sound: 'breadThrow' },
  glow: { art: 'duel-fornalhao:glow', sound: 'ovenGlow', isTell: true },
  breathe: { art: 'duel-fornalhao:breathe', sound: 'ovenFire' },
  rumble: { art: 'duel-fornalhao:rumble', sound: 'ovenRumble', isTell: true },
  erupt: { art: 'duel-fornalhao:erupt', sound: 'ovenErupt', shake: 2 },
  stoke: { art: 'duel-fornalhao:stoke', sound: 'ovenGlow', isTell: true, raisesDust: true },
  blaze: { art: 'duel-fornalhao:erupt', sound: 'ovenFire', shake: 3 },
  gasp: { art: 'duel-fornalhao:gasp', sound: 'ovenGasp', isTell: true },
  inhale: { art: 'duel-fornalhao:inhale', sound: 'ovenInhale' },
  stuffed: {
    art: 'duel-fornalhao:stuffed',
    sound: 'ovenStuffed',
    shake: 3,
    weakSpot: { x: 16, y: 26 },
    dizzyAt: { x: 8, y: 70 },
  },
};

const ROARS: Record<DuellistName, Sound> = {
  touraco: 'bullRoar',
  ratazao: 'ratRoar',
  cucaldeira: 'witchRoar',
  fornalhao: 'ovenRoar',
};

function commonShows(who: DuellistName): Record<MoveOf<'common'>, MoveShow> {
  const art = (move: BossMove): Art => bossArt(who, move);
  const sound = ROARS[who];
  return {
    wait: { art: art('idle') },
    enter: { art: art('windUp'), sound: 'duelShut' },
    roar: { art: art('entrance'), sound, shake: 4 },
    hurt: { art: art('hurt') },
    rage: { art: art('entrance'), sound, shake: 3 },
    gloat: { art: art('cheer'), sound: who === 'ratazao' ? 'ratLaugh' : sound },
    fall: { art: art('faint'), sound: 'duelThud', shake: 6, dizzyAt: { x: 16, y: 72 } },
    retire: { art: art('windUp'), sound: 'flee' },
    bluster: { art: art('entrance'), sound: 'duelGale', shake: 2 },
  };
}

export function showsOf(who: DuellistName): Record<MoveName, MoveShow> {
  return { ...OWN, ...commonShows(who) };
}
