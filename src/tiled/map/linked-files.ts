import { parseDocument, parseFields, type DocumentKind } from '../file/document';
import { resolvePath, type ReadFile } from '../file/paths';
import { RawTemplate, RawTileset, type RawObject, type TilesetEntry } from '../file/schemas';
import { attempt, Refusal, type Whereabouts, type Problem } from '../problem';
import type { MissingFile } from './missing';
import { toTileset, type ListedTileset, type Tileset } from './tiles';

export interface Template {
  object: RawObject;
  /** What its gid counts in. The map need not list it. */
  tilesets: ListedTileset[];
}

/** Reads the tilesets and templates that a map names: each once, and as many at a time as are asked for. */
export class LinkedFiles {
  readonly missing: MissingFile[] = [];
  private readonly tilesets = new Map<string, Promise<Tileset | undefined>>();
  private readonly templates = new Map<string, Promise<Template | undefined>>();

  constructor(
    private readonly readFile: ReadFile,
    private readonly problems: Problem[],
  ) {}

  /** Whether it was asked for three or more files, and found none. */
  get isAstray(): boolean {
    return this.missing.length > 2 && this.missing.length === this.tilesets.size + this.templates.size;
  }

  async listTilesets(entries: readonly TilesetEntry[], file: string): Promise<ListedTileset[]> {
    const sorted = entries.toSorted((a, b) => a.firstgid - b.firstgid);
    return Promise.all(
      sorted.map(async (entry) => ({ firstgid: entry.firstgid, tileset: await this.tileset(entry, file) })),
    );
  }

  /** `user` is where the path is written. */
  template(written: string, user: Whereabouts): Promise<Template | undefined> {
    return once(this.templates, resolvePath(user.file, written), async (path) => {
      const raw = await this.read(path, 'template', user, (document) => {
        const template = parseFields(RawTemplate, document);
        const nested = template.object.template;
        if (nested) throw new Refusal(`templates cannot nest, and this one is made from "${nested}".`);
        return template;
      });
      return raw && { object: raw.object, tilesets: await this.listTilesets(raw.tileset ? [raw.tileset] : [], path) };
    });
  }

  private async tileset(entry: TilesetEntry, file: string): Promise<Tileset | undefined> {
    if (!entry.source) return attempt({ file }, this.problems, () => toTileset(parseFields(RawTileset, entry), file));
    return once(this.tilesets, resolvePath(file, entry.source), (path) =>
      this.read(path, 'tileset', { file }, (document) => toTileset(parseFields(RawTileset, document), path)),
    );
  }

  private async read<T>(
    path: string,
    kind: DocumentKind,
    user: Whereabouts,
    parse: (document: unknown) => T,
  ): Promise<T | undefined> {
    const bytes = await this.readFile(path);
    if (bytes) return attempt({ file: path }, this.problems, () => parse(parseDocument(bytes, kind)));
    this.missing.push({ kind, path, user });
    return undefined;
  }
}

function once<T>(known: Map<string, T>, path: string, read: (path: string) => T): T {
  const value = known.get(path) ?? read(path);
  known.set(path, value);
  return value;
}
