import { figuresOf } from '../../program/operands';
import { sumOf } from '../../statements/footing';
import { COMMON_SIZE_BASES, commonSize, growthOf } from '../../statements/measures';
import { describeNotation, notationFor } from '../../statements/notation';
import { FREQUENCIES, titleOf } from '../../statements/periods';
import { hasValues, STATEMENT_NAMES, type Cell, type Column, type Row, type Sheet } from '../../statements/statement';
import type { Statements } from '../../statements/statements';
import { yearsBefore } from '../../period/shift';
import type { Task } from '../../task';
import { onTab } from '../formula';
import type { Tab } from '../workbook';
import { Ledger } from './ledger';
import { notesTab } from './notesTab';
import { SheetTab, type Write } from './sheetTab';

/** The figure that a cell is, where it takes no step. */
function lookedUp({ answer: { steps } }: Cell) {
  const [operand] = steps[0]?.operation === 'lookup' ? steps[0].operands : [];
  return operand?.kind === 'figure' ? operand : undefined;
}

/** A row as the sum of its parts, where they come to it exactly: a total that is off by rounding stays as printed. */
function sumFormula(tab: SheetTab, row: Row, at: number, column: Column): string | undefined {
  const parts = row.parts?.[at]?.filter((part) => part.row?.cells[at]) ?? [];
  const { value } = row.cells[at]!;
  if (parts.length === 0 || Math.abs(sumOf(parts, at) - value) > Math.abs(value) * 1e-12 + 1e-9) return undefined;
  // Only what stands above a printed total is added into it, so no formula can depend on itself.
  if (row.kind === 'total' && !parts.every((part) => tab.isAbove(part.row, row))) return undefined;
  const cells = parts.map((part) => tab.cellAt(part.row, column));
  const numbers = cells.map((cell) => Number(cell.replace(/\D/g, '')));
  const isRun =
    parts.length > 2 && parts.every(({ sign }, index) => sign > 0 && numbers[index] === numbers[0]! + index);
  if (isRun) return `SUM(${cells[0]}:${cells.at(-1)})`;
  return parts.map(({ sign }, index) => (sign < 0 ? '-' : index > 0 ? '+' : '') + cells[index]).join('');
}

function enterFigures(tab: SheetTab, ledger: Ledger): void {
  // Net income is on two statements, and a year-end balance in two columns. Each is taken from the first.
  for (const { rows, columns } of tab.sheets.toReversed()) {
    for (const row of rows) {
      for (const [at, cell] of [...row.cells.entries()].reverse()) {
        const { figure, magnitude } = (cell && lookedUp(cell)) ?? {};
        const place = { tab: tab.name, cell: tab.cellAt(row, columns[at]!), magnitude };
        if (figure) ledger.enter(figure, { ...place, scale: ledger.scaleOf(cell!) });
      }
    }
  }
}

export interface CompanyTabs {
  tabs: Tab[];
  /** For further formulas over the company's figures. */
  ledger: Ledger;
  /** Its last tabs, which are whole only when every formula has been written. */
  closing(): Tab[];
}

