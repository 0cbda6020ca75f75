import { z } from 'zod';
import type { Endpoint } from './endpoint';
import { failureOfStatus, type Outcome, type Problem } from './failures';
import type { Prompt } from './languageModel';

/** Leaves room for a model that reasons first, and stops a small one that repeats itself. */
const MOST_TOKENS = 4096;

const completion = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.string().nullish(),
      message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
    }),
  ),
});

const errorBody = z.object({ error: z.union([z.string(), z.object({ message: z.string() })]) });

/** The chat completions API, as Ollama, llama.cpp and many others serve it. */
export async function askOpenAi(endpoint: Endpoint, prompt: Prompt, signal: AbortSignal): Promise<Outcome> {
  const { address, model, key } = endpoint;
  const response = await fetch(`${address.href.replace(/\/$/, '')}/chat/completions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
    body: JSON.stringify({
      model,
      messages: [
        { role: 'system', content: prompt.instructions },
        ...prompt.messages.map(({ role, text }) => ({ role, content: text })),
      ],
      temperature: 0,
      max_tokens: MOST_TOKENS,
      response_format: prompt.schema && {
        type: 'json_schema',
        json_schema: { name: 'reply', strict: true, schema: prompt.schema },
      },
    }),
    // A redirect would send the filing somewhere that the user did not agree to.
    redirect: 'error',
    signal,
  });
  if (!response.ok) return problemOf(response);

  const [choice] = completion.safeParse(await response.json()).data?.choices ?? [];
  if (choice?.finish_reason === 'length') return { failure: 'cut-off' };
  if (choice?.finish_reason === 'content_filter' || choice?.message.refusal) {
    return { failure: 'blocked', detail: choice.message.refusal ?? undefined };
  }
  return choice?.message.content ?? '';
}

async function problemOf(response: Response): Promise<Problem> {
  const error = errorBody.safeParse(await response.json().catch(() => undefined)).data?.error;
  const message = typeof error === 'object' ? error.message : error;
  // Without the API's own error, a 404 is about the path and not the model.
  if (response.status === 404 && message === undefined) {
    return { failure: 'address', detail: '404; such addresses usually end in /v1' };
  }
  return {
    failure: failureOfStatus(response.status),
    detail: `${response.status} ${message ?? response.statusText}`,
    retryAfterSeconds: Number(response.headers.get('retry-after')) || undefined,
  };
}
