import { freshRoad } from '../../src/bots/road/outset';
import { replay } from '../../src/bots/road/replay';
import { CAMPAIGN } from '../../src/content/campaign';
import { readRoute } from '../../src/tools/maps/stored-route';
import { gameOnTheRoad, savedOf } from '../support/games';
import { expect, test } from './player';
import { pressAlong } from './road/press-along';

const ARRIVALS = ['battleWanted', 'bakeryEntered'];

for (const morning of process.env.LONG ? CAMPAIGN.mornings : CAMPAIGN.mornings.slice(-1)) {
  test(`${morning} plays along its route, to the boss or the bakery, as it does in Node`, async ({ player, page }) => {
    const game = await gameOnTheRoad({ morning });
    const { level } = game.context;
    const road = game.campaign.road!;
    // The route was proved with no talent, and with this luck.
    road.knight.talent = null;
    road.random = freshRoad(level).random;
    const [whole, context] = [await readRoute(level), { level, content: CAMPAIGN.road }];
    const arrival = replay(road, whole, context).events.find(({ event }) => ARRIVALS.includes(event.type))!;
    const route = whole.slice(0, arrival.index);
    const { knight } = replay(road, route, context).road;

    // Holds the road at its first tick while the scene opens.
    road.freezeTicks = 300;
    await player.open({ saved: savedOf(game) });
    await player.frames((await player.state()).campaign!.road!.freezeTicks);
    await page.evaluate(pressAlong, route);
    expect((await player.state()).campaign!.road!.knight).toEqual(knight);
  });
}
