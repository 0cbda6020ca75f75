import type { FiscalCalendar } from '../../period/calendar';
import { applyTag, figureAt, markGuessed } from '../blocks/conventions';
import { legible, taggedWords } from '../blocks/text';
import type { Figure } from '../filing';
import { type Amount, amountsWithin } from './amount';
import { Forecasts, markColumnEnds } from './forecasts';
import { arrange } from './hierarchy';
import { type Entry, HEADS_UNITS } from './layout';
import type { Line } from './line';
import { TablePeriods } from './periods';
import { isExcepted, readScaleNote, type ScaleNote, withoutScaleNote } from './scaleNote';
import { generalTimings, generalUnits, type Setting } from './setting';
import type { Band, Shape } from './shape';
import { tieOutShares } from './shareCounts';
import { readSigns } from './signs';
import type { TableUnits } from './surroundings';
import { readTiming } from './timing';
import { nameGrandTotals } from './totals';
import { measure } from './units';
import { readColumns, type ValueColumn } from './valueColumns';
import { nearest, readWording, type Wording } from './wording';

export interface InterpretedRow {
  line: Line;
  label: string;
  parents: string[];
  columns: ValueColumn[];
  /** For each value column, the figures in its cell: one as a rule, and two for a range. */
  figures: Figure[][];
  /** The scale that the table gives for the row. */
  note?: ScaleNote;
}

const ASKS_FOR_YEAR = /\b(?:year|dates?|matur\w+|expir\w+|built|acquired|opened|since|due)\b(?! end)/i;
const PER_SHARE_IN_CENTS = /(?:per share|\b[ED]PS) \(c\)$/;
const HOLDS_YEAR = /\d{4}/;
const SUPERSEDED = /\b(?:previous(?:ly)?|prior)\b/i;

function amountsOf({ amount, content }: Entry, label: string, { header, references }: ValueColumn): Amount[] {
  if (references) return [];
  const [word] = amount ? [] : taggedWords(content);
  if (word)
    return [{ start: word.start, end: word.end, number: word.number, decimals: 0, dash: false, yearLike: false }];
  if (!amount) return amountsWithin(legible(content));
  const isYear = amount.yearLike && !content.tags && ASKS_FOR_YEAR.test(HOLDS_YEAR.test(header) ? label : header);
  return isYear ? [] : [amount];
}

/** Two amounts in a cell are told apart by what follows the header: "low", "high", "previously low". */
function headerOf(header: string, { content }: Entry, { start, range }: Amount): string {
  const superseded = SUPERSEDED.test(content.text.slice(0, start)) ? 'previously' : '';
  return [header, superseded, range].filter(Boolean).join(' ');
}

function namesOf({ name, headings, total }: Line): Pick<InterpretedRow, 'label' | 'parents'> {
  const parents = headings.map(withoutScaleNote).filter((heading) => heading !== '');
  const label = withoutScaleNote(name) || `${total ? 'Total' : ''} ${parents.at(-1) ?? ''}`.trim();
  return { label, parents };
}

/** With the unit that a column gives. "(c)" beside amounts too coarse for dollars a share is cents, if no "(b)" goes before it. */
function nameWithUnit({ name, label, values }: Line, unitColumn: number, lines: Line[]): string {
  const unit = values[unitColumn];
  if (unit && !unit.amount) return `${name} (${unit.content.text})`;
  const inCents =
    PER_SHARE_IN_CENTS.test(label.text) &&
    !label.superscripts &&
    values.every((entry) => (entry?.amount?.decimals ?? 0) < 2) &&
    !lines.some((line) => line.label.text.includes('(b)'));
  return inCents ? `${name} (cents)` : name;
}

