import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { download } from '../../src/files/download';
import type { Task } from '../../src/task';

const FILE = 'terms,definitions\n'.repeat(10_000);
const LIMITS = { bytes: 1024 * 1024, silentSeconds: 30 };

const ROUTES: Record<string, (response: ServerResponse) => void> = {
  '/file': (response) => response.writeHead(200, { 'content-length': FILE.length }).end(FILE),
  '/moved': (response) => response.writeHead(302, { location: '/file' }).end(),
  '/gone': (response) => response.writeHead(404).end(),
  '/sign-in': (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<html>'),
  '/cut-off': (response) => response.writeHead(200, { 'content-length': 100 }).write('terms', () => response.destroy()),
  '/huge': (response) => response.writeHead(200).write(FILE.repeat(10)),
  '/stalled': (response) => response.writeHead(200).write('terms'),
};

describe('Downloading a file', () => {
  let server: Server;
  const get = (route: string, task?: Task, limits = LIMITS): Promise<Uint8Array> =>
    download(new URL(route, `http://127.0.0.1:${(server.address() as AddressInfo).port}`), limits, task);

  before(async () => {
    server = createServer(({ url = '' }, response) => ROUTES[url]?.(response)).listen(0, '127.0.0.1');
    await once(server, 'listening');
  });

  after(() => {
    server.closeAllConnections();
    server.close();
  });

  it('follows a redirect and reports progress up to the end', async () => {
    const fractions: (number | undefined)[] = [];
    const bytes = await get('/moved', { progress: (_, fraction) => fractions.push(fraction) });
    assert.equal(Buffer.from(bytes).toString(), FILE);
    assert.equal(fractions.at(-1), 1);
  });

  const failures: [route: string, message: RegExp][] = [
    ['/gone', /answered 404 Not Found/],
    ['/sign-in', /sent a web page/],
    ['/cut-off', /failed or was cut off/],
    ['/huge', /over 1 MB/],
  ];
  for (const [route, message] of failures) {
    it(`says what went wrong with ${route}`, () => assert.rejects(get(route), { name: 'Refusal', message }));
  }

  it('gives up on a server that falls silent', () =>
    assert.rejects(get('/stalled', {}, { ...LIMITS, silentSeconds: 0.2 }), /sent nothing for 0\.2 seconds/));

  it('stops when it is cancelled', async () => {
    const controller = new AbortController();
    await assert.rejects(get('/stalled', { signal: controller.signal, progress: () => controller.abort() }), {
      name: 'AbortError',
    });
  });
});
