import assert from 'node:assert/strict';
import { breadthDoubt } from '../../src/binding/programs/naming';
import type { Figure, Filing } from '../../src/filing/filing';
import { readFilingText } from '../../src/filing/read';
import { reworded } from '../../src/worksheet/rewording';
import { rollForward } from '../../src/worksheet/rollForward';
import { entryIn, glossary, report } from './filings';

const INCOME = 'Consolidated Statements of Operations';
const BALANCE = 'Consolidated Balance Sheets';
const CASH_FLOW = 'Consolidated Statements of Cash Flows';
const PEER = 'Quarry Lane Corp.';

function rolled(source: Filing, target: Filing, question: string, ...lines: string[]): string {
  const entry = entryIn(['tickmark worksheet 1', 'filing: a', `question: ${question}`, ...lines].join('\n'));
  const { status, display, notes } = rollForward(entry, source, target, glossary);
  return [status, display, ...notes].join(' ');
}
const lookup = (source: Filing, target: Filing, input: string): string =>
  rolled(source, target, 'How much?', `a = ${input}`, 'z = a');

describe("finding a row in the same company's next filing", () => {
  const notes = (plan: string, tax: string): Record<string, string[]> => ({
    'Stock plans': [plan, 'Related tax benefit | 41 | 41'],
    'Income taxes': [tax, 'Valuation allowance | (310) | (310)'],
  });
  const before = report(2023, notes('Plan expense | $725 | $833', 'Deferred tax assets | $12,301 | $11,258'));

  const cases: [title: string, plan: string, result: string][] = [
    ['says nothing of a row that keeps its name', 'Plan expense | $407 | $725', 'answered $407 million'],
    [
      'takes no new name from a total, a plural or a bracket',
      'Total plan expenses (income) | $407 | $725',
      'answered $407 million',
    ],
    [
      'follows the comparative to a new name, and says so',
      'Cost of awards | $407 | $725',
      'answered $407 million "Plan expense" is now "Cost of awards" in this filing.',
    ],
    [
      'turns a figure whose comparative is printed with the other sign',
      'Plan expense | $(407) | $(725)',
      'answered $407 million',
    ],
  ];
  for (const [title, plan, result] of cases) {
    it(title, () => {
      const after = report(2024, notes(plan, 'Deferred tax assets | $17,991 | $12,301'));
      assert.equal(lookup(before, after, '[Plan expense] FY2023'), result);
    });
  }

  it('prefers the row that repeats the figure to a namesake on a statement', () => {
    const after = report(2024, {
      [BALANCE]: ['Deferred tax assets | $185 | $59', 'Total assets | 9,000 | 8,000'],
      ...notes('Plan expense | $407 | $725', 'Deferred tax assets | $17,991 | $12,301'),
    });
    assert.equal(lookup(before, after, '[Deferred tax assets] FY2023'), 'answered $17,991 million');
  });

  it('says when the comparative has been recast', () => {
    const after = report(2024, notes('Plan expense | $707 | $719', 'Deferred tax assets | $17,991 | $12,301'));
    assert.match(lookup(before, after, '[Plan expense] FY2023'), /\$707 million .*for FY2023 as \$719, not \$725/);
  });

  it('moves down a ladder of years, so that what is due next year still is', () => {
    const ladder = (year: number, amounts: number[]): Filing => {
      const rows = amounts.map((amount, index) => `| ${year + 1 + index} | $${amount} |`).join('\n');
      const cover = report(year, { [INCOME]: ['Net sales | $900 | $800'] }).text.split(INCOME)[0];
      const table = `Debt matures as follows (in millions):\n\n| Year | Amount |\n|---|---|\n${rows}\n| Thereafter | 900 |`;
      return readFilingText(`${cover}\n\n## Debt\n\n${table}`, 'report.md');
    };
    assert.equal(
      lookup(ladder(2023, [510, 430, 370]), ladder(2024, [445, 380, 260]), '[2024] in "Debt"'),
      'answered $445 million',
    );
  });
});

