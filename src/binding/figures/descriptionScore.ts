import labelWords from '../../financials/lines/labelWords.json';
import type { Field, Line, Lines } from '../../financials/lines/lines';
import { stemsOf, type Word } from '../../text/words';
import { isInClause, presence } from './coverage';
import type { Sought } from './placeScore';
import type { TermMatch } from './termMatch';

const OWNERS = stemsOf(`${labelWords.owners} common attributable`);
const NEGATING = stemsOf(labelWords.negating);
const SOLD = stemsOf(labelWords.sold);

/** One line, as it is held against one item. */
interface Held extends Pick<Sought, 'item' | 'asked' | 'narrowing'> {
  line: Line;
  match: TermMatch | undefined;
  lines: Lines;
}

/** The weight of a field's words that the question does not ask for. */
function leftOver(field: Field, { item, asked, match, lines }: Held): number {
  const company = field.stems.has(lines.company[0] ?? '') ? lines.company : [];
  // A product or a region that is named alone stands for its sales.
  const isImplied = ({ stem }: Word): boolean => OWNERS.has(stem) || (!item.term && SOLD.has(stem));
  let sum = 0;
  for (const word of field.words) {
    if (word.weight === 0 || match?.explains.has(word.stem) || presence(word, { stems: asked }) > 0) continue;
    sum += word.weight * (company.includes(word.stem) ? 0.1 : isImplied(word) ? 0.25 : 1);
  }
  return sum;
}

function isTaggedTotal({ line, match }: Held): boolean {
  return match !== undefined && match.field === line.concept && line.members.length === 0;
}

/** On its own statement, a row that starts with the term's name is the term, unless it goes on to contrast with it. */
function isLongForm({ item, line: { statement, label }, match }: Held): boolean {
  if (!statement || statement !== item.term?.lineItem?.statement || !match || match.loose) return false;
  const contrasts = ({ weight, stem }: Word): boolean => weight > 1 && !match.explains.has(stem) && !NEGATING.has(stem);
  return match.explains.has(label.words.find(({ weight }) => weight > 0)?.stem ?? '') && !label.words.some(contrasts);
}

function fieldCost(field: Field, usual: number, most: number, held: Held): number {
  const isMatched = field === held.match?.field;
  const isShortened = !isMatched && held.narrowing.some((word) => presence(word, field) > 0);
  const rate = isTaggedTotal(held) ? 0.05 : isShortened ? Math.min(usual, 0.45) : isMatched ? 1.3 : usual;
  const sum = rate * leftOver(field, held);
  // However long a name is, one word of it is enough to call it by.
  if (isShortened && sum > 1) return 1 + (sum - 1) / 3;
  return Math.min(field === held.line.label && isLongForm(held) ? 1.1 : isMatched ? 3.5 : most, sum);
}

function sentenceCost(held: Held): number {
  const { line, match, narrowing } = held;
  const sum = isTaggedTotal(held) ? 0 : leftOver(line.label, held);
  if (match && narrowing.length === 0) return Math.min(2.5, 0.7 * sum);
  const isNamed = match?.field === line.label || narrowing.some((word) => presence(word, line.label) > 0);
  // One word more makes a kind of the thing, as in "political advertising revenue". Many are only loose wording.
  const isKind = match?.field === line.label && sum < 2;
  return Math.min(1.2, (isKind ? 0.8 : 0.35) * sum) + (isNamed ? 0 : isInClause(line, narrowing) ? 0.15 : 0.5);
}

function rowCost(held: Held): number {
  const { line, match, narrowing, lines } = held;
  const isWhole = match !== undefined && narrowing.length === 0 && !match.consolidated;
  const [usual, most] = [line.statement ? 0.04 : isWhole ? 0.5 : 0.25, isWhole ? 1.5 : 0.6];
  const parents = line.parents.reduce((sum, parent) => sum + fieldCost(parent, usual, most, held), 0);
  // A header over all of a row's figures does not set one apart from another.
  const hasRivals = lines.ofFact(line.fact.id).some((other) => other !== line && !other.figures[0]?.change);
  const header = fieldCost(line.header, hasRivals || isWhole ? 0.9 : 0.5, 2.2, held);
  return fieldCost(line.label, 1.2, 3.5, held) + header + parents;
}

/** Lower for every word of the line that the question does not ask for. People shorten the names that they use. */
export function descriptionScore(line: Line, match: TermMatch | undefined, sought: Sought, lines: Lines): number {
  const held = { item: sought.item, asked: sought.asked, narrowing: sought.narrowing, line, match, lines };
  return -(line.fact.row ? rowCost(held) : sentenceCost(held));
}
