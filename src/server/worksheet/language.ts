import { CodeLensRefreshRequest } from 'vscode-languageserver/node';
import type { ServerContext } from '../context';
import { WORKSHEET_LANGUAGE } from '../filings/readerUri';
import { analyse, reasonOf, type Analysis } from './analysis';
import { completionsAt } from './completion';
import { diagnosticsOf } from './diagnostics';
import { lensesOf } from './lenses';
import { definitionIn, hoverIn, symbolsIn } from './navigation';
import { pathsAt } from './paths';

const TYPING_PAUSE_MS = 300;

/** The worksheet language: CodeLens, completion, hover, go to definition, outline and diagnostics. */
export function register(context: ServerContext): void {
  const { connection, documents, filings, providers } = context;
  let typing: NodeJS.Timeout | undefined;

  function publish(analysis: Analysis): void {
    const { uri, version } = analysis.document;
    if (documents.get(uri)?.version !== version) return;
    void connection.sendDiagnostics({ uri, version, diagnostics: diagnosticsOf(analysis) });
  }

  async function checkAll(): Promise<void> {
    for (const { uri } of documents.all()) {
      const analysis = await analyse(context, uri);
      if (analysis) publish(analysis);
    }
  }

  // The document that changed may be a filing that a worksheet is about.
  documents.onDidChangeContent(({ document }) => {
    if (!documents.all().some(({ languageId }) => languageId === WORKSHEET_LANGUAGE)) return;
    clearTimeout(typing);
    typing = setTimeout(() => {
      checkAll()
        .then(() =>
          document.languageId === WORKSHEET_LANGUAGE ? undefined : connection.sendRequest(CodeLensRefreshRequest.type),
        )
        .catch((error: unknown) => connection.console.error(reasonOf(error)));
    }, TYPING_PAUSE_MS);
  });
  documents.onDidClose(({ document: { uri, languageId } }) => {
    if (languageId === WORKSHEET_LANGUAGE) void connection.sendDiagnostics({ uri, diagnostics: [] });
  });

  providers.codeLens.push(async ({ textDocument }, task) => {
    const analysis = await analyse(context, textDocument.uri, task);
    // Lenses are asked for whenever the worksheet comes into view, by when its filing may have changed on disk.
    if (analysis) publish(analysis);
    return analysis && lensesOf(analysis);
  });
  providers.completion.push(({ textDocument, position }) => {
    const document = documents.get(textDocument.uri);
    return document?.languageId === WORKSHEET_LANGUAGE ? pathsAt(document, position) : undefined;
  });
  providers.completion.push(async ({ textDocument, position }, task) => {
    const analysis = await analyse(context, textDocument.uri, task);
    return analysis && completionsAt(analysis, position);
  });
  providers.hover.push(async ({ textDocument, position }, task) => {
    const analysis = await analyse(context, textDocument.uri, task);
    return analysis && hoverIn(analysis, position, filings, task);
  });
  providers.definition.push(async ({ textDocument, position }, task) => {
    const analysis = await analyse(context, textDocument.uri, task);
    return analysis && definitionIn(analysis, position, filings, task);
  });
  providers.symbols.push(async ({ textDocument }, task) => {
    const analysis = await analyse(context, textDocument.uri, task);
    return analysis && symbolsIn(analysis);
  });
}
