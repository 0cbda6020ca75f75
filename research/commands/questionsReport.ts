import { print } from '../../src/cli/output';
import type { Result } from '../../src/engine/result';
import type { Outcome } from '../evaluation/questions';
import { formatRate, type Measure, type QuestionScores } from '../evaluation/questionsScores';

export const TITLES: Record<Measure, string> = {
  right: 'Right',
  answered: 'Given as answered',
  rightWhenAnswered: 'Right, among those answered',
  notFound: 'Unanswerable given not-found',
  retrieved: 'Every operand retrieved',
  shown: 'Every operand among the facts shown',
};
const HEADLINES: Measure[] = ['right', 'answered', 'rightWhenAnswered'];

function printRow(title: string, cells: string[]): void {
  print((title.padEnd(38) + cells.map((cell) => cell.padEnd(19)).join('')).trimEnd());
}

function printHeading(title: string, columns: string[] = []): void {
  print('');
  printRow(title, columns);
}

export function printTotals({ totals }: QuestionScores): void {
  printRow('', Object.keys(totals));
  for (const [measure, title] of Object.entries(TITLES)) {
    const rates = Object.values(totals).map((part) => part[measure as Measure]);
    if (rates.some(({ of }) => of > 0)) printRow(title, rates.map(formatRate));
  }
}

export function printDetails({ totals, breakdowns, failuresByStage, curve }: QuestionScores): void {
  const scope = totals.work ? ', on work filings' : '';
  for (const [by, groups] of Object.entries(breakdowns)) {
    if (Object.keys(groups).length > 0)
      printHeading(
        `By ${by}${scope}`,
        HEADLINES.map((measure) => TITLES[measure]),
      );
    for (const [name, group] of Object.entries(groups)) {
      printRow(
        `  ${name}`,
        HEADLINES.map((measure) => formatRate(group[measure])),
      );
    }
  }
  if (Object.keys(failuresByStage).length > 0) printHeading(`Failures by stage${scope}`);
  for (const [stage, rate] of Object.entries(failuresByStage)) printRow(`  ${stage}`, [formatRate(rate)]);
  printHeading('With a confidence of at least', ['Coverage', 'Precision']);
  for (const { confidence, coverage, precision } of curve) {
    printRow(`  ${confidence.toFixed(3)}`, [coverage, precision].map(formatRate));
  }
}

export function printFailure({ labelled, answer, stage }: Outcome<Result>): void {
  print(`${labelled.id}${stage ? ` (${stage})` : ''}: ${labelled.question}`);
  print(`  expected ${labelled.answer}, got ${answer.display}, ${answer.status} at ${answer.confidence.toFixed(2)}`);
}
