import * as vscode from 'vscode';
import type { Provider } from '../../inference/device';
import { DeviceChosen } from '../../server/protocol';
import type { Server, ServerState } from './server';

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
};

/** The status bar item, which appears once the server starts, names the device in use and opens the log. */
export function createStatusItem(server: Server): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('tickmark.status', vscode.StatusBarAlignment.Right);
  item.name = 'Tickmark';
  item.command = 'tickmark.showLog';
  const show = (device?: string): void => {
    const { icon, tooltip } = STATES[server.state];
    item.text = `$(${icon}) Tickmark${device ? `: ${device}` : ''}`;
    item.tooltip = `${device ? `Tickmark's models run on ${device}.` : tooltip} Click for the log.`;
    item.show();
  };
  server.onDidChangeState(() => show());
  server.onNotification(DeviceChosen, ({ device }) => show(DEVICE_NAMES[device]));
  return item;
}
