import { applyScale } from '../filing/amounts/notation';
import { kindNamed, type UnitKind } from '../filing/amounts/unit';
import { groupBy } from '../financials/groupBy';
import { decimalsOf } from '../program/decimal';
import { display, SCALE_NAMES } from '../program/display';
import { figuresOf } from '../program/operands';
import type { Cell, Row } from './statement';

/** How one sheet writes its amounts: bare, in one scale and currency that its title names. */
export interface Notation {
  /** The power of ten of amounts of money and numbers of shares. */
  scale: number;
  /** Of amounts of money. */
  decimals: number;
  currency?: string;
}

function commonest<Value>(values: Value[]): Value | undefined {
  return [...groupBy(values, (value) => value)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

export function kindOf({ answer: { unit } }: Cell): UnitKind {
  return kindNamed(unit ?? 'number');
}

export function currencyOf({ answer: { unit } }: Cell): string | undefined {
  return /^[A-Z]{3}/.exec(unit ?? '')?.[0];
}

/** The scale and the decimals in which most of the rows' amounts were printed. */
export function notationFor(rows: Pick<Row, 'cells'>[]): Notation {
  const cells = rows.flatMap((row) => row.cells.filter((cell) => cell !== undefined));
  const figures = cells.flatMap(({ answer }) => figuresOf(answer.steps)).filter(({ unit }) => unit.kind === 'money');
  const scale = commonest(figures.map((figure) => figure.scale ?? 0)) ?? 0;
  const decimals = commonest(figures.map(({ value }) => Math.min(1, decimalsOf(applyScale(value, -scale))))) ?? 0;
  return {
    scale: scale in SCALE_NAMES ? scale : 0,
    decimals,
    currency: commonest(cells.flatMap((cell) => currencyOf(cell) ?? [])),
  };
}

/** `USD and shares in millions, except per share`. */
export function describeNotation({ scale, currency }: Notation, rows: Pick<Row, 'cells'>[]): string {
  const kinds = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell) => (cell ? kindOf(cell) : []))));
  if (!kinds.has('money')) return '';
  if (scale === 0) return currency ?? '';
  const what = `${currency ?? 'Amounts'}${kinds.has('shares') ? ' and shares' : ''}`;
  return `${what} in ${SCALE_NAMES[scale]}s${kinds.has('per-share') ? ', except per share' : ''}`;
}

export interface Digits {
  scale: number;
  decimals: number;
  suffix: string;
}

/** Every cell of one kind has the same decimals, so that a column of them lines up. */
export function digitsOf(kind: UnitKind, value: number, { scale, decimals }: Notation): Digits {
  switch (kind) {
    case 'money':
      return { scale, decimals, suffix: '' };
    case 'shares':
      return { scale, decimals: scale >= 6 ? 1 : 0, suffix: '' };
    case 'percent':
    case 'points':
      return { scale: -2, decimals: 1, suffix: kind === 'percent' ? '%' : ' pts' };
    case 'ratio':
      return { scale: 0, decimals: 2, suffix: 'x' };
    case 'days':
      return { scale: 0, decimals: 1, suffix: '' };
    case 'per-share':
      return { scale: 0, decimals: decimalsOf(value) === 3 ? 3 : 2, suffix: '' };
    case 'number':
      return { scale: 0, decimals: Math.min(2, decimalsOf(value)), suffix: '' };
  }
}

/** `1,234`, `(56.7%)`, `0.87x`. An amount in another currency than the sheet's says so. */
export function cellText(cell: Cell, notation: Notation): string {
  const { scale, decimals, suffix } = digitsOf(kindOf(cell), cell.value, notation);
  if (cell.value === 0 && suffix === '') return '–';
  const digits = display(Math.abs(applyScale(cell.value, -scale)), { kind: 'number' }, { scale: 0, decimals });
  const currency = currencyOf(cell);
  const text = `${currency && currency !== notation.currency ? `${currency} ` : ''}${digits}${suffix}`;
  return cell.value < 0 && /[1-9]/.test(digits) ? `(${text})` : text;
}
