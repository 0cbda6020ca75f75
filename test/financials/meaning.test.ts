import assert from 'node:assert/strict';
import { fingerprintsOf } from '../../research/financials/fingerprint';
import { readFilingText } from '../../src/filing/read';
import { withoutFiler } from '../../src/financials/filer';
import { financialsOf } from '../../src/financials/financials';
import { shippedModel } from '../../src/financials/model/model';
import weights from '../../src/financials/model/weights.json';
import { createGlossary } from '../../src/glossary/glossary';
import { figure, financialsIn, INCOME, item, STATEMENTS, table } from './filings';

function check(text: string, expected: [name: string, value: number | undefined, fiscalYear?: number][]): void {
  for (const [name, value, fiscalYear = 2024] of expected)
    it(`gives ${value ?? 'nothing'} for ${name} in ${fiscalYear}`, () => {
      const found = financialsIn(text).figureFor(item(name), { fiscalYear });
      assert.equal(found && found.sign * found.figure.number, value);
    });
}

describe('The figure that is meant, without tags', () => {
  describe("in a manufacturer's statements and notes", () => {
    const debt = table(
      'Note 7. Debt',
      `| 2024 | 2023\nNotes due 2031 | 7,500 | 7,500\nTerm loan | 5,200 | 5,590\nTotal long-term debt, gross | 12,700 | 13,090`,
    );
    check(`${STATEMENTS}${debt}In 2024 the board authorized share repurchases of $9,000 million.`, [
      ['revenue', 48213],
      ['cost of sales', 31406],
      ['income tax expense', 1523],
      ['income tax expense', -214, 2023],
      ['net income', 5521],
      ['consolidated net income', 5658],
      ['diluted EPS', 4.47],
      ['diluted shares', 1235],
      ['inventory', 6742],
      ['long-term debt', 11462],
      ["shareholders' equity", 21050],
      ['total equity', 21765],
      ['share repurchases', 1237],
      ['capital expenditures', 3437],
      ['investing cash flow', -3456],
      ['research and development', undefined],
      ['revenue', undefined, 2021],
    ]);
  });

  describe("in a bank's", () => {
    const income = `| 2024 | 2023\nInterest income: | |\nLoans, including fees | $4,118 | $3,652\nSecurities | 807 | 741\nTotal interest income | 4,925 | 4,393\nInterest expense: | |\nDeposits | 1,614 | 1,207\nBorrowings | 322 | 295\nTotal interest expense | 1,936 | 1,502\nNet interest income | 2,989 | 2,891\nProvision for credit losses | 214 | 263\nNet interest income after provision for credit losses | 2,775 | 2,628\nTotal noninterest income | 938 | 871\nTotal noninterest expense | 2,246 | 2,187\nIncome before income taxes | 1,467 | 1,312\nIncome tax expense | 311 | 274\nNet income | $1,156 | $1,038`;
    check(table('Consolidated Statements of Income', income), [
      ['interest on loans', 4118],
      ['interest on deposits', 1614],
      ['interest expense', 1936],
      ['net interest income', 2989],
      ['provision for credit losses', 214],
      ['noninterest income', 938],
      ['noninterest expense', 2246],
      ['net income', 1156],
    ]);
  });

  describe('among amounts per share', () => {
    const income = (rows: string): string =>
      table(
        'Consolidated Statements of Income',
        `| 2024 | 2023\nRevenues | $9,412 | $8,731\nIncome before income taxes | 3,307 | 2,889\nIncome taxes | 694 | 611\nNet income | $2,613 | $2,278\n${rows}`,
      );
    const parts = (continuing: string, total: string): string =>
      `Income from continuing operations | $${continuing} | $3.41\nDiscontinued operations | 0.12 | 0.17\nNet income | $${total} | $3.58`;
    check(
      income(
        `Earnings per share - basic: | |\n${parts('4.11', '4.23')}\nEarnings per share - diluted: | |\n${parts('4.05', '4.17')}`,
      ),
      [
        ['basic EPS', 4.23],
        ['diluted EPS', 4.17],
        ['net income', 2613],
      ],
    );
    check(
      income('Earnings per common share | $4.25 | $3.61\nEarnings per common share, assuming dilution | $4.19 | $3.56'),
      [
        ['basic EPS', 4.25],
        ['diluted EPS', 4.19],
      ],
    );
  });

  describe('where only a note has it', () => {
    const awards = `| 2024 | 2023\nStock options | $41 | $38\nRestricted stock units | 172 | 155\nTotal stock-based compensation, before tax | 213 | 193\nIncome tax benefit | (47) | (42)\nStock-based compensation, net of tax | $166 | $151`;
    check(STATEMENTS + table('Note 4. Stock-Based Compensation', awards), [['stock-based compensation', 213]]);
  });

  describe("where the filer prints no subtotal of the parent's equity", () => {
    const rows = `| December 31, 2024 | December 31, 2023\nTotal assets | $9,140 | $8,377\nTotal liabilities | 5,212 | 4,903\nCommon stock | 1,318 | 1,290\nRetained earnings | 2,577 | 2,153\nNoncontrolling interests | 33 | 31\nTotal stockholders' equity | 3,928 | 3,474\nTotal liabilities and stockholders' equity | $9,140 | $8,377`;
    check(table('Consolidated Balance Sheets', rows), [['total equity', 3928]]);
  });

  describe('in a few pasted rows', () => {
    check(
      table(
        'Summary',
        `| 2024 | 2023\nRevenue | $812 | $744\nNet loss per share, basic and diluted | $(0.42) | $(0.57)\nBacklog | 1,930 | 1,711`,
      ),
      [
        ['revenue', 812],
        ['diluted EPS', -0.42],
        ['basic EPS', -0.42],
        ['backlog', 1930],
      ],
    );
  });

  describe('beside figures on another basis', () => {
    const restated = table(
      'Note 2. Restatement',
      `| 2023 As Previously Reported | 2023 Adjustments | 2023 As Restated\nRevenue | 7,905 | (280) | 7,625`,
    );
    check(restated, [['revenue', 7625, 2023]]);
    const rows = (revenue: string): string =>
      `| 2024 | 2023\nRevenue from operations | ${revenue} | 9,105\nProfit for the year | 712 | 648`;
    check(
      table('Standalone Statement of Profit and Loss', rows('9,841')) +
        table('Consolidated Statement of Profit and Loss', rows('12,456')),
      [['revenue', 12456]],
    );
  });

  it("finds a team's own line item by its label", () => {
    const own = {
      term: 'milling fees',
      definition: 'Fees.',
      source: 'Team',
      lineItem: { labels: ['Toll milling income'] },
    };
    const filing = readFilingText(
      table('Other income', `| 2024 | 2023\nToll milling income | $318 | $254`),
      'filing.md',
    );
    assert.equal(financialsOf(filing, createGlossary([own])).figureFor(own, { fiscalYear: 2024 })?.value, 318e6);
  });
});

