import assert from 'node:assert/strict';
import { hear, judge } from '../../src/engine/judge/judge';
import type { Retrievers } from '../../src/engine/retrievers';
import { createValuer } from '../../src/engine/valuer';
import type { Filing } from '../../src/filing/filing';
import type { Generation, Generator } from '../../src/generation/generator';
import type { Operation } from '../../src/program/program';
import { annual, ask, glossary, invented, quarterly, requestFor } from '../query/harbour';

const YEAR = { fiscalYear: 2024, end: '2024-12-31', months: 12 };

/** A language model's one step over the figures that are printed so. */
function written(filing: Filing, operation: Operation, ...printed: string[]): Generation {
  const figures = filing.facts.flatMap((fact) => fact.figures);
  const operands = printed.map((text) => ({
    kind: 'figure' as const,
    figure: figures.findLast((figure) => figure.printed.replace(/\$ ?/, '') === text)!,
  }));
  return { candidates: [{ program: [{ operation, operands }], score: 0.9, generator: 'gemini' }] };
}

function balanceSheet(inventories: number, note = '(In millions)'): Filing {
  return invented(
    `## CONSOLIDATED BALANCE SHEETS

| ${note} | December 31, 2024 | December 31, 2023 |
|---|---|---|
| Cash and cash equivalents | $ 1,214 | $ 907 |
| Accounts receivable, net | 1,133 | 1,018 |
| Inventories | ${inventories} | 641 |
| Total current assets | 3,102 | 2,566 |
| Property and equipment, net | 2,051 | 1,977 |
| Total assets | $ 5,153 | $ 4,543 |
`,
    YEAR,
  );
}

describe('what rules out marking a value as answered', () => {
  const unused: [string, string, RegExp][] = [
    ['by', 'net sales by segment in 2024', /"by segment", but this is a single value/],
    ['each', 'net sales for each year', /"each year", but this is a single value/],
    ['excluding', 'net sales excluding fuel in 2024', /says "excluding"/],
    ['gross', 'gross sales in 2024', /says "gross"/],
    ['guidance', 'net sales guidance', /says "guidance"/],
  ];
  for (const [word, question, note] of unused) {
    it(`has "${word}" unused`, () => {
      const { doubts } = hear(requestFor(question), [written(annual, 'lookup', '1,000')], glossary).pools[0]!;
      assert.match(doubts.join(' '), note);
    });
  }

  it('has a sum that fails, and says by how much', async () => {
    const [sound, altered] = [await ask('inventories', balanceSheet(755)), await ask('inventories', balanceSheet(955))];
    assert.deepEqual([sound.status, altered.status, altered.value], ['answered', 'unsure', 955e6]);
    assert.match(altered.notes.join(' '), /"Total current assets" is printed as 3,102, but its parts come to 3,302/);
  });

  it('has an amount with no scale, but not a ratio of two such amounts', async () => {
    const unscaled = balanceSheet(755, '');
    const [amount, ratio] = [await ask('inventories', unscaled), await ask('inventories / total assets', unscaled)];
    assert.deepEqual([amount.status, ratio.status], ['unsure', 'answered']);
    assert.match(amount.notes.join(' '), /scale/);
  });

  it('has a year-on-year change that is really since the year end', async () => {
    const { status, notes } = await ask('inventory growth year over year', quarterly);
    assert.notEqual(status, 'answered');
    assert.match(notes.join(' '), /2024/);
  });
});

describe('the checks on a value', () => {
  const checksOn = (question: string, operation: Operation, ...printed: string[]) =>
    hear(requestFor(question), [written(annual, operation, ...printed)], glossary).pools[0]!.checks;

  it('see a part that is larger than its whole', () => {
    const question = 'What share of net sales is R&D in 2024?';
    const shares = [checksOn(question, 'divide', '1,000', '(80)'), checksOn(question, 'divide', '(80)', '1,000')];
    assert.deepEqual(
      shares.map(({ implausible }) => implausible),
      [1, 0],
    );
  });

  it('see a line item that no figure is, and a division that was not done', () => {
    const { unusedTerm, ratioUnused } = checksOn('inventories divided by net income in 2024', 'lookup', '135');
    assert.deepEqual([unusedTerm, ratioUnused], [1, 1]);
  });

  it('say in plain words what makes it unsure', () => {
    const { status, notes } = judge(requestFor('submarine R&D in 2024'), [written(annual, 'lookup', '(80)')], glossary);
    assert.equal(status, 'unsure');
    assert.ok(notes.includes('Nothing around these figures mentions "submarine".'));
  });
});

describe('the valuer', () => {
  const refuse = (): Promise<never> => Promise.reject(new Error('A model was loaded.'));
  const noModels: Retrievers = {
    facts: refuse,
    definitions: refuse,
    localModels: refuse,
    embedder: refuse,
    passages: refuse,
  };
  const valueOf = (question: string, retrievers: Retrievers, generator?: Generator) =>
    createValuer(retrievers, glossary).value(requestFor(question).query, { filing: annual }, { generator });

  it('loads no model when the formula generator is sure, and still gives facts and definitions', async () => {
    const { status, facts, definitions } = await valueOf('gross margin in 2024', noModels);
    assert.deepEqual([status, facts[0]?.used, definitions[0]?.term], ['answered', true, 'gross margin']);
  });

  it('turns to the models when it is not', () =>
    assert.rejects(valueOf('How many ferries sailed?', noModels), /A model was loaded/));

  it('loads no model for a caller that wants it quick, even for an item that is absent', async () => {
    const { query } = requestFor('How many ferries sailed?');
    const answer = await createValuer(noModels, glossary).value(query, { filing: annual }, { quick: true });
    assert.equal(answer.status, 'not-found');
  });

  it("is sure of a language model's value only where the formula generator does not contradict it", async () => {
    const retrievers = { ...noModels, facts: () => Promise.resolve([]), definitions: () => Promise.resolve([]) };
    const answerWith = (printed: string, question = 'net income in 2024') =>
      valueOf(question, retrievers, {
        generate: () => Promise.resolve(written(annual, 'lookup', printed)),
      });
    const [right, wrong] = [await answerWith('135'), await answerWith('160')];
    assert.deepEqual([right.status, right.generator], ['answered', 'gemini']);
    assert.deepEqual([wrong.generator, wrong.value], ['formula', 135e6]);
    assert.match(wrong.notes.join(' '), /The local models answered instead/);
    const near = await answerWith('700', 'net sales in 2024');
    assert.deepEqual([near.status, near.value, near.alternatives[0]?.value], ['unsure', 700e6, 1000e6]);
  });
});
