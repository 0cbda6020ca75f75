import { type Addend, tolerance } from './evidence';
import { cellLike, type Entry } from './grid';

/** How far a search may stray from adding up every row in a run. */
export interface Freedom {
  /** Changes between adding and taking away. */
  turns: number;
  /** Rows that are left out, as an "of which" row is. */
  skips: number;
}

export interface Guess {
  addends: Addend[];
  /** How many other guesses are as simple, in bits. The evidence has to outweigh it. */
  cost: number;
}

const LONGEST_RUN = 60;
/** The most rows in a run that strays once, twice and so on. The guesses multiply with each. */
const LONGEST_STRAYING = [LONGEST_RUN, 16, 10, 9, 8];
const SKIP_COST = 3;

/** The runs at the end of `above` that come to the total in one column. */
export function runsTo(total: Entry, place: number, above: Entry[], freedom: Freedom): Guess[] {
  const cell = total.cells[place]!;
  const nearest = above.slice(-LONGEST_RUN).reverse();
  const cells = nearest.map((entry) => cellLike(cell, entry, place));
  const numbers = cells.map((each) => each?.number ?? 0);
  const step = cells.reduce((most, each) => (each?.number ? Math.max(most, each.step) : most), cell.step);
  const signs: (1 | 0 | -1)[] = [];
  const guesses: Guess[] = [];

  function record(length: number, turns: number, skips: number): void {
    const addends: Addend[] = [];
    for (let at = length - 1; at >= 0; at--) {
      const sign = signs[at];
      if (sign) addends.push({ entry: nearest[at]!, sign });
    }
    const choices = Math.log2(length);
    // The commonest turn by far is the one after the first row: revenue, less each cost.
    const isFirstLessRest = turns === 1 && addends[1]?.sign === -1;
    const straying = isFirstLessRest ? 1.5 : turns * (1 + choices / 2);
    guesses.push({ addends, cost: choices + straying + skips * (SKIP_COST + choices) });
  }

  function extend(at: number, sum: number, sign: 1 | -1, turns: number, skips: number): void {
    if (at >= numbers.length || at >= LONGEST_STRAYING[turns + skips]!) return;
    signs[at] = sign;
    const next = sum + sign * numbers[at]!;
    if (sign === 1 && Math.abs(next - cell.number) <= tolerance(at + 1, step)) record(at + 1, turns, skips);
    extend(at + 1, next, sign, turns, skips);
    if (turns < freedom.turns && (skips === 0 || turns === 0))
      extend(at + 1, next, sign === 1 ? -1 : 1, turns + 1, skips);
    if (skips < freedom.skips && turns < 2) {
      signs[at] = 0;
      extend(at + 1, sum, sign, turns, skips + 1);
    }
  }

  extend(0, 0, 1, 0, 0);
  if (freedom.turns > 0) extend(0, 0, -1, 0, 0);
  return guesses;
}
