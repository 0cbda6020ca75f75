import labelWords from '../../financials/lines/labelWords.json';
import type { Field, Line, Lines } from '../../financials/lines/lines';
import type { Terms } from '../../financials/terms';
import type { Term } from '../../glossary/term';
import { stemsOf } from '../../text/words';
import type { TermMatch } from './termMatch';

const TOTAL_ASSETS = /^total assets/i;
const NOT_DEBT = stemsOf(labelWords.notDebt);
/** More rows than this under one heading have run on past its end. */
const MOST_COMPONENTS = 4;

function sheetOf({ all }: Lines): Line[] {
  return all.filter(({ statement }) => statement === 'balance');
}

/** The rows below total assets that themselves name a term, totals and accrued interest aside. */
export function liabilityRows(matches: ReadonlyMap<Line, TermMatch>, lines: Lines): Line[] {
  const sheet = sheetOf(lines);
  const isNamed = (line: Line): boolean => {
    const field = matches.get(line)?.field;
    return field !== undefined && (field === line.label || field === line.concept);
  };
  return sheet
    .slice(sheet.findIndex(({ label }) => TOTAL_ASSETS.test(label.text)) + 1)
    .filter((line) => isNamed(line) && !line.fact.row?.total)
    .filter(({ label }) => !label.words.some(({ stem, weight }) => weight >= 0.5 && NOT_DEBT.has(stem)));
}

/** The few rows under a heading such as "Inventories", unless they have a total or a deduction of their own. */
export function rowsUnder(term: Term, lines: Lines, terms: Terms): Line[] {
  const isTerm = (field?: Field): boolean => field !== undefined && terms.labelledBy(field).includes(term);
  const { statement, spent } = term.lineItem ?? {};
  const home = statement === 'balance' || (statement === 'income' && spent) ? statement : undefined;
  const under = home ? lines.all.filter((line) => line.statement === home && isTerm(line.parents.at(-1))) : [];
  const total = under.find(({ fact }) => fact.row?.total);
  const rows = total ? under.slice(0, under.indexOf(total)) : under;
  const isOwnTotal = total && (isTerm(total.label) || terms.labelledBy(total.label).length === 0);
  const isPlain = !isOwnTotal && rows.every(({ figures }) => figures.every(({ value }) => value >= 0));
  return isPlain && rows.length > 1 && rows.length <= MOST_COMPONENTS ? rows : [];
}
