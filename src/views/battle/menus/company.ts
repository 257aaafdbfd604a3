import type { Menu } from '../../../rules/monstrinhomon';
import type { Art } from '../../../ui/art';
import type { Show } from '../show';
import type { Answer } from './lists';
import type { Offer, Page } from './page';

/** One seat's choice, as it is being asked for. */
export interface Turn {
  show: Show;
  menu: Menu;
  answer: Answer;
  /** Goes back to the turn's first page, with the focus on this control. */
  backTo: (id: string) => () => void;
}

export type Errand = Pick<Offer, 'hint' | 'refusal' | 'skin' | 'onChosen'> & { id: string; name: string; icon: Art };

/** What a table of friends adds to a turn's pages. */
export interface Company {
  onTurn(turn: Turn): void;
  /** Such a seat has a simpler page in the usual one's place, and keeps every roll that hits. */
  playsByPictures(seat: number): boolean;
  offerPictures(turn: Turn, openUsual: () => void): void;
  /** Takes Flee's place, and must then offer Flee itself. */
  errand(turn: Turn): Errand | undefined;
  addTo(page: Page, turn: Turn): void;
}
