import * as vscode from 'vscode';
import type { Answer } from '../../engine/answer';
import { figuresIn } from '../../program/operands';
import { readerUri, WORKSHEET_LANGUAGE } from '../../server/filings/readerUri';
import { Locate, type Citation } from '../../server/protocol';
import { FILING_DOCUMENTS, type Server } from '../client/server';
import type { Desk } from './desk';
import { filingOf, isAskable, type Desks } from './desks';

interface Mark {
  range: vscode.Range;
  step: number;
}

interface Trace {
  answer: Answer;
  version: number;
  marks: Promise<Mark[]>;
}

function highlight(borderWidth: string): vscode.TextEditorDecorationType {
  return vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor('tickmark.operandBackground'),
    outlineColor: new vscode.ThemeColor('tickmark.operandBorder'),
    outlineStyle: 'solid',
    outlineWidth: borderWidth,
    borderRadius: '2px',
    overviewRulerColor: new vscode.ThemeColor('tickmark.operandBorder'),
    overviewRulerLane: vscode.OverviewRulerLane.Center,
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
}

/** Ties the shown answer to its filing: operands are highlighted, with a CodeLens for each step that uses them. */
export class Tracing implements vscode.CodeLensProvider {
  private readonly operand = highlight('1px');
  private readonly selectedOperand = highlight('2px');
  private readonly traces = new WeakMap<vscode.TextDocument, Trace>();
  private readonly lensesChanged = new vscode.EventEmitter<void>();
  readonly onDidChangeCodeLenses = this.lensesChanged.event;

  constructor(
    extension: vscode.ExtensionContext,
    private readonly server: Server,
    private readonly desks: Desks,
  ) {
    extension.subscriptions.push(
      this.operand,
      this.selectedOperand,
      vscode.languages.registerCodeLensProvider(FILING_DOCUMENTS, this),
      vscode.window.onDidChangeVisibleTextEditors(() => this.decorate()),
      desks.onDidChange(() => this.decorate()),
    );
  }

  async provideCodeLenses(document: vscode.TextDocument): Promise<vscode.CodeLens[]> {
    const desk = this.desks.of(document);
    const steps = desk?.answer?.steps ?? [];
    const lenses = new Map<string, vscode.CodeLens>();
    for (const { range, step } of await this.marksIn(document)) {
      const worked = steps[step];
      if (!worked) continue;
      const working = worked.operation === 'lookup' ? worked.display : `${worked.text} = ${worked.display}`;
      const title = `$(play) Step ${step + 1}: ${working.replaceAll('$(', '\\$(')}`;
      const tooltip = 'Run this step and show it in the panel';
      const command = { title, tooltip, command: 'tickmark.runStep', arguments: [desk?.filing, step] };
      lenses.set(`${range.start.line} ${step}`, new vscode.CodeLens(range, command));
    }
    return [...lenses.values()];
  }

  /** Goes to a citation: in the file itself where that is what the analyst has open, and otherwise in the reader. */
  async reveal(desk: Desk, citation: Citation, options: { select: boolean }): Promise<void> {
    const shown = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find(
      (editor) => editor && isAskable(editor.document) && filingOf(editor.document).toString() === desk.about.filing,
    );
    const inWorksheet = vscode.window.activeTextEditor?.document.languageId === WORKSHEET_LANGUAGE;
    const viewColumn = shown?.viewColumn ?? (inWorksheet ? vscode.ViewColumn.Beside : undefined);
    const candidates = [shown?.document.uri.toString(), readerUri(desk.about.filing)];
    for (const document of new Set(candidates.filter((uri) => uri !== undefined))) {
      const [range] = await this.locate(document, [citation]);
      if (!range) continue;
      const placement = { viewColumn, preserveFocus: !options.select, preview: false };
      const editor = await vscode.window.showTextDocument(vscode.Uri.parse(document), placement);
      if (options.select) editor.selection = new vscode.Selection(range.start, range.end);
      // Centred and from the start of the line, so that the column's header and the row's label are in sight too.
      const line = range.with(range.start.with({ character: 0 }));
      editor.revealRange(line, vscode.TextEditorRevealType.InCenter);
      editor.revealRange(range);
      return;
    }
    if (options.select) throw new Error('The filing has changed, and this is no longer in it. Ask the question again.');
  }

  private decorate(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const desk = this.desks.of(editor.document);
      if (!desk) continue;
      const { answer, selectedStep } = desk;
      void this.marksIn(editor.document).then((marks) => {
        if (desk.answer !== answer) return;
        const ranges = marks.map(({ range }) => range);
        const selected = marks.filter(({ step }) => step === selectedStep).map(({ range }) => range);
        editor.setDecorations(this.operand, ranges);
        editor.setDecorations(this.selectedOperand, selected);
      });
    }
  }

  private marksIn(document: vscode.TextDocument): Promise<Mark[]> {
    const answer = this.desks.of(document)?.answer;
    const trace = this.traces.get(document);
    if (trace?.answer !== answer) this.lensesChanged.fire();
    if (!answer) {
      this.traces.delete(document);
      return Promise.resolve([]);
    }
    if (trace?.answer === answer && trace.version === document.version) return trace.marks;
    const used = answer.steps.flatMap(({ operands }, step) =>
      operands.flatMap(figuresIn).map((figure) => ({ figure, step })),
    );
    const figures = used.map(({ figure }) => figure);
    const marks = this.locate(document.uri.toString(), figures).then(
      (ranges) => used.flatMap(({ step }, index) => (ranges[index] ? [{ range: ranges[index], step }] : [])),
      // The panel already says why the filing cannot be read.
      () => [],
    );
    this.traces.set(document, { answer, version: document.version, marks });
    return marks;
  }

  private async locate(document: string, citations: Citation[]): Promise<(vscode.Range | undefined)[]> {
    const ranges = await this.server.request(Locate, { document, citations });
    return ranges.map((range) =>
      range
        ? new vscode.Range(range.start.line, range.start.character, range.end.line, range.end.character)
        : undefined,
    );
  }
}
