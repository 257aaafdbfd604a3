/** A browser as it is installed, through the WebDriver server at this address. Playwright drives only its own builds. */
export async function openSession(server: string, wanted: object, stop: () => Promise<void>) {
  let base = `${server}/session`;
  const call = async (path: string, body?: object, method = body ? 'POST' : 'GET') => {
    const response = await fetch(base + path, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const act = (type: 'key' | 'pointer', actions: object[]) =>
    call('/actions', { actions: [{ type, id: type, actions }] });

  const alwaysMatch = { ...wanted, timeouts: { script: 90_000 } };
  const { sessionId, capabilities } = await call('', { capabilities: { alwaysMatch } }).catch(async (error) => {
    await stop();
    throw error;
  });
  base += `/${sessionId}`;

  return {
    version: `${capabilities.browserName} ${capabilities.browserVersion}`,
    goTo: (url: string) => call('/url', { url }),
    /** Runs a function's body in the page, and waits for what it returns. */
    run: (script: string) => call('/execute/sync', { script, args: [] }),
    key: (value: string, down: boolean) => act('key', [{ type: down ? 'keyDown' : 'keyUp', value }]),
    click: ({ x, y }: { x: number; y: number }) =>
      act('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    screenshot: async () => Buffer.from(await call('/screenshot'), 'base64'),
    close: () => call('', undefined, 'DELETE').finally(stop),
  };
}
export type Browser = Awaited<ReturnType<typeof openSession>>;
