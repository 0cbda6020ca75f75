import type { Filing } from '../filing/filing';
import type { Glossary } from '../glossary/glossary';
import type { Embedder } from '../inference/embedder';
import { createDefinitionRetriever } from '../retrieval/definitions';
import { retrieveFacts } from '../retrieval/facts';
import { createPassageRetriever, type PassageRetriever } from '../retrieval/passages/passages';
import type { VectorStore } from '../retrieval/passages/vectors';
import type { RankedFact, RetrievedDefinition } from '../retrieval/retrieved';
import type { Task } from '../task';
import { lazy } from './lazy';
import { loadedModels, type LoadOptions } from './loadedModels';
import type { LocalModels } from './localModels';

/** More new definitions than this would keep the first answer waiting for over a second or two. */
const MOST_TO_EMBED = 200;

export interface ModelOptions extends LoadOptions {
  /** A file that keeps the vectors of imported definitions between runs. */
  vectorCache?: string;
  /** Keeps the vectors of filings' passages between runs. */
  passageVectors?: VectorStore;
}

/** The retrievers and the models behind them. Nothing is loaded until it is needed. */
export interface Retrievers {
  facts(filing: Filing, question: string, task?: Task): Promise<RankedFact[]>;
  definitions(question: string, task?: Task): Promise<RetrievedDefinition[]>;
  passages(): Promise<PassageRetriever>;
  localModels(): Promise<LocalModels>;
  embedder(): Promise<Embedder>;
}

export function createRetrievers(options: ModelOptions, glossary: Glossary): Retrievers {
  const { models, vectorCache, log } = options;
  const { localModels, embedder } = loadedModels(options);
  const definitionRetriever = lazy(async (task: Task) =>
    createDefinitionRetriever(glossary, await embedder(), {
      ...task,
      models,
      cache: vectorCache,
      log,
      mostToEmbed: MOST_TO_EMBED,
    }),
  );
  return {
    facts: async (filing, question, task) =>
      retrieveFacts(question, filing, glossary, await localModels(), task?.signal),
    definitions: async (question, task = {}) => (await definitionRetriever(task)).retrieve(question, task.signal),
    passages: lazy(async () => createPassageRetriever(glossary, await embedder(), options.passageVectors)),
    localModels,
    embedder,
  };
}
