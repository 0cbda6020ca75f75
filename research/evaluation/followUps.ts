import type { Engine } from '../../src/engine/engine';
import type { Result } from '../../src/engine/result';
import { executeAsPrinted } from '../../src/program/finqa';
import type { Task } from '../../src/task';
import type { Dialogue, Turn } from '../datasets/convfinqa';
import type { Rate } from './questionsScores';

export interface FollowUpScores {
  /** Opening turns, which need no context: the ceiling for the others. */
  opening: Rate;
  /** Later turns, asked with the answers before them. */
  withPrevious: Rate;
  /** The same turns, each asked on its own. */
  alone: Rate;
}

/** ConvFinQA's answers are in the numbers as printed, to five decimals, with a percentage as a fraction or not. */
function matches(answer: Result, { answer: expected }: Turn): boolean {
  if (answer.kind !== 'value' || answer.value === null) return false;
  const { steps, value } = answer;
  return [executeAsPrinted(steps), value].some((result) =>
    typeof result === 'number' && typeof expected === 'number'
      ? Math.abs(result - expected) <= Math.max(1e-5, Math.abs(expected) * 0.001)
      : result === expected,
  );
}

/** Holds each dialogue with the engine's own answers as context, right or wrong. */
export async function scoreFollowUps(
  dialogues: Dialogue[],
  engine: Pick<Engine, 'answer'>,
  { progress }: Task = {},
): Promise<FollowUpScores> {
  const scores: FollowUpScores = {
    opening: { count: 0, of: 0 },
    withPrevious: { count: 0, of: 0 },
    alone: { count: 0, of: 0 },
  };
  const record = (rate: Rate, answer: Result, turn: Turn): void => {
    rate.of++;
    if (matches(answer, turn)) rate.count++;
  };
  for (const [index, { filing, turns }] of dialogues.entries()) {
    progress?.('Asking', index / dialogues.length);
    const earlier: Result[] = [];
    for (const turn of turns) {
      const answer = await engine.answer(filing, turn.question, { earlier });
      const isLater = earlier.length > 0;
      record(isLater ? scores.withPrevious : scores.opening, answer, turn);
      if (isLater) record(scores.alone, answer.readAs ? await engine.answer(filing, turn.question) : answer, turn);
      earlier.push(answer);
    }
  }
  return scores;
}
