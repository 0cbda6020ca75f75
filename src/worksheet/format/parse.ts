import type { Status } from '../../engine/answer';
import { readPeriodName } from '../../period/name';
import { Refusal } from '../../refusal';
import { WORKSHEET_VERSION, type Entry, type Worksheet } from '../worksheet';
import { Line, LineError, type Token } from './line';
import { isInput, parseDefinition, type Scope } from './parseDefinition';
import { readValue } from './quoting';
import { readShow, SHOW_WORDS } from './show';

export const FIRST_LINE = `tickmark worksheet ${WORKSHEET_VERSION}`;
export const STATUSES: readonly Status[] = ['answered', 'unsure', 'not-found'];

const ANY_LINE = /[^\r\n]+/g;
const LINE_BREAK = /\r\n?|\n/;
const KEY = /[a-z]+ *:/i;
const FORMULA = /^(.*?) = (.*)$/s;

/** What each `key:` line under a question sets. A reader gives the reason when the value will not do. */
const DETAILS = new Map<string, (value: string) => Partial<Entry> | string>([
  [
    'show',
    (value) => {
      const presentation = readShow(value);
      return presentation ? { presentation } : `Expected ${[...SHOW_WORDS.keys()].join(', ')} or "2 decimals".`;
    },
  ],
  [
    'status',
    (value) => {
      const status = STATUSES.find((each) => each === value);
      return status ? { status } : `Expected one of ${STATUSES.join(', ')}.`;
    },
  ],
  [
    'confidence',
    (value) =>
      Number(value) >= 0 && Number(value) <= 1 ? { confidence: Number(value) } : 'Expected a number from 0 to 1.',
  ],
  [
    'formula',
    (value) => {
      const [, name, expression] = FORMULA.exec(value) ?? [];
      return name && expression ? { formula: { name, expression } } : 'Expected a name, " = " and the formula.';
    },
  ],
]);

export const KEYS = ['question', 'filing', 'period', 'note', ...DETAILS.keys()];

class Parser {
  readonly sheet: Worksheet = { sources: [], entries: [], problems: [] };
  private entry?: Entry;
  private scope: Scope = new Map();

  read(line: Line): void {
    try {
      const key = line.take(KEY);
      if (key) this.readKeyed(key, line);
      else this.readDefinition(line);
    } catch (error) {
      if (!(error instanceof LineError)) throw error;
      this.sheet.problems.push({ span: error.span, message: error.message });
      if (this.entry) this.entry.broken = true;
    }
  }

  private readDefinition(line: Line): void {
    const entry = this.entry ?? line.fail('Expected "filing:" or "question:".');
    const definition = parseDefinition(line, this.scope);
    if (definition === undefined) return;
    if (isInput(definition)) entry.inputs.push(definition);
    else entry.steps.push(definition);
  }

  private readKeyed(keyToken: Token, line: Line): void {
    const key = keyToken.text.slice(0, -1).trim().toLowerCase();
    if (!KEYS.includes(key)) throw new LineError(`Expected one of ${KEYS.join(', ')}.`, keyToken);
    const { text, ...span } = line.expect(/.+/s, `something after "${key}:"`);
    const value = readValue(text);
    const source = this.sheet.sources.at(-1);

    if (key === 'filing') {
      this.sheet.sources.push({ path: value.replaceAll('\\', '/'), span });
      this.entry = undefined;
    } else if (key === 'period') {
      if (!source || this.entry) line.fail('"period:" belongs directly under "filing:".');
      source.period = readPeriodName(value) ?? line.fail('Expected a period such as FY2024 or Q3 FY2024.');
    } else if (key === 'question') {
      const empty = { inputs: [], steps: [], presentation: {}, notes: [], broken: false };
      const unnamed = { path: '', span: line.span };
      this.entry = {
        question: value,
        span: line.span,
        source: source ?? unnamed,
        status: 'answered',
        confidence: 1,
        ...empty,
      };
      this.scope = new Map();
      if (!source) throw new LineError('Name the filing first, on a line such as "filing: report.htm".', line.span);
      this.sheet.entries.push(this.entry);
    } else {
      const entry = this.entry ?? line.fail(`"${key}:" belongs under a question.`);
      const details = DETAILS.get(key)?.(value) ?? { notes: [...entry.notes, value] };
      if (typeof details === 'string') throw new LineError(details, span);
      Object.assign(entry, details);
    }
  }
}

function linesOf(text: string): Line[] {
  return Array.from(text.matchAll(ANY_LINE), (match) => new Line(match[0], match.index)).filter((line) => !line.done);
}

function firstLineMistake(line: Line): string | undefined {
  const version = line.take(/tickmark +worksheet\b/i) && line.take(/[1-9]\d*/);
  if (!version || !line.done) return `This is not a worksheet: one starts with the line "${FIRST_LINE}".`;
  if (Number(version.text) <= WORKSHEET_VERSION) return undefined;
  return `This worksheet is in format ${version.text}, which needs a newer Tickmark.`;
}

/** Why a text is not a worksheet that this version can add to. An empty text is a new worksheet. */
export function formatMistake(text: string): string | undefined {
  const [first] = linesOf(text);
  return first && firstLineMistake(first);
}

/** Never throws: gives what could be read, and the problems. */
export function parseWorksheet(text: string): Worksheet {
  const [first, ...lines] = linesOf(text);
  const parser = new Parser();
  const message = first && firstLineMistake(first);
  if (first && message) parser.sheet.problems.push({ span: first.span, message });
  else for (const line of lines) parser.read(line);
  return parser.sheet;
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
