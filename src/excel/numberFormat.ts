import type { Figure } from '../filing/filing';
import { decimalsOf } from '../program/decimal';
import { notationOf } from '../program/display';
import type { StepResult } from '../program/work';

const literal = (text: string): string => (text === '' ? '' : `"${text}"`);
const fraction = (decimals: number): string => (decimals > 0 ? `.${'0'.repeat(decimals)}` : '');

/** Shows a cell in base units as the answer is shown. Each trailing comma divides what is shown by a thousand. */
export function resultFormat({ value, unit, presentation, printedScale }: StepResult): string {
  if (typeof value !== 'number') return 'General';
  const { prefix, suffix, scale, decimals, signed } = notationOf(value, unit, presentation, printedScale);
  // No format multiplies by 10,000, so basis points are shown as hundredths of a point.
  const asPercent = `0${fraction(decimals - scale - 2)}%${literal(signed ? ' pts' : '')}`;
  const asAmount = `${literal(prefix)}#,##0${fraction(decimals)}${','.repeat(Math.max(0, scale) / 3)}${literal(suffix)}`;
  const size = scale < 0 ? asPercent : asAmount;
  return `${signed ? '+' : ''}${size};-${size}`;
}

type Printed = Pick<Figure, 'number' | 'printed'>;

/** How many decimals a number is printed with, its trailing zeros included. */
export function printedDecimals({ number, printed }: Printed): number {
  const [, whole = '', decimals = ''] = /^\D*?([\d\s.,]*)[.,](\d+)\D*$/.exec(printed) ?? [];
  // In "1,500" the last digits are no decimals, which shows in what they would come to.
  const asDecimals = Number(`${whole.replace(/\D/g, '')}.${decimals}`);
  return asDecimals === Math.abs(number) ? decimals.length : decimalsOf(number);
}

/** A number as filings print it, with every decimal and a negative in brackets. */
export function printedFormat(figure: Printed, suffix = ''): string {
  const size = `#,##0${fraction(printedDecimals(figure))}${suffix}`;
  return `${size}_);(${size})`;
}
