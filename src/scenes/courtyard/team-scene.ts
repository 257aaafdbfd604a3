import { ROOM } from '../../platform/view';
import { COLOURS } from '../../ui/colours';
import { Stage, type Needs } from '../stage';
import { Binder, BINDER_NEEDS } from './binder';
import { knightHost } from './host';
import { teamScreens } from './tabs';

/** The team and the bag, over whatever scene is waiting. */
export class TeamScene extends Stage {
  override readonly pausable = false;
  private binder: Binder | undefined;

  needs(): Needs {
    const species = this.app.game.campaign.player.team.map(({ monsterId }) => `species-${monsterId}`);
    return { ...BINDER_NEEDS, atlases: [...BINDER_NEEDS.atlases, ...species] };
  }

  protected build(again: boolean): void {
    // Else the pause menu shows between the cards.
    this.add.rectangle(0, 0, ROOM.width, ROOM.height, COLOURS.night).setOrigin(0);
    const host = knightHost(this.app.game);
    if (!again || !this.binder) this.binder = new Binder(host, teamScreens(host));
    this.binder.open(this, () => this.app.close());
  }
}
