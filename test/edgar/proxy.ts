import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';

export interface MockProxy {
  address: string;
  /** How many requests and tunnels it has passed on. */
  passed(): number;
  close(): void;
}

/** A local proxy that leads to one server, and turns away whatever else the editor asks it for. */
export async function startProxy(target: URL): Promise<MockProxy> {
  let passed = 0;
  const ignore = (): void => undefined;
  const server = createServer((asked, response) => {
    if (!asked.url?.startsWith(`${target.origin}/`)) return void response.writeHead(502).end();
    passed++;
    const onward = request(asked.url, { headers: asked.headers }, (reply) =>
      pipeline(reply, response.writeHead(reply.statusCode!, reply.headers), ignore),
    );
    pipeline(asked, onward, ignore);
  }).on('connect', ({ url }, socket) => {
    if (url !== target.host) return void socket.on('error', ignore).end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
    passed++;
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(socket, connect(Number(target.port), target.hostname), socket, ignore);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { address, passed: () => passed, close: () => void server.close().closeAllConnections() };
}
