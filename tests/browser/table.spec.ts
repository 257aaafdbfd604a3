import Papa from 'papaparse';
import { MONSTRINHOMON } from '../../src/content/monstrinhomon';
import { battleMenu } from '../../src/rules/monstrinhomon';
import { pointsOf, seated } from '../../src/rules/table';
import { writeBackup } from '../../src/save/table-backup';
import { Circle, HELPED, WAITED } from '../rules/table/circle';
import { AWKWARD, pastOf } from '../support/table';
import { expect, test } from './player';
import { paperOf } from './table/paper';
import { Therapist } from './table/therapist';

const rowsOf = (csv: string, delimiter: string) =>
  Papa.parse<Record<string, string>>(csv, { delimiter, header: true, skipEmptyLines: true }).data;
const shown = async ({ player }: Therapist) => (await player.text()).texts;

/** Plays to the hub. The children roll high and the foe rolls 1; a wild is worn down and caught. */
async function win(therapist: Therapist) {
  for (;;) {
    const found = await therapist.see('battle', 'roll:1', 'attack', 'keep', 'back', 'next');
    if (found.id === 'battle') return;
    const group = await therapist.group();
    const bout = group.currentEncounter!;
    const { kind, phase, foes } = bout.battle;
    const menu = battleMenu({ battle: bout.battle, players: seated(group, bout), content: MONSTRINHOMON });
    if (found.id === 'back') await therapist.press(`card:foes:${foes.findIndex(({ state }) => state === 'fighting')}`);
    else if (found.id === 'roll:1' && phase.attempt.by.side === 'players')
      await therapist.press(kind === 'wild' ? 'roll:19' : 'roll:20');
    else if (found.id === 'attack' && menu!.orbs.some(({ refusal, wouldCatch }) => wouldCatch && !refusal))
      await therapist.press('capture', 'item:orbe');
    else await therapist.tap(found);
  }
}

