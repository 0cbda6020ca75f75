import type { Filing } from '../filing/filing';
import { createFormulaGenerator } from '../generation/formulaGenerator';
import { decodeQuestion, type Decoded } from '../generation/neural/decode';
import { finqaProgram } from '../generation/neural/finqaProgram';
import { createGlossary, type Glossary } from '../glossary/glossary';
import type { Provider } from '../inference/device';
import type { Embedder } from '../inference/embedder';
import type { Company } from '../library/company';
import type { Library } from '../library/library';
import type { Program } from '../program/program';
import { readQuery } from '../query/read';
import type { RankedFact, RetrievedDefinition } from '../retrieval/retrieved';
import { answerAcross } from './across/across';
import { rebasing } from './across/rebasing';
import type { Answer } from './answer';
import { checkQuestion } from './checkQuestion';
import { createInquiry, selection, type AskOptions } from './inquiry';
import type { Result } from './result';
import { createRetrievers, type ModelOptions } from './retrievers';
import { createValuer, type Proposal } from './valuer';

export interface EngineOptions extends ModelOptions {
  glossary?: Glossary;
}

export type { AskOptions };

export interface LibraryOptions extends AskOptions {
  /** The companies that a question is about if it names none. By default, all. */
  about?: Company[];
}

export interface Retrieved {
  facts: RankedFact[];
  definitions: RetrievedDefinition[];
}

export interface Engine {
  /** Starts to load the models in the background. A failure is left for the first question to report. */
  warmUp(): void;
  /** Answers in whichever shape the question calls for. */
  answer(source: Filing | Library, question: string, options?: LibraryOptions): Promise<Result>;
  /** Prepares a filing for questions that want its words. They need not wait for it. */
  index(filing: Filing, signal?: AbortSignal): Promise<void>;
  /** Answers with one value. */
  ask(filing: Filing, question: string, options?: AskOptions): Promise<Answer>;
  /** Everything that `ask` judges its answer from, for evaluation and calibration. */
  propose(filing: Filing, question: string, options?: AskOptions): Promise<Proposal>;
  /** Both retrievers, on the question exactly as given. */
  retrieve(filing: Filing, question: string): Promise<Retrieved>;
  /** The neural generator's program, on FinQA's terms: numbers as printed, and always a calculation. */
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
  const inquiry = createInquiry(valuer, retrievers, glossary);

  return {
    warmUp: () => void Promise.allSettled([retrievers.localModels(), retrievers.embedder()]),
    async answer(source, typed, options = {}) {
      const question = checkQuestion(typed);
      if ('facts' in source) return inquiry.answer({ filing: source }, question, options);
      // A language model would take a request for each company.
      const optionsFor = (earlier: Result[], amongPeers = false): AskOptions => ({
        ...options,
        earlier,
        previous: undefined,
        quick: amongPeers || options.quick,
        generator: amongPeers ? undefined : options.generator && rebasing(options.generator, glossary),
      });
      return answerAcross(source, question, {
        ...options,
        glossary,
        answer: (subject, words, earlier, amongPeers) =>
          inquiry.answer(subject, words, optionsFor(earlier, amongPeers)),
        value: (subject, words, amongPeers) => inquiry.value(subject, words, optionsFor([], amongPeers)),
      });
    },
    index: async (filing, signal) => (await retrievers.passages()).index(filing, signal),
    ask: async (filing, question, options = {}) => inquiry.value({ filing }, checkQuestion(question), options),
    propose: (filing, question, options) =>
      valuer.propose(readQuery(question, filing, glossary), selection({ filing }, options?.within), options),
    retrieve: async (filing, question) => ({
      facts: await retrievers.facts(filing, question),
      definitions: await retrievers.definitions(question),
    }),
    async predictFinqa(filing, question, { definitions: withDefinitions = false } = {}) {
      const facts = await retrievers.facts(filing, question);
      const definitions = withDefinitions ? await retrievers.definitions(question) : [];
      const models = await retrievers.localModels();
      const decode = async (some: RankedFact[]): Promise<Decoded[]> =>
        (await decodeQuestion({ question, filing, facts: some, definitions, lookups: false }, models, glossary))
          .programs;
      const request = { filing, query: readQuery(question, filing, glossary), facts: [], definitions: [] };
      const { candidates } = await createFormulaGenerator(glossary).generate(request);
      return { program: await finqaProgram(facts, decode, candidates), facts };
    },
    device: async () => (await retrievers.localModels()).provider(),
    embedder: () => retrievers.embedder(),
  };
}
