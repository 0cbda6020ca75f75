import { DiagnosticSeverity, type Diagnostic } from 'vscode-languageserver/node';
import type { Span } from '../../text/span';
import { capitalise } from '../wording';
import { rangeOf, type Analysis } from './analysis';

/** Mistakes in the text, figures that have gone or changed, and steps whose units or arithmetic fail. */
export function diagnosticsOf(analysis: Analysis): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const report = (span: Span, message: string, severity: DiagnosticSeverity = DiagnosticSeverity.Error): void => {
    diagnostics.push({ range: rangeOf(analysis, span), message, severity, source: 'Tickmark' });
  };

  for (const { span, message } of analysis.problems) report(span, message);
  for (const { entry, run } of analysis.entries) {
    for (const { input, filing, figure, worked, changedTo, flag } of run.bindings) {
      // A filing that cannot be read is among the problems already.
      if (flag === undefined || !filing) continue;
      const span = changedTo && input.seen ? input.seen.span : input.span;
      report(span, flag, (figure ?? worked) ? DiagnosticSeverity.Warning : DiagnosticSeverity.Error);
    }
    const failed = entry.steps[run.indexes.findIndex((index) => index >= (run.error?.step ?? 0))];
    if (run.error) report((failed ?? entry).span, capitalise(run.error.reason));
    if (run.obstacle) report((entry.steps[run.indexes.length] ?? entry).span, run.obstacle);
    if (entry.steps.length === 0 && entry.status !== 'not-found' && !entry.broken) {
      report(
        entry.span,
        'This question has no steps. One figure needs one too, such as: answer = name',
        DiagnosticSeverity.Warning,
      );
    }
  }
  return diagnostics;
}
