import { Listeners } from './listeners';

/** By each file's path. An address changes when its file does. */
export type Addresses = Readonly<Record<string, string>>;

/** Files on the page's own host. Each is downloaded once, and gives the very same bytes until it changes. */
export class RemoteFiles {
  readonly changed = new Listeners();
  private addresses: Map<string, string>;
  private readonly downloads = new Map<string, Promise<Uint8Array>>();

  constructor(addresses: Addresses) {
    this.addresses = new Map(Object.entries(addresses));
  }

  get paths(): string[] {
    return [...this.addresses.keys()];
  }

  /** The way to read each file whose path passes the test. */
  loose(isWanted: (path: string) => boolean = () => true): Map<string, () => Promise<Uint8Array | undefined>> {
    return new Map(this.paths.filter(isWanted).map((path) => [path, () => this.read(path)]));
  }

  /** It throws if the file exists but did not come. */
  async read(path: string): Promise<Uint8Array | undefined> {
    const address = this.addresses.get(path.normalize());
    if (!address) return undefined;
    const bytes = this.downloads.get(address) ?? download(address);
    this.downloads.set(address, bytes);
    try {
      return await bytes;
    } catch (failure) {
      this.downloads.delete(address);
      throw failure;
    }
  }

  replace(addresses: Addresses): void {
    this.addresses = new Map(Object.entries(addresses));
    const live = new Set(this.addresses.values());
    for (const address of this.downloads.keys()) if (!live.has(address)) this.downloads.delete(address);
    this.changed.tell();
  }
}

async function download(address: string): Promise<Uint8Array> {
  const response = await fetch(import.meta.env.BASE_URL + address);
  if (!response.ok) throw new Error(`Could not fetch ${address}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
