import { checkLimit, LIMITS } from '../limits';
import { Refusal } from '../problem';

// A parser builds all that it reads, which takes seconds in a large file. These only look, so a refusal comes quickly.

const MARKUP =
  /<(?:(\/?)([^\s<>="'/!?]+)(?:\s+[^\s<>="'/]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*\s*(\/?)>|!--[^]*?-->|!\[CDATA\[[^]*?\]\]>|\?[^]*?\?>|!DOCTYPE[^[>]*(?:\[[^\]]*\]\s*)?>)/y;
/** A character that XML forbids, or an `&` that begins no reference. */
const STRAY = /[^\t\n\r -\ufffd]|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)/;

/** Refuses XML whose tags are garbled or do not pair up. */
export function skimXml(text: string): void {
  // In these an `&` is only text.
  const stray = /<!(--|\[CDATA)/.test(text) ? null : STRAY.exec(text);
  if (stray) throw damagedAt(text, stray.index, 'a stray character');
  const open: string[] = [];
  for (let index = text.indexOf('<'); index >= 0; index = text.indexOf('<', MARKUP.lastIndex)) {
    MARKUP.lastIndex = index;
    const tag = MARKUP.exec(text);
    if (!tag) throw damagedAt(text, index, 'a broken tag');
    const [, closes, name, isEmpty] = tag;
    if (!name || isEmpty) continue;
    if (!closes) checkLimit(open.push(name), LIMITS.nesting, 'levels of nesting');
    else if (open.pop() !== name) throw damagedAt(text, index, 'a tag that closes the wrong element');
  }
  if (open.length > 0) throw damagedAt(text, text.length, 'an element left open');
}

export function skimJson(text: string): void {
  let brackets = 0;
  for (const bracket of '{[') {
    for (let index = text.indexOf(bracket); index >= 0; index = text.indexOf(bracket, index + 1)) brackets++;
  }
  checkLimit(brackets, LIMITS.brackets, 'objects and lists');
}

function damagedAt(text: string, index: number, what: string): Refusal {
  let line = 1;
  for (let end = text.indexOf('\n'); end >= 0 && end < index; end = text.indexOf('\n', end + 1)) line++;
  return new Refusal(`the file is cut off or damaged: ${what} on line ${line}.`);
}
