import { t } from '../../../platform/language';
import { type NewsOf, xpToNext } from '../../../rules/monstrinhomon';
import { artFor } from '../../../ui/art-name';
import { Bar } from '../../../ui/bar';
import { type Box, box, inset } from '../../../ui/box';
import { announce } from '../../../ui/html/announce';
import type { Layer } from '../../../ui/layer';
import { portraitArt } from '../assets';
import { between } from '../flair';
import { cells } from '../../../ui/layout';
import type { Show } from '../show';
import { fitName, itemName, monsterName, playerName } from '../words';

/** Draws a gain in a place, and gives the function that counts it up. */
type Gain = (layer: Layer, area: Box) => (share: number) => void;

type Earned = NewsOf<'spoils'>['xp'][number];
type Prize = NewsOf<'spoils'>['prizes'][number];

export const GAINS_A_PAGE = 6;
const COLUMNS = 3;
const LINE_HEIGHT = 22;
const SMALL = { size: 'small', outlined: true } as const;

export function xpGain({ source }: Show, { seat, monster, amount, from, to }: Earned): Gain {
  return (layer, { x, y, width }) => {
    const name = monsterName(monster);
    const owner = source.players.length > 1 && playerName(source.players, seat);
    layer.icon(x + 14, y + 10, portraitArt(monster));
    fitName(layer.label(box(x + 28, y, width - 62, 11), '', SMALL), owner || name);
    const level = layer.label(box(x + width - 34, y, 32, 11), '', { ...SMALL, align: 'right' });
    const gained = layer.label(box(x + width - 44, y + 10, 42, 11), '', { ...SMALL, colour: 'gold', align: 'right' });
    const bar = layer.add(new Bar(layer.scene, box(x + 28, y + 13, width - 73, 7), 'plum'));
    announce(t('battle.xpGained', { name, amount }));
    return (part) => {
      const counted = between(0, amount, part);
      let reached = from.level;
      let xp = from.xp + counted;
      while (reached < to.level && xp >= xpToNext(reached)) xp -= xpToNext(reached++);
      bar.share = xp / xpToNext(reached);
      gained.setWords(t('battle.xp', { amount: counted }));
      level.setWords(t('battle.level', { level: reached })).setColour(reached > from.level ? 'lime' : 'white');
    };
  };
}

export function prizeWords({ source }: Show, { seat, coins, items }: Prize): string {
  const things = [
    ...(coins > 0 ? [t('shell.coins', { count: coins })] : []),
    ...items.map(({ item, count }) => `${count} × ${itemName(item)}`),
  ];
  return t('battle.rewarded', {
    name: playerName(source.players, seat) || t('battle.prize'),
    things: things.join(', '),
  });
}

export function prizeGain(show: Show, prize: Prize): Gain {
  const { seat, coins, items } = prize;
  return (layer, { x, y, width }) => {
    const name = playerName(show.source.players, seat) || t('battle.prize');
    layer.icon(x + 14, y + 11, 'icons:savings');
    fitName(layer.label(box(x + 28, y, 38, 11), '', SMALL), name);
    const purse = layer.label(box(x + 39, y + 10, 26, 11), '', { ...SMALL, colour: 'gold' });
    layer.icon(x + 33, y + 16, 'ui:coin');
    const pitch = Math.min(26, Math.floor((width - 66) / items.length));
    items.forEach(({ item, count }, index) => {
      layer.icon(x + 74 + index * pitch, y + 10, artFor(`icons:item/${item}`));
      layer.label(box(x + 78 + index * pitch, y + 11, 12, 11), String(count), SMALL);
    });
    announce(prizeWords(show, prize));
    return (part) => purse.setWords(`+${between(0, coins, part)}`);
  };
}

/** Lays a page of gains in the tray and counts them all up together. */
export function countUp({ dock, flair, layout }: Show, gains: readonly Gain[]): Promise<void> {
  const tray = dock.openTray();
  const columns = Math.min(COLUMNS, gains.length);
  const rows = Math.ceil(gains.length / COLUMNS);
  const width = Math.min(layout.tray.width - 4, columns * 180);
  const height = rows * LINE_HEIGHT;
  const area = box(
    layout.tray.x + (layout.tray.width - width) / 2,
    layout.tray.y + (layout.tray.height - height) / 2,
    width,
    height,
  );
  const counters = cells(area, columns, rows, 2).flatMap(
    (cell, index) => gains[index]?.(tray, inset(cell, 2, 0)) ?? [],
  );
  return flair.count(900, (part) => counters.forEach((draw) => draw(part)));
}
