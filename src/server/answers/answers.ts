import { ResponseError } from 'vscode-languageserver/node';
import type { Answer } from '../../engine/answer';
import type { Generator } from '../../generation/generator';
import type { Task } from '../../task';
import type { ServerContext } from '../context';
import { Ask, DeviceChosen, Failure, Review, type AskParams } from '../protocol';
import { chartOf } from './chart';
import { currentAnswer, currentProgram } from './citations';
import { selectedSpan } from './selection';

/** Marks a language model's failure, so that the panel can offer the local answer. */
function generatorFailed(error: unknown): never {
  throw new ResponseError(Failure.generator, error instanceof Error ? error.message : String(error));
}

async function chosenGenerator(context: ServerContext, task: Task): Promise<Generator | undefined> {
  const generator = await context.chooseGenerator?.(task).catch(generatorFailed);
  return generator && { generate: (request) => generator.generate(request).catch(generatorFailed) };
}

async function ask(context: ServerContext, params: AskParams, task: Task): Promise<Answer> {
  const { question, conversation = [], selection, local } = params;
  const filing = await context.filings.get(params.filing, task);
  const view = selection && (await context.filings.view(selection.document, task));
  const within = view && selectedSpan(view, selection.range);
  const generator = local ? undefined : await chosenGenerator(context, task);
  const engine = await context.models.engine();
  const started = performance.now();
  const earlier = conversation.map((each) => currentAnswer(filing, each));
  const answer = await engine.ask(filing, question, { ...task, earlier, within, generator });
  context.connection.console.info(`Answered in ${Math.round(performance.now() - started)} ms: ${answer.status}`);
  void context.connection.sendNotification(DeviceChosen, { device: await engine.device() });
  return within ? { ...answer, notes: [...answer.notes, 'Only the selection was searched.'] } : answer;
}

export function register(context: ServerContext): void {
  context.handle(Ask, (params, task) => ask(context, params, task));
  context.handle(Review, async ({ filing: uri, answer }, task) => {
    const filing = await context.filings.get(uri, task);
    const steps = currentProgram(filing, answer.steps);
    if (!steps) return { outdated: true };
    return { outdated: false, chart: chartOf(steps, answer, filing, await context.models.glossary()) };
  });
}
