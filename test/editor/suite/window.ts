import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';

const PATIENCE_MS = 45_000;

export function run<Result>(command: string, ...args: unknown[]): Thenable<Result> {
  return vscode.commands.executeCommand<Result>(command, ...args);
}

/** Repeats a check until it stops throwing, for what the editor does in its own time. */
export async function eventually<Result>(check: () => Promise<Result> | Result): Promise<Result> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(200);
    }
  }
}

export async function sampleHtml(): Promise<string> {
  const root = vscode.extensions.getExtension('tickmark.tickmark')?.extensionPath ?? '';
  return readFile(path.join(root, 'samples', 'alderwick-10k-2024.htm'), 'utf8');
}

/** Gives a function that writes files for the enclosing suite, and closes every editor after each test. */
export function useFiles(): (name: string, content: string) => Promise<vscode.Uri> {
  let folder = '';
  before(async () => (folder = await mkdtemp(path.join(tmpdir(), 'tickmark café #'))));
  afterEach(async () => {
    while (vscode.window.activeTextEditor) await run('workbench.action.revertAndCloseActiveEditor');
  });
  after(() => rm(folder, { recursive: true }));
  return async (name, content) => {
    await writeFile(path.join(folder, name), content);
    return vscode.Uri.file(path.join(folder, name));
  };
}

export async function openFiling(file: vscode.Uri): Promise<vscode.TextEditor> {
  await run('tickmark.openFiling', file);
  const editor = vscode.window.activeTextEditor;
  assert.equal(editor?.document.languageId, 'tickmark-filing');
  return editor;
}

/** A position inside the first `text` that follows `after`. */
export function positionOf(document: vscode.TextDocument, text: string, after = ''): vscode.Position {
  const offset = document.getText().indexOf(text, document.getText().indexOf(after));
  assert.notEqual(offset, -1, `"${text}" is not in the document`);
  return document.positionAt(offset + 1);
}

export async function hoverText(document: vscode.TextDocument, position: vscode.Position): Promise<string> {
  const hovers = await run<vscode.Hover[]>('vscode.executeHoverProvider', document.uri, position);
  return hovers
    .flatMap(({ contents }) => contents.map((content) => (content as vscode.MarkdownString).value))
    .join('\n');
}

export async function stepLenses(document: vscode.TextDocument): Promise<vscode.CodeLens[]> {
  const lenses = await run<vscode.CodeLens[]>('vscode.executeCodeLensProvider', document.uri);
  return lenses.filter(({ command }) => command?.title.includes('Step'));
}
