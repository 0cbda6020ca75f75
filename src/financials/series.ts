import type { Fact, Figure, Filing, Table } from '../filing/filing';
import type { Period } from '../period/period';
import { RESTATED } from './basis';
import { withoutFiler } from './filer';
import { remember } from './remember';
import { undated } from './undated';

/** The figures of one row or sentence that differ only in their period, and so mean the same. */
export interface Series {
  fact: Fact;
  table?: Table;
  /** Never empty. */
  figures: Figure[];
  /** The one with most to say: the first that is not zero. */
  lead: Figure;
  /** The lead's label. On a statement it is without the filer's name. */
  label: string;
  /** What its columns' header says besides the period. */
  heading: string;
  /** The series in the rows above and below it, under the same heading. */
  above?: Series;
  below?: Series;
}

export function seriesIn({ facts, tables, company }: Filing): Series[] {
  const unnamed = withoutFiler(company);
  const all: Series[] = [];
  const headings = new Map<string, string>();
  const lastUnder = new Map<string, Series>();
  for (const fact of facts) {
    const table = fact.row && tables[fact.row.table];
    const own = new Map<string, Series>();
    for (const figure of fact.figures) {
      const heading = remember(headings, figure.header, () => undated(figure.header.replace(RESTATED, '')));
      const key = `${table ? heading : figure.label}|${figure.unit.kind}|${figure.change}`;
      let series = own.get(key);
      // Two figures of one period are two things, though nothing printed tells them apart.
      if (!series || series.figures.some(({ period }) => periodKey(period) === periodKey(figure.period))) {
        const label = table?.statement ? unnamed(figure.label) : figure.label;
        series = { fact, table, figures: [], lead: figure, label, heading, above: undefined, below: undefined };
        own.set(key, series);
        all.push(series);
        const above = lastUnder.get(heading);
        if (table && above?.table === table && above.fact !== fact) [series.above, above.below] = [above, series];
        if (above?.fact !== fact) lastUnder.set(heading, series);
      }
      series.figures.push(figure);
      if (series.lead.number === 0) series.lead = figure;
    }
  }
  return all;
}

/** The heading over a row. "Net income" under "Diluted" is often set flush left, as the total of the rows above it. */
export function parentOf({ lead, above }: Series): string | undefined {
  const isCounted = lead.unit.kind === 'per-share' || lead.unit.kind === 'shares';
  const shared = isCounted && above?.lead.unit.kind === lead.unit.kind ? above.lead.parents : [];
  return lead.parents.at(-1) ?? shared.at(-1);
}

/** The same for the periods that one column could have. A balance goes with the year or quarter that it closes. */
export function periodKey(period: Period | null): number {
  if (!period) return 0;
  const { fiscalYear, quarter = 4, months } = period;
  const isToDate = months !== undefined && months > 3 && months < 12;
  const isLastQuarter = months === 3 && quarter === 4;
  return fiscalYear * 8 + (quarter - 1) * 2 + Number(isToDate || isLastQuarter);
}
