import { termsOf } from '../financials/terms';
import type { Glossary } from '../glossary/glossary';
import { parseFormula } from '../glossary/parseFormula';
import type { Term } from '../glossary/term';
import type { NamedFormula } from '../program/program';
import type { EntryRun } from './run';
import type { Entry } from './worksheet';

/** A question can vary a formula or spell out its own, and its `formula:` line then has it. */
function asTerm({ name, expression }: NamedFormula, usual?: Term): Term[] {
  try {
    parseFormula(expression);
  } catch {
    return [];
  }
  const result = usual?.formula?.result ?? 'money';
  return [{ term: name, definition: '', source: 'worksheet', formula: { expressions: [expression], result } }];
}

/** The terms that an entry names anywhere, and their parts: what its steps may be working out. */
export function termsMeant({ question, formula }: Entry, { bindings }: EntryRun, glossary: Glossary): Term[] {
  const terms = termsOf(glossary);
  const usual = formula && terms.named(formula.name);
  const named = [
    ...bindings.flatMap(({ term }) => term ?? []),
    ...(usual ? [usual] : []),
    ...terms.foundIn(question).map(({ term }) => term),
    ...(formula ? asTerm(formula, usual) : []),
  ];
  return [...new Set([...named, ...named.flatMap((term) => [...terms.partsOf(term)])])];
}
