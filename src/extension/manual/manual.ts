import * as vscode from 'vscode';
import type { Context } from '../context';

export function register(context: Context): void {
  const { extensionUri, extensionMode } = context.extension;
  // Packaging keeps the README under this other name, and puts a page without local links in its place.
  const page = extensionMode === vscode.ExtensionMode.Production ? 'manual.md' : 'README.md';
  context.command('tickmark.openManual', async () => {
    await vscode.commands.executeCommand('markdown.showPreview', vscode.Uri.joinPath(extensionUri, page));
  });
}
