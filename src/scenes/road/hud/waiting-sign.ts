import { input } from '../../../platform/input/input';
import { t } from '../../../platform/language';
import { view } from '../../../platform/screen';
import { ROOM } from '../../../platform/view';
import { box, centred } from '../../../ui/box';
import { announce } from '../../../ui/html/announce';
import { Layer } from '../../../ui/layer';
import { addPrompt } from '../../../ui/prompt';
import { knightOnScreen } from '../../../views/road/clearance';
import type { Frame, Sight } from '../../../views/road/sight';

const WIDTH = 172;
const HEIGHT = 28;
const UNDER_THE_PURSE = 34;
const OVER_THE_TOAST = 64;

/** Over a saved road, which holds still until the player moves. */
export class WaitingSign {
  private readonly layer: Layer;
  private shownFor = '';

  constructor(private readonly sight: Sight) {
    this.layer = new Layer(sight.scene, { passive: true });
  }

  draw({ knight }: Frame): void {
    const { scene } = this.sight;
    const wanted = scene.app.game.state.isWaiting ? input.device : '';
    if (wanted === this.shownFor) return;
    this.shownFor = wanted;
    this.layer.clear();
    if (!wanted) return;
    const isHigh = knightOnScreen(scene, knight).y < UNDER_THE_PURSE + HEIGHT;
    this.show(isHigh ? view.bottom - OVER_THE_TOAST : view.top + UNDER_THE_PURSE);
  }

  private show(top: number): void {
    const { layer } = this;
    const area = centred(ROOM.centreX, top, WIDTH, HEIGHT);
    layer.panel(area, 'dark');
    const prompt = layer.add(addPrompt(layer.scene, 0, top + HEIGHT / 2, 'move'));
    prompt.setX(area.x + 9 + prompt.width / 2);
    const room = box(area.x + prompt.width + 12, top + 3, area.width - prompt.width - 18, HEIGHT - 7);
    announce(layer.label(room, t('road.waiting'), { outlined: true, align: 'centre', valign: 'middle' }).words);
  }
}
