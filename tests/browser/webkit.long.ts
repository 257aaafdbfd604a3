import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import manifest from '../../assets/sound/manifest.json' with { type: 'json' };
import { TABLE } from '../../src/content/table';
import { pointsOf } from '../../src/rules/table';
import { readBackup } from '../../src/save/table-backup';
import { millFiles, zipOf } from '../support/zips';
import { expect, test } from './player';
import { setOut } from './roads/library';
import { Therapist } from './table/therapist';
import { expectPicture, playFirstMorning } from './webdriver/first-morning';
import { DrivenPlayer } from './webdriver/player';
import { openWebKit } from './webdriver/webkit';

const MUSIC_OF = { road: 'main', battle: 'battle', bew: 'tavern', tavern: 'tavern', table: 'table' } as const;
const NAMES = ['Ana', 'Rui'];

/** Runs in the page: the music and effects that the game holds. */
function heldSounds() {
  return window.Howler._howls.map((howl) => ({
    file: howl._src,
    state: howl.state(),
    decodedMs: howl.duration() * 1000,
    isLooping: 'loop' in howl._sprite && howl.playing(),
  }));
}

/** The scene is drawn, all its sound is decoded, and its music plays from a file that holds the whole loop. */
async function expectSeenAndHeard(player: DrivenPlayer, scene: keyof typeof MUSIC_OF) {
  await expectPicture(player, scene);
  const sounds = () => player.page.evaluate(heldSounds);
  await expect.poll(async () => (await sounds()).filter(({ state }) => state !== 'loaded'), scene).toEqual([]);
  await player.frames(2);
  const piece = MUSIC_OF[scene];
  const music = (await sounds()).find(({ file, isLooping }) => isLooping && basename(file).startsWith(piece));
  const [startMs, lengthMs] = manifest.music[piece].loop;
  expect(music?.decodedMs, `the music of the ${scene}`).toBeGreaterThan(startMs + lengthMs);
}

async function playTavernMatch(player: DrivenPlayer) {
  const before = (await player.state()).tavern;
  await player.choose('tavern');
  await player.reach('tavern');
  await expectSeenAndHeard(player, 'tavern');
  for (const id of ['ladder', 'keeper-bartolo']) await player.choose(id);
  await player.choose(await player.skipTo('fight'));
  await player.skipTo('report');
  const { tavern } = await player.state();
  expect(tavern.rewbs).toBeGreaterThan(before.rewbs);
  await expect.poll(async () => (await player.stored('tavern')).current).toEqual(tavern);
  return tavern;
}

/** From a blank Table to the offer of a backup, which is taken. The children roll 20 and the wild rolls 1. */
async function holdSitting(therapist: Therapist) {
  await therapist.press('table', 'new-group');
  for (const [place, name] of NAMES.entries()) await therapist.type(`name-${place}`, name);
  await therapist.press('make', 'go');
  await therapist.see('battle');
  await expectSeenAndHeard(therapist.player, 'table');
  await therapist.press('battle', 'go');
  for (;;) {
    const found = await therapist.see('battle', 'roll:1', 'attack', 'next');
    if (found.id === 'battle') break;
    const attempt = found.id === 'roll:1' && (await therapist.group()).currentEncounter!.battle.phase.attempt;
    await therapist.press(attempt && attempt.by.side === 'players' ? 'roll:20' : found.id);
  }
  const [{ id, name }] = (await therapist.group()).players;
  await therapist.press('mark', `mark-${id}-o3`);
  const sitting = (await therapist.group()).currentSession!;
  expect([name, pointsOf(sitting, id) > 0, sitting.encounters]).toEqual([
    NAMES[0],
    true,
    [{ kind: 'wild', result: 'won' }],
  ]);
  await therapist.press('end', 'finish', 'export');
}

/** WebDriver cannot work a file picker here, so the page is handed the file as the picker would hand it. */
async function addPack(player: DrivenPlayer) {
  const { page } = player;
  await player.choose('roads');
  await player.choose('add');
  await page.evaluate(
    (bytes) => {
      const [picker, picked] = [document.querySelector('input[type=file]'), new DataTransfer()];
      picked.items.add(new File([new Uint8Array(bytes)], 'mill.zip'));
      picker.files = picked.files;
      picker.dispatchEvent(new Event('change'));
    },
    [...zipOf(millFiles())],
  );
  await expect
    .poll(() => page.evaluate("document.querySelector('dialog:modal')?.textContent"))
    .toContain('is in More roads');
}

async function playKeptPack(player: DrivenPlayer) {
  await player.choose('roads');
  await player.choose('pack-flour-mill');
  await expect.poll(() => player.scene()).not.toBe('roads');
  await player.choose('mago');
  await setOut(player);
  await expectPicture(player, 'pack');
  const ownTune = async () =>
    (await player.page.evaluate(heldSounds)).find(({ file }) => file.startsWith('blob:'))?.decodedMs;
  await expect.poll(ownTune).toBeGreaterThan(1000);
}

test('WebKit plays a morning, a battle, a Tavern match, a sitting and a pack with sound, and keeps them over a restart', async ({
  baseURL,
}) => {
  test.skip(process.platform !== 'linux', 'WebKitWebDriver is made for Linux');
  const profile = test.info().outputPath('profile');
  const downloads = join(profile, 'downloads');
  let webkit = await openWebKit(profile);
  const atTheTitle = async (device?: 'touch') => {
    const player = new DrivenPlayer(webkit, device);
    await player.visit(baseURL!);
    return player;
  };
  try {
    console.log(webkit.version);
    const { campaign } = await test.step('the first morning', async () => {
      const player = await atTheTitle();
      return playFirstMorning(player, (scene) => expectSeenAndHeard(player, scene));
    });
    const tavern = await test.step('a match in the Tavern', async () => playTavernMatch(await atTheTitle()));

    const group = await test.step('a sitting and its backup', async () => {
      const therapist = new Therapist(await atTheTitle('touch'));
      await holdSitting(therapist);
      const backup = () => readdirSync(downloads).map((name) => readFileSync(join(downloads, name), 'utf8'));
      const kept = await therapist.group();
      await expect
        .poll(() => backup().map((text) => readBackup(text, TABLE)))
        .toMatchObject([{ ok: true, backup: { groups: [{ group: kept }] } }]);
      return kept;
    });

    await test.step('a pack is added', async () => addPack(await atTheTitle()));

    await test.step('all of it is there when the browser has been started again', async () => {
      await webkit.close();
      webkit = await openWebKit(profile);
      const player = await atTheTitle('touch');
      const state = await player.state();
      expect([state.campaign, state.tavern]).toEqual([campaign, tavern]);
      const therapist = new Therapist(player);
      await therapist.press('table');
      await player.reach('table');
      expect(await therapist.group()).toEqual(group);
      await playKeptPack(await atTheTitle());
    });
  } finally {
    await webkit.close();
  }
});
