import assert from 'node:assert/strict';
import type { MarkupContent } from 'vscode-languageserver-protocol';
import { createGlossary } from '../../src/glossary/glossary';
import { Refusal } from '../../src/refusal';
import { currentPlace } from '../../src/server/answers/citations';
import { selectedSpan } from '../../src/server/answers/selection';
import { looksLikeFiling } from '../../src/server/filings/inPlace';
import { filingUri, readerUri } from '../../src/server/filings/readerUri';
import type { View } from '../../src/server/filings/view';
import { wrapProse } from '../../src/server/filings/wrapProse';
import { hoverAt } from '../../src/server/reader/hover';
import { figure, inPlace, inReader, positionOf, read, STATEMENT } from './views';

describe("The reader's text", () => {
  it('breaks prose, never a table, and moves no offset', () => {
    const filing = read();
    const text = wrapProse(filing, 20);
    const { start, end } = filing.tables[0]?.span ?? assert.fail();
    assert.equal(text.slice(start, end), filing.text.slice(start, end));
    assert.equal(text.replaceAll('\n', ' '), filing.text.replaceAll('\n', ' '));
    assert.ok(
      text
        .slice(end)
        .split('\n')
        .every((line) => line.length <= 20),
    );
  });

  it('keeps a word that is longer than a line whole', () => {
    assert.equal(wrapProse(read('See internationalisation now.'), 8).trim(), 'See\ninternationalisation\nnow.');
  });

  it('keeps a paragraph a line at width 0', () => {
    assert.equal(wrapProse(read(), 0), read().text);
  });

  it('leads back to its filing, whatever the name', () => {
    const filing = 'file:///caf%C3%A9/10-K%20%23%3F%25.htm';
    assert.equal(filingUri(readerUri(filing)), filing);
  });
});

describe('Hover', () => {
  const glossary = createGlossary([{ term: 'new plant', definition: 'See [this](command:x) <b>.', source: 'Team' }]);
  const hoverOn = (view: View, text: string): string | undefined =>
    (hoverAt(view, glossary, positionOf(view, text))?.contents as MarkupContent | undefined)?.value;

  for (const [where, view] of [
    ['in the reader', inReader],
    ['in place', inPlace],
  ] as const) {
    it(`gives a figure's full value, line item and period ${where}`, () => {
      assert.match(hoverOn(view(), '780') ?? '', /780,000,000[^]*Cost of sales · fiscal 2023[^]*in millions/);
    });

    it(`gives the longest term, with its source, and nothing for an ordinary word ${where}`, () => {
      assert.match(hoverOn(view(), 'cash flow') ?? '', /^\*\*Free cash flow\*\*[^]*Source: /);
      assert.equal(hoverOn(view(), 'spring'), undefined);
    });
  }

  it('finds a term that is broken over two lines', () => {
    assert.match(hoverOn(inReader(STATEMENT, 10), 'free\ncash') ?? '', /Free cash flow/);
  });

  it('shows markup in a definition as text', () => {
    assert.ok(hoverOn(inReader(), 'new plant')?.includes(String.raw`\[this\](command:x) \<b\>`));
  });
});

describe('A citation', () => {
  const cited = figure(read(), 780);

  it('is found again after text is added above it', () => {
    const view = inPlace(`We sold 780 units.\n\n${STATEMENT}`);
    const range = view.rangeOf(currentPlace(view.filing, cited) ?? assert.fail());
    assert.equal(view.document.getText(range), '780');
    assert.equal(range?.start.line, positionOf(view, 'Cost of sales').line);
  });

  it('is gone when its digits or its scale change', () => {
    assert.equal(currentPlace(read(STATEMENT.replace('780', '781')), cited), undefined);
    assert.equal(currentPlace(read(STATEMENT.replace('In millions', 'In thousands')), cited), undefined);
  });
});

describe('A selection', () => {
  const selected = (view: View, from: string, to: string): string => {
    const { start, end } = selectedSpan(view, { start: positionOf(view, from), end: positionOf(view, to) });
    return view.filing.text.slice(start, end);
  };

  it('grows to whole rows, in the reader and in place', () => {
    for (const view of [inReader(), inPlace()]) assert.match(selected(view, '780', '210'), /^Cost of sales.*\n.*150$/);
  });

  it('is the whole table for a bare cursor', () => {
    assert.match(selected(inReader(), '780', '780'), /Net sales[^]*1\.55$/);
  });

  it('is refused when it holds no figure', () => {
    assert.throws(() => selected(inReader(), 'opened', 'spring'), Refusal);
  });
});

describe('A text that nobody has asked about', () => {
  const figures = 'Sales 1,200 1,100\n'.repeat(6);
  const cases: [string, string, boolean][] = [
    ['a cover page with figures', `SECURITIES AND EXCHANGE COMMISSION\nFORM 10-K\n${figures}`, true],
    ['a statement', `## Consolidated Balance Sheets\n${figures}`, true],
    ['a submission', '<SEC-DOCUMENT>0001.txt', true],
    ['a note about filings', 'Read the Form 10-K at the Securities and Exchange Commission: 1,200 pages.', false],
    ['a list of numbers', figures, false],
  ];
  for (const [name, text, expected] of cases) {
    it(`is ${expected ? 'a' : 'no'} filing when it is ${name}`, () => assert.equal(looksLikeFiling(text), expected));
  }
});
