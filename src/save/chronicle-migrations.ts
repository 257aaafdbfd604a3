/** Of the first release's maps, on which every ghost of version 1 was made. */
const RELEASED_HASHES: Partial<Record<string, string>> = {
  'morning-01': 'e88c1fc053f5c257',
  'morning-02': 'efdbf509bd1f2bdf',
  'morning-03': '06f27884563ea469',
  'morning-04': 'd09ae53c38c074d7',
  'morning-05': '1ae7386bb87b4519',
  'morning-06': 'd98af4c986676038',
  'morning-07': '94bf061c746fcf42',
  'morning-08': 'fdc339eb0e6e3ef2',
  'morning-09': 'c5625d359e5767de',
  'morning-10': 'ca330d7da66c0f74',
  'morning-11': '105e88a0b8ad9973',
  'morning-12': '11025c121faef8f9',
};

export function withGhostsMaps(old: unknown): unknown {
  const chronicle = old as { mornings: Record<string, object> };
  const runs = Object.entries(chronicle.mornings).map(([id, run]) => [
    id,
    { ...run, levelHash: RELEASED_HASHES[id] ?? '' },
  ]);
  return { ...chronicle, mornings: Object.fromEntries(runs) as unknown };
}
