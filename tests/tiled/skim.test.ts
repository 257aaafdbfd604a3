import { expect, test } from 'vitest';
import { parseDocument } from '../../src/tiled/file/document';

const CELLS = '<tile gid="1"/>\n'.repeat(32_000);
const large = (middle: string) =>
  Buffer.from(`<?xml version="1.0"?><map width="1"><layer><data>\n${CELLS}${middle}${CELLS}</data></layer></map>`);

test.each([
  ['<tile gid="1/>', 'a broken tag'],
  ['<tile gid="1">', 'a tag that closes the wrong element'],
  ['\0\0\0', 'a stray character on line 32002'],
  ['&bread;', 'a stray character'],
  ['<a>'.repeat(200), 'limit'],
])('a large XML file with %j in the middle is refused before it is parsed', (middle, words) => {
  expect(() => parseDocument(large(middle), 'map')).toThrow(words);
});

test.each([`<pão a = 'x > "y" &amp; 🥖' ></pão >`, '<!-- <a> & --><![CDATA[ </b> & ]]>'])(
  '%s is no damage',
  (middle) => {
    expect(parseDocument(large(middle), 'map')).toMatchObject({ type: 'map' });
  },
);

test('a JSON file of too many objects is refused before it is parsed', () => {
  expect(() => parseDocument(Buffer.from(`{"a":[${'{},'.repeat(500_000)}`), 'map')).toThrow('limit of 500,000');
});
