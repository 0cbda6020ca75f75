import type { Filing } from '../../src/filing/filing';
import { readFilingText } from '../../src/filing/read';

/** Rows such as `Net sales | 120 | 100`, under each statement or under any other title. */
type Tables = { income?: string[]; balance?: string[]; cash?: string[] } & Record<string, string[] | undefined>;

export interface Report {
  company: string;
  ticker?: string;
  /** Printed on the cover, where it identifies the company under any name. */
  taxNumber?: string;
  form?: string;
  year: number;
  quarter?: 1 | 2 | 3;
  /** The last day of the fiscal year. Only an annual report may have another than December 31. */
  yearEnd?: string;
  prose?: string;
  tables: Tables;
}

const QUARTER_ENDS = ['', 'March 31', 'June 30', 'September 30'];
const LENGTHS = ['', 'Three', 'Six', 'Nine'];
const TITLES: Record<string, string> = {
  income: 'CONSOLIDATED STATEMENTS OF INCOME',
  balance: 'CONSOLIDATED BALANCE SHEETS',
  cash: 'CONSOLIDATED STATEMENTS OF CASH FLOWS',
};

/** A 10-Q's income statement has the quarter and the year so far, and its cash flow statement only the second. */
function headersOf(title: string, { year, quarter, yearEnd = 'December 31' }: Report, columns: number): string[] {
  const years = Array.from({ length: columns }, (_, index) => year - index);
  if (!quarter) return years.map((each) => `${title === 'balance' ? '' : 'Year ended '}${yearEnd}, ${each}`);
  const end = QUARTER_ENDS[quarter];
  if (title === 'balance') return [`${end}, ${year}`, `${yearEnd}, ${year - 1}`];
  const lengths = columns > 2 ? [1, quarter] : [quarter];
  return lengths.flatMap((length) => [year, year - 1].map((each) => `${LENGTHS[length]} months ended ${end}, ${each}`));
}

/** An invented report, in Markdown. */
export function reportText(report: Report): string {
  const { company, ticker, taxNumber, year, quarter, yearEnd = 'December 31', prose = '', tables } = report;
  const sections = Object.entries(tables).map(([title, rows = []]) => {
    const headers = headersOf(title, report, rows.at(-1)!.split('|').length - 1);
    const lines = [['', ...headers].join(' | '), `---${' | ---'.repeat(headers.length)}`, ...rows];
    const table = lines.map((line) => `| ${line} |`).join('\n');
    return `## ${TITLES[title] ?? title}\n\n(In millions, except per share amounts)\n\n${table}`;
  });
  return [
    `# FORM ${report.form ?? (quarter ? '10-Q' : '10-K')}`,
    `For the ${quarter ? `quarterly period ended ${QUARTER_ENDS[quarter]}` : `fiscal year ended ${yearEnd}`}, ${year}`,
    company,
    '(Exact name of registrant as specified in its charter)',
    taxNumber ? `${taxNumber} (I.R.S. Employer Identification No.)` : '',
    ticker
      ? `| Title of each class | Trading Symbol(s) | Name of each exchange on which registered |\n|---|---|---|\n| Common Stock | ${ticker} | New York Stock Exchange |`
      : '',
    prose,
    ...sections,
  ].join('\n\n');
}

export function filingOf(report: Report): Filing {
  return readFilingText(reportText(report), 'report.md');
}

const HARBOUR = { company: 'Harbour Lighting Inc.', ticker: 'HRBL' };

function income(sales: string, operating: string, net: string, perShare: string, shares: string): string[] {
  return [
    `Net sales | $ ${sales}`,
    `Operating income | ${operating}`,
    `Net income | ${net}`,
    `Diluted earnings per share | $ ${perShare.replaceAll('| ', '| $ ')}`,
    `Weighted average diluted shares outstanding | ${shares}`,
  ];
}

function balance(cash: string, assets: string): string[] {
  return [`Cash and cash equivalents | $ ${cash}`, `Total assets | $ ${assets}`];
}

function cashFlows(operating: string, capital: string): string[] {
  return [
    `Net cash provided by (used in) operating activities | $ ${operating}`,
    `Purchases of property and equipment | ${capital}`,
  ];
}

/** It split its shares in 2022, and in 2023 recast its sales without a business that it had sold. It has no 2018 10-K. */
export const HARBOUR_REPORTS: Report[] = [
  {
    ...HARBOUR,
    year: 2021,
    tables: {
      'Net sales by segment': [
        'Marine | $ 500 | 450 | 400',
        'Lanterns | 300 | 250 | 200',
        'Total net sales | $ 800 | 700 | 600',
      ],
      income: income('800 | 700 | 600', '80 | 70 | (20)', '60 | 50 | 40', '6.00 | 5.00 | 4.00', '10 | 10 | 10'),
      balance: balance('90 | 80', '1,100 | 1,000'),
      cash: cashFlows('95 | 20 | 70', '(25) | (60) | (15)'),
    },
  },
  {
    ...HARBOUR,
    year: 2022,
    prose: 'On May 2, 2022, we completed a four-for-one stock split.',
    tables: {
      income: income('900 | 800 | 700', '99 | 80 | 70', '72 | 60 | 50', '1.80 | 1.50 | 1.25', '40 | 40 | 40'),
      balance: balance('100 | 90', '1,300 | 1,100'),
      cash: cashFlows('110 | 95 | 20', '(30) | (25) | (60)'),
    },
  },
  {
    ...HARBOUR,
    year: 2023,
    tables: {
      income: income('660 | 550 | 500', '88 | 66 | 55', '84 | 72 | 60', '2.10 | 1.80 | 1.50', '40 | 40 | 40'),
      balance: balance('120 | 100', '1,500 | 1,300'),
      cash: cashFlows('130 | 110 | 95', '(35) | (30) | (25)'),
    },
  },
  {
    ...HARBOUR,
    year: 2024,
    quarter: 2,
    tables: {
      income: income(
        '190 | 165 | 370 | 315',
        '27 | 22 | 52 | 41',
        '24 | 20 | 46 | 38',
        '0.60 | 0.50 | 1.15 | 0.95',
        '40 | 40 | 40 | 40',
      ),
      balance: balance('125 | 120', '1,540 | 1,500'),
      cash: cashFlows('68 | 57', '(19) | (16)'),
    },
  },
  {
    ...HARBOUR,
    year: 2024,
    quarter: 3,
    tables: {
      income: income(
        '200 | 170 | 570 | 485',
        '29 | 23 | 81 | 64',
        '26 | 22 | 72 | 60',
        '0.65 | 0.55 | 1.80 | 1.50',
        '40 | 40 | 40 | 39',
      ),
      balance: balance('140 | 120', '1,600 | 1,500'),
      cash: cashFlows('105 | 92', '(31) | (26)'),
    },
  },
];
