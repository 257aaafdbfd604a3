import { TABLE } from '../../src/content/table';
import { pointsOf } from '../../src/rules/table';
import { STORIES } from '../../src/scenes/table/journey/stories';
import { FOUR, HELPED } from '../rules/table/circle';
import { onProgramme } from '../support/programme';
import { pastOf } from '../support/table';
import { textIn } from '../support/texts';
import { expect, SMALLEST, test } from './player';
import { Therapist } from './table/therapist';

test.use({ ...SMALLEST, hasTouch: true });

const shown = async ({ player }: Therapist) => (await player.text()).texts;

/** Stands in for the device's speech, which this browser may lack, and keeps what it is given. */
function lendVoices(voices: { name: string; lang: string; localService: boolean }[]) {
  window.spoken = [];
  window.SpeechSynthesisUtterance = function (text: string) {
    this.text = text;
  };
  const speak = ({ text, voice }) => window.spoken.push(`${voice?.name}: ${text}`);
  Object.defineProperty(window, 'speechSynthesis', {
    value: { getVoices: () => voices, cancel: () => undefined, speak },
  });
}
const REMOTE = { name: 'remote', lang: 'en-GB', localService: false };

/** Plays by the pictures alone until one of the controls comes up. Children roll 19 and foes 2. */
async function playTo(therapist: Therapist, ...ends: string[]) {
  for (;;) {
    const found = await therapist.see(...ends, 'big-capture', 'big-attack', 'roll:2', 'keep', 'next');
    if (ends.includes(found.id)) return;
    const isOwn =
      found.id === 'roll:2' && (await therapist.group()).currentEncounter!.battle.phase.attempt.by.side === 'players';
    await (isOwn ? therapist.press('roll:19') : therapist.tap(found));
  }
}

test('two children who cannot read do the first stop by pictures, with nothing spoken and no request to another address', async ({
  player,
  page,
  baseURL,
}) => {
  const therapist = new Therapist(player);
  const requests: string[] = [];
  page.context().on('request', (request) => requests.push(request.url()));
  page.on('websocket', (socket) => requests.push(socket.url()));
  await page.addInitScript(lendVoices, [REMOTE]);
  const { circle, dossier } = pastOf(0, FOUR.slice(0, 2));
  const [joao, ana] = [circle.id(0), circle.id(1)];
  await therapist.open(dossier);
  await therapist.press(
    'begin',
    'programme',
    'all-on',
    'switch-speaks',
    `pictures-${joao}`,
    `pictures-${ana}`,
    'test-voice',
  );
  await expect(therapist.sheet).toContainText('nothing is spoken');
  await therapist.press('done', 'go', 'journey', 'onward');
  await playTo(therapist, 'ok');
  await expect(therapist.sheet).toContainText('Wait for your turn');
  await therapist.press('ok');

  for (const friend of [ana, joao]) {
    await therapist.press('battle', 'go', `booster-${friend}`, 'boost-shield');
    await playTo(therapist, `clap-${friend}`);
    await therapist.press(`clap-${friend}`);
    await playTo(therapist, 'battle');
  }
  await therapist.press('rest', 'journey', 'onward', 'go', 'friends', 'join', 'yes');
  await playTo(therapist, 'battle');
  await therapist.press('journey', 'onward');
  await playTo(therapist, 'ok');
  await expect(therapist.sheet).toContainText('A basket!');
  await therapist.press('ok', 'end', 'feeling-great', `helper-${ana}`, 'next', 'feeling-hard', 'end');
  await therapist.see('finish');

  const { journey, currentSession } = await therapist.group();
  expect(journey).toMatchObject({ stop: 0, stage: 'done' });
  expect(currentSession!.attendance).toMatchObject([
    { feeling: 'great', helper: ana, helps: 2 },
    { feeling: 'hard', helps: 2 },
  ]);
  expect(await page.evaluate(() => window.spoken)).toEqual([]);
  expect(requests.some((url) => url.includes('stop-nest'))).toBe(true);
  expect(requests.filter((url) => !url.startsWith(baseURL!) && !/^(data|blob):/.test(url))).toEqual([]);
});

test('a voice on the device says the turn, the move and the praise, but no quiet mark and no private wording', async ({
  player,
  page,
}) => {
  const therapist = new Therapist(player);
  await page.addInitScript(lendVoices, [REMOTE, { name: 'local', lang: 'en-US', localService: true }]);
  const { circle, dossier } = onProgramme();
  Object.assign(circle.group.config, { speaks: true });
  const own = circle.group.objectives.at(-1)!.id;
  await therapist.open(dossier);
  await therapist.press(
    'battle',
    'go',
    'attack',
    'mark',
    `mark-${circle.id(0)}-o1`,
    'mark',
    `mark-${circle.id(1)}-${own}`,
  );
  await therapist.press('mark', 'how-notYet', `mark-${circle.id(2)}-o1`, 'mark', 'quiet', `mark-${circle.id(3)}-o1`);
  expect((await therapist.group()).currentSession!.marks.map(({ how }) => how)).toEqual([
    'alone',
    'alone',
    'notYet',
    'alone',
  ]);
  expect(await page.evaluate(() => window.spoken)).toEqual(
    ['João, your turn.', 'Attack', 'Roll the d20!', 'Well done, João! Esperou a vez', 'Well done, Ana Lu!'].map(
      (words) => `local: ${words}`,
    ),
  );
});

