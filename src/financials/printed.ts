import type { Figure, Filing, Statement } from '../filing/filing';
import { groupBy } from './groupBy';
import { tellingDigits } from './rounding';
import { periodKey, type Series, seriesIn } from './series';
import { storedFor, unpackSums } from './stored';
import { arithmeticOf, type SumIndex } from './sums/sumIndex';
import { zonesIn } from './zones';

/** Equal figures with so many digits between them are no coincidence. */
const DIGITS_OF_A_TWIN = 4;
/** A value that is printed more often than this is a round number, and not one figure. */
const MOST_TWINS = 40;

/** The statement of equity is left out: its rows repeat the others', split among columns. */
export function statementOf({ table }: Series): Statement | undefined {
  return table?.statement === 'equity' ? undefined : table?.statement;
}

/** How a filing's figures stand to one another on the page, before anything is known of what they mean. */
export class Printed {
  readonly series: Series[];
  private readonly byFigure = new Map<string, Series>();
  private readonly twins = new Map<Series, Series[]>();
  private arithmetic?: SumIndex;
  private zones?: Map<string, string>;
  private bySize?: Map<number, Figure[]>;

  constructor(readonly filing: Filing) {
    this.series = seriesIn(filing);
    for (const series of this.series) for (const { id } of series.figures) this.byFigure.set(id, series);
  }

  get sums(): SumIndex {
    const { filing } = this;
    const stored = storedFor(filing);
    return (this.arithmetic ??= stored ? unpackSums(stored.sums, filing) : arithmeticOf(filing));
  }

  seriesOf({ id }: Figure): Series | undefined {
    return this.byFigure.get(id);
  }

  /** The part of its statement that it stands in, such as `current assets`. */
  zoneOf({ fact }: Series): string | undefined {
    return (this.zones ??= zonesIn(this.filing)).get(fact.id);
  }

  /** The series that it is added into, and with which sign. */
  totalOf({ lead }: Series): { series: Series; sign: 1 | -1 } | undefined {
    const sum = this.sums.including(lead);
    const part = sum?.parts.find(({ figure }) => figure === lead);
    return sum && part && { series: this.seriesOf(sum.total)!, sign: part.sign };
  }

  partsOf({ lead }: Series): Series[] {
    return this.sums.totalledBy(lead)?.parts.map(({ figure }) => this.seriesOf(figure)!) ?? [];
  }

  /** The series elsewhere that print the same amounts for the same periods, in document order. */
  twinsOf(series: Series): Series[] {
    let twins = this.twins.get(series);
    if (!twins) this.twins.set(series, (twins = this.findTwins(series)));
    return twins;
  }

  /** Its twin on a primary statement, where figures are easiest to know. */
  anchorOf(series: Series): Series | undefined {
    return statementOf(series) ? undefined : this.twinsOf(series).find(statementOf);
  }

  private findTwins(series: Series): Series[] {
    this.bySize ??= groupBy(
      this.series.flatMap(({ figures }) => figures),
      ({ value }) => Math.abs(value),
    );
    const digits = new Map<Series, number>();
    for (const figure of series.figures) {
      const equal = this.bySize.get(Math.abs(figure.value)) ?? [];
      if (!figure.period || equal.length < 2 || equal.length > MOST_TWINS) continue;
      const key = periodKey(figure.period);
      for (const other of equal) {
        if (other.factId === figure.factId || periodKey(other.period) !== key) continue;
        const twin = this.seriesOf(other)!;
        digits.set(twin, (digits.get(twin) ?? 0) + tellingDigits(figure));
      }
    }
    const twins: Series[] = [];
    for (const [twin, count] of digits) if (count >= DIGITS_OF_A_TWIN) twins.push(twin);
    return twins.sort((a, b) => a.fact.span.start - b.fact.span.start);
  }
}
