import { join } from 'node:path';
import { Option, type Command } from 'commander';
import { openEngine } from '../../src/cli/openEngine';
import { deviceOption, modelsOption, packageFolder, type EngineOptions } from '../../src/cli/options';
import { print, terminalTask } from '../../src/cli/output';
import { openLibrary } from '../../src/files/openLibrary';
import { RESERVED } from '../datasets/libraryFilings';
import { readRecords } from '../datasets/records';
import { ACROSS_QUESTION, isRightAcross, type AcrossQuestion } from '../evaluation/across';
import { printGroupScores, type Grouped } from './groupScores';

interface Options extends EngineOptions {
  questions?: string;
  regression?: boolean;
  failures?: boolean;
  check?: boolean;
}

const FLOORS: Record<string, number> = { all: 0.85, answered: 0.97 };
const REGRESSION = join(packageFolder(), 'research', 'questions', 'acrossQuestions.jsonl');
const REGRESSION_FLOORS: typeof FLOORS = { all: 0.89, answered: 0.93 };
/** These have only a few filings each, and no PDF. */
const QUICK_TO_READ = new Set(['ma', 'meta', 'pg', 'tsla', 'v']);

function questionsFor(data: string, { questions, regression }: Options): AcrossQuestion[] {
  const path = regression ? REGRESSION : (questions ?? join(data, 'questions-across.jsonl'));
  const all = readRecords(path, ACROSS_QUESTION, 'question');
  return regression ? all.filter(({ tickers }) => tickers.every((each) => QUICK_TO_READ.has(each))) : all;
}

async function evaluateAcross(data: string, options: Options): Promise<void> {
  const questions = questionsFor(data, options);
  const engine = await openEngine(options);
  const outcomes: Grouped[] = [];
  for (const folders of new Set(questions.map(({ tickers }) => tickers.join()))) {
    const tickers = folders.split(',');
    const library = await openLibrary(tickers.map((ticker) => join(data, 'library', ticker)));
    const isReserved = tickers.some((ticker) => RESERVED.has(ticker));
    for (const labelled of questions.filter((each) => each.tickers.join() === folders)) {
      terminalTask.progress?.('Asking', outcomes.length / questions.length);
      const result = await engine.answer(library, labelled.question);
      const right = isRightAcross(labelled, result);
      const groups = [labelled.kind, 'all', ...(result.status === 'answered' ? ['answered'] : [])];
      outcomes.push({ groups: isReserved ? [...groups, 'reserved'] : groups, right });
      if (!options.failures || isReserved || (right && result.status !== 'unsure')) continue;
      print(
        `${right ? 'Unsure' : 'Wrong'}: ${labelled.question}\n  ${result.status} ${result.kind}: ${result.display}`,
      );
    }
  }
  const kinds = Object.fromEntries(questions.map(({ kind }) => [kind, 0]));
  const floors = options.regression ? REGRESSION_FLOORS : { reserved: 0, ...FLOORS };
  printGroupScores(outcomes, { ...kinds, ...floors }, options.check);
}

export function register(evaluate: Command): void {
  evaluate
    .command('across')
    .description('measure the answers that need several filings or companies')
    .argument('<data>', 'a folder with library/ and questions-across.jsonl')
    .option('--questions <file>', 'score these labelled questions instead')
    .addOption(
      new Option('--regression', 'score a quick part of the set that was used for tuning instead').conflicts(
        'questions',
      ),
    )
    .option('--failures', 'list the wrong and the unsure answers, but none about a reserved company')
    .option('--check', 'exit with 1 when a score is below its floor')
    .addOption(modelsOption())
    .addOption(deviceOption())
    .action(evaluateAcross);
}
