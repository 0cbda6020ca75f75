import type { Figure } from '../filing/filing';
import { basisOf, isCurrent } from './basis';
import { groupBy } from './groupBy';
import type { Items } from './items';
import type { Sum } from './meaning';
import type { Meanings } from './meanings';
import { nameKey } from './members/names';
import { type Printed, statementOf } from './printed';
import { haveSameSize, tellingDigits } from './rounding';
import { periodKey, type Series } from './series';

/** "$9 billion" is too loose to be any one figure's repeat. */
const FEWEST_DIGITS = { exact: 1, rounded: 2, namesake: 3 };
/** However coarsely a figure is rounded, its repeat is within this share of it. */
const NEAR = 0.05;

/** The figures that are printed more than once. */
export class Repeats {
  private byPeriod?: Map<number, { figure: Figure; size: number }[]>;

  constructor(
    private readonly printed: Printed,
    private readonly items: Items,
    private readonly meanings: Meanings,
  ) {}

  of(figure: Figure): Figure[] {
    const { printed } = this;
    const series = printed.seriesOf(figure);
    if (!series || !figure.period) return [];
    this.byPeriod ??= groupBy(
      printed.series.flatMap(({ figures }) => figures).map((each) => ({ figure: each, size: Math.abs(each.value) })),
      (each) => periodKey(each.figure.period),
    );
    const twins = printed.twinsOf(series);
    const ownSize = Math.abs(figure.value);
    const near = (this.byPeriod.get(periodKey(figure.period)) ?? [])
      .filter(({ size }) => Math.abs(ownSize - size) <= ownSize * NEAR)
      .map((each) => each.figure);
    return near.filter((other) => {
      if (
        other.factId === figure.factId ||
        other.change !== figure.change ||
        (figure.unit.kind === 'percent') !== (other.unit.kind === 'percent') ||
        !haveSameSize(figure, other)
      )
        return false;
      const isExact = Math.abs(other.value) === Math.abs(figure.value);
      const [own, theirs] = [this.meanings.of(figure), this.meanings.of(other)];
      const [family, otherFamily] = [own, theirs].map(({ concept }) => concept && this.items.familyOf(concept));
      // Total assets equal total liabilities and equity, but are not that figure.
      if (isExact && twins.includes(printed.seriesOf(other)!))
        return !own.item || !theirs.item || family === otherFamily;
      const digits = Math.min(tellingDigits(figure), tellingDigits(other));
      const named = this.items.namedBy(printed.seriesOf(other)!);
      const isNamesake =
        nameKey(figure.label) === nameKey(other.label) || (own.item !== undefined && named.includes(own.item));
      // One name and three equal digits settle it, whatever the model makes of a sentence.
      if (isNamesake && digits >= FEWEST_DIGITS.namesake) return true;
      const isAlike = family !== undefined && family === otherFamily;
      const [names, otherNames] = [own, theirs].map(({ members }) =>
        members
          .map(({ name }) => nameKey(name))
          .sort()
          .join(),
      );
      return isAlike && digits >= FEWEST_DIGITS[isExact ? 'exact' : 'rounded'] && names === otherNames;
    });
  }
}

function tagKey({ xbrl, period }: Figure): string | undefined {
  return xbrl && `${xbrl.concept} ${period?.end} ${period?.months} ${Object.entries(xbrl.dimensions).sort().join()}`;
}

/** Rows of one name that agree in their other periods, and so ought to in this one. */
function namesakesOf(figure: Figure, series: Series, printed: Printed): Figure[] {
  return printed.twinsOf(series).flatMap((twin) => {
    const isNamesake =
      twin.table &&
      twin.table !== series.table &&
      twin.heading === series.heading &&
      nameKey(twin.lead.label) === nameKey(figure.label);
    const pairs = twin.figures.map(
      (other) => [series.figures.find(({ period }) => periodKey(period) === periodKey(other.period)), other] as const,
    );
    const differing = pairs.filter(([own, other]) => own && !haveSameSize(own, other));
    const other = isNamesake && differing.length < 2 && pairs.find(([own]) => own === figure)?.[1];
    // Balances at the start of a year, and figures since restated, are no repeats.
    return other &&
      other.period?.end === figure.period?.end &&
      other.period?.months === figure.period?.months &&
      isCurrent(basisOf(other, twin.table))
      ? other
      : [];
  });
}

/** Each figure of the primary statements against the same figure in the other tables. */
export function repeatsTested(printed: Printed): Sum[] {
  const inTables = printed.series.filter(({ table }) => table);
  const byTag = groupBy(
    inTables.flatMap(({ figures }) => figures.filter(({ xbrl }) => xbrl)),
    tagKey,
  );
  return inTables.filter(statementOf).flatMap((series) =>
    series.figures.flatMap((total) => {
      const sameTag = byTag.get(tagKey(total)) ?? [];
      const untagged = namesakesOf(total, series, printed).filter(({ xbrl }) => !xbrl || !total.xbrl);
      return [...sameTag, ...untagged].flatMap((figure): Sum | [] => {
        // Two statements that print one figure are tested once.
        if (figure === total || (statementOf(printed.seriesOf(figure)!) && figure.span.start < total.span.start))
          return [];
        const sign = figure.value * total.value < 0 ? -1 : 1;
        return {
          kind: 'repeat',
          total,
          parts: [{ figure, sign }],
          computed: sign * figure.value,
          ok: haveSameSize(total, figure),
        };
      });
    }),
  );
}
