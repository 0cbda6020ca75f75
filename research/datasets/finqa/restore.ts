/** Undoes FinQA's rewriting of its pages, so that they go through the same reader as a real filing. */
import { restoreDashes, restoreQuotes } from './codePoints';
import { restoreHeaders } from './headers';

const REPEATED_PERCENT = /% \( [^()]*% \)/g;
const REPEATED_NEGATIVE = /-([\d.]+) \( \1 \)/g;
const SPACE_BEFORE_PUNCTUATION = / (?=[,;:)%?]|\.(?!\d))/g;
const SPACE_AFTER_OPENING = /(?<=[($]) /g;
const LONG_INTEGER = /(?<![\w.,/-])[1-9]\d{3,}(?![\w/-])/g;
const YEAR = /^(?:19|20)\d\d$/;
const THOUSANDS = /\B(?=(?:\d{3})+$)/g;
const YEAR_GLUED_TO_WORD = /\b((?:19|20)\d\d)(?=[a-z]{2})/g;
const DAY_GLUED_TO_YEAR =
  /((?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?: ?\.)?) ?([0-3]?\d)((?:19|20)\d\d)\b/g;
const MONTH_GLUED_TO_WORD =
  /(ended|ending|of|at)(?=january|february|march|april|june|july|august|september|october|november|december)/g;
const ESCAPED_LINE_BREAK = /\\+n/g;
const DASH_CELL = /^(?:\$ )?201[34](?: ?%.*)?$/;

export function restoreSentence(text: string): string {
  return restoreNumbers(restoreDashes(restoreQuotes(text)));
}

export function restoreQuestion(text: string): string {
  return restoreNumbers(restoreQuotes(text.replace(ESCAPED_LINE_BREAK, ' ')));
}

export function restoreTable(table: string[][]): string[][] {
  const [[corner, ...headers] = [], ...body] = table.map((row, rowIndex) => {
    const heading = isYearHeading(row, rowIndex);
    return row.map((cell, column) => {
      if (heading || column === 0 || isYearColumn(table, column)) return restoreSentence(cell);
      return restoreAmount(cell);
    });
  });
  return [corner === undefined ? [] : [corner, ...restoreHeaders(headers)], ...body];
}

function restoreAmount(cell: string): string {
  if (DASH_CELL.test(cell)) return '—';
  return YEAR.test(cell) ? groupThousands(cell) : restoreSentence(cell);
}

/** Without its comma, 2,011 is told from a year only by the cells around it. */
function isYearHeading(row: string[], rowIndex: number): boolean {
  const cells = row.slice(1).filter((cell) => cell !== '');
  if (rowIndex === 0) return !cells.some((cell) => cell.startsWith('$ ') && !/[a-z]/.test(cell));
  const years = new Set(cells.filter((cell) => YEAR.test(cell)).map(Number));
  return years.size > 1 && years.size === cells.length && Math.max(...years) - Math.min(...years) < years.size;
}

function isYearColumn(table: string[][], column: number): boolean {
  const cells = table.slice(1).flatMap((row) => (/^[$\d(. -]*\d/.test(row[column] ?? '') ? [row[column] ?? ''] : []));
  const years = cells.filter((cell) => YEAR.test(cell) && !DASH_CELL.test(cell));
  return years.length > 1 && years.length * 2 > cells.length;
}

function restoreNumbers(text: string): string {
  return text
    .replace(REPEATED_PERCENT, '%')
    .replace(REPEATED_NEGATIVE, '($1)')
    .replace(DAY_GLUED_TO_YEAR, '$1 $2, $3')
    .replace(YEAR_GLUED_TO_WORD, '$1 ')
    .replace(MONTH_GLUED_TO_WORD, '$1 ')
    .replace(/\s+/g, ' ')
    .replace(SPACE_BEFORE_PUNCTUATION, '')
    .replace(SPACE_AFTER_OPENING, '')
    .replace(LONG_INTEGER, (digits, at: number, whole: string) =>
      YEAR.test(digits) && whole[at - 1] !== '$' ? digits : groupThousands(digits),
    )
    .trim();
}

function groupThousands(digits: string): string {
  return digits.replace(THOUSANDS, ',');
}
