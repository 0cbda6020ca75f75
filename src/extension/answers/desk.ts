import * as vscode from 'vscode';
import { ResponseError } from 'vscode-languageclient/node';
import type { Answer } from '../../engine/answer';
import {
  Ask,
  Correct,
  Failure,
  Review,
  Summarise,
  type AnswerReview,
  type AskParams,
  type Correction,
  type FilingSummary,
} from '../../server/protocol';
import type { PanelState } from '../../webview/panel/messages';
import type { Server } from '../client/server';
import { messageOf } from '../errors';
import { chosenProvider } from '../languageModel/settings';
import { continued, type Entry, type History } from './history';

type Question = Omit<AskParams, 'filing'>;

/** The work on one filing: its answers, the one that is shown, and the question under way. */
export class Desk {
  summary?: FilingSummary;
  earlier: Entry[] = [];
  shown?: Entry;
  review?: AnswerReview;
  selectedStep?: number;
  busy?: PanelState['busy'];
  failure?: PanelState['failure'];
  private asking?: vscode.CancellationTokenSource;
  private lastQuestion?: Question;
  /** The answers shown in this window, ending with the one that is shown now. */
  private conversation: Answer[] = [];

  constructor(
    readonly filing: vscode.Uri,
    private readonly server: Server,
    private readonly history: History,
    private readonly changed: () => void,
  ) {}

  get answer(): Answer | undefined {
    return this.shown?.answer;
  }

  /** The parameters that name this filing in a request. */
  get about(): { filing: string } {
    return { filing: this.filing.toString() };
  }

  async refresh(): Promise<void> {
    this.update({ earlier: await this.history.entries(this.about.filing) });
    try {
      const summary = await this.server.request(Summarise, this.about);
      this.update({ summary, failure: this.failure?.question === undefined ? undefined : this.failure });
      await this.reviewAnswer();
    } catch (error) {
      this.update({ failure: { message: messageOf(error), offerLocal: false } });
    }
  }

  /** A failure is shown in the panel, so this gives undefined for one, as for a cancelled question. */
  async ask(asked: Question): Promise<Answer | undefined> {
    this.asking?.cancel();
    const { question } = asked;
    const { token } = (this.asking = new vscode.CancellationTokenSource());
    const progress = ({ message }: { message: string }): void => {
      if (!token.isCancellationRequested) this.update({ busy: { question, message } });
    };
    this.lastQuestion = { conversation: this.conversation, ...asked };
    this.update({ busy: { question, message: 'Starting' }, failure: undefined });
    try {
      const answer = await this.server.request(Ask, { ...this.about, ...this.lastQuestion }, { token, progress });
      if (token.isCancellationRequested) return undefined;
      this.busy = undefined;
      await this.keep({ answer });
      return answer;
    } catch (error) {
      if (token.isCancellationRequested) return undefined;
      const offerLocal = error instanceof ResponseError && error.code === Failure.generator;
      this.update({ busy: undefined, failure: { question, message: messageOf(error), offerLocal } });
      return undefined;
    }
  }

  async retry(local: boolean): Promise<Answer | undefined> {
    return this.lastQuestion && this.ask({ ...this.lastQuestion, local });
  }

  cancel(): void {
    if (!this.busy) return;
    this.asking?.cancel();
    const message = 'Cancelled before the language model had answered.';
    const wasWaiting = !this.lastQuestion?.local && chosenProvider() !== undefined;
    const failure = wasWaiting ? { question: this.busy.question, message, offerLocal: true } : undefined;
    this.update({ busy: undefined, failure });
  }

  async correct(correction: Correction): Promise<void> {
    const entry = this.shown;
    if (!entry) return;
    const answer = await this.server.request(Correct, { ...this.about, answer: entry.answer, correction });
    await this.keep({ answer, original: entry.original ?? entry.answer });
  }

  async undoEdits(): Promise<void> {
    const original = this.shown?.original;
    if (original) await this.keep({ answer: original, original });
  }

  async show(entry: Entry, selectedStep?: number): Promise<void> {
    this.conversation = continued(this.conversation, entry.answer);
    this.update({ shown: entry, selectedStep, review: undefined, failure: undefined });
    await this.reviewAnswer();
  }

  selectStep(selectedStep: number): void {
    this.update({ selectedStep });
  }

  async clear(): Promise<void> {
    await this.history.clear(this.about.filing);
    this.conversation = [];
    this.update({ earlier: [], shown: undefined });
  }

  private async reviewAnswer(): Promise<void> {
    const { answer } = this;
    // An answer can be shown without its filing, which may have been deleted since.
    const review = answer && (await this.server.request(Review, { ...this.about, answer }).catch(() => undefined));
    if (this.answer === answer) this.update({ review });
  }

  private async keep(entry: Entry): Promise<void> {
    const [earlier] = await Promise.all([this.history.add(this.about.filing, entry), this.show(entry)]);
    this.update({ earlier });
  }

  private update(change: Partial<Desk>): void {
    Object.assign(this, change);
    this.changed();
  }
}
