import { chromium } from '@playwright/test';
import { firstThere, onPath } from './programs.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Keeps the browser from calling its maker's servers during a test. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  // The first two spare each new window the address bar's own web pages. The rest are Playwright's, which this replaces.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,PaintHolding',
];

/** The path of a Chrome or Chromium on this machine, if there is one. `CHROME_PATH` wins. */
export function findChromium() {
  return firstThere([process.env.CHROME_PATH, ...onPath(...NAMES), ...USUAL_PLACES, chromium.executablePath()]);
}
