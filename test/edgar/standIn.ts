import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';

type Row = [accession: string, form: string, filed: string, period: string, document: string, items?: string];
type Reply = string | Buffer | ((response: ServerResponse) => void);

export interface StandIn {
  address: string;
  requests: { path: string; agent?: string; at: number }[];
  /** Replies to give first, once each, to the requests whose path has the key in it. */
  faults: Map<string, Reply[]>;
  close(): void;
}

const FOLDER = '/Archives/edgar/data/4321/0000004321';
const sample = (year: number) => readFileSync(resolve(__dirname, `../../samples/alderwick-10k-${year}.htm`));

function pageOf(rows: Row[]) {
  const column = (at: number) => rows.map((row) => row[at] ?? '');
  const accessionNumber = rows.map(([number]) => `0000004321-${number}`);
  return {
    accessionNumber,
    form: column(1),
    filingDate: column(2),
    reportDate: column(3),
    primaryDocument: column(4),
    items: column(5),
  };
}

function indexOf(...documents: [name: string, type: string][]) {
  const rows = documents.map(
    ([name, type]) => `<tr><td>1</td><td>Exhibit</td><td><a href="/x/${name}">${name}</a></td><td>${type}</td></tr>`,
  );
  return `<table class="tableFile">${rows.join('')}</table>`;
}

/** An invented filer, ALDW, whose last two annual reports are the samples. */
const FILES: Record<string, Reply> = {
  '/files/company_tickers.json': JSON.stringify({
    0: { cik_str: 4321, ticker: 'ALDW' },
    1: { cik_str: 4321, ticker: 'ALD-B' },
    2: { cik_str: 9, ticker: 'GONE' },
  }),
  '/submissions/CIK0000004321.json': JSON.stringify({
    filings: {
      recent: pageOf([
        ['25-000005', '10-Q', '2026-05-02', '2026-03-31', 'q1.htm'],
        ['25-000004', '8-K', '2026-04-25', '2026-04-25', 'cover.htm', '2.02,9.01'],
        ['25-000003', '8-K', '2026-03-10', '2026-03-10', 'board.htm', '5.02'],
        ['25-000002', '4', '2026-03-01', '', 'insider.xml'],
        ['25-000001', '10-K', '2026-02-20', '2025-12-31', 'annual.htm'],
      ]),
      files: [{ name: 'older-001.json' }, { name: 'older-002.json' }],
    },
  }),
  '/submissions/older-001.json': JSON.stringify(
    pageOf([
      ['24-000003', '10-K/A', '2025-04-01', '2023-12-31', 'amended.htm'],
      ['24-000001', '10-K', '2025-02-21', '2024-12-31', 'annual.htm'],
      ['23-000009', '10-Q', '2024-11-01', '2024-09-30', 'q3.htm'],
    ]),
  ),
  '/submissions/older-002.json': JSON.stringify(
    pageOf([['23-000001', '10-K', '2024-02-22', '2023-12-31', 'annual.htm']]),
  ),
  [`${FOLDER}25000005/q1.htm`]: '<html>First quarter</html>',
  [`${FOLDER}25000004/0000004321-25-000004-index.html`]: indexOf(['slides.htm', 'EX-99.2'], ['press.htm', 'EX-99.1']),
  [`${FOLDER}25000004/index.json`]: JSON.stringify({
    directory: { item: [{ name: 'cover.htm' }, { name: 'aldw-ex991.htm' }] },
  }),
  [`${FOLDER}25000004/press.htm`]: '<html>Results</html>',
  [`${FOLDER}25000004/aldw-ex991.htm`]: '<html>Results, by name</html>',
  [`${FOLDER}25000001/0000004321-25-000001-index.html`]: indexOf(['annual.htm', '10-K'], ['consent.htm', 'EX-23']),
  [`${FOLDER}25000001/annual.htm`]: sample(2025),
  [`${FOLDER}24000001/0000004321-24-000001-index.html`]: indexOf(['annual.htm', '10-K']),
  [`${FOLDER}24000001/annual.htm`]: sample(2024),
  [`${FOLDER}23000001/0000004321-23-000001-index-headers.html`]:
    '&lt;TYPE&gt;EX-13\n&lt;SEQUENCE&gt;2\n&lt;FILENAME&gt;report.htm\n',
  [`${FOLDER}23000001/annual.htm`]: '<html>Form</html>',
  [`${FOLDER}23000001/report.htm`]: '<html>Statements</html>',
};

/** A local stand-in for both of the SEC's hosts. */
export async function startStandIn(host = '127.0.0.1'): Promise<StandIn> {
  const requests: StandIn['requests'] = [];
  const faults: StandIn['faults'] = new Map();
  const server = createServer(({ url: path = '', headers }, response) => {
    requests.push({ path, agent: headers['user-agent'], at: performance.now() });
    const reply =
      [...faults].find(([part, replies]) => path.includes(part) && replies.length > 0)?.[1].shift() ?? FILES[path];
    if (typeof reply === 'function') reply(response);
    else response.writeHead(reply === undefined ? 404 : 200, { 'content-type': 'text/html' }).end(reply);
  });
  await once(server.listen(0, host), 'listening');
  const address = `http://${host}:${(server.address() as AddressInfo).port}`;
  return { address, requests, faults, close: () => void server.close().closeAllConnections() };
}
