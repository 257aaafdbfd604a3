import { CHILD_COLOURS, PORTRAITS } from '../../../../src/rules/table';
import { icon, icons } from '../battle/icons/icon';
import type { Pack } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { stand } from '../rooms/light';
import { child, face, SHIRTS } from '../table/children';
import { AFTERLIFE_COIN, OBJECTIVES, SIGNS } from '../table/icons';
import { corner, KEEPSAKES, medal, METALS } from '../table/prizes';
import { playroom, table } from '../table/room';

export default function tablePack(): Pack {
  const children = PORTRAITS.flatMap((portrait) =>
    CHILD_COLOURS.flatMap((colour): [string, Sheet][] => [
      [`child/${portrait}/${colour}`, child(portrait, SHIRTS[colour], false)],
      [`glad/${portrait}/${colour}`, child(portrait, SHIRTS[colour], true)],
      [`face/${portrait}/${colour}`, face(portrait, SHIRTS[colour])],
    ]),
  );
  const medals = Object.entries(METALS).flatMap(([name, metal]): [string, Sheet][] => [
    [`medal/${name}`, medal(metal, 12)],
    [`medal/${name}/small`, medal(metal, 5)],
  ]);
  const prizes = {
    ...Object.fromEntries(medals),
    ...icons('keepsake/', 20, KEEPSAKES),
    ...icons('objective/', 16, OBJECTIVES),
    ...icons('', 16, SIGNS),
    coin: icon(AFTERLIFE_COIN, 12),
  };

  const staged = stand(playroom(), table(), 320, 264);
  const cast = Sheet.of(400, 290, RAMPS.cream[3]);
  PORTRAITS.forEach((portrait, i) => {
    const shirt = SHIRTS[CHILD_COLOURS[i % 8]!];
    for (const glad of [0, 1]) cast.stamp(child(portrait, shirt, glad > 0), (i % 8) * 50, (i >> 3) * 50 + glad * 100);
    cast.stamp(face(portrait, shirt), i * 25, 200);
  });
  Object.values(prizes).forEach((prize, i) => cast.stamp(prize, (i % 19) * 21, 228 + Math.floor(i / 19) * 22));

  return {
    sprites: { ...Object.fromEntries(children), ...prizes, room: playroom(), table: table(), corner: corner() },
    previews: { staged, cast },
  };
}
