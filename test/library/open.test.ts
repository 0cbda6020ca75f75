import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { openFiling } from '../../src/files/openFiling';
import { openLibrary } from '../../src/files/openLibrary';
import { cacheKey, recall, remember } from '../../src/files/readingCache';
import { storedFor } from '../../src/financials/stored';
import type { Library } from '../../src/library/library';
import { describeListing } from '../../src/library/listing';
import { SAMPLE, useFolder } from '../cli/tickmark';
import { ask, MILLION } from './ask';
import { HARBOUR_REPORTS, reportText, type Report } from './filings';

const [fiscal2021, fiscal2022, fiscal2023, secondQuarter] = HARBOUR_REPORTS as [Report, Report, Report, Report];

function write(folder: string, files: Record<string, string | Buffer>): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

function contentsOf({ companies }: Library): Record<string, string[]> {
  return Object.fromEntries(companies.map(({ shortName, filings }) => [shortName, filings.map(describeListing)]));
}

describe('Opening a library', () => {
  const inFolder = useFolder();

  it("goes by each file's content, at any depth, and names what it skips", async () => {
    const folder = write(inFolder('mixed'), {
      'other-10q-1999.md': reportText(fiscal2022),
      'a/b/c.md.gz': gzipSync(reportText(secondQuarter)),
      'a/notes.txt': 'Call the auditors about the 2023 figures.',
      'cut.htm.gz': gzipSync(readFileSync(SAMPLE)).subarray(0, 500),
      'empty.pdf': '',
      '.git/config': 'hidden',
    });
    symlinkSync(folder, join(folder, 'a', 'loop'), 'junction');
    const library = await openLibrary([folder]);
    assert.deepEqual(contentsOf(library), { 'Harbour Lighting': ['10-Q for Q2 2024', '10-K for fiscal 2022'] });
    assert.deepEqual(
      library.skipped.map(({ path }) => relative(folder, path)),
      [join('a', 'notes.txt'), 'cut.htm.gz', 'empty.pdf'],
    );
    assert.match(library.skipped[0]!.reason, /no annual or quarterly report/);
  });

  it('counts two formats of one filing once, and keeps the tagged one', async () => {
    const html = readFileSync(SAMPLE, 'utf8');
    const folder = write(inFolder('twice'), { 'a.htm': html.replace(/<\/?ix:non\w+[^>]*>/g, ''), 'b.htm': html });
    const [company, ...others] = (await openLibrary([folder, join(folder, 'a.htm')])).companies;
    assert.deepEqual(others, []);
    assert.deepEqual(
      [company!.filings, company!.copies].map((list) => list.map(({ path }) => relative(folder, path))),
      [['b.htm'], ['a.htm']],
    );
  });

  it('keeps a company together when its name is spelled otherwise, or changes', async () => {
    const folder = write(inFolder('renamed'), {
      '1.md': reportText({ ...fiscal2021, company: 'HARBOUR LIGHTING CORP /DE/' }),
      '2.md': reportText({ ...fiscal2022, taxNumber: '12-3456789' }),
      '3.md': reportText({ ...fiscal2023, company: 'Beacon Systems, Inc.', taxNumber: '12-3456789' }),
    });
    const library = await openLibrary([folder]);
    assert.deepEqual(Object.keys(contentsOf(library)), ['Beacon Systems']);
    assert.equal((await ask(library, "Harbour's net income in 2019")).display, '$40 million');
  });

  it('reads a 10-K with its Exhibit 13', async () => {
    const whole = reportText(fiscal2023);
    const statements = whole.indexOf('## ');
    const folder = write(inFolder('exhibit'), {
      'form.md': whole.slice(0, statements),
      'report.md': whole.slice(statements),
    });
    const library = await openLibrary([folder]);
    assert.deepEqual([contentsOf(library), library.skipped], [{ 'Harbour Lighting': ['10-K for fiscal 2023'] }, []]);
    assert.equal((await ask(library, 'Net income in 2023')).display, '$84 million');
  });

  it('takes a file on its own whatever it is, and fails as opening that file does', async () => {
    const folder = write(inFolder('alone'), { 'excerpt.txt': 'Sales were $5 million in 2024.', 'empty.txt': '' });
    assert.equal((await openLibrary([join(folder, 'excerpt.txt')])).companies.length, 1);
    await assert.rejects(openLibrary([join(folder, 'empty.txt')]), /empty/);
    await assert.rejects(openLibrary([folder, join(folder, 'absent')]), { code: 'ENOENT' });
  });

  it('stops when it is cancelled', async () => {
    const folder = write(inFolder('cancelled'), { '1.md': reportText(fiscal2021), '2.md': reportText(fiscal2022) });
    const controller = new AbortController();
    await assert.rejects(openLibrary([folder], { signal: controller.signal, progress: () => controller.abort() }), {
      name: 'AbortError',
    });
  });
});

