import type { Fact, Figure, Filing, Statement, Table } from '../../filing/filing';
import { stemsOf, type Word } from '../../text/words';
import { Fields, type Field } from './fields';
import labelWords from './labelWords.json';
import { antecedentOf } from './sentences';

export type { Field };

/** The figures of one fact that measure the same thing, in different periods. */
export interface Line {
  fact: Fact;
  figures: Figure[];
  label: Field;
  /** Outermost first. */
  parents: Field[];
  header: Field;
  /** A table's caption, or the whole of a sentence. */
  caption: Field;
  /** Innermost first, after the sentence that this one refers back to. */
  sections: Field[];
  /** The XBRL concept, without its prefix, and the members that narrow it. */
  concept?: Field;
  members: Field[];
  statement?: Statement;
  /** The words by which its table or sentence tells figures apart. A figure that lacks one is not about it. */
  distinguishing: Set<string>;
}

/** The many words for an amount that is owed or set aside. */
export const BALANCES = stemsOf(labelWords.balances);
const WHOLE_COMPANY_MEMBER = /:(?:OperatingSegments|ReportableSegment\w*|Parent|SegmentContinuingOperations)Member$/;
/** The sentence above a table is no caption when it reports amounts of its own. */
const ABOUT_OTHER_FIGURES = /\$ ?\d.*\.$/;
const SCALE_NOTE = /\([^)]*\)|\b(?:in )?(?:millions|thousands|billions)\b.*|\bUSD\b.*/gi;
const YEAR_IN_NAME = /\b(?:[Tt]he|[Oo]ur|its|Amended) [“"]?((?:19|20)\d\d)((?: [A-Z][a-z]+){1,4})/g;
/** What a filing's first page is called, though it has no such heading. */
const COVER = 'Cover page';
const SECTIONS_READ = 3;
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
  private readonly distinguishing = new Map<Table | Fact, Set<string>>();

  constructor(filing: Filing) {
    super(filing);
    this.company = [...stemsOf(filing.company ?? '')];
    let sentences: Fact[] = [];
    for (const [index, fact] of filing.facts.entries()) {
      if (fact.section.at(-1) !== sentences[0]?.section.at(-1)) sentences = [];
      if (fact.figures.length > 0) this.leadIns.set(fact, sentences);
      if (!fact.row) sentences = [fact, ...sentences.slice(0, SENTENCES_BEFORE - 1)];
      const lines = new Map<string, Line>();
      for (const figure of fact.figures) {
        const header = this.field(figure.header);
        const telling = header.words.filter((word) => word.weight > 0).map((word) => word.stem);
        const key = [
          figure.label,
          figure.unit.kind,
          figure.xbrl?.concept,
          figure.change,
          figure.forecast,
          ...telling,
        ].join(' ');
        const line = lines.get(key) ?? this.describe(figure, fact, header, filing.facts[index - 1]);
        lines.set(key, line);
        line.figures.push(figure);
        this.byFigure.set(figure.id, line);
      }
      if (lines.size > 0) this.byFact.set(fact.id, [...lines.values()]);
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

  private describe(figure: Figure, fact: Fact, header: Field, previous?: Fact): Line {
    const table = fact.row && this.filing.tables[fact.row.table];
    const members = Object.values(figure.xbrl?.dimensions ?? {}).filter((member) => !WHOLE_COMPANY_MEMBER.test(member));
    // What stands over the row labels, such as "Revenue carloads", heads every row.
    const corner = table?.statement ? '' : table?.corner.replace(SCALE_NOTE, '').trim();
    const line: Line = {
      fact,
      figures: [],
      label: this.field(figure.label),
      parents: [...(corner ? [corner] : []), ...figure.parents].map((parent) => this.field(parent)),
      header,
      caption: this.field(
        table ? `${ABOUT_OTHER_FIGURES.test(table.caption) ? '' : table.caption} ${table.corner}` : fact.text,
      ),
      sections: [
        ...(fact.section.length > 0 || !this.filing.form ? fact.section : [COVER]),
        ...antecedentOf(fact, previous),
      ]
        .slice(-SECTIONS_READ)
        .reverse()
        .map((title) => this.field(title)),
      concept: figure.xbrl && this.fieldOfName(figure.xbrl.concept),
      members: members.map((member) => this.fieldOfName(member)),
      statement: table?.statement,
      distinguishing: this.distinguishing.get(table ?? fact) ?? new Set(),
    };
    this.distinguishing.set(table ?? fact, line.distinguishing);
    for (const field of [header, ...line.parents, ...(fact.row?.total ? [] : [line.label])]) {
      for (const { stem } of field.words) line.distinguishing.add(stem);
    }
    this.all.push(line);
    for (const { stems } of [line.label, header, ...line.parents])
      for (const stem of stems) append(this.byName, stem, line);
    if (figure.xbrl) append(this.byConcept, figure.xbrl.concept.replace(/^.*:/, ''), line);
    for (const field of [
      line.label,
      header,
      line.caption,
      line.concept,
      ...line.parents,
      ...line.sections,
      ...line.members,
    ]) {
      for (const stem of field?.stems ?? []) append(this.byStem, stem, line);
    }
    return line;
  }
}

const linesByFiling = new WeakMap<Filing, Lines>();

export function linesOf(filing: Filing): Lines {
  let lines = linesByFiling.get(filing);
  if (!lines) linesByFiling.set(filing, (lines = new Lines(filing)));
  return lines;
}
