import { expectedUnit } from '../../glossary/term';
import { describeSplit, type Split } from '../../library/splits';
import { combine, leaf, type Bound } from './bound';

/** A split changes neither of these. */
const FIXED_BY_CHARTER = /\bpar\b|authori[sz]ed|preferred/i;
const PER_SHARE = /\bper (?:\w+ ){0,2}share\b/i;
const MOST_PER_SHARE = 10_000;

/** Whether a split changes an amount, and how. A reader may take a per-share amount for plain money, so its name counts too. */
export function shareUnitOf({ unit, choices }: Bound): 'per-share' | 'shares' | undefined {
  const [{ figure, term } = {}] = choices;
  if (!figure || FIXED_BY_CHARTER.test(figure.label.split(/[,(]/)[0]!)) return undefined;
  if (unit === 'per-share' || unit === 'shares') return unit;
  if (unit !== 'money' && unit !== 'number') return undefined;
  if (expectedUnit(term) === 'shares' && unit === 'number') return 'shares';
  return Math.abs(figure.value) < MOST_PER_SHARE && (expectedUnit(term) === 'per-share' || PER_SHARE.test(figure.label))
    ? 'per-share'
    : undefined;
}

/** A per-share amount or a share count, on the share basis after some splits. */
export function afterSplits(printed: Bound, splits: Split[]): Bound {
  if (!shareUnitOf(printed)) return printed;
  return splits
    .filter(({ unconfirmed }) => !unconfirmed)
    .reduce((bound, { ratio }) => {
      const value = Math.max(ratio, 1 / ratio);
      const factor = leaf({ kind: 'constant', value, label: describeSplit(ratio) }, value, 'number');
      return combine(ratio > 1 === (shareUnitOf(printed) === 'shares') ? 'multiply' : 'divide', bound, factor);
    }, printed);
}
