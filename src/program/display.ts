import { applyScale } from '../filing/amounts/notation';
import type { Unit } from '../filing/amounts/unit';
import { decimalsOf } from './decimal';
import type { Presentation } from './program';

export const SCALE_NAMES: Readonly<Record<number, string>> = {
  3: 'thousand',
  6: 'million',
  9: 'billion',
  12: 'trillion',
};

const CURRENCY_SIGNS: Record<string, string> = { USD: '$', EUR: '€', GBP: '£', JPY: '¥', INR: '₹' };
const MOST_DECIMALS = 12;

/** How a number is written, in terms that a spreadsheet's number format can also follow. */
export interface Notation {
  prefix: string;
  suffix: string;
  /** The digits shown are the value over ten to this power. */
  scale: number;
  decimals: number;
  /** A change, which shows its plus sign. */
  signed: boolean;
}

/** Enough decimals for a small number not to show as zero. */
function atLeast(decimals: number, digits: number): number {
  if (digits === 0) return decimals;
  return Math.max(decimals, Math.min(6, -Math.floor(Math.log10(Math.abs(digits)))));
}

function naturalScale(value: number): number {
  return [12, 9, 6].find((scale) => Math.abs(value) >= 10 ** scale) ?? 0;
}

/** An amount stays in the scale that the filing printed, with every digit, unless it has left that range. */
function amountNotation(value: number, asked: number | undefined, printed: number | undefined): [number, number] {
  const suitsPrinted = printed !== undefined && (value === 0 || Math.abs(value) >= 10 ** (printed - 1));
  const preferred = asked ?? (suitsPrinted ? printed : naturalScale(value));
  const scale = preferred === 0 || preferred in SCALE_NAMES ? preferred : naturalScale(value);
  const digits = applyScale(value, -scale);
  const size = Math.abs(digits);
  if (decimalsOf(digits) <= 2) return [scale, decimalsOf(digits)];
  return [scale, atLeast(size >= 10_000 ? 0 : size >= 100 ? 1 : 2, digits)];
}

/** @param printedScale The power of ten in which the filing printed the figures behind the value. */
export function notationOf(value: number, unit: Unit, presentation: Presentation, printedScale?: number): Notation {
  const prefix = unit.currency === undefined ? '' : (CURRENCY_SIGNS[unit.currency] ?? `${unit.currency} `);
  const notation = (suffix: string, scale: number, decimals: number): Notation => ({
    prefix,
    suffix,
    scale,
    decimals: Math.max(0, Math.min(MOST_DECIMALS, presentation.decimals ?? decimals)),
    signed: unit.kind === 'points',
  });
  const percent = applyScale(value, 2);
  const percentDecimals =
    decimalsOf(percent) <= 2 ? decimalsOf(percent) : atLeast(Math.abs(percent) < 10 ? 2 : 1, percent);
  switch (unit.kind) {
    case 'percent':
      return notation('%', -2, percentDecimals);
    case 'points':
      if (presentation.as === 'bps') return notation(' bps', -4, atLeast(0, applyScale(value, 4)));
      return notation(' percentage points', -2, percentDecimals);
    case 'ratio':
      return notation('x', 0, atLeast(2, value));
    case 'days':
      return notation(' days', 0, Number.isInteger(value) ? 0 : 1);
    case 'per-share':
      return notation(' per share', 0, decimalsOf(value) <= 4 ? Math.max(2, decimalsOf(value)) : atLeast(2, value));
    default: {
      const [scale, decimals] = amountNotation(value, presentation.scale, printedScale);
      const words = [SCALE_NAMES[scale], unit.kind === 'shares' ? 'shares' : undefined];
      const inCents = unit.kind === 'money' && scale === 0 && decimals === 1;
      return notation(words.map((word) => (word ? ` ${word}` : '')).join(''), scale, inCents ? 2 : decimals);
    }
  }
}

/** By number of decimals. Making a format takes far longer than using it, and every candidate's steps are displayed. */
const formats: Intl.NumberFormat[] = [];

function formatWith(decimals: number): Intl.NumberFormat {
  const options = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return (formats[decimals] ??= new Intl.NumberFormat('en-US', options));
}

/** A value in base units as people read it: `$391.0 billion`, `46.2%`, `0.87x`, `+210 bps`. */
export function display(value: number, unit: Unit, presentation: Presentation = {}, printedScale?: number): string {
  const { prefix, suffix, scale, decimals, signed } = notationOf(value, unit, presentation, printedScale);
  // Rounding the decimal, not its binary neighbour, sends 1.005 to 1.01 as a spreadsheet does.
  const rounded = applyScale(Math.round(applyScale(Math.abs(value), decimals - scale)), -decimals);
  const digits = formatWith(decimals).format(rounded);
  const sign = rounded === 0 ? '' : value < 0 ? '-' : signed ? '+' : '';
  return `${sign}${prefix}${digits}${suffix}`;
}
