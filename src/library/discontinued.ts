import type { Filing } from '../filing/filing';
import type { Term } from '../glossary/term';

const BELOW_DISCONTINUED = /net income|per share|EPS|shares/i;

export function showsDiscontinued({ tables }: Filing): boolean {
  return tables.some(
    ({ statement, rows }) => statement === 'income' && rows.some(({ label }) => /discontinued/i.test(label)),
  );
}

/** Whether a line item leaves out a business once that is shown as discontinued, as sales do and net income does not. */
export function isAboveDiscontinued({ term, lineItem }: Term): boolean {
  return lineItem?.statement === 'income' && !BELOW_DISCONTINUED.test(term);
}
