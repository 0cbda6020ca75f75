import type { Financials } from '../../../financials/financials';
import type { BreakdownLine } from '../../../financials/meaning';
import { nameKey } from '../../../financials/members/names';
import { remember } from '../../../financials/remember';
import type { Glossary } from '../../../glossary/glossary';
import { membersOf } from './group';

const segmentsByFiling = new WeakMap<Financials, string[]>();

/** The company's segments as its revenue or its profit has them, each as its `nameKey`. */
export function segmentsOf({ financials, glossary }: { financials: Financials; glossary: Glossary }): string[] {
  return remember(segmentsByFiling, financials, () => {
    const breakdowns = ['revenue', 'operating income'].flatMap((name) => {
      const term = glossary.lookup(name);
      return term ? financials.breakdownsOf(term) : [];
    });
    const first = breakdowns.find(({ axis, within }) => axis === 'segment' && within.length === 0);
    return first ? membersOf(first).map(({ name }) => nameKey(name)) : [];
  });
}

/** Whether a line bears a segment's name, perhaps with a word or two more, as "Pharmaceutical segment profits" does. */
export function isSegment({ name }: Pick<BreakdownLine, 'name'>, segments: string[], needs?: 'whole'): boolean {
  const key = ` ${nameKey(name)} `;
  return segments.some(
    (segment) => key.includes(` ${segment} `) || (!needs && key.length > 5 && ` ${segment} `.includes(key)),
  );
}
