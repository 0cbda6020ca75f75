import { type Addend, tryIn } from './evidence';
import { ASSETS, type Entry } from './grid';
import { type Freedom, runsTo } from './search';

/** Which rows a row adds up. One column that foots is enough to show it, so that the others can be tested. */
export interface Relation {
  total: Entry;
  addends: Addend[];
  /** How much likelier than chance it is, in bits. */
  score: number;
}

const FREEDOM: Record<Entry['wording'], Freedom> = {
  total: { turns: 3, skips: 1 },
  result: { turns: 4, skips: 1 },
  plain: { turns: 1, skips: 0 },
};
const ONLY_ADDING: Freedom = { turns: 0, skips: 0 };
const ONE_TURN: Freedom = { turns: 1, skips: 0 };
/** The bits of evidence that a row needs before it counts as a sum. */
const DOUBT: Record<Entry['wording'], number> = { total: 0, result: 4, plain: 8 };
const EQUITY = /equity|deficit/i;
const FROM_A_HEADING = 1.5;
const FAILING_COLUMN = 2;
const UNUSUAL_ROWS = 3;
/** In a column of small numbers nearly any guess comes close, and the first few are the simplest. */
const MOST_GUESSES = 40;

/** The two columns that say most. If a figure in one is wrong, the other still shows what adds up. */
function probesOf({ cells }: Entry): number[] {
  const digits = cells.map((cell) => (cell ? Math.abs(cell.number) / cell.step / (cell.isRate ? 1000 : 1) : -1));
  const places = cells.flatMap((cell, place) => (cell ? place : []));
  return places.sort((a, b) => digits[b]! - digits[a]!).slice(0, 2);
}

function evidenceFor(total: Entry, addends: Addend[]): number {
  let bits = addends[0]?.entry.opens ? FROM_A_HEADING : 0;
  let isShown = false;
  total.cells.forEach((cell, place) => {
    const trial = cell && tryIn(place, cell, addends);
    if (!trial?.present) return;
    bits += trial.ok ? trial.bits : cell?.isRate || cell?.figure.change ? 0 : -FAILING_COLUMN;
    isShown ||= trial.bits > 0;
  });
  return isShown ? bits : -Infinity;
}

function bestAmong(total: Entry, probes: number[], above: Entry[], freedom: Freedom, extra = 0): Relation | undefined {
  let best: Relation | undefined;
  for (const place of above.length > 0 ? probes : []) {
    const guesses = runsTo(total, place, above, freedom).sort((a, b) => a.cost - b.cost);
    for (const { addends, cost } of guesses.slice(0, MOST_GUESSES)) {
      const score = evidenceFor(total, addends) - cost - DOUBT[total.wording] - extra;
      if (score > (best?.score ?? 0)) best = { total, addends, score };
    }
  }
  return best;
}

function better(first: Relation | undefined, second: Relation | undefined): Relation | undefined {
  return second && second.score > (first?.score ?? 0) ? second : first;
}

function holdsEverywhere(relation: Relation | undefined): boolean {
  if (!relation || relation.addends.length < 2) return false;
  return relation.total.cells.every((cell, place) => !cell || cell.isRate || tryIn(place, cell, relation.addends).ok);
}

/** A row that is followed by its own parts, set further in. */
function headedBy(total: Entry, entries: Entry[]): Relation | undefined {
  const end = entries.findIndex(({ index, depth }) => index > total.index && depth <= total.depth);
  const below = entries.slice(total.index + 1, end < 0 ? undefined : end);
  const addends = below.filter(({ depth }) => depth === below[0]?.depth).map((entry): Addend => ({ entry, sign: 1 }));
  const score = addends.length > 1 ? evidenceFor(total, addends) - DOUBT.result : 0;
  return score > 0 ? { total, addends, score } : undefined;
}

/** A total that stands over its parts at their own depth, as "Total Oncology" may over its drugs. */
function leading(total: Entry, entries: Entry[]): Relation | undefined {
  const end = entries.findIndex(({ index, wording }) => index > total.index && wording === 'total');
  const addends = entries
    .slice(total.index + 1, end < 0 ? undefined : end)
    .map((entry): Addend => ({ entry, sign: 1 }));
  const relation = { total, addends, score: addends.length > 1 ? evidenceFor(total, addends) - DOUBT.plain : 0 };
  return relation.score > 0 && holdsEverywhere(relation) ? relation : undefined;
}

/** Reads a grid from the top, as an accountant would: each total takes the place of the rows that it adds up. */
export function relationsIn(entries: Entry[], onlyWorded = false): Relation[] {
  const relations: Relation[] = [];
  const leaves: Entry[] = [];
  const subtotals: Entry[] = [];
  const namesakes = new Map<string, Entry[]>();
  const details = new Set<Entry>();
  let open: Entry[] = [];
  /** The same, had only the rows that are called totals been taken for them. */
  let cautious: Entry[] = [];
  for (const total of entries) {
    const { wording, label } = total;
    const probes = (onlyWorded || details.has(total)) && wording === 'plain' ? [] : probesOf(total);
    let found = bestAmong(total, probes, open, FREEDOM[wording]);
    if (wording !== 'plain' && subtotals.length > 0 && !holdsEverywhere(found)) {
      if (cautious.length !== open.length) found = better(found, bestAmong(total, probes, cautious, ONE_TURN, 1));
      found = better(found, bestAmong(total, probes, leaves, ONE_TURN, UNUSUAL_ROWS));
      const ownSide = EQUITY.test(label) ? subtotals.filter((entry) => !ASSETS.test(entry.label)) : subtotals;
      found = better(found, bestAmong(total, probes, ownSide, ONE_TURN, UNUSUAL_ROWS));
    }
    // "Net sales" under "Consolidated" adds up "Net sales" under each segment.
    const sameName = namesakes.get(label) ?? [];
    const across =
      sameName.length > 1 && !holdsEverywhere(found) && bestAmong(total, probes, sameName, ONLY_ADDING, UNUSUAL_ROWS);
    namesakes.set(label, [...sameName, total]);
    if (across && across.addends.length > 1 && better(found, across) === across) relations.push(across);
    else if (found) {
      const first = found.addends[0]!.entry.index;
      open = open.filter(({ index }) => index < first);
      if (wording === 'total') cautious = cautious.filter(({ index }) => index < first);
      relations.push(found);
    }
    const headed =
      entries[total.index + 1]?.depth === total.depth + 1
        ? headedBy(total, entries)
        : wording === 'total' && !found && leading(total, entries);
    if (headed) relations.push(headed);
    for (const { entry } of headed ? headed.addends : []) details.add(entry);
    if (details.has(total)) continue;
    (found || wording === 'total' ? subtotals : leaves).push(total);
    // Equity is assets less liabilities, but it is not on a balance sheet that they are taken away.
    if (ASSETS.test(label)) [open, cautious] = [[], []];
    else
      [open, cautious] = [
        [...open, total],
        [...cautious, total],
      ];
  }
  return relations;
}
