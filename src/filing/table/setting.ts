import { MONTH_NAMES } from '../../period/dates';
import { NUMBER_WORD } from '../../period/numberWords';
import type { Conventions } from '../blocks/conventions';
import type { Statement, Table } from '../filing';
import type { Context } from '../prose/figures';
import { splitSentences } from '../prose/sentences';
import type { Amount } from './amount';
import type { Line } from './line';
import { isScaleNote, type ScaleNote } from './scaleNote';
import { headersOf, type Shape } from './shape';
import { fewestDecimals } from './signs';
import type { TableUnits } from './surroundings';
import { readCaptionTiming, type Timing } from './timing';
import { nearest, readWording } from './wording';

/** What the page around a table says about it. */
export interface Setting {
  conventions: Conventions;
  caption: string;
  /** The paragraphs that lead up to it, nearest last. */
  above: string[];
  /** The scale that the table or its caption states. */
  note?: ScaleNote;
  /** The scale that holds where the table states none. */
  standingNote?: ScaleNote;
  scaleUnread?: boolean;
  statement?: Statement;
  /** What the heading above it says. */
  context?: Context;
}

const SENTENCE = /[a-z\d]\.$/;
const INTRODUCES = /:\W*$|\b(?:follow(?:s|ing)|below|tables?)\b/i;
const SEVERAL_TABLES = /\b(?:tables|schedules)\b/i;
/** It belongs to the table before. */
export const FOOTNOTE = /^(?:\((?:\d{1,2}|[a-z])\)|\[\w\]|\*+) ?[A-Z]/;
const ASIDE = /^\(.*\)$/;
const PERIOD_WORDS = `for|the|fiscal|years?|quarters?|months|weeks|end(?:ed|ing)|a[st]|of|and|first|second|third|fourth|unaudited|${NUMBER_WORD}|${MONTH_NAMES.join('|')}`;
/** It dates a table, and leaves the line above it to say what the table is of. */
const ONLY_PERIOD = new RegExp(String.raw`^(?=.*\d)\W*(?:(?:${PERIOD_WORDS}|\d{1,4})(?:\W+|$))+$`, 'i');
const LONGEST_TITLE = 150;
/** How many titles or sentences back a table's period may be given. */
const REACH = 3;

/** The title or sentence just above a table. One with no more than a date there may share that of the table `before`. */
export function captionOf({ above, shape }: { above: string[]; shape: Shape }, before?: Table): string {
  const lines = above.filter((line) => !isScaleNote(line) && !ASIDE.test(line));
  const text = lines.findLast((line) => line.length > LONGEST_TITLE || !ONLY_PERIOD.test(line));
  if (text === undefined) return captionShared(before, shape) || (lines.at(-1) ?? '');
  const sentence = introductionIn(text);
  if (INTRODUCES.test(sentence) || !SENTENCE.test(text)) return sentence;
  // A footnote, or a lone remark between two tables with the same columns, is about the table above it.
  if (FOOTNOTE.test(text)) return captionShared(before, shape);
  const isRemark = above.length === 1 && before?.headers.join() === headersOf(shape).join();
  return (isRemark && captionShared(before, shape)) || sentence;
}

/** The sentence of a paragraph that introduces what follows it. */
export function introductionIn(text: string): string {
  const sentences = splitSentences(text).map(({ start, end }) => text.slice(start, end));
  return sentences.slice(-REACH - 1).findLast((sentence) => INTRODUCES.test(sentence)) ?? sentences.at(-1) ?? '';
}

/** The caption of the table just before, where it speaks of several or the two have the same rows. */
function captionShared(before: Table | undefined, { rows }: Shape): string {
  if (!before) return '';
  return SEVERAL_TABLES.test(before.caption) || before.rows[0]?.label === rows[0]?.label.text ? before.caption : '';
}

/** The titles above a table, and the sentence before them if it introduces the table. Nearest first. */
export function leadIn(above: string[]): string[] {
  const prose = above.findLastIndex((text) => text.length > LONGEST_TITLE || SENTENCE.test(text));
  const paragraph = above[prose] ?? '';
  const sentences = splitSentences(paragraph).map(({ start, end }) => paragraph.slice(start, end));
  const introduction = sentences.slice(-REACH).findLast((sentence) => INTRODUCES.test(sentence)) ?? [];
  const titles = above.slice(Math.max(prose + 1, above.length - REACH));
  return titles.reverse().concat(introduction);
}

/** What is said of the whole table's period, the surest first. */
export function generalTimings({ above, statement, conventions }: Setting): Timing[] {
  const captions = leadIn(above).map(readCaptionTiming);
  if (statement === 'balance') return [{ months: 0 }, ...captions];
  if (!statement || conventions.calendar.interim) return captions;
  return [...captions.filter(({ months }) => months !== 0), { months: 12 }];
}

export function generalUnits(
  lines: Line[],
  { note, standingNote, scaleUnread, statement, caption, conventions }: Setting,
): TableUnits {
  const prints = (test: (amount: Amount) => boolean): boolean =>
    lines.some(({ values }) => values.some((entry) => entry?.amount && test(entry.amount)));
  const signs = new Set(lines.flatMap(({ values }) => values.flatMap((entry) => entry?.amount?.currencySign ?? [])));
  const signed = signs.size > 0;
  const monetary = signed || statement !== undefined || note?.moneyOnly === true || note?.currency !== undefined;
  const corner = readWording(lines[0]?.band.corner ?? '');
  const titled = readWording(caption);
  const unscaled = note?.amounts === undefined;
  return {
    caption: { ...nearest([titled, corner]), hint: corner.hint ?? titled.hint },
    monetary,
    allMoney: statement === 'balance' || statement === 'cash-flow',
    inUnits: corner.kind === 'number' && corner.hint !== 'money',
    countsShares: unscaled && note?.shares !== undefined && (!signed || fewestDecimals(lines) === 2),
    percentages: prints(({ measure }) => measure?.kind === 'percent'),
    note: monetary && unscaled && standingNote ? { ...standingNote, shares: undefined, ...note } : note,
    borrowsScale: unscaled,
    scaleUnread,
    usualShares: standingNote?.shares,
    sign: signs.size === 1 ? [...signs][0] : undefined,
    conventions,
  };
}
