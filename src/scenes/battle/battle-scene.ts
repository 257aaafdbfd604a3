import { CAMPAIGN } from '../../content/campaign';
import { t } from '../../platform/language';
import { battleToll, isHavenAFountain } from '../../rules/road/returns';
import { atlasOf } from '../../ui/art-name';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { battleNeeds } from '../../views/battle/assets';
import { BattleView } from '../../views/battle/battle-view';
import type { BattleSource } from '../../views/battle/source';
import { rivalPoses, rungName } from '../../views/tournament/rivals';

/** The campaign's battles: the knight alone, on the road or in the tournament. */
export class BattleScene extends GameScene {
  needs(): Needs {
    const { campaign, context } = this.app.game;
    if (campaign.phase.name === 'battle') {
      const source = this.source();
      const needs = battleNeeds(source);
      return source.trainerPoses ? { ...needs, atlases: [...needs.atlases, atlasOf(source.trainerPoses.idle)] } : needs;
    }
    // Asked ahead, from the road: what every battle there will need.
    const battle = { kind: 'wild' as const, region: context.level.morning.region, foes: [] };
    return battleNeeds({ battle, players: [campaign.player] });
  }

  protected build(again: boolean): void {
    void new BattleView(this, this.source()).play(again);
  }

  private source(): BattleSource {
    const { game } = this.app;
    const rung = game.campaign.road ? undefined : game.content.tournament[game.phase('battle').id];
    return {
      battle: game.phase('battle').battle,
      players: [game.campaign.player],
      dispatch: (action) => game.dispatch({ type: 'battle', action }),
      finish: () => game.dispatch({ type: 'leaveBattle' }),
      speed: () => game.state.settings.battleSpeed,
      knight: true,
      talents: CAMPAIGN.talents,
      get understood() {
        return game.campaign.understood ?? [];
      },
      trainerName: rung ? rungName(rung) : this.trainerName(),
      trainerPoses: rung && rivalPoses(rung),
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
