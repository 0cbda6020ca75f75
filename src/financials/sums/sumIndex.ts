import type { Figure, Filing } from '../../filing/filing';
import type { Sum } from '../meaning';
import { balancesIn } from './balance';
import { runsOf, totalsIn } from './totals';

/** Sums, found by the figures in them. Figures go by id, since one that crossed a process is a copy. */
export class SumIndex {
  private readonly byFigure = new Map<string, Sum[]>();

  constructor(readonly all: Sum[]) {
    for (const sum of all) {
      this.add(sum.total, sum);
      for (const { figure } of sum.parts) this.add(figure, sum);
    }
  }

  with({ id }: Figure): Sum[] {
    return this.byFigure.get(id) ?? [];
  }

  /** The sum that a figure is the total of: down its column if it has one, else across its row. */
  totalledBy(figure: Figure): Sum | undefined {
    return this.with(figure).find(({ kind, total }) => kind === 'total' && total.id === figure.id);
  }

  /** The sum that a figure is a part of, likewise. */
  including(figure: Figure): Sum | undefined {
    return this.with(figure).find(({ kind, total }) => kind === 'total' && total.id !== figure.id);
  }

  private add({ id }: Figure, sum: Sum): void {
    const sums = this.byFigure.get(id);
    if (sums) sums.push(sum);
    else this.byFigure.set(id, [sum]);
  }
}

/** The arithmetic of a filing's tables, which needs no tags and no model. */
export function arithmeticOf(filing: Filing): SumIndex {
  return new SumIndex([...runsOf(filing).flatMap(totalsIn), ...balancesIn(filing)]);
}
