import type { Line, Lines } from '../../financials/lines/lines';
import type { Term } from '../../glossary/term';
import { stemsOf } from '../../text/words';
import type { TermMatch } from './termMatch';

const ABOVE_TOTAL = -0.7;

/** Which of a line's matches to keep: the one that leaves least of it unexplained. */
export function worthOf({ score, field, explains, loose }: TermMatch): number {
  return field.words.reduce(
    (worth, word) => worth - (explains.has(word.stem) ? 0 : word.weight),
    score - (loose ? 0.5 : 0),
  );
}

function agreement(line: Line, statement: Line): boolean | undefined {
  for (const { period, value } of line.figures) {
    const twin = statement.figures.find(
      (other) =>
        other.period &&
        other.period.fiscalYear === period?.fiscalYear &&
        other.period.quarter === period.quarter &&
        (!period.quarter || other.period.months === period.months),
    );
    if (twin) return Math.abs(Math.abs(twin.value) - Math.abs(value)) <= Math.abs(value) * 0.005;
  }
  return undefined;
}

/** The rows over "Total Media revenue" are revenue too, although they do not say so. */
export function addComponents(term: Term, matches: Map<Line, TermMatch>, lines: Lines): void {
  for (const [total, { field }] of [...matches]) {
    const { row } = total.fact;
    if (!row?.total || field !== total.label || total.statement) continue;
    const above = lines.filing.tables[row.table]!.rows.flatMap(({ factId }) => (factId ? lines.ofFact(factId) : []));
    for (const line of above.filter(({ fact }) => fact.row!.index < row.index).reverse()) {
      if (line.fact.row!.total) break;
      if (!matches.has(line))
        matches.set(line, { score: ABOVE_TOTAL, explains: stemsOf(term.term), field, loose: true });
    }
  }
}

/** Finds the term's row on its primary statement, and marks every other line as agreeing with it or not. */
export function compareWithStatement(term: Term, matches: Map<Line, TermMatch>): void {
  const rows = [...matches]
    .filter(([line]) => line.statement && line.statement === term.lineItem?.statement && line.members.length === 0)
    .filter(([line, { field }]) => field === line.label || field === line.concept)
    .map(([line, match]) => ({ line, match, worth: match.field === line.concept ? match.score : worthOf(match) }))
    .filter(({ worth }) => worth > -1)
    .sort((a, b) => b.worth - a.worth);
  if (!rows[0]) return;
  // How usual a label is only ranks the statement's rows: whichever suits best is the line item.
  const lift = -0.8 * rows[0].match.score;
  for (const { match } of rows) match.score = Math.min(0, match.score + lift);
  for (const [line, match] of matches) {
    const verdicts = rows.map((row) => agreement(line, row.line));
    match.consolidated = verdicts.includes(true) || (verdicts.includes(false) ? false : undefined);
    match.runnerUp = verdicts[0] === false && match.consolidated;
  }
  const tables = new Set(
    [...matches].flatMap(([{ fact }, match]) => (match.consolidated ? (fact.row?.table ?? []) : [])),
  );
  for (const [{ fact, statement }, match] of matches) match.breakdown = !statement && tables.has(fact.row?.table ?? -1);
}
