import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import type { Filing, Statement } from '../../src/filing/filing';
import { cover, PAGE_BREAK, read, summary, table } from './pages';

const YEARS = '|2024|2023';
const EARNINGS = ['Net sales|$900|$800', 'Income before income taxes|130|110', 'Net income|100|80'];
const PER_SHARE = ['Diluted earnings per share|$2.00|$1.60'];
const ASSETS = ['Cash|$90|$80', 'Goodwill|310|220', 'Total assets|400|300'];
const CLAIMS = ['Debt|$150|$100', 'Retained earnings|250|200', 'Total liabilities and equity|400|300'];
const OPERATIONS = ['Depreciation|$30|$20', 'Net cash from operating activities|130|100'];
const FINANCING = ['Dividends paid|(40)|(30)', 'Net cash from financing activities|(40)|(30)'];

function lines(...texts: string[]): string {
  return texts.map((text) => `<p>${text}</p>`).join('');
}

const INCOME_TITLE = lines('Consolidated Statements of Income', '(In millions)');
const BALANCE_TITLE = lines('Consolidated Balance Sheets', '(In millions)');
const CASH_TITLE = lines('Consolidated Statements of Cash Flows', '(In millions)');
const INCOME = INCOME_TITLE + table(YEARS, ...EARNINGS, ...PER_SHARE);
const BALANCE = BALANCE_TITLE + table(YEARS, ...ASSETS, ...CLAIMS);
const CASH = CASH_TITLE + table(YEARS, ...OPERATIONS, ...FINANCING);
const STATEMENTS = [INCOME, BALANCE, CASH].join(PAGE_BREAK);
const PARENTS = [
  lines('Statements of Income') + table(YEARS, 'Net sales|$1|$1', 'Net income|100|80'),
  lines('Balance Sheets') + table(YEARS, 'Total assets|$3|$2', 'Retained earnings|2|1'),
  lines('Statements of Cash Flows') + table(YEARS, 'Cash from financing activities|$1|$1'),
].join('');

/** The latest figure of each row with a label in a primary statement. */
function inStatement({ tables }: Filing, statement: Statement, label: string): string[] {
  return tables
    .flatMap((each) => (each.statement === statement ? each.rows : []))
    .flatMap(({ label: own, cells }) => (own === label ? (cells.find(({ figure }) => figure)?.figure ?? []) : []))
    .map(summary);
}

const SALES = ['income', 'Net sales', '900000000 USD 2024/12'] as const;
const TOTAL_ASSETS = ['balance', 'Total assets', '400000000 USD 2024/0'] as const;
const RETAINED = ['balance', 'Retained earnings', '250000000 USD 2024/0'] as const;
const DIVIDENDS = ['cash-flow', 'Dividends paid', '-40000000 USD 2024/12'] as const;

