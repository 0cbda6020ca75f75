import type { Filing } from '../../src/filing/filing';
import { shownSheet } from '../../src/statements/shown';
import type { Sheet } from '../../src/statements/statement';
import { Statements } from '../../src/statements/statements';
import { glossary, libraryOf } from '../library/ask';
import type { Report } from '../library/filings';

const MILL = { company: 'Millbrook Paper Inc.', ticker: 'MILL' };

/** It renamed a row and merged two others in 2024, when it also moved 10 of 2023's costs from one row to another. */
export const MILLBROOK: Report[] = [
  {
    ...MILL,
    year: 2023,
    tables: {
      income: [
        'Net sales | $ 1,000 | 910',
        'Cost of sales | 610 | 563',
        'Gross profit | 390 | 347',
        'Selling, general and administrative | 171 | 160',
        'Plant closures | 12 | 6',
        'Storm damage | 7 | 3',
        'Operating income | 200 | 178',
        'Interest expense | 21 | 19',
        'Income before income taxes | 179 | 159',
        'Provision for income taxes | 44 | 38',
        'Net income | $ 135 | 121',
      ],
      cash: [
        'Net income | $ 135 | 121',
        'Depreciation and amortization | 52 | 47',
        'Net cash provided by operating activities | 187 | 168',
        'Purchases of property and equipment | (60) | (48)',
        'Cash at beginning of year | 233 | 113',
        'Cash at end of year | $ 360 | 233',
      ],
    },
  },
  {
    ...MILL,
    year: 2024,
    quarter: 3,
    tables: {
      income: [
        'Net sales | $ 310 | 255 | 880 | 742',
        'Cost of sales | 183 | 156 | 524 | 458',
        'Gross profit | 127 | 99 | 356 | 284',
        'Selling, general and administrative | 47 | 41 | 139 | 119',
        'Closures and storms | 2 | 5 | 9 | 14',
        'Operating income | 78 | 53 | 208 | 151',
        'Interest expense | 6 | 5 | 17 | 16',
        'Income before income taxes | 72 | 48 | 191 | 135',
        'Provision for income taxes | 18 | 12 | 47 | 33',
        'Net income | $ 54 | 36 | 144 | 102',
      ],
      cash: [
        'Net income | $ 144 | 102',
        'Depreciation and amortization | 43 | 38',
        'Net cash from operating activities | 187 | 140',
        'Purchases of property and equipment | (51) | (41)',
        'Cash at beginning of period | 360 | 233',
        'Cash at end of period | $ 496 | 332',
      ],
    },
  },
  {
    ...MILL,
    year: 2024,
    tables: {
      income: [
        'Total revenues | $ 1,200 | 1,000',
        'Cost of sales | 712 | 620',
        'Gross profit | 488 | 380',
        'Selling, general and administrative | 187 | 161',
        'Closures and storms | 13 | 19',
        'Operating income | 288 | 200',
        'Interest expense | 23 | 21',
        'Income before income taxes | 265 | 179',
        'Provision for income taxes | 65 | 44',
        'Net income | $ 200 | 135',
      ],
      balance: [
        'Cash and cash equivalents | $ 544 | 360',
        'Inventories | 131 | 118',
        'Total current assets | 675 | 478',
        'Property and equipment, net | 825 | 802',
        'Total assets | $ 1,500 | 1,280',
        'Accounts payable | $ 225 | 205',
        'Total current liabilities | 225 | 205',
        'Long-term debt | 375 | 375',
        "Total shareholders' equity | 900 | 700",
        "Total liabilities and shareholders' equity | $ 1,500 | 1,280",
      ],
      cash: [
        'Net income | $ 200 | 135',
        'Depreciation and amortization | 59 | 52',
        'Net cash provided by operating activities | 259 | 187',
        'Purchases of property and equipment | (75) | (60)',
        'Cash at beginning of year | 360 | 233',
        'Cash at end of year | $ 544 | 360',
      ],
    },
  },
];

export const BANK: Report = {
  company: 'Tidewater Bancorp',
  ticker: 'TIDE',
  year: 2024,
  yearEnd: 'June 30',
  tables: {
    income: [
      'Total interest income | $ 910 | 804',
      'Total interest expense | 310 | 252',
      'Net interest income | 600 | 552',
      'Provision for credit losses | 41 | 33',
      'Total noninterest income | 200 | 187',
      'Total noninterest expense | 480 | 461',
      'Income before income taxes | 279 | 245',
      'Income tax expense | 59 | 52',
      'Net income | $ 220 | 193',
    ],
    balance: [
      'Cash and cash equivalents | $ 1,730 | 1,615',
      'Loans | 12,000 | 11,340',
      'Total assets | $ 13,730 | 12,955',
      'Total deposits | $ 11,530 | 11,155',
      "Total shareholders' equity | 2,200 | 1,800",
      "Total liabilities and shareholders' equity | $ 13,730 | 12,955",
    ],
  },
};

export const INSURER: Report = {
  company: 'Keel Casualty Corporation',
  year: 2024,
  tables: {
    income: [
      'Net premiums earned | $ 2,000 | 1,840',
      'Net investment income | 175 | 151',
      'Total revenues | 2,175 | 1,991',
      'Losses and loss adjustment expenses | 1,300 | 1,251',
      'Underwriting expenses | 560 | 523',
      'Income before income taxes | 315 | 217',
      'Income tax expense | 64 | 43',
      'Net income | $ 251 | 174',
    ],
  },
};

export const LANDLORD: Report = {
  company: 'Quayside Realty Trust',
  year: 2024,
  tables: {
    'Funds from operations': [
      'Net income | $ 93 | 78',
      'Real estate depreciation | 128 | 119',
      'Funds from operations | $ 221 | 197',
    ],
    income: [
      'Rental revenue | $ 500 | 462',
      'Management fees | 11 | 9',
      'Total revenues | 511 | 471',
      'Property operating expenses | 150 | 141',
      'General and administrative | 37 | 35',
      'Depreciation and amortization | 128 | 119',
      'Interest expense | 103 | 98',
      'Net income | $ 93 | 78',
    ],
    balance: [
      'Real estate, net | $ 4,310 | 4,105',
      'Cash and cash equivalents | 87 | 64',
      'Total assets | $ 4,397 | 4,169',
      'Total liabilities | $ 2,512 | 2,377',
      "Total shareholders' equity | 1,885 | 1,792",
    ],
  },
};

export async function statementsOf(reports: (Report | Filing)[]): Promise<Statements[]> {
  const library = libraryOf(reports);
  return Promise.all(library.companies.map(async (company) => new Statements(await library.open(company), glossary)));
}

/** Each row's cells as they are shown, with `r` after one that was recast, `*` one worked out and `?` one in doubt. */
export function textsOf(sheet: Sheet, isAmounts = true): Record<string, string> {
  const { columns, rows } = shownSheet(sheet, () => undefined, isAmounts);
  const lines = rows.map(({ label, cells }) => {
    const texts = cells.map((cell) =>
      cell
        ? cell.text + (cell.recasts.length > 0 ? 'r' : '') + (cell.derived ? '*' : '') + (cell.doubtful ? '?' : '')
        : '',
    );
    return [label, texts.join(' | ')] as const;
  });
  return { '': columns.map(({ title }) => title).join(' | '), ...Object.fromEntries(lines) };
}
