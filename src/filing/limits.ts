import { Refusal } from '../refusal';

const MEGABYTE = 1024 * 1024;

/** Each is far above any real filing, and low enough that a damaged file cannot exhaust memory. */
export const LIMITS = {
  /** Size of a file. */
  bytes: 200 * MEGABYTE,
  /** Size of a workbook's parts, once unpacked. */
  unpacked: 50 * MEGABYTE,
  /** Characters of plain text, Markdown or CSV, where a byte holds far more to read than in HTML. */
  text: 15_000_000,
  /** Depth of elements inside one another. */
  nesting: 5000,
  /** Columns or rows that one cell spans. */
  span: 1000,
  /** Columns of a spreadsheet. */
  columns: 1000,
  /** Cells of one table, once its spans are laid out. */
  cells: 2_000_000,
  /** Pages of a PDF. */
  pages: 5000,
} as const;

type Limit = keyof typeof LIMITS;

const count = (amount: number): string => amount.toLocaleString('en-US');
export const megabytes = (bytes: number): string => `${count(Math.ceil(bytes / MEGABYTE))} MB`;

const REASONS: Record<Limit, (amount: number) => string> = {
  bytes: (amount) => `The file is ${megabytes(amount)}, and the limit is ${megabytes(LIMITS.bytes)}.`,
  unpacked: (amount) => `The workbook unpacks to ${megabytes(amount)}, and the limit is ${megabytes(LIMITS.unpacked)}.`,
  text: (amount) => `The file has ${count(amount)} characters of text, and the limit is ${count(LIMITS.text)}.`,
  nesting: () => `The file nests more than ${count(LIMITS.nesting)} levels deep, which is the limit.`,
  span: (amount) => `A table cell spans ${count(amount)} rows or columns, and the limit is ${count(LIMITS.span)}.`,
  columns: (amount) => `A row has ${count(amount)} columns, and the limit is ${count(LIMITS.columns)}.`,
  cells: () => `A table has more than ${count(LIMITS.cells)} cells, which is the limit.`,
  pages: (amount) => `The PDF has ${count(amount)} pages, and the limit is ${count(LIMITS.pages)}.`,
};

export function refuseAbove(limit: Limit, amount: number): void {
  if (amount > LIMITS[limit]) throw new Refusal(REASONS[limit](amount));
}
