import assert from 'node:assert/strict';
import type { Answer } from '../../src/engine/answer';
import { valuesIn } from '../../src/engine/result';
import { createGlossary } from '../../src/glossary/glossary';
import { work } from '../../src/program/work';
import { chartOf } from '../../src/server/answers/chart';
import { correct } from '../../src/server/answers/correct';
import { replacementsFor } from '../../src/server/answers/replacements';
import { figure, growth, read, salesTable, STATEMENT } from './views';

const BASE = { cell: 0, step: 0, operand: 1 };

describe('Correcting an answer', () => {
  const filing = read();
  const answer = growth(filing, 1200, 1500);

  it('swaps every use of the figure, works the steps again and marks the answer as edited', () => {
    const corrected = correct(answer, { address: BASE, figure: figure(filing, 1000) }, () => filing);
    assert.deepEqual([corrected.value, corrected.edited, corrected.period], [0.5, true, 'fiscal 2022 to fiscal 2024']);
  });

  it("adds the new figure's row to the supporting facts", () => {
    const { facts } = correct(answer, { address: BASE, figure: figure(filing, 780) }, () => filing);
    assert.ok(facts.some(({ text, used }) => used && /cost of sales/i.test(text)));
  });

  it('refuses a figure in another unit, even where the arithmetic would go through', () => {
    const taxed = read(`${STATEMENT}\nThe effective tax rate was 21.4% in 2024.`);
    const operands = [900, 1500].map((number) => ({ kind: 'figure' as const, figure: figure(taxed, number) }));
    const share = { ...answer, ...work([{ operation: 'divide', operands }]) };
    for (const number of [21.4, 2.15]) {
      const swap = { address: { ...BASE, operand: 0 }, figure: figure(taxed, number) };
      assert.throws(() => correct(share, swap, () => taxed), /in another unit/);
    }
  });

  it('swaps a figure in every cell of a table that uses it, and marks only those', () => {
    const swap = { address: { cell: 0, step: 0, operand: 0 }, figure: figure(filing, 150) };
    const cells = valuesIn(correct(salesTable(filing), swap, () => filing));
    assert.deepEqual(
      cells.map(({ value, edited }) => edited && value),
      [150e6, undefined, undefined, 7, undefined],
    );
  });

  it('refuses to edit a ranking, whose name might then be wrong', () => {
    const choice = { ...salesTable(filing), kind: 'choice' as const, name: 'Net sales' };
    const swap = { address: { cell: 0, step: 0, operand: 0 }, figure: figure(filing, 150) };
    assert.throws(() => correct(choice, swap, () => filing), /cannot be edited/);
  });

  it('takes an alternative, and drops the formula and doubts of the first answer', () => {
    const other = { ...work(growth(filing, 150, 300).steps), confidence: 0.2 };
    const unsure = {
      ...answer,
      status: 'unsure' as const,
      formula: { name: 'growth', expression: 'x' },
      notes: ['Two rows fit.'],
      alternatives: [{ ...other, generator: 'formula' as const }],
    };
    const taken = correct(unsure, { alternative: 0 }, () => filing);
    assert.deepEqual([taken.value, taken.edited, taken.formula, taken.notes], [1, true, undefined, []]);
  });

  it('offers the figure under the cursor, then the row, then the column, and never the figure itself', () => {
    const offered = replacementsFor(filing, answer, figure(filing, 1200), figure(filing, 150));
    const numbers = offered.map((replacement) => replacement.figure.number);
    assert.deepEqual(numbers.slice(0, 5), [150, 1500, 1000, 780, 210]);
    assert.ok(numbers.includes(250) && !numbers.includes(1200) && !numbers.includes(2.15));
  });
});

describe("An answer's chart", () => {
  const filing = read();
  const valuesOf = (answer: Answer): number[] | undefined =>
    chartOf(answer.steps, answer, filing, createGlossary())?.points.map(({ value }) => value);

  it('works the same steps for each year', () => {
    assert.deepEqual(valuesOf(growth(filing, 1200, 1500)), [0.2, 0.25]);
  });

  it('shows the row when the steps fit only one year', () => {
    assert.deepEqual(valuesOf(growth(filing, 1000, 1500)), [1000e6, 1200e6, 1500e6]);
  });
});
