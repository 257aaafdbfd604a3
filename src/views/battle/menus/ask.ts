import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { type BattleAction, battleMenu, type Intent, type Menu, seatSlot } from '../../../rules/monstrinhomon';
import { announce } from '../../../ui/html/announce';
import { across, cells, columns, REST } from '../../../ui/layout';
import type { BattleLog } from '../log/log';
import { openLog } from '../log/sheet';
import type { Show } from '../show';
import { healthWords, playerName, refusalWords, sentences } from '../words';
import type { Company, Errand, Turn } from './company';
import { askReroll, askRoll } from './dice';
import { fleeErrand, named, wantedRemedy } from './errands';
import { type Answer, orbWords, pickFighter, pickItem, pickOrb, pickTarget } from './lists';
import { addMark, markWords, teach } from './marks';
import { addMatchup, markOn, moveId, offerMove } from './moves';
import { type Face, Page } from './page';

interface Lesson {
  id: string;
  mark: Intent;
}

function switchMarkOf({ switchMark, team }: Menu): Intent | null {
  return team.some(({ refusal }) => !refusal) ? switchMark : null;
}

/** Asks for whatever the battle is waiting on. */
export class Asker {
  /** Each seat's focus starts on its last move. */
  private readonly lastMoves = new Map<number, string>();

  /** The pictures taught in this battle. The campaign teaches one until it is answered, and the Table once. */
  private readonly taught = new Set<Intent>();

  constructor(
    private readonly show: Show,
    private readonly log: BattleLog,
    private readonly company?: Company,
  ) {}

  ask(): Promise<BattleAction> {
    const { show } = this;
    const { arena, source } = show;
    const { phase } = source.battle;
    const menu = battleMenu(arena.field);
    return new Promise((answer) => {
      if (phase.type === 'roll') askRoll(show, phase, answer);
      else if (phase.type === 'reroll' && phase.success && (source.knight ?? this.company?.playsByPictures(phase.seat)))
        answer({ type: 'reroll', accept: false });
      else if (phase.type === 'reroll') askReroll(show, phase, answer);
      else if (menu && phase.type === 'replace') pickFighter(show, menu, answer);
      else if (menu) {
        const name = playerName(source.players, menu.seat);
        const fighters = [seatSlot(menu.seat), arena.outFront('foes')].map((slot) => arena.card(slot).monster);
        announce(sentences(name && `${t('battle.turnOf', { name })}.`, ...fighters.map(healthWords)));
        const last = menu.moves.find((move) => !move.refusal && moveId(move) === this.lastMoves.get(menu.seat));
        const isNewCatch = this.isNewCatch(menu);
        const lesson = isNewCatch ? undefined : this.lessonIn(menu);
        this.begin(menu, answer, isNewCatch ? 'capture' : (lesson?.id ?? (last && moveId(last))), lesson);
      }
    });
  }

  /** One more press on the last move would faint a species that the album lacks, and that the plainest orb would catch. */
  private isNewCatch({ seat, orbs }: Menu): boolean {
    const { battle, players } = this.show.source;
    const isNew = !at(players, seat).album.caught.includes(at(battle.foes, 0).monster.monsterId);
    return isNew && Boolean(orbs.find(({ refusal }) => !refusal)?.wouldCatch);
  }

  /** The marked button to point at, if its picture is new. A trick comes before the basic attack. */
  private lessonIn(menu: Menu): Lesson | undefined {
    const { understood } = this.show.source;
    const move = menu.moves.findLast(markOn);
    const mark = move ? markOn(move) : switchMarkOf(menu);
    if (!mark || (understood ?? [...this.taught]).includes(mark)) return undefined;
    this.taught.add(mark);
    return { id: move ? moveId(move) : 'swap', mark };
  }

