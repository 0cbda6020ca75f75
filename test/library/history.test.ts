import assert from 'node:assert/strict';
import { overPeriods } from '../../src/binding/expressions/overPeriods';
import { latestFiling } from '../../src/library/company';
import { subjectAt } from '../../src/library/subject';
import { figuresOf } from '../../src/program/operands';
import { queryFor } from '../../src/query/derive';
import { ask, check, glossary, libraryOf, MILLION } from './ask';
import { HARBOUR_REPORTS, type Report } from './filings';

const [fiscal2021, fiscal2022, fiscal2023, secondQuarter] = HARBOUR_REPORTS as [Report, Report, Report, Report];

check('Years across filings', HARBOUR_REPORTS, [
  ['Operating cash flow in total from 2019 to 2023', 425 * MILLION],
  ["What was Harbour's net income CAGR from 2019 to 2023?", (84 / 40) ** 0.25 - 1],
  ['Return on assets in 2021', 60 / 1050],
  ['Lanterns net sales in 2020', 250 * MILLION],
  ['Lanterns net sales', 300 * MILLION, /fiscal 2021/],
  ['Net income', 84 * MILLION],
  ['Total assets', 1600 * MILLION],
  ['How much have total assets increased since 2021, in dollars?', 500 * MILLION],
  ['Zeppelin net sales in 2023', null],
  ['Free cash flow growth in 2021', (70 + 40) / 40],
  ['Net sales in 2017', null, /needs the 10-K for fiscal 2017/],
  ['Net sales in 2024', null, /needs the 10-K for fiscal 2024/],
]);

check('Recast figures', HARBOUR_REPORTS, [
  [
    'Net sales in 2022',
    550 * MILLION,
    /was \$900 million in the 10-K for fiscal 2022. The 10-K for fiscal 2023 recast/,
  ],
  ['Net sales in 2022 as originally reported', 900 * MILLION, /recast it to \$550 million/],
  ['By how much did the recast reduce 2021 net sales?', 300 * MILLION, /recast/],
  ['What did Harbour originally report as 2022 net sales?', 900 * MILLION, /recast/],
  ['The original figure for 2022 net sales', 900 * MILLION, /recast/],
  ['By how much were 2022 net sales restated?', -350 * MILLION, /recast/],
  ['By how much did the 2023 10-K change 2022 net sales, compared with the 2022 10-K?', -350 * MILLION, /recast/],
  ['What was the size of the revision to 2022 net sales between the two 10-Ks?', -350 * MILLION, /recast/],
  ['How much lower are 2022 net sales in the latest 10-K than when first published?', 350 * MILLION, /recast/],
  ['2021 net sales per the 2022 10-K', 800 * MILLION, /Filings after the 10-K for fiscal 2022 were left out/],
  ['Net sales in the FY2022 annual report', 900 * MILLION, /left out/],
  ['Net sales growth in 2022', 550 / 500 - 1, /recast/],
  ['Net sales growth in 2021', 800 / 700 - 1, /not all on one basis/],
  ['Net sales growth in 2023 as originally reported', 660 / 550 - 1, /recast/],
  ['Asset turnover in 2022', 900 / 1200, /not all on one basis/],
  ['Net sales growth from 2019 to 2023', 660 / 600 - 1, /The basis changes: the 10-K for fiscal 2023 recast/],
]);

describe('A figure as originally reported', () => {
  it('is unsure where the library lacks the first report', async () => {
    const answer = await ask(libraryOf([fiscal2021, fiscal2023]), 'Net sales in 2022 as originally reported');
    assert.deepEqual([answer.status, answer.kind === 'value' && answer.value], ['unsure', 550 * MILLION]);
    assert.match(answer.notes.join(' '), /10-K for fiscal 2022, which the library lacks/);
  });
});

const afterSale: Report = {
  ...fiscal2023,
  prose:
    'We sold Glowline, which is now a discontinued operation. Glowline is in discontinued operations for all years.',
  tables: {
    ...fiscal2023.tables,
    income: [...fiscal2023.tables.income!, 'Income from discontinued operations | 9 | 20 | 15'],
  },
};

