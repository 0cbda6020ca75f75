import { paragraphs, table } from '../pages';
import { headings, type Sample } from './sample';

export const RELEASES: Sample[] = [
  {
    title: 'twelve-week quarters of a warehouse club',
    text:
      headings(
        'Bulkhaven Wholesale Corporation Reports Third Quarter and Year-to-Date Operating Results for Fiscal 2024',
      ) +
      paragraphs(
        'TACOMA, Wash., May 30, 2024 - Bulkhaven Wholesale Corporation (Nasdaq: BLKH) today announced its operating results for the third quarter (twelve weeks) and the first 36 weeks of fiscal 2024, ended May 12, 2024.',
      ) +
      headings('CONSOLIDATED STATEMENTS OF INCOME', '(dollars in millions, except per share data) (unaudited)') +
      table(
        '|2>12 Weeks Ended|2>36 Weeks Ended',
        '|May 12, 2024|May 7, 2023|May 12, 2024|May 7, 2023',
        'REVENUE||||',
        '.Net sales|$ 5,739|$ 5,260|$ 17,144|$ 16,028',
        '.Membership fees|112|104|331|307',
        '..Total revenue|5,851|5,364|17,475|16,335',
        'NET INCOME|$ 168|$ 130|$ 501|$ 413',
        'NET INCOME PER COMMON SHARE:||||',
        '.Diluted|$ 3.78|$ 2.93|$ 11.27|$ 9.30',
      ),
    asks: {
      'What were Q3 membership fees?': '112000000 USD Q3 FY2024',
      'What was year-to-date net income?': '501000000 USD 9M FY2024',
      'Diluted EPS in the third quarter of fiscal 2023?': '2.93 USD/share Q3 FY2023',
    },
  },
  {
    title: 'a first quarter of sixteen weeks',
    text:
      headings('Greenbasket Reports First Quarter 2024 Results and Reaffirms Guidance') +
      paragraphs(
        'DAYTON, June 20, 2024 /PRNewswire/ -- The Greenbasket Co. (NYSE: GBK) today reported its first quarter 2024 results.',
      ) +
      headings('CONSOLIDATED STATEMENTS OF OPERATIONS', '(in millions, except per share amounts)') +
      table(
        '|4>FIRST QUARTER',
        '|2>2024|2>2023',
        'SALES|$ 4,526|100.0 %|$ 4,516|100.0 %',
        'MERCHANDISE COSTS|3,512|77.6|3,508|77.7',
        'OPERATING PROFIT|129|2.9|147|3.3',
        'NET EARNINGS|$ 94|2.1 %|$ 96|2.1 %',
      ),
    asks: {
      'What was operating profit in Q1 2024?': '129000000 USD Q1 FY2024',
      'What were sales in the first quarter of 2023?': '4516000000 USD Q1 FY2023',
    },
  },
  {
    title: 'a retail year of 53 weeks beside its fourth quarter of 14',
    text:
      headings('Threadneedle Outfitters Announces Fourth Quarter and Fiscal 2023 Results') +
      paragraphs(
        'COLUMBUS, Ohio (March 6, 2024) – Threadneedle Outfitters, Inc. (NYSE: TNO) today announced results for the 14 and 53 weeks ended February 3, 2024.',
      ) +
      headings('Condensed Consolidated Statements of Operations', '(in thousands, except per share data)') +
      table(
        '|Fourteen Weeks Ended|Thirteen Weeks Ended|Fifty-Three Weeks Ended|Fifty-Two Weeks Ended',
        '|February 3, 2024|January 28, 2023|February 3, 2024|January 28, 2023',
        'Net sales|$ 452,907|$ 399,814|$ 1,280,677|$ 1,197,751',
        'Gross profit|284,110|222,350|805,412|681,009',
        'Net income|$ 58,447|$ 18,333|$ 128,123|$ 2,816',
      ),
    asks: {
      'What were fourth quarter net sales?': '452907000 USD Q4 FY2023',
      'What was net income in fiscal 2022?': '2816000 USD FY2022',
      'Full-year gross profit?': '805412000 USD FY2023',
    },
  },
  {
    title: 'five quarters in a row, as a bank heads them',
    text:
      headings('Cedar Point Bancorp Reports Net Income of $41.2 Million for the Third Quarter of 2024') +
      paragraphs(
        'ERIE, Pa., Oct. 22, 2024 (GLOBE NEWSWIRE) -- Cedar Point Bancorp (NASDAQ: CPBC) today reported third quarter net income of $41.2 million.',
      ) +
      headings('Financial Highlights (Unaudited)') +
      table(
        '|5>At or for the Quarter Ended',
        '|Sep 30,|Jun 30,|Mar 31,|Dec 31,|Sep 30,',
        '(Dollars in thousands, except per share data)|2024|2024|2024|2023|2023',
        'Net interest income|$ 131,204|$ 127,880|$ 125,317|$ 129,455|$ 133,092',
        'Provision for credit losses|6,150|5,400|7,225|4,980|3,310',
        'Net income|41,203|39,118|35,640|37,902|42,775',
        'Net interest margin|3.41 %|3.36 %|3.31 %|3.40 %|3.52 %',
      ),
    asks: {
      'What was net interest income in Q1 2024?': '125317000 USD Q1 FY2024',
      'Provision for credit losses in the fourth quarter of 2023?': '4980000 USD Q4 FY2023',
      'What was the net interest margin in Q2 2024?': '0.0336 percent Q2 FY2024',
    },
  },
  {
    title: 'quarters named in short, with a year that runs ahead',
    text:
      headings('Voltaris Announces Financial Results for Second Quarter Fiscal 2025') +
      paragraphs(
        'SAN JOSE, Calif.—Aug. 28, 2024―Voltaris (NASDAQ: VLTS) today reported revenue for the second quarter ended July 28, 2024, of $3.0 billion.',
      ) +
      headings('Q2 Fiscal 2025 Summary') +
      table(
        '6>GAAP',
        '($ in millions, except earnings per share)|Q2 FY25|Q1 FY25|Q2 FY24|Q/Q|Y/Y',
        'Revenue|$3,004|$2,604|$1,351|Up 15%|Up 122%',
        'Gross margin|75.1%|78.4%|70.1%|Down 3.3 pts|Up 5.0 pts',
        'Operating income|$1,864|$1,691|$680|Up 10%|Up 174%',
        'Diluted earnings per share|$0.67|$0.60|$0.25|Up 12%|Up 168%',
      ) +
      table(
        '6>Non-GAAP',
        '($ in millions, except earnings per share)|Q2 FY25|Q1 FY25|Q2 FY24|Q/Q|Y/Y',
        'Revenue|$3,004|$2,604|$1,351|Up 15%|Up 122%',
        'Gross margin|75.7%|78.9%|71.2%|Down 3.2 pts|Up 4.5 pts',
        'Operating income|$1,994|$1,806|$778|Up 10%|Up 156%',
        'Diluted earnings per share|$0.68|$0.61|$0.27|Up 11%|Up 152%',
      ),
    asks: {
      'What was revenue in Q1 FY25?': '2604000000 USD Q1 FY2025',
      'What was non-GAAP operating income in Q2 fiscal 2025?': '1994000000 USD Q2 FY2025',
      'What was operating income in Q2 fiscal 2025?': '1864000000 USD Q2 FY2025',
    },
  },
  {
    title: 'GAAP and adjusted columns side by side',
    text:
      headings('Ironvale Reports Second-Quarter 2024 Results') +
      paragraphs(
        'PEORIA, Ill., July 25, 2024 – Ironvale Inc. (NYSE: IRV) today announced second-quarter 2024 results.',
      ) +
      table(
        '|2>Reported (GAAP)|2>Adjusted (Non-GAAP)',
        '($ millions, except EPS)|2Q24|2Q23|2Q24|2Q23',
        'Operating profit|$ 348|$ 365|$ 374|$ 369',
        'Net income|268|292|293|285',
        'Diluted EPS|$ 5.48|$ 5.67|$ 5.99|$ 5.55',
      ) +
      headings('2024 Outlook') +
      table(
        '|2>Current Guidance|2>Prior Guidance',
        '|Low|High|Low|High',
        'Net sales (in billions)|$6.4|$6.6|$6.2|$6.5',
        'Adjusted EPS|$21.50|$22.50|$20.00|$21.00',
      ),
    asks: {
      'What was adjusted EPS in Q2 2024?': '5.99 USD/share Q2 FY2024',
      'What was diluted EPS in Q2 2024?': '5.48 USD/share Q2 FY2024',
      'Adjusted operating profit in the second quarter of 2023?': '369000000 USD Q2 FY2023',
    },
  },
  {
    title: 'percentages of sales with no sign of their own',
    text:
      headings('Corvane Brands Posts Third Quarter Sales and Earnings') +
      paragraphs(
        'ST. LOUIS, Nov. 2, 2023 -- Corvane Brands (NYSE: CVB) today reported results for the quarter ended September 30, 2023.',
      ) +
      headings('Statements of Earnings', '(Dollars in Thousands)') +
      table(
        '|4>Quarter Ended September 30',
        '|2023|% of Sales|2022|% of Sales',
        'Net sales|$ 812,440|100.0|$ 770,115|100.0',
        'Cost of goods sold|503,713|62.0|492,874|64.0',
        'Marketing and administrative|170,612|21.0|154,023|20.0',
        'Net earnings|$ 97,493|12.0|$ 84,713|11.0',
      ),
    asks: {
      'What was cost of goods sold in Q3 2022?': '492874000 USD Q3 FY2022',
      'What were net earnings for the quarter?': '97493000 USD Q3 FY2023',
    },
  },
  {
    title: 'a letter to shareholders with a forecast column',
    text:
      paragraphs(
        'October 17, 2024',
        'Fellow shareholders,',
        'In Q3, revenue grew 15% year over year. Our summary results, and forecast for Q4, are below.',
      ) +
      table(
        "(in millions except per share data)|Q3'23|Q4'23|Q1'24|Q2'24|Q3'24|Q4'24 Forecast",
        'Revenue|$ 854|$ 883|$ 937|$ 956|$ 982|$ 1,013',
        'Operating Income|$ 192|$ 150|$ 263|$ 260|$ 291|$ 219',
        'Diluted EPS|$ 3.73|$ 2.11|$ 5.28|$ 4.88|$ 5.40|$ 4.23',
      ),
    asks: {
      'What was revenue in Q3 2024?': '982000000 USD Q3 FY2024',
      'What was operating income in Q4 2023?': '150000000 USD Q4 FY2023',
    },
  },
  {
    title: 'a first quarter that ends in September, with no balance sheet',
    text:
      headings('Lumenwick Cloud Strength Drives First Quarter Results') +
      paragraphs(
        'BELLEVUE, Wash. — October 30, 2024 — Lumenwick Corp. today announced the following results for the quarter ended September 30, 2024, as compared to the corresponding period of last fiscal year:',
        'We returned $90 million to shareholders in the first quarter of fiscal year 2025.',
      ) +
      headings('INCOME STATEMENTS', '(In millions, except per share amounts) (Unaudited)') +
      table(
        '|2>Three Months Ended September 30,',
        '|2024|2023',
        'Revenue:||',
        '.Product|$152|$155',
        '.Service and other|503|410',
        '..Total revenue|655|565',
        'Net income|$246|$222',
      ),
    asks: {
      'What was total revenue in Q1 fiscal 2025?': '655000000 USD Q1 FY2025',
      'What was net income in the first quarter of fiscal 2024?': '222000000 USD Q1 FY2024',
    },
  },
  {
    title: 'a typed release',
    name: 'release.txt',
    text: `FOR IMMEDIATE RELEASE

HALLOWAY FREIGHT REPORTS FOURTH QUARTER AND ANNUAL EARNINGS

OMAHA, January 24, 2002 -- Halloway Freight, Inc. (Nasdaq: HWFT) today reported
results for the fourth quarter and year ended December 31, 2001.

                     INCOME STATEMENT DATA (Unaudited)
                  (In thousands, except per share amounts)

                          Quarter       Quarter         Year          Year
                           Ended         Ended          Ended         Ended
                         12/31/01      12/31/00       12/31/01      12/31/00
                         --------      --------      ---------     ---------
Operating revenues       $318,420      $311,207     $1,270,519    $1,214,628
Fuel                       28,114        38,902        131,498       137,620
Net income                $13,746       $12,105        $47,744       $48,023
`,
    asks: {
      'What was fuel expense in Q4 2001?': '28114000 USD Q4 FY2001',
      'What was net income in 2000?': '48023000 USD FY2000',
    },
  },

  {
    title: 'an opening sentence that names only the year it compares with',
    text:
      paragraphs(
        'MEMPHIS, Tenn., May 21, 2024 -- Corran Parts, Inc. (NYSE: CRN) today reported net sales of $4.2 billion for its third quarter (12 weeks) ended May 4, 2024, an increase of 3.5% from the third quarter of fiscal 2023.',
      ) +
      table(
        '(in millions)|12 Weeks Ended May 4, 2024|12 Weeks Ended May 6, 2023',
        'Net sales|$4,235|$4,090',
        'Cost of sales|1,969|1,944',
      ),
    asks: { 'What was cost of sales in the third quarter of fiscal 2023?': '1944000000 USD Q3 FY2023' },
  },
  {
    title: 'highlights with a loss in brackets and a short name',
    text:
      headings('Pinehurst Reports Second Quarter 2024 Results', 'Second Quarter 2024 Highlights') +
      paragraphs('• Adjusted earnings per share (EPS) of ($0.14)', '• Gross merchandise value (GMV) of $412 million'),
    asks: {
      'Adjusted EPS in Q2 2024?': '-0.14 USD/share Q2 FY2024',
      'What was GMV in the quarter?': '412000000 USD Q2 FY2024',
    },
  },
  {
    title: 'adjusted results at the foot of the income statement',
    text:
      headings('Ostrander Reports First Quarter 2023 Results', 'Condensed Consolidated Statement of Earnings') +
      table(
        '(in millions, except per share)|Q1 2023|Q1 2022',
        'Sales|$2,474|$2,342',
        'Cost of sales|839|759',
        'Net earnings/(Loss)|$(68)|$514',
        'Net earnings/(Loss) per share (Basic/Diluted)|$(0.03)|$1.93',
        'Adjusted earnings||',
        '.Net earnings|$706|$712',
        '.Net earnings per share (Diluted)|$2.68|$2.67',
      ),
    asks: {
      'What were net earnings in Q1 2023?': '-68000000 USD Q1 FY2023',
      'What was diluted EPS in Q1 2023?': '-0.03 USD/share Q1 FY2023',
      'What was adjusted EPS in Q1 2023?': '2.68 USD/share Q1 FY2023',
    },
  },
  {
    title: 'quarters whose days stand apart from their years',
    text:
      headings('Marlow Reports First Quarter 2023 Results') +
      table('(in millions)|Three Months Ended March 31, 2023|Three Months Ended March 31, 2022', 'Net income|$56|$41') +
      paragraphs('Three Months Ended', 'March 31, December 31, September 30,') +
      table('(in millions)|2023|2022|2022', 'Net revenues|$2,510|$2,470|$2,380', 'Hedge gain|29|89|36'),
    asks: { 'What were net revenues in Q3 2022?': '2380000000 USD Q3 FY2022' },
  },
];
