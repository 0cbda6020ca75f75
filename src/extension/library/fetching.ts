import { homedir } from 'node:os';
import path from 'node:path';
import * as vscode from 'vscode';
import { DEFAULT_YEARS, fetchCompany } from '../../edgar/fetchCompany';
import { checkContact } from '../../edgar/site';
import { tickerOf } from '../../edgar/submissions';
import type { Context } from '../context';
import { messageOf, withoutLinks } from '../errors';

const settings = (): vscode.WorkspaceConfiguration => vscode.workspace.getConfiguration('tickmark.edgar');

function whyRefused(contact: string): string | undefined {
  try {
    checkContact(contact);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** Asked for once, and kept in the user's settings. */
async function contactForSec(): Promise<string> {
  const known = settings().get('contact', '');
  if (!whyRefused(known)) return known;
  const contact = await vscode.window.showInputBox({
    title: 'Your Contact for the SEC',
    prompt: 'The SEC requires a name and an email address with each download. They are sent to the SEC alone.',
    placeHolder: 'Sam Lee sam@example.com',
    ignoreFocusOut: true,
    validateInput: whyRefused,
  });
  if (contact === undefined) throw new vscode.CancellationError();
  await settings().update('contact', contact, vscode.ConfigurationTarget.Global);
  return contact;
}

export function folderFor(ticker: string): vscode.Uri {
  const workspace = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
  const parent = settings().get('folder', '') || (workspace ?? path.join(homedir(), 'Tickmark'));
  return vscode.Uri.file(path.join(parent, tickerOf(ticker)));
}

/** Downloads what a folder lacks of a company's filings. It runs in the extension host, which applies the editor's proxy. */
export async function fetchInto(folder: vscode.Uri, ticker: string, { log }: Context): Promise<void> {
  const contact = await contactForSec();
  const notices: string[] = [];
  const title = `Fetching ${tickerOf(ticker)} from EDGAR`;
  await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title, cancellable: true },
    async (indicator, token) => {
      const stop = new AbortController();
      token.onCancellationRequested(() => stop.abort());
      let done = 0;
      const files = fetchCompany(ticker, folder.fsPath, {
        contact,
        years: settings().get('years', DEFAULT_YEARS),
        address: settings().get('address', ''),
        signal: stop.signal,
        notice: (text) => notices.push(text),
        progress(message, fraction = done) {
          indicator.report({ message: withoutLinks(message), increment: 100 * (fraction - done) });
          done = fraction;
        },
      });
      try {
        for await (const { file, status } of files) log.info(`${file}: ${status}`);
      } catch (error) {
        throw stop.signal.aborted ? new vscode.CancellationError() : error;
      }
    },
  );
  for (const notice of notices) log.warn(notice);
  const more = notices.length > 1 ? ` The log has ${notices.length - 1} more like it.` : '';
  if (notices.length > 0) void vscode.window.showWarningMessage(withoutLinks(notices[0] + more));
}
