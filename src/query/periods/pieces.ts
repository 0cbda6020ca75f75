import { findDates } from '../../period/dates';
import { allMatches } from '../../text/matches';
import type { Span } from '../../text/span';
import type { Piece } from './piece';
import { READERS, yearOf } from './wordings';

export { SMALL_NUMBER, smallNumber } from './wordings';

/** The second year of "2022-24". */
const SHORT_RANGE_END = /(?<=(?:19|20|fy)\d\d ?[-–] ?)\d\d(?![\d-]|[ -]?y)|(?<= [12]\d[-–])[12]\d(?=[?.]?$)/gi;
/** A filing may name one year so, but a question to such a filing has been reworded by now. */
const TWO_YEARS = /^\d{4}[-–]\d\d$/;
/** "Prior year reserve development" and "current year tax positions" are rows, and name no period. */
const NAME_GOES_ON = /^ (?:(?:tax )?positions?|(?:reserve|loss) development|development|accident|claims)\b/i;
/** "The June 2024 quarter" is more than a date. */
const ITS_QUARTER = /^[ -]quarter\b(?! end)/i;
const UP_TO = /^ ?(?:[-–]|to|through|thru) ?$/i;
const JOINT = /^(?:['’]s)?[\s,–-]*(?:(?:of|(?:that |which )?end(?:ed|ing|s)|on|the|fiscal|in)\s+)*$/i;

function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

function scan(text: string): (Piece & Span)[] {
  const found: (Piece & Span)[] = [];
  const add = (piece: Piece & Span): void => {
    const isName = piece.yearsBack !== undefined && NAME_GOES_ON.test(text.slice(piece.end));
    if (!isName && !found.some((other) => overlaps(other, piece))) found.push(piece);
  };
  const dates = findDates(text).map((date) =>
    TWO_YEARS.test(text.slice(date.start, date.end)) ? { ...date, year: date.year! - 1, end: date.start + 4 } : date,
  );
  dates
    .filter(({ month, day, end }) => month !== undefined && (day ?? !ITS_QUARTER.test(text.slice(end))))
    .forEach(add);
  for (const { pattern, read } of READERS) {
    for (const { 0: written, index, ...groups } of allMatches(text, pattern)) {
      add({ ...read(groups[1], groups[2], groups[3]), start: index, end: index + written.length });
    }
  }
  dates.forEach(add);
  for (const { 0: short, index } of allMatches(text, SHORT_RANGE_END)) {
    add({ ...yearOf(undefined, short), start: index, end: index + short.length });
  }
  return found.sort((a, b) => a.start - b.start);
}

function joins(first: Piece, second: Piece): boolean {
  if ([first, second].some((piece) => piece.count ?? piece.against)) return false;
  const clash = (['year', 'month', 'quarter'] as const).some((part) => first[part] && second[part]);
  const areBothLengths = first.months && second.months && !(first.dependent && first.months === second.months);
  return !clash && (!areBothLengths || first.before !== undefined) && !second.dependent;
}

function joined(first: Piece & Span, second: Piece & Span): Piece & Span {
  const said = Object.entries(second).filter(([, value]) => value !== undefined);
  // The end of the first half is the end of a quarter.
  const closes = first.months === 0 && (second.months === 6 || second.months === 9);
  return {
    ...first,
    ...(closes && { quarter: second.months! / 3 }),
    ...Object.fromEntries(said),
    start: first.start,
    months: first.months ?? second.months,
    dependent: false,
  };
}

/** The length of "July 2024 to June 2025", which is one period and not two. */
function monthsFromTo(first: Piece, link: string, last: Piece): number | undefined {
  if (!first.month || !first.year || !last.month || !last.year || (first.day ?? 1) > 1 || !UP_TO.test(link))
    return undefined;
  const months = (last.year - first.year) * 12 + last.month - first.month + 1;
  return [3, 6, 9, 12].includes(months) ? months : undefined;
}

/** Every period that `text` mentions, in order, as far as its words go. */
export function findPieces(text: string): (Piece & Span)[] {
  const pieces: (Piece & Span)[] = [];
  for (const piece of scan(text)) {
    const previous = pieces.at(-1);
    const spanned = previous && monthsFromTo(previous, text.slice(previous.end, piece.start), piece);
    if (spanned) pieces.splice(-1, 1, { ...piece, start: previous.start, months: spanned });
    else if (previous && JOINT.test(text.slice(previous.end, piece.start)) && joins(previous, piece))
      pieces.splice(-1, 1, joined(previous, piece));
    else pieces.push(piece);
  }
  return pieces.filter((piece) => !piece.dependent);
}
