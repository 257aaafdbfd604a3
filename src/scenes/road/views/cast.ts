import { at } from '../../../rules/common/lists';
import type { ActorOf, KindName, PlacedOf } from '../../../rules/road/classes';
import type { RoadEvent } from '../../../rules/road/events';
import { TILE } from '../../../rules/road/level';
import { SUB } from '../../../rules/road/space';
import type { Frame, Sight } from '../sight';
import { BeggarView } from './beggar';
import { BridgeView, TargetView } from './bridge';
import { TrainerView, WildView } from './challengers';
import { BuildingView, FountainView, SignView, TavernView } from './places';
import { ChestView, CoinView, SecretView } from './treasure';
import { VendorView } from './vendor';
import type { ActorView } from './view';
import { WitchView } from './witch';

type AnyView = Pick<ActorView<KindName>, 'draw' | 'beforeTick' | 'react' | 'destroy'>;
type ViewClass<Name extends KindName> = new (sight: Sight, actor: ActorOf<Name>, placed: PlacedOf<Name>) => AnyView;

const VIEWS: { [Name in KindName]: ViewClass<Name> | null } = {
  Start: null,
  Bakery: BuildingView<'Bakery'>,
  Tavern: TavernView,
  Fountain: FountainView,
  Sign: SignView,
  Coin: CoinView,
  Chest: ChestView,
  Secret: SecretView,
  Target: TargetView,
  Bridge: BridgeView,
  Platform: null,
  Spring: null,
  Crumble: null,
  Updraft: null,
  Crate: null,
  Baker: null,
  PotionSeller: null,
  Chase: null,
  Fog: null,
  Camera: null,
  Beggar: BeggarView,
  Vendor: VendorView,
  Witch: WitchView,
  Wild: WildView,
  Trainer: TrainerView,
  Boss: WildView,
};

/** More than half the widest building, and than anyone runs between two looks. */
const MARGIN = 11 * TILE;
const LOOK_EVERY_TICKS = 12;

/** Keeps a view for each person and thing near the camera, and none for the rest of the level. */
export class Cast {
  private readonly views = new Map<number, AnyView>();
  private looked = { tick: -Infinity, left: 0 };

  constructor(private readonly sight: Sight) {}

  beforeTick(): void {
    for (const view of this.views.values()) view.beforeTick?.();
  }

  react(event: RoadEvent): void {
    if ('id' in event) this.views.get(event.id)?.react?.(event);
  }

  draw(frame: Frame): void {
    const { scrollX: left, width } = this.sight.scene.cameras.main;
    const { tick } = this.sight.road;
    if (tick - this.looked.tick >= LOOK_EVERY_TICKS || Math.abs(left - this.looked.left) > 3 * TILE) {
      this.looked = { tick, left };
      this.lookBetween(left - MARGIN, left + width + MARGIN);
    }
    for (const view of this.views.values()) view.draw?.(frame);
  }

  private lookBetween(left: number, right: number): void {
    const { level, road } = this.sight;
    level.placed.forEach((placed, place) => {
      const actor = at(road.actors, place);
      const x = 'x' in actor ? actor.x / SUB : placed.x;
      const near = x < right && x + placed.width > left;
      const view = this.views.get(placed.id);
      if (view && !near) {
        view.destroy();
        this.views.delete(placed.id);
      } else if (near && !view) {
        const View = VIEWS[actor.kind] as ViewClass<KindName> | null;
        if (View) this.views.set(placed.id, new View(this.sight, actor, placed as PlacedOf<KindName>));
      }
    });
  }
}