  private begin(menu: Menu, answer: Answer, focusedId?: string, lesson?: Lesson): void {
    const { show, company } = this;
    const backTo = (id: string) => (): void => {
      show.arena.sync();
      this.begin(menu, answer, id);
    };
    const turn = { show, menu, answer, backTo };
    const openUsual = (): void => this.firstPage(turn, focusedId, lesson);
    company?.onTurn(turn);
    if (company?.playsByPictures(menu.seat)) company.offerPictures(turn, openUsual);
    else openUsual();
  }

  private firstPage(turn: Turn, focusedId = 'attack', lesson?: Lesson): void {
    const { show, menu, answer, backTo } = turn;
    const page = new Page(show);
    const errandsWidth = page.area.width > 440 ? 150 : 128;
    const [movesArea, errandsArea] = columns(page.area, [REST, errandsWidth], 2);
    const faces = new Map<string, Face>();
    addMatchup(page);
    across(movesArea, menu.moves, 2).forEach(([move, area]) => {
      const face = offerMove(page, area, move, () => {
        this.lastMoves.set(menu.seat, moveId(move));
        if (move.targets.length > 1) pickTarget(show, move, answer, backTo(moveId(move)));
        else answer(move.action);
      });
      faces.set(moveId(move), face);
    });

    this.errands(turn).forEach(({ icon: art, ...errand }, index) => {
      const { id, name, skin } = errand;
      const area = at(cells(errandsArea, 2, 2, 2), index);
      const face = page.offer({ ...errand, box: area });
      const mark = id === 'swap' && switchMarkOf(menu);
      faces.set(id, face);
      if (mark) addMark(page, face, mark);
      else {
        const icon = face.icon(11, 10, art);
        if (skin === 'go') show.flair.beckon(icon);
      }
      const style = {
        size: errandsWidth > 140 ? 'body' : 'small',
        outlined: true,
        align: 'centre',
        valign: 'middle',
      } as const;
      face.label(face.within(20, 1, area.width - 23, 18), name, style);
    });
    this.offerLog(page, backTo('log'));
    this.company?.addTo(page, turn);
    const taughtOn = lesson && faces.get(lesson.id);
    if (taughtOn) void teach(page, taughtOn, lesson.mark);
    page.open(focusedId);
  }

  private offerLog(page: Page, onClosed: () => void): void {
    const { scene, layout } = this.show;
    const { lines } = this.log;
    page.offer({
      id: 'log',
      box: layout.logButton,
      icon: 'icons:log',
      name: t('battle.log.name'),
      hint: t('battle.log.hint'),
      refusal: lines.length > 0 ? null : t('battle.log.empty'),
      onChosen: () => openLog(scene, lines, onClosed),
    });
  }

  private errands(turn: Turn): Errand[] {
    const { show, menu, answer, backTo } = turn;
    const { orbs, items, team } = menu;
    const shouldHeal = wantedRemedy(show, menu) !== undefined;
    const held = orbs.filter(({ refusal }) => !refusal);
    const best = held.find(({ wouldCatch }) => wouldCatch) ?? held[0];
    return [
      {
        ...named('capture'),
        hint: best && orbWords(show, best),
        refusal: best ? null : refusalWords(orbs.length > 0 ? at(orbs, 0).refusal : 'cannotCapture'),
        skin: best?.wouldCatch ? 'go' : 'plain',
        onChosen: () => pickOrb(show, menu, answer, backTo('capture')),
      },
      {
        ...named('bag'),
        hint: t(shouldHeal ? 'battle.healHint' : 'battle.bagHint'),
        skin: shouldHeal ? 'go' : 'plain',
        refusal: items.length > 0 ? null : t('battle.bagEmpty'),
        onChosen: () => pickItem(show, menu, answer, backTo('bag')),
      },
      {
        ...named('swap'),
        hint: markWords(switchMarkOf(menu), false) ?? t('battle.swapHint'),
        refusal: team.length > 1 ? null : t('battle.nobodyElse'),
        onChosen: () => pickFighter(show, menu, answer, backTo('swap')),
      },
      this.company?.errand(turn) ?? fleeErrand(turn),
    ];
  }
}
