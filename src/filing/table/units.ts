import { currencyOf } from '../amounts/notation';
import type { Unit, UnitKind } from '../amounts/unit';
import type { Amount } from './amount';
import { scaleOf } from './magnitude';
import type { ScaleNote } from './scaleNote';
import type { Signs } from './signs';
import { dilutionKind, type Wording } from './wording';

/** What holds for every amount in a table. */
export interface TableUnits {
  caption: Wording;
  /** Whether the table is about money: it prints "$" or the like, says so, or is a financial statement. */
  monetary: boolean;
  /** Whether it is a balance sheet or a cash flow statement, where a row is money unless it says otherwise outright. */
  allMoney: boolean;
  /** Whether its note on scale speaks of shares alone, and any money in it is per share. */
  countsShares: boolean;
  /** Whether its corner says that it counts things, except where it prints "$". */
  inUnits: boolean;
  /** Whether it prints "%" anywhere. */
  percentages: boolean;
  /** The scale that the table states, or failing that the one that holds around it. */
  note?: ScaleNote;
  /** Whether it states no scale of its own. */
  borrowsScale: boolean;
  /** The scale of share counts in the rest of the filing. */
  usualShares?: number;
  currency: string;
}

/** Everything that bears on the unit and scale of one amount. */
export interface Surroundings {
  label: string;
  header: string;
  row: Wording;
  heading: Wording;
  column: Wording;
  signs: Signs;
  /** Its column holds the differences between periods. */
  change: boolean;
  /** The table's note on scale makes an exception of its row or column. */
  excepted: boolean;
  table: TableUnits;
}

const LARGEST_PERCENT = 1000;
/** A capital or payout ratio above this is a percentage without its sign. */
const LARGEST_MULTIPLE = 2;
const HEADS_INTEREST = /\b(?:interest rate|coupon|yield)s?$|^rate$/i;
const LARGEST_PER_SHARE = 100_000;
const PAID_PER_SHARE = /\b(?:dividends?|distributions?|book value)\b/i;

function amongWholeMoney({ moneyDecimals = 2 }: Signs, { note }: TableUnits): boolean {
  return Boolean(note?.amounts) && moneyDecimals < 2;
}

function isPerShare(amount: Amount, { label, header, row, heading, column, signs, table }: Surroundings): boolean {
  if (row.unitPrice || column.unitPrice) return false;
  if (column.kind === 'per-share') return true;
  const size = Math.abs(amount.number);
  if ((row.kind ?? heading.kind) === 'per-share') return amount.decimals > 1 || size < (row.kind ? 1000 : 10);
  if (amount.dash && table.caption.kind === 'per-share') return (signs.moneyDecimals ?? 2) > 1;
  if (amount.decimals < 2 || size >= LARGEST_PER_SHARE) return false;
  if (table.caption.kind === 'per-share' || dilutionKind(`${label} ${header}`, amount.decimals) === 'per-share')
    return true;
  // Cents among whole millions are never millions.
  return (
    (signs.currencyInRow || PAID_PER_SHARE.test(label)) && amongWholeMoney(signs, table) && !signs.continuesPercent
  );
}

function isPercent(amount: Amount, { header, row, heading, column, signs, table, change }: Surroundings): boolean {
  if (Math.abs(amount.number) >= LARGEST_PERCENT) return false;
  const coupon = amount.decimals > 0 && HEADS_INTEREST.test(header);
  if ((column.kind === 'percent' || coupon) && !signs.currencyInColumn) return true;
  if (row.counts === 'measure' && !(change && signs.continuesPercent)) return false;
  if (signs.continuesPercent) return !signs.currencyInColumn || (!signs.currencyInRow && row.kind !== 'per-share');
  if (signs.currencyInRow) return false;
  if ((column.kind ?? row.kind ?? heading.kind) === 'percent') return true;
  if (row.kind === 'ratio' && row.hint === 'percent') return Math.abs(amount.number) > LARGEST_MULTIPLE;
  const finerThanMoney = amount.decimals > (signs.moneyDecimals ?? Infinity);
  const rate = (row.hint ?? heading.hint) === 'percent';
  if (table.monetary) return finerThanMoney && rate;
  return (rate && table.percentages) || (table.caption.kind === 'percent' && !row.kind);
}

function isShares(amount: Amount, { label, row, heading, column, signs, table }: Surroundings): boolean {
  if (column.hint === 'money' || (table.allMoney && column.hint !== 'shares')) return false;
  if (!signs.currencyInColumn && (column.hint ?? row.hint) === 'shares') return true;
  if (!signs.currencyInRow && dilutionKind(label, amount.decimals) === 'shares') return true;
  if (table.countsShares) return !signs.currencyInRow && !signs.continuesPercent;
  if (table.monetary) return false;
  return [heading.hint, table.caption.kind, table.caption.hint].includes('shares');
}

function kindOf(amount: Amount, around: Surroundings): UnitKind {
  const { row, heading, column, signs, table } = around;
  if (amount.measure) return amount.measure.kind;
  if (amount.word) return /^shares/i.test(amount.word) ? 'shares' : 'number';
  if (amount.currencySign) return isPerShare(amount, around) ? 'per-share' : 'money';
  const named =
    (signs.currencyInColumn ? undefined : column.kind) ??
    (signs.currencyInRow ? undefined : (row.kind ?? (table.allMoney ? undefined : heading.kind)));
  if (named === 'points') return named;
  if (isPercent(amount, around) && (named !== 'shares' || column.kind === 'percent' || !signs.currencyInColumn))
    return 'percent';
  if (named === 'shares' && amount.decimals !== 2) return named;
  if (isPerShare(amount, around)) return 'per-share';
  if (named && named !== 'percent' && named !== 'per-share') return named;
  if (isShares(amount, around)) return 'shares';
  if (around.excepted && !(signs.currencyInRow && signs.currencyInColumn)) return 'number';
  const tooFine = amount.decimals > 1 && amongWholeMoney(signs, table) && !row.unitPrice && !column.unitPrice;
  if ((table.inUnits || tooFine) && !signs.currencyInRow) return 'number';
  return table.monetary || column.note?.currency ? 'money' : 'number';
}

export function measure(amount: Amount, around: Surroundings): { unit: Unit; scale: number | null } {
  const kind = kindOf(amount, around);
  const scale = scaleOf(kind, amount, around);
  if (kind !== 'money' && kind !== 'per-share') return { unit: { kind }, scale };
  const stated = around.column.note?.currency ?? around.table.note?.currency ?? around.table.currency;
  return { unit: { kind, currency: amount.currencySign ? currencyOf(amount.currencySign, stated) : stated }, scale };
}
