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
