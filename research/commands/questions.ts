import { join } from 'node:path';
import type { Command } from 'commander';
import { deviceOption, jsonOption, modelsOption, type EngineOptions } from '../../src/cli/options';
import { print, printJson, terminalTask } from '../../src/cli/output';
import { createEngine } from '../../src/engine/engine';
import { judge } from '../../src/engine/judge/judge';
import { createGlossary } from '../../src/glossary/glossary';
import { outcomeOf, runTrials, type Outcome } from '../evaluation/questions';
import {
  formatRate,
  scoreQuestions,
  type Measure,
  type QuestionScores,
  type Rate,
} from '../evaluation/questionsScores';

interface Options extends EngineOptions {
  questions?: string[];
  failures?: boolean;
  check?: boolean;
  json?: boolean;
}

const TITLES: Record<Measure, string> = {
  right: 'Right',
  answered: 'Given as answered',
  rightWhenAnswered: 'Right, among those answered',
  notFound: 'Unanswerable given not-found',
  retrieved: 'Every operand retrieved',
  shown: 'Every operand among the facts shown',
};
const FLOORS: Partial<Record<Measure, number>> = {
  right: 0.9,
  answered: 0.6,
  rightWhenAnswered: 0.95,
  notFound: 0.75,
  retrieved: 0.95,
};

export function printTotals({ totals }: QuestionScores): void {
  const row = (title: string, cells: string[]): void =>
    print((title.padEnd(38) + cells.map((cell) => cell.padEnd(19)).join('')).trimEnd());
  row('', Object.keys(totals));
  for (const [measure, title] of Object.entries(TITLES)) {
    row(
      title,
      Object.values(totals).map((part) => formatRate(part[measure as Measure])),
    );
  }
}

function printBreakdown(title: string, rates: Record<string, Rate>): void {
  if (Object.keys(rates).length > 0) print(`\n${title}, on work filings`);
  for (const [name, rate] of Object.entries(rates)) print(`  ${name.padEnd(36)}${formatRate(rate)}`);
}

function printFailure({ labelled, answer, stage }: Outcome): void {
  print(`${labelled.id} (${stage}): ${labelled.question}`);
  print(`  expected ${labelled.answer}, got ${answer.display}, ${answer.status} at ${answer.confidence.toFixed(2)}`);
}

function isBelowFloor({ totals: { all } }: QuestionScores): boolean {
  return Object.entries(FLOORS).some(([measure, floor]) => {
    const { count = 0, of = 0 } = all?.[measure as Measure] ?? {};
    return count < floor * of;
  });
}

export function register(evaluate: Command): void {
  evaluate
    .command('questions')
    .description("measure the answers to analysts' questions on whole filings")
    .argument('<data>', 'a folder with filings/, filings.tsv and questions.jsonl')
    .option('--questions <files...>', 'other labelled questions on the same filings')
    .option('--failures', 'list the wrong answers on work filings')
    .option('--check', 'exit with 1 when a score is below its floor')
    .addOption(modelsOption())
    .addOption(deviceOption())
    .addOption(jsonOption())
    .action(
      async (
        data: string,
        { questions = [join(data, 'questions.jsonl')], models, device, failures, check, json }: Options,
      ) => {
        const glossary = createGlossary();
        const outcomes: Outcome[] = [];
        for await (const trial of runTrials(
          data,
          questions,
          createEngine({ models, device, glossary }),
          terminalTask,
        )) {
          outcomes.push(outcomeOf(trial, judge(trial.request, trial.generations, glossary), glossary));
        }
        const scores = scoreQuestions(outcomes);
        if (check && isBelowFloor(scores)) process.exitCode = 1;
        if (json) return printJson(scores);
        if (failures) outcomes.filter(({ part, right }) => part === 'work' && !right).forEach(printFailure);
        printTotals(scores);
        printBreakdown('Right by kind', scores.byKind);
        printBreakdown('Right by format', scores.byFormat);
        printBreakdown('Failures by stage', scores.failuresByStage);
      },
    );
}
