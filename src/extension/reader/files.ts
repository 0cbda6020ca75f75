import path from 'node:path';
import * as vscode from 'vscode';
import { holdsTable, looksLikeFiling, markupLooksLikeFiling, readsInPlace } from '../../server/filings/inPlace';
import { filingUri, READER_SCHEME } from '../../server/filings/readerUri';

export const FILING_ENDINGS = ['htm', 'html', 'xhtml', 'pdf', 'txt', 'md', 'markdown', 'csv', 'xlsx', 'gz'];

const MARKUP = /\.x?html?$/i;
/** The editor has a tab for these, but no text. */
const BINARY = /\.(?:pdf|xlsx|(?:x?html?|txt|pdf)\.gz)$/i;
const AMOUNT = /[$€£¥] ?\d|\d,\d{3}\b/g;
const FEWEST_PASTED_AMOUNTS = 3;

export function hasFilingEnding(name: string): boolean {
  return FILING_ENDINGS.includes(path.extname(name).slice(1).toLowerCase());
}

export function filingOf(document: vscode.TextDocument): vscode.Uri {
  return vscode.Uri.parse(filingUri(document.uri.toString()));
}

/** Whether a document could show an answer's figures as it stands, even if it does not look like a filing. */
export function isAskable({ uri, languageId }: vscode.TextDocument): boolean {
  if (uri.scheme === READER_SCHEME) return true;
  return ['file', 'untitled'].includes(uri.scheme) && readsInPlace(uri.toString(), languageId);
}

/** Whether a document is a filing beyond doubt, and worth reading before anything is asked about it. */
export function isFiling(document: vscode.TextDocument): boolean {
  return document.uri.scheme === READER_SCHEME || (isAskable(document) && looksLikeFiling(document.getText()));
}

/** Whether a document has figures to ask about. Notes that mention a few amounts have none. */
export function holdsFigures(document: vscode.TextDocument): boolean {
  const { scheme, path: name } = document.uri;
  if (isFiling(document)) return true;
  if (!isAskable(document)) {
    return scheme === 'file' && (MARKUP.test(name) ? markupLooksLikeFiling(document.getText()) : /\.csv$/i.test(name));
  }
  const text = document.getText();
  return holdsTable(text) || (scheme === 'untitled' && (text.match(AMOUNT)?.length ?? 0) >= FEWEST_PASTED_AMOUNTS);
}

/** The filing in the active tab, when that is a PDF, a workbook or a view of its own, and no text editor. */
export function filingInActiveTab(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  const { uri } = (input ?? {}) as { uri?: vscode.Uri };
  if (uri?.scheme !== 'file') return undefined;
  return BINARY.test(uri.path) || (input instanceof vscode.TabInputCustom && hasFilingEnding(uri.path))
    ? uri
    : undefined;
}

/** An editor that shows a filing, the active one if that does. */
export function editorOf(filing: vscode.Uri): vscode.TextEditor | undefined {
  return [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find(
    (editor) => editor && isAskable(editor.document) && filingOf(editor.document).toString() === filing.toString(),
  );
}
