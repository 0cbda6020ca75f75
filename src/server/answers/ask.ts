import { ResponseError } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import type { Result } from '../../engine/result';
import type { Generator } from '../../generation/generator';
import type { Library } from '../../library/library';
import type { Task } from '../../task';
import type { ServerContext } from '../context';
import { Failure } from '../protocol';
import { currentResult } from './citations';
import { filingsNamed } from './parts';
import type { AskParams, Cited, Files } from './protocol';
import { openCited } from './review';
import { selectedSpan } from './selection';

/** Marks a language model's failure, so that the panel can offer the local answer. */
function generatorFailed(error: unknown): never {
  throw new ResponseError(Failure.generator, error instanceof Error ? error.message : String(error));
}

async function chosenGenerator(context: ServerContext, task: Task): Promise<Generator | undefined> {
  const generator = await context.chooseGenerator?.(task).catch(generatorFailed);
  return generator && { generate: (request) => generator.generate(request).catch(generatorFailed) };
}

/** Marks a failure that comes of the models' folder, so that the panel can offer the built-in one. */
async function blameModels({ models }: ServerContext, error: unknown, task: Task): Promise<never> {
  const state = error instanceof ResponseError || task.signal?.aborted ? undefined : await models.check();
  throw state && 'problem' in state ? new ResponseError(Failure.models, state.problem) : error;
}

async function earlierResults(context: ServerContext, params: AskParams, task: Task): Promise<Result[]> {
  const results: Result[] = [];
  for (const cited of params.conversation ?? []) {
    results.push(currentResult(await openCited(context, { filing: params.filing, ...cited }, task), cited.result));
  }
  return results;
}

/** A follow-up to an answer that spans filings may cite them too, though only one filing is asked. */
function filesOf(result: Result, { conversation = [] }: AskParams, library?: Library): Files | undefined {
  const files = [...filingsNamed(result)].flatMap((id) => {
    const path = library?.find(id)?.listing.path;
    const uri = path ? URI.file(path).toString() : conversation.findLast((each) => each.files?.[id])?.files?.[id];
    return uri ? [[id, uri] as const] : [];
  });
  return files.length > 0 ? Object.fromEntries(files) : undefined;
}

export async function ask(context: ServerContext, params: AskParams, task: Task): Promise<Cited> {
  const { question, after = [], companies, selection, local } = params;
  const library = companies && (await context.libraries.get(companies.paths, task));
  const source = library ?? (await context.filings.get(params.filing, task));
  const about = library?.companies.filter(({ id }) => companies?.about.includes(id));
  const within = selection && 'facts' in source ? selectedSpan(source, selection) : undefined;
  const generator = local ? undefined : await chosenGenerator(context, task);
  const engine = await context.models.engine();
  const earlier = await earlierResults(context, params, task);
  const answer = (text: string): Promise<Result> =>
    engine
      .answer(source, text, {
        ...task,
        about,
        within,
        generator,
        earlier: earlier.slice(0, -1),
        previous: earlier.at(-1),
      })
      .catch((error: unknown) => blameModels(context, error, task));

  for (const text of after) earlier.push(await answer(text));
  const result = await answer(question);
  const searched = selection ? [`Only the selection was searched: ${selection.description}.`] : [];
  return { result: { ...result, notes: [...result.notes, ...searched] }, files: filesOf(result, params, library) };
}
