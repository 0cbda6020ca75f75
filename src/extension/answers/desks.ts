import * as vscode from 'vscode';
import { looksLikeFiling, readsInPlace } from '../../server/filings/inPlace';
import { filingUri, READER_SCHEME } from '../../server/filings/readerUri';
import type { Server } from '../client/server';
import { Desk } from './desk';
import { History } from './history';

/** Typing in a filing changes it many times a second; it is read again once the typing pauses. */
const TYPING_PAUSE_MS = 600;

export function filingOf(document: vscode.TextDocument): vscode.Uri {
  return vscode.Uri.parse(filingUri(document.uri.toString()));
}

/** Whether a question could be asked about a document as it stands, even if it does not look like a filing. */
export function isAskable({ uri, languageId }: vscode.TextDocument): boolean {
  if (uri.scheme === READER_SCHEME) return true;
  return ['file', 'untitled'].includes(uri.scheme) && readsInPlace(uri.toString(), languageId);
}

/** A desk for each filing in use. The current one follows the active editor, and the panel shows it. */
export class Desks {
  private readonly desks = new Map<string, Desk>();
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly filingChanged = new vscode.EventEmitter<Desk>();
  private readonly history: History;
  private typing?: NodeJS.Timeout;
  readonly onDidChange = this.changed.event;
  readonly onDidChangeFiling = this.filingChanged.event;
  current?: Desk;

  constructor(
    extension: vscode.ExtensionContext,
    private readonly server: Server,
  ) {
    this.history = new History(vscode.Uri.joinPath(extension.globalStorageUri, 'answers').fsPath);
    extension.subscriptions.push(
      this.onDidChange(() =>
        vscode.commands.executeCommand('setContext', 'tickmark.hasAnswer', !!this.current?.answer),
      ),
      vscode.window.onDidChangeActiveTextEditor(() => this.followEditor()),
      vscode.workspace.onDidChangeTextDocument((change) => this.edited(change)),
      vscode.workspace.onDidCloseTextDocument((document) => this.closed(document)),
    );
  }

  /** Makes a filing's desk the current one. */
  select(filing: vscode.Uri): Desk {
    let desk = this.desks.get(filing.toString());
    if (!desk) {
      desk = new Desk(filing, this.server, this.history, () => this.changed.fire());
      this.desks.set(filing.toString(), desk);
      void desk.refresh();
    }
    this.current = desk;
    this.changed.fire();
    return desk;
  }

  /** The desk of the filing that a document shows, if it has one. */
  of(document: vscode.TextDocument): Desk | undefined {
    return isAskable(document) ? this.desks.get(filingOf(document).toString()) : undefined;
  }

  followEditor(): void {
    const document = vscode.window.activeTextEditor?.document;
    const isFiling = document !== undefined && this.isFiling(document);
    void vscode.commands.executeCommand('setContext', 'tickmark.inFiling', isFiling);
    if (!isFiling) return;
    // The file may have changed while it was closed or out of sight. A new desk reads it anyway.
    void this.of(document)?.refresh();
    this.select(filingOf(document));
  }

  private isFiling(document: vscode.TextDocument): boolean {
    if (document.uri.scheme === READER_SCHEME || this.of(document)) return true;
    return isAskable(document) && looksLikeFiling(document.getText());
  }

  private edited({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (contentChanges.length === 0 || !isAskable(document)) return;
    clearTimeout(this.typing);
    this.typing = setTimeout(() => {
      const desk = this.of(document);
      // A filing may just have been pasted in.
      if (!desk) return this.followEditor();
      void desk.refresh();
      this.filingChanged.fire(desk);
    }, TYPING_PAUSE_MS);
  }

  /** The editor gives an untitled file's name to the next one, which must not inherit its answers. */
  private closed({ uri, isClosed }: vscode.TextDocument): void {
    const desk = this.desks.get(uri.toString());
    if (!desk || !isClosed || uri.scheme !== 'untitled') return;
    this.desks.delete(uri.toString());
    if (this.current === desk) this.current = undefined;
    void desk.clear();
  }
}
