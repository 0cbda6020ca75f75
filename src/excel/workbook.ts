import writeXlsxFile, { type CellObject, type Feature, type Image } from 'write-excel-file/node';

/** A formula's cell also holds its result, for viewers that do not calculate, such as Excel's Protected View. */
export type Cell = (CellObject & { result?: number | string }) | null;

export interface Tab {
  name: string;
  rows: Cell[][];
  /** In characters. */
  widths: number[];
  frozenRows: number;
  frozenColumns?: number;
}

const LONGEST_NAME = 31;
const LONGEST_TEXT = 32_767;
const NOT_IN_NAMES = /[\\/?*[\]:'"\p{Cc}\s]+/gu;
const LOOSE_END = /(?: (?:and|by|for|from|in|of|on|the|to|with)|[,;&–—-]| )+$/i;
const FORMULA_CELL = /(<c [^>]*)>(<f>[^<]*<\/f>)/g;

/** Typed as a string, so that text starting with `=`, `+`, `-` or `@` stays text. */
export function textCell(text: string, style: CellObject = {}): Cell {
  return text === '' ? null : { ...style, type: String, format: '@', value: text.slice(0, LONGEST_TEXT) };
}

export function formulaCell(formula: string, result: number | string, style: CellObject): Cell {
  return { align: 'right', ...style, type: 'Formula', value: formula, result };
}

/** A link to the top of a tab, whose name has no quotation mark of either kind. */
export function linkCell(tab: string, style: CellObject = {}): Cell {
  const link = { textColor: '#0563C1', textDecoration: { underline: true } } as const;
  return formulaCell(`HYPERLINK("#'${tab}'!A1","${tab}")`, tab, { ...link, ...style });
}

export function noteRows(notes: string[]): Cell[][] {
  return notes.map((note) => [textCell(note, { fontStyle: 'italic', indent: 1 })]);
}

/** @param align Of every title but the first. */
export function headingRow(titles: string[], align?: 'right'): Cell[] {
  const style = { fontWeight: 'bold', bottomBorderStyle: 'thin', wrap: true } as const;
  return titles.map((title, index) => textCell(title, { ...style, ...(index > 0 && align && { align }) }));
}

/** Cut between words where it can be. */
function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  const words = text.slice(0, length + 1).replace(/ \S*$/, '');
  return words
    .slice(0, length)
    .replace(/\p{Surrogate}$/u, '')
    .replace(LOOSE_END, '');
}

/** A name that Excel accepts for a tab and that none of `taken` has. */
export function tabName(title: string, taken: string[]): string {
  const stem = title.replace(NOT_IN_NAMES, ' ').trim() || 'Table';
  const isFree = (name: string): boolean =>
    ![...taken, 'History'].some((each) => each.toLowerCase() === name.toLowerCase());
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? '' : ` (${copy})`;
    const name = shortened(stem, LONGEST_NAME - suffix.length) + suffix;
    if (isFree(name)) return name;
  }
}

/** Names one tab after another, each by the first of its titles that is still free. */
export function tabNamer(reserved: string[] = []): (...titles: string[]) => string {
  const taken = [...reserved];
  return (...titles) => {
    const title = titles.find((each) => tabName(each, taken) === tabName(each, [])) ?? titles[0] ?? '';
    const name = tabName(title, taken);
    taken.push(name);
    return name;
  };
}

const escaped = (text: string): string =>
  text.replace(/\p{Cc}/gu, ' ').replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The library writes a formula without its result, so this adds each one, in the order that the cells are written. */
function withResults(tabs: Tab[]): Feature<Image['content']> {
  const transform = (xml: string, _options: unknown, { sheetIndex }: { sheetIndex: number }): string => {
    const results = (tabs[sheetIndex]?.rows ?? []).flat().flatMap((cell) => cell?.result ?? []);
    return xml.replace(FORMULA_CELL, (_cell, opening: string, formula: string) => {
      const result = results.shift();
      return `${opening}${typeof result === 'string' ? ' t="str"' : ''}>${formula}<v>${escaped(String(result))}</v>`;
    });
  };
  return { files: { transform: { 'xl/worksheets/sheet{id}.xml': { transform } } } };
}

export function writeWorkbook(tabs: Tab[]): Promise<Buffer> {
  const sheets = tabs.map(({ name, rows, widths, frozenRows, frozenColumns }) => ({
    sheet: name,
    data: rows,
    columns: widths.map((width) => ({ width })),
    stickyRowsCount: frozenRows,
    stickyColumnsCount: frozenColumns,
  }));
  return writeXlsxFile(sheets, { fontFamily: 'Calibri', fontSize: 11, features: [withResults(tabs)] }).toBuffer();
}
