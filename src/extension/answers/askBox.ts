import * as vscode from 'vscode';
import { withoutIcons, withoutLinks } from '../errors';
import { chosenDestination } from '../languageModel/settings';
import type { Desk } from './desk';
import type { Desks } from './desks';
import { questionsOf } from './entry';
import { subjectOf } from './panelState';

/** The list trails the typing. An Enter this soon after a key means the typed words, whichever row was highlighted. */
const LIST_LAG_MS = 600;

interface QuestionItem extends vscode.QuickPickItem {
  question?: string;
}

function item(icon: string, question: string): QuestionItem {
  const iconPath = new vscode.ThemeIcon(icon);
  return { question, iconPath, label: withoutIcons(question) };
}

function group(label: string, items: QuestionItem[]): QuestionItem[] {
  return items.length === 0 ? [] : [{ label, kind: vscode.QuickPickItemKind.Separator }, ...items];
}

function itemsFor(desk: Desk, typed: string): QuestionItem[] {
  const standalone = desk.earlier.entries.map(({ result }) => questionsOf(result)).filter(({ after }) => !after);
  const asked = [...new Set(standalone.map(({ question }) => question))].map((question) => item('history', question));
  const { suggestions } = subjectOf(desk);
  const isNew = (suggestion: string): boolean => !asked.some(({ question }) => question === suggestion);
  const suggested = suggestions.filter(isNew).map((question) => item('lightbulb', question));
  const isOther = ({ question }: QuestionItem): boolean => question !== typed;
  return [
    ...(typed ? [{ ...item('send', typed), alwaysShow: true }] : []),
    ...group('Asked before', asked.filter(isOther)),
    ...group('Try asking', suggested.filter(isOther)),
  ];
}

/** Takes a question, offering earlier ones and some that the filing can answer. */
export function askBox(desks: Desks, desk: Desk): Promise<string | undefined> {
  const box = vscode.window.createQuickPick<QuestionItem>();
  const destination = chosenDestination();
  box.prompt = destination && withoutLinks(`The question and the text retrieved for it are sent to ${destination}.`);
  box.placeholder = desk.shown ? 'A new question, or a follow-up such as "and the year before?"' : 'Type a question';
  const fill = (): void => {
    const { title, detail, selection } = subjectOf(desk);
    box.title = withoutIcons(`Ask ${selection ? `only ${selection} in ` : ''}${title}${detail && ` (${detail})`}`);
    box.items = itemsFor(desk, box.value.trim());
  };
  // Suggestions arrive once the filing has been read.
  const following = desks.onDidChange(fill);
  let typedAt = 0;
  box.onDidChangeValue(() => {
    typedAt = Date.now();
    fill();
  });
  desk.wake();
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
