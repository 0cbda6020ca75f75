import * as vscode from 'vscode';
import { nameOf } from '../reader/reader';
import type { Desk } from './desk';
import type { Desks } from './desks';
import { standaloneQuestion } from './history';

/** The list trails the typing. An Enter this soon after a key means the typed words, whichever row was highlighted. */
const LIST_LAG_MS = 600;

interface QuestionItem extends vscode.QuickPickItem {
  question?: string;
}

/** A list turns `$(name)` into an icon, and `$(1,234)` is how a filing prints a loss. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', '$\u200b(');
}

function item(icon: string, question: string): QuestionItem {
  const iconPath = new vscode.ThemeIcon(icon);
  return { question, iconPath, label: withoutIcons(question) };
}

function group(label: string, items: QuestionItem[]): QuestionItem[] {
  return items.length === 0 ? [] : [{ label, kind: vscode.QuickPickItemKind.Separator }, ...items];
}

function itemsFor(desk: Desk, typed: string, withSuggestions: boolean): QuestionItem[] {
  const asked = [...new Set(desk.earlier.map(({ answer }) => standaloneQuestion(answer)))].map((question) =>
    item('history', question),
  );
  const suggestions = withSuggestions ? (desk.summary?.suggestions ?? []) : [];
  const isNew = (suggestion: string): boolean => !asked.some(({ question }) => question === suggestion);
  const suggested = suggestions.filter(isNew).map((question) => item('lightbulb', question));
  const isOther = ({ question }: QuestionItem): boolean => question !== typed;
  return [
    ...(typed ? [{ ...item('send', typed), alwaysShow: true }] : []),
    ...group('Asked before', asked.filter(isOther)),
    ...group('This filing can answer', suggested.filter(isOther)),
  ];
}

/** Takes a question, offering earlier ones and some that the filing can answer. */
export function askBox(desks: Desks, desk: Desk, aboutSelection: boolean): Promise<string | undefined> {
  const box = vscode.window.createQuickPick<QuestionItem>();
  const subject = desk.summary?.company ?? nameOf(desk.filing);
  box.title = aboutSelection ? 'Ask about the selection' : `Ask about ${subject}`;
  box.placeholder = desk.answer ? 'A new question, or a follow-up such as "and the year before?"' : 'Type a question';
  const fill = (): void => void (box.items = itemsFor(desk, box.value.trim(), !aboutSelection));
  // Suggestions arrive once the filing has been read.
  const following = desks.onDidChange(fill);
  let typedAt = 0;
  box.onDidChangeValue(() => {
    typedAt = Date.now();
    fill();
  });
  fill();
  box.show();
  return new Promise((resolve) => {
    box.onDidAccept(() => {
      const [row] = Date.now() - typedAt < LIST_LAG_MS ? [] : box.selectedItems;
      const question = row && !row.alwaysShow ? row.question : box.value.trim();
      if (!question) return;
      resolve(question);
      box.hide();
    });
    box.onDidHide(() => {
      resolve(undefined);
      following.dispose();
      box.dispose();
    });
  });
}
