import { litWindow, nightfall, sunset } from '../endings/accepted';
import { camp, gateInTheRain, portcullis, rain } from '../endings/banished';
import { castSprites } from '../endings/cast';
import { guestSprites } from '../endings/guests';
import { balcony, feast, goldHeap, knightsPortrait, orchard, revellers, veil } from '../endings/honours';
import { limited } from '../endings/painting';
import { propSprites } from '../endings/props';
import type { Pack } from '../lib/pack';

const MOST_COLOURS = 240;

/** The cast and props, and an atlas for each painting, since a player sees only one ending at a time. */
export default function endings(): Map<string, Pack> {
  const props = {
    portrait: knightsPortrait(),
    veil: veil(),
    feast: feast(),
    heap: goldHeap(),
    window: litWindow(),
    portcullis: portcullis(),
    rain: rain(),
  };
  const paintings = Object.entries({ balcony, orchard, sunset, nightfall, gate: gateInTheRain, camp });
  return new Map<string, Pack>([
    ['endings', { sprites: { ...castSprites(), ...guestSprites(), ...propSprites(), ...props } }],
    ['ending-crowd', { sprites: { revellers: revellers() } }],
    ...paintings.map(([name, paint]): [string, Pack] => [
      `ending-${name}`,
      { sprites: { room: limited(paint(), MOST_COLOURS) } },
    ]),
  ]);
}
