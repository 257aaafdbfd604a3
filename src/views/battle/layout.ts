import { view } from '../../platform/screen';
import { ROOM } from '../../platform/view';
import type { Battle, Slot } from '../../rules/monstrinhomon';
import { type Box, box, centred } from '../../ui/box';
import { BUTTON_HEIGHT } from '../../ui/button';

export type Side = Slot['side'];
export interface Point {
  x: number;
  y: number;
}

export const SIDES: readonly Side[] = ['players', 'foes'];
const MARGIN = 4;
const PAUSE_CORNER = 29;
const CAPTION_HEIGHT = 24;
const TRAY_HEIGHT = 46;
const WIDEST_DOCK = 472;
const LOWEST_DOCK = 262;
const FULL_CARD = { width: 152, height: 44 };
const COMPACT_CARD = { width: 112, height: 23 };
const GAP = 2;

/** Where everything goes on the present view. A side of several is a column of cards, and one of them stands out front. */
export class Layout {
  readonly caption: Box;
  /** Under the caption: the buttons, the die or the spoils. */
  readonly tray: Box;
  private readonly top = Math.max(view.top, 24);
  private readonly left = Math.max(view.left, 60) + MARGIN;
  private readonly right = Math.min(view.right, ROOM.width - 60) - MARGIN;

  constructor(private readonly battle: Pick<Battle, 'seats' | 'foes' | 'kind'>) {
    const width = Math.min(view.width - 2 * MARGIN, WIDEST_DOCK);
    const y = Math.min(view.bottom - GAP - TRAY_HEIGHT - 1 - CAPTION_HEIGHT, LOWEST_DOCK);
    this.caption = centred(ROOM.centreX, y, width, CAPTION_HEIGHT);
    this.tray = centred(ROOM.centreX, y + CAPTION_HEIGHT + 1, width, TRAY_HEIGHT);
  }

  /** A lone player meets a trainer's monstrinhos one after the other. */
  isCrowded(side: Side): boolean {
    const { seats, foes } = this.battle;
    return seats.length > 1 && (side === 'players' || foes.length > 1);
  }

  feet(side: Side): Point {
    const ground = Math.min(this.caption.y - 14, 232);
    const reach = this.isCrowded(side) ? 44 + Math.floor((this.tray.width - 392) / 4) : 78;
    if (side === 'players') return { x: ROOM.centreX - reach, y: ground };
    return { x: ROOM.centreX + reach, y: ground - (this.battle.kind === 'boss' ? 0 : 14) };
  }

  card({ side, index }: Slot): Box {
    if (!this.isCrowded(side)) {
      const { width, height } = FULL_CARD;
      const x = side === 'players' ? this.left : this.right - PAUSE_CORNER - width;
      return box(x, this.top + MARGIN, width, height);
    }
    const { width, height } = COMPACT_CARD;
    const first = this.top + PAUSE_CORNER;
    const count = (side === 'foes' ? this.battle.foes : this.battle.seats).length;
    const pitch = Math.min(height + MARGIN, Math.floor((this.caption.y - first) / count));
    return box(side === 'players' ? this.left : this.right - width, first + index * pitch, width, height);
  }

  /** At the caption's right end. */
  get logButton(): Box {
    const { x, y, width, height } = this.caption;
    return box(x + width - BUTTON_HEIGHT, y, BUTTON_HEIGHT, height);
  }

  /** Whose turn it is. */
  get turnSign(): Box {
    const y = this.isCrowded('players') ? this.top + 3 : this.top + MARGIN + FULL_CARD.height + 16;
    return box(this.left, y, FULL_CARD.width, 24);
  }

  /** Left free for the source's own buttons. The smallest view has room for two. */
  cornerButton(index: number): Box {
    return box(
      this.left + FULL_CARD.width + MARGIN + index * (BUTTON_HEIGHT + GAP),
      this.top + MARGIN,
      BUTTON_HEIGHT,
      BUTTON_HEIGHT,
    );
  }

  /** Clear of the cards, over the middle of the field. */
  banner(width: number, height: number): Box {
    return centred(ROOM.centreX, this.top + 52, width, height);
  }
}
