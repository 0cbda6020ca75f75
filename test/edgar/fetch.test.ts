import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { fetchCompany, type Fetched, type FetchOptions } from '../../src/edgar/fetchCompany';
import { jsonLines, tickmark, useFolder } from '../cli/tickmark';
import { startStandIn, type StandIn } from './standIn';

const status = (code: number) => (response: ServerResponse) => void response.writeHead(code).end();
const cutOff = (response: ServerResponse) =>
  void response.writeHead(200, { 'content-length': 900 }).write('<html>', () => response.destroy());

describe('Fetching a company from a stand-in for EDGAR', () => {
  const pathOf = useFolder();
  let site: StandIn;
  let notices: string[];
  let folder: string;
  let runs = 0;
  beforeEach(async () => {
    [site, folder, notices] = [await startStandIn(), pathOf(`run ${runs++}`), []];
  });
  afterEach(() => site.close());

  async function fetched(options: Partial<FetchOptions> = {}, ticker = 'aldw'): Promise<Fetched[]> {
    const all: Fetched[] = [];
    const usual = { contact: 'Zoë Lee zoe@example.com', address: site.address, years: 1, retryPauses: [1, 1] };
    for await (const each of fetchCompany(ticker, folder, {
      ...usual,
      notice: (text) => notices.push(text),
      ...options,
    }))
      all.push(each);
    return all;
  }
  const forms = (files: Fetched[]) => files.map(({ form, period }) => `${form} ${period}`);

  it('gets the annual reports, and the quarters and releases since, reading no more pages than it needs', async () => {
    const files = await fetched({ years: 2 });
    assert.deepEqual(forms(files), ['10-Q 2026-03-31', 'EX-99 2026-04-25', '10-K 2025-12-31', '10-K 2024-12-31']);
    assert.equal(readFileSync(files[1]!.file, 'utf8'), '<html>Results</html>');
    assert.deepEqual([notices, site.requests.filter(({ path }) => path.includes('002.json'))], [[], []]);
    assert.deepEqual([...new Set(site.requests.map(({ agent }) => agent))], ['Zoe Lee zoe@example.com']);
    assert.ok(site.requests.every(({ at }, index, all) => index < 10 || at - all[index - 10]!.at >= 1000));
  });

  it('gets an EX-13 with its 10-K, and makes a notice of a file that is missing', async () => {
    assert.deepEqual(forms(await fetched({ years: 3 })).slice(-2), ['10-K 2023-12-31', 'EX-13 2023-12-31']);
    assert.match(notices.join(), /10-Q of 2024-11-01 is listed, but EDGAR does not have its file/);
  });

  it('finds a release by its name when only the list of names is there, and makes a notice when nothing is', async () => {
    site.faults.set('-index.html', [status(404), status(404)]);
    assert.equal(readFileSync((await fetched())[1]!.file, 'utf8'), '<html>Results, by name</html>');
    assert.match(notices.join(), /10-K of 2026-02-20 has no index/);
  });

  it('tries again after a server error or a dropped connection', async () => {
    site.faults.set('q1.htm', [status(503), cutOff]);
    assert.equal(readFileSync((await fetched())[0]!.file, 'utf8'), '<html>First quarter</html>');
  });

  it('leaves no half of a file when it gives up, and then resumes', async () => {
    site.faults.set('annual.htm', [cutOff, cutOff, cutOff]);
    await assert.rejects(fetched(), /cut off/);
    assert.equal(readdirSync(folder).length, 2);
    assert.deepEqual(
      (await fetched()).map((each) => each.status),
      ['present', 'present', 'fetched'],
    );
    assert.equal(site.requests.filter(({ path }) => /q1|press/.test(path)).length, 2);
  });

  for (const [name, reply] of [
    ['429', status(429)],
    ['403', status(403)],
    ['a page', '<title>Request Rate Threshold Exceeded</title>'],
  ] as const) {
    it(`stops at once when throttled with ${name}`, async () => {
      site.faults.set('q1.htm', [reply]);
      await assert.rejects(fetched(), /Wait ten minutes/);
      assert.deepEqual([site.requests.length, readdirSync(folder)], [3, []]);
    });
  }

  it('stops when cancelled', async () => {
    const stop = new AbortController();
    site.faults.set('q1.htm', [() => stop.abort()]);
    await assert.rejects(fetched({ signal: stop.signal }), { name: 'AbortError' });
    assert.deepEqual(readdirSync(folder), []);
  });

  it('says that there is no such company only when the site does', async () => {
    await assert.rejects(fetched({}, 'NOPE'), /no company with the ticker NOPE/);
    await assert.rejects(fetched({}, 'GONE'), /no filings for GONE/);
    site.faults.set('CIK', [status(500), status(500), status(500), '<html>Sign in</html>']);
    await assert.rejects(fetched({}, 'ald.b'), /answered 500/);
    await assert.rejects(fetched(), /not in the expected form/);
  });

  it('sends nothing without an email address', async () => {
    await assert.rejects(fetched({ contact: 'Zoë' }), /requires a name and an email/);
    assert.deepEqual(site.requests, []);
  });

  it('fills a folder from the command line that can be asked about', async () => {
    const args = [
      '--out',
      folder,
      '--years',
      '2',
      '--contact',
      'Sam Lee sam@example.com',
      '--edgar',
      site.address,
      '--json',
    ];
    assert.equal(jsonLines(await tickmark(['fetch', 'ALDW', ...args])).length, 4);
    const [answer] = jsonLines<{ result: { columns: string[] } }>(
      await tickmark(['ask', folder, 'revenue by year', '--json']),
    );
    assert.deepEqual(answer!.result.columns, ['FY2022', 'FY2023', 'FY2024', 'FY2025']);
  });
});
