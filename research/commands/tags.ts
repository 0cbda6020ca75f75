import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { jsonOption } from '../../src/cli/options';
import { print, printJson, printNotice, terminalTask } from '../../src/cli/output';
import { decode } from '../../src/filing/formats/decode';
import { Refusal } from '../../src/refusal';
import {
  type Check,
  type Comparison,
  compareWithTags,
  type TagReport,
  reportOnTags,
  shortfalls,
} from '../evaluation/tags';

const HTML_FILE = /\.x?html?$/i;
const TITLES: Record<Check, string> = {
  found: 'Found',
  scale: 'Scale',
  unit: 'Unit',
  fiscalYear: 'Fiscal year',
  length: 'Length',
};
const NAME_WIDTH = 24;
const SCORE_WIDTH = 13;

export function register(evaluate: Command): void {
  evaluate
    .command('tags')
    .description("read tagged filings blind, and compare each figure with the filer's XBRL tag")
    .argument('<data>', 'a folder of inline XBRL filings, or one that holds it as "filings"')
    .option('--check', 'exit with 1 when a score is below its recorded floor')
    .addOption(jsonOption())
    .action(async (data: string, { json, check }: { json?: boolean; check?: boolean }) => {
      const report = reportOnTags(await compareFolder(data));
      if (report.filings.length === 0) throw new Refusal(`${data} holds no filing with tagged tables.`);
      if (json) printJson(report);
      else printReport(report);
      for (const shortfall of check ? shortfalls(report) : []) {
        printNotice(shortfall);
        process.exitCode = 1;
      }
    });
}

async function compareFolder(data: string): Promise<Map<string, Comparison[]>> {
  const folder = (await readdir(data)).includes('filings') ? join(data, 'filings') : data;
  const names = (await readdir(folder)).filter((name) => HTML_FILE.test(name)).sort();
  const comparisons = new Map<string, Comparison[]>();
  for (const [index, name] of names.entries()) {
    terminalTask.progress?.(`Reading ${name}`, index / names.length);
    comparisons.set(name, compareWithTags(decode(await readFile(join(folder, name)))));
  }
  return comparisons;
}

function printReport({ filings, tables, sentences, worst }: TagReport): void {
  const percent = (share: number | null): string => (share === null ? '-' : `${(share * 100).toFixed(1)}%`);
  const line = (name: string, cells: string[]): void =>
    print(name.padEnd(NAME_WIDTH) + cells.map((cell) => cell.padStart(SCORE_WIDTH)).join(''));
  const checks = Object.keys(TITLES) as Check[];
  line('', ['Tags', ...Object.values(TITLES)]);
  for (const { name, tags, ...scores } of [
    ...filings,
    { name: 'All tables', ...tables },
    { name: 'All sentences', ...sentences },
  ]) {
    line(name, [tags.toLocaleString('en-US'), ...checks.map((check) => percent(scores[check]))]);
  }
  for (const { check, name, share } of worst)
    print(`Worst for ${TITLES[check].toLowerCase()}: ${name} (${percent(share)})`);
}
