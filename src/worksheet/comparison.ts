import { basename } from 'node:path';
import type { Answer } from '../engine/answer';
import type { Filing } from '../filing/filing';
import { latestPeriod } from '../filing/reportedPeriod';
import type { Glossary } from '../glossary/glossary';
import { periodName } from '../period/name';
import { rollForward } from './rollForward';
import { answerEntry } from './run';
import type { Entry, Source } from './worksheet';

/** An answer, with the path of the filing that it came from. */
export interface FiledAnswer extends Answer {
  filing: string;
}

/** One answer for each entry. */
export interface Column {
  title: string;
  answers: FiledAnswer[];
}

/** How a run reaches filings. */
export interface Library {
  glossary: Glossary;
  /** Where the filing on a `filing:` line is. */
  resolve(source: Source): string;
  open(path: string): Promise<Filing>;
}

function titleOf(filing: Filing, path: string): string {
  const period = latestPeriod(filing);
  return [filing.company ?? basename(path), period && periodName(period)].filter(Boolean).join(' ');
}

/** Each entry on its own filing. */
export async function runWorksheet(entries: Entry[], library: Library): Promise<Column> {
  const answers: FiledAnswer[] = [];
  const titles = new Set<string>();
  for (const entry of entries) {
    const path = library.resolve(entry.source);
    const filing = await library.open(path);
    answers.push({ ...answerEntry(entry, filing, library.glossary), filing: path });
    titles.add(titleOf(filing, path));
  }
  return { title: [...titles].join(', '), answers };
}

/** Every entry on one filing. */
export async function rollWorksheet(entries: Entry[], path: string, library: Library): Promise<Column> {
  const target = await library.open(path);
  const answers: FiledAnswer[] = [];
  for (const entry of entries) {
    const own = library.resolve(entry.source);
    // Last year's filing may be long gone, and then the entry's own lines have to do.
    const source = await library.open(own).catch(() => undefined);
    const answer =
      own === path
        ? answerEntry(entry, target, library.glossary)
        : rollForward(entry, source, target, library.glossary);
    answers.push({ ...answer, filing: path });
  }
  return { title: titleOf(target, path), answers };
}

/** A result in a side-by-side table, marked unless it can be relied on. */
export function resultText({ status, display }: Answer): string {
  if (status === 'not-found') return 'not found';
  return status === 'unsure' ? `${display} (unsure)` : display;
}
