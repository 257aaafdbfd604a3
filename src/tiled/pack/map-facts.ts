import type { MapFacts } from '../../rules/campaign/pack';
import { Morning } from '../../rules/road/level';
import { boss } from '../../rules/road/people/boss';
import type { ReadFile } from '../file/paths';
import type { Catalogues } from '../level/fields';
import { kindNamed } from '../level/kinds';
import { readProperties } from '../level/properties';
import { readMap } from '../map/read-map';
import type { Problem } from '../problem';

/** It reads no image and builds no level. What a broken map does not say is a default, and its problems say why. */
export async function readMapFacts(
  file: string,
  readFile: ReadFile,
  catalogues: Catalogues,
  problems: Problem[],
): Promise<MapFacts> {
  const map = await readMap(file, readFile, problems);
  const objects = (map?.layers ?? []).flatMap((layer) => layer.objects).sort((a, b) => a.id - b.id);
  const ofKind = (kind: string): typeof objects => objects.filter((object) => kindNamed(object.class) === kind);
  const context = { catalogues, classes: new Map(objects.map(({ id, class: name }) => [id, name])), problems };
  const morning = readProperties(Morning, map?.properties ?? [], { ...context, place: { file } }) ?? Morning.parse({});
  const last = ofKind('Boss').at(-1);
  const bossFields = last && readProperties(boss.schema, last.properties, { ...context, place: last.place });
  return {
    title: morning.title,
    region: morning.region,
    secrets: ofKind('Secret').map(({ id }) => id),
    ...(bossFields && { boss: bossFields.species }),
  };
}
