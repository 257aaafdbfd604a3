// The pages behind the first menu: whom, which item and which orb.
import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { t } from '../../../platform/language';
import { at, lookUp } from '../../../rules/common/lists';
import {
  type BattleAction,
  isLowOnHp,
  type ItemChoice,
  type Menu,
  type Monster,
  type MoveChoice,
  type OrbChoice,
  seatSlot,
} from '../../../rules/monstrinhomon';
import type { Art } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import type { Box } from '../../../ui/box';
import { addGrid } from '../../../ui/grid';
import { cells } from '../../../ui/layout';
import { advantageIcon, intentIcon, portraitArt } from '../assets';
import { Gauge } from '../field/gauge';
import type { Show } from '../show';
import {
  classWarning,
  fitName,
  healthWords,
  hpPercent,
  itemName,
  monsterName,
  playerName,
  refusalWords,
  sentences,
} from '../words';
import { blowWords } from './moves';
import { type Face, type Offer, Page } from './page';

export type Answer = (action: BattleAction) => void;
type MonsterOffer = Omit<Offer, 'box'> & { monster: Monster; owner?: string; badge?: Art; hpAfter?: number };

const COLUMNS = 3;
const ROOM_FOR_A_BADGE = 100;

/** Up to three get a tall tile each. More go in two rows. */
function offerMonsters(page: Page, offers: readonly MonsterOffer[]): void {
  const rows = offers.length > COLUMNS ? 2 : 1;
  const columns = Math.max(COLUMNS, Math.ceil(offers.length / rows));
  offers.forEach(({ monster, owner, badge, hpAfter, ...offer }, index) => {
    const area = at(cells(page.area, columns, rows, 2), index);
    const face = page.offer({ ...offer, box: area, skin: 'card', name: monsterName(monster) });
    const roomy = area.width >= ROOM_FOR_A_BADGE;
    const width = area.width - (roomy ? 46 : 31);
    const top = rows === 1 ? 8 : 1;
    const centre = area.height / 2 - 1;
    face.icon(14, centre - 1, portraitArt(monster));
    fitName(face.label(face.within(27, top, width + 2, 11), ''), owner || monsterName(monster));
    const gauge = new Gauge(page.show.scene, face.within(27, top + 11, width, 6), 'hp', false);
    face.add(gauge.set(monster.hp, monster.hpMax).preview(hpAfter ?? null));
    if (roomy) face.icon(area.width - 10, centre, badge ?? `icons:class/${monster.class}`);
    if (rows > 1) return;
    const level = t('battle.level', { level: monster.level });
    face.label(face.within(27, top + 18, area.width - 30, 11), `${level} • ${monster.hp}/${monster.hpMax}`);
  });
}

export function pickTarget(show: Show, { targets }: MoveChoice, answer: Answer, onBack: () => void): void {
  const { arena, source } = show;
  const page = new Page(show, onBack);
  const pointer = page.layer.sprite(0, 0, 'battle:pointer');
  const offers = targets.map(({ target, action, preview, mark }): MonsterOffer => {
    const card = arena.card(target);
    return {
      id: `target:${target.side}:${target.index}`,
      monster: card.monster,
      owner: target.side === 'players' ? playerName(source.players, target.index) : undefined,
      badge: mark ? intentIcon(mark) : preview?.advantage ? advantageIcon(preview.advantage) : undefined,
      hpAfter: preview?.hpAfter,
      hint: sentences(t('battle.pickTarget'), healthWords(card.monster), preview && blowWords(preview)),
      onFocus: () => {
        const { x, y } = arena.bring(target).head;
        pointer.setPosition(x, y - 2);
        card.hp.preview(preview?.hpAfter ?? null);
      },
      onChosen: () => answer(action),
    };
  });
  offerMonsters(page, offers);
  // A finger may also point at the fighter's own card. The arrows keep to the tray.
  for (const { target, action } of targets) {
    const { area, monster } = arena.card(target);
    const id = `card:${target.side}:${target.index}`;
    const onPress = (): void => page.leave(() => answer(action));
    page.layer.control({ id, box: area, spoken: monsterName(monster), onPress }).element.tabIndex = -1;
  }
  const { side, index } = arena.outFront(at(targets, 0).target.side);
  page.open(`target:${side}:${index}`);
}

/** Without `onBack` the choice must be made: the fighter has fainted. */
export function pickFighter(show: Show, { seat, team }: Menu, answer: Answer, onBack?: () => void): void {
  const page = new Page(show, onBack);
  const { knight, players } = show.source;
  const warning = knight ? t('battle.seeTheTrader') : classWarning(at(players, seat).class);
  offerMonsters(
    page,
    team.map(({ monster, action, refusal }, index) => ({
      id: `fighter:${index}`,
      monster,
      hint: sentences(t('battle.pickNext'), healthWords(monster)),
      refusal: refusal && sentences(refusalWords(refusal), refusal === 'wrongClass' && warning),
      onChosen: () => answer(action),
    })),
  );
  page.open();
}

