import assert from 'node:assert/strict';
import { findCompanies, withoutCompanies } from '../../src/engine/across/mentions';
import type { Result } from '../../src/engine/result';
import type { Filing } from '../../src/filing/filing';
import type { Company } from '../../src/library/company';
import { ask, check, glossary, libraryOf, MILLION } from './ask';
import { filingOf, type Report } from './filings';

function peer(company: string, ticker: string, [sales, operating]: [string, string], yearEnd?: string): Report {
  const income = [`Net sales | $ ${sales}`, `Operating income | ${operating}`, 'Net income | 10 | 9'];
  return { company, ticker, year: 2024, yearEnd, tables: { income, balance: ['Total assets | $ 900 | 800'] } };
}

const VELA = peer('Vela Marine Corporation', 'V', ['500 | 400', '100 | 60'], 'September 30');
const MORROW = peer('The Morrow & Ash Company', 'MA', ['800 | 750', '120 | 105']);
const QUILL = peer('QUILLON HOLDINGS INC', 'QLN', ['200 | 100', '50 | 20']);

function inEuros(filing: Filing): Filing {
  for (const figure of filing.facts.flatMap(({ figures }) => figures))
    figure.unit = { ...figure.unit, currency: 'EUR' };
  return filing;
}

describe('The companies that a question names', () => {
  const companies = [
    ['Johnson & Johnson', 'JNJ'],
    ['Alphabet Inc.', 'GOOGL'],
    ['The Walt Disney Company', 'DIS'],
    ['EXXON MOBIL CORP', 'XOM'],
    ['Visa Inc.', 'V'],
    ['AT&T INC.', 'T'],
    ['Target Corporation', 'TGT'],
    ['COSTCO WHOLESALE CORP /NEW', 'COST'],
    ['Cloudflare, Inc.', 'NET'],
    ['General Electric Company', 'GE'],
    ['General Motors Company', 'GM'],
    ['3M Company', 'MMM'],
    ["McDonald's Corporation", 'MCD'],
    ['Amazon.com, Inc.', 'AMZN'],
    ['UNION PACIFIC CORPORATION', ''],
    ['International Business Machines Corporation', 'IBM'],
    ['American Express Company', 'AXP'],
  ].map(([name = '', ticker = '']): Company => {
    return {
      id: ticker || name,
      name,
      shortName: name,
      names: [name],
      tickers: ticker ? [ticker] : [],
      filings: [],
      copies: [],
    };
  });

  const cases: [string, string[], string][] = [
    ["What were J&J's sales in 2022?", ['JNJ'], 'What were sales in 2022?'],
    ['How much did Johnson and Johnson pay in dividends?', ['JNJ'], 'How much did the company pay in dividends?'],
    ['jnj net income', ['JNJ'], 'net income'],
    ['Google Cloud revenue', ['GOOGL'], 'Google Cloud revenue'],
    ['GOOG capex', ['GOOGL'], 'capex'],
    ['Revenue of Disney, ExxonMobil and 3M in 2023', ['DIS', 'XOM', 'MMM'], 'Revenue in 2023'],
    ['V vs T operating margin', ['V', 'T'], 'operating margin'],
    ['Amazon.com, Inc. (NASDAQ: AMZN) net sales', ['AMZN'], 'net sales'],
    ["AT&T's holdings of T-bills", ['T'], 'holdings of T-bills'],
    ['Costco net cost of sales', ['COST'], 'net cost of sales'],
    ["McDonald's general and administrative expenses", ['MCD'], 'general and administrative expenses'],
    ["Visa's target payout ratio", ['V'], 'target payout ratio'],
    ['Net income attributable to Target', ['TGT'], 'Net income attributable to Target'],
    ['UNP revenue for General Motors', ['UNION PACIFIC CORPORATION', 'GM'], 'revenue'],
    ["Amex's revenue", ['AXP'], 'revenue'],
    ["Intel's revenue", [], "Intel's revenue"],
    ['Revenue in the Pacific region', [], 'Revenue in the Pacific region'],
  ];
  for (const [question, named, rest] of cases) {
    it(`finds ${named.join(', ') || 'none'} in "${question}"`, () => {
      const mentions = findCompanies(question, companies, glossary);
      assert.deepEqual(
        [mentions.map(({ company }) => company.id), withoutCompanies(question, mentions)],
        [named, rest],
      );
    });
  }
});

