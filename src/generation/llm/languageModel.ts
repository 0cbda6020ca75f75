import { Refusal } from '../../refusal';

export type Provider = 'gemini' | 'editor' | 'openai';

export interface Message {
  role: 'user' | 'assistant';
  text: string;
}

/** Plain data: it travels from the server to the editor's own models. */
export interface Prompt {
  /** Ours alone. Text from a filing, a glossary or a user goes in `messages`. */
  instructions: string;
  messages: Message[];
  /** A JSON Schema for the reply, which is free text without one. */
  schema?: Record<string, unknown>;
}

export interface LanguageModel {
  provider: Provider;
  /** The whole reply, never empty or cut off. Throws `LanguageModelError`, or the signal's reason when cancelled. */
  complete(prompt: Prompt, signal?: AbortSignal): Promise<string>;
}

export type Failure =
  | 'declined'
  | 'key'
  | 'model'
  | 'address'
  | 'rate-limit'
  | 'daily-quota'
  | 'quota'
  | 'unavailable'
  | 'timeout'
  | 'request'
  | 'blocked'
  | 'empty'
  | 'cut-off'
  | 'invalid';

/** Failures that concern one prompt. After any other, the next prompt would fail in the same way. */
const OF_ONE_PROMPT: Failure[] = ['request', 'blocked', 'empty', 'cut-off', 'invalid'];

/** An expected failure of a language model. Its message is fit to show and never holds a key. */
export class LanguageModelError extends Refusal {
  override name = 'LanguageModelError';

  constructor(
    readonly failure: Failure,
    message: string,
    /** How long the provider asks us to wait. */
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }

  get concernsOnePrompt(): boolean {
    return OF_ONE_PROMPT.includes(this.failure);
  }
}
