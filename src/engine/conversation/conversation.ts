import { termsOf } from '../../financials/terms';
import { figuresOf } from '../../program/operands';
import { isNumerical } from '../../query/clauses/clauses';
import { queryOf, selecting } from '../../query/derive';
import { describe, topicOf } from '../../query/describe';
import { combined, subjectOf } from '../../query/followUp/edits';
import { editQuery } from '../../query/followUp/followUp';
import { namesSubject, phraseOf, type Context, type Phrase } from '../../query/followUp/phrase';
import { needsEarlier, readSaid, worksOnThat, type Said } from '../../query/followUp/said';
import { keepQuery } from '../../query/kept';
import type { Query } from '../../query/query';
import { itemsIn } from '../../query/rewrite';
import type { Span } from '../../text/span';
import { ANSWERS_REMEMBERED, type Answer } from '../answer';
import { notFound } from '../notFound';
import { answerFrom, buildingOn } from './builtOn';
import { CLEAR, GUESSED, presentationOf, programOf, type Combination } from './combination';
import { operandsOf, quantityOf, queryAnswered, subjectWords, type Quantity } from './quantity';
import { couldName, namesInFull, type Conversation } from './recall';
import { fromNamedSides, resolveCalculation } from './resolve';
import { reusedSteps } from './reuse';
import { periodsUnderDiscussion } from './unnamed';

const NOTHING_BEFORE = 'This reads as a follow-up, but there is no earlier answer for it to follow. Ask it in full.';
const NOTHING_TO_BUILD_ON = 'This builds on the previous answer, which was not found or is out of date.';
const NOT_UNDERSTOOD = 'This could not be worked out from the previous answer. Ask it in full.';
const NOT_IN_CHOSEN_ROWS = 'The rows that you chose for the earlier answer do not give this. Ask it in full.';

export interface Setting extends Context {
  /** The part of the filing's text that the analyst has selected. */
  within?: Span;
  /** Answers a question that stands alone. */
  ask: (question: string) => Promise<Answer>;
  /** Answers the query that a follow-up was read as. */
  value: (query: Query) => Promise<Answer>;
}

/** The answer to an edited query from an earlier quantity's own rows, unless the analyst has said to look elsewhere. */
function fromSameRows(query: Query, earlier: Quantity, said: Said, setting: Setting): Answer | undefined {
  const { filing, within } = setting;
  const base = earlier.answer;
  const reused = base && said.statements.length === 0 && !query.basis && reusedSteps(query.select, earlier, setting);
  if (!reused) return undefined;
  if (within && figuresOf(reused.steps).some(({ span }) => span.end < within.start || span.start > within.end))
    return undefined;
  const presentation = { ...reused.presentation, ...query.presentation };
  const answer = answerFrom({ ...query, presentation }, reused.steps, [base], filing);
  const formula = topicOf(query.select) === topicOf(earlier.select) && earlier.steps === base.steps && base.formula;
  return answer && { ...answer, ...(formula && { formula }) };
}

/** An edit of an earlier query: "and in 2023?", "what about Europe?". */
async function answerEdit(query: Query, earlier: Quantity, said: Said, setting: Setting): Promise<Answer> {
  const bases = earlier.answer ? [earlier.answer] : [];
  const reused = fromSameRows(query, earlier, said, setting);
  if (reused) return buildingOn(bases, reused, CLEAR);
  const { expression } = keepQuery(query);
  const chosen = earlier.answer?.edited ? itemsIn(earlier.select).map(({ text }) => text) : [];
  // Looking afresh would find the figure that the analyst had swapped out.
  const keepsChosen = itemsIn(query.select).some(
    ({ text, words }) => chosen.includes(text) && itemsIn(earlier.select).some((item) => item.words === words),
  );
  const answer = keepsChosen ? notFound(query.text, [NOT_IN_CHOSEN_ROWS]) : await setting.value(query);
  const readAs =
    answer.expression && query.text === describe(query.select) ? queryAnswered(answer, setting).text : query.text;
  // The doubt about an earlier figure is none about another line item's.
  const isOfSame = subjectWords(earlier) === topicOf(subjectOf(query.select));
  return buildingOn(isOfSame ? bases : [], { expression, ...answer, readAs });
}

