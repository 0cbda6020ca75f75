import type { Figure, Filing } from '../../filing/filing';
import type { Sum } from '../meaning';
import { haveSameSize } from '../rounding';
import { ASSETS } from './grid';

const CLAIMS =
  /^total (?:liabilities|equity|capitalization)\b.*(?:\band\b|&).*\b(?:equity|deficit|deficiency|capital|liabilities|investment)\b|^total (?:liabilities|capitalization) (?:and|&) \w+$/i;

/** Total assets against total liabilities and equity, in each column of the balance sheet. */
export function balancesIn({ tables }: Filing): Sum[] {
  const cells = tables
    .flatMap(({ statement, rows }) => (statement === 'balance' ? rows : []))
    .flatMap(({ cells }) => cells);
  const assets = new Map<number | undefined, Figure>();
  const sums: Sum[] = [];
  for (const { figure } of cells) {
    if (figure && ASSETS.test(figure.label)) assets.set(figure.column, figure);
    const total = figure && CLAIMS.test(figure.label) ? assets.get(figure.column) : undefined;
    if (!figure || !total) continue;
    assets.delete(figure.column);
    const ok = haveSameSize(total, figure) && total.value * figure.value >= 0;
    sums.push({ kind: 'balance', total, parts: [{ figure, sign: 1 }], computed: figure.value, ok });
  }
  return sums;
}
