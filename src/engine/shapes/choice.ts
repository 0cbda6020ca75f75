import type { Ranking } from '../../query/shapes/shape';
import type { ChoiceResult, GridRow, TableResult } from '../result';
import { lineNamed, plainPlaces } from './names';
import { doubted } from './grid';

/** What is left over is no candidate, since nobody asks for its name. */
const REMAINDER = /^(?:all )?others?(?:,? net)?$/i;
/** What is often not among the candidates in the first place. */
const NO_CANDIDATE = /^(?:u\.?s\.?|corporate|eliminations)$/i;

/** Amounts that are all printed in brackets are ranked by size, and so are amounts used that are all printed without. */
function ranked(rows: GridRow[], column: number, { wants, bySize }: Ranking): GridRow[] {
  const filled = rows.filter(({ cells }) => cells[column]);
  const values = filled.map(({ cells }) => Number(cells[column]!.value));
  const isReversed =
    bySize === 'amount'
      ? values.every((value) => value <= 0)
      : bySize === 'drain' && values.every((value) => value >= 0);
  const valueOf = ({ cells }: GridRow): number =>
    Number(cells[column]!.value) * ((wants === 'most') !== isReversed ? -1 : 1);
  // The smallest loss is a loss.
  const isOut = ({ cells }: GridRow): number => Number(bySize === 'drain' && Number(cells[column]!.value) >= 0);
  return filled.sort((a, b) => isOut(a) - isOut(b) || valueOf(a) - valueOf(b));
}

function hasCrossed({ cells: [earlier, later] }: GridRow, { direction = 1 }: Ranking): boolean {
  return Number(earlier?.value) * direction < 0 && Number(later?.value) * direction > 0;
}

/** The sign that only one row is taken to have: "which line fell?", "which segment was profitable?" */
export function signAskedBy({ isOnly, wants }: Ranking): number | undefined {
  return isOnly ? (wants === 'most' ? 1 : -1) : undefined;
}

export function noRowNamed(name: string): string {
  return `No row is named "${name}", so none was left out.`;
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
  const inOrder = ranked(
    table.rows.filter(({ label }) => label !== left?.label),
    column,
    ranking,
  );
  const crossing = ranking.crosses ? inOrder.filter((row) => hasCrossed(row, ranking)) : [];
  const all = [...crossing, ...inOrder.filter((row) => !crossing.includes(row))];
  const named = all.filter(({ label }) => all.length < 3 || !REMAINDER.test(label));
  const rows = named.slice(place - 1);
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
  if (all[0] !== named[0])
    choice = { ...choice, notes: [...choice.notes, `"${all[0]!.label}" would come first, but names nothing.`] };
  if (without && !left && !REMAINDER.test(without) && !NO_CANDIDATE.test(plainPlaces(without)))
    choice = doubted(choice, noRowNamed(without));
  if (!second) choice = doubted(choice, 'There was only one to choose from.');
  if (second?.cells[column]?.value === value) choice = doubted(choice, `${second.label} ties with it.`);
  if (ranking.direction && Math.sign(Number(value)) !== ranking.direction) {
    choice = doubted(choice, `None of them ${ranking.direction > 0 ? 'rose' : 'fell'}. This one came nearest.`);
  }
  if (ranking.crosses && crossing.length !== 1)
    choice = doubted(
      choice,
      crossing.length === 0 ? 'None of them changed its sign that way.' : `So did ${second!.label}.`,
    );
  const sign = signAskedBy(ranking);
  if (sign && [first, second].every((row) => Math.sign(Number(row?.cells[column]?.value)) === sign))
    choice = doubted(choice, `That is true of ${second!.label} too.`);
  const rival = other === undefined || place > 1 || left ? undefined : ranked(named, other, ranking)[0];
  if (!rival || rival === first) return choice;
  return {
    ...choice,
    notes: [
      ...choice.notes,
      `Ranked by "${table.columns[column]}". By "${table.columns[other!]}" it is ${rival.label}.`,
    ],
  };
}
