import type { Figure } from '../../filing/filing';
import labelWords from '../../financials/lines/labelWords.json';
import type { Line, Lines } from '../../financials/lines/lines';
import { MONTH_NAMES } from '../../period/dates';
import type { Period } from '../../period/period';
import type { Item } from '../../query/expression';
import { contentWords, stemsOf, type Word } from '../../text/words';

const MONTHS = stemsOf(MONTH_NAMES.join(' '));
const FALLING_DUE = stemsOf(labelWords.falling);
/** A schedule's rows are only years, so the words for falling due need not be found there. */
const GOES_WITHOUT_SAYING = 0.3;

/** A year that ends in February 2025 has "2025" over its column, and is no schedule for fiscal 2025. */
export function endsIn({ period, header }: Figure, { fiscalYear }: Period): boolean {
  return period?.end !== undefined && period.end.startsWith(String(fiscalYear)) && header.includes(`, ${fiscalYear}`);
}

/** Whether the filing has the year just before a word of the item, and that word is capitalised: "the 2012 Plan". */
export function isYearInName(
  { words, typed = [] }: Item,
  { fiscalYear, months, quarter }: Period,
  lines: Lines,
): boolean {
  if (months !== undefined || quarter !== undefined) return false;
  const named = lines.namedAfter(fiscalYear);
  return [...words, ...typed].some(({ stem }) => named.has(stem));
}

/** A table of monthly figures is dated by its quarter, and only the row's label says which month it is. */
export function isMonthAsked({ fact, label }: Line, { period }: Figure, { words }: Item, wanted?: Period): boolean {
  const isInYear = period?.fiscalYear === wanted?.fiscalYear && (period?.months === 1 || period?.months === 3);
  return fact.row !== undefined && isInYear && words.some(({ stem }) => MONTHS.has(stem) && label.stems.has(stem));
}

/** "In June" is not the three months ended June 30. */
export function isEndOfLongerPeriod({ stem }: Word, { fact, label, figures }: Line): boolean {
  return MONTHS.has(stem) && fact.row !== undefined && !label.stems.has(stem) && (figures[0]!.period?.months ?? 0) > 1;
}

export function withYearAsWord(item: Item, { fiscalYear }: Period): Item {
  const words = item.words.map((word) =>
    FALLING_DUE.has(word.stem) ? { ...word, weight: Math.min(word.weight, GOES_WITHOUT_SAYING) } : word,
  );
  return { ...item, words: [...words, ...contentWords(String(fiscalYear))] };
}

export function namesYear({ line, figure }: { line: Line; figure: Figure }, period: Period): boolean {
  const fields = [line.label, line.header, ...line.parents, ...(line.fact.row ? [] : [line.caption])];
  return !endsIn(figure, period) && fields.some(({ stems }) => stems.has(String(period.fiscalYear)));
}
