import * as vscode from 'vscode';
import { DEFAULT_TIMEOUT_SECONDS } from '../../generation/llm/endpoint';
import { exchange, type Outcome, type Problem } from '../../generation/llm/failures';
import { LanguageModelError, type LanguageModel, type Prompt } from '../../generation/llm/languageModel';
import { userSetting } from './settings';

const JUSTIFICATION = 'Tickmark asks the model for the steps that answer your question about a filing.';
const FAILURES: Record<string, Problem['failure']> = {
  Blocked: 'blocked',
  NotFound: 'model',
  NoPermissions: 'request',
};

export function settingFor({ vendor, id }: vscode.LanguageModelChat): string {
  return `${vendor}/${id}`;
}

export async function editorModels(): Promise<vscode.LanguageModelChat[]> {
  const models = await vscode.lm.selectChatModels();
  if (models.length > 0) return models;
  throw new LanguageModelError('model', 'The editor has no language model. Sign in to a provider, or install one.');
}

/** The model that the setting names, or else the editor's first. */
export async function connectEditorModel(): Promise<{ model: LanguageModel; destination: string }> {
  const wanted = userSetting<string>('editor.model')?.trim();
  const chat = (await editorModels()).find((each) => !wanted || settingFor(each) === wanted);
  if (!chat) {
    throw new LanguageModelError('model', `The editor has no model ${wanted}. Run “Tickmark: Choose Generator”.`);
  }
  const destination = `the editor's model provider “${chat.vendor}”`;
  const timeoutSeconds = userSetting<number>('languageModelTimeout') ?? DEFAULT_TIMEOUT_SECONDS;
  const complete: LanguageModel['complete'] = (prompt, signal) =>
    exchange({ destination, timeoutSeconds, signal }, (limited) => askEditor(chat, prompt, limited));
  return { model: { provider: 'editor', complete }, destination };
}

/** The API has no system role and no structured output; the instructions spell out the form of the reply. */
async function askEditor(chat: vscode.LanguageModelChat, prompt: Prompt, signal: AbortSignal): Promise<Outcome> {
  const messages = [{ role: 'user', text: prompt.instructions }, ...prompt.messages].map(({ role, text }) =>
    role === 'user' ? vscode.LanguageModelChatMessage.User(text) : vscode.LanguageModelChatMessage.Assistant(text),
  );
  const source = new vscode.CancellationTokenSource();
  signal.addEventListener('abort', () => source.cancel());
  let text = '';
  try {
    const response = await chat.sendRequest(messages, { justification: JUSTIFICATION }, source.token);
    for await (const part of response.text) text += part;
  } catch (error) {
    signal.throwIfAborted();
    const { code = '', message } = error as Partial<vscode.LanguageModelError>;
    return { failure: FAILURES[code] ?? 'unavailable', detail: message };
  }
  // A cancelled stream may simply end, and what came so far is not the reply.
  signal.throwIfAborted();
  return text;
}
