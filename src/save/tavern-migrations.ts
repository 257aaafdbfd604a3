/** To version 2, whose unwatched match holds its visit and its news. A damaged value is left for the schema to refuse. */
export function withMatchNews(old: unknown): unknown {
  const { match } = (old ?? {}) as { match?: unknown };
  return match ? { ...(old as object), match: { visit: null, opened: null, stocked: false, ...match } } : old;
}

/** To version 3, which has Tavern Nights and brings the builder in by parts. An older save had them all. */
export function withNightsAndParts(old: unknown): unknown {
  const parts = ['grid', 'item', 'response', 'temper', 'map'];
  return { ...(old as object), parts, night: null, nightRecords: [], bestNight: null };
}
