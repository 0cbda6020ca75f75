import { findDates } from '../../period/dates';
import { isValue } from './boundary';
import type { Entry, GridRow } from './layout';
import { isScaleNote } from './scaleNote';

const LONGEST_HEAD = 50;
const ASKS_FOR_YEARS =
  /\b(?:years?|dates?|matur\w+|expir\w+|built|acquired|opened|since|due|ended|ending|fiscal|as (?:of|at)|quarters?|months|[a-z]{3,9}\.? \d\d?,?$)/i;

/** Whether a label belongs beside years: it names a period, asks for one, or is the note in a table's corner. */
export function asksForYears(label: string): boolean {
  return ASKS_FOR_YEARS.test(label) || isScaleNote(label);
}

/** Whether numbers follow one another as the years over columns do, in any order and however often. */
export function runOn(years: number[]): boolean {
  return Math.max(...years) - Math.min(...years) < new Set(years).size;
}

function yearsOf(entries: Entry[]): number[] {
  return entries.flatMap(({ amount }) => (amount?.yearLike ? amount.number : []));
}

const NAMES_AMOUNT =
  /\b(?:sales|revenues?|turnover|costs?|cogs|expenses?|income|profit|earnings|ebit(?:da)?|tax(?:es)?|interest|depreciation|amorti[sz]ation|development|administrative|marketing|[a-z]+&[a-z]|capex|expenditures?|dividends|cash|debt|borrowings|inventor(?:y|ies)|receivables?|payables?|goodwill|rent|wages|salaries|payroll|advertising|fees|backlog|employees|headcount|stores)\b|^total \w/i;
const NAMES_TABLE = /:$|\b(?:statements?|sheets?|data|summary|information|details?|analysis|breakdown|by|flows)\b/i;

/** Whether a label is that of an amount, and no title. */
export function namesAmount(label: string): boolean {
  return NAMES_AMOUNT.test(label) && !NAMES_TABLE.test(label);
}

/** Whether a row is a line like those around it, and does not head the ones below. */
function isLine({ index, entries: [label] }: GridRow, rows: GridRow[]): boolean {
  const { text = '', bold } = label?.content ?? {};
  const totals = ['total', `total ${text.toLowerCase()}`];
  return (
    !bold &&
    namesAmount(text) &&
    rows.some((row) => row.index === index - 1) &&
    !rows.some((row) => row.index > index && totals.includes(row.entries[0]?.content.text.toLowerCase() ?? ''))
  );
}

/** Makes amounts of the numbers that only look like years, in a labelled row under the real ones. */
export function unmaskAmounts(rows: GridRow[]): void {
  if (rows.filter(({ entries }) => entries.some(({ amount }) => amount?.yearLike)).length === 0) return;
  const isDated = ({ content: { text } }: Entry): boolean =>
    text.length < LONGEST_HEAD && findDates(text).some(({ year }) => year);
  const top = rows.findIndex(({ entries }) => entries.filter(isDated).length > 1);
  const heads = rows[top]?.entries.filter(isDated) ?? [];
  // Dates beside values are in the body, as in a table of officers.
  if (rows.slice(0, top + 1).some(({ entries }) => entries.some(isValue))) return;
  const body = rows.slice(top + 1);
  const large = body.flatMap(({ entries }) =>
    entries.filter(({ amount }) => amount && !amount.yearLike && Math.abs(amount.number) >= 1000),
  );
  if (top < 0 || (yearsOf(heads).length > 1 && !runOn(yearsOf(heads)))) return;
  // A table that writes "5,000" would have written "2,021".
  const grouped = large.some(({ content }) => /\d[, ]\d{3}/.test(content.text));
  const headYears = heads.map(({ content }) => findDates(content.text).find(({ year }) => year)?.year);
  // Where the corner names an amount too, each such row heads a table of its own.
  const isStacked = NAMES_AMOUNT.test(rows[top]?.entries[0]?.content.text ?? '');
  for (const row of body) {
    const [label, ...cells] = row.entries;
    const years = yearsOf(cells);
    if (
      !label ||
      label.amount ||
      years.length === 0 ||
      asksForYears(label.content.text) ||
      !cells.every(({ amount }) => amount)
    )
      continue;
    if (grouped && years.length < cells.length) continue;
    if (years.length === cells.length && runOn(years)) {
      const repeatsHeader = years.join() === headYears.join();
      const mayHead = grouped || (years.length > 1 && (large.length === 0 || repeatsHeader));
      // Years that the header has too are amounts only where the table writes others like them.
      const mayBeAmounts = (large.length > 0 && !grouped) || !years.some((year) => headYears.includes(year));
      if (mayHead && !(mayBeAmounts && years.length > 1 && !isStacked && isLine(row, rows))) continue;
    }
    for (const { amount, from, to } of cells) {
      if (amount && heads.some((head) => head.from < to && head.to > from)) amount.yearLike = false;
    }
  }
}
