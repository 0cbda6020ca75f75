import { FinishReason, GoogleGenAI, type GenerateContentResponse } from '@google/genai';
import type { Endpoint } from './endpoint';
import type { Outcome, Problem } from './failures';
import type { Prompt } from './languageModel';
import { reportedProblem } from './reportedProblem';

export async function askGemini(endpoint: Endpoint, prompt: Prompt, signal: AbortSignal): Promise<Outcome> {
  // The SDK drops an error that comes with status 200, so each response is read on its way in.
  let problem: Problem | undefined;
  const send: typeof fetch = async (url, init) => {
    const response = await fetch(url, { ...init, redirect: 'error' });
    problem = await reportedProblem(response);
    return response;
  };
  const client = new GoogleGenAI({
    apiKey: endpoint.key,
    // All stated, so that neither the environment nor a redirect sends a filing anywhere but where the user agreed.
    vertexai: false,
    httpOptions: { baseUrl: endpoint.address.href, fetch: send },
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
    return problem ?? outcomeOf(response);
  } catch (error) {
    if (problem) return problem;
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
