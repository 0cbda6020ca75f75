import assert from 'node:assert/strict';
import { readFilingText } from '../../src/filing/read';
import { undrawnIn } from '../../src/engine/shapes/facilities';
import { after, engine, valuesOf } from './answering';

describe('Credit terms', () => {
  for (const [question, value, words] of [
    ['total liquidity', 370e6, /\$250 million revolving/],
    ['How much is undrawn on the revolver?', 250e6, /No borrowings were outstanding/],
    ['How much can they still borrow on the revolver?', 250e6, /No borrowings were outstanding/],
    ['What is the maximum leverage under the covenant?', 3.5, /no more than 3.50 to 1.00/],
  ] as const) {
    it(`answer "${question}", with the sentence`, async () => {
      const result = await after(question);
      assert.equal(result.kind === 'value' && result.value, value);
      assert.match(result.passages![0]!.text, words);
    });
  }

  it('take what is drawn from the size of a facility', async () => {
    const text =
      'We have a $500 million revolving credit facility. We had $120 million of borrowings under the credit facility.';
    const result = await engine.answer(readFilingText(text, 'note.txt'), 'undrawn credit');
    assert.deepEqual([result.kind === 'value' && result.value, result.status], [380e6, 'unsure']);
  });

  it("do not give the revolver's room for another facility's", async () => {
    const text =
      'We had $2.0 billion available under our revolving credit facility. Our receivables facility had $800 million undrawn.';
    const result = await engine.answer(readFilingText(text, 'note.txt'), 'undrawn amount of the receivables facility');
    assert.equal(result.kind === 'value' && result.value, 800e6);
  });

  it('take the ladder of principal, and not the obligations that add interest to it', async () => {
    const text = `# FORM 10-K

For the fiscal year ended December 31, 2024

The following table gives the payments due on our contractual obligations (in millions):

| | 2025 | 2026 | 2027 |
|---|---|---|---|
| Debt | $ 55 | $ 130 | $ 215 |

## Note 5

The following table gives aggregate debt maturities (in millions):

| | Amount |
|---|---|
| 2025 | $ 35 |
| 2026 | 115 |
| 2027 | 205 |
`;
    const result = await engine.answer(readFilingText(text, 'report.md'), 'debt maturity ladder');
    assert.deepEqual(valuesOf(result), { 2025: [35], 2026: [115], 2027: [205] });
  });

  const BOTH =
    'The credit agreement requires us to maintain a ratio of debt to earnings before interest, taxes and depreciation of no more than 3.25 to 1.00 and an interest coverage ratio of at least 2.50 to 1.00.';
  for (const [text, question, limit] of [
    [BOTH, 'maximum leverage under the covenant', 3.25],
    [BOTH, 'minimum interest coverage covenant', 2.5],
    [
      'Our credit facility has a covenant that sets minimum liquidity of $100 million.',
      'minimum liquidity covenant',
      100e6,
    ],
    ['All banks are required to maintain a leverage ratio of at least 4.0%.', 'leverage covenant limit', false],
  ] as const) {
    it(`give ${limit || 'no limit'} for "${question}"`, async () => {
      const result = await engine.answer(readFilingText(text, 'note.txt'), question);
      assert.equal(result.kind === 'value' && result.value, limit);
    });
  }

  it('set the limit beside the ratio, and warn of its definition', async () => {
    const result = await after('covenant headroom');
    assert.deepEqual(valuesOf(result), { 'Debt to EBITDA, at most': [3.5, 2, 1.5] });
    assert.match(result.notes.join(), /definition of the ratio may differ/);
  });

  for (const [text, millions, isSure] of [
    ['We had $71 million of cash, and $100 million of unused capacity on our revolving credit line.', [100], true],
    ['We had $208 million of unused borrowing capacity under our $225 million revolving credit facility.', [208], true],
    [
      'We have credit facilities of $50 million, made up of a $35 million facility and a $15 million facility. No amounts were outstanding under the credit facilities.',
      [50],
      true,
    ],
    [
      'We have a $40 million credit facility. It replaced a $90 million credit facility. The credit facility was undrawn.',
      [40],
      true,
    ],
    ['We have a $60 million credit facility.', [60], false],
    [
      'We had $208 million of unused borrowing capacity, net of letters of credit, under our $225 million revolving credit facility.',
      [208],
      true,
    ],
    [
      'We amended our existing $20 million credit facility to a $35 million credit facility. There were no borrowings outstanding under it.',
      [35],
      true,
    ],
    [
      'We have a $50 million credit facility that terminates in 2029. Also, $7 million was available under lines of credit abroad. No borrowings were outstanding under the facility.',
      [50],
      true,
    ],
  ] as const) {
    it(`are read from "${text}"`, () => {
      const { figures, doubt } = undrawnIn(readFilingText(text, 'note.txt'))!;
      assert.deepEqual([figures.map(({ value }) => value / 1e6), doubt === undefined], [millions, isSure]);
    });
  }
});
