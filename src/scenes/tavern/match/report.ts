import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { view } from '../../../platform/screen';
import {
  biggestEdge,
  GIFTS,
  oddsOf,
  reportOf,
  RERUNS,
  setupOf,
  Side,
  TEAM_SIZE,
  teamsOf,
  viewAt,
  type Gift,
  type SideReport,
  type SideSetup,
} from '../../../rules/bew';
import { at, clamp } from '../../../rules/common/lists';
import { REPLAY_EXTENSION, writeReplay } from '../../../save/replay';
import { Bar } from '../../../ui/bar';
import { box, centred, inset, middle, type Box } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { handOver } from '../../../ui/html/hand-over';
import type { Control } from '../../../ui/control';
import { announce } from '../../../ui/html/announce';
import { showNotice } from '../../../ui/html/message';
import type { Layer } from '../../../ui/layer';
import { across, atMost, cells, REST, rows } from '../../../ui/layout';
import { signed } from '../../../ui/lettering';
import { addFrame } from '../../../ui/panel';
import { setTeamAt } from '../builder/bench';
import { addHeader, headerEnd, wholeBands } from '../parts/layout';
import { statArt, tokenOf } from '../../../views/bew/art-names';
import { bewName, refusal } from '../../../views/bew/words';
import type { Bout, TavernScreen } from '../screen';
import { seatsOf } from './bout';
import { edgeWords } from './narration';

const ROW = 22;
const GIFTS_HEIGHT = 32;
const TIP_WIDTH = 250;
const GIFT_ICONS = {
  types: 'bew-cards:grid/effective',
  cards: 'bew-cards:card/dagger/small',
  luck: 'bew-cards:type/FO',
} as const;
const EDGE_WIDTH = 80;

interface Column {
  name: string;
  side: Side;
  setup: SideSetup;
  report: SideReport;
  /** The most that any bew of either side dealt: a full bar. */
  most: number;
  /** What this side won by, if it did. */
  edge: Gift | undefined;
}

/** Makes a figure speak: a bubble explains it while it has the focus. */
function explain(layer: Layer, tips: Layer, id: string, area: Box, words: string): void {
  const onChange = ({ focused }: Control): void => {
    tips.clear();
    if (!focused) return;
    const bubble = centred(
      clamp(middle(area).x, view.left + 4 + TIP_WIDTH / 2, view.right - 4 - TIP_WIDTH / 2),
      area.y - 36,
      TIP_WIDTH,
      34,
    );
    tips.add(addFrame(layer.scene, inset(area, -2), 'focus'));
    tips.panel(bubble, 'bubble');
    tips.icon(middle(area).x, area.y - 1, 'ui:bubble/tail');
    tips.label(inset(bubble, 6, 2), words, { align: 'centre', valign: 'middle' });
  };
  layer.control({ id, box: area, spoken: words, sound: null, onChange });
}

function addColumn(layer: Layer, tips: Layer, area: Box, { name, side, setup, report, most, edge }: Column): void {
  const title = t('bew.dealtBy', { name });
  const [heading, lines, gifts] = rows(area, [15, REST, 5 + GIFTS_HEIGHT]);
  layer.label(heading, title, { colour: side === 0 ? 'darkBlue' : 'darkRed' });
  setup.bews.forEach(({ bewId }, slot) => {
    const line = at(report.bews, slot);
    const { y } = atMost(at(cells(lines, 1, TEAM_SIZE), slot), { height: ROW });
    layer.icon(area.x + 11, y + 11, tokenOf({ kind: 'bew', id: bewId }));
    layer.label(box(area.x + 26, y, 60, 11), bewName(bewId), { size: 'small' });
    for (let won = 0; won < line.knockouts; won++)
      layer.icon(area.x + area.width - 36 - won * 11, y + 6, statArt('atk'));
    const bar = layer.add(
      new Bar(layer.scene, box(area.x + 26, y + 11, area.width - 56, 8), side === 0 ? 'blue' : 'salmon', 0),
    );
    layer.scene.tweens.add({
      targets: bar,
      share: line.dealt / most,
      duration: 400,
      delay: slot * 60,
      ease: 'Quad.easeOut',
    });
    layer.label(box(area.x + area.width - 27, y + 7, 27, 14), String(line.dealt), { align: 'right' });
    explain(
      layer,
      tips,
      `dealt-${side}-${slot}`,
      { ...area, y, height: ROW },
      t('bew.bewLine', { name: bewName(bewId), ...line }),
    );
  });
  const pitch = Math.floor((area.width + 2) / GIFTS.length);
  GIFTS.forEach((gift, place) => {
    const icon = GIFT_ICONS[gift];
    const tile = box(area.x + place * pitch, gifts.y + 5, pitch - 2, 30);
    const amount = report[gift];
    layer.panel(tile, gift === edge ? 'bubble' : 'slot');
    layer.icon(tile.x + 11, tile.y + 15, gift === 'types' && amount < 0 ? 'bew-cards:grid/ineffective' : icon);
    layer.label(box(tile.x + 22, tile.y + 3, tile.width - 23, 10), t(`bew.gave.${gift}`), { size: 'small' });
    layer.label(box(tile.x + 22, tile.y + 13, tile.width - 23, 14), signed(amount), {
      colour: amount < 0 ? 'darkRed' : 'darkGreen',
    });
    const figures = { amount: signed(amount), criticals: report.criticals, misses: report.misses };
    explain(layer, tips, `${gift}-${side}`, tile, t(`bew.gaveNote.${gift}`, figures));
  });
  if (!edge) return;
  const under = area.x + GIFTS.indexOf(edge) * pitch + pitch / 2 - 1;
  const x = clamp(under, area.x + EDGE_WIDTH / 2, area.x + area.width - EDGE_WIDTH / 2);
  const tag = centred(x, gifts.y + 32, EDGE_WIDTH, 14);
  layer.panel(tag, 'ribbon');
  layer.label(tag, t('bew.edge'), { size: 'small', outlined: true, colour: 'gold', align: 'centre', valign: 'middle' });
}

