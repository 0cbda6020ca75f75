import type { Filing } from '../filing/filing';
import { decodeQuestion } from '../generation/neural/decode';
import { createGlossary, type Glossary } from '../glossary/glossary';
import type { Provider } from '../inference/device';
import type { Embedder } from '../inference/embedder';
import type { Program } from '../program/program';
import { readQuery } from '../query/read';
import type { RankedFact, RetrievedDefinition } from '../retrieval/retrieved';
import type { Span } from '../text/span';
import type { Answer } from './answer';
import { checkQuestion } from './checkQuestion';
import { answerInConversation } from './conversation/conversation';
import type { Result } from './result';
import { createRetrievers, type ModelOptions } from './retrievers';
import { createValuer, type Proposal, type ValueOptions } from './valuer';

export interface EngineOptions extends ModelOptions {
  glossary?: Glossary;
}

export interface AskOptions extends ValueOptions {
  /** The answer that this question may be following up. */
  previous?: Answer;
  /** The answers before that one, oldest first, which it may refer to as well. */
  earlier?: Answer[];
  /** Searches only the facts that touch this span of the filing's text. */
  within?: Span;
}

export interface Retrieved {
  facts: RankedFact[];
  definitions: RetrievedDefinition[];
}

export interface Engine {
  /** Starts to load the models in the background. A failure is left for the first question to report. */
  warmUp(): void;
  /** Answers in whichever shape the question calls for. */
  answer(filing: Filing, question: string, options?: AskOptions): Promise<Result>;
  /** Answers with one value. */
  ask(filing: Filing, question: string, options?: AskOptions): Promise<Answer>;
  /** Everything that `ask` judges its answer from, for evaluation and calibration. */
  propose(filing: Filing, question: string, options?: AskOptions): Promise<Proposal>;
  /** Both retrievers, on the question exactly as given. */
  retrieve(filing: Filing, question: string): Promise<Retrieved>;
  /** The neural generator alone, on FinQA's terms: numbers as printed, and always a calculation. */
  predictFinqa(
    filing: Filing,
    question: string,
    options?: { definitions?: boolean },
  ): Promise<{ program: Program | undefined; facts: RankedFact[] }>;
  device(): Promise<Provider>;
  embedder(): Promise<Embedder>;
}

/** Nothing is loaded until it is needed. */
export function createEngine({ glossary = createGlossary(), ...options }: EngineOptions): Engine {
  const retrievers = createRetrievers(options, glossary);
  const valuer = createValuer(retrievers, glossary);

  const ask: Engine['ask'] = async (filing, typed, options = {}) => {
    const { earlier = [], previous, within } = options;
    const ask = (standalone: string): Promise<Answer> =>
      valuer.value(readQuery(standalone, filing, glossary), { filing: selection(filing, within) }, options);
    const answers = previous ? [...earlier, previous] : earlier;
    return answerInConversation(checkQuestion(typed), answers, {
      filing,
      glossary,
      hasSelection: within !== undefined,
      ask,
    });
  };

  return {
    warmUp: () => void Promise.allSettled([retrievers.localModels(), retrievers.embedder()]),
    answer: ask,
    ask,
    propose: (filing, question, options) =>
      valuer.propose(readQuery(question, filing, glossary), { filing: selection(filing, options?.within) }, options),
    retrieve: async (filing, question) => ({
      facts: await retrievers.facts(filing, question),
      definitions: await retrievers.definitions(question),
    }),
    async predictFinqa(filing, question, { definitions: withDefinitions = false } = {}) {
      const facts = await retrievers.facts(filing, question);
      const definitions = withDefinitions ? await retrievers.definitions(question) : [];
      const { programs } = await decodeQuestion(
        { question, filing, facts, definitions, lookups: false },
        await retrievers.localModels(),
        glossary,
      );
      return { program: programs[0]?.program, facts };
    },
    device: async () => (await retrievers.localModels()).provider(),
    embedder: () => retrievers.embedder(),
  };
}

function selection(filing: Filing, within?: Span): Filing {
  if (!within) return filing;
  const { start, end } = within;
  return { ...filing, facts: filing.facts.filter(({ span }) => span.start < end && start < span.end) };
}
