import { mixer } from '../../../platform/mixer';
import { ROOM } from '../../../platform/view';
import { artFor } from '../../../ui/art-name';
import { centred, inset } from '../../../ui/box';
import { announce } from '../../../ui/html/announce';
import type { Layer } from '../../../ui/layer';
import type { Mood } from '../../../views/bew/pictures';

/** The table's far edge, where whoever sits behind it shows from the chest up. */
const FAR_EDGE = 183;
const LETTER_MS = 14;

/** Someone behind the table, saying a line. The line holds nothing up: the buttons work meanwhile. */
export function addSpeaker(layer: Layer, who: string, mood: Mood, words: string): void {
  const { scene } = layer;
  const bubble = centred(ROOM.centreX, 100, 300, 38);
  layer.sprite(ROOM.centreX, FAR_EDGE, artFor(`keepers:${who}/${mood}`));
  layer.panel(bubble, 'bubble');
  layer.icon(ROOM.centreX, bubble.y + bubble.height + 1, 'ui:bubble/tail');
  const line = layer.label(inset(bubble, 8, 4), words, { align: 'centre', valign: 'middle' }).reveal(0);
  let letters = 0;
  scene.time.addEvent({
    delay: LETTER_MS,
    repeat: words.length - 1,
    callback: () => {
      if (letters % 6 === 0) mixer.play('talk', { vary: 0.12 });
      line.reveal(++letters);
    },
  });
  announce(words);
}
