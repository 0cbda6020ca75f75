import { print } from '../../src/cli/output';
import type { Accuracy, FinqaScores } from '../evaluation/finqaScores';

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

/** Direct answers have no program to score. */
export function printFinqaScores(scores: FinqaScores, { direct = false } = {}): void {
  print(`Questions           ${scores.questions}`);
  print(`Execution accuracy  ${percent(scores.execution)}`);
  if (!direct) print(`Program accuracy    ${percent(scores.program)}`);
  if (scores.recall) {
    print(`Recall at 3         ${percent(scores.recall.at3)} (${scores.recall.questions} questions)`);
    print(`Recall at 5         ${percent(scores.recall.at5)}`);
  }

  const printRow = (name: string, ...cells: string[]): void =>
    print([name.padEnd(20), ...cells.slice(0, direct ? -1 : undefined).map((cell) => cell.padStart(11))].join(''));
  const cellsOf = ({ questions, execution, program }: Accuracy): string[] => [
    String(questions),
    percent(execution),
    percent(program),
  ];
  print('');
  printRow('Subset', 'Questions', 'Execution', 'Program');
  for (const part of scores.breakdown) printRow(part.subset, ...cellsOf(part));
}
