import { LanguageModelError } from './languageModel';

export const DEFAULTS = {
  gemini: { address: 'https://generativelanguage.googleapis.com', model: 'gemini-flash-latest' },
  // Ollama's address. It has no default model, and llama.cpp needs none.
  openai: { address: 'http://127.0.0.1:11434/v1', model: '' },
} as const;

export const DEFAULT_TIMEOUT_SECONDS = 120;
/** Node's `fetch` itself gives up at 300, and reports that as a failed connection. */
const LONGEST_TIMEOUT_SECONDS = 290;

/** The one query that an address may have. Azure needs it. */
export const API_VERSION = 'api-version';

export type HttpProvider = keyof typeof DEFAULTS;

/** A language model that is reached over HTTP. */
export interface Endpoint {
  provider: HttpProvider;
  address: URL;
  model: string;
  key?: string;
  timeoutSeconds: number;
}

/** Fills in what the user left blank. */
export function endpointOf(
  provider: HttpProvider,
  given: { address?: string; model?: string; key?: string; timeoutSeconds?: number },
): Endpoint {
  return {
    provider,
    address: parseAddress(given.address?.trim() || DEFAULTS[provider].address, provider),
    model: given.model?.trim() || DEFAULTS[provider].model,
    key: given.key?.trim() || undefined,
    timeoutSeconds: Math.min(given.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS, LONGEST_TIMEOUT_SECONDS),
  };
}

/** Names where prompts go, in messages and when asking for consent. */
export function destinationOf({ provider, address }: Endpoint): string {
  return `${provider === 'gemini' ? 'Gemini' : 'the language model'} at ${address.origin}`;
}

/** The messages leave the address out, because a mistyped one may hold a key. */
function parseAddress(text: string, provider: HttpProvider): URL {
  const address = URL.parse(text);
  if (address?.protocol !== 'http:' && address?.protocol !== 'https:') {
    throw new LanguageModelError('address', "The language model's address must start with http:// or https://.");
  }
  const hasQuery = [...address.searchParams.keys()].some((name) => provider !== 'openai' || name !== API_VERSION);
  if (address.username || address.password || hasQuery) {
    const message = `The language model's address cannot hold a password, or any query but Azure's ${API_VERSION}.`;
    throw new LanguageModelError('address', message);
  }
  return address;
}
