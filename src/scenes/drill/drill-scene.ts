import { ROOM } from '../../platform/view';
import { Layer } from '../../ui/layer';
import { fieldArt } from '../../views/battle/assets';
import { Flair } from '../../views/battle/flair';
import type { Limelight } from '../../views/battle/show';
import { keepTime } from '../../views/battle/speed';
import { evolve } from '../../views/battle/story/growth';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { showClimbs } from './climbs';
import { showHatching } from './hatching';

/** The team's news, on setting out and on coming home: the levels that a morning has raised it by, who has evolved, and what has hatched. */
export class DrillScene extends GameScene {
  needs(): Needs {
    const { campaign, context } = this.app.game;
    const species = [
      ...campaign.player.team,
      ...campaign.news.flatMap((news) => ('monster' in news ? news.monster : [])),
    ].map(({ monsterId }) => `species-${monsterId}`);
    const { atlas } = fieldArt(context.level.morning.region);
    return { atlases: [atlas, 'battle', 'icons', 'effects', ...species], sounds: ['battle'] };
  }

  protected build(): void {
    const { game } = this.app;
    const { region } = game.context.level.morning;
    const speed = (): number => game.state.settings.battleSpeed;
    const field = new Layer(this, { passive: true });
    field.sprite(ROOM.centreX, ROOM.height, fieldArt(region).ground);
    const cover = (): Layer => {
      const layer = new Layer(this, { passive: true });
      layer.container.setDepth(field.container.depth + 0.5);
      return layer;
    };
    const limelight = { scene: this, pace: this.pace, flair: new Flair(this, false), region, speed, cover };
    keepTime(limelight);
    void this.play(limelight);
  }

  private async play(limelight: Limelight): Promise<void> {
    const { game } = this.app;
    for (const news of [...game.campaign.news]) {
      if (news.type === 'drilled') await showClimbs(limelight, news);
      else await (news.type === 'hatched' ? showHatching(limelight, news) : evolve(limelight, news));
      game.dispatch({ type: 'seen', what: 'news' });
    }
  }
}
