import type { Answer } from '../../engine/answer';
import type { Engine } from '../../engine/engine';
import type { Filing } from '../../filing/filing';
import type { Generator } from '../../generation/generator';
import { LanguageModelError } from '../../generation/llm/languageModel';
import { chosenEndpoint, openLanguageModel, type LanguageModelOptions } from '../languageModel';
import { printNotice, terminalTask } from '../output';

export interface AskerOptions extends LanguageModelOptions {
  fallback: boolean;
}

/** Answers with the chosen generator. When a language model fails, says why and gives the local answer. */
export function createAsker(
  engine: Engine,
  filing: Filing,
  options: AskerOptions,
  questionCount: number,
): (question: string) => Promise<Answer> {
  const askLocally = (question: string): Promise<Answer> => engine.ask(filing, question, terminalTask);
  const endpoint = chosenEndpoint(options);
  if (endpoint === undefined) return askLocally;

  // Someone who asked one question is waiting, and would rather have the local answer than a retry.
  const rate = questionCount > 1 ? options.rate : undefined;
  let generator: Generator | undefined;
  let lasting: LanguageModelError | undefined;

  async function fallBack(question: string, { message }: LanguageModelError): Promise<Answer> {
    const answer = await askLocally(question);
    return { ...answer, notes: [...answer.notes, `The local models answered instead. ${message}`] };
  }

  return async (question) => {
    if (lasting) return fallBack(question, lasting);
    try {
      const { createLanguageModelGenerator } = await import('../../generation/llm/generator');
      generator ??= createLanguageModelGenerator(openLanguageModel(endpoint, rate));
      return await engine.ask(filing, question, { ...terminalTask, generator });
    } catch (error) {
      if (!(error instanceof LanguageModelError) || !options.fallback) throw error;
      if (!error.concernsOnePrompt) lasting = error;
      printNotice(`${error.message} Answering with the local models.`);
      return fallBack(question, error);
    }
  };
}
