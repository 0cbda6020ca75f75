import { termsOf } from '../financials/terms';
import type { Glossary } from '../glossary/glossary';
import { parseFormula } from '../glossary/parseFormula';
import type { Term } from '../glossary/term';
import type { Query } from '../query/query';
import { itemsIn, withItems } from '../query/rewrite';
import type { Answer } from './answer';

/** The same query, with a term worked out by its variant wherever it is used. */
function varied(query: Query, term: Term, expression: string): Query {
  const variant = { ...term, formula: { ...term.formula!, expressions: [expression] } };
  return {
    ...query,
    select: withItems(query.select, (item) => (item.term === term ? { ...item, term: variant } : item)),
    method: { ...query.method, defined: new Map([...query.method.defined, [term, parseFormula(expression)]]) },
  };
}

/**
 * Where analysts work a metric out in two ways, as they do net debt, says which way an answer took and offers the other.
 * @param cell Answers another query about the same filings.
 */
export async function withVariant(
  answer: Answer,
  query: Query,
  glossary: Glossary,
  cell: (query: Query) => Promise<Answer>,
): Promise<Answer> {
  if (!answer.formula || query.clauses.definitions.length > 0) return answer;
  const terms = termsOf(glossary);
  const used = itemsIn(query.select).flatMap(({ term }) =>
    term && answer.formula?.name === term.term ? [term, ...terms.partsOf(term)] : [],
  );
  const term = used.find(({ formula }) => formula?.variant);
  const variant = term?.formula?.variant;
  if (!term || !variant) return answer;

  const { value, unit, display, period, program, steps, presentation, confidence } = await cell(
    varied(query, term, variant.expression),
  );
  if (value === null || program === null || value === answer.value)
    return { ...answer, notes: [...answer.notes, variant.usual] };
  const formula = { name: `${answer.formula.name}, ${variant.name}`, expression: variant.expression };
  const working = { value, unit, display, period, program, steps, presentation };
  return {
    ...answer,
    alternatives: [
      { ...working, confidence: Math.min(confidence, 1 - answer.confidence), generator: 'formula', formula },
      ...answer.alternatives.filter((other) => other.value !== value),
    ],
    notes: [...answer.notes, `${variant.usual} With ${variant.name}, the answer is ${display}.`],
  };
}
