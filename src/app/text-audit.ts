import Phaser from 'phaser';
import { view } from '../platform/screen';
import { Label } from '../ui/label';

interface Shown {
  label: Label;
  /** Labels of one layer must not overlap; a newer layer may cover an older one. */
  group: object;
  bounds: Phaser.Geom.Rectangle;
}

const UNTRANSLATED = /\b[a-z]{3,}\.[a-z]\w{3,}(?<!\.json)\b|\{\{|undefined|NaN|\[object/;
/** A line's box has room above its letters for accents. */
const SLACK = 2;

function collect(item: Phaser.GameObjects.GameObject, group: object): Shown[] {
  if (item instanceof Phaser.GameObjects.Container) {
    return item.visible && item.alpha > 0 ? item.list.flatMap((child) => collect(child, group)) : [];
  }
  if (!(item instanceof Label) || !item.visible || item.alpha === 0 || !item.words) return [];
  const { tx, ty } = item.getWorldTransformMatrix();
  const { scrollX, scrollY } = item.scene.cameras.main;
  const scrolls = (group as Partial<Phaser.GameObjects.Container>).scrollFactorX ?? 1;
  const bounds = new Phaser.Geom.Rectangle(
    tx - scrollX * scrolls,
    ty - scrollY * scrolls + SLACK,
    item.width,
    item.height - SLACK,
  );
  return [{ label: item, group, bounds }];
}

function faultsOf({ label, group, bounds }: Shown, others: readonly Shown[]): string[] {
  const lacking = [...label.words].filter((letter) => letter !== '\n' && !label.fontData.chars[letter.charCodeAt(0)]);
  const overlapped = others.filter(
    (other) => other.group === group && Phaser.Geom.Rectangle.Overlaps(other.bounds, bounds),
  );
  const isCutOff = bounds.x < 0 || bounds.y < 0 || bounds.right > view.width || bounds.bottom > view.height;
  return [
    ...(UNTRANSLATED.test(label.words) ? ['is missing a text or a value'] : []),
    ...(lacking.length > 0 ? [`has letters that the font lacks: ${lacking.join('')}`] : []),
    ...(label.fits ? [] : ['does not fit its box']),
    ...(isCutOff ? ['is cut off by the edge of the view'] : []),
    ...overlapped.map((other) => `overlaps "${other.label.words}"`),
  ].map((fault) => `"${label.words}" ${fault}`);
}

/** Every text in the scenes that are running, and what is wrong with any of them. */
export function auditText(phaser: Phaser.Game): { texts: string[]; faults: string[] } {
  const shown = phaser.scene
    .getScenes(true)
    .flatMap((scene) => scene.children.list.flatMap((item) => collect(item, item instanceof Label ? scene : item)));
  return {
    texts: shown.map(({ label }) => label.words),
    faults: shown.flatMap((one, index) => faultsOf(one, shown.slice(index + 1))),
  };
}
