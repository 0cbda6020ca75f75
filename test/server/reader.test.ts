import assert from 'node:assert/strict';
import type { MarkupContent } from 'vscode-languageserver-protocol';
import { passageOf } from '../../src/engine/shapes/passages';
import { createGlossary } from '../../src/glossary/glossary';
import { Refusal } from '../../src/refusal';
import { quote } from '../../src/retrieval/passages/quote';
import { currentPlace } from '../../src/server/answers/citations';
import { markedIn } from '../../src/server/answers/parts';
import { whyOutdated } from '../../src/server/answers/review';
import { selectedSpan, selectionIn } from '../../src/server/answers/selection';
import { holdsTable, looksLikeFiling, markupLooksLikeFiling } from '../../src/server/filings/inPlace';
import { filingUri, readerUri } from '../../src/server/filings/readerUri';
import type { View } from '../../src/server/filings/view';
import { wrapProse } from '../../src/server/filings/wrapProse';
import { hoverAt } from '../../src/server/reader/hover';
import { explanation, figure, inPlace, inReader, positionOf, read, salesTable, STATEMENT } from './views';

const BALANCES = `| Current assets: | | |
| Cash and cash equivalents | $100 | $90 |
| Marketable securities | 50 | 40 |
| Total current assets | 150 | 130 |
| Non-current assets: | | |
| Marketable securities | 300 | 280 |
| Total assets | $450 | $410 |
`;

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

  it('defines a label by where its row stands', () => {
    const view = inReader(
      `# Consolidated Balance Sheets\n\n| (In millions) | 2024 | 2023 |\n|---|---|---|\n${BALANCES}`,
    );
    assert.match(hoverOn(view, 'securities   ') ?? '', /^\*\*Short-term investments/);
    const below = view.document.positionAt(view.document.getText().lastIndexOf('securities'));
    assert.match((hoverAt(view, glossary, below)?.contents as MarkupContent).value, /^\*\*Long-term investments/);
  });

  it("keeps a dictionary's meaning off a part of a section's title", () => {
    const term = { term: 'capital resources', definition: 'Tools and machines.', source: 'School', dictionary: true };
    const view = inReader(`# Liquidity and Capital Resources\n\nWe have ample capital resources.\n\n${STATEMENT}`);
    const isDefined = (text: string): boolean =>
      /Tools/.test(JSON.stringify(hoverAt(view, createGlossary([term]), positionOf(view, text)) ?? ''));
    assert.deepEqual([isDefined('Resources'), isDefined('resources')], [false, true]);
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

  it('is gone when its sign changes, or when only another table still has its amount', () => {
    assert.equal(currentPlace(read(STATEMENT.replace('780', '(780)')), cited), undefined);
    assert.equal(currentPlace(read(`${STATEMENT.replace('780', '781')}\n${STATEMENT}`), cited), undefined);
  });

  it('of a passage leads to its marked words, after an edit too', () => {
    const marked = markedIn(explanation(read()).passages[0]!);
    const view = inReader(`A new first line.\n\n${STATEMENT}`);
    assert.equal(
      view.document.getText(view.rangeOf(currentPlace(view.filing, marked)!)),
      'which funded the new plant.',
    );
  });

  it('of a quoted row leads to the row, though the passage drops the spaces that align it', () => {
    const view = inReader();
    const position = view.filing.facts.findIndex(({ row, text }) => row && text.includes('780'));
    const passage = passageOf(quote(view.filing, position), view.filing);
    const { start, end } = view.filing.facts[position]!.span;
    assert.ok(!view.filing.text.includes(markedIn(passage).text!));
    assert.deepEqual(currentPlace(view.filing, markedIn(passage))?.span, { start, end });
  });

  it('that is gone puts a table or a passage out of date, and one that is not used does not', () => {
    const results = [salesTable(read()), explanation(read())];
    const outdatedBy = (from: string, to: string): boolean[] =>
      results.map((result) => whyOutdated(result, () => read(STATEMENT.replace(from, to))) !== undefined);
    assert.deepEqual(outdatedBy('780', '781'), [false, false]);
    assert.deepEqual(outdatedBy('$1,000', '$1,001'), [true, false]);
    assert.deepEqual(outdatedBy('funded', 'delayed'), [false, true]);
    assert.match(whyOutdated(results[0]!, () => undefined) ?? '', /moved or deleted/);
  });
});

describe('A selection', () => {
  const selected = (view: View, from: string, to: string): string => {
    const { start, end } = selectedSpan(
      view.filing,
      selectionIn(view, { start: positionOf(view, from), end: positionOf(view, to) }),
    );
    return view.filing.text.slice(start, end);
  };

  it('grows to whole rows, in the reader and in place', () => {
    for (const view of [inReader(), inPlace()]) assert.match(selected(view, '780', '210'), /^Cost of sales.*\n.*150$/);
  });

  it('is the whole table for a bare cursor', () => {
    assert.match(selected(inReader(), '780', '780'), /Net sales[^]*1\.55$/);
  });

  it('keeps to its table when figures are edited and text is added', () => {
    const cursor = positionOf(inPlace(), '780');
    const selection = selectionIn(inPlace(), { start: cursor, end: cursor });
    const edited = read(`Sales were $5 million.\n\n${STATEMENT.replace('$1,500', '$1,600')}`);
    const { start, end } = selectedSpan(edited, selection);
    assert.match(edited.text.slice(start, end), /^Net sales +\$1,600[^]*1\.55$/);
    assert.equal(selection.description, 'the table under “Consolidated Statements of Operations”');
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

describe('A text in front', () => {
  const cases: [string, string, boolean][] = [
    ['a Markdown table', STATEMENT, true],
    ['cells from a spreadsheet', '\t2024\t2023\nSales\t500\t400\nCost\t(300)\t(250)', true],
    ['rows from a PDF', 'Net sales $ 12,400 $ 11,100\nNet income 1,860 1,520', true],
    ['notes with amounts', 'Check the $1,200 of goodwill.\nAsk about 2024, and the 3,400 staff.\n- call at 10', false],
    ['a table of settings', '| Setting | Default |\n|---|---|\n| width | 100 |\n| depth | 3 |', false],
  ];
  for (const [name, text, expected] of cases) {
    it(`${expected ? 'takes' : 'leaves'} the questions when it is ${name}`, () =>
      assert.equal(holdsTable(text), expected));
  }

  it("takes them when it is a filing's markup, but not a web page's", () => {
    const pages = ['<td>1,200</td>', '<p style="color:rgb(0,0,255)">Hi</p>'].map((part) => part.repeat(12));
    assert.deepEqual(pages.map(markupLooksLikeFiling), [true, false]);
  });
});
