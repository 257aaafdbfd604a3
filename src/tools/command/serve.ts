import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import sirv from 'sirv';

/** Serves the files that a folder holds now, and nothing else: a request is looked up in a list, never on the disk. */
export async function serveFolder(folder: string, port: number, host: string): Promise<Server> {
  const send = sirv(folder, { etag: true, maxAge: 0 });
  const server = createServer((request, response) => {
    if (request.method === 'GET' || request.method === 'HEAD') send(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  await once(server.listen(port, host), 'listening');
  return server;
}
