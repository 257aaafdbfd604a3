import { fieldArt } from '../../views/battle/assets';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { Binder, BINDER_NEEDS } from '../../views/binder/binder';
import { knightAsOwner } from '../../views/binder/owner';
import { teamScreens } from '../../views/binder/tabs';

/** The team and the bag, on a field of the morning's region, over whatever scene is waiting. */
export class TeamScene extends GameScene {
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
    const owner = knightAsOwner(this.app.game);
    if (!again || !this.binder) this.binder = new Binder(owner, teamScreens(owner));
    this.binder.open(this, () => this.app.close());
  }
}
