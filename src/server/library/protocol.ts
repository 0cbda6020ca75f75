import { RequestType } from 'vscode-languageserver-protocol';
import type { Library } from '../../library/library';

/** What some files hold: their companies, each with its filings, and the files that are no filings. */
export type Catalogue = Pick<Library, 'companies' | 'skipped'>;

/** Reads the files and folders at some paths. One that was read before, and has not changed, costs nothing. */
export const ReadLibrary = new RequestType<{ paths: string[] }, Catalogue, void>('tickmark/readLibrary');
