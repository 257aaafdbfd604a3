import type Phaser from 'phaser';
import type { Scenery } from '../content/region-record';
import { REGIONS } from '../content/regions';
import { looks, view } from '../platform/screen';
import { ROOM } from '../platform/view';
import { at, lookUp } from '../rules/common/lists';
import { Life } from './life/life';

type TileSprite = Phaser.GameObjects.TileSprite;
type Rectangle = Phaser.GameObjects.Rectangle;

const DEPTH = -200;
const SHAKE = 8;
const CLOUD_LANE = 900;
const CLOUD_HEIGHTS = [-78, -104, -58, -92, -120, -66];
/** The backdrop sinks less than it slides, so that a climb does not lose the hills at once. */
const VERTICAL_SHARE = 0.55;

/** A region's sky and hills, behind everything, sliding by their distance. */
export class Backdrop {
  private readonly scenery: Scenery;
  private readonly sky: TileSprite;
  private readonly sun: Phaser.GameObjects.Image | undefined;
  private readonly clouds: Phaser.GameObjects.Image[];
  private readonly bands: { picture: TileSprite; under: Rectangle }[];
  private readonly life: Life;
  private readonly pieces: Phaser.GameObjects.Components.Visible[] = [];

  constructor(scene: Phaser.Scene, region: string) {
    const scenery = (this.scenery = lookUp(REGIONS, region));
    const fix = <Item extends Phaser.GameObjects.Image | TileSprite | Rectangle>(item: Item): Item => {
      item.setOrigin(0).setScrollFactor(0).setDepth(DEPTH);
      this.pieces.push(item);
      return item;
    };
    const strip = (frame: string): TileSprite => {
      const { height } = scene.textures.getFrame(region, `backdrop/${frame}`);
      return fix(scene.add.tileSprite(0, 0, ROOM.width, height, region, `backdrop/${frame}`));
    };
    // What a shake uncovers at the edges.
    fix(scene.add.rectangle(-SHAKE, -SHAKE, ROOM.width + 2 * SHAKE, ROOM.height + 2 * SHAKE, scenery.sky.above));
    this.sky = strip('sky');
    this.sun = scenery.sun && fix(scene.add.image(0, 0, region, 'backdrop/sun'));
    this.clouds = (scenery.clouds > 0 ? CLOUD_HEIGHTS : []).map((_, index) =>
      fix(scene.add.image(0, 0, region, `backdrop/cloud${index % scenery.clouds}`)),
    );
    this.bands = scenery.bands.map(({ frame, below }) => ({
      under: fix(scene.add.rectangle(0, 0, ROOM.width, ROOM.height, below)),
      picture: strip(frame),
    }));
    this.life = new Life(scene, region, scenery.life, at(this.bands, this.bands.length - 1).picture);
  }

  /** A hidden one must not be updated. */
  setVisible(visible: boolean): void {
    for (const piece of this.pieces) piece.setVisible(visible);
    this.life.hide();
  }

  /** `climbed` is how far the camera is above its usual height on this level. */
  update(scrollX: number, climbed: number, timeMs: number): void {
    const { sky, sun, bands } = this.scenery;
    const horizon = Math.round(view.height / 2);
    const heightAt = (top: number, parallax: number): number =>
      Math.round(horizon + top + climbed * parallax * VERTICAL_SHARE);
    this.sky.setY(heightAt(sky.top, 0));
    if (sun)
      this.sun?.setPosition(
        Math.round(view.width * sun.x - this.sun.width / 2),
        heightAt(sun.y - this.sun.height / 2, 0.02),
      );
    this.clouds.forEach((cloud, index) => {
      const travelled =
        scrollX * (0.03 + index * 0.008) + (looks.reducedMotion ? 0 : timeMs) * (0.002 + index * 0.0005);
      const x = CLOUD_LANE - ((travelled + index * 157 + 200) % CLOUD_LANE) - 200;
      cloud.setPosition(Math.round(x), heightAt((CLOUD_HEIGHTS[index] ?? 0) - cloud.height / 2, 0.04));
    });
    bands.forEach(({ top, parallax }, index) => {
      const band = this.bands[index];
      if (!band) return;
      band.picture.setY(heightAt(top, parallax)).setTilePosition(Math.round(scrollX * parallax), 0);
      band.under.setY(band.picture.y + band.picture.height - 1);
      // Only the nearest needs to reach the foot of the view; the others are covered by the next.
      const next = bands[index + 1];
      const reach = next
        ? heightAt(next.top, next.parallax) + (this.bands[index + 1]?.picture.height ?? 0)
        : view.height;
      band.under.setScale(1, Math.max(0, reach - band.under.y) / ROOM.height);
    });
    this.life.update(scrollX, timeMs);
  }
}
