import { MONSTRINHOMON } from '../../content/monstrinhomon';
import type { Outcome } from '../../rules/common/outcome';
import type { Battle, BattleAction, BattleEvent, ClassId, Field, Intent, Player } from '../../rules/monstrinhomon';
import type { Talent } from '../../rules/road/knight/knight';
import type { Art } from '../../ui/art';
import type { ColourName } from '../../ui/colours';

/** Someone at the table, as the others know them from across it. */
export interface Sitter {
  name: string;
  colour: ColourName;
  face: Art;
}

/** What only a table of friends has. */
export interface Friends {
  sitterOf(id: string): Sitter;
  /** The face of whoever comes after the present turn, if that is shown. */
  readonly next: Art | undefined;
  /** Says it aloud, where the table has a voice: at once, or after what is being said if it `follows`. */
  say(words: string, follows?: boolean): void;
  /** Lets those who watched clap, until the function that it returns is called. */
  applaud(): () => void;
}

export type TrainerPose = 'idle' | 'challenge' | 'bow';

/** Whoever keeps the battle's state. `battle` and `players` are read again after every action. */
export interface BattleSource {
  readonly battle: Battle;
  readonly players: Player[];
  dispatch(action: BattleAction): Outcome<BattleEvent>;
  /** The battle is over and all of it has been shown. */
  finish(): void;
  /** 1 is normal. Asked at the start, and whenever the scene resumes. */
  speed(): number;
  /** No flashes, no shakes and quieter sounds. */
  calm?: boolean;
  /** One for each seat. */
  readonly sitters?: readonly Sitter[];
  /** Who rolls the real d20 for the foe just now. */
  readonly foeRoller?: Sitter;
  readonly friends?: Friends;
  /** The campaign: the knight stands behind his monstrinho, has a trader to go to and keeps every roll that hits. */
  knight?: boolean;
  /** What a catch of each class does as a companion. */
  talents?: Readonly<Record<ClassId, Talent>>;
  /** What the trainer is called, if her map says. */
  trainerName?: string;
  /** For a trainer who does not look like the road's. */
  trainerPoses?: Readonly<Record<TrainerPose, Art>>;
  /** The foes' pictures that need no teaching. */
  readonly understood?: readonly Intent[];
  /** What losing costs, in the player's language. */
  lossWords?: string;
}

export function fieldOf({ battle, players }: Pick<BattleSource, 'battle' | 'players'>): Field {
  return { battle, players, content: MONSTRINHOMON };
}
