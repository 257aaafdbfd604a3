/** Fetches one of the game's own files. The error names the file, for the message that offers a retry. */
export async function download(url: string): Promise<Response> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error(url.split('/').at(-1));
  return response;
}

export async function downloadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode().catch(() => Promise.reject(new Error(url.split('/').at(-1))));
  return image;
}

const cached = new Set<string>();

/** Brings files into the browser's cache, and nothing else. */
export async function downloadAhead(urls: readonly string[]): Promise<void> {
  const fetchWhole = async (url: string): Promise<void> => {
    await (await download(url)).arrayBuffer();
    cached.add(url);
  };
  await Promise.all([...new Set(urls)].filter((url) => !cached.has(url)).map(fetchWhole));
}

/**
 * Call before importing a module on demand, with its file's name. A browser may remember a failed import for as long as
 * the page lives, but a failed download can be tried again. The build lists each module's files in the page.
 */
export function downloadCode(module: string): Promise<void> {
  const listed = JSON.parse(document.querySelector('#code-files')?.textContent ?? '{}') as Record<string, string[]>;
  return downloadAhead(listed[module] ?? []);
}
