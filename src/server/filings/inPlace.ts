import { URI, Utils } from 'vscode-uri';
import { IN_PLACE_LANGUAGES } from './readerUri';

/** The editor calls any file plain text when it knows no better, but these are only read through the reader. */
const READER_ONLY = /^\.(?:pdf|xlsx|csv|tsv|x?html?)$/i;

/** Only the start is searched, so that the test costs little on every text file that is opened. */
const SEARCHED_LENGTH = 200_000;
const SUBMISSION = /^<(?:SEC-DOCUMENT|SEC-HEADER|IMS-DOCUMENT)>|^<TYPE>(?:10-[KQ]|20-F)/m;
const COVER = [/securities\s+and\s+exchange\s+commission/i, /\bform\s+(?:10[-‑–][KQ]|20[-‑–]F)/i];
const STATEMENT_TITLE = /^[ \t#*|]*(?:condensed\s+)?consolidated\s+(?:balance\s+sheets?|statements?\s+of\s)/im;
const GROUPED_NUMBER = /\d,\d{3}\b/g;
const FEWEST_FIGURES = 10;
/** A label, then a number in a cell of its own at the end of the line. */
const TABLE_ROW = /\p{L}.{0,200}?(?:\t| {2}|\||\d |\$)[ ($€£¥−-]{0,4}\d[\d,.]{0,20}[)%*| \t]{0,12}\r?$/u;
const AMOUNT_OR_YEAR = /\d,\d{3}\b|[$€£¥] ?\d|\b(?:FY ?)?(?:19|20)\d\d\b(?![-/])/;
const LONGEST_ROW = 400;
const FEWEST_ROWS = 2;
const TAGGED = /<ix:|xmlns:ix=/i;
const AMOUNT_CELL = />[\s($]{0,40}\d{1,3},\d{3}\b/g;

export function readsInPlace(uri: string, languageId: string): boolean {
  return IN_PLACE_LANGUAGES.includes(languageId) && !READER_ONLY.test(Utils.extname(URI.parse(uri)));
}

/** Whether a text that nobody has asked about is a filing. Notes and READMEs that mention filings are not. */
export function looksLikeFiling(text: string): boolean {
  const start = text.slice(0, SEARCHED_LENGTH);
  if (SUBMISSION.test(start)) return true;
  const isTitled = COVER.every((phrase) => phrase.test(start)) || STATEMENT_TITLE.test(start);
  return isTitled && (start.match(GROUPED_NUMBER)?.length ?? 0) >= FEWEST_FIGURES;
}

/** Whether a text has a table of amounts, as one pasted from a filing or a spreadsheet does. */
export function holdsTable(text: string): boolean {
  const lines = text.slice(0, SEARCHED_LENGTH).split('\n');
  const isRow = (line = ''): boolean => line.length <= LONGEST_ROW && TABLE_ROW.test(line);
  const rows = lines.flatMap((line, index) => (isRow(line) ? [lines[index - 1], line].join('\n') : []));
  return rows.length >= FEWEST_ROWS && rows.some((withRowAbove) => AMOUNT_OR_YEAR.test(withRowAbove));
}

/** Whether a page's markup is a filing's, and not that of some web site that the user works on. */
export function markupLooksLikeFiling(html: string): boolean {
  return TAGGED.test(html) || (html.match(AMOUNT_CELL)?.length ?? 0) >= FEWEST_FIGURES;
}
