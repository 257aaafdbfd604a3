// Over the children's heads: what comes next, the schedule, the timer and the jar.
import { TABLE } from '../../../content/table';
import { now } from '../../../game/table/clock';
import { t } from '../../../platform/language';
import { view } from '../../../platform/screen';
import { ROOM } from '../../../platform/view';
import {
  minutesLeft,
  present,
  propose,
  type Step,
  stepNow,
  suggest,
  type Suggestion,
  wildQueue,
} from '../../../rules/table';
import { Bar } from '../../../ui/bar';
import { box, type Box, centred, inset, middle } from '../../../ui/box';
import { BUTTON_HEIGHT } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import type { Layer } from '../../../ui/layer';
import { addFrame } from '../../../ui/panel';
import { isJarFull, jarArt, jarWords, tapJar } from '../journey/jar';
import { childName } from '../names';
import type { TableScreen } from '../screen';
import { leftOpen, stepName } from '../words';

const ROW = { left: ROOM.centreX - 196, y: 97, width: 392, height: 26 };
const CARD = 25;
const JAR = { width: 28, height: 34 };
const CLOCK_MS = 5000;

function suggestionNow({ group }: TableScreen): Suggestion {
  return suggest(group, TABLE, minutesLeft(group, now()));
}

export function isTimeUp(screen: TableScreen): boolean {
  return suggestionNow(screen).time === 'up';
}

function nextWords(screen: TableScreen): string {
  const { group } = screen;
  const proposal = propose(group, suggestionNow(screen).kind, {}, TABLE);
  const [child] = proposal?.children ?? [];
  if (!proposal || !child) return t(present(group).length > 0 ? 'table.nobodyFights' : 'table.nobodyHere');
  return t(`table.next.${proposal.encounter.kind}`, { name: childName(group, child), minutes: proposal.minutes });
}

function stepWords({ group }: TableScreen): string {
  const step = stepNow(group);
  if (!step) return t('together.allDone');
  const [child] = step === 'wild' ? wildQueue(group) : [];
  return child ? t('together.nowWild', { name: childName(group, child) }) : t('together.now', { step: stepName(step) });
}

function addBubble(layer: Layer, area: Box, words: string, isWarning: boolean): void {
  layer.panel(area, 'bubble');
  layer.label(inset(area, 6, 1), words, { colour: isWarning ? 'darkRed' : 'brown', align: 'centre', valign: 'middle' });
  announce(words);
}

/** A picture that can be pressed, and is ringed while it has the focus. */
function addHotspot(layer: Layer, id: string, area: Box, spoken: string, onPress: () => void): void {
  const ring = layer.add(addFrame(layer.scene, inset(area, -2), 'focus')).setVisible(false);
  layer.control({ id, box: area, spoken, onChange: ({ focused }) => ring.setVisible(focused), onPress });
}

/** What is over is ticked, and what is on now stands out. A tap on that one ticks it, and on any other turns to it. */
function addSchedule(screen: TableScreen, layer: Layer, schedule: readonly Step[], left: number): void {
  const on = screen.group.currentSession?.step ?? 0;
  layer.panel(box(left - 2, ROW.y - 2, schedule.length * CARD + 3, ROW.height + 3), 'dark');
  schedule.forEach((step, place) => {
    const area = box(left + place * CARD, ROW.y, CARD - 1, ROW.height - 1);
    const { x, y } = middle(area);
    const card = layer.icon(x, y, `journey:step/${step}`).setAlpha(place < on ? 0.3 : 1);
    const to = place === on ? place + 1 : place;
    const turn = (): void => {
      const next = schedule[to];
      if (screen.act({ type: 'turnStep', to }) && next) screen.say(stepName(next));
    };
    if (place < on) layer.icon(x, y, 'ui:tick');
    if (place === on) layer.sprite(card.x, ROW.y + ROW.height + 9, 'battle:pointer').setFlipY(true);
    const spoken = t(place === on ? 'together.stepNow' : 'together.stepTo', { step: stepName(step) });
    addHotspot(layer, `step-${place}`, area, spoken, turn);
  });
}

/** It follows the clock by itself, and has the room drawn again when what fits has changed. */
function addTimer(screen: TableScreen, layer: Layer, minutes: number): void {
  const { scene } = screen;
  const area = box(view.left + 157, view.top + 4, 62, BUTTON_HEIGHT + 6);
  const suggested = JSON.stringify(suggestionNow(screen));
  layer.panel(area, 'dark');
  layer.icon(area.x + 11, area.y + 12, 'journey:timer');
  const redraw = layer.part(() => {
    const left = minutesLeft(screen.group, now()) ?? 0;
    layer.label(box(area.x + 19, area.y + 4, 41, 15), t('table.minutes', { minutes: left }), {
      outlined: true,
      align: 'centre',
    });
    layer.add(new Bar(scene, box(area.x + 4, area.y + 20, area.width - 8, 6), 'gold', left / minutes));
  });
  const tick = (): void => (JSON.stringify(suggestionNow(screen)) === suggested ? redraw() : screen.refresh());
  scene.time.addEvent({ delay: CLOCK_MS, loop: true, callback: tick });
}

function addJar(screen: TableScreen, layer: Layer): void {
  const { group, flair } = screen;
  const area = box(ROW.left + ROW.width - JAR.width, ROW.y - 5, JAR.width, JAR.height);
  const jar = layer.icon(middle(area).x, middle(area).y, jarArt(group));
  if (isJarFull(group)) flair.beckon(jar);
  addHotspot(layer, 'jar', area, jarWords(group), () => tapJar(screen));
}

export function addNotices(screen: TableScreen, layer: Layer): void {
  const { group } = screen;
  const { schedule = [], minutes, journey } = group.config;
  const overdue = leftOpen(group);
  if (overdue) return addBubble(layer, centred(ROOM.centreX, 95, 330, 32), overdue, true);
  if (journey) addJar(screen, layer);
  if (minutes && minutesLeft(group, now()) !== undefined) addTimer(screen, layer, minutes);

  const { time } = suggestionNow(screen);
  const warning = time !== 'plenty' && t(`together.time.${time}`);
  if (schedule.length === 0) {
    const words = time === 'last' ? `${warning} ${nextWords(screen)}` : warning || nextWords(screen);
    return addBubble(layer, centred(ROOM.centreX, 98, 330, 22), words, Boolean(warning));
  }
  const left = ROW.left + 2;
  const used = schedule.length * CARD + 6;
  const room = box(left + used, ROW.y - 2, Math.min(150, ROW.width - used - JAR.width - 4), ROW.height + 3);
  addSchedule(screen, layer, schedule, left);
  addBubble(layer, room, warning || stepWords(screen), Boolean(warning));
}
