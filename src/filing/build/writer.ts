import { shiftSpan, type Span } from '../../text/span';
import type { Text } from '../blocks/blocks';
import type { Conventions } from '../blocks/conventions';
import { sourceSpanOf, legible } from '../blocks/text';
import type { Fact, Figure, Place, Table, TableRow } from '../filing';
import type { Passage, ShapedTable } from '../flow/parts';
import { type Context, readFigures } from '../prose/figures';
import { isDump, splitSentences } from '../prose/sentences';
import type { InterpretedRow } from '../table/interpret';
import { readLabelFigures } from '../table/labelFigures';
import { type RenderedRow, renderTable } from '../table/render';
import { rowSentence } from '../table/rowSentence';
import type { Ids } from './ids';

function wholeSourceOf(text: Text | undefined): Span | undefined {
  return text?.anchors && sourceSpanOf(text, { start: 0, end: text.text.length });
}

function covering(first: Span | undefined, second: Span | undefined): Span | undefined {
  if (!first || !second) return first ?? second;
  return { start: Math.min(first.start, second.start), end: Math.max(first.end, second.end) };
}

/** Writes the reader's text, and gives each fact and figure its id and its place in that text. */
export class Writer {
  readonly facts: Fact[] = [];
  readonly tables: Table[] = [];
  private readonly lines: string[] = [];
  private length = 0;

  constructor(
    private readonly conventions: Conventions,
    private readonly ids: Ids,
    /** By PDF page. */
    private readonly printedPages: Map<number, string>,
  ) {}

  /** Where the next line will start. */
  get offset(): number {
    return this.length;
  }

  get text(): string {
    return this.lines.join('\n');
  }

  /** Writes a line that holds no fact, and returns its offset. */
  line(text: string): number {
    const start = this.length;
    this.lines.push(text);
    this.length += text.length + 1;
    return start;
  }

  paragraph(passage: Passage, section: string[], context: Context): void {
    const { text, page, turnsAt = Infinity } = passage;
    const offset = this.line(text);
    const visible = legible(passage);
    const pageAt = ({ start }: Span): number | undefined => page && page + Number(start > turnsAt);
    for (const span of passage.sentence ? [{ start: 0, end: text.length }] : splitSentences(text)) {
      const sentence = text.slice(span.start, span.end);
      if (isDump(sentence)) continue;
      const fact = this.fact('sentence', sentence, shiftSpan(span, offset), section);
      this.locate(fact, sourceSpanOf(passage, span), pageAt(span));
      for (const figure of readFigures(passage, visible, span, this.conventions, context)) {
        this.attach(figure, fact, offset, pageAt(figure.span));
      }
    }
  }

  table({ shape, pages, data }: ShapedTable, rows: InterpretedRow[], caption: string, section: string[]): Table {
    const table: Table = {
      caption,
      section,
      corner: rows[0]?.line.band.corner ?? '',
      headers: rows[0]?.columns.map(({ header }) => header) ?? [],
      rows: [],
      span: { start: this.offset, end: this.offset },
    };
    const pageOf = new Map(shape.rows.map((row, at) => [row.index, pages[at]]));
    const firstFact = this.facts.length;
    for (const rendered of renderTable(rows, shape.width)) {
      const page = pageOf.get(rendered.row.line.index);
      for (const header of rendered.headers) this.line(header);
      const offset = this.line(rendered.text);
      if (!data) this.figuresInLabel(rendered, offset, section, page);
      table.rows.push(this.row(rendered, rows[0]?.label ?? '', offset, section, page));
    }
    table.span.end = this.offset - 1;
    const sources = this.facts.slice(firstFact).map(({ sourceSpan }) => sourceSpan);
    this.tables.push(this.locate(table, sources.reduce(covering, undefined), pages[0]));
    return table;
  }

  private locate<T extends Place>(place: T, sourceSpan: Span | undefined, page: number | undefined): T {
    if (sourceSpan) place.sourceSpan = sourceSpan;
    if (page !== undefined) place.page = page;
    const printedPage = this.printedPages.get(page ?? 0);
    if (printedPage) place.printedPage = printedPage;
    return place;
  }

  private fact(kind: Fact['kind'], text: string, span: Span, section: string[], id = this.ids.sentence(text)): Fact {
    const fact: Fact = { id, kind, text, section, figures: [], span };
    this.facts.push(fact);
    return fact;
  }

  /** Adds a figure to a fact, and moves its span from its own text to the filing's, where that text starts at `offset`. */
  private attach(figure: Figure, fact: Fact, offset: number, page = fact.page): void {
    figure.filing = this.ids.filing;
    figure.id = this.ids.figure(fact.id, figure);
    figure.factId = fact.id;
    figure.span = shiftSpan(figure.span, offset);
    fact.figures.push(this.locate(figure, undefined, page));
  }

  private row(
    { row, text, starts }: RenderedRow,
    firstLabel: string,
    offset: number,
    section: string[],
    page?: number,
  ): TableRow {
    const { line, label, parents, figures } = row;
    const depth = line.headings.length;
    const cells = line.values.map((entry, column): TableRow['cells'][number] => {
      const figure = entry?.amount && figures[column]?.[0];
      return figure ? { text: entry.content.text, figure } : { text: entry?.content.text ?? '' };
    });
    if (!line.values.some(Boolean)) return { label: line.name, depth, cells };

    const span = shiftSpan({ start: text.length - text.trimStart().length, end: text.length }, offset);
    const fact = this.fact('row', rowSentence(row), span, section, this.ids.row(label, parents, firstLabel));
    fact.row = { table: this.tables.length, index: line.index, label, parents, total: line.total };
    const source = line.values.reduce(
      (all, entry) => covering(all, wholeSourceOf(entry?.content)),
      wholeSourceOf(line.label),
    );
    this.locate(fact, source, page);
    figures.forEach((cell, column) => {
      for (const figure of cell) this.attach(figure, fact, offset + (starts[column] ?? 0));
    });
    return { label, depth, factId: fact.id, cells };
  }

  /** A label such as "Common stock, 500 shares issued" is also a sentence, whose figures are none of the row's values. */
  private figuresInLabel({ row, text }: RenderedRow, offset: number, section: string[], page?: number): void {
    const { label } = row.line;
    const figures = readLabelFigures(row, this.conventions);
    if (figures.length === 0) return;
    // Wrapping and indenting change only the white space, so the nth other character is the same in both.
    const written = [...text.matchAll(/\S/g)].map(({ index }) => index);
    const at = (position: number): number => written[label.text.slice(0, position).replace(/\s/g, '').length] ?? 0;
    const asWritten = ({ start, end }: Span): Span => ({ start: at(start), end: at(end - 1) + 1 });
    const span = asWritten({ start: 0, end: label.text.trimEnd().length });
    const fact = this.fact('sentence', text.slice(span.start, span.end), shiftSpan(span, offset), section);
    this.locate(fact, wholeSourceOf(label), page);
    for (const figure of figures) {
      figure.span = asWritten(figure.span);
      this.attach(figure, fact, offset);
    }
  }
}
