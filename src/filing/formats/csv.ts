import { CsvError, parse } from 'csv-parse/sync';
import { Refusal } from '../../refusal';
import type { Document } from '../blocks';
import { refuseAbove } from '../limits';
import { blocksOfSheet, cellOf } from './sheet';

const DELIMITERS = [',', ';', '\t', '|'];
/** Excel's way of naming the delimiter on a line of its own. */
const DELIMITER_LINE = /^"?sep=(.)"?\r?\n/i;
const QUOTED = /"[^"]*"/g;
const INSIDE_NUMBER = /\d,(?=\d)/g;
const NUMERIC = /^[^\p{L}]*\d[^\p{L}]*$/u;
const DATE = /^\d{1,4}[./-]\d{1,2}[./-]\d{2,4}$/;
const DECIMAL_COMMA = /\d,(?:\d{1,2}|\d{4,})(?![\d,.])|\d[. \u00a0\u202f]\d{3}(?:,\d|\.\d{3})|(?<!\d)0,\d/;
const DECIMAL_POINT = /\d\.(?:\d{1,2}|\d{4,})(?![\d,.])|\d,\d{3}[.,]\d|(?<!\d)0\.\d/;
const POINT_BEFORE_THREE_DIGITS = /(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?![\d.,])/;
const GROUP_SPACE = /(?<=\d)[ \u00a0\u202f'’](?=\d{3}(?!\d))/g;

/** The delimiter on most lines. A comma between digits may be part of a number, so the comma loses a tie. */
function delimiterOf(text: string): string {
  const lines = text
    .slice(0, 20_000)
    .replace(QUOTED, '""')
    .split(/[\r\n]+/);
  const score = (delimiter: string): number =>
    lines.filter((line) => line.includes(delimiter)).length +
    lines.filter((line) => line.replace(INSIDE_NUMBER, '').includes(delimiter)).length -
    Number(delimiter === ',') / 2;
  return DELIMITERS.reduce((best, delimiter) => (score(delimiter) > Math.max(0, score(best)) ? delimiter : best));
}

function isNumeric(field: string): boolean {
  return NUMERIC.test(field) && !DATE.test(field.trim());
}

/** Excel saves numbers as the computer's region shows them. The whole file must follow one convention. */
function usesDecimalComma(records: string[][], delimiter: string): boolean {
  const numbers = records.flatMap((record) => record.slice(1)).filter(isNumeric);
  const comma = numbers.find((number) => DECIMAL_COMMA.test(number));
  const point = numbers.find((number) => DECIMAL_POINT.test(number));
  if (comma !== undefined && point !== undefined) {
    throw new Refusal(
      `The CSV mixes decimal commas (${comma.trim()}) with decimal points (${point.trim()}). Use one of them.`,
    );
  }
  const unclear =
    delimiter === ';' &&
    (comma ?? point) === undefined &&
    numbers.find((number) => POINT_BEFORE_THREE_DIGITS.test(number));
  if (unclear) {
    throw new Refusal(
      `In this CSV, ${unclear.trim()} could be thousands or a decimal. Save it without thousands separators, or as xlsx.`,
    );
  }
  return comma !== undefined;
}

function recordsOf(text: string, delimiter: string): string[][] {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
    });
  } catch (error) {
    if (error instanceof CsvError) throw new Refusal(`The CSV cannot be read. ${error.message}`);
    throw error;
  }
}

export function readCsv(text: string): Document {
  const [delimiterLine = '', delimiter = delimiterOf(text)] = DELIMITER_LINE.exec(text) ?? [];
  let fields = 0;
  for (const character of text) if (character === delimiter || character === '\n') refuseAbove('cells', ++fields);
  const records = recordsOf(text.slice(delimiterLine.length), delimiter);
  const decimalComma = usesDecimalComma(records, delimiter);
  const inEnglish = (field: string): string => {
    if (!isNumeric(field)) return field;
    return (decimalComma ? field.replace(/[.,]/g, (mark) => (mark === ',' ? '.' : ',')) : field).replace(
      GROUP_SPACE,
      ',',
    );
  };
  return { format: 'csv', blocks: blocksOfSheet(records.map((record) => record.map(inEnglish).map(cellOf))) };
}
