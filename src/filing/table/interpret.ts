import type { Figure, Statement } from '../filing';
import { splitSentences } from '../prose/sentences';
import { applyTag, type Conventions, figureAt } from '../reading';
import { withoutSuperscripts } from '../text';
import { type Amount, amountsWithin } from './amount';
import { headerOf } from './headers';
import { arrange, type Line } from './hierarchy';
import type { Entry } from './layout';
import { TablePeriods } from './periods';
import { isScaleNote, readScaleNote, type ScaleNote, withoutScaleNote } from './scaleNote';
import type { Band, Shape } from './shape';
import { fewestDecimals, readSigns } from './signs';
import { headsChange, readCaptionTiming, readColumnTimings, readTiming, type Timing } from './timing';
import { measure, type TableUnits } from './units';
import { nearest, readWording } from './wording';

/** What the page around a table says about it. */
export interface Setting extends Conventions {
  caption: string;
  /** The paragraphs that lead up to it, nearest last. */
  above: string[];
  /** The scale that the table or its caption states. */
  note?: ScaleNote;
  /** The scale that holds where the table states none. */
  standingNote?: ScaleNote;
  statement?: Statement;
}

export interface InterpretedRow {
  line: Line;
  label: string;
  parents: string[];
  /** The header of each value column, as it holds for this row. */
  headers: string[];
  /** For each value column, the figures in its cell: one as a rule, and two for a range. */
  readings: Figure[][];
  /** The scale that the table gives for the row. */
  note?: ScaleNote;
}

export const HEADS_REFERENCES = /^(?:see )?(?:notes?|pages?)(?: no\.?| ref\w*\.?|\(s\))?$/i;
const NAMES_A_YEAR = /\b(?:year|dates?|matur\w+|expir\w+|built|acquired|opened|since|due)\b(?! end)/i;
const SENTENCE = /[a-z\d]\.$/;
const INTRODUCES = /:\W*$|\b(?:follow(?:s|ing)|below|tables?)\b/i;
const LONGEST_TITLE = 150;
const RANGE_ENDS = ['low', 'high'];

/** The titles above a table, and the sentence before them if it introduces the table. Nearest first. */
function leadIn(above: string[]): string[] {
  const prose = above.findLastIndex((text) => text.length > LONGEST_TITLE || SENTENCE.test(text));
  const paragraph = above[prose] ?? '';
  const sentences = splitSentences(paragraph)
    .slice(-3)
    .map(({ start, end }) => paragraph.slice(start, end));
  const introduction = sentences.findLast((sentence) => INTRODUCES.test(sentence)) ?? [];
  return above
    .slice(prose + 1)
    .slice(-3)
    .reverse()
    .concat(introduction);
}

function generalTimings({ above, statement, calendar }: Setting): Timing[] {
  const captions = leadIn(above).map(readCaptionTiming);
  if (statement === 'balance') return [{ months: 0 }, ...captions];
  return statement && !calendar.interim ? [...captions.filter(({ months }) => months !== 0), { months: 12 }] : captions;
}

function unitsOf(lines: Line[], { note, standingNote, statement, caption, currency }: Setting): TableUnits {
  const signed = lines.some(({ values }) => values.some((entry) => entry?.amount?.currencySign));
  const monetary = signed || statement !== undefined || Boolean(note?.moneyOnly ?? note?.currency);
  return {
    caption: nearest([caption, lines[0]?.band.corner ?? ''].filter(Boolean).map(readWording)),
    monetary,
    inUnits: readWording(lines[0]?.band.corner ?? '').kind === 'number',
    countsShares: note?.shares !== undefined && note.amounts === undefined && (!signed || fewestDecimals(lines) === 2),
    percentages: lines.some(({ values }) => values.some((entry) => entry?.amount?.measure?.kind === 'percent')),
    note:
      monetary && note?.amounts === undefined && standingNote ? { ...standingNote, shares: undefined, ...note } : note,
    usualShares: standingNote?.shares,
    currency,
  };
}

