import { expect, test } from 'vitest';
import { pickVoice } from '../../src/platform/speech';

const voice = (lang: string, localService = true) => ({ lang, localService });

test('only a voice on the device is picked: of the region, or else of the language', () => {
  const [remote, portugal, brazil] = [voice('pt-BR', false), voice('pt-PT'), voice('pt_br')];
  expect(pickVoice([remote, voice('en-US'), portugal, brazil], 'pt-BR')).toBe(brazil);
  expect(pickVoice([remote, portugal], 'pt-BR')).toBe(portugal);
  expect(pickVoice([remote, voice('en-US')], 'pt-BR')).toBeUndefined();
});
