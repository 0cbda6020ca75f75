import type { Figure } from '../../../filing/filing';
import type { BreakdownLine } from '../../../financials/meaning';
import type { Group } from './group';
import type { Surroundings } from './surroundings';
import type { Wanted } from './wanted';

/** One group, set against one question. */
export interface Sighting {
  group: Group;
  wanted: Wanted;
  members: BreakdownLine[];
  /** Those of its members, for the period that is asked about. There are at least two. */
  figures: [Figure, ...Figure[]];
  around: Surroundings;
  add: (feature: string, value?: number | boolean) => void;
}

export function share<T>(items: T[], test: (item: T) => boolean): number {
  return items.filter(test).length / Math.max(1, items.length);
}
