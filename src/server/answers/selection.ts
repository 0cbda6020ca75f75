import type { Range } from 'vscode-languageserver/node';
import type { Fact, Filing } from '../../filing/filing';
import { Refusal } from '../../refusal';
import type { Span } from '../../text/span';
import type { View } from '../filings/view';
import type { Selection } from './protocol';

function described(facts: Fact[], { tables }: Filing): string {
  const [table, ...others] = new Set(facts.map(({ row }) => row && tables[row.table]));
  const where = facts[0]?.section.at(-1);
  const under = where ? ` under “${where}”` : '';
  if (!table || others.length > 0) return `the selected text${under}`;
  const rows = facts.filter(({ figures }) => figures.length > 0);
  const isWhole = table.rows.every(({ factId }) => !factId || facts.some(({ id }) => id === factId));
  const count = rows.length === 1 ? 'one row' : `${rows.length} rows`;
  return `${isWhole ? 'the table' : count}${under || ` from “${rows[0]?.row?.label}”`}`;
}

/** The whole sentences and rows that a range touches. A bare cursor selects its table. */
export function selectionIn(view: View, range: Range): Selection {
  const [start, end] = [view.document.offsetAt(range.start), view.document.offsetAt(range.end)];
  const table = start === end ? view.at(view.filing.tables, range.start) : undefined;
  const within = (table && view.spanOf(table)) ?? { start, end };
  const touched = view.filing.facts.filter((fact) => {
    const span = view.spanOf(fact);
    return span !== undefined && span.start < within.end && within.start < span.end;
  });
  const [first, last] = [touched[0], touched.at(-1)];
  if (!first || !last || touched.every(({ figures }) => figures.length === 0)) {
    throw new Refusal(
      'The selection holds no figures. Select a table or some sentences, or put the cursor in a table.',
    );
  }
  return { first: first.id, last: last.id, description: described(touched, view.filing) };
}

/** The span of `Filing.text` that a selection has now. */
export function selectedSpan({ facts }: Filing, selection: Selection): Span {
  const [first, last] = [selection.first, selection.last].map((id) => facts.find((fact) => fact.id === id));
  if (!first || !last) throw new Refusal('What you selected is no longer in the filing. Select it again.');
  return { start: first.span.start, end: last.span.end };
}
