import * as vscode from 'vscode';
import { detailsOf } from '../../glossary/details';
import type { Term } from '../../glossary/term';
import { SearchTerms } from '../../server/glossary/protocol';
import type { Context } from '../context';
import { reportingErrors } from '../errors';

interface TermItem extends vscode.QuickPickItem {
  term: Term;
}

const LONGEST_SELECTION = 80;

/** Searches names, abbreviations and definitions as the user types, starting from the selected words. */
export async function defineTerm({ server, log }: Context, start = selectedWords()): Promise<void> {
  const picker = vscode.window.createQuickPick<TermItem>();
  picker.title = 'Define Term';
  picker.placeholder = 'A term, an abbreviation, or words from a definition';
  picker.value = start;
  // The server puts an exact name first, and the list would sort it away. The editor's types lack this setting.
  Object.assign(picker, { sortByLabel: false });

  async function search(query: string): Promise<void> {
    picker.busy = true;
    const terms = await reportingErrors(log, () => server.request(SearchTerms, { query }));
    if (query !== picker.value) return;
    picker.items = (terms ?? []).map(itemOf);
    picker.prompt = terms?.length === 0 ? 'No term matches.' : undefined;
    picker.busy = false;
  }

  const chosen = await new Promise<Term | undefined>((resolve) => {
    picker.onDidChangeValue(search);
    picker.onDidAccept(() => picker.activeItems[0] && resolve(picker.activeItems[0].term));
    picker.onDidHide(() => resolve(undefined));
    picker.show();
    void search(start);
  });
  picker.dispose();
  if (chosen) await showTerm(chosen);
}

function selectedWords(): string {
  const editor = vscode.window.activeTextEditor;
  const selected = editor?.document.getText(editor.selection).replace(/\s+/g, ' ').trim() ?? '';
  return selected.length <= LONGEST_SELECTION ? selected : '';
}

/** A list turns `$(name)` into an icon. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', '\\$(');
}

function itemOf(term: Term): TermItem {
  return {
    term,
    label: withoutIcons(term.term),
    description: withoutIcons(term.source),
    detail: withoutIcons(term.definition),
    // The server has done the matching, on aliases too, which the list's own filter would hide.
    alwaysShow: true,
  };
}

/** A list cuts a definition at the edge of the window, so the chosen one is shown in full. */
async function showTerm(chosen: Term): Promise<void> {
  const { term, definition, source } = chosen;
  const detail = [definition, ...detailsOf(chosen)].join('\n\n');
  if (await vscode.window.showInformationMessage(term, { modal: true, detail }, 'Copy')) {
    await vscode.env.clipboard.writeText(`${term}: ${definition} (${source})`);
  }
}
