/** The picture of the knight on top of a slope 4 tiles high, with a row of things beyond its foot. */
export function hill(beyond: string, floor = '#'): string {
  const slope = [0, 1, 2, 3].map((down) => `${'#'.repeat(2 + down)}\\`);
  const width = 6 + beyond.length;
  const rows = ['K', ...slope.slice(0, -1), `${slope.at(-1)}${beyond}`].map((row) => row.padEnd(width, '.'));
  return [...rows, '######'.padEnd(width, floor)].join(' ');
}
