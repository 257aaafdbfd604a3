import { BEW } from '../../../src/content/bew';
import { BuilderPart, newTavern } from '../../../src/rules/tavern';
import { gameOnTheRoad, meet, savedOf } from '../../support/games';
import { nightThatIs, tavernInANight } from '../../support/nights';
import type { Tour } from '../tour';

export const tavernDoor: Tour = async (player, look) => {
  await player.open({ saved: savedOf(meet(await gameOnTheRoad(), 'Tavern')) });
  await player.frames(90);
  await look('bew-greeting');
  await player.choose('next');
  await look('bew-builder');
  await player.choose('fight');
  await player.frames(130);
  await look('bew-construction');
  await player.until(() => window.beggars.text().texts.some((text) => /^−\d/.test(text)));
  await look('bew-strike');
  await player.choose('skip');
  await player.frames(90);
  await look('bew-result');
  await player.choose('report');
  await player.frames(40);
  await look('bew-report');
};

/** A player halfway up the ladder, with half the collection. */
function regular() {
  const { team } = BEW.keepers[6];
  const bews = BEW.races.slice(0, 13).map(({ number }) => `COR${String(number).padStart(3, '0')}`);
  const own = team.bews.map(({ bewId }) => bewId);
  return {
    ...newTavern(1, BEW),
    rewbs: 135,
    exp: 140,
    bestExp: 140,
    bews: [...own, ...bews.filter((bewId) => !own.some((other) => other.slice(3) === bewId.slice(3)))],
    cards: BEW.cards.filter(({ id }, index) => index % 3 > 0 || JSON.stringify(team).includes(id)).map(({ id }) => id),
    team,
    shop: { bews: ['ALE014', 'VIO016', 'MED015'], cards: ['chalice', 'exorcism'] },
    parts: BuilderPart.options,
    beaten: BEW.keepers.slice(0, 9).map(({ id }) => id),
  };
}

export const tavernRooms: Tour = async (player, look) => {
  await player.open({ saved: { tavern: regular() } });
  await player.choose('tavern');
  await player.reach('tavern');
  await look('tavern-hall');
  await player.choose('shop');
  await look('tavern-shop');
  await player.choose('personality');
  await player.frames(30);
  // The bew with the most types to name.
  await player.focus('own-tuim');
  await look('tavern-collection');
  await player.choose('own-psytal');
  await look('tavern-personality');
  for (const id of ['back', 'back', 'back', 'duel']) await player.choose(id);
  await player.frames(60);
  await look('tavern-hand-over');
  await player.choose('next');
  await look('tavern-duel');
  await player.choose('codes');
  await look('tavern-codes');
};

export const tavernLadder: Tour = async (player, look) => {
  await player.open({ saved: { tavern: regular() } });
  await player.choose('tavern');
  await player.choose('ladder');
  await look('tavern-ladder');
  await player.choose(`keeper-${BEW.keepers[9].id}`);
  await player.choose('next');
  await player.choose('tray-latao');
  await look('tavern-builder');
  await player.choose('fight');
  await player.choose('speed-4');
  await player.frames(330);
  await look('tavern-match');
  await player.choose('log');
  await look('tavern-log');
  await player.choose('back');
  await player.choose('skip');
  await player.choose('report');
  await player.frames(40);
  await look('tavern-report');
};

export const tavernParts: Tour = async (player, look) => {
  for (const [known, rung] of [
    [0, 1],
    [1, 3],
    [3, 5],
  ]) {
    const [beaten, parts] = [BEW.keepers.slice(0, rung).map(({ id }) => id), BuilderPart.options.slice(0, known)];
    await player.open({ saved: { tavern: { ...newTavern(1, BEW), beaten, parts } } });
    for (const id of ['tavern', 'team']) await player.choose(id);
    await look(`tavern-new-${BuilderPart.options[known]}`);
  }
};

export const tavernNight: Tour = async (player, look) => {
  await player.open({ saved: { tavern: regular() } });
  for (const id of ['tavern', 'night']) await player.choose(id);
  await look('night-first');
  await player.choose('next');
  await look('night-draft');
  for (const id of ['offer-0', 'bew-0', 'offer-1', 'bew-1', 'fight', 'skip']) await player.choose(id);
  await player.frames(90);
  await look('night-round');

  await player.open({ saved: { tavern: tavernInANight(5) } });
  for (const id of ['tavern', 'night', 'back']) await player.choose(id);
  await look('night-week');
  await player.choose('next');
  await look('night-ready');
  for (const id of ['undo', 'offer-0']) await player.choose(id);
  await look('night-late-draft');

  await player.open({ saved: { tavern: tavernInANight(Infinity) } });
  for (const id of ['tavern', 'night']) await player.choose(id);
  await look('night-prize');
  await player.choose((await player.choices()).find((id) => id.startsWith('prize-'))!);
  await player.frames(40);
  await look('night-end');
  await player.choose('friend');
  await look('night-friend');

  await player.open({ saved: { tavern: tavernInANight(Infinity, nightThatIs(false)) } });
  for (const id of ['tavern', 'night']) await player.choose(id);
  await player.frames(60);
  await look('night-out');
};
