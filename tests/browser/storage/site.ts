import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import serveStatic from 'serve-static';
import { PROJECT_ROOT } from '../../../src/tools/maps/disk';

export const BUILT_GAME = process.env.BUILT_GAME ?? join(PROJECT_ROOT, 'dist');
export const FOLDER = '/games/knight/';

/** The build in a sub-folder of a plain host, and again at its top, which can be switched off or given a newer build. */
export async function publish() {
  const send = serveStatic(BUILT_GAME);
  const newer = new Map<string, [type: string, text: string]>();
  const asked: string[] = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, 'http://host');
    asked.push(pathname);
    request.url = pathname.replace(FOLDER, '/');
    const [type, text] = newer.get(request.url) ?? [];
    if (text) response.writeHead(200, { 'Content-Type': type }).end(text);
    else send(request, response, () => response.writeHead(404).end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const built = (name: string) => readFileSync(join(BUILT_GAME, name), 'utf8');
  return {
    asked,
    at: (host = 'localhost', folder = FOLDER) => `http://${host}:${server.address().port}${folder}`,
    /** A build whose page has this title. */
    release(title: string) {
      newer.set('/index.html', ['text/html', built('index.html').replace(/<title>[^<]+/, `<title>${title}`)]);
      newer.set('/sw.js', ['text/javascript', built('sw.js').replace(/(?<=url:"index.html",revision:")/, 'newer')]);
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
