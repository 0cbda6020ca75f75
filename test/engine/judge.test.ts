import assert from 'node:assert/strict';
import type { Answer } from '../../src/engine/answer';
import { hear, judge } from '../../src/engine/judge/judge';
import type { Candidate, Generation } from '../../src/generation/generator';
import type { Operation, Program } from '../../src/program/program';
import { annual, ask, glossary, requestFor, withRetrieved } from '../query/harbour';

/** One step over the figures that are printed so, from the statements where there is a choice. */
function step(operation: Operation, ...printed: string[]): Program {
  const figures = annual.facts.flatMap((fact) => fact.figures);
  const operands = printed.map((text) => ({
    kind: 'figure' as const,
    figure: figures.findLast((figure) => figure.printed.replace(/\$ ?/, '') === text)!,
  }));
  return [{ operation, operands }];
}

function from(generator: Candidate['generator'], ...proposals: [Program, number][]): Generation {
  return { candidates: proposals.map(([program, score]) => ({ program, score, generator })) };
}

function judged(question: string, ...generations: Generation[]): Answer {
  return judge(requestFor(question), generations, glossary);
}

describe("the judge, on a language model's program", () => {
  const alone = (question: string, program: Program): Answer =>
    judge(withRetrieved(requestFor(question), [program]), [from('gemini', [program, 0.9])], glossary);

  it('answers when the figures account for the question', () => {
    const answer = alone('R&D in 2024, in billions', step('lookup', '(80)'));
    assert.deepEqual([answer.value, answer.display, answer.generator], [80e6, '$0.08 billion', 'gemini']);
    assert.ok(answer.confidence > 0.5);
  });

  it('is less sure when they are about something else', () => {
    const answer = alone('Railway revenue in 2024', step('lookup', '(80)'));
    assert.notEqual(answer.status, 'answered');
    assert.ok(answer.confidence < alone('R&D in 2024', step('lookup', '(80)')).confidence);
  });

  const signs: [string, Program, number][] = [
    ['a bracketed cost does not flip a ratio', step('divide', '(600)', '160'), 600 / 160],
    ['adding a bracketed cost still takes it away', step('add', '135', '(46)'), 89e6],
    ['two amounts spent add up', step('add', '(27)', '(46)'), 73e6],
    ['a net cash flow keeps its sign', step('lookup', '(93)'), -93e6],
  ];
  for (const [title, program, value] of signs) {
    it(`sees that ${title}`, () => assert.equal(alone('What is it in 2024?', program).value, value));
  }

  const ruledOut: [string, string, Program][] = [
    ['another year', 'R&D in 2021', step('lookup', '(50)')],
    ['a change that lacks one of its years', 'change in R&D from 2022 to 2024', step('subtract', '(80)', '(60)')],
    ['clashing units', 'net income plus EPS in 2024', step('add', '135', '2.70')],
    ['a number for a yes or no', 'Did R&D rise in 2024?', step('subtract', '(80)', '(60)')],
    ['any number for a question that wants words', 'Why did R&D rise in 2024?', step('subtract', '(80)', '(60)')],
  ];
  for (const [title, question, program] of ruledOut) {
    it(`rules out ${title}`, () => {
      const { status, value, notes } = alone(question, program);
      assert.deepEqual([status, value, notes.length > 0], ['not-found', null, true]);
    });
  }
});

describe('the judge, on several candidates', () => {
  const [receivables, inventories] = [step('lookup', '110'), step('lookup', '160')];

  it('pools those that come to one value', () => {
    const answer = judged(
      'receivables in 2024',
      from('formula', [receivables, 0.95]),
      from('neural', [receivables, 0.9]),
    );
    assert.deepEqual([answer.status, answer.generator, answer.alternatives], ['answered', 'formula', []]);
  });

  it('is unsure between two close ones, and offers the other', () => {
    const answer = judged(
      'the balance in 2024',
      from('formula', [receivables, 0.56], [inventories, 0.44]),
      from('neural', [receivables, 0.5], [inventories, 0.5]),
    );
    assert.deepEqual(
      [answer.status, answer.value, answer.alternatives.map(({ value }) => value)],
      ['unsure', 110e6, [160e6]],
    );
  });
});

describe('the judge, on a doubtful candidate', () => {
  const signalsOf = (question: string, program: Program) =>
    hear(
      withRetrieved(requestFor(question), [step('divide', '(80)', '135')]),
      [{ candidates: [] }, from('neural', [program, 0.9])],
      glossary,
    ).pools[0]!.signals;
  const question = 'R&D as a percent of net income in 2024';

  it('sees an amount given for a ratio, and a retrieved fact left unused', () => {
    const { otherKind, unusedFact } = signalsOf(question, step('lookup', '(80)'));
    assert.deepEqual([otherKind, unusedFact], [1, 0.5]);
  });

  it('sees neither in the ratio itself', () => {
    const { otherKind, unusedFact, trivial } = signalsOf(question, step('divide', '(80)', '135'));
    assert.deepEqual([otherKind, unusedFact, trivial], [0, 0, 0]);
  });

  it('sees a figure divided by itself', () => {
    assert.equal(signalsOf(question, step('divide', '135', '135')).trivial, 1);
  });

  it('gives no value rather than a wild guess', () => {
    const answer = judged(
      'How many ferries sailed in 2024?',
      { candidates: [] },
      from('neural', [step('lookup', '135'), 0.3]),
    );
    assert.deepEqual([answer.status, answer.value], ['not-found', null]);
  });
});

describe('an answer', () => {
  it('shows the fact of every operand, and says which period it took', async () => {
    const { facts, notes } = await ask('current ratio');
    assert.deepEqual(
      facts.map(({ text, used }) => [/current (assets|liabilities)/i.exec(text)?.[1], used]),
      [
        ['assets', true],
        ['liabilities', true],
      ],
    );
    assert.match(notes.join(), /No period was named.*2024/);
  });

  it('says what was missing, with the nearest facts', () => {
    const request = {
      ...requestFor('revenue in 2021'),
      facts: annual.facts.slice(0, 2).map((fact) => ({ fact, score: 0.1 })),
    };
    const answer = judge(request, [{ candidates: [], missing: { reason: 'No 2021.', score: 0.9 } }], glossary);
    assert.deepEqual([answer.notes[0], answer.facts.length], ['No 2021.', 2]);
  });

  it('names the year that the filing lacks', async () => {
    assert.equal((await ask('revenue in 2021')).notes[0], 'This filing reports revenue, but not for fiscal 2021.');
  });
});
