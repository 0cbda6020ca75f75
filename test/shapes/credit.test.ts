import assert from 'node:assert/strict';
import { readFilingText } from '../../src/filing/read';
import { undrawnIn } from '../../src/engine/shapes/facilities';
import { after, valuesOf } from './answering';

describe('Credit terms', () => {
  for (const [question, value, words] of [
    ['total liquidity', 370e6, /\$250 million revolving/],
    ['How much is undrawn on the revolver?', 250e6, /No borrowings were outstanding/],
    ['What is the maximum leverage under the covenant?', 3.5, /no more than 3.50 to 1.00/],
  ] as const) {
    it(`answer "${question}", with the sentence`, async () => {
      const result = await after(question);
      assert.equal(result.kind === 'value' && result.value, value);
      assert.match(result.passages![0]!.text, words);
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
  ] as const) {
    it(`are read from "${text}"`, () => {
      const { figures, doubt } = undrawnIn(readFilingText(text, 'note.txt'))!;
      assert.deepEqual([figures.map(({ value }) => value / 1e6), doubt === undefined], [millions, isSure]);
    });
  }
});
