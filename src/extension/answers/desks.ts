import * as vscode from 'vscode';
import type { Server } from '../client/server';
import { Library } from '../library/library';
import { filingInActiveTab, filingOf, holdsFigures, isAskable, isFiling } from '../reader/files';
import { Desk } from './desk';
import { History } from './history';
import { keyOf, type Scope } from './scope';

/** Typing in a filing changes it many times a second; it is read again once the typing pauses. */
const TYPING_PAUSE_MS = 600;

/** Saving may trim lines and add a last one. */
const withoutSpacing = (document: vscode.TextDocument): string => document.getText().replace(/\s+/g, '');

/**
 * A desk for each filing, company and peer group in use. The panel shows the current one, and every question goes to
 * it, wherever it is typed. It is that of the last document in front that has figures, unless it covers that document.
 */
export class Desks {
  private readonly desks = new Map<string, Desk>();
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly filingChanged = new vscode.EventEmitter<Desk>();
  private readonly history: History;
  private typing?: NodeJS.Timeout;
  /** What was in front when it was last looked at, so that a scope chosen since then stands. */
  private inFront?: string;
  private lastInFront?: vscode.Uri;
  readonly library: Library;
  readonly onDidChange = this.changed.event;
  readonly onDidChangeFiling = this.filingChanged.event;
  current?: Desk;

  constructor(
    extension: vscode.ExtensionContext,
    private readonly server: Server,
  ) {
    this.history = new History(vscode.Uri.joinPath(extension.globalStorageUri, 'answers').fsPath);
    this.library = new Library(extension, server);
    extension.subscriptions.push(
      this.onDidChange(() => vscode.commands.executeCommand('setContext', 'tickmark.hasAnswer', !!this.current?.shown)),
      this.library.onDidChange(() => this.followLibrary()),
      // A new server has other settings, or can read what the last one could not.
      server.onDidChangeState((state) => state === 'running' && this.current?.refresh()),
      vscode.window.onDidChangeActiveTextEditor(() => this.followEditor()),
      vscode.window.tabGroups.onDidChangeTabs(() => this.followEditor()),
      vscode.workspace.onDidChangeTextDocument((change) => this.edited(change)),
      vscode.workspace.onDidSaveTextDocument((document) => this.saved(document)),
      vscode.workspace.onDidRenameFiles(({ files }) =>
        files.forEach((file) => void this.carry(file.oldUri, file.newUri)),
      ),
      vscode.workspace.onDidCloseTextDocument((document) => this.closed(document)),
    );
  }

  /** The filing that the analyst is looking at, if it is one of the current desk's, or else the desk's own. */
  get filing(): vscode.Uri | undefined {
    return this.lastInFront && this.current?.covers(this.lastInFront) ? this.lastInFront : this.current?.filing;
  }

  /** Makes a scope's desk the current one. */
  select(scope: Scope): Desk {
    const desk =
      this.desks.get(keyOf(scope)) ??
      new Desk(scope, this.server, this.history, this.library, () => this.changed.fire());
    desk.scope = scope;
    this.desks.set(keyOf(scope), (this.current = desk));
    this.changed.fire();
    return desk;
  }

  /** The desk whose answer is traced in a file, if there is one. */
  of(file: vscode.Uri): Desk | undefined {
    return this.current?.covers(file) ? this.current : this.desks.get(file.toString());
  }

  followEditor(): void {
    const document = vscode.window.activeTextEditor?.document;
    const hasFigures = !!document && (this.desks.has(filingOf(document).toString()) || holdsFigures(document));
    void vscode.commands.executeCommand('setContext', 'tickmark.inFiling', hasFigures && isAskable(document));
    const filing = hasFigures ? filingOf(document) : filingInActiveTab();
    if (filing?.toString() === this.inFront) return;
    this.inFront = filing?.toString();
    if (!filing) return;
    this.lastInFront = filing;
    const desk = this.current?.covers(filing) ? this.current : this.select({ filing });
    // The file may have changed while it was closed or out of sight.
    void desk.refresh();
    if (document && isFiling(document)) desk.wake();
  }

  private followLibrary(): void {
    const known = this.library.catalogue?.companies ?? [];
    for (const desk of this.desks.values()) {
      if (!('companies' in desk.scope)) continue;
      desk.scope = { companies: desk.scope.companies.map((old) => known.find(({ id }) => id === old.id) ?? old) };
    }
    if (!this.library.progress) void this.current?.refresh();
    this.changed.fire();
  }

  private edited({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (contentChanges.length === 0 || !isAskable(document)) return;
    // A table may just have been pasted in.
    if (contentChanges.some(({ text }) => text.trim().includes('\n'))) this.followEditor();
    clearTimeout(this.typing);
    this.typing = setTimeout(() => {
      this.followEditor();
      const desk = this.of(filingOf(document));
      void desk?.refresh();
      if (desk) this.filingChanged.fire(desk);
    }, TYPING_PAUSE_MS);
  }

  /** The editor does not say which untitled file was saved under a name, but the two have the same text. */
  private saved(document: vscode.TextDocument): void {
    const untitled = vscode.workspace.textDocuments.find(
      (other) =>
        other.isUntitled && this.desks.has(String(other.uri)) && withoutSpacing(other) === withoutSpacing(document),
    );
    if (untitled) void this.carry(untitled.uri, document.uri);
  }

  /** A file's answers go with it to its new name. */
  private async carry(from: vscode.Uri, filing: vscode.Uri): Promise<void> {
    const old = this.desks.get(from.toString());
    const entry = old?.shown?.entry;
    const desk = old && old === this.current ? this.select({ filing }) : undefined;
    // The desk says so if answers cannot be kept.
    await this.history.copy(from.toString(), filing.toString()).catch(() => undefined);
    await Promise.all([desk?.refresh(), entry && desk?.show(entry)]);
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
