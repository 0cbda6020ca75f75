import { createFormulaGenerator } from '../generation/formulaGenerator';
import type { Generation, GenerationRequest, Generator, Review } from '../generation/generator';
import { createNeuralGenerator } from '../generation/neural/neuralGenerator';
import type { Glossary } from '../glossary/glossary';
import type { Subject } from '../library/subject';
import { isNumerical } from '../query/clauses/clauses';
import type { Query } from '../query/query';
import type { Task } from '../task';
import type { Answer } from './answer';
import { judge } from './judge/judge';
import { inPlaceOf, objectionTo } from './languageModel';
import { namedDefinitions } from './namedDefinitions';
import type { Retrievers } from './retrievers';

export interface ValueOptions extends Task {
  /** Used in place of the local generators. */
  generator?: Generator;
  /** Runs the retrievers and the neural generator even when the formula generator is sure without them. */
  thorough?: boolean;
  /** Runs no model even when it is not sure, as suits each of the many cells of a table. */
  quick?: boolean;
}

/** Everything that an answer is judged from. */
export interface Proposal {
  request: GenerationRequest;
  generations: Generation[];
}

/** Works out the one value that a query selects. */
export interface Valuer {
  /** Loads and runs the models only when the formula generator alone is not sure. */
  value(query: Query, subject: Subject, options?: ValueOptions): Promise<Answer>;
  /** The same from the formula generator alone, with no model run: quick enough for each cell of a table. */
  cell(query: Query, subject: Subject): Promise<Answer>;
  /** What `value` judges its answer from. */
  propose(query: Query, subject: Subject, options?: ValueOptions): Promise<Proposal>;
}

type Judged = Proposal & { answer: Answer };

export function createValuer(retrievers: Retrievers, glossary: Glossary): Valuer {
  const formulaGenerator = createFormulaGenerator(glossary);

  async function judged(request: GenerationRequest, generators: Generator[], witness?: Generation): Promise<Judged> {
    const generations: Generation[] = [];
    const review: Review = { glossary, objectionTo: (candidate) => objectionTo(candidate, request, glossary) };
    for (const generator of generators) {
      generations.push(await generator.generate(request, review));
      request.signal?.throwIfAborted();
    }
    return { request, generations, answer: judge(request, generations, glossary, { witness }) };
  }

  function withoutModels(query: Query, subject: Subject, signal?: AbortSignal): Promise<Judged> {
    const definitions = namedDefinitions(query.core, glossary);
    return judged({ ...subject, query, facts: [], definitions, signal }, [formulaGenerator]);
  }

  async function withModels(query: Query, subject: Subject, options: ValueOptions): Promise<Judged> {
    const { generator, signal, progress } = options;
    progress?.('Finding supporting facts');
    const facts = await retrievers.facts(subject.filing, query.core, { signal });
    progress?.('Finding definitions');
    const definitions = await retrievers.definitions(query.core, { signal, progress });
    progress?.('Writing the program');
    const request = { ...subject, query, facts, definitions, signal };
    if (generator) return judged(request, [generator], await formulaGenerator.generate({ ...request, facts: [] }));
    return judged(request, [formulaGenerator, createNeuralGenerator(await retrievers.localModels(), glossary)]);
  }

  async function inStages(query: Query, subject: Subject, options: ValueOptions = {}): Promise<Judged> {
    if (options.quick) return withoutModels(query, subject, options.signal);
    if (options.generator) {
      const own = isNumerical(query.clauses.ask) ? await withModels(query, subject, options) : undefined;
      if (own && own.answer.status !== 'not-found') return own;
      const local = await inStages(query, subject, { ...options, generator: undefined });
      const isFound = local.answer.status !== 'not-found';
      return own && isFound ? { ...local, answer: inPlaceOf(own.generations, local.answer) } : local;
    }
    if (options.thorough) return withModels(query, subject, options);
    const quick = await withoutModels(query, subject, options.signal);
    return quick.answer.status === 'answered' ? quick : withModels(query, subject, options);
  }

  return {
    propose: inStages,
    value: async (query, subject, options) => (await inStages(query, subject, options)).answer,
    cell: async (query, subject) => (await withoutModels(query, subject)).answer,
  };
}
