import { replay } from '../../src/bots/road/replay';
import { CAMPAIGN } from '../../src/content/campaign';
import { levelNamed } from '../support/games';
import { planThrough } from '../support/plan-through';
import { expect, test } from './player';
import { pressAlong } from './road/press-along';

const level = await levelNamed('playground');
const context = { level, content: CAMPAIGN.road };
const all = (kind: string) => level.placed.filter((placed) => placed.kind === kind);

const WAYS = [
  { name: 'its road', from: all('Start')[0], to: all('Bakery')[0], until: 'bakeryEntered' },
  ...all('Boss').map((boss, index) => ({
    name: `the door to ${boss.properties.species}, and the duel,`,
    from: all('Door')[index],
    to: boss,
    until: 'battleWanted',
  })),
];

for (const { name, from, to, until } of process.env.LONG ? WAYS : WAYS.slice(0, 1)) {
  test(`the playground plays ${name} as it does in Node`, async ({ player, page }) => {
    await player.open({ query: `level=playground&from=${from.id}&overlay=off` });
    await player.reach('road');
    const road = (await player.state()).campaign!.road!;
    const whole = planThrough(road, [to.id], context);
    const route = whole.slice(0, replay(road, whole, context).events.find(({ event }) => event.type === until)!.index);
    await page.evaluate(pressAlong, route);
    expect((await player.state()).campaign!.road!.knight).toEqual(replay(road, route, context).road.knight);
  });
}
