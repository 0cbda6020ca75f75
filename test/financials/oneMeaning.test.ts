import assert from 'node:assert/strict';
import type { Filing } from '../../src/filing/filing';
import { createGlossary } from '../../src/glossary/glossary';
import { rollForward } from '../../src/worksheet/rollForward';
import { readTeam } from '../glossary/csv';
import { ask, check, libraryOf } from '../library/ask';
import { answerFrom, entryIn, glossary, report, sample } from '../worksheet/filings';

const INCOME = 'Consolidated Statements of Operations';
const BALANCE = 'Consolidated Balance Sheets';
const CASH_FLOW = 'Consolidated Statements of Cash Flows';

const SHIPYARD = report(2024, {
  [INCOME]: [
    'Revenues | $6,608 | $6,286',
    'Cost of sales | 5,196 | 5,370',
    'Operating income | 412 | 316',
    'Net income | 253 | 190',
    'Diluted earnings per share | $4.25 | $3.23',
    'Weighted average diluted shares | 59.5 | 58.8',
  ],
  [CASH_FLOW]: [
    'Net income | $253 | $190',
    'Depreciation and amortization | 197 | 214',
    'Net cash provided/(used) by operating activities | 350 | (340)',
    'Payments to acquire property, plant and equipment | (120) | (100)',
    'Repurchases of common stock | (45) | (30)',
  ],
  'Share repurchase program': ['Shares repurchased | 1.2 | 0.9', 'Remaining authorization | $900 | $945'],
});

check(
  'a question and the figure that it means',
  [SHIPYARD],
  [
    ['What was free cash flow growth in 2024?', (230 + 440) / 440],
    ['What were diluted shares in 2024?', 59.5e6],
    ['What were share repurchases in 2024?', 45e6],
    ['What was EBITDA in 2024?', 609e6],
  ],
);

describe("a team's formula for a figure that the filing reports", () => {
  it('wins over the reported figure', async () => {
    const { terms } = readTeam('Term,Definition,Formula', 'Effective tax rate,,[income taxes paid] / [pretax income]');
    const library = libraryOf([sample(2024)]);
    const shown = [];
    for (const each of [glossary, createGlossary(terms)]) {
      const result = await ask(library, 'What was the effective tax rate in 2024?', each);
      shown.push(`${result.status} ${result.display}`);
    }
    assert.deepEqual(shown, ['answered 21.7%', 'answered 19.9%']);
  });
});

describe('a worksheet and the figures that it means', () => {
  function rolled(source: Filing, target: Filing, question: string, ...lines: string[]): string {
    const entry = entryIn(['tickmark worksheet 1', 'filing: a', `question: ${question}`, ...lines].join('\n'));
    const { status, display } = rollForward(entry, source, target, glossary);
    return `${status} ${display}`;
  }

  it('has EBITDA wherever it has operating income and depreciation', () => {
    assert.equal(answerFrom(SHIPYARD, 'a = [EBITDA]', 'z = a').value, 609e6);
  });

  it("rolls a segment's result, and not its revenue or another segment's", () => {
    const segments = (year: number, [sales, hulls, refits]: string[]): Filing =>
      report(year, {
        'Note 9. Segments': [
          'Revenues: | |',
          `Hulls | ${sales}`,
          'Earnings from operations: | |',
          `Refits | ${refits}`,
          `Hulls | ${hulls}`,
        ],
      });
    const before = segments(2023, ['$4,120 | $3,870', '(237) | 118', '553 | 490']);
    const after = segments(2024, ['$4,385 | $4,120', '(796) | (237)', '611 | 553']);
    const lines = ['a = [Earnings from operations > Hulls] FY2023', 'z = a'];
    assert.equal(rolled(before, after, 'How did Hulls do?', ...lines), 'answered -$796 million');
  });

  const own = report(2024, {
    [INCOME]: ['Net sales | $900 | $800', 'Operating income | 120 | 110', 'Interest and other, net | 21 | 18'],
    [BALANCE]: [
      'Total assets | $900 | $800',
      'Current operating lease liabilities | 12 | 10',
      'Long-term operating lease liabilities | 89 | 70',
    ],
  });
  const peer = report(
    2024,
    {
      [INCOME]: [
        'Net sales | $6,810 | $6,480',
        'Operating income | 2,934 | 2,701',
        'Interest expense | 272 | 268',
        'Interest income | (48) | (55)',
        'Interest, net | 224 | 213',
        'Other (gains) and losses | 79 | 302',
      ],
      [BALANCE]: [
        'Total assets | $26,082 | $25,239',
        'Operating lease obligations due within one year | 149 | 148',
        'Finance lease obligations due within one year | 80 | 72',
        'Long-term operating lease obligations | 1,282 | 1,294',
        'Long-term finance lease obligations | 592 | 570',
      ],
    },
    'Quarry Lane Corp.',
  );

  it("counts each of a peer's operating lease liabilities once", () => {
    const lines = [
      'a = [Current operating lease liabilities] in "balance sheet"',
      'b = [Long-term operating lease liabilities] in "balance sheet"',
      'z = a + b',
    ];
    assert.equal(rolled(own, peer, 'Operating lease liabilities', ...lines), 'answered $1,431 million');
  });

  it("does not take a peer's other gains for its net interest", () => {
    const lines = ['a = [Interest and other, net] in "income statement"', 'z = a'];
    assert.match(rolled(own, peer, 'Net interest', ...lines), /^not-found|\$224 million$/);
  });
});
