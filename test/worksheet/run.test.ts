import assert from 'node:assert/strict';
import { seriesOf } from '../../src/binding/programs/otherYears';
import type { Status } from '../../src/engine/answer';
import type { Value } from '../../src/program/program';
import { answerFrom, glossary, report, sample } from './filings';

const INCOME = 'Consolidated Statements of Operations';
const filing = report(2024, {
  Highlights: ['Net sales | $120 | $100', 'Stores | $7 | $6'],
  [INCOME]: ['Net sales | $125 | $100', 'Net income | 30 | 20', 'Diluted earnings per share | $1.50 | $1.00'],
  Leases: ['Stores | $9 | $8'],
});

describe('running a worksheet', () => {
  const cases: [title: string, input: string, status: Status, value: Value | null, note?: RegExp][] = [
    ['finds a figure as it was seen', '[Net income] FY2023 in "income statement" was $20 million', 'answered', 20e6],
    ['compares amounts, not their spelling', '[Net income] FY2023 was $0.02 billion', 'answered', 20e6],
    ['prefers the statements, and the latest period', '[net sales]', 'answered', 125e6],
    ['knows a line item by its glossary name', '[revenue] FY2023', 'answered', 100e6],
    [
      'flags a changed figure, though the old value still stands elsewhere',
      '[Net sales] FY2024 in "income statement" was $120 million',
      'unsure',
      125e6,
      /changed: it was \$120 million and is now \$125 million/,
    ],
    [
      'never takes another table in place of a row that has gone',
      '[Stores] FY2024 in "income statement" was $7 million',
      'not-found',
      null,
      /"Stores" for FY2024 is not in the filing\. It was \$7 million/,
    ],
    [
      'finds a figure that was saved under a heading that it no longer stands under',
      '[Income taxes > Net income] FY2024 in "income statement" was $30 million',
      'answered',
      30e6,
    ],
    ['finds a figure whose section has another title', '[Stores] FY2024 in "Note 4" was $9 million', 'answered', 9e6],
    [
      'takes no other amount for one that has moved',
      '[Stores] FY2024 in "Note 4" was $5 million',
      'not-found',
      null,
      /not in/,
    ],
    ['never takes a neighbouring year', '[Net income] FY2022', 'not-found', null, /not in the filing/],
    ['does not choose between figures that differ', '[Stores] FY2024', 'not-found', null, /fits 2 figures/],
    ['takes the one that is named', '[Stores] FY2024 match 2', 'answered', 9e6],
  ];
  for (const [title, input, status, value, note = /^$/] of cases) {
    it(title, () => {
      const answer = answerFrom(filing, `a = ${input}`, 'b = lookup(a)');
      assert.deepEqual([answer.status, answer.value], [status, value]);
      assert.match(answer.notes.join(), note);
    });
  }

  it('gives no value when units clash', () => {
    const answer = answerFrom(filing, 'a = [Net income]', 'b = [Diluted earnings per share]', 'c = add(a, b)');
    assert.equal(answer.status, 'not-found');
    assert.match(answer.notes.join(), /Step 1: cannot combine/);
  });

  it('cites the rows that it used', () => {
    const { facts } = answerFrom(filing, 'a = [Net income]', 'b = multiply(a, 1,000)');
    assert.deepEqual(
      facts.map(({ section, text }) => [section.includes(INCOME), text.includes('Net income')]),
      [[true, true]],
    );
  });
});

describe('a series for the chart', () => {
  const alderwick = sample(2024);
  const points = (...lines: string[]): string[] => {
    const { steps, presentation } = answerFrom(alderwick, ...lines);
    return seriesOf(steps, presentation, alderwick, glossary).map(
      ({ period, display, current }) => `${period} ${display}${current ? ' *' : ''}`,
    );
  };

  it('follows a row over its years', () => {
    assert.deepEqual(points('a = [Net income] FY2023', 'b = lookup(a)'), [
      'FY2022 $398 million',
      'FY2023 $464 million *',
      'FY2024 $612 million',
    ]);
  });

  it('has a growth rate only for the years that have one before them', () => {
    const growth = ['a = [revenue] FY2024', 'b = [revenue] FY2023', 'c = subtract(a, b)', 'd = divide(c, b)'];
    assert.deepEqual(points(...growth), ['FY2023 9.00%', 'FY2024 9.82% *']);
  });

  it('is empty when there is only one point', () => {
    assert.deepEqual(points('a = [revenue] FY2024', 'b = [revenue] FY2022', 'c = subtract(a, b)'), []);
  });
});
