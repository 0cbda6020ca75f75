import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { checkQuestion } from '../../engine/checkQuestion';
import { notFound } from '../../engine/notFound';
import { openFiling } from '../../files/openFiling';
import { saveAnswer } from '../../files/saveAnswer';
import { decode } from '../../filing/formats/decode';
import { gpuProviders } from '../../inference/gpuProviders';
import { Refusal } from '../../refusal';
import { reportFailure } from '../failure';
import { addLanguageModelOptions } from '../languageModel';
import { openEngine } from '../openEngine';
import { deviceOption, glossaryOption, jsonOption, modelsOption, type EngineOptions } from '../options';
import { printNotice, terminalTask } from '../output';
import { createAsker, type AskerOptions } from './asker';
import { printAnswer } from './printAnswer';

interface Options extends EngineOptions, AskerOptions {
  questions?: string;
  save?: string;
  json?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command('ask')
    .description('answer a numerical question from a filing, with the steps and their sources')
    .argument('<file>', 'the filing')
    .argument('[question]', 'the question, in quotes')
    .option('--questions <list>', 'answer each line of this text file instead')
    .option('--save <sheet>', 'add the answer to a worksheet')
    .addOption(jsonOption())
    .addOption(modelsOption())
    .addOption(deviceOption())
    .addOption(glossaryOption());
  addLanguageModelOptions(command)
    .option('--no-fallback', 'stop when the language model fails, instead of answering with the local models')
    .action(run);
}

async function run(file: string, typed: string | undefined, options: Options): Promise<void> {
  const questions = await questionsOf(typed, options.questions);
  const engine = await openEngine(options);
  // A GPU is timed against the CPU as the models load, which reading a filing meanwhile would upset.
  const timesGpu = options.device === 'auto' && gpuProviders().length > 0;
  if (!timesGpu && existsSync(file)) engine.warmUp();
  const filing = await openFiling(file, terminalTask);
  for (const notice of filing.notices) printNotice(notice);
  const ask = createAsker(engine, filing, options, questions.length);

  for (const question of questions) {
    const answer = await ask(question).catch((error: unknown) => {
      if (error instanceof Refusal || questions.length === 1) throw error;
      // A fault in one question must not cost the rest of the list, nor shift their lines.
      process.exitCode = reportFailure(error);
      return notFound(question, ['Tickmark failed on this question, so the filing may still hold the answer.']);
    });
    printAnswer(answer, options.json);
    if (options.save !== undefined) await saveAnswer(options.save, file, filing, answer);
  }
}

async function questionsOf(typed: string | undefined, list: string | undefined): Promise<string[]> {
  if (list === undefined) {
    if (typed === undefined) throw new Refusal('Give a question, or --questions and a file of them.');
    return [checkQuestion(typed)];
  }
  if (typed !== undefined) throw new Refusal('Give a question or --questions, not both.');
  const lines = decode(await readFile(list)).split(/\r\n?|\n/);
  const questions = lines.flatMap((line, index) =>
    line.trim() ? checkQuestion(line, `Line ${index + 1} of ${list}`) : [],
  );
  if (questions.length === 0) throw new Refusal(`${list} holds no question.`);
  return questions;
}
