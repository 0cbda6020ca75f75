import assert from 'node:assert/strict';
import type { Filing } from '../../src/filing/filing';
import { describePeriod } from '../../src/period/period';
import { readClauses } from '../../src/query/clauses/clauses';
import { readQuery } from '../../src/query/read';
import { annual, glossary, quarterly } from './harbour';

const read = (text: string, filing = annual): ReturnType<typeof readQuery> => readQuery(text, filing, glossary);

describe('the periods of a question', () => {
  const retailer: Filing = { ...annual, period: { fiscalYear: 2024, end: '2025-02-02', months: 12 } };
  const cases: [string, Filing, string[]][] = [
    ['revenue', annual, []],
    ['FY23 revenue', annual, ['fiscal 2023']],
    ['inventory at YE23', annual, ['fiscal 2023']],
    ['revenue last year', annual, ['fiscal 2024']],
    ['2024 revenue vs last year', annual, ['fiscal 2023', 'fiscal 2024']],
    ['revenue growth', annual, ['fiscal 2023', 'fiscal 2024']],
    ['YoY revenue in 2023', annual, ['fiscal 2022', 'fiscal 2023']],
    ['total capex over the last three years', annual, ['fiscal 2022', 'fiscal 2023', 'fiscal 2024']],
    ['total capex, 2022-24', annual, ['fiscal 2022', 'fiscal 2023', 'fiscal 2024']],
    ['two-year revenue CAGR', annual, ['fiscal 2022', 'fiscal 2024']],
    ['change in revenue since 2022', annual, ['fiscal 2022', 'fiscal 2024']],
    ['debt due in the next two years', annual, ['fiscal 2025', 'fiscal 2026']],
    ['net change in cash in 2024', annual, ['fiscal 2024']],
    ['sales for the year ended February 2, 2025', retailer, ['fiscal 2024']],
    ["Q3'24 revenue", quarterly, ['Q3 2024']],
    ['revenue in the latest quarter', quarterly, ['Q3 2025']],
    ['revenue, 9M25 vs 9M24', quarterly, ['nine months of fiscal 2024', 'nine months of fiscal 2025']],
    [
      'YTD revenue against the same period last year',
      quarterly,
      ['nine months of fiscal 2024', 'nine months of fiscal 2025'],
    ],
    ['change in cash since year end', quarterly, ['fiscal 2024', 'Q3 2025']],
  ];
  for (const [text, filing, periods] of cases) {
    it(`reads "${text}" as ${periods.join(', ') || 'none'}`, () => {
      assert.deepEqual(read(text, filing).periods.map(describePeriod), periods);
    });
  }
});

describe('the core of a question', () => {
  const cases = [
    ["What was Harbour Lighting's FY23 revenue?", 'What was 2023 revenue?'],
    ['services revenue growth YoY', 'services revenue growth from 2023 to 2024'],
    ['What is the current ratio?', 'What is the current ratio in 2024?'],
    ["I'm updating a model. Using only the balance sheet, give me FY24 inventory, to one decimal.", '2024 inventory.'],
    ["What was Lantern Corp's revenue in 2024?", "What was Lantern Corp's revenue in 2024?"],
  ];
  for (const [text = '', core] of cases) it(`is "${core}" for "${text}"`, () => assert.equal(read(text).core, core));

  it('implies no period in an excerpt that does not say when it is from', () => {
    assert.equal(
      read('what was the change in revenue?', { ...annual, period: undefined }).core,
      'what was the change in revenue?',
    );
  });
});

describe('the wishes of a question', () => {
  const cases = [
    ['revenue in USD billions, to two decimal places', { scale: 9, decimals: 2 }],
    ['revenue to the nearest million', { scale: 6, decimals: 0 }],
    ['change in gross margin in bps', { as: 'bps' }],
    ['Net margin? Answer in units of percents and round to one decimal place.', { as: 'percent', decimals: 1 }],
    ['net PP&E', {}],
  ] as const;
  for (const [text, presentation] of cases) {
    it(`are read from "${text}"`, () => assert.deepEqual(read(text).presentation, presentation));
  }

  it('include the statements to use', () => {
    assert.deepEqual(read('ROA, from the P&L and the statement of financial position').clauses.statements, [
      'balance',
      'income',
    ]);
  });
});

describe('the formulas of a question', () => {
  const cases = [
    ['What is DSO? DSO is defined as: 365 * AR / revenue.', [{ name: 'DSO', body: '365 * AR / revenue' }]],
    ['Give me receivable days, taken as 365 * AR / revenue, to one decimal.', [{ body: '365 * AR / revenue' }]],
    [
      'What is cover? Cover = cash profit / interest, where cash profit = EBIT + D&A.',
      [
        { name: 'Cover', body: 'cash profit / interest' },
        { name: 'cash profit', body: 'EBIT + D&A' },
      ],
    ],
    ['What is capex as a % of revenue? Treat me as a beginner.', []],
  ] as const;
  for (const [text, definitions] of cases) {
    it(`are found in "${text}"`, () => assert.deepEqual(readClauses(text, annual, glossary).definitions, definitions));
  }
});
