import labelWords from '../../financials/lines/labelWords.json';
import { clauseOf, textAround } from '../../financials/lines/sentences';
import { stemsOf, type Word } from '../../text/words';
import { isAllSaid, isInName, likenessIn } from './coverage';
import { amountOf, unasked } from './extraWords';
import { isSize } from './ranges';
import type { Contender, Sought } from './sought';
import type { Tally } from './tally';

const REST = stemsOf(labelWords.rest);
const OF_WHOLE = /^(?:(?:,| and|, and) [\d.]+(?:%| percent))*(?:, respectively)?,? of /;

/** Counts the unasked words around the line, which may confine it to something else: "represented by unions". */
export function addSurroundings(tally: Tally, contender: Contender, sought: Sought): void {
  const { line, match } = contender;
  if (line.statement || (match?.agrees && sought.narrowing.length === 0)) return;
  const isOwn = ({ stem }: Word): boolean =>
    !line.label.stems.has(stem) && (line.fact.row !== undefined || clauseOf(line).stems.has(stem));
  const around = unasked(line.caption, contender, sought).filter(isOwn);
  const above = line.sections.slice(0, 1).flatMap((section) => unasked(section, contender, sought));
  tally.add(line.fact.row ? 'captionExtra' : 'clauseExtra', Math.log1p(amountOf(around, Infinity)));
  tally.add('sectionExtra', Math.log1p(amountOf(above, Infinity)));
}

/** The row "United States" under "Long-lived assets by country" has all of "US long-lived assets" for its name. */
export function addCaption(tally: Tally, contender: Contender, sought: Sought): void {
  const { line } = contender;
  const rest = sought.narrowing.filter((word) => !isInName(word, line));
  if (!line.fact.row || line.statement || rest.length < 2) return;
  const isPhrase = line.caption.words.some((_, at, words) =>
    rest.every(({ stem }, by) => words[at + by]?.stem === stem),
  );
  const isPlain = [line.label, line.header].every((field) => amountOf(unasked(field, contender, sought)) === 0);
  tally.add('namedByCaption', isPhrase && isPlain && !rest.some(({ stem }) => line.sections[0]?.stems.has(stem)));
}

/** A sentence's names are read less surely than a row's, so where its figure stands among the words counts too. */
export function addPlaceInSentence(tally: Tally, { line }: Contender, { item, narrowing, isOfSize }: Sought): void {
  if (line.fact.row) return;
  const typed = [...item.words, ...(item.typed ?? [])];
  const clause = clauseOf(line);
  const [figure] = line.figures;
  tally.add('partOfAmount', clause.isPart);
  const isOfFirstKind = line.fact.figures[0]!.unit.kind === figure!.unit.kind;
  tally.add('laterInSentence', line.fact.figures.find(({ unit }) => unit.kind === figure!.unit.kind) !== figure);
  tally.add('everyWordInClause', narrowing.length > 1 && narrowing.every((word) => likenessIn(word, clause)));
  const lacksRest = typed.some((word) => REST.has(word.stem) && !likenessIn(word, line.label));
  if (isOfSize || lacksRest) tally.add(isOfSize ? 'asSize' : 'sizeForRest', isSize(line));
  const picksPart = (word: Word): boolean => Boolean(likenessIn(word, clause) && !likenessIn(word, clause.opening));
  tally.add('unaskedPart', clause.isPart && isOfFirstKind && !typed.some(picksPart));
  if (item.unit !== 'percent' || figure!.unit.kind !== 'percent' || figure!.change || narrowing.length === 0) return;
  const isShare = clause.isPart || OF_WHOLE.test(textAround(figure!, line.fact)[1]);
  tally.add('shareInWords', isShare && isAllSaid(line, narrowing));
}

/** A tag is a second name for a figure, which tells apart two that a sentence or a table words alike. */
export function addConcept(tally: Tally, contender: Contender, sought: Sought): void {
  const { concept, members } = contender.line;
  const { narrowing } = sought;
  if (!concept || narrowing.length === 0) return;
  const named = narrowing.filter((word) => [concept, ...members].some((field) => likenessIn(word, field)));
  tally.add('conceptAgrees', named.length / narrowing.length);
  tally.add('conceptExtra', Math.log1p(amountOf(unasked(concept, contender, sought), Infinity)));
}
