import * as vscode from 'vscode';
import { LanguageModelError } from '../../generation/llm/languageModel';

const AGREED = 'languageModel.agreed.v1';
const WHAT_IS_SENT =
  'Each question sends its own text, the sentences and table rows retrieved for it, and definitions from your ' +
  'glossary. Summarising an imported glossary sends its definitions. You are asked once for each destination.';

/** The destinations that the user lets us send text to. One on this machine is asked about too: it may forward. */
export class Consent {
  private readonly asking = new Map<string, Promise<boolean>>();

  constructor(private readonly state: vscode.Memento) {}

  async require(destination: string): Promise<void> {
    if (this.agreed().includes(destination)) return;
    // Prompts that arrive together share one dialog.
    const asked = this.asking.get(destination) ?? this.ask(destination).finally(() => this.asking.delete(destination));
    this.asking.set(destination, asked);
    if (!(await asked)) throw new LanguageModelError('declined', `Nothing was sent to ${destination}.`);
  }

  async withdraw(): Promise<void> {
    await this.state.update(AGREED, undefined);
  }

  private agreed(): string[] {
    return this.state.get<string[]>(AGREED, []);
  }

  private async ask(destination: string): Promise<boolean> {
    const question = `Send text from your filings to ${destination}?`;
    const choice = await vscode.window.showWarningMessage(question, { modal: true, detail: WHAT_IS_SENT }, 'Send');
    if (choice) await this.state.update(AGREED, [...this.agreed(), destination]);
    return choice !== undefined;
  }
}
