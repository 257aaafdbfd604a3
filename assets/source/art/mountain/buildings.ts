import { grid } from '../lib/grid';
import type { Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { loaf } from '../rooms/props';
import { arch, awning, barrel, beam, boards, CROWN, door, litWindow, shadow, signboard } from '../terrain/materials';
import { BAGUETTES, BAKERY_NAME, bewSign, shopWindow, WINDOW_BOX } from '../terrain/shop';
import { animate, beads, cone, points, scatter, turned } from '../terrain/sketch';
import { standingPin } from './bakehouse';
import {
  BISCUIT,
  brickStack,
  candyPole,
  CHERRY,
  COCOA,
  CRUST,
  drum,
  FLOUR,
  iced,
  PINK,
  sprinkled,
  STRAWBERRY,
} from './pantry';

const { amber, cream, earth, gold, red, rose, teal } = RAMPS;

function archedWindow(): Sheet {
  return arch(14, 19, gold[1]).stamp(
    arch(10, 16, (x, y) => (x === 5 || y === 8 ? gold[1] : gold[x + y < 9 ? 4 : 3])),
    2,
    2,
  );
}

/** A palace in three tiers of cake, under a crowned loaf. */
export function bakery(): Sheet {
  const sheet = new Sheet(176, 184).stamp(brickStack(16, 44), 128, 44);
  const turret = new Sheet(24, 62)
    .stamp(
      drum(18, 36, () => cream),
      3,
      26,
    )
    .stamp(archedWindow(), 5, 34)
    .stamp(turned(cone(24, 24, (x, y) => ((x + y * 2) % 12 < 6 ? rose[2] : cream[4]), 0.7)), 0, 5)
    .stamp(CHERRY, 10, 0);
  sheet.limb(CRUST, beads('78,38,17 98,38,17'));
  for (const x of [72, 84, 96])
    sheet
      .line([x, 34], [x + 6, 25], cream[4])
      .line([x + 1, 34], [x + 7, 25], cream[4])
      .line([x + 2, 34], [x + 8, 25], amber[1]);
  const crown = Sheet.of(18, 10, (x, y) => CROWN.get(x >> 1, y >> 1));
  sheet
    .stamp(crown, 79, 12)
    .stamp(
      iced(
        drum(76, 40, () => COCOA),
        6,
        7,
      ),
      50,
      42,
    )
    .stamp(
      sprinkled(
        iced(
          drum(124, 48, () => cream),
          7,
          8,
          PINK,
        ),
        rose[3],
      ),
      26,
      80,
    );
  scatter(scatter(sheet, archedWindow(), '58,58 81,58 104,58'), STRAWBERRY, '51,35 118,35 29,73 39,73');
  scatter(sheet, turret, '2,66 150,66').stamp(iced(turned(Sheet.of(172, 58, BISCUIT), 0.92), 6, 7), 2, 126);
  const sign = signboard(BAKERY_NAME, gold[4], red[1], gold, 6);
  shadow(sheet, 90 - sign.w / 2, 100, sign.w, sign.h).stamp(sign, 88 - sign.w / 2, 98);
  for (const x of [19, 115]) sheet.stamp(shopWindow(x > 88), x, 150).stamp(awning(54, rose), x - 6, 141);
  scatter(sheet, candyPole(6, 46), '4,138 68,138 102,138 166,138');
  return sheet
    .stamp(arch(32, 41, gold[2]), 72, 143)
    .stamp(door(red), 75, 149)
    .stamp(BAGUETTES, 8, 172)
    .crop(0, 10, 176, 174);
}

/** A gingerbread chalet. */
export function tavern(): Sheet {
  const sheet = new Sheet(128, 120)
    .stamp(brickStack(16, 44), 88, 4)
    .polygon(points('22,84 22,56 64,14 106,56 106,84'), boards(earth, 6))
    .fill(22, 82, 84, 38, BISCUIT);
  const roof = Sheet.of(128, 72, (x, y) => {
    const down = y - Math.abs(x - 63.5) * 0.98;
    return Math.abs(x - 63.5) < 54 && down > 2 && down < 19 ? earth[down > 16 ? 0 : 1] : null;
  });
  sheet.stamp(iced(roof, 8, 9), 0, 0);
  for (let i = -4; i <= 4; i++)
    sheet.limb([red, teal, gold][(i + 6) % 3]!, beads(`${64 + i * 12},${4 + Math.abs(i) * 11.8},3`));
  sheet.stamp(grid('.rr.rr. rRrrrrq rrrrrrq .rrrrq. ..rrq.. ...q...'), 61, 29);
  for (const x of [43, 70]) sheet.stamp(litWindow(15, 17), x, 48);
  beam(shadow(sheet, 22, 82, 84, 4), 18, 79, 92, 4).fill(24, 68, 80, 11, (x, y) =>
    y < 70 ? cream[4] : x % 5 < 2 ? cream[3] : null,
  );
  for (const x of [30, 83]) sheet.stamp(litWindow(15, 17), x, 92).stamp(WINDOW_BOX, x - 1, 107);
  scatter(sheet, candyPole(4, 37), '22,83 102,83');
  return sheet
    .stamp(door(teal), 51, 85)
    .stamp(barrel(), 108, 102)
    .fill(2, 79, 18, 2, earth[1])
    .stamp(grid('x..........x x..........x'), 4, 81)
    .stamp(bewSign(), 0, 83);
}

/** Two rolling pins and a baguette. */
export function mountainGate(): Sheet {
  const sheet = scatter(new Sheet(136, 104), standingPin(104), '10,0 108,0').stamp(loaf(134, 16), 0, 22);
  const sign = signboard(['Montanha', 'dos Padeiros'], cream[4], earth[1], gold);
  return scatter(sheet, Sheet.of(1, 6, cream[2]), '50,40 85,40').stamp(sign, 68 - sign.w / 2, 45);
}

export function flourMill(): Animation {
  const tower = turned(new Sheet(104, 136).polygon(points('28,136 37,56 67,56 76,136'), BISCUIT))
    .limb(PINK, beads('52,52,19'), { squash: 0.8 })
    .limb(FLOUR, beads('36,62,4 68,62,4'))
    .stamp(CHERRY, 50, 31)
    .stamp(archedWindow(), 45, 78)
    .stamp(arch(16, 24, boards(earth, 4)), 44, 112);
  return animate(tower, 7, 6, (frame, i) =>
    frame
      .fill(0, 0, 104, 104, (x, y) => {
        for (let sail = 0; sail < 4; sail++) {
          const angle = ((sail + i / 6) * Math.PI) / 2;
          const along = (x - 51.5) * Math.cos(angle) + (y - 51.5) * Math.sin(angle);
          const across = (y - 51.5) * Math.cos(angle) - (x - 51.5) * Math.sin(angle);
          if (along < 0 || along > 49 || across < -1.5 || across > 13) continue;
          if (across < 1) return earth[1];
          if (along > 12) return along % 6 < 1.5 || across % 6 < 1.5 ? amber[2] : amber[4];
        }
        return null;
      })
      .limb(red, beads('52,52,4')),
  );
}
