import type { Figure } from '../filing/filing';

const DECIMALS = /\.(\d+)/;

/** What the last printed digit counts, with no scale: 0.01 for "2.41". */
export function stepOf({ printed }: Figure): number {
  return printed.includes('.') ? 10 ** -(DECIMALS.exec(printed)?.[1]?.length ?? 0) : 1;
}

/** Half of the last printed digit, in base units: "$9.0 billion" stands for anything within $50 million. */
export function roundingOf(figure: Figure): number {
  return 0.5 * stepOf(figure) * 10 ** (figure.scale ?? 0);
}

/** Whether two figures could be one amount, rounded differently and whatever their signs. */
export function haveSameSize(left: Figure, right: Figure): boolean {
  const gap = Math.abs(Math.abs(left.value) - Math.abs(right.value));
  return gap === 0 || gap <= Math.max(roundingOf(left), roundingOf(right)) * 1.001;
}

/** How many digits say something: 3 for "1,250" and for "0.125". The more, the less an equal figure is a coincidence. */
export function tellingDigits({ number }: Figure): number {
  return String(Math.abs(number))
    .replace('.', '')
    .replace(/^0+|0+$/g, '').length;
}
