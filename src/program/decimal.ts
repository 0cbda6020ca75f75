/** A double holds any decimal of this many significant digits. */
const EXACT_DIGITS = 15;

/** How many decimals the shortest spelling of a number has. */
export function decimalsOf(value: number): number {
  const [digits = '', exponent = '0'] = String(value).split('e');
  return Math.max(0, (digits.split('.')[1] ?? '').length - Number(exponent));
}

/** Drops binary noise from a result known to have at most `decimals`, unless that would cost real digits. */
function exactTo(decimals: number, result: number, largest: number): number {
  const fits = decimals <= EXACT_DIGITS && largest * 10 ** decimals < 10 ** EXACT_DIGITS;
  return (fits ? Number(result.toFixed(decimals)) : result) + 0;
}

/** 0.1 + 0.2 is 0.3, as it is in the filing. */
export function sum(left: number, right: number): number {
  const decimals = Math.max(decimalsOf(left), decimalsOf(right));
  return exactTo(decimals, left + right, Math.max(Math.abs(left), Math.abs(right)));
}

export function product(left: number, right: number): number {
  return exactTo(decimalsOf(left) + decimalsOf(right), left * right, Math.abs(left * right));
}

export function quotient(dividend: number, divisor: number): number {
  const rounded = Number((dividend / divisor).toPrecision(EXACT_DIGITS));
  const exact = decimalsOf(rounded) < EXACT_DIGITS / 2 && product(rounded, divisor) === dividend;
  return exact ? rounded : dividend / divisor + 0;
}
