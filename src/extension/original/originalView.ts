import * as vscode from 'vscode';
import { DescribeFigure, MarkOriginal, ReadOriginal, type FigureCard } from '../../server/original/protocol';
import type { Citation } from '../../server/protocol';
import type { FromOriginal, ToOriginal } from '../../webview/original/messages';
import type { Context } from '../context';
import { messageOf, reportingErrors } from '../errors';
import { nameOf } from '../reader/reader';
import { loadPage } from '../webviewPage';

/** One tab of a filing's own pages. It follows the answer in the panel, and the file. */
export class OriginalView {
  /** Settles when the page's script listens. */
  private readonly ready: Promise<void>;
  /** Each update waits for the one before, so that marks never reach a page of another version. */
  private updating = Promise.resolve();
  private version?: string;
  private marked?: string;
  private card?: FigureCard;
  private closed = false;

  constructor(
    private readonly context: Context,
    readonly filing: vscode.Uri,
    readonly panel: vscode.WebviewPanel,
    first?: Citation,
  ) {
    // A filing is laid out by `style` attributes. They can load nothing, since every other source stays forbidden.
    const allow = { 'style-src': "'unsafe-inline'" };
    loadPage(panel.webview, context.extension, {
      title: nameOf(filing),
      script: 'original.js',
      styles: ['original.css'],
      allow,
      files: 'node_modules/pdfjs-dist/cmaps',
    });
    let listens = false;
    this.ready = new Promise((resolve) => {
      panel.onDidDispose(() => resolve());
      panel.webview.onDidReceiveMessage((message: FromOriginal) => {
        if (message.type !== 'ready') return void reportingErrors(context.log, () => this.act(message));
        // The editor starts the page afresh when its tab moves to another window.
        if (listens) void this.update(undefined, { afresh: true });
        listens = true;
        resolve();
      });
    });
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.joinPath(filing, '..'), '*'),
    );
    const changed = (file: vscode.Uri): unknown => file.toString() === filing.toString() && this.update();
    const following = vscode.Disposable.from(
      watcher,
      ...[watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete].map((event) => event(changed)),
      context.onDidChangePanel(() => this.marked !== JSON.stringify(context.evidenceIn(filing)) && this.update()),
    );
    panel.onDidDispose(() => {
      this.closed = true;
      following.dispose();
    });
    void this.update(first);
  }

  /** Marks what the answer rests on, and goes to a citation. A failure replaces the pages, which may be out of date. */
  update(citation?: Citation, { afresh = false } = {}): Promise<void> {
    this.marked = JSON.stringify(this.context.evidenceIn(this.filing));
    return (this.updating = this.updating
      .then(() => this.send(citation, afresh))
      .catch((error: unknown) => {
        this.version = undefined;
        return this.post({ type: 'failure', message: messageOf(error) });
      }));
  }

  private async send(citation: Citation | undefined, afresh: boolean): Promise<void> {
    const { server } = this.context;
    const filing = this.filing.toString();
    const citations = [...this.context.evidenceIn(this.filing), citation ?? []].flat();
    const { version, marks } = await server.request(MarkOriginal, { filing, citations });
    const original = afresh || version !== this.version ? await server.request(ReadOriginal, { filing }) : undefined;
    this.version = original?.version ?? version;
    const target = citation && marks.pop();
    await this.post({ type: 'show', original, evidence: marks.filter((mark) => mark !== null), target });
  }

  private async post(message: ToOriginal): Promise<void> {
    await this.ready;
    if (!this.closed) await this.panel.webview.postMessage(message);
  }

  private async act(message: FromOriginal): Promise<void> {
    const { context, filing, version = '' } = this;
    if (message.type === 'swap' && this.card) await context.swapIn(filing, this.card.figure);
    if (message.type === 'showInReader') {
      await context.reveal({ filing, citation: { filing: '', span: message.span } }, { inReader: true });
    }
    if (message.type === 'describe') {
      const card = await context.server.request(DescribeFigure, {
        filing: filing.toString(),
        version,
        start: message.start,
      });
      if (!card) return this.update();
      this.card = card;
      const canSwap = context.evidenceIn(filing).some((citation) => 'factId' in citation);
      await this.post({ type: 'card', card, canSwap });
    }
  }
}
