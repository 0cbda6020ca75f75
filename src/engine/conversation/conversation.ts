import type { Filing } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import type { Period } from '../../period/period';
import type { Presentation, Program } from '../../program/program';
import { attempt } from '../../program/work';
import { isNumerical } from '../../query/clauses/clauses';
import { readWishes } from '../../query/clauses/wishes';
import { ANSWERS_REMEMBERED, type Answer } from '../answer';
import { SURE } from '../judge/judge';
import { notFound } from '../notFound';
import { factsUsed } from '../supportingFacts';
import { presentationOf, programOf, wordingOf } from './combine';
import { resolveFollowUp } from './followUp';
import { partsOf, type Parts } from './parts';
import { quantityOf } from './quantity';
import type { Conversation } from './recall';
import { operatorOnThat, resolveCalculation } from './resolve';
import { reusedSteps } from './reuse';
import { periodsUnderDiscussion } from './unnamed';

/** The chance that an answer's own rows are the ones that a follow-up wants. */
const SAME_ROWS = 0.98;
const NOTHING_TO_BUILD_ON = 'This builds on the previous answer, which was not found or is out of date.';
const NOT_UNDERSTOOD = 'This could not be worked out from the previous answer. Ask it in full.';

export interface Setting {
  filing: Filing;
  glossary: Glossary;
  /** The analyst has selected where to look. */
  hasSelection?: boolean;
  /** Answers a question that stands alone. */
  ask: (question: string) => Promise<Answer>;
}

/** Lowers an answer's confidence to that of the weakest that it builds on. One that the analyst edited is beyond doubt. */
function buildingOn(bases: Answer[], answer: Answer, certainty = 1): Answer {
  if (answer.status === 'not-found') return answer;
  const doubted = bases.filter(({ edited, status }) => !edited && status !== 'not-found');
  const most = certainty * Math.min(1, ...doubted.map(({ confidence }) => confidence));
  const unsure = doubted.filter(({ status }) => status === 'unsure');
  const capped = <T extends { confidence: number }>(each: T): T => ({
    ...each,
    confidence: Math.min(each.confidence, most),
  });
  return {
    ...capped(answer),
    status: most < SURE || unsure.length > 0 ? 'unsure' : answer.status,
    alternatives: answer.alternatives.map(capped),
    notes: [
      ...answer.notes,
      ...unsure.map(({ readAs, question }) => `It builds on an unsure answer, to "${readAs ?? question}"`),
    ],
  };
}

/** An answer made of earlier answers' own steps. Undefined if they do not go together, as dollars and shares do not. */
function answerFrom(bases: Answer[], steps: Program, presentation: Presentation, filing: Filing): Answer | undefined {
  const { working } = attempt(steps, presentation);
  if (!working) return undefined;
  const definitions = bases.flatMap((base) => base.definitions);
  return {
    ...notFound('', []),
    ...working,
    status: 'answered',
    confidence: 1,
    generator: bases.length === 1 ? bases[0]!.generator : 'formula',
    facts: factsUsed(steps, filing),
    definitions: [...new Map(definitions.map((definition) => [definition.term, definition])).values()],
  };
}

/** Arithmetic over earlier answers: "and the difference?", "that over the 2023 value?". */
async function calculate(question: string, conversation: Conversation, setting: Setting): Promise<Answer | undefined> {
  const { filing, glossary, ask } = setting;
  const { text, presentation } = readWishes(question);
  if (!isNumerical(text)) return undefined;
  const combination = await resolveCalculation(text, conversation, async (side) =>
    quantityOf(await ask(side), filing, glossary),
  );
  if (!combination) return undefined;
  const bases = [...new Set(combination.quantities.flatMap(({ answer }) => answer ?? []))];
  const wishes = { ...presentationOf(combination), ...presentation };
  const answer = answerFrom(bases, programOf(combination), wishes, filing);
  if (!answer || (combination.operator === 'share' && answer.unit !== 'percent')) return undefined;
  return buildingOn(bases, { ...answer, readAs: wordingOf(combination) }, combination.certainty);
}

/** The previous question with something changed: "and in 2023?", "what about Europe?". */
async function rephrase(
  question: string,
  previous: Answer,
  discussed: Period[],
  setting: Setting,
): Promise<Answer | undefined> {
  const { filing, glossary, hasSelection, ask } = setting;
  const readAs = resolveFollowUp(question, previous, filing, glossary, discussed);
  if (readAs === question) return undefined;
  const asked = readWishes(question);
  const looksElsewhere = hasSelection === true || asked.statements.length > 0;
  const reused = !looksElsewhere && reusedSteps(readAs, previous, filing, glossary);
  if (reused) {
    const { presentation, formula }: Partial<Answer> = reused.isWhole ? previous : {};
    const wishes = { ...presentation, ...asked.presentation };
    const answer = answerFrom([previous], reused.steps, wishes, filing);
    if (answer) return buildingOn([previous], { ...answer, readAs, ...(formula && { formula }) }, SAME_ROWS);
  }
  // The question is asked afresh, which may repeat the mistake that the analyst had corrected.
  return buildingOn([{ ...previous, edited: false }], { ...(await ask(readAs)), readAs });
}

/** Answers a question that may follow up on earlier answers, which come oldest first. */
export async function answerInConversation(question: string, answers: Answer[], setting: Setting): Promise<Answer> {
  const { filing, glossary, ask } = setting;
  const phrases = new Map<string, Parts>();
  const read = (phrase: string): Parts => {
    if (!phrases.has(phrase)) phrases.set(phrase, partsOf(phrase, filing, glossary));
    return phrases.get(phrase)!;
  };
  // Arithmetic that came to nothing leaves "that" as it was, for another try.
  const stands = (answer: Answer): boolean => answer.status !== 'not-found' || !operatorOnThat(answer.question, read);
  const recent = answers.slice(-ANSWERS_REMEMBERED).filter(stands).reverse();
  const [previous] = recent;
  if (!previous) return ask(question);
  const conversation = { quantities: recent.map((answer) => quantityOf(answer, filing, glossary)), read };
  const onThat = operatorOnThat(question, read);
  if (onThat && previous.value === null) return notFound(question, [NOTHING_TO_BUILD_ON]);
  const calculated = await calculate(question, conversation, setting);
  if (calculated) return { ...calculated, question };
  // A share of "the total" is found by rephrasing. Anything else on "that" would get one side of it for an answer.
  const mayRephrase = onThat === undefined || onThat === 'share';
  const rephrased = mayRephrase && (await rephrase(question, previous, periodsUnderDiscussion(conversation), setting));
  if (rephrased) return { ...rephrased, question };
  return onThat ? notFound(question, [NOT_UNDERSTOOD]) : ask(question);
}
