import { createGlossary } from '../glossary';
import { namesInFormula } from '../parseFormula';
import type { Term } from '../term';
import type { ImportedGlossary } from './readGlossary';

export function termsOf(imports: ImportedGlossary[]): Term[] {
  return imports.flatMap(({ terms }) => terms);
}

/** The name itself, or "team.csv (2)" where that is taken. */
export function freeName(name: string, imports: ImportedGlossary[]): string {
  const taken = new Set(imports.map((each) => each.name));
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
  return free;
}

/** A notice for each formula that names a term which went with another import. */
export function brokenFormulas(imports: ImportedGlossary[]): string[] {
  const glossary = createGlossary(termsOf(imports).filter(({ dictionary }) => !dictionary));
  return imports.flatMap(({ name, terms }) =>
    terms.flatMap(({ term, formula }) => {
      const lost = formula?.expressions.flatMap(namesInFormula).find((part) => !glossary.lookup(part));
      return lost ? `The formula of "${term}" in ${name} names [${lost}], which is no longer a term.` : [];
    }),
  );
}
