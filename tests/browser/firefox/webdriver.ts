import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { findFirefox } from '../../../src/tools/setup/firefox.js';

const PREFERENCES = {
  // With no graphics card, Firefox would refuse WebGL.
  'webgl.force-enabled': true,
  // Keeps the browser from calling its maker's servers. `localhost` needs no look-up.
  'network.dns.disabled': true,
};

/** Firefox as it is installed, through WebDriver. Playwright drives only a build of its own. */
export async function openFirefox() {
  const { firefox, driver, xvfb } = findFirefox();
  const children: ChildProcess[] = [];
  const stop = () => children.forEach((child) => child.kill());
  /** Gives the first line that the program prints. */
  const start = async (program: string, args: string[], env = {}) => {
    const child = spawn(program, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'ignore'] });
    children.push(child);
    return (await once(createInterface(child.stdout), 'line'))[0];
  };
  // On Linux a headless Firefox has no WebGL, so it gets a display that nobody sees.
  const display = xvfb && { DISPLAY: `:${await start(xvfb, ['-displayfd', '1', '-nolisten', 'tcp'])}` };
  const greeting = await start(driver, ['--port', '0', '--websocket-port', '0'], display);
  let base = `http://${/Listening on (\S+)/.exec(greeting)![1]}/session`;

  const call = async (path: string, body?: object, method = body ? 'POST' : 'GET') => {
    const response = await fetch(base + path, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };

  const options = {
    binary: firefox,
    args: [...(xvfb ? [] : ['-headless']), '-width=820', '-height=600'],
    prefs: PREFERENCES,
  };
  const alwaysMatch = { 'moz:firefoxOptions': options, timeouts: { script: 90_000 } };
  const { sessionId, capabilities } = await call('', { capabilities: { alwaysMatch } }).catch((error) => {
    stop();
    throw error;
  });
  base += `/${sessionId}`;

  return {
    version: `${capabilities.browserName} ${capabilities.browserVersion}`,
    goTo: (url: string) => call('/url', { url }),
    /** Runs a function's body in the page, and waits for what it returns. */
    run: (script: string) => call('/execute/sync', { script, args: [] }),
    key: (value: string, down: boolean) =>
      call('/actions', {
        actions: [{ type: 'key', id: 'keys', actions: [{ type: down ? 'keyDown' : 'keyUp', value }] }],
      }),
    screenshot: async () => Buffer.from(await call('/screenshot'), 'base64'),
    close: () => call('', undefined, 'DELETE').finally(stop),
  };
}
export type Firefox = Awaited<ReturnType<typeof openFirefox>>;
