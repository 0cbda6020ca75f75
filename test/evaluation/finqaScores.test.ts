import assert from 'node:assert/strict';
import { finqaExample } from '../../research/datasets/finqa/examples';
import { grade } from '../../research/evaluation/finqaGrading';
import { finqaPrediction } from '../../research/evaluation/finqaPrediction';
import { scoreFinqa } from '../../research/evaluation/finqaScores';
import { record } from '../datasets/records';

const tokens = (text: string): string[] => text.split(' ');

describe('Grading a FinQA prediction', () => {
  const cases: [string, string, number | string, string, boolean, boolean][] = [
    ['commuted operands', 'add(812, 700)', 1512, 'add( 700 812 ) EOF', true, true],
    ['the right result by another road', 'add(812, 700)', 1512, 'multiply( 756 const_2 ) EOF', true, false],
    ['a result equal to five decimals', 'divide(700, 812)', 0.86207, 'divide( 700 812 ) EOF', true, true],
    ['a percentage out of 100', 'multiply(700, 30%)', 210, 'multiply( 700 30 ) EOF', false, false],
    ['a comparison', 'greater(812, 700)', 'yes', 'greater( 812 700 ) EOF', true, true],
    ['a row of negatives', 'table_sum(rebates, none)', -53, 'table_sum( rebates none ) EOF', true, true],
    ['a row that is not there', 'table_sum(rebates, none)', -53, 'table_sum( refunds none ) EOF', false, false],
    ['division by zero', 'divide(700, 812)', 0.86207, 'divide( 700 0 ) EOF', false, false],
    ['an unfinished program', 'add(812, 700)', 1512, 'add( 812 700 EOF', false, false],
    [
      'an operand of its own that cancels',
      'add(812, 700)',
      1512,
      'add( 812 700 ) add( #0 9 ) subtract( #1 9 ) EOF',
      true,
      false,
    ],
    ['a step of its own that is never used', 'add(812, 700)', 1512, 'add( 9 9 ) add( 812 700 ) EOF', true, false],
    [
      "the reference's operand, cancelled",
      'add(812, 700)',
      1512,
      'add( 812 700 ) add( #0 700 ) subtract( #1 700 ) EOF',
      true,
      true,
    ],
    ['a tie that rounds down to even', 'divide(1, 64)', 0.01562, 'divide( 1 64 ) EOF', true, true],
    ['a tie that rounds up to even', 'divide(-3, 64)', -0.04688, 'divide( -3 64 ) EOF', true, true],
    [
      'a tie in decimals that is none in floats',
      'multiply(1.1, 0.00015)',
      0.00016,
      'multiply( 1.1 0.00015 ) EOF',
      true,
      true,
    ],
    ['no program', 'add(812, 700)', 1512, 'EOF', false, false],
  ];
  for (const [what, gold, exe_ans, predicted, execution, program] of cases) {
    it(`grades ${what}`, () => {
      const graded = grade(record('q', { program: gold, exe_ans }), { id: 'q', predicted: tokens(predicted) });
      assert.deepEqual(graded, { execution, program });
    });
  }

  it('cannot read a row whose label has brackets', () => {
    const table = [['profit ( loss )', '10', '30']];
    const predicted = ['table_sum(', 'profit ( loss )', 'none', ')', 'EOF'];
    const graded = grade({ ...record('q', { program: 'add(10, 30)', exe_ans: 40 }), table }, { id: 'q', predicted });
    assert.deepEqual(graded, { execution: false, program: false });
  });

  it('allows a direct answer its rounding and no more', () => {
    const isRight = (answer: number): boolean =>
      grade(record('q', { exe_ans: 0.942 }), { id: 'q', predicted: [], answer }).execution;
    assert.deepEqual([0.9417, 0.95, 94.17].map(isRight), [true, false, false]);
  });
});

describe('A FinQA prediction', () => {
  it('names a row by its published label, and facts by their keys', () => {
    const table = [
      ['', '2017', '2016'],
      ['owners 2019 equity', '$ 10', '$ 30'],
    ];
    const example = finqaExample({ ...record('q', { program: 'table_max(owners 2019 equity, none)' }), table });
    assert.deepEqual(finqaPrediction(example, example.gold?.program ?? undefined, example.gold?.facts), {
      id: 'q',
      predicted: ['table_max(', 'owners 2019 equity', 'none', ')', 'EOF'],
      ranked: ['table_1'],
    });
  });
});

describe('FinQA scores', () => {
  const records = [
    record('a', { program: 'add(812, 700)', exe_ans: 1512, gold_inds: { table_3: '' } }),
    record('b', {
      program: 'add(812, 41.5), divide(#0, const_2)',
      exe_ans: 426.75,
      gold_inds: { table_3: '', text_0: '' },
    }),
    record('unanswered', { program: 'add(812, 650)', exe_ans: 1462 }),
    record('blind'),
  ];
  const scores = scoreFinqa(records, [
    { id: 'a', predicted: tokens('add( 812 700 ) EOF'), ranked: ['table_3'] },
    { id: 'b', predicted: ['EOF'], ranked: tokens('table_3 table_1 table_2 text_0') },
  ]);

  it('count a missing prediction as wrong, and leave out a record with no references', () => {
    assert.deepEqual([scores?.questions, scores?.execution, scores?.program], [3, 1 / 3, 1 / 3]);
  });

  it('average recall over the questions with gold facts', () => {
    assert.deepEqual(scores?.recall, { questions: 2, at3: 0.75, at5: 1 });
  });

  it('break down by source, length and steps', () => {
    assert.deepEqual(
      scores?.breakdown.map(({ subset, questions }) => `${subset} ${questions}`),
      ['table only 1', 'table and text 1', 'short context 3', 'one step 2', 'several steps 1'],
    );
  });

  it('are absent for a blind test set', () => assert.equal(scoreFinqa([record('blind')], []), undefined));
});
