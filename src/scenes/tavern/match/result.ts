import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import { ROOM } from '../../../platform/view';
import { byId, viewAt } from '../../../rules/bew';
import { at } from '../../../rules/common/lists';
import { ladderOf, type MatchOutcome } from '../../../rules/tavern';
import { addBurst, type Art } from '../../../ui/art';
import { box, centred, inset } from '../../../ui/box';
import type { ButtonOptions } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import type { Layer } from '../../../ui/layer';
import { signed } from '../../../ui/lettering';
import type { Figure } from '../../../views/bew/figure';
import { addRoundResult, nightOnward } from '../night/round-result';
import { addFireworks } from '../parts/fireworks';
import { addFooter, addRibbon, bands, WIDTH } from '../parts/layout';
import { addLineUp, hop } from '../../../views/bew/pictures';
import { addSpeaker } from '../parts/speech';
import { keeperName } from '../../../views/bew/words';
import type { Bout, TavernScreen, Pay, TavernRoom, RoomNamed } from '../screen';
import { hostOf, seatsOf } from './bout';
import { facingOf } from './battlefield';

const JINGLES = { won: 'bewWon', lost: 'bewLost', drawn: 'bewDrawn' } as const;
const JINGLE_MS = 2500;
const COUNT_MS = 1100;
const WAKE_MS = 220;

function rematchOf({ bench }: Bout): TavernRoom | null {
  if (!bench) return null;
  return bench.kind === 'duel' ? { name: 'cover' } : { name: 'builder', bench };
}

/** What the win put in the purse: 0 if the door's keeper had paid before, and `null` if no purse was at stake. */
function coinsOf({ fromRoad, visit }: Pay, outcome: MatchOutcome): number | null {
  return fromRoad && visit && outcome === 'won' ? visit.prize : null;
}

function newsOf(pay: Pay, outcome: MatchOutcome): string {
  const { visit, opened, stocked } = pay;
  const lines = [
    visit && coinsOf(pay, outcome) === 0 && t('bew.roadPaid', { name: keeperName(visit.keeper) }),
    opened && t('bew.keeperOpened', { name: keeperName(opened) }),
    stocked && t('bew.racesStocked'),
  ];
  return lines.filter(Boolean).join(' ');
}

/** The winners hop, and those of them who fainted get up one by one to join in. */
function cheer(screen: TavernScreen, layer: Layer, figure: Figure, slot: number, liesDown: boolean): void {
  if (!liesDown) return hop(figure, -1, slot * 110);
  figure.play('faint');
  screen.time.delayedCall((slot + 2) * WAKE_MS, () => {
    layer.add(addBurst(screen, figure.x, figure.y - 24, 'bew-cards:fx/heal'));
    hop(figure.play('idle'), -1);
  });
}

/** Rewbs, exp and any coins, counting up, with the news beside them. */
function addPay(
  screen: TavernScreen,
  layer: Layer,
  pay: Pay,
  coins: number | null,
  news: string,
  counted: boolean,
): void {
  const sums: [Art, number, string][] = [
    ['bew-cards:rewb', pay.rewbs, 'rewbs'],
    ['bew-cards:exp', pay.exp, 'exp'],
  ];
  if (coins) sums.unshift(['ui:coin', coins, t('bew.inPurse')]);
  const sumsWidth = sums.length * 82;
  const area = centred(ROOM.centreX, bands().footer.y - 33, news ? WIDTH : sumsWidth + 12, 30);
  layer.panel(area, 'dark');
  const labels = sums.map(([icon, amount, unit], place) => {
    const left = area.x + 8 + place * 82;
    layer.icon(left + 6, area.y + 15, icon);
    layer.label(box(left + 46, area.y + 5, 34, 20), unit, { size: 'small', outlined: true, valign: 'middle' });
    const colour = amount < 0 ? 'salmon' : 'gold';
    return {
      amount,
      label: layer.label(box(left + 14, area.y + 6, 32, 17), '', { size: 'title', outlined: true, colour }),
    };
  });
  const rest = inset({ ...area, x: area.x + sumsWidth + 2, width: area.width - sumsWidth - 2 }, 6, 4);
  layer.label(rest, news, { size: 'small', outlined: true, colour: 'lime', align: 'centre', valign: 'middle' });

  const draw = (share: number): void =>
    labels.forEach(({ amount, label }) => label.setWords(signed(Math.round(amount * share))));
  draw(counted ? 1 : 0);
  if (counted) return;
  if (pay.rewbs > 0) mixer.play('rewbs');
  void screen.pace.run(COUNT_MS, draw, 'Quad.easeOut');
  announce(`${sums.map(([, amount, unit]) => `${signed(amount)} ${unit}`).join(', ')}. ${news}`);
}

