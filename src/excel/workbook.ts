import writeXlsxFile, { type CellObject, type Feature, type Image } from 'write-excel-file/node';
import type { Value } from '../program/program';

/** A formula's cell also holds its result, for viewers that do not calculate, such as Excel's Protected View. */
export type Cell = (CellObject & { result?: Value }) | null;

export interface Tab {
  name: string;
  rows: Cell[][];
  /** In characters. */
  widths: number[];
  frozenRows: number;
}

const LONGEST_NAME = 31;
const LONGEST_TEXT = 32_767;
const NOT_IN_NAMES = /[\\/?*[\]:'\p{Cc}\s]+/gu;
const FORMULA_CELL = /(<c [^>]*)>(<f>[^<]*<\/f>)/g;

/** Typed as a string, so that text starting with `=`, `+`, `-` or `@` stays text. */
export function textCell(text: string, style: CellObject = {}): Cell {
  return text === '' ? null : { ...style, type: String, format: '@', value: text.slice(0, LONGEST_TEXT) };
}

export function formulaCell(formula: string, result: Value, style: CellObject): Cell {
  return { ...style, type: 'Formula', value: formula, result, align: 'right' };
}

export function headingRow(titles: string[]): Cell[] {
  return titles.map((title) => textCell(title, { fontWeight: 'bold', bottomBorderStyle: 'thin', wrap: true }));
}

/** A name that Excel accepts for a tab and that none of `taken` has. */
export function tabName(title: string, taken: string[]): string {
  const stem = title.replace(NOT_IN_NAMES, ' ').trim() || 'Table';
  const isFree = (name: string): boolean =>
    ![...taken, 'History'].some((each) => each.toLowerCase() === name.toLowerCase());
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? '' : ` (${copy})`;
    const name = stem.slice(0, LONGEST_NAME - suffix.length).trim() + suffix;
    if (isFree(name)) return name;
  }
}

/** The library writes a formula without its result, so this adds each one, in the order that the cells are written. */
function withResults(tabs: Tab[]): Feature<Image['content']> {
  const transform = (xml: string, _options: unknown, { sheetIndex }: { sheetIndex: number }): string => {
    const results = (tabs[sheetIndex]?.rows ?? []).flat().flatMap((cell) => cell?.result ?? []);
    return xml.replace(FORMULA_CELL, (_cell, opening: string, formula: string) => {
      const result = results.shift();
      return `${opening}${typeof result === 'string' ? ' t="str"' : ''}>${formula}<v>${result}</v>`;
    });
  };
  return { files: { transform: { 'xl/worksheets/sheet{id}.xml': { transform } } } };
}

export function writeWorkbook(tabs: Tab[]): Promise<Buffer> {
  const sheets = tabs.map(({ name, rows, widths, frozenRows }) => ({
    sheet: name,
    data: rows,
    columns: widths.map((width) => ({ width })),
    stickyRowsCount: frozenRows,
  }));
  return writeXlsxFile(sheets, { fontFamily: 'Calibri', fontSize: 11, features: [withResults(tabs)] }).toBuffer();
}
