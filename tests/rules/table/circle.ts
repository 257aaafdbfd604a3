import { careful, nextAction } from '../../../src/bots/monstrinhomon';
import { MONSTRINHOMON } from '../../../src/content/monstrinhomon';
import { TABLE } from '../../../src/content/table';
import type { Request } from '../../../src/game/table/table';
import { adopt, type ClassId, type Encounter, newMonster } from '../../../src/rules/monstrinhomon';
import {
  attendanceOf,
  newGroup,
  type Note,
  type Play,
  PORTRAITS,
  propose,
  seated,
  stepPlay,
  undoStep,
} from '../../../src/rules/table';
import { portuguese } from '../../support/texts';

export const FOUR: [string, ClassId][] = [
  ['João', 'guerreiro'],
  ['Ana Lu', 'mago'],
  ['Bia', 'ladino'],
  ['Caio', 'cacador'],
];
/** The examples' ids, by weight. */
export const [WAITED, CALM, HELPED] = ['o1', 'o2', 'o3'];

/** A group in a sitting. Children go by their place in it. */
export class Circle {
  play: Play;
  /** Ids are counted here, so that a test can name them: the first child is `c7`, after the six examples. */
  private idsGiven = 6;

  constructor(children = FOUR, { seed = 1, here = children.length, id = 'g1' } = {}) {
    this.play = { group: newGroup({ id, name: 'Terça', seed, wordsOf: portuguese }, TABLE), undo: [] };
    children.forEach(([name, classId], index) =>
      this.must({ type: 'saveChild', name, classId, portrait: PORTRAITS[index] }),
    );
    if (here > 0) this.begin('2026-03-03', here);
  }

  get group() {
    return this.play.group;
  }
  get sitting() {
    return this.group.currentSession!;
  }
  get battle() {
    return this.group.currentEncounter!.battle;
  }
  get field() {
    return { battle: this.battle, players: seated(this.group, this.group.currentEncounter!), content: MONSTRINHOMON };
  }

  child(place: number) {
    return this.group.players[place];
  }
  id(place: number) {
    return this.child(place).id;
  }
  attendance(place: number) {
    return attendanceOf(this.sitting, this.id(place))!;
  }

  step(action: Request) {
    const letter = { saveChild: 'c', saveObjective: 'o', begin: 's' }[action.type];
    const making = letter ? { newId: `${letter}${++this.idsGiven}` } : {};
    return stepPlay(this.play, { ...making, ...action }, TABLE);
  }

  /** The deed that was taken back, or why none was. */
  undo(notes: Note[] = []) {
    const undone = undoStep(this.play, notes, TABLE);
    return undone.ok ? undone.deed : undone.reason;
  }

  must(action: Request) {
    const outcome = this.step(action);
    if (!outcome.ok) throw new Error(`${JSON.stringify(action)} was refused: ${outcome.reason}`);
    return outcome.events;
  }

  begin(date: string, here = this.group.players.length) {
    this.must({ type: 'begin', date, children: this.group.players.slice(0, here).map(({ id }) => id) });
  }

  mark(place: number, ...objectives: string[]) {
    return objectives.flatMap((objective) => this.must({ type: 'mark', child: this.id(place), objective }));
  }

  give(place: number, species: string, level = 5) {
    const monster = newMonster(species, level, MONSTRINHOMON);
    adopt(this.child(place), monster);
    return monster;
  }

  faint(place: number) {
    for (const monster of this.child(place).team) Object.assign(monster, { hp: 0, status: 'fainted' });
  }

  swap([one, given]: [number, string], [other, received]: [number, string], agreed = [one, other]) {
    return this.step({
      type: 'trade',
      offers: [
        { child: this.id(one), monster: given },
        { child: this.id(other), monster: received },
      ],
      agreed: agreed.map((place) => this.id(place)),
    });
  }

  start(kind: Encounter['kind'], place?: number) {
    const wishes = { child: place === undefined ? undefined : this.id(place) };
    const { encounter, children } = propose(this.group, kind, wishes, TABLE)!;
    this.must({ type: 'start', encounter, child: children[0].id });
  }

  /** Plays as the careful bot would, with the game's dice. */
  playUntil(isThere = () => false) {
    while (!this.battle.result && !isThere()) {
      const action = this.battle.phase.type === 'roll' ? ({ type: 'roll' } as const) : nextAction(this.field, careful);
      this.must({ type: 'battle', action });
    }
  }
}
