import type { Filing } from '../../filing/filing';
import type { Asked } from './asked';
import { quote, type Quotation } from './quote';
import type { Ranked } from './ranking';
import type { Sentence } from './runs';

export const MOST_PASSAGES = 3;
/** The sentences that a passage may be built around. */
const TRIED = 8;
/** A sentence this unlikely would only distract from the others. */
const NEGLIGIBLE = 0.002;
/** Two sentences that share this much of their words say the same thing, as the discussion and a note often do. */
const SAME_WORDS = 0.9;

export interface Selected {
  quotation: Quotation;
  /** The ranked sentences that it holds or repeats and no earlier passage does, best first. */
  holds: Ranked[];
  chance: number;
}

function repeats({ stems }: Sentence, other: Sentence): boolean {
  const words = stems.trim().split(' ');
  return words.filter((stem) => other.stems.includes(` ${stem} `)).length >= SAME_WORDS * Math.max(words.length, 8);
}

/** The passages that together are likeliest to hold the answer, best first. */
export function select(ranked: Ranked[], asked: Asked, filing: Filing): Selected[] {
  const [rarest] = asked.main.filter(({ said }) => said.size > 0).sort((a, b) => b.rarity - a.rarity);
  const selected: Selected[] = [];
  let left = ranked.filter(({ chance }) => chance >= NEGLIGIBLE);
  const around = ({ sentence: { position, fact } }: Ranked): Selected => {
    const chanceAt = (at: number): number => left.find(({ sentence }) => sentence.position === at)?.chance ?? 0;
    const keyWordAt = fact.span.start + fact.text.toLowerCase().indexOf(rarest?.word.text.toLowerCase() ?? '');
    const quotation = quote(filing, position, chanceAt, keyWordAt);
    const { start, end } = quotation.span;
    const inside = left.filter(
      ({ sentence: { fact: other } }) => other === fact || (start <= other.span.start && other.span.end <= end),
    );
    const holds = left.filter(
      (each) => inside.includes(each) || inside.some((it) => repeats(each.sentence, it.sentence)),
    );
    return { quotation, holds, chance: holds.reduce((sum, { chance }) => sum + chance, 0) };
  };
  while (selected.length < MOST_PASSAGES && left.length > 0) {
    // A passage is built around its own best sentence, which is the one that is marked.
    const options = left.slice(0, TRIED).flatMap((each) => {
      const option = around(each);
      return option.holds[0] === each ? option : [];
    });
    const best = options.reduce((most, each) => (each.chance > most.chance ? each : most));
    selected.push(best);
    left = left.filter((each) => !best.holds.includes(each));
  }
  return selected;
}
