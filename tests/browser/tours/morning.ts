import { SUB } from '../../../src/rules/road/space';
import { gameOnTheRoad, meet, savedOf, standAt } from '../../support/games';
import type { Tour } from '../tour';

async function savedBefore(kind: string, pixels: number, purse = 25) {
  const game = await gameOnTheRoad({ classId: 'ladino' });
  standAt(game, kind, { aside: -pixels * SUB });
  game.campaign.road!.knight.purse = purse;
  return savedOf(game);
}

export const people: Tour = async (player, look) => {
  await player.open({ saved: await savedBefore('Vendor', 130) });
  await player.frames(40);
  await look('road-vendor');
  await player.until(() => window.beggars.purse < 25);
  await player.frames(12);
  await look('road-sale');

  await player.open({ saved: await savedBefore('Witch', 80, 8) });
  await player.frames(30);
  await look('road-witch');
  await player.until(() => window.beggars.purse === 4);
  await player.frames(30);
  await look('road-frogs');
  await player.skipTo('start');
  await look('road-lost');
};

export const breakfast: Tour = async (player, look) => {
  await player.open({ saved: await savedBefore('Bakery', 10, 52) });
  await player.frames(40);
  await look('road-bakery');
  await player.press('use');
  await player.reach('bakery');
  await player.choose('best');
  await look('bakery');
  await player.choose('deliver');
  await player.reach('verdict');
  await player.skipTo('next');
  await player.frames(80);
  await look('verdict-tasting');
  await player.skipTo('goOn');
  await player.frames(60);
  await look('verdict');
};

export const guillotine: Tour = async (player, look) => {
  const game = meet(await gameOnTheRoad(), 'Bakery');
  game.campaign.losses = 1;
  await player.open({ saved: savedOf(game) });
  await player.choose('deliver');
  await look('bakery-warning');
  await player.choose('yes');
  await player.choose(await player.skipTo('goOn'));
  await player.reach('guillotine');
  await player.frames(520);
  await look('guillotine');
  await player.skipTo('slowGame');
  await look('assists-offer');
};