/** A company's statements over every period. Figures are typed once, as printed, and all else follows from them. */
export async function companyTabs(
  statements: Statements,
  nameTab: (title: string) => string,
  task: Task,
): Promise<CompanyTabs> {
  const { company } = statements;
  const all = FREQUENCIES.flatMap((frequency) => statements.columns(frequency));
  const columnsOf = (name: string): Column[] =>
    all.filter(({ period }) => name !== 'balance' || (period.months ?? 3) === 3);
  const printedSheets = STATEMENT_NAMES.map((name) => statements.printedSheet(name, columnsOf(name)));
  const sheets: Sheet[] = [];
  for (const name of STATEMENT_NAMES) sheets.push(await statements.standardSheet(name, columnsOf(name), task));
  const ratioSheet = await statements.standardSheet('ratios', all, task);

  const rows = [...printedSheets, ...sheets].flatMap((sheet) => sheet.rows);
  const notation = notationFor(rows);
  const ledger = new Ledger(notation, nameTab('Other inputs'), (id) => company.filings.find((each) => each.id === id));
  const tabOf = (title: string, some: Sheet[], footer?: ConstructorParameters<typeof SheetTab>[3]): SheetTab =>
    new SheetTab(
      nameTab(title),
      some.filter((sheet) => sheet.rows.some(hasValues)),
      all,
      footer,
    );
  const written = (tab: SheetTab, write: Write): Tab[] => {
    const units = describeNotation(
      notation,
      tab.sheets.flatMap((sheet) => sheet.rows),
    );
    return tab.sheets.length > 0 ? [tab.tab(company.name, units, notation, write)] : [];
  };
  const worked =
    (tab: SheetTab): Write =>
    (cell, row, at, { columns }) => {
      const scale = ledger.scaleOf(cell);
      const isTyped = tab === printed && lookedUp(cell);
      return {
        scale,
        formula:
          sumFormula(tab, row, at, columns[at]!) ?? (isTyped ? undefined : ledger.formula(cell, tab.name, scale)),
      };
    };

  const sourcesOf = ({ columns, rows: own }: Sheet): string[] =>
    columns.map((_, at) => {
      const figures = own.flatMap(({ cells }) => (cells[at] ? figuresOf(cells[at].answer.steps) : []));
      return [...new Set(figures.map((figure) => ledger.placeOf(figure)))].join('; ');
    });
  const printed = tabOf('As printed', printedSheets, (sheet) => [['Source', sourcesOf(sheet)]]);
  enterFigures(printed, ledger);
  const printedTab = written(printed, worked(printed));
  const standard = tabOf('Standardised', sheets);
  const standardTab = written(standard, worked(standard));
  enterFigures(standard, ledger);
  const ratios = tabOf('Ratios', [ratioSheet]);
  const ratiosTab = written(ratios, worked(ratios));

  const standardRows = sheets.flatMap((sheet) => sheet.rows);
  const refer = (row: Row, column: Column): string => onTab(standard.name, standard.cellAt(row, column));
  const baseOf = (at: number): Row | undefined =>
    standardRows.find(({ item }) => item === COMMON_SIZE_BASES[STATEMENT_NAMES[at]!]);
  const sizes = sheets.map((sheet, at) => {
    const [base, item] = [baseOf(at), COMMON_SIZE_BASES[STATEMENT_NAMES[at]!]];
    const home = sheets.find((each) => base && each.rows.includes(base));
    const cells = sheet.columns.map((column) => base?.cells[home!.columns.indexOf(column)]);
    return {
      ...commonSize(sheet, { ...statements.itemRow({ item }, []), cells }),
      title: `${sheet.title}, as a share of ${item}`,
    };
  });
  const growths = sheets.map((sheet) => ({ ...growthOf(sheet), title: `${sheet.title}, growth on a year earlier` }));
  const originalOf = ({ label }: Row, at: number): Row =>
    sheets[at]!.rows.find((row) => row.label === label && hasValues(row))!;
  const sizesTab = written(tabOf('Common size', sizes), (_, row, at, sheet) => {
    const [index, column] = [sizes.indexOf(sheet), sheet.columns[at]!];
    return { scale: 0, formula: `${refer(originalOf(row, index), column)}/${refer(baseOf(index)!, column)}` };
  });
  const growthTab = written(tabOf('Growth', growths), (_, row, at, sheet) => {
    const [original, column] = [originalOf(row, growths.indexOf(sheet)), sheet.columns[at]!];
    const before = refer(
      original,
      all.find(({ title }) => title === titleOf(yearsBefore(column.period, 1)))!,
    );
    return { scale: 0, formula: `(${refer(original, column)}-${before})/ABS(${before})` };
  });

  const notes = notesTab(nameTab('Notes'), company, [...printedSheets, ...sheets, ratioSheet, ...growths]);
  return {
    tabs: [...standardTab, ...ratiosTab, ...sizesTab, ...growthTab, ...printedTab],
    ledger,
    closing: () => [...ledger.tabs, notes],
  };
}
