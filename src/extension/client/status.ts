import * as vscode from 'vscode';
import type { Provider } from '../../inference/device';
import { ModelsChecked, type ModelsState } from '../../server/protocol';
import { withoutLinks } from '../errors';
import { chosenDestination } from '../languageModel/settings';
import type { Server, ServerState } from './server';
import { resetSetting, settingOf } from './settings';

const DEVICE_NAMES: Record<Provider, string> = {
  cpu: 'CPU',
  webgpu: 'WebGPU',
  dml: 'DirectML',
  coreml: 'Core ML',
  cuda: 'CUDA',
};

const STATES: Record<ServerState, { icon: string; tooltip: string }> = {
  idle: { icon: 'check', tooltip: 'Tickmark starts when a filing is opened.' },
  starting: { icon: 'loading~spin', tooltip: 'Tickmark is starting.' },
  running: { icon: 'check', tooltip: 'Tickmark is ready.' },
  stopped: { icon: 'warning', tooltip: 'The Tickmark server has stopped. The next question starts it again.' },
  crashed: { icon: 'error', tooltip: 'The Tickmark server keeps stopping. Run “Tickmark: Restart Server”.' },
};

/** Something that the analyst has set and that does not work, with the way back. */
interface Trouble {
  icon: string;
  message: string;
  remedy?: { title: string; setting: string };
}

function troubleWith(models: ModelsState): Trouble | undefined {
  if ('problem' in models) {
    if (!settingOf('modelsFolder')) return { icon: 'error', message: `${models.problem} Install Tickmark again.` };
    const message = `The setting tickmark.modelsFolder does not lead to Tickmark's models. ${models.problem}`;
    return { icon: 'error', message, remedy: { title: 'Use the Built-in Models', setting: 'modelsFolder' } };
  }
  const wanted = DEVICE_NAMES[settingOf('device') as Provider] as string | undefined;
  if (wanted === undefined || wanted === DEVICE_NAMES[models.device]) return undefined;
  const message = `The setting tickmark.device asks for ${wanted}, which does not work here. The models run on the CPU.`;
  return { icon: 'warning', message, remedy: { title: 'Choose Automatically', setting: 'device' } };
}

async function tell({ icon, message, remedy }: Trouble): Promise<void> {
  const notify = icon === 'error' ? vscode.window.showErrorMessage : vscode.window.showWarningMessage;
  const choice = await notify(withoutLinks(message), ...(remedy ? [remedy.title] : []), 'Show Log');
  if (choice === 'Show Log') await vscode.commands.executeCommand('tickmark.showLog');
  else if (choice && remedy) await resetSetting(remedy.setting);
}

/** The status bar item, which appears once the server starts. It says where answers are worked out, and what is wrong. */
export function createStatusItem(server: Server): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('tickmark.status', vscode.StatusBarAlignment.Right);
  item.name = 'Tickmark';
  item.command = 'tickmark.showLog';
  let device: string | undefined;
  let trouble: Trouble | undefined;

  function show(): void {
    const { icon, tooltip } = STATES[server.state];
    const destination = chosenDestination();
    const where = [device, destination && '$(cloud-upload) language model'].filter(Boolean).join(' · ');
    item.text = `$(${trouble?.icon ?? icon}) Tickmark${where && `: ${where}`}`;
    const sent = destination && `Questions and the text retrieved for them are sent to ${destination}.`;
    const runs = device ? `Tickmark's models run on ${device}.` : tooltip;
    item.tooltip = [trouble?.message ?? runs, sent, 'Click for the log.'].filter(Boolean).join(' ');
    if (server.state !== 'idle') item.show();
  }

  server.onDidChangeState(() => {
    device = trouble = undefined;
    show();
  });
  server.onNotification(ModelsChecked, (models) => {
    const now = troubleWith(models);
    if (now && now.icon !== trouble?.icon) void tell(now);
    [device, trouble] = ['device' in models ? DEVICE_NAMES[models.device] : undefined, now];
    show();
  });
  return vscode.Disposable.from(item, vscode.workspace.onDidChangeConfiguration(show));
}
