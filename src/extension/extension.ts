import * as vscode from 'vscode';
import { WORKSHEET_LANGUAGE } from '../server/filings/readerUri';
import * as answerCommands from './answers/answerCommands';
import * as askCommands from './answers/askCommands';
import type { Server } from './client/server';
import { affectsServer, resetSetting } from './client/settings';
import { reportingErrors } from './errors';
import * as glossary from './glossary/glossary';
import * as languageModel from './languageModel/languageModel';
import * as companies from './library/companies';
import * as manual from './manual/manual';
import * as original from './original/original';
import * as filingCommands from './reader/filingCommands';
import * as redline from './redline/redline';
import * as statements from './statements/statements';
import { createWorkbench, type Workbench } from './workbench';
import * as worksheetCommands from './worksheet/commands';
import * as worksheetExport from './worksheet/export';

const FEATURES: ((context: Workbench) => void)[] = [
  filingCommands.register,
  companies.register,
  askCommands.register,
  answerCommands.register,
  original.register,
  redline.register,
  statements.register,
  glossary.register,
  languageModel.register,
  manual.register,
  worksheetCommands.register,
  worksheetExport.register,
];

let running: Server | undefined;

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
  workbench.command('tickmark.useBuiltInModels', () => resetSetting('modelsFolder'));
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
