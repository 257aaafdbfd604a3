import type { Pack } from '../lib/pack';
import { Sheet } from '../lib/sheet';
import { meadowTiles } from '../meadow/tiles';
import { paint } from '../terrain/painter';
import { crownedLoaf, logo, logoShine } from '../rooms/logo';

const COLUMNS = 32;

/** A strip of the meadow's ground for the title's parade, cut from the middle of a longer one so that it has no ends. */
function verge(): Sheet {
  const { decor, terrain } = paint(
    meadowTiles(),
    [...'.####'].map((letter) => letter.repeat(COLUMNS)),
  );
  const tiles = meadowTiles();
  const whole = new Sheet(COLUMNS * 16, 80)
    .stamp(tiles.draw(decor, COLUMNS), 0, 0)
    .stamp(tiles.draw(terrain, COLUMNS), 0, 0);
  return whole.crop(64, 0, 384, 48);
}

export default function title(): Pack {
  return { sprites: { logo: logo(), 'logo/shine': logoShine(), verge: verge() }, images: { icon: crownedLoaf() } };
}
