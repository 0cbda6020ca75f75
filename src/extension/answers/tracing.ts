import * as vscode from 'vscode';
import { figuresIn, figuresOf } from '../../program/operands';
import type { Citation } from '../../server/protocol';
import { FILING_DOCUMENTS, type Server } from '../client/server';
import { filingOf, isAskable } from '../reader/files';
import { locate } from '../reader/reveal';
import type { Desks } from './desks';
import type { Shown } from './shown';

interface Mark {
  range: vscode.Range;
  citation: Citation;
}

interface Trace {
  shown: Shown;
  version: number;
  marks: Promise<Mark[]>;
}

function highlight(borderWidth?: string): vscode.TextEditorDecorationType {
  return vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor('tickmark.operandBackground'),
    outlineColor: new vscode.ThemeColor('tickmark.operandBorder'),
    outlineStyle: borderWidth && 'solid',
    outlineWidth: borderWidth,
    borderRadius: '2px',
    overviewRulerColor: new vscode.ThemeColor('tickmark.operandBorder'),
    overviewRulerLane: vscode.OverviewRulerLane.Center,
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
}

function rangesOf(marks: Mark[], figures: { id: string }[]): vscode.Range[] {
  const isListed = ({ citation }: Mark): boolean =>
    'factId' in citation && figures.some(({ id }) => id === citation.id);
  return marks.filter(isListed).map(({ range }) => range);
}

/** Ties a result to its filings: its figures and sentences are highlighted, with a CodeLens for each open step. */
export class Tracing implements vscode.CodeLensProvider {
  private readonly sentence = highlight();
  private readonly operand = highlight('1px');
  private readonly selectedOperand = highlight('2px');
  private readonly traces = new WeakMap<vscode.TextDocument, Trace>();
  private readonly lensed = new WeakMap<vscode.TextDocument, Shown['answer']>();
  private readonly lensesChanged = new vscode.EventEmitter<void>();
  readonly onDidChangeCodeLenses = this.lensesChanged.event;

  constructor(
    extension: vscode.ExtensionContext,
    private readonly server: Server,
    private readonly desks: Desks,
  ) {
    const decorate = (): void => vscode.window.visibleTextEditors.forEach((editor) => void this.decorate(editor));
    extension.subscriptions.push(
      this.sentence,
      this.operand,
      this.selectedOperand,
      vscode.languages.registerCodeLensProvider(FILING_DOCUMENTS, this),
      vscode.window.onDidChangeVisibleTextEditors(decorate),
      desks.onDidChange(decorate),
    );
  }

  async provideCodeLenses(document: vscode.TextDocument): Promise<vscode.CodeLens[]> {
    const steps = this.shownIn(document)?.answer?.steps ?? [];
    const marks = await this.marksIn(document);
    return steps.flatMap(({ operation, operands, text, display }, step) => {
      const working = operation === 'lookup' ? display : `${text} = ${display}`;
      const title = `$(play) Step ${step + 1}: ${working.replaceAll('$(', '\\$(')}`;
      const tooltip = 'Run this step and show it in the panel';
      const command = { title, tooltip, command: 'tickmark.runStep', arguments: [filingOf(document), step] };
      const lines = new Map(rangesOf(marks, operands.flatMap(figuresIn)).map((range) => [range.start.line, range]));
      return [...lines.values()].map((range) => new vscode.CodeLens(range, command));
    });
  }

  private shownIn(document: vscode.TextDocument): Shown | undefined {
    return isAskable(document) ? this.desks.of(filingOf(document))?.shown : undefined;
  }

  private async decorate(editor: vscode.TextEditor): Promise<void> {
    const { document } = editor;
    const shown = this.shownIn(document);
    if (!shown && !this.traces.has(document)) return;
    if (this.lensed.get(document) !== shown?.answer) this.lensesChanged.fire();
    this.lensed.set(document, shown?.answer);
    const marks = await this.marksIn(document);
    if (this.shownIn(document) !== shown) return;
    const steps = shown?.answer?.steps ?? [];
    const ofCell = shown?.answer === shown?.result ? [] : steps;
    const selected = figuresOf(shown?.step === undefined ? ofCell : steps.slice(shown.step, shown.step + 1));
    const ranges = (isFigure: boolean): vscode.Range[] =>
      marks.filter(({ citation }) => 'factId' in citation === isFigure).map(({ range }) => range);
    editor.setDecorations(this.sentence, ranges(false));
    editor.setDecorations(this.operand, ranges(true));
    editor.setDecorations(this.selectedOperand, rangesOf(marks, selected));
  }

  private marksIn(document: vscode.TextDocument): Promise<Mark[]> {
    const shown = this.shownIn(document);
    const trace = this.traces.get(document);
    if (!shown) return Promise.resolve([]);
    if (trace?.shown === shown && trace.version === document.version) return trace.marks;
    const citations = shown.evidenceIn(filingOf(document));
    const marks = locate(this.server, document.uri.toString(), citations).then(
      (found) => citations.flatMap((citation, index) => (found[index] ? { range: found[index].range, citation } : [])),
      // The panel already says why the filing cannot be read.
      () => [],
    );
    this.traces.set(document, { shown, version: document.version, marks });
    return marks;
  }
}