check(
  'A business that was sold',
  [fiscal2021, fiscal2022, afterSale],
  [
    ['2022 net sales including Glowline', 900 * MILLION, /first to show Glowline as discontinued/],
    ['Net sales in 2022 before the Glowline divestiture', 900 * MILLION, /filings before it/],
    ['2022 net sales excluding Glowline', 550 * MILLION, /filings since/],
    ['2020 net sales excluding Glowline', null, /filings since/],
  ],
);

check('Stock splits', HARBOUR_REPORTS, [
  ['Diluted EPS in 2019', 1, /Adjusted for the 4-for-1 split that the 10-K for fiscal 2022 shows/],
  ['Diluted EPS in 2020', 1.25],
  ['Diluted EPS in 2019 as reported', 4, /Not adjusted for the 4-for-1 split/],
  ['Diluted EPS in 2020 before the split', 5, /Not adjusted/],
  ['Diluted EPS in 2020 before the 2022 four-for-one stock split', 5, /Not adjusted/],
  ['Diluted shares in 2019', 40 * MILLION, /Adjusted/],
  ['Diluted EPS growth from 2019 to 2023', 1.1, /Adjusted/],
  ['Highest diluted EPS from 2019 to 2023', 2.1, /Adjusted/],
]);

check('Periods that no filing prints', HARBOUR_REPORTS, [
  ['Net sales in Q4 2023', 175 * MILLION, /No figure is printed for Q4 2023/],
  ['Net sales in Q1 2024', 180 * MILLION],
  ['Net income in the second half of 2023', 46 * MILLION],
  ['Operating cash flow in Q3 2024', 37 * MILLION],
  ['Free cash flow in Q3 2024', 25 * MILLION],
  ['TTM net sales', 745 * MILLION],
  ['LTM operating margin at June 30, 2024', 99 / 715],
  ['Net sales growth QoQ', 200 / 190 - 1],
  ['Cash at the end of Q2 2024', 125 * MILLION],
  ['Diluted EPS in Q4 2023', 0.6, /approximate/],
  ['Diluted shares in Q4 2023', 43 * MILLION, /approximate/],
  ['Operating cash flow in Q2 2024', null, /needs the 10-Q for Q1 2024/],
  ['Net sales in Q4 2022', null, /needs the 10-Q for Q3 2022/],
]);

check('One 10-Q alone', [secondQuarter], [['Net sales in Q1 2024', 180 * MILLION, /worked out/]]);

const recastQuarter = (year: number, sales: string, income: string): Report => ({
  ...secondQuarter,
  year,
  tables: { income: [`Net sales | $ ${sales}`, `Net income | ${income}`], balance: secondQuarter.tables.balance },
});

check(
  'A year on one basis and its quarters on another',
  [
    fiscal2022,
    recastQuarter(2022, '225 | 200 | 440 | 390', '18 | 15 | 35 | 30'),
    recastQuarter(2023, '165 | 135 | 315 | 265', '20 | 18 | 38 | 35'),
  ],
  [
    ['TTM net sales', null, /recast revenue.*cannot be worked out/],
    ['TTM net income', 75 * MILLION, /worked out/],
  ],
);

check(
  'Amendments',
  [
    fiscal2022,
    fiscal2023,
    { ...fiscal2022, form: '10-K/A', prose: 'This amendment adds Part III.', tables: {} },
    {
      ...fiscal2023,
      form: '10-K/A',
      tables: { ...fiscal2023.tables, cash: ['Net cash provided by operating activities | $ 124 | 110 | 95'] },
    },
  ],
  [
    ['Operating cash flow', 124 * MILLION, /10-K\/A for fiscal 2023 recast/],
    ['Operating cash flow in 2023 as originally reported', 130 * MILLION, /recast/],
    ['Net income in 2020', 50 * MILLION],
  ],
);

