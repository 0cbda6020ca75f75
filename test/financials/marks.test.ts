import assert from 'node:assert/strict';
import type { MarkupContent } from 'vscode-languageserver-protocol';
import { financialsOf } from '../../src/financials/financials';
import { hoverAt } from '../../src/server/footing/footing';
import { diagnosticsOf, lensesOf } from '../../src/server/footing/marks';
import { inPlace, inReader, positionOf } from '../server/views';
import { BALANCE, glossary, INCOME } from './filings';

for (const [place, open] of Object.entries({ 'the reader': inReader, 'a Markdown file': inPlace }))
  describe(`Footing marks in ${place}`, () => {
    const view = open(
      INCOME + BALANCE.replace('5,236', '5,326').replace('Goodwill', 'Goodwill <b>\\*x</b> \\[a\\](b)'),
    );
    const financials = financialsOf(view.filing, glossary);
    const hover = (text: string): string | undefined =>
      (hoverAt(view, financials, positionOf(view, text))?.contents as MarkupContent | undefined)?.value;

    it('warn on the total that fails, and lead to its parts', () => {
      const marked = diagnosticsOf(view, financials).map(({ range, relatedInformation = [] }) =>
        [range, ...relatedInformation.map(({ location }) => location.range)].map((each) =>
          view.document.getText(each).replace('$', ''),
        ),
      );
      assert.deepEqual(marked, [['15,396', '3,418', '5,326', '6,742']]);
    });

    it('give each statement its verdict', () => {
      assert.deepEqual(
        lensesOf(view, financials).map(({ command }) => command?.title),
        ['$(check) 8 sums tested, none fails', '$(warning) 1 of 16 sums fails'],
      );
    });

    it('show what a total foots to, with labels as plain text', () => {
      assert.match(
        hover('38,736')!,
        /Foots.*Total current assets \| 14,183.*Goodwill.*\\\[a\\\].*\| = \| +\| 38,736.*Equals total liabilities/s,
      );
    });

    it('tell a part that its sum fails, and leave other figures to the usual hover', () => {
      assert.match(hover('5,326')!, /its 3 parts come to 15,486/);
      assert.equal(hover('4,811'), undefined);
    });
  });
