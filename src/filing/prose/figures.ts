import { NUMBER_WORD, numberOfWords } from '../../period/numberWords';
import type { Period } from '../../period/period';
import { shiftSpan, type Span } from '../../text/span';
import { scanNumbers } from '../amounts/numbers';
import type { ScannedNumber } from '../amounts/scanned';
import type { Text } from '../blocks/blocks';
import { applyTag, type Conventions, figureAt } from '../blocks/conventions';
import { taggedWords } from '../blocks/text';
import type { Figure } from '../filing';
import { type Dated, dateLists } from './dating';
import { basisAfter, nameFigure, NAMES_CHANGE, nameWithinPair } from './labels';
import { extentOf, type Found, listsOf, shareUnit } from './lists';
import { Tense } from './outlook';
import type { Naming } from './phrases';

/** What the page around a sentence says about it. */
export interface Context {
  /** The scale of sums with no word for it, where the notes say "dollars in millions" of their text too. */
  impliedScale?: number;
  /** Round sums and sums of seven digits are written out in full all the same. */
  roundInFull?: boolean;
  /** It stands under a heading of guidance. */
  outlook?: boolean;
  /** The period that a heading names, as "Third Quarter Highlights" and "2023 Compared with 2022" do. */
  period?: Period;
}

const PER_SHARE = /\beps\b|\bper (?:\w+ ){0,2}share\b/i;
const SHARE_PRICE = /\baverage (?:\w+ )?(?:price|cost)s?$/i;
const IN_FULL = /,000\b|,\d{3},\d{3}/;
/** "The 13-week quarter" and "the quarter (12 weeks)" name a period. */
const IN_WEEKS = /^(?:-week| weeks\))/;
const CENTS = /\.\d\d/;
/** The numbers in words that are asked for: how many large customers or segments, and how long. */
const COUNT_IN_WORDS = new RegExp(
  String.raw`\b(?:${NUMBER_WORD})(?= (?:\w+ )?(?:customer|distributor|wholesaler|vendor|supplier)s? (?:that|which|who|each|individually|accounted|represented)| (?:reportable|operating) (?:\w+ )?segments?\b)|(?<=\baverage (?:\w+ ){0,2}(?:period|life|term|maturity) of (?:approximately )?)(?:${NUMBER_WORD})(?= (?:year|month))`,
  'gi',
);
const MAY_HOLD_COUNT = /customer|distributor|wholesaler|vendor|supplier|segment|average/i;
/** Sentences with more figures than this are tables in disguise, where nearness says nothing. */
const MOST_FIGURES = 60;

function date(
  figure: Figure,
  { period: named, periods }: Dated,
  start: number,
  tense: Tense,
  { calendar, release }: Conventions,
  context: Context,
): void {
  // A small bare number is an age, a dose or a phase, whatever heading it stands under.
  const ahead =
    tense.looksAhead(start) && (figure.unit.kind !== 'number' || figure.scale !== 0 || figure.range !== undefined);
  const isUnderHeading = ahead === Boolean(context.outlook) && (release || ahead || tense.isPast);
  const period = named ?? (isUnderHeading ? context.period : undefined) ?? null;
  // A report says "expected" of much that is no guidance, so there the period must show it too.
  const isToCome = (dated: Period): boolean =>
    calendar.reported ? calendar.isAhead(dated) : ahead && tense.guidesResult;
  const forecast = period ? isToCome(period) && (ahead || tense.namesGuidance(0)) : ahead && release;
  figure.period = period;
  if (periods) figure.periods = periods;
  if (!forecast && !(release && tense.quotesGuidance(start))) return;
  figure.forecast = true;
  if (period && period.months === undefined && period.quarter === undefined) figure.period = { ...period, months: 12 };
}

