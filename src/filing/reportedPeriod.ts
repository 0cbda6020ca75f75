import type { Period } from '../period/period';
import type { Filing } from './filing';

const latestPeriods = new WeakMap<Filing, Period | undefined>();

/** The period that a filing reports on or, where it does not say, the latest that its tables use much. */
export function latestPeriod(filing: Filing): Period | undefined {
  if (filing.period) return filing.period;
  if (!latestPeriods.has(filing)) {
    const counts = new Map<number, number>();
    for (const { period, forecast } of filing.facts.flatMap((fact) => fact.figures)) {
      if (period && !forecast) counts.set(period.fiscalYear, (counts.get(period.fiscalYear) ?? 0) + 1);
    }
    const most = Math.max(...counts.values());
    const common = [...counts].filter(([, count]) => count * 2 >= most).map(([year]) => year);
    latestPeriods.set(filing, common.length > 0 ? { fiscalYear: Math.max(...common) } : undefined);
  }
  return latestPeriods.get(filing);
}

/** The quarter that a 10-Q reports on; undefined for an annual report. */
export function interimQuarter(filing: Filing): number | undefined {
  const quarter = filing.period?.quarter;
  return quarter !== undefined && quarter < 4 ? quarter : undefined;
}
