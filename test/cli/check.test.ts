import assert from 'node:assert/strict';
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { BALANCE } from '../financials/filings';
import { jsonLines, SAMPLE, tickmark, useFolder } from './tickmark';

interface Tested {
  ok: boolean;
  label: string;
  section: string;
  printed: number;
  computed: number;
}

describe('tickmark check', () => {
  const pathOf = useFolder();
  before(() => writeFile(pathOf('changed.md'), BALANCE.replace('5,236', '5,326')));

  it('lists each sum for each column, in base units', async () => {
    const result = await tickmark(['check', pathOf('changed.md'), '--json']);
    const current = jsonLines<Tested>(result).filter(({ label }) => label === 'Total current assets');
    assert.equal(result.code, 0);
    assert.deepEqual(
      current.map(({ ok, section, printed, computed }) => [ok, section, printed, computed]),
      [
        [false, 'Consolidated Balance Sheets', 15396e6, 15486e6],
        [true, 'Consolidated Balance Sheets', 14183e6, 14183e6],
      ],
    );
  });

  it('tells people only of the failures, and exits with 1 on them when strict', async () => {
    const { code, stdout } = await tickmark(['check', pathOf('changed.md'), '--strict']);
    assert.equal(code, 1);
    assert.match(
      stdout,
      /16 sums tested, 1 fails\.\s+"Total current assets" is printed as 15,396, but its 3 parts come to 15,486/,
    );
  });

  it('checks the filings in a folder, and refuses one that has none', async () => {
    await mkdir(pathOf('filings'));
    const empty = await tickmark(['check', pathOf('filings')]);
    assert.deepEqual([empty.code, /holds no filing/.test(empty.stderr)], [2, true]);
    await copyFile(SAMPLE, pathOf('filings/sample.htm'));
    const { code, stdout } = await tickmark(['check', pathOf('filings'), '--strict']);
    assert.deepEqual([code, /sample\.htm: \d+ sums tested, none fails/.test(stdout)], [0, true]);
  });
});
