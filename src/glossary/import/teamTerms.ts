import { Refusal } from '../../refusal';
import { createGlossary, type Glossary } from '../glossary';
import type { LineItem, Term } from '../term';
import { Spelling, tidy } from './cleaning';
import { readFormula, readUnit, reachesItself } from './formulas';
import { splitHeadword } from './headword';
import { definedAs } from './oneSentence';
import type { Entry } from './sheet';

const LIST_SEPARATOR = /[;|\n]/;
const PHRASE_IN_CAPITALS = /^\P{Ll}+ \P{Ll}+$/u;
const CONCEPT_PREFIX = /^[\w-]+:/;
const LONGEST_NAME = 200;

/** A team's own rows as terms. A row with nothing but a name is a heading or a note, and is left out. */
export function teamTerms(
  entries: Entry[],
  file: string,
  earlier: readonly Term[],
  notice: (message: string) => void,
): Term[] {
  const builtIn = createGlossary();
  const spelling = new Spelling(entries.map(({ definition }) => definition));
  const rows = entries
    .filter(
      ({ definition, aliases, labels, concepts, formula }) => definition || aliases || labels || concepts || formula,
    )
    .map((entry) => ({ entry, term: inRow(entry, () => termOf(entry, file, builtIn, spelling)) }));

  // Formulas are read last, because they may name terms from further down.
  const all = [...rows.map(({ term }) => term), ...earlier.filter(({ dictionary }) => !dictionary)];
  const withoutFormulas = createGlossary(all);
  for (const { entry, term } of rows.filter(({ entry }) => entry.formula)) {
    term.formula = inRow(entry, () => readFormula(entry, withoutFormulas));
    if (!term.formula)
      notice(`Row ${entry.row}: the formula of "${term.term}" is not arithmetic over known terms, so it is not used.`);
  }
  const glossary = createGlossary(all);
  const circular = rows.find(({ term }) => term.formula && reachesItself(term.term, glossary));
  if (circular)
    throw new Refusal(`Row ${circular.entry.row}: The formula of "${circular.term.term}" depends on itself.`);
  return rows.map(({ term }) => term).filter(({ definition }) => definition !== '');
}

function inRow<Result>({ row }: Entry, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw cause instanceof Refusal ? new Refusal(`Row ${row}: ${cause.message}`, { cause }) : cause;
  }
}

function termOf(entry: Entry, file: string, builtIn: Glossary, spelling: Spelling): Term {
  const written = tidy(entry.term);
  if (written.length > LONGEST_NAME) throw new Refusal(`A term can have at most ${LONGEST_NAME} characters.`);
  const headword = splitHeadword(written);
  const term = PHRASE_IN_CAPITALS.test(headword.term) ? spelling.withoutCapitals(headword.term) : headword.term;
  const aliases = [...headword.aliases, ...listOf(entry.aliases, builtIn)];
  const lineItem = lineItemOf(entry, term);
  // A row may be there only to add a formula, a label or an alias.
  const known = entry.definition || entry.formula ? undefined : builtIn.lookup(term);
  if (known) return { term, aliases, definition: known.definition, source: known.source, lineItem };
  const text = spelling.withoutBrokenWords(tidy(entry.definition)) || impliedDefinition(entry);
  const source = entry.source ? `${file} (${tidy(entry.source)})` : file;
  return { term, aliases, ...definedAs(text), source, lineItem };
}

function impliedDefinition({ formula, labels, concepts }: Entry): string {
  if (formula) return `Calculated as ${tidy(formula)}.`;
  const reported = tidy(labels || concepts);
  return reported && `Reported as ${reported}.`;
}

/** Commas separate too, but not in a name such as "property, plant and equipment". */
function listOf(cell: string, builtIn: Glossary): string[] {
  const hasOwnComma = (item: string): boolean => item.includes(' and ') || builtIn.lookup(item) !== undefined;
  return itemsOf(cell).flatMap((item) => (hasOwnComma(item) ? item : itemsOf(item.replaceAll(',', ';'))));
}

function itemsOf(cell: string): string[] {
  return cell.split(LIST_SEPARATOR).map(tidy).filter(Boolean);
}

function lineItemOf({ labels, concepts, unit }: Entry, term: string): LineItem | undefined {
  if (!labels && !concepts) return undefined;
  const kind = readUnit(unit);
  return {
    labels: labels ? itemsOf(labels) : [term],
    ...(concepts && {
      concepts: itemsOf(concepts.replaceAll(',', ';')).map((name) => name.replace(CONCEPT_PREFIX, '')),
    }),
    ...(kind && { unit: kind }),
  };
}