function amountsOf({ amount, content }: Entry, label: string, header: string): Amount[] {
  if (HEADS_REFERENCES.test(header)) return [];
  if (!amount) return amountsWithin(withoutSuperscripts(content));
  return amount.yearLike && !content.tags && NAMES_A_YEAR.test(/\d{4}/.test(header) ? label : header) ? [] : [amount];
}

function namesOf(line: Line): Pick<InterpretedRow, 'label' | 'parents'> {
  const parents = line.headings.map(withoutScaleNote).filter((heading) => heading !== '');
  const label = withoutScaleNote(line.name) || `${line.total ? 'Total' : ''} ${parents.at(-1) ?? ''}`.trim();
  return { label, parents };
}

/** Reads the lines that stand under one set of headers. */
function interpretBand(
  lines: Line[],
  band: Band,
  table: TableUnits,
  periods: TablePeriods,
  corner: Timing,
  { calendar }: Setting,
): InterpretedRow[] {
  const printed = (lines[0]?.values ?? []).map((_, column) => headerOf(band.headers, column));
  const headers = printed.map((_, column) => {
    const named = band.headers.filter((row) => !isScaleNote(row[column]?.content.text ?? ''));
    return withoutScaleNote(headerOf(named, column));
  });
  const wordings = printed.map(readWording);
  const changes = headers.map(headsChange);
  const timings = readColumnTimings(headers).map((timing) => [timing, corner]);
  const signs = readSigns(lines, headers);
  const headingWordings = new Map(
    [...new Set(lines.flatMap(({ headings }) => headings))].map((text) => [text, readWording(text)]),
  );

  let carried: ScaleNote | undefined;

  return lines.map((line, at) => {
    const { label, parents } = namesOf(line);
    const row = readWording(line.name);
    // Where only rows give a scale, it holds for the rows below until another does.
    carried = table.note ? undefined : (row.note ?? carried);
    const heading = nearest(line.headings.map((text) => headingWordings.get(text) ?? {}));
    if (signs[at]?.[0]?.currencyInRow) heading.note ??= carried;
    const readings = line.values.map((entry, column) => {
      const [header = '', wording = {}, cellSigns] = [headers[column], wordings[column], signs[at]?.[column]];
      if (!entry || !cellSigns) return [];
      const around = { label, header, row, heading, column: wording, signs: cellSigns, table };
      return amountsOf(entry, label, header).map((amount, end, all) => {
        const { unit, scale } = measure(amount, around);
        const figure = figureAt(entry.content, { start: amount.start, end: amount.end }, amount.number, scale, unit);
        figure.label = label;
        figure.parents = parents;
        figure.header = all.length === RANGE_ENDS.length ? `${header} ${RANGE_ENDS[end]}`.trim() : header;
        figure.column = column;
        figure.period = periods.of(line, timings[column] ?? []);
        if (changes[column]) figure.change = true;
        applyTag(figure, entry.content, calendar);
        return figure;
      });
    });
    return { line, label, parents, headers, readings, note: table.note };
  });
}

/** The one table interpreter: gives every amount in a shaped grid its label, unit, scale and period. */
export function interpret(shape: Shape, setting: Setting): InterpretedRow[] {
  const lines = arrange(shape.rows);
  const periods = new TablePeriods(lines, generalTimings(setting), setting.calendar);
  const bands = new Map<Band, Line[]>();
  for (const line of lines) bands.get(line.band)?.push(line) ?? bands.set(line.band, [line]);
  let table = unitsOf(lines, setting);
  const firstCorner = lines[0]?.band.corner ?? '';
  return [...bands].flatMap(([band, banded]) => {
    if (band.corner !== firstCorner) table = { ...table, note: readScaleNote(band.corner) ?? table.note };
    return interpretBand(banded, band, table, periods, readTiming(band.corner || firstCorner), setting);
  });
}
