import * as vscode from 'vscode';
import { destinationOf, endpointOf, type Endpoint, type HttpProvider } from '../../generation/llm/endpoint';
import type { Provider } from '../../generation/llm/languageModel';

const PROVIDERS: Provider[] = ['gemini', 'editor', 'openai'];

/** The user's own value. A workspace must not decide where filings go, so its settings are never read. */
export function userSetting<T>(name: string): T | undefined {
  return vscode.workspace.getConfiguration('tickmark').inspect<T>(name)?.globalValue;
}

export async function changeUserSetting(name: string, value: string): Promise<void> {
  await vscode.workspace.getConfiguration('tickmark').update(name, value, vscode.ConfigurationTarget.Global);
}

export function chosenProvider(): Provider | undefined {
  return PROVIDERS.find((provider) => provider === userSetting('generator'));
}

/** Where questions are sent, in words. Undefined while nothing leaves this computer. */
export function chosenDestination(): string | undefined {
  const provider = chosenProvider();
  if (provider === undefined) return undefined;
  if (provider === 'editor') return "the editor's language model";
  try {
    return destinationOf(configuredEndpoint(provider));
  } catch {
    // The next question says what is wrong with the address.
    return 'a language model';
  }
}

/** Without its key. */
export function configuredEndpoint(provider: HttpProvider): Endpoint {
  return endpointOf(provider, {
    address: userSetting(`${provider}.address`),
    model: userSetting(`${provider}.model`),
    timeoutSeconds: userSetting('languageModelTimeout'),
  });
}
