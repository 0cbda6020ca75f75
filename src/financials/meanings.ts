import type { Figure } from '../filing/filing';
import type { Term } from '../glossary/term';
import { NON_GAAP } from './basis';
import { conceptOf, type Items, rankIn } from './items';
import { type Identity, LazyMeaning } from './lazyMeaning';
import type { Meaning } from './meaning';
import { isLabelledAs, mayBeMistagged, type Meant } from './meant';
import type { Members } from './members/members';
import { OTHER } from './model/concepts';
import type { Predictions } from './model/predictions';
import type { Printed } from './printed';
import { remember } from './remember';
import { haveSameSize } from './rounding';
import type { Series } from './series';
import { isSpent, isTaxInBrackets, settledSign } from './signs';

const LIKELIER_THAN_NOT = 0.5;

/** A dash is seldom tagged, but means what the rest of its row does. */
function taggedConcept(figure: Figure, series: Series): string | undefined {
  return conceptOf(figure.xbrl ? figure : (series.figures.find(({ xbrl }) => xbrl) ?? figure));
}

/** Puts a figure's meaning together, from its tag where it has one and from the model for the rest. */
export class Meanings {
  private readonly meanings = new Map<string, Meaning>();
  private byGuess?: Map<Term | string, Series[]>;

  constructor(
    private readonly printed: Printed,
    private readonly items: Items,
    private readonly predictions: Predictions,
    private readonly members: Members,
    private readonly meant: Meant,
  ) {}

  of(figure: Figure): Meaning {
    return remember(this.meanings, figure.id, () => {
      const series = this.printed.seriesOf(figure);
      // A figure of another filing, or one that the analyst typed.
      if (!series) return { period: figure.period, members: [], basis: 'reported', sign: 1, certainty: 0 };
      return new LazyMeaning(this.identify(figure, series), figure, series, this, this.members);
    });
  }

  /** The series whose concept or item may be this item's, in order. It is quicker than finding what they are. */
  possibleSeries(item: Term): Series[] {
    const { series: all } = this.printed;
    if (!this.byGuess) {
      this.byGuess = new Map();
      for (const series of all)
        for (const guess of this.guessesAt(series)) if (guess) remember(this.byGuess, guess, () => []).push(series);
    }
    const possible = new Set([item, ...(item.lineItem?.concepts ?? [])].flatMap((key) => this.byGuess!.get(key) ?? []));
    return all.filter((series) => possible.has(series));
  }

  /** Every concept and member's name that a figure's meaning could have, without the cost of weighing them. */
  possibleNames(figure: Figure): { concepts: string[]; members: string[] } {
    const series = this.printed.seriesOf(figure);
    if (!series) return { concepts: [], members: [] };
    const tagged = taggedConcept(figure, series);
    return {
      concepts: tagged ? [tagged] : this.predictions.possibleConcepts(series).map(({ name }) => name),
      members: this.members.possibleNames(figure, series),
    };
  }

  /** Every item and concept that a series could turn out to be. */
  private guessesAt(series: Series): (Term | string | undefined)[] {
    const { lead } = series;
    const tagged = taggedConcept(lead, series);
    const isPredicted = !tagged || (lead.xbrl !== undefined && mayBeMistagged(lead, series));
    const predicted = isPredicted ? this.predictions.possibleConcepts(series).map(({ name }) => name) : [];
    return [tagged, this.adjustedItem(series), ...this.items.namedBy(series), ...predicted];
  }

  /** The tagged concept, or else the likeliest of the likeliest family, with the family's chance. */
  conceptOf(figure: Figure, series: Series): Identity {
    const tagged = taggedConcept(figure, series);
    return tagged ? { concept: tagged, certainty: 1 } : this.predict(series);
  }

  private predict(series: Series): Identity {
    const family = this.predictions.familyOf(series);
    const concepts = this.predictions.conceptsOf(series).filter(({ name }) => this.items.familyOf(name) === family);
    const certainty = Math.min(
      1,
      concepts.reduce((sum, { chance }) => sum + chance, 0),
    );
    return { concept: family === OTHER || certainty < LIKELIER_THAN_NOT ? undefined : concepts[0]?.name, certainty };
  }

  private identify(figure: Figure, series: Series): Identity {
    const { concept, certainty } = this.conceptOf(figure, series);
    const listed = this.itemFor(concept, figure, series);
    if (listed) return { item: listed, concept, certainty };

    const labelled = this.items.namedBy(series).filter((item) => isLabelledAs(item, series, this.items));
    const conceptless = labelled.find(({ lineItem }) => !lineItem?.concepts) ?? this.adjustedItem(series);
    if (conceptless) return { item: conceptless, concept, certainty: this.predictions.model.labelCertainty };
    if (!figure.xbrl || !mayBeMistagged(figure, series)) return { concept, certainty };
    const predicted = this.predict(series);
    const item = this.itemFor(predicted.concept, figure, series);
    return item ? { item, concept, certainty: predicted.certainty } : { concept, certainty };
  }

  /** "Adjusted operating income" is operating income, on another basis. */
  private adjustedItem({ lead: { label, change } }: Series): Term | undefined {
    return !change && NON_GAAP.test(label) ? this.items.labelled(label.replace(NON_GAAP, ''))[0] : undefined;
  }

  /** A concept may serve several items: `ProfitLoss` is net income too, unless the parent's share is printed apart. */
  private itemFor(concept: string | undefined, figure: Figure, series: Series): Term | undefined {
    const listing = this.items.reportedAs(concept);
    if (listing.length < 2) return listing[0];
    const period = figure.period;
    const meantBy = listing.filter((item) => {
      const meant = period && this.meant.figureFor(item, period);
      return meant && haveSameSize(meant.figure, figure);
    });
    const named = this.items.namedBy(series);
    const byRank = listing.toSorted((a, b) => rankIn(a, concept) - rankIn(b, concept));
    return meantBy.find((item) => named.includes(item)) ?? meantBy[0] ?? byRank[0];
  }

  signOf(figure: Figure, series: Series, item: Term | undefined): 1 | -1 {
    const { value, xbrl } = figure;
    const settled = settledSign(figure, series.table?.statement, item);
    if (settled) return settled;
    if (!item?.lineItem?.concepts || item.lineItem.spent) {
      const isSize = item?.lineItem?.spent ? !figure.change : isSpent(figure, item);
      if (!item?.lineItem?.reversible) return value < 0 && isSize ? -1 : 1;
    }
    if (xbrl && rankIn(item, conceptOf(figure)) >= 0) return xbrl.value * value < 0 ? -1 : 1;
    if (isTaxInBrackets(series, item) && !this.printed.totalOf(series)) return -1;
    // A cost that is added on the way to net income is printed in brackets, and a benefit without.
    const effect =
      item.lineItem?.reversible && series.table?.statement === 'income' ? (this.printed.totalOf(series)?.sign ?? 0) : 0;
    return value !== 0 && (effect === 0 ? this.predictions.isReversed(series) : effect > 0) ? -1 : 1;
  }
}
