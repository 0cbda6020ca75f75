import { destinationOf, type Endpoint } from './endpoint';
import { exchange } from './failures';
import type { LanguageModel } from './languageModel';

/** Nothing is loaded or sent before the first prompt. */
export function connect(endpoint: Endpoint): LanguageModel {
  const { provider, key, timeoutSeconds } = endpoint;
  return {
    provider,
    async complete(prompt, signal) {
      const ask = provider === 'gemini' ? (await import('./gemini')).askGemini : (await import('./openai')).askOpenAi;
      return exchange({ destination: destinationOf(endpoint), timeoutSeconds, key, signal }, (limited) =>
        ask(endpoint, prompt, limited),
      );
    },
  };
}
