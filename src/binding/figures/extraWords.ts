import labelWords from '../../financials/lines/labelWords.json';
import type { Field, Line } from '../../financials/lines/lines';
import { countsItsName } from '../../financials/lines/sentences';
import { stemsOf, type Word } from '../../text/words';
import { likenessIn } from './coverage';
import { otherNameIn } from './otherNames';
import { isTelling, NEGATING, type Contender, type Sought } from './sought';
import type { Feature, Tally } from './tally';

const OWNERS = stemsOf(`${labelWords.owners} common attributable`);
const SOLD = stemsOf(labelWords.sold);
const THINGS = stemsOf(labelWords.things);
/** What follows the noun at the head of a name. */
const AFTER_HEAD = / (?:of|on|in|from|for|to|related|associated) |$/;
/** What a column says of itself that "as originally reported" asks for. */
const FIRST_PRINTING = stemsOf('previously originally reported filed stated presented');
/** The latest printing is the one meant unless the question says otherwise. */
const RESTATED = stemsOf(labelWords.restated);
const FAIR_VALUE = stemsOf('estimated fair value');
const CARRYING = /\b(?:carrying|book|principal|notional)\b/i;
const NET = /\b(?:net|less accumulated)\b/i;
const WRITTEN_OFF = /\baccumulated (?:amorti|deprec)/i;
/** How much of a word is left when it goes without saying. */
const IMPLIED = 0.25;
/** Past this many, further words say little more. */
const MOST_WORDS = 3;

/** A field's words that the question does not ask for, each weighed by how much it sets the figure apart. */
export function unasked(field: Field, { match }: Contender, { item, asked, descriptions }: Sought): Word[] {
  const { company } = descriptions.lines;
  const namesCompany = field.stems.has(company[0] ?? '');
  // A product or a region that is named alone stands for its sales.
  const isImplied = (stem: string): boolean =>
    OWNERS.has(stem) || (!item.term && SOLD.has(stem)) || (namesCompany && company.includes(stem));
  const otherwise = item.words.flatMap((word) => otherNameIn(word, field.stems) ?? []);
  return field.words
    .filter(({ stem }) => !otherwise.includes(stem))
    .filter(({ stem, weight }) => weight > 0 && !asked.has(stem) && !match?.explains.has(stem))
    .filter(({ stem }) => !(item.basis === 'original' ? FIRST_PRINTING : RESTATED).has(stem))
    .map((word) => (isImplied(word.stem) ? { ...word, weight: word.weight * IMPLIED } : word));
}

export function amountOf(words: Word[], most = MOST_WORDS): number {
  return Math.min(
    most,
    words.reduce((sum, { weight }) => sum + Math.min(1, weight), 0),
  );
}

function contrasts({ weight }: Word): boolean {
  return weight > 1;
}

/** On its own statement, a row that starts with the term's name is the term, unless it goes on to contrast with it. */
function isLongForm({ line: { statement, label }, match }: Contender, { item }: Sought, extra: Word[]): boolean {
  if (!statement || statement !== item.term?.lineItem?.statement || !match || match.loose) return false;
  const first = label.words.find(({ weight }) => weight > 0)?.stem ?? '';
  return match.explains.has(first) && !extra.some((word) => contrasts(word) && !NEGATING.has(word.stem));
}

function addField(
  tally: Tally,
  field: Field,
  extra: Word[],
  usual: Feature,
  contender: Contender,
  sought: Sought,
): void {
  const { line, match } = contender;
  if (extra.length === 0) return;
  const amount = amountOf(extra);
  if (match?.known && (sought.narrowing.length === 0 || field === line.label)) return;
  if (field === line.label && isLongForm(contender, sought, extra))
    return void tally.add('longFormExtra', Math.min(2, amount));

  const inTwoSteps = (first: Feature, further: Feature): unknown =>
    tally.add(first, Math.min(1, amount)).add(further, Math.max(0, amount - 1));
  if (field === match?.field) inTwoSteps('termLabelExtra', 'termLabelMoreExtra');
  else if (usual === 'statementParentExtra') return void tally.add(usual, amount);
  else if (sought.narrowing.some((word) => likenessIn(word, field))) inTwoSteps('shortenedExtra', 'shortenedMoreExtra');
  else if (usual === 'labelExtra') inTwoSteps(usual, 'labelMoreExtra');
  else tally.add(usual, amount);
  tally.add('contrast', extra.some(contrasts));
}

