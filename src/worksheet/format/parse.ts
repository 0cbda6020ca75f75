import { readPeriodName } from '../../period/name';
import { Refusal } from '../../refusal';
import type { Span } from '../../text/span';
import { isInput, type Entry, type Heading, type SheetTable, type Worksheet } from '../worksheet';
import { ENTRY_DETAILS, TABLE_DETAILS } from './details';
import { linesOf, readFirstLine } from './firstLine';
import { LineError, type Line, type Token } from './line';
import type { Scope } from './parseCalculation';
import { parseDefinition } from './parseDefinition';
import { readPath, readValue } from './quoting';

const LINE_BREAK = /\r\n?|\n/;
const KEY = /[a-z]+ *:/i;
const DETAIL_KEYS = Object.keys({ ...ENTRY_DETAILS, ...TABLE_DETAILS });

export const KEYS = ['question', 'filing', 'period', 'table', 'row', 'total', 'cell', ...DETAIL_KEYS];

/** How a cell is named apart from its table: "Net sales by segment: Americas, FY2024". */
export function cellQuestion(table: string, row: string, column: string): string {
  return `${table.replace(/[?.:]$/, '')}: ${[row, column].filter(Boolean).join(', ')}`;
}

class Parser {
  readonly sheet: Worksheet = { sources: [], entries: [], problems: [] };
  private entry?: Entry;
  private table?: SheetTable;
  /** The columns in which the current row has a cell. */
  private filled = new Set<number>();
  private scope: Scope = new Map();

  /** Whether the reading went without a mistake. */
  attempt(read: () => unknown): boolean {
    try {
      read();
      return true;
    } catch (error) {
      if (!(error instanceof LineError)) throw error;
      this.sheet.problems.push({ span: error.span, message: error.message });
      if (this.entry) this.entry.broken = true;
      return false;
    }
  }

  read(line: Line): void {
    const key = line.take(KEY);
    if (key) return this.readKeyed(key, line);
    const entry = this.entry ?? line.fail(this.table ? 'Expected "cell:".' : 'Expected "filing:" or "question:".');
    const definition = parseDefinition(line, this.scope);
    if (definition === undefined) return;
    if (isInput(definition)) entry.inputs.push(definition);
    else entry.steps.push(definition);
  }

  private readKeyed(keyToken: Token, line: Line): void {
    const key = keyToken.text.slice(0, -1).trim().toLowerCase();
    if (!KEYS.includes(key)) throw new LineError(`Expected one of ${KEYS.join(', ')}.`, keyToken);
    const { start, end } = line.expect(/.+/s, `something after "${key}:"`);
    const span = { start, end };
    const value = readValue(line.written(span));
    if (DETAIL_KEYS.includes(key)) return this.readDetail(key, value, span, line);

    if (key === 'period') {
      const source = this.sheet.sources.at(-1);
      if (!source || this.entry || this.table) line.fail('"period:" belongs directly under "filing:".');
      source.period =
        readPeriodName(value.replace(/\s/g, ' ')) ?? line.fail('Expected a period such as FY2024 or Q3 FY2024.');
      return;
    }
    const { table } = this;
    this.entry = undefined;
    if (key === 'filing' || key === 'question' || key === 'table') this.table = undefined;
    if (key === 'filing') this.sheet.sources.push({ path: readPath(line.written(span)), span });
    else if (key === 'question') this.startEntry(value, line);
    else if (key === 'table') this.table = { ...this.heading(value, line), columns: [], rows: [] };
    else if (key === 'cell') this.startCell(value, line);
    else {
      (table ?? line.fail(`"${key}:" belongs under "table:".`)).rows.push({ label: value, total: key === 'total' });
      this.filled = new Set();
    }
  }

  private readDetail(key: string, value: string, span: Span, line: Line): void {
    const { entry, table } = this;
    const details = entry ? ENTRY_DETAILS[key]?.(value, entry) : table && TABLE_DETAILS[key]?.(value, table);
    if (!details) line.fail(`"${key}:" belongs under ${key in ENTRY_DETAILS ? 'a question' : '"table:"'}.`);
    if (typeof details === 'string') throw new LineError(details, span);
    Object.assign(entry ?? table ?? {}, details);
  }

  private heading(question: string, { span }: Line): Heading {
    const source = this.sheet.sources.at(-1);
    const message = 'Name the filing first, on a line such as "filing: report.htm".';
    if (!source) this.sheet.problems.push({ span, message });
    return { question, span, source: source ?? { path: '', span }, status: 'answered', confidence: 1, notes: [] };
  }

  private startEntry(question: string, line: Line, cell?: Entry['cell']): void {
    const empty = { inputs: [], steps: [], presentation: {}, broken: false };
    this.entry = { ...this.heading(question, line), ...empty, ...(cell && { cell }) };
    this.scope = new Map();
    if (this.sheet.sources.length > 0) this.sheet.entries.push(this.entry);
  }

  private startCell(title: string, line: Line): void {
    const { table } = this;
    const row = table?.rows.at(-1);
    if (!table || !row) line.fail('"cell:" belongs under a table\'s "row:".');
    const known = table.columns.findIndex((each, index) => each === title && !this.filled.has(index));
    const column = known < 0 ? table.columns.push(title) - 1 : known;
    this.filled.add(column);
    this.startEntry(cellQuestion(table.question, row.label, title), line, {
      table,
      row: table.rows.length - 1,
      column,
    });
  }
}

/** A cell with nothing under it only keeps its column's place. */
function isBlank({ cell, inputs, steps, notes, broken }: Entry): boolean {
  return cell !== undefined && !broken && inputs.length + steps.length + notes.length === 0;
}

/** Never throws: gives what could be read, and the problems. */
export function parseWorksheet(text: string): Worksheet {
  const [first, ...lines] = linesOf(text);
  const parser = new Parser();
  if (first && parser.attempt(() => readFirstLine(first))) {
    for (const line of lines) parser.attempt(() => parser.read(line));
  }
  return { ...parser.sheet, entries: parser.sheet.entries.filter((entry) => !isBlank(entry)) };
}

/** The entries of a worksheet that is fit to run. Refuses one with a mistake, naming its line. */
export function entriesOf(text: string, name: string): Entry[] {
  const { entries, problems } = parseWorksheet(text);
  const [problem] = problems;
  if (problem) {
    const line = text.slice(0, problem.span.start).split(LINE_BREAK).length;
    throw new Refusal(`${name}, line ${line}: ${problem.message}`);
  }
  if (entries.length === 0) throw new Refusal(`${name} has no questions.`);
  return entries;
}