check(
  'Peers worked into one value',
  [VELA, MORROW, QUILL],
  [
    [
      'V operating margin minus MA operating margin, 2024 (pp)',
      0.05,
      /September 2024 for Vela Marine; December 2024 for Morrow & Ash/,
    ],
    ['How much more revenue did Morrow have than Quillon in 2023?', 650 * MILLION],
    ["By how much was Quillon's revenue below Vela's?", 300 * MILLION],
    ["By what percent was Morrow's revenue higher than Vela's?", 0.6],
    ["Vela's 2023 revenue was what multiple of QLN's?", 4],
    ["Ratio of Quillon's operating income to Vela's", 0.5],
    ["Quillon's revenue as a percentage of Morrow's", 0.25],
    ["What is the difference between Quillon's and Vela's revenue?", 300 * MILLION],
    ["Morrow's 2024 revenue less Vela's for 2023", 400 * MILLION],
    ['How much faster did revenue grow at QLN than at V in 2024?', 0.75],
    ['Combined revenue of V, MA and QLN', 1500 * MILLION],
    ['total operating income of MA and QLN over 2023-24', 295 * MILLION],
    ['MA/QLN operating income ratio', 2.4],
    ["Is Vela's operating margin higher than Morrow's?", 'yes'],
    ["Was Vela's revenue lower than Quillon's?", 'no'],
    ['V revenue in 2019 minus MA revenue in 2024', null, /^Vela Marine: .*10-K for fiscal 2019/],
    ['Did Morrow have more operating income than Vela?', 'yes'],
    ["Morrow's revenue relative to Quillon's, as a multiple", 4],
    ['Total 2024 operating income of Vela, Morrow and Quillon', 270 * MILLION],
    ['V + MA + QLN revenue', 1500 * MILLION],
    ["Morrow's revenue over Quillon's", 4],
    ["What percentage of Morrow's 2024 revenue does Quillon's revenue represent?", 0.25],
    ["Quillon's revenue relative to Morrow's, as a percentage", 0.25],
    ['How many points of operating margin separate Morrow from Quillon?', 0.1],
    ["Take Morrow's 2024 revenue and subtract Quillon's.", 600 * MILLION],
    ["In 2024, how far did Quillon's revenue growth outstrip Vela's, in points?", 0.75],
    ["By how much does Morrow's revenue less operating income exceed Vela's?", 280 * MILLION],
    ["Morrow's revenue lead over Quillon", 600 * MILLION],
    ["By how much did Morrow's 2024 revenue exceed Quillon's for the same year?", 600 * MILLION],
    ["Using each company's latest fiscal year, how much more revenue did Morrow have than Quillon?", 600 * MILLION],
    ['What was the average operating margin of the three companies?', 0.2],
    ['How much more revenue did Morrow have than Vela and Quillon combined?', 100 * MILLION],
    ["Quillon's share of the combined revenue of Quillon and Morrow", 0.2],
    ["Quillon's operating margin minus the average of Vela's and Morrow's", 0.075],
    ['Compare the revenue of Vela and Northgate', null, /Nothing was found for Northgate/],
    ["GM's net income", null, /Nothing was found for GM/],
    ["What was Northgate's net income in 2024?", null, /Nothing was found for Northgate/],
    ['W vs MA operating margin', null, /Nothing was found for W/],
    ['Vela vs. Morrow: by how much did their revenue differ?', 300 * MILLION],
    ['V vs NGT net income', null, /Nothing was found for NGT/],
  ],
);

check(
  'Peers in two currencies',
  [MORROW, inEuros(filingOf(QUILL))],
  [
    ['MA revenue minus QLN revenue', null, /two currencies/],
    ['Which had more revenue, MA or QLN?', null, /two currencies/],
    ['QLN operating margin minus MA operating margin', 0.1],
  ],
);

check(
  'Peers whose latest reports are for different years',
  [MORROW, { ...QUILL, year: 2023 }, { ...peer(MORROW.company, 'MA', ['750 | 700', '105 | 90']), year: 2023 }],
  [['MA revenue minus QLN revenue', 550 * MILLION, /this is for fiscal 2023/]],
);

const segments = (name: string): string[] => [
  `${name} | $ 50 | 40`,
  'Other | 150 | 60',
  'Total net sales | $ 200 | 100',
];

