import { cover, paragraphs, table } from '../pages';
import { foreignCover, headings, type Sample } from './sample';

const IN_THOUSANDS =
  cover() +
  headings('Consolidated Statements of Income', '(In thousands)') +
  table('|2024|2023', 'Revenue|$ 84,310|$ 75,105', 'Net income|$ 8,863|$ 5,059') +
  headings('Notes to Consolidated Financial Statements', 'Note 9. Related Parties');

export const SCALES: Sample[] = [
  {
    title: 'sentences that leave out the millions which their Item declares, and still write billions',
    text:
      cover() +
      paragraphs(
        'Item 7. Discussion',
        'Dollars in millions except per share amounts',
        'Interest paid was $412 in 2024. Debt was $9.1 billion and leases $1.2 billion.',
      ),
    asks: { 'What was interest paid in 2024?': '412000000 USD FY2024' },
  },
  {
    title: 'billions as one letter',
    text: cover() + table('($B)|2024|2023', 'Liquidity|47.3|48.0', 'Debt|19.6|19.9'),
    asks: { 'What was liquidity in 2024?': '47300000000 USD FY2024' },
  },
  {
    title: 'a tag that lacks the scale printed beside it',
    text:
      '<ix:header><xbrli:context id="c"><xbrli:instant>2024-12-31</xbrli:instant></xbrli:context><xbrli:unit id="u"><xbrli:measure>iso4217:USD</xbrli:measure></xbrli:unit></ix:header>' +
      cover() +
      paragraphs(
        'The principal was $<ix:nonFraction name="a:Principal" contextRef="c" unitRef="u" scale="0">5</ix:nonFraction> million.',
      ),
    asks: { 'What was the principal?': '5000000 USD FY2024' },
  },
  {
    title: "thousands as $000's under each year",
    text:
      cover() +
      headings('Balance Sheets') +
      table('|2024|2023', "|($000's)|($000's)", 'Receivables|4,118|3,906', 'Total assets|22,740|21,015'),
    asks: { 'What were total assets in 2023?': '21015000 USD FY2023' },
  },
  {
    title: 'thousands omitted',
    text:
      cover() +
      headings('Statements of Income') +
      paragraphs('(000s omitted, except per share)') +
      table('|2024|2023', 'Net sales|$ 64,207|$ 59,880', 'Earnings per share|$ 1.12|$ .97'),
    asks: { 'What were net sales in 2024?': '64207000 USD FY2024', 'What was EPS in 2023?': '0.97 USD/share FY2023' },
  },
  {
    title: 'a note that is not in thousands',
    text:
      IN_THOUSANDS +
      paragraphs('Rent paid to our chairman was as follows (amounts not rounded to thousands):') +
      table('|2024|2023', 'Warehouse rent|$ 186,400|$ 179,250', 'Office rent|92,115|90,300'),
    asks: { 'What was warehouse rent in 2024?': '186400 USD FY2024' },
  },
  {
    title: 'fees in Part III, whose scale nothing gives',
    text:
      IN_THOUSANDS +
      headings('Item 14. Principal Accountant Fees and Services') +
      table('|2024|2023', 'Audit fees|$ 612,500|$ 588,000', 'Tax fees|41,300|38,750'),
    asks: { 'What were audit fees in 2024?': '612500 money FY2024 guessed scale' },
  },
  {
    title: 'pence under a heading',
    text:
      headings('Aldermoor Group plc', 'Consolidated income statement', 'for the year ended 31 December 2024') +
      table(
        '|Notes|2024 £m|2023 £m',
        'Revenue|3|1,842.6|1,790.1',
        'Finance costs|6|(21.4)|(18.9)',
        'Profit for the year||164.2|151.0',
        'Earnings per share (pence)|||',
        'Basic|9|41.3|37.9',
        'Diluted|9|40.8|37.5',
      ),
    asks: {
      'What was diluted EPS in 2024?': '0.408 GBP/share FY2024',
      'What was net income in 2023?': '151000000 GBP FY2023',
    },
  },
  {
    title: 'cents over the last rows',
    text:
      foreignCover('Karoo Minerals Limited', '30 June 2024') +
      headings('Consolidated Income Statement') +
      table(
        '|2024|2023',
        '|US$M|US$M',
        'Revenue|5,565|5,381',
        'Profit after taxation|960|1,432',
        '|US cents|US cents',
        'Basic earnings per ordinary share|155.8|255.2',
        'Dividends per ordinary share|146.0|170.0',
      ),
    asks: {
      'What was basic EPS in 2024?': '1.558 USD/share FY2024',
      'Dividends per share in 2023?': '1.7 USD/share FY2023',
    },
  },
  {
    title: 'lakhs in a sentence over the table',
    text:
      headings('Kaveri Spinners Limited', 'Statement of Profit and Loss for the year ended 31st March, 2024') +
      paragraphs('(All amounts are in INR Lakhs, unless otherwise stated)') +
      table(
        'Particulars|Note No.|31.03.2024|31.03.2023',
        'I. Revenue from operations|24|1,08,452.37|96,310.84',
        'Finance costs|28|2,214.09|1,987.45',
        'Profit for the year||6,420.18|5,118.60',
      ),
    asks: {
      'What was revenue in 2024?': '10845237000 INR FY2024',
      'What were finance costs in 2023?': '198745000 INR FY2023',
    },
  },
  {
    title: 'crores of rupees, shortened',
    text:
      headings('Narmada Cements Ltd', 'Financial Highlights') +
      table('Rs. Cr.|FY 2023-24|FY 2022-23', 'Net sales|12,480|11,206', 'EBITDA|2,315|1,874'),
    asks: { 'What was EBITDA in FY24?': '23150000000 INR FY2024' },
  },
  {
    title: 'a code and a scale over each column',
    text:
      foreignCover('Siam Polymer Public Company Limited', 'December 31, 2024') +
      headings('Statements of Income') +
      table('|2024|2023', "|THB'000|THB'000", 'Revenue|8,412,905|7,990,114', 'Profit for the year|611,240|540,377'),
    asks: { 'What was revenue in 2024?': '8412905000 THB FY2024' },
  },
  {
    title: 'billions of won, by name',
    text:
      foreignCover('Hanbit Steel Co., Ltd.', 'December 31, 2024') +
      headings('Consolidated Statements of Income') +
      table('|2023|2024', '|2>(In billions of Won)', 'Revenue|W 77,057|W 72,688', 'Operating profit|3,531|2,174'),
    asks: {
      'What was revenue in 2024?': '72688000000000 KRW FY2024',
      'Operating profit in 2023?': '3531000000000 KRW FY2023',
    },
  },
  {
    title: 'yen beside a translation into dollars',
    text:
      foreignCover('Kisaragi Precision Corporation', 'March 31, 2024') +
      headings('Consolidated Statements of Income') +
      table(
        '|2>Millions of yen|Thousands of U.S. dollars (Note 2)',
        'Years ended March 31|2023|2024|2024',
        'Net sales|¥ 412,806|¥ 455,190|$ 3,006,340',
        'Operating income|38,115|44,902|296,559',
      ),
    asks: {
      'What were net sales in fiscal 2024?': '455190000000 JPY FY2024',
      'What was operating income in 2024 in US dollars?': '296559000 USD FY2024',
    },
  },
  {
    title: 'a yen sign that stands for yuan',
    text:
      foreignCover('Jinhe Education Group', 'June 30, 2024') +
      paragraphs('We operate schools in the PRC. Our reporting currency is the Renminbi.') +
      headings('Consolidated Statements of Operations') +
      table(
        '|2>For the years ended June 30,',
        '|2023|2024',
        'Revenues|¥ 67,114,378|¥ 68,854,280',
        'Net income|¥ 9,167,301|¥ 11,433,052',
      ),
    asks: { 'What were revenues in 2024?': '68854280 CNY FY2024' },
  },
  {
    title: 'thin spaces in numbers, and a minus',
    text:
      headings('Norrsken Verkstad AB', 'Consolidated income statement') +
      table(
        'SEK M|Note|2024|2023',
        'Net sales|4|126&#8201;503|122&#8201;878',
        'Cost of sales||−74&#8201;120|−73&#8201;455',
        'Operating profit||18&#8201;420|17&#8201;004',
        'Earnings per share, SEK||9,76|8,91',
      ),
    asks: {
      'What were net sales in 2024?': '126503000000 SEK FY2024',
      'What was EPS in 2023?': '8.91 SEK/share FY2023',
    },
  },
  {
    title: 'points for thousands and commas for decimals',
    text:
      headings('Rheinwerk AG', 'Consolidated Income Statement') +
      table('€ million|2024|2023', 'Sales|21.586,4|20.914,0', 'Income taxes|-412,7|-388,2', 'Net income|1.204,9|998,3'),
    asks: { 'What was net income in 2024?': '1204900000 EUR FY2024' },
  },
  {
    title: 'reais',
    text:
      foreignCover('Cerrado Energia S.A.', 'December 31, 2024') +
      headings('Statements of Profit or Loss') +
      paragraphs('(In thousands of Brazilian reais - R$, except earnings per share)') +
      table(
        '|12/31/2024|12/31/2023',
        'Net operating revenue|9,204,118|8,771,650',
        'Net income for the year|1,120,407|986,233',
      ),
    asks: { 'What was net income in 2024?': '1120407000 BRL FY2024' },
  },
  {
    title: 'Canadian dollars under a bare sign',
    text:
      foreignCover('Boreal Rail Limited', 'December 31, 2024', '40-F') +
      headings('Consolidated Statements of Income') +
      table(
        'Year ended December 31 (in millions of Canadian dollars, except per share data)|2024|2023',
        'Total revenues|$ 4,546|$ 4,255',
        'Net income|$ 1,371|$ 1,392',
      ),
    asks: { 'What were total revenues in 2024?': '4546000000 CAD FY2024' },
  },

  {
    title: 'thousands of Chilean pesos',
    text:
      foreignCover('Andes S.A.', 'December 31, 2024') +
      table('|2024|2023', '|ThCh$|ThCh$', 'Revenue|2,904,566|2,565,556', 'Net income|160,944|105,653'),
    asks: { 'Revenue in 2024': '2904566000 CLP FY2024' },
  },
  {
    title: 'thousands of naira',
    text: table("₦'000|2023|2022", 'Revenue|2,125,539|1,961,299', 'Net income|236,511|172,029'),
    asks: { 'Revenue in 2023': '2125539000 NGN FY2023' },
  },
  {
    title: 'a unit of millions of baht',
    text: table('Unit: Million Baht|2023|2022', 'Revenue|48,140|16,560', 'Net income|8,791|1,088'),
    asks: { 'Revenue in 2023': '48140000000 THB FY2023' },
  },
  {
    title: 'thousands of ringgit',
    text:
      foreignCover('Penang Berhad', 'December 31, 2024') +
      table('|2024|2023', "|RM'000|RM'000", 'Revenue|88,204|71,950', 'Net income|11,408|9,116'),
    asks: { 'Revenue in 2023': '71950000 MYR FY2023' },
  },
  {
    title: 'crores as three letters',
    text: paragraphs('(₹ in Crs)') + table('|2024|2023', 'Revenue|38,367.03|36,144.14', 'Finance costs|249.44|289.09'),
    asks: { 'Finance costs in 2024': '2494400000 INR FY2024' },
  },
  {
    title: 'hundreds of millions of yen',
    text: table('(100 million yen)|FY2022|FY2023', 'Net sales|13,591|14,392', 'Capital expenditures|744|766'),
    asks: { 'Capital expenditures in FY2023': '76600000000 JPY FY2023' },
  },
  {
    title: 'a currency that is named after its amount',
    text: foreignCover('Rhein AG', 'December 31, 2023') + paragraphs('Order intake was 23.8 billion euros in 2023.'),
    asks: { 'Order intake in 2023': '23800000000 EUR FY2023' },
  },
  {
    title: 'units in a table of millions',
    text: table('(in millions of euros)|2023|2024', 'Net sales|6,243|7,467', 'New systems sold (units)|89|106'),
    asks: { 'How many new systems were sold in 2024?': '106 number FY2024' },
  },
  {
    title: 'a translation that is given only when it is asked for',
    text:
      foreignCover('Lotus Inc.', 'December 31, 2024') +
      table(
        '(in thousands)|2023|2>2024',
        '|RMB|RMB|US$',
        'Revenues|158,758|283,225|40,359',
        'Operating profit|36,303|82,830|11,803',
      ),
    asks: { 'Revenues in USD for 2024': '40359000 USD FY2024', 'Operating profit in 2024': '82830000 CNY FY2024' },
  },
  {
    title: 'years of life in a table of millions',
    text:
      cover() +
      table('(in millions)|Gross|Weighted Average Life Remaining', 'Trade names|$2,407|17.5', 'Contracts|3,661|6.6'),
    asks: { 'Weighted average life remaining of trade names': '17.5 number FY2024' },
  },
  {
    title: 'a scale before the name of its currency',
    text: table(
      'Thousand Euros|31.12.2024|31.12.2023',
      'Cash|3,631,284|3,372,432',
      'Total assets|56,430,925|53,697,062',
    ),
    asks: { 'Total assets at the end of 2023': '53697062000 EUR FY2023' },
  },
  {
    title: 'thousands of won for each share',
    text: table(
      '(In millions of won, except per share)|2024|2023',
      'Revenue|21,330,819|26,151,781',
      'Basic loss per share (in won)|(7,640)|(8,584)',
    ),
    asks: { 'Basic EPS in 2024': '-7640 KRW/share FY2024' },
  },
  {
    title: 'lakhs of crores, and one year against another',
    text: paragraphs(
      'Net profit for FY2024 was INR 60,812 crore, against INR 44,109 crore for FY2023. Total deposits were ₹23.8 lakh crore in 2024.',
    ),
    asks: { 'Net profit for FY2023': '441090000000 INR FY2023', 'Total deposits in 2024': '23800000000000 INR FY2024' },
  },
  {
    title: 'whole pounds under a bare sign',
    text:
      headings('Profit and loss account') +
      table('|2024|2023', '|£|£', 'Turnover|482,113|449,057', 'Gross profit|170,921|155,034'),
    asks: { 'What was revenue in 2024?': '482113 GBP FY2024' },
  },
  {
    title: 'whole dollars under a sign in the corner',
    name: 'a.csv',
    text: '($),2024,2023\nRevenue,"482,113","449,057"\nNet income,"41,086","35,842"\n',
    asks: { 'Net income in 2023': '35842 USD FY2023' },
  },
  {
    title: 'a scale that is given under its table',
    text:
      cover() +
      table('|2024|2023', 'Revenues|$418,220|$396,905', 'Total assets|717,410|699,118') +
      paragraphs('All figures above are in $000.'),
    asks: { 'What were total assets in 2023?': '699118000 USD FY2023' },
  },
  {
    title: 'a column of units',
    text:
      foreignCover('Banksia Ltd', 'June 30, 2024') +
      table(
        '|Unit|FY2024|FY2023',
        'Revenue|A$m|2,140|1,985',
        'Net profit after tax|A$m|212|188',
        'Diluted earnings per share|cps|41.3|36.9',
      ),
    asks: { 'What was revenue in FY2023?': '1985000000 AUD FY2023' },
  },
  {
    title: 'euro cents in a sentence',
    text:
      foreignCover('Liffey plc', 'December 31, 2024') +
      paragraphs('Diluted earnings per share were 87.4 euro cent in 2024.'),
    asks: { 'What was diluted EPS in 2024?': '0.874 EUR/share FY2024' },
  },
  {
    title: 'spaces in the counts and dollars of a sentence',
    text:
      foreignCover('Karoo Ltd', 'December 31, 2024') +
      paragraphs('Revenue was US$12 480 million in 2024.', 'The Group had 48 200 employees in 2024.'),
    asks: { 'Revenue in 2024': '12480000000 USD FY2024', 'How many employees in 2024?': '48200 number FY2024' },
  },
  ...(
    [
      ['($ x 1,000)', 3],
      ['(USD 1,000s)', 3],
      ['(in 1,000 dollars)', 3],
      ['(in $000,000)', 6],
    ] as const
  ).map(([note, scale]) => ({
    title: `a scale written ${note}`,
    text: cover() + paragraphs(note) + table('|2024|2023', 'Net sales|3,106|2,874', 'Total assets|4,718|4,205'),
    asks: { 'Net sales in 2023': `${2874 * 10 ** scale} USD FY2023` },
  })),
  ...(
    [
      ['CZK mil.', '48200000 CZK'],
      ['T€', '48200 EUR'],
      ['Amounts in NOK bill.', '48200000000 NOK'],
      ['(KRW tn)', '48200000000000 KRW'],
    ] as const
  ).map(([corner, amount]) => ({
    title: `a corner that says ${corner}`,
    text:
      foreignCover('Alpen AG', 'December 31, 2024') +
      table(`${corner}|2024|2023`, 'Revenue|48.2|44.8', 'Net profit|5.1|3.7'),
    asks: { 'Revenue in 2024': `${amount} FY2024` },
  })),
  ...[
    'Fees are shown below in dollars:',
    'Fees were as follows (exact dollars):',
    'Fees were as follows (amounts in ones):',
  ].map((leadIn) => ({
    title: `whole dollars after "${leadIn}"`,
    text:
      IN_THOUSANDS +
      paragraphs(leadIn) +
      table('|2024|2023', 'Legal fees|$ 42,000|$ 38,500', 'Trustee fees|6,250|4,000'),
    asks: { 'Legal fees in 2024': '42000 USD FY2024' },
  })),
  {
    title: "amounts too large for the statements' scale",
    text: IN_THOUSANDS + table('|2024|2023', 'Legal fees|$ 412,000|$ 388,500', 'Trustee fees|61,250|44,000'),
    asks: { 'Legal fees in 2024': '412000 money FY2024 guessed scale' },
  },
  {
    title: 'cents as one letter',
    name: 'a.csv',
    text: 'US$m,2024,2023\nRevenue,5120,4980\nDiluted EPS (USc),64.2,56.1\nDividend per share (c),20.0,18.5\n',
    asks: { 'Diluted EPS in 2023': '0.561 USD/share FY2023', 'Dividend per share in 2024': '0.2 USD/share FY2024' },
  },
  {
    title: 'pence by their code',
    name: 'a.txt',
    text: '£m\t2024\t2023\nRevenue\t812\t770\nEPS - diluted, GBp\t31.4\t28.8\n',
    asks: { 'Diluted EPS in 2024': '0.314 GBP/share FY2024' },
  },
  {
    title: 'currencies that only their signs head, asked for by name',
    text:
      foreignCover('Jade Inc.', 'December 31, 2024') +
      paragraphs('(Renminbi and US dollars in thousands)') +
      table(
        '|2023|2024|2024',
        '|¥|¥|$',
        'Net revenues|5,000,410|6,000,220|822,027',
        'Net income|520,400|730,000|100,010',
      ),
    asks: {
      'What was 2024 net income in yuan?': '730000000 CNY FY2024',
      'What was 2024 net income in dollars?': '100010000 USD FY2024',
    },
  },
  {
    title: 'a paste with spaces within numbers as well as between them',
    name: 'a.txt',
    text: '(in millions of euros) 2024 2023\nRevenue 118 432 107 106\nOperating income 2 215 1 987\nNet income 540 322\n',
    asks: { 'Revenue in 2023': '107106000000 EUR FY2023' },
  },
  {
    title: 'untagged numbers beside ones whose tags show a decimal comma',
    text:
      '<ix:header><xbrli:context id="c"><xbrli:instant>2024-12-31</xbrli:instant></xbrli:context><xbrli:unit id="u"><xbrli:measure>iso4217:EUR</xbrli:measure></xbrli:unit></ix:header>' +
      foreignCover('Po S.p.A.', 'December 31, 2024') +
      table(
        '(€ thousand)|2024|2023',
        'Inventories|<ix:nonFraction name="ifrs-full:Inventories" contextRef="c" unitRef="u" scale="3" format="ixt:num-comma-decimal">84.210</ix:nonFraction>|79.400',
        'Goodwill|12.410|11.905',
      ),
    asks: { 'Inventories in 2024': '84210000 EUR FY2024', 'Goodwill in 2023': '11905000 EUR FY2023' },
  },
  {
    title: 'whole dollars over audited and unaudited columns',
    text: table(
      '|Six months ended June 30, 2024|Year ended December 31, 2023',
      '|US$|US$',
      '|(Unaudited)|',
      'Revenues|6,204,118|10,455,902',
      'Net income|804,220|1,377,015',
    ),
    asks: { 'Revenues in 2023': '10455902 USD FY2023' },
  },
];
