import { createHash } from 'node:crypto';
import type { Glossary } from '../glossary/glossary';
import { expectedUnit, type Term } from '../glossary/term';
import type { Figure } from '../filing/filing';
import { groupBy } from './groupBy';
import { LabelLikeness, type Likenesses } from './model/likeness';
import { remembering } from './remember';
import { parentOf, type Series } from './series';
import { type Terms, termsOf } from './terms';

const BASIC_AND_DILUTED = /\bbasic (?:and|&) (?:fully )?diluted\b/i;
/** A figure that is both basic and diluted has two tags, of which a reading keeps one. */
const FOR_BOTH = new Map([
  ['EarningsPerShareBasic', 'EarningsPerShareBasicAndDiluted'],
  ['EarningsPerShareDiluted', 'EarningsPerShareBasicAndDiluted'],
  ['WeightedAverageNumberOfSharesOutstandingBasic', 'WeightedAverageNumberOfShareOutstandingBasicAndDiluted'],
  ['WeightedAverageNumberOfDilutedSharesOutstanding', 'WeightedAverageNumberOfShareOutstandingBasicAndDiluted'],
]);

export function conceptUnder(label: string, concept: string): string {
  return FOR_BOTH.has(concept) && BASIC_AND_DILUTED.test(label) ? FOR_BOTH.get(concept)! : concept;
}

/** The tagged concept, without its prefix. */
export function conceptOf({ xbrl, label }: Figure): string | undefined {
  return xbrl && conceptUnder(label, xbrl.concept.slice(xbrl.concept.indexOf(':') + 1));
}

/** Whether the filer made up the figure's concept, which then says nothing about which line item it is. */
export function hasOwnConcept({ xbrl }: Figure): boolean {
  return xbrl !== undefined && !/^(?:us-gaap|dei|srt|ifrs-full):/.test(xbrl.concept);
}

/** A concept's place among an item's, best first; -1 when it is none of them. */
export function rankIn({ lineItem }: Term, concept: string | undefined): number {
  return lineItem?.concepts?.indexOf(concept ?? '') ?? -1;
}

/** A glossary's line items, found by concept and by row label. */
export class Items {
  private readonly terms: Terms;
  private readonly byConcept = new Map<string, Term[]>();
  private readonly families = new Map<string, string>();
  private readonly bySeries = new WeakMap<Series, Term[]>();
  private labelLikeness?: LabelLikeness;
  private hash?: string;

  constructor(private readonly glossary: Glossary) {
    this.terms = termsOf(glossary);
    const listed = glossary.terms.flatMap(
      (item) => item.lineItem?.concepts?.map((concept) => ({ concept, item })) ?? [],
    );
    for (const [concept, uses] of groupBy(listed, ({ concept }) => concept)) {
      this.byConcept.set(
        concept,
        uses.map(({ item }) => item),
      );
      this.families.set(concept, uses[0]!.item.lineItem!.concepts![0]!);
    }
  }

  /** The items that list a concept, in the glossary's order. */
  reportedAs(concept: string | undefined): Term[] {
    return this.byConcept.get(concept ?? '') ?? [];
  }

  /** Concepts that stand in for one another, as the many for revenue do, go by the first item's first. */
  familyOf(concept: string): string {
    return this.families.get(concept) ?? concept;
  }

  /** The same for two glossaries only if the model would read a filing alike under both. */
  get digest(): string {
    return (this.hash ??= createHash('sha256')
      .update(
        JSON.stringify(
          this.glossary.terms.flatMap(({ term, aliases, lineItem, formula }) =>
            (lineItem ?? formula) ? [[term, aliases, lineItem]] : [],
          ),
        ),
      )
      .digest('hex'));
  }

  get likeness(): LabelLikeness {
    return (this.labelLikeness ??= new LabelLikeness(this.glossary.terms));
  }

  /** The first concept of each item that a caption or a title names. */
  readonly mentionedIn = remembering((text): Likenesses => {
    const concepts = this.terms.foundIn(text).flatMap(({ term }) => term.lineItem?.concepts?.slice(0, 1) ?? []);
    return new Map(concepts.map((concept) => [concept, 1]));
  });

  readonly labelled = remembering((label) =>
    label === '' ? [] : this.terms.labelled(label).filter(({ lineItem }) => lineItem),
  );

  /** The items that a series is labelled as: by its heading and label together, as "Diluted" needs, or by its label. */
  namedBy(series: Series): Term[] {
    let items = this.bySeries.get(series);
    if (!items) {
      const [{ label }, parent] = [series, parentOf(series)];
      const underHeading = parent ? this.labelled(`${parent} ${label}`) : [];
      items = underHeading.length > 0 ? underHeading : this.labelled(label);
      // "Net income" among the amounts per share is not net income.
      if (series.lead.unit.kind === 'per-share') items = items.filter((item) => expectedUnit(item) !== 'money');
      this.bySeries.set(series, items);
    }
    return items;
  }
}

const itemsByGlossary = new WeakMap<Glossary, Items>();

export function itemsOf(glossary: Glossary): Items {
  let items = itemsByGlossary.get(glossary);
  if (!items) itemsByGlossary.set(glossary, (items = new Items(glossary)));
  return items;
}
