import type { Figure, Table } from '../../filing/filing';
import type { Term } from '../../glossary/term';
import type { Period } from '../../period/period';
import { basisOf, isCurrent, parentOnlyTitle } from '../basis';
import type { Items } from '../items';
import { type Name, namesOf } from '../members/names';
import { periodFit } from '../periodFit';
import { type Printed, statementOf } from '../printed';
import { remember } from '../remember';
import type { Series } from '../series';
import { type Candidate, chanceOfItem, choicesFor } from './choice';
import { OTHER, SecondLook } from './concepts';
import { FirstLook } from './firstLook';
import type { Add, Chance, Option } from './linear';
import type { Model } from './model';
import { PartFeatures } from './parts';
import { describePolarity } from './polarity';

type Where = 'statements' | 'elsewhere';

/** A series that may be a line item's, with those of its figures that fit a period. */
interface Holder {
  series: Series;
  fitting: { figure: Figure; fit: number }[];
}

const LEAST_CHANCE = 0.02;
const PLAINLY_STATED = 0.8;
/** The loosest reading of a period that may be meant: "2023" for a 10-Q's year to date. */
export const LOOSEST_FIT = -0.9;

/** What the model makes of a filing from its print alone. It never looks at a tag. */
export class Predictions {
  readonly firstLook: FirstLook;
  readonly secondLook: SecondLook;
  readonly parts: PartFeatures;
  private readonly second = new Map<Series, Chance[]>();
  private readonly wholes = new Map<Series, number>();
  private readonly families = new Map<Series, string>();
  private readonly names = new Map<Series, { name: Name; axes: Chance[] }[]>();
  private readonly holders = new Map<string, Map<Term, Holder[]>>();
  /** The options of the series whose concepts have not been weighed yet. */
  private readonly unweighed = new Map<Series, Option<string>[]>();
  private parentOnly?: Set<Table>;

  constructor(
    readonly printed: Printed,
    private readonly items: Items,
    private readonly model: Model,
  ) {
    this.firstLook = new FirstLook(printed, model);
    this.secondLook = new SecondLook(printed, items, (series) => this.firstLook.of(series));
    this.parts = new PartFeatures(printed, items, (series) => this.familyOf(series));
  }

  get labelCertainty(): number {
    return this.model.labelCertainty;
  }

  describePolarity(add: Add, series: Series): void {
    describePolarity(add, series, this.printed, this.familyOf(series));
  }

  /** Likeliest first. */
  conceptsOf(series: Series): Chance[] {
    return remember(this.second, series, () => {
      const options = this.unweighed.get(series) ?? this.secondLook.options(series);
      this.unweighed.delete(series);
      return options.length > 1 ? this.model.context.choose(options) : [{ name: OTHER, chance: 1 }];
    });
  }

  /** Every concept that `conceptsOf` could give. They take half as long to list as to weigh. */
  possibleConcepts(series: Series): { name: string }[] {
    return this.second.get(series) ?? remember(this.unweighed, series, () => this.secondLook.options(series));
  }

  /** The likeliest family of concepts, though none of its concepts may be the likeliest alone. */
  familyOf(series: Series): string {
    return remember(this.families, series, () => {
      const families = this.conceptsOf(series).map(({ name, chance }) => ({
        family: this.items.familyOf(name),
        chance,
      }));
      const chanceOf = (wanted: string): number =>
        families.reduce((sum, { family, chance }) => (family === wanted ? sum + chance : sum), 0);
      return families.reduce((best, each) => (chanceOf(each.family) > chanceOf(best.family) ? each : best)).family;
    });
  }

  /** The chance that a series is for the whole company. */
  wholeChance(series: Series): number {
    return remember(this.wholes, series, () =>
      this.model.whole.chanceOf('whole', (add) => this.parts.describeWhole(add, series)),
    );
  }

  /** Each name around a series, with the chance of each axis, and of `none`. */
  namesAround(series: Series): { name: Name; axes: Chance[] }[] {
    const { member } = this.model;
    return remember(this.names, series, () =>
      namesOf(series).map((name) => ({
        name,
        axes: member.chances(member.score((add) => this.parts.describeName(add, series, name))),
      })),
    );
  }

  isReversed(series: Series): boolean {
    return this.model.polarity.chanceOf('reversed', (add) => this.describePolarity(add, series)) > 0.5;
  }

  /** The figures that may be a line item's for a period, and last, none of them. */
  options(item: Term, period: Period): Option<Candidate | undefined>[] {
    const stated = this.candidates(item, period, 'statements');
    const isPlain = stated.some(
      ({ series, concepts, whole }) =>
        statementOf(series) === item.lineItem?.statement && chanceOfItem(item, concepts) * whole > PLAINLY_STATED,
    );
    // Most questions are about a statement's row, and need not wait for the notes to be read.
    return choicesFor(
      item,
      isPlain ? stated : [...stated, ...this.candidates(item, period, 'elsewhere')],
      this.printed,
      this.items,
    );
  }

  choose(item: Term, period: Period): Chance<Candidate | undefined>[] {
    return this.model.choice.choose(this.options(item, period));
  }

  private candidates(item: Term, period: Period, where: Where): Candidate[] {
    const candidates: Candidate[] = [];
    for (const { series, fitting } of this.holdersIn(where, period).get(item) ?? []) {
      const concepts = this.conceptsOf(series);
      if (chanceOfItem(item, concepts) <= LEAST_CHANCE) continue;
      for (const { figure, fit } of fitting) {
        if (isCurrent(basisOf(figure, series.table)))
          candidates.push({ figure, series, concepts, whole: this.wholeChance(series), fit });
      }
    }
    return candidates;
  }

  /** For each line item, the series that cover a period and of which one of its concepts is worth weighing. */
  private holdersIn(where: Where, period: Period): Map<Term, Holder[]> {
    return remember(this.holders, `${where} ${JSON.stringify(period)}`, () => {
      const { filing } = this.printed;
      const parentOnly = (this.parentOnly ??= new Set(filing.tables.filter(parentOnlyTitle)));
      const holders = new Map<Term, Holder[]>();
      for (const series of this.printed.series) {
        const { table, lead, figures } = series;
        if ((where === 'statements') === !statementOf(series)) continue;
        if (lead.change || !lead.period || (table && parentOnly.has(table))) continue;
        const fitting = figures
          .map((figure) => ({ figure, fit: figure.period ? periodFit(figure, period, filing) : -Infinity }))
          .filter(({ fit }) => fit > LOOSEST_FIT);
        const holder = { series, fitting };
        for (const { name } of fitting.length > 0 ? this.possibleConcepts(series) : []) {
          for (const item of this.items.reportedAs(name)) {
            const held = remember(holders, item, () => []);
            if (held.at(-1) !== holder) held.push(holder);
          }
        }
      }
      return holders;
    });
  }
}
