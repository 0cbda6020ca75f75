import type { Figure, Filing, Table } from '../../filing/filing';
import type { Sum } from '../meaning';
import { balancesIn } from './balance';
import { heldToExactness } from './exactness';
import { runsOf, totalsIn } from './totals';

/** Some sums that are worked out together. */
interface Batch {
  /** The rows that hold all of their figures. Absent if they may be anywhere. */
  tables?: Table[];
  work: () => Sum[];
  sums?: Sum[];
}

const NONE: Sum[] = [];

/**
 * Sums, found by the figures in them. Figures go by id, since one that crossed a process is a copy. A table is added up
 * only when one of its figures is asked about, since most questions need none but the statements.
 */
export class SumIndex {
  private readonly byFigure = new Map<string, Sum[]>();
  private readonly byRow = new Map<string | undefined, Batch>();

  constructor(private readonly batches: Batch[]) {
    for (const batch of batches) {
      if (!batch.tables) this.sumsOf(batch);
      for (const { rows } of batch.tables ?? []) for (const { factId } of rows) this.byRow.set(factId, batch);
    }
  }

  static of(sums: Sum[]): SumIndex {
    return new SumIndex([{ work: () => sums }]);
  }

  get all(): Sum[] {
    return this.batches.flatMap((batch) => this.sumsOf(batch));
  }

  with({ id, factId }: Figure): Sum[] {
    const batch = this.byRow.get(factId);
    if (batch) this.sumsOf(batch);
    return this.byFigure.get(id) ?? NONE;
  }

  /** The sum that a figure is the total of: down its column if it has one, else across its row. */
  totalledBy(figure: Figure): Sum | undefined {
    return this.with(figure).find(({ kind, total }) => kind === 'total' && total.id === figure.id);
  }

  /** The sum that a figure is a part of, likewise. */
  including(figure: Figure): Sum | undefined {
    return this.with(figure).find(({ kind, total }) => kind === 'total' && total.id !== figure.id);
  }

  private sumsOf(batch: Batch): Sum[] {
    if (batch.sums) return batch.sums;
    for (const sum of (batch.sums = batch.work())) {
      this.add(sum.total, sum);
      for (const { figure } of sum.parts) this.add(figure, sum);
    }
    return batch.sums;
  }

  private add({ id }: Figure, sum: Sum): void {
    const sums = this.byFigure.get(id);
    if (sums) sums.push(sum);
    else this.byFigure.set(id, [sum]);
  }
}

/** The arithmetic of a filing's tables, which needs no tags and no model. */
export function arithmeticOf(filing: Filing): SumIndex {
  const runs = runsOf(filing);
  const isStated = ([table]: Table[]): boolean => table!.statement !== undefined && table!.statement !== 'equity';
  const stated = runs.filter(isStated);
  return new SumIndex([
    { tables: stated.flat(), work: () => [...heldToExactness(stated.flatMap(totalsIn)), ...balancesIn(filing)] },
    ...runs.filter((run) => !isStated(run)).map((tables) => ({ tables, work: () => totalsIn(tables) })),
  ]);
}
