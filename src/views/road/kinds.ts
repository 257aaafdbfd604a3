import type { Actor, KindName, PlacedOf } from '../../rules/road/classes';
import type { Placed } from '../../rules/road/level';
import type { Sight } from './sight';
import { BakerView } from './baker';
import { BeggarView } from './beggar';
import type { BookPage } from './book-page';
import { BridgeView, TargetView } from './bridge';
import { TrainerView, WildView } from './challengers';
import { chaseView } from './chase';
import { CrateView, CrumbleView, SpringView } from './blocks';
import { FOLK_VIEWS } from './folk/views';
import { bossView } from './duel/duel-boss';
import type { AnyView, KindView, Makings } from './kind-view';
import { BuildingView, FountainView, SignView } from './places';
import { PlatformView } from './platform';
import { PotionSellerView } from './potion-seller';
import { TavernView } from './tavern';
import { ChestView, CoinView } from './treasure';
import { FogView, UpdraftView } from './vapours';
import { VendorView } from './vendor';
import type { ViewNeeds } from './view';
import { WitchView } from './witch';
import { WORKS_VIEWS } from './works/views';

/** The view of each class in a map. The picture book's pages come in this order. */
const VIEWS: { [Name in KindName]: KindView<Name> | null } = {
  Start: null,
  Bakery: BuildingView<'Bakery'>,
  Fountain: FountainView,
  Sign: SignView,
  Coin: CoinView,
  Chest: ChestView,
  Secret: null,
  Target: TargetView,
  Bridge: BridgeView,
  Platform: PlatformView,
  Spring: SpringView,
  Crumble: CrumbleView,
  Updraft: UpdraftView,
  Crate: CrateView,
  Beggar: BeggarView,
  Vendor: VendorView,
  Witch: WitchView,
  Baker: BakerView,
  Tavern: TavernView,
  PotionSeller: PotionSellerView,
  Wild: WildView,
  Trainer: TrainerView,
  Boss: bossView,
  ...FOLK_VIEWS,
  Fog: FogView,
  Chase: chaseView,
  Camera: null,
  ...WORKS_VIEWS,
};

function viewOf({ kind }: Actor): KindView<KindName> | null {
  return VIEWS[kind] as KindView<KindName> | null;
}

export function makeView(sight: Sight, actor: Actor, placed: Placed): AnyView | undefined {
  const View = viewOf(actor);
  const makings: Makings<KindName> = [sight, actor, placed as PlacedOf<KindName>];
  if (View) return 'make' in View ? View.make(...makings) : new View(...makings);
}

export function needsOfActor(actor: Actor, placed: Placed): ViewNeeds {
  return viewOf(actor)?.needs?.(placed as PlacedOf<KindName>, actor) ?? {};
}

/** Each page of the picture book, with its class in a map. */
export function bookPages(): { who: string; page: BookPage }[] {
  return Object.entries(VIEWS).flatMap(([who, view]) => (view?.page ? { who, page: view.page } : []));
}
