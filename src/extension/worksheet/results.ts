import * as vscode from 'vscode';
import type { Column, FiledAnswer } from '../../worksheet/comparison';
import type { Context, ShownAnswer } from '../context';
import { nameOf } from '../reader/reader';
import { exportColumns } from './export';
import { RESULTS_COMMAND, resultsPage, type ResultsAction } from './page';
import { saveAnswers } from './saving';

export function asShown({ filing, ...answer }: FiledAnswer): ShownAnswer {
  return { filing: vscode.Uri.file(filing), answer };
}

/** The tab that shows a worksheet's answers, with its filings side by side. There is one, and each run replaces it. */
export class Results {
  private panel?: vscode.WebviewPanel;
  private shown?: { worksheet: vscode.Uri; columns: Column[] };

  constructor(private readonly context: Context) {
    context.command(RESULTS_COMMAND, (action: ResultsAction) => this.act(action));
  }

  show(worksheet: vscode.Uri, columns: Column[]): void {
    const media = vscode.Uri.joinPath(this.context.extension.extensionUri, 'media');
    if (this.panel === undefined) {
      const options = { enableCommandUris: [RESULTS_COMMAND], localResourceRoots: [media], enableFindWidget: true };
      this.panel = vscode.window.createWebviewPanel('tickmark.results', '', vscode.ViewColumn.Active, options);
      this.panel.iconPath = vscode.Uri.joinPath(media, 'filing.svg');
      this.panel.onDidDispose(() => (this.panel = this.shown = undefined));
    }
    const { webview } = this.panel;
    const address = webview.asWebviewUri(vscode.Uri.joinPath(media, 'worksheet.css')).toString();
    this.shown = { worksheet, columns };
    this.panel.title = `Results of ${nameOf(worksheet)}`;
    webview.html = resultsPage(nameOf(worksheet), columns, { address, source: webview.cspSource });
    this.panel.reveal();
  }

  private async act(action: ResultsAction): Promise<void> {
    if (this.shown === undefined) return;
    const { worksheet, columns } = this.shown;
    if ('export' in action) return exportColumns(this.context, columns, worksheet);
    if ('save' in action) return saveAnswers(this.context, columns[action.save]?.answers.map(asShown) ?? []);
    const [column, row] = action.show;
    const answer = columns[column]?.answers[row];
    if (answer) await this.context.showAnswer(asShown(answer));
  }
}
