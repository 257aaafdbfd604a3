import type Phaser from 'phaser';
import { t } from '../../../platform/language';
import { D20 } from '../../../rules/monstrinhomon';
import { type Art, show as showArt } from '../../../ui/art';
import { box, centred, middle } from '../../../ui/box';
import type { ColourName } from '../../../ui/colours';
import { announce } from '../../../ui/html/announce';
import type { Label } from '../../../ui/label';
import type { Layer } from '../../../ui/layer';
import { advantageIcon } from '../assets';
import { between } from '../flair';
import type { Point } from '../layout';
import type { EventOf, Show } from '../show';

type Roll = EventOf<'rolled'>;
interface Term {
  words: string;
  colour: ColourName;
  icon?: Art;
  note?: string;
}

const ROLL_MS = { players: 520, foes: 340 };
const TERM_MS = 45;
const READ_MS = 200;
const TERM_WIDTH = 44;

export function addDie(layer: Layer, { x, y }: Point, natural: number): void {
  layer.icon(x, y, `battle:die/${natural === D20 ? 'great' : natural === 1 ? 'awful' : 'face'}`);
  layer.label(centred(x, y - 7, 24, 17), String(natural), { size: 'title', outlined: true, align: 'centre' });
}

function termsOf({ target, stat, modifier, total, against, success }: Roll): Term[] {
  const own = target ? 'atk' : 'spd';
  const extra: Term = {
    words: `${modifier > 0 ? '+' : '−'} ${Math.abs(modifier)}`,
    colour: modifier > 0 ? 'lime' : 'salmon',
    icon: target ? advantageIcon(modifier) : 'icons:stat/spd',
  };
  return [
    { words: `+ ${stat}`, colour: 'white', icon: `icons:stat/${own}`, note: own.toUpperCase() },
    ...(modifier === 0 ? [] : [extra]),
    { words: `= ${total}`.replace('-', '−'), colour: success ? 'gold' : 'grey' },
    {
      words: `${total >= against ? '≥' : '<'} ${against}`,
      colour: 'blue',
      icon: target ? 'icons:stat/def' : 'icons:action/flee',
      note: target ? 'DEF' : undefined,
    },
  ];
}

function addTerm(layer: Layer, { x, y }: Point, { words, colour, icon, note }: Term): Label {
  if (icon) layer.icon(x + (note ? -9 : 4), y + 13, icon);
  if (note) layer.label(box(x - 2, y + 7, 24, 11), note, { size: 'small', outlined: true, colour: 'grey' });
  return layer.label(centred(x, y - 11, TERM_WIDTH, 17), words, {
    size: 'title',
    outlined: true,
    colour,
    align: 'centre',
  });
}

function tumble(
  { pace, flair, layout }: Show,
  die: Phaser.GameObjects.Sprite,
  side: Roll['who']['side'],
): Promise<void> {
  const { x, y } = die;
  const from = side === 'players' ? layout.tray.x + 18 : layout.tray.x + layout.tray.width - 18;
  flair.paced(showArt(die, 'battle:die/roll')).setX(from);
  flair.sound('diceRoll', { rate: ROLL_MS.players / ROLL_MS[side] });
  return pace.run(ROLL_MS[side], (share) => {
    const bounce = Math.abs(Math.sin(share * Math.PI * 3)) * 22 * (1 - share);
    die.setPosition(between(from, x, 1 - (1 - share) ** 2), y - Math.round(bounce));
  });
}

/** Rolls the die across the tray and spells out its sum, which stays there while the blow is struck. */
export async function rollDie(show: Show, roll: Roll, entered: boolean): Promise<void> {
  const { pace, flair, layout, dock } = show;
  const { natural, total, against, success } = roll;
  const tray = dock.openTray();
  const terms = termsOf(roll);
  const centre = middle(layout.tray);
  const place = (index: number): Point => ({
    x: centre.x + (index - (terms.length + 1) / 2) * TERM_WIDTH,
    y: centre.y,
  });

  if (!entered) {
    const die = tray.icon(place(0).x, centre.y, 'battle:die/face');
    await tumble(show, die, roll.who.side);
    die.destroy();
  }
  addDie(tray, place(0), natural);
  flair.sound('diceLand');
  announce(t('battle.rolled', { natural, total, against }));
  for (const [index, term] of terms.entries()) {
    await pace.wait(TERM_MS);
    addTerm(tray, place(index + 1), term);
  }
  const last = place(terms.length + 1);
  tray.icon(last.x - 8, last.y - 2, success ? 'ui:tick' : 'ui:cross');
  if (natural === 1 || natural === D20) {
    const style = { size: 'small', outlined: true, colour: success ? 'gold' : 'salmon', valign: 'middle' } as const;
    tray.label(box(last.x + 2, last.y - 18, 60, 32), t(success ? 'battle.always' : 'battle.never'), style);
  }
  await pace.wait(READ_MS);
}
