import { CAMPAIGN } from '../../../src/content/campaign';
import { MONSTRINHOMON } from '../../../src/content/monstrinhomon';
import type { Game } from '../../../src/game/game';
import { adopt, newMonster } from '../../../src/rules/monstrinhomon';
import { newRecord } from '../../../src/rules/morning/record';
import { gameInTheCourtyard, gameOnTheRoad, standAt } from '../../support/games';

/** Their ids are `knight-2` onwards. The last two go to the box. */
const CATCHES = { guarazim: 8, corujuz: 26, tucanto: 12, boitata: 18, quatino: 6, capiflor: 7, javalito: 11 };

/** Gives a Warrior seven catches of other classes, which leaves his hurt starter his only fighter. */
function stocked(game: Game) {
  const { campaign } = game;
  const { player } = campaign;
  for (const [species, level] of Object.entries(CATCHES)) adopt(player, newMonster(species, level, MONSTRINHOMON));
  Object.assign(player.team[0], { hp: 9, ene: 3, xp: 40 });
  Object.assign(player.team[5], { hp: 0, status: 'fainted' });
  player.album.seen.push('velume', 'cucaldeira');
  player.coins = 100;
  player.bag = { orbe: 5, orbeReforcado: 1, petisco: 3, pocaoGrande: 2, cristal: 1 };
  campaign.junk = { leftBoot: 2, frog: 14, nightSundial: 1, squareWheel: 1 };
  return game;
}

/** With the trader's gift waiting. */
export async function keeperInTheCourtyard() {
  const game = stocked(await gameInTheCourtyard());
  game.campaign.records[CAMPAIGN.mornings[1] ?? ''] = { ...newRecord(), stars: 3 };
  return game;
}

export async function keeperOnTheRoad() {
  return stocked(await gameOnTheRoad());
}

export async function keeperAtAFountain() {
  const game = await keeperOnTheRoad();
  standAt(game, 'Fountain');
  return game;
}
