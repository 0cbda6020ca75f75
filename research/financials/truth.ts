import { figureAt } from '../../src/filing/figureRef';
import type { Figure, Filing } from '../../src/filing/filing';
import { groupBy } from '../../src/financials/groupBy';
import { conceptOf, type Items } from '../../src/financials/items';
import { dimensionsOf, type TaggedMember, TaggedMembers } from '../../src/financials/members/tagged';
import { Printed, statementOf } from '../../src/financials/printed';
import type { Series } from '../../src/financials/series';
import { Tags } from '../../src/financials/tags';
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

const STANDARD = /^(?:us-gaap|dei|srt|ifrs-full):/;

export class Truth {
  readonly printed: Printed;
  readonly tags: Tags;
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

  /** The periods of the primary statements' columns: the last two years' worth. */
  get periods(): Period[] {
    const figures = this.printed.series.filter(statementOf).flatMap(({ figures }) => figures);
    const periods = figures.flatMap(({ period, xbrl }) => (xbrl && period ? period : []));
    const byName = groupBy(
      periods,
      ({ fiscalYear, quarter = 4, months }) => `${fiscalYear} ${quarter} ${months || (quarter < 4 ? 3 : 12)}`,
    );
    const latest = Math.max(...periods.map(({ fiscalYear }) => fiscalYear));
    return [...byName].flatMap(([name, same]) => {
      const [fiscalYear = 0, quarter = 4, months] = name.split(' ').map(Number);
      if (same.length < 10 || fiscalYear < latest - 1) return [];
      return months === 12 ? { fiscalYear } : { fiscalYear, quarter, months };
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
    const isOwn = !STANDARD.test(figure.xbrl!.concept);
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
