import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import { view } from '../../../platform/screen';
import { ROOM } from '../../../platform/view';
import { MAX_SEATS, MEDALS, medalsAt } from '../../../rules/monstrinhomon';
import {
  activeMonster,
  helpfulTrades,
  needsRest,
  pointsOf,
  present,
  propose,
  type Sitting,
  suggest,
} from '../../../rules/table';
import { addBurst, addIcon, type Art } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { Bar } from '../../../ui/bar';
import { box, centred, inset, middle } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import { Label } from '../../../ui/label';
import { Layer } from '../../../ui/layer';
import { addFrame } from '../../../ui/panel';
import { sentences } from '../../../views/battle/words';
import { addHealthBar, addMiniature } from '../../../views/monstrinho';
import type { TableScreen } from '../screen';
import { toast } from '../../../ui/html/toast';
import { openPanel } from '../panel/panel';
import { openChild, pickChild } from '../sheets/child';
import { openEncounters } from '../sheets/encounter';
import { openGroups } from '../sheets/groups';
import { openToday } from '../sheets/today';
import { openTrade } from '../sheets/trade';
import { childName } from '../names';
import { hindrance, leftOpen } from '../words';
import { openBinder, showBinder } from './binder';
import { addGroupSign, addNameCard, layTable, LEVELS, type Seat } from './seats';

interface Errand {
  id: 'battle' | 'rest' | 'trade' | 'shop' | 'team' | 'end' | 'begin' | 'groups' | 'panel' | 'leave';
  icon: Art;
  leads?: boolean;
  /** Wears a star: it would do some good just now. */
  calls?: boolean;
  onPress: () => void;
}

const ERRAND = { height: 38, widest: 104, lowest: 274 };

function addErrands(screen: TableScreen, layer: Layer, errands: readonly Errand[]): void {
  const { scene } = screen;
  const pitch = Math.min(ERRAND.widest, Math.floor(Math.min(view.width - 4, 460) / errands.length));
  const y = Math.min(view.bottom - ERRAND.height - 3, ERRAND.lowest);
  errands.forEach(({ id, icon, leads, calls, onPress: use }, index) => {
    const area = centred(
      ROOM.centreX + Math.round((index - (errands.length - 1) / 2) * pitch),
      y,
      pitch - 3,
      ERRAND.height,
    );
    const spoken = t(`table.${id}`);
    const { face } = addButton(layer, { id, box: area, skin: leads ? 'go' : 'plain', spoken, onPress: use });
    face.add([
      addIcon(scene, middle(area).x, y + 12, icon),
      new Label(scene, box(area.x + 2, y + 20, area.width - 4, 15), spoken, { outlined: true, align: 'centre' }),
    ]);
    if (calls) face.add(addIcon(scene, area.x + area.width - 5, y + 3, 'ui:star/full'));
    if (leads) layer.focus(id);
  });
}

function addBubble(layer: Layer, words: string, isWarning: boolean): void {
  const area = isWarning ? centred(ROOM.centreX, 95, 330, 32) : centred(ROOM.centreX, 98, 330, 22);
  layer.panel(area, 'bubble');
  layer.label(inset(area, 6, 1), words, { colour: isWarning ? 'darkRed' : 'brown', align: 'centre', valign: 'middle' });
  announce(words);
}

/** A bar that fills towards the next medal. */
function addPoints(layer: Layer, { card }: Seat, points: number): void {
  const { medal } = medalsAt(points, TABLE.monstrinhomon);
  const goal = MEDALS.find((next) => next.points > points)?.points ?? points;
  layer.icon(card.x + 11, card.y + 27, medal ? `table:medal/${medal}/small` : 'ui:star/empty');
  const room = box(card.x + 19, card.y + 17, card.width - 24, 11);
  layer.label(room, goal > points ? `${points}/${goal}` : String(points), {
    size: 'small',
    colour: 'white',
    align: 'centre',
  });
  layer.add(new Bar(layer.scene, { ...room, y: card.y + 29, height: 6 }, 'gold', points / goal));
}

