import assert from 'node:assert/strict';
import { readFilingText } from '../../src/filing/read';
import type { Decoded } from '../../src/generation/neural/decode';
import { finqaProgram } from '../../src/generation/neural/finqaProgram';
import { constantProgram, joined } from '../../src/program/joining';
import type { Arithmetic } from '../../src/program/program';
import type { RankedFact } from '../../src/retrieval/retrieved';

const page = readFilingText(
  'We sell boats.\n\nRent was $5 million.\n\nFuel cost $2 million.\n\nTax was $3 million.',
  'page.md',
);
const facts = page.facts.map((fact) => ({ fact, score: 0.5 }));

function decoded(operation: Arithmetic, left: number, right: number, probability: number): Decoded {
  return { program: joined(operation, constantProgram(left), constantProgram(right)), probability };
}

describe("FinQA's program", () => {
  const [difference, sum] = [decoded('subtract', 5, 2, 0.5), decoded('add', 5, 2, 0.3)];
  const hesitating = (): Promise<Decoded[]> => Promise.resolve([difference, sum]);

  it('is the one whose result has the most probability over all its programs', async () => {
    const programs = [decoded('subtract', 5, 2, 0.4), sum, decoded('add', 2, 5, 0.2)];
    assert.equal(await finqaProgram(facts, () => Promise.resolve(programs), []), sum.program);
  });

  it('is settled by the two best facts with figures, where the generator hesitates', async () => {
    const decode = (some: RankedFact[]): Promise<Decoded[]> =>
      some.map(({ fact }) => fact.text).join(' ') === 'Rent was $5 million. Fuel cost $2 million.'
        ? Promise.resolve([{ ...sum, probability: 0.9 }])
        : hesitating();
    assert.equal(await finqaProgram(facts, decode, []), sum.program);
  });

  it('takes one reading where the generator is sure', async () => {
    let readings = 0;
    const decode = (): Promise<Decoded[]> => Promise.resolve([{ ...sum, probability: 0.9 / ++readings }]);
    assert.deepEqual([await finqaProgram(facts, decode, []), readings], [sum.program, 1]);
  });

  it('leans to a result that the formula generator also comes to', async () => {
    const formula = { program: decoded('add', 2, 5, 1).program, score: 0.9 };
    assert.equal(await finqaProgram(facts, hesitating, [formula]), sum.program);
  });

  it('is never one that only the formula generator wrote', async () => {
    const formula = { program: decoded('multiply', 2, 5, 1).program, score: 1 };
    assert.equal(await finqaProgram(facts, hesitating, [formula]), difference.program);
  });
});
