import type { Figure, Table } from '../../filing/filing';
import { parentOnlyTitle } from '../basis';
import { groupBy } from '../groupBy';
import type { Items } from '../items';
import type { Axis, Member } from '../meaning';
import type { Predictions } from '../model/predictions';
import type { Printed } from '../printed';
import { remember } from '../remember';
import type { Series } from '../series';
import { memberName, type Name, nameKey, namesOf } from './names';
import { dimensionsOf, TaggedMembers } from './tagged';

const AXES: Axis[] = ['segment', 'region', 'product', 'share-class', 'other'];
const MOST_STEPS = 4;

/** Which part of the company each figure is for: by its tag if it has one, and else by the model. */
export class Members {
  private readonly tagged = new Map<Table | undefined, TaggedMembers>();
  private readonly named = new Map<Series, Member[]>();
  private readonly predicted = new Map<Series, Member[]>();
  private byTable?: Map<Table | undefined, Series[]>;

  constructor(
    private readonly printed: Printed,
    private readonly items: Items,
    private readonly predictions: Predictions,
  ) {}

  of(figure: Figure, series: Series): Member[] {
    // A dash is seldom tagged, but means what the rest of its row does.
    const tagged = figure.xbrl ? figure : series.figures.find(({ xbrl }) => xbrl);
    if (!tagged) return remember(this.predicted, series, () => this.predict(series));
    if (dimensionsOf(tagged).length === 0) return [];
    const isItem = (text: string): boolean => this.items.labelled(text).length > 0;
    const members = remember(this.tagged, series.table, () => new TaggedMembers(this.tableOf(series), isItem));
    return members.of(tagged, series).map(({ axis, name }) => ({ axis, name }));
  }

  /** Every text that `of` could take a name from. They take far less time to list than to weigh. */
  possibleNames(figure: Figure, series: Series): string[] {
    if (series.figures.some(({ xbrl }) => xbrl)) return this.of(figure, series).map(({ name }) => name);
    const { table, lead, fact } = series;
    const totals = [series];
    for (let total; totals.length <= MOST_STEPS && (total = this.printed.totalOf(totals.at(-1)!));)
      totals.push(total.series);
    const named = [series, ...totals.flatMap((total) => this.printed.twinsOf(total))].flatMap(namesOf);
    const parentOnly = table && parentOnlyTitle(table, lead);
    return [parentOnly || (fact.section.at(-1) ?? lead.label), ...named.map(({ text }) => text)];
  }

  private predict(series: Series): Member[] {
    const parentOnly = series.table && parentOnlyTitle(series.table, series.lead);
    if (parentOnly) return [{ axis: 'other', name: parentOnly }];
    if (this.predictions.wholeChance(series) >= 0.5) return [];
    const own = this.namedBeside(series);
    const members = own.some(({ axis }) => axis === 'segment') ? own : [...this.segmentOfTotal(series, own), ...own];
    return members.length > 0 ? members : [this.unnamed(series)];
  }

  /** Members come in sets, so each name is judged together with its fellows, and they share an axis. */
  private namedBeside(series: Series): Member[] {
    return remember(this.named, series, () => {
      const members = this.predictions.namesAround(series).flatMap(({ name, axes }, at, all): Member | [] => {
        const fromEnd = all.filter((other, later) => later > at && other.name.place === name.place).length;
        const fellows = this.fellowsOf(series, name).flatMap(
          (fellow) =>
            this.predictions
              .namesAround(fellow)
              .filter((other) => other.name.place === name.place)
              .at(-1 - fromEnd) ?? [],
        );
        const chanceOf = (wanted: string, among: (typeof axes)[]): number =>
          among.reduce((sum, each) => sum + (each.find((axis) => axis.name === wanted)?.chance ?? 0), 0) / among.length;
        const set = fellows.length > 0 ? fellows.map((fellow) => fellow.axes) : [axes];
        if (chanceOf('none', [axes]) * 2 + chanceOf('none', set) > 1.5) return [];
        return {
          axis: AXES.reduce((best, axis) => (chanceOf(axis, set) > chanceOf(best, set) ? axis : best)),
          name: memberName(name.text),
        };
      });
      return members.filter(
        ({ name }, at) => members.findLastIndex((other) => nameKey(other.name) === nameKey(name)) === at,
      );
    });
  }

  private fellowsOf(series: Series, { place }: Name): Series[] {
    const { printed } = this;
    if (place === 'header') return [...new Set(series.fact.figures.map((figure) => printed.seriesOf(figure)!))];
    if (place === 'parent') {
      const { label, parents } = series.lead;
      return this.tableOf(series).filter(
        ({ lead, heading }) =>
          lead.label === label && lead.parents.length === parents.length && heading === series.heading,
      );
    }
    const total = place === 'label' && printed.totalOf(series)?.series;
    return total && total.fact !== series.fact ? printed.partsOf(total) : [];
  }

  /** A table may not say whose it is, while its total is printed elsewhere under a segment's name. */
  private segmentOfTotal(series: Series, own: Member[]): Member[] {
    const { printed, predictions } = this;
    let total: Series | undefined = own.length > 0 ? printed.totalOf(series)?.series : series;
    for (let step = 0; total && step < MOST_STEPS && predictions.wholeChance(total) < 0.5; step++) {
      const found = printed
        .twinsOf(total)
        .map((twin) => this.namedBeside(twin))
        .find((members) => members.length === 1 && members[0]!.axis === 'segment');
      if (found) return found.filter(({ name }) => !own.some((member) => nameKey(member.name) === nameKey(name)));
      total = printed.totalOf(total)?.series;
    }
    return [];
  }

  /** It is for some part, though no name is surely that part's. The likeliest will have to do. */
  private unnamed(series: Series): Member {
    const doubtOf = ({ axes }: { axes: { name: string; chance: number }[] }): number =>
      axes.find(({ name }) => name === 'none')?.chance ?? 0;
    const [likeliest] = this.predictions
      .namesAround(series)
      .filter(({ name }) => name.place !== 'section' && name.place !== 'corner')
      .toSorted((a, b) => doubtOf(a) - doubtOf(b));
    return { axis: 'other', name: likeliest?.name.text ?? series.fact.section.at(-1) ?? series.lead.label };
  }

  private tableOf({ table }: Series): Series[] {
    this.byTable ??= groupBy(this.printed.series, (series) => series.table);
    return table ? this.byTable.get(table)! : [];
  }
}
