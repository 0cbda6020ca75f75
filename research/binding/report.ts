import { print } from '../../src/cli/output';
import { SURE } from '../../src/engine/judge/judge';
import { formatRate } from '../evaluation/questionsScores';
import type { Verdict } from './fitJudge';
import type { ScoreLesson } from './scoreLessons';

const THRESHOLDS = [0.5, 0.7, 0.8, 0.9, SURE, 0.95, 0.98];

function rightOf(verdicts: Verdict[]): string {
  return formatRate({ count: verdicts.filter(({ right }) => right).length, of: verdicts.length });
}

/** How many are right, and how precision trades against coverage. */
export function printVerdicts(title: string, verdicts: Verdict[]): void {
  print(`\n${title}: ${rightOf(verdicts)} right`);
  for (const threshold of THRESHOLDS) {
    const sure = verdicts.filter(({ confidence }) => confidence >= threshold);
    const coverage = formatRate({ count: sure.length, of: verdicts.length });
    print(
      `  from ${threshold.toFixed(2)}${threshold === SURE ? ' (answered)' : ''}`.padEnd(24) +
        `${coverage}, of which ${rightOf(sure)} right`,
    );
  }
}

/** How often the best option is a right one, for each source of lessons. */
export function printMarks(title: string, lessons: ScoreLesson[], marks: { isFirst: boolean }[]): void {
  print(`\n${title}`);
  for (const source of ['questions', 'tags']) {
    const own = marks.filter((_, at) => lessons[at]!.source === source);
    print(
      `  ${source.padEnd(22)}${formatRate({ count: own.filter(({ isFirst }) => isFirst).length, of: own.length })}`,
    );
  }
}
