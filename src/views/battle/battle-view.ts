import { mixer } from '../../platform/mixer';
import { type BattleAction, type BattleEvent, hasGotAway } from '../../rules/monstrinhomon';
import type { GameScene } from '../scene/game-scene';
import { Arena } from './field/arena';
import { Dock } from './field/dock';
import { Flair } from './flair';
import type { BattleSource } from './source';
import { Layout } from './layout';
import { BattleLog } from './log/log';
import { Asker } from './menus/ask';
import type { Company } from './menus/company';
import type { Show } from './show';
import { keepTime } from './speed';
import { ending, isEnding } from './story/ending';
import { entrance, hasJustBegun } from './story/entrance';
import { tell } from './story/tell';

/** A whole battle on a stage, for one to six players. Make one in `build`, with `battleNeeds` loaded, and `play` it. */
export class BattleView {
  private readonly show: Show;

  constructor(
    scene: GameScene,
    source: BattleSource,
    private readonly company?: Company,
  ) {
    const { pace } = scene;
    const layout = new Layout(source.battle);
    const flair = new Flair(scene, source.calm ?? false);
    const arena = new Arena(flair, layout, source);
    const dock = new Dock(scene, layout);
    const limelight = {
      scene,
      pace,
      flair,
      region: source.battle.region,
      speed: () => source.speed(),
      cover: () => dock.cover(),
    };
    this.show = { ...limelight, source, layout, arena, dock };
    keepTime(limelight);
  }

  /** Runs from the present state to the source's `finish`. `again` leaves out the entrance. */
  async play(again: boolean): Promise<void> {
    const { show } = this;
    const { arena, source, pace } = show;
    const log = new BattleLog(source);
    const asker = new Asker(show, log, this.company);
    const wasOver = source.battle.result !== null;
    arena.sync();
    if (!again && hasJustBegun(source.battle)) await pace.skippable(() => entrance(show));
    while (!source.battle.result) {
      arena.sync();
      const action = await asker.ask();
      const record = log.prepare();
      const outcome = source.dispatch(action);
      if (!outcome.ok) {
        mixer.play('refuse');
        continue;
      }
      record(outcome.events);
      await pace.skippable(() => this.tellTurns(action, outcome.events));
    }
    // A flight has just been told, and needs no banner.
    if (wasOver || source.battle.result !== 'fled' || hasGotAway(source.battle))
      await ending(show, source.battle.result);
    source.finish();
  }

  private async tellTurns(action: BattleAction, events: readonly BattleEvent[]): Promise<void> {
    const wasEntered = action.type === 'roll' && action.natural !== undefined;
    for (const [index, event] of events.entries()) {
      if (!isEnding(event)) await tell(this.show, event, wasEntered && index === 0);
    }
  }
}
