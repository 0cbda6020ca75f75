import type { Command } from 'commander';
import { openEngine } from '../../src/cli/openEngine';
import { deviceOption, jsonOption, modelsOption, positiveInteger, type EngineOptions } from '../../src/cli/options';
import { print, printJson, terminalTask } from '../../src/cli/output';
import { convfinqaDialogues } from '../datasets/convfinqa';
import { scoreFollowUps, type FollowUpScores } from '../evaluation/followUps';
import { formatRate } from '../evaluation/questionsScores';

interface Options extends EngineOptions {
  limit?: number;
  check?: boolean;
  json?: boolean;
}

const FLOOR = 0.6;
const TITLES: Record<keyof FollowUpScores, string> = {
  opening: 'Opening turns',
  withPrevious: 'Later turns, with the earlier answers',
  alone: 'Later turns, each on its own',
};

export function register(evaluate: Command): void {
  evaluate
    .command('follow-ups')
    .description('measure follow-up questions on ConvFinQA dialogues')
    .argument('<data>', 'a ConvFinQA file')
    .option('--limit <count>', 'only the first dialogues', positiveInteger)
    .option('--check', `exit with 1 when under ${FLOOR * 100}% of the later turns are right`)
    .addOption(modelsOption())
    .addOption(deviceOption())
    .addOption(jsonOption())
    .action(async (data: string, options: Options) => {
      const scores = await scoreFollowUps(
        convfinqaDialogues(data).slice(0, options.limit),
        await openEngine(options),
        terminalTask,
      );
      if (options.check && scores.withPrevious.count < FLOOR * scores.withPrevious.of) process.exitCode = 1;
      if (options.json) return printJson(scores);
      for (const [name, title] of Object.entries(TITLES))
        print(title.padEnd(40) + formatRate(scores[name as keyof FollowUpScores]));
    });
}
