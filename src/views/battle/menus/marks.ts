// The foe's picture on the button that answers it, and the lesson that links the two.
import { t } from '../../../platform/language';
import type { Intent } from '../../../rules/monstrinhomon';
import { inset, middle } from '../../../ui/box';
import { COLOURS } from '../../../ui/colours';
import { INTENT_COLOURS, intentIcon } from '../assets';
import type { Point } from '../layout';
import type { Face, Page } from './page';

const FLIGHT_MS = 650;
const BETWEEN_FLIGHTS_MS = 700;
/** Where a button has its icon. */
const ICON = { x: 11, y: 10 };

/** Why a marked button is the one. A basic attack only slips past a guard; a skill tricks it. */
export function markWords(mark: Intent | null, isBlow: boolean): string | undefined {
  if (!mark || mark === 'attack') return undefined;
  return t(mark === 'guard' && isBlow ? 'battle.mark.slipsPast' : `battle.mark.${mark}`);
}

/** In place of the button's own icon, in a frame of the same colour. */
export function addMark({ show }: Page, face: Face, mark: Intent): void {
  const { x, y, width, height } = inset(face.area, 2);
  const frame = show.scene.add.rectangle(x, y, width, height - 1).setOrigin(0);
  face.add(frame.setStrokeStyle(2, COLOURS[INTENT_COLOURS[mark]]));
  show.flair.beckon(face.icon(ICON.x, ICON.y, intentIcon(mark)));
}

/** The picture flies from the foe to the button, again and again, under a pointer. */
export async function teach({ show, layer }: Page, { area }: Face, mark: Intent): Promise<void> {
  const { flair, pace, arena } = show;
  const from: Point = arena.signs.spot;
  const to = { x: area.x + ICON.x, y: area.y + ICON.y };
  const pointer = layer.sprite(middle(area).x, area.y + 7, 'battle:pointer');
  while (pointer.active && !flair.gentle) {
    const picture = layer.icon(from.x, from.y, intentIcon(mark));
    await flair.toss(picture, to, 26, FLIGHT_MS);
    picture.destroy();
    await pace.wait(BETWEEN_FLIGHTS_MS);
  }
}
