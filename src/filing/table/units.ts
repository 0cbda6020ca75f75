import { currencyOf } from '../amounts/currencies';
import type { Unit, UnitKind } from '../amounts/unit';
import type { Figure } from '../filing';
import type { Amount } from './amount';
import { inCents, scaleOf } from './magnitude';
import type { Signs } from './signs';
import type { Surroundings, TableUnits } from './surroundings';
import { dilutionKind } from './wording';

const LARGEST_PERCENT = 1000;
/** A capital or payout ratio above this is a percentage without its sign. */
const LARGEST_MULTIPLE = 2;
const HEADS_INTEREST = /\b(?:interest rate|coupon|yield)s?$|^rate$/i;
const HEADS_DOLLARS = /\d \$$/;
const LARGEST_PER_SHARE = 100_000;
/** In won or yen, or on a very dear share, this runs to thousands. */
const EARNED_PER_SHARE =
  /^(?:(?:basic|diluted|and|net) )*(?:\(?(?:earnings|income|loss|profit)\)?[ /]+)+per (?:[a-z]+ ){0,5}share(?: \(\D*\))?$/i;
const GROUPS_WITH_POINTS = /BRL|IDR|TRY|DKK|CLP|COP|ARS|VND/;
const COUNTS_CENTS = /^$|USD|EUR|AUD|NZD|SGD|HKD|MYR|ZAR|CAD|AED|KWD|BHD|JOD|OMR/;
const PER_SHARE_RESULT = /\b(?:earnings|loss|[ed]ps|dividends?|basic|diluted)\b/i;
const PAID_PER_SHARE = /\b(?:dividends?|distributions?|book value)\b/i;

function amongWholeMoney({ moneyDecimals = 2 }: Signs, { note }: TableUnits): boolean {
  return Boolean(note?.amounts) && moneyDecimals < 2;
}

function isPerShare(amount: Amount, { label, header, row, heading, column, signs, table }: Surroundings): boolean {
  if (row.unitPrice || column.unitPrice || amount.scale) return false;
  if (column.kind === 'per-share') return true;
  const size = Math.abs(amount.number);
  if (row.kind === 'per-share' && EARNED_PER_SHARE.test(label) && size < LARGEST_PER_SHARE) return true;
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
  // Tenths among whole dollars are not dollars.
  const finerThanMoney = amount.decimals === 1 && signs.moneyDecimals === 0;
  if (!signs.currencyInRow && finerThanMoney && (row.hint ?? heading.hint) === 'shares') return true;
  if (!signs.currencyInRow && dilutionKind(label, amount.decimals) === 'shares') return true;
  if (table.countsShares) return !signs.currencyInRow && !signs.continuesPercent;
  if (table.monetary) return false;
  return [heading.hint, table.caption.kind, table.caption.hint].includes('shares');
}

function kindOf(amount: Amount, around: Surroundings): UnitKind {
  const { row, heading, column, signs, table } = around;
  if (amount.measure) return amount.measure.kind;
  if (inCents(amount, around) && (amount.word || row.cents)) return 'per-share';
  if (
    inCents(amount, around) &&
    [row, heading, column].some(({ kind }) => kind === 'per-share') &&
    row.kind !== 'shares' &&
    !row.note
  )
    return 'per-share';
  if (amount.word) return /^shares/i.test(amount.word) ? 'shares' : 'number';
  if (amount.currencySign) return isPerShare(amount, around) ? 'per-share' : 'money';
  // A column of floor space may end in a row of rents.
  const isSigned = signs.currencyInColumn && (column.counts !== 'area' || signs.sign !== undefined);
  const named =
    (isSigned ? undefined : column.kind) ??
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
  return table.monetary ||
    column.note?.currency ||
    row.note?.currency ||
    row.note?.moneyOnly ||
    column.note?.moneyOnly ||
    column.currency
    ? 'money'
    : 'number';
}

/** The nearest word on the currency wins. `assumed` is set where only the rest of the filing has one. */
function currencyIn(
  amount: Amount,
  { header, row, column, heading, signs, table }: Surroundings,
): { currency?: string; assumed: boolean } {
  const { currency: reporting } = table.conventions;
  const named = [column, row, heading].map((each) => each.note?.currency ?? each.currency).find(Boolean);
  const stated = (named ?? table.note?.currency)?.replace('¥', currencyOf('¥', reporting));
  const headed = HEADS_DOLLARS.test(header) ? '$' : undefined;
  const sign = amount.currencySign ?? headed ?? (stated ? undefined : (signs.sign ?? table.sign));
  const currency = amount.measure?.currency ?? (sign ? currencyOf(sign, stated ?? reporting) : (stated ?? reporting));
  return { currency, assumed: !stated && !amount.measure?.currency && (!sign || (sign === '$' && !reporting)) };
}

/**
 * Earnings or a dividend for each share, with no sign or word for its unit. In Britain those are mostly pence, and
 * elsewhere "64.2" is as likely cents, since nobody gives dollars or euros a share to one decimal.
 */
function mayBeCents(amount: Amount, { label, row, column, heading, signs }: Surroundings, currency = ''): boolean {
  const named = [row, heading].some((each) => each.currency ?? each.note) || (column.currency && !column.note);
  if (named || signs.currencyInRow || amount.dash || !PER_SHARE_RESULT.test(label)) return false;
  return currency === 'GBP' || (COUNTS_CENTS.test(currency) && amount.decimals < 2 && Math.abs(amount.number) >= 5);
}

export function measure(amount: Amount, around: Surroundings): Pick<Figure, 'unit' | 'scale' | 'guessed'> {
  const kind = kindOf(amount, around);
  const scale = scaleOf(kind, amount, around);
  const inUnknownCoin = amount.word !== undefined && around.row.kind === 'per-share';
  if (kind === 'number' && (inUnknownCoin || (around.table.scaleUnread && scale === 0 && !around.row.counts)))
    return { unit: { kind }, scale, guessed: 'scale' };
  if (kind !== 'money' && kind !== 'per-share') return { unit: { kind }, scale };
  const { currency, assumed } = currencyIn(amount, around);
  const unit: Unit = currency ? { kind, currency } : { kind };
  if (kind === 'per-share' && scale === 0 && mayBeCents(amount, around, currency))
    return { unit, scale: currency === 'GBP' || currency === 'ZAR' ? -2 : 0, guessed: 'scale' };
  // In much of Europe "4.812" is nearly five thousand, and nothing in such a table says which is meant.
  const mayBeGrouped =
    amount.decimals === 3 && kind === 'money' && !amount.scale && Boolean(scale) && currency !== 'USD';
  if (mayBeGrouped)
    return {
      unit,
      scale: GROUPS_WITH_POINTS.test(currency ?? '') || (currency === 'EUR' && scale === 3) ? scale! + 3 : scale,
      guessed: 'scale',
    };
  const unread =
    around.table.scaleUnread &&
    kind === 'money' &&
    Boolean(scale) &&
    !amount.scale &&
    !around.row.note &&
    !around.column.note;
  if ((scale === null || unread) && !amount.dash) return { unit, scale, guessed: 'scale' };
  return { unit, scale, guessed: assumed && around.table.conventions.currencyInDoubt ? 'currency' : undefined };
}
