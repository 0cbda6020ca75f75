/** Where a candidate stands, and how it is tied to the others. The trained weights depend on the order of each list. */
import type { Figure } from '../filing/filing';
import type { AskedWord } from './askedWords';
import vocabulary from './cues.json';
import type { Entry } from './factIndex';
import { lexiconOf } from './lexicon';
import type { Query } from './query';

export const LINKS = 8;

const MARKS = vocabulary.marks.map((pattern) => new RegExp(pattern, 'i'));
const REACH = 6;
/** Small round numbers recur by chance. */
const TELLING_DIGITS = /[1-9]\.?\d\.?0*[1-9]|[1-9]\.\d|[1-9]{2}/;

export function surroundings(query: Query, asked: AskedWord[], candidates: Entry[]): number[][] {
  const { entries } = query.index;
  const lexicon = lexiconOf(query.index);
  const likeness = new Map<string, number>();
  for (const { stem, relatives } of asked) {
    for (const [relative, alike] of [...relatives, [stem, 1] as const])
      likeness.set(relative, Math.max(alike, likeness.get(relative) ?? 0));
  }
  const shareAsked = (stems: Set<string>): number =>
    [...stems].reduce((sum, stem) => sum + (likeness.get(stem) ?? 0), 0) / Math.max(1, stems.size);

  return candidates.map((entry) => {
    const { fact, table, position } = entry;
    const { label, parents, caption } = lexicon.wordingOf(entry);
    const nearnessToTable = (direction: number): number => {
      for (let distance = 1; distance <= REACH && !table; distance++)
        if (entries[position + direction * distance]?.table) return 1 / distance;
      return 0;
    };
    const years = new Set(fact.figures.flatMap(({ period }) => period?.fiscalYear ?? []));
    return [
      nearnessToTable(1),
      nearnessToTable(1) === 1,
      nearnessToTable(-1),
      ...MARKS.map((mark) => mark.test(fact.row?.label ?? fact.text)),
      ...[label, parents, caption].map(shareAsked),
      query.years.filter((year) => years.has(year)).length / Math.max(1, query.years.length),
      query.years.length > 0 && years.size > 0 && !query.years.some((year) => years.has(year)),
      Math.log1p(years.size),
      fact.figures.filter(({ change }) => change).length / Math.max(1, fact.figures.length),
      fact.figures.some(({ xbrl }) => xbrl && Object.keys(xbrl.dimensions).length > 0),
    ].map(Number);
  });
}

/** For each pair of candidates, the ways in which the second is tied to the first, as bits. */
export function links({ index }: Query, candidates: Entry[]): Uint8Array {
  const amounts = candidates.map(({ fact }) => new Set(fact.figures.flatMap(tellingAmount)));
  const holders = new Map<number, number[]>();
  amounts.forEach((own, at) => own.forEach((amount) => holders.set(amount, [...(holders.get(amount) ?? []), at])));
  const totals = candidates.map((entry) => totalBelow(entry, index.entries));
  const introduced = candidates.map(({ table, position }) => (table ? undefined : index.entries[position + 1]?.table));

  const bits = new Uint8Array(candidates.length ** 2);
  candidates.forEach((first, row) => {
    const repeating = new Set([...amounts[row]!].flatMap((amount) => holders.get(amount) ?? []));
    candidates.forEach((second, column) => {
      if (row === column) return;
      const sameTable = first.table !== undefined && first.table === second.table;
      const ties = [
        sameTable && second.position < first.position,
        sameTable && second.position > first.position,
        second.position === first.position - 1,
        second.position === first.position + 1,
        repeating.has(column),
        totals[column] === first || (second.table !== undefined && introduced[row] === second.table),
        totals[row] === second,
        sameTable && first.label.length > 0 && wordingAlike(first, second),
      ];
      bits[row * candidates.length + column] = ties.reduce((sum, tie, bit) => sum + (Number(tie) << bit), 0);
    });
  });
  return bits;
}

function tellingAmount({ number }: Figure): number[] {
  return TELLING_DIGITS.test(String(number)) ? [Math.abs(number)] : [];
}

/** The next total in a row's table, which it is probably part of. */
function totalBelow({ table, position }: Entry, entries: Entry[]): Entry | undefined {
  for (let at = position + 1; table && entries[at]?.table === table; at++)
    if (entries[at]!.fact.row?.total) return entries[at];
  return undefined;
}

/** Such as the opening and closing balances of a roll-forward, or one line item under two segments. */
function wordingAlike(first: Entry, second: Entry): boolean {
  const shared = first.label.filter((stem) => second.label.includes(stem)).length;
  return 2 * shared >= Math.max(first.label.length, second.label.length);
}
