import type { Ranking } from '../../query/shapes/shape';
import type { ChoiceResult, GridRow, TableResult } from '../result';
import { lineNamed } from './chooseGroup';
import { doubted } from './grid';

function ranked(rows: GridRow[], column: number, { wants }: Ranking): GridRow[] {
  const valueOf = ({ cells }: GridRow): number => Number(cells[column]!.value) * (wants === 'most' ? -1 : 1);
  return rows.filter(({ cells }) => cells[column]).sort((a, b) => valueOf(a) - valueOf(b));
}

/** The same cells with the periods down the rows, for choosing among them. */
export function transposed(table: TableResult): TableResult {
  const rows = table.columns.map((label, at) => ({ label, cells: table.rows.map(({ cells }) => cells[at] ?? null) }));
  return { ...table, columns: table.rows.map(({ label }) => label), rows };
}

/** Ranks a table's rows by one column. `other` is a column that the question may have meant instead. */
export function choose(table: TableResult, ranking: Ranking, column: number, other?: number): ChoiceResult {
  const { place = 1, without } = ranking;
  const left = without
    ? lineNamed(
        without,
        table.rows.map((row) => ({ ...row, name: row.label })),
      )
    : undefined;
  const rows = ranked(
    table.rows.filter(({ label }) => label !== left?.label),
    column,
    ranking,
  ).slice(place - 1);
  const [first, second] = rows;
  const name = first?.label ?? '';
  let choice: ChoiceResult = { ...table, kind: 'choice', name, display: name || 'Not found', rows, chart: 'bars' };
  if (!first) return { ...choice, status: 'not-found' };
  const { value, unit } = first.cells[column]!;
  if (rows.some(({ cells }) => cells[column]!.unit !== unit)) {
    return {
      ...choice,
      status: 'not-found',
      name: '',
      display: 'Not found',
      notes: ['These are in different units or currencies, so they cannot be ranked.'],
    };
  }
  if (without && !left) choice = doubted(choice, `No row is named "${without}", so none was left out.`);
  if (!second) choice = doubted(choice, 'There was only one to choose from.');
  if (second?.cells[column]?.value === value) choice = doubted(choice, `${second.label} ties with it.`);
  if (ranking.direction && Math.sign(Number(value)) !== ranking.direction) {
    choice = doubted(choice, `None of them ${ranking.direction > 0 ? 'rose' : 'fell'}. This one came nearest.`);
  }
  const rival = other === undefined || place > 1 || left ? undefined : ranked(table.rows, other, ranking)[0];
  if (!rival || rival === first) return choice;
  return {
    ...choice,
    notes: [
      ...choice.notes,
      `Ranked by "${table.columns[column]}". By "${table.columns[other!]}" it is ${rival.label}.`,
    ],
  };
}
