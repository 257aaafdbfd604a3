import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { MAX_STEPS, type Step, STEPS, TIMER_MINUTES } from '../../../rules/table';
import { aside, button, div, element, heading, type Part, row, span } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { Sheet } from '../../../ui/html/sheet';
import type { TableScreen } from '../screen';
import { stepName } from '../words';

const USUAL_MINUTES = 45;
const MINUTES_A_PRESS = 5;

function timerRow(screen: TableScreen): Part {
  const { minutes } = screen.group.config;
  const stepper = (id: 'shorter' | 'longer', to: number): Part =>
    button({
      id,
      label: id === 'shorter' ? '−' : '+',
      spoken: t(`together.${id}`),
      repeats: true,
      refusal: (to < TIMER_MINUTES.min || to > TIMER_MINUTES.max) && t('together.timerLimit', TIMER_MINUTES),
      onPress: () => screen.configure({ minutes: to }),
    });
  const length = minutes
    ? [
        stepper('shorter', minutes - MINUTES_A_PRESS),
        element('b', '', t('table.minutes', { minutes })),
        stepper('longer', minutes + MINUTES_A_PRESS),
      ]
    : [];
  const onPress = (): void => screen.configure({ minutes: minutes ? null : USUAL_MINUTES });
  return div(
    'row grow',
    button({
      id: 'timer',
      skin: 'card',
      icon: 'journey:timer',
      label: t('together.timer'),
      on: Boolean(minutes),
      onPress,
    }),
    ...length,
  );
}

/** The picture schedule and the timer. A new card goes after the one that is chosen. */
export function openSchedule(screen: TableScreen): void {
  let chosen = (screen.group.config.schedule?.length ?? 0) - 1;
  /** `shift` is what a card put in or taken out at `place` does to the later ones. What is on now stays on. */
  const set = (schedule: readonly Step[], place: number, shift = 0): void => {
    const on = screen.group.currentSession?.step ?? 0;
    const to = Math.min(schedule.length, place < on ? on + shift : on);
    chosen = Math.min(place, schedule.length - 1);
    screen.configure({ schedule: [...schedule] });
    if (to !== on && screen.room !== 'summary') screen.act({ type: 'turnStep', to });
  };
  new Sheet({ id: 'schedule', size: 'wide' }, (sheet) => {
    const { schedule = [] } = screen.group.config;
    const card = (step: Step, place: number): Part =>
      button({
        id: `card-${place}`,
        skin: 'tile',
        icon: `journey:step/${step}`,
        spoken: stepName(step),
        on: place === chosen,
        onPress: () => (chosen = place),
      });
    const mover = (id: 'earlier' | 'later', to: number): Part =>
      button({
        id,
        icon: `ui:arrow/${id === 'earlier' ? 'left' : 'right'}`,
        spoken: t(`together.${id}`),
        repeats: true,
        refusal: !(to in schedule) && t('together.noFurther'),
        onPress: () => set(schedule.with(chosen, at(schedule, to)).with(to, at(schedule, chosen)), to),
      });
    const source = (step: Step): Part =>
      button(
        {
          id: `add-${step}`,
          skin: 'tile',
          repeats: true,
          refusal: schedule.length >= MAX_STEPS && t('together.scheduleFull', { count: MAX_STEPS }),
          onPress: () => set(schedule.toSpliced(chosen + 1, 0, step), chosen + 1, 1),
        },
        picture(`journey:step/${step}`),
        span('name', stepName(step)),
      );
    const edits =
      schedule.length > 0
        ? [
            mover('earlier', chosen - 1),
            mover('later', chosen + 1),
            button({
              id: 'remove',
              label: t('table.remove'),
              onPress: () => set(schedule.toSpliced(chosen, 1), chosen, -1),
            }),
            span('grow'),
            button({ id: 'clear', skin: 'danger', label: t('together.noSchedule'), onPress: () => set([], -1) }),
          ]
        : [button({ id: 'usual', label: t('together.usualSchedule'), onPress: () => set(TABLE.schedule, Infinity) })];
    return {
      title: t('together.schedule'),
      body: [
        div('row cards slot', ...schedule.map(card), schedule.length === 0 && aside(t('together.emptySchedule'))),
        row(...edits),
        heading(t('together.addCard')),
        div('columns six', ...STEPS.map(source)),
      ],
      foot: [
        timerRow(screen),
        button({ id: 'done', skin: 'go', label: t('table.done'), onPress: () => sheet.close() }),
      ],
    };
  });
}