test('hidden scores show nowhere at the table, and quiet medals wait to be given', async ({ player }) => {
  const therapist = new Therapist(player);
  const { circle, dossier } = onProgramme();
  Object.assign(circle.group.config, { hidesScores: true, closing: false });
  await therapist.open(dossier);
  await therapist.press('mark', 'quiet', `mark-all-${HELPED}`, 'mark');
  const again = await therapist.see(`mark-all-${HELPED}`);
  await therapist.tap(again);
  await therapist.tap(again);
  await therapist.see('battle');
  expect((await shown(therapist)).join(' ')).not.toMatch(/\d+\/\d+|points/);
  const { players, currentSession } = await therapist.group();
  expect(players.map(({ id, afterlifeCurrency }) => [pointsOf(currentSession!, id), afterlifeCurrency])).toEqual(
    Array(4).fill([6, 0]),
  );
  await therapist.press('mark');
  await expect(therapist.sheet).not.toContainText(/points|\+3/);
  await therapist.press('award');
  await expect(therapist.sheet).toContainText('Caio: Bronze!');
  await therapist.press('ok', 'end');
  await therapist.see('finish');
  expect((await shown(therapist)).join(' ')).not.toContain('points');
});

test('the timer warns of the last battle by itself, and the schedule can be edited in a sitting', async ({
  player,
  page,
}) => {
  // The time of day follows the test's clock too.
  await page.addInitScript(() => {
    window.Date = new Proxy(Date, {
      construct: (Real, given) => new Real(...(given.length > 0 ? given : [Real.now()])),
    });
  });
  const therapist = new Therapist(player);
  const { circle, dossier } = onProgramme();
  Object.assign(circle.group.config, { minutes: 12, journey: false });
  await therapist.open(dossier);
  await therapist.press('step-0');
  await therapist.see('battle');
  expect(await shown(therapist)).toContain('Now: Story');
  await player.frames(190, { fps: 1 });
  await therapist.see('battle');
  expect(await shown(therapist)).toContain('Last battle!');
  await therapist.press('menu', 'programme', 'schedule', 'clear', 'add-boss', 'add-pause', 'earlier', 'longer');
  await expect
    .poll(async () => (await therapist.group()).config)
    .toMatchObject({ schedule: ['pause', 'boss'], minutes: 17 });
});

test('a story takes up its picture after a resize, and a reload or an undo in it loses nothing', async ({
  player,
  page,
}) => {
  const therapist = new Therapist(player);
  const { dossier } = onProgramme();
  const saying = async () => {
    await therapist.see('next');
    return page.locator('#announcer p').last().innerText();
  };
  await therapist.open(dossier);
  await therapist.press('journey', 'onward');
  const first = await saying();
  while ((await saying()) === first) await therapist.press('next');
  await page.setViewportSize({ width: 1024, height: 768 });
  await player.frames(60);
  expect(await saying()).toBe(textIn('en', STORIES.nest.arrival[1].words));
  await therapist.press('menu', 'undo', 'journey');
  await expect(therapist.sheet).toContainText('A new place!');
  await therapist.press('onward');
  await saying();
  await therapist.reload();
  await therapist.press('journey');
  await therapist.see('again');
});

for (const lang of process.env.LONG ? ['en', 'pt', 'es'] : ['pt']) {
  test(`every picture of the journey is told whole, in ${lang}`, async ({ player }) => {
    const therapist = new Therapist(player);
    const { circle, dossier } = onProgramme({ stop: 9 });
    circle.group.journey = {
      stop: 9,
      stage: 'done',
      foeBeaten: true,
      ways: { market: lang === 'pt' ? 0 : 1, cave: lang === 'pt' ? 1 : 0 },
    };
    player.lang = lang;
    await therapist.open(dossier);
    await therapist.press('journey');
    for (const { id, ways } of process.env.LONG ? TABLE.stops : TABLE.stops.slice(8)) {
      const { arrival, farewell } = STORIES[id];
      const chosen = ways ? [STORIES[id].ways![circle.group.journey.ways[id]]] : [];
      await therapist.press(`stop-${id}`);
      for (const { words } of [...arrival, ...chosen, ...farewell]) {
        await therapist.see('next');
        await player.frames(90, { fps: 30 });
        expect(await player.text()).toMatchObject({ texts: [textIn(lang, words)], faults: [] });
        await therapist.press('next');
      }
    }
  });
}
