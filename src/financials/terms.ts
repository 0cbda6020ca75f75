import type { Glossary } from '../glossary/glossary';
import { NameIndex, type TermMatch } from '../glossary/names';
import { meantInQuestion } from '../glossary/ordinaryWords';
import { parseFormula, type FormulaTree } from '../glossary/parseFormula';
import type { Term } from '../glossary/term';
import type { Span } from '../text/span';
import { stemsOf } from '../text/words';
import askedAs from './askedAs.json';
import type { Field } from './lines/lines';
import { remembering } from './remember';

const NAMED_TERM = /\[([^\]]+)\]/g;
/** Names that only a question would use, and that are no aliases for a hover to find. */
const ASKED_AS = new Map(Object.entries(askedAs));
const LEADING_TOTAL = /^Total /;

const labelKey = remembering((label) => {
  const stems = stemsOf(label.replace(/\([^)]*\)/g, ' '));
  stems.delete('total');
  return [...stems].sort().join(' ');
});

/** For a glossary's names, labels and definitions, which are held against line after line. */
export const stemsOfName: (name: string) => ReadonlySet<string> = remembering(stemsOf);

/** A long row label names its term too, so that "revenues net of interest expense" is no subtraction. */
function otherNames({ term, lineItem }: Term): string[] {
  const long = lineItem?.labels.filter((label) => !label.includes('*') && labelKey(label).split(' ').length > 2) ?? [];
  const shortened = long.filter((label) => label.includes(' net of ')).map((label) => label.replace(LEADING_TOTAL, ''));
  return [...long, ...shortened, ...(ASKED_AS.get(term) ?? [])];
}

/** The part of a glossary that can be found in a filing or computed from it. */
export class Terms {
  private readonly names: NameIndex;
  private readonly originals: Map<Term, Term>;
  private readonly byLabel = new Map<string, Term[]>();
  private readonly formulas = new Map<Term, FormulaTree[]>();
  private readonly labels = new WeakMap<Field, Term[]>();
  private readonly mentions = new WeakMap<Field, Term[]>();

  constructor(private readonly glossary: Glossary) {
    const usable = glossary.terms.filter((term) => term.lineItem ?? term.formula);
    const underLabels = usable.map((term) => ({ ...term, aliases: otherNames(term) }));
    this.originals = new Map(underLabels.map((copy, index) => [copy, usable[index]!]));
    this.names = new NameIndex([...usable, ...underLabels]);
    for (const term of usable) {
      for (const key of new Set([term.term, ...(term.aliases ?? []), ...(term.lineItem?.labels ?? [])].map(labelKey))) {
        this.byLabel.set(key, [...(this.byLabel.get(key) ?? []), term]);
      }
    }
  }

  named(name: string): Term | undefined {
    const term = this.names.named(name)[0]?.term;
    return term && (this.originals.get(term) ?? term);
  }

  foundIn(text: string): TermMatch[] {
    return this.names
      .scan(text, meantInQuestion)
      .map(({ term, span }) => ({ term: this.originals.get(term) ?? term, span }));
  }

  /** Where a question names something that has no figure of its own: "net operating loss", "interest rate". */
  otherNamesIn(text: string): Span[] {
    return this.glossary
      .findInQuestion(text)
      .flatMap(({ term, span }) => ((term.lineItem ?? term.formula) ? [] : span));
  }

  mentionedIn(field: Field): Term[] {
    const terms = this.mentions.get(field) ?? this.foundIn(field.text).map(({ term }) => term);
    this.mentions.set(field, terms);
    return terms;
  }

  /** The terms for which this is a usual row label. */
  labelled(label: string): Term[] {
    return this.byLabel.get(labelKey(label)) ?? [];
  }

  /** The same for a line's field, which is asked about again and again. */
  labelledBy(field: Field): Term[] {
    const terms = this.labels.get(field) ?? this.labelled(field.text);
    this.labels.set(field, terms);
    return terms;
  }

  formulasOf(term: Term): FormulaTree[] {
    const formulas = this.formulas.get(term) ?? (term.formula?.expressions ?? []).map(parseFormula);
    this.formulas.set(term, formulas);
    return formulas;
  }

  /** The terms that a term's first formula is built from, at any depth. */
  partsOf(term: Term, found = new Set<Term>()): Set<Term> {
    for (const [, name = ''] of term.formula?.expressions[0]?.matchAll(NAMED_TERM) ?? []) {
      const part = this.named(name);
      if (part && !found.has(part)) this.partsOf(part, found.add(part));
    }
    return found;
  }
}

const termsByGlossary = new WeakMap<Glossary, Terms>();

export function termsOf(glossary: Glossary): Terms {
  let terms = termsByGlossary.get(glossary);
  if (!terms) termsByGlossary.set(glossary, (terms = new Terms(glossary)));
  return terms;
}
