import * as vscode from 'vscode';
import { Desks } from './answers/desks';
import { Panel } from './answers/panel';
import { ScopeSwitch } from './answers/scopeSwitch';
import { swapIn } from './answers/swap';
import { Tracing } from './answers/tracing';
import { Server } from './client/server';
import { createStatusItem } from './client/status';
import type { Context, ShownResult } from './context';
import { reportingErrors } from './errors';
import { pickFilings, Reader } from './reader/reader';
import { Revealer } from './reader/reveal';

/** The context, with the parts of the window that only the core commands touch. */
export interface Workbench extends Context {
  desks: Desks;
  scopes: ScopeSwitch;
  panel: Panel;
  reader: Reader;
  revealer: Revealer;
  tracing: Tracing;
}

export function createWorkbench(extension: vscode.ExtensionContext): Workbench {
  const log = vscode.window.createOutputChannel('Tickmark', { log: true });
  const server = new Server(extension, log);
  const desks = new Desks(extension, server);
  const scopes = new ScopeSwitch(desks, extension.workspaceState);
  const panel = new Panel(extension, desks, scopes);
  const revealer = new Revealer(server);
  extension.subscriptions.push(log, createStatusItem(server));

  function shownResult(): ShownResult | undefined {
    const shown = desks.current?.shown;
    if (!shown) return undefined;
    const { filing, result, files } = shown.about;
    return { filing: vscode.Uri.parse(filing), result, files, outdated: shown.review?.outdated !== undefined };
  }

  return {
    ...{ extension, log, server, desks, scopes, panel, revealer, pickFilings, shownResult },
    library: desks.library,
    reader: new Reader(extension, server),
    tracing: new Tracing(extension, server, desks),
    command(id, run) {
      const guarded = (...args: Parameters<typeof run>): unknown => reportingErrors(log, () => run(...args));
      extension.subscriptions.push(vscode.commands.registerCommand(id, guarded));
    },
    activeFiling: () => desks.filing,
    scope: () => desks.current?.scope,
    setScope: (scope) => void desks.select(scope),
    showPanel: () => panel.show(),
    onDidChangePanel: desks.onDidChange,
    shownAnswer() {
      const [shown, answer] = [shownResult(), desks.current?.shown?.answer];
      return shown && answer && { filing: shown.filing, files: shown.files, outdated: shown.outdated, answer };
    },
    async showAnswer({ filing, answer, files, onCorrected }, step) {
      // A cell of a company's statements leaves the next question with the company.
      const { current } = desks;
      const isCompanys = current && 'companies' in current.scope && files && current.covers(filing);
      const desk = isCompanys ? current : desks.select({ filing });
      await Promise.all([desk.show({ result: answer, files }, { step, onCorrected }), panel.show()]);
    },
    evidenceIn: (filing) => desks.of(filing)?.shown?.evidenceIn(filing) ?? [],
    swapIn: (filing, figure) => swapIn(desks.of(filing), filing, figure),
    reveal: (target, options) => revealer.reveal(target, options),
    routeReveals: (route) => void (revealer.route = route),
  };
}
