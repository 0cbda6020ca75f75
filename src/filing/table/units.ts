import { currencyOf } from '../notation';
import type { Unit, UnitKind } from '../unit';
import type { Amount } from './amount';
import type { ScaleNote } from './scaleNote';
import type { Signs } from './signs';
import { dilutionKind, type Wording } from './wording';

/** What holds for every amount in a table. */
export interface TableUnits {
  caption: Wording;
  /** Whether the table is about money: it prints "$" or the like, says so, or is a financial statement. */
  monetary: boolean;
  /** Whether its note on scale speaks of shares alone, and any money in it is per share. */
  countsShares: boolean;
  /** Whether its corner says that it counts things, except where it prints "$". */
  inUnits: boolean;
  /** Whether it prints "%" anywhere. */
  percentages: boolean;
  /** The scale that the table states, or failing that the one that holds around it. */
  note?: ScaleNote;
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
  table: TableUnits;
}

const LARGEST_PERCENT = 1000;
const LARGEST_PER_SHARE = 100_000;
/** More shares than any company has, so the scale cannot be meant for them. */
export const MOST_SHARES = 1e11;

function isPerShare(amount: Amount, { label, header, row, heading, column, signs, table }: Surroundings): boolean {
  if (column.kind === 'per-share') return true;
  const size = Math.abs(amount.number);
  if ((row.kind ?? heading.kind) === 'per-share') return amount.decimals > 1 || size < (row.kind ? 1000 : 10);
  if (amount.dash && table.caption.kind === 'per-share') return true;
  if (amount.decimals < 2 || size >= LARGEST_PER_SHARE) return false;
  if (table.caption.kind === 'per-share' || dilutionKind(`${label} ${header}`, amount.decimals) === 'per-share')
    return true;
  // Cents among whole millions are never millions.
  return (
    signs.currencyInRow && Boolean(table.note?.amounts) && (signs.moneyDecimals ?? 2) < 2 && !signs.continuesPercent
  );
}

function isPercent(amount: Amount, { row, heading, column, signs, table }: Surroundings): boolean {
  if (Math.abs(amount.number) >= LARGEST_PERCENT) return false;
  if (column.kind === 'percent' && !signs.currencyInColumn) return true;
  if (signs.continuesPercent) return !signs.currencyInColumn || (!signs.currencyInRow && row.kind !== 'per-share');
  if (signs.currencyInRow) return false;
  if ((column.kind ?? row.kind ?? heading.kind) === 'percent') return true;
  const finerThanMoney = amount.decimals > (signs.moneyDecimals ?? Infinity);
  const rate = (row.hint ?? heading.hint) === 'percent';
  if (table.monetary) return finerThanMoney && rate;
  return (rate && table.percentages) || (table.caption.kind === 'percent' && !row.kind);
}

function isShares(amount: Amount, { label, row, heading, column, signs, table }: Surroundings): boolean {
  if (column.hint === 'money') return false;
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
    (signs.currencyInRow ? undefined : (row.kind ?? heading.kind));
  if (named === 'points') return named;
  if (isPercent(amount, around) && (named !== 'shares' || column.kind === 'percent' || !signs.currencyInColumn))
    return 'percent';
  if (named === 'shares' && amount.decimals !== 2) return named;
  if (isPerShare(amount, around)) return 'per-share';
  if (named && named !== 'percent' && named !== 'per-share') return named;
  if (isShares(amount, around)) return 'shares';
  if (table.inUnits && !signs.currencyInRow) return 'number';
  return table.monetary || column.note?.currency ? 'money' : 'number';
}

function scaleOfShares(
  amount: Amount,
  own: ScaleNote | undefined,
  { note, monetary, usualShares }: TableUnits,
): number {
  // "Dollars in millions" says nothing of shares, but a small count or one with decimals must be scaled too.
  const likeMoney = note?.moneyOnly && amount.decimals === 0 && Math.abs(amount.number) > 50_000 ? 0 : note?.amounts;
  const usual =
    (note ? monetary && !note.exhaustive : true) && (usualShares !== 0 || Math.abs(amount.number) > 5000)
      ? usualShares
      : undefined;
  const scale =
    own?.shares ?? own?.amounts ?? note?.shares ?? (amount.decimals === 0 ? usual : undefined) ?? likeMoney ?? 0;
  return Math.abs(amount.number) * 10 ** scale > MOST_SHARES ? 0 : scale;
}

function scaleOf(kind: UnitKind, amount: Amount, { row, heading, column, table }: Surroundings): number | null {
  const written = amount.measure?.scale ?? amount.scale;
  if (written !== undefined) return written;
  const near = [row.note, column.note, heading.note];
  const own = near.find((note) => note?.amounts !== undefined)?.amounts;
  switch (kind) {
    case 'percent':
      return -2;
    case 'points':
      return [row, column, heading].some(({ basisPoints }) => basisPoints) ? -4 : -2;
    case 'shares':
      return scaleOfShares(amount, near.find(Boolean), table);
    case 'money':
      return own ?? table.note?.amounts ?? null;
    case 'number':
      if (amount.word) return 0;
      if (row.kind === 'number') return (row.note ?? heading.note)?.amounts ?? (table.monetary ? 0 : (own ?? 0));
      return own ?? (table.monetary || column.kind ? 0 : (table.note?.amounts ?? 0));
    default:
      return 0;
  }
}

export function measure(amount: Amount, around: Surroundings): { unit: Unit; scale: number | null } {
  const kind = kindOf(amount, around);
  const scale = scaleOf(kind, amount, around);
  if (kind !== 'money' && kind !== 'per-share') return { unit: { kind }, scale };
  const stated = around.column.note?.currency ?? around.table.note?.currency ?? around.table.currency;
  return { unit: { kind, currency: amount.currencySign ? currencyOf(amount.currencySign, stated) : stated }, scale };
}
