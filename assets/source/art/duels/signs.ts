// What every duel shows: where to strike, where not to stand, the knight's chances and the white flag.
import { around, burst, easeOut, star } from '../effects/shapes';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, times, type Pack } from '../lib/pack';
import { INK, RAMPS, WHITE, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { beam } from '../terrain/materials';

const { blue, cloud, gold, leaf, night, red } = RAMPS;

const SHIELD = '4444443 4BBGbb2 4BGGGb2 4BBGbv2 4BBGbv2 .3Bbv2. ..3v2.. ...2...';

/** Four corners that close in. */
function target(frame: number): Sheet {
  const sheet = new Sheet(30, 30);
  const out = [0, 1, 3, 4, 3, 1][frame]!;
  for (const x of [out, 22 - out]) {
    for (const y of [out, 22 - out]) {
      const colour = frame % 3 ? blue[3] : WHITE;
      sheet.fill(x, y < 11 ? y : y + 5, 8, 3, colour).fill(x < 11 ? x : x + 5, y, 3, 8, colour);
    }
  }
  return sheet.outline();
}

/** A ring on the floor, and an arrowhead that points at it. */
function mark(w: number, frame: number, [dark, light]: [Colour, Colour]): Sheet {
  const sheet = new Sheet(w, 18).ellipse(w / 2, 14.5, w / 2, 3.5, (x, y) => {
    const inside = ((x + 0.5 - w / 2) / (w / 2 - 3)) ** 2 + ((y - 14) / 1.8) ** 2 < 1;
    return inside ? dark : frame % 2 ? WHITE : light;
  });
  const top = [0, 1, 3, 1][frame]!;
  return sheet
    .polygon(
      [
        [w / 2 - 5, top],
        [w / 2 + 5, top],
        [w / 2, top + 6],
      ],
      light,
    )
    .outline();
}

function flag(frame: number): Sheet {
  const sheet = beam(new Sheet(52, 46), 25, 2, 2, 44).fill(24, 0, 4, 3, gold[3]);
  for (let x = 27; x < 50; x++) {
    const phase = (x - 27) / 3.4 - (frame * Math.PI) / 3;
    const top = 4 + Math.round((Math.sin(phase) * (x - 27)) / 11);
    sheet.fill(x, top, 1, 15, (_, y) => (y === top + 14 || Math.cos(phase) > 0.6 ? cloud[2] : WHITE));
  }
  return sheet.outline();
}

export function signs(): Pack {
  const marks = (w: number, colours: [Colour, Colour]): Sheet[] => times(4, (frame) => mark(w, frame, colours));
  return {
    sprites: {
      target: loop(12, times(6, target)),
      'mark/danger': loop(12, marks(20, [red[0], red[3]])),
      'mark/wide': loop(12, marks(68, [red[0], red[3]])),
      'mark/chance': loop(8, marks(28, [leaf[1], leaf[4]])),
      shadow: new Sheet(64, 6).ellipse(32, 3, 32, 3, `${INK}60`),
      'chance/kept': grid(SHIELD).outline().padded(10, 10),
      'chance/lost': grid(SHIELD)
        .map(() => night[3])
        .outline()
        .padded(10, 10),
      flag: loop(9, times(6, flag)),
      dot: Sheet.of(2, 2, WHITE).outline(),
      wind: Sheet.of(128, 96, (x, y) => {
        const line = Math.floor(y / 12);
        const along = (x + line * 49) % 128;
        return y % 12 < 2 && along < 22 + noise(line, 2) * 30
          ? `${y % 12 ? cloud[0] : WHITE}${along < 8 ? '70' : 'f0'}`
          : null;
      }),
      blow: burst(22, 7, [72, 72], (sheet, t) => {
        if (t < 0.6)
          star(
            star(sheet, [36, 36], 8, 20 + t * 26, 9, gold[3], t / 8),
            [36, 36],
            8,
            14 + t * 16,
            6 - t * 6,
            WHITE,
            t / 8,
          );
        for (let spark = 0; spark < 8 && t > 0.2; spark++)
          star(
            sheet,
            around([36, 36], spark / 8 + 0.06, 12 + easeOut(t) * 19),
            4,
            6 - t * 3.4,
            1.6,
            spark % 2 ? WHITE : gold[3],
          );
      }),
    },
  };
}
