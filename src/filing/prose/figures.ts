import type { Text } from '../blocks';
import type { FiscalCalendar } from '../calendar';
import { findDates, readDuration } from '../dates';
import type { Period, Span } from '../filing';
import { applyScale } from '../notation';
import { scanNumbers } from '../numbers';
import { anchor, applyTag, type Conventions, type Reading, shiftSpan } from '../reading';
import { nameFigure, NAMES_CHANGE, type Naming } from './labels';

interface Mention extends Span {
  period: Period;
  /** It follows "compared to" or the like, so it is the period that a change is measured from. */
  base: boolean;
}

const LIST_LINK = /^(?: per (?:\w+ )?share)?(?: \([^()]*\))? ?(?:,|,? and|,? or) (?:approximately )?$/i;
const DATE_LINK = /^ ?(?:,|,? and|,? or) (?:fiscal (?:year )?)?$/i;
const NOT_A_PERIOD = /\b(?:due|matur\w+|expir\w+|act of|through|until)(?: in| on)?(?: fiscal)? $/i;
const NAMES_A_THING = /^ (?:[\w-]+ ){0,3}(?:plan|notes|act|program|facility|agreement)\b/i;
const BASE =
  /\b(?:compared (?:to|with)|versus|vs\.?|from|over|than)(?: (?:the|fiscal|year|same|period|in|of|that|ended|at))* $/i;
const ATTACHED = /^(?:[ ,]+(?:[a-z'’-]+|\([^()]*\))){0,12} $/i;
const CENTS = /\.\d\d/;
const COMPARISON = /\b(?:compared|versus|vs|from|and|while|but|respectively)\b/i;

function findMentions(sentence: string, calendar: FiscalCalendar): Mention[] {
  const mentions: Mention[] = [];
  let previous: { end: number; month?: number; day?: number; duration: ReturnType<typeof readDuration> } | undefined;
  for (const { start, end, ...date } of findDates(sentence)) {
    const before = sentence.slice(Math.max(previous?.end ?? 0, start - 48), start);
    const listed = previous && start - previous.end < 20 && DATE_LINK.test(before) ? previous : undefined;
    const duration = listed?.duration ?? readDuration(before.replace(/.*\d(?! ?(?:months|weeks))/, ''));
    const { month, day } = date.month === undefined && listed ? listed : date;
    previous = { end, month, day, duration };
    if (
      NOT_A_PERIOD.test(before) ||
      (month === undefined &&
        NAMES_A_THING.test(sentence.slice(end, end + 40)) &&
        !/\b(?:in|during|for|fiscal) $/i.test(before))
    )
      continue;
    const period = calendar.resolve({ year: date.year, month, day }, duration);
    if (period) mentions.push({ start, end, period, base: BASE.test(before) });
  }
  return mentions;
}

/** Runs of figures joined only by commas and "and". */
function listsOf(figures: Reading[], sentence: string): Reading[][] {
  const lists: Reading[][] = [];
  for (const figure of figures) {
    const list = lists.at(-1);
    const last = list?.at(-1);
    if (
      list &&
      last &&
      LIST_LINK.test(sentence.slice(last.span.end, figure.span.start)) &&
      (last.unit.kind === 'percent') === (figure.unit.kind === 'percent')
    )
      list.push(figure);
    else lists.push([figure]);
  }
  return lists;
}

function extentOf(list: Reading[]): Span {
  return { start: list[0]?.span.start ?? 0, end: list.at(-1)?.span.end ?? 0 };
}

/** The `count` periods in a row that a list of figures answers to: the nearest such run, looking ahead first. */
function matchingRun(mentions: Mention[], list: Span, count: number, sentence: string): Mention[] | undefined {
  const runs: Mention[][] = [];
  for (const mention of mentions) {
    const last = runs.at(-1)?.at(-1);
    if (last && mention.start - last.end < 32 && !/[$%]/.test(sentence.slice(last.end, mention.start)))
      runs.at(-1)?.push(mention);
    else runs.push([mention]);
  }
  const fitting = runs.filter((run) => run.length === count);
  return fitting.find((run) => (run[0]?.start ?? 0) >= list.end) ?? fitting.at(-1);
}

function periodNear({ span }: Reading, mentions: Mention[], sentence: string): Period | null {
  const next = mentions.find((mention) => mention.start >= span.end);
  const gap = next && next.start - span.end < 100 ? sentence.slice(span.end, next.start) : ',';
  if (next && ATTACHED.test(gap) && !COMPARISON.test(gap)) return next.period;
  const own = mentions.filter((mention) => !mention.base);
  const before = own.filter((mention) => mention.end <= span.start);
  return (before.at(-1) ?? own[0])?.period ?? null;
}

/** Sentences with more figures than this are tables in disguise, where nearness says nothing. */
const MOST_FIGURES = 60;

function assignPeriods(lists: Reading[][], sentence: string, calendar: FiscalCalendar): void {
  const mentions = findMentions(sentence, calendar);
  if (mentions.length === 0) return;
  for (const list of lists) {
    const extent = extentOf(list);
    const run = list.length > 1 ? matchingRun(mentions, extent, list.length, sentence) : undefined;
    list.forEach((figure, index) => (figure.period = run?.[index]?.period ?? periodNear(figure, mentions, sentence)));
  }
}

function assignLabels(lists: Reading[][], sentence: string): void {
  let previous: (Naming & Span) | undefined;
  for (const list of lists) {
    const extent = extentOf(list);
    const { label, change } = nameFigure(sentence, extent, previous);
    const worded = change && !NAMES_CHANGE.test(label) ? `change in ${label}`.trim() : label;
    for (const figure of list) Object.assign(figure, { label: worded }, change && { change });
    previous = { label, change, ...extent };
  }
}

/** What is known of the prose around a sentence. */
export interface ProseSetting extends Conventions {
  /** The scale of amounts that have no word for it, where the notes say "dollars in millions" of their text too. */
  impliedScale?: number;
}

/** The figures of the sentence at `span` of a paragraph. `visible` is its text without footnote marks. */
export function readFigures(paragraph: Text, visible: string, span: Span, setting: ProseSetting): Reading[] {
  const sentence = visible.slice(span.start, span.end);
  const figures: Reading[] = [];
  for (const { start, end, printed, number, role, unit, scale: written } of scanNumbers(sentence, setting.currency)) {
    if (role !== 'figure') continue;
    const scale =
      written === 0 && unit.kind === 'money' && !CENTS.test(printed) ? (setting.impliedScale ?? 0) : written;
    const value = applyScale(number, scale);
    figures.push({
      span: { start, end },
      printed,
      number,
      value,
      scale,
      unit,
      label: '',
      parents: [],
      header: '',
      period: null,
    });
  }
  if (figures.length > 0 && figures.length <= MOST_FIGURES) {
    const lists = listsOf(figures, sentence);
    assignLabels(lists, sentence);
    assignPeriods(lists, sentence, setting.calendar);
  }
  for (const figure of figures) {
    figure.span = shiftSpan(figure.span, span.start);
    anchor(applyTag(figure, paragraph, setting.calendar), paragraph);
  }
  return figures;
}
