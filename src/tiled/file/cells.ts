import { boxAround, cornersOf, type Box } from '../box';
import { checkArea, checkLimit, LIMITS } from '../limits';
import { Refusal } from '../problem';
import type { Chunk, RawLayer } from './schemas';
import { unpack } from './unpack';

/** A box in tiles, and the gid of each of its cells, row by row, flags included. */
export interface Grid extends Box {
  gids: Uint32Array;
}

/** The box that a tile layer declares. It refuses one past the limits, at no cost. */
export function measureLayer(layer: RawLayer, infinite: boolean): Box {
  const chunks = chunksOf(layer, infinite);
  const box = boxAround(chunks.flatMap(cornersOf));
  checkArea(box);
  const cells = chunks.reduce((total, chunk) => total + chunk.width * chunk.height, 0);
  checkLimit(cells, LIMITS.cellsALayer, 'cells');
  return box;
}

export function readGrid(layer: RawLayer, infinite: boolean): Grid {
  const box = measureLayer(layer, infinite);
  const gids = new Uint32Array(box.width * box.height);
  for (const chunk of chunksOf(layer, infinite)) {
    const cells = readChunk(chunk, layer);
    for (let row = 0; row < chunk.height; row++) {
      const start = (chunk.y - box.y + row) * box.width + chunk.x - box.x;
      gids.set(cells.subarray(row * chunk.width, (row + 1) * chunk.width), start);
    }
  }
  return { ...box, gids };
}

function chunksOf(layer: RawLayer, infinite: boolean): Chunk[] {
  if (layer.chunks.length > 0) return layer.chunks;
  const isBlank = typeof layer.data === 'string' ? layer.data.trim() === '' : layer.data.length === 0;
  return infinite && isBlank ? [] : [layer];
}

function readChunk({ data, width, height }: Chunk, { encoding, compression }: RawLayer): Uint32Array {
  const declared = width * height;
  const checkCount = (found: number): void => {
    if (found !== declared) throw new Refusal(`it holds ${found} cells, and ${width} × ${height} takes ${declared}.`);
  };

  if (typeof data === 'string' && encoding === 'base64') {
    const bytes = unpack(data, compression, declared * 4);
    checkCount(bytes.length / 4);
    const view = new DataView(bytes.buffer);
    return new Uint32Array(declared).map((_, index) => view.getUint32(index * 4, true));
  }
  if (typeof data === 'string' && encoding !== 'csv') {
    throw new Refusal(`unknown encoding "${encoding}". Choose from: csv, base64.`);
  }
  const cells = typeof data === 'string' ? splitCsv(data) : data;
  checkCount(cells.length);
  return new Uint32Array(declared).map((_, index) => {
    const gid = cells[index];
    // Some exporters write a flipped tile as a negative 32-bit number.
    if (typeof gid === 'number' && (gid === gid >>> 0 || gid === (gid | 0))) return gid;
    throw new Refusal(`cell ${index + 1} of its data is not a tile's number.`);
  });
}

/** Tiled's CSV is a JSON list without its brackets, and `JSON.parse` makes no string for each cell. */
function splitCsv(text: string): unknown[] {
  const list = text.trim().replace(/,$/, '');
  try {
    return JSON.parse(`[${list}]`) as unknown[];
  } catch {
    return list.split(',').map(Number);
  }
}
