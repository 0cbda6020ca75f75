import * as vscode from 'vscode';

const MOST_CRASHES = 5;
const WITHIN_MS = 3 * 60_000;

export const GAVE_UP = 'The Tickmark server stopped five times in three minutes. It stays off until you restart it.';

/** Tells a crash that a new process may get past from one that would only come again. */
export class Crashes {
  private times: number[] = [];

  get areTooMany(): boolean {
    return this.times.length >= MOST_CRASHES;
  }

  count(): void {
    const now = Date.now();
    this.times = [...this.times.filter((time) => now - time < WITHIN_MS), now];
    if (!this.areTooMany) return;
    const actions = [
      { title: 'Restart Server', command: 'tickmark.restartServer' },
      { title: 'Show Log', command: 'tickmark.showLog' },
    ];
    void vscode.window
      .showErrorMessage(GAVE_UP, ...actions)
      .then((choice) => choice && vscode.commands.executeCommand(choice.command));
  }

  forget(): void {
    this.times = [];
  }
}