/** Beside its cost and what has been written off, a thing's net amount is the thing itself, however that is headed. */
function isNetColumn({ header }: Line, others: Line[]): boolean {
  return (
    NET.test(header.text) && others.some((other) => WRITTEN_OFF.test(other.header.text) && !NET.test(other.header.text))
  );
}

/** What is held in a security is its fair value, unless its table gives a carrying amount too. */
function isCarriedAtFairValue({ header }: Line, others: Line[]): boolean {
  const isPlain = header.words.every(({ stem, weight }) => weight === 0 || FAIR_VALUE.has(stem));
  return header.stems.has('fair') && isPlain && !others.some((other) => CARRYING.test(other.header.text));
}

/** "Total Property Portfolio", beside the columns of its parts, confines the figure to nothing. */
function isTotalColumn({ header }: Line, others: Line[]): boolean {
  const isTotal = ({ words }: Field): boolean => words[0]?.stem === 'total';
  const isAlike = (other: Line): boolean =>
    other.header.words.some((word) => isTelling(word) && header.stems.has(word.stem));
  return isTotal(header) && !others.some((other) => isTotal(other.header)) && others.some(isAlike);
}

function addRow(tally: Tally, contender: Contender, sought: Sought): void {
  const { line, match } = contender;
  const isWhole = match !== undefined && sought.narrowing.length === 0 && !match.agrees;
  // A word that a heading and the label both have sets the figure apart once.
  const counted = new Set<string>();
  const extraIn = (field: Field): Word[] =>
    unasked(field, contender, sought).filter(({ stem }) => !counted.has(stem) && counted.add(stem));
  const add = (field: Field, usual: Feature, extra = extraIn(field)): void =>
    addField(tally, field, extra, usual, contender, sought);
  // A header over all of a row's figures does not set one apart from another.
  const rivals = sought.descriptions.lines
    .ofFact(line.fact.id)
    .filter((other) => other !== line && !other.figures[0]?.change);
  const isShared = ({ stem }: Word): boolean =>
    rivals.length > 0 && !isWhole && rivals.every(({ header }) => header.stems.has(stem));
  const ofParent = line.statement ? 'statementParentExtra' : isWhole ? 'parentOfWholeExtra' : 'parentExtra';
  add(line.label, 'labelExtra');
  const inHeader = extraIn(line.header);
  const own = inHeader.filter((word) => !isShared(word));
  if (!match?.known) tally.add('sharedHeaderExtra', amountOf(inHeader.filter(isShared)));
  if (isTotalColumn(line, rivals) || (!isWhole && (isNetColumn(line, rivals) || isCarriedAtFairValue(line, rivals))))
    tally.add('netColumnExtra', amountOf(own));
  else add(line.header, rivals.length > 0 || isWhole ? 'rivalHeaderExtra' : 'headerExtra', own);
  const isColumnAsked = sought.narrowing.some((word) => likenessIn(word, line.header)) || sought.asked.has('cost');
  const hasNetColumn = rivals.some((other) => isNetColumn(other, [line, ...rivals]));
  tally.add('besideNetColumn', hasNetColumn && own.length > 0 && !isColumnAsked && !match?.known);
  for (const parent of line.parents) add(parent, ofParent);
}

function addSentence(tally: Tally, contender: Contender, sought: Sought): void {
  const { line, match } = contender;
  const { narrowing } = sought;
  const extra = match?.known ? [] : unasked(line.label, contender, sought);
  const amount = amountOf(extra);
  const isTermNamed = match?.field === line.label;
  if (match && narrowing.length === 0) tally.add('proseTermExtra', amount);
  else tally.add(isTermNamed && amount < 2 ? 'proseKindExtra' : 'proseExtra', amount);
  const head = line.label.words.findLast(({ start }) => start < line.label.text.search(AFTER_HEAD));
  tally.add('otherThing', head !== undefined && THINGS.has(head.stem) && extra.includes(head));
  const isUnnamed = !isTermNamed && !match?.known && !narrowing.some((word) => likenessIn(word, line.label));
  tally.add('proseUnnamed', isUnnamed).add('otherCounted', isUnnamed && extra.length > 0 && countsItsName(line));
}

/** Counts the words of the line's name that the question does not ask for. People shorten the names that they use. */
export function addExtraWords(tally: Tally, contender: Contender, sought: Sought): void {
  (contender.line.fact.row ? addRow : addSentence)(tally, contender, sought);
}
