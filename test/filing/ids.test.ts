import assert from 'node:assert/strict';
import { figureAt } from '../../src/filing/figureRef';
import type { Figure } from '../../src/filing/filing';
import { readFilingText } from '../../src/filing/read';
import { cover, figuresOf, paragraphs, read, rowOf, table } from './pages';

const ROWS = ['(In millions)|2024|2023', 'Sales|$900|$800', 'Rent|40|40', 'Net income|$90|$70'];
const SENTENCE = paragraphs('Backlog was $55 million in 2024.');
const PAGE = cover() + table(...ROWS) + SENTENCE;

function described(figure?: Figure): string | undefined {
  return figure && `${figure.label} ${figure.header} ${figure.value}`;
}

describe("a figure's id", () => {
  const figures = figuresOf(read(PAGE));

  it('is unlike any other, even where the digits repeat or another company prints the same page', () => {
    const all = [...figuresOf(read(PAGE + PAGE)), ...figuresOf(read(PAGE.replace('Larkfield', 'Ostrander')))];
    assert.equal(new Set(all.map(({ id }) => id)).size, all.length);
  });

  const EDITS: [string, string][] = [
    ['a paragraph added above', cover() + paragraphs('Debt was $12 million.') + table(...ROWS) + SENTENCE],
    [
      'a table added above',
      cover() + table('|2024|2023', 'Cash|$5|$4', 'Net income|$90|$70') + table(...ROWS) + SENTENCE,
    ],
    ['a row added', cover() + table(...ROWS.toSpliced(2, 0, 'Wages|300|280')) + SENTENCE],
    [
      'a column added',
      cover() + table(...ROWS.map((row, at) => row.replace('|', at === 0 ? '|2025|' : '|1|'))) + SENTENCE,
    ],
    ['a footnote mark added', PAGE.replace('Rent', 'Rent<sup>(1)</sup>')],
    ['a cover page removed', table(...ROWS) + SENTENCE],
  ];
  for (const [edit, html] of EDITS) {
    it(`outlasts ${edit}`, () => {
      const edited = read(html);
      assert.deepEqual(
        figures.map((figure) => described(figureAt(figure, edited))),
        figures.map(described),
      );
    });
  }

  it('is the same in another format', () => {
    const markdown = readFilingText([ROWS[0], '-|-|-', ...ROWS.slice(1)].map((row) => `|${row}|`).join('\n'), 'a.md');
    const [sales] = rowOf(read(PAGE), 'Sales').figures;
    assert.equal(described(sales && figureAt(sales, markdown)), 'Sales 2024 900000000');
  });

  it('finds nothing once its own digits have changed', () => {
    const edited = read(PAGE.replace('$900', '$901'));
    assert.deepEqual(figures.filter((figure) => !figureAt(figure, edited)).map(described), ['Sales 2024 900000000']);
  });
});
