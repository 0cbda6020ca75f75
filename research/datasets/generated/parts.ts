import type { Figure } from '../../../src/filing/filing';

import { periodKey } from './periods';
import type { Series } from './series';

/** A total with the figures that add up to it. */
export interface Breakdown {
  whole: Figure;
  parts: Figure[];
}

/** The totals that this figure is part of, down its column or along its row. They are proved by adding up. */
export function breakdownsOf(figure: Figure, { table, fact }: Series, byFigure: Map<Figure, Series>): Breakdown[] {
  if (!table || table.statement === 'cash-flow' || figure.unit.kind === 'percent') return [];
  const column = table.rows.flatMap(({ cells }) => cells[figure.column ?? -1]?.figure ?? []);
  const row = fact.figures.filter((other) => periodKey(other) === periodKey(figure));
  const isTotal = (other: Figure): boolean => byFigure.get(other)?.fact.row?.total === true;
  const down = column.slice(column.indexOf(figure) + 1).flatMap((whole) => {
    if (!isTotal(whole)) return [];
    const above = column.slice(0, column.indexOf(whole));
    return [above, above.filter((other) => isTotal(other) === isTotal(figure))].map((run) => addingUp(whole, run));
  });
  const along = row.map((whole) =>
    byFigure.get(whole)?.column === ''
      ? addingUp(
          whole,
          row.filter((other) => other !== whole),
        )
      : undefined,
  );
  return [...down, ...along].flatMap((found) =>
    found?.parts.includes(figure) && figure.value / found.whole.value > 0 && figure.value / found.whole.value < 1
      ? [found]
      : [],
  );
}

/** The shortest run at the end of `candidates` that adds up to `whole`, give or take rounding. */
function addingUp(whole: Figure, candidates: Figure[]): Breakdown | undefined {
  let sum = 0;
  for (const [count, part] of candidates.toReversed().entries()) {
    sum += part.value;
    if (count > 0 && Math.abs(sum - whole.value) <= Math.abs(whole.value) * 5e-4) {
      return { whole, parts: candidates.slice(-count - 1) };
    }
  }
  return undefined;
}
