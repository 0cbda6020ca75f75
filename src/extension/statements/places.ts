import * as vscode from 'vscode';
import type { OpenedCell } from '../../server/statements/protocol';
import type { Kept } from '../../webview/statements/messages';
import type { Context } from '../context';
import { suggestedFile } from '../worksheet/saving';

const NOT_IN_FILE_NAMES = /[\\/:*?"<>|\p{Cc}]+/gu;
const LONGEST_NAME = 80;

/** A file named after the companies, beside their filings. */
export function workbookFor(context: Context, { about, folders }: Kept, names = 'Company'): vscode.Uri {
  const ending = 'companies' in about && about.companies.length > 1 ? 'comparables' : 'statements';
  const name = `${names.replace(NOT_IN_FILE_NAMES, ' ').slice(0, LONGEST_NAME)} ${ending}.xlsx`;
  const beside =
    'filing' in about ? vscode.Uri.parse(about.filing) : vscode.Uri.joinPath(vscode.Uri.parse(folders[0]!), name);
  return vscode.Uri.joinPath(suggestedFile(context, beside, '.xlsx'), '..', name);
}

/** Goes to the figure that a cell is, or puts its steps in the panel. */
export async function showSource(
  context: Context,
  { answer, figure, files, filing: address }: OpenedCell,
  { steps }: { steps: boolean },
): Promise<void> {
  const filing = vscode.Uri.parse(address);
  if (figure && !steps) await context.reveal({ filing, citation: figure });
  else await context.showAnswer({ answer, filing, files });
}
