import labelWords from '../../financials/lines/labelWords.json';
import type { Field } from '../../financials/lines/lines';
import { stemsOf, type Word } from '../../text/words';
import { likenessIn } from './coverage';
import { NEGATING, type Contender, type Sought } from './sought';
import type { Feature, Tally } from './tally';

const OWNERS = stemsOf(`${labelWords.owners} common attributable`);
const SOLD = stemsOf(labelWords.sold);
/** What a column says of itself that "as originally reported" asks for. */
const FIRST_PRINTING = stemsOf('previously originally reported filed stated presented');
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
  return field.words
    .filter(({ stem, weight }) => weight > 0 && !asked.has(stem) && !match?.explains.has(stem))
    .filter(({ stem }) => item.basis !== 'original' || !FIRST_PRINTING.has(stem))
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

function addField(tally: Tally, field: Field, usual: Feature, contender: Contender, sought: Sought): void {
  const { line, match } = contender;
  const extra = unasked(field, contender, sought);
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

function addRow(tally: Tally, contender: Contender, sought: Sought): void {
  const { line, match } = contender;
  const isWhole = match !== undefined && sought.narrowing.length === 0 && !match.agrees;
  // A header over all of a row's figures does not set one apart from another.
  const hasRivals = sought.descriptions.lines
    .ofFact(line.fact.id)
    .some((other) => other !== line && !other.figures[0]?.change);
  const ofParent = line.statement ? 'statementParentExtra' : isWhole ? 'parentOfWholeExtra' : 'parentExtra';
  addField(tally, line.label, 'labelExtra', contender, sought);
  addField(tally, line.header, hasRivals || isWhole ? 'rivalHeaderExtra' : 'headerExtra', contender, sought);
  for (const parent of line.parents) addField(tally, parent, ofParent, contender, sought);
}

function addSentence(tally: Tally, contender: Contender, sought: Sought): void {
  const { line, match } = contender;
  const { narrowing } = sought;
  const extra = match?.known ? [] : unasked(line.label, contender, sought);
  const amount = amountOf(extra);
  const isTermNamed = match?.field === line.label;
  if (match && narrowing.length === 0) tally.add('proseTermExtra', amount);
  else tally.add(isTermNamed && amount < 2 ? 'proseKindExtra' : 'proseExtra', amount);
  tally.add('proseUnnamed', !isTermNamed && !match?.known && !narrowing.some((word) => likenessIn(word, line.label)));
}

/** Counts the words of the line's name that the question does not ask for. People shorten the names that they use. */
export function addExtraWords(tally: Tally, contender: Contender, sought: Sought): void {
  (contender.line.fact.row ? addRow : addSentence)(tally, contender, sought);
}
