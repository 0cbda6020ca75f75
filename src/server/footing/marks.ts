import { type CodeLens, type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver/node';
import type { Figure } from '../../filing/filing';
import type { Financials } from '../../financials/financials';
import type { Sum } from '../../financials/meaning';
import { asPrinted, describeFailure } from '../../financials/sums/describe';
import { escapeMarkdown } from '../answers/markdown';
import type { View } from '../filings/view';
import { figureName, rowNameOf } from '../wording';

const MOST_PARTS_SHOWN = 12;

/** A warning on each total that fails, which leads to the figures that it was tested against. */
export function diagnosticsOf(view: View, { sums }: Financials): Diagnostic[] {
  const { uri } = view.document;
  return sums.flatMap((sum): Diagnostic | [] => {
    const range = !sum.ok && view.rangeOf(sum.total);
    if (!range) return [];
    const relatedInformation = sum.parts.flatMap(({ figure, sign }) => {
      const place = view.rangeOf(figure);
      const message = `${sign < 0 && sum.kind === 'total' ? 'Less ' : ''}${figureName(figure)}: ${figure.printed}`;
      return place ? { location: { uri, range: place }, message } : [];
    });
    const message = describeFailure(sum, view.filing);
    return { range, message, relatedInformation, severity: DiagnosticSeverity.Warning, source: 'Tickmark' };
  });
}

/** The verdict over each primary statement, and over any other table in which a sum fails. */
export function lensesOf(view: View, { sums }: Financials): CodeLens[] {
  return view.filing.tables.flatMap((table): CodeLens | [] => {
    const { start, end } = table.span;
    const own = sums.filter(({ total: { span } }) => start <= span.start && span.end <= end);
    const failed = own.filter(({ ok }) => !ok).length;
    const range = view.rangeOf(table);
    if (!range || own.length === 0 || (failed === 0 && !table.statement)) return [];
    const tested = `${own.length} ${own.length === 1 ? 'sum' : 'sums'}`;
    const command =
      failed === 0
        ? { title: `$(check) ${tested} tested, none fails`, command: '' }
        : {
            title: `$(warning) ${failed} of ${tested} ${failed === 1 ? 'fails' : 'fail'}`,
            command: 'workbench.actions.view.problems',
          };
    return { range: { start: range.start, end: range.start }, command };
  });
}

function workingOf({ total, parts, computed, ok }: Sum): string {
  const nameOf = (part: Figure): string =>
    part.factId === total.factId
      ? part.header
      : part.label && part.label !== total.label
        ? part.label
        : rowNameOf(part);
  const lines = parts.map(({ figure, sign }) => [
    sign < 0 ? '−' : '+',
    nameOf(figure),
    asPrinted(figure.value, figure),
  ]);
  const more = parts.length > MOST_PARTS_SHOWN ? [['', `and ${parts.length - MOST_PARTS_SHOWN} more`, '']] : [];
  const verdict = !ok ? 'Does not foot' : computed === total.value ? 'Foots' : 'Foots within rounding';
  const rows = [...lines.slice(0, MOST_PARTS_SHOWN), ...more, ['=', '', asPrinted(computed, total)]];
  return [
    `| | ${verdict} | |`,
    '|-|:-|-:|',
    ...rows.map((cells) => `| ${cells.map(escapeMarkdown).join(' | ')} |`),
  ].join('\n');
}

/** For a figure's hover, as Markdown paragraphs: what it foots to, and what else it was tested against. */
export function footingOf(figure: Figure, financials: Financials): string[] {
  const sums = financials.sumsWith(figure);
  const own = sums.filter(({ total }) => total.id === figure.id);
  const repeats = sums.filter(({ kind }) => kind === 'repeat');
  const agreeing = repeats.filter(({ ok }) => ok).length;
  // A failing total has its own warning, which the editor shows in the same hover.
  const failing = sums.filter(({ ok, total }) => !ok && total.id !== figure.id);
  return [
    ...own.filter(({ kind }) => kind === 'total').map(workingOf),
    ...(own.some(({ kind, ok }) => kind === 'balance' && ok) ? ['Equals total liabilities and equity.'] : []),
    ...(agreeing > 0 ? [`Agrees with ${agreeing === 1 ? 'another table' : `${agreeing} other tables`}.`] : []),
    ...failing.map((sum) => escapeMarkdown(describeFailure(sum, financials.filing))),
  ];
}
