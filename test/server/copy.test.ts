import assert from 'node:assert/strict';
import { briefOf } from '../../src/engine/brief';
import type { Result } from '../../src/engine/result';
import { resultAsMarkdown } from '../../src/server/answers/markdown';
import { gridAsText } from '../../src/server/answers/tabSeparated';
import { OUT_OF_DATE } from '../../src/server/wording';
import { explanation, growth, read, salesTable } from './views';

const filing = read();
const answer = growth(filing, 1200, 1500);
const table = salesTable(filing);

describe('A result as Markdown', () => {
  const plain = (result: Result, titles = {}): string =>
    resultAsMarkdown(result, 'Acme', { titles }).replaceAll('\\', '');
  const cases: [what: string, result: Result, expected: RegExp][] = [
    ['a value', answer, /^Answer: \*\*25%\*\* \(fiscal 2023 to fiscal 2024; 90% confident\)$/m],
    ['its steps', answer, /^1\. \$1,500 − \$1,200 = \$300 million \[1\]\[2\]$/m],
    ['a citation for each figure', answer, /^- \[2\] Net sales, fiscal 2023: \*\*\$1,200\*\* in millions$/m],
    ['doubt', { ...answer, status: 'unsure' }, /; unsure; /],
    ['an edit, and no confidence for it', { ...answer, edited: true }, /; edited\)/],
    ['the language model that chose the steps', { ...answer, generator: 'gemini' }, /; steps chosen by Gemini\)/],
    ['a table with its sources', table, /^\| Growth \| — \| 20% \[2\]\[1\] \| 25% \[3\]\[2\] \|$/m],
    [
      'a choice over its table',
      { ...table, kind: 'choice', name: 'Net sales' },
      /^Answer: \*\*Net sales\*\*[^]*\| 2022 /m,
    ],
    [
      'a passage',
      explanation(filing),
      /2024, \*\*which funded the new plant\.\*\*\n>\n> — Liquidity, PDF page 55 \(printed 53\)/,
    ],
  ];
  for (const [what, result, expected] of cases) it(`gives ${what}`, () => assert.match(plain(result), expected));

  it("names each figure's own filing", () => {
    assert.match(plain(answer, { [filing.id]: 'Acme 10-K' }), /in millions — Acme 10-K$/m);
  });

  it('warns that the answer is out of date, and claims no confidence for it', () => {
    const markdown = resultAsMarkdown(answer, 'Acme', { outdated: OUT_OF_DATE });
    assert.match(markdown, /; out of date\)\n\nNote: A figure in these steps has since changed/);
    assert.doesNotMatch(markdown, /confident/);
  });

  it('gives no confidence for an unsure table, whose doubt may be about its rows', () => {
    assert.match(plain(table), /confident/);
    assert.doesNotMatch(plain({ ...table, status: 'unsure' }), /confident/);
  });

  it('keeps markup in a question as text', () => {
    const markdown = resultAsMarkdown({ ...answer, question: '<i> [a](https://b)\n# c' }, 'Acme');
    assert.ok(markdown.startsWith(String.raw`**\<i\> \[a\](https\://b) \# c**`));
  });
});

describe('A table for a spreadsheet', () => {
  it('has plain numbers, their units, and what is doubtful about them', () => {
    assert.deepEqual(gridAsText(table, 'Acme', 'It changed.').trimEnd().split('\n'), [
      '\t2022\t2023\t2024\tUnit',
      'Net sales\t1000000000\t1200000000\t1500000000\tUSD',
      'Growth\t\t20%\t25%\tpercent',
      'Source: Acme; out of date',
      'It changed.',
    ]);
  });

  it('keeps a label from being run as a formula, but not a fall from being a number', () => {
    const rows = [{ label: '=1+1', cells: [growth(filing, 1500, 1200)] }];
    assert.match(gridAsText({ ...table, columns: ['x'], rows }, 'Acme'), /^'=1\+1\t-20%\t/m);
  });
});

describe('A result for another assistant', () => {
  it("has each cell's steps, and a passage's answering sentence", () => {
    assert.match(
      JSON.stringify(briefOf(table)),
      /"label":"Growth","cells":\[null,\{[^}]*"\$1,200 − \$1,000 = \$200 million"/,
    );
    assert.match(
      JSON.stringify(briefOf(explanation(filing))),
      /"display":"25%".*"answeringSentence":"which funded the new plant\."/,
    );
  });
});
