import type { Term } from '../../glossary/term';
import { groupBy } from '../groupBy';
import { remembering } from '../remember';
import { stemsIn } from './wording';

/** How like each line item's nearest label a text is, from 0 to 1, by the item's first concept. The best come first. */
export type Likenesses = Map<string, number>;

const LEAST_LIKENESS = 0.45;
const MOST_ITEMS = 3;
const NONE: Likenesses = new Map();

/** The glossary's labels, for texts that are worded a little differently. Rare words count for most. */
export class LabelLikeness {
  private readonly labels: { concept: string; stems: string[]; length: number }[];
  private readonly byStem = new Map<string, { labels: number[]; weight: number }>();
  private readonly shared: Float32Array;
  private readonly compared = remembering((text) => this.compare([...new Set(stemsIn(text))]));

  constructor(terms: readonly Term[]) {
    this.labels = terms.flatMap(({ lineItem }) => {
      const concept = lineItem?.concepts?.[0];
      return concept
        ? lineItem.labels.map((label) => ({ concept, stems: [...new Set(stemsIn(label))], length: 0 }))
        : [];
    });
    const uses = this.labels.flatMap(({ stems }, label) => stems.map((stem) => ({ stem, label })));
    for (const [stem, having] of groupBy(uses, (use) => use.stem)) {
      const items = new Set(having.map(({ label }) => this.labels[label]!.concept)).size;
      this.byStem.set(stem, { labels: having.map(({ label }) => label), weight: 1 / Math.log2(1 + items) });
    }
    for (const label of this.labels) label.length = this.lengthOf(label.stems);
    this.shared = new Float32Array(this.labels.length);
  }

  of(text: string | undefined): Likenesses {
    return text ? this.compared(text) : NONE;
  }

  /** A word that no label has, such as a name, sets a text apart less than one that belongs to another item. */
  private lengthOf(stems: string[]): number {
    return Math.sqrt(stems.reduce((sum, stem) => sum + (this.byStem.get(stem)?.weight ?? 0.3), 0));
  }

  private compare(stems: string[]): Likenesses {
    const { shared, labels } = this;
    const touched: number[] = [];
    for (const stem of stems) {
      const uses = this.byStem.get(stem);
      if (!uses) continue;
      for (const label of uses.labels) {
        if (shared[label] === 0) touched.push(label);
        shared[label]! += uses.weight;
      }
    }
    const length = this.lengthOf(stems);
    const best: Likenesses = new Map();
    for (const at of touched) {
      const { concept, length: labelLength } = labels[at]!;
      const likeness = shared[at]! / (length * labelLength);
      if (likeness > LEAST_LIKENESS && likeness > (best.get(concept) ?? 0)) best.set(concept, likeness);
      shared[at] = 0;
    }
    return best.size === 0 ? NONE : new Map([...best].sort((a, b) => b[1] - a[1]).slice(0, MOST_ITEMS));
  }
}
