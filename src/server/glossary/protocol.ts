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

/** What to do when an earlier import has the same name. */
export type OnClash = 'replace' | 'keep-both';

/** What was imported, or the earlier import of that name, about which the user has to be asked first. */
export type ImportOutcome = (ImportSummary & { notices: string[] }) | { clash: ImportSummary };

/** Reads and indexes a CSV file. Until it has finished, the glossary stays as it was. */
export const ImportGlossary = new RequestType<{ path: string; onClash?: OnClash }, ImportOutcome, void>(
  'tickmark/importGlossary',
);

/** Newest first. */
export const ListImports = new RequestType<object, ImportSummary[], void>('tickmark/listImports');

/** The notices name other imports' formulas that needed its terms. */
export const RemoveImport = new RequestType<{ name: string }, { notices: string[] }, void>('tickmark/removeImport');

/** Has the chosen language model rewrite an import's long definitions, carrying on from any earlier run. */
export const SummariseImport = new RequestType<{ name: string }, ImportSummary, void>('tickmark/summariseImport');
