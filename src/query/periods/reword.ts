import { isAboutBalances } from '../../financials/balances';
import type { Glossary } from '../../glossary/glossary';
import type { Span } from '../../text/span';
import { CHANGES, cuesIn, type Cue } from '../grammar/cues';
import { withoutAsides } from './asides';
import type { Piece } from './piece';
import { findPieces } from './pieces';

type Located = Piece & Span;
type Rewording = (text: string, pieces: Located[], isOfBalances: boolean) => string | undefined;

const OPERATORS: Cue[] = ['part', 'divide', 'ratioOf', 'subtract', 'add', 'mean', 'versus', 'than'];
const ANOTHER_CLAUSE = /[?;]|\. |\b(?:not|only|from|because|since)\b|^,? and (?:the |for the )?$/i;
const THROUGH = /^,? (?:through|thru|up to|by the end of|by|as of) (?:the )?$/i;
const LEAVING_OUT = /\b(?:less|minus|excluding|after) (?:the |its )?$/i;
const OPENING =
  /\b(?:(?:opening|beginning|starting)(?: balance(?: of| in| for)?)?(?! (?:of|in|with|from)\b)|(?:begin|start|open|enter)(?= .*\bwith\b)|(?:began|opened|started)(?=\W*$)|into(?= (?:fy|fiscal|q\d|\d)))\b/i;
const BOTH_LENGTHS =
  /\bthree-? and (six|nine)[ -]months?(?: periods?)? end(?:ed|ing) (\w+\.? \d\d?\b,?)(?: (\d{4})(?: and (\d{4}))?)?/i;
const DURING = /\b(?:during|over the course of|(in|over|for))? ?(?:the )?$/i;
const CAME_IN =
  /^what (?:share|percent(?:age)?|portion|proportion|fraction|%) of (.+?) (?:(?:was|were) )?(?:came|fell|was|were|earned|generated|booked|recorded|spent|occurred) in (?:the )?$/i;

function wordsOf(text: string, { start, end }: Span): string {
  return text.slice(start, end);
}

function between(text: string, a: Span, b: Span): string {
  return text.slice(Math.min(a.end, b.end), Math.max(a.start, b.start));
}

/** A text with other words in some places. */
function edited(text: string, ...edits: [Span, string][]): string {
  return edits
    .toSorted(([a], [b]) => b.start - a.start)
    .reduce((rest, [{ start, end }, words]) => rest.slice(0, start) + words + rest.slice(end), text)
    .replace(/ {2,}/g, ' ')
    .trim();
}

function says(text: string, cues: Cue[]): boolean {
  return cuesIn(text, cues).length > 0;
}

function isYear({ year, month, months = 12, trailing, yearToDate, opening }: Piece): boolean {
  return year !== undefined && !month && months === 12 && !trailing && !yearToDate && !opening;
}

/** "Year-to-date capex through June 30" and "2024 capex through Q2" each name one period. */
const yearSoFar: Rewording = (text, pieces) => {
  const lone = pieces.find(({ yearToDate, month, quarter }) => yearToDate && !month && !quarter);
  const ends = pieces.filter(({ month, quarter, months = 0 }) => (month ?? quarter) && months <= 3);
  if (ends.length === 0) return undefined;
  const gap = lone ? between(text, lone, ends[0]!) : '';
  if (lone && !says(gap, OPERATORS) && !ANOTHER_CLAUSE.test(gap)) {
    const year = (end: Piece): string => (lone.year && !end.year ? ` ${lone.year}` : '');
    const toDate = (end: Located): [Span, string] => [
      end,
      `YTD ${wordsOf(text, end).replace(/^(?:the )?end of /i, '')}${year(end)}`,
    ];
    return edited(text, [lone, ''], ...ends.map(toDate)).replace(
      /\b(?:through|thru|as of|at|to) (?:the )?YTD/gi,
      'for YTD',
    );
  }
  const [year, part] = pieces;
  if (pieces.length !== 2 || !isYear(year!) || !part!.quarter || part!.year) return undefined;
  return THROUGH.test(between(text, year!, part!))
    ? edited(text, [{ start: year!.start, end: part!.end }, `YTD Q${part!.quarter} ${wordsOf(text, year!)}`])
    : undefined;
};

