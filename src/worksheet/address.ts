/** A line of a worksheet gives a figure's address: its row, place, column and period, as they are printed. */
import type { Fact, Figure, Filing, Statement } from '../filing/filing';
import { latestPeriod } from '../filing/reportedPeriod';
import { linesOf } from '../financials/lines/lines';
import { samePeriod } from '../period/name';
import { Refusal } from '../refusal';
import { keyOf } from '../text/nameWords';
import { stemsOf } from '../text/words';
import type { Reference } from './worksheet';

export const STATEMENT_NAMES: Record<Statement, string> = {
  income: 'income statement',
  'comprehensive-income': 'comprehensive income statement',
  balance: 'balance sheet',
  'cash-flow': 'cash flow statement',
  equity: 'equity statement',
};

export interface Printed {
  figure: Figure;
  fact: Fact;
  statement?: Statement;
  /** The statement's name, or else the title of the innermost section. */
  within: string;
}

export function printedIn(fact: Fact, { tables }: Filing): Printed[] {
  const statement = fact.row && tables[fact.row.table]?.statement;
  const within = statement ? STATEMENT_NAMES[statement] : (fact.section.at(-1) ?? '');
  return fact.figures.map((figure) => ({ figure, fact, statement, within }));
}

/** The figures with a label, whatever its case, plurals and punctuation, in document order. */
export function labelled(label: string, filing: Filing): Printed[] {
  const lines = linesOf(filing);
  const [near = lines.all] = [...stemsOf(label)]
    .map((stem) => lines.withStem(stem))
    .sort((a, b) => a.length - b.length);
  const key = keyOf(label);
  const spellings = new Set(
    [...new Set(near.map((line) => line.figures[0]!.label))].filter((each) => keyOf(each) === key),
  );
  const facts = new Set(near.flatMap(({ fact, figures }) => (spellings.has(figures[0]!.label) ? fact : [])));
  return [...facts].flatMap((fact) => printedIn(fact, filing)).filter(({ figure }) => spellings.has(figure.label));
}

const hasKey = (texts: string[], wanted: string): boolean => texts.some((text) => keyOf(text) === keyOf(wanted));

export function isWithin({ within, fact }: Printed, place: string): boolean {
  return hasKey([within, ...fact.section], place);
}

/** Those that pass the test, or all of them when none does. */
function preferring(figures: Printed[], test: (printed: Printed) => boolean): Printed[] {
  const preferred = figures.filter(test);
  return preferred.length > 0 ? preferred : figures;
}

/** Every figure at an address, leaving its `match` aside. The closest fit hides looser ones. */
export function addressed(reference: Reference, filing: Filing, named = labelled(reference.label, filing)): Printed[] {
  const { parents, period, within, column } = reference;
  const inPeriod = (wanted: Reference['period']): Printed[] =>
    named
      .filter(({ figure }) => samePeriod(figure.period, wanted))
      .filter((printed) => within === undefined || isWithin(printed, within))
      .filter(({ figure }) => parents.every((parent) => hasKey(figure.parents, parent)))
      .filter(({ figure }) => column === undefined || hasKey([figure.header], column));
  const asWritten = inPeriod(period);
  const latest = period ? [] : inPeriod(latestPeriod(filing));
  const placed =
    within === undefined
      ? preferring([...latest, ...asWritten], ({ statement }) => statement !== undefined)
      : preferring(asWritten.length > 0 ? asWritten : latest, (printed) => hasKey([printed.within], within));
  return preferring(placed, ({ figure }) => figure.parents.length === parents.length);
}

/** The plainest address that leads back to this figure and no other. */
export function referenceTo(figure: Figure, filing: Filing): Reference {
  const { label, parents, period, header } = figure;
  const named = labelled(label, filing);
  const printed = named.find(({ figure: { id, value } }) => id === figure.id && value === figure.value);
  if (!printed) throw new Refusal('The filing has changed since this answer was worked out. Ask the question again.');
  const full: Reference = { label, parents, period: period ?? undefined, within: printed.within || undefined };
  const rivals = addressed(full, filing, named);
  // The row just above is nearly always enough, and the line is then much shorter.
  const short = { ...full, parents: parents.slice(-1) };
  const others = addressed(short, filing, named);
  const plain = others.length === rivals.length && others.every((each) => rivals.includes(each)) ? short : full;
  const needsColumn = header !== '' && rivals.some((rival) => rival.figure.header !== header);
  const reference = needsColumn ? { ...plain, column: header } : plain;
  const ties = addressed(reference, filing, named);
  return ties.length > 1 ? { ...reference, match: ties.indexOf(printed) + 1 } : reference;
}
