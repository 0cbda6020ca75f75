import assert from 'node:assert/strict';
import type { Figure } from '../../src/filing/filing';
import { readFilingText } from '../../src/filing/read';
import { type Financials, financialsOf } from '../../src/financials/financials';
import { createGlossary } from '../../src/glossary/glossary';
import type { Term } from '../../src/glossary/term';

export const glossary = createGlossary();

export function item(name: string): Term {
  return glossary.lookup(name) ?? assert.fail(`The glossary has no "${name}"`);
}

export function financialsIn(text: string, name = 'filing.md'): Financials {
  return financialsOf(readFilingText(text, name), glossary);
}

/** The first figure that is printed as this number, or a later one. */
export function figure({ filing }: Financials, number: number, turn = 0): Figure {
  const same = filing.facts.flatMap(({ figures }) => figures).filter((each) => each.number === number);
  return same[turn] ?? assert.fail(`No figure is ${number}`);
}

/** A Markdown table in millions under a title, from lines whose cells are split by bars. */
export function table(title: string, lines: string): string {
  const [header = '', ...rows] = lines
    .trim()
    .split('\n')
    .map((line) => `| ${line.trim()} |`);
  const rule = `|${'---|'.repeat(header.split('|').length - 2)}`;
  return `# ${title}\n\n(In millions, except per share amounts)\n\n${[header, rule, ...rows].join('\n')}\n\n`;
}

export const INCOME = table(
  'Consolidated Statements of Earnings',
  `| 2024 | 2023
  Net sales | $48,213 | $45,127
  Cost of products sold | (31,406) | (29,871)
  Selling, general and administrative | (9,114) | (8,652)
  Operating profit | 7,693 | 6,604
  Interest expense | (512) | (487)
  Earnings before income taxes | 7,181 | 6,117
  Income tax benefit (expense) | (1,523) | 214
  Net earnings | 5,658 | 6,331
  Less: net earnings attributable to noncontrolling interests | 137 | 121
  Net earnings attributable to Harrow Mills | $5,521 | $6,210
  Earnings per share: | |
  Basic | $4.52 | $5.01
  Diluted | $4.47 | $4.96
  Weighted average shares outstanding: | |
  Basic | 1,221 | 1,239
  Diluted | 1,235 | 1,252`,
);

export const BALANCE = table(
  'Consolidated Balance Sheets',
  `| December 31, 2024 | December 31, 2023
  Current assets: | |
  Cash and cash equivalents | $3,418 | $2,977
  Receivables, net | 5,236 | 4,811
  Inventories | 6,742 | 6,395
  Total current assets | 15,396 | 14,183
  Property, plant and equipment, net | 18,527 | 17,264
  Goodwill | 7,331 | 7,289
  Total assets | $41,254 | $38,736
  Current liabilities: | |
  Accounts payable | $6,873 | $6,412
  Current portion of long-term debt | 1,154 | 938
  Total current liabilities | 8,027 | 7,350
  Long-term debt | 11,462 | 12,057
  Total liabilities | 19,489 | 19,407
  Common stock | 2,815 | 2,763
  Retained earnings | 22,391 | 18,842
  Less: treasury stock, at cost | 4,156 | 2,919
  Total Harrow Mills shareholders' equity | 21,050 | 18,686
  Noncontrolling interests | 715 | 643
  Total equity | 21,765 | 19,329
  Total liabilities and equity | $41,254 | $38,736`,
);

export const CASH_FLOW = table(
  'Consolidated Statements of Cash Flows',
  `| 2024 | 2023
  Operating activities: | |
  Net earnings | $5,658 | $6,331
  Depreciation and amortization | 2,174 | 2,043
  Inventories | (347) | (529)
  Net cash provided by operating activities | 7,485 | 7,845
  Investing activities: | |
  Additions to property, plant and equipment | (3,437) | (3,118)
  Other | (19) | 46
  Net cash used in investing activities | (3,456) | (3,072)
  Financing activities: | |
  Repayments of long-term debt | (379) | (1,204)
  Purchases of treasury stock | (1,237) | (1,481)
  Dividends paid | (1,972) | (1,863)
  Net cash used in financing activities | (3,588) | (4,548)
  Net increase in cash and cash equivalents | 441 | 225`,
);

export const STATEMENTS = INCOME + BALANCE + CASH_FLOW;
