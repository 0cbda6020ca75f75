import type { Addend } from './evidence';
import { ASSETS, type Entry } from './grid';
import type { Relation } from './relations';

const CURRENT = /^total current (?:assets|liabilities)$/i;
const GRAND = /^total (?:assets|liabilities)\b/i;
const TAKEN_AWAY = /^less\b/i;

/**
 * The main totals of a balance sheet that foot in no column, as when its only column has a wrong figure. What they add
 * up is plain from the layout: every row of their side that no other total has taken.
 */
export function byLayout(rows: Entry[], found: Relation[]): Relation[] {
  const known = new Map(found.map((relation) => [relation.total, relation]));
  const inferred: Relation[] = [];
  let open: Entry[] = [];
  for (const total of rows) {
    const isMain = CURRENT.test(total.label) || GRAND.test(total.label);
    const isPlain = open.length > 1 && open.every((entry) => known.has(entry) || entry.wording !== 'total');
    if (isMain && isPlain && !known.has(total)) {
      const addends = open.map((entry): Addend => ({ entry, sign: isTakenAway(entry) ? -1 : 1 }));
      inferred.push({ total, addends, score: 0 });
      known.set(total, inferred.at(-1)!);
    }
    const first = known.get(total)?.addends[0]?.entry.index ?? Infinity;
    open = ASSETS.test(total.label) ? [] : [...open.filter(({ index }) => index < first), total];
  }
  return inferred;
}

function isTakenAway({ label, cells }: Entry): boolean {
  return TAKEN_AWAY.test(label) && cells.every((cell) => !cell || cell.number >= 0);
}
