import { join } from 'node:path';
import type { Command } from 'commander';
import { openEngine } from '../../src/cli/openEngine';
import { deviceOption, modelsOption, type EngineOptions } from '../../src/cli/options';
import { print, terminalTask } from '../../src/cli/output';
import { openFiling } from '../../src/files/openFiling';
import { readRecords } from '../datasets/records';
import { filingFinder } from '../evaluation/dataFilings';
import { isRightShape, SHAPED_QUESTION } from '../evaluation/shapes';
import { printGroupScores, type Grouped } from './groupScores';

interface Options extends EngineOptions {
  questions?: string;
  indexed?: boolean;
  failures?: boolean;
  check?: boolean;
}

const FLOORS: Record<string, number> = { table: 0.7, choice: 0.7, passage: 0.7, answered: 0.85 };

async function evaluateShapes(data: string, options: Options): Promise<void> {
  const questions = readRecords(options.questions ?? join(data, 'questions-shapes.jsonl'), SHAPED_QUESTION, 'question');
  const [engine, find] = await Promise.all([openEngine(options), filingFinder(data)]);
  const outcomes: Grouped[] = [];
  for (const file of new Set(questions.map((labelled) => labelled.file))) {
    const filing = await openFiling(find(file).path);
    if (options.indexed) await engine.index(filing);
    for (const labelled of questions.filter((each) => each.file === file)) {
      terminalTask.progress?.('Asking', outcomes.length / questions.length);
      const result = await engine.answer(filing, labelled.question);
      const right = isRightShape(labelled, result);
      outcomes.push({ groups: [labelled.kind, ...(result.status === 'answered' ? ['answered'] : [])], right });
      if (options.failures && !right)
        print(`${file}: ${labelled.question}\n  ${result.status} ${result.kind}: ${result.display}`);
    }
  }
  printGroupScores(outcomes, FLOORS, options.check);
}

export function register(evaluate: Command): void {
  evaluate
    .command('shapes')
    .description('measure the answers that are tables, choices or passages')
    .argument('<data>', 'a folder with library/ and questions-shapes.jsonl')
    .option('--questions <file>', 'score these labelled questions instead')
    .option('--indexed', "embed each filing's passages first, as the editor does in the background")
    .option('--failures', 'list the wrong answers')
    .option('--check', 'exit with 1 when a score is below its floor')
    .addOption(modelsOption())
    .addOption(deviceOption())
    .action(evaluateShapes);
}
