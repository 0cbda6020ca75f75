import { resolve } from 'node:path';
import { Option } from 'commander';
import { loadGlossary } from '../../files/loadGlossary';
import { openFiling } from '../../files/openFiling';
import { openWorksheet, pathOfSource } from '../../files/openWorksheet';
import type { Filing } from '../../filing/filing';
import { rollWorksheet, runWorksheet, type Column, type Library } from '../../worksheet/comparison';
import { printNotice, terminalTask } from '../output';

export interface WorksheetOptions {
  filing?: string[];
  glossary?: string;
}

export function filingsOption(): Option {
  const description = "use this filing in place of the worksheet's own; repeat it to compare several";
  return new Option('--filing <file>', description).argParser((file, earlier: string[] = []) => [...earlier, file]);
}

/** A worksheet's answers on its own filings, or a column of them for each filing given. */
export async function runColumns(sheet: string, options: WorksheetOptions): Promise<[Column[], Library]> {
  const entries = await openWorksheet(sheet);
  const { glossary } = await loadGlossary(options.glossary, printNotice);
  const opened = new Map<string, Promise<Filing>>();
  const library: Library = {
    glossary,
    resolve: (source) => pathOfSource(sheet, source),
    open(path) {
      const filing = opened.get(path) ?? openFiling(path, terminalTask);
      opened.set(path, filing);
      return filing;
    },
  };
  if (options.filing === undefined) return [[await runWorksheet(entries, library)], library];
  const columns: Column[] = [];
  for (const file of options.filing) columns.push(await rollWorksheet(entries, resolve(file), library));
  return [columns, library];
}
