import type { Filing } from '../filing/filing';
import { createFormulaGenerator } from '../generation/formulaGenerator';
import type { Generation, GenerationRequest, Generator } from '../generation/generator';
import { decodeQuestion } from '../generation/neural/decode';
import { createNeuralGenerator } from '../generation/neural/neuralGenerator';
import { createGlossary, type Glossary } from '../glossary/glossary';
import type { Device, Provider } from '../inference/device';
import type { Embedder } from '../inference/embedder';
import { openEmbedder } from '../inference/sentenceEmbedder';
import type { Program } from '../program/program';
import { readQuestion } from '../query/read';
import { createDefinitionRetriever } from '../retrieval/definitions';
import { retrieveFacts } from '../retrieval/facts';
import type { RankedFact, RetrievedDefinition } from '../retrieval/retrieved';
import type { Task } from '../task';
import type { Span } from '../text/span';
import type { Answer } from './answer';
import { checkQuestion } from './checkQuestion';
import { answerInConversation } from './conversation/conversation';
import { judge } from './judge/judge';
import { lazy } from './lazy';
import { openLocalModels } from './localModels';

export interface EngineOptions {
  /** The models folder. */
  models: string;
  device?: Device;
  glossary?: Glossary;
  /** A file that keeps the vectors of imported definitions between runs. */
  vectorCache?: string;
  log?: (message: string) => void;
}

export interface AskOptions extends Task {
  /** The answer that this question may be following up. */
  previous?: Answer;
  /** The answers before that one, oldest first, which it may refer to as well. */
  earlier?: Answer[];
  /** Searches only the facts that touch this span of the filing's text. */
  within?: Span;
  /** Used in place of the local generators. */
  generator?: Generator;
}

export interface Retrieved {
  facts: RankedFact[];
  definitions: RetrievedDefinition[];
}

export interface Engine {
  /** Starts to load the models in the background. A failure is left for the first question to report. */
  warmUp(): void;
  ask(filing: Filing, question: string, options?: AskOptions): Promise<Answer>;
  /** Everything that `ask` judges its answer from, for evaluation and calibration. */
  propose(
    filing: Filing,
    question: string,
    options?: AskOptions,
  ): Promise<{ request: GenerationRequest; generations: Generation[] }>;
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
export function createEngine(options: EngineOptions): Engine {
  const {
    models: folder,
    device = 'auto',
    glossary = createGlossary(),
    vectorCache,
    log = (): void => undefined,
  } = options;
  const localModels = lazy(() => openLocalModels(folder, device, log));
  const embedder = lazy(() => openEmbedder(folder));
  const definitionRetriever = lazy(async (task: Task) =>
    createDefinitionRetriever(glossary, await embedder(), { ...task, models: folder, cache: vectorCache, log }),
  );
  const formulaGenerator = createFormulaGenerator(glossary);

  const factsFor = async (filing: Filing, question: string, task: Task = {}): Promise<RankedFact[]> =>
    retrieveFacts(question, filing, glossary, await localModels(), task.signal);
  const definitionsFor = async (question: string, task: Task = {}): Promise<RetrievedDefinition[]> =>
    (await definitionRetriever(task)).retrieve(question, task.signal);

  const propose: Engine['propose'] = async (whole, text, { within, generator, signal, progress } = {}) => {
    const filing = within ? selection(whole, within) : whole;
    const question = readQuestion(text, whole, glossary);

    progress?.('Finding supporting facts');
    const facts = await factsFor(filing, question.core, { signal });
    progress?.('Finding definitions');
    const definitions = await definitionsFor(question.core, { signal, progress });
    progress?.('Writing the program');
    const request = { question, filing, facts, definitions, signal };
    const generations: Generation[] = [];
    for (const each of generator
      ? [generator]
      : [formulaGenerator, createNeuralGenerator(await localModels(), glossary)]) {
      generations.push(await each.generate(request));
      signal?.throwIfAborted();
    }
    return { request, generations };
  };

  return {
    warmUp: () => void Promise.allSettled([localModels(), embedder()]),
    propose,
    async ask(filing, typed, options = {}) {
      const { earlier = [], previous } = options;
      const ask = async (standalone: string): Promise<Answer> => {
        const { request, generations } = await propose(filing, standalone, options);
        return judge(request, generations, glossary);
      };
      const answers = previous ? [...earlier, previous] : earlier;
      const setting = { filing, glossary, hasSelection: options.within !== undefined, ask };
      return answerInConversation(checkQuestion(typed), answers, setting);
    },
    retrieve: async (filing, question) => ({
      facts: await factsFor(filing, question),
      definitions: await definitionsFor(question),
    }),
    async predictFinqa(filing, question, { definitions: withDefinitions = false } = {}) {
      const facts = await factsFor(filing, question);
      const definitions = withDefinitions ? await definitionsFor(question) : [];
      const { programs } = await decodeQuestion(
        { question, filing, facts, definitions, lookups: false },
        await localModels(),
        glossary,
      );
      return { program: programs[0]?.program, facts };
    },
    device: async () => (await localModels()).provider(),
    embedder,
  };
}

function selection(filing: Filing, { start, end }: Span): Filing {
  return { ...filing, facts: filing.facts.filter(({ span }) => span.start < end && start < span.end) };
}
