import * as vscode from 'vscode';
import type { Answer } from '../../engine/answer';
import type { Comparison, RanAnswer } from '../../worksheet/comparison';
import { resultsIn } from '../../worksheet/results';
import type { Context } from '../context';
import { reportingErrors } from '../errors';
import { nameOf } from '../reader/reader';
import { corrected, correctionKey, type Corrections } from './corrections';
import { exportComparison } from './export';
import { RESULTS_COMMAND, resultsPage, type ResultsAction } from './page';
import { saveResults } from './saving';
import { asShown } from './shown';

const VIEW_TYPE = 'tickmark.results';
const LAST_RUN = 'worksheetResults';
const CORRECTIONS = 'worksheetCorrections';

interface Run {
  /** Its URI. */
  worksheet: string;
  /** As it was worked out, before any correction. */
  comparison: Comparison;
}

/** The tab that shows a worksheet's answers, with its filings side by side. There is one, and each run replaces it. */
export class Results {
  private panel?: vscode.WebviewPanel;
  private readonly state: vscode.Memento;

  constructor(private readonly context: Context) {
    this.state = context.extension.workspaceState;
    context.command(RESULTS_COMMAND, (action: ResultsAction) => this.act(action));
    const deserializeWebviewPanel = (panel: vscode.WebviewPanel): Promise<void> => Promise.resolve(this.adopt(panel));
    context.extension.subscriptions.push(
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, { deserializeWebviewPanel }),
    );
  }

  /** A worksheet's results with the corrections that were made to them here. */
  corrected({ worksheet, comparison }: Run): Comparison {
    return corrected(comparison, this.corrections[worksheet] ?? {});
  }

  async show(run: Run): Promise<void> {
    await this.state.update(LAST_RUN, run);
    if (this.panel) this.draw();
    else
      this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, '', vscode.ViewColumn.Active, { enableFindWidget: true }));
    this.panel?.reveal();
  }

  private get run(): Run | undefined {
    return this.state.get<Run>(LAST_RUN);
  }

  /** By worksheet. */
  private get corrections(): Record<string, Corrections> {
    return this.state.get(CORRECTIONS, {});
  }

  private get media(): vscode.Uri {
    return vscode.Uri.joinPath(this.context.extension.extensionUri, 'media');
  }

  /** Takes over a new tab, or the one that the editor has brought back after a reload. */
  private adopt(panel: vscode.WebviewPanel): void {
    // The editor brings a tab back only when it is looked at, by when there may be a newer one.
    if (this.panel ?? !this.run) return void panel.dispose();
    this.panel = panel;
    panel.webview.options = { enableCommandUris: [RESULTS_COMMAND], localResourceRoots: [this.media] };
    panel.iconPath = vscode.Uri.joinPath(this.media, 'filing.svg');
    panel.onDidDispose(() => (this.panel = undefined));
    this.draw();
  }

  private draw(): void {
    const { panel, run } = this;
    if (!panel || !run) return;
    const name = nameOf(vscode.Uri.parse(run.worksheet));
    const address = panel.webview.asWebviewUri(vscode.Uri.joinPath(this.media, 'worksheet.css')).toString();
    panel.title = `Results of ${name}`;
    panel.webview.html = resultsPage(name, this.corrected(run), { address, source: panel.webview.cspSource });
  }

  /** An answer that is not marked as edited is the original again. */
  private async correct(worksheet: string, original: RanAnswer, answer?: Answer): Promise<void> {
    const { [correctionKey(original)]: earlier, ...own } = this.corrections[worksheet] ?? {};
    const { filing, paths, readAs } = original;
    if (answer?.edited) own[correctionKey(original)] = { readAs, ...answer, filing, paths };
    await this.state.update(CORRECTIONS, { ...this.corrections, [worksheet]: own });
    this.draw();
  }

  private async act(action: ResultsAction): Promise<void> {
    const { run, context } = this;
    if (!run) return;
    const comparison = this.corrected(run);
    if ('export' in action) return exportComparison(context, comparison, vscode.Uri.parse(run.worksheet));
    if ('save' in action) {
      const column = comparison.columns[action.save];
      return saveResults(context, column ? resultsIn(column, comparison.rows).filter((result) => result !== null) : []);
    }
    const [column, row] = 'undo' in action ? action.undo : action.show;
    const [original, answer] = [run.comparison, comparison].map(({ columns }) => columns[column]?.answers[row]);
    if (!original || !answer) return;
    if ('undo' in action) return this.correct(run.worksheet, original);
    const onCorrected = (each: Answer): void =>
      void reportingErrors(context.log, () => this.correct(run.worksheet, original, each));
    await context.showAnswer({ ...asShown(answer), onCorrected });
  }
}
