import { applyScale } from '../../filing/amounts/notation';
import { scanNumbers } from '../../filing/amounts/numbers';
import type { Figure } from '../../filing/filing';
import { decimalsOf } from '../../program/decimal';
import { display, SCALE_NAMES } from '../../program/display';
import type { ConstantOperand, QuestionOperand } from '../../program/program';

/** What may stand around a number besides the signs and scale words that belong to it. */
const UNIT_WORDS = /^(?:[+-]?[A-Z]{3}|\+)? ?(?:per share|shares)?$/;
const BARE_NUMBER = /^-?[\d,]*\.?\d+$/;
const SPACE_IN_NUMBER = /(?<=\d) (?=\d{3}(?!\d))/g;
const MINUS_BEFORE_CODE = /^-([A-Z]{3} )/;

/** A figure or a question's number with every digit, its scale and its unit: `$391,035 million`, `46.2%`. */
export function amountText({ value, unit, number }: Pick<Figure, 'value' | 'unit' | 'number'>): string {
  const printedScale = Object.keys(SCALE_NAMES).find((scale) => applyScale(number, Number(scale)) === value);
  const isFraction = unit.kind === 'percent' || unit.kind === 'points';
  const takesScale = unit.kind === 'money' || unit.kind === 'shares' || unit.kind === 'number';
  const scale = isFraction ? -2 : takesScale ? Number(printedScale ?? 0) : 0;
  const decimals = decimalsOf(applyScale(value, -scale));
  const inCents = unit.currency !== undefined && scale === 0 && decimals === 1;
  return display(value, unit, { scale, decimals: inCents ? 2 : decimals });
}

/** Reads `365`, `5%` or `$1.2 billion`. A bare number is a constant. */
export function readAmount(written: string): ConstantOperand | QuestionOperand | undefined {
  const text = written.replace(SPACE_IN_NUMBER, ',');
  if (BARE_NUMBER.test(text)) return { kind: 'constant', value: Number(text.replaceAll(',', '')) };
  const signed = text.replace(MINUS_BEFORE_CODE, '$1-');
  const [found, ...others] = scanNumbers(signed);
  if (found === undefined || others.length > 0) return undefined;
  const around = `${signed.slice(0, found.start)}${signed.slice(found.end)}`.replace(/\s+/g, ' ').trim();
  if (!UNIT_WORDS.test(around)) return undefined;
  return { kind: 'question', printed: text, number: found.number, value: found.value, unit: found.unit };
}
