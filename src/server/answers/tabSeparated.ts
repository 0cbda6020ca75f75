import { stringify } from 'csv-stringify/sync';
import type { Answer } from '../../engine/answer';
import type { ChoiceResult, TableResult } from '../../engine/result';
import { standingOf } from './markdown';

const IN_HUNDREDTHS = ['percent', 'points'];
/** As many as a spreadsheet keeps. */
const DIGITS = 15;

function plainNumber({ value, unit }: Answer): string {
  if (typeof value !== 'number') return value ?? '';
  const isPercent = IN_HUNDREDTHS.includes(unit ?? '');
  return `${Number((isPercent ? value * 100 : value).toPrecision(DIGITS))}${isPercent ? '%' : ''}`;
}

/**
 * A table to paste into a spreadsheet: numbers in base units, then what the analyst must know about them. Text that
 * would be taken for a formula gets an apostrophe.
 */
export function gridAsText(grid: TableResult | ChoiceResult, source: string, outdated?: string): string {
  const body = grid.rows.map(({ label, cells }) => {
    const units = new Set(cells.flatMap((cell) => cell?.unit ?? []));
    return [label, ...cells, [...units].join('; ')];
  });
  const remarks = [[`Source: ${source}`, ...standingOf(grid, outdated)].join('; '), outdated ?? [], grid.notes].flat();
  return stringify([['', ...grid.columns, 'Unit'], ...body, ...remarks.map((remark) => [remark])], {
    delimiter: '\t',
    escape_formulas: true,
    cast: { object: (cell: object) => ({ value: plainNumber(cell as Answer), escape_formulas: false }) },
  });
}
