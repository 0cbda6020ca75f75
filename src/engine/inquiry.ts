import type { Filing } from '../filing/filing';
import type { Glossary } from '../glossary/glossary';
import type { Subject } from '../library/subject';
import { readQuery } from '../query/read';
import { readerFor, readShape } from '../query/shapes/readShape';
import type { Span } from '../text/span';
import type { Answer } from './answer';
import { answerInConversation } from './conversation/conversation';
import type { Result } from './result';
import type { Retrievers } from './retrievers';
import type { Setting } from './shapes/setting';
import { answerShape, withPassages } from './shapes/shapes';
import type { ValueOptions, Valuer } from './valuer';

export interface AskOptions extends ValueOptions {
  /** The result that this question may be following up. */
  previous?: Result;
  /** The results before that one, oldest first, which it may refer to as well. */
  earlier?: Result[];
  /** Searches only the facts that touch this span of the filing's text. */
  within?: Span;
}

/** Puts a question to one company, or to one filing. */
export interface Inquiry {
  answer(subject: Subject, question: string, options: AskOptions): Promise<Result>;
  value(subject: Subject, question: string, options: AskOptions): Promise<Answer>;
}

export function selection(subject: Subject, within?: Span): Subject {
  if (!within) return subject;
  const { filing } = subject;
  const touches = ({ span }: { span: Span }): boolean => span.start < within.end && within.start < span.end;
  const selected: Filing = { ...filing, facts: filing.facts.filter(touches) };
  return { filing: selected };
}

export function createInquiry(valuer: Valuer, retrievers: Retrievers, glossary: Glossary): Inquiry {
  const value: Inquiry['value'] = (subject, question, options) => {
    const { filing } = subject;
    const { earlier = [], previous, within } = options;
    const ask = (standalone: string): Promise<Answer> =>
      valuer.value(readQuery(standalone, filing, glossary), selection(subject, within), options);
    const answers = (previous ? [...earlier, previous] : earlier).filter((result) => result.kind === 'value');
    return answerInConversation(question, answers, { filing, glossary, hasSelection: within !== undefined, ask });
  };

  async function answer(subject: Subject, question: string, options: AskOptions): Promise<Result> {
    const shape = readShape(question, subject.filing, readerFor(subject.filing, glossary));
    const setting: Setting = {
      question,
      subject: selection(subject, options.within),
      glossary,
      signal: options.signal,
      value: (query, of) =>
        shape.kind === 'value' ? value(subject, question, options) : valuer.value(query, of, options),
      cell: (query, of) => valuer.cell(query, of),
      passages: () => retrievers.passages(),
    };
    return withPassages(await answerShape(shape, setting), subject);
  }

  return { answer, value };
}
