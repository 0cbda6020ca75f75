import { cover, paragraphs, table } from '../pages';
import { headings, type Sample } from './sample';

/** Each word at coordinates of its own, in pixels. */
function placed(top: number, ...words: [left: number, text: string][]): string {
  return words
    .map(([left, text]) => `<span style="position:absolute;left:${left}px;top:${top}px;font-size:13px">${text}</span>`)
    .join('');
}

export const STRUCTURE: Sample[] = [
  {
    title: 'labels that span rows at two depths',
    text:
      cover() +
      paragraphs('Revenue by region and product was (in millions):') +
      table(
        'Region|Channel|Product|2024|2023',
        '4^Americas|2^Retail|Footwear|$ 410|$ 388',
        'Apparel|205|190',
        '2^Wholesale|Footwear|620|601',
        'Apparel|144|150',
        '2^Europe|2^Retail|Footwear|233|214',
        'Apparel|98|87',
      ),
    asks: {
      'What was Americas wholesale apparel revenue in 2024?': '144000000 USD FY2024',
      'Europe apparel revenue in 2023?': '87000000 USD FY2023',
    },
  },
  {
    title: 'a heading in bold that runs into its text',
    text:
      cover() +
      '<p><b>Item 2. Properties.</b> We own 14 plants. Rent expense was $3.8 million in 2024 and $3.1 million in 2023.</p><div><b>ITEM 3 - LEGAL PROCEEDINGS</b><br><br>We accrued $950,000 for litigation in 2024.</div>',
    asks: {
      'What was rent expense in 2023?': '3100000 USD FY2023',
      'How much was accrued for litigation in 2024?': '950000 USD FY2024',
    },
  },
  {
    title: 'a restatement with its stages in rows',
    text:
      cover() +
      headings('Note 2. Revision of Prior Period Financial Statements') +
      paragraphs('The effects on the year ended December 31, 2023 were (in thousands):') +
      table(
        '|Cost of sales|Income tax expense|Net income',
        'As originally reported|$ 51,200|$ 2,410|$ 7,930',
        'Correction|1,150|(270)|(880)',
        'As revised|$ 52,350|$ 2,140|$ 7,050',
      ),
    asks: {
      'What was cost of sales in 2023?': '52350000 USD FY2023',
      'What was net income in 2023 as originally reported?': '7930000 USD FY2023',
    },
  },
  {
    title: 'a restatement of two years, side by side',
    text:
      cover() +
      headings('Note 3. Restatement') +
      table(
        '|3>2023|3>2022',
        '(in thousands)|As Reported|Adj.|As Corrected|As Reported|Adj.|As Corrected',
        'Inventories|$ 18,400|$ (1,200)|$ 17,200|$ 16,050|$ (700)|$ 15,350',
        'Retained earnings|40,115|(900)|39,215|35,600|(525)|35,075',
      ),
    asks: { 'What were inventories in 2022?': '15350000 USD FY2022' },
  },
  {
    title: 'a typed table in a page of the year 2000',
    text: `<HTML><BODY><P>FORM 10-K</P><P>For the fiscal year ended December 31, 1999</P><P>STATEMENTS OF INCOME</P><PRE>
<TABLE>
<CAPTION>
(Millions of dollars)                      1999       1998       1997
- ----------------------------------------------------------------------
<S>                                     <C>        <C>        <C>
Sales and other operating
   revenues ..........................  $ 3,118    $ 2,760    $ 2,904
Exploration expenses .................       84        121         97
                                        -------    -------    -------
Net income ...........................  $   212    $    45    $   188
                                        =======    =======    =======
</TABLE></PRE></BODY></HTML>`,
    asks: {
      'What were exploration expenses in 1998?': '121000000 USD FY1998',
      'What was revenue in 1997?': '2904000000 USD FY1997',
    },
  },
  {
    title: 'every word at a place of its own',
    text:
      '<html><body><div style="position:relative;height:1000px">' +
      placed(40, [60, 'Consolidated'], [138, 'Statements'], [204, 'of'], [219, 'Income']) +
      placed(60, [60, '(in'], [78, 'millions)']) +
      placed(90, [424, '2024'], [524, '2023']) +
      placed(110, [60, 'Net'], [83, 'sales'], [400, '$'], [420, '2,418'], [500, '$'], [520, '2,207']) +
      placed(130, [60, 'Cost'], [89, 'of'], [104, 'sales'], [420, '1,502'], [520, '1,391']) +
      placed(150, [60, 'Net'], [83, 'income'], [430, '311'], [530, '274']) +
      '</div></body></html>',
    asks: { 'What was cost of sales in 2023?': '1391000000 USD FY2023' },
  },
  {
    title: 'the names that British accounts use',
    text:
      headings('Thornbury Castings Limited', 'Profit and loss account for the year ended 31 March 2024') +
      table(
        '|2024|2023',
        "|£'000|£'000",
        'Turnover|18,402|16,911',
        'Cost of sales|(12,115)|(11,380)',
        'Interest payable and similar charges|(214)|(167)',
        'Profit for the financial year|1,530|1,204',
      ) +
      headings('Balance sheet as at 31 March 2024') +
      table(
        '|2024|2023',
        "|£'000|£'000",
        'Tangible fixed assets|6,240|5,980',
        'Stocks|2,871|2,455',
        'Debtors|3,309|3,012',
        'Cash at bank and in hand|918|640',
        'Creditors: amounts falling due within one year|(3,774)|(3,520)',
        "Shareholders' funds|9,564|8,567",
      ),
    asks: {
      'What was inventory in 2024?': '2871000 GBP FY2024',
      'What was revenue in 2023?': '16911000 GBP FY2023',
      'What was net income in 2024?': '1530000 GBP FY2024',
      "What was shareholders' equity in 2024?": '9564000 GBP FY2024',
    },
  },
  {
    title: 'a paste with a cell on each line, signs included',
    name: 'paste.txt',
    text: 'CONSOLIDATED STATEMENTS OF OPERATIONS\n(In millions)\nYear Ended December 31,\n2024\n2023\nNet revenue\n$\n7,412\n$\n6,980\nCost of revenue\n4,105\n3,966\nOther expense, net\n(37\n)\n(12\n)\nNet income\n$\n988\n$\n841\n',
    asks: {
      'What was cost of revenue in 2023?': '3966000000 USD FY2023',
      'What was net income in 2024?': '988000000 USD FY2024',
    },
  },
  {
    title: 'lists set side by side to save room',
    text:
      cover() +
      paragraphs('The number of our stores in each state at the end of 2024 was:') +
      table(
        'State|Stores|State|Stores|State|Stores',
        'Alabama|28|Kansas|16|Ohio|70',
        'Arizona|57|Maine|11|Texas|183',
        'Florida|156|Nevada|21|Utah|24',
      ),
    asks: { 'How many stores are in Texas?': '183 number FY2024' },
  },
  {
    title: 'assets beside liabilities',
    text:
      cover() +
      headings('Balance Sheets', '(in thousands)') +
      table(
        'Assets|2024|2023|Liabilities and Equity|2024|2023',
        'Cash|$ 1,420|$ 1,105|Accounts payable|$ 2,310|$ 2,044',
        'Receivables|3,877|3,512|Long-term debt|4,000|4,500',
        'Equipment, net|9,203|9,383|Total equity|8,190|7,456',
        'Total assets|$ 14,500|$ 14,000|Total liabilities and equity|$ 14,500|$ 14,000',
      ),
    asks: { 'What was long-term debt in 2023?': '4500000 USD FY2023', 'What was cash in 2024?': '1420000 USD FY2024' },
  },

  {
    title: 'a correction beside what was first filed',
    text:
      cover() +
      table(
        '|3>Year Ended December 31, 2023',
        '(in thousands)|As Originally Filed|Correction|As Corrected',
        'Cost of revenue|$40,118|$2,204|$42,322',
        'Net income|$9,870|$(1,650)|$8,220',
      ),
    asks: {
      'What was 2023 cost of revenue as originally reported?': '40118000 USD FY2023',
      'Net income in 2023': '8220000 USD FY2023',
    },
  },
  {
    title: 'a paste with one day over two years',
    name: 'paste.txt',
    text: '(In millions)\nThree Months Ended\nMarch 31,\n2025\n2024\nNet sales\n$ 1,204\n$ 1,118\nNet income\n$ 140\n$ 118\n',
    asks: { 'Net income for the three months ended March 31, 2024': '118000000 USD 3M FY2024' },
  },
  {
    title: 'a line that breaks before an amount',
    text: cover() + paragraphs('Rent expense was $2.7 million in 2024 and<br>$2.1 million in 2023.'),
    asks: { 'What was rent expense in 2023?': '2100000 USD FY2023' },
  },
  {
    title: 'blanks under a name that stands for several rows',
    name: 'a.csv',
    text: '$ millions,,2024,2023\nRetail,Revenue,910,860\n,Operating income,88,79\nWholesale,Revenue,455,470\n,Operating income,31,36\n',
    asks: { 'What was Wholesale operating income in 2024?': '31000000 USD FY2024' },
  },
  {
    title: 'a year adjusted for a change of accounting',
    text:
      cover() +
      paragraphs('The effect on 2023 was as follows (in thousands):') +
      table(
        '|As Reported|Effect of Change|As Adjusted',
        'Contract liabilities|$5,410|$620|$6,030',
        'Commission expense|3,118|(204)|2,914',
      ),
    asks: {
      'What was commission expense in 2023?': '2914000 USD FY2023',
      'What was commission expense in 2023 as originally reported?': '3118000 USD FY2023',
    },
  },
  ...['Reported|Restatement Impact|Restated', 'As Filed|Adjustments|As Amended'].map((heads) => ({
    title: `a restatement headed ${heads}`,
    text:
      cover() +
      table(
        '(in thousands)|3>Year Ended December 31, 2023',
        `|${heads}`,
        'Royalty expense|$1,410|$220|$1,630',
        'Freight costs|905|(44)|861',
      ),
    asks: { 'Freight costs in 2023': '861000 USD FY2023' },
  })),
];
