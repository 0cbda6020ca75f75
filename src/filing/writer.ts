import type { Fact, Figure, Place, Span, Table, TableRow } from './filing';
import type { Passage, ShapedTable } from './flow';
import { readFigures } from './prose/figures';
import { splitSentences } from './prose/sentences';
import { type Conventions, type Reading, shiftSpan } from './reading';
import type { InterpretedRow } from './table/interpret';
import { readLabelFigures } from './table/labelFigures';
import { renderTable } from './table/render';
import { rowSentence } from './table/rowSentence';
import { sourceSpanOf, withoutSuperscripts } from './text';

function placeAt(span: Span, sourceSpan: Span | undefined, page: number | undefined): Place {
  return { span, ...(sourceSpan && { sourceSpan }), ...(page !== undefined && { page }) };
}

function covering(spans: (Span | undefined)[]): Span | undefined {
  const known = spans.filter((span) => span !== undefined);
  const [first] = known;
  return (
    first &&
    known.reduce((all, { start, end }) => ({ start: Math.min(all.start, start), end: Math.max(all.end, end) }), first)
  );
}

/** Writes the reader's text, and gives each fact and figure its id and its place in that text. */
export class Writer {
  readonly facts: Fact[] = [];
  readonly tables: Table[] = [];
  private readonly lines: string[] = [];
  private length = 0;

  constructor(private readonly conventions: Conventions) {}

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

  paragraph(passage: Passage, section: string[], impliedScale?: number): void {
    const setting = { ...this.conventions, impliedScale };
    const { text, turnsAt = Infinity } = passage;
    const offset = this.line(text);
    const visible = withoutSuperscripts(passage);
    const pageAt = ({ start }: Span): number | undefined => passage.page && passage.page + Number(start > turnsAt);
    for (const span of passage.sentence ? [{ start: 0, end: text.length }] : splitSentences(text)) {
      const id = `s${this.facts.length}`;
      const readings = readFigures(passage, visible, span, setting);
      const figures = readings.map((reading, index) => settle(reading, id, index, offset, pageAt(reading.span)));
      const place = placeAt(shiftSpan(span, offset), sourceSpanOf(passage, span), pageAt(span));
      this.facts.push({ id, kind: 'sentence', text: text.slice(span.start, span.end), section, figures, ...place });
    }
  }

  table({ shape, pages, data }: ShapedTable, rows: InterpretedRow[], caption: string, section: string[]): Table {
    const start = this.offset;
    const band = rows[0]?.line.band;
    const headers = rows[0]?.headers ?? [];
    const pageOf = new Map(shape.rows.map((row, at) => [row.index, pages[at]]));
    const rendered = renderTable(
      rows.map(({ line }) => line),
      shape.width,
    );
    const sources: (Span | undefined)[] = [];

    const tableRows = rows.map((row, at): TableRow => {
      const { line, label, parents, readings } = row;
      const { headers: above = [], text = '', starts = [] } = rendered[at] ?? {};
      for (const header of above) this.line(header);
      const offset = this.line(text);
      const page = pageOf.get(line.index);
      if (!data) this.figuresInLabel(row, text, offset, section, page);
      const id = `r${this.facts.length}`;
      let count = 0;
      const placed = readings.map((cell, column) =>
        cell.map((reading) => settle(reading, id, count++, offset + (starts[column] ?? 0), page)),
      );
      const cells = line.values.map((entry, column) => ({
        text: entry?.content.text ?? '',
        ...(entry?.amount && placed[column]?.[0] && { figure: placed[column][0] }),
      }));
      const depth = line.headings.length;
      if (!line.values.some(Boolean)) return { label: line.name, depth, cells };

      const texts = [line.label, ...line.values.flatMap((entry) => entry?.content ?? [])];
      const sourceSpan = covering(texts.map((each) => sourceSpanOf(each, { start: 0, end: each.text.length })));
      sources.push(sourceSpan);
      this.facts.push({
        id,
        kind: 'row',
        text: rowSentence(row),
        section,
        figures: placed.flat(),
        row: { table: this.tables.length, index: line.index, label, parents, total: line.total },
        ...placeAt(
          { start: offset + text.length - text.trimStart().length, end: offset + text.length },
          sourceSpan,
          page,
        ),
      });
      return { label, depth, factId: id, cells };
    });
    const place = placeAt({ start, end: this.offset - 1 }, covering(sources), pages[0]);
    const table: Table = { caption, section, corner: band?.corner ?? '', headers, rows: tableRows, ...place };
    this.tables.push(table);
    return table;
  }

  /** A label such as "Common stock, 500 shares issued" is also a sentence, whose figures are no part of the row's values. */
  private figuresInLabel(
    row: InterpretedRow,
    rendered: string,
    offset: number,
    section: string[],
    page?: number,
  ): void {
    const { label } = row.line;
    const readings = readLabelFigures(row, this.conventions);
    if (readings.length === 0) return;
    // Wrapping and indenting change only the white space, so the nth other character is the same in both.
    const written = [...rendered.matchAll(/\S/g)].map(({ index }) => index);
    const at = (position: number): number => written[label.text.slice(0, position).replace(/\s/g, '').length] ?? 0;
    const rewritten = ({ start, end }: Span): Span => ({ start: at(start), end: at(end - 1) + 1 });
    const id = `s${this.facts.length}`;
    const figures = readings.map((reading, index) =>
      settle({ ...reading, span: rewritten(reading.span) }, id, index, offset, page),
    );
    const whole = { start: 0, end: label.text.length };
    const span = rewritten(whole);
    const place = placeAt(shiftSpan(span, offset), sourceSpanOf(label, whole), page);
    this.facts.push({ id, kind: 'sentence', text: rendered.slice(span.start, span.end), section, figures, ...place });
  }
}

function settle(reading: Reading, factId: string, index: number, offset: number, page: number | undefined): Figure {
  const figure = Object.assign(reading, { id: `${factId}.${index}`, factId, span: shiftSpan(reading.span, offset) });
  if (page !== undefined) figure.page = page;
  return figure;
}
