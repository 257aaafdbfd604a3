// A whole pack: its manifest, its maps, and what only the two together can get wrong.
import { CATALOGUES } from '../../content/catalogues';
import { campaignOf } from '../../content/campaign';
import { findStop, KINGDOM, morningsOf, type Pack, type Stop } from '../../rules/campaign/pack';
import { meansGuillotine } from '../../rules/morning/record';
import { whyUnlettered } from '../../tiled/advice/unlettered';
import { LIMITS } from '../../tiled/limits';
import { pngSize } from '../../tiled/map/images';
import { MANIFEST_FILE, type Manifest } from '../../tiled/pack/manifest';
import { isManifest, type PackFiles } from '../../tiled/pack/pack-files';
import { mapsIn, readPack } from '../../tiled/pack/read-pack';
import { error, hasErrors, Refusal, warning, type Problem } from '../../tiled/problem';
import type { CheckedMap, MapJob } from '../maps/check-map';
import { secondsOf } from '../maps/check-report';
import { openPack } from './folder';

const PICTURE = { width: 640, height: 360 };
const JPEG_START = 0xff;

export interface CheckedPack {
  /** The verdict on the pack itself, which fails if any stop does. */
  whole: CheckedMap;
  sound?: { pack: Pack; manifest: Manifest; files: PackFiles };
}

async function* checkPicture({ picture = KINGDOM }: Pack, { readFile }: PackFiles): AsyncGenerator<string> {
  const bytes = picture === KINGDOM ? undefined : await readFile(picture);
  if (!bytes) return;
  const size = pngSize(bytes);
  if (!size && bytes[0] !== JPEG_START) yield `the picture ${picture} is neither a PNG nor a JPEG, and is not drawn.`;
  else if (size && Math.max(size.width, size.height) > LIMITS.pixelsASide)
    yield `the picture ${picture} is not drawn: it is past the limit of ${LIMITS.pixelsASide} pixels a side.`;
  else if (size && size.width * PICTURE.height !== size.height * PICTURE.width)
    yield `the picture ${picture} is ${size.width} × ${size.height}, so its edges are cut off. Make it 640 × 360.`;
}

function* checkLetters({ title, stops }: Pack): Generator<string> {
  const said = stops.flatMap(({ id, lines = {} }) =>
    Object.entries(lines).map(([line, words]) => [`the "${line}" of "${id}"`, words] as const),
  );
  for (const [what, words] of [['"title"', title] as const, ...said])
    for (const reason of whyUnlettered(words)) yield `${what}: ${reason}`;
}

/** Why a stop whose own map is fine would still never open, or never be finished. */
function* checkStop(stop: Stop, maps: ReadonlyMap<string, CheckedMap>, file: string): Generator<Problem> {
  const { id, after, foundBy, times } = stop;
  const [map, earlier] = [maps.get(id), maps.get(after[0] ?? '')?.checked];
  const secret = earlier?.verdict.treasure.find(({ place }) => earlier.level.placed[place]?.id === foundBy);
  if (secret?.needs === 'never')
    yield error(
      { file },
      `"${id}" can never be reached: the knight cannot get to Secret #${foundBy} of "${after[0]}".`,
    );
  if (!map?.ok) return;
  const { stars = 0, route } = map.checked?.verdict ?? {};
  // By the road's own clock, which stops while the view is away.
  const seconds = secondsOf(route?.road.tick ?? 0);
  if (meansGuillotine(stars) && !stop.ending && !stop.errand)
    yield error(
      { file },
      `"${id}" can never be finished: its coins buy one star, and the king accepts no fewer than two.`,
    );
  const unproved = times.filter((time) => seconds > time);
  if (unproved.length > 0)
    yield warning(
      { file },
      `"${id}": the checker's route takes ${seconds} s, so nothing proves that ${unproved.join(' or ')} s can be beaten.`,
    );
}

/** `checkMap` checks one map and may tell of it. Maps that no stop names are checked only if `withStrays`. */
export async function checkPack(
  given: string,
  checkMap: (job: MapJob) => Promise<CheckedMap>,
  withStrays: boolean,
): Promise<CheckedPack> {
  try {
    return await checkFiles(given, await openPack(given), checkMap, withStrays);
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    return { whole: { file: given, ok: false, problems: [error({ file: given }, thrown.message)] } };
  }
}

async function checkFiles(
  given: string,
  files: PackFiles,
  checkMap: (job: MapJob) => Promise<CheckedMap>,
  withStrays: boolean,
): Promise<CheckedPack> {
  const folder = given.replaceAll('\\', '/').replace(/\/+$/, '');
  const shown = (path: string): string => (folder === '.' ? path : `${folder}/${path}`);
  const manifestName = files.names.find((name) => isManifest(name) && !name.includes('/'));
  const file = manifestName ? shown(manifestName) : given;
  const { pack, manifest, problems: ofReading } = await readPack(files, CATALOGUES);
  if (!pack || !manifest) {
    const problems = ofReading.map((one) => ({
      ...one,
      file: files.names.includes(one.file) ? shown(one.file) : file,
    }));
    return { whole: { file, ok: false, problems } };
  }

  const job = { readFile: files.readFile, content: campaignOf(pack), shown };
  const maps = new Map<string, CheckedMap>();
  for (const stop of pack.stops) maps.set(stop.id, await checkMap({ ...job, file: stop.file }));
  const problems = pack.stops.flatMap((stop) => [...checkStop(stop, maps, file)]);
  const failed = [...maps].filter(([, { ok }]) => !ok).map(([id]) => findStop(pack, id)?.file);
  if (failed.length > 0) problems.unshift(error({ file }, `not every stop is proved. Mend ${failed.join(', ')}.`));

  const warnings = [...checkLetters(pack)];
  for await (const message of checkPicture(pack, files)) warnings.push(message);
  const strays = (await mapsIn(files)).filter((name) => !pack.stops.some((stop) => stop.file === name));
  if (strays.length > 0)
    warnings.push(`no stop names ${strays.join(', ')}. To be played, a map needs a row in ${MANIFEST_FILE}.`);
  if (withStrays) for (const stray of strays) await checkMap({ ...job, file: stray });
  problems.push(...warnings.map((message) => warning({ file }, message)));

  const ok = !hasErrors(problems);
  const mornings = morningsOf(pack).length;
  const note = `pack "${pack.id}": mornings ${mornings}, errands ${pack.stops.length - mornings}; every stop can be reached`;
  return { whole: { file, ok, problems, ...(ok && { note }) }, ...(ok && { sound: { pack, manifest, files } }) };
}
