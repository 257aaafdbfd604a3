// A stay in the Tavern: the room, the match on the cloth and the friendly teams. None of it is stored.
import { playBattle, teamProblems, type EventLog, type Side, type Team } from '../bew';
import { at } from '../common/lists';
import { done, refuse } from '../common/outcome';
import type { TavernOutcome } from './actions';
import type { TavernContent } from './content';
import { dismissMatch, matchToResume } from './ladder';
import { isNightOver } from './night/standing';
import { stepNight } from './night/step';
import type { Match, Tavern, Visit } from './state';

/** Whose team is being built, and against whom. Only a keeper's match uses the collection, and pays. */
export type Bench = { kind: 'keeper'; keeper: string } | FriendlyBench;
export type FriendlyBench = { kind: 'code' | 'duel'; seat: Side };

export type Pay = Pick<Match, 'rewbs' | 'exp' | 'firstWin' | 'fromRoad' | 'visit' | 'opened' | 'stocked'>;

/** A battle that has been played, to watch and to talk about. */
export interface Bout {
  log: EventLog;
  seed: number;
  /** Where a rematch is built. A replay has none, nor has a night's match. */
  bench: Bench | null;
  /** A replay's own names. */
  names?: [string, string];
  pay?: Pay;
  night?: { host: string; rewbs: number };
}

export type Room =
  | { name: 'hall' }
  | { name: 'ladder' }
  | { name: 'shop' }
  | { name: 'collection'; fromShop?: boolean }
  | { name: 'greeting'; keeper: string }
  | { name: 'builder'; bench: Bench }
  | { name: 'temper'; bewId: string; bench: Bench | null; fromShop?: boolean }
  | { name: 'cover' }
  /** `invited` is the number of a friend's night. */
  | { name: 'nights'; invited?: number }
  | { name: 'draft' }
  | { name: 'prize' }
  | { name: 'nightEnd' }
  | { name: 'match'; fromReport?: boolean }
  | { name: 'result'; fromReport?: boolean }
  | { name: 'report' };

export interface Stay {
  room: Room;
  bout: Bout | null;
  /** Against a code, the rival is the second. */
  teams: Record<FriendlyBench['kind'], [Team, Team]>;
  /** How many of two players are ready. A ready team is a secret, and no way leads back to it before the match. */
  ready: 0 | 1 | 2;
}

export type StayAction =
  | { type: 'goToRoom'; room: Room }
  | { type: 'setFriendlyTeam'; bench: FriendlyBench; team: Team }
  | { type: 'faceCode'; team: Team; rival: Team }
  | { type: 'readyForDuel'; seat: Side }
  | { type: 'restartDuel' }
  | { type: 'resumeNight' }
  | { type: 'playFriendly'; kind: FriendlyBench['kind'] }
  | { type: 'watchReplay'; log: EventLog; names: [string, string] };

const NEEDS_BOUT: readonly Room['name'][] = ['match', 'result', 'report'];
/** Only the night itself says which of these shows. */
const NIGHT_ROOMS: readonly Room['name'][] = ['draft', 'prize', 'nightEnd'];

function startingTeams({ startingTeam }: TavernContent): [Team, Team] {
  return [structuredClone(startingTeam), structuredClone(startingTeam)];
}

export function newStay(content: TavernContent): Stay {
  return {
    room: { name: 'hall' },
    bout: null,
    teams: { code: startingTeams(content), duel: startingTeams(content) },
    ready: 0,
  };
}

function watch(stay: Stay, bout: Bout): TavernOutcome {
  stay.bout = bout;
  stay.room = { name: 'match' };
  return done([]);
}

export function watchMatch(stay: Stay, match: Match): void {
  const { event_log, seed, keeper, ...pay } = match;
  watch(stay, { log: event_log, seed, bench: { kind: 'keeper', keeper }, pay });
}

