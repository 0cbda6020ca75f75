import type { FiscalCalendar } from '../../period/calendar';
import type { Span } from '../../text/span';
import { applyScale } from '../amounts/notation';
import type { Unit, UnitKind } from '../amounts/unit';
import type { Figure } from '../filing';
import type { Text } from './blocks';
import { sourceSpanOf } from './text';

/** What holds for the whole filing. */
export interface Conventions {
  calendar: FiscalCalendar;
  /** The currency that it reports in, which a bare "$" stands for if it can. Undefined where nothing shows one. */
  currency?: string;
  /** It uses several currencies, or may, and does not say which it reports in. */
  currencyInDoubt?: boolean;
  /** An earnings release speaks of quarters without their years, and gives guidance. */
  release?: boolean;
  /** Numbers that name its products, as "737" does. */
  models?: Set<string>;
}

/** A figure at a span of a text, not yet named or dated. The writer gives it its id and its place in the filing. */
export function figureAt(text: Text, span: Span, number: number, scale: number | null, unit: Unit): Figure {
  const figure: Figure = {
    filing: '',
    id: '',
    factId: '',
    span,
    printed: text.text.slice(span.start, span.end),
    number,
    value: applyScale(number, scale),
    scale,
    unit,
    label: '',
    parents: [],
    header: '',
    period: null,
  };
  const sourceSpan = sourceSpanOf(text, span);
  if (sourceSpan) figure.sourceSpan = sourceSpan;
  return figure;
}

export function rescale(figure: Figure, scale: number | null): void {
  figure.scale = scale;
  figure.value = applyScale(figure.number, scale);
}

/** An amount that may be off by a thousand, or be in another currency, must not pass for a sum of dollars. */
export function markGuessed(figure: Figure, guessed: NonNullable<Figure['guessed']>): void {
  figure.guessed ??= guessed;
  figure.unit = { kind: figure.unit.kind };
}

/** XBRL calls all of these "pure", so the page knows better. */
const FINER_THAN_TAGS = new Set<UnitKind>(['percent', 'points', 'ratio', 'days']);
const SCALED_IN_WORDS = /(?:thousand|illion)\)?$/i;
const MEASURED = /[%a-z]\)?$/i;

/** Where the filer tagged a figure, the tag settles its scale, unit and period. The sign stays as printed. */
export function applyTag(figure: Figure, { tags }: Text, calendar: FiscalCalendar): void {
  // A number that held at two dates is tagged with both.
  const covering = tags?.filter(({ start, end }) => start < figure.span.end && end > figure.span.start) ?? [];
  const tag = covering.find(({ endDate }) => covering.every((other) => other.endDate <= endDate));
  if (!tag || tag.endDate === '' || !Number.isFinite(tag.value)) return;
  figure.xbrl = { concept: tag.concept, dimensions: tag.dimensions, value: tag.value };
  figure.period = calendar.tagged(tag);
  delete figure.guessed;
  delete figure.forecast;
  // "21%" tagged without its scale, or "8.0x" with one, is the filer's slip, and the page is what the analyst sees.
  const finer = FINER_THAN_TAGS.has(figure.unit.kind);
  if (finer && MEASURED.test(figure.printed)) return;
  if (SCALED_IN_WORDS.test(figure.printed) && tag.scale < (figure.scale ?? 0) && tag.unit.kind === figure.unit.kind)
    return;
  const agrees = finer && figure.scale === tag.scale && !tag.unit.currency && tag.unit.kind !== 'shares';
  if (!agrees) figure.unit = tag.unit;
  if (figure.scale !== tag.scale) rescale(figure, tag.scale);
}
