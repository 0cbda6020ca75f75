import type { Unit, UnitKind } from '../filing/amounts/unit';

/** What a number measures, as powers of money, shares and days, so that products and quotients work out their own. */
export interface Measure {
  money: number;
  shares: number;
  days: number;
  currency?: string;
  /** How to read it when every power is zero. */
  reading: 'percent' | 'points' | 'ratio' | 'number';
  /** It rests on a number whose unit is not known, so it clashes with nothing. */
  assumed: boolean;
  /** The power of ten in which the filing printed the figures behind it. */
  scale?: number;
}

export const PLAIN: Measure = { money: 0, shares: 0, days: 0, reading: 'number', assumed: false };

const MEASURES: Record<UnitKind, Partial<Measure>> = {
  money: { money: 1 },
  'per-share': { money: 1, shares: -1 },
  shares: { shares: 1 },
  days: { days: 1 },
  percent: { reading: 'percent' },
  points: { reading: 'points' },
  ratio: { reading: 'ratio' },
  number: { assumed: true },
};

export function measureOf({ kind, currency }: Unit, scale?: number): Measure {
  return { ...PLAIN, ...MEASURES[kind], currency, scale };
}

/** Money a day still reads as money; a measure with no name, such as dollars squared, is a `number`. */
export function unitOf({ money, shares, days, currency, reading }: Measure): Unit {
  const inCurrency = currency === undefined ? {} : { currency };
  if (money === 1 && shares === 0) return { kind: 'money', ...inCurrency };
  if (money === 1 && shares === -1) return { kind: 'per-share', ...inCurrency };
  if (money === 0 && shares === 1) return { kind: 'shares' };
  if (money !== 0 || shares !== 0) return { kind: 'number' };
  if (days === 0) return { kind: reading };
  return { kind: days === 1 ? 'days' : 'number' };
}

export function isDimensionless({ money, shares, days }: Measure): boolean {
  return money === 0 && shares === 0 && days === 0;
}