describe('The cache of readings', () => {
  const inFolder = useFolder();
  let cache: string;
  let folder: string;
  let count = 0;
  beforeEach(() => {
    process.env.TICKMARK_CACHE = cache = inFolder(`cache ${++count}`);
    folder = write(inFolder(`filings ${count}`), { '1.md': reportText(fiscal2021), '2.md': reportText(fiscal2023) });
  });
  afterEach(() => (process.env.TICKMARK_CACHE = ''));

  async function assertAnswers(library: Library): Promise<void> {
    const answer = await ask(library, 'Change in net income from 2019 to 2023, in dollars');
    assert.equal(answer.kind === 'value' && answer.value, 44 * MILLION);
  }

  it('serves a reading by its content, under any name', async () => {
    const first = await openFiling(join(folder, '1.md'));
    write(folder, { 'copy.md': reportText(fiscal2021) });
    assert.deepEqual(await openFiling(join(folder, 'copy.md')), first);
    assert.equal(readdirSync(cache).length, 1);
  });

  it('lists a folder again without its readings, and sees a file that has changed', async () => {
    await openLibrary([folder]);
    const readings = (): string[] => readdirSync(cache).filter((name) => !name.endsWith('.entry'));
    for (const name of readings()) rmSync(join(cache, name));
    write(folder, { '2.md': reportText(fiscal2022) });
    assert.deepEqual(contentsOf(await openLibrary([folder])), {
      'Harbour Lighting': ['10-K for fiscal 2022', '10-K for fiscal 2021'],
    });
    assert.equal(readings().length, 1);
  });

  it('can be deleted while a library is open', async () => {
    const library = await openLibrary([folder]);
    rmSync(cache, { recursive: true });
    await assertAnswers(library);
  });

  it('reads a file again when what it kept is damaged', async () => {
    const library = await openLibrary([folder]);
    const damage = (): void =>
      readdirSync(cache).forEach((name) =>
        writeFileSync(join(cache, name), readFileSync(join(cache, name)).subarray(0, 90)),
      );
    damage();
    await assertAnswers(library);
    damage();
    await assertAnswers(await openLibrary([folder]));
  });

  describe('and of what their figures mean', () => {
    const builtAs = (digest?: string): unknown => Object.assign(globalThis, { FINANCIALS_DIGEST: digest });
    const keptFiles = (): string[] => readdirSync(cache).filter((name) => !name.endsWith('.entry'));
    const isAdopted = async (library: Library): Promise<boolean> =>
      storedFor(await library.load(library.companies[0]!.filings[0]!.id)) !== undefined;
    afterEach(() => builtAs(undefined));

    it('keeps none when run from source', async () => {
      assert.equal(await isAdopted(await openLibrary([folder])), false);
      assert.equal(keptFiles().length, 2);
    });

    it('hands them to a filing, and works them out again for a build with other weights', async () => {
      builtAs('one');
      await openLibrary([folder]);
      const library = await openLibrary([folder]);
      assert.equal(await isAdopted(library), true);
      await assertAnswers(library);
      assert.equal(keptFiles().length, 4);
      builtAs('another');
      await openLibrary([folder]);
      assert.equal(keptFiles().length, 6);
    });

    it('does without those that are damaged', async () => {
      builtAs('one');
      const library = await openLibrary([folder]);
      for (const name of keptFiles()) writeFileSync(join(cache, name), 'damaged');
      assert.equal(await isAdopted(library), false);
      await assertAnswers(library);
    });
  });

  it('is done without when it cannot be written', async () => {
    writeFileSync(cache, 'a file where the folder should be');
    await assertAnswers(await openLibrary([folder]));
  });

  it('drops what was used longest ago once it is full, and nothing that is not its own', async () => {
    const [used, unused, added] = ['used', 'unused', 'added'].map((name) => cacheKey(name)) as [string, string, string];
    write(cache, { 'notes.txt': Buffer.alloc(500), [used]: Buffer.alloc(100), [unused]: Buffer.alloc(100) });
    ['notes.txt', used, unused].forEach((name, age) => utimesSync(join(cache, name), age, age));
    await recall(used);
    await remember(added, Buffer.alloc(100), 250);
    assert.deepEqual(readdirSync(cache).sort(), ['notes.txt', used, added].sort());
  });
});
