import '../startUp';
import { createConnection, TextDocuments, TextDocumentSyncKind } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import * as answers from './answers/answers';
import * as corrections from './answers/corrections';
import type { ServerContext } from './context';
import { Filings } from './filings/filings';
import * as footing from './footing/footing';
import * as glossary from './glossary/glossary';
import * as languageModel from './languageModel/languageModel';
import * as libraries from './library/libraries';
import { Models } from './models';
import * as original from './original/original';
import type { ServerSettings } from './protocol';
import * as colouring from './reader/colouring';
import * as hover from './reader/hover';
import * as outline from './reader/outline';
import * as reading from './reader/reading';
import * as redline from './redline/redline';
import { handleRequest, serveProviders } from './requests';
import * as statements from './statements/statements';
import * as worksheetLanguage from './worksheet/language';
import * as worksheetRequests from './worksheet/requests';
import * as tables from './worksheet/tables';

const FEATURES: ((context: ServerContext) => void)[] = [
  reading.register,
  outline.register,
  colouring.register,
  // Before the reader's hover, which it adds to.
  footing.register,
  hover.register,
  answers.register,
  corrections.register,
  libraries.register,
  original.register,
  redline.register,
  statements.register,
  glossary.register,
  languageModel.register,
  worksheetLanguage.register,
  worksheetRequests.register,
  tables.register,
];

const connection = createConnection();
const documents = new TextDocuments(TextDocument);

connection.onInitialize(({ initializationOptions }) => {
  const settings = initializationOptions as ServerSettings;
  const context: ServerContext = {
    connection,
    documents,
    settings,
    filings: new Filings(documents, settings.lineWidth),
    libraries: new libraries.Libraries(),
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
      completionProvider: { triggerCharacters: ['[', '(', '"', ':', '/'] },
      documentSymbolProvider: { label: 'Tickmark' },
      foldingRangeProvider: true,
      semanticTokensProvider: { legend: colouring.LEGEND, full: true },
    },
  };
});

documents.listen(connection);
connection.listen();
