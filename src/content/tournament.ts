import type { Rung } from '../rules/campaign/rung';
import { lookUp } from '../rules/common/lists';
import { steps } from './monstrinhomon/steps';
import { REGIONS } from './regions';

function rival(id: string, region: string, level: number, pattern: string, powerPercent: number, team: string[]): Rung {
  const foes = team.map((species) => ({ species, level }));
  return { id, kind: 'trainer', region, level, foes, steps: steps(pattern), powerPercent };
}

function rematch(region: string, level: number, pattern: string, powerPercent: number): Rung {
  const { species } = lookUp(REGIONS, region).boss;
  return { id: species, kind: 'boss', region, level, foes: [{ species, level }], steps: steps(pattern), powerPercent };
}

/** A fighter's HP outgrows any POWER, so each rung has its own share of that. `npm run balance` plays them all. */
export const TOURNAMENT: readonly Rung[] = [
  rival('child', 'meadow', 26, 'AWAG', 520, ['javalito', 'quatino', 'micoco']),
  rival('beggar', 'meadow', 28, 'GWAW', 550, ['jabutim', 'morcisco', 'cascudim']),
  rematch('meadow', 30, 'AWW', 440),
  rival('miller', 'meadow', 32, 'WAWG', 720, ['pedrusco', 'flechote', 'tamanduco']),
  rival('vendor', 'town', 34, 'AGWW', 430, ['tucanto', 'camalero', 'velume']),
  rematch('town', 36, 'AWWG', 750),
  rival('granny', 'marsh', 38, 'GCWAW', 860, ['orvalim', 'siribre', 'jacarrudo']),
  rival('witch', 'marsh', 40, 'CWWA', 520, ['corujuz', 'velume', 'axolua']),
  rematch('marsh', 42, 'CAWWG', 900),
  rival('guard', 'town', 44, 'GWWGA', 700, ['cactiro', 'harpim', 'siribre']),
  rival('trainer', 'mountain', 46, 'WWAG', 700, ['guarazim', 'botom', 'harpim']),
  rematch('mountain', 48, 'AWWGW', 1150),
  rival('trader', 'mountain', 50, 'AWWCWG', 500, ['boitata', 'mapingua']),
];
