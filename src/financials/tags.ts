import type { Figure } from '../filing/filing';
import type { Term } from '../glossary/term';
import type { Period } from '../period/period';
import { groupBy } from './groupBy';
import { conceptOf } from './items';
import { LOOSEST_FIT, periodFit } from './periodFit';
import { type Printed, statementOf } from './printed';
import { roundingOf } from './rounding';

/** The figures that the filer has tagged as the whole company's, as they now stand. */
export class Tags {
  private readonly byConcept: Map<string | undefined, Figure[]>;

  constructor(private readonly printed: Printed) {
    const isCurrent = (member: string): boolean => member.endsWith(':SegmentContinuingOperationsMember');
    const whole = printed.series.flatMap(({ figures }) =>
      figures.filter(({ xbrl }) => xbrl && Object.values(xbrl.dimensions).every(isCurrent)),
    );
    this.byConcept = groupBy(whole, conceptOf);
  }

  /** The item's own statement comes before the others and the notes, and then the glossary's order of concepts decides. */
  figureFor({ lineItem }: Term, period: Period): Figure | undefined {
    const { printed } = this;
    const ranked = (lineItem?.concepts ?? []).flatMap((concept, rank) =>
      (this.byConcept.get(concept) ?? []).flatMap((figure) => {
        const [series, fit] = [printed.seriesOf(figure)!, periodFit(figure, period, printed.filing)];
        const statement = statementOf(series);
        const isAway = !statement || statement !== lineItem?.statement;
        const order = [
          -fit,
          isAway,
          this.byConcept.has(lineItem?.wider?.[concept] ?? ''),
          rank,
          !statement,
          Object.keys(figure.xbrl!.dimensions).length,
          roundingOf(figure),
          !series.table,
        ];
        return fit > LOOSEST_FIT ? { figure, order: order.map(Number) } : [];
      }),
    );
    return ranked.sort((a, b) => a.order.map((each, at) => each - b.order[at]!).find(Boolean) ?? 0)[0]?.figure;
  }
}
