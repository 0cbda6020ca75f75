import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { FinqaRecord } from '../../research/datasets/finqa/record';

/** An invented page, rewritten as FinQA rewrites its own. */
export const PAGE = {
  pre_text: [
    'the company 2019s rent expense was $ 41.5 million and $ 38.0 million in 2017 and 2016 , respectively .',
    '.',
    'the following table presents net sales by product ( in millions ) : .',
  ],
  table: [
    ['', '2017', '2016', '2015'],
    ['pumps', '$ 5200', '$ 4000', '$ 3200'],
    ['valves', '2011', '1500', '2014'],
    ['hoses', '812', '700', '650'],
    ['rebates', '-23 ( 23 )', '-20 ( 20 )', '-10 ( 10 )'],
    ['total net sales', '$ 8000', '$ 6180', '$ 3840'],
    ['gross margin', '34% ( 34 % )', '30% ( 30 % )', '28% ( 28 % )'],
  ],
  post_text: ['we closed 700 depots and paid $ 4 million of fines in 2017 .'],
};

export function record(question: string, qa: Partial<FinqaRecord['qa']> = {}): FinqaRecord {
  return { id: question, ...PAGE, qa: { question, ...qa } };
}

/** Gives the enclosing suite a way to write files, which are removed after it. */
export function temporaryFiles(): (name: string, content: string | Uint8Array) => string {
  let folder = '';
  before(() => (folder = mkdtempSync(join(tmpdir(), 'tickmark-datasets-'))));
  after(() => rmSync(folder, { recursive: true }));
  return (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}
