import assert from 'node:assert/strict';
import { isRight, outcomeOf, type Outcome, type Trial } from '../../research/evaluation/questions';
import { scoreQuestions } from '../../research/evaluation/questionsScores';
import { judge } from '../../src/engine/judge/judge';
import { createFormulaGenerator } from '../../src/generation/formulaGenerator';
import { glossary, requestFor } from '../query/harbour';

async function outcome(
  question: string,
  answer: number | null,
  printed: string,
  part: Trial['part'] = 'work',
): Promise<Outcome> {
  const request = requestFor(question);
  const generations = [await createFormulaGenerator(glossary).generate(request)];
  const labelled = {
    id: question,
    file: 'harbour.md',
    kind: part,
    question,
    answer,
    also: [],
    evidence: [{ printed }],
  };
  return outcomeOf({ labelled, part, request, generations }, judge(request, generations, glossary), glossary);
}

describe('scoring questions', () => {
  it('accepts a value within 0.1% of the answer or of another accepted one', () => {
    const verdicts = [1000.9, 1001.1, -1000, null].map((value) => isRight({ answer: 1000, also: [-1000] }, value));
    assert.deepEqual(verdicts, [true, false, true, false]);
  });

  it('counts an operand as retrieved only if the ranker found it, and not because the answer shows it', async () => {
    const { right, retrieved, shown } = await outcome('capex', 92e6, '92');
    assert.deepEqual({ right, retrieved, shown }, { right: true, retrieved: false, shown: true });
  });

  it('blames the first stage that lost the answer', async () => {
    const outcomes = [outcome('capex', 7, '7,777'), outcome('capex', 640e6, '640'), outcome('capex', null, '')];
    assert.deepEqual(
      (await Promise.all(outcomes)).map(({ stage }) => stage),
      ['reading', 'retrieval', 'unanswerable'],
    );
  });

  it('keeps check questions out of the breakdowns of a mixed set', async () => {
    const scores = scoreQuestions([await outcome('capex', 92e6, '92'), await outcome('capex', 1, '1', 'check')]);
    assert.deepEqual(
      [scores.totals.all?.right, scores.byKind, scores.failuresByStage],
      [{ count: 1, of: 2 }, { work: { count: 1, of: 1 } }, {}],
    );
  });
});
