import { CAMPAIGN } from '../../content/campaign';
import { t } from '../../platform/language';
import { battleToll, isHavenAFountain } from '../../rules/road/returns';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { battleNeeds } from '../../views/battle/assets';
import { BattleView } from '../../views/battle/battle-view';
import type { BattleSource } from '../../views/battle/source';

/** The campaign's battles: the knight alone, with the game's own die. */
export class BattleScene extends GameScene {
  needs(): Needs {
    const { campaign, context } = this.app.game;
    if (campaign.phase.name === 'battle') return battleNeeds(this.source());
    // Asked ahead, from the road: what every battle there will need.
    const battle = { kind: 'wild' as const, region: context.level.morning.region, foes: [] };
    return battleNeeds({ battle, players: [campaign.player] });
  }

  protected build(again: boolean): void {
    void new BattleView(this, this.source()).play(again);
  }

  private source(): BattleSource {
    const { game } = this.app;
    return {
      battle: game.phase('battle').battle,
      players: [game.campaign.player],
      dispatch: (action) => game.dispatch({ type: 'battle', action }),
      finish: () => game.dispatch({ type: 'leaveBattle' }),
      speed: () => game.state.settings.battleSpeed,
      knight: true,
      talents: CAMPAIGN.talents,
      trainerName: this.trainerName(),
      lossWords: this.lossWords(),
    };
  }

  private trainerName(): string | undefined {
    const { game } = this.app;
    const { name } = game.context.level.placed.find(({ id }) => id === game.phase('battle').id)?.properties ?? {};
    return typeof name === 'string' ? name.trim() : undefined;
  }

  private lossWords(): string | undefined {
    const { campaign, context, state } = this.app.game;
    if (!campaign.road) return undefined;
    const where = t(isHavenAFountain(campaign.road) ? 'battle.lostToFountain' : 'battle.lostToStart');
    if (state.settings.keepCoins) return where;
    const toll = battleToll(campaign.road, context.level);
    return `${where} ${toll > 0 ? t('battle.lostToll', { count: toll }) : t('battle.lostFree')}`;
  }
}
