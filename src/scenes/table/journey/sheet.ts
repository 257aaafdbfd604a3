// The journey's map, the stop's mission, and what comes next there.
import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import { lookUp } from '../../../rules/common/lists';
import {
  type Child,
  hasDoneMission,
  journeyOf,
  mayFinishStop,
  mayTravel,
  needsWay,
  present,
  type Stop,
  stopOf,
} from '../../../rules/table';
import { button, type ButtonOptions, div, element, type Part, span } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { Sheet } from '../../../ui/html/sheet';
import { childName } from '../names';
import type { TableScreen } from '../screen';
import { openEncounters } from '../sheets/encounter';
import { sittingTools } from '../sheets/marks';
import { childArt } from '../words';
import { openAlbum } from './album';
import { openFork } from './fork';
import { journeyMap } from './map';
import { cheerPrize } from './prize';
import { STORIES } from './stories';
import { tell } from './telling';
import { prizeArt, prizeName, stopName } from './words';
import './journey.css';

function missionWords({ skill }: Stop): string {
  return t(`journey.mission.${skill}`);
}

export function tellArrival(screen: TableScreen, stop: Stop): void {
  if (journeyOf(screen.group).stage === 'arrived' && !screen.step({ type: 'told' })) return;
  tell(screen, stop, lookUp(STORIES, stop.id).arrival, () => {
    openJourney(screen);
    screen.say(missionWords(stop));
  });
}

function tellFarewell(screen: TableScreen, stop: Stop): void {
  if (!screen.step({ type: 'finishStop' })) return;
  const title = t('shell.exclaimed', { words: prizeName(stop) });
  tell(screen, stop, lookUp(STORIES, stop.id).farewell, () =>
    cheerPrize(screen, title, prizeArt(stop), stop.prize.item),
  );
}

function retell(screen: TableScreen, stop: Stop): void {
  const { arrival, ways, farewell } = lookUp(STORIES, stop.id);
  const way = journeyOf(screen.group).ways[stop.id];
  const chosen = ways && way !== undefined ? [ways[way]] : [];
  tell(screen, stop, [...arrival, ...chosen, ...farewell], () => openJourney(screen));
}

/** The game ticks a child who does it in play. The therapist ticks one who does it at the table. */
function mission(screen: TableScreen, stop: Stop): Part {
  const { group } = screen;
  const face = (child: Child): Part => {
    const on = hasDoneMission(group, child);
    return button({
      id: `mission-${child.id}`,
      skin: 'tile',
      icon: childArt(child, 'face'),
      spoken: childName(group, child),
      on,
      onPress: () => screen.act({ type: 'mission', child: child.id, done: !on }),
    });
  };
  return div(
    'line slot mission',
    picture(`journey:skill/${stop.skill}`),
    span('grow', element('b', '', missionWords(stop)), div('aside', t(`journey.how.${stop.skill}`))),
    div('row', ...present(group).map(face)),
  );
}

function standing(screen: TableScreen, stop: Stop): Part {
  const { stage } = journeyOf(screen.group);
  if (stage === 'told') return mission(screen, stop);
  if (stage === 'arrived') return div('line slot', picture('journey:egg/basket'), span('grow', t('journey.arrived')));
  const words = t(mayTravel(screen.group, TABLE) ? 'journey.nextTime' : 'journey.home');
  return div('line slot', picture(prizeArt(stop)), span('grow', words));
}

function onward(screen: TableScreen, stop: Stop, sheet: Sheet): Omit<ButtonOptions, 'id'> | undefined {
  const { group } = screen;
  const { stage, foeBeaten } = journeyOf(group);
  const instead = (open: () => void) => (): void => {
    sheet.close();
    open();
  };
  if (stage === 'arrived') return { skin: 'go', label: t('journey.tell'), onPress: () => tellArrival(screen, stop) };
  if (stage === 'done')
    return mayTravel(group, TABLE)
      ? { label: t('journey.goOnNow'), onPress: () => screen.act({ type: 'travel' }) }
      : undefined;
  if (needsWay(group, TABLE))
    return { skin: 'go', label: t('journey.whichWay'), onPress: instead(() => openFork(screen, stop)) };
  if (!foeBeaten)
    return { icon: 'table:die', label: t('journey.meetFoe'), onPress: instead(() => openEncounters(screen, 'boss')) };
  return {
    skin: 'go',
    icon: 'journey:gift',
    label: t('journey.takePrize'),
    refusal: !mayFinishStop(group, TABLE) && t('journey.missionFirst'),
    onPress: () => tellFarewell(screen, stop),
  };
}

export function openJourney(screen: TableScreen): void {
  new Sheet({ id: 'journey', size: 'wide', focus: 'onward' }, (sheet) => {
    const { group } = screen;
    const stop = stopOf(group, TABLE);
    if (!stop) return { title: t('table.journey'), body: [] };
    const { stop: place, stage } = journeyOf(group);
    const next = onward(screen, stop, sheet);
    return {
      title: `${place + 1}. ${stopName(stop)}`,
      tools: sittingTools(screen),
      body: [journeyMap(group, (done) => retell(screen, done)), standing(screen, stop)],
      foot: [
        button({ id: 'album', icon: 'journey:album', label: t('journey.album'), onPress: () => openAlbum(screen) }),
        stage === 'told' &&
          button({
            id: 'again',
            icon: 'journey:again',
            label: t('journey.story'),
            onPress: () => tellArrival(screen, stop),
          }),
        next && button({ id: 'onward', ...next }),
        next?.skin !== 'go' && button({ id: 'ok', skin: 'go', label: t('shell.ok'), onPress: () => sheet.close() }),
      ],
    };
  });
}
