import * as vscode from 'vscode';
import type { Result } from '../../engine/result';
import { figuresOf } from '../../program/operands';
import { evidenceOf } from '../../server/answers/parts';
import { Select } from '../../server/answers/protocol';
import { filingOf, isAskable } from '../reader/files';
import { openFiling } from '../reader/filingCommands';
import type { Workbench } from '../workbench';
import { askBox } from './askBox';
import type { Desk, Question } from './desk';

/** Scrolls to the first thing that the shown result rests on, or that its open cell does. */
export async function revealAnswer({ revealer, desks }: Workbench, desk: Desk): Promise<void> {
  const { shown } = desk;
  if (!shown || desks.current !== desk || shown.review?.outdated) return;
  const isCell = shown.answer && shown.result.kind !== 'passage';
  const [first] = isCell ? figuresOf(shown.answer.steps) : evidenceOf(shown.result);
  if (first) await revealer.reveal(shown.targetOf(first), { quietly: true });
}

export async function ask(workbench: Workbench, desk: Desk, asked: Question): Promise<Result | undefined> {
  const [result] = await Promise.all([desk.ask(asked), workbench.panel.show()]);
  if (result) await revealAnswer(workbench, desk);
  return result;
}

/** The panel's desk. While it has none, any text in front will do, or else the analyst picks a filing. */
async function chooseDesk(workbench: Workbench): Promise<Desk | undefined> {
  const { desks, scopes } = workbench;
  const desk = await scopes.settled();
  if (desks.current) return desk;
  const document = vscode.window.activeTextEditor?.document;
  const hasFigures = document && isAskable(document) && /\d/.test(document.getText());
  return hasFigures ? desks.select({ filing: filingOf(document) }) : openFiling(workbench);
}

/** Both commands take the question as an argument too, for keybindings, and give the result. */
export function register(workbench: Workbench): void {
  const { desks, server, scopes } = workbench;

  workbench.command('tickmark.ask', async (given?: unknown) => {
    const desk = await chooseDesk(workbench);
    if (!desk) return undefined;
    const question = typeof given === 'string' ? given : await askBox(desks, desk);
    return question === undefined ? undefined : ask(workbench, desk, { question });
  });

  workbench.command('tickmark.askAboutSelection', async (given?: unknown) => {
    const editor = vscode.window.activeTextEditor;
    if (!editor || !isAskable(editor.document)) throw new Error('Select a table or some text in a filing first.');
    const { start, end } = editor.selection;
    const range = {
      start: { line: start.line, character: start.character },
      end: { line: end.line, character: end.character },
    };
    const selection = await server.request(Select, { document: editor.document.uri.toString(), range });
    const desk = desks.select({ filing: filingOf(editor.document) });
    const before = desk.selection;
    desk.update({ selection });
    const question = typeof given === 'string' ? given : await askBox(desks, desk);
    if (question !== undefined) return ask(workbench, desk, { question });
    desk.update({ selection: before });
    return undefined;
  });

  for (const kind of ['filing', 'company', 'peers'] as const) {
    workbench.command(`tickmark.scope.${kind}`, async () => {
      if (await chooseDesk(workbench)) await Promise.all([scopes.to(kind), workbench.panel.show()]);
    });
  }
}
