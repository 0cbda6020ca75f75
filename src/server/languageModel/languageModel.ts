import { CancellationTokenSource } from 'vscode-languageserver/node';
import { createLanguageModelGenerator } from '../../generation/llm/generator';
import { LanguageModelError, type LanguageModel } from '../../generation/llm/languageModel';
import type { ServerContext } from '../context';
import { ChosenProvider, Complete } from './protocol';

/** The language model that the user has configured, if any. The extension sees to its key and to consent. */
export async function chooseLanguageModel({ connection }: ServerContext): Promise<LanguageModel | undefined> {
  const provider = await connection.sendRequest(ChosenProvider, {});
  if (provider === null) return undefined;
  return {
    provider,
    async complete(prompt, signal) {
      signal?.throwIfAborted();
      const source = new CancellationTokenSource();
      const cancel = (): void => source.cancel();
      signal?.addEventListener('abort', cancel);
      try {
        const completion = await connection.sendRequest(Complete, { prompt }, source.token);
        if ('text' in completion) return completion.text;
        throw new LanguageModelError(completion.failure, completion.message, completion.retryAfterSeconds);
      } catch (error) {
        signal?.throwIfAborted();
        throw error;
      } finally {
        signal?.removeEventListener('abort', cancel);
      }
    },
  };
}

export function register(context: ServerContext): void {
  context.chooseGenerator = async () => {
    const model = await chooseLanguageModel(context);
    return model && createLanguageModelGenerator(model);
  };
}
