import type { Engine } from '../../src/engine/engine';
import type { Result } from '../../src/engine/result';
import type { Filing } from '../../src/filing/filing';
import type { Library } from '../../src/library/library';

export interface Timed {
  result: Result;
  milliseconds: number;
  /** Over all threads. Other work on the machine changes it less than it does the clock's time. */
  processor: number;
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;
}

export async function timeAnswers(engine: Engine, source: Filing | Library, questions: string[]): Promise<Timed[]> {
  const timed = [];
  for (const question of questions) {
    const [start, usage] = [performance.now(), process.cpuUsage()];
    const result = await engine.answer(source, question);
    const { user, system } = process.cpuUsage(usage);
    timed.push({ result, milliseconds: performance.now() - start, processor: (user + system) / 1000 });
  }
  return timed;
}

export function median(timed: Timed[], measure: 'milliseconds' | 'processor' = 'milliseconds'): number {
  const values = timed.map((each) => each[measure]);
  return quantile(values, 0.5);
}

export function spreadOf(timed: Timed[]): string {
  const most = Math.max(...timed.map(({ milliseconds }) => milliseconds));
  const answered = timed.filter(({ result }) => result.status === 'answered').length;
  return [
    `median ${median(timed).toFixed(0)} ms (${median(timed, 'processor').toFixed(0)} ms of processor time)`,
    `most ${most.toFixed(0)} ms`,
    `${answered} of ${timed.length} answered`,
  ].join(', ');
}
