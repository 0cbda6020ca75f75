import type { Answer } from '../../src/engine/answer';
import type { ChoiceResult, TableResult } from '../../src/engine/result';
import type { Filing } from '../../src/filing/filing';
import { answerFrom, report } from './filings';

/** North leads in 2024, and South overtakes it in 2025. */
export function regions(year: 2024 | 2025): Filing {
  const rows = {
    2024: ['North | $520 | $430', 'South & East | 410 | 390', 'Total net sales | 930 | 820'],
    2025: ['North | $540 | $520', 'South & East | 615 | 410', 'Total net sales | 1,155 | 930'],
  };
  return report(year, { 'Net sales by region': rows[year] });
}

const filing = regions(2024);
const cell = (label: string, year: number): Answer => answerFrom(filing, `a = [${label}] FY${year}`, 'z = a');
const growth = (label: string): Answer =>
  answerFrom(filing, ...['a', 'b'].map((name, back) => `${name} = [${label}] FY${2024 - back}`), 'z = (a - b) / b');

export const salesTable: TableResult = {
  status: 'answered',
  confidence: 0.9,
  facts: [],
  definitions: [],
  notes: [],
  kind: 'table',
  question: 'Net sales by region',
  display: '3 rows by 2 columns',
  chart: 'bars',
  columns: ['FY2023', 'FY2024'],
  rows: [
    { label: 'North', cells: [null, cell('North', 2024)] },
    { label: 'South & East', cells: [cell('South & East', 2023), cell('South & East', 2024)] },
    { label: 'Total', total: true, cells: [cell('Total net sales', 2023), cell('Total net sales', 2024)] },
  ],
};

export const fastestRegion: ChoiceResult = {
  ...salesTable,
  kind: 'choice',
  question: 'Which region grew fastest in 2024?',
  name: 'North',
  display: 'North',
  columns: ['Growth'],
  rows: ['North', 'South & East'].map((label) => ({ label, cells: [growth(label)] })),
};
