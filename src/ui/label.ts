import Phaser from 'phaser';
import type { Box } from './box';
import { COLOURS, type ColourName } from './colours';
import { askForLetters, FONT_SIZES } from './fonts';

export type FontSize = (typeof FONT_SIZES)[number];

export interface LabelStyle {
  size?: FontSize;
  /** Brown unless outlined, then white. */
  colour?: ColourName;
  /** An ink line round each letter, for light text and for text over a picture. */
  outlined?: boolean;
  align?: 'left' | 'centre' | 'right';
  valign?: 'top' | 'middle';
}

/** Text in a box. It wraps at the box's width and drops to a smaller font if it must. */
export class Label extends Phaser.GameObjects.BitmapText {
  /** The text as given, before wrapping. */
  words = '';
  private lines: string[] = [];

  constructor(
    scene: Phaser.Scene,
    readonly room: Box,
    words: string,
    private readonly style: LabelStyle = {},
  ) {
    super(scene, room.x, room.y, 'body');
    this.setColour(style.colour ?? (style.outlined ? 'white' : 'brown')).setWords(words);
    scene.add.existing(this);
  }

  get fits(): boolean {
    return this.width <= this.room.width && this.height <= this.room.height;
  }

  setColour(colour: ColourName): this {
    return this.setTint(COLOURS[colour]);
  }

  setWords(given: string): this {
    const words = given.normalize();
    if (words === this.words) return this;
    this.words = words;
    askForLetters(this.scene, words);
    const { size = 'body', outlined, align = 'left', valign = 'top' } = this.style;
    for (const trial of FONT_SIZES.slice(0, FONT_SIZES.indexOf(size) + 1).reverse()) {
      const font = outlined ? `${trial}-outlined` : trial;
      this.setFont(font, (this.scene.cache.bitmapFont.get(font) as { data: { size: number } }).data.size);
      this.lines = this.wrapped(words);
      this.setText(this.lines);
      if (this.fits) break;
    }
    const share = { left: 0, centre: 0.5, right: 1 }[align];
    this.align = share * 2;
    return this.setPosition(
      this.room.x + Math.floor((this.room.width - this.width) * share),
      this.room.y + (valign === 'middle' ? Math.floor((this.room.height - this.height) / 2) : 0),
    );
  }

  /** Shows only the first letters, each where it will stay. */
  reveal(letters: number): this {
    return this.setText(this.lines.join('\n').slice(0, letters));
  }

  private wrapped(words: string): string[] {
    const widthOf = (line: string): number =>
      [...line].reduce((width, letter) => {
        const glyph = this.fontData.chars[letter.charCodeAt(0)] as { xAdvance?: number } | undefined;
        return width + (glyph?.xAdvance ?? 0);
      }, 0);
    return words.split('\n').flatMap((paragraph) =>
      paragraph.split(' ').reduce<string[]>((lines, word) => {
        const joined = `${lines.at(-1)} ${word}`;
        return lines.length > 0 && widthOf(joined) <= this.room.width ? lines.with(-1, joined) : [...lines, word];
      }, []),
    );
  }
}
