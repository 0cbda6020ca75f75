import type { Line, Lines } from '../../financials/lines/lines';
import type { Item } from '../../query/expression';
import { contentWords } from '../../text/words';
import type { Found } from './findFigures';

/** Where on the balance sheet a part is carried: "Restricted cash included in other assets". */
const PLACED =
  /[,:–—-]? (?:(?:included|recorded|reported|classified) (?:with)?in|(?:with)?in(?= .*\b(?:assets|liabilities)\b)) .*/i;
const DUE = /[,:–—(-]* ?\b(?:non-?current|current|(?:long|short)[ -]term)(?: portion)?(?: of)?\b\)?/gi;

function nameOf({ label }: Line): string {
  return contentWords(label.text.replace(PLACED, '').replace(DUE, ' '))
    .map(({ stem }) => stem)
    .join(' ');
}

/**
 * The rows into which a table splits one balance by where it is carried, with no total of their own. The current and
 * non-current parts are added up only when the question says "total", since the name alone often means the first.
 */
export function splitRows(best: Found | undefined, { words, typed = [] }: Item, lines: Lines): Found[] {
  if (!best?.line.fact.row || best.figure.period?.months !== 0 || best.figure.unit.kind !== 'money') return [];
  const { line, figure } = best;
  const said = [...words, ...typed];
  if (!PLACED.test(line.label.text) && !said.some(({ stem }) => stem === 'total')) return [];
  const name = nameOf(line);
  const rows = lines.all
    .filter((other) => other.fact.row?.table === line.fact.row!.table && nameOf(other) === name)
    .flatMap((other) =>
      other.figures
        .filter(({ column, period }) => column === figure.column && period?.end === figure.period!.end)
        .map((each) => ({ ...best, line: other, figure: each })),
    );
  const labels = rows.map((row) => row.line.label);
  const isPartAsked = said.some(
    ({ stem, weight }) => weight >= 0.5 && !name.includes(stem) && labels.some(({ stems }) => stems.has(stem)),
  );
  const areParts = new Set(labels).size === rows.length && !rows.some((row) => row.line.fact.row!.total);
  return rows.length > 1 && areParts && !isPartAsked ? rows : [];
}
