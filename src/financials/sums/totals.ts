import type { Filing, Table } from '../../filing/filing';
import { applyScale } from '../../filing/amounts/notation';
import type { Part, Sum } from '../meaning';
import { undated } from '../undated';
import { type Trial, tryIn } from './evidence';
import { cellLike, columnsOf, type Entry, rowsOf } from './grid';
import { type Relation, relationsIn } from './relations';
import { byLayout } from './layout';

/** The evidence, in bits, on which a column may be said not to foot, by where it is and how its total is worded. */
const SURE = {
  balance: { total: 0, result: 0, plain: 0 },
  statement: { total: 2, result: 5, plain: 5 },
  elsewhere: { total: 10, result: 10, plain: Infinity },
  across: { total: 10, result: 10, plain: Infinity },
};

/** A statement that runs over a page is read as one. */
export function runsOf({ tables }: Filing): Table[][] {
  const runs: Table[][] = [];
  for (const table of tables) {
    const last = runs.at(-1)?.at(-1);
    const continues =
      table.statement && last?.statement === table.statement && last.headers.join() === table.headers.join();
    if (continues) runs.at(-1)!.push(table);
    else runs.push([table]);
  }
  return runs;
}

/** Whether a column ought to foot, given those that do. Averages, rates and prices stand beside amounts in many tables. */
function shouldFoot({ total, present }: Trial, trials: Trial[], isAcross: boolean): boolean {
  const { figure } = total;
  const witnesses = trials.filter(({ bits, total }) => bits > 0 && total.figure.unit.kind === figure.unit.kind);
  if (present < 2 || total.isRate || figure.change || figure.unit.kind === 'per-share') return false;
  const failures = trials.filter(({ ok, total }) => !ok && total.figure.unit.kind === figure.unit.kind).length;
  if (isAcross)
    return (
      failures === 1 &&
      present >= Math.max(...witnesses.map((each) => each.present)) &&
      witnesses.filter(({ nonZero }) => nonZero > 1).length > 2
    );
  const alike = witnesses.filter(({ total }) => undated(total.figure.header) === undated(figure.header));
  return failures <= witnesses.length && alike.some(({ nonZero, total }) => nonZero > 1 && total.number !== 0);
}

function sumOf({ addends }: Relation, { total, computed, ok }: Trial, place: number): Sum {
  const parts: Part[] = [];
  for (const { entry, sign } of addends) {
    const cell = cellLike(total, entry, place);
    if (cell) parts.push({ figure: cell.figure, sign });
  }
  const { figure } = total;
  return {
    kind: 'total',
    total: figure,
    parts,
    computed: applyScale(Number(computed.toFixed(8)), figure.scale ?? 0),
    ok,
  };
}

function sumsOf(relation: Relation, mayFail: (trial: Trial, trials: Trial[]) => boolean): Sum[] {
  if (relation.addends.length < 2) return [];
  const byPlace = relation.total.cells.map((cell, place) => cell && tryIn(place, cell, relation.addends));
  const trials = byPlace.filter((trial): trial is Trial => trial !== undefined && trial.present > 0);
  const hasAmounts = trials.some(({ total, bits }) => !total.isRate && bits > 0);
  return byPlace.flatMap((trial, place) => {
    // A percentage change that happens to add up beside its amounts is no sum.
    if (!trial?.present || (trial.total.isRate && hasAmounts && trial.total.figure.change)) return [];
    return trial.ok || mayFail(trial, trials) ? sumOf(relation, trial, place) : [];
  });
}

/** Whether another figure in the column makes up the difference, so that it is the reading that left a row out. */
function isMadeUp({ total, computed }: Trial, place: number, entries: Entry[]): boolean {
  const gap = Math.abs(total.number - computed);
  return entries.some(({ cells }) => {
    const cell = cells[place];
    return cell !== undefined && cell !== total && Math.abs(Math.abs(cell.number) - gap) < total.step / 2;
  });
}

function sumsIn(entries: Entry[], relations: Relation[], grid: keyof typeof SURE): Sum[] {
  return relations.flatMap((relation) => {
    const { total, addends, score } = relation;
    // On a balance sheet, a row that was left out would stand among the parts or just over them.
    const isNear = ({ index }: Entry): boolean =>
      grid !== 'balance' || (index >= addends[0]!.entry.index - 1 && index < total.index);
    const others = (): Entry[] =>
      entries.filter((entry) => isNear(entry) && !addends.some((addend) => addend.entry === entry));
    const isSure = score >= SURE[grid][total.wording];
    return sumsOf(
      relation,
      (trial, trials) =>
        isSure &&
        shouldFoot(trial, trials, grid === 'across') &&
        !isMadeUp(trial, total.cells.indexOf(trial.total), others()),
    );
  });
}

/** Every total of a run of tables against its parts, down each column and then across each row. */
export function totalsIn(run: Table[]): Sum[] {
  const { statement, headers } = run[0]!;
  const rows = rowsOf(run);
  const columns = columnsOf(rows, headers);
  const down = relationsIn(rows);
  const grid = statement === 'balance' ? statement : statement && statement !== 'equity' ? 'statement' : 'elsewhere';
  return [
    ...sumsIn(rows, down, grid),
    ...(statement === 'balance' ? byLayout(rows, down) : []).flatMap((relation) =>
      sumsOf(relation, ({ total }) => !total.isRate),
    ),
    ...sumsIn(columns, relationsIn(columns, true), 'across'),
  ];
}
