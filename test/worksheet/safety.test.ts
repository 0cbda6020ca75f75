import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { mock } from 'node:test';
import { tableTabs } from '../../src/excel/tables';
import { saveResults } from '../../src/files/saveResults';
import { saveWorkbook } from '../../src/files/saveWorkbook';
import { filed } from '../../src/worksheet/filed';
import { LARGEST_BYTES } from '../../src/worksheet/format/addition';
import { entriesOf } from '../../src/worksheet/format/parse';
import { useFolder } from '../cli/tickmark';
import { answerFrom, report, samplePath, VERSION_1 } from './filings';

const filing = report(2024, { Results: ['Sales | $1,250 | $1,000'] });
const answer = answerFrom(filing, 'a = [Sales]', 'z = a');
const onPosix = process.platform === 'win32' ? it.skip : it;

/** A limit on the size of files stops a write partway, as a full disk does. */
function withLittleRoom(...args: string[]): { status: number | null; stderr: string } {
  const command = [
    '-c',
    'ulimit -f 2; exec "$@"',
    'sh',
    process.execPath,
    resolve(__dirname, '../../dist/cli.js'),
    ...args,
  ];
  return spawnSync('sh', command, { encoding: 'utf8', env: { ...process.env, TICKMARK_CACHE: '' } });
}

describe('saving to a worksheet', () => {
  const path = useFolder();
  const save = (sheet: string, from: string, question = 'How much?'): Promise<void> =>
    saveResults(path(sheet), [filed({ ...answer, question }, path(from))], () => Promise.resolve(filing));

  it('keeps every entry under its own filing when two writers take turns', async () => {
    const writer = async (name: string): Promise<void> => {
      for (let count = 0; count < 25; count++) await save('both.tick', name, name);
    };
    await Promise.all([writer('a.htm'), writer('b.htm')]);
    const entries = entriesOf(readFileSync(path('both.tick'), 'utf8'), 'both.tick');
    assert.deepEqual([entries.length, entries.filter(({ question, source }) => question !== source.path)], [50, []]);
    assert.ok(!existsSync(path('both.tick.lock')));
  });

  it('goes through the worksheet no more often for many results than for one', async () => {
    const passes = async (count: number): Promise<number> => {
      writeFileSync(path('many.tick'), 'tickmark worksheet 1\n# Kept by hand\n');
      const results = Array.from({ length: count }, (_, at) => filed(answer, path(`${at % 2}.htm`)));
      const scans = mock.method(String.prototype, 'matchAll');
      try {
        await saveResults(path('many.tick'), results, () => Promise.resolve(filing));
        return scans.mock.calls.filter((call) => String(call.this).includes('Kept by hand')).length;
      } finally {
        scans.mock.restore();
      }
    };
    const forOne = await passes(1);
    assert.ok(forOne > 0);
    assert.equal(await passes(40), forOne);
    assert.equal(entriesOf(readFileSync(path('many.tick'), 'utf8'), 'many.tick').length, 40);
  });

  it('refuses to take a worksheet past the size that can be run', async () => {
    const text = `tickmark worksheet 1\n#${' '.repeat(LARGEST_BYTES - 60)}\n`;
    writeFileSync(path('large.tick'), text);
    await assert.rejects(save('large.tick', 'a.htm'), { name: 'Refusal', message: /past its limit of 5 MB/ });
    assert.equal(readFileSync(path('large.tick'), 'utf8'), text);
  });

  it('leaves a read-only worksheet alone', async () => {
    writeFileSync(path('locked.tick'), '', { mode: 0o444 });
    await assert.rejects(save('locked.tick', 'a.htm'), /read-only/);
  });

  onPosix('keeps none of the entries when there is no room for all, and says why', () => {
    writeFileSync(path('full.tick'), 'tickmark worksheet 1\n');
    const { status, stderr } = withLittleRoom('run', VERSION_1, '--save', path('full.tick'));
    assert.deepEqual([status, readFileSync(path('full.tick'), 'utf8')], [2, 'tickmark worksheet 1\n']);
    assert.match(stderr, /Could not write .*full\.tick: file too large\. Nothing was changed\./);
  });
});

describe('writing a workbook', () => {
  const path = useFolder();
  const write = (name: string): Promise<void> =>
    saveWorkbook(path(name), tableTabs(filing.tables, 'a'), [path('in/../input.xlsx')]);
  beforeEach(() => writeFileSync(path('input.xlsx'), 'mine'));

  const ways: [what: string, out: string, prepare: () => void, message: RegExp][] = [
    ['a link to its input', 'soft.xlsx', () => symlinkSync(path('input.xlsx'), path('soft.xlsx')), /made from/],
    ['a second name of its input', 'hard.xlsx', () => linkSync(path('input.xlsx'), path('hard.xlsx')), /made from/],
    ['its input in a linked folder', 'there/input.xlsx', () => symlinkSync(path('.'), path('there')), /made from/],
    [
      'a link to another kind of file',
      'notes.xlsx',
      () => {
        writeFileSync(path('notes.tick'), 'mine');
        symlinkSync(path('notes.tick'), path('notes.xlsx'));
      },
      /no workbook/,
    ],
    [
      'a read-only workbook',
      'final.xlsx',
      () => {
        writeFileSync(path('final.xlsx'), 'mine');
        chmodSync(path('final.xlsx'), 0o444);
      },
      /read-only/,
    ],
  ];
  for (const [what, out, prepare, message] of ways) {
    onPosix(`never replaces ${what}`, async () => {
      prepare();
      await assert.rejects(write(out), { name: 'Refusal', message });
      assert.equal(readFileSync(path(out), 'utf8'), 'mine');
    });
  }

  onPosix('leaves the old workbook whole when there is no room for the new', () => {
    const before = readdirSync(path('.'));
    const { status, stderr } = withLittleRoom('export', samplePath(2024), '--tables', '--out', path('input.xlsx'));
    assert.deepEqual([status, readFileSync(path('input.xlsx'), 'utf8'), readdirSync(path('.'))], [2, 'mine', before]);
    assert.match(stderr, /Could not write/);
  });
});
