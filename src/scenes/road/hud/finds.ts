import { t } from '../../../platform/language';
import type { Find } from '../../../rules/campaign/campaign';
import type { Sight } from '../../../views/road/sight';
import { prizeName } from '../../../views/road/prize';
import { TOAST_MS, type Hud } from './hud';

function wordsFor({ prize, item }: Find): string {
  return item ? t(`road.${prize}Found`, { name: prizeName(prize, item) }) : t('road.nothingNew');
}

/** Says what each chest gave the Tavern. One counts as seen only when its line has had its time. */
export class Finds {
  private isTelling = false;

  constructor(
    private readonly sight: Sight,
    private readonly hud: Hud,
  ) {}

  draw(): void {
    const [find] = this.sight.scene.app.game.campaign.finds;
    if (find && !this.isTelling) void this.tell(find);
  }

  private async tell(find: Find): Promise<void> {
    const { pace, app } = this.sight.scene;
    this.isTelling = true;
    this.hud.toast(wordsFor(find), 'ui:secret');
    await pace.wait(TOAST_MS);
    app.game.dispatch({ type: 'seen', what: 'find' });
    this.isTelling = false;
  }
}
