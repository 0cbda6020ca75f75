import * as vscode from 'vscode';
import type { ServerSettings } from '../../server/protocol';

const SERVER_SETTINGS = ['tickmark.device', 'tickmark.modelsFolder', 'tickmark.reader.lineWidth'];

export function serverSettings(extension: vscode.ExtensionContext): ServerSettings {
  const settings = vscode.workspace.getConfiguration('tickmark');
  return {
    models: settingOf('modelsFolder') || extension.asAbsolutePath('models'),
    device: settings.get('device', 'auto'),
    storage: extension.globalStorageUri.fsPath,
    lineWidth: settings.get('reader.lineWidth', 0),
  };
}

export function settingOf(name: 'device' | 'modelsFolder'): string {
  return vscode.workspace.getConfiguration('tickmark').get(name, '').trim();
}

/** Back to its default. The server then restarts, as it does after any change to these. */
export async function resetSetting(name: string): Promise<void> {
  await vscode.workspace.getConfiguration('tickmark').update(name, undefined, vscode.ConfigurationTarget.Global);
}

export function affectsServer(change: vscode.ConfigurationChangeEvent): boolean {
  return SERVER_SETTINGS.some((setting) => change.affectsConfiguration(setting));
}
