import type { UnitKind } from '../../filing/amounts/unit';
import labelWords from '../../financials/lines/labelWords.json';
import type { Line } from '../../financials/lines/lines';
import { expectedUnit } from '../../glossary/term';
import type { Item } from '../../query/expression';
import { LIGHT_WEIGHT, stemsOf } from '../../text/words';
import { directCoverage } from './coverage';

const OTHER_UNIT = -4;
const NOT_PER_UNIT = -1.5;
const PER = /\b(?:per|average|each)\b|\//i;
const RATES = stemsOf(labelWords.rates);
const FRACTIONS: UnitKind[] = ['percent', 'points', 'ratio'];

function scoreAgainst(unit: UnitKind, kind: UnitKind, isOfTerm: boolean): number {
  if (unit === kind) return 0;
  if (kind === 'number') return unit === 'shares' ? -0.2 : -0.7;
  if (unit === 'number') return kind === 'shares' || kind === 'days' ? 0 : OTHER_UNIT / 2;
  return FRACTIONS.includes(unit) === FRACTIONS.includes(kind) ? OTHER_UNIT * (isOfTerm ? 0.7 : 0.2) : OTHER_UNIT;
}

function isPerUnit({ label, header, caption, parents, figures }: Line): boolean {
  return (
    figures[0]?.unit.kind === 'per-share' || [label, header, caption, ...parents].some(({ text }) => PER.test(text))
  );
}

/** What it costs for a line to measure something other than the item does. A "rate" is a fraction, and little else is. */
export function unitScore({ term, words, perUnit, unit = expectedUnit(term) }: Item, line: Line): number {
  const kind = line.figures[0]?.unit.kind ?? 'number';
  const rateWords = words.filter(({ stem }) => RATES.has(stem));
  const isFraction = FRACTIONS.includes(kind);
  const lacksRate =
    !isFraction &&
    rateWords.some((word) => word.stem !== 'share' && word.weight >= LIGHT_WEIGHT && directCoverage(word, line) === 0);
  const unsaid = kind === 'number' ? -0.2 : isFraction && rateWords.length === 0 ? -1.2 : 0;
  const lacksPer = perUnit && !isPerUnit(line);
  return (
    (lacksPer ? NOT_PER_UNIT : 0) + (unit ? scoreAgainst(unit, kind, term !== undefined) : unsaid) - Number(lacksRate)
  );
}
