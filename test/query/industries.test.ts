import { check, MILLION } from './check';
import { invented } from './harbour';

const YEAR = { fiscalYear: 2024, end: '2024-12-31', months: 12 };
const THOUSAND = 1e3;

const landlord = invented(
  `# Item 2. Properties

Our portfolio by market was as follows:

| Market | Number of properties | Net rentable square feet | Percent leased |
|---|---|---|---|
| Coastal | 30 | 9,000,000 | 94.0% |
| Inland | 10 | 3,000,000 | 88.0% |
| Total | 40 | 12,000,000 | 92.5% |

# Item 7. Funds from Operations

The following table reconciles net income to funds from operations (in thousands):

| | 2024 | 2023 |
|---|---|---|
| Net income attributable to Quayside Properties, Inc. common shareholders | $ 170,000 | $ 150,000 |
| Real estate depreciation and amortization | 240,000 | 230,000 |
| Gains on sales of real estate | (30,000) | (12,000) |
| Funds from Operations attributable to Quayside Properties, Inc. common shareholders | $ 380,000 | $ 368,000 |

# Item 8. Financial Statements

## CONSOLIDATED BALANCE SHEETS

(in thousands)

| | December 31, 2024 | December 31, 2023 |
|---|---|---|
| Real estate, at cost | $ 8,000,000 | $ 7,600,000 |
| Less: accumulated depreciation | (1,900,000) | (1,700,000) |
| Total real estate | 6,100,000 | 5,900,000 |
| Cash and cash equivalents | 300,000 | 420,000 |
| Tenant and other receivables, net | 40,000 | 30,000 |
| Related party notes receivable | 60,000 | 50,000 |
| Total assets | $ 6,500,000 | $ 6,400,000 |
| Mortgage notes payable, net | $ 1,200,000 | $ 1,500,000 |
| Unsecured senior notes, net of discount | 2,000,000 | 1,800,000 |
| Unsecured line of credit | 100,000 | — |
| Accounts payable and accrued expenses | 130,000 | 120,000 |
| Accrued interest payable | 70,000 | 60,000 |
| Total liabilities | 3,500,000 | 3,480,000 |
| Total stockholders’ equity attributable to Quayside Properties, Inc. | 2,500,000 | 2,400,000 |
| Noncontrolling interests | 500,000 | 520,000 |
| Total equity | 3,000,000 | 2,920,000 |
| Total liabilities and equity | $ 6,500,000 | $ 6,400,000 |

## CONSOLIDATED STATEMENTS OF OPERATIONS

(in thousands, except for per share amounts)

| | 2024 | 2023 |
|---|---|---|
| Base rent | $ 760,000 | $ 720,000 |
| Recoveries from tenants | 140,000 | 130,000 |
| Total rental revenue | 900,000 | 850,000 |
| Hotel revenue | 50,000 | 45,000 |
| Total revenue | 950,000 | 895,000 |
| Rental operating expenses | 330,000 | 315,000 |
| General and administrative | 45,000 | 44,000 |
| Depreciation and amortization | 245,000 | 236,000 |
| Total expenses | 620,000 | 595,000 |
| Operating income | 330,000 | 300,000 |
| Interest expense | (160,000) | (140,000) |
| Gains on sales of real estate | 30,000 | 12,000 |
| Net income | 200,000 | 172,000 |
| Net income attributable to noncontrolling interests | (26,000) | (18,000) |
| Net income attributable to Quayside Properties, Inc. | 174,000 | 154,000 |
| Preferred dividends | (4,000) | (4,000) |
| Net income attributable to Quayside Properties, Inc. common shareholders | $ 170,000 | $ 150,000 |
| Diluted earnings per common share | $ 1.70 | $ 1.52 |
| Weighted average number of common and common equivalent shares outstanding | 100,000 | 98,700 |
`,
  YEAR,
  'Quayside Properties, Inc.',
);

check('a landlord with an unclassified balance sheet', landlord, [
  ['total debt', 3300 * MILLION],
  ['net debt at the end of 2023', 2880 * MILLION],
  ['debt to equity', 3300 / 2500],
  ['What share of total debt is mortgages?', 1200 / 3300],
  ['FFO growth', 380 / 368 - 1],
  ['FFO per share', 3.8],
  ['NOI in 2024', 570 * MILLION],
  ['occupancy', 0.925],
  ['How full are the Inland buildings, in percent leased?', 0.88],
  ['What portion of the square footage is Coastal?', 0.75],
  ['tenant reimbursements as a % of rental revenue', 140 / 900],
  ['EBITDA / interest', 575 / 160],
  ['net income to common', 170 * MILLION],
  ['current ratio', null],
  ['inventory turnover', null],
]);

