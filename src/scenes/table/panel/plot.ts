// The drawing of a chart: the share done alone above, and the marks under it. Tone and shape tell its parts apart.
import { t } from '../../../platform/language';
import { sum } from '../../../rules/common/lists';
import { type Chart, type Column, HOWS, type MarkKind, shareAlone, type Tries, triesMade } from '../../../rules/table';
import { div, span } from '../../../ui/html/parts';
import { dayWords } from '../words';
import { percentWords } from './history-words';

/** Lengths are percentages of a panel, so that it takes any width and its letters keep their size. */
const OVER_SHARES = 12;
const UNDER_SHARES = 6;
const OVER_BARS = 28;
const BAR_OF_COLUMN = 0.56;
const WIDEST_BAR = 6;
/** The labels of dated lines that are closer than this are written together. */
const FLAG_ROOM = 5;
const BASELINE_LABEL_ROOM = 20;
const DATES_ON_AXIS = 5;
/** Beyond so many columns the dots are finer, and the bars have no outline, which would hide their tones. */
const CROWDED = 40;

type Lengths = Record<string, number | string>;

function shape(tag: string, className: string, lengths: Lengths = {}, ...parts: (Node | string)[]): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  made.setAttribute('class', className);
  for (const [name, value] of Object.entries(lengths))
    made.setAttribute(name, typeof value === 'number' ? `${value.toFixed(2)}%` : value);
  made.append(...parts);
  return made;
}

function level(className: string, y: number): SVGElement {
  return shape('line', className, { x1: 0, x2: 100, y1: y, y2: y });
}

function tick(y: number, words: string): SVGElement[] {
  return [level('grid', y), shape('text', 'tick-words', { x: 0, y, dx: '-0.4em', dy: '0.35em' }, words)];
}

function targetLine(percent: number, y: number): SVGElement[] {
  const words = `${t('report.target')} ${percentWords(percent)}`;
  return [level('target', y), shape('text', 'haloed', { x: 0, y, dx: '0.3em', dy: '-0.3em' }, words)];
}

/** A slash sets a mark that does not say how apart from the three tones. */
function block(kind: MarkKind, x: number, y: number, width: number, height: number): SVGElement[] {
  const box = shape('rect', `block ${kind}`, { x, y, width, height });
  return kind === 'unsaid' ? [box, shape('line', 'slash', { x1: x, y1: y + height, x2: x + width, y2: y })] : [box];
}

/** A sample of a part of the drawing, for its key. */
export function swatch(kind: MarkKind | 'baseline' | 'target' | 'share'): SVGElement {
  const drawn = (): SVGElement[] => {
    if (kind === 'target') return [level('target', 50)];
    if (kind === 'share') return [shape('circle', 'dot', { cx: 50, cy: 50, r: 30 })];
    return kind === 'baseline'
      ? [shape('rect', 'baseline block', { width: 100, height: 100 })]
      : block(kind, 0, 0, 100, 100);
  };
  return shape('svg', 'swatch', { 'aria-hidden': 'true' }, ...drawn());
}

/** A to Z, and then A2. */
export function lineLetter(index: number): string {
  const round = Math.floor(index / 26);
  return `${String.fromCharCode(65 + (index % 26))}${round > 0 ? round + 1 : ''}`;
}

export function isCrowded({ columns }: Chart): boolean {
  return columns.length > CROWDED;
}

function shareAt({ tries }: Column): number | null {
  return typeof tries === 'string' ? null : shareAlone(tries);
}

class Plot {
  private readonly columnWidth: number;

  constructor(private readonly chart: Chart) {
    this.columnWidth = 100 / chart.columns.length;
  }

  /** Over the panels: the baseline's name where it has room, and the letter of each dated line. */
  flags(): HTMLElement {
    const { lines, shaded } = this.chart;
    const flags: { x: number; letters: string[] }[] = [];
    lines.forEach(({ place }, index) => {
      const [x, last] = [place * this.columnWidth, flags.at(-1)];
      if (last && x - last.x < FLAG_ROOM) last.letters.push(lineLetter(index));
      else flags.push({ x, letters: [lineLetter(index)] });
    });
    const room = Math.min(shaded * this.columnWidth, flags[0]?.x ?? 100);
    const name = shape('text', '', { x: 0, y: 75, dx: '0.3em' }, t('report.baseline'));
    const labels = flags.map(({ x, letters }) => {
      const words = letters.length > 2 ? `${letters[0]}–${letters.at(-1)}` : letters.join(' ');
      return shape('text', 'flag', { x, y: 75, 'text-anchor': x > 100 - FLAG_ROOM ? 'end' : 'middle' }, words);
    });
    return this.panel('strip', '', [...this.shading(), ...(room >= BASELINE_LABEL_ROOM ? [name] : []), ...labels]);
  }

