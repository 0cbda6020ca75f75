import { currencyOf } from '../notation';
import type { Unit, UnitKind } from '../unit';
import type { Amount } from './amount';
import type { Line } from './hierarchy';
import { readScaleNote, type ScaleNote } from './scaleNote';

/** What the words of a label or header say about the numbers beside or under them. */
export interface Wording {
  kind?: UnitKind;
  /** Points are counted in basis points. */
  basisPoints?: boolean;
  note?: ScaleNote;
}

const KINDS: [RegExp, UnitKind][] = [
  [/\b(?:basis points|bps)\)?$|\((?:in )?(?:basis points|bps|pts|points)\)/i, 'points'],
  [/(?<![\d/] ?)%|\bpercent(?:age)?s?\b(?!.{0,3}of.completion)/i, 'percent'],
  [
    /\b(?:shares|units) (?:used|outstanding)|\bnumber of (?:\w+ ){0,3}(?:shares|options|units|rsus|warrants|awards|securities)|\baverage (?:\w+ ){0,4}(?:shares|units)\b|\bdenominator\b|\(shares\)|\bin shares\b/i,
    'shares',
  ],
  [
    /^(?!.*(?:\$ ?[\d.]|\d cents|par value|except per|numerator)).*(?:\bper[ -](?:[\w-]+ ){0,4}(?:share|unit|ads)\b|\beps\b)|\b(?:exercise|share|stock|grant|strike|market) price\b|\baverage (?:price|(?:grant[ -]date )?fair value)|\baverage grant/i,
    'per-share',
  ],
  [/\b(?:in|number of) days\b|\(days\)|^days\b/i, 'days'],
  [
    /\((?:in )?(?:years|months)\)|\bin years\b|\bcontractual (?:life|term)\b|\bnumber of\b|^(?:total )?(?:employees|headcount)\b|\bstore count\b/i,
    'number',
  ],
  [/\bratio\b/i, 'ratio'],
];
const NAMES_SHARES = /\b(?:shares|options|rsus|psus|warrants|(?:stock|share) (?:units|awards))\b/i;
const NAMES_MONEY =
  /\$|\b(?:amounts?|dollars?|value|cost|expense|proceeds|payments?|capital|earnings|income|deficit|equity)\b/i;

export function readWording(text: string): Wording {
  const note = readScaleNote(text);
  const words = text.replace(/\bexcept\b[^)]*/gi, '');
  let kind = KINDS.find(([pattern]) => pattern.test(words))?.[1];
  if (!kind && NAMES_SHARES.test(words) && !NAMES_MONEY.test(words) && !/\d/.test(words.replace(/\d{4}/g, '')))
    kind = 'shares';
  return { kind, basisPoints: kind === 'points' && /basis|bps/i.test(words), note };
}

/** The signs printed along one row or down one column. Filers print "$" and "%" only on the first and last rows. */
export interface Signs {
  currency: boolean;
  percent: boolean;
}

export function signsOf(amounts: (Amount | undefined)[]): Signs {
  return {
    currency: amounts.some((amount) => amount?.currencySign),
    percent: amounts.some((amount) => amount?.measure?.kind === 'percent'),
  };
}

/** Everything that bears on the unit and scale of one amount. */
export interface Surroundings {
  row: Wording;
  /** The nearest heading above the row that says anything. */
  heading: Wording;
  column: Wording;
  rowSigns: Signs;
  columnSigns: Signs;
  /** Whether the nearest sign above it in its column is "%". */
  underPercent: boolean;
  /** Whether "$" or the like is printed anywhere in the table. */
  monetary: boolean;
  note?: ScaleNote;
  currency: string;
}

export function wordingOfHeadings({ headings }: Line, read: (text: string) => Wording): Wording {
  const wordings = headings.map(read).reverse();
  return { kind: wordings.find(({ kind }) => kind)?.kind, note: wordings.find(({ note }) => note)?.note };
}

function kindOf(amount: Amount, around: Surroundings): UnitKind {
  const { row, heading, column, rowSigns, columnSigns, monetary, note } = around;
  if (amount.measure) return amount.measure.kind;
  if (amount.word) return /^shares/i.test(amount.word) ? 'shares' : 'number';
  const small = amount.decimals > 0 || amount.dash || Math.abs(amount.number) < 100;
  const perShare = column.kind === 'per-share' || (small && (row.kind ?? heading.kind) === 'per-share');
  if (amount.currencySign) return perShare ? 'per-share' : 'money';

  const fitsPercent = Math.abs(amount.number) < 1000;
  if (fitsPercent && (column.kind === 'percent' || column.kind === 'points') && !columnSigns.currency)
    return column.kind;
  if (fitsPercent && around.underPercent && !columnSigns.currency) return 'percent';
  if (column.kind && column.kind !== 'percent' && (column.kind === 'per-share' || !columnSigns.currency))
    return column.kind;
  if (perShare) return 'per-share';
  const named = row.kind ?? heading.kind;
  if (named === 'percent') {
    if (fitsPercent) return named;
  } else if (named && named !== 'per-share' && !rowSigns.currency) return named;
  if (fitsPercent && around.underPercent && !rowSigns.currency && (amount.decimals > 0 || amount.dash))
    return 'percent';
  if (!monetary && note?.shares !== undefined && note.amounts === undefined) return 'shares';
  return monetary || note?.amounts !== undefined ? 'money' : 'number';
}

function scaleOf(kind: UnitKind, amount: Amount, { row, heading, column, note }: Surroundings): number | null {
  if (amount.measure) return amount.measure.scale;
  if (amount.scale !== undefined) return amount.scale;
  if (kind === 'percent') return -2;
  if (kind === 'points') return (row.basisPoints ?? column.basisPoints) ? -4 : -2;
  const near = [row.note, column.note, heading.note];
  if (kind === 'shares') {
    const own = near.find(Boolean);
    const stated = own?.shares ?? own?.amounts ?? note?.shares;
    if (stated !== undefined) return stated;
    // Nobody has a hundred trillion shares, and nobody counts tenths of one.
    const scale = note?.amounts ?? 0;
    return Math.abs(amount.number) * 10 ** scale > 5e10 || (note?.moneyOnly && amount.decimals === 0) ? 0 : scale;
  }
  if (kind === 'money') return [...near, note].find((each) => each?.amounts !== undefined)?.amounts ?? null;
  return kind === 'number' && !amount.word ? (row.note?.amounts ?? column.note?.amounts ?? 0) : 0;
}

export function measure(amount: Amount, around: Surroundings): { unit: Unit; scale: number | null } {
  const kind = kindOf(amount, around);
  const scale = scaleOf(kind, amount, around);
  if (kind !== 'money' && kind !== 'per-share') return { unit: { kind }, scale };
  const stated = around.column.note?.currency ?? around.note?.currency ?? around.currency;
  return { unit: { kind, currency: amount.currencySign ? currencyOf(amount.currencySign, stated) : stated }, scale };
}