/** Arithmetic over earlier answers: "and the difference?", "that over the 2023 value?". */
function answerCombination(combination: Combination, said: Said, { filing, glossary }: Setting): Answer | undefined {
  const { operator, quantities, overTime, certainty } = combination;
  const bases = [...new Set(quantities.flatMap(({ answer }) => answer ?? []))];
  const select = combined(
    operator,
    quantities.map((each) => each.select),
    termsOf(glossary),
    overTime,
  );
  const like = bases[0] ? queryAnswered(bases[0], { filing, glossary }) : queryOf(select, '');
  const presentation = { ...presentationOf(combination), ...said.presentation };
  const query = { ...selecting(select, like), asking: { percent: false, points: false }, presentation };
  const answer = answerFrom(query, programOf(combination), bases, filing);
  return answer && (operator !== 'share' || answer.unit === 'percent')
    ? buildingOn(bases, answer, certainty)
    : undefined;
}

/** A question that stands alone but could not be answered surely, where the conversation has already found its rows. */
function fromWhatWasFound(said: Said, conversation: Conversation, setting: Setting): Answer | undefined {
  const combination = fromNamedSides(said, conversation);
  if (combination) return answerCombination(combination, said, setting);
  if (!namesSubject(said) || said.calculation) return undefined;
  const known = conversation.quantities
    .flatMap((each) => [each, ...operandsOf(each)])
    .filter((each) => each.steps && !each.answer?.edited && couldName(said, each));
  const earlier = known.find((each) => namesInFull(said, each, conversation)) ?? known[0];
  if (!earlier) return undefined;
  const like = selecting(earlier.select, queryAnswered(earlier.answer!, setting));
  const query = editQuery(like, said, { ...setting, isSameSubject: true });
  const answer = query && fromSameRows(query, earlier, said, setting);
  return answer && buildingOn([earlier.answer!], answer, namesInFull(said, earlier, conversation) ? CLEAR : GUESSED);
}

async function answerFollowUp(
  question: string,
  said: Said,
  conversation: Conversation,
  setting: Setting,
): Promise<Answer> {
  const [previous] = conversation.quantities as [Quantity];
  if (worksOnThat(said) && previous.answer?.value === null) return notFound(question, [NOTHING_TO_BUILD_ON]);
  const like = queryAnswered(previous.answer!, setting);
  const combination = await resolveCalculation(said, conversation, async (select) => {
    const query = { ...selecting(select, like), asking: { percent: false, points: false }, presentation: {} };
    return quantityOf(await answerEdit(query, operandsOf(previous).at(-1) ?? previous, said, setting), setting);
  });
  if (combination) return answerCombination(combination, said, setting) ?? notFound(question, [NOT_UNDERSTOOD]);

  const query = editQuery(like, said, { ...setting, discussed: periodsUnderDiscussion(conversation) });
  const edited = query && (await answerEdit(query, previous, said, setting));
  const mayStandAlone = !query || (said.isSentence && namesSubject(said) && !said.samePeriod && !said.points);
  if (edited && (edited.value !== null || !mayStandAlone)) return edited;
  if (worksOnThat(said)) return notFound(question, [NOT_UNDERSTOOD]);
  const alone = await setting.ask(question);
  if (alone.status === 'answered') return edited ? buildingOn([], alone, GUESSED) : alone;
  return fromWhatWasFound(said, conversation, setting) ?? alone;
}

/** Answers a question that may follow up on earlier answers, which come oldest first. */
export async function answerInConversation(question: string, answers: Answer[], setting: Setting): Promise<Answer> {
  const said = readSaid(question, setting);
  if (!isNumerical(said.text)) return setting.ask(question);
  // Arithmetic that came to nothing leaves "that" as it was, for another try.
  const stands = (answer: Answer): boolean =>
    answer.status !== 'not-found' ||
    answer.expression !== undefined ||
    !needsEarlier(readSaid(answer.question, setting));
  const recent = answers.slice(-ANSWERS_REMEMBERED).filter(stands).reverse();
  if (recent.length === 0) return needsEarlier(said) ? notFound(question, [NOTHING_BEFORE]) : setting.ask(question);

  const phrases = new Map<string, Phrase>();
  const read = (text: string): Phrase => phrases.get(text) ?? phrases.set(text, phraseOf(text, setting)).get(text)!;
  const conversation = { ...setting, quantities: recent.map((answer) => quantityOf(answer, setting)), read };
  return { ...(await answerFollowUp(question, said, conversation, setting)), question };
}
