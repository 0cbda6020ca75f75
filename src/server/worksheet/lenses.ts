import type { CodeLens } from 'vscode-languageserver/node';
import type { Span } from '../../text/span';
import { resultText } from '../../worksheet/comparison';
import { answerOf } from '../../worksheet/outcome';
import { rangeOf, type Analysis } from './analysis';
import { WorksheetCommand } from './protocol';

const TOP = { start: 0, end: 0 };

/** The worksheet's commands at its top, a result on each question and step, and a way to accept a changed figure. */
export function lensesOf(analysis: Analysis): CodeLens[] {
  const { uri, version } = analysis.document;
  const lens = (span: Span, title: string, command: string, ...rest: unknown[]): CodeLens => ({
    range: rangeOf(analysis, span),
    command: { title, command, arguments: [uri, ...rest] },
  });

  const entries = analysis.entries.flatMap(({ entry, index, run, steps }) => [
    lens(entry.span, `Answer: ${resultText(answerOf(entry, run))}`, WorksheetCommand.runEntry, index),
    ...run.bindings.flatMap(({ input: { seen }, changedTo }) => {
      if (!seen || !changedTo) return [];
      const title = `$(warning) Changed to ${changedTo} · Accept`;
      return lens(seen.span, title, WorksheetCommand.acceptChange, version, rangeOf(analysis, seen.span), changedTo);
    }),
    ...entry.steps.map(({ span }, step) => {
      const result = steps[step]?.display;
      return lens(
        span,
        `${result === undefined ? 'No result' : `= ${result}`} · Run`,
        WorksheetCommand.runEntry,
        index,
        run.indexes[step],
      );
    }),
  ]);
  return [
    lens(TOP, 'Run All', WorksheetCommand.run),
    lens(TOP, 'Roll Forward or Compare', WorksheetCommand.compare),
    lens(TOP, 'Export to Excel', WorksheetCommand.export),
    ...entries,
  ];
}
