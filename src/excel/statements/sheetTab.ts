import { applyScale } from '../../filing/amounts/notation';
import { digitsOf, kindOf, type Notation } from '../../statements/notation';
import { frequencyOf } from '../../statements/periods';
import type { Cell as StatementCell, Column, Row, Sheet } from '../../statements/statement';
import { columnName } from '../formula';
import { TYPED_IN } from '../inputs';
import { formulaCell, noteRows, textCell, type Cell, type Tab } from '../workbook';

/** A formula, or with none a figure that is typed in. */
export interface Content {
  formula?: string;
  /** The cell holds the value over ten to this power. */
  scale: number;
}

export type Write = (cell: StatementCell, row: Row, column: number, sheet: Sheet) => Content;

const RECAST = { backgroundColor: '#E4DFEC' };
const DOUBTFUL = { backgroundColor: '#FCE4D6' };
/** Analysts make green what is only fetched from another tab. */
const LINKED = { textColor: '#007A33' };
const LINK = /^(?:ABS\()?'[^']*'![A-Z]+\d+\)?$/;
const BANNER = { fontWeight: 'bold', backgroundColor: '#1F3864', textColor: '#FFFFFF' } as const;
const TOTAL = { fontWeight: 'bold', topBorderStyle: 'thin' } as const;
const QUIET = { textColor: '#595959' };
const HEADER_ROWS = 4;

function formatOf(cell: StatementCell, notation: Notation): string {
  const { decimals, suffix } = digitsOf(kindOf(cell), cell.value, notation);
  const ending = { '': '', '%': '%', ' pts': '%" pts"' }[suffix] ?? `"${suffix}"`;
  const size = `#,##0${decimals > 0 ? `.${'0'.repeat(decimals)}` : ''}${ending}`;
  return `${size}_);(${size})${suffix === '' ? ';"–"_)' : ''}`;
}

/** Sheets one under another, with each period in the same column for all of them. */
export class SheetTab {
  private readonly rowNumbers = new Map<Row, number>();
  /** With a gap between the years, the quarters and the years to date. */
  private readonly columns: (Column | undefined)[];

  constructor(
    readonly name: string,
    readonly sheets: Sheet[],
    all: Column[],
    /** The rows that `tab` adds under each sheet. */
    private readonly footer: (sheet: Sheet) => [label: string, texts: string[]][] = () => [],
  ) {
    const used = all.filter((column) => sheets.some(({ columns }) => columns.includes(column)));
    this.columns = used.flatMap((column, at) =>
      at > 0 &&
      !column.subtitle &&
      !used[0]!.subtitle &&
      frequencyOf(used[at - 1]!.period) !== frequencyOf(column.period)
        ? [undefined, column]
        : [column],
    );
    let last = HEADER_ROWS;
    for (const sheet of sheets) {
      last++;
      for (const row of sheet.rows) this.rowNumbers.set(row, ++last);
      last += footer(sheet).length + 1;
    }
  }

  cellAt(row: Row, column: Column): string {
    return columnName(this.columns.indexOf(column) + 1) + this.rowNumbers.get(row);
  }

  isAbove(row: Row, other: Row): boolean {
    return (this.rowNumbers.get(row) ?? Infinity) < this.rowNumbers.get(other)!;
  }

  tab(title: string, units: string, notation: Notation, write: Write): Tab {
    const across = (sheet: Sheet, cellAt: (at: number) => Cell): Cell[] =>
      this.columns.map((column) =>
        column && sheet.columns.includes(column) ? cellAt(sheet.columns.indexOf(column)) : null,
      );
    const valueCell = (row: Row, at: number, sheet: Sheet): Cell => {
      const cell = row.cells[at];
      if (!cell) return null;
      const { formula, scale } = write(cell, row, at, sheet);
      const value = applyScale(cell.value, -scale);
      const marks = cell.doubtful ? DOUBTFUL : cell.recasts.length > 0 && RECAST;
      const style = { ...(row.kind === 'total' && TOTAL), ...marks, format: formatOf(cell, notation) };
      if (formula === undefined) return { ...style, ...TYPED_IN, value };
      return formulaCell(formula, value, { ...style, ...(LINK.test(formula) && LINKED) });
    };
    const labelStyle = ({ kind }: Row) =>
      kind === 'total' ? TOTAL : kind === 'heading' && { fontStyle: 'italic' as const };
    const body = this.sheets.flatMap((sheet): Cell[][] => [
      [textCell(sheet.title, BANNER), ...this.columns.map(() => BANNER)],
      ...sheet.rows.map((row) => [
        textCell(row.label, { ...labelStyle(row), align: 'left', indent: row.depth }),
        ...across(sheet, (at) => valueCell(row, at, sheet)),
      ]),
      ...this.footer(sheet).map(([label, texts]) => [
        textCell(label, { ...QUIET, alignVertical: 'top' }),
        ...across(sheet, (at) =>
          textCell(texts[at] ?? '', { ...QUIET, fontSize: 8, wrap: true, align: 'right', alignVertical: 'top' }),
        ),
      ]),
      [],
    ]);
    const ended = ({ subtitle, end }: Column): string => [subtitle, end].filter(Boolean).join(', ');
    const header = [
      [textCell(title, { fontWeight: 'bold', fontSize: 14 })],
      [textCell(units, QUIET)],
      [null, ...this.columns.map((column) => textCell(column?.title ?? '', { fontWeight: 'bold', align: 'right' }))],
      [null, ...this.columns.map((column) => textCell(column ? ended(column) : '', { ...QUIET, align: 'right' }))],
    ];
    const widths = [58, ...this.columns.map((column) => (!column ? 3 : column.subtitle ? 24 : 14))];
    const rows = [...header, ...body, ...noteRows(this.sheets.flatMap(({ notes = [] }) => notes))];
    return { name: this.name, rows, widths, frozenRows: HEADER_ROWS, frozenColumns: 1 };
  }
}
