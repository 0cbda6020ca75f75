import type { Section } from './filing';
import type { Flow, Passage } from './flow';
import { CONTINUED } from './pages';
import { statementTitled } from './statements';
import { isScaleNote } from './table/scaleNote';

export interface Heading {
  title: string;
  kind: Section['kind'];
  /** A heading closes every open section of its own rank or a higher number. */
  rank: number;
}

const RANKS = { exhibit: 0, part: 1, item: 2, notes: 3, statement: 3, note: 4, heading: 5 };
const LONGEST_HEADING = 200;
const PART = /^part [IV]{1,3}\b(?:$|\W{1,3}(?:financial|other) information\W*$|\.$)/i;
const ITEM = /^items? ?\d{1,2}[A-K]?\b(?:\.?$| ?[.:–—|-]| [A-Z])/i;
const EXHIBIT = /^(?:exhibit \d{1,3}(?:\.\d+)?|EX-\d[\w.]*)$/i;
const NOTES = /^(?:.{0,60} )?notes to (?:the )?(?:\w+ ){0,4}financial statements\b[^.]{0,40}$/i;
const NOTE = /^note \d{1,2}[A-Z]?\b(?:\.?$| ?[.:–—|-]| [A-Z])/i;
const NUMBERED = /^\(?(\d{1,2})(?:[.)] ?| [–—-] | )[A-Z]/;
const AFTER_NOTES = /^(?:report of independent|signatures?$|schedule [IV]+\b|exhibit index)/i;
const NOT_A_HEADING =
  /^\(|^[•●▪*]|[,;]$|^(?:see|the accompanying|refer to)\b|\$|☐|☒|^\W*$|^(?:for the |as of )?(?:fiscal )?(?:years?|three|six|nine)\b.* ended|^\w+ \d\d?, \d{4}/i;

const COMPANY_NAME = /\b(?:inc|corp|ltd|plc|l\.?p)\.?$|\b(?:and|&) subsidiar(?:ies|y companies)$/i;
const SHORT_PHRASE = /^(?:[A-Z]|i[A-Z])[A-Za-z]+(?:[ ,&/-]+[A-Za-z]+){0,4}$/;
/** A cover page and the contents end within this many paragraphs. */
const COVER_LENGTH = 250;

function isTitleLike(text: string): boolean {
  if (text.length > 80 || /[.:|]$| \| |\d{3}/.test(text)) return false;
  const words = text.match(/[A-Za-z][\w'’]{3,}/g) ?? [];
  return words.length > 0 && words.filter((word) => /^[A-Z]/.test(word)).length >= words.length * 0.75;
}

/** The tree of sections, built as the text is written. */
export class Outline {
  readonly sections: Section[] = [];
  /** Titles of the open sections, outermost first. */
  path: string[] = [];
  private open: { section: Section; rank: number }[] = [];
  private lastNote = 0;
  /** Nearly every line of a cover page is set like a heading, and none is one. */
  private onCover: boolean;

  constructor(flow: Flow) {
    const opensBody = (part: Flow[number]): boolean =>
      part.kind === 'paragraph' && !part.listing && (PART.test(part.text) || ITEM.test(part.text));
    this.onCover = flow.slice(0, COVER_LENGTH).some(opensBody);
  }

  get inNote(): boolean {
    return this.open.some(({ section }) => section.kind === 'note');
  }

  get inStatement(): boolean {
    return this.open.some(({ section }) => section.kind === 'statement');
  }

  get inNotes(): boolean {
    return this.open.some(({ section }) => section.kind === 'note' || NOTES.test(section.title));
  }

  /** The heading that a paragraph is, if it is one. */
  recognise({ text, bold, level, sentence, listing }: Passage, next?: Flow[number]): Heading | undefined {
    if (sentence || listing || text.length > LONGEST_HEADING) return undefined;
    const title = text.replaceAll(' | ', ' ');
    const heading = (kind: Section['kind'], rank = RANKS[kind]): Heading => ({ title, kind, rank });
    const marked = level !== undefined || bold === true;
    const inContents = /[ .]\d{1,3}$/.test(title) && !/^\w+ \d+$/.test(title);
    const plain = !/[a-z]\. [A-Z]\w* [a-z]+ [a-z]|\b(?:is|are|of this|of our|under the)\b/.test(title);
    if (PART.test(title)) return heading('part');
    if (ITEM.test(title) && !inContents && (marked || plain)) return heading('item');
    if (EXHIBIT.test(title)) return heading('exhibit');
    if (NOTES.test(title) && !inContents && !/^see|accompanying|\bin\b/i.test(title))
      return heading('heading', RANKS.notes);
    if (NOTE.test(title) && !inContents && (marked || plain)) return heading('note');
    const number = Number(NUMBERED.exec(title)?.[1]);
    const nextNote = (this.inNotes || this.inStatement) && number > this.lastNote && number <= this.lastNote + 2;
    if (nextNote && (marked || isTitleLike(title.replace(/[.:]$/, '')))) return heading('note');
    if (statementTitled(title) && !inContents) return this.inNote ? heading('heading') : heading('statement');
    if (this.onCover || NOT_A_HEADING.test(title) || COMPANY_NAME.test(title) || isScaleNote(title)) return undefined;
    if (AFTER_NOTES.test(title) && (marked || isTitleLike(title))) return heading('heading', RANKS.notes);
    const capitals = !/[a-z]/.test(title);
    if (marked && title.length < 130 && !/[a-z]\.$/.test(title))
      return heading('heading', RANKS.heading + (capitals ? 0 : 1));
    const leadsIn = next?.kind === 'table' || (next?.text.length ?? 0) > 80;
    if (capitals && isTitleLike(title) && (leadsIn || next?.bold)) return heading('heading');
    return leadsIn && (isTitleLike(title) || SHORT_PHRASE.test(title))
      ? heading('heading', RANKS.heading + 2)
      : undefined;
  }

  /** Opens a section at `offset` of the text. */
  enter({ title, kind, rank }: Heading, offset: number): void {
    if (CONTINUED.test(title) && this.open.length > 0) return;
    if (this.open.some((each) => each.rank === rank && rank < RANKS.heading && each.section.title === title)) return;
    // Where the notes have no title, the first of them follows the last statement and is no part of it.
    const closesStatement = this.inStatement && kind === 'note';
    this.closeFrom(closesStatement ? RANKS.statement : rank, offset);
    const section: Section = { title, kind, span: { start: offset, end: offset }, children: [] };
    (this.open.at(-1)?.section.children ?? this.sections).push(section);
    this.open.push({ section, rank });
    this.path = this.open.map((each) => each.section.title);
    if (kind === 'part' || kind === 'item') this.onCover = false;
    if (kind === 'note') this.lastNote = Number(/\d+/.exec(title)?.[0]);
    else if (rank < RANKS.note) this.lastNote = 0;
  }

  close(offset: number): void {
    this.closeFrom(0, offset);
  }

  private closeFrom(rank: number, offset: number): void {
    for (let last; (last = this.open.at(-1)) && last.rank >= rank; this.open.pop()) last.section.span.end = offset;
  }
}
