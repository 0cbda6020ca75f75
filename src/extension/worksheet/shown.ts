import * as vscode from 'vscode';
import { filed, filingsCited, type FiledAnswer, type FiledResult } from '../../worksheet/filed';
import type { Context, ShownAnswer, ShownResult } from '../context';

/** The panel names filings by URI, and a worksheet by path. */
export function asShown({ filing, paths = {}, ...answer }: FiledAnswer): ShownAnswer {
  const files = Object.fromEntries(Object.entries(paths).map(([id, path]) => [id, vscode.Uri.file(path).toString()]));
  return { filing: vscode.Uri.file(filing), files, answer };
}

export function asFiled({ result, filing, files = {} }: ShownResult): FiledResult {
  return filed(result, filing.fsPath, (id) => files[id] && vscode.Uri.parse(files[id]).fsPath);
}

/** Every filing that a result in the panel cites. */
export function filingsOf({ result, filing, files = {} }: ShownResult): vscode.Uri[] {
  return [filing, ...filingsCited(result).flatMap((id) => (files[id] ? vscode.Uri.parse(files[id]) : []))];
}

export function shownResult(context: Context): ShownResult {
  const shown = context.shownResult();
  if (shown === undefined) throw new Error('There is no answer yet. Ask a question first.');
  return shown;
}
