import type { Items } from '../items';
import { type Name, namesOf } from '../members/names';
import type { Printed } from '../printed';
import { remember } from '../remember';
import type { Series } from '../series';
import type { Predicted } from '../stored';
import { OTHER, SecondLook } from './concepts';
import { FirstLook } from './firstLook';
import type { Add, Chance, Option } from './linear';
import type { Model } from './model';
import { PartFeatures } from './parts';
import { describePolarity } from './polarity';

/** What the model makes of a filing from its print alone. It never looks at a tag. */
export class Predictions {
  readonly firstLook: FirstLook;
  readonly secondLook: SecondLook;
  readonly parts: PartFeatures;
  private readonly worded = new Map<Series, string[]>();
  private readonly second = new Map<Series, Chance[]>();
  private readonly wholes = new Map<Series, number>();
  private readonly families = new Map<Series, string>();
  private readonly axes = new Map<Series, Chance[][]>();
  /** The options of the series whose concepts have not been weighed yet. */
  private readonly unweighed = new Map<Series, Option<string>[]>();

  constructor(
    readonly printed: Printed,
    private readonly items: Items,
    readonly model: Model,
  ) {
    this.firstLook = new FirstLook(printed, model);
    this.secondLook = new SecondLook(printed, items, (series) => this.firstLook.of(series));
    this.parts = new PartFeatures(printed, items, (series) => this.familyOf(series));
  }

  /** Takes what was predicted in an earlier run, for each series in turn. */
  adopt(all: Predicted[]): void {
    this.printed.series.forEach((series, at) => {
      const { worded, concepts, whole, axes } = all[at]!;
      this.worded.set(series, worded);
      this.second.set(series, concepts);
      this.wholes.set(series, whole);
      if (axes) this.axes.set(series, axes);
    });
  }

  predicted(series: Series): Predicted {
    return {
      worded: this.wordedAs(series),
      concepts: this.conceptsOf(series),
      whole: this.wholeChance(series),
      axes: this.axes.get(series),
    };
  }

  describePolarity(add: Add, series: Series): void {
    describePolarity(add, series, this.printed, this.familyOf(series));
  }

  /** The line items' concepts that a series' own words give any chance. */
  wordedAs(series: Series): string[] {
    const isListed = (concept: string): boolean => this.items.reportedAs(concept).length > 0;
    return (
      this.worded.get(series) ??
      this.firstLook
        .of(series)
        .map(({ name }) => name)
        .filter(isListed)
    );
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
    const names = namesOf(series);
    const axes = remember(this.axes, series, () =>
      names.map((name) => member.chances(member.score((add) => this.parts.describeName(add, series, name)))),
    );
    return names.map((name, at) => ({ name, axes: axes[at]! }));
  }

  isReversed(series: Series): boolean {
    return this.model.polarity.chanceOf('reversed', (add) => this.describePolarity(add, series)) > 0.5;
  }
}
