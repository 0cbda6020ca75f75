import { stringify } from 'csv-stringify/sync';
import { unitName } from '../filing/amounts/unit';
import type { Figure, Table, TableRow } from '../filing/filing';
import { SCALE_NAMES } from '../program/display';
import { Refusal } from '../refusal';
import { printedFormat } from './numberFormat';
import { headingRow, tabName, textCell, type Cell, type Tab } from './workbook';

const UNIT_HEADING = 'Unit';
const DEEPEST_INDENT = 15;

const isPercent = ({ unit }: Figure): boolean => unit.kind === 'percent';

/** Rows of one table differ in scale, so each says what its amounts are in: `USD millions`. */
function rowUnit({ cells }: TableRow): string {
  const figures = cells.flatMap(({ figure }) => (figure && !isPercent(figure) ? figure : []));
  const units = figures.map(({ unit, scale }) => {
    const scaleName = SCALE_NAMES[scale ?? 0];
    const name = unit.kind === 'number' ? '' : scale === -4 ? 'basis points' : unitName(unit);
    return [name, scaleName && `${scaleName}s`].filter(Boolean).join(' ');
  });
  return [...new Set(units)].filter(Boolean).join('; ');
}

function valueCell({ text, figure }: TableRow['cells'][number]): Cell {
  if (figure === undefined) return textCell(text, { align: 'right' });
  if (isPercent(figure)) return { type: Number, value: figure.value, format: printedFormat(figure.number, '%') };
  return { type: Number, value: figure.number, format: printedFormat(figure.number) };
}

function tableTitle({ statement, caption, section }: Table): string {
  return (statement ? caption : section.at(-1)) || caption || 'Table';
}

/** A tab for each table, with numbers as numbers in the scale that they are printed in. */
export function tableTabs(tables: Table[], filingName: string): Tab[] {
  if (tables.length === 0) throw new Refusal(`${filingName} has no tables.`);
  const names: string[] = [];
  return tables.map((table) => {
    const name = tabName(tableTitle(table), names);
    names.push(name);
    const source = [filingName, table.section.join(' > '), table.page && `page ${table.page}`]
      .filter(Boolean)
      .join(', ');
    const body = table.rows.map((row) => [
      textCell(row.label, { indent: Math.min(row.depth, DEEPEST_INDENT) }),
      ...row.cells.map(valueCell),
      textCell(rowUnit(row), { indent: 1 }),
    ]);
    const top = [
      [textCell(table.caption, { fontWeight: 'bold' })],
      [textCell(source, { fontStyle: 'italic' })],
      headingRow([table.corner, ...table.headers, UNIT_HEADING]),
    ];
    return { name, rows: [...top, ...body], widths: [60, ...table.headers.map(() => 16), 18], frozenRows: top.length };
  });
}

/** Tab-separated, to paste into a spreadsheet. Text that would be taken for a formula gets an apostrophe. */
export function tableText({ corner, headers, rows }: Table): string {
  const body = rows.map((row) => [row.label, ...row.cells.map(({ text, figure }) => figure ?? text), rowUnit(row)]);
  const asNumber = (cell: object): { value: string; escape_formulas: boolean } => {
    const figure = cell as Figure;
    return { value: `${figure.number}${isPercent(figure) ? '%' : ''}`, escape_formulas: false };
  };
  return stringify([[corner, ...headers, UNIT_HEADING], ...body], {
    delimiter: '\t',
    escape_formulas: true,
    cast: { object: asNumber },
  });
}