describe("A company's history", () => {
  it('names the filing of each operand, and shows a split as a step', async () => {
    const answer = await ask(libraryOf(HARBOUR_REPORTS), 'Change in diluted EPS from 2019 to 2023');
    assert.equal(answer.kind, 'value');
    const filings = ['harbour-lighting-inc/10-K/2021-12-31', 'harbour-lighting-inc/10-K/2023-12-31'];
    assert.deepEqual(
      figuresOf(answer.steps).map(({ filing }) => filing),
      filings,
    );
    assert.deepEqual(
      answer.facts.map(({ filing }) => filing),
      filings,
    );
    assert.match(answer.steps[0]!.text, /4\.00 ÷ 4 \(4-for-1 split\)/);
  });

  it('is not sure of a statement item from a 10-K that lacks its statements', async () => {
    const bare = { ...fiscal2023, tables: { 'Valuation accounts': ['Revenue | $ 48 | 42 | 37'] } };
    const library = libraryOf([bare, fiscal2021]);
    assert.notEqual((await ask(library, 'Revenue in 2023')).status, 'answered');
    assert.match(
      (await ask(library, 'Net income in 2023')).notes.join(' '),
      /10-K for fiscal 2023 with its statements/,
    );
    assert.equal((await ask(library, 'Revenue in 2021')).display, '$800 million');
  });

  it('dates a derived answer by its own period', async () => {
    const answer = await ask(libraryOf(HARBOUR_REPORTS), 'TTM net sales');
    assert.equal(answer.kind === 'value' && answer.period, 'twelve months to Q3 2024');
  });

  it('is unsure of a per-share amount when the shares jump and no filing speaks of a split', async () => {
    const later = { ...fiscal2023, year: 2026 };
    const answer = await ask(libraryOf([fiscal2021, later]), 'Diluted EPS in 2020');
    assert.deepEqual([answer.kind === 'value' && answer.value, answer.status], [5, 'unsure']);
    assert.match(answer.notes.join(' '), /4\.0 times as large/);
  });

  it('gives a series with what was recast in each period, and where its basis changes', async () => {
    const library = libraryOf(HARBOUR_REPORTS);
    const company = library.companies[0]!;
    const subject = subjectAt(await library.open(company), latestFiling(company));
    const years = [2018, 2020, 2021, 2023].map((fiscalYear) => ({ fiscalYear }));
    const { values, notes } = overPeriods(queryFor(glossary.lookup('revenue')!), years, subject, glossary);
    const shown = values.map((each) =>
      'missing' in each ? null : [each.value, ...each.recasts.map(({ other }) => other.value)],
    );
    assert.deepEqual(shown, [null, [700 * MILLION], [500 * MILLION, 800 * MILLION], [660 * MILLION]]);
    assert.match(notes.join(' '), /basis changes/);
  });
});

check('Two printings of a figure, in other words', HARBOUR_REPORTS, [
  ['2022 net sales: originally reported minus restated', 350 * MILLION, /recast/],
  ['By what percent did the recast reduce 2022 net sales?', 350 / 900, /recast/],
  ['2022 net sales on the old basis', 900 * MILLION, /recast/],
  ["2019 diluted EPS in today's shares", 1, /Adjusted for/],
]);

describe('A word that may ask for the other printing', () => {
  it('leaves a recast figure unsure', async () => {
    const { status, notes } = await ask(libraryOf(HARBOUR_REPORTS), '2022 net sales, formerly');
    assert.equal(status, 'unsure');
    assert.match(notes.join(' '), /says "formerly". For the first figure/);
  });
});

describe("A note that repeats the group's net income", () => {
  it("is no rival to the parent's share", async () => {
    const income = [
      'Net sales | $ 900 | 800',
      'Net income | 140 | 120',
      'Net income attributable to noncontrolling interests | 9 | 8',
      'Net income attributable to common shareholders | $ 131 | 112',
    ];
    const tables = { income, 'Summary of results': ['Net sales | $ 900 | 800', 'Net income | 140 | 120'] };
    const result = await ask(
      libraryOf([fiscal2021, { ...fiscal2023, tables }]),
      'Net income attributable to Harbour in 2023',
    );
    assert.ok(result.kind === 'value');
    assert.deepEqual([result.value, result.status], [131 * MILLION, 'answered']);
  });
});
