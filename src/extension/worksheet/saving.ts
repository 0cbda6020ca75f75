import { homedir } from 'node:os';
import * as vscode from 'vscode';
import { WORKSHEET_LANGUAGE } from '../../server/filings/readerUri';
import { WorksheetAddition } from '../../server/worksheet/protocol';
import type { FiledResult } from '../../worksheet/filed';
import type { Context } from '../context';
import { withoutLinks } from '../errors';
import { nameOf } from '../reader/reader';

const LAST_WORKSHEET = 'lastWorksheet';
const MOST_LISTED = 50;

/** A file named after another, and beside it unless that is unsaved or inside the extension, which an update replaces. */
export function suggestedFile({ extension }: Context, after: vscode.Uri, ending: string): vscode.Uri {
  const isKept = after.scheme === 'file' && !after.path.startsWith(`${extension.extensionUri.path}/`);
  const elsewhere = vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file(homedir());
  const name = nameOf(after).replace(/(?:\.\w+)?$/, ending);
  return isKept ? vscode.Uri.joinPath(after, '..', name) : vscode.Uri.joinPath(elsewhere, name);
}

async function exists(file: vscode.Uri): Promise<boolean> {
  return vscode.workspace.fs.stat(file).then(
    () => true,
    () => false,
  );
}

/** The worksheet last saved to comes first, so that keeping one more answer takes one key. */
async function pickWorksheet(context: Context, filing: vscode.Uri): Promise<vscode.Uri | undefined> {
  const last = context.extension.workspaceState.get<string>(LAST_WORKSHEET);
  const known = [
    ...(last !== undefined && (await exists(vscode.Uri.parse(last))) ? [vscode.Uri.parse(last)] : []),
    ...vscode.workspace.textDocuments.flatMap(({ languageId, uri }) => (languageId === WORKSHEET_LANGUAGE ? uri : [])),
    ...(await vscode.workspace.findFiles('**/*.tick', undefined, MOST_LISTED)),
  ].filter(({ scheme }) => scheme === 'file');
  const items = [...new Map(known.map((uri) => [uri.toString(), uri])).values()].map((uri) => ({
    label: nameOf(uri),
    description: vscode.workspace.asRelativePath(uri).slice(0, -nameOf(uri).length),
    uri,
  }));
  const other = { label: '$(new-file) New or other worksheet…', uri: undefined };
  const picked =
    items.length > 0 ? await vscode.window.showQuickPick([...items, other], { title: 'Save to Worksheet' }) : other;
  if (picked !== other) return picked?.uri;
  const defaultUri = suggestedFile(context, filing, '.tick');
  return vscode.window.showSaveDialog({ title: 'Save to Worksheet', defaultUri, filters: { Worksheets: ['tick'] } });
}

/** Adds results at the end of a worksheet. One with unsaved edits is left unsaved, since saving those is not ours to do. */
export async function saveResults(context: Context, results: FiledResult[], chosen?: vscode.Uri): Promise<void> {
  const worksheet = chosen ?? (results[0] && (await pickWorksheet(context, vscode.Uri.file(results[0].filing))));
  if (worksheet === undefined) return;
  const existing = (await exists(worksheet)) ? await vscode.workspace.openTextDocument(worksheet) : undefined;
  const version = existing?.version;
  const params = { worksheet: worksheet.toString(), text: existing?.getText() ?? '', results };
  const { text, format } = await context.server.request(WorksheetAddition, params);
  // The addition goes by the last `filing:` line, which another save or some typing may just have changed.
  if (existing ? existing.version !== version : await exists(worksheet))
    return saveResults(context, results, worksheet);
  if (existing) {
    const hadEdits = existing.isDirty;
    const edit = new vscode.WorkspaceEdit();
    edit.insert(worksheet, existing.lineAt(existing.lineCount - 1).range.end, text);
    if (format) {
      const range = new vscode.Range(existing.positionAt(format.span.start), existing.positionAt(format.span.end));
      edit.replace(worksheet, range, format.text);
    }
    const saved = (await vscode.workspace.applyEdit(edit)) && (hadEdits || (await existing.save()));
    if (!saved) throw new Error(`Could not save to ${nameOf(worksheet)}.`);
  } else {
    await vscode.workspace.fs.writeFile(worksheet, Buffer.from(text));
  }
  await context.extension.workspaceState.update(LAST_WORKSHEET, worksheet.toString());
  void vscode.window
    .showInformationMessage(withoutLinks(`Added to ${nameOf(worksheet)}.`), 'Open Worksheet')
    .then((choice) => choice && vscode.window.showTextDocument(worksheet));
}
