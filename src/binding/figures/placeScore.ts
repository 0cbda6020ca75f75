import type { Statement } from '../../filing/filing';
import type { Line } from '../../financials/lines/lines';
import type { Item } from '../../query/expression';
import { stemsOf, type Word } from '../../text/words';
import { directCoverage } from './coverage';
import type { TermMatch } from './termMatch';

/** What the rest of the question says about where to look. */
export interface Preferences {
  statements: Statement[];
  /** The ranker's probability for each fact that it retrieved, by id. */
  retrieved?: ReadonlyMap<string, number>;
}

/** An item, as it is being looked for. */
export interface Sought {
  item: Item;
  asked: ReadonlySet<string>;
  narrowing: Word[];
  preferences: Preferences;
}

/** What each way of being in the wrong place costs, as the logarithm of a chance. */
const COST = {
  inNotes: -0.2,
  inNotesUnconfirmed: -0.7,
  inSentence: -0.3,
  otherStatement: -0.5,
  notStatementNamed: -0.9,
  homeButNotNamed: -0.6,
  flowForBalance: -0.8,
  balanceForFlow: -1.5,
  cashFlowForBalance: -2.5,
  partOfCompany: -2,
  wholeForPart: -1,
  looseName: -1.3,
  runnerUp: -0.8,
  unaskedMember: -0.15,
  change: -1.5,
  changeAsked: -0.5,
};
const BREAKDOWN = 0.4;
const AS_TYPED = 0.9;
const COMPARATIVE = /^(?:more|fewer|higher|lower)\b/i;
const SPENDING = /^spen[dt]/i;
const MOVEMENTS = /\bchanges? in .*(?:assets|working capital)/i;

/** "Net sales" and "total net sales" mean the row "Net sales", although "revenue" would mean the total below it. */
function isAsTyped({ typed = [], term }: Item, { label }: Line): boolean {
  const stems = new Set(typed.map((word) => word.stem));
  if (!label.stems.has('total')) stems.delete('total');
  const isOwnName = [...stemsOf(term?.term ?? '')].every((stem) => stems.has(stem));
  return (
    stems.size > 1 &&
    !isOwnName &&
    stems.size === label.words.length &&
    label.words.every(({ stem }) => stems.has(stem))
  );
}

function statementScore({ statement, figures }: Line, match: TermMatch | undefined, sought: Sought): number {
  const home = sought.item.term?.lineItem?.statement;
  const named = sought.preferences.statements;
  let score = 0;
  if (!statement)
    score += sought.narrowing.length > 0 || !home || match?.consolidated ? COST.inNotes : COST.inNotesUnconfirmed;
  else if (home && statement !== home)
    score += home === 'balance' && statement === 'cash-flow' ? COST.cashFlowForBalance : COST.otherStatement;
  else if (!home && match?.loose && statement === 'cash-flow') score += COST.flowForBalance;
  else if (statement === 'equity' && !match && !named.includes(statement)) score += COST.otherStatement;
  if (named.length > 0 && !(statement && named.includes(statement)))
    score += home && statement === home ? COST.homeButNotNamed : COST.notStatementNamed;
  const isFlow = statement !== 'balance' && figures.every(({ period }) => period?.months);
  return home === 'balance' && isFlow ? score + COST.flowForBalance : score;
}

/** A line item on its own means the whole company's, and one that other words narrow does not. */
function scopeScore(line: Line, match: TermMatch, { item, narrowing }: Sought): number {
  if (narrowing.length > 0) {
    if (match.consolidated) return narrowing.some((word) => directCoverage(word, line) > 0) ? 0 : COST.wholeForPart;
    return match.breakdown ? BREAKDOWN : 0;
  }
  let score = line.members.length > 0 || match.consolidated === false ? COST.partOfCompany : 0;
  if (match.loose && !match.consolidated) score += COST.looseName;
  if (match.runnerUp) score += isAsTyped(item, line) ? AS_TYPED : COST.runnerUp;
  return score;
}

/** A change in something, in its own column or among the cash flows, is not its level. */
function isChange(line: Line, { term }: Item): boolean {
  if (!line.fact.row && COMPARATIVE.test(line.label.text)) return true;
  const mayBeMovement = line.statement === 'cash-flow' && !term?.lineItem?.statement;
  return (
    line.figures[0]?.change ?? (mayBeMovement && [...line.parents, line.label].some(({ text }) => MOVEMENTS.test(text)))
  );
}

/** The consolidated statement comes first, unless the question narrows the item or names another place. */
export function placeScore(line: Line, match: TermMatch | undefined, sought: Sought): number {
  const { item, asked } = sought;
  const unasked = line.members.filter(({ words }) => !words.some(({ stem, weight }) => weight > 0 && asked.has(stem)));
  let score = statementScore(line, match, sought) + COST.unaskedMember * Math.min(2, unasked.length);
  if (match) score += scopeScore(line, match, sought);
  if (line.statement === 'balance' && item.words.some(({ text }) => SPENDING.test(text))) score += COST.balanceForFlow;
  if (isChange(line, item)) score += asked.has('chang') ? COST.changeAsked : COST.change;
  return line.fact.row ? score : score + COST.inSentence;
}
