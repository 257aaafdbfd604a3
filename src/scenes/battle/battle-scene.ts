import { CAMPAIGN } from '../../content/campaign';
import { t } from '../../platform/language';
import { battleToll } from '../../rules/road/returns';
import { Stage, type Needs } from '../stage';
import { battleNeeds } from './assets';
import { BattleView } from './battle-view';
import type { BattleHost } from './host';

/** The campaign's battles: the knight alone, with the game's own die. */
export class BattleScene extends Stage {
  needs(): Needs {
    return battleNeeds(this.host());
  }

  protected build(again: boolean): void {
    void new BattleView(this, this.host()).play(again);
  }

  private host(): BattleHost {
    const { game } = this.app;
    const { road } = game.campaign;
    const toll = road ? battleToll(road, game.context.level, game.state.settings.keepCoins) : 0;
    return {
      battle: game.phase('battle').battle,
      players: [game.campaign.player],
      dispatch: (action) => game.dispatch({ type: 'battle', action }),
      finish: () => game.dispatch({ type: 'leaveBattle' }),
      speed: () => game.state.settings.battleSpeed,
      knight: true,
      talents: CAMPAIGN.talents,
      lossWords: toll > 0 ? t('battle.lostToll', { count: toll }) : t('battle.lostFree'),
    };
  }
}
