/** What a number measures. `percent` and `points` hold fractions: 46.2% is 0.462. `number` is a count, or unknown. */
export type UnitKind = 'money' | 'per-share' | 'shares' | 'percent' | 'points' | 'ratio' | 'days' | 'number';

export interface Unit {
  kind: UnitKind;
  /** ISO 4217 code, for `money` and `per-share`. */
  currency?: string;
}

/** The unit as JSON output names it: `USD`, `USD/share`, `shares`, `percent`. */
export function unitName({ kind, currency }: Unit): string {
  if (currency === undefined) return kind;
  return kind === 'per-share' ? `${currency}/share` : currency;
}

/** The kind of a unit that `unitName` named. */
export function kindNamed(name: string): UnitKind {
  if (name.endsWith('/share')) return 'per-share';
  return /^[A-Z]{3}$/.test(name) ? 'money' : (name as UnitKind);
}
