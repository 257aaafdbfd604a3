import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { artNamesType, NAMES_FILE } from '../../assets/source/art/names';

test('the type of the names of pictures lists what the atlases hold', () => {
  expect(readFileSync(NAMES_FILE, 'utf8')).toBe(artNamesType());
});
