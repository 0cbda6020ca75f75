import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Answer } from '../../src/engine/answer';
import type { Result } from '../../src/engine/result';
import type { Filing } from '../../src/filing/filing';
import { readFilingText } from '../../src/filing/read';
import { createGlossary } from '../../src/glossary/glossary';
import { filed, type FiledResult } from '../../src/worksheet/filed';
import { addition } from '../../src/worksheet/format/addition';
import { writeResult } from '../../src/worksheet/format/write';
import { compare } from '../../src/worksheet/compare';
import type { Comparison } from '../../src/worksheet/comparison';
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
export function report(year: number, tables: Record<string, string[]>, company = 'Harbour Goods, Inc.'): Filing {
  const sections = Object.entries(tables).map(([title, rows]) =>
    [
      `## ${title}\n\n(In millions, except per share amounts)\n`,
      `| Year ended December 31, | ${year} | ${year - 1} |\n|---|---|---|`,
      ...rows.map((row) => `| ${row} |`),
    ].join('\n'),
  );
  const cover = `# FORM 10-K\n\nFor the fiscal year ended December 31, ${year}\n\n${company}\n\n(Exact name of registrant as specified in its charter)`;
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

/** Filings by their paths, in place of a disk. */
export type Disk = Record<string, Filing>;

function opener(disk: Disk): (path: string) => Promise<Filing> {
  return (path) => (disk[path] ? Promise.resolve(disk[path]) : Promise.reject(new Error(`${path} has gone.`)));
}

export function filedOn(disk: Disk, result: Result): FiledResult {
  return filed(result, Object.keys(disk)[0]!, (id) => Object.keys(disk).find((path) => disk[path]?.id === id));
}

/** A worksheet's text once results have been added to it. They were asked of the disk's first filing. */
export async function savedOn(disk: Disk, results: Result[], existing = ''): Promise<string> {
  const writing = { open: opener(disk), relative: (path: string) => path };
  const written = await Promise.all(results.map((result) => writeResult(filedOn(disk, result), writing)));
  const { text, format } = addition(existing, written);
  const before = format
    ? existing.slice(0, format.span.start) + format.text + existing.slice(format.span.end)
    : existing;
  return before + text;
}

export function ranOn(disk: Disk, text: string, ...targets: string[]): Promise<Comparison> {
  return compare(
    entriesOf(text, 'test.tick'),
    { glossary, open: opener(disk), resolve: ({ path }) => path },
    { targets },
  );
}
