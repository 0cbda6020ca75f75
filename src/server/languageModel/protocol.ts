/**
 * The server writes prompts and the extension sends them. So keys never cross the protocol, whose traffic can be
 * logged, and requests go through the editor's proxy settings.
 */
import { RequestType } from 'vscode-languageserver-protocol';
import type { Failure, Prompt, Provider } from '../../generation/llm/languageModel';

export type Completion = { text: string } | { failure: Failure; message: string; retryAfterSeconds?: number };

/** From the server: which provider has the user chosen? Null for the local models. */
export const ChosenProvider = new RequestType<object, Provider | null, void>('tickmark/chosenProvider');

/** From the server: send this prompt, once the user has agreed to its destination. */
export const Complete = new RequestType<{ prompt: Prompt }, Completion, void>('tickmark/complete');
