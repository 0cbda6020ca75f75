import { termsOf } from '../../financials/terms';
import { isNumerical } from '../../query/clauses/clauses';
import { queryOf, selecting } from '../../query/derive';
import { flowPower } from '../../query/flowPower';
import { combined } from '../../query/followUp/edits';
import { editQuery } from '../../query/followUp/followUp';
import { DEMONSTRATIVE, namesSubject, phraseOf, type Phrase } from '../../query/followUp/phrase';
import { needsEarlier, readSaid, worksOnThat, type Said } from '../../query/followUp/said';
import { PLAINLY } from '../../query/grammar/grammar';
import { ANSWERS_REMEMBERED, type Answer } from '../answer';
import { notFound } from '../notFound';
import { answerEdit, fromSameRows } from './answerEdit';
import { answerFrom, buildingOn } from './builtOn';
import { CLEAR, GUESSED, presentationOf, programOf, type Combination } from './combination';
import { operandsOf } from './operands';
import { quantityOf, queryAnswered, type Quantity } from './quantity';
import { couldName, namesInFull, recall, type Conversation } from './recall';
import { fromNamedSides, resolveCalculation } from './resolve';
import type { Setting } from './setting';
import { spelledOut } from './spelledOut';
import { periodsUnderDiscussion } from './unnamed';

const MULTIPLE = { as: 'ratio' } as const;
const NOTHING_BEFORE = 'This reads as a follow-up, but there is no earlier answer for it to follow. Ask it in full.';
const NOTHING_TO_BUILD_ON = 'This builds on the previous answer, which was not found or is out of date.';
const NOT_UNDERSTOOD = 'This could not be worked out from the previous answer. Ask it in full.';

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
  // A balance over a flow is quoted as a multiple.
  const isMultiple = operator === 'divide' && flowPower(select, termsOf(glossary)) < 0;
  const presentation = { ...(isMultiple ? MULTIPLE : presentationOf(combination)), ...said.presentation };
  const query = { ...selecting(select, like), asking: PLAINLY, presentation };
  const answer = answerFrom(query, programOf(combination), bases, filing);
  return answer && (operator !== 'share' || answer.unit === 'percent')
    ? buildingOn(bases, answer, certainty)
    : undefined;
}

/** A question that stands alone but could not be answered surely, where the conversation has already found its rows. */
function fromWhatWasFound(said: Said, conversation: Conversation, setting: Setting): Answer | undefined {
  const combination = fromNamedSides(said, conversation);
  if (combination) return answerCombination(combination, said, setting);
  if (!namesSubject(said) || said.calculation || (said.continues && !said.isSentence)) return undefined;
  const known = conversation.quantities
    .flatMap((each) => [each, ...operandsOf(each)])
    .filter((each) => each.steps && !each.answer?.edited && couldName(said, each));
  const earlier = known.find((each) => namesInFull(said, each, conversation)) ?? known[0];
  if (!earlier) return undefined;
  const like = selecting(earlier.select, queryAnswered(earlier.answer!, setting));
  // With no period to tell it by, every word must be the earlier answer's, even after a "that".
  const isPlain = said.periods.length === 0 && !earlier.kind && !said.tokens.some(({ cue }) => cue);
  const isAskedAgain = isPlain && couldName({ ...said, text: '' }, earlier);
  const query =
    editQuery(like, said, { ...setting, isSameSubject: true, discussed: periodsUnderDiscussion(conversation) }) ??
    (isAskedAgain ? { ...like, presentation: said.presentation } : undefined);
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
    const query = { ...selecting(select, like), asking: PLAINLY, presentation: {} };
    return quantityOf(await answerEdit(query, operandsOf(previous).at(-1) ?? previous, said, setting), setting);
  });
  if (combination) return answerCombination(combination, said, setting) ?? notFound(question, [NOT_UNDERSTOOD]);

  // "That amount ceded in 2007", after a ratio, is about one of its sides.
  const isPointed =
    DEMONSTRATIVE.test(said.text) && namesSubject(said) && !said.calculation && previous.periods.length < 2;
  const sides = isPointed ? operandsOf(previous).filter((side) => couldName(said, side)) : [];
  const earlier =
    sides.length === 1 ? sides[0]! : ((said.sameAs && recall(said.sameAs, undefined, conversation)) ?? previous);
  const query = editQuery(
    earlier === previous ? like : { ...selecting(earlier.select, like), asking: PLAINLY, presentation: {} },
    said,
    { ...setting, discussed: periodsUnderDiscussion(conversation) },
  );
  const edited = query && (await answerEdit(query, earlier, said, setting));
  if (edited?.status === 'answered') return edited;
  if (edited?.status === 'unsure') {
    const known = fromNamedSides(said, conversation);
    return (known && answerCombination(known, said, setting)) ?? edited;
  }
  const mayStandAlone = said.isSentence && namesSubject(said) && !said.samePeriod && !said.points;
  if (edited && !mayStandAlone) return fromWhatWasFound(said, conversation, setting) ?? edited;
  if (worksOnThat(said)) return notFound(question, [NOT_UNDERSTOOD]);
  const alone = await setting.ask(question);
  if (alone.status === 'answered') return edited ? buildingOn([], alone, GUESSED) : alone;
  return fromWhatWasFound(said, conversation, setting) ?? alone;
}

/** "That divided by 2?" and "what rate does this represent?" name nothing to make a table of, or to find a passage on. */
export function worksOnValues(question: string, context: Pick<Setting, 'filing' | 'glossary'>): boolean {
  const said = readSaid(question, context);
  return (
    worksOnThat(said) ||
    ((said.points || (said.samePeriod && said.count !== undefined)) && !namesSubject(said) && isNumerical(said.text))
  );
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
  const words = spelledOut(question, conversation.quantities, setting.filing);
  if (words === question) return { ...(await answerFollowUp(question, said, conversation, setting)), question };
  const answer = await answerFollowUp(words, readSaid(words, setting), conversation, setting);
  return { readAs: words, ...answer, question };
}