function addChild(screen: TableScreen, layer: Layer, seat: Seat, sitting: Sitting): void {
  const { scene, group } = screen;
  const { child, x, card } = seat;
  const monster = activeMonster(group, child);
  const points = pointsOf(sitting, child.id);
  const trouble = hindrance(group, child);
  const keepsake = child.keepsakes.at(-1);
  addNameCard(screen, layer, seat);
  addPoints(layer, seat, points);
  layer.add(addMiniature(scene, x - 6, LEVELS.cloth - 2, monster));
  layer.add(addHealthBar(scene, centred(x - 6, LEVELS.cloth - 1, 26, 6), monster));
  if (keepsake) layer.sprite(x + 19, LEVELS.cloth - 4, artFor(`table:keepsake/${keepsake}`));
  if (trouble) layer.sprite(x + 20, LEVELS.waist - 38, 'things:bubble/alert');

  const ring = layer.add(addFrame(scene, inset(card, -2), 'focus')).setVisible(false);
  layer.control({
    id: `child-${child.id}`,
    box: { ...card, y: LEVELS.waist - 48, height: card.y + card.height - LEVELS.waist + 48 },
    spoken: sentences(`${childName(group, child)}:`, `${t('table.points', { count: points })}.`, trouble),
    onChange: ({ focused }) => ring.setVisible(focused),
    onPress: () => openChild(screen, child.id),
  });
}

function suggestion({ group }: TableScreen): string {
  const kind = suggest(group, TABLE).kind;
  const proposal = propose(group, kind, {}, TABLE);
  const [child] = proposal?.children ?? [];
  if (!proposal || !child) return t(present(group).length > 0 ? 'table.nobodyFights' : 'table.nobodyHere');
  return t(`table.next.${kind}`, { name: childName(group, child), minutes: proposal.minutes });
}

function rest(screen: TableScreen, seats: readonly Seat[]): void {
  const { scene, flair } = screen;
  const tired = seats.filter(({ child }) => needsRest(child));
  const someSleep = seats.some(({ child }) => child.team.some(({ hp }) => hp === 0));
  if (tired.length === 0) return toast(t(someSleep ? 'table.stillFainted' : 'table.nobodyTired'), 'table:rest');
  screen.act({ type: 'rest' });
  flair.sound('heal');
  toast(t('table.rested'), 'table:rest');
  scene.events.once('create', () => {
    for (const { x } of tired) addBurst(scene, x - 6, LEVELS.cloth - 14, 'battle:fx/heal').setDepth(2000);
  });
}

function showSitting(screen: TableScreen, sitting: Sitting): void {
  const { scene, group } = screen;
  const children = present(group);
  const seats = layTable(screen, children, 41);
  if (screen.binderPage) return showBinder(screen, screen.binderPage);
  const layer = new Layer(scene, { name: group.name });
  const binder = (page: 'shop' | 'team') => (): void =>
    pickChild(screen, t(`table.${page}`), (child) => openBinder(screen, child, page));
  addGroupSign(screen, layer);
  const overdue = leftOpen(group);
  addBubble(layer, overdue ?? suggestion(screen), overdue !== null);
  for (const seat of seats) addChild(screen, layer, seat, sitting);
  addErrands(screen, layer, [
    { id: 'battle', icon: 'table:die', leads: !overdue, onPress: () => openEncounters(screen) },
    { id: 'rest', icon: 'table:rest', calls: children.some(needsRest), onPress: () => rest(screen, seats) },
    { id: 'trade', icon: 'table:trade', calls: helpfulTrades(group).length > 0, onPress: () => openTrade(screen) },
    { id: 'shop', icon: 'icons:menu/shop', onPress: binder('shop') },
    { id: 'team', icon: 'icons:menu/team', onPress: binder('team') },
    { id: 'end', icon: 'table:flag', leads: overdue !== null, onPress: () => screen.act({ type: 'end' }) },
  ]);
}

/** The open group round its table, in a sitting or between two. */
export function showHub(screen: TableScreen): void {
  const { scene, group } = screen;
  if (group.currentSession) return showSitting(screen, group.currentSession);
  const seats = layTable(screen, group.players.slice(0, MAX_SEATS), 22);
  const layer = new Layer(scene, { name: group.name });
  addGroupSign(screen, layer);
  for (const seat of seats) {
    addNameCard(screen, layer, seat);
    layer.add(addMiniature(scene, seat.x, LEVELS.cloth, activeMonster(group, seat.child)));
  }
  addErrands(screen, layer, [
    { id: 'groups', icon: 'table:children', onPress: () => openGroups(screen) },
    { id: 'begin', icon: 'table:die', leads: true, onPress: () => openToday(screen) },
    { id: 'panel', icon: 'table:chart', onPress: () => openPanel(screen) },
  ]);
}

/** The empty table, while no group is open. */
export function showLobby(screen: TableScreen): void {
  layTable(screen, [], 0);
  const layer = new Layer(screen.scene, { name: t('menu.table') });
  addErrands(screen, layer, [
    { id: 'leave', icon: 'table:door', onPress: () => screen.leave() },
    { id: 'groups', icon: 'table:children', leads: true, onPress: () => openGroups(screen) },
    { id: 'panel', icon: 'table:chart', onPress: () => openPanel(screen) },
  ]);
}