const itemId = ({ item }: ItemChoice | OrbChoice): string => `item:${item}`;

function offerItem(
  page: Page,
  area: Box,
  { item, count }: ItemChoice | OrbChoice,
  offer: Omit<Offer, 'id' | 'box'>,
): Face {
  const name = itemName(item);
  const face = page.offer({
    ...offer,
    id: `item:${item}`,
    box: area,
    skin: 'card',
    name: t('battle.held', { name, amount: count }),
  });
  const centre = Math.floor(area.width / 2);
  face.icon(centre - 10, 12, artFor(`icons:item/${item}`));
  face.label(face.within(centre, 5, 24, 14), `×${count}`, { size: 'body' });
  face.label(face.within(3, 21, area.width - 6, 20), name, { size: 'body', align: 'centre', valign: 'middle' });
  return face;
}

function pickReceiver(show: Show, menu: Menu, { targets }: ItemChoice, answer: Answer, onBack: () => void): void {
  const able = targets.filter(({ refusal }) => !refusal);
  const fighter = show.arena.card(seatSlot(menu.seat)).monster;
  // An item is taken to be for one's own fighter. Anyone else is asked about, even as the only one who could use it.
  if (able.length === 1 && at(able, 0).monster.id === fighter.id) return answer(at(able, 0).action);
  const page = new Page(show, onBack);
  offerMonsters(
    page,
    able.map(({ seat, monster, action }) => ({
      id: `receiver:${monster.id}`,
      monster,
      owner: seat === menu.seat ? undefined : playerName(show.source.players, seat),
      hint: sentences(t('battle.pickTarget'), healthWords(monster)),
      onChosen: () => answer(action),
    })),
  );
  page.open();
}

export function pickItem(show: Show, menu: Menu, answer: Answer, onBack: () => void): void {
  const page = new Page(show, onBack);
  const draw = (choice: ItemChoice, area: Box): void => {
    const about = t(lookUp(MONSTRINHOMON.items, choice.item).description);
    offerItem(page, area, choice, {
      hint: about,
      previewFirst: true,
      refusal: choice.refusal && sentences(refusalWords(choice.refusal), about),
      onChosen: () => pickReceiver(show, menu, choice, answer, () => pickItem(show, menu, answer, onBack)),
    });
  };
  const cell = { ...page.area, width: 58 };
  const { isPaged } = addGrid(page.layer, {
    id: 'items',
    area: page.area,
    cell,
    items: menu.items,
    roomFor: 4,
    idOf: itemId,
    draw,
  });
  page.open(undefined, isPaged);
}

export function orbWords({ arena }: Show, { wouldCatch, line }: OrbChoice): string {
  const { hp, hpMax } = arena.card(arena.outFront('foes')).monster;
  const now = t('battle.hpShare', { hp, hpMax, percent: hpPercent(hp, hpMax) });
  if (wouldCatch) return sentences(now, t('battle.captureReady'), isLowOnHp(hp, hpMax) && t('battle.lowHp'));
  const early = t('battle.captureEarly', { line, percent: hpPercent(line, hpMax) });
  return sentences(now, line > 0 ? early : t('battle.captureNever'));
}

export function pickOrb(show: Show, { orbs }: Menu, answer: Answer, onBack: () => void): void {
  const { arena } = show;
  const page = new Page(show, onBack);
  const draw = (orb: OrbChoice, area: Box): void => {
    const face = offerItem(page, area, orb, {
      hint: orbWords(show, orb),
      warns: !orb.wouldCatch,
      previewFirst: !orb.wouldCatch,
      refusal: refusalWords(orb.refusal),
      onFocus: () => arena.card(arena.outFront('foes')).hp.markLine(orb.line),
      onChosen: () => answer(orb.action),
    });
    face.icon(9, 11, 'battle:captureMark');
    face.label(face.within(14, 5, 20, 11), String(orb.line));
    if (!orb.refusal) face.icon(face.area.width - 12, 11, orb.wouldCatch ? 'ui:tick' : 'ui:cross');
  };
  const cell = { ...page.area, width: 96 };
  const { isPaged } = addGrid(page.layer, { id: 'orbs', area: page.area, cell, items: orbs, idOf: itemId, draw });
  const sure = orbs.find(({ refusal, wouldCatch }) => !refusal && wouldCatch);
  page.open(sure && itemId(sure), isPaged);
}
