import * as vscode from 'vscode';
import type { Desk } from '../answers/desk';
import type { Workbench } from '../workbench';
import { pickFilings } from './reader';

const SAMPLE = 'samples/alderwick-10k-2024.htm';

/** Opens a filing in the reader, with the panel beside it. Without a file, asks for one. */
export async function openFiling({ reader, desks, panel }: Workbench, file?: vscode.Uri): Promise<Desk | undefined> {
  const [filing] = file ? [file] : await pickFilings({ title: 'Open Filing' });
  if (!filing) return undefined;
  await reader.open(filing);
  const desk = desks.select({ filing });
  desk.wake();
  await panel.show();
  return desk;
}

export function register(workbench: Workbench): void {
  const { extension, desks, reader } = workbench;
  // A menu passes the file; a keybinding or a view's title may pass something else.
  workbench.command('tickmark.openFiling', async (file?: unknown) => {
    await openFiling(workbench, file instanceof vscode.Uri ? file : undefined);
  });
  workbench.command('tickmark.openSample', async () => {
    await openFiling(workbench, vscode.Uri.joinPath(extension.extensionUri, SAMPLE));
  });
  // The panel takes the Outline's place in the side bar, so the reader has a button for it.
  workbench.command('tickmark.goToSection', () => vscode.commands.executeCommand('workbench.action.gotoSymbol'));
  extension.subscriptions.push(desks.onDidChangeFiling(({ filing }) => reader.reload(filing)));

  // `npm start` opens the sample's HTML in a development window, where it should appear in the reader.
  const showsSample = vscode.workspace.textDocuments.some(({ uri }) => uri.path.endsWith(SAMPLE));
  if (showsSample && extension.extensionMode === vscode.ExtensionMode.Development) {
    void vscode.commands.executeCommand('tickmark.openSample');
  }
}
