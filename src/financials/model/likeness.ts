import type { Term } from '../../glossary/term';
import { groupBy } from '../groupBy';
import { remember, remembering } from '../remember';
import { stemsIn } from './wording';

/** How like each line item's nearest label a text is, from 0 to 1, by the item's first concept. The best come first. */
export type Likenesses = Map<string, number>;

/** The longest of the glossary's labels that a text opens with. */
export interface Opening {
  /** The first concept of each item that has the label. */
  concepts: Set<string>;
  /** In words. */
  length: number;
  /** The word after it, which tells a qualifier, as "less" does, from another item, as "tax" does after "Income". */
  next?: string;
}

/** The labels that go on from some opening words. */
interface Branch {
  concepts: Set<string>;
  after: Map<string, Branch>;
}

const branch = (): Branch => ({ concepts: new Set(), after: new Map() });
const withoutTotal = (stems: string[]): string[] => (stems[0] === 'total' ? stems.slice(1) : stems);

const LEAST_LIKENESS = 0.45;
const MOST_ITEMS = 3;
const NONE: Likenesses = new Map();

/** The glossary's labels, for texts that are worded a little differently. Rare words count for most. */
export class LabelLikeness {
  private readonly labels: { concept: string; stems: string[]; length: number }[];
  private readonly byStem = new Map<string, { labels: number[]; weight: number }>();
  private readonly openings = branch();
  private readonly shared: Float32Array;
  private readonly compared = remembering((text) => this.compare([...new Set(stemsIn(text))]));

  constructor(terms: readonly Term[]) {
    this.labels = terms.flatMap(({ lineItem }) => {
      const concept = lineItem?.concepts?.[0];
      return concept
        ? lineItem.labels.map((label) => ({ concept, stems: [...new Set(stemsIn(label))], length: 0 }))
        : [];
    });
    for (const { concept, stems } of this.labels)
      withoutTotal(stems)
        .reduce(({ after }, stem) => remember(after, stem, branch), this.openings)
        .concepts.add(concept);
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

  openingOf(text: string): Opening | undefined {
    const stems = withoutTotal(stemsIn(text));
    let [at, found]: [Branch | undefined, Opening | undefined] = [this.openings, undefined];
    for (let length = 1; length <= stems.length && (at = at.after.get(stems[length - 1]!)); length++)
      if (at.concepts.size > 0) found = { concepts: at.concepts, length, next: stems[length] };
    return found;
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
