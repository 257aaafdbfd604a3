import potpack from 'potpack';
import { glyphOf, type FontName, type Glyph } from '../lib/font';
import { INK } from '../lib/palette';
import { Sheet } from '../lib/sheet';

export interface FontShape {
  source: FontName;
  lineHeight: number;
  baseline: number;
}

// Tinted in play, so pure white.
const FILL = 'ffffff';

function draw({ rows }: Glyph, outlined: boolean): Sheet {
  const plain = Sheet.of(rows[0]?.length ?? 0, rows.length, (x, y) => (rows[y]![x] === '1' ? FILL : null));
  if (!outlined) return plain;
  const lined = plain.outline();
  const shadow = lined.map(() => INK);
  return new Sheet(lined.w, lined.h + 1).stamp(shadow, 0, 1).stamp(lined, 0, 0);
}

/** A picture and its BMFont description. */
export function bitmapFont(
  { source, lineHeight, baseline }: FontShape,
  letters: readonly string[],
  outlined: boolean,
): { image: Sheet; xml: string } {
  const margin = outlined ? 1 : 0;
  const boxes = letters.flatMap((letter) => {
    const glyph = glyphOf(source, letter);
    if (!glyph) return [];
    const sheet = draw(glyph, outlined);
    return [{ letter, glyph, sheet, w: sheet.w + 1, h: sheet.h + 1, x: 0, y: 0 }];
  });
  const { w, h } = potpack([...boxes]);
  const image = boxes.reduce((all, { sheet, x, y }) => all.stamp(sheet, x, y), new Sheet(w, h));
  const chars = boxes.map(
    ({ letter, glyph, sheet, x, y }) =>
      `<char id="${letter.charCodeAt(0)}" x="${x}" y="${y}" width="${sheet.w}" height="${sheet.h}" ` +
      `xoffset="${glyph.left - margin}" yoffset="${baseline - glyph.rise - margin}" xadvance="${glyph.advance}"/>`,
  );
  const head = `<font><info face="${source}" size="${lineHeight}"/><common lineHeight="${lineHeight}" base="${baseline}"/>`;
  return { image, xml: `${head}<chars>\n${chars.join('\n')}\n</chars></font>\n` };
}
