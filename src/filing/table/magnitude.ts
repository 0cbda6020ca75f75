import { currencyOf } from '../amounts/currencies';
import type { UnitKind } from '../amounts/unit';
import type { Amount } from './amount';
import type { ScaleNote } from './scaleNote';
import type { Surroundings } from './surroundings';

/** More shares than any company has, so the scale cannot be meant for them. */
export const MOST_SHARES = 1e11;

/** In thousands, this many dollars would be a trillion. */
const TOO_LARGE_TO_SCALE = 1e9;

/** More floor space than this is more likely one building's, in full, than a company's in thousands. */
const LARGEST_SCALED_AREA = 100_000;

function scaleOfShares(
  amount: Amount,
  own: ScaleNote | undefined,
  { table, row, column, signs }: Surroundings,
): number {
  const { note, monetary, usualShares } = table;
  // A column of nothing but shares has one scale, which its largest count shows best.
  const allShares = !monetary || column.kind === 'shares' || (column.hint === 'shares' && !signs.currencyInColumn);
  const size = !row.note && allShares ? signs.largestInColumn : Math.abs(amount.number);
  // "Dollars in millions" says nothing of shares, but a small count or one with decimals must be scaled too.
  const likeMoney = note?.moneyOnly && amount.decimals === 0 && size > 20_000 ? 0 : note?.amounts;
  const usual =
    (note ? monetary && !note.exhaustive : true) && (usualShares !== 0 || size > 5000) ? usualShares : undefined;
  const scale =
    own?.shares ?? own?.amounts ?? note?.shares ?? (amount.decimals === 0 ? usual : undefined) ?? likeMoney ?? 0;
  return size * 10 ** scale > MOST_SHARES ? 0 : scale;
}

function scaleOfMoney(amount: Amount, own: number | undefined, around: Surroundings): number | null {
  const { row, column, heading, table } = around;
  if ([row, column].some(({ unitPrice, note }) => unitPrice && !note)) return 0;
  if (own !== undefined) return own;
  const { translated } = table.note ?? {};
  if (translated && translated.currency === (column.currency ?? currencyOf(amount.currencySign ?? '')))
    return translated.amounts;
  // Cents do not follow a scale that the table only borrows from the pages around it.
  const price = heading.unitPrice === true || (table.borrowsScale && (amount.decimals === 2 || amount.decimals > 3));
  const whole = around.signs.largestInColumn >= TOO_LARGE_TO_SCALE && table.conventions.currency === 'USD';
  return price ? 0 : (table.note?.amounts ?? (whole ? 0 : null));
}

function scaleOfNumber(amount: Amount, own: number | undefined, around: Surroundings): number {
  const { row, heading, column, table } = around;
  const { note, monetary } = table;
  const counted = row.counts ?? column.counts ?? heading.counts;
  if (amount.word || counted === 'measure') return 0;
  if (column.counts === 'things' && !column.note && !row.note && monetary) return 0;
  if (counted === 'area') {
    const unexcepted = note?.exhaustive && !note.moneyOnly && !around.excepted && amount.number < LARGEST_SCALED_AREA;
    return own ?? (!monetary || note?.area || unexcepted ? (note?.amounts ?? 0) : 0);
  }
  if (around.excepted) return own ?? 0;
  if (counted === 'units' && note?.shares !== undefined) return own ?? note.shares;
  if (counted === 'volume' || counted === 'units')
    return own ?? (note?.moneyOnly || table.borrowsScale ? 0 : (note?.amounts ?? 0));
  if (row.kind !== 'number') return own ?? (monetary || column.kind ? 0 : (note?.amounts ?? 0));
  // Things come whole, so "41.7" of them is scaled like the money beside it.
  const fractional = amount.decimals === 1 && note?.exhaustive && !note.moneyOnly && !row.averaged;
  return (row.note ?? heading.note ?? (fractional ? note : undefined))?.amounts ?? (monetary ? 0 : (own ?? 0));
}

export function inCents({ word, currencySign }: Amount, { row, column, heading, table }: Surroundings): boolean {
  return word === 'c' || (!currencySign && [row, column, heading, table.note].some((each) => each?.cents));
}

/** The power of ten that an amount of a given kind is printed in; null for money whose scale the filing does not give. */
export function scaleOf(kind: UnitKind, amount: Amount, around: Surroundings): number | null {
  const written = amount.measure?.scale ?? amount.scale;
  if (written !== undefined) return written;
  const { row, heading, column } = around;
  const near = [row.note, column.note, heading.note];
  const own = near.find((note) => note?.amounts !== undefined)?.amounts;
  switch (kind) {
    case 'percent':
      return -2;
    case 'points':
      return [row, column, heading].some(({ basisPoints }) => basisPoints) ? -4 : -2;
    case 'shares':
      return scaleOfShares(amount, near.find(Boolean), around);
    case 'money':
      return scaleOfMoney(amount, own, around);
    case 'number':
      return scaleOfNumber(amount, own, around);
    case 'per-share':
      return inCents(amount, around) ? -2 : 0;
    default:
      return 0;
  }
}