test.describe('by touch alone at 1024×768', () => {
  test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

  test(
    'a whole sitting, from a blank device to the report, with no request to another origin',
    { tag: '@journey' },
    async ({ player, page, baseURL }) => {
      const therapist = new Therapist(player);
      const requests: string[] = [];
      page.context().on('request', (request) => requests.push(request.url()));
      let [joao, ana, formula] = ['', '', ''];
      const mark = (child: string, objective: string) => therapist.press('mark', `mark-${child}-${objective}`);
      const points = async (child: string) => pointsOf((await therapist.group()).currentSession!, child);
      const easiest = Array(3).fill('easier');

      await test.step('make a group of four; nothing of the Table is downloaded before it is opened', async () => {
        await player.open();
        expect(requests.filter((url) => /\/(playroom|table)[-.]/.test(url))).toEqual([]);
        await therapist.press('table', 'new-group', 'add-child', 'add-child');
        expect(requests.some((url) => url.includes('/playroom-'))).toBe(true);
        for (const [place, name] of ['João', 'Ana Lu', '=1+1', '<b>Ana</b>'].entries())
          await therapist.type(`name-${place}`, name);
        // Closing the form by mistake loses no name.
        await therapist.press('close', 'new-group', 'make', 'go', 'battle', 'go');
        [joao, ana, formula] = (await therapist.group()).players.map(({ id }) => id);
      });

      await test.step('undo a wrong roll, and reload in mid-battle', async () => {
        await therapist.press('attack');
        await therapist.see('roll:1');
        const asked = await therapist.group();
        await therapist.press('roll:2');
        await therapist.see('roll:1');
        expect(await shown(therapist)).toContain('Ana Lu');
        await therapist.press('undo');
        expect(await therapist.group()).toEqual(asked);
        await therapist.reload();
        await therapist.see('roll:1');
        expect(await shown(therapist)).toEqual(expect.arrayContaining(['João', 'Roll the d20!']));
        expect(await therapist.group()).toEqual(asked);
      });

      await test.step('undo a wrong mark, by a double tap that acts once', async () => {
        const asked = await therapist.group();
        await mark(ana, HELPED);
        expect(await points(ana)).toBe(3);
        const undo = await therapist.see('undo');
        await therapist.tap(undo);
        await therapist.tap(undo);
        expect(await therapist.group()).toEqual(asked);
      });

      await test.step('catch the wild, and trade it', async () => {
        await win(therapist);
        const [, caught] = (await therapist.group()).players[0].team;
        await therapist.press('trade', 'yes0', `give0-${caught.id}`, 'yes1');
        await expect(therapist.sheet.locator('[data-id=yes0]')).toHaveAttribute('aria-pressed', 'false');
        await therapist.press('yes0', 'ok');
        expect((await therapist.group()).players[1].team.map(({ id }) => id)).toEqual([caught.id]);
      });

      await test.step('Ana Lu has none of her class and sits out a trainer', async () => {
        await therapist.press('battle', 'kind-trainer', ...easiest);
        await expect(therapist.sheet).toContainText(
          'You need monstrinhos of the Mage class. Trade with other players! Ask João.',
        );
        await therapist.press('go');
        await win(therapist);
      });

      await test.step('mark up to gold, and remove an earlier mark alone', async () => {
        await therapist.press(`child-${ana}`, 'starter', 'close');
        await mark(formula, WAITED);
        for (let count = 1; count <= 9; count++) {
          await mark(joao, HELPED);
          const medal = { 2: 'Bronze', 4: 'Silver', 9: 'Gold' }[count];
          if (!medal) continue;
          await expect(therapist.sheet).toContainText(`João: ${medal}!`);
          await therapist.press('ok');
        }
        await mark(formula, HELPED);
        await therapist.press('mark', 'given', 'unmark-1', 'close', 'close');
        expect((await therapist.group()).players.map(({ afterlifeCurrency }) => afterlifeCurrency)).toEqual([
          11, 0, 0, 0,
        ]);
        await therapist.press(`child-${joao}`, 'corner', 'ware-kite');
        expect((await therapist.group()).players[0].keepsakes).toEqual([]);
        await therapist.press('ware-kite', 'back');
        expect((await therapist.group()).players[0]).toMatchObject({ afterlifeCurrency: 7, keepsakes: ['kite'] });
      });

      await test.step('a boss for all four', async () => {
        await therapist.press('battle', 'kind-boss', ...easiest, 'go');
        await win(therapist);
        expect((await therapist.group()).currentSession!.encounters).toEqual([
          { kind: 'wild', result: 'caught' },
          { kind: 'trainer', result: 'won' },
          { kind: 'boss', result: 'won' },
        ]);
      });

      await test.step('the summary, the report and the CSV', async () => {
        const levels = (await therapist.group()).players[0].team[0].level - 5;
        const deeds = `Gold, 27 points, 1 catch, ${levels} levels, 3 battles, 1 trade.`;
        await therapist.press('end');
        await therapist.see('finish');
        expect(await shown(therapist)).toEqual(
          expect.arrayContaining(['João', '27 points', '1 catch', `${levels} levels`, '=1+1', '3 points']),
        );
        await expect(page.locator('#announcer')).toContainText(`João: ${deeds}`);
        await therapist.press('finish', 'later', 'panel');
        await therapist.type('note-1', '<i>Calm</i>; smiled');
        await expect(therapist.sheet.locator('.visit')).toContainText([deeds]);

        const report = await paperOf(page);
        await page.emulateMedia({ media: 'print' });
        await expect(page.locator('body > :visible')).toHaveCount(1);
        await expect(report.locator('h1')).toHaveText('João');
        await expect(report.locator('.chart')).toHaveText([
          /^Waited for their turn.*no marks$/,
          /calm voice.*no marks$/,
          /^Helped a friend.*9 marks$/,
        ]);
        await expect(report).not.toContainText('smiled');
        await page.emulateMedia({ media: null });

        const rows = rowsOf((await therapist.download('csv', 'csv-group')).text, ',');
        expect(rows).toHaveLength(12);
        expect(rows.filter(({ Points, Note }) => Points !== '0' || Note)).toMatchObject([
          { Child: 'João', Objective: 'Waited for their turn', Points: '0', Note: '<i>Calm</i>; smiled' },
          {
            Child: 'João',
            Objective: 'Helped a friend',
            Marks: '9',
            Points: '27',
            'Sitting total': '27',
            Medal: 'Gold',
          },
          { Child: "'=1+1", Objective: 'Helped a friend', Marks: '1', Points: '3', 'Sitting total': '3', Medal: '' },
        ]);
      });
      expect(
        requests.filter((url) => !url.replace('blob:', '').startsWith(baseURL!) && !url.startsWith('data:')),
      ).toEqual([]);
    },
  );
});

