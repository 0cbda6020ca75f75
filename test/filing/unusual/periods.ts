import { cover, paragraphs, table } from '../pages';
import { headings, type Sample } from './sample';

export const PERIODS: Sample[] = [
  {
    title: 'years saved as decimals',
    name: 'export.csv',
    text: 'Fiscal year,Revenue ($m)\n2022.0,1377.1\n2023.0,1431.9\n',
    asks: { 'What was revenue in 2022?': '1377100000 USD FY2022' },
  },
  {
    title: 'years in the last column',
    name: 'export.csv',
    text: 'Net income ($m),Revenue ($m),Year\n118.4,1377.1,2022\n125.3,1431.9,2023\n',
    asks: { 'What was net income in 2023?': '125300000 USD FY2023' },
  },
  {
    title: 'a comparison that dates only its second side',
    text: cover() + paragraphs('Freight costs were $14 million, compared with $11 million in 2023.'),
    asks: { 'What were freight costs in 2024?': '14000000 USD FY2024' },
  },
  {
    title: 'guidance in a report, under a heading that names its quarter',
    text:
      cover() +
      headings('First Quarter 2025 Guidance') +
      paragraphs('• Net sales are expected to be between $138 million and $143 million.'),
    asks: { 'What is the low end of guidance for net sales?': '138000000 USD Q1 FY2025 forecast low' },
  },
  {
    title: "an auditor's two dates above the statements of a June year",
    text:
      headings('Exhibit 13', 'Quillon Instruments, Inc.') +
      paragraphs(
        'We have audited the balance sheets of Quillon Instruments, Inc.',
        'Boston, Massachusetts',
        'September 9, 2022, except for Note 14, as to which the date is February 3, 2023',
      ) +
      headings('BALANCE SHEETS') +
      table(
        'In thousands at June 30|2022|2021',
        'Cash|$ 8,114|$ 6,902',
        'Inventories|14,377|11,205',
        'Total assets|$ 61,930|$ 55,418',
      ) +
      headings('STATEMENTS OF INCOME') +
      table(
        'In thousands for the years ended June 30|2022|2021',
        'Net sales|$ 88,204|$ 79,516',
        'Net income|$ 7,315|$ 5,840',
      ),
    asks: {
      'What were inventories in 2021?': '11205000 USD FY2021',
      'Net sales in fiscal 2022?': '88204000 USD FY2022',
    },
  },
  {
    title: 'a transition period of nine months, beside the same months unaudited',
    text:
      paragraphs(
        'FORM 10-K',
        '☒ TRANSITION REPORT PURSUANT TO SECTION 13',
        'For the transition period from April 1, 2023 through December 31, 2023',
        'Saltmarsh Foods, Inc.',
        '(Exact name of registrant as specified in its charter)',
      ) +
      headings('Consolidated Statements of Operations', '(in thousands)') +
      table(
        '|2>Nine Months Ended December 31,|2>Fiscal Year Ended March 31,',
        '|2023|2022 (unaudited)|2023|2022',
        'Net sales|$ 301,442|$ 280,316|$ 377,950|$ 341,208',
        'Net income|$ 18,225|$ 15,907|$ 21,364|$ 17,559',
      ),
    asks: {
      'What were net sales for the nine months ended December 31, 2023?': '301442000 USD 9M FY2023',
      'What was net income in the year ended March 31, 2023?': '21364000 USD FY2023',
      'What were net sales in the transition period?': '301442000 USD 9M FY2023',
    },
  },
  {
    title: 'a predecessor and its successor',
    text:
      cover('December 31, 2022') +
      headings('Consolidated Statements of Operations', '(In millions)') +
      table(
        '|2>Successor|2>Predecessor',
        '|Year Ended December 31, 2022|Period from May 19, 2021 through December 31, 2021|Period from January 1, 2021 through May 18, 2021|Year Ended December 31, 2020',
        'Revenues|$ 1,602|$ 835|$ 397|$ 1,427',
        'Reorganization items, net|—|(15)|(3,584)|(527)',
        'Net income (loss)|$ 181|$ (27)|$ (4,463)|$ (4,857)',
      ),
    asks: {
      'What were revenues in 2022?': '1602000000 USD FY2022',
      'What were revenues for the period from January 1, 2021 through May 18, 2021?': '397000000 USD 5M FY2021',
      'What were the successor revenues in 2021?': '835000000 USD 7M FY2021',
    },
  },
  {
    title: 'a prospectus with its years first and oldest first',
    text:
      headings('PRELIMINARY PROSPECTUS', 'Tessellate Robotics, Inc.') +
      paragraphs('Subject to completion, dated November 12, 2024') +
      headings('Summary Consolidated Financial Data') +
      table(
        '|2>Year Ended December 31,|2>Nine Months Ended September 30,',
        '|2022|2023|2023|2024',
        '|4>(in thousands, except per share data)',
        'Consolidated Statements of Operations Data:||||',
        'Revenue|$ 24,619|$ 78,744|$ 51,200|$ 136,402',
        'Research and development|55,408|60,057|44,310|57,792',
        'Net loss|$ (77,719)|$ (27,155)|$ (24,880)|$ (6,605)',
      ),
    asks: {
      'What was revenue in 2023?': '78744000 USD FY2023',
      'What was R&D for the nine months ended September 30, 2023?': '44310000 USD 9M FY2023',
    },
  },
  {
    title: "a model's actual and estimated years",
    name: 'model.csv',
    text: 'Project Heron,,,,\n$ in mm,2022A,2023A,2024E,2025P\nRevenue,410.2,455.9,502.0,560.5\nEBITDA,82.0,95.7,110.4,128.9\nCapex,(12.3),(14.1),(15.0),(16.8)\n',
    asks: {
      'What was EBITDA in 2023?': '95700000 USD FY2023',
      'What is 2025 revenue?': '560500000 USD FY2025 forecast',
    },
  },
  {
    title: 'years with an apostrophe and a letter',
    name: 'model.txt',
    text: "US$m\tFY'22A\tFY'23A\tLTM Jun-24\tFY'24F\nNet revenue\t1,204\t1,377\t1,431\t1,502\nNet income\t96\t118\t125\t140\n",
    asks: { 'What was net income in FY23?': '118000000 USD FY2023' },
  },
  {
    title: 'dates with the day first, of which only one could be nothing else',
    name: 'accounts.csv',
    text: 'GBP 000s,01/04/2023,30/03/2024\nTurnover,"48,210","52,945"\nOperating profit,"5,114","6,082"\n',
    asks: {
      'What was operating profit in 2024?': '6082000 GBP FY2024',
      'What was turnover in 2023?': '48210000 GBP FY2023',
    },
  },
  {
    title: 'weeks that end on a day written with its ordinal',
    text:
      headings('Pennywhistle Stores plc', 'Group income statement') +
      table(
        '|52 weeks to 1st March 2025|53 weeks to 2nd March 2024',
        '|£m|£m',
        'Revenue|3,281.2|3,270.0',
        'Profit before tax|38.4|27.7',
      ),
    asks: { 'What was profit before tax in 2025?': '38400000 GBP FY2025' },
  },
  {
    title: 'amounts like years in the first row',
    text:
      cover() +
      paragraphs('Store data and sales were as follows (dollars in millions):') +
      table(
        '|2024|2023|2022',
        'Number of stores|2019|2004|1987',
        'Net sales|$ 9,310|$ 8,875|$ 8,402',
        'Advertising expense|2021|2020|1996',
      ),
    asks: {
      'What were net sales in 2022?': '8402000000 USD FY2022',
      'How many stores were there in 2023?': '2004 number FY2023',
    },
  },
  {
    title: 'a year on each row, and a name beside the first only',
    text:
      cover() +
      paragraphs('Segment results were as follows (in millions):') +
      table(
        '||Net Sales|Total Assets',
        'Adhesives|2024|$ 1,522|$ 610',
        '|2023|1,501|619',
        '|2022|1,474|605',
        'Coatings|2024|665|1,908',
        '|2023|641|2,060',
        '|2022|658|2,048',
      ),
    asks: { 'What were Coatings net sales in 2022?': '658000000 USD FY2022' },
  },

  {
    title: 'a transition period as short as a quarter',
    text:
      paragraphs('FORM 10-KT', 'For the transition period from October 1, 2023 to December 31, 2023') +
      headings('Consolidated Statements of Operations', '(in thousands)') +
      table(
        '|Three Months Ended December 31,|2>Year Ended September 30,',
        '|2023|2023|2022',
        'Revenues|$48,115|$181,902|$166,340',
        'Net income|$4,377|$15,661|$12,948',
      ),
    asks: {
      'What were revenues in the transition period?': '48115000 USD Q4 FY2023',
      'What was net income for the year ended September 30, 2023?': '15661000 USD FY2023',
    },
  },
  {
    title: 'the year after a transition period',
    text:
      cover() +
      headings('Consolidated Statements of Operations', '(in thousands)') +
      table(
        '|Year Ended December 31, 2024|Six Months Ended December 31, 2023|Year Ended June 30, 2023',
        'Net revenue|$212,400|$98,115|$181,902',
        'Net income|$19,004|$8,377|$15,661',
      ),
    asks: {
      'Net revenue in the transition period': '98115000 USD H2 FY2023',
      'Net income for the year ended June 30, 2023': '15661000 USD FY2023',
    },
  },
  {
    title: 'a year that a merger cuts in two',
    text:
      cover('December 31, 2023') +
      table(
        '|Successor|Predecessor',
        '($ in thousands)|August 12 to December 31, 2023|January 1 to August 11, 2023',
        'Net sales|$1,404,115|$2,131,900',
        'Interest expense|68,700|178,000',
      ),
    asks: {
      'Successor interest expense in 2023': '68700000 USD 5M FY2023',
      'Net sales for the period from January 1 to August 11, 2023': '2131900000 USD 7M FY2023',
    },
  },
  {
    title: 'dates saved as the numbers behind them',
    name: 'export.csv',
    text: 'Item ($ in thousands),45657,45291\nRevenue,12345,11200\nNet income,1450,-320\n',
    asks: { 'What was net income in 2023?': '-320000 USD FY2023' },
  },
  {
    title: 'a cause that follows the start of a move',
    text:
      cover() +
      paragraphs(
        'Revenues fell to $12.7 billion in 2024 from $27.7 billion in 2023, reflecting a foreign exchange impact of $283 million.',
      ),
    asks: { 'What was the foreign exchange impact in 2024?': '283000000 USD FY2024' },
  },
  {
    title: 'amounts that repeat the years above them',
    name: 'a.csv',
    text: '$ thousands,2024,2023\nRevenue,9100,8400\nSelling expenses,2024,2023\nNet income,710,655\n',
    asks: { 'What were selling expenses in 2023?': '2023000 USD FY2023' },
  },
  {
    title: 'amounts like a run of years, among smaller ones',
    text:
      cover() + table('(in millions)|2024|2023', 'Revenue|$812|$770', 'Inventories|2020|2019', 'Total debt|455|430'),
    asks: { 'Total debt in 2024': '455000000 USD FY2024', 'Inventories in 2024': '2020000000 USD FY2024' },
  },
  {
    title: 'calendar years, actual and budgeted',
    name: 'a.csv',
    text: '$mm,CY22 Act.,CY23 Act.,CY24 Bud.\nSales,910,988,1050\nNet income,71,84,95\n',
    asks: { 'Net income in 2022': '71000000 USD FY2022' },
  },
  {
    title: 'a transition period of eight months, asked for by its length',
    text:
      paragraphs(
        'FORM 10-KT',
        'For the transition period from May 1, 2023 to December 31, 2023',
        'Statements of Operations',
      ) +
      table(
        '(in thousands)|May 1, 2023 through December 31, 2023|Twelve Months Ended April 30, 2023',
        'Net sales|$140,210|$198,400',
        'Operating income|11,905|17,118',
      ),
    asks: { 'What were net sales for the eight months ended December 31, 2023?': '140210000 USD 8M FY2023' },
  },
  ...['31-12-24,31-12-23', '31Dec24,31Dec23', 'Actual 24,Actual 23', '24A,23A'].map((heads) => ({
    title: `columns headed ${heads}`,
    name: 'a.csv',
    text: `$m,${heads}\nNet sales,"4,920","4,480"\nNet income,612,498\n`,
    asks: { 'Net income in 2023': '498000000 USD FY2023' },
  })),
  {
    title: 'a typed row of amounts like a run of years',
    name: 'a.txt',
    text: '($ in millions)\n                  2024     2023\nRevenue           5100     4900\nCost of sales     2010     2009\nNet income         510      440\n',
    asks: { 'Cost of sales in 2024': '2010000000 USD FY2024', 'Net income in 2023': '440000000 USD FY2023' },
  },
  {
    title: 'a pasted row of amounts like years',
    name: 'a.txt',
    text: '($ in millions) 2024 2023\nRevenue 5000 4000\nCost of sales 2021 1998\nNet income 500 400\n',
    asks: { 'Cost of sales in 2023': '1998000000 USD FY2023', 'Net income in 2024': '500000000 USD FY2024' },
  },
  {
    title: 'amounts like years that alone lack their commas',
    name: 'a.csv',
    text: '$m,FY2024,FY2023\nRevenue,"5,000","4,000"\nGross profit,2019,2018\nNet income,500,400\n',
    asks: { 'Net income in 2023': '400000000 USD FY2023' },
  },
  {
    title: 'a year with two numbers, asked for by both',
    text: table(
      '(Rs. in lacs)|2023-24|2022-23',
      'Revenue from operations|3,45,120|3,02,455',
      'Profit for the year|31,205|27,940',
    ),
    asks: { 'What was revenue in FY 2022-23?': '30245500000 INR FY2023' },
  },
  {
    title: 'one row under one short year',
    text: table('$ in billions|FY24A', 'Net sales|4.9'),
    asks: { 'Net sales in 2024': '4900000000 USD FY2024' },
  },
  {
    title: 'guidance in a paragraph that reports on no period',
    name: 'a.txt',
    text: 'Revenue was $31.4 billion in fiscal 2024. For fiscal 2025, we expect revenue of $34.7 billion.',
    asks: {
      'What revenue is expected in fiscal 2025?': '34700000000 USD FY2025 forecast',
      'Revenue in fiscal 2024': '31400000000 USD FY2024',
    },
  },
];
