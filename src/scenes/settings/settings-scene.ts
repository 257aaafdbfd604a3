import { t } from '../../platform/language';
import { addBackButton, addBoard, addTabs, boardArea, boardParts } from '../../ui/board';
import { Layer } from '../../ui/layer';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { addControls } from './tabs/controls';
import { addAssists, addGeneral, addPicture } from './tabs/plain';
import { Rows } from '../../views/settings/rows';
import { addSaves } from './tabs/saves';

const LARGEST_BOARD = { width: 560, height: 294 };
const TABS = {
  general: addGeneral,
  picture: addPicture,
  controls: addControls,
  assists: addAssists,
  saves: addSaves,
} satisfies Record<string, (rows: Rows, scene: GameScene, redraw: () => void) => void>;
type Tab = keyof typeof TABS;

export class SettingsScene extends GameScene {
  override readonly pausable = false;
  private tab: Tab = 'general';

  needs(): Needs {
    return { atlases: [] };
  }

  protected build(again: boolean): void {
    if (!again) this.tab = 'general';
    const layer = new Layer(this, { name: t('shell.settings'), shade: true, onBack: () => this.app.close() });
    this.draw(layer);
    if (!again) layer.focus('music');
  }

  private draw(layer: Layer): void {
    const board = boardArea(LARGEST_BOARD);
    const { body, foot } = boardParts(board, true);
    layer.clear();
    addBoard(layer, board, t('shell.settings'));
    const tabs = (Object.keys(TABS) as Tab[]).map((tab) => [tab, t(`menu.${tab}Tab`)] as const);
    addTabs(layer, board, tabs, this.tab, (tab) => {
      this.tab = tab;
      this.draw(layer);
    });
    TABS[this.tab](new Rows(layer, this.app.game, body, foot), this, () => this.draw(layer));
    addBackButton(layer, board);
  }
}