/** Comes in from the title or, with a `door`, from the road. A match left unwatched there goes on. */
export function arrive(stay: Stay, tavern: Tavern, door: Pick<Visit, 'keeper' | 'tick'> | null): void {
  const match = matchToResume(tavern, door);
  if (match) return watchMatch(stay, match);
  stay.room = door ? { name: 'greeting', keeper: door.keeper } : { name: 'hall' };
}

/** Goes to wherever the night stands. */
export function resumeNight(stay: Stay, { night }: Tavern, content: TavernContent): TavernOutcome {
  if (night?.match) {
    const { host, seed } = at(night.rounds, night.won.length - 1);
    return watch(stay, { log: night.match.event_log, seed, bench: null, night: { host, rewbs: night.match.rewbs } });
  }
  if (!night) stay.room = { name: 'nights' };
  else stay.room = { name: night.prizeDue ? 'prize' : isNightOver(night, content) ? 'nightEnd' : 'draft' };
  return done([]);
}

function isSecret({ ready }: Stay, bench: Bench | null): boolean {
  return bench?.kind === 'duel' && bench.seat < ready;
}

function goToRoom(stay: Stay, tavern: Tavern, room: Room, content: TavernContent): TavernOutcome {
  if (NIGHT_ROOMS.includes(room.name)) return refuse('noNight');
  if (NEEDS_BOUT.includes(room.name) && !stay.bout) return refuse('noMatch');
  if ('bench' in room && isSecret(stay, room.bench)) return refuse('teamIsSecret');
  stay.room = { ...room };
  if (room.name !== 'result') return done([]);
  if (stay.bout?.night && tavern.night?.match) return stepNight(tavern, { type: 'dismissNightMatch' }, content);
  return stay.bout?.pay && tavern.match ? dismissMatch(tavern) : done([]);
}

function playFriendly(
  stay: Stay,
  kind: FriendlyBench['kind'],
  drawSeed: () => number,
  content: TavernContent,
): TavernOutcome {
  if (kind === 'duel') {
    if (stay.ready < 2) return refuse('notReady');
    stay.ready = 0;
  }
  const seed = drawSeed();
  return watch(stay, { log: playBattle(stay.teams[kind], seed, content).event_log, seed, bench: { kind, seat: 0 } });
}

/** A friendly match draws its seed from outside, so that it leaves no trace in the stored Tavern. */
export function stepStay(
  stay: Stay,
  tavern: Tavern,
  action: StayAction,
  content: TavernContent,
  drawSeed: () => number,
): TavernOutcome {
  switch (action.type) {
    case 'goToRoom':
      return goToRoom(stay, tavern, action.room, content);
    case 'resumeNight':
      return resumeNight(stay, tavern, content);
    case 'setFriendlyTeam': {
      const { bench, team } = action;
      const [problem] = teamProblems(team, content);
      if (isSecret(stay, bench)) return refuse('teamIsSecret');
      if (problem) return refuse(problem.reason);
      stay.teams[bench.kind][bench.seat] = structuredClone(team);
      return done([]);
    }
    case 'faceCode': {
      const [problem] = [action.team, action.rival].flatMap((team) => teamProblems(team, content));
      if (problem) return refuse(problem.reason);
      stay.teams.code = structuredClone([action.team, action.rival]);
      return goToRoom(stay, tavern, { name: 'builder', bench: { kind: 'code', seat: 0 } }, content);
    }
    case 'readyForDuel':
      if (action.seat !== stay.ready) return refuse('notReady');
      stay.ready = action.seat === 0 ? 1 : 2;
      return goToRoom(stay, tavern, { name: 'cover' }, content);
    case 'restartDuel':
      stay.teams.duel = startingTeams(content);
      stay.ready = 0;
      return goToRoom(stay, tavern, { name: 'cover' }, content);
    case 'playFriendly':
      return playFriendly(stay, action.kind, drawSeed, content);
    case 'watchReplay':
      return watch(stay, { log: action.log, names: action.names, seed: 0, bench: null });
  }
}
