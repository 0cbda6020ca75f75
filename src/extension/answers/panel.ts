import * as vscode from 'vscode';
import type { PanelMessage } from '../../webview/panel/messages';
import { loadPage } from '../webviewPage';
import type { Desks } from './desks';
import { stateOf } from './panelState';
import type { ScopeSwitch } from './scopeSwitch';

const VIEW = 'tickmark.panel';
const TAB = 'tickmark.panelTab';
const PAGE = { title: 'Tickmark', script: 'webview.js', styles: ['panel.css', 'answer.css', 'table.css'] };

/** Hosts the panel's page, sends it the current desk, and passes on what the analyst does there. */
export class Panel implements vscode.WebviewViewProvider {
  private readonly messages = new vscode.EventEmitter<PanelMessage>();
  private view?: vscode.WebviewView;
  private tab?: vscode.WebviewPanel;
  private isDue = false;
  readonly onDidReceiveMessage = this.messages.event;

  constructor(
    private readonly extension: vscode.ExtensionContext,
    private readonly desks: Desks,
    private readonly scopes: ScopeSwitch,
  ) {
    extension.subscriptions.push(
      vscode.window.registerWebviewViewProvider(VIEW, this, { webviewOptions: { retainContextWhenHidden: true } }),
      desks.onDidChange(() => this.update()),
      vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('tickmark') && this.update()),
    );
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    this.view = view;
    view.onDidDispose(() => (this.view = undefined));
    view.onDidChangeVisibility(() => this.update());
    this.load(view.webview);
  }

  /** Shows the same page among the editors, where a wide table has room. */
  openInTab(): void {
    if (this.tab) return this.tab.reveal();
    const options = { retainContextWhenHidden: true };
    this.tab = vscode.window.createWebviewPanel(TAB, PAGE.title, vscode.ViewColumn.Active, options);
    this.tab.iconPath = vscode.Uri.joinPath(this.extension.extensionUri, 'media', 'filing.svg');
    this.tab.onDidDispose(() => (this.tab = undefined));
    this.tab.onDidChangeViewState(() => this.update());
    this.load(this.tab.webview);
  }

  /** Brings the panel into sight, and leaves the keyboard where it is. */
  async show(): Promise<void> {
    if (this.tab?.visible) return;
    if (this.view) this.view.show(true);
    else await vscode.commands.executeCommand(`${VIEW}.open`, { preserveFocus: true });
  }

  /** Changes come in bursts, and a table is large, so each burst is sent once. */
  update(): void {
    if (this.isDue) return;
    this.isDue = true;
    setImmediate(() => {
      this.isDue = false;
      const { current, library } = this.desks;
      if (this.view?.visible || this.tab?.visible) current?.wake();
      const state = stateOf(current, library, this.scopes.pending);
      void this.view?.webview.postMessage(state);
      void this.tab?.webview.postMessage({ ...state, inTab: true });
    });
  }

  private load(webview: vscode.Webview): void {
    webview.onDidReceiveMessage((message: PanelMessage) => this.messages.fire(message));
    loadPage(webview, this.extension, PAGE);
  }
}
