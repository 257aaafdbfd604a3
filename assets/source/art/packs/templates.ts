// The pictures that Tiled shows for people and things. They are cut from the atlases, so those are built first.
import { Atlases } from '../../../../src/tools/maps/picture/atlases';
import { PICTURED, type Pictured } from '../../../../src/tools/maps/templates';
import type { Pack } from '../lib/pack';
import { Sheet } from '../lib/sheet';

function sheetOf(art: string, atlases: Atlases): Sheet {
  const { image, cut } = atlases.frameOf(art);
  const pixels = Buffer.from(image.data.buffer);
  return Sheet.of(cut.width, cut.height, (x, y) => {
    const at = ((cut.y + y) * image.width + cut.x + x) * 4;
    return pixels[at + 3] === 0 ? null : pixels.toString('hex', at, at + 4);
  });
}

/** Trims evenly about the point that the game holds it by, which so stays where it was. */
function picture({ art, turned, floats }: Pictured, atlases: Atlases): Sheet {
  const whole = sheetOf(art, atlases);
  const painted = whole.pixels.flatMap((colour, at) =>
    colour ? { x: at % whole.w, y: Math.floor(at / whole.w) } : [],
  );
  const side = Math.min(...painted.map(({ x }) => Math.min(x, whole.w - 1 - x)));
  const top = Math.min(...painted.map(({ y }) => (floats ? Math.min(y, whole.h - 1 - y) : y)));
  const trimmed = whole.crop(side, top, whole.w - 2 * side, whole.h - (floats ? 2 * top : top));
  return turned ? trimmed.flipped() : trimmed;
}

export default function templates(): Pack {
  const atlases = new Atlases();
  const images = Object.entries(PICTURED).map(([name, pictured]) => [
    `tiles/things/${name}`,
    picture(pictured, atlases),
  ]);
  return { images: Object.fromEntries(images) };
}
