import type { Amount } from './amount';
import type { Line } from './line';

/** What the "$" and "%" printed elsewhere in a table say about an amount that has neither. */
export interface Signs {
  /** Or in the total that its row is part of. */
  currencyInRow: boolean;
  currencyInColumn: boolean;
  /** The last currency sign above it in its own column, or else the first in its row. */
  sign?: string;
  /** It continues a run of percentages. Filers print the sign only on the first and last of them. */
  continuesPercent: boolean;
  /** The fewest decimals that any amount of money in the table has. */
  moneyDecimals?: number;
  /** The size of the largest amount in its column. */
  largestInColumn: number;
}

const DATE = /(?:\w+\.? \d\d?,? )?(?:19|20)\d\d/g;

function isPercent(amount?: Amount): boolean {
  return amount?.measure?.kind === 'percent';
}

function isAllMoney(line?: Line): boolean {
  return line?.values.find((entry) => entry?.amount)?.amount?.currencySign !== undefined;
}

/** Columns that differ only in their date hold the same thing, and some filers sign only the first of them. */
function familiesOf(headers: string[]): string[] {
  const seen = new Map<string, number>();
  return headers.map((header) => {
    const occurrence = (seen.get(header) ?? 0) + 1;
    seen.set(header, occurrence);
    return `${occurrence} ${header.replace(DATE, '')}`;
  });
}

export function fewestDecimals(lines: Line[]): number | undefined {
  let fewest: number | undefined;
  for (const { values } of lines) {
    for (const entry of values) {
      const amount = entry?.amount;
      if (amount?.currencySign && !amount.dash) fewest = Math.min(fewest ?? Infinity, amount.decimals);
    }
  }
  return fewest;
}

/** The signs for every cell of the lines of one band, by line and then by column. */
export function readSigns(lines: Line[], headers: string[]): Signs[][] {
  const families = familiesOf(headers);
  const moneyDecimals = fewestDecimals(lines);
  const withCurrency = new Set<string | undefined>();
  const largest = headers.map(() => 0);
  for (const { values } of lines) {
    values.forEach((entry, column) => {
      if (entry?.amount?.currencySign) withCurrency.add(families[column]);
      largest[column] = Math.max(largest[column] ?? 0, Math.abs(entry?.amount?.number ?? 0));
    });
  }
  /** For each family that has begun: whether it is in a run of percentages, and whether it began with one. */
  const runs = new Map<string | undefined, { percent: boolean; throughout: boolean }>();
  let opensGroup = true;
  const above: (string | undefined)[] = [];

  return lines.map(({ values, sum }) => {
    const amounts = values.map((entry) => entry?.amount);
    const percentHere = new Set(families.filter((_, column) => isPercent(amounts[column])));
    amounts.forEach((amount, column) => {
      if (!amount || (amount.dash && !amount.currencySign && !runs.has(families[column]))) return;
      const family = families[column] ?? '';
      const percent = percentHere.has(family);
      const run = runs.get(family) ?? { percent, throughout: percent && !withCurrency.has(family) };
      if (opensGroup || amount.currencySign) run.percent = percent || run.throughout;
      runs.set(family, run);
    });
    opensGroup = !amounts.some(Boolean);
    const currencyInRow = amounts.some((amount) => amount?.currencySign) || isAllMoney(sum);
    amounts.forEach((amount, column) => (above[column] = amount?.currencySign ?? above[column]));
    const inRow = amounts.find((amount) => amount?.currencySign)?.currencySign;
    return families.map((family, column) => ({
      sign: above[column] ?? inRow,
      currencyInRow,
      currencyInColumn: withCurrency.has(family),
      continuesPercent: percentHere.has(family) || (runs.get(family)?.percent ?? false),
      moneyDecimals,
      largestInColumn: largest[column] ?? 0,
    }));
  });
}
