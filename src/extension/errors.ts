import * as vscode from 'vscode';
import { ErrorCodes, ResponseError } from 'vscode-languageclient/node';

const LOST_CONNECTION: number[] = [
  ErrorCodes.PendingResponseRejected,
  ErrorCodes.ConnectionInactive,
  ErrorCodes.MessageWriteError,
];

export function messageOf(error: unknown): string {
  if (error instanceof ResponseError && LOST_CONNECTION.includes(error.code)) {
    return 'The Tickmark server stopped before it had finished. Try again.';
  }
  return error instanceof Error ? error.message : String(error);
}

/** A notification turns `[text](command:…)` into a link, which text from a filing or a file name must not become. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', '] (');
}

/** A list turns `$(name)` into an icon, and `$(1,234)` is how a filing prints a loss. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', '$\u200b(');
}

/** Runs something that the user asked for, and tells them if it fails. */
export async function reportingErrors<Result>(
  log: vscode.LogOutputChannel,
  action: () => Promise<Result> | Result,
): Promise<Result | undefined> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof vscode.CancellationError) return undefined;
    log.error(messageOf(error));
    void vscode.window.showErrorMessage(withoutLinks(messageOf(error)));
    return undefined;
  }
}
