import { findDates } from '../../period/dates';
import { withoutScaleNote } from './scaleNote';
import type { BodyRow } from './shape';

interface Scope {
  heading: string;
  indent: number;
  /** Of the first row under it. */
  childIndent?: number;
  /** The label of the first row under it. */
  firstChild?: string;
  weight: number;
  bold: boolean;
  hasValues: boolean;
  /** The first thing under it is another heading. */
  nests?: boolean;
  dated: boolean;
}

const FILLER = new Set('total net and of the from by in for to provided used cash flow flows s'.split(' '));
/** "Total current assets" does not close "Assets". */
const PARTS = new Set(['current', 'noncurrent', 'other']);
const ACTIVITIES =
  /^(?!adjust|non-?cash|supplement|changes|reconcil|schedule).{0,50}\b(?:operating|investing|financing) activities$/i;
const BARE_TOTAL = /^(?:(?:sub-?)?totals?)?$/i;
const SHARE_COUNTS = /\b(?:average|used)\b.*\bshares\b|\bshares (?:used|outstanding)/i;
const EARNINGS_LINE = /^(?!.*\b(?:per|shares?|basic|dilut\w+)\b).*\b(?:income|loss|earnings)\b/i;
const PROFIT_LINE =
  /^(?:gross (?:profit|margin)|operating \(?(?:income|profit|loss|earnings)|(?:net )?\(?(?:income|earnings|loss|profit)\b.*\b(?:before|from (?:continuing )?operations)|net \(?(?:income|earnings|loss)\b[^,]{0,12}$)/i;
const PROFIT_PART =
  /^(?!.*\b(?:per|segment|adjust\w+)\b).*\b(?:costs?|expenses?|revenues?|sales|other income|income tax(?:es)?)\b/i;
/** It goes on about the rows before it, so it stays under their heading though it repeats their labels. */
const ANALYSES = /%|\b(?:percent\w*|change|growth|margins?|per|less|including|excluding)\b/i;
const ADJUSTS = /^(?:plus|less|add(?: back)?|deduct|adjustments?)$/i;
const ADJUSTED = /^(?:non-gaap|adjusted|free cash flow|ebitda)\b/i;
/** The three parts of a cash flow statement hold everything up to their totals, however they are set. */
const SECTION_WEIGHT = 3;
const DEEPEST = 6;
const ACRONYM = /^[A-Z.]{2,4}$/;
const LOWER_CASE = /[a-z]/;

function keywords(label: string): string[] {
  const words =
    withoutScaleNote(label)
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  return words.filter((word) => !FILLER.has(word)).map((word) => word.replace(/s$/, ''));
}

/** Whether a label repeats a heading, as "Total current assets" does "Current assets". */
function sumsUp(label: string, heading: string): boolean {
  const [own, wanted] = [keywords(label), keywords(heading)];
  const partial = own.some((word) => PARTS.has(word) && !wanted.includes(word));
  return wanted.length > 0 && !partial && wanted.every((word) => own.includes(word));
}

/** Whether a label repeats a heading and says no more. */
export function isTotalOf(label: string, heading: string): boolean {
  return sumsUp(label, heading) && keywords(label).length === keywords(heading).length;
}

/** How strongly a heading is set. It closes the headings that are set no more strongly. */
function weightOf({ label }: BodyRow, heading: string): number {
  if (ACTIVITIES.test(heading)) return SECTION_WEIGHT;
  return Number(label.bold ?? false) + Number(!LOWER_CASE.test(heading));
}

/** Headings set alike over the same rows are siblings, however carelessly they are indented. */
function isTwin(scope: Scope, row: BodyRow, heading: string, firstChild?: string): boolean {
  if (heading.toLowerCase() === `non-${scope.heading.toLowerCase()}`) return true;
  const sameCase =
    [heading, scope.heading].some((text) => ACRONYM.test(text)) ||
    LOWER_CASE.test(heading) === LOWER_CASE.test(scope.heading);
  const alike = sameCase && (row.label.bold ?? false) === scope.bold;
  return firstChild !== undefined && firstChild === scope.firstChild && alike && !ANALYSES.test(heading);
}

/** The headings that are open, outermost first, as a table is read from top to bottom. */
export class Scopes {
  private open: Scope[] = [];

  get headings(): string[] {
    return this.open.map(({ heading }) => heading);
  }

  /** New column headers start afresh. */
  clear(): void {
    this.open = [];
  }

  enterHeading(row: BodyRow, heading: string, firstChild?: string): void {
    const { open } = this;
    const dated = heading.length < 60 && findDates(heading).some(({ year }) => year);
    if (dated && open.some((scope) => scope.dated)) open.length = open.findIndex((scope) => scope.dated);
    const inner = open.at(-1);
    const twin = inner && isTwin(inner, row, heading, firstChild) ? inner : undefined;
    const indent = Math.min(twin?.indent ?? Infinity, row.indent);
    const weight = Math.max(twin?.weight ?? 0, weightOf(row, heading));
    for (const last of open.toReversed()) {
      // "Non-current assets" follows "Current assets" under "Assets", even where all three are set alike.
      const kin =
        last.nests === true && last !== twin && keywords(heading).some((word) => keywords(last.heading).includes(word));
      const peer = indent === last.indent && weight === last.weight && !kin;
      const outranks =
        weight > last.weight
          ? indent <= last.indent || weight === SECTION_WEIGHT
          : weight === last.weight && indent < last.indent;
      if (open.length < DEEPEST && (!last.hasValues || last.dated || !(peer || outranks))) break;
      open.pop();
      if (peer && weight === 0) break;
    }
    const outer = open.at(-1);
    if (outer) {
      outer.childIndent ??= indent;
      outer.nests ||= !outer.hasValues;
    }
    open.push({ heading, firstChild, indent, weight, bold: row.label.bold ?? false, hasValues: false, dated });
  }

  /** Returns the headings that a row of values stands under. A total stands under the heading that it closes. */
  enterValues({ indent }: BodyRow, name: string, total: boolean): string[] {
    const { open } = this;
    const bare = total && BARE_TOTAL.test(name);
    const summed = total ? open.findLastIndex((scope) => scope.hasValues && sumsUp(name, scope.heading)) : -1;
    if (summed >= 0) open.length = summed + 1;
    else if (!bare) this.leaveFor(indent, name, total);
    const { headings } = this;
    const inner = open.at(-1);
    if (inner) inner.childIndent ??= indent;
    for (const scope of open) scope.hasValues = true;
    if (summed >= 0 || (bare && !inner?.dated && inner?.weight !== SECTION_WEIGHT)) open.pop();
    return headings;
  }

  /** Closes the headings that a row has stepped out of, by its indent or, where nothing is indented, by its meaning. */
  private leaveFor(indent: number, name: string, total: boolean): void {
    for (let last; (last = this.open.at(-1)) && last.hasValues && last.weight !== SECTION_WEIGHT; this.open.pop()) {
      const outdented = (last.childIndent ?? 0) > last.indent && indent <= last.indent;
      const movesOn =
        (ADJUSTS.test(last.heading) && (ADJUSTED.test(name) || (total && !/^(?:sub-?)?total/i.test(name)))) ||
        (PROFIT_LINE.test(name) && PROFIT_PART.test(last.heading)) ||
        (SHARE_COUNTS.test(last.heading) && EARNINGS_LINE.test(name));
      if (!outdented && !movesOn) break;
    }
  }
}
