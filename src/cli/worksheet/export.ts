import { basename } from 'node:path';
import { Option, type Command } from 'commander';
import { comparisonTabs } from '../../excel/summary';
import { tableTabs } from '../../excel/tables';
import { openFiling } from '../../files/openFiling';
import { saveWorkbook } from '../../files/saveWorkbook';
import { glossaryOption } from '../options';
import { printNotice, terminalTask } from '../output';
import { filingsOption, runSheet, type WorksheetOptions } from './worksheets';

interface ExportOptions extends WorksheetOptions {
  out: string;
  tables?: boolean;
}

export function register(program: Command): void {
  program
    .command('export')
    .description('write a worksheet as an Excel workbook with live formulas')
    .argument('<sheet>', 'the worksheet; with --tables, a filing')
    .requiredOption('--out <file>', 'the .xlsx file to write')
    .addOption(filingsOption())
    .addOption(new Option('--tables', 'write every table of a filing, one to a tab').conflicts('filing'))
    .addOption(glossaryOption())
    .action(async (file: string, options: ExportOptions) => {
      await (options.tables ? exportTables : exportWorksheet)(file, options);
      printNotice(`Wrote ${options.out}.`);
    });
}

async function exportTables(file: string, { out }: ExportOptions): Promise<void> {
  const { tables } = await openFiling(file, terminalTask);
  await saveWorkbook(out, tableTabs(tables, basename(file)), [file]);
}

async function exportWorksheet(sheet: string, options: ExportOptions): Promise<void> {
  const { comparison, inputs } = await runSheet(sheet, options);
  await saveWorkbook(options.out, comparisonTabs(comparison), [sheet, ...inputs]);
  for (const answer of comparison.columns.flatMap(({ answers }) => answers)) {
    if (answer && answer.status !== 'answered')
      printNotice([`${answer.status}: ${answer.question}`, ...answer.notes].join(' '));
  }
}
