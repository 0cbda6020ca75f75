import type { Filing } from '../../filing/filing';
import { latestPeriod } from '../../filing/reportedPeriod';
import { findDates, MONTH_NAMES } from '../../period/dates';
import { contentWords, LIGHT_WEIGHT, stemsOf, type Word } from '../../text/words';
import { remember } from '../remember';
import { Abbreviations } from './abbreviations';
import labelWords from './labelWords.json';

/** Some text that describes a figure. A word's weight says how much it sets the figure apart from others. */
export interface Field {
  text: string;
  words: Word[];
  /** With the long forms of its abbreviations, and the reverse. */
  stems: ReadonlySet<string>;
  /** The stems that it has only as what is left out: "capitalized" in "Interest expense, net of capitalized interest". */
  leftOut?: ReadonlySet<string>;
}

const FREE = stemsOf(labelWords.free);
/** Words that nobody leaves out in shortening a name, since "Other oncology" is not oncology. */
const CONTRASTING = stemsOf(labelWords.contrasting);
const CONTRASTING_WEIGHT = 2;
const TELLING_LIGHT_WEIGHT = 0.5;
const ASIDE_WEIGHT = 0.2;
/** Where a label stops naming its row and starts to remark on it. */
const REMARKS =
  /\b(?:net of|less (?=allowance|accum|reserve)|par value|authorized|includ(?:es|ing) \$|included (?:with)?in\b(?=.*\b(?:assets|liabilities|receivable)\b))|, (?:including|exclusive of) (?!.*(?:controlling|minority))|[,:;—–-] ?(?:\$|at (?:fair|cost|amortized|equity))/i;
const LEAVES_OUT =
  /(?<=\w\W+)(?:net of|excluding|exclusive of|other than|less(?! than)|without|(?<=\()includ(?:es|ing)(?=[^)]*\$))\b/i;
/** A longer text is a sentence, in which what is left out does not run to the end. */
const LONGEST_LABEL = 140;
/** In a sentence it is a few words. More is a clause: "without admitting the findings of the order". */
const LONGEST_ASIDE = 50;
const END_OF_ASIDE = /[,;()$\d]| (?:was|were|is|are) |$/;
const DAY_BEFORE = /\d ?, ?$/;
/** A row of monthly figures that does not spell its month out: "6/1/2024 - 6/30/2024", "Jun. 1 through Jun. 30". */
const DAYS_OF_MONTH = /^(?:\d\d?\/\d\d?\/\d+|\w{3,4}\.? \d\d?(?:, \d{4})?) ?(?:[-–—]|to|thr)/;
/** "Significant Unobservable Inputs (Level 3)" is named by its brackets, and the rest only says what that means. */
const LEVEL = /\(Level [123]\)/i;
const HIERARCHY = stemsOf(labelWords.hierarchy);
/** The sign in place of the word: "% Leased". */
const PERCENT_SIGN = /^% ?(?!of|change|inc|dec)\p{L}/iu;
const BRACKETED = /\([^)]*\)/g;
const CAMEL_HUMP = /(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z])/g;
const YEAR = /^(?:19|2\d)\d\d$/;
const PART_OF_DATE = /^(?:\d\d?|q\d|fy\d+)$/;

const NUMBERED = /(?<=\b(?:level|tier|stage|phase|class|series)\s)[\db-h](?![\w%&]|[.,]\d)/iy;

/** Whether the word that starts here numbers a name, as the 3 of "Level 3" and the B of "Class B" do. */
export function isNumeral(text: string, start: number): boolean {
  NUMBERED.lastIndex = start;
  return NUMBERED.test(text);
}

function leftOutOf(text: string, words: Word[]): Set<string> | undefined {
  const from = LEAVES_OUT.exec(text)?.index;
  if (from === undefined) return undefined;
  const to = text.length <= LONGEST_LABEL ? text.length : from + text.slice(from).search(END_OF_ASIDE);
  if (text.length > LONGEST_LABEL && to - from > LONGEST_ASIDE) return undefined;
  const kept = words.filter(({ start }) => start < from || start >= to).map(({ stem }) => stem);
  return new Set(words.map(({ stem }) => stem).filter((stem) => !kept.includes(stem)));
}

/** The texts of one filing as fields. The same text always gives the same field. */
export class Fields {
  readonly abbreviations: Abbreviations;
  readonly latestYear: number;
  private readonly fields = new Map<string, Field>();
  private readonly names = new Map<string, Field>();

  constructor(readonly filing: Filing) {
    this.abbreviations = new Abbreviations(filing);
    this.latestYear = latestPeriod(filing)?.fiscalYear ?? Infinity;
  }

  field(text: string): Field {
    return this.fields.get(text) ?? remember(this.fields, text, () => this.read(text));
  }

  /** An XBRL concept or member in words, without its prefix. */
  fieldOfName(name: string): Field {
    return remember(this.names, name, () => this.field(name.replace(/^.*:/, '').replace(CAMEL_HUMP, ' ')));
  }

  /** Whether a label can have the word without being about anything else, as with "total". */
  isFree({ stem }: Word): boolean {
    return FREE.has(stem);
  }

  private read(text: string): Field {
    const remarks = REMARKS.exec(text)?.index || Infinity;
    const unbracketed = text.replace(BRACKETED, (aside) => ' '.repeat(aside.length));
    const words = contentWords(text);
    const isLevel = text.length <= LONGEST_LABEL && LEVEL.test(text);
    for (const word of words) {
      const isAndOther = word.stem === 'other' && /(?:and|&) $/i.test(text.slice(0, word.start));
      const isAside = isLevel
        ? HIERARCHY.has(word.stem)
        : isAndOther || word.start >= remarks || unbracketed[word.start] === ' ';
      word.weight = this.weightIn(text, word) * (isAside ? ASIDE_WEIGHT : 1);
    }
    const stems = this.abbreviations.expand(words);
    const month = DAYS_OF_MONTH.test(text) ? findDates(text)[0]?.month : undefined;
    if (month) for (const stem of stemsOf(MONTH_NAMES[month - 1]!)) stems.add(stem);
    if (PERCENT_SIGN.test(text)) stems.add('percent');
    return { text, words, stems, leftOut: leftOutOf(text, words) };
  }

  /** A date says when and not what, but a year to come is part of a name: "Notes due 2035". */
  private weightIn(text: string, { stem, weight, start }: Word): number {
    if (stem < 'a' && YEAR.test(stem)) {
      // A retailer's fiscal 2024 ends on a day in 2025, which is no year to come.
      const isLastDay = this.filing.period?.end?.startsWith(stem) && DAY_BEFORE.test(text.slice(0, start));
      return Number(Number(stem) > this.latestYear && !isLastDay);
    }
    if (stem.length === 1 && isNumeral(text, start)) return 1;
    if (FREE.has(stem) || PART_OF_DATE.test(stem)) return 0;
    if (CONTRASTING.has(stem)) return CONTRASTING_WEIGHT;
    return weight === LIGHT_WEIGHT ? TELLING_LIGHT_WEIGHT : weight;
  }
}