check(
  'A part of a company that is named without its owner',
  [MORROW, { ...QUILL, tables: { ...QUILL.tables, 'Net sales by segment': segments('Lanterns') } }],
  [['Lanterns net sales as a percentage of Morrow net sales', 50 / 800]],
);

describe('Peers that fell', () => {
  const shrinking = [
    peer('Morrow Company', 'MA', ['700 | 800', '(30) | 10']),
    peer('Quillon Inc.', 'QLN', ['60 | 100', '(5) | 10']),
  ];
  for (const [question, name] of [
    ['Which company had the largest decline in sales in 2024, in dollars?', 'Morrow'],
    ['Which company had the steepest decline in sales in 2024?', 'Quillon'],
    ['Who had the bigger operating loss?', 'Morrow'],
  ] as const) {
    it(`answers "${question}"`, async () => assert.equal((await ask(libraryOf(shrinking), question)).display, name));
  }
});

describe('Peers side by side', () => {
  it('says once what holds for them all', async () => {
    const { notes } = await ask(libraryOf([VELA, MORROW, QUILL]), 'Operating margin');
    assert.equal(notes.filter((note) => note.includes('No period was named')).length, 1);
  });

  it("is unsure of one company's quarter against another's year", async () => {
    const result = await ask(libraryOf([MORROW, { ...QUILL, quarter: 1 }]), 'MA revenue minus QLN revenue');
    assert.equal(result.status, 'unsure');
    assert.match(result.notes.join(' '), /12 months for Morrow & Ash; 3 months for Quillon/);
  });

  const cases: [string, string | undefined, string[]][] = [
    ['V vs MA operating margin', undefined, ['Vela Marine 20%', 'Morrow & Ash 15%']],
    ['Revenue growth in 2024', undefined, ['Morrow & Ash 6.67%', 'Quillon 100%', 'Vela Marine 25%']],
    ['Who had the higher operating margin, Morrow or Vela?', 'Vela Marine', ['Vela Marine 20%', 'Morrow & Ash 15%']],
    [
      'Which company had the lowest operating margin in 2023?',
      'Morrow & Ash',
      ['Morrow & Ash 14%', 'Vela Marine 15%', 'Quillon 20%'],
    ],
    ['Which has the better operating margin, V or MA?', 'Vela Marine', ['Vela Marine 20%', 'Morrow & Ash 15%']],
    [
      "Vela's operating income as a percentage of sales vs Morrow's",
      undefined,
      ['Vela Marine 20%', 'Morrow & Ash 15%'],
    ],
    ['Total assets of V and MA', undefined, ['Vela Marine $900 million', 'Morrow & Ash $900 million']],
    ['Whose revenue grew fastest?', 'Quillon', ['Quillon 100%', 'Vela Marine 25%', 'Morrow & Ash 6.67%']],
  ];
  for (const [question, name, rows] of cases) {
    it(`answers "${question}"`, async () => {
      const result = await ask(libraryOf([VELA, MORROW, QUILL]), question);
      assert.ok('rows' in result, result.notes.join(' '));
      assert.deepEqual(
        result.rows.map(({ label, cells }) => `${label} ${cells[0]?.display}`),
        rows,
      );
      assert.equal(result.kind === 'choice' ? result.name : undefined, name);
    });
  }
});

describe('Follow-ups about peers', () => {
  const conversations: [string[], string][] = [
    [["Vela's revenue in 2023", 'And Morrow?'], '$750 million'],
    [["Vela's revenue in 2023", 'What about QLN in 2024?'], '$200 million'],
    [["Vela's revenue", 'Operating income'], '$100 million'],
    [["Vela's revenue", 'vs Morrow?'], 'Vela Marine $500 million, Morrow & Ash $800 million'],
    [
      ['V vs MA revenue', 'And in 2023?', 'And operating income?'],
      'Vela Marine $60 million, Morrow & Ash $105 million',
    ],
    [['MA revenue minus V revenue', 'And in 2023?'], '$350 million'],
    [["Vela's revenue", 'Morrow?', 'Both in 2023'], 'Vela Marine $400 million, Morrow & Ash $750 million'],
    [['V vs MA revenue', 'Which is higher?'], 'Morrow & Ash $800 million, Vela Marine $500 million'],
    [
      ["Vela's revenue", 'Which company had the lowest revenue?'],
      'Quillon $200 million, Vela Marine $500 million, Morrow & Ash $800 million',
    ],
  ];
  for (const [questions, expected] of conversations) {
    it(`answers "${questions.join('", then "')}"`, async () => {
      const library = libraryOf([VELA, MORROW, QUILL]);
      const results: Result[] = [];
      for (const question of questions) results.push(await ask(library, question, glossary, [...results]));
      const last = results.at(-1)!;
      const shown =
        'rows' in last ? last.rows.map(({ label, cells }) => `${label} ${cells[0]?.display}`) : [last.display];
      assert.equal(shown.join(', '), expected);
    });
  }
});

