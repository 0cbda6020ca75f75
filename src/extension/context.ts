import type * as vscode from 'vscode';
import type { Answer } from '../engine/answer';
import type { Result } from '../engine/result';
import type { Figure } from '../filing/filing';
import type { Files } from '../server/answers/protocol';
import type { Citation } from '../server/protocol';
import type { Scope } from './answers/scope';
import type { Server } from './client/server';
import type { Library } from './library/library';
import type { RevealOptions, Route, Target } from './reader/reveal';

interface FromFilings {
  /** The filing that was asked, or the one that stands for the company. */
  filing: vscode.Uri;
  files?: Files;
  /** A figure that it uses has since changed in its filing. */
  outdated?: boolean;
}

export interface ShownResult extends FromFilings {
  result: Result;
}

export interface ShownAnswer extends FromFilings {
  answer: Answer;
  /** Called when the analyst swaps a figure, takes an alternative or undoes that. */
  onCorrected?: (answer: Answer) => void;
}

/** What a feature of the extension is given: each one exports `register(context)`. */
export interface Context {
  extension: vscode.ExtensionContext;
  log: vscode.LogOutputChannel;
  server: Server;
  /** The companies in the analyst's folders. */
  library: Library;
  /** Registers a command. An error that it throws is shown to the user; a cancellation is not. */
  command<Args extends unknown[]>(id: string, run: (...args: Args) => unknown): void;
  /** The filing in front, or else the one that the panel is about. */
  activeFiling(): vscode.Uri | undefined;
  /** Asks for filings in a file dialog. Empty when dismissed. */
  pickFilings(options: { title: string; many?: boolean }): Promise<vscode.Uri[]>;
  /** What the panel's questions go to. */
  scope(): Scope | undefined;
  /** Puts the panel's questions to a filing, a company or a peer group. It leaves the side bar as it is. */
  setScope(scope: Scope): void;
  showPanel(): Promise<void>;
  /** Fires when the panel's scope or its result may have changed. */
  onDidChangePanel: vscode.Event<void>;
  shownResult(): ShownResult | undefined;
  /** The value in the panel, or the open cell of its table. */
  shownAnswer(): ShownAnswer | undefined;
  /** Puts an answer in the panel, with one step selected, and traces its operands in the filing. */
  showAnswer(shown: ShownAnswer, step?: number): Promise<void>;
  /** The figures and sentences to highlight in a filing: those that its shown result rests on. */
  evidenceIn(filing: vscode.Uri): Citation[];
  /** Swaps a figure into the shown value, after asking which operand it replaces. */
  swapIn(filing: vscode.Uri, figure: Figure): Promise<void>;
  /** Goes to a figure, a fact or a span of any filing. */
  reveal(target: Target, options?: RevealOptions): Promise<void>;
  /** Offers every `reveal` to another view before the reader gets it. */
  routeReveals(route: Route): void;
}
