import assert from 'node:assert/strict';
import { hear } from '../../src/engine/judge/judge';
import type { Filing } from '../../src/filing/filing';
import { ask, glossary, invented, requestFor } from '../query/harbour';

function notes(text: string): Filing {
  const cover = '# FORM 10-K\n\nFor the fiscal year ended December 31, 2024\n\n## Other matters\n\n';
  return invented(`${cover}${text}\n`, { fiscalYear: 2024, end: '2024-12-31', months: 12 });
}

/** The doubts about taking the figure that is printed so for the answer. */
function doubtsAbout(question: string, text: string, printed: string): string {
  const filing = notes(text);
  const figure = filing.facts.flatMap(({ figures }) => figures).find((each) => each.printed === printed)!;
  const program = [{ operation: 'lookup' as const, operands: [{ kind: 'figure' as const, figure }] }];
  const generation = { candidates: [{ program, score: 0.9, generator: 'gemini' as const }] };
  const { doubts, remarks } = hear(requestFor(question, filing), [generation], glossary).pools[0]!;
  return [...doubts, ...Object.values(remarks)].filter(Boolean).join(' ');
}

const DEBT =
  'At December 31, 2024, the carrying value and fair value of debt was $410 million and $385 million, respectively.';
const FLEET = 'Truck and trailer utilization rates for 2024 were 61% and 74%, respectively.';
const CLASSES =
  'Dividends paid in 2024 for Class A and Class B common stock were $44 million and $7 million, respectively.';
const SHARES = 'Our program share in Osprey and Kestrel, after considering partners, is 57% and 51%, respectively.';
const BONDS = 'Letters of credit and surety bonds totaled $34 million as of December 31, 2024.';
const INTEREST = `Interest expense, net of capitalized interest, recognized on the senior notes was $68 million and $42 million for the years ended December 31, 2024 and 2023, respectively.`;

describe('a sentence that names its figures "respectively"', () => {
  const cases: [string, string, number][] = [
    ['fair value of debt', DEBT, 385e6],
    ['carrying value of debt', DEBT, 410e6],
    ['program share in Kestrel', SHARES, 0.51],
    ['truck utilization 2024', FLEET, 0.61],
    ['trailer utilization 2024', FLEET, 0.74],
    ['dividends paid on Class B stock', CLASSES, 7e6],
    ['dividends paid on Class A stock', CLASSES, 44e6],
  ];
  for (const [question, text, value] of cases) {
    it(`gives the ${question}`, async () => assert.equal((await ask(question, notes(text))).value, value));
  }
});

