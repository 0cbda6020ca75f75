import type { Section } from '../filing';
import { CONTINUED } from '../flow/pages';
import type { Flow, Passage } from '../flow/parts';
import { type Heading, NOTES_TITLE, opensBody, type Position, RANKS } from './headings';
import { findSegments } from './segments';

/** A cover page and the contents end within this many paragraphs. */
const COVER_LENGTH = 250;
/** A segment's name outranks the headings that are set like it, and no others. */
const HALF_A_RANK = 0.5;
const PARENT_SCHEDULE = /^schedule I\b/i;

/** The tree of sections, built as the text is written. */
export class Outline implements Position {
  readonly sections: Section[] = [];
  /** Titles of the open sections, outermost first. */
  path: string[] = [];
  /** Nearly every line of a cover page is set like a heading, and none is one. */
  onCover: boolean;
  inStatement = false;
  inNote = false;
  inParentSchedule = false;
  /** In a note, or anywhere else under the title of the notes. */
  inNotes = false;
  lastNote?: number;
  /** The open statement has had its table. */
  pastTable = false;
  private readonly open: { section: Section; rank: number }[] = [];
  private readonly segments: Map<Passage, Passage | undefined>;
  private segment?: { rank: number; endsAt?: Passage };

  /** A release has no notes, and its other schedules follow the statements as their equals. */
  constructor(
    flow: Flow,
    private readonly release = false,
  ) {
    this.segments = findSegments(flow);
    this.onCover = flow
      .slice(0, COVER_LENGTH)
      .some((part) => part.kind === 'paragraph' && !part.listing && opensBody(part.text));
  }

  /** Opens a section at `offset` of the text, unless its heading only repeats an open one on a new page. */
  enter(heading: Heading, passage: Passage, offset: number): void {
    const { open, segment } = this;
    const { title, kind } = heading;
    if (segment?.endsAt === passage) this.closeFrom(segment.rank, offset);
    const namesSegment = heading.rank > RANKS.note && this.segments.has(passage);
    const rank = heading.rank - (namesSegment ? HALF_A_RANK : 0);
    if (namesSegment) this.segment = { rank, endsAt: this.segments.get(passage) };
    if (CONTINUED.test(title) && open.length > 0) return;
    if (rank <= RANKS.note && open.some((each) => each.rank === rank && each.section.title === title)) return;
    // Where the notes have no title, the first of them follows the last statement and is no part of it.
    const follows = kind === 'note' || (this.release && this.pastTable);
    this.closeFrom(this.inStatement && follows ? Math.min(rank, RANKS.statement) : rank, offset);
    if (kind === 'statement') this.pastTable = false;
    const section: Section = { title, kind, span: { start: offset, end: offset }, children: [] };
    (open.at(-1)?.section.children ?? this.sections).push(section);
    open.push({ section, rank });

    this.path = open.map((each) => each.section.title);
    this.onCover &&= kind !== 'part' && kind !== 'item';
    this.inStatement = open.some((each) => each.section.kind === 'statement');
    this.inNote = open.some((each) => each.section.kind === 'note');
    this.inParentSchedule = this.path.some((each) => PARENT_SCHEDULE.test(each));
    this.inNotes = this.inNote || this.path.some((each) => NOTES_TITLE.test(each));
    if (kind === 'note') this.lastNote = Number(/\d+/.exec(title)?.[0]);
    else if (rank < RANKS.note) this.lastNote = this.inNotes || this.inStatement ? 0 : undefined;
  }

  close(offset: number): void {
    this.closeFrom(RANKS.exhibit, offset);
  }

  private closeFrom(rank: number, offset: number): void {
    const first = this.open.findIndex((each) => each.rank >= rank);
    for (const { section } of first < 0 ? [] : this.open.splice(first)) section.span.end = offset;
  }
}
