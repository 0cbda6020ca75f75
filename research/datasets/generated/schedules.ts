import type { Figure, Filing } from '../../../src/filing/filing';

const DUE_YEAR = /^(?:fiscal (?:year )?)?(20\d\d)$|\b(20\d\d)$/i;
const SPAN_OF_YEARS = /20\d\d\D+\d\d|after|beyond|through|due 20\d\d$/i;

/**
 * A copy in which debt due in 2027 has the period 2027. A filing dates such a figure at its own year end, which is
 * true, but a question picks it out by the year that it falls due.
 */
export function withDueYears(filing: Filing): Filing {
  const reported = filing.period?.fiscalYear;
  if (reported === undefined) return filing;
  const copies = new Map<Figure, Figure>();
  const facts = filing.facts.map((fact) => {
    if (!fact.row) return fact;
    for (const figure of fact.figures) {
      const fiscalYear = dueYear(figure);
      if (fiscalYear > reported) copies.set(figure, { ...figure, period: { fiscalYear, months: 12 } });
    }
    return { ...fact, figures: fact.figures.map((figure) => copies.get(figure) ?? figure) };
  });
  const tables = filing.tables.map((table) => ({
    ...table,
    rows: table.rows.map((row) => ({
      ...row,
      cells: row.cells.map(({ text, figure }) => ({ text, figure: figure && (copies.get(figure) ?? figure) })),
    })),
  }));
  return { ...filing, facts, tables };
}

function dueYear({ label, header }: Figure): number {
  const [fromLabel, fromHeader] = [DUE_YEAR.exec(label)?.[1], DUE_YEAR.exec(header)?.slice(1).find(Boolean)];
  return Number(fromLabel ?? (SPAN_OF_YEARS.test(header) ? undefined : fromHeader));
}
