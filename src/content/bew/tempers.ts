import type { z } from 'zod';
import type { Marker, MarkerId, Personality, PersonalityCode } from '../../rules/bew';

export const PERSONALITIES: Record<PersonalityCode, z.input<typeof Personality>> = {
  COR: { name: { en: 'Brave', pt: 'Corajoso' }, passes: { when: 'never' } },
  INS: { name: { en: 'Insane', pt: 'Insano' }, passes: { when: 'whim', percent: 25 } },
  ALE: { name: { en: 'Cheerful', pt: 'Alegre' }, passes: { when: 'hurt', percent: 75 } },
  CUR: { name: { en: 'Curious', pt: 'Curioso' }, passes: { when: 'hurt', percent: 25 } },
  MED: { name: { en: 'Fearful', pt: 'Medroso' }, passes: { when: 'behind' } },
  ATR: { name: { en: 'Bold', pt: 'Atrevido' }, passes: { when: 'foeFainted' } },
  RAN: { name: { en: 'Spiteful', pt: 'Rancoroso' }, passes: { when: 'foePasses' } },
  VIO: { name: { en: 'Violent', pt: 'Violento' }, passes: { when: 'never' }, forcesLowFoe: true },
};

export const MARKERS: Record<MarkerId, z.input<typeof Marker>> = {
  poison: { name: { en: 'Poison', pt: 'Veneno' }, damage: 10 },
  fear: { name: { en: 'Fear', pt: 'Medo' }, lowers: [{ stat: 'acc', by: 12 }] },
  passion: {
    name: { en: 'Passion', pt: 'Paixão' },
    lowers: [
      { stat: 'atk', by: 3 },
      { stat: 'spd', by: 3 },
    ],
  },
};
