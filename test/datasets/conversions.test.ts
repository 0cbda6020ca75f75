import assert from 'node:assert/strict';
import { augment } from '../../research/datasets/augmented/augment';
import { convfinqaDialogues, convfinqaExamples } from '../../research/datasets/convfinqa';
import type { Example } from '../../research/datasets/example';
import { finqaExample } from '../../research/datasets/finqa/examples';
import { programsOf } from '../../research/datasets/tatqa/derivation';
import { tatqaExamples } from '../../research/datasets/tatqa/examples';
import { printFinqa } from '../../src/program/finqa';
import { figuresOf } from '../../src/program/operands';
import { PAGE, record, temporaryFiles } from './records';

const summary = ({ question, gold }: Example): string => `${question} ${printFinqa(gold?.program ?? [])}`;

describe('TAT-QA', () => {
  const write = temporaryFiles();

  const derivations: [string, string | undefined][] = [
    ['($1,200-$1,000)/$1,000', 'subtract(1200, 1000), divide(#0, 1000)'],
    ['1,200 / 1,000 - 1', 'subtract(1200, 1000), divide(#0, 1000)'],
    ['(30/120) * 100', 'divide(30, 120)'],
    ['(57 + 26 - 5) / 3', 'add(57, 26), add(#0, -5), divide(#1, const_3)'],
    ['-(8.0 + 2.1) / 2', 'add(-8.0, -2.1), divide(#0, const_2)'],
    ['[(9+7)/2] - 4', 'add(9, 7), divide(#0, const_2), subtract(#1, 4)'],
    ['37-(15)', 'subtract(37, -15)'],
    ['(1+2+6)/(2019-2017+1)', 'add(1, 2), add(#0, 6), divide(#1, const_3)'],
    ['(12 - 3', undefined],
    ['about half', undefined],
  ];
  for (const [derivation, program] of derivations) {
    it(`reads the derivation ${derivation}`, () => assert.equal(programsOf(derivation)[0], program));
  }

  it('keeps the arithmetic that gives its answer and the lookups of one figure', () => {
    const page = {
      table: {
        table: [
          ['', '2019', '2018'],
          ['Freight', '$1,200', '$1,000'],
          ['Refunds', '(40)', '(25)'],
        ],
      },
      paragraphs: [{ text: 'Revenue was as follows (in thousands):' }],
      questions: [
        { question: 'Growth?', answer_type: 'arithmetic', derivation: '(1,200-1,000)/1,000', answer: 20 },
        { question: 'Mistaken?', answer_type: 'arithmetic', derivation: '1,200-1,000', answer: 300 },
        { question: 'Refunds in 2018?', answer_type: 'span', answer: ['(25)'] },
        { question: 'Which year was higher?', answer_type: 'span', answer: ['2019'] },
        { question: 'Why?', answer_type: 'span', answer: ['40 new routes'] },
      ],
    };
    assert.deepEqual(tatqaExamples(write('tatqa', JSON.stringify(page))).map(summary), [
      'Growth? subtract(1200, 1000), divide(#0, 1000)',
      'Refunds in 2018? multiply(-25, const_1)',
    ]);
  });
});

describe('ConvFinQA', () => {
  const write = temporaryFiles();
  const annotation = {
    dialogue_break: [
      'what were pumps in 2017?',
      'and in 2016?',
      'what was the change?',
      'and what were hoses sales in 2015?',
    ],
    turn_program: ['5200', '4000', 'subtract(5200, 4000)', '650'],
    exe_ans_list: [5200, 4000, 1200, 650],
  };
  const path = (): string => write('dialogues', JSON.stringify({ id: 'd', ...PAGE, annotation }));

  it('gives every turn of a dialogue with its answer', () => {
    assert.deepEqual(
      convfinqaDialogues(path())[0]?.turns.map(({ answer }) => answer),
      annotation.exe_ans_list,
    );
  });

  it('trains only on turns that stand alone or can be made to', () => {
    assert.deepEqual(convfinqaExamples(path()).map(summary), [
      'what were pumps in 2017? multiply(5200, const_1)',
      'what were pumps in 2016? multiply(4000, const_1)',
      'what were hoses sales in 2015? multiply(650, const_1)',
    ]);
  });
});

describe('Augmenting a FinQA question', () => {
  const example = finqaExample(
    record('what was the percentage change in pumps from 2016 to 2017?', {
      program: 'subtract(5200, 4000), divide(#0, 4000)',
    }),
  );
  const variants = Array.from({ length: 30 }, (_none, seed) => augment(example, seed)).flatMap((each) => each ?? []);

  it('always leaves the program on the row and the years that the question names', () => {
    assert.equal(variants.length, 30);
    for (const { question, gold } of variants) {
      const [to, from] = figuresOf(gold?.program ?? []);
      assert.ok(
        question.endsWith(` ${to?.label} from ${from?.period?.fiscalYear} to ${to?.period?.fiscalYear}?`),
        question,
      );
    }
  });

  it('varies the row, the years, the words and the order of columns', () => {
    const kinds = (of: (variant: Example) => unknown): number => new Set(variants.map(of)).size;
    assert.ok(kinds(({ gold }) => printFinqa(gold?.program ?? [])) > 2);
    assert.ok(kinds(({ question }) => question.slice(0, 20)) > 2);
    assert.ok(kinds(({ question }) => question.slice(-5)) > 2);
    assert.equal(
      kinds(({ filing }) => filing.tables[0]?.rows[0]?.cells[0]?.text),
      2,
    );
  });

  it('gives the same variant for the same seed', () => {
    assert.deepEqual(augment(example, 3), variants[3]);
  });
});
