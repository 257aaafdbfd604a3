import { t } from '../../../platform/language';
import { winnerOf, type BetterOrder } from '../../../rules/bew';
import { REPLAY_EXTENSION, writeReplay } from '../../../save/replay';
import { inset, middle } from '../../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../../ui/button';
import { handOver } from '../../../ui/html/hand-over';
import { announce } from '../../../ui/html/announce';
import { showNotice } from '../../../ui/html/message';
import type { Layer } from '../../../ui/layer';
import { atMost, columns, REST, rows } from '../../../ui/layout';
import { setTeamAt } from '../builder/bench';
import { addHeader, headerEnd, wholeBands } from '../parts/layout';
import { Tips } from '../parts/tips';
import { tokenOf } from '../../../views/bew/art-names';
import { bewName, refusal } from '../../../views/bew/words';
import type { TavernScreen } from '../screen';
import { seatsOf } from './bout';
import { addDamage } from './report-damage';
import { addReruns, addVerdict } from './report-verdict';
import { studyOf } from './studies';

const TOKEN_PITCH = 24;
const ADOPT_WIDTH = 76;
const VERDICT_HEIGHT = 38;

function addBetterOrder(screen: TavernScreen, layer: Layer, order: BetterOrder | null, present: number): void {
  const { detail } = wholeBands();
  const { bench } = screen.bout;
  const area = inset(detail, 10, 4);
  const style = { outlined: true, valign: 'middle' } as const;
  layer.panel(detail, 'dark');
  if (!order) return void layer.label(area, t('bew.bestOrder'), { ...style, colour: 'cream', align: 'centre' });

  const { bews } = order.team;
  const advice = t('bew.betterOrder', { percent: Math.round(order.winPercent), present: Math.round(present) });
  const [words, tokens, end] = columns(area, [REST, bews.length * TOKEN_PITCH, bench ? ADOPT_WIDTH : 0], 8);
  layer.label(words, advice, { ...style, colour: 'lime' });
  announce(advice);
  bews.forEach(({ bewId }, place) =>
    layer.icon(tokens.x + 12 + place * TOKEN_PITCH, middle(tokens).y, tokenOf({ kind: 'bew', id: bewId })),
  );
  if (!bench) return;
  addButton(layer, {
    id: 'adopt',
    box: atMost(end, { height: BUTTON_HEIGHT }),
    skin: 'go',
    label: t('bew.adopt'),
    spoken: `${t('bew.adopt')}: ${bews.map(({ bewId }) => bewName(bewId)).join(', ')}`,
    sound: 'bewPlace',
    onPress: () => {
      const reason = setTeamAt(screen, bench, order.team);
      if (reason) showNotice(refusal(reason));
      else screen.go({ name: 'builder', bench });
    },
  });
}

/** The cause, the reruns that show it, what each bew did, and an order that would do better. */
export function showReport(screen: TavernScreen): void {
  const { log, seed } = screen.bout;
  const onBack = (): void => screen.go({ name: 'result', fromReport: true });
  const layer = screen.layer({ name: t('bew.reportTitle'), onBack });
  const tips = new Tips(screen, layer);
  const { body } = wholeBands();
  const [first, second] = seatsOf(screen.bout);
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
      void handOver(`${second.portrait}-${seed >>> 0}${REPLAY_EXTENSION}`, writeReplay({ names, event_log: log })),
  });

  const { verdict, betterOrder } = studyOf(log).findings;
  const [top, below] = rows(inset(body, 11, 8), [VERDICT_HEIGHT + Math.floor((body.height - 156) / 4), REST], 1);
  const [left, right] = columns(below, [{ share: 11 }, { share: 9 }], 10);
  layer.panel(body);
  addVerdict(layer, top, verdict, winnerOf(log));
  addReruns(layer, tips, left, verdict, first.name);
  addDamage(layer, tips, right, log, names);
  addBetterOrder(screen, layer, betterOrder, verdict.asPlayed[0]);
  layer.focus('adopt');
}
