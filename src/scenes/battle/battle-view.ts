import Phaser from 'phaser';
import { mixer } from '../../platform/mixer';
import type { BattleAction, BattleEvent } from '../../rules/monstrinhomon';
import type { Stage } from '../stage';
import { Arena } from './field/arena';
import { Dock } from './field/dock';
import { Flair } from './flair';
import type { BattleHost } from './host';
import { Layout } from './layout';
import { Asker } from './menus/ask';
import type { Show } from './show';
import { ending, type EndingEvent, isEnding } from './story/ending';
import { entrance, hasJustBegun } from './story/entrance';
import { tell } from './story/tell';

/** A whole battle on a stage, for one to six players. Make one in `build`, with `battleNeeds` loaded, and `play` it. */
export class BattleView {
  private readonly show: Show;

  constructor(scene: Stage, host: BattleHost) {
    const { pace } = scene;
    const layout = new Layout(host.battle);
    const flair = new Flair(scene, host.calm ?? false);
    const arena = new Arena(flair, layout, host);
    this.show = { scene, pace, host, layout, flair, arena, dock: new Dock(scene, layout) };

    const followSpeed = (): void => pace.setSpeed(host.speed());
    followSpeed();
    scene.events.on(Phaser.Scenes.Events.RESUME, followSpeed);
    scene.own(() => {
      scene.events.off(Phaser.Scenes.Events.RESUME, followSpeed);
      mixer.duck(1);
    });
  }

  /** Runs from the present state to the host's `finish`. `again` leaves out the entrance. */
  async play(again: boolean): Promise<void> {
    const { show } = this;
    const { arena, host, pace } = show;
    const asker = new Asker(show);
    let spoils: EndingEvent[] = [];
    arena.sync();
    if (!again && hasJustBegun(host.battle)) await pace.skippable(() => entrance(show));
    while (!host.battle.result) {
      arena.sync();
      const action = await asker.ask();
      const outcome = host.dispatch(action);
      if (!outcome.ok) {
        mixer.play('refuse');
        continue;
      }
      spoils = outcome.events.filter(isEnding);
      await pace.skippable(() => this.tellTurns(action, outcome.events));
    }
    await ending(show, host.battle.result, spoils);
    host.finish();
  }

  private async tellTurns(action: BattleAction, events: readonly BattleEvent[]): Promise<void> {
    const wasEntered = action.type === 'roll' && action.natural !== undefined;
    for (const [index, event] of events.entries()) {
      if (!isEnding(event)) await tell(this.show, event, wasEntered && index === 0);
    }
  }
}
