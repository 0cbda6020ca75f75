import type { Text } from './blocks';
import type { FiscalCalendar } from './calendar';
import type { Figure, Span } from './filing';
import { applyScale } from './notation';
import { sourceSpanOf } from './text';

/** A figure as read from one text, before it has an id or a place in the filing. `span` is in that text. */
export type Reading = Omit<Figure, 'id' | 'factId'>;

/** What holds for the whole filing. */
export interface Conventions {
  calendar: FiscalCalendar;
  /** The currency that a bare "$" stands for. */
  currency: string;
}

/** Where the filer tagged a figure, the tag settles its scale, unit and period. The sign stays as printed. */
export function applyTag(reading: Reading, { tags }: Text, calendar: FiscalCalendar): Reading {
  const tag = tags?.find(({ start, end }) => start < reading.span.end && end > reading.span.start);
  if (!tag || tag.endDate === '' || !Number.isFinite(tag.value)) return reading;
  const { concept, dimensions, value } = tag;
  reading.xbrl = { concept, dimensions, value };
  reading.period = calendar.tagged(tag);
  // A percentage tagged without its scale is the filer's slip, and the page is what the analyst sees.
  if (reading.unit.kind === 'percent' && reading.printed.includes('%')) return reading;
  if (tag.unit.kind !== 'number' || !['ratio', 'days', 'points'].includes(reading.unit.kind)) {
    if (tag.unit.kind !== 'percent' || reading.unit.kind !== 'points') reading.unit = tag.unit;
  }
  reading.scale = tag.scale;
  reading.value = applyScale(reading.number, tag.scale);
  return reading;
}

export function shiftSpan({ start, end }: Span, by: number): Span {
  return { start: start + by, end: end + by };
}

/** Notes where in the file a reading came from, for formats that are read in place. */
export function anchor(reading: Reading, text: Text): Reading {
  const sourceSpan = sourceSpanOf(text, reading.span);
  if (sourceSpan) reading.sourceSpan = sourceSpan;
  return reading;
}
