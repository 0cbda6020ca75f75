import { ResponseError } from 'vscode-languageserver/node';
import type { Result } from '../../engine/result';
import type { Generator } from '../../generation/generator';
import { Refusal } from '../../refusal';
import type { Task } from '../../task';
import type { ServerContext } from '../context';
import { Failure, ModelsChecked } from '../protocol';
import { currentResult } from './citations';
import { identified } from './identify';
import { Ask, Identify, Review, Select, type AskParams, type Cited } from './protocol';
import { openCited, review } from './review';
import { selectedSpan, selectionIn } from './selection';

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

async function ask(context: ServerContext, params: AskParams, task: Task): Promise<Cited> {
  const { question, selection, local } = params;
  const filing = await context.filings.get(params.filing, task);
  const within = selection && selectedSpan(filing, selection);
  const earlier = (await earlierResults(context, params, task)).filter((each) => each.kind === 'value');
  const generator = local ? undefined : await chosenGenerator(context, task);
  const engine = await context.models.engine();
  const started = performance.now();
  const result = await engine
    .answer(filing, question, { ...task, earlier, within, generator })
    .catch((error: unknown) => blameModels(context, error, task));
  context.connection.console.info(`Answered in ${Math.round(performance.now() - started)} ms: ${result.status}`);
  // A device can fail in the middle of a question, and give way to the CPU.
  void context.models.check();
  const notes = selection
    ? [...result.notes, `Only the selection was searched: ${selection.description}.`]
    : result.notes;
  return { result: { ...result, notes } };
}

export function register(context: ServerContext): void {
  const { connection, filings, models } = context;
  models.onDidCheck((state) => void connection.sendNotification(ModelsChecked, state));

  context.handle(Ask, async (params, task) => {
    const cited = await ask(context, params, task);
    return { ...cited, review: await review(context, { filing: params.filing, ...cited }, task) };
  });

  context.handle(Review, (about, task) => review(context, about, task));

  context.handle(Select, async ({ document, range }, task) => {
    const view = await filings.view(document, task, { asked: true });
    if (!view) throw new Refusal('Select a table or some text in a filing first.');
    return selectionIn(view, range);
  });

  context.handle(Identify, async ({ filing: uri, answers }, task) => {
    const filing = await filings.get(uri, task);
    return answers.map((answer) => identified(answer, filing));
  });
}
