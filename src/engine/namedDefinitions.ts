import type { Glossary } from '../glossary/glossary';
import type { RetrievedDefinition } from '../retrieval/retrieved';

const MOST_DEFINITIONS = 3;

/** The definitions of the terms that a question names, longest name first. It takes no model to find them. */
export function namedDefinitions(question: string, glossary: Glossary): RetrievedDefinition[] {
  const inDictionary = glossary.find(question).filter(({ term }) => term.dictionary);
  const mentions = [...glossary.findInQuestion(question), ...inDictionary].sort(
    (a, b) => b.span.end - b.span.start - (a.span.end - a.span.start),
  );
  return [...new Set(mentions.map(({ term }) => term))]
    .slice(0, MOST_DEFINITIONS)
    .map(({ term, definition, source }) => ({ term, definition, source, score: 1, named: true }));
}
