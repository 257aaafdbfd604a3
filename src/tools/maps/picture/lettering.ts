import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import type { Point } from '../../../tiled/box';
import { childrenOf } from '../../../tiled/file/xml';
import { PROJECT_ROOT } from '../disk';
import { readPng } from './bitmap';
import type { Canvas } from './canvas';

const FONT = join(PROJECT_ROOT, 'assets/fonts/body-outlined');
type Glyph = Record<'id' | 'x' | 'y' | 'width' | 'height' | 'xoffset' | 'yoffset' | 'xadvance', number>;

/** Writes in the game's own bitmap font. */
export class Lettering {
  private readonly sheet = readPng(readFileSync(`${FONT}.png`));
  private readonly glyphs = new Map<string, Glyph>();

  constructor() {
    const font = parseXml(readFileSync(`${FONT}.xml`, 'utf8')).root as XmlElement;
    for (const { name, attributes } of childrenOf(font).flatMap(childrenOf)) {
      if (name !== 'char') continue;
      const glyph = Object.fromEntries(Object.entries(attributes).map(([key, value]) => [key, Number(value)])) as Glyph;
      this.glyphs.set(String.fromCodePoint(glyph.id), glyph);
    }
  }

  write(canvas: Canvas, text: string, { x, y }: Point, tint = 0xffffff): void {
    for (const glyph of this.glyphsOf(text)) {
      const to = { ...glyph, x: Math.round(x) + glyph.xoffset, y: Math.round(y) + glyph.yoffset };
      if (this.sheet) canvas.paste(this.sheet, glyph, { to, tint });
      x += glyph.xadvance;
    }
  }

  /** The text in lines no wider than so many pixels. */
  wrap(text: string, pixels: number): string[] {
    const lines: string[] = [];
    for (const word of text.split(' ')) {
      const longer = `${lines.at(-1)} ${word}`;
      const width = this.glyphsOf(longer).reduce((total, { xadvance }) => total + xadvance, 0);
      if (lines.length > 0 && width <= pixels) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }

  private glyphsOf(text: string): Glyph[] {
    return [...text.replaceAll('›', '>')].flatMap((letter) => this.glyphs.get(letter) ?? this.glyphs.get('?') ?? []);
  }
}
