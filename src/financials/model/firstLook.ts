import type { Table } from '../../filing/filing';
import type { Printed } from '../printed';
import { remember } from '../remember';
import { parentOf, type Series } from '../series';
import type { Add, Chance, Scores } from './linear';
import type { Model } from './model';
import { describeNumbers, describeRow, describeSentence, describeTable, stemsIn } from './wording';

/** Nearly the largest amount stands for the company's size, since a few notional amounts can dwarf it. */
const NEARLY_LARGEST = 0.97;

function sharesRow(first: Series, second: Series): boolean {
  return (
    first.fact === second.fact &&
    parentOf(first) === parentOf(second) &&
    first.above?.fact === second.above?.fact &&
    first.below?.fact === second.below?.fact
  );
}

/** A series' concept, going by its own words and numbers. */
export class FirstLook {
  private readonly size: number;
  /** The first word of the company's name. */
  private readonly filer?: string;
  private readonly tableScores = new Map<Table, Scores>();
  private readonly chances = new Map<Series, Chance[]>();
  /** The scores of `lastRow` and of the series in hand. New arrays for each would cost more than their arithmetic. */
  private scratch?: [row: Scores, own: Scores];
  private lastRow?: Series;

  constructor(
    private readonly printed: Printed,
    private readonly model: Model,
  ) {
    const { filing, series } = printed;
    this.filer = stemsIn(filing.company ?? '').find((stem) => stem.length > 2);
    const amounts = series.flatMap(({ lead, table }) =>
      table && lead.unit.kind === 'money' ? Math.abs(lead.value) : [],
    );
    this.size = Float64Array.from(amounts).sort()[Math.floor(amounts.length * NEARLY_LARGEST)] || 1;
  }

  describe(add: Add, series: Series): void {
    if (series.table) {
      describeTable(add, series.table);
      this.describeRow(add, series);
    } else describeSentence(add, series);
    describeNumbers(add, series, this.size);
  }

  /** Likeliest first. It scores the features of `describe` in three steps, to share the work within a table and a row. */
  of(series: Series): Chance[] {
    return remember(this.chances, series, () => {
      const [{ wording }, { table }] = [this.model, series];
      const [row, own] = (this.scratch ??= [wording.blank(), wording.blank()]);
      if (!table) return wording.chances(wording.score((add) => this.describe(add, series), own.fill(0)));
      if (!this.lastRow || !sharesRow(this.lastRow, series)) {
        row.set(remember(this.tableScores, table, () => wording.score((add) => describeTable(add, table))));
        wording.score((add) => this.describeRow(add, series), row);
        this.lastRow = series;
      }
      own.set(row);
      return wording.chances(wording.score((add) => describeNumbers(add, series, this.size), own));
    });
  }

  private describeRow(add: Add, series: Series): void {
    describeRow(add, series, this.printed.zoneOf(series), this.filer);
  }
}
