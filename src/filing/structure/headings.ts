import type { Section } from '../filing';
import type { Flow, Passage } from '../flow/parts';
import { CONSOLIDATED, statementTitled } from '../flow/statementTitles';
import { isScaleNote } from '../table/scaleNote';

export interface Heading {
  title: string;
  kind: Section['kind'];
  /** A heading closes every open section of its own rank or a higher number. */
  rank: number;
}

/** Where in the filing a paragraph stands, which decides what a number or a statement's title means there. */
export interface Position {
  onCover: boolean;
  inNote: boolean;
  /** In the schedule of the parent company's own statements. */
  inParentSchedule: boolean;
  /** The number of the latest note, or 0 before the first; undefined where no notes are due. */
  lastNote?: number;
}

export const RANKS = { exhibit: 0, part: 1, item: 2, notes: 3, statement: 3, note: 4, capitals: 5, bold: 6, plain: 7 };

const PART = /^part [IV]{1,3}\b(?:$|\W{1,3}(?:financial|other) information\W*$|\.$)/i;
const ITEM = /^items? ?\d{1,2}[A-K]?\b(?:\.?$| ?[.:–—|-]| [A-Z])/i;
const EXHIBIT = /^(?:exhibit \d{1,3}(?:\.\d+)?|EX-\d[\w.]*)$/i;
export const NOTES_TITLE =
  /^(?!see|.*(?:accompanying|\bin\b))(?:.{0,60} )?notes to (?:the )?(?:\w+ ){0,4}financial statements\b[^.]{0,40}$/i;
const NOTE = /^note \d{1,2}[A-Z]?\b(?:\.?$| ?[.:–—|-]| [A-Z])/i;
/** A footnote under a statement is numbered too, but opens with a verb. */
const NUMBERED =
  /^\(?(\d{1,2})(?:[.)] ?| [–—-] | )(?!(?:See|Refer|Includes|Excludes|Represents|Reflects|Derived) |Unaudited$)[A-Z]/;
const AFTER_NOTES = /^(?:report of independent|signatures?$|schedule [IV]+\b|exhibit index)/i;
const ENDS_IN_PAGE_NUMBER = /^(?!\w+ \d+$).*[ .]\d{1,3}$/;
const READS_AS_PROSE = /[a-z]\. [A-Z]\w* [a-z]+ [a-z]|\b(?:is|are|of this|of our|under the)\b/;
const NOT_HEADINGS = [
  /^[(•●▪*]|[,;]$|[a-z]\.$|[$☐☒]|\d%(?![^(]*\):?$)|^[\W_]*$/,
  /^\d+[/.-]\d+[/.-]\d+$|\.(?:jpe?g|png|gif)$/i,
  /^(?:see|the accompanying|refer to)\b/i,
  /^(?:for the |as of )?(?:fiscal )?(?:years?|three|six|nine)\b.* ended|^\w+ \d\d?, \d{4}|^(?:at|as of) \w+ \d\d?\b/i,
  /\b(?:inc|corp|ltd|plc|l\.?p)\.?$|\b(?:and|&) subsidiar(?:ies|y companies)$/i,
];
const NOT_TITLE_LIKE = /[.:]$|\d{3}/;
const LONGER_WORD = /[A-Za-z][\w'’]{3,}/g;
const SHORT_PHRASE = /^i?[A-Z][A-Za-z]+(?:[ ,&/-]+[A-Za-z]+){0,4}$/;
const LONGEST = { named: 200, marked: 130, plain: 80 };

function isTitleLike(text: string): boolean {
  if (text.length > LONGEST.plain || NOT_TITLE_LIKE.test(text)) return false;
  const words = text.match(LONGER_WORD) ?? [];
  return words.length > 0 && words.filter((word) => /^[A-Z]/.test(word)).length >= words.length * 0.75;
}

export function opensBody(text: string): boolean {
  return PART.test(text) || ITEM.test(text);
}

/** The headings that the form lays down, which are known by their words however they are set. */
function formalHeading(
  title: string,
  marked: boolean,
  { inNote, inParentSchedule, lastNote }: Position,
): Omit<Heading, 'title'> | undefined {
  if (PART.test(title)) return { kind: 'part', rank: RANKS.part };
  if (EXHIBIT.test(title)) return { kind: 'exhibit', rank: RANKS.exhibit };
  if (ENDS_IN_PAGE_NUMBER.test(title)) return undefined;
  const standsOut = marked || !READS_AS_PROSE.test(title);
  if (ITEM.test(title) && standsOut) return { kind: 'item', rank: RANKS.item };
  if (NOTES_TITLE.test(title)) return { kind: 'heading', rank: RANKS.notes };
  // A numbered line is a note only in its turn, though one may have been missed.
  const step = Number(NUMBERED.exec(title)?.[1]) - (lastNote ?? NaN);
  const inTurn = (step === 1 || step === 2) && (marked || isTitleLike(title.replace(/[.:]$/, '')));
  if (inTurn || (NOTE.test(title) && standsOut)) return { kind: 'note', rank: RANKS.note };
  if (!statementTitled(title)) return undefined;
  const subordinate = inNote || (inParentSchedule && !CONSOLIDATED.test(title));
  return subordinate ? { kind: 'heading', rank: RANKS.capitals } : { kind: 'statement', rank: RANKS.statement };
}

/** The rank of any other heading, which is known by how it is set and by what follows it. */
function informalRank(title: string, marked: boolean, next: Flow[number] | undefined): number | undefined {
  if (title.length > LONGEST.marked || NOT_HEADINGS.some((pattern) => pattern.test(title)) || isScaleNote(title))
    return undefined;
  const titleLike = isTitleLike(title);
  if (AFTER_NOTES.test(title) && (marked || titleLike)) return RANKS.notes;
  const capitals = title === title.toUpperCase();
  if (marked) return capitals ? RANKS.capitals : RANKS.bold;
  const leadsIn = next?.kind === 'table' || (next?.text.length ?? 0) > LONGEST.plain;
  if (capitals && titleLike && (leadsIn || next?.bold)) return RANKS.capitals;
  return leadsIn && (titleLike || SHORT_PHRASE.test(title)) ? RANKS.plain : undefined;
}

/** The heading that a paragraph is, if it is one. */
export function recogniseHeading(
  passage: Passage,
  next: Flow[number] | undefined,
  position: Position,
): Heading | undefined {
  const { text, bold, level, sentence, listing } = passage;
  if (sentence || listing || text.length > LONGEST.named) return undefined;
  const title = text.replaceAll(' | ', ' ');
  const marked = level !== undefined || bold === true;
  const formal = formalHeading(title, marked, position);
  if (formal) return { title, ...formal };
  const rank = position.onCover ? undefined : informalRank(title, marked, next);
  return rank === undefined ? undefined : { title, kind: 'heading', rank };
}
