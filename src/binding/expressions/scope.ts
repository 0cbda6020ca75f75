import type { Term } from '../../glossary/term';
import type { Listing } from '../../library/listing';
import type { Expression, Item } from '../../query/expression';
import { keyOfItem, type Wanted } from '../figures/findFigures';
import type { Bound } from './bound';

/** What holds for every item inside an expression. */
export interface Scope {
  period: Wanted | undefined;
  /** What narrows a metric, such as a segment's name or a basis, narrows each of its line items. */
  narrowing: Omit<Item, 'term'>;
  /** The terms whose formulas are being expanded, which guards against one defined by itself. */
  within: Term[];
  /** The last filing that may be used. */
  asOf?: Listing;
}

export type Bind = (expression: Expression, scope: Scope) => Bound[];

export function keyOfScope({ period, narrowing, within, asOf }: Scope): string {
  return JSON.stringify([period, keyOfItem(narrowing), narrowing.basis, narrowing.members, within.length, asOf?.id]);
}

/** Whether something is asked of a part of the company, or of a particular kind of it. */
export function isNarrowed({ words, members = [] }: Pick<Item, 'words' | 'members'>): boolean {
  return members.length > 0 || words.some((word) => word.weight >= 0.5);
}
