import type { Statement } from '../filing';
import { applyScale } from '../notation';
import { anchor, applyTag, type Conventions, type Reading } from '../reading';
import { headerOf } from './headers';
import { arrange, type Line } from './hierarchy';
import { readCaptionTiming, readTiming, TablePeriods, type Timing } from './periods';
import { isScaleNote, readScaleNote, type ScaleNote, withoutScaleNote } from './scaleNote';
import type { Band, Shape } from './shape';
import { measure, readWording, signsOf, type Wording, wordingOfHeadings } from './units';

/** What the page around a table says about it. */
export interface Setting extends Conventions {
  /** The paragraphs that lead up to it, nearest last. */
  above: string[];
  /** The scale that holds where the table gives none. */
  standingNote?: ScaleNote;
  statement?: Statement;
}

export interface InterpretedRow {
  line: Line;
  label: string;
  parents: string[];
  /** One for each value column. */
  readings: (Reading | undefined)[];
}

export interface Interpretation {
  rows: InterpretedRow[];
  /** The scale that the table or its caption states. */
  note?: ScaleNote;
}

interface BandColumn {
  header: string;
  wording: Wording;
  timings: Timing[];
}

function remembering<T>(read: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    const result = known.get(text) ?? read(text);
    known.set(text, result);
    return result;
  };
}

/** The scale stated for the whole table: in its corner, across its headers or just above it. */
function noteOf({ rows }: Shape, above: string[]): ScaleNote | undefined {
  const [first] = rows;
  const across = (first?.band.headers ?? []).flatMap((row) => {
    const texts = [...new Set(row.flatMap((entry) => entry?.content.text ?? []))];
    return texts.length === 1 && (isScaleNote(texts[0] ?? '') || row.every(Boolean)) ? texts : [];
  });
  const places = [first?.band.corner ?? '', ...across, ...above.toReversed().map((text) => text.slice(-300))];
  const notes = places.flatMap((text) => readScaleNote(text) ?? []);
  return notes.length > 0 ? { ...notes[1], ...notes[0] } : undefined;
}

function generalTimings({ above, statement, calendar }: Setting): Timing[] {
  const captions = above
    .slice(-3)
    .reverse()
    .map((text) => readCaptionTiming(text.slice(text.lastIndexOf('. ', text.length - 12) + 1)));
  if (statement === 'balance') return [{ months: 0 }, ...captions];
  return statement && !calendar.interim ? [...captions.filter(({ months }) => months !== 0), { months: 12 }] : captions;
}

function columnsOf(band: Band, width: number, corner: string): BandColumn[] {
  const cornerTiming = readTiming(band.corner || corner);
  return Array.from({ length: width }, (_, column) => {
    const printed = headerOf(band.headers, column);
    const named = band.headers.filter((row) => !isScaleNote(row[column]?.content.text ?? ''));
    const header = withoutScaleNote(headerOf(named, column));
    return { header, wording: readWording(printed), timings: [readTiming(header), cornerTiming] };
  });
}

/** The one table interpreter: gives every amount in a shaped grid its label, unit, scale and period. */
export function interpret(shape: Shape, setting: Setting): Interpretation {
  const { calendar, currency, standingNote } = setting;
  const lines = arrange(shape.rows);
  const stated = noteOf(shape, setting.above);
  const periods = new TablePeriods(lines, generalTimings(setting), calendar);
  const wordingOf = remembering(readWording);
  const columnSigns = Array.from({ length: shape.width }, (_, column) =>
    signsOf(lines.map((line) => line.values[column]?.amount)),
  );
  const monetary = setting.statement !== undefined || columnSigns.some((signs) => signs.currency);
  const underPercent = columnSigns.map(() => false);
  const firstCorner = lines[0]?.band.corner ?? '';
  let note = monetary && stated?.amounts === undefined && standingNote ? { ...standingNote, ...stated } : stated;
  let band: Band | undefined;
  let columns: BandColumn[] = [];

  const rows = lines.map((line): InterpretedRow => {
    if (line.band !== band) {
      if (band) note = readScaleNote(line.band.corner) ?? note;
      band = line.band;
      columns = columnsOf(band, shape.width, firstCorner);
    }
    const parents = line.headings.map(withoutScaleNote).filter((heading) => heading !== '');
    const label =
      withoutScaleNote(line.name) || (line.total ? `Total ${parents.at(-1) ?? ''}`.trim() : (parents.at(-1) ?? ''));
    const row = wordingOf(line.name);
    const heading = wordingOfHeadings(line, wordingOf);
    const rowSigns = signsOf(line.values.map((entry) => entry?.amount));
    const readings = columns.map(({ header, wording, timings }, column) => {
      const { amount, content } = line.values[column] ?? {};
      const signs = columnSigns[column];
      if (!amount || !content || !signs) return undefined;
      if (amount.measure ?? amount.currencySign) underPercent[column] = amount.measure?.kind === 'percent';
      if (
        amount.yearLike &&
        !content.tags &&
        /\b(?:year|date|matur\w+|expir\w+|built|acquired|opened|since)\b(?! end)/i.test(
          /\d{4}/.test(header) ? label : header,
        )
      )
        return undefined;
      const around = { row, heading, column: wording, rowSigns, columnSigns: signs, monetary, note, currency };
      const { unit, scale } = measure(amount, { ...around, underPercent: underPercent[column] ?? false });
      const reading: Reading = {
        span: { start: amount.start, end: amount.end },
        printed: content.text.slice(amount.start, amount.end),
        number: amount.number,
        value: applyScale(amount.number, scale),
        scale,
        unit,
        label,
        parents,
        header,
        column,
        period: periods.of(line, timings),
      };
      return anchor(applyTag(reading, content, calendar), content);
    });
    return { line, label, parents, readings };
  });
  return { rows, note: stated };
}
