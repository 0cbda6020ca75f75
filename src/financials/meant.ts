import type { Figure } from '../filing/filing';
import { expectedUnit, type Term } from '../glossary/term';
import type { Period } from '../period/period';
import { basisOf, isCurrent } from './basis';
import { hasOwnConcept, type Items } from './items';
import type { Members } from './members/members';
import { Candidates } from './model/candidates';
import type { Predictions } from './model/predictions';
import { LOOSEST_FIT, periodFit } from './periodFit';
import { type Printed, statementOf } from './printed';
import { remember } from './remember';
import { haveSameSize, roundingOf } from './rounding';
import type { Series } from './series';
import { Tags } from './tags';

export interface Chosen {
  figure: Figure;
  certainty: number;
}

/** Below this, a missing figure does less harm than the likeliest one would. */
const SURE_ENOUGH = 0.5;

/** Whether a series has one of an item's labels, its unit, and no place on another statement. */
export function isLabelledAs(item: Term, series: Series, items: Items): boolean {
  const { unit, change } = series.lead;
  const [home, statement] = [item.lineItem?.statement, statementOf(series)];
  const fitsUnit = unit.kind === expectedUnit(item) || (unit.kind === 'number' && expectedUnit(item) !== 'percent');
  return !change && fitsUnit && (!home || !statement || home === statement) && items.namedBy(series).includes(item);
}

/** Which figure is meant by a line item and a period: the consolidated one, as it now stands, from a statement if it can be. */
export class Meant {
  private readonly candidates: Candidates;
  private tags?: Tags;
  /** Those that have some line item's label. */
  private rows?: Series[];
  private readonly chosen = new Map<Term, Map<string, Chosen | undefined>>();

  constructor(
    private readonly printed: Printed,
    private readonly items: Items,
    private readonly predictions: Predictions,
    private readonly members: Members,
  ) {
    this.candidates = new Candidates(printed, items, predictions);
  }

  figureFor(item: Term, period: Period): Chosen | undefined {
    const { fiscalYear, quarter, months, end } = period;
    const byPeriod = remember(this.chosen, item, () => new Map<string, Chosen | undefined>());
    return remember(byPeriod, `${fiscalYear} ${quarter} ${months} ${end}`, () => {
      if (!item.lineItem?.concepts) return this.byLabel(item, period);
      const figure = (this.tags ??= new Tags(this.printed)).figureFor(item, period);
      return figure ? (this.ownConcept(item, period, figure) ?? { figure, certainty: 1 }) : this.byModel(item, period);
    });
  }

  /** The statement's row comes before a note's, though the filer gave it a concept of its own and the note the usual one. */
  private ownConcept(item: Term, period: Period, tagged: Figure): Chosen | undefined {
    const { printed, items } = this;
    const isHome = (series: Series): boolean =>
      statementOf(series) !== undefined && statementOf(series) === item.lineItem?.statement;
    if (isHome(printed.seriesOf(tagged)!)) return undefined;
    const rows = printed.series.filter(
      (series) => isHome(series) && hasOwnConcept(series.lead) && isLabelledAs(item, series, items),
    );
    const chosen = rows.length > 0 ? this.byModel(item, period) : undefined;
    return chosen && rows.includes(printed.seriesOf(chosen.figure)!) ? chosen : undefined;
  }

  /** Figures that print one amount do not compete, so their chances are added. */
  private byModel(item: Term, period: Period): Chosen | undefined {
    const chances = this.candidates
      .choose(item, period)
      .flatMap(({ name, chance }) => (name ? { ...name, chance } : []));
    const pools = chances.map(({ figure }) => chances.filter((other) => haveSameSize(figure, other.figure)));
    const chanceOf = (pool: typeof chances): number => pool.reduce((sum, { chance }) => sum + chance, 0);
    const pool = pools.reduce((best, each) => (chanceOf(each) > chanceOf(best) + 0.01 ? each : best), pools[0] ?? []);
    // A tag that puts a figure in a segment, or in a note calls it something else, outweighs any prediction.
    const allowed = pool.filter(
      ({ figure, series }) =>
        !figure.xbrl || (this.members.of(figure, series).length === 0 && mayBeMistagged(figure, series)),
    );
    const rankOf = (series: Series): number =>
      !statementOf(series) ? 2 : Number(statementOf(series) !== item.lineItem?.statement);
    const [best] = allowed.sort(
      (a, b) => rankOf(a.series) - rankOf(b.series) || roundingOf(a.figure) - roundingOf(b.figure),
    );
    return best && chanceOf(pool) >= SURE_ENOUGH
      ? { figure: best.figure, certainty: Math.min(1, chanceOf(pool)) }
      : undefined;
  }

  /** For what filers do not tag, such as backlog, and for a team's own line items. Rows that disagree give nothing. */
  private byLabel(item: Term, period: Period): Chosen | undefined {
    const { printed, items } = this;
    this.rows ??= printed.series.filter((series) => series.table && items.namedBy(series).length > 0);
    const found = this.rows
      .filter((series) => isLabelledAs(item, series, items))
      .flatMap((series) =>
        series.figures.map((figure) => ({ series, figure, fit: periodFit(figure, period, printed.filing) })),
      )
      .filter(({ figure, fit }) => figure.period && fit > LOOSEST_FIT)
      .filter(({ figure, series }) =>
        [basisOf(figure, series.table)].every((basis) => isCurrent(basis) || basis === 'non-gaap'),
      )
      .filter(({ figure, series }) => this.members.of(figure, series).length === 0);
    const bestFit = Math.max(...found.map(({ fit }) => fit));
    const fitting = found.filter(({ fit }) => fit === bestFit);
    const stated = fitting.filter(({ series }) => statementOf(series));
    const [first, ...others] = stated.length > 0 ? stated : fitting;
    const agree = first && others.every(({ figure }) => haveSameSize(figure, first.figure));
    return agree ? { figure: first.figure, certainty: this.predictions.model.labelCertainty } : undefined;
  }
}

/** A statement's row may be a line item under an unusual concept, and any row may under one of the filer's own. */
export function mayBeMistagged(figure: Figure, series: Series): boolean {
  return statementOf(series) !== undefined || hasOwnConcept(figure);
}
