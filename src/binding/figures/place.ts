import labelWords from '../../financials/lines/labelWords.json';
import type { Field, Line } from '../../financials/lines/lines';
import { isEffect, isMove } from '../../financials/lines/sentences';
import { stemsOfName } from '../../financials/terms';
import type { Item } from '../../query/expression';
import { stemsOf, type Word } from '../../text/words';
import { addBasis, CHANGE } from './basis';
import { isInName, likenessIn } from './coverage';
import { asksForEffect } from './effects';
import { asksAny, asksForCover, asksForOriginal, isOfMove, isTelling, type Contender, type Sought } from './sought';
import { addSubset } from './subsets';
import { hasFeature, type Tally } from './tally';
import type { TermMatch } from './termMatch';

const COMPARATIVE = /^(?:more|fewer|higher|lower)\b/i;
const THAN = /^,?(?: or [\d.]+%,?)? (?:more|less|fewer|higher|lower|greater) than\b/i;
const SPENDING = /^spen[dt]/i;
const FLOWING = stemsOf(labelWords.flowing);
const CHANGE_IN = /^(?:net )?changes? in (?!(?:\w+ )?(?:fair value|estimate))/i;
const MOVEMENTS = /\bchanges? in .*(?:assets|working capital)/i;

/** "Net sales" and "total net sales" mean the row "Net sales", although "revenue" would mean the total below it. */
function isAsTyped({ typed = [], term }: Item, { label }: Line): boolean {
  const stems = new Set(typed.map((word) => word.stem));
  if (!label.stems.has('total')) stems.delete('total');
  const isOwnName = [...stemsOfName(term?.term ?? '')].every((stem) => stems.has(stem));
  return (
    stems.size > 1 &&
    !isOwnName &&
    stems.size === label.words.length &&
    label.words.every(({ stem }) => stems.has(stem))
  );
}

/** Where a line item is the parent's share, another row for it is the group's, and is meant only if a word says so. */
function isGroups(item: Item, line: Line): boolean {
  const hasOwners = item.term?.lineItem?.labels.some((label) => label.includes('*')) ?? false;
  const isNamed = item.words.some((word) => isInName(word, line)) || item.typed?.some(({ stem }) => stem === 'total');
  return hasOwners && !isNamed && !isAsTyped(item, line);
}

function addStatement(tally: Tally, { line, match }: Contender, sought: Sought): void {
  const { item, narrowing, preferences, descriptions } = sought;
  const { statement, figures, fact } = line;
  const home = item.term?.lineItem?.statement;
  const named = preferences.statements;
  if (!statement) {
    tally.add('inSentence', !fact.row);
    // A pasted table has no statement that could confirm it.
    const hasHome = home !== undefined && descriptions.lines.filing.tables.some((table) => table.statement === home);
    tally.add('unconfirmedInNotes', narrowing.length === 0 && hasHome && !match?.agrees && !figures[0]!.forecast);
  } else if (home && statement !== home)
    tally.add(
      home === 'balance' && statement === 'cash-flow' && figures[0]!.period?.months !== 0
        ? 'cashFlowForBalance'
        : 'otherStatement',
    );
  else if (!home && match?.loose && statement === 'cash-flow') tally.add('flowForBalance');
  else tally.add('onEquityStatement', statement === 'equity' && !match && !named.includes(statement));

  if (named.length > 0 && !(statement && named.includes(statement)))
    tally.add(home && statement === home ? 'homeNotNamed' : 'notStatementNamed');
  tally.add(
    'flowForBalance',
    home === 'balance' && statement !== home && figures.every(({ period }) => period?.months),
  );
  const isSpending = item.words.some(({ text }) => SPENDING.test(text));
  const isFlowAsked = home === 'income' || home === 'cash-flow' || isSpending;
  const isHeld = statement === 'balance' || (isSpending && figures.every(({ period }) => period?.months === 0));
  tally.add('balanceForFlow', isFlowAsked && isHeld);
  const isFlowWord = (word: Word): boolean => FLOWING.has(word.stem) && !isInName(word, line);
  const isBalance = fact.row !== undefined && figures.every(({ period }) => period?.months === 0);
  tally.add('closingForFlow', isBalance && !isFlowAsked && item.words.some(isFlowWord));
}

