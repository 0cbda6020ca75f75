import { builtInTerms } from '../../glossary/builtIn';
import type { Glossary } from '../../glossary/glossary';
import { namesInFormula } from '../../glossary/parseFormula';
import type { Term } from '../../glossary/term';

const MOST_METHODS = 12;

/** How the glossary arrives at a term, which a definition's one sentence may not say. */
export interface Method {
  term: string;
  aliases?: string[];
  /** Tried in order. */
  formulas?: string[];
  /** The rows that a team's own line item stands for. */
  rowLabels?: string[];
}

/** The methods of the terms that a question names, then of the terms that those are worked out from. */
export function methodsFor(question: string, glossary: Glossary): Method[] {
  const reached = new Set<Term>(glossary.findInQuestion(question).map(({ term }) => term));
  const methods: Method[] = [];
  for (const each of reached) {
    const { term, aliases, lineItem, formula } = each;
    const isOwn = !builtInTerms.includes(each);
    // A model knows the usual line items, and a formula would lead it away from the row that the filing prints.
    if (lineItem && !isOwn) continue;
    if (!lineItem && !formula) continue;
    const formulas = formula?.expressions;
    methods.push({ term, aliases: isOwn ? aliases : undefined, formulas, rowLabels: lineItem?.labels });
    for (const part of formulas?.flatMap(namesInFormula).flatMap((name) => glossary.lookup(name) ?? []) ?? [])
      reached.add(part);
  }
  return methods.slice(0, MOST_METHODS);
}