/** How the first side does on other seeds, and an order that would do better. */
function addOdds(screen: TavernScreen, layer: Layer, { log, seed, bench }: Bout): void {
  const { detail } = wholeBands();
  const area = inset(detail, 9, Math.floor((detail.height - 44) / 2));
  const { winPercent, withoutCardsPercent, betterOrder } = oddsOf(teamsOf(log), seed, BEW);
  const words = t('bew.odds', {
    runs: RERUNS,
    percent: Math.round(winPercent),
    bare: Math.round(withoutCardsPercent),
  });
  const advice = betterOrder
    ? t('bew.betterOrder', { percent: Math.round(betterOrder.winPercent) })
    : t('bew.bestOrder');
  const spare = Math.floor((area.width - 374) / 2);
  const right = box(area.x + 204 + spare, area.y, area.width - 204 - spare, area.height);
  layer.panel(detail, 'dark');
  layer.label(box(area.x, area.y, 42, 44), `${Math.round(winPercent)}%`, {
    size: 'title',
    outlined: true,
    colour: 'gold',
    valign: 'middle',
  });
  layer.label(box(area.x + 44, area.y, 154 + spare, 44), words, { outlined: true, valign: 'middle' });
  layer.label(betterOrder ? { ...right, height: 18 } : right, advice, {
    outlined: true,
    colour: betterOrder ? 'lime' : 'cream',
    valign: 'middle',
  });
  announce(`${words} ${advice}`);
  if (!betterOrder) return;

  betterOrder.team.bews.forEach(({ bewId }, place) =>
    layer.icon(right.x + 11 + place * 24, right.y + 30, tokenOf({ kind: 'bew', id: bewId })),
  );
  if (!bench) return;
  addButton(layer, {
    id: 'adopt',
    box: box(right.x + right.width - 68, right.y + 18, 68, 24),
    skin: 'go',
    label: t('bew.adopt'),
    spoken: `${t('bew.adopt')}: ${betterOrder.team.bews.map(({ bewId }) => bewName(bewId)).join(', ')}`,
    sound: 'bewPlace',
    onPress: () => {
      const reason = setTeamAt(screen, bench, betterOrder.team);
      if (reason) showNotice(refusal(reason));
      else screen.go({ name: 'builder', bench });
    },
  });
}

export function showReport(screen: TavernScreen): void {
  const { bout } = screen;
  const onBack = (): void => screen.go({ name: 'result', fromReport: true });
  const layer = screen.layer({ name: t('bew.reportTitle'), onBack });
  const tips = screen.layer({ passive: true });
  const { body } = wholeBands();
  const [first, second] = seatsOf(bout);
  const names: [string, string] = [first.name, second.name];
  addHeader(layer, t('bew.reportTitle'), 208);
  addButton(layer, {
    id: 'watch',
    box: headerEnd(96, 112),
    icon: 'bew-cards:play/play',
    label: t('bew.watchAgain'),
    onPress: () => screen.go({ name: 'match', fromReport: true }),
  });
  addButton(layer, {
    id: 'save-replay',
    box: headerEnd(108),
    icon: 'bew-cards:tool/replay',
    label: t('bew.saveReplay'),
    onPress: () =>
      void handOver(
        `${second.portrait}-${bout.seed >>> 0}${REPLAY_EXTENSION}`,
        writeReplay({ names, event_log: bout.log }),
      ),
  });

  const reports = reportOf(bout.log);
  const most = Math.max(1, ...reports.flatMap(({ bews }) => bews.map(({ dealt }) => dealt)));
  const winner = viewAt(bout.log).result?.winner ?? null;
  const edge = winner === null ? null : biggestEdge(reports, winner);
  if (winner !== null) announce(edgeWords(edge));
  layer.panel(body);
  for (const [side, area] of across(inset(body, 11, 8), [...Side.values], 10)) {
    const column = {
      name: names[side],
      side,
      setup: setupOf(bout.log).sides[side],
      report: reports[side],
      most,
      edge: side === winner ? edge?.gift : undefined,
    };
    addColumn(layer, tips, area, column);
  }
  addOdds(screen, layer, bout);
  layer.focus('adopt');
}
