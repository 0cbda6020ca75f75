import type { UnitKind } from './unit';

/** How numbers are written, in cells and in sentences alike. */

export const DIGITS = String.raw`\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|\.\d+`;

const CURRENCY_SIGNS: Record<string, string> = {
  us$: 'USD',
  'u.s.$': 'USD',
  c$: 'CAD',
  ca$: 'CAD',
  cad$: 'CAD',
  cdn$: 'CAD',
  a$: 'AUD',
  au$: 'AUD',
  hk$: 'HKD',
  nt$: 'TWD',
  s$: 'SGD',
  r$: 'BRL',
  '€': 'EUR',
  '£': 'GBP',
  '¥': 'JPY',
  '₹': 'INR',
  '₩': 'KRW',
  rmb: 'CNY',
};

export const CURRENCY = String.raw`\b(?:us|u\.s\.|cad|cdn|ca|c|au|a|hk|nt|s|r)\$|[$€£¥₹₩]|\b(?:usd|eur|gbp|jpy|cad|aud|chf|cny|rmb|inr|sek|dkk|nok)(?![a-z])`;

/** A bare "$" is whichever dollar the filing reports in. */
export function currencyOf(sign: string, reporting = 'USD'): string {
  if (sign === '$') return reporting.endsWith('D') ? reporting : 'USD';
  return CURRENCY_SIGNS[sign.toLowerCase()] ?? sign.toUpperCase();
}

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
};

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
}

const MEASURES: [string, Measure][] = [
  [String.raw`(?:percentage[ -]points?|% ?points?|% ?pts?|points?|p?pts?|pps?)\b`, { kind: 'points', scale: -2 }],
  [String.raw`(?:basis[ -]points?|bps?)\b`, { kind: 'points', scale: -4 }],
  [String.raw`%|per ?cent\b`, { kind: 'percent', scale: -2 }],
  [String.raw`(?:x|times|:1)\b`, { kind: 'ratio', scale: 0 }],
  [String.raw`days\b`, { kind: 'days', scale: 0 }],
  [String.raw`¢|cents?\b`, { kind: 'per-share', scale: -2 }],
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
  const size = Number(digits.length > 4 ? digits.replace(/,/g, '') : digits);
  return negative && size !== 0 ? -size : size;
}