export function showResult(screen: TavernScreen, { fromReport = false }: RoomNamed<'result'>): void {
  const { bout, showing } = screen;
  const counted = showing.counted || fromReport;
  const { bench, pay } = bout;
  const { sides, result } = viewAt(bout.log);
  const winner = result?.winner ?? null;
  const outcome = winner === null ? 'drawn' : winner === 0 ? 'won' : 'lost';
  const seats = seatsOf(bout);
  const host = hostOf(bout);
  const isOurs = host !== undefined || bench?.kind === 'code';
  const waiting = ladderOf(screen.tavern, BEW).find(({ status }) => status === 'open')?.keeper;
  const isCrowned = pay?.firstWin && !waiting;
  const verdict =
    isOurs || winner === null ? t(`bew.outcome.${outcome}`) : t('bew.winner', { name: seats[winner].name });
  const title = isCrowned ? t('bew.champion') : verdict;
  const toHall = (): void => screen.go({ name: 'hall' });
  const layer = screen.layer({ name: title, guardMs: 400, onBack: toHall });
  addRibbon(layer, centred(ROOM.centreX, bands().body.y - 22, 220, 26), title);
  announce(title);

  if (outcome === 'drawn')
    addSpeaker(layer, seats[1].portrait, 'idle', t(bout.night ? 'bew.night.drawLine' : 'bew.drawNote'));
  else if (host) {
    const line = t(byId(BEW.keepers, host).lines[outcome]);
    addSpeaker(layer, host, outcome === 'won' ? 'glum' : 'glad', line);
  } else addSpeaker(layer, seats[winner ?? 0].portrait, 'glad', t('bew.forFun'));

  const { bews } = sides[winner ?? 0];
  addLineUp(
    layer,
    bews.map(({ bewId }) => bewId),
    232,
    facingOf(winner ?? 0),
  ).forEach((figure, slot) => {
    if (winner !== null) cheer(screen, layer, figure, slot, !counted && at(bews, slot).fainted);
    else if (at(bews, slot).fainted) figure.play('faint');
  });
  if (isCrowned) addFireworks(layer);
  if (bout.night) addRoundResult(screen, layer, outcome, counted);
  if (pay) {
    const news = isCrowned ? t('bew.allBeaten', { all: BEW.keepers.length }) : newsOf(pay, outcome);
    addPay(screen, layer, pay, coinsOf(pay, outcome), news, counted);
  }
  if (!counted) {
    mixer.duck(0.2);
    mixer.play(JINGLES[isOurs || outcome === 'drawn' ? outcome : 'won']);
    screen.time.delayedCall(JINGLE_MS, () => mixer.duck(1));
  }
  showing.counted = true;

  const rematch = rematchOf(bout);
  const onward = !screen.door && pay?.firstWin && waiting;
  const buttons: Omit<ButtonOptions, 'box'>[] = [
    {
      id: 'report',
      icon: 'bew-cards:tool/report',
      label: t('bew.report'),
      onPress: () => screen.go({ name: 'report' }),
    },
  ];
  if (onward) buttons.push({ id: 'shop', label: t('bew.shop'), onPress: () => screen.go({ name: 'shop' }) });
  else if (rematch) buttons.push({ id: 'again', label: t('bew.again'), onPress: () => screen.go(rematch) });
  buttons.push({
    id: 'hall',
    label: t('shell.tavern'),
    skin: screen.door || onward || bout.night ? 'plain' : 'go',
    onPress: toHall,
  });
  if (onward) {
    const onPress = (): void => screen.go({ name: 'greeting', keeper: onward.id });
    buttons.push({ id: 'next-keeper', label: t('bew.nextKeeper'), skin: 'go', onPress });
  }
  if (bout.night) buttons.push(nightOnward(screen));
  else if (screen.door)
    buttons.push({ id: 'leave', label: t('bew.toRoad'), skin: 'go', onPress: () => screen.leave() });
  addFooter(layer, buttons);
  layer.focus(outcome === 'lost' && isOurs && !bout.night ? 'report' : buttons.at(-1)?.id);
}
