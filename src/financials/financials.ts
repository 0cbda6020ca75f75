import type { Figure, Filing } from '../filing/filing';
import type { Glossary } from '../glossary/glossary';
import type { Term } from '../glossary/term';
import type { Period } from '../period/period';
import { isCurrent } from './basis';
import { breakdownsOf } from './breakdowns/breakdowns';
import { type Draft, draftsOf, type Whole } from './breakdowns/drafts';
import { type Items, itemsOf, rankIn } from './items';
import type { Breakdown, ItemFigure, Meaning, Part, Sum } from './meaning';
import { Meanings } from './meanings';
import { isLabelledAs, Meant } from './meant';
import { Members } from './members/members';
import { type Model, shippedModel } from './model/model';
import { Predictions } from './model/predictions';
import { splitsOn } from './model/split';
import { Printed } from './printed';
import { remember } from './remember';
import { Repeats, repeatsTested } from './repeats';
import { periodKey } from './series';
import { packSums, type StoredFinancials, storedFor } from './stored';
import { SumIndex } from './sums/sumIndex';

/** What a filing's figures mean. Each part is worked out when it is first asked for. */
export class Financials {
  private readonly printed: Printed;
  private readonly items: Items;
  readonly predictions: Predictions;
  private readonly meant: Meant;
  private readonly meanings: Meanings;
  private readonly repeats: Repeats;
  private readonly figures = new Map<Term, Figure[]>();
  private readonly breakdowns = new Map<Term | string, Breakdown[]>();
  private compared?: SumIndex;
  private tested?: Sum[];

  constructor(
    readonly filing: Filing,
    glossary: Glossary,
    model: Model = shippedModel,
  ) {
    const [printed, items] = [new Printed(filing), itemsOf(glossary)];
    const predictions = new Predictions(printed, items, model);
    const stored = storedFor(filing);
    if (stored && stored.lineItems === items.digest) predictions.adopt(stored.predicted);
    const members = new Members(printed, items, predictions);
    this.printed = printed;
    this.items = items;
    this.predictions = predictions;
    this.meant = new Meant(printed, items, predictions, members);
    this.meanings = new Meanings(printed, items, predictions, members, this.meant);
    this.repeats = new Repeats(printed, items, this.meanings);
  }

  meaningOf(figure: Figure): Meaning {
    return this.meanings.of(figure);
  }

  possibleNames(figure: Figure): { concepts: string[]; members: string[] } {
    return this.meanings.possibleNames(figure);
  }

  /** Every figure of a line item, its members' included, in document order. */
  figuresOf(item: Term): Figure[] {
    return remember(this.figures, item, () =>
      this.meanings.possibleSeries(item).flatMap((series) => {
        const isListed = rankIn(item, this.meanings.conceptOf(series.lead, series).concept) >= 0;
        const isLabelled = !item.lineItem?.concepts && isLabelledAs(item, series, this.items);
        return isListed || isLabelled || this.meaningOf(series.lead).item === item ? series.figures : [];
      }),
    );
  }

  /** The consolidated figure of a line item, or nothing rather than a guess. */
  figureFor(item: Term, period: Period): ItemFigure | undefined {
    const chosen = this.meant.figureFor(item, period);
    if (!chosen) return undefined;
    const sign = this.meanings.signOf(chosen.figure, this.printed.seriesOf(chosen.figure)!, item);
    return { ...chosen, sign, value: sign * chosen.figure.value };
  }

  /** Every sum that was tested, one for each column, in document order. */
  get sums(): Sum[] {
    return (this.tested ??= inOrder([...this.printed.sums.all, ...this.comparisons.all]));
  }

  /** The sums in which a figure is the total or a part. */
  sumsWith(figure: Figure): Sum[] {
    return inOrder([...this.printed.sums.with(figure), ...this.comparisons.with(figure)]);
  }

  /** What a total adds up; empty for any other figure. */
  partsOf(total: Figure): Part[] {
    return this.printed.sums.totalledBy(total)?.parts ?? [];
  }

  /** The other places where the same figure is printed, perhaps rounded or with the other sign. */
  repeatsOf(figure: Figure): Figure[] {
    return this.repeats.of(figure);
  }

  /** The sets of members that split a line item, or the figure given. The company's own on each axis come first. */
  breakdownsOf(of: Term | Figure): Breakdown[] {
    const item = 'term' in of ? of : this.meaningOf(of).item;
    return remember(this.breakdowns, item ?? (of as Figure).id, () => {
      const whole = this.wholeOf(item ?? of);
      const drafts = draftsOf(whole, this.printed);
      const { predictions } = this;
      return breakdownsOf(whole, drafts, (axis) => predictions.model.split.choose(splitsOn(axis, drafts, predictions)));
    });
  }

  /** Every set that may be a line item's breakdown, for fitting and scoring the choice among them. */
  draftsOf(item: Term): Draft[] {
    return draftsOf(this.wholeOf(item), this.printed);
  }

  /** Works out all that is costly, for `adoptFinancials` to give to a later reading of the same file. */
  stored(): StoredFinancials {
    const { printed, predictions } = this;
    // Names are weighed only around the figures that need members.
    for (const { lead } of printed.series) void this.meaningOf(lead).members;
    return {
      lineItems: this.items.digest,
      predicted: printed.series.map((series) => predictions.predicted(series)),
      sums: packSums(printed.sums, this.filing),
    };
  }

  private wholeOf(of: Term | Figure): Whole {
    const item = 'term' in of ? of : undefined;
    const placed = ('term' in of ? this.figuresOf(of) : this.figuresLike(of)).flatMap((figure) => {
      const [series, meaning] = [this.printed.seriesOf(figure)!, this.meaningOf(figure)];
      const isOwnBasis = isCurrent(meaning.basis) || (meaning.basis === 'non-gaap' && !item?.lineItem?.concepts);
      return series.table && figure.period && isOwnBasis ? { figure, series, members: meaning.members } : [];
    });
    const figureLike = ({ period }: Figure): Figure | undefined =>
      'term' in of
        ? this.figureFor(of, period!)?.figure
        : this.printed.seriesOf(of)?.figures.find((each) => periodKey(each.period) === periodKey(period));
    return { item, placed, figureLike, signOf: (figure) => this.meaningOf(figure).sign };
  }

  /** For a figure that is no line item: its row, the row's twins, and the rows of its concept. */
  private figuresLike(figure: Figure): Figure[] {
    const own = this.printed.seriesOf(figure);
    const { concept } = this.meaningOf(figure);
    const twins = own ? [own, ...this.printed.twinsOf(own)] : [];
    return this.printed.series
      .filter(
        (series) =>
          twins.includes(series) || (concept && this.meanings.conceptOf(series.lead, series).concept === concept),
      )
      .flatMap(({ figures }) => figures);
  }

  private get comparisons(): SumIndex {
    return (this.compared ??= SumIndex.of(repeatsTested(this.printed)));
  }
}

function inOrder(sums: Sum[]): Sum[] {
  return sums.sort((a, b) => a.total.span.start - b.total.span.start);
}

const byGlossary = new WeakMap<Glossary, WeakMap<Filing, Financials>>();

export function financialsOf(filing: Filing, glossary: Glossary): Financials {
  let byFiling = byGlossary.get(glossary);
  if (!byFiling) byGlossary.set(glossary, (byFiling = new WeakMap()));
  let financials = byFiling.get(filing);
  if (!financials) byFiling.set(filing, (financials = new Financials(filing, glossary)));
  return financials;
}
