import { URI, Utils } from 'vscode-uri';

export const READER_SCHEME = 'tickmark';
export const READER_LANGUAGE = 'tickmark-filing';
export const WORKSHEET_LANGUAGE = 'tickmark-worksheet';
/** The languages whose files can be read in place. */
export const IN_PLACE_LANGUAGES = ['plaintext', 'markdown'];

/** The reader's document for a filing. Its ending selects the reader's language, also after a window reload. */
export function readerUri(filing: string): string {
  const path = `/${Utils.basename(URI.parse(filing))}.filing`;
  return URI.from({ scheme: READER_SCHEME, path, query: filing }).toString();
}

export function isReaderUri(document: string): boolean {
  return document.startsWith(`${READER_SCHEME}:`);
}

/** The filing that a document shows: the reader's source, or the document itself. */
export function filingUri(document: string): string {
  return isReaderUri(document) ? URI.parse(document).query : document;
}
