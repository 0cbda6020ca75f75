import type { Flow, Passage, ShapedTable } from '../flow/parts';
import { titleOf } from '../flow/statementTitles';
import { isScaleNote, readScaleNote, type ScaleNote } from '../table/scaleNote';
import type { Shape } from '../table/shape';
import {
  bareCurrencyNote,
  hintsAtScale,
  isIndexed,
  largestSigned,
  largestUnderSign,
  LEAST_WHOLE,
  repeatsColumns,
  statedNote,
  tellingNumbers,
} from './scaleEvidence';

/** A statement about the amounts that follow: "Tabular dollars are in millions unless otherwise noted". */
const DECLARES =
  /\b(?:unless|except(?: as| where)?|or as) (?:\w+ )?otherwise|\btab(?:les|ular)\b[^.]{0,40}\b(?:are|in) [^.]{0,30}(?:thousands|millions)|\ball (?:\w+ ){0,3}amounts\b/i;
const SCALE_WORD = /illions|thousands|lakhs|crores/i;
const NOTES_TITLE = /\bnotes to\b.*\bstatements\b/i;
const DOLLARS = /\$ ?\(?[\d,]+(?:\.\d)?(?![\d.]\d)(\)? ?(?:thousand|million|billion))?/gi;
/** A borrowed scale is doubted when it would make an amount this many times any whose scale is stated. */
const OUT_OF_PROPORTION = 3;
const DWARFS = 10;
const FEWEST_STATEMENTS = 3;
const ITEM = /^item \d/i;

/** Finds the scale of tables and sentences that do not state their own, as a reader would: from the rest of the filing. */
export class Scales {
  private readonly stated = new Map<ShapedTable, ScaleNote | undefined>();
  private readonly scaleOfNumber = new Map<number, number>();
  /** Nothing in the filing's tables is scaled, as with many small filers. */
  private readonly wholeDollars: boolean;
  private readonly statesNoScale: boolean;
  /** The statements and their notes are in whole dollars, though a table elsewhere is scaled. */
  private readonly wholeStatements: boolean;
  private largestStated = 0;
  private declared?: ScaleNote;
  private ofStatements?: ScaleNote;
  private afterNotesTitle = false;
  private countedUpTo = 0;
  /** The scale of sums of money in running text that have no word for it. */
  implied?: number;
  /** Most of those sums end in ",000", which shows that such sums are rounded and written out in full. */
  roundInFull = false;

  /** `form` is set where the flow is a whole filing, whose silence about scale means something. */
  constructor(
    private readonly flow: Flow,
    form?: string,
  ) {
    let [scaled, largest] = [0, 0];
    const tables = flow.filter((part) => part.kind === 'table');
    for (const [at, table] of tables.entries()) {
      // Outside a filing, "Financials in millions USD" under a table is all that says that it is of money.
      const below = form ? undefined : readScaleNote(table.below ?? '');
      const twin = at > 0 && repeatsColumns(table, tables[at - 1]!) ? this.stated.get(tables[at - 1]!) : undefined;
      const note = statedNote(table) ?? (below?.currency ? below : twin);
      this.stated.set(table, note);
      if (note?.amounts)
        this.largestStated = Math.max(this.largestStated, largestSigned(table.shape) * 10 ** note.amounts);
      if (note?.amounts ?? table.below ?? hintsAtScale(table)) scaled++;
      for (const number of tellingNumbers(table.shape)) {
        largest = Math.max(largest, number);
        if (note?.amounts) this.scaleOfNumber.set(number, note.amounts);
      }
    }
    this.statesNoScale = scaled === 0;
    this.wholeDollars = form !== undefined && scaled === 0 && (form.startsWith('10') || largest >= LEAST_WHOLE);
    this.wholeStatements = scaled > 0 && form?.startsWith('10') === true && this.showWhole(tables);
  }

  /** Whether the statements run to millions with no sign of a scale, on them or over the same numbers elsewhere. */
  private showWhole(tables: ShapedTable[]): boolean {
    const statements: Shape[] = [];
    for (const table of tables) {
      if (!titleOf(table)) continue;
      if (this.stated.get(table) ?? table.below ?? (hintsAtScale(table) || this.recall(table.shape))) return false;
      statements.push(table.shape);
    }
    return statements.length >= FEWEST_STATEMENTS && statements.some((shape) => largestSigned(shape) >= LEAST_WHOLE);
  }

