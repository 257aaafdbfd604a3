import { timeWords } from '../../platform/clock-words';
import { t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { ROOM } from '../../platform/view';
import { scoreOf } from '../../rules/campaign/campaign';
import { meansGuillotine } from '../../rules/morning/record';
import type { Art } from '../../ui/art';
import { box, centred, inset } from '../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../ui/button';
import { speechBox } from '../../ui/dialogue';
import { announce } from '../../ui/html/announce';
import { Layer } from '../../ui/layer';
import type { GameScene } from '../../views/scene/game-scene';
import { noteOnRun } from './tally-note';

const COLUMN = 60;
const COUNT_MS = 700;

/** What the morning came to, and the way on. */
export function showTally(scene: GameScene): void {
  const { game } = scene.app;
  const { campaign } = game;
  const { stars, change, banked, ticks } = game.phase('verdict');
  const layer = new Layer(scene, { guardMs: 300 });
  const area = speechBox();
  const goOn = (): void => void game.dispatch({ type: 'goOn' });
  if (meansGuillotine(stars)) {
    const place = box(ROOM.centreX - 50, area.y + 12, 100, BUTTON_HEIGHT);
    addButton(layer, { id: 'goOn', box: place, label: t('morning.gulp'), skin: 'danger', onPress: goOn });
    return;
  }

  const hidden = game.context.level.placed.filter(({ kind }) => kind === 'Secret');
  const found = hidden.filter(({ id }) => campaign.records[campaign.morning]?.secrets.includes(id));
  const figures: { name: string; icon: Art; value: number; before?: string; after?: string }[] = [
    { name: t('morning.change'), icon: 'ui:purse', value: change },
    { name: t('morning.savings'), icon: 'icons:savings', value: banked, before: '+' },
    { name: t('morning.secrets'), icon: 'ui:secret', value: found.length, after: `/${hidden.length}` },
    { name: t('morning.score'), icon: 'ui:coin', value: scoreOf(campaign, game.content.pack) },
  ];
  layer.panel(area);
  figures.forEach(({ name, icon, value, before = '', after = '' }, index) => {
    const x = area.x + 12 + index * COLUMN;
    layer.label(box(x, area.y + 9, COLUMN - 2, 13), name, { colour: 'faded' });
    layer.icon(x + 7, area.y + 32, icon);
    const figure = layer.label(box(x + 17, area.y + 23, COLUMN - 19, 16), '', { size: 'title' });
    void scene.pace.run(COUNT_MS, (share) => {
      const words = `${before}${Math.round(value * share)}${after}`;
      if (words !== figure.words) mixer.play('count');
      figure.setWords(words);
    });
  });
  const clock = area.x + 12 + figures.length * COLUMN;
  layer.label(box(clock, area.y + 9, 46, 13), t('morning.time'), { colour: 'faded' });
  layer.label(box(clock, area.y + 23, 46, 16), timeWords(ticks), { size: 'title' });
  const note = noteOnRun(game);
  if (note) {
    const strip = centred(ROOM.centreX, area.y - 14, 330, 18);
    layer.panel(strip, 'ribbon');
    layer.label(inset(strip, 4, 1), note, { outlined: true, align: 'centre', valign: 'middle' });
  }
  const spoken = figures.map(({ name, value, after = '' }) => `${name}: ${value}${after}`);
  announce([...spoken, `${t('morning.time')}: ${timeWords(ticks)}`, note ?? ''].join('. '));
  const place = box(area.x + area.width - 88, area.y + 14, 76, BUTTON_HEIGHT);
  addButton(layer, { id: 'goOn', box: place, label: t('shell.next'), skin: 'go', onPress: goOn });
}