describe('a primary statement', () => {
  const cases: [title: string, html: string, expected: readonly [Statement, string, string]][] = [
    [
      'may have the name of the company after its title',
      INCOME.replace('of Income', 'of Income Larkfield Inc. and Subsidiaries').replace('Diluted', 'Net'),
      SALES,
    ],
    [
      'may have many lines between its title and its rows',
      lines('Consolidated Balance Sheets', 'Larkfield', 'and Subsidiaries', '(Debtor)', '(Restated)', '(Audited)') +
        lines('(In millions,', 'except shares)') +
        table(YEARS, ...ASSETS),
      TOTAL_ASSETS,
    ],
    [
      'has flows for a year, though it has no title and its columns are dates',
      table(
        '(In millions)|December 31, 2024|December 31, 2023',
        ...['Tools', 'Parts', 'Wages', 'Rent', 'Power', 'Other'].map((cost) => `${cost}|7|5`),
        ...EARNINGS,
        ...PER_SHARE,
      ),
      SALES,
    ],
    [
      'takes its scale from the foot of its page',
      lines('Consolidated Statements of Income') +
        table(YEARS, ...EARNINGS) +
        lines('See accompanying notes. Amounts in millions of dollars except per share amounts.'),
      SALES,
    ],
    [
      'has no figures in its column of notes',
      INCOME_TITLE + table('|Note Reference Number|2024|2023', 'Net sales|4|$900|$800', 'Net income|7|100|80'),
      SALES,
    ],
    ['takes its years from a table of their own', INCOME_TITLE + table(YEARS) + table(...EARNINGS), SALES],
    [
      'goes on under a heading between its two tables',
      BALANCE_TITLE + table(YEARS, ...ASSETS) + lines('LIABILITIES AND EQUITY') + table(...CLAIMS),
      RETAINED,
    ],
    [
      'goes on over the page, past its footnotes',
      CASH_TITLE +
        table(YEARS, ...OPERATIONS) +
        lines('(a) Includes software.') +
        PAGE_BREAK +
        lines('(Cont’d)') +
        table(YEARS, ...FINANCING),
      DIVIDENDS,
    ],
    [
      'names the grand total that it leaves unnamed',
      BALANCE_TITLE + table(YEARS, 'Cash|$90|$80', 'Goodwill|310|220', '|400|300', ...CLAIMS.slice(0, 2), '|400|300'),
      TOTAL_ASSETS,
    ],
    [
      'has money below a line that counts shares',
      BALANCE_TITLE + table(YEARS, ...ASSETS, 'Shares outstanding: 576,575,168', 'Retained earnings|250|200'),
      RETAINED,
    ],
    [
      'has money in a row that mentions shares, though it prints no currency sign',
      CASH_TITLE + table(YEARS, 'Cash from operations|130|100', 'Repurchase of shares|(40)|(30)'),
      ['cash-flow', 'Repurchase of shares', '-40000000 USD 2024/12'],
    ],
    [
      'counts shares in the scale at which income divides into earnings per share',
      INCOME.replace('millions', 'millions, except share data').replace(
        '</table>',
        '<tr><td>Weighted average shares</td><td>50,100</td><td>50,200</td></tr></table>',
      ),
      ['income', 'Weighted average shares', '50100000 shares 2024/12'],
    ],
    ['is not the parent company’s schedule before it', lines('<b>Schedule I</b>') + PARENTS + STATEMENTS, SALES],
    ['is not marked as the parent company’s', lines('(Parent Company Only)') + PARENTS + STATEMENTS, SALES],
    [
      'is not an extract just before it',
      lines('Balance Sheet') + table(YEARS, 'Total assets|$0.4|$0.3') + STATEMENTS,
      TOTAL_ASSETS,
    ],
    ['may follow the form’s summary', lines('Item 16. Form 10-K Summary', 'None.') + STATEMENTS, SALES],
    [
      'may follow an index that has no page numbers',
      lines('Statements of Income', 'Balance Sheets', 'Statements of Cash Flows', 'Note 1 - Debt') + STATEMENTS,
      SALES,
    ],
  ];
  for (const [title, html, [statement, label, figure]] of cases) {
    it(title, () => assert.deepEqual(inStatement(read(cover() + html), statement, label), [figure]));
  }
});

describe('the period of a filing', () => {
  const february = cover('February 1, 2025');
  const dated = STATEMENTS.replace(/(Balance Sheets.*?)2024(.*?)2023/, '$1February 1, 2025$2February 3, 2024');
  const letter = lines(...Array.from({ length: 130 }, (_, at) => `We made tool ${at}.`));
  const cases: [title: string, html: string, fiscalYear: number, end: string, months: number][] = [
    ['is named as its columns name it', february + STATEMENTS, 2024, '2025-02-01', 12],
    [
      'is named as a sentence names it',
      february + lines('Fiscal 2024 ended on February 1, 2025. In fiscal 2025 we will grow.'),
      2024,
      '2025-02-01',
      12,
    ],
    [
      'is not the year of its outlook',
      february + lines('Fiscal 2024 beat fiscal 2023. Fiscal 2023 was long. Fiscal 2025 will be flat.'),
      2024,
      '2025-02-01',
      12,
    ],
    ['comes from the statements of an annual report with no cover page', dated, 2024, '2025-02-01', 12],
    [
      'comes from a cover page that follows a long letter',
      letter + lines('SECURITIES AND EXCHANGE COMMISSION') + cover('June 30, 2024'),
      2024,
      '2024-06-30',
      12,
    ],
    ['is found under a form with a non-breaking hyphen', cover('June 30, 2024', '10\u2011K'), 2024, '2024-06-30', 12],
  ];
  for (const [title, html, fiscalYear, end, months] of cases) {
    it(title, () => assert.deepEqual(read(html).period, { fiscalYear, end, months }));
  }
});
