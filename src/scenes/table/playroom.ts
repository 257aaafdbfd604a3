import { input } from '../../platform/input/input';
import { pageReturned } from '../../platform/page';
import { localVoice } from '../../platform/speech';
import type { GameScene } from '../../views/scene/game-scene';
import { TableScreen } from './screen';
import { showBattle } from './battle/battle';
import { showStory } from './journey/telling';
import { showHub, showLobby } from './room/hub';
import { showSummary } from './room/summary';
import { addToolbar } from './room/toolbar';
import { openGroups } from './sheets/groups';
import { openMenu } from './sheets/menu';
import { openTable } from './trouble';

/** Draws whichever screen the Table's state calls for. */
export class Playroom {
  private constructor(readonly screen: TableScreen) {}

  static async open(scene: GameScene): Promise<Playroom> {
    const { table, storeless } = await openTable();
    const screen = new TableScreen(scene, table, storeless);
    // So that the browser has found its voices by the first turn.
    if (table.groups.some(({ config }) => config.speaks)) localVoice();
    pageReturned.add(() => screen.isShown && void screen.follow());
    return new Playroom(screen);
  }

  build(again: boolean): void {
    const { screen } = this;
    const { scene, room } = screen;
    const hasJustCome = screen.arrive();
    if (room === 'battle') showBattle(screen, again);
    else if (room === 'story') showStory(screen);
    else if (room === 'summary') showSummary(screen, again);
    else if (room === 'lobby') showLobby(screen);
    else showHub(screen);
    addToolbar(screen);
    scene.own(
      input.onCommand((command) => {
        if (command !== 'pause' || !scene.sys.isActive()) return false;
        openMenu(screen);
        return true;
      }),
    );
    if (hasJustCome && room === 'lobby') openGroups(screen);
  }
}
