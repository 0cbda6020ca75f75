import { missingIn, type Choice } from '../../src/binding/expressions/bound';
import { bindFigures } from '../../src/binding/expressions/leaves';
import { FigureFinder } from '../../src/binding/figures/findFigures';
import type { Figure, Filing } from '../../src/filing/filing';
import { groupBy } from '../../src/financials/groupBy';
import { termsOf } from '../../src/financials/terms';
import type { Glossary } from '../../src/glossary/glossary';
import type { Term } from '../../src/glossary/term';
import type { Period } from '../../src/period/period';
import type { Item } from '../../src/query/expression';
import { contentWords } from '../../src/text/words';
import { withTagsHidden } from '../binding/lessons';
import { figuresIn, tagOf } from '../rolling/pairs';

/** What two filings offer for one item, for one period or for two, and whether their XBRL tags say that it is one row. */
export interface RowPair {
  a: Choice;
  b: Choice;
  isSame: boolean;
}

const ROWS_ASKED = 70;
const CANDIDATES = 2;
const LEAST_DIGITS = 3;

/** One filing, searched without its tags and marked with them. */
class Marked {
  readonly tags: Set<string>;
  private readonly finder: FigureFinder;
  private readonly byAmount: Map<number, Figure[]>;

  constructor(
    readonly filing: Filing,
    glossary: Glossary,
  ) {
    const tagged = figuresIn(filing).filter(({ xbrl }) => xbrl);
    this.tags = new Set(tagged.map(tagOf));
    this.byAmount = groupBy(tagged, ({ value }) => Math.abs(value));
    this.finder = new FigureFinder(withTagsHidden(filing), glossary, { statements: [], retrieved: new Map() });
  }

  /** Its year, or its year so far. */
  ownPeriod(isBalance: boolean): Period {
    const { fiscalYear, quarter } = this.filing.period!;
    return { fiscalYear, ...(quarter && { quarter, months: isBalance ? 0 : quarter * 3 }) };
  }

  /** The figures that suit an item better than there being none. */
  offers(item: Item, period: Period): Choice[] {
    const bounds = bindFigures(item, period, this.finder);
    const found = bounds.slice(0, Math.min(CANDIDATES, bounds.findIndex(missingIn) >>> 0));
    return found.flatMap(({ choices }) => (choices.length === 1 ? choices : []));
  }

  /** A table in the discussion has no tags, but repeats figures that do. */
  taggedLike({ value, printed, period }: Figure): Figure[] {
    if (printed.replace(/\D/g, '').length < LEAST_DIGITS) return [];
    return (this.byAmount.get(Math.abs(value)) ?? []).filter((each) => each.period?.fiscalYear === period?.fiscalYear);
  }
}

/** Undefined where the tags cannot tell, as when the filer changed a row's tag between the two. */
function isSameRow(a: Choice, b: Choice, first: Marked, second: Marked): boolean | undefined {
  const [x, y] = [first.taggedLike(a.figure!), second.taggedLike(b.figure!)];
  for (const one of x) {
    const other = y.find((each) => tagOf(each) === tagOf(one));
    if (other)
      return a.term !== undefined || a.figure!.value * one.xbrl!.value * b.figure!.value * other.xbrl!.value > 0;
  }
  const isToldApart = x.some((each) => second.tags.has(tagOf(each))) || y.some((each) => first.tags.has(tagOf(each)));
  return x.length > 0 && y.length > 0 && isToldApart ? false : undefined;
}

/** A filing's rows as an analyst would ask for them: as line items where they are, and otherwise by their words. */
function itemsOf(filing: Filing, glossary: Glossary): { item: Item; isBalance: boolean }[] {
  const tagged = figuresIn(filing).filter(
    ({ xbrl, column, unit }) => xbrl && column !== undefined && unit.kind === 'money',
  );
  const rows = [...groupBy(tagged, tagOf).values()].map(([figure]) => figure!);
  const asked = new Set<Term>();
  const step = Math.ceil(rows.length / ROWS_ASKED);
  return rows.flatMap(({ label, parents, period }, at) => {
    const term = termsOf(glossary).named(label);
    const isBalance = period?.months === 0;
    if (term?.lineItem?.statement && !asked.has(term) && asked.add(term))
      return { item: { term, words: [] }, isBalance };
    const words = contentWords([...(at % 2 ? parents.slice(-1) : []), label].join(' '));
    return at % step === 0 && words.length > 0 ? { item: { words }, isBalance } : [];
  });
}

export function rowPairs(filings: [Filing, Filing], glossary: Glossary): RowPair[] {
  const [first, second] = filings.map((filing) => new Marked(filing, glossary)) as [Marked, Marked];
  const isAnnual = !first.filing.period!.quarter;
  return itemsOf(first.filing, glossary).flatMap(({ item, isBalance }) => {
    const own = first.ownPeriod(isBalance);
    // In the years at the edge of a report's reach, what it offers is most often something else.
    const shared = isAnnual ? [0, 1, 2].map((back) => ({ fiscalYear: own.fiscalYear - back })) : [];
    const periods = [[own, second.ownPeriod(isBalance)], ...shared.map((period) => [period, period])] as [
      Period,
      Period,
    ][];
    return periods.flatMap(([earlier, later]) => {
      const [a] = first.offers(item, earlier);
      const others = a ? second.offers(item, later).slice(0, earlier === later ? 1 : undefined) : [];
      return others.flatMap((b) => {
        // Nothing has to be decided about two printings of one amount.
        const isAgreed = earlier === later && Math.abs(a!.figure!.value) === Math.abs(b.figure!.value);
        const isSame = isAgreed ? undefined : isSameRow(a!, b, first, second);
        return isSame === undefined ? [] : { a: a!, b, isSame };
      });
    });
  });
}