describe("working a metric on a peer's filing", () => {
  const own = report(2024, {
    [BALANCE]: [
      'Deferred income taxes | $70 | $60',
      'Total assets | 900 | 800',
      'Accounts payable | 120 | 110',
      'Short-term debt | 30 | 20',
      'Long-term debt | 250 | 230',
      'Total liabilities | 500 | 450',
      'Total stockholders’ equity | 400 | 350',
    ],
    [CASH_FLOW]: [
      'Net income | $90 | $80',
      'Deferred income taxes | (6) | 4',
      'Net cash provided by operating activities | 150 | 140',
    ],
  });
  const peer = report(
    2024,
    {
      [BALANCE]: [
        'Deferred income taxes | $196 | $86',
        'Total assets | 2,000 | 1,900',
        'Accounts payable and other current liabilities | 380 | 360',
        'Short-term borrowings | 60 | 50',
        'Current portion of long-term debt | 45 | 40',
        'Long-term debt | 600 | 580',
        'Total stockholders’ equity | 700 | 650',
      ],
      [CASH_FLOW]: [
        'Net income | $190 | $180',
        'Deferred income taxes | 15 | (24)',
        'Net cash provided by operating activities | 250 | 240',
      ],
    },
    PEER,
  );

  it('goes by its formula, and so counts a row that the first company does not have', () => {
    const rows = ['a = [Short-term debt] in "balance sheet"', 'b = [Long-term debt] in "balance sheet"', 'z = a + b'];
    assert.match(
      rolled(own, peer, 'Total debt', ...rows),
      /^answered \$705 million .*"Current portion of long-term debt"/,
    );
  });

  it('keeps to the rows when they are not the metric that the question names', () => {
    const rows = ['a = [Short-term debt] in "balance sheet"', 'b = [Long-term debt] in "balance sheet"', 'z = b - a'];
    assert.match(rolled(own, peer, 'Total debt, my way', ...rows), /^answered \$540 million/);
  });

  it('is unsure when two rows lead to one, which would count it twice', () => {
    const rows = ['a = [Net income] in "income statement"', 'b = [Net income attributable to Harbour]', 'z = a - b'];
    const group = report(2024, {
      [INCOME]: ['Net sales | $900 | $800', 'Net income | 95 | 85', 'Net income attributable to Harbour | 90 | 80'],
    });
    const plain = report(2024, { [INCOME]: ['Net sales | $700 | $600', 'Net income | 70 | 60'] }, PEER);
    assert.doesNotMatch(rolled(group, plain, 'The minority', ...rows), /^answered/);
  });

  it('derives a total that the peer does not print', () => {
    assert.match(lookup(own, peer, '[Total liabilities] in "balance sheet"'), /^answered \$1,300 million/);
  });

  it('never takes a balance for the flow of the same name', () => {
    assert.equal(lookup(own, peer, '[Deferred income taxes] in "cash flow statement"'), 'answered $15 million');
  });

  it('is unsure of a wider row, and of a narrower one', () => {
    assert.match(lookup(own, peer, '[Accounts payable]'), /^unsure \$380 million .*looks wider/);
    assert.match(
      lookup(peer, own, '[Accounts payable and other current liabilities]'),
      /^unsure \$120 million .*looks narrower/,
    );
  });
});

describe('telling a wider row from a new name', () => {
  const cases: [before: string, now: string, verdict: string | undefined][] = [
    ['Cash and cash equivalents', 'Cash, cash equivalents and restricted cash', 'wider'],
    ['Interest and other, net', 'Other (gains) and losses', 'narrower'],
    ['Depreciation and amortization', 'Depreciation', 'narrower'],
    ['Cost of sales', 'Cost of sales, excluding depreciation', 'narrower'],
    ['Long-term debt', 'Long-term debt, excluding current installments', undefined],
    ['Payments for property and equipment', 'Purchases of property, plant and equipment', undefined],
    ['Accounts receivable', 'Accounts receivable, net of allowances of $12 and $9', undefined],
    ['Capital expenditures', 'Additions to property and equipment', undefined],
  ];
  for (const [before, now, verdict] of cases) {
    it(`finds "${now}" ${verdict ?? 'no wider or narrower'} than "${before}"`, () => {
      const doubt = breadthDoubt({ label: before } as Figure, { label: now } as Figure);
      assert.equal(doubt?.split(' ').at(-1), verdict);
    });
  }
});

describe('rewording a question for another quarter', () => {
  it('moves the quarter and the year to date with the year', () => {
    const shift = { from: { fiscalYear: 2023, quarter: 3 }, to: { fiscalYear: 2024, quarter: 2 } };
    assert.equal(
      reworded('Q3 2023 sales, and the nine months of 2023', shift),
      'Q2 2024 sales, and the six months of 2024',
    );
  });
});