function nameAndDate(
  found: Found[],
  sentence: string,
  before: string,
  conventions: Conventions,
  context: Context,
): void {
  const tense = new Tense(sentence, context.outlook ?? false);
  const lists = listsOf(found, sentence);
  lists.forEach(shareUnit);
  const dates = dateLists(lists, sentence, before, tense, conventions);
  let previous: (Naming & Span) | undefined;
  for (const [at, list] of lists.entries()) {
    const [extent, dated] = [extentOf(list), dates[at]!];
    const naming = nameFigure(sentence, extent, previous);
    const { label, change, falls } = naming;
    const basis = basisAfter(sentence, extent);
    list.forEach(({ figures }, index) => {
      const own = list.length === 2 && dated[0]!.period === dated[1]!.period ? nameWithinPair(label, index) : label;
      for (const figure of figures) {
        figure.label = change && !NAMES_CHANGE.test(own) ? `change in ${own}`.trim() : own;
        if (basis && !own.includes(basis)) figure.label = `${figure.label} ${basis}`.trim();
        const isPerShare = PER_SHARE.test(own) || (SHARE_PRICE.test(own) && sentence.includes('shares'));
        if (figure.unit.kind === 'money' && isPerShare && CENTS.test(figure.printed) && figure.scale === 0)
          figure.unit = { ...figure.unit, kind: 'per-share' };
        date(figure, dated[index]!, extent.start, tense, conventions, context);
        if (change) figure.change = true;
        if (falls && figure.value > 0 && !figure.range) figure.falls = true;
      }
    });
    previous = { ...naming, ...extent };
  }
}

type Printed = Omit<ScannedNumber, 'role' | 'value'>;

function countsInWords(sentence: string): Printed[] {
  return [...(MAY_HOLD_COUNT.test(sentence) ? sentence.matchAll(COUNT_IN_WORDS) : [])].map(({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
    printed: '',
    number: numberOfWords(word),
    scale: 0,
    unit: { kind: 'number' },
  }));
}

function numbersOf(
  paragraph: Text,
  sentence: string,
  span: Span,
  { currency, models, release }: Conventions,
): Printed[] {
  const numbers = scanNumbers(sentence, currency).filter(
    ({ role, printed, end }) =>
      role === 'figure' && !models?.has(printed) && !(release && IN_WEEKS.test(sentence.slice(end, end + 7))),
  );
  const words = taggedWords(paragraph)
    .filter(({ start, end }) => start >= span.start && end <= span.end)
    .map((word) => ({ ...word, ...shiftSpan(word, -span.start), printed: '' }));
  const counts = countsInWords(sentence).filter(({ start }) => words.every((word) => word.start !== start));
  return [...numbers, ...words, ...counts].sort((a, b) => a.start - b.start);
}

/** A schedule's amounts are all tagged with the day of the balance sheet, and only the sentence gives their years. */
function applyTags(figures: Figure[], paragraph: Text, { calendar }: Conventions): void {
  const due = figures.map(({ period }) => (period && calendar.isAhead(period) ? period : undefined));
  const isSchedule = new Set(due.flatMap((period) => period?.fiscalYear ?? [])).size > 2;
  figures.forEach((figure, at) => {
    applyTag(figure, paragraph, calendar);
    if (isSchedule && due[at]) figure.period = due[at];
  });
}

/** The figures of the sentence at `span` of a paragraph, whose text without footnote marks is `visible`. */
export function readFigures(
  paragraph: Text,
  visible: string,
  span: Span,
  conventions: Conventions,
  context: Context = {},
): Figure[] {
  const sentence = visible.slice(span.start, span.end);
  const found: Found[] = [];
  for (const { start, end, printed, number, unit, scale, range } of numbersOf(paragraph, sentence, span, conventions)) {
    const isInFull = CENTS.test(printed) || (context.roundInFull && IN_FULL.test(printed));
    const implied = scale === 0 && unit.kind === 'money' && !isInFull;
    const figure = figureAt(
      paragraph,
      shiftSpan({ start, end }, span.start),
      number,
      implied ? (context.impliedScale ?? 0) : scale,
      unit,
    );
    if (range) figure.range = range;
    const last = found.at(-1);
    if (range && last?.figures.length === 1 && last.figures[0]?.range)
      Object.assign(last, { end }).figures.push(figure);
    else found.push({ start, end, figures: [figure] });
  }
  if (found.length > 0 && found.length <= MOST_FIGURES)
    nameAndDate(found, sentence, visible.slice(0, span.start), conventions, context);
  const figures = found.flatMap((each) => each.figures);
  applyTags(figures, paragraph, conventions);
  return figures;
}
