import { stringify } from 'csv-stringify/sync';
import { unitName } from '../filing/amounts/unit';
import type { Figure, Table, TableRow } from '../filing/filing';
import { SCALE_NAMES } from '../program/display';
import { Refusal } from '../refusal';
import { printedDecimals, printedFormat } from './numberFormat';
import { titlesOf } from './tableNames';
import { headingRow, linkCell, tabNamer, textCell, type Cell, type Tab } from './workbook';

const INDEX = 'Index';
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
  if (isPercent(figure)) return { type: Number, value: figure.value, format: printedFormat(figure, '%') };
  return { type: Number, value: figure.number, format: printedFormat(figure) };
}

function tableTab(table: Table, name: string, filingName: string): Tab {
  const source = [filingName, table.section.join(' > '), table.page && `page ${table.page}`].filter(Boolean).join(', ');
  const body = table.rows.map((row) => [
    textCell(row.label, { indent: Math.min(row.depth, DEEPEST_INDENT) }),
    ...row.cells.map(valueCell),
    textCell(rowUnit(row), { indent: 1 }),
  ]);
  const top = [
    [textCell(table.caption, { fontWeight: 'bold' })],
    [textCell(source, { fontStyle: 'italic' })],
    [...headingRow([table.corner, ...table.headers], 'right'), ...headingRow([UNIT_HEADING])],
  ];
  return { name, rows: [...top, ...body], widths: [60, ...table.headers.map(() => 16), 18], frozenRows: top.length };
}

function indexTab(tables: Table[], tabs: Tab[]): Tab {
  const rows = tables.map(({ section, caption, page, rows: { length } }, index): Cell[] => [
    linkCell(tabs[index]!.name, { align: 'left' }),
    textCell(section.slice(-2).join(' > ')),
    page ? { type: Number, value: page } : null,
    { type: Number, value: length },
    textCell(caption, { indent: 1 }),
  ]);
  const headings = headingRow(['Table', 'Section', 'Page', 'Rows', 'Caption']);
  return { name: INDEX, rows: [headings, ...rows], widths: [34, 70, 6, 6, 100], frozenRows: 1 };
}

/** A tab for each table, with numbers as numbers in the scale that they are printed in. Several get an index. */
export function tableTabs(tables: Table[], filingName: string): Tab[] {
  if (tables.length === 0) throw new Refusal(`${filingName} has no tables.`);
  const nameTab = tabNamer([INDEX]);
  // The statements have first call on their names.
  const byRank = tables.toSorted((a, b) => Number(!a.statement) - Number(!b.statement));
  const names = new Map(byRank.map((table) => [table, nameTab(...titlesOf(table, tables))]));
  const tabs = tables.map((table) => tableTab(table, names.get(table)!, filingName));
  return tabs.length > 1 ? [indexTab(tables, tabs), ...tabs] : tabs;
}

/** Tab-separated, to paste into a spreadsheet. Text that would be taken for a formula gets an apostrophe. */
export function tableText({ corner, headers, rows }: Table): string {
  const body = rows.map((row) => [row.label, ...row.cells.map(({ text, figure }) => figure ?? text), rowUnit(row)]);
  const asNumber = (cell: object): { value: string; escape_formulas: boolean } => {
    const figure = cell as Figure;
    return {
      value: `${figure.number.toFixed(printedDecimals(figure))}${isPercent(figure) ? '%' : ''}`,
      escape_formulas: false,
    };
  };
  return stringify([[corner, ...headers, UNIT_HEADING], ...body], {
    delimiter: '\t',
    escape_formulas: true,
    cast: { object: asNumber },
  });
}