test.describe('on the smallest view', () => {
  test.use({ hasTouch: true });

  test('one who has fainted, leaves or comes late, and two with one name, never block the others', async ({
    player,
  }) => {
    const therapist = new Therapist(player);
    const circle = new Circle(
      [
        ['Ana', 'ladino'],
        ['Ana', 'cacador'],
        ['Bia', 'mago'],
        ['Caio', 'bardo'],
      ],
      { here: 3 },
    );
    circle.faint(2);
    circle.start('boss');
    await therapist.open({ group: circle.group, sittings: [], notes: [] });
    const turn = async () => {
      await therapist.see('attack');
      const { battle, children } = (await therapist.group()).currentEncounter!;
      return [children[battle.phase.seat], children.length];
    };
    expect(await turn()).toEqual([circle.id(0), 2]);
    await therapist.press('attack', 'menu', 'today', `here-${circle.id(0)}`, `here-${circle.id(3)}`, 'go');
    expect(await turn()).toEqual([circle.id(1), 3]);
    expect(await shown(therapist)).toEqual(expect.arrayContaining(['Ana', 'Ana (2)', 'Caio']));
    await therapist.press(
      'menu',
      'revive',
      'menu',
      'calm',
      'rolls-none',
      'close',
      'menu',
      'shelve',
      'battle',
      'resume',
    );
    expect((await turn())[1]).toBe(3);
    expect(await shown(therapist)).toEqual(expect.arrayContaining(['Ana (2)', 'Bia', 'Caio']));
    expect((await therapist.group()).config).toEqual({ calm: true, rolls: 'none' });

    const asked = await turn();
    await therapist.press('menu', 'settings', 'back', 'menu', 'leave');
    await player.reach('title');
    expect(player.page.url()).not.toContain('table');
    await therapist.press('table');
    expect(await turn()).toEqual(asked);
  });

  test('when seven have come, the summary leaves nobody out', async ({ player }) => {
    const therapist = new Therapist(player);
    const circle = new Circle([...AWKWARD, ['Zeca', 'ladino']], { here: 6 });
    circle.mark(0, WAITED);
    circle.must({ type: 'attend', child: circle.id(0), here: false });
    circle.must({ type: 'attend', child: circle.id(6), here: true });
    circle.must({ type: 'end' });
    await therapist.open({ group: circle.group, sittings: [], notes: [] });
    await therapist.see('others');
    expect(await shown(therapist)).toContain('João');
    await therapist.press('others');
    await therapist.see('others');
    expect(await shown(therapist)).toContain('Zeca');
  });

  test('records: a forgotten PIN, awkward names, export, refusals, wipe and import', async ({ player, page }) => {
    const therapist = new Therapist(player);
    const { dossier } = pastOf(3, AWKWARD);
    const groupRecords = async () => ({ ...(await therapist.records()), 'table-desk': null });
    player.lang = 'pt';
    await therapist.open(dossier, '1234');
    const before = await groupRecords();

    await therapist.press('begin');
    await expect(therapist.sheet).not.toContainText('medo');
    await therapist.press('close', 'panel');
    await therapist.digits('1235');
    await expect(therapist.sheet).toContainText('Não é isso');
    await therapist.press('forgot');
    const [, one, other] = (await therapist.sheet.innerText()).match(/(\d+) × (\d+)/)!;
    await therapist.digits(String(Number(one) * Number(other)));

    for (const [place, [name]] of [...AWKWARD.entries()].slice(2)) {
      await therapist.press(`history-${dossier.group.players[place].id}`);
      await expect((await paperOf(page)).locator('h1')).toHaveText(name);
      await therapist.audit(name);
    }
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator('.report').evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    await page.emulateMedia({ media: null });
    const csv = await therapist.download('csv', 'csv-child');
    expect(csv.name).toMatch(/^monstrinhomon-W{24}-[\d-]{10}\.csv$/);
    expect(rowsOf(csv.text, ';')[0]).toMatchObject({ Grupo: 'Terça', Criança: 'W'.repeat(200) });

    const { text: backup } = await therapist.download('close', 'tab-records', 'export');
    for (const [file, reason] of [
      [backup.slice(0, -9), 'está incompleto'],
      ['{"format":"beggars-and-bakers"}', 'não é uma cópia da Mesa'],
      [backup.replace('"coins":30', '"coins":-1'), 'danificada em groups.0.group.players.0.coins'],
    ]) {
      await therapist.pickFile(file);
      await expect(therapist.sheet).toContainText(reason);
      await therapist.press('ok');
    }
    await therapist.pickFile(writeBackup([pastOf(1).dossier], '2026-03-03'));
    await therapist.press('replace');
    await expect(therapist.sheet).toContainText('Substitui Terça neste aparelho: 6 crianças, 3 sessões');
    await therapist.audit('import');
    await therapist.press('no', 'no');
    expect(await groupRecords()).toEqual(before);

    await therapist.press('wipe', 'yes');
    await expect.poll(() => therapist.records()).toEqual({});
    await therapist.pickFile(backup);
    await therapist.press('yes');
    await expect.poll(groupRecords).toEqual(before);

    await therapist.press('set-pin');
    await therapist.digits('20262026');
    await therapist.press('tab-children', `delete-${dossier.group.players[1].id}`, 'yes');
    await expect.poll(async () => JSON.stringify(await therapist.records())).not.toMatch(/Ana Lu|medo|tímida/);
    await therapist.press('delete-group', 'yes');
    await expect.poll(() => therapist.records()).toMatchObject({ 'table-desk': { pin: '2026', openGroup: null } });
    expect(Object.keys(await therapist.records())).toEqual(['table-desk']);
  });
});

test.describe('by pad alone', () => {
  test.use({ device: 'pad' });

  test('a group is made, a sitting begun and an objective marked', async ({ player }) => {
    const therapist = new Therapist(player);
    const push = async (awaited: string, ...buttons) => {
      await therapist.see(awaited);
      for (const button of buttons) await player.press(button);
    };
    await therapist.open();
    await push('new-group', 'confirm');
    await push('make', 'down', 'confirm');
    await push('portrait-cap', 'back');
    await expect(therapist.sheet.locator('[data-id="face-1"]')).toBeFocused();
    await push('make', 'down', 'right', 'confirm');
    await push('go', 'confirm');
    await push('battle', 'pause');
    await push('mark', 'confirm');
    await push('given', 'right', 'down', 'confirm');
    const { players, currentSession } = await therapist.group();
    expect(players.map(({ id, name }) => [name, pointsOf(currentSession!, id)])).toEqual([
      ['Child 1', 0],
      ['Child 2', 2],
    ]);
  });
});
