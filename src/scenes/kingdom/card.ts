import { MONSTRINHOMON } from '../../content/monstrinhomon';
import { timeWords } from '../../platform/clock-words';
import { listed, t } from '../../platform/language';
import { timesBeaten, type Stop } from '../../rules/campaign/pack';
import { at, lookUp } from '../../rules/common/lists';
import type { MorningRecord } from '../../rules/morning/record';
import type { Art } from '../../ui/art';
import { box, type Box } from '../../ui/box';
import type { Layer } from '../../ui/layer';
import { smallArt } from '../../views/battle/assets';
import { medalsOf, secondsWords, titleOf } from '../../views/kingdom/stops';
import { addCreature, silhouette } from '../../views/monstrinho';
import type { GameScene } from '../../views/scene/game-scene';

/** A stop, and how one game stands with it. */
export interface Standing {
  stop: Stop;
  open: boolean;
  record: MorningRecord;
  /** The stops that keep it closed. */
  awaited: readonly Stop[];
}

const BOSS_WIDTH = 50;
const MOST_NAMED = 3;

function headingOf({ stop, open }: Standing): string {
  if (stop.errand) return open ? titleOf(stop) : t('kingdom.hiddenErrand');
  const { number } = stop;
  return open ? t('kingdom.titled', { number, title: titleOf(stop) }) : t('morning.numbered', { number });
}

function whyClosed({ stop, awaited }: Standing): string {
  if (stop.errand) return t('kingdom.errandClosed', { title: titleOf(at(awaited, 0)) });
  const numbers = awaited.slice(0, MOST_NAMED).map(({ number }) => String(number));
  return t('kingdom.closed', { count: numbers.length, number: listed(numbers) });
}

function bossName(species: string): string {
  return t(at(lookUp(MONSTRINHOMON.species, species).names, 0));
}

function errandWords({ stop, record }: Standing): string[] {
  const times = listed(stop.times.map((seconds) => secondsWords(seconds * 60)));
  return [
    record.stars > 0 ? t('kingdom.errandBest', { time: secondsWords(record.ticks) }) : t('kingdom.freshErrand'),
    times && t('kingdom.errandTimes', { times, beaten: timesBeaten(stop, record) }),
  ];
}

/** A newer pack may have taken some away. */
function secretsFound({ stop, record }: Standing): number {
  return stop.secrets.filter((id) => record.secrets.includes(id)).length;
}

function morningWords(standing: Standing): string[] {
  const {
    stop,
    record: { stars, change, ticks },
  } = standing;
  const best = { stars: t('shell.stars', { count: stars }), change, time: timeWords(ticks) };
  return [
    stars > 0 ? t('kingdom.record', best) : t('kingdom.fresh'),
    t('kingdom.secrets', { found: secretsFound(standing), all: stop.secrets.length }),
    stop.boss ? t('kingdom.boss', { name: bossName(stop.boss) }) : '',
  ];
}

/** All that the card shows, for a screen reader. */
export function stopWords(standing: Standing): string {
  const details = !standing.open
    ? [whyClosed(standing)]
    : (standing.stop.errand ? errandWords : morningWords)(standing);
  return [`${headingOf(standing)}.`, ...details].join(' ');
}

/** A stop's title and its best run. */
export function drawCard(scene: GameScene, layer: Layer, area: Box, standing: Standing): void {
  const { stop, open, record } = standing;
  const boss = stop.errand ? undefined : stop.boss;
  const width = area.width - 20 - (boss ? BOSS_WIDTH : 0);
  const row = box(area.x + 10, area.y + 25, width, 14);
  layer.panel(area);
  layer.label(box(row.x, area.y + 7, width, 16), headingOf(standing), {
    size: 'title',
    colour: 'ink',
    valign: 'middle',
  });
  if (boss) {
    const x = area.x + area.width - BOSS_WIDTH / 2 - 9;
    const beaten = record.stars > 0 || record.bosses.length > 0;
    layer.add(
      addCreature(scene, x, area.y + 31, smallArt({ monsterId: boss }), (sprite) =>
        beaten ? sprite.setFlipX(true) : silhouette(sprite.setFlipX(true)),
      ),
    );
    const name = open ? bossName(boss) : '???';
    layer.label(box(x - 28, area.y + 31, 56, 10), name, { size: 'small', colour: 'darkRed', align: 'centre' });
  }
  if (!open) layer.label(row, whyClosed(standing), { colour: 'faded' });
  else if (stop.errand) drawTimes(layer, row, standing);
  else drawBestRun(layer, row, standing);
}

function addFigure(layer: Layer, row: Box, x: number, icon: Art, words: string, width = 34): void {
  layer.icon(row.x + x, row.y + 7, icon);
  layer.label(box(row.x + x + 8, row.y, width, row.height), words);
}

function drawBestRun(layer: Layer, row: Box, standing: Standing): void {
  const {
    stop,
    record: { stars, change, ticks },
  } = standing;
  if (stars === 0) layer.label({ ...row, width: 112 }, t('kingdom.fresh'), { colour: 'darkRed' });
  if (stop.secrets.length > 0)
    addFigure(layer, row, stars === 0 ? 124 : 74, 'ui:secret', `${secretsFound(standing)}/${stop.secrets.length}`);
  if (stars === 0) return;
  for (let star = 0; star < 5; star++)
    layer.icon(row.x + 6 + star * 12, row.y + 7, star < stars ? 'ui:star/full' : 'ui:star/empty');
  addFigure(layer, row, 118, 'ui:purse', String(change));
  if (ticks > 0) addFigure(layer, row, 160, 'kingdom:clock', timeWords(ticks));
}

function drawTimes(layer: Layer, row: Box, { stop, record }: Standing): void {
  if (record.stars > 0) addFigure(layer, row, 6, 'kingdom:clock', secondsWords(record.ticks), 70);
  else layer.label({ ...row, width: 104 }, t('kingdom.freshErrand'), { colour: 'darkRed' });
  medalsOf(stop).forEach(({ medal, ticks }, index) => {
    const shown = index < timesBeaten(stop, record) ? medal : 'unwon';
    addFigure(layer, row, 112 + index * 54, `kingdom:medal/${shown}`, secondsWords(ticks), 39);
  });
}
