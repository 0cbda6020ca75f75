import * as vscode from 'vscode';
import type { PanelMessage, PanelState } from '../../webview/panel/messages';
import { nameOf } from '../reader/reader';
import { loadPage } from '../webviewPage';
import type { Desk } from './desk';
import type { Desks } from './desks';
import { standaloneQuestion } from './history';

const VIEW = 'tickmark.panel';

function stateOf(desk: Desk | undefined): PanelState {
  if (!desk) return { earlier: [] };
  const { summary, busy, failure, answer, review, selectedStep } = desk;
  const earlier = desk.earlier.map(({ answer: other }) => ({
    question: standaloneQuestion(other),
    display: other.display,
    status: other.status,
    edited: other.edited ?? false,
    shown:
      !!answer &&
      !failure &&
      standaloneQuestion(other) === standaloneQuestion(answer) &&
      other.edited === answer.edited,
  }));
  return { filing: { name: nameOf(desk.filing), summary }, busy, failure, answer, review, selectedStep, earlier };
}

/** Hosts the panel's page, sends it the current desk, and passes on what the analyst does there. */
export class Panel implements vscode.WebviewViewProvider {
  private readonly messages = new vscode.EventEmitter<PanelMessage>();
  private view?: vscode.WebviewView;
  readonly onDidReceiveMessage = this.messages.event;

  constructor(
    private readonly extension: vscode.ExtensionContext,
    private readonly desks: Desks,
  ) {
    extension.subscriptions.push(
      vscode.window.registerWebviewViewProvider(VIEW, this, { webviewOptions: { retainContextWhenHidden: true } }),
      desks.onDidChange(() => this.update()),
    );
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    this.view = view;
    view.onDidDispose(() => (this.view = undefined));
    view.webview.onDidReceiveMessage((message: PanelMessage) => this.messages.fire(message));
    loadPage(view.webview, this.extension, {
      title: 'Tickmark',
      script: 'webview.js',
      styles: ['panel.css', 'answer.css'],
    });
  }

  /** Brings the panel into sight, and leaves the keyboard where it is. */
  async show(): Promise<void> {
    if (this.view) this.view.show(true);
    else await vscode.commands.executeCommand(`${VIEW}.open`, { preserveFocus: true });
  }

  update(): void {
    void this.view?.webview.postMessage(stateOf(this.desks.current));
  }
}
