import type { Financials } from '../../financials/financials';
import { isSpent, settledSign } from '../../financials/signs';
import { type Term, expectedUnit } from '../../glossary/term';
import { type Period, describePeriod } from '../../period/period';
import type { Item } from '../../query/expression';
import { keyOfItem, type FigureFinder, type Found } from '../figures/findFigures';
import { splitRows } from '../figures/splitRows';
import { combine, constantLeaf, leaf, type Bound } from './bound';

const OWN_ROW = -1;
const SLIGHT = 0.01;
const ATTRIBUTABLE = /\battributable\b/i;

export function nameOf({ term, words }: Item): string {
  const telling = words.filter((word) => word.weight >= 0.5).map((word) => word.text);
  return [...telling, ...(term ? [term.term] : [])].join(' ') || words.map((word) => word.text).join(' ');
}

/** Times the printed value, it gives the item's own: an amount spent is positive, a loss negative. */
function signOf({ figure, line }: Found, { term, words }: Item, financials: Financials): 1 | -1 {
  if (figure.falls) return -1;
  const settled = settledSign(figure, line.statement, term, words.map(({ text }) => text).join(' '));
  if (settled) return settled;
  const own = term && figure.period && financials.figureFor(term, figure.period);
  if (own?.figure.id === figure.id) return own.sign;
  const { item: meant, sign } = financials.meaningOf(figure);
  // A part of a cost that can turn into a benefit is printed the same way round as the whole.
  const cost = [term, meant].find((each) => each?.lineItem?.reversible);
  const whole = cost && figure.period && financials.figureFor(cost, figure.period);
  const part = whole && financials.partsOf(whole.figure).find((each) => each.figure === figure);
  if (part) return whole.sign === part.sign ? 1 : -1;
  if (meant?.lineItem?.reversible && (term ?? meant) === meant) return sign;
  // The write-offs of receivables are spent, although receivables are not.
  const isNarrowed = !line.statement && words.some((word) => word.weight >= 0.5) && !term?.lineItem?.spent;
  const named = isNarrowed ? meant : (term ?? meant);
  // The rebates among the revenues are spent too.
  const isSize =
    isSpent(figure, named?.term === 'revenue' ? undefined : named) ||
    (meant?.lineItem?.spent && !term?.lineItem?.reversible);
  return figure.value < 0 && isSize ? -1 : 1;
}

/** A five-year summary prints the statement's own amounts for the years that they share. */
function isItemsRow({ line }: Found, term: Term, financials: Financials): boolean {
  return line.figures.some(
    ({ period, value }) =>
      period && value && Math.abs(financials.figureFor(term, period)?.figure.value ?? 0) === Math.abs(value),
  );
}

function signedLeaf(found: Found, item: Item, { financials }: FigureFinder): Bound {
  const { figure } = found;
  const isReversed = signOf(found, item, financials) < 0;
  const magnitude = isReversed && figure.value < 0;
  const { term } = item;
  const choices = [{ ...found, item: keyOfItem(item), term, isItemsRow: term && isItemsRow(found, term, financials) }];
  const bound = leaf(
    { kind: 'figure', figure, ...(magnitude && { magnitude }) },
    magnitude ? -figure.value : figure.value,
    figure.unit.kind,
    choices,
  );
  return isReversed && figure.value > 0 ? combine('multiply', bound, constantLeaf(-1)) : bound;
}

/** The finding that an item has no figure, with the reason. */
export function absent(item: Item, score: number, missing: string, features?: Found['features']): Bound {
  const choices = [{ item: keyOfItem(item), score, missing, features }];
  return leaf({ kind: 'constant', value: NaN }, NaN, expectedUnit(item.term) ?? 'number', choices);
}

/** "Trade payables" is a name for accounts payable, but only one row where that heads "Trade" and "Other". */
function partsTyped(parts: Found[], { typed = [] }: Item): Found[] {
  const named = parts.filter(({ line: { label, parents } }) =>
    typed.some(({ stem, weight }) => weight >= 1 && label.stems.has(stem) && !parents.at(-1)?.stems.has(stem)),
  );
  return named.length > 0 ? named : parts;
}

/**
 * Other tables repeat a row that the item's own statement ranks second, as they do the group's net income, and make it no
 * likelier. A question that asks for what is "attributable" does not mean that row at all.
 */
function withoutRepeats(found: Found[], { term, typed = [] }: Item): Found[] {
  const stated = found.filter(({ line }) => line.statement && line.statement === term?.lineItem?.statement);
  const [own, ...others] = stated.map(({ figure }) => figure.value);
  const isOwned = ({ line }: Found): boolean => ATTRIBUTABLE.test(line.label.text);
  const isAsked = typed.some(({ text }) => ATTRIBUTABLE.test(text)) && stated.slice(0, 1).some(isOwned);
  // In a ratio, the group's equity is no other answer than the parent's where the minorities are slight.
  const isSlight = ({ figure }: Found): boolean => typed.length === 0 && Math.abs(figure.value / own! - 1) < SLIGHT;
  return found.filter(
    (each) =>
      (stated.includes(each) && (!isAsked || isOwned(each)) && !isSlight(each)) ||
      each.figure.value === own ||
      !others.includes(each.figure.value),
  );
}

/** The figures that an item may stand for in a period, with the chance that it stands for none. */
export function bindFigures(item: Item, period: Period | undefined, finder: FigureFinder): Bound[] {
  const found = finder.find(item, period);
  const telling = item.words.filter((word) => word.weight >= 0.5);
  if (item.term?.lineItem?.statement && telling.length === 0) {
    const parts = finder.components(item.term, period);
    // A row of the line item's own, outside the heading, is its total.
    const hasOwnRow = found.some(
      ({ line, score }) => line.statement && score > OWN_ROW && !parts.some((part) => part.line === line),
    );
    const own = period && finder.financials.figureFor(item.term, period)?.figure;
    const isTagged = own?.xbrl && !parts.some(({ figure }) => figure === own);
    if (parts.length > 1 && !hasOwnRow && !isTagged) return sumOfRows(partsTyped(parts, item), item.term, finder);
  }
  const split = item.term ? splitRows(found[0], item, finder.lines) : [];
  if (split.length > 0) return sumOfRows(split, item.term!, finder);
  const isNameless = !item.term && telling.length === 0 && Boolean(item.context?.length);
  if (item.tentative || isNameless) return found.map((each) => signedLeaf(each, item, finder));
  const { score, features, inOtherPeriods } = finder.absence(item, period, found);
  const missing =
    inOtherPeriods && period
      ? `This filing reports ${nameOf(item)}, but not for ${describePeriod(period)}.`
      : `No figure for ${nameOf(item)} was found in this filing.`;
  const kept = telling.length === 0 ? withoutRepeats(found, item) : found;
  const leaves = kept.map((each) => signedLeaf(each, item, finder));
  return [...leaves, absent(item, score, missing, features)].sort((a, b) => b.score - a.score);
}

/** Rows that together make up a line item, added up. */
export function sumOfRows(rows: Found[], term: Term, finder: FigureFinder): Bound[] {
  const leaves = rows.map((found) => signedLeaf(found, { term, words: found.line.label.words }, finder));
  return leaves.length > 0 ? [leaves.reduce((sum, row) => combine('add', sum, row))] : [];
}
