import { CsvError, parse } from 'csv-parse/sync';
import { Refusal } from '../../../refusal';
import type { Document } from '../../blocks/blocks';
import { refuseAbove } from '../../limits';
import { blocksOfSheet, cellOf } from './sheet';
import { asFiled, type DecimalMarks, decimalMarksOf } from './typedNumbers';

const DELIMITERS = [',', ';', '\t', '|'];
/** Excel's way of naming the delimiter on a line of its own. */
const DELIMITER_LINE = /^"?sep=(.)"?\r?\n/i;
const QUOTED = /"[^"]*"/g;
const INSIDE_NUMBER = /\d,(?=\d)/g;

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

/** The whole file must follow one convention. Semicolons are a sign that it may not be the English one. */
function refuseAmbiguous({ comma, point, unclear }: DecimalMarks, delimiter: string): void {
  if (comma !== undefined && point !== undefined) {
    throw new Refusal(`The CSV mixes decimal commas (${comma}) with decimal points (${point}). Use one of them.`);
  }
  if (delimiter === ';' && (comma ?? point) === undefined && unclear !== undefined) {
    throw new Refusal(`In this CSV, ${unclear} could be thousands or a decimal. Save it without thousands separators.`);
  }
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
  const marks = decimalMarksOf(records.flatMap((record) => record.slice(1)));
  refuseAmbiguous(marks, delimiter);
  const rows = records.map((record) => record.map((field) => cellOf(asFiled(field, marks))));
  return { format: 'csv', blocks: blocksOfSheet(rows) };
}
