// Where the monkey is put down, since by itself it would never get to the end of a morning.
import { CAMPAIGN } from '../../../src/content/campaign';
import type { Game } from '../../../src/game/game';
import { fullChronicle } from '../../support/chronicles';
import { deliverWith, gameAtTheDrill, gameInTheCourtyard, gameOnTheRoad, meet, savedOf } from '../../support/games';
import { onProgramme } from '../../support/programme';
import { AWKWARD, pastOf, recordsOf } from '../../support/table';
import type { Player } from '../player';

export type Start = (player: Player) => Promise<void>;

function inGame(make: () => Promise<Game>, ...ids: string[]): Start {
  return async (player) => {
    await player.open({ saved: savedOf(await make()) });
    for (const id of ids) await player.choose(await player.skipTo(id));
  };
}

function fromTitle(id: string): Start {
  return async (player) => {
    await player.open({ saved: { ...savedOf(await gameInTheCourtyard()), chronicle: fullChronicle() }, stay: true });
    await player.choose(id);
  };
}

const meeting = (kind: string, morning?: string) => inGame(async () => meet(await gameOnTheRoad({ morning }), kind));

async function afterVerdict(purse: number, morning?: string) {
  const game = deliverWith(await gameOnTheRoad({ morning }), purse);
  game.dispatch({ type: 'goOn' });
  return game;
}

/** The first three are those of the short run. */
export const STARTS: Record<string, Start> = {
  'a wild battle': meeting('Wild'),
  'the courtyard': inGame(gameInTheCourtyard),
  'a sitting of six': async (player) => {
    const { circle, dossier } = pastOf(3, AWKWARD);
    circle.begin('2026-06-02');
    await player.storeRaw(recordsOf(dossier));
    await player.open({ query: 'table' });
  },
  'a first visit': async (player) => {
    await player.open({ saved: {} });
    await player.choose('start');
  },
  ...Object.fromEntries(
    ['start', 'tutorial', 'roads', 'tavern', 'table', 'ranking', 'settings', 'quit'].map((id) => [
      `the menu's ${id}`,
      fromTitle(id),
    ]),
  ),
  ...Object.fromEntries(CAMPAIGN.mornings.map((morning) => [morning, inGame(() => gameOnTheRoad({ morning }))])),
  'the programme': async (player) => {
    const { circle, dossier } = onProgramme({ stop: 3, children: AWKWARD });
    circle.child(0).pictures = true;
    await player.storeRaw(recordsOf(dossier));
    await player.open({ query: 'table' });
  },
  'the team, from the pause menu': inGame(gameOnTheRoad, 'pause', 'team'),
  'the morning drill': inGame(gameAtTheDrill),
  'a boss': meeting('Boss', 'morning-03'),
  "a tavern's door": meeting('Tavern'),
  'the bakery': meeting('Bakery'),
  'the verdict': inGame(async () => deliverWith(await gameOnTheRoad(), 30)),
  'the guillotine': inGame(() => afterVerdict(1)),
  "the kingdom's map": inGame(gameInTheCourtyard, 'gate'),
  'an ending': inGame(() => afterVerdict(200, CAMPAIGN.mornings.at(-1))),
};
