import { findFirefox } from '../../../src/tools/setup/firefox.js';
import { openSession } from './client';
import { Programs } from './programs';

const PREFERENCES = {
  // With no graphics card, Firefox would refuse WebGL.
  'webgl.force-enabled': true,
  // Keeps the browser from calling its maker's servers. `localhost` needs no look-up.
  'network.dns.disabled': true,
};

export async function openFirefox() {
  const { firefox, driver, xvfb } = findFirefox();
  const programs = new Programs();
  // On Linux a headless Firefox has no WebGL.
  if (xvfb) await programs.hideWindows(xvfb);
  const greeting = await programs.greetingOf(driver, ['--port', '0', '--websocket-port', '0']);
  const options = {
    binary: firefox,
    args: [...(xvfb ? [] : ['-headless']), '-width=820', '-height=600'],
    prefs: PREFERENCES,
  };
  const server = `http://${/Listening on (\S+)/.exec(greeting)![1]}`;
  return openSession(server, { 'moz:firefoxOptions': options }, () => programs.stop());
}
