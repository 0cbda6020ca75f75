import {
  LSPErrorCodes,
  ResponseError,
  SemanticTokensRequest,
  type CancellationToken,
  type Connection,
  type RequestType,
} from 'vscode-languageserver/node';
import { Refusal } from '../refusal';
import type { Task } from '../task';
import type { Provider, Providers } from './context';
import { Failure, TaskProgress, type Followed } from './protocol';

function signalOf(token: CancellationToken): AbortSignal {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  token.onCancellationRequested(() => controller.abort());
  return controller.signal;
}

function cancelled(): ResponseError {
  return new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
}

export function handleRequest<Params, Result>(
  connection: Connection,
  type: RequestType<Params, Result, void>,
  handler: (params: Params, task: Task) => Promise<Result> | Result,
): void {
  connection.onRequest(type.method, async (params: Params & Followed, token: CancellationToken) => {
    const { progressToken } = params;
    const progress = (message: string, fraction?: number): void => {
      if (progressToken) void connection.sendProgress(TaskProgress, progressToken, { message, fraction });
    };
    try {
      return await handler(params, { signal: signalOf(token), progress });
    } catch (error) {
      if (token.isCancellationRequested) return cancelled();
      if (error instanceof ResponseError) return error;
      if (error instanceof Refusal) return new ResponseError(Failure.refused, error.message);
      connection.console.error(`${type.method}: ${error instanceof Error ? error.stack : String(error)}`);
      return new ResponseError(LSPErrorCodes.RequestFailed, error instanceof Error ? error.message : String(error));
    }
  });
}

/** The editor makes these requests by itself, so a filing that cannot be read yields nothing and no message. */
function firstOf<Params, Result>(providers: Provider<Params, Result>[]) {
  return async (params: Params, token: CancellationToken): Promise<Result | null | ResponseError> => {
    const task = { signal: signalOf(token) };
    try {
      for (const provide of providers) {
        const result = await provide(params, task);
        if (result !== undefined) return result;
      }
    } catch (error) {
      if (token.isCancellationRequested) return cancelled();
      if (!(error instanceof Refusal)) throw error;
    }
    return null;
  };
}

export function serveProviders(connection: Connection): Providers {
  const providers: Providers = {
    hover: [],
    codeLens: [],
    definition: [],
    completion: [],
    symbols: [],
    folding: [],
    colours: [],
  };
  connection.onHover(firstOf(providers.hover));
  // Several features put their lenses on one document.
  const everyLens: Providers['codeLens'][number] = async (params, task) =>
    (await Promise.all(providers.codeLens.map(async (provide) => (await provide(params, task)) ?? []))).flat();
  connection.onCodeLens(firstOf([everyLens]));
  connection.onDefinition(firstOf(providers.definition));
  connection.onCompletion(firstOf(providers.completion));
  connection.onDocumentSymbol(firstOf(providers.symbols));
  connection.onFoldingRanges(firstOf(providers.folding));
  connection.onRequest(SemanticTokensRequest.method, firstOf(providers.colours));
  return providers;
}
