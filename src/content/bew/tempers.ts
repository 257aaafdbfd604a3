import type { z } from 'zod';
import type { Marker, MarkerId, Personality, PersonalityCode } from '../../rules/bew';

export const PERSONALITIES: Record<PersonalityCode, z.input<typeof Personality>> = {
  COR: { name: 'bews.temper.COR', passes: { when: 'never' } },
  INS: { name: 'bews.temper.INS', passes: { when: 'whim', percent: 25 } },
  ALE: { name: 'bews.temper.ALE', passes: { when: 'hurt', percent: 75 } },
  CUR: { name: 'bews.temper.CUR', passes: { when: 'hurt', percent: 25 } },
  MED: { name: 'bews.temper.MED', passes: { when: 'behind' } },
  ATR: { name: 'bews.temper.ATR', passes: { when: 'foeFainted' } },
  RAN: { name: 'bews.temper.RAN', passes: { when: 'foePasses' } },
  VIO: { name: 'bews.temper.VIO', passes: { when: 'never' }, forcesLowFoe: true },
};

export const MARKERS: Record<MarkerId, z.input<typeof Marker>> = {
  poison: { name: 'bews.marker.poison', damage: 10 },
  fear: { name: 'bews.marker.fear', lowers: [{ stat: 'acc', by: 12 }] },
  passion: {
    name: 'bews.marker.passion',
    lowers: [
      { stat: 'atk', by: 3 },
      { stat: 'spd', by: 3 },
    ],
  },
};
