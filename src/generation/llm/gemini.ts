import { ApiError, FinishReason, GoogleGenAI, type GenerateContentResponse } from '@google/genai';
import { z } from 'zod';
import type { Endpoint } from './endpoint';
import { failureOfStatus, type Outcome, type Problem } from './failures';
import type { Prompt } from './languageModel';

/** The SDK keeps the body of a failed response only as JSON text in its error's message. */
const errorBody = z.object({
  error: z.object({
    message: z.string(),
    details: z.array(z.object({ reason: z.string().optional(), retryDelay: z.string().optional() })).default([]),
  }),
});

export async function askGemini(endpoint: Endpoint, prompt: Prompt, signal: AbortSignal): Promise<Outcome> {
  const client = new GoogleGenAI({
    apiKey: endpoint.key,
    // All stated, so that neither the environment nor a redirect sends a filing anywhere but where the user agreed.
    vertexai: false,
    httpOptions: { baseUrl: endpoint.address.href, fetch: (url, init) => fetch(url, { ...init, redirect: 'error' }) },
  });
  try {
    const response = await client.models.generateContent({
      model: endpoint.model,
      contents: prompt.messages.map(({ role, text }) => ({
        role: role === 'user' ? role : 'model',
        parts: [{ text }],
      })),
      config: {
        systemInstruction: prompt.instructions,
        abortSignal: signal,
        ...(prompt.schema && { responseMimeType: 'application/json', responseJsonSchema: prompt.schema }),
      },
    });
    return outcomeOf(response);
  } catch (error) {
    if (error instanceof ApiError) return problemOf(error);
    throw error;
  }
}

function outcomeOf(response: GenerateContentResponse): Outcome {
  const blockReason = response.promptFeedback?.blockReason;
  if (blockReason) return { failure: 'blocked', detail: blockReason };
  const [candidate] = response.candidates ?? [];
  if (!candidate) return { failure: 'empty' };
  const { finishReason } = candidate;
  if (finishReason === FinishReason.STOP) return response.text ?? '';
  const ranOut = finishReason === undefined || finishReason === FinishReason.MAX_TOKENS;
  return { failure: ranOut ? 'cut-off' : 'blocked', detail: finishReason };
}

function problemOf({ status, message }: ApiError): Problem {
  const body = errorBody.safeParse(JSON.parse(message)).data?.error;
  const delay = body?.details.find(({ retryDelay }) => retryDelay)?.retryDelay;
  // Gemini reports a bad key as a bad request.
  const badKey = body?.details.some(({ reason }) => reason?.startsWith('API_KEY'));
  return {
    failure: badKey ? 'key' : failureOfStatus(status),
    detail: `${status} ${body?.message ?? ''}`,
    retryAfterSeconds: delay === undefined ? undefined : parseFloat(delay),
  };
}
