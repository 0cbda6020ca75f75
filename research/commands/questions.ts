import { join } from 'node:path';
import { Option, type Command } from 'commander';
import { deviceOption, jsonOption, modelsOption, packageFolder, type EngineOptions } from '../../src/cli/options';
import { printJson, printNotice, terminalTask } from '../../src/cli/output';
import { createEngine } from '../../src/engine/engine';
import { createGlossary } from '../../src/glossary/glossary';
import { answerQuestions } from '../evaluation/questionsAnswers';
import { scoreQuestions } from '../evaluation/questionsScores';
import { belowFloor, givenSet, regressionSet, reservedSet } from '../evaluation/questionsSets';
import { printDetails, printFailure, printTotals, TITLES } from './questionsReport';

export { printTotals };

interface Options extends EngineOptions {
  questions?: string[];
  regression?: boolean;
  failures?: boolean;
  reservedFailures?: boolean;
  stages?: boolean;
  check?: boolean;
  json?: boolean;
}

const SETS = join(packageFolder(), 'research', 'questions');

async function evaluateQuestions(data: string, options: Options): Promise<void> {
  const { questions, regression, failures, reservedFailures, check, json, models, device } = options;
  const set = questions ? givenSet(questions) : regression ? regressionSet(SETS) : reservedSet(SETS);
  const stages = [options.stages, failures, reservedFailures, json, check && set.floors.retrieved].some(Boolean);
  const glossary = createGlossary();
  const engine = createEngine({ models, device, glossary });
  const outcomes = await answerQuestions(data, set.files, engine, { ...terminalTask, glossary, stages });
  const scores = scoreQuestions(outcomes);
  for (const [measure, floor] of check ? belowFloor(scores, set) : []) {
    printNotice(`"${TITLES[measure]}" is below its floor of ${Math.round(floor * 100)}%.`);
    process.exitCode = 1;
  }
  if (json) return printJson(scores);
  const wrong = outcomes.filter(({ right }) => !right);
  wrong.filter(({ part }) => (part === 'work' ? failures : reservedFailures)).forEach(printFailure);
  if (failures && !reservedFailures && wrong.some(({ part }) => part === 'check')) {
    printNotice('Wrong answers on reserved companies and check filings are listed only with --reserved-failures.');
  }
  printTotals(scores);
  printDetails(scores);
}

export function register(evaluate: Command): void {
  evaluate
    .command('questions')
    .description("measure the answers to analysts' questions, by default on companies that nothing was tuned on")
    .argument('<data>', 'a folder with filings/, filings.tsv and library/')
    .option('--questions <files...>', 'score these labelled questions instead')
    .addOption(new Option('--regression', 'score the sets that were used for tuning instead').conflicts('questions'))
    .option('--failures', 'list the wrong answers on work filings')
    .option('--reserved-failures', 'list those on reserved companies and check filings; fixing them spoils the score')
    .option('--stages', 'also measure retrieval and the stage of each failure, as the lists and --json do (slower)')
    .option('--check', 'exit with 1 when a score is below its floor')
    .addOption(modelsOption())
    .addOption(deviceOption())
    .addOption(jsonOption())
    .action(evaluateQuestions);
}
