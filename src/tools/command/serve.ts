import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import serveStatic from 'serve-static';

function refuse(response: ServerResponse, status: number): void {
  // A file may fail to be read after its length has been set, or after part of it has gone out.
  if (response.headersSent) response.destroy();
  else response.writeHead(status, { 'Content-Length': 0 }).end();
}

/** Serves the files of a folder, and nothing else. */
export async function serveFolder(folder: string, port: number, host: string): Promise<Server> {
  const send = serveStatic(folder, { redirect: false });
  const server = createServer((request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return refuse(response.setHeader('Allow', 'GET, HEAD'), 405);
    try {
      send(request, response, (error) => refuse(response, error?.status ?? 404));
    } catch {
      // Node cannot parse the address.
      refuse(response, 400);
    }
  });
  await once(server.listen(port, host), 'listening');
  return server;
}
