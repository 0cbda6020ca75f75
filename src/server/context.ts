import type {
  CodeLens,
  CodeLensParams,
  CompletionItem,
  CompletionParams,
  Connection,
  DefinitionParams,
  DocumentSymbol,
  DocumentSymbolParams,
  FoldingRange,
  FoldingRangeParams,
  Hover,
  HoverParams,
  LocationLink,
  RequestType,
  SemanticTokens,
  SemanticTokensParams,
  TextDocuments,
} from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Generator } from '../generation/generator';
import type { Task } from '../task';
import type { Filings } from './filings/filings';
import type { Libraries } from './library/libraries';
import type { Models } from './models';
import type { ServerSettings } from './protocol';

/** Gives undefined for a document that is not its own, and the next provider is asked. */
export type Provider<Params, Result> = (params: Params, task: Task) => Promise<Result | undefined> | Result | undefined;

/** The protocol allows one handler for each method, so features add theirs to these lists. */
export interface Providers {
  hover: Provider<HoverParams, Hover>[];
  codeLens: Provider<CodeLensParams, CodeLens[]>[];
  definition: Provider<DefinitionParams, LocationLink[]>[];
  completion: Provider<CompletionParams, CompletionItem[]>[];
  symbols: Provider<DocumentSymbolParams, DocumentSymbol[]>[];
  folding: Provider<FoldingRangeParams, FoldingRange[]>[];
  colours: Provider<SemanticTokensParams, SemanticTokens>[];
}

/** What a feature of the server is given: each one exports `register(context)`. */
export interface ServerContext {
  connection: Connection;
  /** The open readers, worksheets, and text and Markdown files. */
  documents: TextDocuments<TextDocument>;
  settings: ServerSettings;
  filings: Filings;
  libraries: Libraries;
  models: Models;
  providers: Providers;
  /** Answers a request, with its cancellation and progress as a `Task`. A `Refusal` reaches the user as it is worded. */
  handle<Params, Result>(
    type: RequestType<Params, Result, void>,
    handler: (params: Params, task: Task) => Promise<Result> | Result,
  ): void;
  /** The generator that replaces the local ones for the next question, if any. */
  chooseGenerator?: (task: Task) => Promise<Generator | undefined>;
}