const software = invented(
  `# Item 7. Key Business Metrics

Our remaining performance obligations were $420.0 million and $350.0 million as of December 31, 2024 and 2023, respectively.

As of December 31, 2024, we had 900 full-time employees, with 630 based in the United States and 270 in our international locations.

# Item 8. Financial Statements

## CONSOLIDATED BALANCE SHEETS

(In thousands)

| | December 31, 2024 | December 31, 2023 |
|---|---|---|
| Cash and cash equivalents | $ 160,000 | $ 280,000 |
| Marketable securities | 580,000 | 450,000 |
| Accounts receivable, net of allowance of $400 and $300 | 130,000 | 110,000 |
| Total current assets | 870,000 | 840,000 |
| Total assets | $ 1,040,000 | $ 1,100,000 |
| Accounts payable | $ 11,000 | $ 24,000 |
| Deferred revenue, current | 60,000 | 48,000 |
| Total current liabilities | 100,000 | 135,000 |
| Convertible senior notes, net | 200,000 | 198,000 |
| Deferred revenue, non-current | 5,000 | 2,000 |
| Total liabilities | 305,000 | 335,000 |
| Accumulated deficit | (1,090,000) | (810,000) |
| Total stockholders’ equity | 735,000 | 765,000 |
| Total liabilities and stockholders’ equity | $ 1,040,000 | $ 1,100,000 |

## CONSOLIDATED STATEMENTS OF OPERATIONS

(In thousands, except per share data)

| | 2024 | 2023 |
|---|---|---|
| Revenue: | | |
| Subscription | $ 270,000 | $ 220,000 |
| Professional services | 30,000 | 30,000 |
| Total revenue | 300,000 | 250,000 |
| Cost of revenue: | | |
| Subscription | 108,000 | 77,000 |
| Professional services | 12,000 | 8,000 |
| Total cost of revenue | 120,000 | 85,000 |
| Gross profit | 180,000 | 165,000 |
| Operating expenses: | | |
| Sales and marketing | 210,000 | 180,000 |
| Research and development | 200,000 | 205,000 |
| General and administrative | 80,000 | 75,000 |
| Total operating expenses | 490,000 | 460,000 |
| Loss from operations | (310,000) | (295,000) |
| Interest income | 31,000 | 26,000 |
| Loss before provision for income taxes | (279,000) | (269,000) |
| Provision for income taxes | 1,000 | 700 |
| Net loss | $ (280,000) | $ (269,700) |
| Net loss per share attributable to Class A and Class B common stockholders, basic and diluted | $ (2.33) | $ (2.45) |
| Weighted-average shares used in computing net loss per share attributable to Class A and Class B common stockholders, basic and diluted | 120,000 | 110,000 |

## CONSOLIDATED STATEMENTS OF CASH FLOWS

(In thousands)

| | 2024 | 2023 |
|---|---|---|
| Net loss | $ (280,000) | $ (269,700) |
| Depreciation and amortization | 12,000 | 6,000 |
| Stock-based compensation expense | 215,000 | 216,000 |
| Net cash used in operating activities | (60,000) | (115,000) |
| Purchases of property and equipment | (24,000) | (70,000) |
| Net cash used in investing activities | (66,000) | (59,000) |
| Net cash provided by financing activities | 6,000 | 1,000 |
`,
  YEAR,
  'Tidewater AI, Inc.',
);

check('a software company that makes a loss', software, [
  ['EPS', -2.33],
  ['diluted share count growth', 120 / 110 - 1],
  ['subscription gross margin', 0.6],
  ['subscription mix of revenue', 0.9],
  ['Did the net loss widen?', 'yes'],
  ['Was the operating loss smaller than a year ago?', 'no'],
  ['cash burn from operations in 2023', -115 * MILLION],
  ['FCF margin', -84 / 300],
  ['Rule of 40', 0.2 - 84 / 300],
  ['calculated billings', 312 * MILLION],
  ['total deferred revenue', 65 * MILLION],
  ['backlog growth', 0.2],
  ['SG&A', 290 * MILLION],
  ['How much debt do they have?', 200 * MILLION],
  ['What fraction of the staff is in the US?', 0.7],
  ['revenue per employee', (300_000 * THOUSAND) / 900],
  ['S&M as % of revs', 0.7],
  ['How much did they pay in dividends?', null],
]);

