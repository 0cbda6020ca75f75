import { withDecimalPoint } from '../../blocks/text';
import { DECIMAL_COMMA, DECIMAL_POINT } from '../../table/digitStyles';

/** An example of each way of writing numbers that a sheet's cells show. */
export interface DecimalMarks {
  comma?: string;
  point?: string;
  /** "1.200", which is thousands in one convention and a decimal in the other. */
  unclear?: string;
}

const NUMERIC = /^[^\p{L}]*\d(?:E[-+]\d)?[^\p{L}]*$/iu;
const LONGEST_NUMBER = 40;
const DATE = /^\d{1,4}[./-]\d{1,2}[./-]\d{2,4}$/;
const POINT_BEFORE_THREE_DIGITS = /(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?![\d.,])/;
const GROUP_SPACE = /(?<=\d)[ '’](?=\d{3}(?!\d))/g;
const TRAILING_MINUS = /^([\d,.]+)-$/;
const EXPONENT = /^-?[\d.]+E[-+]\d\d?$/i;
const IN_FULL = new Intl.NumberFormat('en-US', { maximumFractionDigits: 10, useGrouping: false });

function isNumeric(field: string): boolean {
  return field.length <= LONGEST_NUMBER && NUMERIC.test(field) && !DATE.test(field);
}

export function inFull(value: number): string {
  return IN_FULL.format(value);
}

export function decimalMarksOf(fields: string[]): DecimalMarks {
  const numbers = fields.map((field) => field.trim()).filter(isNumeric);
  const example = (pattern: RegExp): string | undefined => numbers.find((number) => pattern.test(number));
  return { comma: example(DECIMAL_COMMA), point: example(DECIMAL_POINT), unclear: example(POINT_BEFORE_THREE_DIGITS) };
}

/** Rewrites a number as a filing would print it. Spreadsheets and ledgers save them as the computer's region has them. */
export function asFiled(field: string, { comma, point }: DecimalMarks): string {
  const typed = field.length <= LONGEST_NUMBER ? field.normalize('NFKC').trim() : field;
  if (!isNumeric(typed)) return field;
  const swapped = comma !== undefined && point === undefined ? withDecimalPoint(typed) : typed;
  if (EXPONENT.test(swapped)) return inFull(Number(swapped));
  return swapped.replace(GROUP_SPACE, ',').replace(TRAILING_MINUS, '-$1');
}
