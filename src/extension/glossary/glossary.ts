import * as vscode from 'vscode';
import {
  ImportGlossary,
  ListImports,
  RemoveImport,
  SummariseImport,
  type ImportSummary,
  type OnClash,
} from '../../server/glossary/protocol';
import type { Context } from '../context';
import { withoutLinks } from '../errors';
import { chosenProvider } from '../languageModel/settings';
import { defineTerm, withoutIcons } from './define';
import { withFinrad } from './finrad';

export function register(context: Context): void {
  // A menu passes its document, and a keybinding or another extension may pass the words to look up.
  context.command('tickmark.defineTerm', (words?: unknown) =>
    defineTerm(context, typeof words === 'string' ? words : undefined),
  );
  context.command('tickmark.importGlossary', (file?: vscode.Uri) => importGlossary(context, file));
  context.command('tickmark.downloadFinrad', () => withFinrad((file) => importGlossary(context, file)));
  context.command('tickmark.summariseGlossary', () => summariseGlossary(context));
  context.command('tickmark.removeGlossary', (name?: string) => removeGlossary(context, name));
}

async function importGlossary(context: Context, given?: vscode.Uri, onClash?: OnClash): Promise<void> {
  const dialog = { title: 'Import Glossary', openLabel: 'Import', filters: { CSV: ['csv', 'tsv', 'txt'] } };
  const file = given ?? (await vscode.window.showOpenDialog(dialog))?.[0];
  if (!file) return;
  const request = { path: file.fsPath, onClash };
  const outcome = await context.server.requestWithProgress('Importing glossary', ImportGlossary, request);
  if ('clash' in outcome) {
    const choice = await askAbout(outcome.clash);
    return choice && importGlossary(context, file, choice);
  }
  report(context, `Imported ${counted(outcome.terms, 'term')} from ${outcome.name}.`, outcome.notices);
}

async function askAbout(earlier: ImportSummary): Promise<OnClash | undefined> {
  const question = `A glossary named ${earlier.name} is already imported. Replace it?`;
  const detail = `It has ${described(earlier)}. If you keep both, the new one wins where they share a term.`;
  const choices: (vscode.MessageItem & { onClash: OnClash })[] = [
    { title: 'Replace', onClash: 'replace' },
    { title: 'Keep Both', onClash: 'keep-both' },
  ];
  return (await vscode.window.showWarningMessage(question, { modal: true, detail }, ...choices))?.onClash;
}

function report({ log }: Context, done: string, notices: string[]): void {
  for (const notice of notices) log.warn(notice);
  const more = notices.length > 1 && `${counted(notices.length - 1, 'more notice')} in the log.`;
  inform([done, notices[0], more].filter(Boolean).join(' '));
}

function described({ terms, importedAt }: ImportSummary): string {
  return `${counted(terms, 'term')}, imported ${new Date(importedAt).toLocaleDateString()}`;
}

async function summariseGlossary(context: Context): Promise<void> {
  if (!chosenProvider()) return inform('Summaries need a language model. Run “Tickmark: Choose Generator” first.');
  const chosen = await pickImport(context, 'Summarise a Glossary with the Language Model');
  if (!chosen) return;
  const { name, awaitingSummary } = chosen;
  if (awaitingSummary === 0) return inform(`${name} has no long definitions left to summarise.`);
  const question = `Send ${counted(awaitingSummary, 'definition')} from ${name} to the language model?`;
  const detail =
    'Each is rewritten as one sentence. You can cancel at any time, and a later run carries on from there.';
  if (!(await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Summarise'))) return;
  const { awaitingSummary: left } = await context.server.requestWithProgress('Summarising glossary', SummariseImport, {
    name,
  });
  const rest =
    left > 0 ? ` For ${counted(left, 'other')} the model gave no usable sentence; run this again to retry them.` : '';
  inform(`Summarised ${counted(awaitingSummary - left, 'definition')} from ${name}.${rest}`);
}

async function removeGlossary(context: Context, given?: string): Promise<void> {
  const name = given ?? (await pickImport(context, 'Remove an Imported Glossary'))?.name;
  if (name === undefined) return;
  const { notices } = await context.server.request(RemoveImport, { name });
  report(context, `Removed ${name} from the glossary.`, notices);
}

async function pickImport({ server }: Context, title: string): Promise<ImportSummary | undefined> {
  const imports = await server.request(ListImports, {});
  if (imports.length === 0) return void inform('No glossary is imported. Run “Tickmark: Import Glossary” to add one.');
  const items = imports.map((summary) => ({
    summary,
    label: withoutIcons(summary.name),
    description: described(summary),
  }));
  return (await vscode.window.showQuickPick(items, { title }))?.summary;
}

function inform(message: string): void {
  void vscode.window.showInformationMessage(withoutLinks(message));
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}
