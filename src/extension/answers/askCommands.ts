import * as vscode from 'vscode';
import type { Answer } from '../../engine/answer';
import { figuresOf } from '../../program/operands';
import type { AskParams } from '../../server/protocol';
import { openFiling } from '../reader/filingCommands';
import { fileInActiveTab } from '../reader/reader';
import type { Workbench } from '../workbench';
import { askBox } from './askBox';
import type { Desk } from './desk';
import { filingOf, isAskable } from './desks';

/** Scrolls the filing to the first figure of the shown answer. */
export async function revealAnswer({ tracing, desks }: Workbench, desk: Desk): Promise<void> {
  const [first] = figuresOf(desk.answer?.steps ?? []);
  if (first && desks.current === desk) await tracing.reveal(desk, first, { select: false });
}

export async function ask(
  workbench: Workbench,
  desk: Desk,
  question: string,
  selection?: AskParams['selection'],
): Promise<Answer | undefined> {
  const [answer] = await Promise.all([desk.ask({ question, selection }), workbench.panel.show()]);
  if (answer) await revealAnswer(workbench, desk);
  return answer;
}

/** The text in the active editor, a file in the active tab, the filing last asked about, or one that the user picks. */
async function chooseDesk(workbench: Workbench): Promise<Desk | undefined> {
  const { desks } = workbench;
  const document = vscode.window.activeTextEditor?.document;
  if (document && isAskable(document)) return desks.select(filingOf(document));
  const file = fileInActiveTab();
  return file || !desks.current ? openFiling(workbench, file) : desks.current;
}

/** Both commands take the question as an argument too, for keybindings, and give the answer. */
export function register(workbench: Workbench): void {
  const { desks } = workbench;

  workbench.command('tickmark.ask', async (given?: unknown) => {
    const desk = await chooseDesk(workbench);
    if (!desk) return undefined;
    const question = typeof given === 'string' ? given : await askBox(desks, desk, false);
    return question === undefined ? undefined : ask(workbench, desk, question);
  });

  workbench.command('tickmark.askAboutSelection', async (given?: unknown) => {
    const editor = vscode.window.activeTextEditor;
    if (!editor || !isAskable(editor.document)) throw new Error('Select a table or some text in a filing first.');
    const { start, end } = editor.selection;
    const range = {
      start: { line: start.line, character: start.character },
      end: { line: end.line, character: end.character },
    };
    const desk = desks.select(filingOf(editor.document));
    const question = typeof given === 'string' ? given : await askBox(desks, desk, true);
    const selection = { document: editor.document.uri.toString(), range };
    return question === undefined ? undefined : ask(workbench, desk, question, selection);
  });
}
