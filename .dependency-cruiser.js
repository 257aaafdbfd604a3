/** What each folder of `src/` may import besides itself. `docs/reference/architecture.md` gives the reasons. */
const LAYERS = {
  rules: [],
  content: ['rules'],
  tiled: ['rules'],
  save: ['rules'],
  bots: ['rules'],
  game: ['rules', 'content', 'save'],
  platform: ['content'],
  ui: ['platform'],
  views: ['rules', 'content', 'tiled', 'save', 'game', 'platform', 'ui'],
  scenes: ['rules', 'content', 'tiled', 'save', 'game', 'platform', 'ui', 'views'],
  app: ['rules', 'content', 'tiled', 'save', 'game', 'platform', 'ui', 'views', 'scenes'],
  tools: ['rules', 'content', 'tiled', 'save', 'game', 'bots'],
};
const GAMES = 'road|morning|monstrinhomon|bew';
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycle', {}, { circular: true }),
    forbid('resolves', {}, { couldNotResolve: true, pathNot: '^virtual:' }),
    ...Object.entries(LAYERS).map(([layer, allowed]) =>
      forbid(
        `layer-${layer}`,
        { path: `^src/${layer}/` },
        { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
      ),
    ),
    forbid(
      'games-do-not-know-each-other',
      { path: `^src/rules/(${GAMES}|common)/` },
      { path: '^src/rules/', pathNot: '^src/rules/($1|common)/' },
    ),
    forbid(
      'no-scene-imports-another',
      { path: '^src/scenes/([^/]+)/' },
      { path: '^src/scenes/', pathNot: '^src/scenes/$1/' },
    ),
    forbid(
      'rules-are-plain',
      { path: '^src/rules/' },
      { pathNot: '^src/|^locales/keys|node_modules/(zod|pure-rand)/' },
    ),
    // What the first download may hold. A new scene goes in app/scenes.ts, behind `import()`.
    forbid(
      'scenes-load-on-demand',
      { pathNot: '^src/scenes/' },
      {
        path: '^src/scenes/',
        pathNot: '^src/scenes/(title|pause)/',
        dynamic: false,
        dependencyTypesNot: ['type-only'],
      },
    ),
    forbid(
      'phaser-only-draws',
      { pathNot: '^src/(app/|scenes/|views/|ui/(?!html/)|main\\.ts|tools/bench/)' },
      { path: 'node_modules/phaser/' },
    ),
    forbid('node-only-in-tools', { pathNot: '^src/tools/' }, { dependencyTypes: ['core'] }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};
