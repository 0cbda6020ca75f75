import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Answer } from '../../src/engine/answer';
import type { Filing } from '../../src/filing/filing';
import { readFilingText } from '../../src/filing/read';
import { createGlossary } from '../../src/glossary/glossary';
import { entriesOf } from '../../src/worksheet/format/parse';
import { answerEntry } from '../../src/worksheet/run';
import type { Entry } from '../../src/worksheet/worksheet';

export const glossary = createGlossary();
export const VERSION_1 = resolve(__dirname, 'version1.tick');

export function samplePath(year: number): string {
  return resolve(__dirname, `../../samples/alderwick-10k-${year}.htm`);
}

export function sample(year: number, edit = (html: string): string => html): Filing {
  return readFilingText(edit(readFileSync(samplePath(year), 'utf8')), 'sample.htm');
}

/** A Markdown annual report: a table under each title, with rows such as `Revenue | 120 | 100`. */
export function report(year: number, tables: Record<string, string[]>): Filing {
  const sections = Object.entries(tables).map(([title, rows]) =>
    [
      `## ${title}\n\n(In millions, except per share amounts)\n`,
      `| Year ended December 31, | ${year} | ${year - 1} |\n|---|---|---|`,
      ...rows.map((row) => `| ${row} |`),
    ].join('\n'),
  );
  const cover = `# FORM 10-K\n\nFor the fiscal year ended December 31, ${year}`;
  return readFilingText([cover, ...sections].join('\n\n'), 'report.md');
}

export function sheetOf(...lines: string[]): string {
  return ['tickmark worksheet 1', 'filing: report.md', 'period: FY2024', 'question: How much in 2024?', ...lines].join(
    '\n',
  );
}

export function entryIn(text: string): Entry {
  const [entry] = entriesOf(text, 'test.tick');
  assert.ok(entry);
  return entry;
}

export const entryOf = (...lines: string[]): Entry => entryIn(sheetOf(...lines));

export function answerFrom(filing: Filing, ...lines: string[]): Answer {
  return answerEntry(entryOf(...lines), filing, glossary);
}
