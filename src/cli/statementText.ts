import type { Library } from '../library/library';
import { figuresOf } from '../program/operands';
import type { ListedCell } from '../statements/listCells';
import { partOfYear } from '../statements/periods';
import type { ShownCell, ShownSheet } from '../statements/shown';
import { isDerived } from '../statements/statement';
import { oneLine } from './output';

const LABEL_WIDTH = 56;
const MARKS: [mark: string, meaning: string, applies: (cell: ShownCell) => boolean][] = [
  ['?', 'check it', ({ doubtful }) => doubtful],
  ['r', 'recast by a later filing', ({ recasts }) => recasts.length > 0],
  ['*', 'worked out', ({ derived }) => derived],
];

/** What `--json` prints for a cell. */
export function cellJson(
  company: string,
  { statement, label, item, column, cell, value }: ListedCell,
  library: Library,
): object {
  const { unit, notes, steps } = cell.answer;
  const fileOf = (filing: string): string | undefined => library.find(filing)?.listing.path;
  return {
    company,
    statement,
    label,
    item: item?.term ?? null,
    fiscalYear: column.period.fiscalYear,
    period: partOfYear(column.period),
    end: column.end ?? null,
    value,
    unit,
    derived: isDerived(cell),
    sources: figuresOf(steps).map(({ filing, id, label, printed, page, span }) => ({
      file: fileOf(filing),
      filing,
      id,
      label,
      printed,
      page: page ?? null,
      span,
    })),
    recast: cell.recasts.length > 0,
    doubtful: cell.doubtful,
    notes,
  };
}

function shortened(label: string): string {
  return label.length > LABEL_WIDTH ? `${label.slice(0, LABEL_WIDTH - 1)}…` : label;
}

/** Brackets and marks hang to the right, so that the digits line up. */
function textOf(cell: ShownCell | null): string {
  if (!cell) return '';
  return cell.text + (cell.text.endsWith(')') ? '' : ' ') + (MARKS.find(([, , applies]) => applies(cell))?.[0] ?? ' ');
}

export function sheetText({ title, units, columns, rows, notes }: ShownSheet): string {
  if (columns.length === 0) return `${title}\nNothing was found for these periods.\n`;
  const headers = [
    columns.map((column) => column.title),
    columns.map(({ subtitle }) => subtitle),
    columns.map(({ end }) => end),
  ];
  const table = [
    ...headers
      .filter((texts) => texts.some(Boolean))
      .map((texts) => ['', ...texts.map((text = '') => `${oneLine(text)}  `)]),
    ...rows.map(({ label, depth, cells }) => [shortened('  '.repeat(depth) + oneLine(label)), ...cells.map(textOf)]),
  ];
  const widths = table[0]!.map((_, column) => Math.max(...table.map((row) => row[column]!.length)));
  const lines = table.map((row) =>
    row
      .map((text, column) => text[column === 0 ? 'padEnd' : 'padStart'](widths[column]!))
      .join(' ')
      .trimEnd(),
  );
  const cells = rows.flatMap((row) => row.cells.filter((cell) => cell !== null));
  const key = MARKS.filter(([, , applies]) => cells.some(applies)).map(([mark, meaning]) => `${mark} ${meaning}`);
  const doubts = new Set(cells.flatMap((cell) => (cell.doubtful ? cell.notes.slice(-1) : [])));
  return [
    units ? `${title} (${units})` : title,
    ...lines,
    ...(key.length > 0 ? [key.join('   ')] : []),
    ...doubts,
    ...notes,
    '',
  ].join('\n');
}
