/** The messages about worksheets and Excel. Documents and filings are named by URI, and a workbook by its path. */
import { RequestType } from 'vscode-languageserver-protocol';
import type { Answer } from '../../engine/answer';
import type { Column, FiledAnswer } from '../../worksheet/comparison';

/** The commands that the server's CodeLenses name. */
export const WorksheetCommand = {
  run: 'tickmark.runWorksheet',
  compare: 'tickmark.compareWorksheet',
  export: 'tickmark.exportWorksheet',
  /** Takes the worksheet, the question's index and the step's. */
  runEntry: 'tickmark.runWorksheetStep',
  /** Takes the worksheet, its version, the range of a value that was seen, and the value now. */
  acceptChange: 'tickmark.acceptChangedFigure',
  /** Each takes the filing and the table's index. */
  copyTable: 'tickmark.copyTable',
  exportTable: 'tickmark.exportTables',
} as const;

export interface AdditionParams {
  worksheet: string;
  /** What the worksheet holds now, unsaved edits included. */
  text: string;
  answers: { filing: string; answer: Answer }[];
}

/** The text that keeps answers at the end of a worksheet. The editor makes the edit, so it can be undone. */
export const WorksheetAddition = new RequestType<AdditionParams, string, void>('tickmark/worksheet/addition');

export const RunEntry = new RequestType<{ worksheet: string; entry: number }, FiledAnswer, void>(
  'tickmark/worksheet/runEntry',
);

export interface RunParams {
  worksheet: string;
  text: string;
  /** Each gives a column, after the one for the worksheet's own filings. */
  filings: string[];
}

export const RunWorksheet = new RequestType<RunParams, Column[], void>('tickmark/worksheet/run');

export const ExportColumns = new RequestType<{ columns: Column[]; out: string }, null, void>('tickmark/excel/columns');

/** Every table, unless one is named. */
export const ExportTables = new RequestType<{ filing: string; table?: number; out: string }, null, void>(
  'tickmark/excel/tables',
);

export const TableText = new RequestType<{ filing: string; table: number }, string, void>('tickmark/tableText');
