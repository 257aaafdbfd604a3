/** Nothing for a text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    // Trimming also drops a byte order mark.
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}
