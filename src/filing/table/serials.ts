import { isValue, leftEdgeOf } from './boundary';
import type { Entry, GridRow } from './layout';

const SERIAL = /^\(?(?:\d{1,2}|[IVXivx]{1,5}|[A-Za-z])[.)]?$/;
const HEADS_SERIALS = /^(?:s[rl]?\.? ?n(?:o|r)?\.?|serial (?:no\.?|number))$/i;
const HEADS_LABELS = /^particulars$/i;
const FEWEST_RANKED = 3;

/** Rows numbered from 1, each with a name beside its number, under no header: the largest tenants or customers. */
function isRanking(rows: GridRow[], edge: number): boolean {
  const atEdge = rows.filter(({ entries }) => entries[0]?.from === edge && !/^total/i.test(entries[0].content.text));
  const isRanked = ({ entries: [rank, name] }: GridRow, at: number): boolean =>
    rank?.content.text.replace(/\.$/, '') === `${at + 1}` && !name?.amount && /^\p{Lu}/u.test(name?.content.text ?? '');
  return atEdge.length >= FEWEST_RANKED && atEdge.every(isRanked);
}

/** Rankings and Indian statements number their lines in a column of its own, which would be taken for the labels. */
export function withoutSerials(rows: GridRow[]): GridRow[] {
  const edge = leftEdgeOf(rows);
  const isAtEdge = ({ from, to }: Entry): boolean => from === edge && to === edge + 1;
  const headed = rows.some(({ entries }) =>
    entries.some((entry) => (isAtEdge(entry) ? HEADS_SERIALS : HEADS_LABELS).test(entry.content.text)),
  );
  const numbers = ({ entries: [first] }: GridRow): boolean =>
    !first || !isAtEdge(first) || SERIAL.test(first.content.text);
  if (isRanking(rows, edge))
    return rows.map(({ index, entries }) => ({
      index,
      entries: entries.filter((entry) => entry.from > edge || !SERIAL.test(entry.content.text)),
    }));
  if (!headed || !rows.filter(({ entries }) => entries.slice(1).some(isValue)).every(numbers)) return rows;
  const isSerial = (entry: Entry): boolean =>
    isAtEdge(entry) && (SERIAL.test(entry.content.text) || HEADS_SERIALS.test(entry.content.text));
  return rows
    .map(({ index, entries }) => ({ index, entries: entries.filter((entry) => !isSerial(entry)) }))
    .filter(({ entries }) => entries.length > 0);
}
