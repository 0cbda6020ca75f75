import { setTimeout } from 'node:timers/promises';
import { LanguageModelError, type Failure, type LanguageModel } from './languageModel';

const PASSING: Failure[] = ['rate-limit', 'unavailable', 'timeout'];
const BACK_OFF_SECONDS = [2, 8, 30];
/** With a longer delay, a run does better to stop and be resumed. */
const LONGEST_WAIT_SECONDS = 120;

export interface Clock {
  now(): number;
  sleep(milliseconds: number, signal?: AbortSignal): Promise<void>;
}

export interface Pace {
  requestsPerMinute: number;
  /** Told why a request is about to be repeated. */
  onRetry?: (error: LanguageModelError, seconds: number) => void;
  clock?: Clock;
}

const SYSTEM_CLOCK: Clock = {
  now: () => performance.now(),
  sleep: (milliseconds, signal) => setTimeout(milliseconds, undefined, { signal }),
};

/** For long runs: spaces requests out, and repeats one that failed for a passing reason. */
export function paced(model: LanguageModel, { requestsPerMinute, onRetry, clock = SYSTEM_CLOCK }: Pace): LanguageModel {
  let nextTurn = -Infinity;

  async function takeTurn(signal?: AbortSignal): Promise<void> {
    const wait = Math.max(0, nextTurn - clock.now());
    nextTurn = clock.now() + wait + 60_000 / requestsPerMinute;
    if (wait > 0) await clock.sleep(wait, signal);
  }

  return {
    provider: model.provider,
    async complete(prompt, signal) {
      for (const backOff of BACK_OFF_SECONDS) {
        await takeTurn(signal);
        try {
          return await model.complete(prompt, signal);
        } catch (error) {
          if (!(error instanceof LanguageModelError) || !PASSING.includes(error.failure)) throw error;
          const seconds = error.retryAfterSeconds ?? backOff;
          if (seconds > LONGEST_WAIT_SECONDS) throw error;
          onRetry?.(error, seconds);
          nextTurn = Math.max(nextTurn, clock.now() + seconds * 1000);
        }
      }
      await takeTurn(signal);
      return model.complete(prompt, signal);
    },
  };
}
