import { careful, catcher, nextAction } from '../../src/bots/monstrinhomon';
import { freshRoad } from '../../src/bots/road/outset';
import { replay } from '../../src/bots/road/replay';
import { CAMPAIGN } from '../../src/content/campaign';
import { Game, type GameAction } from '../../src/game/game';
import { countOf, type ClassId } from '../../src/rules/monstrinhomon';
import { readRoute } from '../../src/tools/maps/stored-route';
import { levelNamed, meet } from '../support/games';
import { planThrough } from '../support/plan-through';

const { monstrinhomon } = CAMPAIGN;
const MOST_TRIES = 6;
const roads = new Map();
const pastBosses = new Map();

export async function roadOf(morning: string) {
  if (!roads.has(morning)) {
    const level = await levelNamed(morning);
    roads.set(morning, { level, route: await readRoute(level) });
  }
  return roads.get(morning);
}

/** Plays the campaign through the game's own actions, any of which fails the test if it is refused. */
export class Traveller {
  readonly game: Game;

  constructor(classId: ClassId, seed = 1) {
    this.game = new Game({ seed: () => seed });
    this.must({ type: 'newGame', classId });
  }

  get campaign() {
    return this.game.campaign;
  }

  get player() {
    return this.campaign.player;
  }

  must(action: GameAction) {
    const outcome = this.game.dispatch(action);
    if (!outcome.ok) throw new Error(`${JSON.stringify(action)} in ${this.campaign.phase.name}: ${outcome.reason}`);
  }

  async setOut(morning: string) {
    if (this.campaign.phase.name === 'courtyard') this.must({ type: 'beginMorning', morning });
    this.game.useLevel((await roadOf(morning)).level);
    this.must({ type: 'setOut' });
    // The routes are proved with no talent.
    this.player.companion = null;
    this.must({ type: 'retry', from: 'start' });
  }

  /** Presses the stored route's buttons, and begins again if a boss wins. It ends at the bakery's counter. */
  async run() {
    const { level, route } = await roadOf(this.campaign.morning);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      // A duel's stored moves answer the luck that it was proved with.
      this.campaign.road!.random = freshRoad(level).random;
      for (const input of this.inputsAlong(route, level)) {
        this.must({ type: 'tick', input });
        const { name } = this.campaign.phase;
        if (name === 'bakery') return;
        if (name === 'lost' || (name === 'battle' && this.fight() === 'lost')) break;
        if (name === 'bew') this.must({ type: 'leaveTavern' });
      }
      this.must({ type: 'retry', from: 'start' });
    }
    throw new Error(`A ${this.player.class} is held up in ${this.campaign.morning}`);
  }

  /** Buys the best basket and hears the king out. Gives his stars. */
  deliver() {
    this.must({ type: 'chooseBest' });
    this.must({ type: 'deliver' });
    const { stars } = this.game.phase('verdict');
    while (this.campaign.phase.name !== 'courtyard') this.must({ type: 'goOn' });
    return stars;
  }

  /** Tries to catch whoever is missing from the album. */
  fight() {
    const { battle } = this.game.phase('battle');
    const { monsterId } = battle.foes[0].monster;
    const isWanted = battle.kind === 'wild' || (battle.kind === 'boss' && this.wantsBoss(monsterId));
    const field = { battle, players: [this.player], content: monstrinhomon };
    while (!battle.result) this.must({ type: 'battle', action: nextAction(field, isWanted ? catcher : careful) });
    this.must({ type: 'leaveBattle' });
    return battle.result;
  }

  /** Stands him before each trainer and each wild that he lacks, and goes back to the start after each. */
  hunt() {
    const actors = this.campaign.road!.actors;
    for (const kind of ['Trainer', 'Wild']) {
      actors
        .filter((actor) => actor.kind === kind)
        .forEach(({ foes }, nth) => {
          if (kind === 'Wild' && this.player.album.caught.includes(foes[0].species)) return;
          meet(this.game, kind, nth);
          if (this.campaign.phase.name === 'battle') this.fight();
          meet(this.game, 'Fountain');
        });
    }
    this.must({ type: 'retry', from: 'start' });
  }

  /** In the courtyard: the gift, a team of fighters, and what the savings buy. */
  provide() {
    const keep = (action) => this.game.dispatch({ type: 'manage', action }).ok;
    keep({ type: 'takeGift' });
    for (const { id, class: classId } of [...this.player.team, ...this.player.box])
      if (classId !== this.player.class) keep({ type: 'toBox', monster: id });
      else keep({ type: 'toTeam', monster: id });
    for (const [item, wanted] of Object.entries({ orbe: 5, pocaoGrande: 2, orbeRaro: 1 })) {
      while (countOf(this.player, item) < wanted && keep({ type: 'buy', item, count: 1 }));
    }
  }

  /** A boss that was beaten on an earlier run fights no duel, so from his arena on the way is found afresh. */
  private *inputsAlong(route, level) {
    const context = { level, content: CAMPAIGN.road };
    if (!this.campaign.records[level.name]?.bosses.length) return yield* route;
    if (pastBosses.has(level.name)) return yield* pastBosses.get(level.name);
    const duel = replay(freshRoad(level), route, context).events.find(({ event }) => event.type === 'duelBegan')!;
    const approach = route.slice(0, duel.index);
    yield* approach;
    // Searching is slow, and he comes to the arena in the same way every time.
    const rest = planThrough(this.campaign.road!, [level.placed.find(({ kind }) => kind === 'Bakery').id], context);
    pastBosses.set(level.name, [...approach, ...rest]);
    yield* rest;
  }

  private wantsBoss(species: string) {
    return monstrinhomon.species[species].role === 'lastBoss' && !this.player.album.caught.includes(species);
  }
}
