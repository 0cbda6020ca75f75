import { figureAt } from '../../src/filing/figureRef';
import type { Figure, Filing } from '../../src/filing/filing';
import { groupBy } from '../../src/financials/groupBy';
import { conceptOf, hasOwnConcept, type Items } from '../../src/financials/items';
import { dimensionsOf, type TaggedMember, TaggedMembers } from '../../src/financials/members/tagged';
import { Printed, statementOf } from '../../src/financials/printed';
import { remember } from '../../src/financials/remember';
import { periodKey, type Series } from '../../src/financials/series';
import { Tags } from '../../src/financials/tags';
import type { Term } from '../../src/glossary/term';
import type { Period } from '../../src/period/period';

/** What the tags say of a series that was read without them. */
export interface Tagging {
  concept: string;
  /** The filer made the concept up. */
  isOwn: boolean;
  isWhole: boolean;
  /** The tagged figure, which is a twin's where the series has no tag itself, as in the discussion of results. */
  figure: Figure;
  isBorrowed: boolean;
}

export class Truth {
  readonly printed: Printed;
  readonly tags: Tags;
  private readonly periods = new Map<string, Period[]>();
  private readonly members = new Map<unknown, TaggedMembers>();

  constructor(
    private readonly tagged: Filing,
    private readonly blind: Printed,
    items: Items,
  ) {
    this.printed = new Printed(tagged);
    this.tags = new Tags(this.printed);
    for (const [table, series] of groupBy(this.printed.series, ({ table }) => table))
      this.members.set(table, new TaggedMembers(table ? series : [], (text) => items.labelled(text).length > 0));
  }

  /** The last two years' columns of the item's statement, or of the income statement for an item that has none. */
  periodsOf({ lineItem }: Term): Period[] {
    const { statement = 'income' } = lineItem ?? {};
    return remember(this.periods, statement, () => {
      const stated = this.printed.series.filter((series) => statementOf(series) === statement);
      const periods = stated.flatMap(({ figures }) =>
        figures.flatMap(({ period, xbrl }) => (xbrl && period ? period : [])),
      );
      const latest = Math.max(...periods.map(({ fiscalYear }) => fiscalYear));
      // The balances at the foot of a cash flow statement make no column.
      const columns = periods.filter(
        ({ fiscalYear, months }) => fiscalYear >= latest - 1 && (months === 0) === (statement === 'balance'),
      );
      return [...groupBy(columns, periodKey).values()].flatMap((same) => {
        const { fiscalYear, quarter, months } = same[0]!;
        return same.length < 3 ? [] : { fiscalYear, quarter, months };
      });
    });
  }

  taggingOf(series: Series): Tagging | undefined {
    const own = this.taggedFigure(series);
    const figure =
      own ??
      [this.blind.anchorOf(series) ?? [], this.blind.twinsOf(series)]
        .flat()
        .map((twin) => this.taggedFigure(twin))
        .find(Boolean);
    if (!figure) return undefined;
    const isOwn = hasOwnConcept(figure);
    return { concept: conceptOf(figure)!, isOwn, isWhole: dimensionsOf(figure).length === 0, figure, isBorrowed: !own };
  }

  membersOf({ figure }: Tagging): TaggedMember[] {
    const series = this.printed.seriesOf(figure)!;
    return this.members.get(series.table)!.of(figure, series);
  }

  private taggedFigure({ lead, figures }: Series): Figure | undefined {
    return [lead, ...figures].map((figure) => figureAt(figure, this.tagged)).find((figure) => figure?.xbrl);
  }
}
