import { join } from 'node:path';
import type { Command } from 'commander';
import writeFileAtomic from 'write-file-atomic';
import { deviceOption, modelsOption, type EngineOptions } from '../../src/cli/options';
import { print, terminalTask } from '../../src/cli/output';
import { createEngine } from '../../src/engine/engine';
import { createGlossary } from '../../src/glossary/glossary';
import { runTrials, type Outcome, type Trial } from '../evaluation/questions';
import { calibrate } from '../evaluation/questionsCalibration';
import { formatRate, scoreQuestions } from '../evaluation/questionsScores';
import { printTotals } from './questions';

interface Options extends EngineOptions {
  questions?: string[];
  out?: string;
}

const BANDS = [0, 0.5, 0.7, 0.9, 1];

function printReliability(outcomes: Outcome[]): void {
  print('\nRight, by confidence');
  BANDS.slice(1).forEach((high, index) => {
    const low = BANDS[index] ?? 0;
    const band = outcomes.filter(({ answer: { confidence } }) => confidence > low && confidence <= high);
    print(
      `  ${`${low} to ${high}`.padEnd(36)}${formatRate({ count: band.filter(({ right }) => right).length, of: band.length })}`,
    );
  });
}

export function register(evaluate: Command): void {
  evaluate
    .command('confidence')
    .description('fit the confidence model on work filings, and score it on filings held out in turn')
    .argument('<data>', 'a folder with filings/, filings.tsv and questions.jsonl')
    .option('--questions <files...>', 'further labelled questions on the same filings')
    .option('--out <file>', 'where to write the weights')
    .addOption(modelsOption())
    .addOption(deviceOption())
    .action(async (data: string, { questions = [], out, models, device }: Options) => {
      const glossary = createGlossary();
      const engine = createEngine({ models, device, glossary });
      const trials: Trial[] = [];
      for await (const trial of runTrials(data, [join(data, 'questions.jsonl'), ...questions], engine, terminalTask, [
        'work',
      ]))
        trials.push(trial);
      const { model, heldOut } = calibrate(trials, glossary);
      if (out) await writeFileAtomic(out, `${JSON.stringify(model, null, 2)}\n`);
      printTotals(scoreQuestions(heldOut));
      printReliability(heldOut);
    });
}
