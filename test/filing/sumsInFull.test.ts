import assert from 'node:assert/strict';
import { cover, paragraphs, read } from './pages';

describe('sums in the sentences of notes that are in thousands', () => {
  const cases: [string, string, number[]][] = [
    ['are in thousands too', 'Rent was $1,910, postage was $14 and the loan was $5,000.', [1910e3, 14e3, 5000e3]],
    [
      'are in full if most are round',
      'Rent was $1,910,000, postage was $14,000 and interest was $60.',
      [1910e3, 14e3, 60e3],
    ],
  ];
  for (const [title, sentence, values] of cases) {
    it(title, () => {
      const notes = paragraphs('Notes to Consolidated Financial Statements', '(Dollars in thousands)', sentence);
      const found = read(cover() + notes).facts.flatMap(({ figures }) => figures.map(({ value }) => value));
      assert.deepEqual(found, values);
    });
  }
});
