import type Phaser from 'phaser';
import type { SceneName } from '../game/state';
import { downloadCode } from '../platform/download';
import { mixer } from '../platform/mixer';
import { PauseScene } from '../scenes/pause/pause-scene';
import { TitleScene } from '../scenes/title/title-scene';
import { downloadAtlases } from '../ui/art';
import type { App, GameScene, OverlayName } from '../views/scene/game-scene';

export type AnySceneName = SceneName | OverlayName;
type SceneClass = new (key: string, app: App) => GameScene;

/** Imports a scene's class from the file that is named `module`. */
function onDemand(module: string, load: () => Promise<SceneClass>): () => Promise<SceneClass> {
  return () => downloadCode(module).then(load);
}

const tavern = onDemand('tavern-scene', async () => (await import('../scenes/tavern/tavern-scene')).TavernScene);

/** Only the title and the pause menu, which must open at once, come with the game's own code. */
export const SCENES: Record<AnySceneName, () => Promise<SceneClass>> = {
  title: () => Promise.resolve(TitleScene),
  pause: () => Promise.resolve(PauseScene),
  tavern,
  bew: tavern,
  classes: onDemand('classes-scene', async () => (await import('../scenes/classes/classes-scene')).ClassesScene),
  order: onDemand('order-scene', async () => (await import('../scenes/throne/order-scene')).OrderScene),
  drill: onDemand('drill-scene', async () => (await import('../scenes/drill/drill-scene')).DrillScene),
  road: onDemand('road-scene', async () => (await import('../scenes/road/road-scene')).RoadScene),
  battle: onDemand('battle-scene', async () => (await import('../scenes/battle/battle-scene')).BattleScene),
  bakery: onDemand('bakery-scene', async () => (await import('../scenes/bakery/bakery-scene')).BakeryScene),
  verdict: onDemand('verdict-scene', async () => (await import('../scenes/throne/verdict-scene')).VerdictScene),
  guillotine: onDemand(
    'guillotine-scene',
    async () => (await import('../scenes/guillotine/guillotine-scene')).GuillotineScene,
  ),
  courtyard: onDemand(
    'courtyard-scene',
    async () => (await import('../scenes/courtyard/courtyard-scene')).CourtyardScene,
  ),
  settings: onDemand('settings-scene', async () => (await import('../scenes/settings/settings-scene')).SettingsScene),
  team: onDemand('team-scene', async () => (await import('../scenes/courtyard/team-scene')).TeamScene),
  slots: onDemand('slots-scene', async () => (await import('../scenes/slots/slots-scene')).SlotsScene),
  ranking: onDemand('ranking-scene', async () => (await import('../scenes/ranking/ranking-scene')).RankingScene),
  book: onDemand('book-scene', async () => (await import('../scenes/book/book-scene')).BookScene),
  roads: onDemand('roads-scene', async () => (await import('../scenes/roads/roads-scene')).RoadsScene),
  goodbye: onDemand('goodbye-scene', async () => (await import('../scenes/goodbye/goodbye-scene')).GoodbyeScene),
  kingdom: onDemand('kingdom-scene', async () => (await import('../scenes/kingdom/kingdom-scene')).KingdomScene),
  ending: onDemand('ending-scene', async () => (await import('../scenes/ending/ending-scene')).EndingScene),
  table: onDemand('table-scene', async () => (await import('../scenes/table/table-scene')).TableScene),
};

/** Where a player is likely to go from each scene, the likeliest first. Those scenes' `needs` are asked ahead of time. */
const NEXT: Partial<Record<AnySceneName, readonly AnySceneName[]>> = {
  title: ['classes'],
  classes: ['order'],
  order: ['road'],
  drill: ['road'],
  road: ['battle', 'bakery', 'bew'],
  pause: ['settings'],
  bakery: ['verdict'],
  verdict: ['courtyard', 'guillotine'],
  courtyard: ['kingdom', 'order'],
};

/** Gives each scene to Phaser when it is first wanted. */
export class Scenes {
  private newestOrigin: AnySceneName | undefined;

  constructor(
    private readonly phaser: Phaser.Game,
    private readonly app: App,
  ) {}

  /** A failed download throws, and the next call tries again. */
  async get(name: AnySceneName): Promise<GameScene> {
    const manager = this.phaser.scene;
    if (!manager.getScene(name)) {
      const Scene = await SCENES[name]();
      if (!manager.getScene(name)) manager.add(name, new Scene(name, this.app));
    }
    return manager.getScene<GameScene>(name);
  }

  /** Downloads this scene's later sounds and what may follow it, one at a time. */
  async fetchAhead(origin: AnySceneName): Promise<void> {
    this.newestOrigin = origin;
    try {
      const { laterSounds = [] } = (await this.get(origin)).needs();
      for (const [index, name] of (NEXT[origin] ?? []).entries()) {
        const scene = await this.get(name);
        if (index === 0 && this.newestOrigin === origin) for (const bank of laterSounds) mixer.loadBank(bank);
        if (this.newestOrigin === origin) await downloadAtlases(this.phaser, scene.needs().atlases);
        if (this.newestOrigin !== origin) return;
      }
    } catch {
      // The scene's own load will meet the same failure, and tell the player.
    }
  }

  /** The player has moved on, and the connection is wanted for where they went. */
  stopFetchingAhead(): void {
    this.newestOrigin = undefined;
  }
}