/** Reads the lines that stand under one set of headers. */
function interpretBand(
  lines: Line[],
  columns: ValueColumn[],
  table: TableUnits,
  periods: TablePeriods,
  forecasts: Forecasts,
  calendar: FiscalCalendar,
): InterpretedRow[] {
  const signsByLine = readSigns(
    lines,
    columns.map(({ header }) => header),
  );
  const wordings = new Map<string, Wording>();
  const wordingOf = (text: string): Wording => {
    const wording = wordings.get(text) ?? readWording(text);
    wordings.set(text, wording);
    return wording;
  };
  const unitColumn = columns.findIndex(({ header }) => HEADS_UNITS.test(header.replace(/s$/, '')));
  let carried: ScaleNote | undefined;
  let outer: { note: ScaleNote; indent: number } | undefined;

  return lines.map((line, at) => {
    const { label, parents } = namesOf(line);
    const own = wordingOf(nameWithUnit(line, unitColumn, lines));
    const addsShares = !own.kind && line.sum !== undefined && wordingOf(line.sum.name).kind === 'shares';
    const row: Wording = addsShares
      ? { ...own, kind: 'shares', note: own.note ?? wordingOf(line.sum?.name ?? '').note }
      : own;
    const heading = nearest(line.headings.map(wordingOf));
    // Where only rows give a scale, it holds for the rows set in under them, and for money until another does.
    if (row.note && !table.note) outer = { note: row.note, indent: line.indent };
    else if (outer && line.indent <= outer.indent) outer = undefined;
    if (!table.note && !row.counts) carried = row.note ?? carried;
    if (!heading.unitPrice) heading.note ??= outer?.note ?? (signsByLine[at]?.[0]?.currencyInRow ? carried : undefined);

    const rowExcepted = isExcepted(label, table.note);
    const figures = columns.map((column, index) => {
      const entry = line.values[index];
      const signs = signsByLine[at]?.[index];
      if (!entry || !signs) return [];
      const { header, change } = column;
      const excepted = rowExcepted || column.excepted;
      const around = { label, header, row, heading, column: column.wording, signs, table, change, excepted };
      const ahead = forecasts.of(line, column);
      return amountsOf(entry, label, column).map((amount) => {
        const { unit, scale, guessed } = measure(amount, around);
        const figure = figureAt(entry.content, { start: amount.start, end: amount.end }, amount.number, scale, unit);
        figure.label = label;
        figure.parents = parents;
        figure.header = headerOf(header, entry, amount);
        figure.column = index;
        figure.period = ahead === undefined ? periods.of(line, column.timings) : ahead;
        if (ahead !== undefined) figure.forecast = true;
        if (amount.range) figure.range = amount.range;
        if (guessed) markGuessed(figure, guessed);
        if (change) figure.change = true;
        applyTag(figure, entry.content, calendar);
        return figure;
      });
    });
    markColumnEnds(figures);
    return { line, label, parents, columns, figures, note: table.note };
  });
}

function byBand(lines: Line[]): Map<Band, Line[]> {
  const bands = new Map<Band, Line[]>(lines.map(({ band }) => [band, []]));
  for (const line of lines) bands.get(line.band)?.push(line);
  return bands;
}

/** The one table interpreter: gives every amount in a shaped grid its label, unit, scale and period. */
export function interpret({ rows, width }: Shape, setting: Setting): InterpretedRow[] {
  const { calendar } = setting.conventions;
  const lines = arrange(rows);
  if (setting.statement === 'balance') nameGrandTotals(lines);
  const periods = new TablePeriods(lines, generalTimings(setting), calendar);
  const forecasts = new Forecasts(setting);
  const firstCorner = lines[0]?.band.corner ?? '';
  let units = generalUnits(lines, setting);
  const interpreted: InterpretedRow[] = [];
  for (const [band, banded] of byBand(lines)) {
    if (band.corner !== firstCorner)
      units = {
        ...units,
        note: readScaleNote(band.corner) ?? units.note,
        borrowsScale: units.borrowsScale && !readScaleNote(band.corner),
      };
    const columns = readColumns(band, banded, width, readTiming(band.corner || firstCorner), units.note);
    for (const row of interpretBand(banded, columns, units, periods, forecasts, calendar)) interpreted.push(row);
  }
  if (setting.statement === 'income') tieOutShares(interpreted.flatMap(({ figures }) => figures.flat()));
  return interpreted;
}
