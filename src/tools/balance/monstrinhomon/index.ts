import { MONSTRINHOMON as content } from '../../../content/monstrinhomon';
import { mean, sum } from '../../../rules/common/lists';
import { CLASS_IDS, type ClassId, EncounterKind, MAX_SEATS, skillsOf } from '../../../rules/monstrinhomon';
import type { Target } from '../target';
import { type Cell, playCampaigns } from './campaign';
import { readBattlegrounds } from './meetings';
import { playTable } from './table';
import type { Tally } from './tally';

type Range = [min: number | null, max: number | null];

const TABLE_LEVELS = [5, 10, 15, 25, 35, 45];
const TABLE_ROUNDS: Record<EncounterKind, Range> = { wild: [3, 9], trainer: [2, 4], boss: [5, 12] };

function target(name: string, value: number, [min, max]: Range): Target {
  return { name: `monstrinhomon ${name}`, value: Math.round(value * 100) / 100, min, max };
}

function battleTargets(name: string, tally: Tally, rounds: Range, leastWon: number): Target[] {
  return [
    target(`${name}: rounds`, tally.meanRounds, rounds),
    target(`${name}: % won`, tally.percent('won'), [leastWon, null]),
  ];
}

function hasDamageSkill(classId: ClassId): boolean {
  return skillsOf({ class: classId, level: 1 }, content).some(({ uses }) => uses.some(({ kind }) => kind === 'damage'));
}

function cellTargets(cell: Cell, isLastRegion: boolean): Target[] {
  const name = `${cell.region}, ${cell.classId}`;
  const targets = [
    ...battleTargets(`${name}, wild`, cell.wild, [3, 7], 95),
    ...battleTargets(`${name}, trainer`, cell.trainer, [4, 9], 95),
    ...battleTargets(`${name}, boss`, cell.boss, [6, 15], 95),
    ...battleTargets(`${name}, boss with other battles skipped`, cell.bossSkipping, [null, 19], 90),
    target(`${name}, capture: % caught`, cell.capture.percent('caught'), [80, null]),
  ];
  if (hasDamageSkill(cell.classId)) {
    targets.push(
      target(`${name}, boss with basic attacks: times as long`, cell.bossBasic.meanRounds / cell.boss.meanRounds, [
        1.5,
        null,
      ]),
    );
  }
  if (cell.legend.battles > 0) {
    targets.push(
      target(`${name}, legend with a plain orb: % caught`, cell.legend.percent('caught'), [70, null]),
      target(`${name}, legend with a rare orb: % caught`, cell.legendRareOrb.percent('caught'), [85, null]),
    );
  }
  if (isLastRegion) targets.push(target(`${name}, last boss: level`, cell.bossLevels / cell.boss.battles, [24, 26]));
  return targets;
}

function regionTargets(region: string, cells: Cell[], isFirstRegion: boolean): Target[] {
  const name = `${region}, all classes`;
  const fought = cells.flatMap(({ wild, trainer, boss }) => [wild, trainer, boss]);
  const careless = cells
    .filter(({ classId }) => hasDamageSkill(classId))
    .map((cell) => cell.bossCareless.percent('lost'));
  return [
    target(`${name}, boss: rounds`, mean(cells.map(({ boss }) => boss.meanRounds)), [8, 12]),
    target(
      `${name}, attacks: % hit`,
      (100 * sum(fought.map(({ hits }) => hits))) / sum(fought.map(({ blows }) => blows)),
      [80, 93],
    ),
    ...(isFirstRegion ? [] : [target(`${name}, boss played carelessly: % lost`, mean(careless), [50, null])]),
  ];
}

function tableTargets(kind: EncounterKind, battles: number): Target[] {
  // A wild is always met by one child.
  const sizes = Array.from({ length: kind === 'wild' ? 1 : MAX_SEATS }, (_, index) => index + 1);
  return TABLE_LEVELS.flatMap((level) =>
    sizes.flatMap((children) =>
      battleTargets(
        `table of ${children}, level ${level}, ${kind}`,
        playTable(kind, children, level, battles),
        TABLE_ROUNDS[kind],
        90,
      ),
    ),
  );
}

export async function monstrinhomonTargets(campaigns = 300): Promise<Target[]> {
  const mornings = await readBattlegrounds();
  const cells = CLASS_IDS.flatMap((classId) => playCampaigns(classId, campaigns, mornings));
  const regions = [...new Set(cells.map(({ region }) => region))];
  return [
    ...regions.flatMap((region) => {
      const here = cells.filter((cell) => cell.region === region);
      return [
        ...here.flatMap((cell) => cellTargets(cell, region === regions.at(-1))),
        ...regionTargets(region, here, region === regions[0]),
      ];
    }),
    ...EncounterKind.options.flatMap((kind) => tableTargets(kind, campaigns)),
  ];
}
