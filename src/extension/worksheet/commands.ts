import * as vscode from 'vscode';
import type { Range } from 'vscode-languageclient/node';
import { WORKSHEET_LANGUAGE } from '../../server/filings/readerUri';
import { RunEntry, RunWorksheet, WorksheetCommand } from '../../server/worksheet/protocol';
import type { Comparison } from '../../worksheet/comparison';
import type { Context } from '../context';
import { nameOf } from '../reader/reader';
import { exportComparison } from './export';
import { Results } from './results';
import { saveResults } from './saving';
import { asFiled, asShown, filingsOf, shownResult } from './shown';

/** A CodeLens passes the worksheet's URI as text and a menu as a `Uri`. From the palette it is the one in view. */
async function worksheetFor(argument: unknown): Promise<vscode.Uri | undefined> {
  if (typeof argument === 'string') return vscode.Uri.parse(argument);
  if (argument instanceof vscode.Uri) return argument;
  const inView = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find(
    (editor) => editor?.document.languageId === WORKSHEET_LANGUAGE,
  );
  if (inView) return inView.document.uri;
  return (await vscode.window.showOpenDialog({ title: 'Choose a Worksheet', filters: { Worksheets: ['tick'] } }))?.[0];
}

async function acceptChange(worksheet: string, version: number, { start, end }: Range, value: string): Promise<void> {
  const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(worksheet));
  if (document.version !== version) throw new Error('The worksheet has just been edited. Try again.');
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, new vscode.Range(start.line, start.character, end.line, end.character), value);
  await vscode.workspace.applyEdit(edit);
}

/** Keeping answers in a worksheet, and running, comparing and exporting one. */
export function register(context: Context): void {
  const results = new Results(context);

  async function run(worksheet: vscode.Uri, filings: vscode.Uri[] = []): Promise<Comparison> {
    const text = (await vscode.workspace.openTextDocument(worksheet)).getText();
    const params = { worksheet: worksheet.toString(), text, filings: filings.map(String) };
    return context.server.requestWithProgress(`Running ${nameOf(worksheet)}`, RunWorksheet, params);
  }

  async function show(worksheet: vscode.Uri, filings?: vscode.Uri[]): Promise<Comparison> {
    const ran = { worksheet: worksheet.toString(), comparison: await run(worksheet, filings) };
    await results.show(ran);
    return results.corrected(ran);
  }

  context.command('tickmark.saveToWorksheet', (worksheet?: unknown) => {
    const shown = shownResult(context);
    const unsaved = filingsOf(shown).find(({ scheme }) => scheme !== 'file');
    if (unsaved)
      throw new Error(`Save ${nameOf(unsaved)} first: a worksheet finds its filing by their places on disk.`);
    return saveResults(context, [asFiled(shown)], worksheet instanceof vscode.Uri ? worksheet : undefined);
  });

  context.command(WorksheetCommand.run, async (argument?: unknown) => {
    const worksheet = await worksheetFor(argument);
    return worksheet && show(worksheet);
  });

  // A menu's own second argument is a list of URIs, so a caller that has chosen the filings wraps them.
  context.command(WorksheetCommand.compare, async (argument?: unknown, chosen?: { filings?: vscode.Uri[] }) => {
    const worksheet = await worksheetFor(argument);
    if (worksheet === undefined) return undefined;
    const title = "Choose Next Year's Filing, or Peers'";
    const filings = chosen?.filings ?? (await context.pickFilings({ title, many: true }));
    return filings.length > 0 ? show(worksheet, filings) : undefined;
  });

  context.command(WorksheetCommand.export, async (argument?: unknown, out?: unknown) => {
    const worksheet = await worksheetFor(argument);
    if (worksheet === undefined) return;
    const comparison = results.corrected({ worksheet: worksheet.toString(), comparison: await run(worksheet) });
    await exportComparison(context, comparison, worksheet, out);
  });

  context.command(WorksheetCommand.runEntry, async (worksheet: string, entry: number, step?: number) => {
    const answer = await context.server.request(RunEntry, { worksheet, entry });
    await context.showAnswer(asShown(answer), step);
    return answer;
  });

  context.command(WorksheetCommand.acceptChange, acceptChange);
}
