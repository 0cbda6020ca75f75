import type { Figure } from '../../filing/filing';
import type { Field, Line } from '../../financials/lines/lines';
import { clauseOf, isLength } from '../../financials/lines/sentences';
import type { Word } from '../../text/words';
import { isPartAsTyped, sightingOf } from './askedWords';
import { isInName, likenessIn } from './coverage';
import { isTelling, type Contender, type Sought } from './sought';
import type { Tally } from './tally';
import { asksForMoney } from './units';

export type Finalist = Contender & { tally: Tally };

/** A rival within this of a line suits the question nearly as well. */
const NEARLY = 1.5;
/** One figure must be this many times another to be the larger, and not the same amount rounded. */
const LARGER = 1.02;
const AND = / (?:and|&) /i;
/** Light words that ask for something other than sales all the same. */
const COST = /^(?:costs?|expenses?|charges?|spen[dt]\w*|paid|balance|outstanding|count|number|units?)$/i;

export function nameOf({ words }: Field): string {
  return words.flatMap((word) => (isTelling(word) ? word.stem : [])).join(' ');
}

function hasLarger({ figures }: Line, { value, period, unit }: Figure): boolean {
  return figures.some(
    (other) =>
      other.unit.kind === unit.kind &&
      (!other.period || !period || other.period.fiscalYear === period.fiscalYear) &&
      (other.period?.months ?? 0) === (period?.months ?? 0) &&
      Math.abs(other.value) > Math.abs(value) * LARGER,
  );
}

function isCalledTotal({ fact, label, header }: Line): boolean {
  return fact.row?.total === true || label.stems.has('total') || header.stems.has('total');
}

/** "Cost of products sold" is the one asked for among the things that "Total cost of products and services sold" joins. */
function isOneOf(part: Line, total: Line, { narrowing, asked }: Sought): boolean {
  const isOther = (word: Word): boolean => isTelling(word) && !asked.has(word.stem) && !part.label.stems.has(word.stem);
  return (
    narrowing.length > 0 &&
    AND.test(total.label.text) &&
    total.label.words.some(isOther) &&
    narrowing.every((word) => part.label.stems.has(word.stem))
  );
}

/** Whether the second word follows the first in what names a line, or anywhere in its sentence. */
function hasPair({ fact, label, header, parents, caption }: Line, first: Word, second: Word): boolean {
  return (fact.row ? [label, header, ...parents] : [caption]).some(({ words }) =>
    words.some(({ stem }, at) => stem === first.stem && words[at + 1]?.stem === second.stem),
  );
}

/** "Cloud growth" is of Cloud's sales, although the tables of costs, profits and assets have a row of that name too. */
function isOtherThanSales(line: Line, rivals: Line[], { item, narrowing, descriptions }: Sought): boolean {
  const isNamedAlone = ({ label, header }: Line): boolean =>
    [label, header].some((field) => narrowing.every((word) => (likenessIn(word, field) ?? 'synonym') !== 'synonym'));
  const itemOf = (each: Line): string | undefined => descriptions.of(each).meaning.item?.term;
  if (item.term ?? (narrowing.length === 0 || !isNamedAlone(line) || itemOf(line) === 'revenue')) return false;
  const isCostAsked = item.words.some(({ text }) => COST.test(text));
  return !isCostAsked && rivals.some((rival) => rival.fact.row && isNamedAlone(rival) && itemOf(rival) === 'revenue');
}

/**
 * Counts how a line compares with those that suit the question nearly as well. A word such as "paid" or "total" seldom
 * matters, but does when a rival has it, and a whole is larger than its parts.
 */
export function addRivals(tally: Tally, finalist: Finalist, finalists: Finalist[], sought: Sought): void {
  const { line, match } = finalist;
  const rivals = finalists
    .filter((other) => other !== finalist && other.tally.score > finalist.tally.score - NEARLY)
    .map((other) => other.line);
  for (const word of sought.item.words.filter((each) => !isTelling(each))) {
    tally.add('lightWordOfRival', !sightingOf(word, line, sought) && rivals.some((rival) => isInName(word, rival)));
  }
  const isRivals = (word: Word): boolean =>
    word.weight > 1 && !sightingOf(word, line, sought) && rivals.some((rival) => sightingOf(word, rival, sought));
  tally.add('contextOfRival', sought.item.context?.some(isRivals) ?? false);
  const isLoose = (word: Word): boolean =>
    sightingOf(word, line, sought)?.likeness === 'synonym' &&
    rivals.some((rival) => rival.fact.row && [rival.label, rival.header].some(({ stems }) => stems.has(word.stem)));
  tally.add('synonymOfRival', sought.narrowing.some(isLoose));
  const lacksPair = (word: Word, at: number, words: Word[]): boolean =>
    at > 0 && !hasPair(line, words[at - 1]!, word) && rivals.some((rival) => hasPair(rival, words[at - 1]!, word));
  tally.add('pairOfRival', sought.item.words.some(lacksPair));
  tally.add('otherThanSales', isOtherThanSales(line, rivals, sought));
  const figure = line.figures[0]!;
  const isMoney = (each: Line): boolean => each.figures[0]!.unit.kind === 'money';
  const isCount = line.fact.row && figure.unit.kind === 'number' && asksForMoney(sought);
  tally.add('countBesideMoney', Boolean(isCount) && rivals.some(isMoney));
  if (match?.agrees || (figure.unit.kind !== 'money' && figure.unit.kind !== 'number')) return;
  const parts = sought.descriptions.financials.partsOf(figure).map((part) => part.figure);
  const isPart = ({ figures }: Line): boolean => figures.some((each) => parts.includes(each));
  // A net amount is smaller than the gross one, and a closing balance than a year's additions.
  const larger = rivals.filter((rival) => hasLarger(rival, figure) && !isPart(rival));
  tally.add(
    'jointForPart',
    rivals.some((rival) => isPart(rival) && isOneOf(rival, line, sought)),
  );
  const isWhole = (rival: Line): boolean =>
    isCalledTotal(rival) && sought.narrowing.every((word) => isInName(word, rival) || !isInName(word, line));
  const isTotalAsked = [...sought.item.words, ...(line.fact.row ? [] : (sought.item.typed ?? []))].some(
    ({ stem }) => stem === 'total',
  );
  tally.add('partForTotal', isTotalAsked && !isCalledTotal(line) && larger.some(isWhole));
  const totals = sought.descriptions.financials
    .sumsWith(figure)
    .flatMap(({ kind, total }) => (kind === 'total' ? total.id : []));
  // Neither of two figures that a sentence sets side by side is the other's whole, and no length of time is another's.
  const isNamesake = ({ fact, label }: Line): boolean =>
    nameOf(label) === nameOf(line.label) && (fact !== line.fact || fact.row !== undefined || clauseOf(line).isPart);
  tally.add('smallerThanNamesake', !line.statement && !isLength(line) && larger.some(isNamesake));
  tally.add(
    'smallerThanRival',
    !line.statement && match !== undefined && sought.narrowing.length === 0 && larger.length > 0,
  );
  tally.add(
    'partOfRival',
    !isPartAsTyped(line, sought) &&
      rivals.some((rival) => rival.figures.some(({ id }) => totals.includes(id)) && !isOneOf(line, rival, sought)),
  );
}
