import { remember } from '../remember';

/**
 * Hands over one feature. Scoring adds up its weight at once, and training writes it down. A word is passed apart from
 * the name of its place, since joining the two would take longer than all the arithmetic.
 */
export type Add = (name: string, value?: number, word?: string) => void;
export type Describe = (add: Add) => void;
/** One for each class. */
export type Scores = Float32Array<ArrayBuffer>;

/** Sparse weights as they are stored: a few long strings load many times faster than as many JSON numbers. */
export interface Packed {
  classes: string[];
  /** One a line: a name, and after a tab its word if it has one. */
  features: string;
  /** In base 64: for each feature, how many classes it has a weight for, in 16 bits. */
  counts: string;
  /** In base 64: for each weight, its class, in 16 bits. */
  targets: string;
  /** In base 64: each weight in 16 bits, in units of `WEIGHT_STEP`. */
  weights: string;
}

export const WEIGHT_STEP = 1 / 128;
/** A class that scores this far below the best has no chance worth working out. */
const OUT_OF_REACH = 10;

export interface Chance<Name = string> {
  name: Name;
  chance: number;
}

function numbersIn(base64: string): Int16Array {
  return new Int16Array(new Uint8Array(Buffer.from(base64, 'base64')).buffer);
}

interface Unpacked {
  /** By name and then by word. */
  rows: Map<string, Map<string, number>>;
  /** Where each row's targets and weights start. */
  starts: Uint32Array;
  targets: Int16Array;
  weights: Int16Array;
}

function unpack({ features, counts, targets, weights }: Packed): Unpacked {
  const lengths = numbersIn(counts);
  const starts = new Uint32Array(lengths.length + 1);
  const rows: Unpacked['rows'] = new Map();
  features.split('\n').forEach((feature, row) => {
    const tab = feature.indexOf('\t');
    remember(rows, tab < 0 ? feature : feature.slice(0, tab), () => new Map<string, number>()).set(
      tab < 0 ? '' : feature.slice(tab + 1),
      row,
    );
    starts[row + 1] = starts[row]! + lengths[row]!;
  });
  return { rows, starts, targets: numbersIn(targets), weights: numbersIn(weights) };
}

/** A linear model. With many classes it picks one of them; with one, it scores options against each other. */
export class Linear {
  private readonly single = new Float32Array(1);
  private unpacked?: Unpacked;

  constructor(private readonly packed: Packed) {}

  blank(): Scores {
    return new Float32Array(this.packed.classes.length);
  }

  /** Each class's score, added to `scores`. */
  score(describe: Describe, scores = this.blank()): Scores {
    const { rows, starts, targets, weights } = (this.unpacked ??= unpack(this.packed));
    // A text's words come one after another under one name, which is then looked up once.
    let lastName: string | undefined;
    let byWord: Map<string, number> | undefined;
    describe((name, value = 1, word = '') => {
      if (value === 0) return;
      if (name !== lastName) byWord = rows.get((lastName = name));
      const row = byWord?.get(word);
      if (row === undefined) return;
      const scaled = value * WEIGHT_STEP;
      for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++)
        scores[targets[at]!]! += weights[at]! * scaled;
    });
    return scores;
  }

  /** The classes that have a chance, likeliest first. */
  chances(scores: Float32Array): Chance[] {
    return softmax(this.packed.classes, scores);
  }

  /** The chance of one class. */
  chanceOf(name: string, describe: Describe): number {
    return this.chances(this.score(describe)).find((each) => each.name === name)?.chance ?? 0;
  }

  /** Each option's chance of being the right one, likeliest first. */
  choose<Name>(options: Option<Name>[]): Chance<Name>[] {
    return softmax(
      options.map(({ name }) => name),
      options.map(({ describe }) => this.score(describe, this.single.fill(0))[0]!),
    );
  }
}

export interface Option<Name> {
  name: Name;
  describe: Describe;
}

function softmax<Name>(names: Name[], scores: ArrayLike<number>): Chance<Name>[] {
  let top = -Infinity;
  for (let at = scores.length - 1; at >= 0; at--) if (scores[at]! > top) top = scores[at]!;
  const chances: Chance<Name>[] = [];
  let all = 0;
  for (let at = 0; at < scores.length; at++) {
    const behind = scores[at]! - top;
    if (behind < -OUT_OF_REACH) continue;
    const chance = Math.exp(behind);
    all += chance;
    if (behind > -OUT_OF_REACH * 0.6) chances.push({ name: names[at]!, chance });
  }
  for (const each of chances) each.chance /= all;
  return chances.sort((a, b) => b.chance - a.chance);
}

/** Features that hold for every concept, made larger, so that fitting prefers them to those for one concept or word. */
export function favoured(add: Add): Add {
  return (name, value = 1, word) => add(name, value * 2.5, word);
}

/** A chance as a feature: 0 when certain, and about -3 when there is next to none. */
export function logChance(chance: number): number {
  return Math.log(chance + 0.002) / 2;
}
