import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import serveStatic from 'serve-static';

function refuse(response: ServerResponse, status: number): void {
  // A file may fail to be read after its length has been set, or after part of it has gone out.
  if (response.headersSent) response.destroy();
  else response.writeHead(status, { 'Content-Length': 0 }).end();
}

export interface Answer {
  status?: number;
  type?: string;
  body?: string | Uint8Array;
}

/** Asked before the folder is, with the path less its first slash. What it answers is never cached. */
export type Extras = (path: string, query: URLSearchParams) => Promise<Answer | undefined>;

/** Serves the files of a folder and the extras, and nothing else. */
export async function serveFolder(folder: string, port: number, host: string, extras?: Extras): Promise<Server> {
  const send = serveStatic(folder, { redirect: false });
  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const [path = '', query] = (request.url ?? '').slice(1).split('?');
    const extra = await extras?.(path, new URLSearchParams(query));
    if (!extra) return void send(request, response, (error) => refuse(response, error?.status ?? 404));
    const { status = 200, type = 'text/plain', body } = extra;
    const headers = { 'Content-Type': type, 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' };
    response.writeHead(status, headers).end(body);
  };
  const server = createServer((request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return refuse(response.setHeader('Allow', 'GET, HEAD'), 405);
    // Node cannot parse the address, or a file went as it was being read.
    answer(request, response).catch(() => refuse(response, 400));
  });
  await once(server.listen(port, host), 'listening');
  return server;
}
