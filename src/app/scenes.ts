import type { SceneName } from '../game/state';
import { BakeryScene } from '../scenes/bakery/bakery-scene';
import { BattleScene } from '../scenes/battle/battle-scene';
import { BookScene } from '../scenes/book/book-scene';
import { ClassesScene } from '../scenes/classes/classes-scene';
import { CourtyardScene } from '../scenes/courtyard/courtyard-scene';
import { TeamScene } from '../scenes/courtyard/team-scene';
import { DrillScene } from '../scenes/drill/drill-scene';
import { EndingScene } from '../scenes/ending/ending-scene';
import { GoodbyeScene } from '../scenes/goodbye/goodbye-scene';
import { GuillotineScene } from '../scenes/guillotine/guillotine-scene';
import { KingdomScene } from '../scenes/kingdom/kingdom-scene';
import { PauseScene } from '../scenes/pause/pause-scene';
import { RankingScene } from '../scenes/ranking/ranking-scene';
import { RoadScene } from '../scenes/road/road-scene';
import { SettingsScene } from '../scenes/settings/settings-scene';
import { SlotsScene } from '../scenes/slots/slots-scene';
import type { App, OverlayName, GameScene } from '../views/scene/game-scene';
import { TableScene } from '../scenes/table/table-scene';
import { TavernScene } from '../scenes/tavern/tavern-scene';
import { OrderScene } from '../scenes/throne/order-scene';
import { VerdictScene } from '../scenes/throne/verdict-scene';
import { TitleScene } from '../scenes/title/title-scene';

export const SCENES: Record<SceneName | OverlayName, new (key: string, app: App) => GameScene> = {
  title: TitleScene,
  classes: ClassesScene,
  order: OrderScene,
  drill: DrillScene,
  road: RoadScene,
  battle: BattleScene,
  bew: TavernScene,
  tavern: TavernScene,
  bakery: BakeryScene,
  verdict: VerdictScene,
  guillotine: GuillotineScene,
  courtyard: CourtyardScene,
  pause: PauseScene,
  settings: SettingsScene,
  team: TeamScene,
  slots: SlotsScene,
  ranking: RankingScene,
  book: BookScene,
  goodbye: GoodbyeScene,
  kingdom: KingdomScene,
  ending: EndingScene,
  table: TableScene,
};
