import * as vscode from 'vscode';
import { ExportStatements, OpenCell, ReadStatements, type Report, type Whose } from '../../server/statements/protocol';
import type { Kept, PageMessage, PageState } from '../../webview/statements/messages';
import type { Context } from '../context';
import { messageOf, reportingErrors } from '../errors';
import { loadPage } from '../webviewPage';
import { exportTo } from '../worksheet/export';
import { showSource, workbookFor } from './places';

const STATUS_MESSAGE_MS = 5000;

/** One tab of statements or comparables. It follows the filings. */
export class StatementsTab {
  private state: PageState;
  private cancellation?: vscode.CancellationTokenSource;
  /** The companies as they were when it was last drawn, so that another's new filing does not draw it again. */
  private drawnFrom?: string;
  private closed = false;

  constructor(
    private readonly context: Context,
    readonly panel: vscode.WebviewPanel,
    kept: Kept,
  ) {
    this.state = { kept };
    panel.iconPath = vscode.Uri.joinPath(context.extension.extensionUri, 'media', 'filing.svg');
    loadPage(panel.webview, context.extension, {
      title: 'Statements',
      script: 'statements.js',
      styles: ['statements.css'],
    });
    for (const folder of kept.folders) context.library.include(vscode.Uri.parse(folder));
    const following = vscode.Disposable.from(
      panel.webview.onDidReceiveMessage((message: PageMessage) =>
        reportingErrors(context.log, () => this.act(message)),
      ),
      context.library.onDidChange(() => this.drawnFrom && this.drawnFrom !== this.listings() && void this.refresh()),
      vscode.workspace.onDidSaveTextDocument(({ uri }) => this.isAbout(uri) && void this.refresh()),
    );
    panel.onDidDispose(() => {
      this.closed = true;
      this.cancellation?.cancel();
      following.dispose();
    });
    void this.refresh();
  }

  get kept(): Kept {
    return this.state.kept;
  }

  async export(out?: unknown): Promise<void> {
    const { context, kept } = this;
    const whose = await this.whose();
    const file = workbookFor(context, kept, this.state.report?.shortName);
    await exportTo(out, file, (path) =>
      context.server.requestWithProgress('Exporting', ExportStatements, {
        whose,
        period: kept.choices.period,
        out: path,
      }),
    );
  }

  /** Works the report out again. One that is still under way is given up. */
  async refresh(): Promise<Report | undefined> {
    this.cancellation?.cancel();
    const { token } = (this.cancellation = new vscode.CancellationTokenSource());
    const update = (state: Partial<PageState>): void => {
      if (!token.isCancellationRequested) this.post(state);
    };
    this.drawnFrom = undefined;
    update({ progress: 'Reading the filings', failure: undefined });
    try {
      const params = { whose: await this.whose(), choices: this.kept.choices };
      this.drawnFrom = this.listings();
      const progress = ({ message }: { message: string }): void => update({ progress: message });
      const report = await this.context.server.request(ReadStatements, params, { token, progress });
      if (token.isCancellationRequested) return undefined;
      const which = 'filing' in params.whose ? ` (${report.basis})` : '';
      this.panel.title = report.years ? `Comparables: ${report.shortName}` : `${report.shortName} statements${which}`;
      update({ report, progress: undefined });
      return report;
    } catch (error) {
      // The old numbers go, since they would look as good as new.
      update({ report: undefined, progress: undefined, failure: messageOf(error) });
      return undefined;
    }
  }

  private isAbout(uri: vscode.Uri): boolean {
    return 'filing' in this.kept.about && this.kept.about.filing === uri.toString();
  }

  private listings(): string | undefined {
    const { about } = this.kept;
    const known = this.context.library.catalogue?.companies ?? [];
    return 'filing' in about ? undefined : JSON.stringify(known.filter(({ id }) => about.companies.includes(id)));
  }

  /** All the library's filings are named, as they are for a question, so that the server keeps one library for both. */
  private async whose(): Promise<Whose> {
    const { about } = this.kept;
    if ('filing' in about) return about;
    const { companies } = await this.context.library.read();
    return { ...about, paths: companies.flatMap(({ filings }) => filings.map(({ path }) => path)) };
  }

  private post(state: Partial<PageState> = {}): void {
    this.state = { ...this.state, ...state };
    if (!this.closed) void this.panel.webview.postMessage(this.state);
  }

  private async act(message: PageMessage): Promise<unknown> {
    const { about } = this.kept;
    switch (message.type) {
      case 'ready':
        return this.post();
      case 'choose':
        this.state.kept = { ...this.kept, choices: { ...this.kept.choices, ...message.choices } };
        return this.refresh();
      case 'retry':
        return this.refresh();
      case 'export':
        return this.export();
      case 'widen':
        return (
          'filing' in about &&
          vscode.commands.executeCommand('tickmark.showStatements', vscode.Uri.parse(about.filing), { company: true })
        );
      case 'choosePeers':
        return vscode.commands.executeCommand(
          'tickmark.compareCompanies',
          [],
          'companies' in about ? about.companies : [],
        );
      case 'copy':
        await vscode.env.clipboard.writeText(message.text);
        return vscode.window.setStatusBarMessage(
          '$(check) Copied, ready to paste into a spreadsheet',
          STATUS_MESSAGE_MS,
        );
      case 'open':
        return this.open(message);
    }
  }

  private async open({ report, row, column, steps }: PageMessage & { type: 'open' }): Promise<void> {
    const { context } = this;
    const ask = (id: string) => context.server.request(OpenCell, { report: id, row, column });
    const shown = JSON.stringify(this.state.report?.sheet);
    let cell = await ask(report);
    if (!cell) {
      const fresh = await this.refresh();
      cell = fresh && JSON.stringify(fresh.sheet) === shown ? await ask(fresh.id) : null;
    }
    if (cell) await showSource(context, cell, { steps });
  }
}
