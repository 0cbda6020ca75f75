import assert from 'node:assert/strict';
import { createGlossary } from '../../src/glossary/glossary';
import { answerEntry } from '../../src/worksheet/run';
import { answerFrom, entryIn, entryOf, glossary, report, savedOn } from './filings';

const filing = report(2024, {
  'Consolidated Statements of Operations': [
    'Net sales | $1,250 | $1,000',
    'Cost of sales | 750 | 650',
    'Net income | 100 | 80',
    'Diluted earnings per share | $2.50 | $2.00',
  ],
  'Consolidated Balance Sheets': [
    'Total assets | $900 | $800',
    'Short-term borrowings | 30 | 20',
    'Long-term debt due within one year | 20 | 10',
    'Long-term debt | 250 | 230',
    'Total shareholders’ equity | 400 | 350',
  ],
});
const SALES = ['a = [Net sales] FY2024', 'b = [Net sales] FY2023'];
const shown = (...lines: string[]): string => {
  const { status, display, notes } = answerFrom(filing, ...lines);
  return [status, display, ...notes].join(' ');
};

describe('calculating in a worksheet', () => {
  const cases: [line: string, display: string][] = [
    ['z = a', '$1,250 million'],
    ['z = a - b', '$250 million'],
    ['z = a-b', '$250 million'],
    ['z = (a - b) / b', '25%'],
    ['z = a - b * 2', '-$750 million'],
    ['z = a − b − b', '-$750 million'],
    ['z = -a + b', '-$250 million'],
    ['z = a * 10%  # a tenth', '$125 million'],
    ['z = a > $1.2 billion', 'yes'],
    ['z = table_average(a, b) - b', '$125 million'],
    ['z = subtract(a, b / 2)', '$750 million'],
    ['z = add(a, -$1,000 million)', '$250 million'],
    ['z = add(a,\u00a0$1\u202f000\u00a0million)', '$2,250 million'],
  ];
  for (const [line, display] of cases)
    it(`works out ${line}`, () => assert.equal(shown(...SALES, line), `answered ${display}`));

  it('reads a no-break space as a space, wherever a line was pasted from', () => {
    const line = 'a = [Net sales] FY2024 in "income statement" was $1,250 million'.replaceAll(' ', '\u00a0');
    assert.equal(shown(line, 'z = a'), 'answered $1,250 million');
  });

  it("lets a number have a name, and keeps it as the analyst's own when it is saved", async () => {
    const answer = answerFrom(filing, 'price = $50 per share', 'eps = [diluted EPS]', 'z = price / eps', 'y = z / +4');
    const again = answerEntry(entryIn(await savedOn({ 'report.md': filing }, [answer])), filing, glossary);
    assert.equal(again.value, 5);
    assert.deepEqual(
      again.steps.flatMap(({ operands }) => operands.map(({ kind }) => kind)),
      ['question', 'figure', 'step', 'question'],
    );
  });
});

describe("a glossary's term in a worksheet", () => {
  const cases: [title: string, lines: string[], result: string][] = [
    ['is worked from its formula', ['a = [total debt]', 'z = a'], 'answered $300 million'],
    ['takes the period on its line', ['a = [total debt] FY2023', 'z = a'], 'answered $260 million'],
    ['is derived where no row has it', ['a = [total liabilities]', 'z = a'], 'answered $500 million'],
    ['is shown as its formula says', ['a = [gross margin]', 'z = a'], 'answered 40%'],
    ['is the answer though it was used before', ['a = [total debt]', 'b = a * 2', 'z = a'], 'answered $300 million'],
    [
      'can be averaged',
      ['a = [total debt] FY2024', 'b = [total debt] FY2023', 'z = table_average(a, b)'],
      'answered $280 million',
    ],
    [
      'is held against the value that was seen',
      ['a = [total debt] was $290 million', 'z = a'],
      'unsure $300 million "total debt" has changed: it was $290 million and is now $300 million.',
    ],
  ];
  for (const [title, lines, result] of cases) it(title, () => assert.equal(shown(...lines), result));

  it("follows a team's own formula", () => {
    const formula = { expressions: ['[long-term debt]'], result: 'money' as const };
    const team = createGlossary([{ term: 'total debt', definition: 'Ours.', source: 'Team', formula }]);
    assert.equal(answerEntry(entryOf('a = [total debt]', 'z = a'), filing, team).value, 250e6);
  });
});
