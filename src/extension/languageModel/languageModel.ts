import * as vscode from 'vscode';
import { connect } from '../../generation/llm/connect';
import { destinationOf } from '../../generation/llm/endpoint';
import { LanguageModelError, type LanguageModel, type Prompt } from '../../generation/llm/languageModel';
import { ChosenProvider, Complete, type Completion } from '../../server/languageModel/protocol';
import type { Context } from '../context';
import { chooseGenerator, useGenerator } from './choice';
import { Consent } from './consent';
import { connectEditorModel } from './editorModels';
import { Keys } from './keys';
import { chosenProvider, configuredEndpoint } from './settings';
import { registerAskTool } from './tool';

export function register(context: Context): void {
  const keys = new Keys(context.extension.secrets);
  const consent = new Consent(context.extension.globalState);

  context.server.onRequest(ChosenProvider, () => chosenProvider() ?? null);
  context.server.onRequest(Complete, ({ prompt }, token) => complete(prompt, keys, consent, token));
  context.extension.subscriptions.push(registerAskTool(context));

  context.command('tickmark.chooseGenerator', () => chooseGenerator(keys));
  context.command('tickmark.setOpenAiKey', () => keys.enter(configuredEndpoint('openai')));
  context.command('tickmark.setGeminiKey', () => {
    const offer = { title: 'Answer with Gemini', run: () => useGenerator('gemini') };
    return keys.enter(configuredEndpoint('gemini'), chosenProvider() === 'gemini' ? undefined : offer);
  });
  context.command('tickmark.forgetLanguageModels', async () => {
    await Promise.all([keys.forgetAll(), consent.withdraw()]);
    void vscode.window.showInformationMessage('Your keys are removed. Tickmark will ask before it sends anything.');
  });
}

/** The only place where the extension sends text to a language model. */
async function complete(
  prompt: Prompt,
  keys: Keys,
  consent: Consent,
  token: vscode.CancellationToken,
): Promise<Completion> {
  const controller = new AbortController();
  token.onCancellationRequested(() => controller.abort());
  try {
    const { model, destination } = await connectChosen(keys);
    await consent.require(destination);
    return { text: await model.complete(prompt, controller.signal) };
  } catch (error) {
    if (!(error instanceof LanguageModelError)) throw error;
    return { failure: error.failure, message: error.message, retryAfterSeconds: error.retryAfterSeconds };
  }
}

async function connectChosen(keys: Keys): Promise<{ model: LanguageModel; destination: string }> {
  const provider = chosenProvider();
  if (provider === undefined) throw new LanguageModelError('declined', 'The language model has been switched off.');
  if (provider === 'editor') return connectEditorModel();
  const endpoint = configuredEndpoint(provider);
  const key = await keys.of(endpoint);
  if (provider === 'gemini' && key === undefined) {
    throw new LanguageModelError('key', 'Gemini needs an API key. Run “Tickmark: Set Gemini API Key”.');
  }
  return { model: connect({ ...endpoint, key }), destination: destinationOf(endpoint) };
}
