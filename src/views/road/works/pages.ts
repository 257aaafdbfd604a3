/** Four lines of a balloon. */
const MOST_LETTERS = 110;

/** Where to end a page that is too long: after a sentence if one ends late enough, or else between words. */
function breakIn(line: string): number {
  const head = line.slice(0, MOST_LETTERS + 1);
  const sentence = [...head.matchAll(/[.!?…] /g)].at(-1);
  if (sentence && sentence.index > MOST_LETTERS / 3) return sentence.index + 1;
  return head.lastIndexOf(' ') > 0 ? head.lastIndexOf(' ') : MOST_LETTERS;
}

function fitted(line: string): string[] {
  if (line.length <= MOST_LETTERS) return line ? [line] : [];
  const end = breakIn(line);
  return [line.slice(0, end), ...fitted(line.slice(end).trim())];
}

/** A page to a line, and more for a line that no balloon would hold. */
export function pagesOf(words: string): string[] {
  const pages = words.split('\n').flatMap((line) => fitted(line.trim()));
  return pages.length > 0 ? pages : ['...'];
}

/** The page that is open after so many presses. One more than the last shuts them, and the next begins again. */
export function pageAfter(presses: number, pages: readonly string[]): number | undefined {
  const turned = presses % (pages.length + 1);
  return turned === 0 ? undefined : turned - 1;
}
