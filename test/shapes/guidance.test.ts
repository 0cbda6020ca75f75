import assert from 'node:assert/strict';
import { readFilingText } from '../../src/filing/read';
import { engine, valuesOf } from './answering';

const release = readFilingText(
  `# Harbour Lighting Reports Second Quarter 2025 Results

OSLO, July 24, 2025 – Harbour Lighting Inc. (NYSE: HRBL) today announced results for the second quarter ended June 30, 2025.

## Outlook

For full year 2025, the company now expects revenue of $1.20 billion to $1.30 billion, up from its prior guidance of $1.10 billion to $1.20 billion.

| | Q3 2025 Guidance | Full Year 2025 Guidance |
|---|---|---|
| GAAP diluted EPS | $0.70 - $0.80 | $2.90 - $3.10 |
| Non-GAAP diluted EPS | $0.90 - $1.00 | $3.60 - $3.80 |
| Operating margin | 19% | 21% |
| Adjusted EBITDA | $80 - $90 million | $330 - $350 million |
| Y/Y growth | 4% - 6% | 7% - 9% |
| Marine free cash flow | $10 - $12 million | $40 - $50 million |

## Condensed Consolidated Statements of Income

(In millions, except per share amounts)

| | Three Months Ended June 30, 2025 | Three Months Ended June 30, 2024 |
|---|---|---|
| Revenue | $ 310 | $ 250 |
| Research and development | 25 | 20 |
| Net income | $ 42 | $ 30 |
| Diluted earnings per share | $ 0.84 | $ 0.60 |
`,
  'release.md',
);

describe('Guidance', () => {
  for (const [question, rows] of [
    [
      'FY25 revenue guidance',
      [
        [1200, 1250, 1300],
        [1100, 1150, 1200],
      ],
    ],
    [
      'What revenue does the company expect for 2025?',
      [
        [1200, 1250, 1300],
        [1100, 1150, 1200],
      ],
    ],
    [
      'Did they raise revenue guidance?',
      [
        [1200, 1250, 1300],
        [1100, 1150, 1200],
        [100, 100, 100],
      ],
    ],
    ['full-year adjusted EBITDA growth guidance', [[0.07, 0.08, 0.09]]],
    ['full-year EPS guidance', [[2.9, 3, 3.1]]],
    ['adjusted EPS outlook for next quarter', [[0.9, 0.95, 1]]],
  ] as const) {
    it(`is a range for "${question}"`, async () => {
      assert.deepEqual(Object.values(valuesOf(await engine.answer(release, question))), rows);
    });
  }

  for (const [question, value] of [
    ['Q3 operating margin guidance', 0.19],
    ['high end of Q3 GAAP EPS guidance', 0.8],
    ['top of the Q3 GAAP EPS guidance range', 0.8],
    ['diluted EPS', 0.84],
    ['By how much did they raise the midpoint of revenue guidance?', 100e6],
  ] as const) {
    it(`is one value for "${question}"`, async () => {
      const result = await engine.answer(release, question);
      assert.equal(result.kind === 'value' && result.value, value);
    });
  }

  it('is the whole table when no item is named', async () => {
    assert.equal(Object.keys(valuesOf(await engine.answer(release, 'What is the guidance?'))).length, 12);
  });

  for (const question of ['free cash flow guidance', 'GAAP EBITDA guidance', 'How much did they cut EPS guidance?']) {
    it(`is unsure for "${question}", which is not quite what is printed`, async () => {
      assert.equal((await engine.answer(release, question)).status, 'unsure');
    });
  }

  it('quotes no result for an item that is not guided to, and says what is', async () => {
    const { passages = [], notes } = await engine.answer(release, 'net income guidance');
    assert.ok(passages.every(({ text, marked }) => !text.slice(marked.start).startsWith('Net income')));
    assert.match(notes.join(), /gives ranges for: GAAP diluted EPS/);
  });

  for (const question of [
    'R&D guidance',
    'cost of revenue guidance',
    'Aviation revenue guidance',
    'How much do they expect to spend on R&D?',
  ]) {
    it(`is never a result, as for "${question}"`, async () => {
      assert.equal((await engine.answer(release, question)).kind, 'passage');
    });
  }
});

describe('Guidance in sentences', () => {
  const inProse = readFilingText(
    `# Norvale Announces Second Quarter 2025 Results

DENVER, July 30, 2025 – Norvale Inc. (NYSE: NRVL) today announced financial results for its second quarter ended June 30, 2025.

## Second Quarter Highlights

- Net sales increased 9% to $2.41 billion, compared with $2.21 billion in second quarter 2024.
- Adjusted EPS was $1.42, above the company's guidance of $1.30 to $1.36.

## Third Quarter 2025 Guidance

- Net sales are expected to be between $2.50 billion and $2.60 billion, or to grow between 6% and 10% compared with third quarter 2024.
- Operating income is expected to be between $310 million and $350 million, compared with $290 million in third quarter 2024.
- Gross margin is expected to be 41.5%, plus or minus 50 basis points.
- Adjusted EPS is expected to be $1.50 to $1.60.

## Fiscal 2025 Outlook

The company now expects:

- Comparable sales to decline 1% to 3%
- Free cash flow of at least $900 million

We project capital expenditures will be approximately $400 million to $450 million in 2025.
`,
    'norvale.md',
  );

  for (const [question, cells] of [
    ['third quarter operating income outlook', [310, 330, 350]],
    ['net sales growth guidance', [0.06, 0.08, 0.1]],
    ['gross margin guidance', [0.41, 0.415, 0.42]],
    ['comparable sales guidance', [-0.03, -0.02, -0.01]],
    ['capex guidance', [400, 425, 450]],
    ['adjusted EPS guidance', [1.5, 1.55, 1.6]],
    ['Q2 adjusted EPS guidance', [1.3, 1.33, 1.36]],
  ] as const) {
    it(`is a range for "${question}"`, async () => {
      const result = await engine.answer(inProse, question);
      assert.deepEqual([result.status, ...Object.values(valuesOf(result))], ['answered', cells]);
    });
  }

  it('says when a figure is only a floor', async () => {
    const { display, notes } = await engine.answer(inProse, 'free cash flow guidance');
    assert.equal(display, '$900 million');
    assert.match(notes[0]!, /at least/);
  });

  for (const question of ['Q4 net sales guidance', 'Q2 2025 net sales guidance']) {
    it(`is not found for "${question}", a period that is not guided to`, async () => {
      assert.equal((await engine.answer(inProse, question)).status, 'not-found');
    });
  }
});