  /** Takes note of the paragraph at `index` of the flow. */
  pass({ text, sentence }: Passage, index: number): void {
    if (sentence) return;
    if (ITEM.test(text)) this.implied = undefined;
    const titled = text.length < 200 && NOTES_TITLE.test(text);
    const declares =
      SCALE_WORD.test(text) &&
      (titled || ((this.afterNotesTitle || this.headsItem(index)) && isScaleNote(text)) || DECLARES.test(text));
    const note = declares ? readScaleNote(text) : undefined;
    if (note?.amounts) {
      this.declared = note;
      if (index >= this.countedUpTo)
        this.implied = this.proseOmitsScale(index, note.amounts) ? note.amounts : undefined;
    }
    this.afterNotesTitle = titled || (this.afterNotesTitle && text.length < 80);
  }

  /** What a table states, and what holds where it states nothing. The notes follow the statements' scale. */
  of(
    table: ShapedTable,
    place: { statement: boolean; inNotes: boolean },
  ): { note?: ScaleNote; standingNote?: ScaleNote } {
    const note = this.stated.get(table);
    this.afterNotesTitle = false;
    if (place.statement && note?.amounts && !place.inNotes)
      this.ofStatements = { shares: this.ofStatements?.shares, ...note };
    if (!note && isIndexed(table.shape)) return { note: { amounts: 0 } };
    const around =
      readScaleNote(table.below ?? '') ??
      (place.inNotes || place.statement ? this.ofStatements : undefined) ??
      this.declared;
    const recalled = note?.amounts === undefined ? this.recall(table.shape) : undefined;
    if (!note && recalled === undefined && this.isTooLargeToScale(table.shape)) return { standingNote: { amounts: 0 } };
    const isBorrowed = !note && recalled === undefined && !place.statement && around === this.ofStatements;
    const largest = largestSigned(table.shape) * 10 ** (around?.amounts ?? 0);
    if (isBorrowed && around && this.largestStated > 0 && largest > OUT_OF_PROPORTION * this.largestStated) return {};
    const standingNote = recalled === undefined ? around : { ...around, amounts: recalled };
    const bare = this.statesNoScale && !note && !standingNote ? bareCurrencyNote(table) : undefined;
    const whole = this.wholeDollars || (this.wholeStatements && (place.statement || place.inNotes));
    return { note: note ?? bare, standingNote: standingNote ?? (whole ? { amounts: 0 } : undefined) };
  }

  /** Even in thousands, its millions would dwarf every amount whose scale the filing states. */
  private isTooLargeToScale(shape: Shape): boolean {
    const largest = largestUnderSign(shape);
    return this.largestStated >= largest && largest >= LEAST_WHOLE && largest * 1000 > DWARFS * this.largestStated;
  }

  /** Between an Item's heading and its text, a line speaks for the whole Item. */
  private headsItem(index: number): boolean {
    const [above, below] = [this.flow[index - 1], this.flow[index + 1]];
    return above?.kind === 'paragraph' && ITEM.test(above.text) && below?.kind === 'paragraph';
  }

  /** The scale under which a table's numbers are printed elsewhere. */
  private recall(shape: Shape): number | undefined {
    const numbers = [...new Set(tellingNumbers(shape))];
    const known = numbers.flatMap((number) => this.scaleOfNumber.get(number) ?? []);
    // A filing prints so many four-digit numbers that a few of those can still match by chance.
    const enough =
      known.length >= 2 &&
      (known.length * 2 > numbers.length ||
        numbers.filter((number) => number > 1e4 && this.scaleOfNumber.has(number)).length > 1);
    return enough && new Set(known).size === 1 ? known[0] : undefined;
  }

  /** Whether, from here to the next Item, sentences write "$425" where others would write "$425 million". */
  private proseOmitsScale(from: number, scale: number): boolean {
    let bare = 0;
    let worded = 0;
    let round = 0;
    for (this.countedUpTo = from; this.countedUpTo < this.flow.length; this.countedUpTo++) {
      const part = this.flow[this.countedUpTo];
      if (part?.kind !== 'paragraph') continue;
      if (this.countedUpTo > from && ITEM.test(part.text)) break;
      for (const [sum, word] of part.text.matchAll(DOLLARS)) {
        // A filer that leaves out "million" still writes "billion".
        if (!word) bare++;
        else if (scale !== 6 || !/billion/i.test(word)) worded++;
        if (/,000,?$/.test(sum)) round++;
      }
    }
    this.roundInFull = round * 2 > bare;
    return bare > worded * 3;
  }
}
