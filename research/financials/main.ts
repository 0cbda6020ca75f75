/**
 * Fits the meaning model to the tags of a data folder's library:
 * `npx tsx research/financials/main.ts DATA [FAILURES.txt] [--keep FILE [--from STAGE]]`.
 */
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import type { Packed } from '../../src/financials/model/linear';
import { modelOf } from '../../src/financials/model/model';
import { createGlossary } from '../../src/glossary/glossary';
import { fingerprintsOf } from './fingerprint';
import { tally, tallyLines, verdictsOn } from './score';
import { train } from './train';
import { filingsToFit, type ReadTwice, readTwice } from './twice';

const WEIGHTS = 'src/financials/model/weights.json';

interface Options {
  /** A file for every fold's weights. */
  keep?: string;
  /** The first stage to fit. Those before it are taken from `keep`. */
  from?: string;
}

async function stagesKept({ keep, from }: Options): Promise<Map<string, Packed[]>> {
  if (!from) return new Map();
  if (!keep || !existsSync(keep)) throw new Error('--from needs the file that an earlier run wrote with --keep.');
  const kept = JSON.parse(await readFile(keep, 'utf8')) as [string, Packed[]][];
  const first = kept.findIndex(([stage]) => stage === from);
  if (first < 0) throw new Error(`--from takes one of ${kept.map(([stage]) => stage).join(', ')}.`);
  return new Map(kept.slice(0, first));
}

function report(message: string): void {
  console.log(`${Math.round(process.uptime())} s  ${message}`);
}

async function main(data: string, failures: string | undefined, options: Options): Promise<void> {
  const fitted = await stagesKept(options);
  const filings: ReadTwice[] = [];
  for (const filing of await filingsToFit(data)) filings.push(await readTwice(filing));
  report(`Read ${filings.length} filings, with their tags and without`);
  const glossary = createGlossary();
  const { stages, labelCertainty, heldOut } = train(filings, glossary, { progress: report, fitted });
  const fingerprints = fingerprintsOf(modelOf({ stages, labelCertainty }));
  await writeFile(WEIGHTS, `${JSON.stringify({ fingerprints, labelCertainty, stages }, null, 2)}\n`);
  if (options.keep) await writeFile(options.keep, JSON.stringify([...fitted]));

  report('Scoring each company by a model that was fitted without it');
  const verdicts = filings.flatMap((filing) => verdictsOn(filing, glossary, heldOut(filing.ticker)));
  console.log(tallyLines(tally(verdicts)).join('\n'));
  const failed = verdicts.filter(({ outcome }) => outcome !== 'right');
  if (failures)
    await writeFile(
      failures,
      failed.map(({ measure, outcome, about }) => `${measure}\t${outcome}\t${about}\n`).join(''),
    );
}

const {
  values,
  positionals: [data, failures],
} = parseArgs({ allowPositionals: true, options: { keep: { type: 'string' }, from: { type: 'string' } } });
if (data) void main(data, failures, values);
else console.error('Name the data folder.');
