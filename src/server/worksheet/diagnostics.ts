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
    for (const { input, figure, flag } of run.bindings) {
      if (flag === undefined) continue;
      if (figure && input.seen) report(input.seen.span, flag, DiagnosticSeverity.Warning);
      else report(input.span, flag);
    }
    if (run.error) report((entry.steps[run.error.step ?? 0] ?? entry).span, capitalise(run.error.reason));
    if (entry.steps.length === 0 && entry.status !== 'not-found' && !entry.broken) {
      report(
        entry.span,
        'This question has no steps. One figure needs one too: lookup(name).',
        DiagnosticSeverity.Warning,
      );
    }
  }
  return diagnostics;
}
