import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { MONSTRINHOMON } from '../../../src/content/monstrinhomon';
import { type Encounter, newPlayer, startBattle } from '../../../src/rules/monstrinhomon';
import type { Player } from '../player';
import { encounterOf, enter, gameInBattle, giveTeam } from './battles';

const CHILDREN = [
  ['João', 'guerreiro', 'cascudim'],
  ['Ana Lu', 'curandeiro', 'capiflor'],
  ['=1+1', 'bardo', 'tucanto'],
  ['<b>Ana</b>', 'mago', 'corujuz'],
  ['🦊 Bia', 'cacador', 'flechote'],
  ['W'.repeat(200), 'barbaro', 'javalito'],
] as const;

/** Builds the game with `table-host.ts` as its entry. */
export async function buildTableHost(outDir: string) {
  const handler = (html: string) => html.replace('/src/main.ts', '/tests/browser/battle/table-host.ts');
  await build({
    root: fileURLToPath(new URL('../../..', import.meta.url)),
    logLevel: 'error',
    plugins: [{ name: 'table-host', transformIndexHtml: { order: 'pre', handler } }],
    build: { outDir, emptyOutDir: true, minify: false },
  });
}

/** Six children, each with two monstrinhos of this level and a real die. */
export function tableOfSix(kind: Encounter['kind'], foes: [string, number][], level: number) {
  const players = CHILDREN.map(([name, classId, species], seat) => {
    const child = newPlayer(classId, MONSTRINHOMON, { id: `child${seat}`, name });
    giveTeam(child, [
      [species, level],
      [species, level],
    ]);
    return child;
  });
  const { battle } = startBattle(players, encounterOf(kind, foes), 1, MONSTRINHOMON, { enteredRolls: 'players' });
  return { battle, players, log: [] as string[] };
}

export async function sitAt(player: Player, built: string, table: ReturnType<typeof tableOfSix>) {
  await player.page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ path: join(built, pathname === '/' ? 'index.html' : decodeURIComponent(pathname)) });
  });
  await player.page.addInitScript((state) => (window.table = state), table);
  await enter(player, (await gameInBattle()).game);
}
