import type { Answer } from '../../engine/answer';
import { valuesIn, type ChoiceResult, type PassageResult, type Result, type TableResult } from '../../engine/result';
import type { Filing } from '../../filing/filing';
import { latestPeriod } from '../../filing/reportedPeriod';
import type { Period } from '../../period/period';
import { figuresOf } from '../../program/operands';
import { choosingOf } from '../choosing';
import { pathIn, type FiledResult } from '../filed';
import { quoted, valueText } from './quoting';
import { showText } from './show';
import { stepLines, type Printer } from './writeSteps';

/** A result as a worksheet keeps it. */
export interface Written {
  /** Its `filing:` and `period:`. */
  path: string;
  period?: Period;
  lines: string[];
  /** The oldest format that can hold it. */
  format: number;
}

/** How writing reaches filings. */
export interface Writing {
  open(path: string): Promise<Filing>;
  /** A path as the worksheet gives it. */
  relative(path: string): string;
}

type Detail = [key: string, value: string | false | undefined];

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
const keyLine = (key: string, value: string): string => `${key}: ${value === '' ? '""' : valueText(value)}`;
/** A follow-up such as "and in 2023?" means nothing once it is apart from the question before it. */
const questionOf = ({ readAs, question }: Result): string => readAs ?? question;

function detailLines({ status, confidence, notes }: Result, own: Detail[]): string[] {
  const details: Detail[] = [
    ...own,
    ['status', status !== 'answered' && status],
    ['confidence', String(Number(confidence.toFixed(3)))],
    ...notes.map((note): Detail => ['note', note]),
  ];
  return details.flatMap(([key, value]) => (value ? keyLine(key, value) : []));
}

function answerLines(heading: string, answer: Answer, printerOf: Printer): string[] {
  const { status, steps, presentation, formula, edited } = answer;
  const found = status !== 'not-found';
  const details = detailLines(answer, [
    ['show', found && showText(presentation)],
    // After a correction the steps are the analyst's, and no formula may stand in for them.
    ['formula', !edited && formula && `${formula.name} = ${formula.expression}`],
  ]);
  return [heading, ...indented([...(found ? stepLines(steps, printerOf) : []), ...details])];
}

function tableLines(table: TableResult | ChoiceResult, printerOf: Printer): string[] {
  const choose = table.kind === 'choice' ? choosingOf(table) : undefined;
  const rows = table.rows.flatMap(({ label, total, cells }) => [
    keyLine(total ? 'total' : 'row', label),
    ...table.columns.flatMap((column, index) => {
      const [heading, cell] = [keyLine('cell', column), cells[index]];
      return indented(cell ? answerLines(heading, cell, printerOf) : [heading]);
    }),
  ]);
  const details = detailLines(table, [
    ['choose', choose && `${choose.end} ${quoted(choose.column)}`],
    ['chart', table.chart],
  ]);
  return [keyLine('table', questionOf(table)), ...indented([...details, ...rows])];
}

/** Words cannot be worked again, so they are kept as comments. */
function passageLines(result: PassageResult): string[] {
  const quotations = result.passages.map(({ text, section, page }) => {
    return `"${text}" (${[section, page && `page ${page}`].filter(Boolean).join(', ')})`;
  });
  return [questionOf(result), ...quotations].map((line) => `# ${line.replace(/\s+/g, ' ')}`);
}

function resultLines(result: Result, printerOf: Printer): string[] {
  if (result.kind === 'value') return answerLines(keyLine('question', questionOf(result)), result, printerOf);
  if (valuesIn(result).length === 0 && result.status === 'not-found') {
    return [keyLine('question', questionOf(result)), ...indented(detailLines(result, []))];
  }
  if (result.kind !== 'passage') return tableLines(result, printerOf);
  return [...passageLines(result), ...(result.about ? resultLines(result.about, printerOf) : [])];
}

/** A result goes under the filing that it was asked of, unless all its figures are in one other. */
export async function writeResult(result: FiledResult, writing: Writing): Promise<Written> {
  const figures = valuesIn(result).flatMap(({ steps }) => figuresOf(steps));
  const cited = [...new Set(figures.map(({ filing }) => pathIn(result, filing)))];
  const [only] = cited.length === 1 ? cited : [];
  const own = only ?? result.filing;
  const filings = new Map<string, Filing>();
  for (const path of new Set([own, ...cited])) filings.set(path, await writing.open(path));

  const lines = resultLines(result, ({ filing: id }) => {
    const path = pathIn(result, id);
    return { filing: filings.get(path)!, from: path === own ? undefined : writing.relative(path) };
  });
  const steps = valuesIn(result).flatMap((answer) => answer.steps);
  const isAnnotated = steps.some(
    ({ period, operands }) => period ?? operands.some((each) => each.kind === 'constant' && each.label),
  );
  const format = cited.length > 1 || isAnnotated || lines.some((line) => line.startsWith('table:')) ? 2 : 1;
  return { path: writing.relative(own), period: latestPeriod(filings.get(own)!), lines, format };
}
