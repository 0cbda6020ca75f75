import type { UnitKind } from './unit';

/** How numbers are written, in cells and in sentences alike. */

/** India groups by twos above the thousands: 1,24,560. */
export const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3})+|\d{1,3}(?:,\d\d){1,5},\d{3})(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|\.\d+`;

const SCALE_WORDS: Record<string, number> = {
  thousand: 3,
  k: 3,
  million: 6,
  mm: 6,
  mn: 6,
  m: 6,
  billion: 9,
  bn: 9,
  b: 9,
  trillion: 12,
  tn: 12,
  lakh: 5,
  lac: 5,
  crore: 7,
  cr: 7,
  'lakh crore': 12,
  mln: 6,
  mio: 6,
  bln: 9,
};

/** A pattern for the words, and the shortenings that cannot be mistaken for anything else. */
export const SCALE_WORD = '(?:thousand|million|billion|trillion|lakh(?: crore)?|crore)s?|bn|mm|mn|tn|mln|bln';

export function scaleOfWord(word: string): number | undefined {
  return SCALE_WORDS[word.toLowerCase().replace(/s$/, '')];
}

export function wordOfScale(scale: number): string | undefined {
  return Object.keys(SCALE_WORDS).find((word) => SCALE_WORDS[word] === scale);
}

/** A measure written after the digits, which settles both unit and scale. */
export interface Measure {
  kind: UnitKind;
  scale: number;
  /** Where the measure itself is a coin of one currency. */
  currency?: string;
}

const MEASURES: [string, Measure][] = [
  [String.raw`(?:percentage[ -]points?|% ?points?|% ?pts?|points?|p?pts?|pps?)\b`, { kind: 'points', scale: -2 }],
  [String.raw`(?:basis[ -]points?|bps?)\b`, { kind: 'points', scale: -4 }],
  [String.raw`%|per ?cent\b`, { kind: 'percent', scale: -2 }],
  [String.raw`(?:x|times|:1)\b`, { kind: 'ratio', scale: 0 }],
  [String.raw`days\b`, { kind: 'days', scale: 0 }],
  [String.raw`¢|cents?\b`, { kind: 'per-share', scale: -2 }],
  [String.raw`(?:euro|€) ?cents?\b`, { kind: 'per-share', scale: -2, currency: 'EUR' }],
  [String.raw`(?:us|u\.s\.) ?(?:¢|cents?\b)`, { kind: 'per-share', scale: -2, currency: 'USD' }],
  [String.raw`pence\b|p(?![\w&/-]|\.\w|\. ?\d)`, { kind: 'per-share', scale: -2, currency: 'GBP' }],
];

export const MEASURE = MEASURES.map(([pattern]) => pattern).join('|');

const WHOLE_MEASURES = MEASURES.map(([pattern, measure]) => [new RegExp(`^(?:${pattern})$`, 'i'), measure] as const);

export function measureOf(words: string): Measure | undefined {
  return WHOLE_MEASURES.find(([pattern]) => pattern.test(words))?.[1];
}

const POWERS_OF_TEN = [1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12];

/** Moves the decimal point instead of multiplying, since 1.1 * 1e9 and 46.2 / 100 are inexact in binary. */
export function applyScale(number: number, scale: number | null): number {
  if (!scale) return number;
  // Whole numbers and these powers of ten are exact, so one operation on them rounds correctly.
  const power = POWERS_OF_TEN[Math.abs(scale)];
  if (power && Number.isSafeInteger(number)) return scale > 0 ? number * power : number / power;
  const [digits, exponent = '0'] = String(number).split('e');
  return Number(`${digits}e${Number(exponent) + scale}`);
}

export function signedNumber(digits: string, negative: boolean): number {
  const size = Number(digits.length > 4 ? digits.replace(/[, ]/g, '') : digits);
  return negative && size !== 0 ? -size : size;
}
