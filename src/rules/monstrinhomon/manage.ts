// Life between battles: the team and the box, the bag, the shop and the trader.
import { z } from 'zod';
import { done, type Outcome, refuse } from '../common/outcome';
import type { Rarity } from './classes';
import type { MonstrinhomonContent } from './content';
import { sellPrice } from './formulas';
import { addToBag, applyRemedy, countOf, findItem, remedyRefusal, takeFromBag } from './items';
import { type Monster, newMonster, Nickname } from './monster';
import { adopt, fightersOf, type Home, inTeam, monsterIdOf, owned, type Player, TEAM_SIZE } from './player';

const monster = z.string();
const lot = { item: z.string(), count: z.int().positive() };

export const ManageAction = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('reorder'), monster, to: z.int().nonnegative() }),
  z.strictObject({ type: z.literal('toBox'), monster }),
  // `replacing` goes to the box, which is how a full team changes.
  z.strictObject({ type: z.literal('toTeam'), monster, replacing: monster.optional() }),
  z.strictObject({ type: z.literal('rename'), monster, name: Nickname }),
  z.strictObject({ type: z.literal('chooseCompanion'), monster: monster.nullable() }),
  // Puts a second colouring on, or takes it off to be used again.
  z.strictObject({ type: z.literal('dye'), monster }),
  z.strictObject({ type: z.literal('useItem'), item: z.string(), monster }),
  z.strictObject({ type: z.literal('buy'), ...lot, afterlife: z.boolean().optional() }),
  z.strictObject({ type: z.literal('sell'), ...lot }),
  z.strictObject({ type: z.literal('trade'), monster }),
  z.strictObject({ type: z.literal('takeGift') }),
]);
export type ManageAction = z.infer<typeof ManageAction>;
type ActionOf<Type extends ManageAction['type']> = Extract<ManageAction, { type: Type }>;

export type ManageEvent =
  | { type: 'reordered'; monster: string; to: number }
  | { type: 'moved'; monster: string; to: Home }
  | { type: 'renamed'; monster: string; name: string }
  | { type: 'companionChosen'; monster: string | null }
  | { type: 'dyed'; monster: string }
  | { type: 'itemUsed'; item: string; left: number; monster: string; amount: number; hp: number; ene: number }
  | { type: 'bought'; item: string; count: number; cost: number; afterlife: boolean }
  | { type: 'sold'; item: string; count: number; coins: number }
  /** From the trader. `given` is null for his gift. */
  | { type: 'received'; monster: Monster; given: Monster | null; home: Home; newSpecies: boolean };

export type ManageRefusal =
  | 'unknownAction'
  | 'unknownMonster'
  | 'badPlace'
  | 'lastFighter'
  | 'teamFull'
  | 'badName'
  | 'noDye'
  | 'unknownItem'
  | 'noItem'
  | 'notUsableNow'
  | 'fainted'
  | 'noEffect'
  | 'badCount'
  | 'notForSale'
  | 'tooDear'
  | 'stackFull'
  | 'ownClass'
  | 'tooRare'
  | 'giftTaken';

type Managed = Outcome<ManageEvent, ManageRefusal>;

/** Whether the team would be left without a fighter, or without its only one standing. */
function isLastFighter(player: Player, leaving: Monster, arriving?: Monster): boolean {
  if (leaving.class !== player.class) return false;
  const left = [...fightersOf(player), arriving].filter((other) => other !== leaving && other?.class === player.class);
  return leaving.hp > 0 ? !left.some((other) => other && other.hp > 0) : left.length === 0;
}

function remove(list: Monster[], member: Monster): void {
  list.splice(list.indexOf(member), 1);
}

function reorder(player: Player, { monster, to }: ActionOf<'reorder'>): Managed {
  const member = inTeam(player, monster);
  if (!member) return refuse('unknownMonster');
  if (!player.team[to]) return refuse('badPlace');
  remove(player.team, member);
  player.team.splice(to, 0, member);
  return done([{ type: 'reordered', monster, to }]);
}

function toBox(player: Player, { monster }: ActionOf<'toBox'>): Managed {
  const member = inTeam(player, monster);
  if (!member) return refuse('unknownMonster');
  if (isLastFighter(player, member)) return refuse('lastFighter');
  remove(player.team, member);
  player.box.push(member);
  return done([{ type: 'moved', monster, to: 'box' }]);
}

function toTeam(player: Player, { monster, replacing }: ActionOf<'toTeam'>): Managed {
  const arriving = player.box.find(({ id }) => id === monster);
  if (!arriving) return refuse('unknownMonster');
  const joined: ManageEvent = { type: 'moved', monster, to: 'team' };
  if (replacing === undefined) {
    if (player.team.length >= TEAM_SIZE) return refuse('teamFull');
    remove(player.box, arriving);
    player.team.push(arriving);
    return done([joined]);
  }
  const leaving = inTeam(player, replacing);
  if (!leaving) return refuse('unknownMonster');
  if (isLastFighter(player, leaving, arriving)) return refuse('lastFighter');
  player.team[player.team.indexOf(leaving)] = arriving;
  player.box[player.box.indexOf(arriving)] = leaving;
  return done([{ type: 'moved', monster: replacing, to: 'box' }, joined]);
}

function rename(player: Player, { monster, name }: ActionOf<'rename'>): Managed {
  const member = owned(player, monster);
  if (!member) return refuse('unknownMonster');
  if (!Nickname.safeParse(name).success) return refuse('badName');
  member.name = name.trim();
  return done([{ type: 'renamed', monster, name: member.name }]);
}

