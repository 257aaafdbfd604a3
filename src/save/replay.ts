import { z } from 'zod';
import { EventLog, findRace, MAX_LOG_EVENTS, setupOf, teamProblems, teamsOf } from '../rules/bew';
import type { BewContent, TeamReason } from '../rules/bew';
import { refuse } from '../rules/common/outcome';
import { parseJson } from './json';

const FORMAT = 'beggars-and-bakers/bew-replay';
const VERSION = 1;
export const REPLAY_EXTENSION = '.bew.json';
/** Compare a file's size with this before reading it. A battle is about 25 kB. */
export const MAX_REPLAY_BYTES = 1_000_000;
const MAX_NAME_LENGTH = 40;

const Name = z.string().max(MAX_NAME_LENGTH);

/** It holds what happened, not the seed, so it plays the same after the figures are tuned. */
const Replay = z.strictObject({ names: z.tuple([Name, Name]), event_log: EventLog });
type Replay = z.infer<typeof Replay>;

const Envelope = z.looseObject({ format: z.literal(FORMAT), version: z.int().positive() });

export type ReplayReason = 'replayTooLarge' | 'notAReplay' | 'replayDamaged' | 'replayTooNew' | TeamReason;
type ReadReplay = { ok: true; replay: Replay } | { ok: false; reason: ReplayReason };

export function writeReplay({ names, event_log }: Replay): string {
  const short = names.map((name) => name.slice(0, MAX_NAME_LENGTH));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, names: short, event_log })}\n`;
}

/** Whether every race and card that the log names is one that its teams brought. */
function namesOnlyItsTeams(log: EventLog, content: BewContent): boolean {
  const { sides } = setupOf(log);
  const racesAgree = sides.every(({ bews }) => bews.every(({ bewId, race }) => findRace(bewId, content)?.id === race));
  return (
    racesAgree &&
    log.every((event) => {
      if (event.kind !== 'rule') return true;
      const { bews, map, responses } = sides[event.bew.side];
      const bew = bews[event.bew.slot];
      const brought = { ability: [bew?.race], item: [bew?.item], map: [map], response: responses };
      return brought[event.source].includes(event.id);
    })
  );
}

export function readReplay(text: string, content: BewContent): ReadReplay {
  if (text.length > MAX_REPLAY_BYTES) return refuse('replayTooLarge');
  const envelope = Envelope.safeParse(parseJson(text));
  if (!envelope.success) return refuse(text.includes(FORMAT) ? 'replayDamaged' : 'notAReplay');
  const { version, names, event_log } = envelope.data;
  if (version > VERSION) return refuse('replayTooNew');
  if (Array.isArray(event_log) && event_log.length > MAX_LOG_EVENTS) return refuse('replayTooLarge');

  const { data: replay } = Replay.safeParse({ names, event_log });
  if (!replay) return refuse('replayDamaged');
  const [problem] = teamsOf(replay.event_log).flatMap((team) => teamProblems(team, content));
  if (problem) return refuse(problem.reason);
  return namesOnlyItsTeams(replay.event_log, content) ? { ok: true, replay } : refuse('replayDamaged');
}
