import { checkLimit, LIMITS } from '../limits';

// Checking every field of a crowded map takes seconds, so what it holds is counted first.

interface Unchecked {
  type?: unknown;
  layers?: unknown;
  objects?: unknown;
}

/** Refuses a map, in its JSON shape and not yet checked, that has too many layers or objects. */
export function checkCounts(map: unknown): void {
  const counts = { layers: 0, groups: 0, objects: 0 };
  const visit = (holder: Unchecked | null): void => {
    if (Array.isArray(holder?.objects)) counts.objects += holder.objects.length;
    for (const layer of Array.isArray(holder?.layers) ? (holder.layers as (Unchecked | null)[]) : []) {
      counts[layer?.type === 'group' ? 'groups' : 'layers']++;
      visit(layer);
    }
  };
  visit(map as Unchecked);
  checkLimit(counts.layers, LIMITS.layers, 'layers');
  checkLimit(counts.groups, LIMITS.layers, 'groups');
  checkLimit(counts.objects, LIMITS.objects, 'objects');
}

/** The same before XML is parsed, which is slow too. It starts after the tilesets, whose collision shapes do not count. */
export function checkTagCounts(xml: string): void {
  const layers = xml.slice(xml.lastIndexOf('</tileset>') + 1);
  const count = (tags: RegExp): number => layers.match(tags)?.length ?? 0;
  checkLimit(count(/<(layer|objectgroup|imagelayer)[\s/>]/g), LIMITS.layers, 'layers');
  checkLimit(count(/<object[\s/>]/g), LIMITS.objects, 'objects');
}
