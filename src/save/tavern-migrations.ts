/** To version 2, whose unwatched match holds its visit and its news. A damaged value is left for the schema to refuse. */
export function withMatchNews(old: unknown): unknown {
  const { match } = (old ?? {}) as { match?: unknown };
  return match ? { ...(old as object), match: { visit: null, opened: null, stocked: false, ...match } } : old;
}
