import Phaser from 'phaser';
import { download, downloadImage } from '../platform/download';
import { t } from '../platform/language';
import { Listeners } from '../platform/listeners';
import { showNotice } from './html/message';
import { BASIC_LETTERS, MORE_LETTERS, MORE_SIGNS } from '../../assets/letters';

/** Lines are 10, 13 and 16 pixels high. */
export const FONT_SIZES = ['small', 'body', 'title'] as const;
const FONTS = FONT_SIZES.flatMap((size) => [size, `${size}-outlined`]);
const URLS = import.meta.glob<string>('../../assets/fonts/*.{png,xml}', {
  query: '?url',
  import: 'default',
  eager: true,
});
const NEEDS_FULL_FONTS = new RegExp(`(?![${BASIC_LETTERS}])[${MORE_LETTERS}${MORE_SIGNS}]`, 'u');

/** The full fonts have replaced the basic ones, so what was written without them must be written again. */
export const lettersArrived = new Listeners();
let fullFonts: Promise<void> | undefined;

async function downloadFont(file: string): Promise<[image: HTMLImageElement, xml: string]> {
  const urlOf = (ending: string): string => URLS[`../../assets/fonts/${file}.${ending}`] ?? file;
  return Promise.all([downloadImage(urlOf('png')), download(urlOf('xml')).then((response) => response.text())]);
}

async function loadFont(scene: Phaser.Scene, font: string, file: string): Promise<void> {
  const [image, xml] = await downloadFont(file);
  // Atlases are textures too, and one may have a font's name.
  const texture = `font/${file}`;
  if (scene.sys.textures.exists(texture)) return;
  scene.sys.textures.addImage(texture, image);
  scene.sys.cache.xml.add(file, new DOMParser().parseFromString(xml, 'text/xml'));
  Phaser.GameObjects.BitmapText.ParseFromAtlas(scene, font, texture, '__BASE', file);
}

export function loadFonts(scene: Phaser.Scene): Promise<void>[] {
  return FONTS.map((font) => loadFont(scene, font, font));
}

/** Settles when the fonts have what letters they can of this text. It throws if the download fails. */
export async function loadLettersFor(scene: Phaser.Scene, text: string): Promise<void> {
  if (!NEEDS_FULL_FONTS.test(text.normalize())) return;
  fullFonts ??= Promise.all(FONTS.map((font) => loadFont(scene, font, `${font}-full`))).then(
    () => lettersArrived.tell(),
    (error: unknown) => {
      fullFonts = undefined;
      throw error;
    },
  );
  await fullFonts;
}

/** For a text that nothing waited for, such as a name. Its letters show when they come. */
export function askForLetters(scene: Phaser.Scene, text: string): void {
  if (fullFonts || !NEEDS_FULL_FONTS.test(text)) return;
  loadLettersFor(scene, text).catch(() =>
    showNotice(t('shell.lettersFailed'), [{ label: t('shell.retry'), onPress: () => askForLetters(scene, text) }]),
  );
}
