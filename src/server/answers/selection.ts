import type { Range } from 'vscode-languageserver/node';
import { Refusal } from '../../refusal';
import type { Span } from '../../text/span';
import type { View } from '../filings/view';

/** The span of `Filing.text` that a selection touches, in whole sentences and rows. A bare cursor selects its table. */
export function selectedSpan(view: View, range: Range): Span {
  const [start, end] = [view.document.offsetAt(range.start), view.document.offsetAt(range.end)];
  const table = start === end ? view.at(view.filing.tables, range.start) : undefined;
  if (table) return table.span;
  const touched = view.filing.facts.filter((fact) => {
    const span = view.spanOf(fact);
    return span !== undefined && span.start < end && start < span.end;
  });
  const [first, last] = [touched[0], touched.at(-1)];
  if (!first || !last || touched.every(({ figures }) => figures.length === 0)) {
    throw new Refusal(
      'The selection holds no figures. Select a table or some sentences, or put the cursor in a table.',
    );
  }
  return { start: first.span.start, end: last.span.end };
}