describe('A difference between rates that are printed rounded', () => {
  it('is unsure, and says why', async () => {
    const withRate = (report: Report, rate: string): Report => ({
      ...report,
      tables: { ...report.tables, 'Income taxes': [`Effective tax rate | ${rate} | 20%`] },
    });
    const library = libraryOf([withRate(MORROW, '17%'), withRate(QUILL, '15.6%')]);
    const { status, display, notes } = await ask(library, "Morrow's 2024 effective tax rate minus Quillon's");
    assert.deepEqual([status, display], ['unsure', '+1.4 percentage points']);
    assert.match(notes.join(' '), /their rounding/);
  });
});

check(
  'Peers, where what is to be done comes before the names',
  [VELA, MORROW, QUILL],
  [
    ["Subtract Vela's net sales from Morrow's.", 300 * MILLION],
    ["Divide Morrow's net sales by Quillon's.", 4],
    ["Add Vela's and Quillon's net sales.", 700 * MILLION],
    ["How far short of Morrow's net sales did Quillon fall?", 600 * MILLION],
    ["By what factor did Morrow's net sales exceed Quillon's?", 4],
    ['Median net sales of Vela, Morrow and Quillon', 500 * MILLION],
    ['Combined operating margin of Morrow and Quillon', 170 / 1000],
    ['Growth in the combined net sales of Morrow and Quillon', 1000 / 850 - 1],
  ],
);

describe('Peers, where the question wants one value and gets their table', () => {
  it('is unsure', async () => {
    const { status, notes } = await ask(libraryOf([VELA, MORROW]), "Take Vela's net sales and then add on Morrow's");
    assert.equal(status, 'unsure');
    assert.match(notes.join(' '), /says "add"/);
  });
});

check(
  'Peers, on a measure whose name is all common words',
  [VELA, MORROW].map((report, at) => ({
    ...report,
    tables: { ...report.tables, cash: [`Net cash provided by operating activities | $ ${90 - at * 20} | 50`] },
  })),
  [["How much larger was Vela's cash from operations than Morrow's in 2024?", 20 * MILLION]],
);

check(
  'Peers, with the second named first',
  [VELA, MORROW, QUILL],
  [
    ['Compared with Vela, how much more net sales did Morrow report?', 300 * MILLION],
    ["What multiple of Quillon's net sales was Morrow's?", 4],
  ],
);

describe('Peers whose latest periods differ', () => {
  it('says once that no period was named', async () => {
    const { notes } = await ask(libraryOf([VELA, MORROW, QUILL]), 'Total assets');
    const [note = '', ...others] = notes.filter((each) => each.includes('No period was named'));
    assert.match(note, /December 31, 2024 \(Morrow & Ash and Quillon.*\) and .*September 30, 2024 \(Vela Marine\)\.$/);
    assert.deepEqual(others, []);
  });
});

describe("A follow-up that names another company's segment", () => {
  it('asks of it what was asked before', async () => {
    const segments = ['Morrow Cloud | $ 300 | 250', 'Retail | 500 | 500', 'Total net sales | $ 800 | 750'];
    const library = libraryOf([VELA, { ...MORROW, tables: { ...MORROW.tables, 'Net sales by segment': segments } }]);
    const first = await ask(library, "Vela's net sales in 2023");
    assert.equal((await ask(library, 'And Morrow Cloud?', glossary, [first])).display, '$250 million');
  });
});

check(
  'Peers, after a period that leads the question',
  [VELA, MORROW, QUILL],
  [
    ["In 2024, how much higher was Quillon's operating margin than Morrow's?", 0.1],
    ["In 2024, was Quillon's operating margin higher than Morrow's?", 'yes'],
    ["Morrow's net sales to Quillon's net sales ratio", 4],
  ],
);
