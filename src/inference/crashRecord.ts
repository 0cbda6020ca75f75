import { mkdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Provider } from './device';

/** By then the driver may have been updated. */
const REMEMBERED_MS = 30 * 24 * 60 * 60 * 1000;

/** A faulty driver ends the whole process, so that can only be noticed at the next start. */
export interface CrashRecord {
  /** Whether work on this provider was begun lately and never ended. */
  crashed(provider: Provider): Promise<boolean>;
  /** Does the work, leaving a mark for as long as it lasts. */
  watch<Result>(provider: Provider, work: () => Promise<Result>): Promise<Result>;
}

export function crashRecordIn(folder: string): CrashRecord {
  const markOf = (provider: Provider): string => join(folder, `trying-${provider}`);
  const running = new Map<Provider, number>();
  const count = (provider: Provider, change: number): number =>
    running.set(provider, (running.get(provider) ?? 0) + change).get(provider)!;

  return {
    async crashed(provider) {
      const mark = await stat(markOf(provider)).catch(() => undefined);
      return mark !== undefined && Date.now() - mark.mtimeMs < REMEMBERED_MS;
    },
    async watch(provider, work) {
      count(provider, 1);
      // A read-only home loses the record, but must not lose the answer.
      await mkdir(folder, { recursive: true })
        .then(() => writeFile(markOf(provider), ''))
        .catch(() => undefined);
      try {
        return await work();
      } finally {
        if (count(provider, -1) === 0) await rm(markOf(provider), { force: true }).catch(() => undefined);
      }
    },
  };
}
