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
