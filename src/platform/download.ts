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

/** Brings files into the browser's cache, and nothing else. */
export async function downloadAhead(urls: readonly string[]): Promise<void> {
  await Promise.all(urls.map(async (url) => (await download(url)).arrayBuffer()));
}

const downloadedCode = new Set<string>();

/**
 * Call before importing a module on demand, with its file's name. A browser may remember a failed import for as long as
 * the page lives, but a failed download can be tried again. The build lists each module's files in the page.
 */
export async function downloadCode(module: string): Promise<void> {
  const listed = JSON.parse(document.querySelector('#code-files')?.textContent ?? '{}') as Record<string, string[]>;
  const files = (listed[module] ?? []).filter((file) => !downloadedCode.has(file));
  await downloadAhead(files);
  for (const file of files) downloadedCode.add(file);
}
