import type { ActorOf, KindName, PlacedOf } from '../../rules/road/classes';
import type { BookPage } from './book-page';
import type { Sight } from './sight';
import type { ActorView, ViewNeeds } from './view';

export type AnyView = Pick<ActorView<KindName>, 'build' | 'draw' | 'beforeTick' | 'react' | 'destroy'>;
export type Makings<Name extends KindName> = [sight: Sight, actor: ActorOf<Name>, placed: PlacedOf<Name>];

/** A view's class, or what picks one, with whatever it says of itself. */
export type KindView<Name extends KindName> = {
  needs?: (placed: PlacedOf<Name>, actor: ActorOf<Name>) => ViewNeeds;
  page?: BookPage;
} & ((new (...makings: Makings<Name>) => AnyView) | { make: (...makings: Makings<Name>) => AnyView });
