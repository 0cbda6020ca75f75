import { topicOf } from '../../query/describe';
import { subjectOf } from '../../query/followUp/edits';
import { marginAfter } from '../../query/followUp/margin';
import { tellingTokens, type Context } from '../../query/followUp/phrase';
import { readSaid } from '../../query/followUp/said';
import { hasCue } from '../../query/grammar/tokens';
import { withPeriods } from '../../query/periods/spell';
import { readQuery } from '../../query/read';
import cues from '../../query/shapes/cues.json';
import { says } from '../../query/shapes/phrasing';
import type { Answer } from '../answer';
import type { Result } from '../result';
import { queryAnswered } from './quantity';

/** The whole question that a few words stand for, when they are set after the subject of the answer before. */
export interface Completion {
  question: string;
  /** The words mean little or something else on their own, so they are not asked that way first. */
  isPlain: boolean;
}

const MOST_WORDS = 3;
const PART_OF_IT = /^how (?:much|many) (?:of (?:it|that|this|them) )?(?:is|was|are|were|comes?|came) (?:from )?/i;
const ASKING = /^(?:what(?:['’]s| is| was)|how much|the) /i;
const THE_SUM = /^(?:and )?(?:what(?:['’]s| is) )?(?:the |in )?(?:total|sum|altogether|combined)\W*$/i;
const ONLY = /\b(?:only|just|alone)\b/i;

/** Words that leave the figures as they were have been passed over, and not understood. */
export function addsTo(completed: Result, previous: Result): boolean {
  const valuesOf = (result: Result): string =>
    JSON.stringify(
      'rows' in result ? result.rows.map(({ cells }) => cells.map((cell) => cell?.value)) : result.display,
    );
  return completed.kind !== 'passage' && completed.status !== 'not-found' && valuesOf(completed) !== valuesOf(previous);
}

/** "And the total?" after a table of one column is its last row, where that is the total. */
export function totalOf(question: string, previous: Result): Answer | undefined {
  const last = previous.kind === 'table' && THE_SUM.test(question) ? previous.rows.at(-1) : undefined;
  const [cell, ...others] = last?.total ? last.cells : [];
  if (!cell || others.length > 0) return undefined;
  const { status, confidence, notes } = previous;
  return {
    ...cell,
    question,
    readAs: `${last!.label} of "${previous.readAs ?? previous.question}"`,
    status,
    confidence,
    notes,
  };
}

export function completionOf(question: string, previous: Result, context: Context): Completion | undefined {
  const { filing, glossary } = context;
  const said = readSaid(question, context);
  const words = said.text.replace(PART_OF_IT, '').replace(ASKING, '').replace(ONLY, '').trim();
  const telling = tellingTokens(said);
  const isWhole = said.isSentence && !PART_OF_IT.test(said.text) && telling.length > 0;
  const asksMore = says(question, `${cues.reason}|which|than`);
  if (isWhole || asksMore || telling.length > MOST_WORDS || previous.kind === 'passage') return undefined;
  // Asking afresh would lose the figure that the analyst chose.
  if (previous.kind === 'value' && previous.edited) return undefined;

  const earlier =
    previous.kind === 'value'
      ? queryAnswered(previous, context)
      : readQuery(previous.thread?.[0] ?? previous.readAs ?? previous.question, filing, glossary);
  const subject = previous.kind === 'value' ? topicOf(subjectOf(earlier.select)) : earlier.topic;
  const dated = (text: string): string => withPeriods(text, said.periods.length > 0 ? [] : earlier.periods.slice(-1));
  const margin = marginAfter(words, subject, glossary);
  // A table's margins keep its rows, and so are an edit of its shape.
  if (margin)
    return previous.kind === 'value' || previous.rows.length === 1
      ? { question: dated(margin), isPlain: true }
      : undefined;
  // Words that name nothing, such as "the total", are arithmetic on the values before, unless those are a table's.
  if (telling.length === 0 && (words === '' || previous.kind === 'value' || previous.rows.length === 1))
    return undefined;
  const named = [`${subject} ${words}`, `${words} ${subject}`].find((text) => glossary.lookup(text));
  if (named) return { question: dated(named), isPlain: true };
  const isSetAgainst = hasCue(said.tokens.slice(0, 1), 'versus') && telling.length > 0;
  if (telling.some(({ term }) => term) && !isSetAgainst) return undefined;
  return { question: dated(`${subject} ${words}`), isPlain: isSetAgainst || PART_OF_IT.test(said.text) };
}
