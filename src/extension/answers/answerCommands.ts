import * as vscode from 'vscode';
import { answerAsMarkdown } from '../../server/answers/markdown';
import { RunStep } from '../../server/protocol';
import { PANEL_COMMANDS, type PanelMessage } from '../../webview/panel/messages';
import { reportingErrors } from '../errors';
import { nameOf } from '../reader/reader';
import type { Workbench } from '../workbench';
import { withoutIcons } from './askBox';
import { ask, revealAnswer } from './askCommands';
import type { Desk } from './desk';
import { swapOperand } from './swap';

const STATUS_MESSAGE_MS = 5000;

async function act(workbench: Workbench, desk: Desk, message: PanelMessage): Promise<unknown> {
  switch (message.type) {
    case 'ask':
      return ask(workbench, desk, message.question);
    case 'retry':
      return (await desk.retry(message.local)) && revealAnswer(workbench, desk);
    case 'cancel':
      return desk.cancel();
    case 'reveal':
      return workbench.tracing.reveal(desk, message.citation, { select: true });
    case 'swap':
      return swapOperand(workbench.server, desk, message.address);
    case 'takeAlternative':
      await desk.correct({ alternative: message.index });
      return revealAnswer(workbench, desk);
    case 'undoEdits':
      return desk.undoEdits();
    case 'showEarlier': {
      const entry = desk.earlier[message.index];
      if (entry) await desk.show(entry);
      return revealAnswer(workbench, desk);
    }
    case 'command':
    case 'ready':
      return undefined;
  }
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

  workbench.command('tickmark.runStep', async (filing: vscode.Uri, step: number) => {
    const desk = desks.select(filing);
    if (!desk.answer) return undefined;
    const result = await server.request(RunStep, { ...desk.about, answer: desk.answer, step });
    await panel.show();
    desk.selectStep(step);
    vscode.window.setStatusBarMessage(`$(check) Step ${step + 1} = ${withoutIcons(result)}`, STATUS_MESSAGE_MS);
    return result;
  });

  workbench.command('tickmark.copyAnswer', async () => {
    const desk = desks.current;
    if (!desk?.answer) throw new Error('There is no answer to copy yet. Ask a question first.');
    const source = [desk.summary?.company, desk.summary?.report, nameOf(desk.filing)].filter(Boolean).join(' · ');
    await vscode.env.clipboard.writeText(answerAsMarkdown(desk.answer, source, desk.review?.outdated));
    vscode.window.setStatusBarMessage('$(check) Copied the answer with its citations', STATUS_MESSAGE_MS);
  });

  workbench.command('tickmark.clearAnswers', async () => {
    const desk = desks.current;
    if (!desk) return;
    const question = `Clear the earlier answers for ${nameOf(desk.filing)}?`;
    const detail = 'Answers saved to a worksheet stay there.';
    if (await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Clear')) await desk.clear();
  });
}
