// The game, with its battle scene given to a host of several players whose state the test has left on `window`.
import { MONSTRINHOMON } from '../../../src/content/monstrinhomon';
import { stepBattle } from '../../../src/rules/monstrinhomon';
import { battleNeeds } from '../../../src/views/battle/assets';
import { BattleView } from '../../../src/views/battle/battle-view';
import { GameScene } from '../../../src/views/scene/game-scene';
import { SCENES } from '../../../src/app/scenes';

class HostedBattle extends GameScene {
  needs() {
    return battleNeeds(window.table);
  }

  protected build(again: boolean) {
    const { battle, players, log } = window.table;
    void new BattleView(this, {
      battle,
      players,
      dispatch: (action) => stepBattle(battle, players, action, MONSTRINHOMON),
      finish: () => log.push('finish'),
      speed: () => 1,
      calm: true,
    }).play(again);
  }
}
SCENES.battle = () => Promise.resolve(HostedBattle);
await import('../../../src/main');
