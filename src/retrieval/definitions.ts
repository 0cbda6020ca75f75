import type { Glossary } from '../glossary/glossary';
import type { Term } from '../glossary/term';
import { definitionVectors, type VectorFiles } from '../inference/definitionVectors';
import type { Embedder } from '../inference/embedder';
import { matrixOf, openVectorIndex } from '../inference/vectorIndex';
import type { Task } from '../task';
import type { RetrievedDefinition } from './retrieved';

export interface DefinitionRetriever {
  /** At most three: the terms that the text names, then the most similar others, if any are similar enough. */
  retrieve(text: string, signal?: AbortSignal): Promise<RetrievedDefinition[]>;
}

export interface DefinitionRetrieverOptions extends VectorFiles, Task {
  log?: (message: string) => void;
}

const MOST_DEFINITIONS = 3;
/** No definition is better than an irrelevant one. */
const LEAST_SIMILARITY = 0.55;

/** The external retriever. Making one embeds the definitions that have no stored vector. */
export async function createDefinitionRetriever(
  glossary: Glossary,
  embedder: Embedder,
  options: DefinitionRetrieverOptions = {},
): Promise<DefinitionRetriever> {
  const { terms } = glossary;
  const vectors = await definitionVectors(terms, embedder, options, options);
  const index = await openVectorIndex(matrixOf(vectors, embedder.dimensions));
  options.log?.(`Searching ${terms.length} definitions with ${index.name}.`);

  return {
    async retrieve(text, signal) {
      const query = (await embedder.embed([text], signal))[0]!;
      const namedTerms = new Set(glossary.findInQuestion(text).map(({ term }) => term));
      const named = [...namedTerms]
        .map((term) => retrieved(term, innerProduct(query, vectors[terms.indexOf(term)]!), true))
        .sort((a, b) => b.score - a.score);
      const similar = (await index.search(query, MOST_DEFINITIONS + named.length))
        .filter(({ row, score }) => score >= LEAST_SIMILARITY && !namedTerms.has(terms[row]!))
        .map(({ row, score }) => retrieved(terms[row]!, score, false));
      return [...named, ...similar].slice(0, MOST_DEFINITIONS);
    },
  };
}

function retrieved({ term, definition, source }: Term, score: number, named: boolean): RetrievedDefinition {
  return { term, definition, source, score, named };
}

function innerProduct(a: Float32Array, b: Float32Array): number {
  return a.reduce((sum, value, at) => sum + value * b[at]!, 0);
}
