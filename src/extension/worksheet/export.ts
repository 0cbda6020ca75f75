import * as vscode from 'vscode';
import { OUT_OF_DATE } from '../../server/wording';
import {
  ExportComparison,
  ExportResult,
  ExportTables,
  TableText,
  WorksheetCommand,
} from '../../server/worksheet/protocol';
import type { Comparison } from '../../worksheet/comparison';
import type { Context } from '../context';
import { withoutLinks } from '../errors';
import { nameOf } from '../reader/reader';
import { openWithExplorer } from './explorer';
import { suggestedFile } from './saving';
import { asFiled, shownResult } from './shown';

const STATUS_MESSAGE_MS = 5000;

function openInExcel(file: vscode.Uri): Thenable<unknown> {
  return process.platform === 'win32' ? openWithExplorer(file.fsPath) : vscode.env.openExternal(file);
}

/** Asks where to write a workbook, unless the caller says, then writes it and offers to open it. */
export async function exportTo(
  out: unknown,
  defaultUri: vscode.Uri,
  write: (path: string) => Promise<unknown>,
): Promise<void> {
  const options = { title: 'Export to Excel', defaultUri, filters: { 'Excel workbooks': ['xlsx'] } };
  const file = out instanceof vscode.Uri ? out : await vscode.window.showSaveDialog(options);
  if (file === undefined) return;
  await write(file.fsPath);
  // A remote window's files are out of the reach of this computer's Excel.
  const actions = vscode.env.remoteName === undefined ? ['Open'] : [];
  void vscode.window
    .showInformationMessage(withoutLinks(`Exported to ${nameOf(file)}.`), ...actions)
    .then((choice) => choice !== undefined && openInExcel(file));
}

export function exportComparison(
  context: Context,
  comparison: Comparison,
  worksheet: vscode.Uri,
  out?: unknown,
): Promise<void> {
  return exportTo(out, suggestedFile(context, worksheet, ' workings.xlsx'), (path) =>
    context.server.request(ExportComparison, { comparison, out: path }),
  );
}

/** Taking an answer or a filing's tables to Excel. */
export function register(context: Context): void {
  context.command('tickmark.exportAnswer', (out?: unknown) => {
    const shown = shownResult(context);
    const result = asFiled(shown);
    if (shown.outdated) result.notes = [OUT_OF_DATE, ...result.notes];
    if (shown.outdated && result.status === 'answered') result.status = 'unsure';
    return exportTo(out, suggestedFile(context, shown.filing, ' workings.xlsx'), (path) =>
      context.server.request(ExportResult, { result, filing: shown.filing.toString(), out: path }),
    );
  });

  context.command(WorksheetCommand.copyTable, async (filing: string, table: number) => {
    await vscode.env.clipboard.writeText(await context.server.request(TableText, { filing, table }));
    vscode.window.setStatusBarMessage(
      '$(check) Copied the table, ready to paste into a spreadsheet',
      STATUS_MESSAGE_MS,
    );
  });

  context.command(WorksheetCommand.exportTable, async (uri?: unknown, table?: number, out?: unknown) => {
    const named = typeof uri === 'string' ? vscode.Uri.parse(uri) : context.activeFiling();
    const [filing] = named ? [named] : await context.pickFilings({ title: 'Export All Tables' });
    if (filing === undefined) return;
    const ending = table === undefined ? ' tables.xlsx' : ` table ${table + 1}.xlsx`;
    await exportTo(out, suggestedFile(context, filing, ending), (path) =>
      context.server.requestWithProgress('Exporting', ExportTables, { filing: filing.toString(), table, out: path }),
    );
  });
}
