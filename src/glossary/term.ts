import type { UnitKind } from '../filing/amounts/unit';
import type { Statement } from '../filing/filing';

export interface Term {
  term: string;
  /** One sentence. */
  definition: string;
  /** The imported text that the definition was reduced from. */
  fullText?: string;
  /** A language model wrote the definition from `fullText`. */
  summarised?: boolean;
  /** Where the definition comes from, shown beside it. */
  source: string;
  /** Other names and abbreviations. */
  aliases?: string[];
  lineItem?: LineItem;
  formula?: Formula;
  /** From a general dictionary, so it yields its name to a built-in term or to a team's own. */
  dictionary?: boolean;
  /** Its name is mostly used as an ordinary word, so it is never found in a text, only looked up. */
  everyday?: boolean;
}

/** How to find a term that filings report as a figure. */
export interface LineItem {
  /** Usual row labels, best first. `*` stands for a few words of the filer's own, such as its name. */
  labels: string[];
  /** XBRL concepts without prefix, best first. */
  concepts?: string[];
  /** Concepts that are wider than the item, each with the concept by which. They come last where a filing has that one. */
  wider?: Record<string, string>;
  statement?: Statement;
  /** An amount spent or paid, or another that cannot be negative, which is positive however it is printed. */
  spent?: boolean;
  /** A cost that can turn into a benefit, as income tax can. A cost is positive, whichever way its row prints it. */
  reversible?: boolean;
  /** What it measures, when that is not money. */
  unit?: UnitKind;
}

/** How to compute a term from others. */
export interface Formula {
  /** Tried in order until one binds: `[net income] / average([total assets])`. */
  expressions: string[];
  result: 'money' | 'per-share' | 'percent' | 'ratio' | 'days';
  /** Another usual way of working it out, offered beside the answer. `usual` is a sentence that says what ours counts. */
  variant?: { name: string; expression: string; usual: string };
}

export function expectedUnit(term?: Term): UnitKind | undefined {
  return term && (term.lineItem?.unit ?? term.formula?.result ?? 'money');
}
