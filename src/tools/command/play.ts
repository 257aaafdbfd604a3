import { existsSync, realpathSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { folded, withoutEnding } from '../../tiled/file/paths';
import { stemOf } from '../../tiled/pack/read-pack';
import { SERVED, type ServedPack } from '../../tiled/pack/served';
import { CALLER_FOLDER, ToolError, UsageError, type Command } from '../command-line';
import { levelQuery, openInBrowser } from '../maps/open-level';
import { packFolderOf } from '../pack/folder';
import { digestOf, readServed } from '../pack/serve-pack';
import { host, parsePort, PORT_OPTION } from './host';

const PATIENCE_MS = 10_000;
const LOOK_EVERY_MS = 1000;

async function isServing(port: number, folder: string): Promise<boolean> {
  try {
    const response = await fetch(`http://127.0.0.1:${port}/${SERVED.pack}`, {
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return ((await response.json()) as ServedPack).folder === digestOf(folder);
  } catch {
    return false;
  }
}

/** A server that Tiled started has no window to stop it in, so it goes when Tiled does. */
function leaveWithCaller(): void {
  const { ppid } = process;
  const look = (): void => {
    try {
      process.kill(ppid, 0);
    } catch (thrown) {
      if ((thrown as NodeJS.ErrnoException).code === 'ESRCH') process.exit();
    }
  };
  setInterval(look, LOOK_EVERY_MS).unref();
}

/** A stop goes by its id, which brings its team level. Any other map goes by its path, since it may share its name. */
async function levelName(path: string, folder: string): Promise<string> {
  const name = relative(folder, path).replaceAll('\\', '/');
  const stops = (await readServed(folder)).pack?.stops ?? [];
  if (stops.some(({ file }) => folded(file) === folded(name))) return stemOf(name).normalize();
  return withoutEnding(name);
}

export const play: Command = {
  takes: 'FILE [OBJECT_ID] [--port N]',
  does: "Opens a level in the browser, at that object. It serves the level's pack, unless --pack is doing so already",
  async run(args) {
    const { values, positionals } = parseArgs({ args, options: { port: PORT_OPTION }, allowPositionals: true });
    const [file, objectId, ...others] = positionals;
    if (!file || others.length > 0) throw new UsageError('play takes a file, and may take the id of an object.');
    if (!existsSync(resolve(CALLER_FOLDER, file))) throw new UsageError(`There is no file ${file}.`);
    const [path, wanted] = [realpathSync.native(resolve(CALLER_FOLDER, file)), parsePort(values.port)];
    const folder = packFolderOf(path) ?? dirname(path);
    const query = levelQuery(await levelName(path, folder), objectId);

    const port = (await isServing(wanted, folder)) ? wanted : await host(wanted, false, folder);
    if (!port)
      throw new ToolError(`Port ${wanted} is serving something other than ${folder}. Stop that, and try again.`);
    openInBrowser(port, query);
    leaveWithCaller();
    return 0;
  },
};
