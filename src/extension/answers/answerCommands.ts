import * as vscode from 'vscode';
import { resultAsMarkdown } from '../../server/answers/markdown';
import { gridOf } from '../../server/answers/parts';
import { RunStep } from '../../server/answers/protocol';
import { gridAsText } from '../../server/answers/tabSeparated';
import { PANEL_COMMANDS, type PanelMessage } from '../../webview/panel/messages';
import { reportingErrors, withoutIcons } from '../errors';
import type { Workbench } from '../workbench';
import { ask, revealAnswer } from './askCommands';
import type { Desk, Question } from './desk';
import { questionsOf } from './entry';
import { subjectOf, titlesOf } from './panelState';
import { swapOperand } from './swap';

const STATUS_MESSAGE_MS = 5000;

async function act(workbench: Workbench, desk: Desk, message: PanelMessage): Promise<unknown> {
  const { scopes, revealer, server, desks } = workbench;
  const { shown, asking } = desk;
  const askInScope = async (question: Question): Promise<unknown> => {
    const settled = await scopes.settled();
    return settled && ask(workbench, settled, question);
  };
  switch (message.type) {
    case 'ask':
      return askInScope({ question: message.question });
    case 'askAgain':
      return shown && ask(workbench, desk, { ...questionsOf(shown.result), selection: shown.entry.selection });
    case 'retry':
      return asking.last && ask(workbench, desk, { ...asking.last, local: message.local });
    case 'cancel':
      return asking.cancel();
    case 'cancelReading':
      return desks.library.cancel();
    case 'scope':
      return (await scopes.to(message.kind)) && message.askAgain && shown && askInScope(questionsOf(shown.result));
    case 'reveal':
      return shown && revealer.reveal(shown.targetOf(message.citation), { inOriginal: message.inOriginal });
    case 'openCell':
      desk.open({ cell: message.cell });
      return message.cell !== undefined && revealAnswer(workbench, desk);
    case 'swap':
      return swapOperand(server, desk, message.address);
    case 'takeAlternative':
      await desk.correct({ alternative: message.index });
      return revealAnswer(workbench, desk);
    case 'undoEdits':
      return desk.undoEdits();
    case 'showEarlier': {
      const entry = desk.earlier.entries[message.index];
      if (entry) await desk.show(entry);
      return revealAnswer(workbench, desk);
    }
    case 'command':
    case 'ready':
      return undefined;
  }
}

function sourceOf(desk: Desk): string {
  const { title, detail } = subjectOf(desk);
  return [title, detail].filter(Boolean).join(' · ');
}

async function copy(text: string, what: string): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  vscode.window.setStatusBarMessage(`$(check) Copied ${what}`, STATUS_MESSAGE_MS);
}

/** What can be done with an answer, from the panel, a CodeLens or the palette. */
export function register(workbench: Workbench): void {
  const { desks, panel, server, log } = workbench;

  panel.onDidReceiveMessage((message) => {
    const desk = desks.current;
    if (message.type === 'ready') panel.update();
    else if (message.type === 'command' && PANEL_COMMANDS.includes(message.command)) {
      void vscode.commands.executeCommand(message.command);
    } else if (desk) void reportingErrors(log, () => act(workbench, desk, message));
  });

  workbench.command('tickmark.openPanelInTab', () => panel.openInTab());

  workbench.command('tickmark.runStep', async (file: vscode.Uri, step: number) => {
    const desk = desks.select(desks.of(file)?.scope ?? { filing: file });
    const { shown } = desk;
    if (!shown?.answer) return undefined;
    const result = await server.request(RunStep, { ...shown.about, result: shown.answer, step });
    await panel.show();
    desk.open({ cell: shown.cell, step });
    vscode.window.setStatusBarMessage(`$(check) Step ${step + 1} = ${withoutIcons(result)}`, STATUS_MESSAGE_MS);
    return result;
  });

  workbench.command('tickmark.copyAnswer', async () => {
    const desk = desks.current;
    if (!desk?.shown) throw new Error('There is no answer to copy yet. Ask a question first.');
    await desk.review();
    const review = { ...desk.shown.review, titles: titlesOf(desk.shown) };
    await copy(resultAsMarkdown(desk.shown.result, sourceOf(desk), review), 'the answer with its citations');
  });

  workbench.command('tickmark.copyAnswerTable', async () => {
    const desk = desks.current;
    const grid = desk?.shown && gridOf(desk.shown.result);
    if (!desk || !grid) throw new Error('The answer has no table to copy.');
    await desk.review();
    const text = gridAsText(grid, sourceOf(desk), desk.shown?.review?.outdated);
    await copy(text, 'the table, ready to paste into a spreadsheet');
  });

  workbench.command('tickmark.clearAnswers', async () => {
    const desk = desks.current;
    if (!desk) return;
    const question = `Clear the earlier answers for ${sourceOf(desk)}?`;
    const detail = 'Answers saved to a worksheet stay there.';
    if (await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Clear')) await desk.clear();
  });
}
