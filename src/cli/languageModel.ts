import { Option, type Command } from 'commander';
import { connect } from '../generation/llm/connect';
import { DEFAULT_TIMEOUT_SECONDS, destinationOf, endpointOf, type Endpoint } from '../generation/llm/endpoint';
import { LanguageModelError, type LanguageModel } from '../generation/llm/languageModel';
import { paced } from '../generation/llm/paced';
import { positiveInteger } from './options';
import { printNotice } from './output';

const KEY_VARIABLES = { gemini: 'GEMINI_API_KEY', openai: 'TICKMARK_OPENAI_API_KEY' };

export interface LanguageModelOptions {
  generator: 'local' | 'gemini' | 'openai';
  model?: string;
  address?: string;
  timeout: number;
  rate: number;
}

export function addLanguageModelOptions(command: Command): Command {
  return command
    .optionsGroup('Language model:')
    .addOption(
      new Option('--generator <name>', 'what writes the program; all but local are sent text from the filing')
        .choices(['local', 'gemini', 'openai'])
        .default('local'),
    )
    .option('--model <name>', 'the language model, as its provider names it')
    .option('--address <url>', "the provider's address, such as http://127.0.0.1:8080/v1")
    .option('--timeout <seconds>', 'how long to wait for a reply, up to 290', positiveInteger, DEFAULT_TIMEOUT_SECONDS)
    .option('--rate <number>', 'the most requests a minute, in a run of many questions', positiveInteger, 10);
}

/** Undefined for the local models. */
export function chosenEndpoint({ generator, model, address, timeout }: LanguageModelOptions): Endpoint | undefined {
  if (generator === 'local') return undefined;
  // The SDK's own variable, which gateways to Gemini tell their users to set.
  const gateway = generator === 'gemini' ? process.env.GOOGLE_GEMINI_BASE_URL : undefined;
  const key = process.env[KEY_VARIABLES[generator]];
  return endpointOf(generator, { address: address ?? gateway, model, key, timeoutSeconds: timeout });
}

/** Says where text goes before any is sent. With a rate, requests are spaced out and repeated after passing failures. */
export function openLanguageModel(endpoint: Endpoint, requestsPerMinute?: number): LanguageModel {
  if (endpoint.provider === 'gemini' && endpoint.key === undefined) {
    throw new LanguageModelError('key', `Gemini needs an API key. Set ${KEY_VARIABLES.gemini}.`);
  }
  printNotice(`Sending questions, with facts and definitions for them, to ${destinationOf(endpoint)}.`);
  const model = connect(endpoint);
  if (requestsPerMinute === undefined) return model;
  return paced(model, {
    requestsPerMinute,
    onRetry: ({ message }, seconds) => printNotice(`${message} Waiting ${Math.ceil(seconds)} s.`),
  });
}
