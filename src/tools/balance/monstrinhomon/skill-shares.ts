import { type Bot, lookingAhead, playBattle } from '../../../bots/monstrinhomon';
import { MONSTRINHOMON as content } from '../../../content/monstrinhomon';
import { nextSeed, seeded } from '../../../rules/common/random';
import { battleMenu, type Encounter, type Player, restTeam } from '../../../rules/monstrinhomon';
import { BOSS_BAG } from './campaign';

/** How often a bot that looks ahead takes each skill, out of the turns on which it could. */
export class SkillShares {
  private readonly counts = new Map<string, { offered: number; chosen: number }>();
  private readonly random = seeded(1);

  constructor(private readonly patterns = true) {}

  fight(player: Player, boss: Encounter): void {
    const { random, patterns } = this;
    const choose = lookingAhead(random);
    const counting: Bot = (field, seat) => {
      const action = choose(field, seat);
      const offered = battleMenu(field)?.moves.flatMap(({ skill, refusal }) => (skill && !refusal ? skill : []));
      for (const skill of new Set(offered)) {
        const count = this.counts.get(skill) ?? { offered: 0, chosen: 0 };
        count.offered++;
        if (action.type === 'skill' && action.skill === skill) count.chosen++;
        this.counts.set(skill, count);
      }
      return action;
    };
    restTeam(player);
    playBattle([{ ...player, bag: { ...BOSS_BAG } }], boss, nextSeed(random), content, counting, { patterns });
  }

  get percents(): [skill: string, percent: number][] {
    return [...this.counts].map(([skill, { offered, chosen }]) => [skill, (100 * chosen) / offered]);
  }
}
