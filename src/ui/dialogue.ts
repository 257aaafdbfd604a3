import type Phaser from 'phaser';
import { t } from '../platform/language';
import { mixer, type Sound } from '../platform/mixer';
import { view } from '../platform/screen';
import { ROOM } from '../platform/view';
import { box, cell, centred, inset, type Box } from './box';
import { addButton, BUTTON_HEIGHT } from './button';
import { announce } from './html/announce';
import { Layer } from './layer';

export interface Speech {
  words: string;
  speaker?: string;
  /** The sound of a syllable. Null for none. */
  voice?: Sound | null;
  /** The letters have stopped coming: time to close the speaker's mouth. */
  onSaid?: () => void;
}

const LETTER_MS = 18;
const LETTERS_A_SYLLABLE = 5;

export function speechBox(): Box {
  return centred(ROOM.centreX, Math.min(view.bottom - 56, 256), 388, 52);
}

/** Spells out a line at the foot of the screen. One press finishes it and the next closes it. */
export function say(scene: Phaser.Scene, { words, speaker, voice = 'talk', onSaid }: Speech): Promise<void> {
  const layer = new Layer(scene, { guardMs: 200 });
  const area = speechBox();
  layer.panel(area);
  if (speaker) {
    const tag = box(area.x + 10, area.y - 11, 16 + speaker.length * 7, 17);
    layer.panel(tag, 'ribbon');
    layer.label(inset(tag, 4, 1), speaker, { outlined: true, align: 'centre', valign: 'middle' });
  }
  const text = layer.label(box(area.x + 12, area.y + 7, area.width - 34, 39), words, { valign: 'middle' }).reveal(0);
  const more = layer.icon(area.x + area.width - 15, area.y + area.height - 14, 'ui:more').setVisible(false);
  announce(speaker ? `${speaker}: ${words}` : words);

  let letters = 0;
  const finish = (): void => {
    typing.remove();
    text.reveal(words.length);
    more.setVisible(true);
    onSaid?.();
  };
  const typing = scene.time.addEvent({
    delay: LETTER_MS,
    loop: true,
    callback: () => {
      if (voice && letters % LETTERS_A_SYLLABLE === 0) mixer.play(voice, { vary: 0.12 });
      text.reveal(++letters);
      if (letters >= words.length) finish();
    },
  });
  return new Promise((resolve) => {
    const onPress = (): void => {
      if (!more.visible) return finish();
      layer.destroy();
      resolve();
    };
    layer.control({ id: 'next', spoken: t('shell.next'), sound: 'tick', onPress });
  });
}

/** Asks before something that cannot be undone. The focus starts on No. */
export function confirm(scene: Phaser.Scene, question: string): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      layer.destroy();
      resolve(yes);
    };
    const layer = new Layer(scene, { name: question, shade: true, onBack: () => answer(false) });
    const area = centred(ROOM.centreX, 132, 260, 96);
    layer.panel(area);
    layer.label(box(area.x + 14, area.y + 10, area.width - 28, 46), question, { align: 'centre', valign: 'middle' });
    const first = box(area.x + 26, area.y + 60, 100, BUTTON_HEIGHT);
    addButton(layer, { id: 'no', box: first, label: t('shell.no'), onPress: () => answer(false) });
    addButton(layer, {
      id: 'yes',
      box: cell(first, 1, 2, 8),
      label: t('shell.yes'),
      skin: 'danger',
      onPress: () => answer(true),
    });
    announce(question);
  });
}
