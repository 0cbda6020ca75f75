import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import {
  CancellationToken,
  CloseAction,
  ErrorAction,
  LanguageClient,
  LSPErrorCodes,
  ResponseError,
  RevealOutputChannelOn,
  State,
  TransportKind,
  type CloseHandlerResult,
  type NotificationType,
  type RequestType,
} from 'vscode-languageclient/node';
import { IN_PLACE_LANGUAGES, READER_SCHEME, WORKSHEET_LANGUAGE } from '../../server/filings/readerUri';
import { TaskProgress, type Progress } from '../../server/protocol';
import { Crashes, GAVE_UP } from './crashes';
import { serverSettings } from './settings';

export interface RequestOptions {
  token?: vscode.CancellationToken;
  progress?: (progress: Progress) => void;
}

export type ServerState = 'idle' | 'starting' | 'running' | 'stopped' | 'crashed';

const STATES: Partial<Record<State, ServerState>> = { [State.Starting]: 'starting', [State.Running]: 'running' };

function editable(language: string): { language: string; scheme: string }[] {
  return ['file', 'untitled'].map((scheme) => ({ language, scheme }));
}

/** The documents that may show a filing. */
export const FILING_DOCUMENTS = [{ scheme: READER_SCHEME }, ...IN_PLACE_LANGUAGES.flatMap(editable)];

/** The language server's process. It starts with the first request, and again after a crash. */
export class Server {
  private readonly client: LanguageClient;
  private readonly stateChanged = new vscode.EventEmitter<ServerState>();
  private readonly crashes = new Crashes();
  private restarting?: Promise<void>;
  readonly onDidChangeState = this.stateChanged.event;
  state: ServerState = 'idle';

  constructor(extension: vscode.ExtensionContext, log: vscode.LogOutputChannel) {
    this.client = new LanguageClient(
      'tickmark',
      'Tickmark',
      { module: extension.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc },
      {
        documentSelector: [...FILING_DOCUMENTS, ...editable(WORKSHEET_LANGUAGE)],
        initializationOptions: () => serverSettings(extension),
        outputChannel: log,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        errorHandler: { error: () => ({ action: ErrorAction.Continue, handled: true }), closed: () => this.crashed() },
      },
    );
    this.client.onDidChangeState(({ newState }) => {
      this.state = this.crashes.areTooMany ? 'crashed' : (STATES[newState] ?? 'stopped');
      this.stateChanged.fire(this.state);
    });
  }

  async start(): Promise<void> {
    await this.restarting;
    if (this.crashes.areTooMany) throw new Error(GAVE_UP);
    await this.client.start();
  }

  /** Restarts that overlap collapse into one. */
  restart(): Promise<void> {
    this.crashes.forget();
    this.restarting ??= this.stop()
      .then(() => this.client.start())
      .finally(() => (this.restarting = undefined));
    return this.restarting;
  }

  async stop(): Promise<void> {
    if (this.state === 'starting') await this.client.start();
    // A server that does not answer in time is killed, which is also a stop.
    if (this.state === 'running') await this.client.stop().catch(() => undefined);
  }

  async request<Params extends object, Result>(
    type: RequestType<Params, Result, void>,
    params: Params,
    { token, progress }: RequestOptions = {},
  ): Promise<Result> {
    await this.start();
    const progressToken = progress && randomUUID();
    const following = progressToken && this.client.onProgress(TaskProgress, progressToken, progress);
    try {
      return await this.client.sendRequest<Result>(
        type.method,
        { ...params, progressToken },
        token ?? CancellationToken.None,
      );
    } catch (error) {
      const wasCancelled = error instanceof ResponseError && error.code === LSPErrorCodes.RequestCancelled;
      throw wasCancelled || token?.isCancellationRequested ? new vscode.CancellationError() : error;
    } finally {
      if (following) following.dispose();
    }
  }

  /** Sends a request under a notification that shows its progress and can cancel it. */
  async requestWithProgress<Params extends object, Result>(
    title: string,
    type: RequestType<Params, Result, void>,
    params: Params,
  ): Promise<Result> {
    const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    return vscode.window.withProgress(options, (indicator, token) => {
      let done = 0;
      const progress = ({ message, fraction }: Progress): void => {
        indicator.report({ message, increment: fraction === undefined ? undefined : (fraction - done) * 100 });
        done = fraction ?? done;
      };
      return this.request(type, params, { token, progress });
    });
  }

  /** Answers the server's requests. Handlers outlive a restart, and adding one does not start the server. */
  onRequest<Params, Result>(
    type: RequestType<Params, Result, void>,
    handler: (params: Params, token: vscode.CancellationToken) => Promise<Result> | Result,
  ): void {
    this.client.onRequest<unknown, void>(type.method, handler);
  }

  onNotification<Params>(type: NotificationType<Params>, handler: (params: Params) => void): void {
    this.client.onNotification(type.method, handler);
  }

  private crashed(): CloseHandlerResult {
    this.crashes.count();
    return { action: this.crashes.areTooMany ? CloseAction.DoNotRestart : CloseAction.Restart, handled: true };
  }
}
