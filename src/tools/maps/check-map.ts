import { checkLevel, type Verdict } from '../../bots/road/check';
import { CAMPAIGN } from '../../content/campaign';
import { PRODUCTS } from '../../content/products';
import { ROAD } from '../../content/road';
import { CATALOGUES } from '../../content/catalogues';
import { shopOf, type CampaignContent } from '../../rules/campaign/campaign';
import { isErrand } from '../../rules/campaign/pack';
import type { Level } from '../../rules/road/level';
import { loadLevel, type MapPicture, type ReadFile } from '../../tiled/load-level';
import { readMap } from '../../tiled/map/read-map';
import { hasErrors, type Whereabouts, type Problem } from '../../tiled/problem';
import { checkFoes } from './check-foes';
import { checkWithoutSymptoms } from './symptoms';

/** Of processor time, so that a busy machine proves what an idle one does. */
export const LIMIT_SECONDS = 120;

export interface MapJob {
  file: string;
  readFile: ReadFile;
  /** The pack whose team meets its foes. */
  content?: CampaignContent;
  /** How a report names a path of `readFile`'s. */
  shown?: (path: string) => string;
}

interface CheckOptions extends Pick<MapJob, 'content'> {
  limitSeconds?: number;
  onStage?: (stage: string) => void;
}

export interface CheckedMap {
  file: string;
  ok: boolean;
  problems: Problem[];
  /** One more line for its report. */
  note?: string;
  /** Missing when the map did not load. */
  checked?: {
    level: Level;
    picture: MapPicture;
    verdict: Verdict;
    /** Where Tiled shows an object, given its place in `level.placed`. */
    placeOf: (place: number) => Whereabouts;
  };
}

export type Checked = NonNullable<CheckedMap['checked']>;

export function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Reads a map and checks its level. The reader's problems and the checker's come together. */
export async function checkMap(
  file: string,
  readFile: ReadFile,
  { limitSeconds = LIMIT_SECONDS, onStage, content = CAMPAIGN }: CheckOptions = {},
): Promise<CheckedMap> {
  const { level, picture, problems, meant } = await loadLevel(file, readFile, CATALOGUES);
  if (!level || !picture) return { file, ok: false, problems };
  const objects = (await readMap(file, readFile, []))?.layers.flatMap((layer) => layer.objects) ?? [];
  const placeOf = (place: number): Whereabouts =>
    objects.find(({ id }) => id === level.placed[place]?.id)?.place ?? { file };

  const deadline = processorSeconds() + limitSeconds;
  let looks = 0;
  const isOutOfTime = (): boolean => looks++ % 64 === 0 && processorSeconds() >= deadline;
  const shop = shopOf({ level, content: { products: PRODUCTS } });
  // An errand buys no breakfast, so its route stops for no coin.
  const asked = (tried: Level): Level =>
    isErrand(content.pack, level.name) ? { ...tried, morning: { ...tried.morning, stars: 1 } } : tried;
  const check = (tried: Level): Verdict =>
    checkLevel({ level: asked(tried), content: ROAD }, shop, { isOutOfTime, onStage });
  const verdict = checkWithoutSymptoms(level, meant, check, () => processorSeconds() >= deadline);
  if (verdict.route) verdict.findings.push(...checkFoes({ level, content }, verdict.route));
  for (const { severity, message, place, tile } of verdict.findings) {
    const shown = tile && { tile: { x: tile.x + picture.origin.x, y: tile.y + picture.origin.y } };
    problems.push({ ...(place === undefined ? { file, ...shown } : placeOf(place)), severity, message });
  }
  return { file, ok: !hasErrors(problems), problems, checked: { level, picture, verdict, placeOf } };
}
