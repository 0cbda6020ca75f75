/**
 * Scores what `tickmark statements` lists for filings without their tags against what the tags say.
 *
 *   tsx research/statements/score.ts DATA             totals for the reserved companies
 *   tsx research/statements/score.ts DATA TICKER...   each miss too, for companies that are not reserved
 */
import { print } from '../../src/cli/output';
import { financialsOf } from '../../src/financials/financials';
import { itemsOf } from '../../src/financials/items';
import { Printed } from '../../src/financials/printed';
import { roundingOf } from '../../src/financials/rounding';
import { createGlossary } from '../../src/glossary/glossary';
import { createLibrary, holdingOf } from '../../src/library/library';
import { listCells } from '../../src/statements/listCells';
import { columnPeriod, titleOf } from '../../src/statements/periods';
import { Statements } from '../../src/statements/statements';
import commonItems from '../financials/commonItems.json';
import { tally, tallyLines, type Verdict } from '../financials/score';
import { Truth } from '../financials/truth';
import { readTwice, taggedFilings, type ReadTwice } from '../financials/twice';

const glossary = createGlossary();

async function verdictsOn({ file, tagged, blind }: ReadTwice): Promise<Verdict[]> {
  const library = createLibrary([holdingOf(blind)]);
  const cells = await listCells(new Statements(await library.open(library.companies[0]!), glossary));
  const truth = new Truth(tagged, new Printed(blind), itemsOf(glossary));
  return glossary.terms.flatMap((item) =>
    (item.lineItem?.concepts ? truth.periodsOf(item) : []).flatMap((period): Verdict | [] => {
      const figure = truth.tags.figureFor(item, period);
      if (!figure) return [];
      const expected = { figure, value: item.lineItem?.spent ? Math.abs(figure.value) : figure.xbrl!.value };
      const isBalance = expected.figure.period?.months === 0;
      const title = titleOf(columnPeriod(period, isBalance ? 'balance' : 'income') ?? period);
      const found = cells.find((cell) => cell.item === item && cell.column.title === title);
      const isRight = found && Math.abs(found.value - expected.value) <= roundingOf(expected.figure);
      const alone = financialsOf(blind, glossary).figureFor(item, period);
      return {
        measure: commonItems.includes(item.term) ? 'common line items' : 'other line items',
        outcome: !found ? 'missing' : isRight ? 'right' : 'wrong',
        about: `${file} ${item.term} ${title}: ${expected.value / 1e6} "${expected.figure.label.slice(0, 40)}", got ${found && found.value / 1e6} "${found?.label.slice(0, 40)}", where the financials give ${alone && alone.value / 1e6}`,
      };
    }),
  );
}

async function main([data = '.', ...tickers]: string[]): Promise<void> {
  const filings = taggedFilings(data, tickers.length === 0);
  const verdicts: Verdict[] = [];
  for (const filing of filings.filter(({ ticker }) => tickers.length === 0 || tickers.includes(ticker))) {
    const own = await verdictsOn(await readTwice(filing));
    verdicts.push(...own);
    for (const { measure, outcome, about } of tickers.length > 0 ? own : [])
      if (outcome !== 'right') print(`${measure}, ${outcome}: ${about}`);
  }
  tallyLines(tally(verdicts)).forEach(print);
}

void main(process.argv.slice(2));
