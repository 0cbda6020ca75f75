import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { download } from '../../files/download';
import { GLOSSARY_LIMITS } from '../../glossary/import/limits';
import { Refusal } from '../../refusal';

const LICENCE_PAGE = 'https://creativecommons.org/licenses/by-nc-sa/4.0/';
const SILENT_SECONDS = 60;

/** Shows the licence and asks, then downloads the file and hands it to `use`. The file itself is not kept. */
export async function withFinrad(use: (file: vscode.Uri) => Promise<void>): Promise<void> {
  const address = URL.parse(vscode.workspace.getConfiguration('tickmark').get('finradAddress', ''));
  if (!address?.protocol.startsWith('http'))
    throw new Refusal('The setting tickmark.finradAddress is not a web address.');
  if (!(await acceptsLicence(address))) return;

  const bytes = await downloadWithProgress(address);
  const folder = await mkdtemp(join(tmpdir(), 'tickmark-'));
  try {
    const path = join(folder, 'FinRAD.csv');
    await writeFile(path, bytes);
    await use(vscode.Uri.file(path));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function acceptsLicence(address: URL): Promise<boolean> {
  const detail = [
    'FinRAD (Ghosh et al., 2022) defines about 13,000 financial terms. It is licensed under Creative Commons ' +
      'Attribution-NonCommercial-ShareAlike 4.0, over text that belongs to its publishers.',
    'You may use it only for non-commercial purposes, which may rule out your work. If you share it, or anything ' +
      'made from it, you must credit its authors and use the same licence.',
    `It will be downloaded from ${address.host} and indexed on this machine.`,
  ].join('\n\n');
  const [accept, read] = ['Accept and Download', 'Read the Licence'];
  for (;;) {
    const choice = await vscode.window.showWarningMessage('Download FinRAD?', { modal: true, detail }, accept, read);
    if (choice !== read) return choice === accept;
    await vscode.env.openExternal(vscode.Uri.parse(LICENCE_PAGE));
  }
}

/** The extension downloads, and not the server, because only its requests follow the editor's proxy settings. */
async function downloadWithProgress(address: URL): Promise<Uint8Array> {
  const options = { location: vscode.ProgressLocation.Notification, title: 'Downloading FinRAD', cancellable: true };
  return vscode.window.withProgress(options, (indicator, token) => {
    const controller = new AbortController();
    token.onCancellationRequested(() => controller.abort(new vscode.CancellationError()));
    let done = 0;
    const progress = (message: string, fraction = done): void => {
      indicator.report({ message, increment: (fraction - done) * 100 });
      done = fraction;
    };
    const limits = { bytes: GLOSSARY_LIMITS.bytes, silentSeconds: SILENT_SECONDS };
    return download(address, limits, { signal: controller.signal, progress });
  });
}
