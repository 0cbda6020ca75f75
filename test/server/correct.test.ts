import assert from 'node:assert/strict';
import type { Answer } from '../../src/engine/answer';
import { createGlossary } from '../../src/glossary/glossary';
import { ProgramError } from '../../src/program/programError';
import { work } from '../../src/program/work';
import { chartOf } from '../../src/server/answers/chart';
import { correct } from '../../src/server/answers/correct';
import { answerAsMarkdown } from '../../src/server/answers/markdown';
import { replacementsFor } from '../../src/server/answers/replacements';
import { figure, growth, read } from './views';

const BASE = { step: 0, operand: 1 };

describe('Correcting an answer', () => {
  const filing = read();
  const answer = growth(filing, 1200, 1500);

  it('swaps every use of the figure, works the steps again and marks the answer as edited', () => {
    const corrected = correct(answer, { address: BASE, figure: figure(filing, 1000) }, filing);
    assert.deepEqual([corrected.value, corrected.edited, corrected.period], [0.5, true, 'fiscal 2022 to fiscal 2024']);
  });

  it("adds the new figure's row to the supporting facts", () => {
    const { facts } = correct(answer, { address: BASE, figure: figure(filing, 780) }, filing);
    assert.ok(facts.some(({ text, used }) => used && /cost of sales/i.test(text)));
  });

  it('refuses a figure whose unit does not fit', () => {
    assert.throws(() => correct(answer, { address: BASE, figure: figure(filing, 2.15) }, filing), ProgramError);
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
    const taken = correct(unsure, { alternative: 0 }, filing);
    assert.deepEqual([taken.value, taken.edited, taken.formula, taken.notes], [1, true, undefined, []]);
  });

  it('offers the figure under the cursor, then the row, then the column, and never the figure itself', () => {
    const offered = replacementsFor(filing, answer, figure(filing, 1200), figure(filing, 150));
    const numbers = offered.map((replacement) => replacement.figure.number);
    assert.deepEqual(numbers.slice(0, 5), [150, 1500, 1000, 780, 210]);
    assert.ok(numbers.includes(250) && !numbers.includes(1200));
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

describe('An answer as Markdown', () => {
  const answer = growth(read(), 1200, 1500);

  it('gives the steps, with a citation for each figure', () => {
    const markdown = answerAsMarkdown(answer, 'Acme').replaceAll('\\', '');
    assert.match(markdown, /^Answer: \*\*25%\*\* \(fiscal 2023 to fiscal 2024; 90% confident\)$/m);
    assert.match(markdown, /^1\. \$1,500 − \$1,200 = \$300 million \[1\]\[2\]$/m);
    assert.match(markdown, /^- \[2\] Net sales, fiscal 2023: \*\*\$1,200\*\* in millions$/m);
  });

  it('says when the answer is unsure or edited', () => {
    assert.match(answerAsMarkdown({ ...answer, status: 'unsure' }, 'Acme'), /; unsure; /);
    assert.match(answerAsMarkdown({ ...answer, edited: true }, 'Acme'), /; edited\)/);
  });

  it('warns that the answer is out of date, and claims no confidence for it', () => {
    const markdown = answerAsMarkdown(answer, 'Acme', true);
    assert.match(markdown, /; out of date\)\n\nNote: A figure in these steps has since changed/);
    assert.doesNotMatch(markdown, /confident/);
  });

  it('keeps markup in a question as text', () => {
    const markdown = answerAsMarkdown({ ...answer, question: '<i> [a](https://b)\n# c' }, 'Acme');
    assert.ok(markdown.startsWith(String.raw`**\<i\> \[a\](https\://b) \# c**`));
  });
});
