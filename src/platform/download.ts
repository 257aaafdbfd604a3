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