function chooseCompanion(player: Player, { monster }: ActionOf<'chooseCompanion'>): Managed {
  if (monster !== null && !owned(player, monster)) return refuse('unknownMonster');
  player.companion = monster;
  return done([{ type: 'companionChosen', monster }]);
}

export function giveDye(player: Player): void {
  player.dyes = (player.dyes ?? 0) + 1;
}

function undye(player: Player, member: Monster): void {
  if (member.isDyed) giveDye(player);
  delete member.isDyed;
}

function dye(player: Player, { monster }: ActionOf<'dye'>): Managed {
  const member = owned(player, monster);
  if (!member) return refuse('unknownMonster');
  if (member.isDyed) undye(player, member);
  else if (!player.dyes) return refuse('noDye');
  else {
    player.dyes--;
    member.isDyed = true;
  }
  return done([{ type: 'dyed', monster }]);
}

function useItem(player: Player, { item, monster }: ActionOf<'useItem'>, content: MonstrinhomonContent): Managed {
  const remedy = findItem(item, content);
  if (!remedy) return refuse('unknownItem');
  if (countOf(player, item) === 0) return refuse('noItem');
  if (remedy.kind !== 'heal' && remedy.kind !== 'energy' && remedy.kind !== 'revive') return refuse('notUsableNow');
  const member = owned(player, monster);
  if (!member) return refuse('unknownMonster');
  const wasted = remedyRefusal(remedy, member);
  if (wasted) return refuse(wasted);
  const amount = applyRemedy(remedy, member);
  return done([
    { type: 'itemUsed', item, left: takeFromBag(player, item), monster, amount, hp: member.hp, ene: member.ene },
  ]);
}

function deal(player: Player, action: ActionOf<'buy' | 'sell'>, content: MonstrinhomonContent): Managed {
  const { item, count } = action;
  const ware = findItem(item, content);
  if (!ware) return refuse('unknownItem');
  if (!Number.isInteger(count) || count < 1) return refuse('badCount');
  if (action.type === 'sell') {
    if (countOf(player, item) < count) return refuse('noItem');
    const coins = sellPrice(ware.price) * count;
    takeFromBag(player, item, count);
    player.coins += coins;
    return done([{ type: 'sold', item, count, coins }]);
  }

  const { afterlife = false } = action;
  const purse = afterlife ? 'afterlifeCurrency' : 'coins';
  const price = afterlife ? ware.afterlifePrice : ware.price;
  if (price === null) return refuse('notForSale');
  if (countOf(player, item) + count > ware.stackMax) return refuse('stackFull');
  if (player[purse] < price * count) return refuse('tooDear');
  player[purse] -= price * count;
  addToBag(player, item, count, content);
  return done([{ type: 'bought', item, count, cost: price * count, afterlife }]);
}

/** The species of the player's class that the trader has at a rarity. He has none above Raro. */
export function traderSpecies(player: Player, rarity: Rarity, content: MonstrinhomonContent): string | null {
  const stocked = Object.entries(content.species).filter(
    ([, species]) => species.role === 'wild' && species.class === player.class && species.rarity === rarity,
  );
  // Of several lines, he hands over one that the album lacks.
  return (stocked.find(([id]) => !player.album.caught.includes(id)) ?? stocked[0])?.[0] ?? null;
}

function receive(player: Player, newcomer: Monster, given: Monster | null): Managed {
  const newSpecies = !player.album.caught.includes(newcomer.monsterId);
  const home = adopt(player, newcomer);
  if (given?.id === player.companion) player.companion = newcomer.id;
  return done([{ type: 'received', monster: { ...newcomer }, given, home, newSpecies }]);
}

function trade(player: Player, { monster }: ActionOf<'trade'>, content: MonstrinhomonContent): Managed {
  const given = owned(player, monster);
  if (!given) return refuse('unknownMonster');
  if (given.class === player.class) return refuse('ownClass');
  const species = traderSpecies(player, given.rarity, content);
  if (!species) return refuse('tooRare');
  undye(player, given);
  remove(inTeam(player, monster) ? player.team : player.box, given);
  return receive(player, newMonster(species, given.level, content), given);
}

function takeGift(player: Player, content: MonstrinhomonContent): Managed {
  const species = traderSpecies(player, 'incomum', content);
  if (player.giftTaken || !species) return refuse('giftTaken');
  const level = owned(player, monsterIdOf(player, 1))?.level ?? content.tuning.start.level;
  player.giftTaken = true;
  return receive(player, newMonster(species, level, content), null);
}

/** Not for a player who is in a battle. */
export function stepManage(player: Player, action: ManageAction, content: MonstrinhomonContent): Managed {
  switch (action.type) {
    case 'reorder':
      return reorder(player, action);
    case 'toBox':
      return toBox(player, action);
    case 'toTeam':
      return toTeam(player, action);
    case 'rename':
      return rename(player, action);
    case 'chooseCompanion':
      return chooseCompanion(player, action);
    case 'dye':
      return dye(player, action);
    case 'useItem':
      return useItem(player, action, content);
    case 'buy':
    case 'sell':
      return deal(player, action, content);
    case 'trade':
      return trade(player, action, content);
    case 'takeGift':
      return takeGift(player, content);
    default:
      return refuse('unknownAction');
  }
}

/** Why a button is disabled, found by trying it on a copy. */
export function manageRefusal(
  player: Player,
  action: ManageAction,
  content: MonstrinhomonContent,
): ManageRefusal | null {
  const outcome = stepManage(structuredClone(player), action, content);
  return outcome.ok ? null : outcome.reason;
}