/** How many of the members that confine a line the question does not name. A tag and the page may name one differently. */
function unaskedMembers(line: Line, { item: { term, typed = [] }, asked, descriptions }: Sought): number {
  // A note's line item may have its member in its name, as "pension service cost" and "RSUs granted" do.
  const concept = line.concept ?? descriptions.of(line).concept;
  const own = term?.lineItem?.statement
    ? []
    : typed.filter((word) => isTelling(word) && !concept?.stems.has(word.stem));
  const isAsked = ({ stem, weight }: Word): boolean =>
    weight > 0 && (asked.has(stem) || own.some((word) => word.stem === stem));
  // The member "Product" is all that "cost of products" can be.
  const isInTerm = (words: Word[]): boolean =>
    term !== undefined && words.length > 0 && words.every(({ stem }) => stemsOfName(term.term).has(stem));
  const isUnasked = ({ words }: Field): boolean => !words.some(isAsked) && !isInTerm(words.filter(isTelling));
  const namings = [line.members, descriptions.of(line).members].filter(({ length }) => length > 0);
  return namings.length > 0 ? Math.min(2, ...namings.map((members) => members.filter(isUnasked).length)) : 0;
}

/** A line item on its own means the whole company's, and one that other words narrow does not. */
function addScope(tally: Tally, line: Line, match: TermMatch, sought: Sought): void {
  const { item, narrowing, descriptions } = sought;
  if (narrowing.length > 0) {
    // "Finished goods inventory" names the note that the line item is in, and no part of it.
    const isOwn = (word: Word): boolean =>
      isInName(word, line) || (!item.term?.lineItem?.statement && likenessIn(word, line.caption) !== undefined);
    if (match.agrees) tally.add('wholeForPart', !narrowing.some(isOwn));
    else tally.add('inBreakdown', match.inBreakdown);
    return;
  }
  const isMember = line.members.length > 0 || descriptions.of(line).members.length > 0;
  tally
    .add(item.term?.lineItem?.statement ? 'looseName' : 'looseNoteName', match.loose && !match.agrees)
    .add(
      line.fact.row || line.concept ? 'partOfCompany' : 'partInProse',
      !match.agrees && unaskedMembers(line, sought) > 0,
    );
  tally.add('oneOfSeveral', !match.agrees && hasFeature(match, 'termByMeaning'));
  tally.add('repeatsItem', match.agrees === true && !match.chosen);
  if (match.agrees !== false || isMember) return;
  if (line.statement === undefined || line.statement !== item.term?.lineItem?.statement) tally.add('differsFromItem');
  else {
    tally.add('differsOnStatement').add('asTyped', isAsTyped(item, line));
    tally.add('groupForParent', isGroups(item, line));
  }
}

/** Whether a sentence's figure is how much more or less something is: "$7.8 billion higher than at the year end". */
export function isComparison({ fact, label, figures }: Line): boolean {
  if (fact.row) return false;
  return COMPARATIVE.test(label.text) || THAN.test(fact.text.slice(figures[0]!.span.end - fact.span.start));
}

/** A change in something, in its own column or among the cash flows, is not its level. */
function isChange(line: Line, { term }: Item): boolean {
  if (isComparison(line) || (line.fact.row && !line.statement && CHANGE_IN.test(line.label.text))) return true;
  const mayBeMovement = line.statement === 'cash-flow' && !term?.lineItem?.statement;
  return (
    line.figures[0]?.change ?? (mayBeMovement && [...line.parents, line.label].some(({ text }) => MOVEMENTS.test(text)))
  );
}

/** The consolidated statement comes first, unless the question narrows the item or names another place or basis. */
export function addPlace(tally: Tally, contender: Contender, sought: Sought): void {
  const { line, match } = contender;
  addStatement(tally, contender, sought);
  tally.add('notOnCover', asksForCover(sought) && line.fact.section.length > 0);
  tally.add(line.fact.row ? 'unaskedMember' : 'memberInProse', unaskedMembers(line, sought));
  // A figure as first reported is bound to differ from today's.
  const isOriginal = asksForOriginal(sought) && sought.descriptions.of(line).meaning.basis === 'previously-reported';
  if (match && !isOriginal) addScope(tally, line, match, sought);
  const isMoveAsked = isMove(line) ? sought.item.words.some(isOfMove) : asksForEffect(sought);
  if (isChange(line, sought.item)) tally.add(isMoveAsked || asksAny(sought, CHANGE) ? 'changeAsked' : 'change');
  else tally.add('unaskedEffect', isEffect(line.figures[0]!) && !isMoveAsked);
  addSubset(tally, line, sought);
  addBasis(tally, line, sought);
}