/** "2024 capex less the first nine months" is that of its last three. */
const restOfYear: Rewording = (text, [year, part, ...others]) => {
  if (!year || !part || others.length > 0 || !isYear(year) || part.year !== undefined) return undefined;
  const [link] = LEAVING_OUT.exec(text.slice(0, part.start)) ?? [];
  const months = part.months ?? 12;
  const isFirst = months < 12 && (part.quarter ?? months / 3) === months / 3;
  return link && isFirst && !/\w{4}/.test(text.slice(part.end))
    ? edited(
        text,
        [year, `last ${12 - months} months of ${year.year}`],
        [{ start: part.start - link.length, end: part.end }, ''],
      ).replace(/\bthe rest of /i, '')
    : undefined;
};

/** Quarters that are added up are one period, which can be worked out where no filing gives each of them. */
const quartersTogether: Rewording = (text, pieces) => {
  const [first, second] = pieces;
  const isOverThem = first && /\b(?:over|during) the $/i.test(text.slice(0, first.start));
  if (
    !first ||
    says(text, [...CHANGES, 'mean', 'highest', 'lowest']) ||
    /\b(?:each|by quarter|quarterly|trend)/i.test(text)
  )
    return undefined;
  const [sum] = cuesIn(text, ['sum']).filter((cue) => !/^total [^\d]/i.test(text.slice(cue.start)));
  const spent: [Span, string][] = sum ? [[sum, '']] : [];
  const four = pieces.find(({ quarterly, count }) => quarterly && count === 4);
  if (four && (sum ?? isOverThem)) return edited(text, [four, 'trailing twelve months'], ...spent);
  if (!sum || !second?.year || pieces.length > 2 || (first.year ?? second.year) !== second.year) return undefined;
  const isHalf = first.months === 3 && second.months === 3 && [1, 3].includes(first.quarter!);
  const isJoined = /^ ?(?:and|&|\+|[-–]|to|through) ?(?:the )?$/i.test(text.slice(first.end, second.start));
  return isHalf && isJoined && second.quarter === first.quarter! + 1
    ? edited(text, [{ start: first.start, end: second.end }, `H${second.quarter / 2} ${second.year}`], ...spent)
    : undefined;
};

/** "Opening cash for 2024" is cash at the start of 2024. */
const openingBalance: Rewording = (text, pieces, isOfBalances) => {
  const [period, ...others] = pieces.filter(({ year }) => year);
  if (!isOfBalances || !period || period.opening || period.months === 0 || others.length > 0) return undefined;
  const lone = pieces.find(({ opening }) => opening);
  const said = OPENING.exec(text);
  const opening = lone ?? (said && { start: said.index, end: said.index + said[0].length });
  if (!opening || (period.month && !period.months) || /\b(?:ending|closing)\b/i.test(text)) return undefined;
  if (says(text, [...OPERATORS, ...CHANGES])) return undefined;
  return edited(text, [opening, ''], [period, `at the start of ${wordsOf(text, period)}`]).replace(
    /\b(?:for|in|as|when|at the) +(?:the )?(?=at the start)/gi,
    '',
  );
};

/** A balance moves during a part of a year from that part's first day, and not from a year before. */
const movementWithin: Rewording = (text, [period, ...others], isOfBalances) => {
  if (!isOfBalances || !period?.year || others.length > 0 || !says(text, CHANGES) || period.opening) return undefined;
  const [link = '', loosely] = DURING.exec(text.slice(0, period.start)) ?? [];
  const { months = 12, yearToDate, trailing } = period;
  const isLonger = yearToDate ?? (months === 6 || months === 9);
  const isDuring = /^(?:during|over the course)/i.test(link) && !loosely;
  if (trailing || !(isLonger || (months === 3 && isDuring))) return undefined;
  const words = wordsOf(text, period);
  return edited(text, [
    { start: period.start - link.length, end: period.end },
    ` from the start of ${words} to the end of ${words}`,
  ]);
};

