import { ANSWERS_REMEMBERED } from '../../engine/answer';
import type { Result } from '../../engine/result';
import { evidenceOf } from '../../server/answers/parts';
import type { AskParams, Cited, Selection } from '../../server/answers/protocol';
import { authorOf, isEdited } from '../../server/wording';

/** A result with all that is needed to show it again, check it and ask it again. */
export interface Entry extends Cited {
  /** The result as it was before the analyst edited it. */
  original?: Result;
  selection?: Selection;
  /** It was stored in format 1, where an id is a position. Its figures are identified when it is shown. */
  positional?: true;
}

/** Two follow-ups with the same words are different questions. */
export function standaloneQuestion({ readAs, question }: Result): string {
  return readAs ?? question;
}

/** What to ask for a result afresh: its question, after any that it cannot do without. */
export function questionsOf(result: Result): Pick<AskParams, 'question' | 'after' | 'conversation'> {
  const after = result.kind === 'value' ? undefined : result.thread?.slice(0, -1);
  return { question: after ? result.question : standaloneQuestion(result), after, conversation: [] };
}

function gist({ result, selection }: Entry): string {
  const evidence = evidenceOf(result).map((cited) =>
    'factId' in cited ? [cited.value, cited.label, cited.header] : cited.text,
  );
  const outcome = [result.status, result.display, isEdited(result), authorOf(result), evidence];
  return JSON.stringify([standaloneQuestion(result), selection?.first, selection?.last, outcome]);
}

/** Whether one says nothing that the other does not: the same question, put the same way, with the same outcome. */
export function isRepeat(left: Entry, right: Entry): boolean {
  return standaloneQuestion(left.result) === standaloneQuestion(right.result) && gist(left) === gist(right);
}

/** A conversation with one more result, which replaces an older or unedited one for the same question. */
export function continued(conversation: Cited[], { result, files }: Cited): Cited[] {
  const others = conversation.filter((other) => standaloneQuestion(other.result) !== standaloneQuestion(result));
  return [...others, { result, files }].slice(-ANSWERS_REMEMBERED);
}
