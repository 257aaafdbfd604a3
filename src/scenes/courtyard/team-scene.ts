import { fieldArt } from '../battle/assets';
import { Stage, type Needs } from '../stage';
import { Binder, BINDER_NEEDS } from './binder';
import { knightHost } from './host';
import { teamScreens } from './tabs';

/** The team and the bag, on a field of the morning's region, over whatever scene is waiting. */
export class TeamScene extends Stage {
  override readonly pausable = false;
  private binder: Binder | undefined;

  private get region(): string {
    return this.app.game.context.level.morning.region;
  }

  needs(): Needs {
    const species = this.app.game.campaign.player.team.map(({ monsterId }) => `species-${monsterId}`);
    return { ...BINDER_NEEDS, atlases: [...BINDER_NEEDS.atlases, fieldArt(this.region).atlas, ...species] };
  }

  protected build(again: boolean): void {
    this.addRoom(fieldArt(this.region).ground);
    const host = knightHost(this.app.game);
    if (!again || !this.binder) this.binder = new Binder(host, teamScreens(host));
    this.binder.open(this, () => this.app.close());
  }
}
