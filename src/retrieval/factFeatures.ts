import type { UnitKind } from '../filing/amounts/unit';
import type { Statement } from '../filing/filing';
import type { Entry } from './factIndex';
import { isLabelled, mentionsReported, questionShare, shareAsked, type Query } from './query';
import { overlap } from './search';
import { cuesIn, pairsOf, yearsIn } from './stems';

const STATEMENTS: Statement[] = ['income', 'comprehensive-income', 'balance', 'cash-flow', 'equity'];
const UNITS: UnitKind[] = ['money', 'per-share', 'shares', 'percent', 'number'];

type Feature = number | boolean;

/** What the feature ranker reads: one row for each candidate. The trained weights depend on this order. */
export function factFeatures(query: Query, candidates: Entry[]): number[][] {
  const overlaps = candidates.map((entry) => overlapsOf(query, entry));
  const standings = standingsOf(overlaps);
  const ofQuestion = questionFeatures(query);
  const bestInTable = new Map<unknown, number>();
  candidates.forEach(({ table }, at) =>
    bestInTable.set(table, Math.max(bestInTable.get(table) ?? 0, overlaps[at]![0]!)),
  );

  return candidates.map((entry, at) =>
    [
      ...overlaps[at]!,
      ...standings[at]!,
      bestInTable.get(entry.table)!,
      ...neighbourFeatures(query, entry),
      ...mentionFeatures(query, entry),
      ...yearFeatures(query, entry),
      ...shapeFeatures(query, entry),
      ...cuesIn(entry.table ? new Set(entry.label) : entry.words),
      ...ofQuestion,
    ].map(Number),
  );
}

function overlapsOf(query: Query, entry: Entry): number[] {
  return [
    overlap(query, entry),
    questionShare(query, entry.words),
    questionShare(query, entry.words, entry.context),
    questionShare(query, new Set(entry.label)),
    questionShare(query, entry.headers),
    questionShare(query, entry.context),
    shareAsked(query, entry.label),
    shareAsked(query, entry.label, true),
    shareAsked(query, entry.parents),
    shareAsked(query, entry.words),
    shareAsked(query, entry.context),
    Math.log1p(new Set(pairsOf(entry.stems).filter((pair) => query.pairs.has(pair))).size),
  ];
}

/** Each overlap's gap to the best candidate, and its rank. */
function standingsOf(overlaps: number[][]): number[][] {
  const columns = (overlaps[0] ?? []).map((_, column) => overlaps.map((row) => row[column]!).sort((a, b) => b - a));
  return overlaps.map((row) =>
    row.flatMap((value, column) => [columns[column]![0]! - value, 1 / (1 + columns[column]!.indexOf(value))]),
  );
}

function neighbourFeatures(query: Query, { position, table }: Entry): Feature[] {
  return [-2, -1, 1].flatMap((offset) => {
    const neighbour = query.index.entries[position + offset];
    return neighbour ? [questionShare(query, neighbour.words), neighbour.table === table] : [0, false];
  });
}

function mentionFeatures(query: Query, entry: Entry): Feature[] {
  const reported = mentionsReported(query, entry);
  const explained = reported.map((mention) => mention.stems);
  return [
    reported.length > 0,
    reported.some((mention) => isLabelled(entry, mention)),
    reported.some(({ statement }) => statement !== undefined && statement === entry.table?.statement),
    questionShare(query, ...explained),
    questionShare(query, entry.words, ...explained),
    questionShare(query, entry.words, entry.context, ...explained),
  ];
}

function yearFeatures({ years, index }: Query, entry: Entry): Feature[] {
  const [first = 0, last = 0] = [years[0], years.at(-1)];
  const labelYears = yearsIn(entry.fact.row?.label ?? '');
  return [
    years.filter((year) => entry.years.includes(year)).length / Math.max(1, years.length),
    Math.log1p(entry.years.length),
    entry.years.includes(index.filing.period?.fiscalYear ?? 0),
    labelYears.length > 0,
    labelYears.some((year) => years.includes(year)),
    labelYears.some((year) => first < year && year < last),
    labelYears.includes(first - 1),
    labelYears.includes(last + 1),
  ];
}

function shapeFeatures({ index }: Query, { fact, table, position, stems, label, parents }: Entry): Feature[] {
  const { figures } = fact;
  const sameTable = (offset: number): boolean =>
    table !== undefined && index.entries[position + offset]?.table === table;
  return [
    table !== undefined,
    fact.row?.total ?? false,
    sameTable(-1),
    sameTable(-2),
    sameTable(1),
    sameTable(2),
    Math.log1p(table?.rows.length ?? 0),
    figures.length === 0,
    Math.log1p(figures.length),
    Math.log1p(stems.length),
    Math.log1p(label.length),
    parents.length > 0,
    position / index.entries.length,
    figures.some((figure) => figure.number < 0),
    figures.some(({ period }) => period?.months === 3),
    figures.some(({ period }) => period?.months === 6 || period?.months === 9),
    ...UNITS.map((kind) => figures.some((figure) => figure.unit.kind === kind)),
    ...STATEMENTS.map((statement) => table?.statement === statement),
  ];
}

function questionFeatures({ words, weights, years, mentions, index }: Query): Feature[] {
  return [
    Math.log1p(words.size),
    weights.size / Math.max(1, words.size),
    years.length === 0,
    years.length > 1,
    Math.log1p(mentions.length),
    Math.log1p(index.entries.length),
    ...cuesIn(words),
  ];
}
