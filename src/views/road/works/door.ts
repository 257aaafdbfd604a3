import { mixer } from '../../../platform/mixer';
import { clamp } from '../../../rules/common/lists';
import type { RoadEvent } from '../../../rules/road/events';
import { approach, type Point } from '../../../rules/road/space';
import { DOOR_TICKS, isAtDoor } from '../../../rules/road/things/door';
import { show } from '../../../ui/art';
import { artFor, frameAt } from '../../../ui/art-name';
import { COLOURS } from '../../../ui/colours';
import { pixels } from '../../glide';
import { DEPTH } from '../depth';
import { playAt, type Frame, type Sight } from '../sight';
import { ActorView, type ViewNeeds } from '../view';
import { WORKS } from './needs';

const OPEN_FRAME = 4;
const FRAME_MS = 35;
const STEP_IN_TICKS = 12;

/** Where the knight is drawn: he steps to the middle of a door as he goes in. */
export function inDoorway({ road, level }: Sight, knight: Point): Point {
  const { pause, freezeTicks, actors } = road;
  if (pause?.for !== 'door' || freezeTicks <= DOOR_TICKS / 2) return knight;
  const door = actors.find(
    (actor, place) =>
      actor.kind === 'Door' && level.placed[place]?.properties.to === pause.id && isAtDoor(actor, road.knight.body),
  );
  if (door?.kind !== 'Door') return knight;
  const share = clamp((DOOR_TICKS - freezeTicks) / STEP_IN_TICKS, 0, 1);
  return { x: Math.round(knight.x + (pixels(door).x - knight.x) * share), y: knight.y };
}

export class DoorView extends ActorView<'Door'> {
  static readonly needs = (): ViewNeeds => WORKS;

  private readonly art = artFor(`works:door/${this.sight.level.morning.region}`);
  private frame = this.isOpen ? OPEN_FRAME : 0;
  private readonly door = this.sprite(pixels(this.actor), frameAt(this.art, this.frame), DEPTH.buildings + 1);

  private get isOpen(): boolean {
    const { pause, knight } = this.sight.road;
    if (pause?.for !== 'door') return false;
    return pause.id === this.placed.id || (pause.id === this.placed.properties.to && isAtDoor(this.actor, knight.body));
  }

  override build(): void {
    // One that is only a way out looks unused.
    if (this.placed.properties.to === 0) this.door.setTint(COLOURS.grey);
  }

  override draw({ elapsedMs }: Frame): void {
    const before = this.frame;
    this.frame = approach(before, this.isOpen ? OPEN_FRAME : 0, elapsedMs / FRAME_MS);
    show(this.door, frameAt(this.art, Math.round(this.frame)));
    if (before > 0 && this.frame === 0 && !this.sight.road.pause) playAt(this.sight, this.door.x, 'doorShut');
  }

  override react(event: RoadEvent): void {
    if (event.type === 'doorEntered') mixer.play('doorOpen');
  }
}