describe("what counts against a sentence's figure", () => {
  it('is that it is only for an exception', () => {
    const text = 'In 2024, we repurchased 5,480 shares that were not part of the announced program.';
    assert.match(doubtsAbout('shares repurchased in 2024', text, '5,480'), /only for those "that were not part of/);
    assert.doesNotMatch(doubtsAbout('shares repurchased outside the program', text, '5,480'), /only for those/);
  });

  const plans = `The benefit obligation for all plans was $360 million at December 31, 2024.

Underfunded plans were as follows (in millions):

| | 2024 | 2023 |
|---|---|---|
| Benefit obligation | $39 | $37 |
| Plan assets | 12 | 11 |`;
  const doubted: [string, string, string, RegExp][] = [
    ['utilization 2024', FLEET, '61%', /both 61% and 74%/],
    ['truck utilization 2024', FLEET, '74%', /"truck" of something other/],
    ['Canadian letters of credit and surety bonds', BONDS, '$34 million', /does not mention "Canadian"/],
    ['letters of credit', BONDS, '$34 million', /also covers "surety"/],
    ['capitalized senior notes interest in 2024', INTEREST, '$68 million', /"capitalized" of something other/],
    ['freight costs 2024', 'Freight costs increased by $9 million in 2024.', '$9 million', /as a change/],
    ['benefit obligation 2024', plans, '$39', /also gives \$360 million/],
    ['deferred revenue recognized', 'Deferred revenue was $6 million at December 31, 2024.', '$6 million', /a balance/],
    ['largest customer share of sales', 'No customer accounted for more than 10% of sales.', '10%', /threshold/],
  ];
  for (const [question, text, printed, reason] of doubted) {
    it(`doubts ${printed} for "${question}"`, () => assert.match(doubtsAbout(question, text, printed), reason));
  }

  const sound: [string, string, string][] = [
    ['trailer utilization 2024', FLEET, '74%'],
    ['R&D credits', 'Research and development credits were $5 million in 2024.', '$5 million'],
    ['paper repaid in 2024', 'In 2024, we issued $9 million and repaid $8 million of paper.', '$8 million'],
    ['letters of credit and surety bonds', BONDS, '$34 million'],
    ['increase in freight costs 2024', 'Freight costs increased by $9 million in 2024.', '$9 million'],
    ['benefit obligation 2024', plans, '$360 million'],
  ];
  for (const [question, text, printed] of sound) {
    it(`does not doubt ${printed} for "${question}"`, () => assert.equal(doubtsAbout(question, text, printed), ''));
  }

  it('doubts the scale of a round sum in notes that are in thousands', async () => {
    const filing = notes(`## NOTES TO CONSOLIDATED FINANCIAL STATEMENTS

(Dollars in thousands)

Rent expense was $1,910,000 in 2024. Advertising expense was $412 in 2024. Legal fees were $233 in 2024.

Audit fees were $118 in 2024. Travel costs were $96 in 2024. Postage was $14 in 2024.`);
    const [rent, advertising] = [await ask('rent expense', filing), await ask('advertising expense', filing)];
    assert.deepEqual([rent.status, advertising.value], ['unsure', 412e3]);
    assert.match(rent.notes.join(' '), /does not state the scale/);
    assert.doesNotMatch(advertising.notes.join(' '), /scale/);
  });

  it('doubts that what was spent is what is left', () => {
    const flows = `## CONSOLIDATED STATEMENTS OF CASH FLOWS

| (In millions) | 2024 | 2023 |
|---|---|---|
| Net income | $90 | $80 |
| Net cash provided by operating activities | 120 | 110 |
| Repurchases of common stock | (40) | (30) |
| Net cash used in financing activities | (40) | (30) |`;
    assert.match(doubtsAbout('How much is left on the repurchase program?', flows, '(40)'), /says "remaining"/);
  });
});

describe('a sentence that has the words of a question', () => {
  it('does not give the year for a quarter', async () => {
    const filing = notes('Freight revenues increased to $228 million.');
    assert.equal((await ask('freight revenues in the third quarter of 2024', filing)).value, null);
  });

  it('is not sure of a gain where sales were asked for', async () => {
    const filing = notes('In 2024, the sale of our business in Germany resulted in a pre-tax gain of $15 million.');
    assert.notEqual((await ask('sales in Germany in 2024', filing)).status, 'answered');
  });
});

describe('a sentence that says one thing of several figures or years', () => {
  const cases: [string, string, number][] = [
    [
      'size of the revolving facility',
      'We have a 5-year revolving facility, which provides up to $300 million.',
      300e6,
    ],
    [
      'How many employees are in unions?',
      'We had 900 employees. About 300 employees, or 33% of the total, were in unions.',
      300,
    ],
    [
      'Over what period will unrecognized compensation cost be recognized?',
      'Unrecognized compensation cost was $9 million, to be recognized over a weighted average period of two years.',
      2,
    ],
    [
      'interest payable within 12 months',
      'Future interest on the notes is $25 million, with $2 million payable within 12 months.',
      2e6,
    ],
    [
      'contributions to foreign pension plans in 2024',
      'In 2024, we contributed $10 million and $86 million to our U.S. and foreign pension plans, respectively.',
      86e6,
    ],
    [
      'state net operating loss carryforwards',
      'Our federal and state net operating loss carryforwards were $13 million and $43 million, respectively.',
      43e6,
    ],
    ['How much did we pay for Acme?', 'In May 2024, we acquired Acme for $5 million and 20 patents.', 5e6],
    ['By how much did online orders grow in 2024?', 'Online orders rose 12% in 2024.', 0.12],
    [
      'What is left on the buyback authorization?',
      'The board approved $90 million of share repurchases. At year end, $40 million remained under the authorization.',
      40e6,
    ],
    [
      'quarterly dividend per share declared in 2024',
      'On December 5, 2024, we declared a quarterly dividend of $0.66 per share paid on February 9, 2025.',
      0.66,
    ],
    ['shipping costs in 2023', 'Shipping costs were $9 million, compared with $7 million in the prior year.', 7e6],
    ['inventory reserves', 'Inventories are net of reserves of $4 million as of December 31, 2024.', 4e6],
    [
      'How big is the credit facility?',
      'We have a $700 million revolving credit facility. At year end, $20 million was drawn on the credit facility.',
      700e6,
    ],
    [
      'How much would a 1% increase in rates reduce the fair value of debt?',
      'An increase of 1% in rates as of December 31, 2024 and 2023 would decrease the fair value of debt by $30 million and $26 million, respectively.',
      30e6,
    ],
    [
      'What share of 2024 revenue came from the largest client?',
      'In 2024, one client accounted for 11% of revenue.',
      0.11,
    ],
    [
      'How much did the backlog decline in 2024?',
      'Backlog at the end of 2024 was $90 million, down $5 million from year-end 2023.',
      -5e6,
    ],
    [
      'How many customers accounted for more than 10% of receivables?',
      'At December 31, 2024, we had two customers that individually represented 10% or more of receivables.',
      2,
    ],
    [
      'How many employees does the company have?',
      'We had 900 employees in 43 countries, of whom 80 were officers.',
      900,
    ],
    [
      'How much is left on the buyback authorization?',
      'About $12 million of the $15 million share repurchase authorization remained available.',
      12e6,
    ],
    [
      'unrecognized compensation cost',
      'At year end, $17 million of compensation cost had not yet been recognized.',
      17e6,
    ],
    [
      'public float',
      'The aggregate market value of the shares of common stock held by non-affiliates of the registrant, computed by reference to the closing price of such stock as of the last business day of the most recently completed second quarter, was $38 million.',
      38e6,
    ],
    [
      'How much revenue was recognized from deferred revenue at the start of the year?',
      'Deferred revenue was $90 million and $80 million at December 31, 2024 and 2023. The amount of revenue recognized in 2024 that was included in deferred revenue at the beginning of the period was $47 million.',
      47e6,
    ],
    [
      'How much of the unrecognized tax benefits at the end of 2023 would affect the tax rate?',
      'As of December 31, 2024 and 2023, unrecognized tax benefits were $96 million and $147 million, of which $73 million and $128 million would affect the effective tax rate.',
      128e6,
    ],
    [
      'How many shares are outstanding?',
      'There were 900,000 shares authorized. At year end, 412,500 shares of common stock were outstanding.',
      412_500,
    ],
    [
      'What is the quarterly dividend per share?',
      'Dividends declared were $0.72 per share in 2024. In November 2024, we declared a quarterly dividend of $0.18 per share.',
      0.18,
    ],
    [
      'How much would a 100 basis point rise in rates reduce the fair value of investments?',
      'A 100 basis point increase in rates would have resulted in a decrease in the fair value of our investments of $8 million.',
      8e6,
    ],
    [
      'How much can the company borrow under its credit agreement?',
      'The credit agreement permits loans of up to $500 million. We repaid $20 million of borrowings under the credit agreement.',
      500e6,
    ],
    ['marketing costs in 2023', 'Marketing costs were $11 million in 2024, 2023 and 2022.', 11e6],
    [
      'cash deposits under the pooling arrangement',
      'We had $175 million in cash deposits and $8 million in cash withdrawals held under the pooling arrangement.',
      175e6,
    ],
  ];
  for (const [question, text, value] of cases) {
    it(`gives the ${question}`, async () => assert.equal((await ask(question, notes(text))).value, value));
  }
});
