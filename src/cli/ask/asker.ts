import type { Engine } from '../../engine/engine';
import type { Result } from '../../engine/result';
import type { Generator } from '../../generation/generator';
import { LanguageModelError } from '../../generation/llm/languageModel';
import type { Library } from '../../library/library';
import { chosenEndpoint, openLanguageModel, type LanguageModelOptions } from '../languageModel';
import { printNotice, terminalTask } from '../output';

export interface AskerOptions extends LanguageModelOptions {
  fallback: boolean;
}

/** Answers with the chosen generator. When a language model fails, says why and gives the local answer. */
export function createAsker(
  engine: Engine,
  library: Library,
  options: AskerOptions,
  questionCount: number,
): (question: string) => Promise<Result> {
  const askLocally = (question: string): Promise<Result> => engine.answer(library, question, terminalTask);
  const endpoint = chosenEndpoint(options);
  if (endpoint === undefined) return askLocally;

  // Someone who asked one question is waiting, and would rather have the local answer than a retry.
  const rate = questionCount > 1 ? options.rate : undefined;
  let generator: Generator | undefined;
  let lasting: LanguageModelError | undefined;

  async function fallBack(question: string, { message }: LanguageModelError): Promise<Result> {
    const answer = await askLocally(question);
    return { ...answer, notes: [...answer.notes, `The local models answered instead. ${message}`] };
  }

  return async (question) => {
    if (lasting) return fallBack(question, lasting);
    try {
      const { createLanguageModelGenerator } = await import('../../generation/llm/generator');
      generator ??= createLanguageModelGenerator(openLanguageModel(endpoint, rate));
      return await engine.answer(library, question, { ...terminalTask, generator });
    } catch (error) {
      if (!(error instanceof LanguageModelError) || !options.fallback) throw error;
      if (!error.concernsOnePrompt) lasting = error;
      printNotice(`${error.message} Answering with the local models.`);
      return fallBack(question, error);
    }
  };
}
