import { input } from '../../platform/input/input';
import { pageReturned } from '../../platform/page';
import type { GameScene } from '../../views/scene/game-scene';
import { TableScreen } from './screen';
import { showBattle } from './room/battle';
import { showHub, showLobby } from './room/hub';
import { showSummary } from './room/summary';
import { addToolbar } from './room/toolbar';
import { openGroups } from './sheets/groups';
import { openMenu } from './sheets/menu';
import { openTable } from './trouble';

/** Draws whichever screen the Table's state calls for. */
export class Playroom {
  private constructor(readonly host: TableScreen) {}

  static async open(scene: GameScene): Promise<Playroom> {
    const { table, storeless } = await openTable();
    const host = new TableScreen(scene, table, storeless);
    pageReturned.add(() => host.isShown && void host.follow());
    return new Playroom(host);
  }

  build(again: boolean): void {
    const { host } = this;
    const { scene, room } = host;
    const hasJustCome = host.arrive();
    if (room === 'battle') showBattle(host, again);
    else if (room === 'summary') showSummary(host, again);
    else if (room === 'lobby') showLobby(host);
    else showHub(host);
    addToolbar(host);
    scene.own(
      input.onCommand((command) => {
        if (command !== 'pause' || !scene.sys.isActive()) return false;
        openMenu(host);
        return true;
      }),
    );
    if (hasJustCome && room === 'lobby') openGroups(host);
  }
}
