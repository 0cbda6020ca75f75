import { RequestType } from 'vscode-languageserver-protocol';
import type { Term } from '../../glossary/term';

export interface ImportSummary {
  name: string;
  /** ISO time. */
  importedAt: string;
  terms: number;
  /** Definitions that were cut to their first sentence, and that a language model could rewrite. */
  awaitingSummary: number;
}

/** The terms that best match what has been typed. */
export const SearchTerms = new RequestType<{ query: string }, Term[], void>('tickmark/searchTerms');

/** Reads and indexes a CSV file. Until it has finished, the glossary stays as it was. */
export const ImportGlossary = new RequestType<{ path: string }, ImportSummary & { notices: string[] }, void>(
  'tickmark/importGlossary',
);

/** Newest first. */
export const ListImports = new RequestType<object, ImportSummary[], void>('tickmark/listImports');

export const RemoveImport = new RequestType<{ name: string }, void, void>('tickmark/removeImport');

/** Has the chosen language model rewrite an import's long definitions, carrying on from any earlier run. */
export const SummariseImport = new RequestType<{ name: string }, ImportSummary, void>('tickmark/summariseImport');
