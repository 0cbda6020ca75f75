import type * as vscode from 'vscode';
import type { Answer } from '../engine/answer';
import type { Server } from './client/server';

export interface ShownAnswer {
  filing: vscode.Uri;
  answer: Answer;
  /** A figure that it uses has since changed in the filing. */
  outdated?: boolean;
}

/** What a feature of the extension is given: each one exports `register(context)`. */
export interface Context {
  extension: vscode.ExtensionContext;
  log: vscode.LogOutputChannel;
  server: Server;
  /** Registers a command. An error that it throws is shown to the user; a cancellation is not. */
  command<Args extends unknown[]>(id: string, run: (...args: Args) => unknown): void;
  /** The filing in the active editor, or else the one that the panel is about. */
  activeFiling(): vscode.Uri | undefined;
  /** Asks for filings in a file dialog. Empty when dismissed. */
  pickFilings(options: { title: string; many?: boolean }): Promise<vscode.Uri[]>;
  /** The answer in the panel. */
  shownAnswer(): ShownAnswer | undefined;
  /** Puts an answer in the panel, with one step selected, and traces its operands in the filing. */
  showAnswer(shown: ShownAnswer, step?: number): Promise<void>;
}
