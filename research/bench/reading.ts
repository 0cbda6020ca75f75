import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Parser } from 'htmlparser2';
import { getDocumentProxy } from 'unpdf';
import { readFiling } from '../../src/filing/read';

/** Processor time in milliseconds, which holds up on a busy machine better than the clock does. */
export interface Speed {
  bare: number;
  reading: number;
}

export interface Growth {
  /** How many times longer a filing ten times the size takes. */
  time: number;
  /** How many times more memory it holds while it is open. */
  memory: number;
  /** The share of that memory that is given back when it is closed. */
  freed: number;
}

const BODY = /(<body[^>]*>)(.*)(<\/body>)/is;

function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}

/** No collection is forced first: that discards compiled code, which would slow the short bare pass the most. */
async function timeOf(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The best of several runs of each, taken in turn so that both meet the same conditions. */
async function race(runs: number, bare: () => unknown, reading: () => unknown): Promise<Speed> {
  const best = { bare: Infinity, reading: Infinity };
  for (let run = 0; run < runs; run++) {
    best.bare = Math.min(best.bare, await timeOf(bare));
    best.reading = Math.min(best.reading, await timeOf(reading));
  }
  return best;
}

/** From bytes to a whole `Filing`, against a pass of htmlparser2 that is handed every tag and text and does nothing. */
export function htmlSpeed(bytes: Uint8Array): Promise<Speed> {
  const ignore = (): void => undefined;
  return race(
    3,
    () => new Parser({ onopentag: ignore, ontext: ignore, onclosetag: ignore }).end(new TextDecoder().decode(bytes)),
    () => readFiling(bytes, 'filing.htm'),
  );
}

async function extractText(bytes: Uint8Array): Promise<void> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  for (let page = 1; page <= pdf.numPages; page++) await (await pdf.getPage(page)).getTextContent();
  await pdf.loadingTask.destroy();
}

export function pdfSpeed(bytes: Uint8Array): Promise<Speed> {
  return race(
    2,
    () => extractText(bytes),
    () => readFiling(bytes, 'filing.pdf'),
  );
}

function memoryInUse(): number {
  collectGarbage();
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

async function memoryOf(bytes: Uint8Array): Promise<{ open: number; closed: number }> {
  const before = memoryInUse();
  const filings = [await readFiling(bytes, 'filing.htm')];
  const open = memoryInUse() - before;
  filings.length = 0;
  await new Promise((resolve) => setImmediate(resolve));
  return { open, closed: memoryInUse() - before };
}

/** Reads an HTML filing as it is, and with its body repeated ten times. */
export async function growthOf(bytes: Uint8Array): Promise<Growth> {
  const repeatBody = (_: string, start: string, body: string, end: string): string => start + body.repeat(10) + end;
  const tenfold = new TextEncoder().encode(new TextDecoder().decode(bytes).replace(BODY, repeatBody));
  const times = await race(
    3,
    () => readFiling(bytes, 'filing.htm'),
    () => readFiling(tenfold, 'filing.htm'),
  );
  // Whatever the last large reading left behind must go first, or its release is credited to the small one.
  await memoryOf(bytes);
  const [small, large] = [await memoryOf(bytes), await memoryOf(tenfold)];
  return {
    time: times.reading / times.bare,
    memory: large.open / small.open,
    freed: Math.min(1, 1 - large.closed / large.open),
  };
}
