import type { Command } from 'commander';
import { saveResults } from '../../files/saveResults';
import type { Comparison } from '../../worksheet/comparison';
import { pathIn, type FiledResult } from '../../worksheet/filed';
import { resultsIn } from '../../worksheet/results';
import { printResult } from '../ask/printResult';
import { resultJson } from '../ask/resultJson';
import { glossaryOption, jsonOption } from '../options';
import { print, printJson } from '../output';
import { sideBySide } from './sideBySide';
import { filingsOption, runSheet, type WorksheetOptions } from './worksheets';

interface RunOptions extends WorksheetOptions {
  json?: boolean;
  save?: string;
}

export function register(program: Command): void {
  program
    .command('run')
    .description("work a worksheet's questions again, on its own filing or on others")
    .argument('<sheet>', 'the worksheet')
    .addOption(filingsOption())
    .option('--save <sheet>', 'add the answers to another worksheet')
    .addOption(glossaryOption())
    .addOption(jsonOption())
    .action(run);
}

/** Filing by filing; on the worksheet's own filings, in the order that it has them. */
function inOrder({ rows, columns }: Comparison, areOwn: boolean): FiledResult[] {
  const results = columns.map((column) => resultsIn(column, rows));
  const ordered = areOwn ? results[0]!.flatMap((_, row) => results.map((column) => column[row])) : results.flat();
  return ordered.flatMap((result) => result ?? []);
}

function printOne(result: FiledResult, json?: boolean): void {
  const pathOf = (id: string): string => pathIn(result, id);
  if (json) printJson({ ...resultJson(result, pathOf), filing: result.filing });
  else printResult(result, { pathOf, several: result.paths !== undefined });
}

async function run(sheet: string, options: RunOptions): Promise<void> {
  const { comparison, open } = await runSheet(sheet, options);
  const results = inOrder(comparison, options.filing === undefined);
  if (options.filing && options.filing.length > 1 && !options.json) print(sideBySide(comparison));
  else for (const result of results) printOne(result, options.json);
  if (options.save !== undefined) await saveResults(options.save, results, open);
}