/** "What share of 2024 sales came in Q4?" sets a part of a year against the whole of it. */
const shareOfYear: Rewording = (text, [year, part, ...others]) => {
  if (!year || !part?.months || part.months >= 12 || others.length > 0 || !isYear(year)) return undefined;
  const [, whole] = CAME_IN.exec(text.slice(0, part.start)) ?? [];
  const item = whole?.replace(wordsOf(text, year), '').trim();
  const when = `${wordsOf(text, part)}${part.year ? '' : ` of ${year.year}`}`;
  return item && `${item} in ${when} as a percentage of ${item} in full-year ${year.year}`;
};

/** A sum "from the start of 2022 to the end of 2024" is of those three years, and has no opening balance in it. */
const wholeYears: Rewording = (text, [first, last, ...others], isOfBalances) => {
  const isRun = first?.opening && first.year && last?.months === 0 && last.year && others.length === 0;
  if (!isRun || isOfBalances || first.quarter || last.quarter || last.month || says(text, CHANGES)) return undefined;
  return edited(text, [first, `${first.year}`], [last, `${last.year}`]).replace(/\bthe (?=\d{4})/g, '');
};

/** "Over the same period" points at the years already named, unless it is set against them. */
const samePeriod: Rewording = (text, pieces) => {
  const [, words] =
    /( (?:over|in|for|during|across) (?:the same|that|those)(?: same)? (?:period|span|years))\W*$/i.exec(text) ?? [];
  const isRun = pieces.filter(({ year }) => year).length > 1 || pieces.some(({ count }) => count);
  return words && isRun ? text.replace(words, '') : undefined;
};

/** "The three and nine months ended September 30" are two periods, in each of the years that follow. */
const bothLengths: Rewording = (text) =>
  text.replace(BOTH_LENGTHS, (_, longer: string, day: string, year = '', other?: string) =>
    [year, ...(other ? [other] : [])]
      .flatMap((each) => ['three', longer].map((length) => `${length} months ended ${day} ${each}`.trim()))
      .join(' and '),
  );

/** "FY22 + FY23" adds one thing up over both, and "FY22/FY23/FY24" lists them. */
const listedBySigns: Rewording = (text, pieces) => {
  const links = pieces.slice(1).map((piece, at) => ({ start: pieces[at]!.end, end: piece.start }));
  const areAll = (sign: string): boolean => links.every((link) => wordsOf(text, link).trim() === sign);
  const isSum = links.length > 0 && (areAll('+') || areAll('plus'));
  if (!isSum && !(links.length > 1 && areAll('/'))) return undefined;
  const last = pieces.at(-1)!;
  const total: [Span, string][] = isSum && !says(text, ['sum']) ? [[last, `${wordsOf(text, last)} combined`]] : [];
  return edited(text, ...links.map((link): [Span, string] => [link, ' and ']), ...total);
};

const REWORDINGS = [
  listedBySigns,
  bothLengths,
  samePeriod,
  yearSoFar,
  restOfYear,
  quartersTogether,
  openingBalance,
  movementWithin,
  shareOfYear,
  wholeYears,
];

/** Brings together the words that name one period from different places in a question, so that each is named once. */
export function withPlainPeriods(question: string, glossary: Glossary): string {
  const isOfBalances = isAboutBalances(question, glossary);
  let text = withoutAsides(question);
  let pieces = findPieces(text);
  for (const reword of pieces.length > 0 ? REWORDINGS : []) {
    const plainer = reword(text, pieces, isOfBalances);
    // Without its "opening", a "return on opening assets" would be another measure.
    if (plainer && (!isOfBalances || isAboutBalances(plainer, glossary)))
      [text, pieces] = [plainer, findPieces(plainer)];
  }
  return text;
}