  /** The line is broken where there is no share, and where the baseline ends or something changed. */
  shares(): HTMLElement {
    const { columns, goal, lines, shaded } = this.chart;
    const heightOf = (percent: number): number =>
      100 - UNDER_SHARES - (percent * (100 - UNDER_SHARES - OVER_SHARES)) / 100;
    const breaks = new Set([shaded, ...lines.map(({ place }) => place)]);
    const shares = columns.map(shareAt);
    const course = shares.flatMap((share, place) => {
      if (share === null) return [];
      const [x, y, before] = [this.middleOf(place), heightOf(share), shares[place - 1] ?? null];
      const dot = shape('circle', 'dot', { cx: x, cy: y, r: isCrowded(this.chart) ? '0.13em' : '0.3em' });
      if (before === null || breaks.has(place)) return [dot];
      return [shape('line', 'course', { x1: this.middleOf(place - 1), y1: heightOf(before), x2: x, y2: y }), dot];
    });
    const target = goal.targetPercent === null ? [] : targetLine(goal.targetPercent, heightOf(goal.targetPercent));
    const ticks = [0, 50, 100].flatMap((share) => tick(heightOf(share), percentWords(share)));
    return this.panel('shares', t('report.doneAlone'), [
      ...this.shading(),
      ...ticks,
      ...this.rules(),
      ...course,
      ...target,
    ]);
  }

  /** Standing alone it has a scale, and a sign for each absence and unset day. Else each bar carries its count. */
  counts(standsAlone: boolean): HTMLElement {
    const { columns } = this.chart;
    const heights = columns.flatMap(({ tries }) => (typeof tries === 'string' ? [] : [triesMade(tries), tries.unsaid]));
    const most = Math.max(1, ...heights);
    const bars = columns.flatMap(({ tries }, place) => {
      if (typeof tries !== 'string') return this.bars(tries, place, (100 - OVER_BARS) / most, !standsAlone);
      return standsAlone
        ? shape('text', 'gap', { x: this.middleOf(place), y: 97 }, tries === 'absent' ? '×' : '–')
        : [];
    });
    const ticks = [...(standsAlone ? tick(OVER_BARS, String(most)) : []), level('axis', 100)];
    return this.panel('counts', t('table.column.marks'), [...this.shading(), ...ticks, ...this.rules(), ...bars]);
  }

  /** For a chart whose columns are too narrow to carry their own. */
  dates(): HTMLElement {
    const { columns } = this.chart;
    const last = columns.length - 1;
    const places = Array.from({ length: DATES_ON_AXIS }, (_, step) => Math.round((step * last) / (DATES_ON_AXIS - 1)));
    const labels = places.flatMap((place) => {
      const x = this.middleOf(place);
      const anchor = place === last ? 'end' : 'middle';
      return [
        shape('line', 'axis', { x1: x, x2: x, y1: 0, y2: 25 }),
        shape('text', '', { x, y: 90, 'text-anchor': anchor }, dayWords(columns[place]?.date ?? '')),
      ];
    });
    return this.panel('strip', '', labels);
  }

  /** The marks that do not say how stand beside the others, since they are in no share. */
  private bars(tries: Tries, place: number, unit: number, isCounted: boolean): SVGElement[] {
    const stacks = [HOWS, ['unsaid'] as const].filter((kinds) => kinds.some((kind) => tries[kind] > 0));
    const width = Math.min(this.columnWidth * (isCrowded(this.chart) ? 1 : BAR_OF_COLUMN), WIDEST_BAR) / stacks.length;
    return stacks.flatMap((kinds, index) => {
      const x = this.middleOf(place) + (index - stacks.length / 2) * width;
      let top = 100;
      const blocks = kinds.flatMap((kind) => {
        const height = tries[kind] * unit;
        top -= height;
        return height > 0 ? block(kind, x, top, width, height) : [];
      });
      const count = String(sum(kinds.map((kind) => tries[kind])));
      return isCounted
        ? [...blocks, shape('text', 'total', { x: x + width / 2, y: top, dy: '-0.25em' }, count)]
        : blocks;
    });
  }

  private middleOf(place: number): number {
    return (place + 0.5) * this.columnWidth;
  }

  private shading(): SVGElement[] {
    const { shaded } = this.chart;
    return shaded > 0 ? [shape('rect', 'baseline', { width: shaded * this.columnWidth, height: 100 })] : [];
  }

  private rules(): SVGElement[] {
    const places = new Set(this.chart.lines.map(({ place }) => place * this.columnWidth));
    return [...places].map((x) => shape('line', 'dated', { x1: x, x2: x, y1: 0, y2: 100 }));
  }

  private panel(className: string, name: string, shapes: SVGElement[]): HTMLElement {
    return div(`plot-panel ${className}`, span('', name), shape('svg', '', {}, ...shapes));
  }
}

/** A screen reader has the figures instead. `standsAlone` is for a drawing that has no table lined up under it. */
export function plot(chart: Chart, standsAlone: boolean): HTMLElement {
  const { columns, goal, lines, shaded } = chart;
  const drawing = new Plot(chart);
  const hasShares = goal.targetPercent !== null || columns.some((column) => shareAt(column) !== null);
  const made = div(
    'plot',
    lines.length + shaded > 0 && drawing.flags(),
    hasShares && drawing.shares(),
    drawing.counts(standsAlone),
    standsAlone && drawing.dates(),
  );
  made.setAttribute('aria-hidden', 'true');
  return made;
}
