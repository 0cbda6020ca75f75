/** The messages about worksheets and Excel. Documents and filings are named by URI, but a workbook by its path, as are a result's filings. */
import { RequestType } from 'vscode-languageserver-protocol';
import type { Comparison } from '../../worksheet/comparison';
import type { FiledAnswer, FiledResult } from '../../worksheet/filed';
import type { Addition } from '../../worksheet/format/addition';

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
  results: FiledResult[];
}

/** The edit that keeps results at the end of a worksheet. The editor makes it, so it can be undone. */
export const WorksheetAddition = new RequestType<AdditionParams, Addition, void>('tickmark/worksheet/addition');

export const RunEntry = new RequestType<{ worksheet: string; entry: number }, FiledAnswer, void>(
  'tickmark/worksheet/runEntry',
);

export interface RunParams {
  worksheet: string;
  text: string;
  /** Each gives a column, after those for the worksheet's own filings. */
  filings: string[];
}

export const RunWorksheet = new RequestType<RunParams, Comparison, void>('tickmark/worksheet/run');

export const ExportComparison = new RequestType<{ comparison: Comparison; out: string }, null, void>(
  'tickmark/excel/comparison',
);

/** `filing` is the one that it was asked of, whose company and period head the workbook. */
export const ExportResult = new RequestType<{ result: FiledResult; filing: string; out: string }, null, void>(
  'tickmark/excel/result',
);

/** Every table, unless one is named. */
export const ExportTables = new RequestType<{ filing: string; table?: number; out: string }, null, void>(
  'tickmark/excel/tables',
);

export const TableText = new RequestType<{ filing: string; table: number }, string, void>('tickmark/tableText');
