import assert from 'node:assert/strict';
import { subjectFor } from '../../src/engine/across/anchor';
import { rebasing } from '../../src/engine/across/rebasing';
import { judge } from '../../src/engine/judge/judge';
import type { Generator } from '../../src/generation/generator';
import type { Arithmetic, Operand } from '../../src/program/program';
import { readQuery } from '../../src/query/read';
import { glossary, libraryOf, MILLION } from './ask';
import { HARBOUR_REPORTS } from './filings';

/** A row's label and its year. */
type Cell = [string, number];

/** Stands in for a language model, which sees only the filing that the question is read against. */
function writing(operation: Arithmetic | 'lookup', cells: Cell[]): Generator {
  return {
    generate({ filing }) {
      const figures = filing.facts.flatMap((fact) => fact.figures);
      const operands = cells.map(([name, year]): Operand => ({
        kind: 'figure',
        figure: figures.findLast(({ label, period }) => label === name && period?.fiscalYear === year)!,
      }));
      return Promise.resolve({ candidates: [{ program: [{ operation, operands }], generator: 'openai', score: 1 }] });
    },
  };
}

describe("A language model's program, among a company's filings", () => {
  const [SALES, EPS] = ['Net sales', 'Diluted earnings per share'];
  const cases: [string, Arithmetic | 'lookup', Cell[], number, RegExp][] = [
    ['Net sales in 2022', 'lookup', [[SALES, 2022]], 550 * MILLION, /10-K for fiscal 2023 recast it/],
    ['Net sales in 2022 as originally reported', 'lookup', [[SALES, 2022]], 900 * MILLION, /earlier figure/],
    ['Diluted EPS in 2019', 'lookup', [[EPS, 2019]], 1, /Adjusted for the 4-for-1 split/],
    ['Diluted EPS in 2019 as reported', 'lookup', [[EPS, 2019]], 4, /Not adjusted/],
    [
      'Change in diluted EPS from 2019 to 2021',
      'subtract',
      [
        [EPS, 2021],
        [EPS, 2019],
      ],
      0.5,
      /Adjusted/,
    ],
    [
      'Change in net sales from 2020 to 2021',
      'subtract',
      [
        [SALES, 2021],
        [SALES, 2020],
      ],
      100 * MILLION,
      /some of these/,
    ],
  ];
  for (const [question, operation, cells, expected, noted] of cases) {
    it(`answers "${question}"`, async () => {
      const library = libraryOf(HARBOUR_REPORTS);
      const subject = subjectFor(await library.open(library.companies[0]!), question, glossary);
      const request = { ...subject, query: readQuery(question, subject.filing, glossary), facts: [], definitions: [] };
      const generation = await rebasing(writing(operation, cells), glossary).generate(request);
      const { value, notes } = judge(request, [generation], glossary);
      assert.equal(value, expected, notes.join(' '));
      assert.match(notes.join(' '), noted);
    });
  }
});
