import type { Fact, Filing, Place, Section, Table } from '../filing/filing';
import { lastingWords } from './wording';

/** What a redline compares: a heading, a paragraph of prose, or a row of a table. */
export interface Paragraph extends Place {
  kind: 'heading' | 'prose' | 'row';
  /** Exactly its span of `Filing.text`, except that a row has ` | ` between its cells. */
  text: string;
  /** Titles of the sections around it, outermost first. */
  section: string[];
  /** The note, Item or exhibit that it is in. */
  chapter: string;
  inExhibit: boolean;
}

const BEFORE_ANY_SECTION = 'Cover and contents';
const LONGEST_FURNITURE = 160;
const FEWEST_REPEATS = 5;
const PAGE_MARK = /^(?:page )?\W*(?:[a-z][-–])?\d{1,3}(?: of \d+)?\W*$|^(?:table of )?contents$/i;
const ENDS_AS_PROSE = /\p{Ll}{3}[.;:,]$/u;

function sectionsAt(sections: Section[], offset: number): Section[] {
  const around = sections.find(({ span }) => span.start <= offset && offset < span.end);
  return around ? [around, ...sectionsAt(around.children, offset)] : [];
}

function settingOf(around: Section[]): Pick<Paragraph, 'section' | 'chapter' | 'inExhibit'> {
  const formal = around.findLast(({ kind }) => kind === 'note' || kind === 'item' || kind === 'exhibit');
  const chapter = formal ?? around.find(({ kind }) => kind !== 'part') ?? around[0];
  return {
    section: around.map(({ title }) => title),
    chapter: chapter?.title ?? BEFORE_ANY_SECTION,
    inExhibit: around.some(({ kind }) => kind === 'exhibit'),
  };
}

function rowsOf(table: Table, filing: Filing, facts: Map<string, Fact>): Paragraph[] {
  const setting = settingOf(sectionsAt(filing.sections, table.span.start));
  const row = (cells: string[], { span, page, printedPage }: Place): Paragraph => {
    const text = cells.filter(Boolean).join(' | ').replace(/\s+/g, ' ');
    return { kind: 'row', text, span, page, printedPage, ...setting };
  };
  return [
    row([table.corner, ...table.headers], table),
    ...table.rows.map(({ label, cells, factId = '' }) =>
      row([label, ...cells.map(({ text }) => text)], facts.get(factId) ?? table),
    ),
  ];
}

/** Page numbers, and the running headers and footers that the reader has let through. */
function withoutFurniture(paragraphs: Paragraph[]): Paragraph[] {
  const keys = paragraphs.map(({ kind, text }) =>
    kind === 'prose' && text.length <= LONGEST_FURNITURE && /\d/.test(text) && !ENDS_AS_PROSE.test(text)
      ? lastingWords(text).join('')
      : undefined,
  );
  const repeats = new Map<string | undefined, number>();
  for (const key of keys) if (key) repeats.set(key, (repeats.get(key) ?? 0) + 1);
  return paragraphs.filter(
    ({ kind, text }, index) =>
      /[\p{L}\d]/u.test(text) &&
      (kind === 'row' || (!PAGE_MARK.test(text) && (repeats.get(keys[index]) ?? 0) < FEWEST_REPEATS)),
  );
}

/** In reading order. */
export function paragraphsOf(filing: Filing): Paragraph[] {
  const facts = new Map(filing.facts.map((fact) => [fact.id, fact]));
  const factsByStart = new Map(filing.facts.map((fact) => [fact.span.start, fact]));
  const paragraphs: Paragraph[] = [];
  const addProse = (from: number, to: number): void => {
    for (const { 0: text, index } of filing.text.slice(from, to).matchAll(/[^\n]+/g)) {
      const span = { start: from + index, end: from + index + text.length };
      const around = sectionsAt(filing.sections, span.start);
      const kind = around.at(-1)?.span.start === span.start ? 'heading' : 'prose';
      const { page, printedPage } = factsByStart.get(span.start) ?? {};
      paragraphs.push({ kind, text, span, page, printedPage, ...settingOf(around) });
    }
  };
  let offset = 0;
  for (const table of filing.tables) {
    addProse(offset, table.span.start);
    for (const row of rowsOf(table, filing, facts)) paragraphs.push(row);
    offset = table.span.end;
  }
  addProse(offset, filing.text.length);
  return withoutFurniture(paragraphs);
}
