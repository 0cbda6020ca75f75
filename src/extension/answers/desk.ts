import type * as vscode from 'vscode';
import type { Result } from '../../engine/result';
import {
  Correct,
  Review,
  type AskParams,
  type Cited,
  type Correction,
  type Selection,
} from '../../server/answers/protocol';
import { Summarise, type FilingSummary } from '../../server/protocol';
import type { PanelFailure, ScopeKind } from '../../webview/panel/messages';
import type { Server } from '../client/server';
import { messageOf } from '../errors';
import type { Library } from '../library/library';
import { Asking, failureOf } from './asking';
import { EarlierAnswers } from './earlierAnswers';
import { continued, type Entry } from './entry';
import type { History } from './history';
import { companyWith, homeOf, keyOf, paramsOf, type Scope } from './scope';
import { Shown, withLastingIds, type Opening } from './shown';

export type Question = Omit<AskParams, 'filing' | 'companies'>;

/** The work on one filing, company or peer group: its answers, the one that is shown, and the question under way. */
export class Desk {
  readonly asking: Asking;
  readonly earlier: EarlierAnswers;
  summary?: FilingSummary;
  unreadable?: PanelFailure;
  shown?: Shown;
  /** The part of the filing that questions go to, until the analyst widens it. */
  selection?: Selection;
  private isAwake = false;
  /** The results shown in this window, ending with the one that is shown now. */
  private conversation: Cited[] = [];

  constructor(
    public scope: Scope,
    private readonly server: Server,
    history: History,
    private readonly library: Library,
    private readonly changed: () => void,
  ) {
    this.asking = new Asking(server, changed);
    this.earlier = new EarlierAnswers(history, keyOf(scope), changed);
  }

  get filing(): vscode.Uri {
    return homeOf(this.scope);
  }

  get kind(): ScopeKind {
    if ('filing' in this.scope) return this.selection ? 'selection' : 'filing';
    return this.scope.companies.length > 1 ? 'peers' : 'company';
  }

  /** Whether a file is one of its own, or one that its answer leads to. */
  covers(file: vscode.Uri): boolean {
    if ('companies' in this.scope && companyWith(this.scope.companies, file)) return true;
    return [keyOf(this.scope), ...Object.values(this.shown?.entry.files ?? {})].includes(file.toString());
  }

  /** Nothing is read for a desk until the analyst can see it. */
  wake(): void {
    if (this.isAwake) return;
    this.isAwake = true;
    void this.refresh();
  }

  async refresh(): Promise<void> {
    if (!this.isAwake) return;
    await this.earlier.read();
    try {
      const summary = await this.server.request(Summarise, { filing: this.filing.toString() });
      this.update({ summary, unreadable: undefined });
    } catch (error) {
      this.update({ unreadable: failureOf(error, this.server) });
    }
    await this.review();
  }

  async ask(asked: Question): Promise<Result | undefined> {
    const { selection, conversation, scope } = this;
    const params = { conversation, selection, ...asked, ...paramsOf(scope, this.library.catalogue) };
    const answered = await this.asking.send(params);
    if (!answered) return undefined;
    const { review, ...cited } = answered;
    await this.keep({ ...cited, selection: params.selection }, { review });
    return cited.result;
  }

  async correct(correction: Correction): Promise<void> {
    const { shown } = this;
    if (!shown) return;
    const result = await this.server.request(Correct, { ...shown.about, correction });
    await this.replace(shown, { result, original: shown.entry.original ?? shown.result });
  }

  async undoEdits(): Promise<void> {
    const { shown } = this;
    if (shown?.entry.original) await this.replace(shown, { result: shown.entry.original, original: undefined });
  }

  /** An earlier answer brings its selection back, so that Ask again and follow-ups search what it did. */
  async show(entry: Entry, given: Opening = {}): Promise<void> {
    const identified = entry.positional ? await withLastingIds(entry, this.filing, this.server) : entry;
    this.conversation = continued(this.conversation, identified);
    this.asking.failure = undefined;
    this.update({ shown: new Shown(identified, this.filing, given), selection: entry.selection });
    if (!given.review) await this.review();
  }

  open(part: Pick<Shown, 'cell' | 'step'>): void {
    if (this.shown) Object.assign(this.shown, { step: undefined, ...part });
    this.changed();
  }

  async clear(): Promise<void> {
    await this.earlier.clear();
    this.conversation = [];
    this.update({ shown: undefined });
  }

  update(change: Partial<Desk>): void {
    Object.assign(this, change);
    this.changed();
  }

  /** Holds the shown result against its filings as they are now. */
  async review(): Promise<void> {
    const { shown } = this;
    if (!shown) return;
    shown.review = await this.server
      .request(Review, shown.about)
      .catch((error: unknown) => ({ titles: {}, outdated: `It could not be checked: ${messageOf(error)}` }));
    this.changed();
  }

  private async replace(
    { entry, cell, onCorrected }: Shown,
    change: Pick<Entry, 'result' | 'original'>,
  ): Promise<void> {
    await this.keep({ ...entry, ...change }, { cell, onCorrected });
    if (change.result.kind === 'value') onCorrected?.(change.result);
  }

  private async keep(entry: Entry, given: Opening): Promise<void> {
    await Promise.all([this.show(entry, given), this.earlier.add(entry)]);
  }
}
