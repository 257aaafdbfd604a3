import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { done } from '../../../rules/common/outcome';
import type { BattleEvent } from '../../../rules/monstrinhomon';
import { type Bout, type Child, childOf, foeRoller, mayBeRetried, seated, upNext } from '../../../rules/table';
import { inset } from '../../../ui/box';
import { BattleView } from '../../../views/battle/battle-view';
import type { Company } from '../../../views/battle/menus/company';
import type { Page } from '../../../views/battle/menus/page';
import type { Friends } from '../../../views/battle/source';
import { itemName, skillName } from '../../../views/battle/words';
import { childName } from '../names';
import type { TableScreen } from '../screen';
import { offerRetry } from '../sheets/setback';
import { childArt, sitterOf } from '../words';
import { applaud } from './applause';
import { Helping } from './helping';
import { offerPictures } from './pictures';

/** What a child has chosen, for the voice. */
function moveWords(event: BattleEvent | undefined): string | undefined {
  if (event?.type === 'attacked' && event.who.side === 'players') return t('battle.attack');
  if (event?.type === 'skillUsed' && event.who.side === 'players') return skillName(event.skill);
  return event?.type === 'itemUsed' || event?.type === 'orbThrown' ? itemName(event.item) : undefined;
}

/** A setback's count stays in sight, so that its end is no surprise. */
function addRoundsLeft({ layer, show }: Page, { battle: { lastRound, round } }: Bout): void {
  if (!lastRound) return;
  const area = show.layout.banner(84, 20);
  const words = t('together.roundsLeft', { count: lastRound - round + 1 });
  layer.panel(area, 'ribbon');
  layer.icon(area.x + 11, area.y + 10, 'table:objective/hourglass');
  layer.label(inset({ ...area, x: area.x + 16, width: area.width - 16 }, 3, 2), words, {
    outlined: true,
    align: 'centre',
    valign: 'middle',
  });
}

function companyOf(screen: TableScreen, bout: Bout, helping: Helping | undefined): Company {
  let lastCalled = '';
  const childAt = (seat: number): Child => at(seated(screen.group, bout), seat);
  return {
    onTurn({ menu: { seat } }) {
      const turn = `${bout.battle.round}:${seat}`;
      if (turn !== lastCalled)
        screen.say(t('together.yourTurn', { name: childName(screen.group, childAt(seat)) }), true);
      lastCalled = turn;
    },
    playsByPictures: (seat) => childAt(seat).pictures ?? false,
    offerPictures: (turn, openUsual) => addRoundsLeft(offerPictures(turn, helping, openUsual), bout),
    errand: (turn) => helping?.errand(turn),
    addTo(page, turn) {
      helping?.addBoosters(page, turn);
      addRoundsLeft(page, bout);
    },
  };
}

function friendsOf(screen: TableScreen, bout: Bout): Friends {
  const { group } = screen;
  return {
    sitterOf: (id) => sitterOf(group, childOf(group, id)),
    get next() {
      const child = bout.battle.together || bout.battle.opener !== undefined ? upNext(group, bout, TABLE) : undefined;
      return child && childArt(child, 'face');
    },
    say: (words, follows) => screen.say(words, follows),
    applaud: () => applaud(screen, bout),
  };
}

/** The view is tied to the battle as it is now. After an undo, or a child's coming or going, it is made anew. */
export function showBattle(screen: TableScreen, again: boolean): void {
  const { group, scene, table } = screen;
  const bout = group.currentEncounter;
  if (!bout) return;
  const { battle } = bout;
  const children = seated(group, bout);
  const helping = battle.together && new Helping(screen, bout);
  const view = new BattleView(
    scene,
    {
      battle,
      get players() {
        return children.map((child) => ({ ...child, name: childName(group, child) }));
      },
      sitters: children.map((child) => sitterOf(group, child)),
      get foeRoller() {
        const child = foeRoller(group);
        return child && sitterOf(group, child);
      },
      friends: friendsOf(screen, bout),
      dispatch(action) {
        const outcome = table.dispatch({ type: 'battle', action, asked: helping?.wasAsked });
        if (!outcome.ok) return outcome;
        const events = outcome.events.flatMap((event) => (event.type === 'battle' ? [event.event] : []));
        const words = moveWords(events[0]);
        if (words) screen.say(words);
        return done(events);
      },
      finish() {
        if (!screen.act({ type: 'leaveBattle' })) return;
        if (mayBeRetried(group, bout)) offerRetry(screen);
      },
      speed: () => scene.app.game.state.settings.battleSpeed,
      calm: screen.calm,
      get lossWords() {
        return mayBeRetried(group, bout) ? t('together.mayRetry') : undefined;
      },
    },
    companyOf(screen, bout, helping),
  );
  void view.play(again);
}