describe("A label with the filer's name", () => {
  const labels: [company: string, label: string, plain?: string][] = [
    ['HARROW MILLS INC', 'Repurchase of Harrow Mills common shares', 'Repurchase of common shares'],
    ['The Harrow Company', "Total Harrow shareholders' equity", "Total shareholders' equity"],
    ['Harrow Mills, Inc.', 'Net income attributable to Harrow Mills, Inc.', 'Net income attributable to'],
    ['Harrow Mills, Inc.', 'Net income attributable to Harrow common shareholders'],
    ['Harrow Mills, Inc.', 'Harrow Credit interest expense'],
    ['Equity Estates Trust', 'Total equity'],
  ];
  for (const [company, label, plain = label] of labels)
    it(`reads "${label}" as "${plain}"`, () => assert.equal(withoutFiler(company)(label), plain));
});

describe("A figure's meaning", () => {
  const bases: [string, string, string][] = [
    ['2023 As Previously Reported', 'Revenue', 'previously-reported'],
    ['2023 (As Restated)', 'Revenue', 'restated'],
    ['2023', 'Adjusted operating income', 'non-gaap'],
    ['2023', 'Non-GAAP diluted EPS', 'non-gaap'],
    ['2023 Adjusted Cost', 'Corporate bonds', 'reported'],
  ];
  for (const [header, label, basis] of bases)
    it(`has the basis ${basis} for "${label}" under "${header}"`, () => {
      const financials = financialsIn(
        table('Results', `| ${header} | 2022\n${label} | $7,905 | $7,112\nOther | 14 | 12`),
      );
      assert.equal(financials.meaningOf(figure(financials, 7905)).basis, basis);
    });

  it('tells a change in inventories from their balance', () => {
    const financials = financialsIn(STATEMENTS);
    assert.deepEqual(
      [6742, -347].map((number) => financials.meaningOf(figure(financials, number)).item?.term),
      ['inventory', undefined],
    );
  });

  it('has its repeats, rounded or not, and no figure that is merely equal', () => {
    const financials = financialsIn(`${STATEMENTS}Net sales were $48.2 billion in 2024.`);
    const repeats = (number: number): string[] =>
      financials.repeatsOf(figure(financials, number)).map(({ printed }) => printed);
    assert.deepEqual([5658, 48213, 41254].map(repeats), [['$5,658'], ['$48.2 billion'], []]);
  });

  it('is empty for a figure of another filing', () => {
    const stranger = figure(financialsIn(table('Sales', '| 2024 | 2023\nPumps | 41 | 37')), 41);
    assert.deepEqual(financialsIn(INCOME).meaningOf(stranger), {
      period: stranger.period,
      members: [],
      basis: 'reported',
      sign: 1,
      certainty: 0,
    });
  });
});

describe('The meaning model', () => {
  it('has weights that were fitted to the features that the code now makes', () => {
    assert.deepEqual(
      fingerprintsOf(shippedModel),
      weights.fingerprints,
      'Fit it again, as docs/financials.md describes.',
    );
  });
});
