import { readdir } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { CompletionItemKind, type CompletionItem, type Position } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';

/** What has been typed of a path: its folders, and the start of a name. */
const IN_PATH = /(?:^\s*filing *: *|^[^:#]*\].*\bfrom +")([^"]*[/\\])?([^"/\\]*)$/i;
const FILING_NAME = /\.(?:x?html?|pdf|txt|md|markdown|csv|tsv|xlsx)(?:\.gz)?$/i;
const SUGGEST_AGAIN = { title: 'Suggest', command: 'editor.action.triggerSuggest' };

/** The folders and filings that can go after `filing:` or `from`. Undefined anywhere else. */
export async function pathsAt(document: TextDocument, position: Position): Promise<CompletionItem[] | undefined> {
  const before = document.getText({ start: { ...position, character: 0 }, end: position });
  const [typed, folders = '', name = ''] = IN_PATH.exec(before) ?? [];
  if (typed === undefined) return undefined;
  const folder = resolve(dirname(URI.parse(document.uri).fsPath), folders.replaceAll('\\', '/'));
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const range = { start: { ...position, character: position.character - name.length }, end: position };
  const gap = before.endsWith(':') ? ' ' : '';
  return entries.flatMap((entry): CompletionItem[] => {
    const isFiling = FILING_NAME.test(entry.name) && !entry.isDirectory();
    if (entry.name.startsWith('.') || (entry.isFile() && !isFiling)) return [];
    const label = isFiling ? entry.name : `${entry.name}/`;
    const kind = isFiling
      ? { kind: CompletionItemKind.File }
      : { kind: CompletionItemKind.Folder, command: SUGGEST_AGAIN };
    return [{ label, ...kind, textEdit: { range, newText: gap + label } }];
  });
}
