import type { Filing } from '../filing/filing';
import type { Sum } from './meaning';
import type { Chance } from './model/linear';
import { SumIndex } from './sums/sumIndex';

/** All that the model says of one series, as plain data. */
export interface Predicted {
  /** `Predictions.wordedAs`. */
  worded: string[];
  concepts: Chance[];
  whole: number;
  /** For each of its names in turn. Absent where they were never needed. */
  axes?: Chance[][];
}

/** The costly part of a filing's financials, as plain data for a cache. It holds for one reading and one build of this folder. */
export interface StoredFinancials {
  /** `Items.digest`. Under other line items only the sums hold. */
  lineItems: string;
  /** For each series in turn. */
  predicted: Predicted[];
  /** Each figure by its place among the filing's: the total, then each part, as its complement if it is taken away. */
  sums: (Omit<Sum, 'total' | 'parts'> & { figures: number[] })[];
}

const adopted = new WeakMap<Filing, StoredFinancials>();

/** Gives a filing what `Financials.stored` made of it earlier. Call it before anything is asked of the filing. */
export function adoptFinancials(filing: Filing, stored: StoredFinancials): void {
  adopted.set(filing, stored);
}

export function storedFor(filing: Filing): StoredFinancials | undefined {
  return adopted.get(filing);
}

export function packSums(sums: SumIndex, filing: Filing): StoredFinancials['sums'] {
  const places = new Map(filing.facts.flatMap(({ figures }) => figures).map(({ id }, place) => [id, place]));
  return sums.all.map(({ total, parts, ...sum }) => ({
    ...sum,
    figures: [
      places.get(total.id)!,
      ...parts.map(({ figure, sign }) => (sign > 0 ? places.get(figure.id)! : ~places.get(figure.id)!)),
    ],
  }));
}

export function unpackSums(sums: StoredFinancials['sums'], { facts }: Filing): SumIndex {
  const all = facts.flatMap(({ figures }) => figures);
  return SumIndex.of(
    sums.map(({ kind, figures, computed, ok }) => ({
      kind,
      total: all[figures[0]!]!,
      parts: figures.slice(1).map((at) => (at < 0 ? { figure: all[~at]!, sign: -1 } : { figure: all[at]!, sign: 1 })),
      computed,
      ok,
    })),
  );
}
