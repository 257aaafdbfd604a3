import { spawnSync } from 'node:child_process';
import { firstThere, onPath } from './programs.js';

const LOAD_WEBKIT = "imports.gi.versions.WebKit2 = '4.1'; imports.gi.WebKit2";

/** The paths of WebKit's WebDriver server, of gjs, which gives it a window, and of the display. If something is missing, the error says what to install. */
export function findWebKit() {
  const [driver, gjs, xvfb] = ['WebKitWebDriver', 'gjs', 'Xvfb'].map((name) => firstThere(onPath(name)));
  if (driver && gjs && xvfb && spawnSync(gjs, ['-c', LOAD_WEBKIT]).status === 0) return { driver, gjs, xvfb };
  throw new Error(
    'The long tests play in WebKit, and need its driver, gjs, GStreamer and Xvfb. On Debian:\n' +
      '  apt-get install webkit2gtk-driver gjs gir1.2-webkit2-4.1 gstreamer1.0-plugins-good xvfb libgl1-mesa-dri',
  );
}
