import type { Cell as SheetCell, Worksheet } from 'exceljs';
import Workbook from 'exceljs/lib/doc/workbook';
import SSF from 'ssf';
import { Refusal } from '../../../refusal';
import type { Cell, Document } from '../../blocks/blocks';
import { refuseAbove } from '../../limits';
import { isFinancialReport, readFinancialReport } from './financialReport';
import { blocksOfSheet, cellOf } from './sheet';
import { asFiled, type DecimalMarks, decimalMarksOf, inFull } from './typedNumbers';
import { cellsOnly, IGNORED_NODES } from './workbookParts';

const DATE = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' });
const UNCALCULATED =
  'Some formulas in this workbook have no saved result, and are read as blank. Open it in Excel and save it again.';
const GENERAL = /^(?:general|@)?$/i;

/** A number as the sheet shows it. Its format is the only sign that 0.85 is a percentage, or 12 is dollars. */
function shownNumber(value: number, format = ''): string {
  if (GENERAL.test(format)) return inFull(value);
  try {
    return SSF.format(format, value);
  } catch {
    return inFull(value);
  }
}

function shownText(cell: SheetCell, marks: DecimalMarks): string {
  if (cell.master !== cell) return '';
  const value: unknown = cell.formula ? cell.result : cell.value;
  if (typeof value === 'number') return shownNumber(value, cell.numFmt);
  if (typeof value === 'string') return asFiled(value, marks);
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '' : DATE.format(value);
  const isBlank = value === null || value === undefined || (typeof value === 'object' && 'error' in value);
  return isBlank ? '' : cell.text;
}

function rowsOf(sheet: Worksheet): Cell[][] {
  refuseAbove('cells', sheet.actualRowCount * sheet.columnCount);
  const marks = decimalMarksOf(
    sheet
      .getSheetValues()
      .flat()
      .filter((value) => typeof value === 'string'),
  );
  const rows: Cell[][] = [];
  let lastNumber = 0;
  sheet.eachRow((row, number) => {
    if (number > lastNumber + 1) rows.push([]);
    lastNumber = number;
    const cells: Cell[] = [];
    row.eachCell({ includeEmpty: true }, (cell) => {
      const { text, indent = 0 } = cellOf(shownText(cell, marks));
      const { alignment, font } = cell.style;
      cells.push({ text, indent: indent + (alignment?.indent ?? 0), bold: font?.bold });
    });
    rows.push(cells);
  });
  return rows;
}

/** A program that writes formulas may leave them for Excel to work out. */
function lacksResults(sheet: Worksheet): boolean {
  return sheet
    .getSheetValues()
    .flat()
    .some((value) => typeof value === 'object' && value && 'formula' in value && value.result === undefined);
}

async function open(bytes: Uint8Array): Promise<Workbook> {
  try {
    return await new Workbook().xlsx.load(new Uint8Array(cellsOnly(bytes)).buffer, { ignoreNodes: IGNORED_NODES });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('The workbook or archive is damaged or incomplete. Download it again.', { cause: error });
  }
}

export async function readXlsx(bytes: Uint8Array): Promise<Document> {
  const worksheets = (await open(bytes)).worksheets.filter(({ state }) => state !== 'hidden' && state !== 'veryHidden');
  const sheets = worksheets.map(rowsOf);
  if (isFinancialReport(sheets)) return readFinancialReport(sheets);
  const blocks = sheets.flatMap((rows, index) => [
    { kind: 'paragraph', text: worksheets[index]?.name ?? '', level: 1 } as const,
    ...blocksOfSheet(rows),
  ]);
  return { format: 'xlsx', blocks, notices: worksheets.some(lacksResults) ? [UNCALCULATED] : [] };
}
