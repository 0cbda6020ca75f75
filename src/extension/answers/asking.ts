import * as vscode from 'vscode';
import { ResponseError } from 'vscode-languageclient/node';
import { Ask, type AnswerReview, type AskParams, type Cited } from '../../server/answers/protocol';
import { Failure } from '../../server/protocol';
import type { PanelFailure, PanelState } from '../../webview/panel/messages';
import type { Server } from '../client/server';
import { messageOf } from '../errors';
import { chosenProvider } from '../languageModel/settings';

const REMEDIES: Record<number, PanelFailure['remedy']> = { [Failure.generator]: 'local', [Failure.models]: 'models' };

export function failureOf(error: unknown, server: Server, question?: string): PanelFailure {
  const remedy = error instanceof ResponseError ? REMEDIES[error.code] : undefined;
  return { question, message: messageOf(error), remedy: server.state === 'crashed' ? 'restart' : remedy };
}

/** The question under way, and why the last one failed. A new question cancels the one before it. */
export class Asking {
  busy?: PanelState['busy'];
  failure?: PanelFailure;
  last?: AskParams;
  private source?: vscode.CancellationTokenSource;

  constructor(
    private readonly server: Server,
    private readonly changed: () => void,
  ) {}

  /** A failure is shown in the panel, so this gives undefined for one, as for a cancelled question. */
  async send(params: AskParams): Promise<(Cited & { review: AnswerReview }) | undefined> {
    this.source?.cancel();
    const { question } = (this.last = params);
    const { token } = (this.source = new vscode.CancellationTokenSource());
    const progress = ({ message }: { message: string }): void => {
      if (!token.isCancellationRequested) this.set({ question, message });
    };
    progress({ message: 'Starting' });
    try {
      const answered = await this.server.request(Ask, params, { token, progress });
      if (token.isCancellationRequested) return undefined;
      // The caller shows the result, and the one before it must not flash by meanwhile.
      this.busy = undefined;
      return answered;
    } catch (error) {
      if (!token.isCancellationRequested) this.set(undefined, failureOf(error, this.server, question));
      return undefined;
    }
  }

  cancel(): void {
    if (!this.busy) return;
    this.source?.cancel();
    const message = 'Cancelled before the language model had answered.';
    const wasWaiting = !this.last?.local && chosenProvider() !== undefined;
    this.set(undefined, wasWaiting ? { question: this.busy.question, message, remedy: 'local' } : undefined);
  }

  private set(busy: PanelState['busy'], failure?: PanelFailure): void {
    Object.assign(this, { busy, failure });
    this.changed();
  }
}
