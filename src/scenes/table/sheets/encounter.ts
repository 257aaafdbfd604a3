import { TABLE } from '../../../content/table';
import { now } from '../../../game/table/clock';
import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { type Encounter, EncounterKind, MAX_LEVEL } from '../../../rules/monstrinhomon';
import {
  activeMonster,
  type Child,
  minutesLeft,
  present,
  type Proposal,
  propose,
  resumers,
  retriers,
  type Setback,
  SETBACK_KINDS,
  SETBACKS,
  suggest,
  type TableAction,
  wildQueue,
  type Wishes,
} from '../../../rules/table';
import { poseArt, smallArt } from '../../../views/battle/assets';
import { monsterName } from '../../../views/battle/words';
import type { TableScreen } from '../screen';
import { nameTag } from '../name-tag';
import { button, div, element, paragraph, type Part, row, span, warning } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { Sheet } from '../../../ui/html/sheet';
import { childName } from '../names';
import { childArt, hindrance } from '../words';
import { sittingTools } from './marks';
import { announceSetback, tryAgain } from './setback';

const KIND_ICONS = { wild: 'icons:action/capture', trainer: 'table:children', boss: 'table:keepsake/crown' } as const;

/** `chosen` meets the wild, or is to be rescued. Without one, all fight alike. */
function ourSide(screen: TableScreen, { children }: Proposal, chosen: Child | undefined, wishes: Wishes): Part {
  const { group } = screen;
  const fighter = (child: Child): Part[] => [
    picture(childArt(child, 'face')),
    nameTag(group, child),
    span('aside', t('battle.level', { level: activeMonster(group, child).level })),
  ];
  if (!chosen) return div('columns three', ...children.map((child) => div('stack centre', ...fighter(child))));
  const choice = (child: Child): Part =>
    button(
      { id: `for-${child.id}`, skin: 'tile', on: child === chosen, onPress: () => (wishes.child = child.id) },
      ...fighter(child),
    );
  return div('columns three', ...wildQueue(group).map(choice));
}

function theirSide({ kind, foes }: Encounter): Part {
  const figures = foes.map(({ species, level }) => {
    const look = { monsterId: species, level, name: '' };
    const art = picture(foes.length > 1 ? smallArt(look) : poseArt(look, 'idle'));
    art.classList.add('mirrored');
    art.classList.toggle('boss', kind === 'boss');
    const { class: classId } = TABLE.monstrinhomon.species[species] ?? {};
    return div('stack centre', art, span('name', classId && picture(`icons:class/${classId}`), ' ', monsterName(look)));
  });
  return div(foes.length > 1 ? 'columns three' : 'row', ...figures);
}

function adjustments({ encounter }: Proposal, wishes: Required<Omit<Wishes, 'child'>>): Part[] {
  const { level } = at(encounter.foes, 0);
  const stepper = (id: 'easier' | 'harder', step: number, limit: number): Part =>
    button({
      id,
      label: step < 0 ? '−' : '+',
      spoken: t(`table.${id}`),
      repeats: true,
      refusal: level === limit && t('table.levelLimit'),
      onPress: () => (wishes.levels += step),
    });
  return [
    stepper('easier', -1, 1),
    element('b', '', t('battle.level', { level })),
    stepper('harder', 1, MAX_LEVEL),
    span('grow'),
    button({
      id: 'another',
      icon: 'icons:action/swap',
      label: t('table.another'),
      repeats: true,
      onPress: () => wishes.turns++,
    }),
  ];
}

/** Suggests a battle that fits, which the therapist may take with one tap or change. */
export function openEncounters(screen: TableScreen, wanted?: EncounterKind): void {
  const { kind: suggested, time } = suggest(screen.group, TABLE, minutesLeft(screen.group, now()));
  const wishes: Wishes & { levels: number; turns: number } = { levels: 0, turns: 0 };
  let kind = wanted ?? suggested;
  let setback: Setback | undefined;
  if (time !== 'plenty') screen.say(t(`together.time.${time}`));
  const start = (action: TableAction): void => {
    Sheet.closeAll();
    screen.act(action);
  };

  new Sheet({ id: 'encounter', focus: 'go' }, () => {
    const { group } = screen;
    const proposal = propose(group, kind, wishes, TABLE);
    const tab = (one: EncounterKind): Part => {
      const minutes = propose(group, one, wishes, TABLE)?.minutes ?? 0;
      const about = [t('table.minutes', { minutes }), one === suggested && t('table.suggested')]
        .filter(Boolean)
        .join(' • ');
      return button(
        {
          id: `kind-${one}`,
          skin: 'card',
          icon: KIND_ICONS[one],
          on: one === kind,
          onPress: () => ([kind, setback, wishes.turns] = [one, undefined, 0]),
        },
        span('grow', element('b', '', t(`table.kind.${one}`)), div('aside', about)),
      );
    };
    const sittingOut = present(group).map((child) => {
      const why = hindrance(group, child);
      return why && warning(`${childName(group, child)}: ${why}`);
    });
    const shelved =
      group.shelved &&
      button({
        id: 'resume',
        icon: 'table:shelf',
        label: t('table.resume', { kind: t(`table.kind.${group.shelved.battle.kind}`) }),
        refusal: resumers(group).length === 0 && t('table.cannotResume'),
        onPress: () => start({ type: 'resume' }),
      });
    const retry =
      retriers(group).length > 0 &&
      button({ id: 'retry', icon: 'journey:again', label: t('together.tryAgain'), onPress: () => tryAgain(screen) });
    const page = { title: t('table.battle'), tools: sittingTools(screen) };
    if (!proposal) return { ...page, body: [paragraph(t('table.nobodyFights')), ...sittingOut, retry && row(retry)] };

    const { encounter, children } = proposal;
    const child = children.find(({ id }) => id === wishes.child) ?? at(children, 0);
    const begin = (): void => start({ type: 'start', encounter, child: child.id, setback });
    const onPress = (): void => (setback ? announceSetback(screen, setback, childName(group, child), begin) : begin());
    const setbacks = SETBACKS.filter(
      (one) => SETBACK_KINDS[one] === kind && (one !== 'rescue' || children.length > 1),
    ).map((one) =>
      button({
        id: 'setback',
        skin: 'card',
        icon: `journey:setback/${one}`,
        label: t('together.setbackChoice', { setback: t(`together.setback.${one}`) }),
        on: setback === one,
        onPress: () => (setback = setback ? undefined : one),
      }),
    );
    return {
      ...page,
      body: [
        time !== 'plenty' && warning(t(`together.time.${time}`)),
        div('columns three', ...EncounterKind.options.map(tab)),
        div(
          'versus slot',
          ourSide(screen, proposal, kind === 'wild' || setback === 'rescue' ? child : undefined, wishes),
          picture('icons:action/attack'),
          theirSide(encounter),
        ),
        ...sittingOut,
        row(...setbacks, retry, shelved),
      ],
      foot: [
        ...adjustments(proposal, wishes),
        button({ id: 'go', skin: 'go', icon: 'table:die', label: t('table.start'), onPress }),
      ],
    };
  });
}
