// Labels a set of questions in place: tsx research/questions/main.ts DATA QUESTIONS [--check]
import { readFile } from 'node:fs/promises';
import { program } from 'commander';
import writeFileAtomic from 'write-file-atomic';
import { print, printNotice } from '../../src/cli/output';
import { Refusal } from '../../src/refusal';
import { readRecords } from '../datasets/records';
import { filingFinder } from '../evaluation/dataFilings';
import { figuresIn, label, WRITTEN_QUESTION } from './labels';
import { plainText } from './plainText';

async function labelSet(data: string, set: string, { check }: { check?: boolean }): Promise<void> {
  const find = await filingFinder(data);
  const printed = new Map<string, Set<string>>();
  const lines: string[] = [];
  for (const written of readRecords(set, WRITTEN_QUESTION, 'written question')) {
    const figures = printed.get(written.file) ?? figuresIn(await plainText(find(written.file).path));
    printed.set(written.file, figures);
    lines.push(`${JSON.stringify(label(written, figures))}\n`);
  }
  const labelled = lines.join('');
  if (!check) await writeFileAtomic(set, labelled);
  else if (labelled !== (await readFile(set, 'utf8'))) throw new Refusal(`The labels in ${set} are out of date.`);
  print(`${lines.length} questions on ${printed.size} filings are labelled.`);
}

program
  .argument('<data>', 'a folder with filings/, filings.tsv and library/')
  .argument('<questions>', 'the JSON Lines file to label')
  .option('--check', 'write nothing, and exit with 1 when a label differs')
  .action(labelSet)
  .parseAsync()
  .catch((error: Error) => {
    printNotice(error.message);
    process.exitCode = 1;
  });
