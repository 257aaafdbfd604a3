import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import { view } from '../../../platform/screen';
import { ROOM } from '../../../platform/view';
import { MAX_SEATS, MEDALS, medalsAt } from '../../../rules/monstrinhomon';
import {
  activeMonster,
  attendanceOf,
  enrolled,
  hasDoneMission,
  helpfulGift,
  helpfulTrades,
  journeyOf,
  mayFinishStop,
  needsRest,
  needsWay,
  pointsOf,
  present,
  type Sitting,
  stepNow,
  stopOf,
} from '../../../rules/table';
import { addBurst, addIcon, type Art } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { Bar } from '../../../ui/bar';
import { box, centred, inset, middle } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { Label } from '../../../ui/label';
import { Layer } from '../../../ui/layer';
import { addFrame } from '../../../ui/panel';
import { sentences } from '../../../views/battle/words';
import { addHealthBar, addMiniature } from '../../../views/monstrinho';
import type { TableScreen } from '../screen';
import { toast } from '../../../ui/html/toast';
import { openJourney } from '../journey/sheet';
import { openPanel } from '../panel/panel';
import { openChild, pickChild } from '../sheets/child';
import { closeWith } from '../sheets/closing';
import { openEncounters } from '../sheets/encounter';
import { openGroups } from '../sheets/groups';
import { openToday } from '../sheets/today';
import { openTrade } from '../sheets/trade';
import { childName } from '../names';
import { hindrance, leftOpen } from '../words';
import { openBinder, showBinder } from './binder';
import { addNotices, isTimeUp } from './notices';
import { addGroupSign, addNameCard, layTable, LEVELS, type Seat } from './seats';

interface Errand {
  id: 'journey' | 'battle' | 'rest' | 'trade' | 'shop' | 'team' | 'end' | 'begin' | 'groups' | 'panel' | 'leave';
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

/** A bar that fills towards the next medal. A medal that waits is not worn yet. */
function addPoints(layer: Layer, { card }: Seat, points: number, paidPoints: number): void {
  const { medal } = medalsAt(Math.min(points, paidPoints), TABLE.monstrinhomon);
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
  const { hidesScores } = group.config;
  addNameCard(screen, layer, seat);
  if (!hidesScores) addPoints(layer, seat, points, attendanceOf(sitting, child.id)?.paidPoints ?? 0);
  layer.add(addMiniature(scene, x - 6, LEVELS.cloth - 2, monster));
  layer.add(addHealthBar(scene, centred(x - 6, LEVELS.cloth - 1, 26, 6), monster));
  if (keepsake) layer.sprite(x + 19, LEVELS.cloth - 4, artFor(`table:keepsake/${keepsake}`));
  if (group.config.journey && hasDoneMission(group, child)) layer.icon(x - 20, LEVELS.waist - 40, 'ui:star/full');
  if (trouble) layer.sprite(x + 20, LEVELS.waist - 38, 'things:bubble/alert');

  const ring = layer.add(addFrame(scene, inset(card, -2), 'focus')).setVisible(false);
  layer.control({
    id: `child-${child.id}`,
    box: { ...card, y: LEVELS.waist - 48, height: card.y + card.height - LEVELS.waist + 48 },
    spoken: sentences(
      `${childName(group, child)}:`,
      !hidesScores && `${t('table.points', { count: points })}.`,
      trouble,
    ),
    onChange: ({ focused }) => ring.setVisible(focused),
    onPress: () => openChild(screen, child.id),
  });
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

/** The button that leads on. */
function leadOf(screen: TableScreen): Errand['id'] {
  const { group } = screen;
  if (leftOpen(group)) return 'end';
  const isStoryDue = journeyOf(group).stage === 'arrived' || needsWay(group, TABLE) || mayFinishStop(group, TABLE);
  if (stopOf(group, TABLE) && isStoryDue) return 'journey';
  const step = stepNow(group);
  const isOver = step ? step === 'questions' || step === 'goodbye' : Boolean(group.config.schedule?.length);
  return isOver || isTimeUp(screen) ? 'end' : 'battle';
}

function showSitting(screen: TableScreen, sitting: Sitting): void {
  const { scene, group } = screen;
  const children = present(group);
  const seats = layTable(screen, children, group.config.hidesScores ? 22 : 41);
  if (screen.binderPage) return showBinder(screen, screen.binderPage);
  const layer = new Layer(scene, { name: group.name });
  const binder = (page: 'shop' | 'team') => (): void =>
    pickChild(screen, t(`table.${page}`), (child) => openBinder(screen, child, page));
  addGroupSign(screen, layer);
  addNotices(screen, layer);
  for (const seat of seats) addChild(screen, layer, seat, sitting);
  const lead = leadOf(screen);
  const hasGift = Boolean(group.config.together && helpfulGift(group));
  const end = (): void => closeWith(screen, () => screen.act({ type: 'end' }));
  const errands: (Errand | undefined)[] = [
    stopOf(group, TABLE) && { id: 'journey', icon: 'journey:map', onPress: () => openJourney(screen) },
    { id: 'battle', icon: 'table:die', onPress: () => openEncounters(screen) },
    { id: 'rest', icon: 'table:rest', calls: children.some(needsRest), onPress: () => rest(screen, seats) },
    {
      id: 'trade',
      icon: 'table:trade',
      calls: hasGift || helpfulTrades(group).length > 0,
      onPress: () => openTrade(screen),
    },
    { id: 'shop', icon: 'icons:menu/shop', onPress: binder('shop') },
    { id: 'team', icon: 'icons:menu/team', onPress: binder('team') },
    { id: 'end', icon: 'table:flag', onPress: end },
  ];
  addErrands(
    screen,
    layer,
    errands.flatMap((errand) => (errand ? [{ ...errand, leads: errand.id === lead }] : [])),
  );
}

/** The open group round its table, in a sitting or between two. */
export function showHub(screen: TableScreen): void {
  const { scene, group } = screen;
  if (group.currentSession) return showSitting(screen, group.currentSession);
  const seats = layTable(screen, enrolled(group).slice(0, MAX_SEATS), 22);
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
