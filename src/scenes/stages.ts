import type { SceneName } from '../game/state';
import { BakeryScene } from './bakery/bakery-scene';
import { BattleScene } from './battle/battle-scene';
import { BookScene } from './book/book-scene';
import { ClassesScene } from './classes/classes-scene';
import { CourtyardScene } from './courtyard/courtyard-scene';
import { TeamScene } from './courtyard/team-scene';
import { DrillScene } from './drill/drill-scene';
import { EndingScene } from './ending/ending-scene';
import { GoodbyeScene } from './goodbye/goodbye-scene';
import { GuillotineScene } from './guillotine/guillotine-scene';
import { KingdomScene } from './kingdom/kingdom-scene';
import { PauseScene } from './pause/pause-scene';
import { RankingScene } from './ranking/ranking-scene';
import { RoadScene } from './road/road-scene';
import { SettingsScene } from './settings/settings-scene';
import { SlotsScene } from './slots/slots-scene';
import type { App, OverlayName, Stage } from './stage';
import { TableScene } from './table/table-scene';
import { TavernScene } from './tavern/tavern-scene';
import { OrderScene } from './throne/order-scene';
import { VerdictScene } from './throne/verdict-scene';
import { TitleScene } from './title/title-scene';

export const STAGES: Record<SceneName | OverlayName, new (key: string, app: App) => Stage> = {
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
