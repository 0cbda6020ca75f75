import type { Glossary } from '../glossary/glossary';
import { isOrdinaryWord } from '../glossary/ordinaryWords';
import type { Term } from '../glossary/term';
import { embeddedText, vectorsAtHand, type VectorFiles } from '../inference/definitionVectors';
import { innerProduct, type Embedder } from '../inference/embedder';
import { matrixOf, openVectorIndex } from '../inference/vectorIndex';
import type { Task } from '../task';
import { keyOf } from '../text/nameWords';
import { wordSearch } from './definitionsByWords';
import type { RetrievedDefinition } from './retrieved';
import { stemsOf } from './stems';

export interface DefinitionRetriever {
  /** At most three: the terms that the text names, then the most similar others, if any are similar enough. */
  retrieve(text: string, signal?: AbortSignal): Promise<RetrievedDefinition[]>;
}

export interface DefinitionRetrieverOptions extends VectorFiles, Task {
  log?: (message: string) => void;
  /** With more definitions than this lacking a vector, each question embeds only the few that share its words. */
  mostToEmbed?: number;
}

interface Scored {
  term: Term;
  score: number;
}

const MOST_DEFINITIONS = 3;
const SHORTLIST = 30;
const SHORTLIST_BY_WORDS = 16;
/** The embedding finds the subject; shared words tell "reinsurance" from its neighbours in that subject. */
const SHARED_WORDS_WEIGHT = 0.2;
/** No definition is better than an irrelevant one. */
const THRESHOLD = {
  /** The score at which "cash" or "assets" is what the question is about, and not a word in passing. */
  ordinaryName: 0.45,
  /** The relevance that a term needs when the question names none. */
  alone: 0.5,
  /** The relevance that it needs beside a named term, whose relatives all look similar. */
  besideNamed: 0.62,
  /** How far it may trail the most relevant one. */
  behindBest: 0.08,
};

/** The external retriever. Making one embeds the definitions that have no stored vector. */
export async function createDefinitionRetriever(
  glossary: Glossary,
  embedder: Embedder,
  options: DefinitionRetrieverOptions = {},
): Promise<DefinitionRetriever> {
  const { terms } = glossary;
  const atHand = await vectorsAtHand(terms, embedder, options, options.mostToEmbed ?? Infinity, options);
  const vectors = new Map(terms.flatMap((term, at) => (atHand[at] ? [[term, atHand[at]] as const] : [])));
  const indexed = [...vectors.keys()];
  const index = await openVectorIndex(matrixOf([...vectors.values()], embedder.dimensions));
  const byWords = wordSearch(terms.filter((term) => !vectors.has(term)));
  const others = terms.length - indexed.length;
  options.log?.(
    `Searching ${indexed.length} definitions with ${index.name}${others > 0 ? `, and ${others} by their words` : ''}.`,
  );

  async function embedLacking(wanted: Term[], signal?: AbortSignal): Promise<void> {
    const lacking = [...new Set(wanted)].filter((term) => !vectors.has(term));
    const embedded = await embedder.embed(lacking.map(embeddedText), signal);
    lacking.forEach((term, at) => vectors.set(term, embedded[at]!));
  }

  /** Not an everyday word, which resembles every question, nor a dictionary's second definition of a name. */
  const worthOffering = (term: Term): boolean => !term.everyday && glossary.lookup(term.term) === term;

  return {
    async retrieve(text, signal) {
      const query = (await embedder.embed([text], signal))[0]!;
      const inDictionary = glossary.find(text).filter(({ term }) => term.dictionary);
      const matches = [...glossary.findInQuestion(text), ...inDictionary];
      const alike = byWords(text, SHORTLIST_BY_WORDS);
      await embedLacking([...matches.map(({ term }) => term), ...alike], signal);
      const scored = (term: Term): Scored => ({ term, score: innerProduct(query, vectors.get(term)!) });
      const mentions = matches.map(({ term, span }) => ({
        ...scored(term),
        ordinary: isOrdinaryWord(keyOf(text.slice(span.start, span.end))),
      }));
      const meant = mentions.filter(({ ordinary, score }) => !ordinary || score >= THRESHOLD.ordinaryName);
      const named = new Map(meant.sort((a, b) => b.score - a.score).map((mention) => [mention.term, mention]));

      const shortlist = (await index.search(query, SHORTLIST))
        .map(({ row, score }) => ({ term: indexed[row]!, score }))
        .concat(alike.map(scored))
        .filter(({ term }) => !named.has(term) && worthOffering(term));
      const least = meant.some(({ ordinary }) => !ordinary) ? THRESHOLD.besideNamed : THRESHOLD.alone;

      return [...named.values(), ...mostRelevant(text, shortlist, least)]
        .slice(0, MOST_DEFINITIONS)
        .map(({ term, score }) => retrieved(term, score, named.has(term)));
    },
  };
}

/** Relevance is the score plus a little for each of the question's words that the definition uses. */
function mostRelevant(question: string, shortlist: Scored[], least: number): Scored[] {
  const asked = new Set(stemsOf(question));
  const ranked = shortlist
    .map(({ term, score }) => {
      const shared = new Set(stemsOf(`${term.term} ${term.definition}`).filter((stem) => asked.has(stem)));
      return { term, score, relevance: score + (SHARED_WORDS_WEIGHT * shared.size) / (asked.size || 1) };
    })
    .sort((a, b) => b.relevance - a.relevance);
  const floor = Math.max(least, (ranked[0]?.relevance ?? 0) - THRESHOLD.behindBest);
  return ranked.filter(({ relevance }) => relevance >= floor);
}

function retrieved({ term, definition, source }: Term, score: number, named: boolean): RetrievedDefinition {
  return { term, definition, source, score, named };
}
