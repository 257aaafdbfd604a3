// A turn for a child who cannot read: three large pictures, always in the same places.
import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { type MoveChoice, monsterAt, sameSlot, seatSlot } from '../../../rules/monstrinhomon';
import { columns, REST } from '../../../ui/layout';
import { intentIcon } from '../../../views/battle/assets';
import type { Turn } from '../../../views/battle/menus/company';
import { isRemedy, named, wantedRemedy } from '../../../views/battle/menus/errands';
import { markOn, spoilsCatch } from '../../../views/battle/menus/moves';
import { Page } from '../../../views/battle/menus/page';
import { itemName, refusalWords, skillName } from '../../../views/battle/words';
import type { Helping } from './helping';
import { offerTiles, type Tile } from './tiles';

const MORE_WIDTH = 26;

/** What answers the foe, else the weakest friend or oneself for a kindness, else the foe out front. */
function aimOf({ show: { arena } }: Turn, { targets, use }: MoveChoice): MoveChoice['targets'][number] | undefined {
  const health = ({ target }: MoveChoice['targets'][number]): number => {
    const { hp, hpMax } = monsterAt(arena.field, target);
    return hp / hpMax;
  };
  if (use?.kind === 'heal') return targets.toSorted((a, b) => health(a) - health(b))[0];
  return (
    targets.find(({ mark }) => mark) ??
    targets.find(({ target }) => sameSlot(target, arena.outFront('foes'))) ??
    targets[0]
  );
}

/** The skill that answers the foe, else the hardest that spares a catch, else any that can be paid for. */
function bestSkill(turn: Turn): MoveChoice {
  const skills = turn.menu.moves.slice(1);
  const able = skills.filter(({ refusal }) => !refusal);
  const damage = (move: MoveChoice): number => {
    const preview = aimOf(turn, move)?.preview ?? null;
    return spoilsCatch(preview) ? -1 : (preview?.damage ?? 0);
  };
  return able.find(markOn) ?? able.toSorted((a, b) => damage(b) - damage(a))[0] ?? at(skills, 0);
}

function moveTile(turn: Turn, move: MoveChoice): Tile {
  const aim = aimOf(turn, move);
  const mark = markOn(move);
  const faints = spoilsCatch(aim?.preview ?? null);
  const name = move.skill ? skillName(move.skill, move.tier) : t('battle.attack');
  return {
    id: move.skill ? 'big-skill' : 'big-attack',
    name,
    icon: move.skill ? 'journey:big/skill' : 'journey:big/attack',
    badge: faints ? 'icons:warning' : mark ? intentIcon(mark) : undefined,
    hint: faints ? t('battle.wouldFaint') : name,
    refusal: refusalWords(move.refusal),
    onChosen: () => turn.answer(aim?.action ?? move.action),
  };
}

/** The one thing that the moment calls for: a catch, a hand up, a remedy, or else friends. */
function thirdTile(turn: Turn, helping: Helping | undefined): Tile {
  const { show, menu, answer } = turn;
  const orb = menu.orbs.find(({ refusal, wouldCatch }) => !refusal && wouldCatch);
  const capture = { ...named('capture'), id: 'big-capture', icon: 'journey:big/capture' } as const;
  if (orb) return { ...capture, hint: t('battle.captureReady'), skin: 'go', onChosen: () => answer(orb.action) };
  const [fallen] = helping?.fallen(turn) ?? [];
  if (fallen) return fallen;
  const remedy = wantedRemedy(show, menu) ?? (helping ? undefined : menu.items.find(isRemedy));
  const own = remedy?.targets.find(({ monster }) => monster === monsterAt(show.arena.field, seatSlot(menu.seat)));
  if (helping && !own) return { ...helping.errand(turn), icon: 'journey:big/together', skin: undefined };
  const name = remedy ? itemName(remedy.item) : t('battle.bag');
  return {
    id: 'big-heal',
    name,
    icon: 'journey:big/heal',
    hint: name,
    refusal: own ? refusalWords(own.refusal) : t('battle.bagEmpty'),
    onChosen: () => own && answer(own.action),
  };
}

export function offerPictures(turn: Turn, helping: Helping | undefined, openUsual: () => void): Page {
  const page = new Page(turn.show);
  const [area, more] = columns(page.area, [REST, MORE_WIDTH], 2);
  const tiles = [moveTile(turn, at(turn.menu.moves, 0)), moveTile(turn, bestSkill(turn)), thirdTile(turn, helping)];
  offerTiles(page, tiles, area);
  const name = t('together.allChoices');
  page.offer({ id: 'usual', box: more, icon: 'table:menu', name, hint: name, onChosen: openUsual });
  helping?.addBoosters(page, turn);
  page.open(tiles.find(({ skin }) => skin === 'go')?.id);
  return page;
}
