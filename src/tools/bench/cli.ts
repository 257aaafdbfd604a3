import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';

/** Each file in `measures/` exports one function per figure, named as the figure is. */
type Measure = () => number | Promise<number>;

const folder = new URL('measures/', import.meta.url);
const measures = new Map<string, Measure>();
for (const file of readdirSync(folder)) {
  const exported = (await import(new URL(file, folder).href)) as Record<string, Measure>;
  for (const [name, measure] of Object.entries(exported)) measures.set(name, measure);
}

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const figures: Record<string, number> = {};
for (const name of positionals.length > 0 ? positionals : measures.keys()) {
  const measure = measures.get(name);
  if (!measure) {
    console.error(`No measure "${name}". Choose from: ${[...measures.keys()].join(', ')}.`);
    process.exit(2);
  }
  console.error(`Measuring ${name}…`);
  figures[name] = await measure();
}

const lines = Object.entries(figures).map(([name, value]) => `${name}: ${value}`);
console.log(values.json ? JSON.stringify(figures, null, 2) : lines.join('\n'));
