// What the checkout's `play` and the installed one share.
import { spawn } from 'node:child_process';
import { UsageError } from '../command-line';

const OPENERS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

export function levelQuery(level: string, objectId: string | undefined): string {
  // With no object selected, Tiled leaves `%objectid` as it is.
  const from = objectId === undefined || objectId === '%objectid' ? undefined : objectId;
  if (from !== undefined && !/^\d+$/.test(from)) throw new UsageError(`"${from}" is not the id of an object.`);
  return `${new URLSearchParams({ level, ...(from && { from }) })}&debug`;
}

export function openInBrowser(port: number | undefined, query: string): void {
  const address = `http://localhost:${port}/?${query}`;
  console.log(address);
  const [program, ...first] = OPENERS[process.platform] ?? ['xdg-open'];
  spawn(program, [...first, address], { stdio: 'ignore', detached: true })
    .on('error', () => console.error('No browser could be started. Open that address yourself.'))
    .unref();
}
