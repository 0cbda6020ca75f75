import * as vscode from 'vscode';
import type { PanelMessage } from '../../webview/panel/messages';
import { loadPage } from '../webviewPage';
import type { Desks } from './desks';
import { stateOf } from './panelState';
import type { ScopeSwitch } from './scopeSwitch';

const VIEW = 'tickmark.panel';
const PAGE = { title: 'Tickmark', script: 'webview.js', styles: ['panel.css', 'answer.css', 'table.css'] };

/** Hosts the panel's page, sends it the current desk, and passes on what the analyst does there. */
export class Panel implements vscode.WebviewViewProvider {
  private readonly messages = new vscode.EventEmitter<PanelMessage>();
  private view?: vscode.WebviewView;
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
    view.webview.onDidReceiveMessage((message: PanelMessage) => this.messages.fire(message));
    loadPage(view.webview, this.extension, PAGE);
  }

  /** Brings the panel into sight, and leaves the keyboard where it is. */
  async show(): Promise<void> {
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
      if (this.view?.visible) current?.wake();
      void this.view?.webview.postMessage(stateOf(current, library, this.scopes.pending));
    });
  }
}
