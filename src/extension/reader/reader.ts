import path from 'node:path';
import * as vscode from 'vscode';
import { filingUri, READER_SCHEME, readerUri } from '../../server/filings/readerUri';
import { ReaderText } from '../../server/protocol';
import type { Server } from '../client/server';
import { messageOf, withoutLinks } from '../errors';
import { FILING_ENDINGS, filingOf, isAskable } from './files';
import { ReadOnlyFiles } from './readOnlyFiles';

export function nameOf(file: vscode.Uri): string {
  return path.posix.basename(file.path);
}

export async function pickFilings({ title, many }: { title: string; many?: boolean }): Promise<vscode.Uri[]> {
  const filters = { Filings: FILING_ENDINGS, 'All files': ['*'] };
  return (await vscode.window.showOpenDialog({ title, filters, canSelectMany: many })) ?? [];
}

/** The read-only document that shows a filing as text, and follows its file. */
export class Reader {
  private readonly files = new ReadOnlyFiles((reader) => this.textOf(reader));
  private readonly watchers = new Map<string, vscode.Disposable>();

  constructor(
    extension: vscode.ExtensionContext,
    private readonly server: Server,
  ) {
    extension.subscriptions.push(
      vscode.workspace.registerFileSystemProvider(READER_SCHEME, this.files, {
        isReadonly: true,
        isCaseSensitive: true,
      }),
      vscode.workspace.onDidOpenTextDocument((document) => this.watch(document)),
      vscode.workspace.onDidCloseTextDocument((document) => this.closed(document)),
      { dispose: () => this.watchers.forEach((watcher) => void watcher.dispose()) },
    );
  }

  /** Reads the filing first, so that a refusal is a message and not a broken tab. */
  async open(filing: vscode.Uri, options: vscode.TextDocumentShowOptions = {}): Promise<vscode.TextEditor> {
    await this.server.requestWithProgress(withoutLinks(nameOf(filing)), ReaderText, { filing: filing.toString() });
    const reader = vscode.Uri.parse(readerUri(filing.toString()));
    return vscode.window.showTextDocument(reader, { preview: false, ...options });
  }

  /** Asks for the text again, for one filing or for all that are open. */
  reload(filing?: vscode.Uri): void {
    for (const reader of this.watchers.keys()) {
      if (!filing || filingUri(reader) === filing.toString()) this.files.announceChange(vscode.Uri.parse(reader));
    }
  }

  private async textOf(reader: vscode.Uri): Promise<string> {
    const filing = filingUri(reader.toString());
    try {
      return await this.server.request(ReaderText, { filing });
    } catch (error) {
      // The file went missing or bad while its reader was open. Stale figures would look as good as new ones.
      return `This filing cannot be read now.\n\n${messageOf(error)}\n`;
    }
  }

  private watch(document: vscode.TextDocument): void {
    const { uri } = document;
    if (uri.scheme !== READER_SCHEME || this.watchers.has(uri.toString())) return;
    const filing = filingOf(document);
    // The whole folder is watched because a file's name may hold characters that mean something in a pattern.
    const folder = new vscode.RelativePattern(vscode.Uri.joinPath(filing, '..'), '*');
    const watcher = vscode.workspace.createFileSystemWatcher(folder);
    for (const event of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) {
      event((file) => this.reload(file));
    }
    this.watchers.set(uri.toString(), watcher);
  }

  private closed(document: vscode.TextDocument): void {
    this.watchers.get(document.uri.toString())?.dispose();
    this.watchers.delete(document.uri.toString());
    // Unsaved edits that the reader was showing are gone.
    if (isAskable(document)) this.reload(document.uri);
  }
}
