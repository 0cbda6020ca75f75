import type { Task } from '../task';
import type { SheetName } from './layout';
import { COMMON_SIZE_BASES, commonSize, growthOf } from './measures';
import { FREQUENCIES, type Frequency } from './periods';
import type { Sheet } from './statement';
import type { Statements } from './statements';

export const MEASURES = ['amounts', 'common-size', 'growth'] as const;

/** One way of looking at a company's statements. */
export interface View {
  sheet: SheetName;
  rows: 'standardised' | 'printed';
  /** By default years, where the filings have any. */
  frequency?: Frequency;
  measure: (typeof MEASURES)[number];
}

const NO_QUARTERS = 'These filings give it only for the year to date. A quarter takes the report before it as well.';

export function frequenciesOf(statements: Statements): Frequency[] {
  return FREQUENCIES.filter((frequency) => statements.columns(frequency).length > 0);
}

/** A 10-Q has the last year's closing balances, but no year. */
export function usualFrequency({ subject }: Statements): Frequency {
  return (subject.filing.period?.quarter ?? 4) < 4 ? 'quarters' : 'years';
}

async function amountsOf(statements: Statements, view: View, frequency: Frequency, task: Task): Promise<Sheet> {
  const { sheet: name, rows } = view;
  const columns = statements.columns(name === 'balance' && frequency === 'to-date' ? 'quarters' : frequency);
  const sheet =
    rows === 'printed' && name !== 'ratios'
      ? statements.printedSheet(name, columns)
      : await statements.standardSheet(name, columns, task);
  if (sheet.columns.length > 0 || frequency !== 'quarters' || name === 'balance') return sheet;
  const toDate = await amountsOf(statements, view, 'to-date', task);
  return toDate.columns.length > 0 ? { ...toDate, notes: [NO_QUARTERS, ...(toDate.notes ?? [])] } : sheet;
}

export async function sheetFor(statements: Statements, view: View, task: Task = {}): Promise<Sheet> {
  const sheet = await amountsOf(statements, view, view.frequency ?? usualFrequency(statements), task);
  if (view.sheet === 'ratios' || view.measure === 'amounts') return sheet;
  if (view.measure === 'growth') return { ...growthOf(sheet), title: `${sheet.title}, growth on a year earlier` };
  const item = COMMON_SIZE_BASES[view.sheet];
  const shares = commonSize(sheet, statements.itemRow({ item }, sheet.columns));
  return { ...shares, title: `${sheet.title}, as a share of ${item}` };
}
