import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { findWebKit } from '../../../src/tools/setup/webkit.js';
import { openSession } from './client';
import { Programs } from './programs';

const WINDOW = fileURLToPath(new URL('webkit-window.js', import.meta.url));

/** The driver cannot pick a port and tell which. */
async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK, which keeps what pages store under `profile` and puts downloads in `profile/downloads`. */
export async function openWebKit(profile: string) {
  const { driver, gjs, xvfb } = findWebKit();
  const programs = new Programs({ GDK_BACKEND: 'x11', NO_AT_BRIDGE: '1' });
  await programs.hideWindows(xvfb);
  const port = await freePort();
  const server = `http://127.0.0.1:${port}`;
  programs.start(driver, [`--port=${port}`]);
  await expect(() => fetch(`${server}/status`)).toPass({ timeout: 30_000 });
  const options = { binary: gjs, args: ['--module', WINDOW, profile] };
  return openSession(server, { 'webkitgtk:browserOptions': options }, () => programs.stop());
}
