import type { Filing } from '../../filing/filing';
import { financialsOf, type Financials } from '../../financials/financials';
import { linesOf, type Field, type Line, type Lines } from '../../financials/lines/lines';
import type { Meaning } from '../../financials/meaning';
import { remember } from '../../financials/remember';
import { termsOf } from '../../financials/terms';
import type { Glossary } from '../../glossary/glossary';
import { synonymsOf, type Word } from '../../text/words';
import { isInName, likenessIn, type Inferred } from './coverage';
import { TermWordings } from './termWordings';

/** What a line is taken to mean, with the names in that as words to be found. Its members are costly, and found on request. */
class LineMeaning implements Inferred {
  private named?: Field[];

  constructor(
    readonly meaning: Meaning,
    private readonly lines: Lines,
  ) {}

  get members(): Field[] {
    return (this.named ??= this.meaning.members.map(({ name }) => this.lines.field(name)));
  }

  get concept(): Field | undefined {
    return this.meaning.concept === undefined ? undefined : this.lines.fieldOfName(this.meaning.concept);
  }
}

/** Where a word of a question occurs in one filing. */
export interface Trail {
  /** The filing's stems that can stand for it. */
  stems: string[];
  lines: ReadonlySet<Line>;
  /** From 0 for a word that describes every line to 1 for one that describes a single line. */
  rarity: number;
}

const MOST_TRAILS = 2000;

/** All that describes a filing's lines: what is printed around them, and what they are taken to mean. */
export class Descriptions {
  readonly lines: Lines;
  readonly wordings: TermWordings;
  private readonly meanings = new Map<Line, LineMeaning>();
  private readonly possible = new Map<Line, Field[]>();
  private readonly trails = new Map<string, Trail>();

  constructor(
    readonly financials: Financials,
    readonly glossary: Glossary,
  ) {
    this.lines = linesOf(financials.filing);
    this.wordings = new TermWordings(this.lines, termsOf(glossary));
  }

  of(line: Line): LineMeaning {
    return remember(
      this.meanings,
      line,
      () => new LineMeaning(this.financials.meaningOf(line.figures[0]!), this.lines),
    );
  }

  /** False only if a word is in nothing that the line is taken to mean, which is then not worked out. */
  mayMean(line: Line, word: Word): boolean {
    const fields = remember(this.possible, line, () => {
      const { concepts, members } = this.financials.possibleNames(line.figures[0]!);
      return [
        ...concepts.map((name) => this.lines.fieldOfName(name)),
        ...members.map((name) => this.lines.field(name)),
      ];
    });
    return fields.some((field) => likenessIn(word, field));
  }

  trailOf(word: Word): Trail {
    const key = word.weight < 0.5 ? word.stem : `${word.stem} ${word.shortFor?.length} ${word.otherNames?.join()}`;
    let trail = this.trails.get(key);
    if (!trail) {
      const alike = this.lines
        .stemsStartingAs(word.stem)
        .filter((stem) => likenessIn(word, { stems: new Set([stem]) }));
      const stems = [...new Set([word.stem, ...synonymsOf(word.stem), ...(word.shortFor ?? []), ...alike])];
      const lines = new Set(stems.flatMap((stem) => this.lines.withStem(stem)));
      const otherwise = (word.otherNames ?? []).flatMap(([first = '']) => this.lines.namedWith(first));
      for (const line of otherwise) if (isInName(word, line)) lines.add(line);
      trail = { stems, lines, rarity: 1 - Math.log(lines.size || 1) / Math.log(this.lines.all.length + 2) };
      if (this.trails.size > MOST_TRAILS) this.trails.clear();
      this.trails.set(key, trail);
    }
    return trail;
  }
}

const known = new WeakMap<Financials, Descriptions>();

export function descriptionsOf(filing: Filing, glossary: Glossary): Descriptions {
  const financials = financialsOf(filing, glossary);
  let descriptions = known.get(financials);
  if (!descriptions) known.set(financials, (descriptions = new Descriptions(financials, glossary)));
  return descriptions;
}
