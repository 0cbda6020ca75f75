import type { Glossary } from '../glossary/glossary';
import type { Term } from '../glossary/term';
import type { Figure } from '../filing/filing';
import { groupBy } from './groupBy';
import type { Series } from './series';
import { type Terms, termsOf } from './terms';

const MOST_REMEMBERED = 20_000;

export function conceptOf({ xbrl }: Figure): string | undefined {
  return xbrl?.concept.slice(xbrl.concept.indexOf(':') + 1);
}

/** A concept's place among an item's, best first; -1 when it is none of them. */
export function rankIn({ lineItem }: Term, concept: string | undefined): number {
  return lineItem?.concepts?.indexOf(concept ?? '') ?? -1;
}

/** A glossary's line items, found by concept and by row label. */
export class Items {
  private readonly terms: Terms;
  private readonly byConcept: Map<string, { concept: string; item: Term }[]>;
  private readonly byLabel = new Map<string, Term[]>();

  constructor(glossary: Glossary) {
    this.terms = termsOf(glossary);
    const listed = glossary.terms.flatMap(
      (item) => item.lineItem?.concepts?.map((concept) => ({ concept, item })) ?? [],
    );
    this.byConcept = groupBy(listed, ({ concept }) => concept);
  }

  /** The items that list a concept, in the glossary's order. */
  reportedAs(concept: string | undefined): Term[] {
    return this.byConcept.get(concept ?? '')?.map(({ item }) => item) ?? [];
  }

  /** Concepts that stand in for one another, as the many for revenue do, go by the first item's first. */
  familyOf(concept: string): string {
    return this.byConcept.get(concept)?.[0]?.item.lineItem?.concepts?.[0] ?? concept;
  }

  labelled(label: string): Term[] {
    let items = this.byLabel.get(label);
    if (!items) {
      if (this.byLabel.size > MOST_REMEMBERED) this.byLabel.clear();
      this.byLabel.set(
        label,
        (items = label === '' ? [] : this.terms.labelled(label).filter(({ lineItem }) => lineItem)),
      );
    }
    return items;
  }

  /** The items that a series is labelled as: by its heading and label together, as "Diluted" needs, or by its label. */
  namedBy({ lead: { label, parents } }: Series): Term[] {
    const underHeading = parents.length > 0 ? this.labelled(`${parents.at(-1)} ${label}`) : [];
    return underHeading.length > 0 ? underHeading : this.labelled(label);
  }
}

const itemsByGlossary = new WeakMap<Glossary, Items>();

export function itemsOf(glossary: Glossary): Items {
  let items = itemsByGlossary.get(glossary);
  if (!items) itemsByGlossary.set(glossary, (items = new Items(glossary)));
  return items;
}
