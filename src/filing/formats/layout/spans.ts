import { borderOf, centreOf, type Extent, extentOf, overlapOf, textOf } from './line';
import { MONTH_NAMES } from '../../../period/dates';
import type { Phrase, PhrasedLine } from './phrases';

/** Columns `first` to `last`, both included. */
export interface ColumnRange {
  first: number;
  last: number;
}

/** A value column, with the header text gathered for it so far, from the bottom up. */
export interface HeadedColumn extends Extent {
  header: string;
  /** The baseline of the topmost line of that text. */
  top: number;
}

const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d`;
const PERIOD = new RegExp(
  String.raw`\b(?:ended|ending|as (?:of|at)|fiscal|quarters?|${MONTH}|^(?:19|20)\d\d$|^(?:for the )?years?$)`,
  'i',
);
const DATED = new RegExp(String.raw`^(?:.{0,24}\b(?:19|20)\d\d\b\W?\w?\W?(?: .{0,14})?|${MONTH}\d?,?)$`, 'i');
const COMPARISON = /\b(?:vs?|versus|change|over)\b|\d{4}\D+\d{4}/i;

const YEAR = /\b(?:19|20)\d\d\b/;
const FROM_DATE = new RegExp(String.raw`(?:\b${MONTH}|\b(?:19|20)\d\d\b).*`, 'i');
const VERSUS = /\b(?:vs?|versus)\b/i;
const COMPARED_WITH = /\b(?:vs\.?|versus|over|from|to|after|beyond|through|before)$/i;

const CHANGE = /^(?:%|percent\w*|\$)? ?(?:change|increase|growth|inc\w*\.? ?\/)/i;
const MONTH_ALONE = new RegExp(`^(?:${MONTH_NAMES.join('|')})$`, 'i');

function isDated({ header }: HeadedColumn): boolean {
  return DATED.test(header) && !COMPARISON.test(header);
}

function subjectOf(column?: HeadedColumn): string | undefined {
  return column?.header.replace(FROM_DATE, '');
}

/** The columns under a phrase. Figures stand at the right of their column, so one that meets none belongs to the next. */
function columnsUnder(phrase: Phrase, columns: Extent[], size: number): ColumnRange {
  const met = columns.flatMap((column, index) => (overlapOf(phrase, column) > 0.3 * size ? [index] : []));
  const next = columns.findIndex((column) => column.right + size > centreOf(phrase));
  const first = met[0] ?? (next < 0 ? columns.length - 1 : next);
  return { first, last: met.at(-1) ?? first };
}

/** Runs of columns that repeat the same headers, as "2024 2023 | 2024 2023" and "Amount % | Amount %" do. */
function repeatedGroups(columns: HeadedColumn[]): ColumnRange[] {
  const headers = columns.map(({ header }) => header);
  const first = headers.findIndex((header, index) => header !== '' && headers.includes(header, index + 1));
  if (first < 0) return [];
  const starts = headers.flatMap((header, index) => (header === headers[first] ? [index] : []));
  const width = (starts[1] ?? 0) - first;
  return starts.map((start, index) => ({
    first: start,
    last: (starts[index + 1] ?? Math.min(start + width, headers.length)) - 1,
  }));
}

function underlined(phrase: Phrase, line: PhrasedLine, columns: Extent[]): ColumnRange | undefined {
  const rule = line.underlines?.find((underline) => overlapOf(underline, phrase) > 0);
  if (!rule || line.phrases.some((other) => other !== phrase && overlapOf(rule, other) > 0)) return undefined;
  const covered = columns.flatMap((column, index) =>
    centreOf(column) > rule.left && centreOf(column) < rule.right ? [index] : [],
  );
  const [first] = covered;
  return first === undefined ? undefined : { first, last: covered.at(-1) ?? first };
}

function bordered(phrase: Phrase, line: PhrasedLine, columns: Extent[]): ColumnRange | undefined {
  const border = borderOf(phrase, line);
  return border && underlined(phrase, { ...line, underlines: [border] }, columns);
}

/** The widest run of free columns on which the phrase is centred. */
function centredOn(phrase: Phrase, under: ColumnRange, free: ColumnRange, columns: Extent[]): ColumnRange {
  let best = under;
  for (let first = under.first; first >= free.first; first--) {
    for (let last = under.last; last <= free.last; last++) {
      const extent = { left: columns[first]?.left ?? 0, right: columns[last]?.right ?? 0 };
      const tolerance = (0.3 * (extent.right - extent.left)) / (last - first + 1);
      if (last - first > best.last - best.first && Math.abs(centreOf(extent) - centreOf(phrase)) < tolerance)
        best = { first, last };
    }
  }
  return best;
}

/** A header over one year covers the years beside it as well, however it is aligned. */
function acrossYears(range: ColumnRange, free: ColumnRange, columns: HeadedColumn[], isPeriod: boolean): ColumnRange {
  let { first, last } = range;
  // Words over "Equipment 2024" finish that header, and say nothing of "Sales 2024" beside it.
  const subject = subjectOf(columns[first]);
  const isNewYear = (column?: HeadedColumn): boolean =>
    !!column &&
    isDated(column) &&
    (isPeriod || subjectOf(column) === subject) &&
    columns.slice(first, last + 1).every(({ header }) => header !== column.header);
  while (first > free.first && isNewYear(columns[first - 1])) first--;
  while (last < free.last && isNewYear(columns[last + 1])) last++;
  return { first, last };
}

/** "% Change" over "Total" and "Currency" stops short of the years that they compare. */
function besideYears(span: ColumnRange, under: ColumnRange, columns: HeadedColumn[]): ColumnRange {
  const dated = columns.flatMap((column, index) => (isDated(column) ? index : []));
  return {
    first: Math.max(span.first, (dated.findLast((index) => index < under.first) ?? -1) + 1),
    last: Math.min(span.last, (dated.find((index) => index > under.last) ?? Infinity) - 1),
  };
}

/** The columns that each phrase of a header line stands over. */
export function spansOf(phrases: Phrase[], line: PhrasedLine, columns: HeadedColumn[]): ColumnRange[] {
  if (phrases.length === columns.length) return phrases.map((_, index) => ({ first: index, last: index }));
  const unders = phrases.map((phrase) => columnsUnder(phrase, columns, line.size));
  const groups = repeatedGroups(columns);
  const spans: ColumnRange[] = [];
  for (const [index, phrase] of phrases.entries()) {
    const under = unders[index] ?? { first: 0, last: 0 };
    const free = { first: (spans.at(-1)?.last ?? -1) + 1, last: (unders[index + 1]?.first ?? columns.length) - 1 };
    const beneath = columns.slice(under.first, under.last + 1);
    const { text } = textOf(phrase.words);
    const startsComparison =
      COMPARED_WITH.test(text) || (phrase.kind === 'year' && beneath.some(({ header }) => YEAR.test(header)));
    const overYears = beneath.every(isDated) && !startsComparison;
    const isPeriod = PERIOD.test(text) && !COMPARISON.test(text) && !startsComparison;
    const group = groups.find(({ first, last }) => first <= under.first && under.last <= last);
    const groupIsFree = group && group.first >= free.first && group.last <= free.last;
    const wrapped = beneath.every(({ header, top }) => header === '' || top - line.y < 1.5 * line.size);
    const overOne = under.first === under.last && !overYears && (beneath[0]?.header === '' || (wrapped && !isPeriod));

    // "Percent" over "to Sales", or "December" over "31,", is the first line of that one header.
    const runsOn =
      under.first === under.last &&
      (MONTH_ALONE.test(text) || (!isPeriod && /^(?:to|of) /.test(beneath[0]?.header ?? '')));

    const ruled = bordered(phrase, line, columns);
    let span = ruled ?? (startsComparison || runsOn ? under : underlined(phrase, line, columns));
    if (
      !span &&
      groupIsFree &&
      phrases.length > 1 &&
      (!overOne || (under.first > group.first && under.last < group.last && phrases.length === groups.length))
    )
      span = group;
    span ??= overOne ? under : centredOn(phrase, under, free, columns);
    if (overYears && !line.underlines && ruled?.first === ruled?.last)
      span = acrossYears(span, free, columns, isPeriod);
    if (!ruled && CHANGE.test(text) && !beneath.some(isDated)) span = besideYears(span, under, columns);
    const first = Math.min(Math.max(span.first, free.first), columns.length - 1);
    let last = Math.max(first, Math.min(span.last, free.last));
    // "2024 vs. 2023" has a header of its own, whose lines are often out of step with those beside it.
    while (isPeriod && last > under.last && VERSUS.test(columns[last]?.header ?? '')) last--;
    spans.push({ first, last: Math.max(first, last) });
  }
  return spans;
}

/** Widens a column to take in a header of its own, which gives the headers above a truer centre. */
export function widen(column: Extent, phrase: Extent): void {
  Object.assign(column, extentOf([column, phrase]));
}
