import { MONSTRINHOMON } from '../../../src/content/monstrinhomon';
import { Game } from '../../../src/game/game';
import { adopt, newMonster, raiseTeam, xpToNext } from '../../../src/rules/monstrinhomon';
import { levelNamed, savedOf, standAt } from '../../support/games';
import type { Player } from '../player';

/** Long enough for a speech to be spelt out and for any figure to be counted up. */
const SETTLE_FRAMES = 170;
const MOST_PRESSES = 16;
const BLOW = 'skill:golpeBrutal';
/** What he presses, if it is there. */
const PRESSES = ['next', BLOW, 'fight', 'deliver', 'leave', 'goOn'];

export interface Screen {
  scene: string;
  texts: string[];
}

export interface Onlooker {
  /** A press has just set something going. */
  inMotion(): Promise<void>;
  /** The game is waiting for the player, and shows this. */
  atRest(screen: Screen): Promise<void>;
}

function untilOffered(player: Player, controls: string[]) {
  return player.until((ids) => {
    const { scene } = window.beggars;
    const isThere = (id) => document.querySelector(`#controls > div:not([inert]) [data-id="${id}"]`);
    return scene !== 'loading' && (scene === 'road' || scene === 'courtyard' || ids.some(isThere));
  }, controls);
}

/** Plays on without a press until the game waits for one, and gives what it shows then. */
export async function settle(player: Player): Promise<Screen> {
  await untilOffered(player, [...PRESSES, 'hold']);
  // A Bew match waits for nobody, and is over a minute long.
  if ((await player.choices()).includes('hold')) {
    await player.choose('skip');
    await untilOffered(player, PRESSES);
  }
  await player.takeUpRoad();
  await player.frames(SETTLE_FRAMES);
  // A battle's caption is that of the move in focus.
  if ((await player.choices()).includes(BLOW)) await player.focus(BLOW);
  return { scene: await player.scene(), texts: (await player.text()).texts.toSorted() };
}

/**
 * The first morning, from the king's order to the courtyard. One of the team is raised on setting out, and the fighter
 * evolves by its first win. The knight is carried along the road between the places where something is shown.
 */
export async function playMorning(player: Player, onlooker: Onlooker) {
  const level = await levelNamed('morning-01');
  const game = new Game({ seed: () => 1, now: () => 0 });
  game.dispatch({ type: 'newGame', classId: 'barbaro' });
  const keeper = game.campaign.player;
  raiseTeam(keeper, 9, MONSTRINHOMON);
  keeper.team[0].xp = xpToNext(9) - 1;
  adopt(keeper, newMonster('quatino', 3, MONSTRINHOMON));

  const pressOnTo = async (goal: string) => {
    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      const screen = await settle(player);
      const choices = await player.choices();
      await onlooker.atRest(screen);
      if (screen.scene === goal) return;
      await player.choose(PRESSES.find((id) => choices.includes(id))!);
      await onlooker.inMotion();
    }
    throw new Error(`The presses do not lead to "${goal}"`);
  };
  const goInto = async (kind: string, scene: string) => {
    Object.assign(game.state, await player.state());
    standAt(game, kind);
    // The clock is shown in the end, and each rebuild on the road has let it run.
    game.campaign.road!.tick = 0;
    await player.open({ saved: savedOf(game) });
    if (kind !== 'Wild') await player.press('use');
    await player.reach(scene);
  };

  game.useLevel(level);
  await player.open({ saved: savedOf(game) });
  await pressOnTo('road');
  await goInto('Wild', 'battle');
  await pressOnTo('road');
  await goInto('Tavern', 'bew');
  await pressOnTo('road');
  await goInto('Bakery', 'bakery');
  await player.choose('best');
  await pressOnTo('courtyard');
}
