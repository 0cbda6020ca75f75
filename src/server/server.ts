import { createConnection, TextDocuments, TextDocumentSyncKind } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { ServerContext } from './context';
import { Filings } from './filings';
import { Models } from './models';
import type { ServerSettings } from './protocol';
import { handleRequest, serveProviders } from './requests';

const FEATURES: ((context: ServerContext) => void)[] = [];

const connection = createConnection();
const documents = new TextDocuments(TextDocument);

connection.onInitialize(({ initializationOptions }) => {
  const settings = initializationOptions as ServerSettings;
  const context: ServerContext = {
    connection,
    documents,
    settings,
    filings: new Filings(documents, settings.lineWidth),
    models: new Models(settings, (message) => connection.console.info(message)),
    providers: serveProviders(connection),
    handle: (type, handler) => handleRequest(connection, type, handler),
  };
  for (const register of FEATURES) register(context);
  return {
    capabilities: {
      textDocumentSync: TextDocumentSyncKind.Incremental,
      hoverProvider: true,
      codeLensProvider: {},
      definitionProvider: true,
      completionProvider: { triggerCharacters: ['[', '(', '"'] },
      documentSymbolProvider: { label: 'Tickmark' },
      foldingRangeProvider: true,
    },
  };
});

documents.listen(connection);
connection.listen();
