import type { Fact, Figure, Filing, Statement, Table } from '../../filing/filing';
import { latestPeriod } from '../../filing/reportedPeriod';
import { contentWords, LIGHT_WEIGHT, stemsOf, type Word } from '../../text/words';
import { Abbreviations } from './abbreviations';
import labelWords from './labelWords.json';
import { antecedentOf } from './sentences';

/** Some text that describes a figure. A word's weight says how much it sets the figure apart from others. */
export interface Field {
  text: string;
  words: Word[];
  /** With the long forms of its abbreviations, and the reverse. */
  stems: ReadonlySet<string>;
}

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
const FREE = stemsOf(labelWords.free);
/** Words that nobody leaves out in shortening a name, since "Other oncology" is not oncology. */
const CONTRASTING = stemsOf(labelWords.contrasting);
const CONTRASTING_WEIGHT = 2;
const TELLING_LIGHT_WEIGHT = 0.5;
const ASIDE_WEIGHT = 0.2;
/** Where a label stops naming its row and starts to remark on it. */
const REMARKS =
  /\b(?:net of|less (?=allowance|accum|reserve)|par value|authorized|includ(?:es|ing) \$)|, (?:including|exclusive of) (?!.*(?:controlling|minority))|[,:;—–-] ?(?:\$|at (?:fair|cost|amortized|equity))/i;
const DAY_BEFORE = /\d ?, ?$/;
const BRACKETED = /\([^)]*\)/g;
const CAMEL_HUMP = /(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z])/g;
const WHOLE_COMPANY_MEMBER = /:(?:OperatingSegments|ReportableSegment\w*|Parent|SegmentContinuingOperations)Member$/;
/** The sentence above a table is no caption when it reports amounts of its own. */
const ABOUT_OTHER_FIGURES = /\$ ?\d.*\.$/;
const SCALE_NOTE = /\([^)]*\)|\b(?:in )?(?:millions|thousands|billions)\b.*|\bUSD\b.*/gi;
const SECTIONS_READ = 3;

function nameInWords(qualifiedName: string): string {
  return qualifiedName.replace(/^.*:/, '').replace(CAMEL_HUMP, ' ');
}

/** A filing's figures, grouped into lines and found by the words that describe them. */
export class Lines {
  readonly all: Line[] = [];
  readonly abbreviations: Abbreviations;
  readonly latestYear: number;
  /** The stems of the filer's name. */
  readonly company: string[];
  private readonly fields = new Map<string, Field>();
  private readonly byStem = new Map<string, Line[]>();
  private readonly byFigure = new Map<string, Line>();
  private readonly byFact = new Map<string, Line[]>();
  private readonly distinguishing = new Map<Table | Fact, Set<string>>();

  constructor(readonly filing: Filing) {
    this.abbreviations = new Abbreviations(filing);
    this.latestYear = latestPeriod(filing)?.fiscalYear ?? Infinity;
    this.company = [...stemsOf(filing.company ?? '')];
    for (const [index, fact] of filing.facts.entries()) {
      const lines = new Map<string, Line>();
      for (const figure of fact.figures) {
        const header = this.field(figure.header);
        const telling = header.words.filter((word) => word.weight > 0).map((word) => word.stem);
        const key = [figure.label, figure.unit.kind, figure.xbrl?.concept, figure.change, ...telling].join(' ');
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

  /** Whether a label can have the word without being about anything else, as with "total". */
  isFree({ stem }: Word): boolean {
    return FREE.has(stem);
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
      sections: [...fact.section, ...antecedentOf(fact, previous)]
        .slice(-SECTIONS_READ)
        .reverse()
        .map((title) => this.field(title)),
      concept: figure.xbrl && this.field(nameInWords(figure.xbrl.concept)),
      members: members.map((member) => this.field(nameInWords(member))),
      statement: table?.statement,
      distinguishing: this.distinguishing.get(table ?? fact) ?? new Set(),
    };
    this.distinguishing.set(table ?? fact, line.distinguishing);
    for (const field of [header, ...line.parents, ...(fact.row?.total ? [] : [line.label])]) {
      for (const { stem } of field.words) line.distinguishing.add(stem);
    }
    this.all.push(line);
    for (const field of [
      line.label,
      header,
      line.caption,
      line.concept,
      ...line.parents,
      ...line.sections,
      ...line.members,
    ]) {
      for (const stem of field?.stems ?? []) {
        const lines = this.byStem.get(stem);
        if (!lines) this.byStem.set(stem, [line]);
        else if (lines.at(-1) !== line) lines.push(line);
      }
    }
    return line;
  }

  private field(text: string): Field {
    let field = this.fields.get(text);
    if (!field) {
      const remarks = REMARKS.exec(text)?.index || Infinity;
      const unbracketed = text.replace(BRACKETED, (aside) => ' '.repeat(aside.length));
      const words = contentWords(text).map((word) => {
        const isAndOther = word.stem === 'other' && /(?:and|&) $/i.test(text.slice(0, word.start));
        const isAside = isAndOther || word.start >= remarks || unbracketed[word.start] === ' ';
        // A retailer's fiscal 2024 ends on a day in 2025, which is no year to come.
        const isLastDay = this.filing.period?.end?.startsWith(word.text) && DAY_BEFORE.test(text.slice(0, word.start));
        return { ...word, weight: isLastDay ? 0 : this.weightInLabel(word) * (isAside ? ASIDE_WEIGHT : 1) };
      });
      field = { text, words, stems: this.abbreviations.expand(words) };
      this.fields.set(text, field);
    }
    return field;
  }

  /** A date says when and not what, but a year to come is part of a name: "Notes due 2035". */
  private weightInLabel({ stem, weight }: Word): number {
    if (/^\d{4}$/.test(stem) && Number(stem) > 1900) return Number(stem) > this.latestYear ? 1 : 0;
    if (FREE.has(stem) || /^(?:\d\d?|q\d|fy\d+)$/.test(stem)) return 0;
    if (CONTRASTING.has(stem)) return CONTRASTING_WEIGHT;
    return weight === LIGHT_WEIGHT ? TELLING_LIGHT_WEIGHT : weight;
  }
}

const linesByFiling = new WeakMap<Filing, Lines>();

export function linesOf(filing: Filing): Lines {
  let lines = linesByFiling.get(filing);
  if (!lines) linesByFiling.set(filing, (lines = new Lines(filing)));
  return lines;
}
