import type { Company } from '../../library/company';
import type { Answer } from '../answer';
import { notFound } from '../notFound';
import { valuesIn, type GridRow, type PassageResult, type Result, type TableResult } from '../result';
import { sentenceCase } from '../shapes/grid';
import { opposite, type Order } from './peerRanking';
import { areComparable, calendarNotes, currencyClash, notesOf, type PeerAnswer } from './peerValue';

export interface PeerResult {
  company: Company;
  result: Result;
}

const MOST_PASSAGES = 3;
const LOSS = /(?<![(/]|or )\b(?:loss(?:es)?|lost|deficit|burn(?:ed|t)?|outflows?)\b/i;

function latestValues(peers: PeerResult[]): PeerAnswer[] {
  return peers.flatMap(({ company, result }) =>
    valuesIn(result)
      .slice(-1)
      .map((answer) => ({ company, answer })),
  );
}

/** What the companies' results have in common as one. A company that has no answer leaves it unsure. */
function pooled(question: string, peers: PeerResult[]): Omit<TableResult, 'kind' | 'columns' | 'rows' | 'display'> {
  const found = peers.map(({ result }) => result).filter(({ status }) => status !== 'not-found');
  const isSure = peers.every(({ result }) => result.status === 'answered');
  return {
    question,
    status: found.length === 0 ? 'not-found' : isSure ? 'answered' : 'unsure',
    confidence: found.length === 0 ? 0 : Math.min(...found.map(({ confidence }) => confidence)),
    facts: found.flatMap(({ facts }) => facts.filter(({ used }) => used)),
    definitions: found[0]?.definitions ?? [],
    notes: [
      ...calendarNotes(latestValues(peers)),
      ...notesOf(peers.map(({ company, result }) => ({ company, notes: result.notes }))),
    ],
  };
}

/** Each company's best passage, then their second best. */
function peerPassages(question: string, peers: PeerResult[]): PassageResult {
  const lists = peers.map(({ result }) => (result.kind === 'passage' ? result.passages : []));
  const passages = Array.from({ length: MOST_PASSAGES }, (_, rank) => lists.flatMap((list) => list[rank] ?? []))
    .flat()
    .slice(0, MOST_PASSAGES);
  const display = peers.find(({ result }) => result.status !== 'not-found')?.result.display ?? 'Not found';
  return { kind: 'passage', ...pooled(question, peers), display, passages };
}

/** Two lists of columns as one. A column that the first lacks goes before the next that they share, so years keep their order. */
function merged(columns: string[], more: string[]): string[] {
  const all = [...columns];
  for (const [at, column] of more.entries()) {
    if (all.includes(column)) continue;
    const next = more.slice(at).find((each) => all.includes(each));
    all.splice(next === undefined ? all.length : all.indexOf(next), 0, column);
  }
  return all;
}

/** The companies down the rows. Where each gave a table, its rows are kept under the columns of them all. */
export function peerTable(question: string, topic: string, peers: PeerResult[]): Result {
  if (peers.some(({ result }) => result.kind === 'passage')) return peerPassages(question, peers);
  const common = pooled(question, peers);
  if (common.status === 'not-found') return notFound(question, common.notes);
  const heading = sentenceCase(topic.replace(/^(?:what (?:is|was|were|are) )?(?:the )?|[?.]$/gi, ''));
  const grids = peers.map(({ result }) =>
    'rows' in result
      ? result
      : { columns: result.status === 'not-found' ? [] : [heading], rows: [{ label: '', cells: [result as Answer] }] },
  );
  const columns = grids.map((grid) => grid.columns).reduce(merged);
  const rows = grids.flatMap((grid, index) =>
    grid.rows.map(({ label, cells }): GridRow => {
      const { shortName } = peers[index]!.company;
      return {
        label: grid.rows.length > 1 ? `${shortName}: ${label}` : shortName,
        cells: columns.map((column) => cells[grid.columns.indexOf(column)] ?? null),
      };
    }),
  );
  const clash = currencyClash(latestValues(peers));
  const isOverTime = grids.some((grid) => 'chart' in grid && grid.chart === 'lines');
  return {
    kind: 'table',
    ...common,
    display: `${peers.length} companies`,
    columns,
    rows,
    ...(clash ? { notes: [clash, ...common.notes] } : { chart: isOverTime ? 'lines' : 'bars' }),
  };
}

/** The company with the highest or the lowest value, over the ranked table. */
export function peerChoice(question: string, topic: string, peers: PeerAnswer[], asked: Order): Result {
  const clash = currencyClash(peers);
  if (clash) return notFound(question, [clash]);
  // The largest loss is the lowest value.
  const order = LOSS.test(topic) && peers.some(({ answer }) => Number(answer.value) < 0) ? opposite(asked) : asked;
  const rank = ({ answer: { value } }: PeerAnswer): number =>
    typeof value === 'number' ? (order === 'highest' ? -value : value) : Number.MAX_VALUE;
  const ranked = peers.toSorted((a, b) => rank(a) - rank(b));
  const table = peerTable(
    question,
    topic,
    ranked.map(({ company, answer }) => ({ company, result: answer })),
  );
  if (table.kind !== 'table') return table;
  // One value alone is not the highest of anything.
  if (typeof ranked[1]?.answer.value !== 'number') return notFound(question, table.notes);
  const name = ranked[0]!.company.shortName;
  return { ...table, kind: 'choice', name, display: name, ...(!areComparable(peers) && { status: 'unsure' }) };
}