const lender = invented(
  `# Item 7. Results of Operations

Loan production data (in millions):

| | 2024 | 2023 |
|---|---|---|
| Closed loan origination volume | $ 80,000 | $ 100,000 |
| Gain on sale margin | 2.60% | 2.80% |

# Item 8. Financial Statements

## Consolidated Balance Sheets

(In millions)

| | December 31, 2024 | December 31, 2023 |
|---|---|---|
| Cash and cash equivalents | $ 1,100 | $ 700 |
| Mortgage loans held for sale, at fair value | 6,500 | 7,300 |
| Mortgage servicing rights (“MSRs”), at fair value | 6,400 | 7,000 |
| Total assets | $ 19,000 | $ 20,000 |
| Funding facilities | $ 3,400 | $ 3,500 |
| Senior Notes, net | 4,000 | 4,000 |
| Accounts payable | 170 | 120 |
| Total liabilities | 11,000 | 11,500 |
| Retained earnings | 280 | 300 |
| Non-controlling interest | 7,400 | 7,900 |
| Total equity | 8,000 | 8,500 |
| Total liabilities and equity | $ 19,000 | $ 20,000 |

## Consolidated Statements of Income (Loss)

(In millions, except per share amounts)

| | 2024 | 2023 |
|---|---|---|
| Gain on sale of loans, net | $ 2,100 | $ 3,100 |
| Servicing fee income | 1,400 | 1,450 |
| Change in fair value of MSRs | (700) | 190 |
| Interest income | 330 | 350 |
| Interest expense on funding facilities | (210) | (170) |
| Other income | 880 | 920 |
| Total revenue, net | 3,800 | 5,840 |
| Salaries, commissions and team member benefits | 2,280 | 2,800 |
| Marketing and advertising expenses | 760 | 950 |
| Interest and amortization expense on non-funding debt | 150 | 150 |
| Total expenses | 4,200 | 5,100 |
| (Loss) income before income taxes | (400) | 740 |
| Benefit from (provision for) income taxes | 10 | (40) |
| Net (loss) income | (390) | 700 |
| Net loss (income) attributable to non-controlling interest | 375 | (650) |
| Net (loss) income attributable to Beacon Companies | $ (15) | $ 50 |
| Diluted (loss) earnings per share | $ (0.15) | $ 0.28 |
`,
  YEAR,
  'Beacon Companies, Inc.',
);

check('a mortgage lender', lender, [
  ['How far did originations fall, in percent?', -0.2],
  ['change in gain on sale margin in bps', -0.002],
  ['MSRs as a share of assets', 6400 / 19000],
  ['change in fair value of MSRs in 2024', -700 * MILLION],
  ['total debt', 7400 * MILLION],
  ['comp ratio', 0.6],
  ['marketing spend as a percent of revenue', 0.2],
  ['tax expense in 2023', 40 * MILLION],
  ['effective tax rate in 2023', 40 / 740],
  ['pre-tax margin', -400 / 3800],
  ['net income attributable to Beacon in 2023', 50 * MILLION],
  ['gross margin', null],
]);

const refiner = invented(
  `# Consolidated Balance Sheet

(In millions)

| | December 31, 2024 | December 31, 2023 |
|---|---|---|
| Cash and cash equivalents | $ 500 | $ 400 |
| Inventories: | | |
| Crude oil and products | 300 | 280 |
| Materials and supplies | 90 | 80 |
| Total current assets | 890 | 760 |
| Refineries under development | 110 | 40 |
| Total assets | $ 1,000 | $ 800 |
| Total liabilities | 400 | 300 |
| Retained earnings | 600 | 500 |

# Note 3. Stations

Activity in the number of stations was as follows:

| | 2024 | 2023 |
|---|---|---|
| Opened | 12 | 9 |
| Closed | (7) | (4) |
`,
  YEAR,
);

check('a refiner that prints no total for its inventories', refiner, [
  ['inventories', 390 * MILLION],
  ['materials and supplies in 2023', 80 * MILLION],
  ['How many stations were closed?', 7],
]);
