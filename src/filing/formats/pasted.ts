import type { Block, Cell } from '../blocks';
import { joinTexts } from '../text';
import { textOf, type Word } from './layout/line';
import { phrased } from './layout/phrases';
import { blocksOfSheet } from './sheet';
import { lineOf, readTypewritten, type SourceLine, wordsOf } from './typewritten';

/** Headings and headers that may lie between two rows of one table, or above its first. */
const MAX_LINES_BETWEEN = 4;
const MAX_LABEL_LENGTH = 200;
const DATE = /\b[A-Z][a-z]{2,8}\.? \d\d?, \d{4}|\b(?:FY ?)?(?:19|20)\d\d\b/g;

/** A line parted into its label and the values after it. */
interface Row {
  source: SourceLine;
  label: Cell;
  values: Cell[];
  amounts: number;
}

function fieldsOf({ text, source }: SourceLine): Cell[] {
  let offset = source;
  return text.split('\t').map((field) => {
    const words = wordsOf({ text: field, source: offset });
    offset += field.length + 1;
    return { ...textOf(words), indent: words[0]?.left };
  });
}

function rowOf(source: SourceLine): Row {
  const words = wordsOf(source);
  const { phrases } = phrased(lineOf(words, 0));
  const [first, ...rest] = phrases;
  const tail = source.text.includes('\t') || rest.length === 0 ? undefined : first?.tail;
  const labelled =
    first?.kind === 'text' ||
    (first?.kind === 'year' && rest.some(({ kind }) => kind === 'amount')) ||
    (words[0]?.left === 0 && source.text.includes('\t'));
  const values = [...(tail ? [tail] : []), ...(labelled ? rest : phrases)];
  const label: Word[] = labelled ? (first?.words.slice(0, first.words.length - (tail?.words.length ?? 0)) ?? []) : [];
  const amounts = values.filter(({ kind }) => kind === 'amount').length;
  const isRow =
    values.at(-1)?.kind === 'amount' &&
    (amounts > 1 || values.at(-1)?.apart === true || source.text.includes('\t')) &&
    label.length + amounts > 1;
  return {
    source,
    label: { ...textOf(label), indent: label[0]?.left },
    values: values.map((value) => textOf(value.words)),
    amounts: isRow ? amounts : 0,
  };
}

/** With single spaces between them, only the dates in a header show where its cells part. */
function datedHeader({ source }: Row, width: number): Cell[] | undefined {
  const dates = [...source.text.matchAll(DATE)];
  const [first] = dates;
  const last = dates.at(-1);
  if (!first || !last || dates.length !== width || source.text.slice(last.index + last[0].length).trim() !== '')
    return undefined;
  return [{ text: source.text.slice(0, first.index).trim() }, ...dates.map(([text]) => ({ text }))];
}

/** Blank cells are lost in a paste, so values that do not fill the row are left in its label, under no column. */
function cellsOf(row: Row, width: number): Cell[] {
  const { label, values, amounts } = row;
  if (amounts > 0) return values.length === width ? [label, ...values] : [joinTexts([label, ...values])];
  const dated = values.length === width ? undefined : datedHeader(row, width);
  if (dated) return dated;
  const all = label.text === '' ? values : [label, ...values];
  const [corner, headers] = values.length > 0 && all.length === width ? [{ text: '' }, all] : [label, values];
  if (headers.length === 0 || width % headers.length !== 0) return [joinTexts(all)];
  return [corner, ...headers.map((header) => ({ ...header, colSpan: width / headers.length }))];
}

function tableOf(rows: Row[]): Block[] {
  const valued = rows.filter(({ amounts }) => amounts > 0);
  const fields = valued.map(({ source }) => source.text.split('\t').length);
  // A spreadsheet keeps its blank cells, so every row has the same number of tabs.
  if (fields.every((count) => count > 1 && count === fields[0])) {
    const sheet = rows.map(({ source }) => fieldsOf(source));
    const signless = sheet.every((row) => row.every(({ text }) => text !== '$'));
    if (signless || sheet.every((row) => row.length === 1 || row.length === fields[0])) return blocksOfSheet(sheet);
  }
  const width = valued.reduce((most, { values }) => Math.max(most, values.length), 0);
  return [{ kind: 'grid', rows: rows.map((row) => cellsOf(row, width)) }];
}

function isHeader({ values, source }: Row): boolean {
  return (
    source.text.length < MAX_LABEL_LENGTH &&
    !source.text.trimEnd().endsWith('.') &&
    (values.length > 0 || ((source.text.match(DATE)?.length ?? 0) > 1 && /\d\s*$/.test(source.text)))
  );
}

/** Reads text copied from a browser, a spreadsheet or a PDF, whose cells follow one another and line up with nothing. */
export function readPasted(lines: SourceLine[]): Block[] {
  const rows = lines.map(rowOf);
  const blocks: Block[][] = [];
  let done = 0;
  for (let first = 0; first < rows.length; first++) {
    if (!rows[first]?.amounts) continue;
    let end = first + 1;
    for (let index = end; index - end <= 2 * MAX_LINES_BETWEEN; index++) {
      const row = rows[index];
      if (
        !row ||
        (!row.amounts &&
          (isHeader(row) || row.source.text.length > MAX_LABEL_LENGTH || row.source.text.trimEnd().endsWith('.')))
      )
        break;
      if (row.amounts) end = index + 1;
    }
    const from = Math.max(done, first - 2 * MAX_LINES_BETWEEN);
    const above = rows.slice(from, first);
    let header = above.findLastIndex(isHeader);
    while (header > 0 && above.slice(header - 1, header).every(isHeader)) header--;
    if (header >= 0 || end > first + 1) {
      const start = header < 0 ? first : from + header;
      blocks.push(readTypewritten(lines.slice(done, start)), tableOf(rows.slice(start, end)));
      done = end;
    }
    first = end - 1;
  }
  return [...blocks, readTypewritten(lines.slice(done))].flat();
}

/** Whether rows of figures were lined up for the eye, as on a typewriter. */
export function isLinedUp(lines: SourceLine[]): boolean {
  let [pairs, aligned, equalTabs] = [0, 0, 0];
  let above: { right: number; tabs: number } | undefined;
  for (const line of lines) {
    if (!/[\d)%—-]\s*$/.test(line.text.slice(-200)) || line.text.length > 400 || !rowOf(line).amounts) continue;
    const row = { right: wordsOf(line).at(-1)?.right ?? 0, tabs: line.text.split('\t').length };
    if (above) {
      pairs++;
      aligned += Number(Math.abs(row.right - above.right) <= 2 && /\S(?: {2,}|\t)/.test(line.text));
      equalTabs += Number(row.tabs > 1 && row.tabs === above.tabs && !/\S {2,}\S/.test(line.text));
    }
    above = row;
  }
  if (!above) return true;
  return pairs === 0 ? above.tabs === 1 : aligned >= 0.6 * pairs && equalTabs < 0.9 * pairs;
}
