import { wordsIn, type Word } from '../../text/words';
import type { Field, Lines } from './lines';

const ASIDE = /[([,:].*/;
const PAIR = /\b(\w)\w+ and (\w)\w+/g;
const MOST_INITIALS = 5;

function keyOf(words: Word[]): string {
  return words.map((word) => word.stem).join(' ');
}

function initialsOf(words: Word[]): string {
  return words.map(({ text }) => text[0]?.toUpperCase()).join('');
}

/** The words with which one filing's tables name their rows and columns. */
export class Naming {
  /** As printed, in lower case. */
  readonly spellings = new Set<string>();
  private readonly stems = new Set<string>();
  private readonly pairs = new Set<string>();
  private readonly labels = new Set<string>();
  private readonly fields = new Set<Field>();
  private byInitials?: Map<string, string>;

  constructor({ all }: Lines) {
    const rows = all.filter(({ fact }) => fact.row);
    for (const label of new Set(rows.map((line) => line.label))) this.labels.add(keyOf(label.words));
    for (const { label, header, parents } of rows) {
      for (const field of [label, header, ...parents]) this.fields.add(field);
    }
    for (const { words, stems } of this.fields) {
      for (const stem of stems) this.stems.add(stem);
      words.forEach(({ text }, index) => {
        this.spellings.add(text.toLowerCase());
        if (index > 0) this.pairs.add(keyOf(words.slice(index - 1, index + 1)));
      });
    }
  }

  has({ stem }: Pick<Word, 'stem'>): boolean {
    return this.stems.has(stem);
  }

  /** Whether some row or column has the two words side by side. */
  hasPair(pair: Word[]): boolean {
    return this.pairs.has(keyOf(pair));
  }

  /** Whether some row has exactly these words for its label. */
  hasLabel(words: Word[]): boolean {
    return this.labels.has(keyOf(words));
  }

  /** The stems that a clipped word may stand for: "cardio", "semi", "aero". */
  startingWith({ text }: Word): string[] {
    const start = text.toLowerCase();
    return [...this.stems].filter((stem) => stem.startsWith(start));
  }

  /** The row or column whose initials these are, with or without its small words: "CIP", "F&B". */
  spelledBy(initials: string): string | undefined {
    if (!this.byInitials) {
      this.byInitials = new Map();
      for (const { text } of this.fields) {
        const name = text.replace(ASIDE, '').trim();
        const words = wordsIn(name).flatMap((word) => (word.stem === 'total' ? [] : word));
        for (const [pair, first = '', second = ''] of name.matchAll(PAIR))
          this.byInitials.set(`${first}&${second}`.toUpperCase(), pair);
        if (words.length > MOST_INITIALS) continue;
        for (const key of [words, words.filter((word) => word.weight > 0)].map(initialsOf)) {
          if (!this.byInitials.has(key)) this.byInitials.set(key, name);
        }
      }
    }
    return this.byInitials.get(initials);
  }
}

const namings = new WeakMap<Lines, Naming>();

export function namingOf(lines: Lines): Naming {
  let naming = namings.get(lines);
  if (!naming) namings.set(lines, (naming = new Naming(lines)));
  return naming;
}
