import { firstThere, onPath } from './programs.js';

const USUAL_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

/** The paths of Firefox, its WebDriver server and, on Linux, the display that its WebGL needs. If one is missing, the error says what to install. */
export function findFirefox() {
  const firefox = firstThere([process.env.FIREFOX_PATH, ...onPath('firefox-esr', 'firefox'), ...USUAL_PLACES]);
  const driver = firstThere([process.env.GECKODRIVER_PATH, ...onPath('geckodriver', 'geckodriver.exe')]);
  const xvfb = firstThere(onPath('Xvfb'));
  const lacksDisplay = process.platform === 'linux' && !xvfb;
  if (firefox && driver && !lacksDisplay) return { firefox, driver, xvfb };
  const lines = [
    'The long tests play a morning in Firefox, and need:',
    !firefox && '  Firefox. On Debian: apt-get install firefox-esr. Or set FIREFOX_PATH.',
    lacksDisplay && '  Xvfb. On Debian: apt-get install xvfb libgl1-mesa-dri libegl1 libgl1',
    !driver &&
      '  geckodriver on the PATH, or named by GECKODRIVER_PATH. Get it with one of:\n' +
        '    micromamba create -p DIR -c conda-forge geckodriver   (it is then DIR/bin/geckodriver)\n' +
        '    brew install geckodriver\n' +
        '    https://github.com/mozilla/geckodriver/releases',
  ];
  throw new Error(lines.filter(Boolean).join('\n'));
}
