import * as vscode from 'vscode';
import { DEFAULTS, endpointOf } from '../../generation/llm/endpoint';
import { editorModels, settingFor } from './editorModels';
import type { Keys } from './keys';
import { changeUserSetting, chosenProvider, configuredEndpoint, userSetting } from './settings';

const GENERATORS = [
  { value: 'local', label: 'Local models', detail: 'Nothing leaves this machine.' },
  { value: 'gemini', label: 'Gemini', detail: "Google's models, with your API key." },
  { value: 'editor', label: "One of the editor's models", detail: 'From GitHub Copilot or another extension.' },
  { value: 'openai', label: 'An OpenAI-compatible address', detail: 'Such as Ollama or llama.cpp.' },
] as const;

/** Asks which generator to use, and then for whatever that one needs. */
export async function chooseGenerator(keys: Keys): Promise<void> {
  const current = chosenProvider() ?? 'local';
  const choice = await vscode.window.showQuickPick(
    GENERATORS.map((item) => ({ ...item, description: item.value === current ? 'in use' : undefined })),
    { title: 'What should work out the steps of an answer?' },
  );
  if (!choice) return;
  const setUp = { local: () => true, gemini: () => setUpGemini(keys), editor: setUpEditorModel, openai: setUpAddress };
  if (await setUp[choice.value]()) await useGenerator(choice.value);
}

export async function useGenerator(generator: (typeof GENERATORS)[number]['value']): Promise<void> {
  await changeUserSetting('generator', generator);
  const label = GENERATORS.find(({ value }) => value === generator)?.label;
  void vscode.window.showInformationMessage(`Now in use: ${label}.`);
}

async function setUpGemini(keys: Keys): Promise<boolean> {
  const endpoint = configuredEndpoint('gemini');
  return (await keys.of(endpoint)) !== undefined || keys.enter(endpoint);
}

async function setUpEditorModel(): Promise<boolean> {
  const models = (await editorModels()).map((chat) => ({ label: chat.name, description: settingFor(chat) }));
  const choice = await vscode.window.showQuickPick(models, { title: 'Which model?' });
  if (choice) await changeUserSetting('editor.model', choice.description);
  return choice !== undefined;
}

async function setUpAddress(): Promise<boolean> {
  const address = await vscode.window.showInputBox({
    title: 'Address of the server',
    value: userSetting('openai.address') ?? DEFAULTS.openai.address,
    ignoreFocusOut: true,
    validateInput: problemWithAddress,
  });
  if (address === undefined) return false;
  const model = await vscode.window.showInputBox({
    title: 'Name of the model',
    prompt: 'As the server knows it. llama.cpp needs none.',
    value: userSetting('openai.model'),
    ignoreFocusOut: true,
  });
  if (model === undefined) return false;
  await changeUserSetting('openai.address', address.trim());
  await changeUserSetting('openai.model', model.trim());
  return true;
}

function problemWithAddress(address: string): string | undefined {
  try {
    endpointOf('openai', { address });
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
