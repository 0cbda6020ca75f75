/** Fits the meaning model to the tags of a data folder's library: `npx tsx research/financials/main.ts DATA [FAILURES.txt]`. */
import { writeFile } from 'node:fs/promises';
import { modelOf } from '../../src/financials/model/model';
import { createGlossary } from '../../src/glossary/glossary';
import { fingerprintsOf } from './fingerprint';
import { tally, tallyLines, verdictsOn } from './score';
import { train } from './train';
import { type ReadTwice, readTwice, taggedFilings } from './twice';

const WEIGHTS = 'src/financials/model/weights.json';

async function main(data: string, failures?: string): Promise<void> {
  const filings: ReadTwice[] = [];
  for (const filing of taggedFilings(data, false)) filings.push(await readTwice(filing));
  const glossary = createGlossary();
  const { stages, labelCertainty, heldOut } = train(filings, glossary, { progress: (message) => console.log(message) });
  await writeFile(
    WEIGHTS,
    `${JSON.stringify({ fingerprints: fingerprintsOf(modelOf({ stages, labelCertainty })), labelCertainty, stages }, null, 2)}\n`,
  );

  const verdicts = filings.flatMap((filing) => verdictsOn(filing, glossary, heldOut(filing.ticker)));
  console.log(['Each company, by a model that was fitted without it:', ...tallyLines(tally(verdicts))].join('\n'));
  const failed = verdicts.filter(({ outcome }) => outcome !== 'right');
  if (failures)
    await writeFile(
      failures,
      failed.map(({ measure, outcome, about }) => `${measure}\t${outcome}\t${about}\n`).join(''),
    );
}

const [data, failures] = process.argv.slice(2);
if (data) void main(data, failures);
else console.error('Name the data folder.');
