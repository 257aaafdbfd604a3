import type Phaser from 'phaser';
import { mixer, type Piece } from '../../platform/mixer';
import { view } from '../../platform/screen';
import { ROOM } from '../../platform/view';
import { approach } from '../../rules/road/space';
import { backdropOf, roomAt, type Room } from '../../rules/road/things/room';
import type { PlayableLevel } from '../../tiled/playable-level';
import { COLOURS } from '../../ui/colours';
import { Backdrop } from '../../views/backdrop';
import { backdropsOf, musicIn } from '../../views/road/needs';
import type { Frame, Sight } from '../../views/road/sight';
import type { Shot } from './director';

/** Over the backdrop and its weather, and under the map. */
const VEIL_DEPTH = -99;
const VEIL_MS = 200;
const START_SHARE = 0.62;

/** The backdrop and the music, which are the map's or a Room's own. One sky dims, and the next one dawns. */
export class RoomDressing {
  private readonly backdrops: Map<string, Backdrop>;
  private readonly veil: Phaser.GameObjects.Rectangle;
  /** The camera's height at the start, from which the map's backdrop is measured. */
  private readonly usualTop: number;
  private sky: { region: string; top: number } | undefined;
  private music: Piece;

  constructor(
    private readonly sight: Sight,
    private readonly playable: PlayableLevel,
  ) {
    const { scene, level, road } = sight;
    this.backdrops = new Map(backdropsOf(level).map((region) => [region, new Backdrop(scene, region)]));
    this.veil = scene.add.rectangle(0, 0, ROOM.width, ROOM.height, COLOURS.night);
    this.veil.setOrigin(0).setScrollFactor(0).setDepth(VEIL_DEPTH);
    this.usualTop = (level.placed.find(({ kind }) => kind === 'Start')?.y ?? 0) - view.height * START_SHARE;
    this.music = musicIn(playable, roomAt(level, road.knight.body));
  }

  /** The music is that of the knight's room, even while the view is away. */
  draw(shot: Shot, knightsRoom: Room | undefined, { elapsedMs, timeMs }: Frame): void {
    const { road } = this.sight;
    const music = musicIn(this.playable, knightsRoom);
    if (music !== this.music) mixer.music((this.music = music));

    const wanted = this.skyIn(shot.room);
    const differs = wanted.region !== this.sky?.region || wanted.top !== this.sky.top;
    // A door or a glance has its own darkness.
    if (!this.sky || (differs && (road.pause || this.veil.alpha === 1))) {
      if (!this.sky || road.pause) this.veil.alpha = 0;
      this.sky = wanted;
      for (const [region, backdrop] of this.backdrops) backdrop.setVisible(region === wanted.region);
    } else this.veil.alpha = approach(this.veil.alpha, differs ? 1 : 0, elapsedMs / VEIL_MS);
    this.backdrops.get(this.sky.region)?.update(shot.x, this.sky.top - shot.y, timeMs);
  }

  /** A room that names its backdrop has a horizon of its own, wherever in the map it lies. */
  private skyIn(room: Room | undefined): { region: string; top: number } {
    const region = backdropOf(this.sight.level, room);
    if (room?.properties.backdrop !== region) return { region, top: this.usualTop };
    return { region, top: room.y + room.height - view.height };
  }
}
