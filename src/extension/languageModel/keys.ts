import * as vscode from 'vscode';
import { destinationOf, type Endpoint } from '../../generation/llm/endpoint';

/** Each key is kept for one address, so changing the address never hands it to someone else. */
export class Keys {
  constructor(private readonly secrets: vscode.SecretStorage) {}

  async of(endpoint: Endpoint): Promise<string | undefined> {
    return this.secrets.get(nameOf(endpoint));
  }

  /** Asks for the key and confirms what was done, with `offer` as a button. True when a key was stored. */
  async enter(endpoint: Endpoint, offer?: { title: string; run: () => Promise<void> }): Promise<boolean> {
    const typed = await vscode.window.showInputBox({
      title: `API key for ${destinationOf(endpoint)}`,
      prompt: "It is kept in the editor's secret storage. Leave it empty to remove the key.",
      password: true,
      ignoreFocusOut: true,
      validateInput: (text) => (/^[!-~]*$/.test(text.trim()) ? undefined : 'A key has no spaces or accents.'),
    });
    if (typed === undefined) return false;
    const key = typed.trim();
    await (key ? this.secrets.store(nameOf(endpoint), key) : this.secrets.delete(nameOf(endpoint)));
    const done = `The key for ${destinationOf(endpoint)} is ${key ? 'stored' : 'removed'}.`;
    void vscode.window.showInformationMessage(done, ...(key && offer ? [offer] : [])).then((choice) => choice?.run());
    return key !== '';
  }

  async forgetAll(): Promise<void> {
    for (const name of await this.secrets.keys()) await this.secrets.delete(name);
  }
}

function nameOf({ provider, address }: Endpoint): string {
  return `${provider} ${address.origin}`;
}
