import * as vscode from 'vscode';
import type { ServerSettings } from '../../server/protocol';

const SERVER_SETTINGS = ['tickmark.device', 'tickmark.modelsFolder', 'tickmark.reader.lineWidth'];

export function serverSettings(extension: vscode.ExtensionContext): ServerSettings {
  const settings = vscode.workspace.getConfiguration('tickmark');
  return {
    models: settings.get('modelsFolder', '').trim() || extension.asAbsolutePath('models'),
    device: settings.get('device', 'auto'),
    storage: extension.globalStorageUri.fsPath,
    lineWidth: settings.get('reader.lineWidth', 0),
  };
}

export function affectsServer(change: vscode.ConfigurationChangeEvent): boolean {
  return SERVER_SETTINGS.some((setting) => change.affectsConfiguration(setting));
}
