import { t } from '../../../platform/language';
import { FACTORS, RERUNS, type Cause, type Side, type Verdict } from '../../../rules/bew';
import { at } from '../../../rules/common/lists';
import type { Art } from '../../../ui/art';
import { Bar } from '../../../ui/bar';
import { box, inset, middle, type Box } from '../../../ui/box';
import { announce } from '../../../ui/html/announce';
import type { Layer } from '../../../ui/layer';
import { atMost, cells, columns, REST, rows } from '../../../ui/layout';
import type { Tips } from '../parts/tips';

const ICONS: Record<Cause | 'asPlayed', Art> = {
  asPlayed: 'bew-cards:play/play',
  numbers: 'bew-cards:tool/team',
  types: 'bew-cards:type/EM',
  cards: 'bew-cards:card/dagger/small',
  order: 'bew-cards:tool/order',
  upset: 'bew-cards:type/FO',
  close: 'bew-cards:tool/duel',
  stronger: 'bew-cards:stat/ATK',
  drawn: 'bew-cards:tool/duel',
};
const WAYS = ['asPlayed', ...FACTORS] as const;
const TALLEST_ROW = 24;

function sharesOf(verdict: Verdict, way: Cause | 'asPlayed'): [number, number] | undefined {
  const factor = FACTORS.find((known) => known === way);
  return factor ? verdict.without[factor] : verdict.asPlayed;
}

/** The cause in a headline, and the figures behind it in a sentence. */
export function addVerdict(layer: Layer, area: Box, verdict: Verdict, winner: Side | null): void {
  const { cause, asPlayed } = verdict;
  const figures = {
    from: Math.round(asPlayed[0]),
    to: Math.round(sharesOf(verdict, cause)?.[0] ?? 0),
    wins: Math.round(asPlayed[winner ?? 0]),
  };
  const [title, words] = [t(`bew.cause.${cause}`), t(`bew.causeNote.${cause}`, figures)];
  const [picture, text] = columns(area, [34, REST], 6);
  const [heading, sentence] = rows(atMost(text, { height: 40 }), [16, REST]);
  layer.panel(atMost(picture, { height: 34 }), 'darkSlot');
  layer.icon(middle(picture).x, middle(picture).y, ICONS[cause]);
  layer.label(heading, title, { size: 'title', colour: 'darkRed' });
  layer.label(sentence, words);
  announce(`${title}. ${words}`);
}

/** How often the first side wins: as played, and with each thing taken away. The row that names the cause is lit. */
export function addReruns(layer: Layer, tips: Tips, area: Box, verdict: Verdict, name: string): void {
  const [heading, table] = rows(area, [13, REST]);
  const ways = WAYS.filter((way) => sharesOf(verdict, way));
  const lines = cells({ ...table, height: Math.min(table.height, ways.length * TALLEST_ROW) }, 1, ways.length);
  const named = ways.find((way) => way === verdict.cause) ?? 'asPlayed';
  layer.label(heading, t('bew.reruns', { name, runs: RERUNS.count }), { colour: 'darkBlue' });
  ways.forEach((way, place) => {
    const line = at(lines, place);
    const percent = Math.round(sharesOf(verdict, way)?.[0] ?? 0);
    const [icon, words, gauge, figure] = columns(inset(line, 2, 0), [18, 82, REST, 29], 2);
    if (way === named) layer.panel(line, 'bubble');
    layer.icon(middle(icon).x, middle(icon).y, ICONS[way]);
    layer.label(words, t(`bew.rerun.${way}`), { valign: 'middle' });
    const colour = way === named ? 'gold' : 'blue';
    const bar = layer.add(new Bar(layer.scene, box(gauge.x, middle(gauge).y - 4, gauge.width, 8), colour, 0));
    layer.scene.tweens.add({
      targets: bar,
      share: percent / 100,
      duration: 400,
      delay: place * 60,
      ease: 'Quad.easeOut',
    });
    layer.label(figure, `${percent}%`, { align: 'right', valign: 'middle' });
    tips.add(`rerun-${way}`, line, t(`bew.rerunNote.${way}`, { percent }));
  });
}
