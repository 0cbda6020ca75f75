import type { Fact, Figure, Filing } from '../../filing/filing';
import { stemsOf, type Word } from '../../text/words';
import { remember } from '../remember';
import { Fields, type Field } from './fields';
import labelWords from './labelWords.json';
import { linesIn, rowAbove, type Line } from './line';
import { antecedentOf } from './sentences';

export type { Field, Line };

/** The many words for an amount that is owed or set aside. */
export const BALANCES = stemsOf(labelWords.balances);
const YEAR_IN_NAME = /\b(?:[Tt]he|[Oo]ur|its|Amended) [“"]?((?:19|20)\d\d)((?: [A-Z][a-z]+){1,4})/g;
const SENTENCES_BEFORE = 3;
/** How many letters two words must start with to be taken for forms of one. */
export const SHORTEST_START = 5;

/** Adds a value to the list under a key, unless it was the last one added. */
function append<T>(lists: Map<string, T[]>, key: string, value: T): void {
  const list = lists.get(key);
  if (!list) lists.set(key, [value]);
  else if (list.at(-1) !== value) list.push(value);
}

/** A filing's figures, grouped into lines and found by the words that describe them. */
export class Lines extends Fields {
  readonly all: Line[] = [];
  /** The stems of the filer's name. */
  readonly company: string[];
  private readonly byStem = new Map<string, Line[]>();
  private readonly byName = new Map<string, Line[]>();
  private readonly byFigure = new Map<string, Line>();
  private readonly byFact = new Map<string, Line[]>();
  private readonly byConcept = new Map<string, Line[]>();
  private readonly leadIns = new Map<Fact, Fact[]>();
  private byYear?: Map<string, string[]>;
  private byStart?: Map<string, string[]>;

  constructor(filing: Filing) {
    super(filing);
    this.company = [...stemsOf(filing.company ?? '')];
    const distinguishing = new Map<number, Set<string>>();
    let sentences: Fact[] = [];
    for (const [index, fact] of filing.facts.entries()) {
      if (fact.section.at(-1) !== sentences[0]?.section.at(-1)) sentences = [];
      if (fact.figures.length > 0) this.leadIns.set(fact, sentences);
      if (!fact.row) sentences = [fact, ...sentences.slice(0, SENTENCES_BEFORE - 1)];
      if (fact.figures.length === 0) continue;
      const words = fact.row ? remember(distinguishing, fact.row.table, () => new Set<string>()) : new Set<string>();
      const lines = linesIn(fact, this, words);
      this.byFact.set(fact.id, lines);
      const [above, antecedent] = [rowAbove(filing.facts, index), antecedentOf(filing.facts, index)];
      for (const line of lines) {
        if (above) line.above = this.field(above);
        if (antecedent) line.antecedent = this.field(antecedent);
        this.index(line);
      }
    }
  }

  /** The lines that have the word anywhere in their description. */
  withStem(stem: string): readonly Line[] {
    return this.byStem.get(stem) ?? [];
  }

  /** The lines that have the word in their label, their header or a parent row. */
  namedWith(stem: string): readonly Line[] {
    return this.byName.get(stem) ?? [];
  }

  /** The lines that are tagged with a concept, which is given without its prefix. */
  withConcept(concept: string): readonly Line[] {
    return this.byConcept.get(concept) ?? [];
  }

  /** The stems that start as this one does. */
  stemsStartingAs(stem: string): readonly string[] {
    if (!this.byStart) {
      this.byStart = new Map();
      for (const each of this.byStem.keys()) append(this.byStart, each.slice(0, SHORTEST_START), each);
    }
    return this.byStart.get(stem.slice(0, SHORTEST_START)) ?? [];
  }

  /** The stems of the names that start with a year, as "2012 Equity Plan" and "2025 Notes" do. */
  namedAfter(year: number): ReadonlySet<string> {
    if (!this.byYear) {
      this.byYear = new Map();
      for (const [, each, name] of this.filing.text.matchAll(YEAR_IN_NAME)) append(this.byYear, each!, name!);
    }
    return stemsOf(this.byYear.get(String(year))?.join(' ') ?? '');
  }

  /** The few sentences before a line's sentence or table, under the same heading. */
  before({ fact }: Line): Field[] {
    return this.leadIns.get(fact)?.map(({ text }) => this.field(text)) ?? [];
  }

  of(figure: Figure): Line | undefined {
    return this.byFigure.get(figure.id);
  }

  ofFact(id: string): readonly Line[] {
    return this.byFact.get(id) ?? [];
  }

  /** Whether some line has all the words in its description. */
  hasAll(words: Word[]): boolean {
    const [rarest = [], ...others] = words.map(({ stem }) => this.withStem(stem)).sort((a, b) => a.length - b.length);
    const sets = others.map((lines) => new Set(lines));
    return rarest.some((line) => sets.every((set) => set.has(line)));
  }

  private index(line: Line): void {
    const { label, header, parents, caption, concept, sections, members, figures } = line;
    const name = [label, header, ...parents];
    this.all.push(line);
    for (const { id } of figures) this.byFigure.set(id, line);
    for (const { stems } of name) for (const stem of stems) append(this.byName, stem, line);
    for (const field of [...name, caption, concept, line.above, line.antecedent, ...sections, ...members]) {
      for (const stem of field?.stems ?? []) append(this.byStem, stem, line);
    }
    if (figures[0]!.xbrl) append(this.byConcept, figures[0]!.xbrl.concept.replace(/^.*:/, ''), line);
  }
}

const linesByFiling = new WeakMap<Filing, Lines>();

export function linesOf(filing: Filing): Lines {
  let lines = linesByFiling.get(filing);
  if (!lines) linesByFiling.set(filing, (lines = new Lines(filing)));
  return lines;
}
