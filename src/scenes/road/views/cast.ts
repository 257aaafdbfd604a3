import { at } from '../../../rules/common/lists';
import type { ActorOf, KindName, PlacedOf } from '../../../rules/road/classes';
import type { RoadEvent } from '../../../rules/road/events';
import { TILE } from '../../../rules/road/level';
import { SUB } from '../../../rules/road/space';
import { platformSpan, type Platform } from '../../../rules/road/things/platform';
import type { Frame, Sight } from '../sight';
import { BakerView } from './baker';
import { BeggarView } from './beggar';
import { BossView } from './boss';
import { BridgeView, TargetView } from './bridge';
import { TrainerView, WildView } from './challengers';
import { chaseView } from './chase';
import { CrateView, CrumbleView, SpringView } from './blocks';
import { BuildingView, FountainView, SignView } from './places';
import { PlatformView } from './platform';
import { PotionSellerView } from './potion-seller';
import { TavernView } from './tavern';
import { ChestView, CoinView, SecretView } from './treasure';
import { FogView, UpdraftView } from './vapours';
import { VendorView } from './vendor';
import type { ActorView } from './view';
import { WitchView } from './witch';

type AnyView = Pick<ActorView<KindName>, 'build' | 'draw' | 'beforeTick' | 'react' | 'destroy'>;
type Makings<Name extends KindName> = [sight: Sight, actor: ActorOf<Name>, placed: PlacedOf<Name>];
type ViewMaker<Name extends KindName> = (...makings: Makings<Name>) => AnyView;

const a =
  <Name extends KindName>(View: new (...makings: Makings<Name>) => AnyView): ViewMaker<Name> =>
  (...makings) =>
    new View(...makings);

const VIEWS: { [Name in KindName]: ViewMaker<Name> | null } = {
  Start: null,
  Bakery: a(BuildingView<'Bakery'>),
  Tavern: a(TavernView),
  Fountain: a(FountainView),
  Sign: a(SignView),
  Coin: a(CoinView),
  Chest: a(ChestView),
  Secret: a(SecretView),
  Target: a(TargetView),
  Bridge: a(BridgeView),
  Platform: a(PlatformView),
  Spring: a(SpringView),
  Crumble: a(CrumbleView),
  Updraft: a(UpdraftView),
  Crate: a(CrateView),
  Beggar: a(BeggarView),
  Vendor: a(VendorView),
  Witch: a(WitchView),
  Baker: a(BakerView),
  PotionSeller: a(PotionSellerView),
  Wild: a(WildView),
  Trainer: a(TrainerView),
  Boss: a(BossView),
  Fog: a(FogView),
  Chase: chaseView,
  Camera: null,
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
      const span = actor.kind === 'Platform' ? platformSpan(placed as Platform) : { left: x, right: x + placed.width };
      const near = span.left < right && span.right > left;
      const view = this.views.get(placed.id);
      if (view && !near) {
        view.destroy();
        this.views.delete(placed.id);
      } else if (near && !view) {
        const made = (VIEWS[actor.kind] as ViewMaker<KindName> | null)?.(
          this.sight,
          actor,
          placed as PlacedOf<KindName>,
        );
        made?.build?.();
        if (made) this.views.set(placed.id, made);
      }
    });
  }
}
