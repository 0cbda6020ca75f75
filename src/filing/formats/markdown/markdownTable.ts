import type { Cell } from '../../blocks/blocks';
import { refuseAbove } from '../../limits';
import { readAmount } from '../../table/amount';

/** Some converters join stacked headers with a dash, and give the spanning one to its first column alone. */
const STACKED = ' — ';

function isValue({ text }: Cell): boolean {
  return readAmount(text)?.yearLike === false;
}

/** Others write a spanning cell out once for each of its columns. */
function joinRepeats(row: Cell[]): Cell[] {
  const cells: Cell[] = [];
  for (const cell of row) {
    const last = cells.at(-1);
    if (last && cell.text === last.text && cell.text !== '' && !isValue(cell)) last.colSpan = (last.colSpan ?? 1) + 1;
    else cells.push({ ...cell });
  }
  return cells;
}

function unstack([corner = { text: '' }, ...headers]: Cell[]): Cell[][] {
  const stacked = headers.filter(({ text }) => text.includes(STACKED));
  if (stacked.length === 0 || stacked.length === headers.filter(({ text }) => text !== '').length)
    return [[corner, ...headers]];
  let spanning = '';
  const pairs = headers.map(({ text }) => {
    const at = text.indexOf(STACKED);
    if (at >= 0) spanning = text.slice(0, at);
    return [{ text: spanning }, { text: at < 0 ? text : text.slice(at + STACKED.length) }] as const;
  });
  return [
    [{ text: '' }, ...pairs.map(([upper]) => upper)],
    [corner, ...pairs.map(([, lower]) => lower)],
  ];
}

/** Markdown has no spanning cells and one header row. This restores what converters do to get round that. */
export function convertedRows([header = [], ...rows]: Cell[][]): Cell[][] {
  refuseAbove('columns', header.length);
  return [...unstack(header), ...rows].map(joinRepeats);
}
