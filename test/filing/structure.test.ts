import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { buildFiling } from '../../src/filing/build/build';
import type { Section } from '../../src/filing/filing';
import { statementTitled } from '../../src/filing/flow/statementTitles';
import { cover, figuresOf, PAGE_BREAK, read, table } from './pages';

function outline(sections: Section[]): string[] {
  return sections.flatMap(({ kind, title, children }) => [
    `${kind}: ${title}`,
    ...outline(children).map((line) => `  ${line}`),
  ]);
}

const income = table('|2024|2023', 'Sales|$9|$8', 'Net income|2|1');
const balance = table('|2024|2023', 'Cash|$9|$8', 'Total assets|20|10');

describe('a filing', () => {
  const filing = read(`${cover()}
    ${table('Item 1.|Business|3', 'Item 7.|Discussion|20', 'Item 8.|Financial Statements|41')}
    <p><b>PART II</b></p><p><b>Item 7. Management’s Discussion</b></p><p><b>Consolidated Statements of Income</b></p>${income}
    <p><b>Item 8. Financial Statements</b></p>
    <p>Consolidated Statements of Earnings</p>${income}<p>Consolidated Statements of Financial Position</p>${balance}
    <p><b>Notes to Consolidated Financial Statements</b></p>
    <p>NOTE 1. DEBT. We owe $5 million.</p><p><b>2. Parent Company Only</b></p><p><b>Balance Sheets</b></p>${balance}`);

  it('is identified from its cover page', () => {
    assert.deepEqual(
      [filing.company, filing.form, filing.period],
      ['Larkfield Tools, Inc.', '10-K', { fiscalYear: 2024, end: '2024-12-31', months: 12 }],
    );
  });

  it('has each Item, statement and note in its outline, and nothing from its contents page', () => {
    assert.deepEqual(outline(filing.sections), [
      'part: PART II',
      '  item: Item 7. Management’s Discussion',
      '    statement: Consolidated Statements of Income',
      '  item: Item 8. Financial Statements',
      '    statement: Consolidated Statements of Earnings',
      '    statement: Consolidated Statements of Financial Position',
      '    heading: Notes to Consolidated Financial Statements',
      '      note: NOTE 1. DEBT.',
      '      note: 2. Parent Company Only',
      '        heading: Balance Sheets',
    ]);
    assert.ok(!figuresOf(filing).some(({ printed }) => printed === '41'));
  });

  it("marks its own statements as primary, and neither a summary nor the parent company's", () => {
    assert.deepEqual(
      filing.tables.map(({ statement }) => statement),
      [undefined, 'income', 'balance', undefined],
    );
    assert.deepEqual(filing.notices, []);
  });

  it('finds a statement by a title set on two lines, or by its rows where it has none', () => {
    const flows = ['operating', 'investing', 'financing'].flatMap((kind) => [
      'Depreciation|1|1',
      'Taxes|2|2',
      'Other|4|4',
      `Net cash from ${kind} activities|$7|$7`,
    ]);
    const { tables } = read(
      `<p>CONSOLIDATED STATEMENTS OF</p><p>OPERATIONS</p>${income}<p>Page two.</p>${table('|2024|2023', ...flows)}`,
    );
    assert.deepEqual(
      tables.map(({ statement }) => statement),
      ['income', 'cash-flow'],
    );
  });

  it('counts its quarter from the year end that a quarterly report compares with', () => {
    const { period } = read(
      cover('December 28, 2024', '10-Q') + table('|December 28, 2024|September 28, 2024', 'Cash|$2|$1'),
    );
    assert.deepEqual(period, { fiscalYear: 2025, end: '2024-12-28', months: 3, quarter: 1 });
  });

  it('says so when its statements are in another document', () => {
    const { notices } = read(
      `${cover()}<p><b>Item 8. Financial Statements</b></p><p>This is incorporated into this item by reference.</p>`,
    );
    assert.match(notices.join(), /not in this file/);
  });

  it('loses its running headers and footers, and mends the sentences that they interrupt', () => {
    const page = (number: number, text: string): string =>
      `<p>Table of Contents</p><p>${text}</p><p>Larkfield | 2024 Form 10-K | ${number}</p>${PAGE_BREAK}`;
    const { facts } = read(page(1, 'We make tools.') + page(2, 'Sales were $5 million in') + page(3, 'fiscal 2024.'));
    assert.deepEqual(
      facts.map(({ text }) => text),
      ['We make tools.', 'Sales were $5 million in fiscal 2024.'],
    );
  });

  it('places figures in the file and on their page, where the format says', () => {
    const { facts } = buildFiling({
      format: 'text',
      blocks: [
        {
          kind: 'paragraph',
          text: 'Sales were $5 million.',
          page: 3,
          anchors: [
            { at: 0, source: 100 },
            { at: 11, source: 115 },
          ],
        },
        {
          kind: 'grid',
          page: 4,
          rows: [
            [
              { text: 'Cash' },
              { text: '$', anchors: [{ at: 0, source: 200 }] },
              { text: '75', anchors: [{ at: 0, source: 204 }] },
            ],
          ],
        },
      ],
    });
    assert.deepEqual(
      facts.map(({ figures: [figure] }) => [figure?.page, figure?.sourceSpan]),
      [
        [3, { start: 115, end: 125 }],
        [4, { start: 200, end: 206 }],
      ],
    );
  });
});

describe('the title of a statement', () => {
  for (const [title, statement] of [
    ['CONDENSED CONSOLIDATED STATEMENTS OF OPERATIONS (Unaudited)', 'income'],
    ['Statements of Consolidated Income', 'income'],
    ['Consolidated Statements of Loss and Comprehensive Loss', 'income'],
    ['Consolidated statement of profit or loss', 'income'],
    ['Income Statements', 'income'],
    ['Consolidated Statements of Comprehensive (Loss) Income', 'comprehensive-income'],
    ['Larkfield Tools, Inc. Consolidated Balance Sheets', 'balance'],
    ['Consolidated Statements of Condition', 'balance'],
    ['Consolidated Statement of Changes in Stockholders’ Equity (Deficit)', 'equity'],
    ['Cash Flows Statements', 'cash-flow'],
    ['Off-Balance Sheet Arrangements', undefined],
    ['Balance Sheet Components', undefined],
    ['Consolidated Balance Sheets (Parenthetical)', undefined],
    ['Amounts recognized in the consolidated balance sheets were:', undefined],
  ] as const) {
    it(`is ${statement ?? 'not found'} in "${title}"`, () => assert.equal(statementTitled(title), statement));
  }
});
