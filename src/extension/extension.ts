import * as vscode from 'vscode';
import { WORKSHEET_LANGUAGE } from '../server/filings/readerUri';
import * as answerCommands from './answers/answerCommands';
import * as askCommands from './answers/askCommands';
import { Desks } from './answers/desks';
import { Panel } from './answers/panel';
import { Tracing } from './answers/tracing';
import { Server } from './client/server';
import { affectsServer } from './client/settings';
import { createStatusItem } from './client/status';
import { reportingErrors } from './errors';
import * as glossary from './glossary/glossary';
import * as languageModel from './languageModel/languageModel';
import * as filingCommands from './reader/filingCommands';
import { pickFilings, Reader } from './reader/reader';
import type { Workbench } from './workbench';
import * as worksheetCommands from './worksheet/commands';
import * as worksheetExport from './worksheet/export';

const FEATURES: ((context: Workbench) => void)[] = [
  filingCommands.register,
  askCommands.register,
  answerCommands.register,
  glossary.register,
  languageModel.register,
  worksheetCommands.register,
  worksheetExport.register,
];

let running: Server | undefined;

function createWorkbench(extension: vscode.ExtensionContext): Workbench {
  const log = vscode.window.createOutputChannel('Tickmark', { log: true });
  const server = new Server(extension, log);
  const desks = new Desks(extension, server);
  const panel = new Panel(extension, desks);
  extension.subscriptions.push(log, createStatusItem(server));
  return {
    extension,
    log,
    server,
    desks,
    panel,
    reader: new Reader(extension, server),
    tracing: new Tracing(extension, server, desks),
    pickFilings,
    command(id, run) {
      const guarded = (...args: Parameters<typeof run>): unknown => reportingErrors(log, () => run(...args));
      extension.subscriptions.push(vscode.commands.registerCommand(id, guarded));
    },
    activeFiling: () => desks.current?.filing,
    shownAnswer() {
      const desk = desks.current;
      return desk?.answer && { filing: desk.filing, answer: desk.answer, outdated: desk.review?.outdated };
    },
    async showAnswer({ filing, answer }, step) {
      await Promise.all([desks.select(filing).show({ answer }, step), panel.show()]);
    },
  };
}

export function activate(extension: vscode.ExtensionContext): void {
  const workbench = createWorkbench(extension);
  const { server, reader, desks, log } = workbench;
  running = server;
  for (const register of FEATURES) register(workbench);

  const restart = async (): Promise<void> => {
    await server.restart();
    reader.reload();
  };
  const startForWorksheet = ({ languageId }: vscode.TextDocument): void => {
    if (languageId === WORKSHEET_LANGUAGE) void reportingErrors(log, () => server.start());
  };
  workbench.command('tickmark.restartServer', restart);
  workbench.command('tickmark.showLog', () => log.show(true));
  extension.subscriptions.push(
    vscode.workspace.onDidOpenTextDocument(startForWorksheet),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (affectsServer(change) && server.state !== 'idle') void reportingErrors(log, restart);
    }),
  );
  vscode.workspace.textDocuments.forEach(startForWorksheet);
  desks.followEditor();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
