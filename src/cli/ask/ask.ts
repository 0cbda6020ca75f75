import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { checkQuestion } from '../../engine/checkQuestion';
import { notFound } from '../../engine/notFound';
import { openFiling } from '../../files/openFiling';
import { openLibrary } from '../../files/openLibrary';
import { saveResults } from '../../files/saveResults';
import { decode } from '../../filing/formats/decode';
import { Refusal } from '../../refusal';
import { filed, filingsCited, type FiledResult } from '../../worksheet/filed';
import { reportFailure } from '../failure';
import { addLanguageModelOptions } from '../languageModel';
import { openEngine } from '../openEngine';
import { deviceOption, glossaryOption, jsonOption, modelsOption, type EngineOptions } from '../options';
import { printNotice, terminalTask } from '../output';
import { createAsker, type AskerOptions } from './asker';
import { printResult } from './printResult';

interface Options extends EngineOptions, AskerOptions {
  with: string[];
  questions?: string;
  save?: string;
  json?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command('ask')
    .description('answer a question from filings, with the steps and their sources')
    .argument('<path>', 'a filing, or a folder of them')
    .argument('[question]', 'the question, in quotes')
    .option(
      '--with <path>',
      'add another filing or folder; can be repeated',
      (path, paths: string[]) => [...paths, path],
      [],
    )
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

async function run(path: string, typed: string | undefined, options: Options): Promise<void> {
  const questions = await questionsOf(typed, options.questions);
  const engine = await openEngine(options);
  const library = await openLibrary([path, ...options.with], terminalTask);
  for (const { path: skipped, reason } of library.skipped) printNotice(`Skipped ${skipped}: ${reason}`);
  const [first, ...others] = library.companies.flatMap(({ filings }) => filings);
  if (!first) throw new Refusal(`${path} holds no filing.`);
  const filing = others.length === 0 ? await library.load(first.id) : undefined;
  for (const notice of filing?.notices ?? []) printNotice(notice);
  const pathOf = (id: string): string | undefined => library.find(id)?.listing.path;
  const ask = createAsker(engine, library, options, questions.length);

  const results: FiledResult[] = [];
  try {
    for (const question of questions) {
      const result = await ask(question).catch((error: unknown) => {
        if (error instanceof Refusal || questions.length === 1) throw error;
        // A fault in one question must not cost the rest of the list, nor shift their lines.
        process.exitCode = reportFailure(error);
        return notFound(question, ['Tickmark failed on this question, so the filing may still hold the answer.']);
      });
      printResult(result, { json: options.json, pathOf, several: others.length > 0 });
      const cited = filingsCited(result);
      const home = [first, ...others].find(({ id }) => cited.includes(id)) ?? first;
      results.push(filed(result, home.path, pathOf));
    }
  } finally {
    if (options.save !== undefined && results.length > 0) await saveResults(options.save, results, openFiling);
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
