import * as vscode from 'vscode';
import { ChapterSides, type ChangeList, type ChapterParams, type ListedChange } from '../../server/redline/protocol';
import type { Context } from '../context';
import { messageOf } from '../errors';
import { ReadOnlyFiles } from '../reader/readOnlyFiles';

const SCHEME = 'tickmark-redline';

/** All that it takes to write one side again, so that its tab outlasts a reload of the window. */
interface Side extends ChapterParams {
  side: 'before' | 'after';
}

/** The ending selects a language whose lines wrap. */
function uriOf(name: string, side: Side): vscode.Uri {
  return vscode.Uri.from({
    scheme: SCHEME,
    path: `/${name.replaceAll('/', '-')}.redline`,
    query: JSON.stringify(side),
  });
}

export function serveSides({ extension, server }: Context): void {
  const files = new ReadOnlyFiles(async ({ query }) => {
    const { side, ...params } = JSON.parse(query) as Side;
    return server.request(ChapterSides, params).then(
      (sides) => sides[side],
      (error: unknown) => `These filings cannot be compared now.\n\n${messageOf(error)}\n`,
    );
  });
  const options = { isReadonly: true, isCaseSensitive: true };
  extension.subscriptions.push(vscode.workspace.registerFileSystemProvider(SCHEME, files, options));
}

/** Opens a chapter of the two filings in the editor's own diff view, at one change. */
export async function showDiff(
  { server }: Context,
  list: ChangeList,
  chapter: string,
  change: ListedChange,
): Promise<void> {
  const { compared, names } = list;
  const params = { ...compared, chapter, folding: !change.folded };
  const line = (await server.request(ChapterSides, params)).lines[change.index] ?? 0;
  const [before, after] = [
    uriOf(names.earlier, { ...params, side: 'before' }),
    uriOf(names.later, { ...params, side: 'after' }),
  ];
  const selection = new vscode.Range(line, 0, line, 0);
  const title = `${chapter} (${names.earlier} ↔ ${names.later})`;
  await vscode.commands.executeCommand('vscode.diff', before, after, title, { selection, preserveFocus: true });
  // A paragraph that was removed stands above that line.
  const place = change.change === 'removed' ? 'InCenter' : 'AtTop';
  const editor = vscode.window.visibleTextEditors.find(({ document }) => document.uri.toString() === after.toString());
  editor?.revealRange(selection, vscode.TextEditorRevealType[place]);
}
